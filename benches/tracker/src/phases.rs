//! The cost of a timed phase, beside the peers.

use std::cell::{Cell, RefCell};
use std::hint::black_box;
use std::sync::Once;
use std::time::{Duration, Instant};

use divan::Bencher;
use jitledger::stats::Method;
use tracing::{Subscriber, span::Id};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::registry::LookupSpan;

use crate::compiler::{Item, Tracker, run_batch};

fn time_phases(tracker: &Tracker) {
    run_batch(|| drop(black_box(tracker).phase(Item::C)));
}

#[divan::bench(threads = [1, 2], sample_size = 20)]
fn jitledger_in_attempt(bencher: Bencher) {
    let tracker = Tracker::new();
    let method = tracker.declare_methods([Method::new("f")]).id(0);
    bencher.bench(|| {
        let attempt = tracker.attempt(method);
        time_phases(&tracker);
        attempt.optimized(0);
    });
}

#[divan::bench(threads = [1, 2], sample_size = 20)]
fn jitledger_outside_attempt(bencher: Bencher) {
    let tracker = Tracker::new();
    bencher.bench(|| time_phases(&tracker));
}

#[divan::bench(threads = [1, 2], sample_size = 20)]
fn jitledger_recording_off(bencher: Bencher) {
    let tracker = Tracker::builder().recording(false).build();
    bencher.bench(|| time_phases(&tracker));
}

#[divan::bench(threads = [1, 2], sample_size = 20)]
fn measureme(bencher: Bencher) {
    let directory = tempfile::tempdir().unwrap();
    let profiler = measureme::Profiler::new(directory.path().join("profile")).unwrap();
    let kind = profiler.alloc_string("phase");
    let event = measureme::EventId::from_label(profiler.alloc_string("parse"));
    bencher.bench(|| run_batch(|| drop(profiler.start_recording_interval_event(kind, event, 0))));
}

#[divan::bench(threads = [1, 2], sample_size = 20)]
fn tracing(bencher: Bencher) {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let subscriber = tracing_subscriber::registry().with(TimingLayer);
        tracing::subscriber::set_global_default(subscriber).unwrap();
    });
    bencher.bench(|| run_batch(|| drop(tracing::info_span!("parse").entered())));
}

#[divan::bench(threads = [1, 2], sample_size = 20)]
fn two_instant_reads() {
    run_batch(|| _ = black_box(Instant::now().elapsed()));
}

/// The minimal layer that times spans: a stack and a sum for each thread.
struct TimingLayer;

thread_local! {
    static START_TIMES: RefCell<Vec<Instant>> = const { RefCell::new(Vec::new()) };
    static TOTAL_TIME: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for TimingLayer {
    fn on_enter(&self, _: &Id, _: Context<S>) {
        START_TIMES.with_borrow_mut(|start_times| start_times.push(Instant::now()));
    }

    fn on_exit(&self, _: &Id, _: Context<S>) {
        let start_time = START_TIMES.with_borrow_mut(Vec::pop).unwrap();
        TOTAL_TIME.set(TOTAL_TIME.get() + start_time.elapsed());
    }
}
