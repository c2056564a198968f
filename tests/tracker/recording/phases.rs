//! Phase timers on a manual clock: nesting, recursion, threads, panics and out-of-order guards.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Barrier;
use std::time::{Duration, Instant};

use jitledger::report::{Format, Phase, Report};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use strum::VariantArray;

use crate::support::{Step::*, *};

/// Formats each phase as `depth name count time self`, in microseconds.
fn format_phase_tree(root: &Phase) -> Vec<String> {
    let format_line = |(depth, p): (usize, &Phase)| {
        let [time, self_time] = [p.time_ns, p.self_ns].map(|ns| ns.unwrap() / 1000);
        format!("{depth} {} {} {time} {self_time}", p.name, p.count)
    };
    root.walk().map(format_line).collect()
}

fn format_tracker_phases(tracker: &Tracker) -> Vec<String> {
    format_phase_tree(&Report::of(tracker).phases)
}

#[test]
fn phases_nest_overall_and_per_attempt() {
    let report = create_sample_report();
    let overall = [
        "0 total 4 1000 100",
        "1 Decode 1 100 100",
        "1 Parse 3 160 160",
        "1 Codegen 3 640 240",
        "2 register allocation 3 400 400",
    ];
    assert_eq!(format_phase_tree(&report.phases), overall);
    let attempt_tree = [
        "0 total 1 200 0",
        "1 Parse 1 40 40",
        "1 Codegen 1 160 60",
        "2 register allocation 1 100 100",
    ];
    assert_eq!(format_phase_tree(&report.methods[0].attempts[0].phases().unwrap()), attempt_tree);
}

#[test]
fn the_kinds_of_time_are_reported_separately() {
    let expected = json!({
        "wall_ns": 12_000_000,
        "compile_ns": 1_000_000,
        "compile_cpu_ns": 900_000,
        "bailed_out_ns": 100_000,
        "queued_ns": 40_000,
        "run_ns": [600_000, 8_400_000, 1_000_000],
    });
    assert_eq!(render_json(&create_sample_report(), Format::Json)["times"], expected);
}

#[test]
fn a_clock_that_steps_back_costs_one_interval() {
    let (tracker, clock) = create_tracker_with_clock();
    clock.set(from_micros(500));
    let attempt = tracker.attempt(declare_methods(&tracker, ["f"])[0]);
    let parse = tracker.phase(Parse);
    clock.set(from_micros(100));
    drop(parse);
    let _codegen = tracker.phase(Codegen);
    clock.advance(from_micros(30));
    attempt.optimized(1);
    let expected = ["0 total 1 30 0", "1 Parse 1 0 0", "1 Codegen 1 30 30"];
    assert_eq!(format_tracker_phases(&tracker), expected);
}

#[test]
fn a_phase_that_reenters_itself_is_timed_once() {
    let (tracker, clock) = create_tracker_with_clock();
    let enter = |depth: usize| {
        let phase = tracker.phase([Parse, Parse, Codegen][depth % 3]);
        clock.advance(from_micros(1));
        phase
    };
    let mut open: Vec<_> = (0..3000).map(enter).collect();
    while open.pop().is_some() {}
    let expected = ["0 total 0 3000 0", "1 Parse 2000 3000 2000", "2 Codegen 1000 1000 1000"];
    assert_eq!(format_tracker_phases(&tracker), expected);
}

#[test]
fn threads_do_not_share_a_timer_stack() {
    let (tracker, clock) = create_tracker_with_clock();
    let barrier = Barrier::new(2);
    let parse = tracker.phase(Parse);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let _codegen = tracker.phase(Codegen);
            clock.advance(from_micros(10));
            barrier.wait();
            barrier.wait();
            clock.advance(from_micros(5));
        });
        barrier.wait();
        drop(parse);
        barrier.wait();
    });
    let expected = ["0 total 0 25 0", "1 Parse 1 10 10", "1 Codegen 1 15 15"];
    assert_eq!(format_tracker_phases(&tracker), expected);
}

#[test]
fn a_panic_ends_its_phases_and_leaves_the_stack_consistent() {
    let (tracker, clock) = create_tracker_with_clock();
    let unwound = catch_unwind(AssertUnwindSafe(|| {
        let _parse = tracker.phase(Parse);
        clock.advance(from_micros(4));
        panic!("a bug in the parser");
    }));
    assert!(unwound.is_err());
    drop(tracker.phase(Codegen));
    let expected = ["0 total 0 4 0", "1 Parse 1 4 4", "1 Codegen 1 0 0"];
    assert_eq!(format_tracker_phases(&tracker), expected);
}

