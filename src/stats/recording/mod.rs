//! Recording into the model: the tracker, its guards, and the per-thread state behind them.

pub(crate) mod attempt;
pub(crate) mod builder;
pub(crate) mod clock;
pub(crate) mod dispatch_table;
mod flush_thread;
pub(crate) mod fork;
mod inner;
#[cfg(all(test, jitledger_loom))]
mod loom_tests;
pub(crate) mod memory;
mod merge_run;
mod observations;
pub(crate) mod phase_guard;
pub(crate) mod phase_key;
pub(crate) mod phase_stack;
mod recorder;
mod sharded_counters;
pub(crate) mod sink;
pub(crate) mod stopwatch;
mod summary;
mod thread_counters;
mod thread_metrics;
pub(crate) mod tracker;

/// False under the feature `recording-off`. Every recording path tests it first, so the compiler
/// removes the path.
pub(crate) const RECORDING_ENABLED: bool = !cfg!(feature = "recording-off");
