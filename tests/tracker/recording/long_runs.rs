//! A process that runs for weeks: bounded memory, clearing, scraping, rotation and periodic flushes.

use std::fs;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jitledger::ledger::{self, Writer};
use jitledger::report::{Format, Report};
use jitledger::stats::{Deoptimization, ManualClock, Method, Samples, Tier, VmEvent};
use tempfile::NamedTempFile;

use crate::support::{Stat::*, *};

/// Loads a module of two methods, compiles and runs them, and unloads it.
fn run_module(tracker: &Tracker, clock: &ManualClock, index: usize) {
    let methods =
        tracker.declare_methods(["a", "b"].map(|name| Method::new(format!("{name}{index}"))));
    let attempt = tracker.attempt(methods.id(0));
    let _codegen = tracker.phase(Step::Codegen);
    clock.advance(from_micros(3));
    attempt.optimized(100);
    record_attempt(tracker, methods.id(1), CompiledOptimized);
    tracker.record_deoptimization(methods.id(1), Deoptimization::new("overflow"));
    record_attempt(tracker, methods.id(1), NotCompiledPathological);
    tracker.add_samples(
        methods.id(0),
        tracker.tier("optimized").unwrap(),
        Samples::new(2, from_micros(1)),
    );
    tracker.record_event(VmEvent::new("Sweep"));
    tracker.count(Count::Tokens, 1);
    tracker.unload_methods(methods);
}

fn wait_until(mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "the condition never held");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn assert_same_totals(actual: &Report, expected: &Report) {
    assert_eq!(
        render_report(actual, Format::Openmetrics),
        render_report(expected, Format::Openmetrics)
    );
    assert_eq!(actual.method_count(), expected.method_count());
    assert_eq!(actual.deoptimization_counts, expected.deoptimization_counts);
    assert_eq!(actual.event_counts, expected.event_counts);
    assert_eq!(actual.sample_count, expected.sample_count);
}

#[test]
fn folding_keeps_exact_totals_and_the_ledger_keeps_every_record() {
    let (file, clock) = (NamedTempFile::new().unwrap(), ManualClock::new());
    let builder = Tracker::builder().clock(clock.clone()).history_limit(50);
    let tracker = builder.ledger(Writer::create(&file).unwrap()).build();
    let [resident] = declare_methods(&tracker, ["resident"]);
    record_attempt(&tracker, resident, NotOptimizedTryCatch);
    (0..200).for_each(|index| run_module(&tracker, &clock, index));
    tracker.finish();
    let (live, full) = (Report::of(&tracker), Report::read(&file).unwrap());
    assert_eq!((full.methods.len(), full.attempts().count()), (401, 601));
    assert!(live.methods.len() < 25, "{} methods", live.methods.len());
    assert_eq!(live.omitted.attempt_count as usize + live.attempts().count(), 601);
    assert_eq!(live.methods[0].held_back().unwrap().decided_by(), "NotOptimizedTryCatch");
    assert_same_totals(&live, &full);
}

#[test]
fn folded_totals_reach_a_late_ledger_and_another_tracker() {
    let (file, clock) = (NamedTempFile::new().unwrap(), ManualClock::new());
    let create_tracker = || Tracker::builder().clock(clock.clone()).history_limit(50).build();
    let (tracker, total) = (create_tracker(), create_tracker());
    (0..200).for_each(|index| run_module(&tracker, &clock, index));
    tracker.attach_ledger(Writer::create(&file).unwrap());
    run_module(&tracker, &clock, 200);
    total.add(&tracker);
    tracker.finish();
    total.finish();
    assert_same_totals(&Report::read(&file).unwrap(), &Report::of(&tracker));
    assert_same_totals(&Report::of(&total), &Report::of(&tracker));
}

#[test]
fn memory_does_not_grow_with_the_number_of_records() {
    let clock = ManualClock::new();
    let tracker = Tracker::builder().clock(clock.clone()).history_limit(200).build();
    let [resident] = declare_methods(&tracker, ["resident"]);
    let start_bytes = get_heap_bytes();
    let measure_peak = |indices: std::ops::Range<usize>| {
        let heap_sizes = indices.map(|index| {
            run_module(&tracker, &clock, index);
            record_attempt(&tracker, resident, CompiledOptimized);
            get_heap_bytes() - start_bytes
        });
        heap_sizes.max().unwrap()
    };
    let (early_peak, late_peak) = (measure_peak(0..1000), measure_peak(1000..20_000));
    assert!(late_peak < early_peak + early_peak / 10, "{early_peak} then {late_peak} bytes");
}

