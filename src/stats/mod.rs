//! Records what a compiler does: outcomes, counters, phases, memory, samples and deoptimizations.
//! It is generic over the compiler's own enums, and depends on no particular compiler.
//!
#![doc = include_str!("../../docs/embedding.md")]

pub(crate) mod arithmetic;
#[cfg(feature = "cranelift")]
pub mod cranelift;
pub(crate) mod model;
pub(crate) mod recording;
pub(crate) mod sync;
pub(crate) mod text;
pub(crate) mod tier_times;

pub use model::attempt::{Inlining, InliningDecision, Why};
pub use model::dispatches::Dispatches;
pub use model::key::{Counter, Key, Rate, Unit};
pub use model::method::{Idle, Method, MethodId, Methods};
pub use model::observation::{
    Deoptimization, ExitKind, MegamorphicSite, ReasonDescription, RunExit, Topic, VmEvent,
};
pub use model::outcome::{Cause, Class, Outcome, OutcomeInfo, Reason};
pub use model::profile::{Activity, MethodProfile, Samples};
pub use model::schema::RunInfo;
pub use model::snapshot::Snapshot;
pub use model::tier::{Tier, TierId, TierInfo};
pub use recording::attempt::{
    Attempt, AttemptScope, AttemptTimes, Detached, DetachedAttempt, ThreadBound,
};
pub use recording::builder::{Builder, DEFAULT_HISTORY_LIMIT};
pub use recording::clock::ManualClock;
pub use recording::dispatch_table::DispatchTable;
pub use recording::memory::CountingAllocator;
pub use recording::phase_guard::PhaseGuard;
pub use recording::phase_key::PhaseId;
pub use recording::stopwatch::Stopwatch;
pub use recording::tracker::Tracker;
