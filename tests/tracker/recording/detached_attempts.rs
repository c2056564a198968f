//! Attempts that interleave, move between threads, cross an `.await`, or are recorded afterwards.

use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::thread;
use std::time::Duration;

use jitledger::report::Report;
use jitledger::stats::{AttemptTimes, DetachedAttempt};

use crate::support::*;

fn list_times(tracker: &Tracker) -> Vec<[Option<u64>; 2]> {
    let report = Report::of(tracker);
    assert_sums_hold(&report);
    let to_micros = |time_ns: Option<u64>| time_ns.map(|ns| ns / 1000);
    report.attempts().map(|(_, attempt)| [attempt.time_ns, attempt.cpu_ns].map(to_micros)).collect()
}

#[test]
fn interleaved_attempts_each_have_their_elapsed_time_and_share_the_cpu_time() {
    let (tracker, clock) = create_tracker_with_clock();
    let [first, second] = declare_methods(&tracker, ["first", "second"]);
    let first_attempt = tracker.attempt(first);
    let first_phase = tracker.phase(Step::Parse);
    clock.advance(from_micros(10));
    let second_attempt = tracker.attempt(second);
    let _second_phase = tracker.phase(Step::Codegen);
    clock.advance(from_micros(40));
    drop(first_phase);
    first_attempt.optimized(1);
    clock.advance(from_micros(10));
    second_attempt.optimized(1);
    assert_eq!(list_times(&tracker), [[Some(50), Some(10)], [Some(50), Some(50)]]);
    let phases = Report::of(&tracker).phases;
    let phase_times = ["Parse", "Codegen"].map(|name| phases.find(name).unwrap().time_ns);
    assert_eq!(phase_times, [Some(50_000); 2]);
}

#[test]
fn cpu_time_excludes_the_time_for_which_the_thread_was_blocked() {
    let tracker = Tracker::new();
    let attempt = tracker.attempt(declare_methods(&tracker, ["f"])[0]);
    thread::sleep(Duration::from_millis(200));
    attempt.optimized(1);
    let [time, cpu] = list_times(&tracker)[0].map(Option::unwrap);
    assert!(cpu < time / 2, "{cpu} µs of {time} µs");
}

#[test]
fn a_job_holds_an_attempt_beside_its_tracker_and_finishes_on_another_thread() {
    struct Job {
        tracker: Arc<Tracker>,
        attempt: DetachedAttempt<Stat>,
    }
    let (tracker, clock) = create_tracker_with_clock();
    let tracker = Arc::new(tracker);
    let attempt = tracker.detached_attempt(declare_methods(&tracker, ["f"])[0]);
    let job = Job { tracker: tracker.clone(), attempt };
    let decode = tracker.phase(Step::Decode);
    clock.advance(from_micros(7));
    drop(decode);
    assert_eq!(Report::of(&tracker).in_progress, ["f"]);
    let compile = move || {
        let Job { tracker, mut attempt } = job;
        let scope = attempt.enter();
        let codegen = tracker.phase(Step::Codegen);
        clock.advance(from_micros(20));
        clock.advance_blocked(from_micros(5));
        drop((codegen, scope));
        attempt.optimized(1);
    };
    thread::spawn(compile).join().unwrap();
    assert_eq!(list_times(&tracker), [[Some(25), Some(20)]]);
    let attempt = &Report::of(&tracker).methods[0].attempts[0];
    assert_eq!((attempt.queued_ns, attempt.start_ns), (Some(7000), Some(7000)));
    let phases = attempt.phases().unwrap();
    assert_eq!(phases.children.iter().map(|phase| &phase.name).collect::<Vec<_>>(), ["Codegen"]);
}

#[test]
fn an_attempt_is_held_across_an_await_and_resumes_on_another_thread() {
    let (tracker, clock) = create_tracker_with_clock();
    let [f] = declare_methods(&tracker, ["f"]);
    let mut future = Box::pin(async {
        let mut attempt = tracker.detached_attempt(f);
        for _ in 0..2 {
            {
                let _scope = attempt.enter();
                let _parse = tracker.phase(Step::Parse);
                clock.advance(from_micros(10));
            }
            let mut polls = [Poll::Pending, Poll::Ready(())].into_iter();
            std::future::poll_fn(move |_| polls.next().unwrap()).await;
        }
        attempt.optimized(1);
    });
    let mut poll = || future.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready();
    while !thread::scope(|scope| scope.spawn(&mut poll).join().unwrap()) {
        clock.advance(from_micros(100));
    }
    assert_eq!(list_times(&tracker), [[Some(220), Some(20)]]);
    let root = Report::of(&tracker).phases;
    assert_eq!(
        (root.count, root.children[0].count, root.children[0].time_ns),
        (1, 2, Some(20_000))
    );
}

#[test]
fn a_finished_attempt_has_exactly_the_given_times() {
    let tracker = Tracker::new();
    let [timed, untimed] = declare_methods(&tracker, ["timed", "untimed"]);
    let path = ["optimizer", "inliner"].map(|name| tracker.register_phase(name));
    let times = AttemptTimes {
        start: Some(from_micros(5)),
        elapsed: Some(from_micros(100)),
        cpu: Some(from_micros(80)),
        thread: 3,
    };
    let mut attempt = tracker.finished_attempt(timed, times);
    attempt.add_phase_time(&path, from_micros(30));
    assert_eq!(tracker.outcome(Stat::AttemptCompilation), 0);
    attempt.optimized(64);
    tracker.finished_attempt(untimed, AttemptTimes::default()).optimized(1);
    assert_eq!(list_times(&tracker), [[Some(100), Some(80)], [None, None]]);
    let report = Report::of(&tracker);
    let attempt = &report.methods[0].attempts[0];
    assert_eq!((attempt.start_ns, attempt.thread), (Some(5000), 3));
    let phases: Vec<_> =
        report.phases.walk().map(|(_, p)| (&*p.name, p.time_ns.unwrap())).collect();
    assert_eq!(phases, [("total", 100_000), ("optimizer", 30_000), ("inliner", 30_000)]);
}

#[test]
fn an_attempt_that_outlives_its_tracker_is_abandoned_once() {
    fn require_bounds<T: Send + Sync + RefUnwindSafe>(value: T) -> T {
        value
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    let tracker = require_bounds(create_tracker_with_ledger(file.path()));
    let attempt = tracker.detached_attempt(declare_methods(&tracker, ["f"])[0]);
    drop(tracker);
    attempt.optimized(1);
    let outcomes = Report::read(&file).unwrap().outcomes;
    assert_eq!([outcomes["NotCompiledAbandoned"], outcomes["CompiledOptimized"]], [1, 0]);
}