#[test]
fn clear_removes_nothing_from_the_ledger_and_its_snapshots_merge_into_one_run() {
    let (file, clock) = (NamedTempFile::new().unwrap(), ManualClock::new());
    let tracker =
        Tracker::builder().clock(clock.clone()).ledger(Writer::create(&file).unwrap()).build();
    let [f, g] = declare_methods(&tracker, ["f", "g"]);
    record_attempt(&tracker, f, CompiledOptimized);
    let open_attempt = tracker.attempt(g);
    tracker.set_profile([create_profile(f, [0, 0, 30])]);
    tracker.count(Count::Tokens, 4);
    clock.advance(from_micros(10));
    let first = Report::from(tracker.clear());
    tracker.record_deoptimization(f, Deoptimization::new("overflow"));
    tracker.set_profile([create_profile(f, [5, 0, 0])]);
    tracker.count(Count::Tokens, 1);
    clock.advance(from_micros(20));
    open_attempt.optimized(1);
    tracker.finish();
    let second = Report::of(&tracker);
    assert_eq!([first.times.wall_ns, second.times.wall_ns], [Some(10_000), Some(20_000)]);

    let full = Report::read(&file).unwrap();
    assert_eq!((full.outcomes["AttemptCompilation"], full.counters["Tokens"]), (2, Some(5)));
    assert_eq!((full.times.wall_ns, full.times.run_ns), (Some(30_000), Some([5, 0, 30])));
    assert_eq!((full.methods[0].tier, full.complete), (None, true));
    for segments in [[first.clone(), second.clone()], [second, first]] {
        assert_same_history(&segments.into_iter().sum(), &full);
    }
}

#[test]
fn a_clear_record_of_format_1_removes_nothing() {
    let finish = r#"{"finish":{}}"#;
    let second_segment = r#"{"clear":{}}
{"profile":[{"method":0,"run_ns":[0,5,0]}]}
{"totals":{"wall_ns":20000000,"timer_ns":0,"counters":[1,1,1],"phases":[],"dispatches":null}}
{"finish":{}}"#;
    let report = parse_ledger(VERSION_1.replace(finish, second_segment)).unwrap();
    assert_eq!((report.attempts().count(), report.counters["Tokens"]), (4, Some(321)));
    assert_eq!(report.methods[0].run_ns, Some([0, 8_000_005, 0]));
    assert_eq!(report.times.wall_ns, Some(20_000_000));
}

#[test]
fn a_scrape_lists_no_method_and_never_decreases() {
    let (tracker, clock) = create_tracker_with_clock();
    let _open_attempt = tracker.detached_attempt(declare_methods(&tracker, ["open"])[0]);
    for index in 0..3 {
        run_module(&tracker, &clock, index);
        let before = Report::scrape(&tracker);
        tracker.clear();
        let after = Report::scrape(&tracker);
        assert_sums_hold(&after);
        assert!(after.methods.is_empty());
        assert_eq!(after.outcomes["AttemptCompilation"], 3 * index as u64 + 4);
        assert_eq!((&after.outcomes, &after.counters), (&before.outcomes, &before.counters));
        assert_eq!((&after.times, &after.phases), (&before.times, &before.phases));
        assert_eq!(after.deoptimization_counts["overflow"], index as u64 + 1);
    }
}

#[test]
fn a_summary_has_the_same_totals_and_text_as_the_full_report() {
    let (file, clock) = (NamedTempFile::new().unwrap(), ManualClock::new());
    let tracker =
        Tracker::builder().clock(clock.clone()).ledger(Writer::create(&file).unwrap()).build();
    (0..100).for_each(|index| run_module(&tracker, &clock, index));
    tracker.add(&record_sample_run(Tracker::builder()));
    tracker.finish();
    let summary = Report::read_summary(&fs::read(&file).unwrap()[..], "run.ledger").unwrap();
    let full = Report::read(&file).unwrap();
    assert!(summary.methods.len() <= 40);
    assert_same_totals(&summary, &full);
    for format in
        [Format::Text, Format::Nvp, Format::Benchmark, Format::Benchmarker, Format::Dispatches]
    {
        assert_eq!(render_report(&summary, format), render_report(&full, format));
    }
}

