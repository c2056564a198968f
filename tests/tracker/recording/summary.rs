//! The log's lines on tiers, run time, dispatches, single attempts and slow compiles.

use std::time::Duration;

use log::Level;

use crate::support::*;

#[test]
fn after_tiering_the_summary_has_tiers_run_time_and_dispatches() {
    let lines = capture_log(Level::Info, || drop(record_sample_run(Tracker::builder())));
    assert_eq!(
        lines[1],
        "Each attempt counts as a method above: 4 attempts on 3 distinct methods."
    );
    assert_eq!(
        lines[5..8],
        [
            "Methods by final tier: 1 optimized, 1 baseline, 3 not compiled.",
            "Run time: 10.0% optimized, 84.0% baseline, 6.0% interpreted.",
            "Held back: parse, 80.0% of run time: NotOptimizedTryCatch (1 try region) at app.toy:41:3; lift with --optimize-try-catch",
        ]
    );
    assert!(lines[8].starts_with("Held back: </script>"));
    assert_eq!(
        lines[9..],
        [
            "Top opcodes of 6: i32.add 50.0% (3), jump 33.3% (2), return 16.7% (1).",
            "Top pairs of 5: i32.add -> jump 40.0% (2), jump -> i32.add 40.0% (2), i32.add -> return 20.0% (1).",
        ]
    );
    assert!(!lines.concat().contains(char::is_control));
}

#[test]
fn each_attempt_has_a_debug_line() {
    let lines = capture_log(Level::Debug, || drop(record_sample_run(Tracker::builder())));
    assert_eq!(
        lines[1..3],
        [
            "geo::area(int, int): CompiledBaseline: NotOptimizedCold, 300 bytes, 100 µs",
            "geo::area(int, int) (from the loop at app.toy:9:1): CompiledOptimized, 200 bytes, 500 µs",
        ]
    );
    assert_eq!(lines.len(), 4);
    assert!(!lines.concat().contains(char::is_control));
}

#[test]
fn the_first_few_slow_compiles_are_named_and_the_rest_counted() {
    let warnings = capture_log(Level::Warn, || {
        let (tracker, clock) = create_tracker_with_clock();
        for millis in 100..=107 {
            let attempt = tracker.attempt(declare_methods(&tracker, ["big"])[0]);
            clock.advance(Duration::from_millis(millis));
            attempt.optimized(1);
        }
    });
    assert_eq!(warnings[0], "Compilation of big took 101 ms");
    assert_eq!(warnings[5..], ["2 more took over 100 ms to compile"]);
}

#[test]
fn the_slow_threshold_is_a_setting() {
    let builder = Tracker::builder().slow_compile(from_micros(300));
    let warnings = capture_log(Level::Warn, || drop(record_sample_run(builder)));
    assert_eq!(warnings, ["Compilation of geo::area(int, int) took 500 µs"]);
}