#[test]
fn an_attempt_pauses_whatever_is_open_around_it() {
    let (tracker, clock) = create_tracker_with_clock();
    let [caller, callee] = declare_methods(&tracker, ["caller", "callee"]);
    let outer = tracker.attempt(caller);
    let parse = tracker.phase(Parse);
    clock.advance(from_micros(1));
    let inner = tracker.attempt(callee);
    let _parse = tracker.phase(Parse);
    clock.advance(from_micros(20));
    inner.optimized(1);
    clock.advance(from_micros(2));
    drop(parse);
    outer.optimized(1);
    let report = Report::of(&tracker);
    let times: Vec<_> = report.attempts().map(|(_, a)| a.time_ns).collect();
    assert_eq!(times, [Some(3000), Some(20_000)]);
    assert_eq!(format_phase_tree(&report.phases), ["0 total 2 23 0", "1 Parse 2 23 23"]);
}

#[test]
fn two_trackers_on_one_thread_keep_their_own_trees() {
    let ((a, a_clock), (b, b_clock)) = (create_tracker_with_clock(), create_tracker_with_clock());
    let (parse, codegen) = (a.phase(Parse), b.phase(Codegen));
    a_clock.advance(from_micros(1));
    b_clock.advance(from_micros(2));
    drop((parse, codegen));
    assert_eq!(format_tracker_phases(&a), ["0 total 0 1 0", "1 Parse 1 1 1"]);
    assert_eq!(format_tracker_phases(&b), ["0 total 0 2 0", "1 Codegen 1 2 2"]);
}

/// The bounds are readings of the same clock taken around the phase, so load cannot fail this.
#[test]
fn the_processors_ticks_become_real_nanoseconds() {
    let tracker = Tracker::new();
    let sleep_time = Duration::from_millis(20);
    let start = Instant::now();
    let phase = tracker.phase(Decode);
    std::thread::sleep(sleep_time);
    drop(phase);
    let enclosing_time = start.elapsed();
    let measured = Duration::from_nanos(Report::of(&tracker).phases.time_ns.unwrap());
    assert!((sleep_time / 2..enclosing_time * 2).contains(&measured), "{measured:?}");
}

#[test]
fn a_stopwatch_times_consecutive_phases_and_their_subdivides() {
    let (tracker, clock) = create_tracker_with_clock();
    let mut stopwatch = tracker.stopwatch();
    stopwatch.enter(Decode);
    clock.advance(from_micros(999));
    assert_eq!(Report::from(stopwatch.reset()).phases.time_ns, Some(999_000));
    clock.advance(from_micros(3));
    stopwatch.enter(Codegen);
    clock.advance(from_micros(10));
    for _ in 0..2 {
        let _parse = stopwatch.subdivide(Parse);
        clock.advance(from_micros(20));
        let _regalloc = stopwatch.subdivide(Regalloc);
        clock.advance(from_micros(100));
    }
    stopwatch.stop();
    clock.advance(from_micros(5000));
    let expected = [
        "0 total 0 253 0",
        "1 implicitInitialization 1 3 3",
        "1 Codegen 1 250 10",
        "2 Parse 2 240 40",
        "3 register allocation 2 200 200",
    ];
    assert_eq!(format_tracker_phases(&tracker), expected);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), ..Default::default() })]

    /// Guards are begun and dropped in any order at all.
    #[test]
    fn only_interleaved_attempts_share_elapsed_time(script in prop::collection::vec((0..8usize, 0..50u64), 0..60)) {
        let (tracker, clock) = create_tracker_with_clock();
        let [f] = declare_methods(&tracker, ["f"]);
        let (mut phases, mut attempts) = (Vec::new(), Vec::new());
        for &(action, time) in &script {
            match action {
                0..4 => phases.push(tracker.phase(Step::VARIANTS[action])),
                4 => attempts.push(tracker.attempt(f)),
                5 if !attempts.is_empty() => attempts.remove(time as usize % attempts.len()).optimized(1),
                _ if !phases.is_empty() => drop(phases.remove(time as usize % phases.len())),
                _ => {}
            }
            clock.advance(from_micros(time));
        }
        drop((phases, attempts));
        let report = Report::of(&tracker);
        assert_sums_hold(&report);
        prop_assert!(report.times.compile_cpu_ns <= report.times.wall_ns);
        prop_assert!(report.attempts().all(|(_, a)| a.time_ns.is_some() && a.time_ns <= report.times.wall_ns));
        if script.iter().filter(|&&(action, _)| action == 4).count() <= 1 {
            prop_assert!(report.times.compile_ns <= report.times.wall_ns);
        }

        tracker.clear();
        drop(tracker.phase(Parse));
        prop_assert_eq!(format_tracker_phases(&tracker), ["0 total 0 0 0", "1 Parse 1 0 0"]);
    }
}
