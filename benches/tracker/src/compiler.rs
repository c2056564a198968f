//! A mock compiler, which records as much as a real one and does no other work.

use std::hint::black_box;

use jitledger::stats::{self, Cause, Class, Method, MethodId, Methods, OutcomeInfo, Tier, Why};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
pub enum Outcome {
    AttemptCompilation,
    NotOptimizedTryCatch,
    NotCompiledAbandoned,
    CompiledBaseline,
    CompiledOptimized,
}

impl stats::Outcome for Outcome {
    fn info(self) -> OutcomeInfo {
        let class = match self {
            Self::AttemptCompilation => Class::Attempt,
            Self::NotOptimizedTryCatch => Class::NotOptimized(Cause::Policy),
            Self::NotCompiledAbandoned => Class::Abandoned,
            Self::CompiledBaseline => Class::Compiled(Tier::Baseline),
            Self::CompiledOptimized => Class::Compiled(Tier::Optimized),
        };
        OutcomeInfo::new(class, "What happened, in a sentence.", "What to do.")
    }
}

/// Used for counters, phases and opcodes.
#[rustfmt::skip]
#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
pub enum Item { A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P }

impl stats::Counter for Item {}

pub type Tracker = stats::Tracker<Outcome, Item, Item>;

/// The operations in one iteration of a benchmark, so that its time in µs is one operation's in ns.
pub const BATCH_SIZE: usize = 1000;

pub fn run_batch(operation: impl Fn()) {
    (0..BATCH_SIZE).for_each(|_| operation());
}

pub fn create_methods(count: usize) -> Vec<Method> {
    let create_method =
        |index| Method::new(format!("app::module_{}::function_{index}", index / 50));
    (0..count).map(create_method).collect()
}

/// Records an attempt with sixteen phases, in groups of four. One method in twenty is held back.
pub fn compile_method(tracker: &Tracker, method: MethodId, index: usize, bytes_per_phase: usize) {
    let attempt = tracker.attempt(method);
    for group in Item::VARIANTS.chunks(4) {
        let _outer = tracker.phase(group[0]);
        for &phase in &group[1..] {
            let _inner = tracker.phase(phase);
            drop(black_box(Vec::<u8>::with_capacity(bytes_per_phase)));
        }
    }
    if !index.is_multiple_of(20) {
        return attempt.optimized(1000 + index as u64 % 5000);
    }
    let why = Why {
        detail: "1 try region".into(),
        location: Some("app.wasm:0x1f2e".into()),
        remedy: vec!["--optimize-try-catch".into()],
    };
    attempt.baseline(Outcome::NotOptimizedTryCatch, why, 2000);
}

/// Compiles each method once, with allocations as large as a real compile's.
pub fn compile_all(tracker: &Tracker, methods: Methods) {
    for (index, method) in methods.ids().enumerate() {
        compile_method(tracker, method, index, 10_000 + index % 50_000);
    }
}
