//! A ledger's report equals the tracker's, both during the run and after it.

use std::time::Duration;

use jitledger::ledger::Writer;
use jitledger::report::Report;
use jitledger::stats::{ManualClock, Method};
use tempfile::NamedTempFile;

use crate::support::{Stat::*, *};

#[test]
fn a_live_report_equals_the_report_on_its_ledger() {
    for recording in [true, false] {
        let file = NamedTempFile::new().unwrap();
        let builder = Tracker::builder().recording(recording);
        let tracker = record_sample_run(builder.ledger(Writer::create(&file).unwrap()));
        assert_eq!(Report::read(&file).unwrap(), Report::of(&tracker));
    }
}

#[test]
fn the_ledger_equals_the_merged_snapshots_after_concurrent_clear_and_add() {
    let file = NamedTempFile::new().unwrap();
    let tracker = create_tracker_with_ledger(file.path());
    let methods = tracker.declare_methods((0..2500).map(|i| Method::new(i.to_string()).unnamed()));
    let _open_attempt = tracker.attempt(methods.id(0));
    let compile = || {
        for method in methods.ids().step_by(10) {
            let attempt = tracker.attempt(method);
            let _phases = (tracker.phase(Step::Codegen), tracker.phase(Step::Regalloc));
            tracker.count(Count::CodeBytes, 8);
            attempt.optimized(8);
        }
    };
    compile();
    let cleared = tracker.clear();
    std::thread::scope(|scope| [(); 3].map(|()| drop(scope.spawn(compile))));
    tracker.set_profile(methods.ids().map(|method| create_profile(method, [1, 2, 3])));
    tracker.add(&record_sample_run(Tracker::builder()));
    tracker.finish();
    let report = Report::read(&file).unwrap();
    assert_eq!(report.outcomes["CompiledOptimized"], 1001);
    assert_sums_hold(&report);
    let merged: Report = [cleared.into(), Report::of(&tracker)].into_iter().sum();
    assert_same_history(&report, &merged);
}

#[test]
fn an_unfinished_ledger_has_recent_totals() {
    let (file, clock) = (NamedTempFile::new().unwrap(), ManualClock::new());
    let builder = Tracker::builder().clock(clock.clone());
    let tracker = builder.ledger(Writer::create(&file).unwrap()).build();
    let [finished, in_progress] = declare_methods(&tracker, ["finished", "slow"]);
    assert_eq!(Report::read(&file).unwrap().counters["Tokens"], None);
    record_attempt(&tracker, finished, CompiledOptimized);
    tracker.count(Count::Tokens, 42);
    clock.advance(Duration::from_millis(100));
    let _open_attempt = tracker.attempt(in_progress);
    let report = Report::read(&file).unwrap();
    assert_eq!(report.counters["Tokens"], Some(42));
    let notice = "Incomplete: the run did not finish. Being compiled: slow.";
    assert!(report.to_string().contains(notice));
}
