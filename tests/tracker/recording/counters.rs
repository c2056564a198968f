//! Counts are 64-bit, outlive their threads, and are neither lost nor doubled by readers.

use std::thread;

use jitledger::report::Report;

use crate::support::{Count::*, *};

#[test]
fn a_count_can_exceed_32_bits() {
    let tracker = Tracker::new();
    tracker.count(Tokens, u32::MAX.into());
    tracker.count(Tokens, 2);
    assert_eq!(tracker.counter(Tokens), (1 << 32) + 1);
    assert!(Report::of(&tracker).to_string().contains("4294967297"));
}

#[test]
fn counts_and_phases_outlive_their_threads() {
    let tracker = Tracker::new();
    for _ in 0..200 {
        let record = || {
            let _phase = tracker.phase(Step::Decode);
            tracker.count(SourceBytes, 5);
        };
        thread::scope(|scope| scope.spawn(record).join().unwrap());
    }
    assert_eq!(tracker.counter(SourceBytes), 1000);
    assert_eq!(Report::of(&tracker).phases.children[0].count, 200);
}

#[test]
fn a_new_thread_reuses_the_number_of_one_that_ended() {
    let tracker = Tracker::new();
    let [f] = declare_methods(&tracker, ["f"]);
    for _ in 0..500 {
        let record = || record_attempt(&tracker, f, Stat::CompiledOptimized);
        thread::scope(|scope| scope.spawn(record).join().unwrap());
    }
    // Other tests' threads hold thread slots too, so the bound is on threads alive at once.
    let report = Report::of(&tracker);
    assert!(report.attempts().all(|(_, attempt)| attempt.thread < 250));
}

#[test]
fn clearing_while_threads_record_loses_nothing_and_doubles_nothing() {
    let tracker = Tracker::new();
    let (mut tokens, mut runs) = (0, 0);
    let mut drain_counts = || {
        let snapshot = tracker.clear();
        tokens += snapshot.counter(Tokens).unwrap();
        let phases = Report::from(snapshot).phases;
        runs += phases.find("Decode").map_or(0, |phase| phase.count);
    };
    thread::scope(|scope| {
        let record = || {
            for _ in 0..50_000 {
                let _phase = tracker.phase(Step::Decode);
                tracker.count(Tokens, 3);
            }
        };
        let workers = [(); 3].map(|()| scope.spawn(record));
        while !workers.iter().all(|worker| worker.is_finished()) {
            drain_counts();
        }
    });
    drain_counts();
    assert_eq!((tokens, runs), (450_000, 150_000));
    assert!(tracker.is_cleared());
}

#[test]
fn adding_a_tracker_adds_all_that_it_recorded() {
    let (total, clock) = create_tracker_with_clock();
    let [own] = declare_methods(&total, ["own"]);
    let attempt = total.attempt(own);
    let phase = total.phase(Step::Regalloc);
    clock.advance(from_micros(7));
    drop(phase);
    attempt.optimized(1);
    total.count(Tokens, 1);
    total.add(&record_sample_run(Tracker::builder()));

    assert_eq!(total.outcome(Stat::CompiledOptimized), 2);
    assert_eq!(total.counter(Tokens), 321);
    let report = Report::of(&total);
    assert_sums_hold(&report);
    assert_eq!(report.phases.time_ns, Some(1_007_000));
    assert_eq!(report.phases.find("Codegen").unwrap().time_ns, Some(640_000));
    assert_eq!(report.methods[1].run_share, Some(0.8));
    assert_eq!(report.methods[2].attempts[1].inlining[0].callee, "helper");
    assert_eq!(report.dispatches.unwrap().opcodes["jump"], 2);
    total.clear();
    assert!(total.is_cleared());
}

#[test]
fn rates_follow_from_counters_and_phases() {
    let rates = create_sample_report().rates;
    let rates: Vec<_> = rates.values().map(|r| (r.value, &*r.unit)).collect();
    let expected = [(2000.0, "count/ms"), (2000.0, "bytes/ms"), (0.356, "bytes/byte")];
    assert_eq!(rates, expected.map(|(value, unit)| (Some(value), unit)));
}
