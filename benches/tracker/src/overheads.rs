//! A compiler's other costs: creating a tracker, and each attempt, allocation and dispatch.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;

use divan::Bencher;
use jitledger::ledger::Writer;
use jitledger::report::Report;
use jitledger::stats::CountingAllocator;
use strum::VariantArray;

use crate::compiler::{
    BATCH_SIZE, Item, Tracker, compile_all, compile_method, create_methods, run_batch,
};

#[divan::bench]
fn create_tracker() -> Tracker {
    Tracker::new()
}

#[divan::bench]
fn declare_5000_methods(bencher: Bencher) {
    bencher.with_inputs(|| (Tracker::new(), create_methods(5000))).bench_values(
        |(tracker, methods)| {
            tracker.declare_methods(methods);
            tracker
        },
    );
}

fn bench_attempts(bencher: Bencher, tracker: Tracker) {
    let method = tracker.declare_methods(create_methods(1)).id(0);
    bencher.bench(|| (0..BATCH_SIZE).for_each(|index| compile_method(&tracker, method, index, 0)));
}

#[divan::bench(sample_count = 30)]
fn record_attempts(bencher: Bencher) {
    bench_attempts(bencher, Tracker::new());
}

#[divan::bench(sample_count = 30)]
fn record_attempts_with_ledger(bencher: Bencher) {
    let directory = tempfile::tempdir().unwrap();
    let writer = Writer::create(directory.path().join("run.ledger")).unwrap();
    bench_attempts(bencher, Tracker::builder().ledger(writer).build());
}

#[divan::bench(sample_count = 30)]
fn record_attempts_with_recording_off(bencher: Bencher) {
    bench_attempts(bencher, Tracker::builder().recording(false).build());
}

#[divan::bench(args = [100, 100_000])]
fn scrape(bencher: Bencher, method_count: usize) {
    let tracker = Tracker::new();
    compile_all(&tracker, tracker.declare_methods(create_methods(method_count)));
    bencher.bench(|| Report::scrape(&tracker));
}

fn allocate_and_free(allocator: &impl GlobalAlloc) {
    let layout = Layout::new::<[u64; 8]>();
    // SAFETY: the layout's size is not zero, and the block is returned to its own allocator.
    run_batch(|| unsafe { allocator.dealloc(black_box(allocator.alloc(layout)), layout) });
}

#[divan::bench]
fn allocate_uncounted() {
    allocate_and_free(&System);
}

#[divan::bench]
fn allocate_counted() {
    allocate_and_free(&CountingAllocator::new(System));
}

#[divan::bench]
fn count_dispatches(bencher: Bencher) {
    let mut table = Tracker::new().dispatch_table();
    bencher.bench_local(|| {
        let opcodes = black_box(Item::VARIANTS).iter().cycle();
        opcodes.take(BATCH_SIZE).for_each(|&opcode| table.record(opcode));
    });
}
