//! Checks the concurrent code under every interleaving that `loom` explores. `.ci/loom` runs it.

use loom::sync::Arc;
use loom::thread;

use super::recorder::RunRecorder;
use super::sharded_counters::ShardedCounters;
use crate::stats::model::attempt::{AttemptRecord, AttemptStart};
use crate::stats::model::schema::{OutcomeDecl, Schema};
use crate::stats::model::snapshot::Retention;
use crate::stats::model::tier::list_default_tiers;
use crate::stats::{Cause, Class, Method, MethodId, Snapshot, Tier};

const CLASSES: [Class; 5] = [
    Class::Attempt,
    Class::Compiled(Tier::Optimized),
    Class::Compiled(Tier::Baseline),
    Class::NotOptimized(Cause::Policy),
    Class::Abandoned,
];

#[test]
fn draining_counters_neither_loses_nor_repeats_an_increment() {
    loom::model(|| {
        let counters = Arc::new(ShardedCounters::new(1));
        let writers = [1, 10].map(|amount| {
            let shard = counters.acquire_shard();
            thread::spawn(move || (0..2).for_each(|_| shard.add(0, amount)))
        });
        let drained = counters.drain()[0];
        assert!(drained + counters.read_undrained(0) <= 22);
        for writer in writers {
            writer.join().unwrap();
        }
        assert_eq!(drained + counters.drain()[0], 22);
    });
}

#[test]
fn concurrent_drains_never_return_the_same_increment() {
    loom::model(|| {
        let counters = Arc::new(ShardedCounters::new(1));
        let shard = counters.acquire_shard();
        let readers = [(); 2].map(|()| {
            let counters = counters.clone();
            thread::spawn(move || counters.drain()[0])
        });
        shard.add(0, 1);
        shard.add(0, 2);
        let drained = readers.map(|reader| reader.join().unwrap());
        assert_eq!(drained[0] + drained[1] + counters.read_undrained(0), 3);
    });
}

#[test]
fn the_sums_hold_when_attempts_race_with_clear_and_finish() {
    loom::model(|| {
        let recorder = Arc::new(create_recorder());
        let compilers = [1, 3].map(|outcome_index| {
            let recorder = recorder.clone();
            thread::spawn(move || record_attempt(&recorder, outcome_index))
        });
        recorder.update(|state| state.clear());
        assert_sums_hold(&recorder);
        recorder.update(|state| {
            state.abandon_open_attempts();
            state.close();
        });
        let counts_at_finish = assert_sums_hold(&recorder);
        for compiler in compilers {
            compiler.join().unwrap();
        }
        assert_eq!(assert_sums_hold(&recorder), counts_at_finish);
        assert_eq!(recorder.read(Snapshot::in_progress), 0);
    });
}

fn record_attempt(recorder: &RunRecorder, outcome_index: usize) {
    let start = AttemptStart { method: MethodId(0), thread: 0, start_ns: None };
    let id = recorder.update(|state| state.begin_attempt(start));
    let attempt = AttemptRecord::new(start, outcome_index, CLASSES[outcome_index]);
    recorder.update(|state| state.end_attempt(Some(id), start.method, attempt));
}

fn assert_sums_hold(recorder: &RunRecorder) -> [u64; 5] {
    recorder.read(|run| {
        let counts = [0, 1, 2, 3, 4].map(|index| recorder.read_outcome_count(index));
        let [attempts, optimized, baseline, not_optimized, abandoned] = counts;
        assert_eq!(attempts, optimized + baseline + abandoned + run.in_progress() as u64);
        assert_eq!(baseline, not_optimized);
        let histories = run.methods.entries.iter().flat_map(|entry| &entry.history);
        let ended_count: u64 = histories.map(|history| history.totals.attempt_count).sum();
        assert_eq!(ended_count, optimized + baseline + abandoned);
        counts
    })
}

fn create_recorder() -> RunRecorder {
    let outcomes = CLASSES.map(|class| OutcomeDecl {
        name: format!("{class:?}"),
        class,
        explanation: String::new(),
        advice: String::new(),
    });
    let schema =
        Schema { outcomes: outcomes.into(), tiers: list_default_tiers(), ..Schema::default() };
    let recorder = RunRecorder::new(Snapshot::new(schema, Retention::ALL).unwrap());
    recorder.update(|state| state.declare_methods(vec![Method::new("f")]));
    recorder
}