#[test]
fn each_rotated_file_reads_alone_and_together_they_are_the_run() {
    let (directory, clock) = (tempfile::tempdir().unwrap(), ManualClock::new());
    let writer = Writer::create(directory.path().join("run.ledger")).unwrap().rotate_after(4000);
    let tracker = Tracker::builder().clock(clock.clone()).ledger(writer).build();
    let [resident, slow] = declare_methods(&tracker, ["resident", "slow"]);
    record_attempt(&tracker, resident, NotOptimizedTryCatch);
    let slow_attempt = tracker.detached_attempt(slow);
    for index in 0..60 {
        run_module(&tracker, &clock, index);
        tracker.add_samples(
            resident,
            tracker.tier("baseline").unwrap(),
            Samples::new(1, from_micros(1)),
        );
    }
    slow_attempt.optimized(1);
    tracker.finish();

    let paths = ledger::list_directory(directory.path()).unwrap();
    let reports: Vec<_> = paths.iter().map(|path| Report::read(path).unwrap()).collect();
    assert!(reports.len() > 10, "{} files", reports.len());
    for report in &reports {
        assert_sums_hold(report);
        assert!(report.complete && report.methods[0].is_held_back());
        assert_eq!(report.methods[0].tier, Some(Tier::Baseline));
    }
    assert_same_history(&reports.into_iter().sum(), &Report::of(&tracker));
}

#[test]
fn an_unfinished_tracker_keeps_writing_counters_samples_and_wall_time() {
    let file = NamedTempFile::new().unwrap();
    let tracker = Arc::new(create_tracker_with_ledger(file.path()));
    let methods = tracker.declare_methods((0..5000).map(|index| Method::new(index.to_string())));
    tracker.set_profile(methods.ids().map(|method| create_profile(method, [1, 0, 0])));
    let weak_tracker = Arc::downgrade(&tracker);
    tracker.on_flush(move || {
        let Some(tracker) = weak_tracker.upgrade() else { return };
        tracker.add_samples(
            methods.id(0),
            tracker.tier("optimized").unwrap(),
            Samples::new(1, from_micros(1)),
        );
    });
    let initial_bytes = fs::metadata(&file).unwrap().len();
    tracker.count(Count::Tokens, 42);
    wait_until(|| Report::read(&file).unwrap().sample_count >= Some(2));
    let report = Report::read(&file).unwrap();
    assert_eq!(report.counters["Tokens"], Some(42));
    assert!(report.times.wall_ns >= Some(500_000_000));
    let growth_bytes = fs::metadata(&file).unwrap().len() - initial_bytes;
    assert!(growth_bytes < 400 * (report.sample_count.unwrap() + 1), "{growth_bytes} bytes");
}

#[cfg(target_os = "linux")]
#[test]
fn a_stalled_ledger_does_not_keep_other_threads_from_counting() {
    use std::io::Read;
    use std::os::fd::AsRawFd;

    let (mut reader, pipe) = std::io::pipe().unwrap();
    let writer = Writer::create(format!("/dev/fd/{}", pipe.as_raw_fd())).unwrap();
    let tracker = Tracker::builder().ledger(writer).build();
    drop(pipe);
    let [f] = declare_methods(&tracker, ["f"]);
    let long_name = "x".repeat(4 << 20);
    let mut ledger = vec![0; 1 << 16];
    std::thread::scope(|scope| {
        scope.spawn(|| declare_methods(&tracker, [&long_name]));
        // Once part of that line has been read, its writer is blocked on the rest.
        reader.read_exact(&mut ledger).unwrap();
        (0..100).for_each(|_| record_attempt(&tracker, f, CompiledOptimized));
        assert_eq!(tracker.outcome(CompiledOptimized), 100);
        scope.spawn(|| tracker.finish());
        reader.read_to_end(&mut ledger).unwrap();
    });
    assert_eq!(parse_ledger(ledger).unwrap(), Report::of(&tracker));
}

#[cfg(target_os = "linux")]
#[test]
#[allow(unsafe_code)]
fn a_forked_child_gets_an_error_and_leaves_the_ledger_to_its_parent() {
    let file = NamedTempFile::new().unwrap();
    let tracker = create_tracker_with_ledger(file.path());
    let [f] = declare_methods(&tracker, ["f"]);
    record_attempt(&tracker, f, CompiledOptimized);
    // SAFETY: the child uses only the tracker and the allocator, and exits without unwinding.
    let exit_status = unsafe {
        let child = libc::fork();
        if child == 0 {
            record_attempt(&tracker, f, NotCompiledPathological);
            tracker.finish();
            libc::_exit(tracker.ledger_error().is_none().into());
        }
        let mut status = -1;
        libc::waitpid(child, &mut status, 0);
        status
    };
    assert_eq!(exit_status, 0);
    tracker.finish();
    assert!(tracker.ledger_error().is_none());
    assert_eq!(Report::read(&file).unwrap(), Report::of(&tracker));
}
