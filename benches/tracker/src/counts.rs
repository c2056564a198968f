//! The cost of a count, beside the peers. `black_box` hides each handle in each operation, so that no
//! implementation's lookup is hoisted out of the loop.

use std::hint::black_box;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use divan::Bencher;

use crate::compiler::{Item, Tracker, run_batch};

#[divan::bench(threads = [1, 2], sample_count = 400, sample_size = 200)]
fn jitledger(bencher: Bencher) {
    let tracker = Tracker::new();
    bencher.bench(|| run_batch(|| black_box(&tracker).count(Item::C, 1)));
    assert!(tracker.counter(Item::C) > 0);
}

#[divan::bench(threads = [1, 2], sample_count = 400, sample_size = 200)]
fn metrics(bencher: Bencher) {
    let counter = metrics::Counter::from_arc(Arc::new(AtomicU64::new(0)));
    bencher.bench(|| run_batch(|| black_box(&counter).increment(1)));
}

#[divan::bench(threads = [1, 2], sample_count = 400, sample_size = 200)]
fn prometheus(bencher: Bencher) {
    let counter = prometheus::IntCounter::new("count", "A count.").unwrap();
    bencher.bench(|| run_batch(|| black_box(&counter).inc()));
}

/// The lower bound: no lookup, and no synchronization.
#[divan::bench(sample_count = 400, sample_size = 200)]
fn load_add_store(bencher: Bencher) {
    let cell = AtomicU64::new(0);
    let increment = |cell: &AtomicU64| cell.store(cell.load(Relaxed) + 1, Relaxed);
    bencher.bench(|| run_batch(|| increment(black_box(&cell))));
}
