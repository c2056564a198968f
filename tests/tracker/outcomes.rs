//! Every attempt ends in exactly one outcome, and the summary says so once.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Barrier;
use std::thread;

use jitledger::report::{Format, Report};
use jitledger::stats::{self, Class, Key, OutcomeInfo, Why};
use log::Level;
use serde_json::json;
use strum::{IntoStaticStr, VariantArray};

use crate::support::{Stat::*, *};

#[test]
fn dropping_the_tracker_logs_the_summary() {
    let lines = capture_log(Level::Info, || {
        let tracker = Tracker::new();
        let outcomes = [
            (CompiledOptimized, 7),
            (NotCompiledCannotBuildSsa, 1),
            (NotOptimizedTryCatch, 3),
            (NotCompiledPathological, 1),
        ];
        for (outcome, count) in outcomes {
            (0..count).for_each(|_| {
                record_attempt(&tracker, declare_methods(&tracker, ["f"])[0], outcome)
            });
        }
    });
    let expected = [
        "Attempted compilation of 12 methods: 25.0% (3) unoptimized, 58.3% (7) optimized, 16.7% (2) not compiled.",
        "NotCompiledPathological: 1 (8.3%)",
        "NotOptimizedTryCatch: 3 (25.0%)",
        "NotCompiledCannotBuildSsa: 1 (8.3%)",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn the_summary_is_logged_once_even_when_empty() {
    let lines = capture_log(Level::Info, || {
        let tracker = Tracker::new();
        tracker.finish();
        tracker.finish();
    });
    assert_eq!(lines, ["Did not compile any method."]);
}

#[test]
fn an_attempt_left_early_or_unwound_is_abandoned() {
    let tracker = Tracker::new();
    let [f] = declare_methods(&tracker, ["f"]);
    drop(tracker.attempt(f));
    let unwound = catch_unwind(AssertUnwindSafe(|| {
        let _attempt = tracker.attempt(f);
        panic!("a bug in the compiler");
    }));
    assert!(unwound.is_err());
    assert_eq!(tracker.outcome(NotCompiledAbandoned), 2);
    let report = Report::of(&tracker);
    let details: Vec<_> = report.attempts().map(|(_, a)| &a.detail).collect();
    assert_eq!(details, ["", "the compiler panicked"]);
}

#[test]
fn a_reason_of_the_wrong_class_cannot_break_the_sums() {
    let tracker = Tracker::new();
    let [f] = declare_methods(&tracker, ["f"]);
    let baseline = || (tracker.attempt(f)).baseline(NotCompiledPathological, Why::default(), 1);
    let not_compiled = || (tracker.attempt(f)).not_compiled(CompiledOptimized, Why::default());
    assert!(catch_unwind(AssertUnwindSafe(baseline)).is_err());
    assert!(catch_unwind(AssertUnwindSafe(not_compiled)).is_err());
    assert_eq!(tracker.outcome(NotCompiledAbandoned), 2);
    assert_sums_hold(&Report::of(&tracker));
}

#[test]
fn finishing_abandons_other_threads_attempts_and_ignores_their_results() {
    let tracker = Tracker::new();
    let [slow] = declare_methods(&tracker, ["slow"]);
    let barrier = Barrier::new(2);
    let at_finish = thread::scope(|scope| {
        scope.spawn(|| {
            let attempt = tracker.attempt(slow);
            barrier.wait();
            barrier.wait();
            drop(tracker.phase(Step::Codegen));
            attempt.optimized(10);
            record_attempt(&tracker, declare_methods(&tracker, ["late"])[0], CompiledOptimized);
            tracker.count(Count::Tokens, 1);
        });
        barrier.wait();
        assert_eq!(Report::of(&tracker).in_progress, ["slow"]);
        tracker.finish();
        let report = Report::of(&tracker);
        barrier.wait();
        report
    });
    assert_eq!(Report::of(&tracker), at_finish);
    let counts = [AttemptCompilation, NotCompiledAbandoned, CompiledOptimized];
    assert_eq!(counts.map(|outcome| tracker.outcome(outcome)), [1, 1, 0]);
}

#[test]
fn the_sums_hold_while_threads_compile_and_another_clears() {
    let tracker = Tracker::new();
    let [f] = declare_methods(&tracker, ["f"]);
    let outcomes = [CompiledOptimized, NotOptimizedCold, NotCompiledPathological];
    let mut ended = [0; 3];
    let mut drain_counts = || {
        let snapshot = tracker.clear();
        for (count, outcome) in ended.iter_mut().zip(outcomes) {
            *count += snapshot.outcome(outcome);
        }
        assert_sums_hold(&snapshot.into());
    };
    thread::scope(|scope| {
        let compile = || (0..3000).for_each(|i| record_attempt(&tracker, f, outcomes[i % 3]));
        let workers = [(); 4].map(|()| scope.spawn(compile));
        while !workers.iter().all(|worker| worker.is_finished()) {
            drain_counts();
        }
    });
    drain_counts();
    assert_eq!(ended, [4000; 3]);
}

#[test]
fn clearing_keeps_attempts_in_progress() {
    let tracker = Tracker::new();
    let [f] = declare_methods(&tracker, ["f"]);
    record_attempt(&tracker, f, NotOptimizedTryCatch);
    let open = tracker.attempt(f);
    assert!(!tracker.is_cleared());
    assert_eq!(tracker.clear().outcome(AttemptCompilation), 2);
    assert!(tracker.is_cleared());
    assert_eq!(tracker.snapshot().in_progress(), 1);
    open.optimized(1);
    let counts = [AttemptCompilation, CompiledOptimized, CompiledBaseline];
    assert_eq!(counts.map(|outcome| tracker.outcome(outcome)), [1, 1, 0]);
}

/// With the feature `recording-off`, this holds even though recording is asked for.
#[test]
fn with_recording_off_outcomes_stay_and_the_rest_is_null() {
    let builder = Tracker::builder().recording(cfg!(feature = "recording-off"));
    let tracker = record_sample_run(builder);
    assert!(!tracker.is_recording());
    let report = render_json(&Report::of(&tracker), Format::Json);
    assert_eq!(report["outcomes"]["AttemptCompilation"], 4);
    let attempt = &report["methods"][0]["attempts"][0];
    assert_eq!(attempt["code_bytes"], 212);
    let unmeasured = [
        &attempt["time_ns"],
        &report["counters"]["Tokens"],
        &report["rates"]["CodeDensity"]["value"],
        &report["times"]["bailed_out_ns"],
        &report["phases"]["time_ns"],
        &report["phases"]["allocated_bytes"],
    ];
    assert_eq!(unmeasured, [&json!(null); 6]);
}

#[test]
#[should_panic(expected = "exactly one outcome must have class Compiled(Optimized)")]
fn outcomes_that_cannot_keep_the_sums_are_rejected() {
    #[derive(Clone, Copy, VariantArray, IntoStaticStr)]
    enum IncompleteOutcomes {
        Attempted,
    }
    impl stats::Outcome for IncompleteOutcomes {
        fn info(self) -> OutcomeInfo {
            OutcomeInfo::new(Class::Attempt, "", "")
        }
    }
    stats::Tracker::<IncompleteOutcomes, Count, Step>::new();
}

#[test]
#[should_panic(expected = "numbered from zero, but `Far` is not 1")]
fn keys_with_gaps_are_rejected() {
    #[derive(Clone, Copy, VariantArray, IntoStaticStr)]
    #[repr(u16)]
    enum Sparse {
        Near,
        Far = 300,
    }
    assert_eq!(Sparse::Far.index(), 300);
    stats::Tracker::<Stat, Count, Sparse>::new();
}
