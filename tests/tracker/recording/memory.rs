//! Memory metrics are exact for known allocations, and trackers do not leak.

use std::hint::black_box;

use jitledger::report::{Phase, Report};

use crate::support::{Step::*, *};

fn allocate_block(bytes: usize) -> Vec<u8> {
    black_box(Vec::with_capacity(bytes))
}

fn get_memory_metrics(phase: &Phase) -> ([u64; 3], Option<&str>) {
    let bytes = [phase.allocated_bytes, phase.max_bytes, phase.abs_max_bytes];
    (bytes.map(Option::unwrap), phase.abs_max_method.as_deref())
}

#[test]
fn total_max_and_abs_max_follow_v8() {
    let tracker = Tracker::new();
    let [large_live_set, high_peak] = declare_methods(&tracker, ["large_live_set", "high_peak"]);
    let _before_any_compile = allocate_block(1 << 20);
    for (method, held, peak) in [(large_live_set, 5000, 300), (high_peak, 1000, 700)] {
        let attempt = tracker.attempt(method);
        let parse = tracker.phase(Parse);
        let graph = allocate_block(held);
        drop(parse);
        let codegen = tracker.phase(Codegen);
        drop(allocate_block(peak));
        let regalloc = tracker.phase(Regalloc);
        drop(allocate_block(100));
        drop((regalloc, codegen, graph));
        attempt.optimized(1);
    }
    let report = Report::of(&tracker);
    let get_overall_metrics = |name| get_memory_metrics(report.phases.find(name).unwrap());
    let peak_method = Some("large_live_set");
    assert_eq!(get_overall_metrics("total"), ([7200, 5300, 5300], peak_method));
    assert_eq!(get_overall_metrics("Parse"), ([6000, 5000, 5000], peak_method));
    assert_eq!(get_overall_metrics("Codegen"), ([1200, 300, 5300], peak_method));
    assert_eq!(get_overall_metrics("register allocation"), ([200, 100, 5100], peak_method));
    let attempt_phases = report.methods[1].attempts[0].phases().unwrap();
    assert_eq!(get_memory_metrics(attempt_phases.find("Codegen").unwrap()).0, [800, 700, 1700]);
}

#[test]
fn a_reallocation_counts_its_growth_and_the_trackers_allocations_are_excluded() {
    let tracker = Tracker::new();
    let decode = tracker.phase(Decode);
    let mut bytes = black_box(vec![0u8; 1000]);
    bytes.reserve_exact(500);
    tracker.count(Count::Tokens, 1);
    drop(tracker.phase(Parse));
    drop((black_box(bytes), decode));
    assert_eq!(get_memory_metrics(&Report::of(&tracker).phases), ([1500; 3], None));
}

#[test]
fn a_phase_that_only_frees_has_no_peak() {
    let tracker = Tracker::new();
    let older = allocate_block(4096);
    let phase = tracker.phase(Decode);
    drop((older, phase));
    assert_eq!(get_memory_metrics(&Report::of(&tracker).phases).0, [0; 3]);
}

#[test]
fn ten_thousand_trackers_leak_nothing() {
    let create_and_drop_tracker = || {
        let tracker = Tracker::new();
        let attempt = tracker.attempt(declare_methods(&tracker, ["f"])[0]);
        drop(tracker.phase(Parse));
        tracker.count(Count::Tokens, 1);
        tracker.dispatch_table().record(Op::Add);
        attempt.optimized(1);
    };
    create_and_drop_tracker();
    let before = get_heap_bytes();
    (0..10_000).for_each(|_| create_and_drop_tracker());
    assert_eq!(get_heap_bytes(), before);
}

#[test]
fn a_worker_keeps_nothing_for_trackers_dropped_elsewhere() {
    let (to_worker, from_main) = std::sync::mpsc::sync_channel::<Tracker>(0);
    let (to_main, from_worker) = std::sync::mpsc::sync_channel(0);
    let worker = std::thread::spawn(move || {
        let mut growth = Vec::with_capacity(100);
        for tracker in from_main {
            let before = get_heap_bytes();
            drop(tracker.phase(Parse));
            growth.push(get_heap_bytes() - before);
            to_main.send(tracker).unwrap();
        }
        growth
    });
    for _ in 0..100 {
        to_worker.send(Tracker::new()).unwrap();
        drop(from_worker.recv().unwrap());
    }
    drop(to_worker);
    // After the first, each tracker's phase stack replaces that of the previous one.
    let growth = worker.join().unwrap();
    assert!(growth[1..].iter().all(|&bytes| bytes < growth[0] - 1000), "{growth:?}");
}
