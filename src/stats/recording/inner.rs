//! The part of a tracker that does not depend on the embedder's types.
//! It connects the recorder to the per-thread metrics and to the log.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, Once, OnceLock, PoisonError};
use std::time::Duration;

use log::Level;

use super::recorder::{RecorderState, RunRecorder};
use super::thread_metrics::ThreadMetrics;
use super::{RECORDING_ENABLED, summary};
use crate::stats::arithmetic::to_nanoseconds;
use crate::stats::model::attempt::{AttemptRecord, AttemptStart};
use crate::stats::model::event::Event;
use crate::stats::model::schema::ImplicitOutcomes;
use crate::stats::text::{MethodName, Time};
use crate::stats::{MethodId, Snapshot, TierInfo};

/// The number of slow compiles that are logged by name. The rest are only counted.
const MAX_SLOW_COMPILE_WARNINGS: u64 = 5;

/// The interval between the checkpoints that beginning an attempt triggers.
const CHECKPOINT_INTERVAL_NS: u64 = 100_000_000;

/// The target of everything that the tracker logs, from whichever module.
pub(super) const LOG_TARGET: &str = "jitledger::stats";

pub(super) type FlushHook = Arc<dyn Fn() + Send + Sync>;

pub(super) struct TrackerInner {
    is_recording: bool,
    pub implicit_outcomes: ImplicitOutcomes,
    pub tiers: Vec<TierInfo>,
    pub recorder: RunRecorder,
    pub metrics: ThreadMetrics,
    pub flush_hook: Mutex<Option<FlushHook>>,
    /// Set once the flush thread has been started. A message stops the thread.
    pub flush_thread_stop: OnceLock<Sender<()>>,
    slow_compile_ns: u64,
    slow_compile_count: AtomicU64,
    next_checkpoint_ns: AtomicU64,
    finish_once: Once,
}

impl TrackerInner {
    pub fn new(run: Snapshot, metrics: ThreadMetrics, slow_compile: Duration) -> Self {
        Self {
            is_recording: run.schema.recording,
            implicit_outcomes: run.implicit_outcomes,
            tiers: run.schema.tiers.clone(),
            recorder: RunRecorder::new(run),
            metrics,
            flush_hook: Mutex::new(None),
            flush_thread_stop: OnceLock::new(),
            slow_compile_ns: to_nanoseconds(slow_compile),
            slow_compile_count: AtomicU64::new(0),
            next_checkpoint_ns: AtomicU64::new(0),
            finish_once: Once::new(),
        }
    }

    #[inline(always)]
    pub fn is_recording(&self) -> bool {
        RECORDING_ENABLED && self.is_recording
    }

    /// Describes an attempt at `method` that starts now, on the calling thread.
    pub fn describe_start(&self, method: MethodId) -> AttemptStart {
        AttemptStart {
            method,
            thread: self.metrics.get_thread_slot().number,
            start_ns: self.is_recording().then(|| self.metrics.clock.read_elapsed_ns()),
        }
    }

    /// Moves the per-thread measurements into the run.
    pub fn collect_metrics(&self, state: &mut RecorderState) {
        state.emit_event(Event::AddTotals(self.metrics.drain()));
    }

    /// Makes the ledger, if there is one, write its profile and totals.
    pub fn write_checkpoint(&self, state: &mut RecorderState) {
        if state.has_encoder() {
            self.collect_metrics(state);
            state.emit_event(Event::Checkpoint);
        }
    }

    /// The periodic work of the flush thread.
    pub fn flush(&self) {
        let hook = self.flush_hook.lock().unwrap_or_else(PoisonError::into_inner).clone();
        if let Some(hook) = hook {
            hook();
        }
        self.recorder.update(|state| self.write_checkpoint(state));
    }

    pub fn begin_attempt(&self, start: AttemptStart) -> u64 {
        self.recorder.update(|state| {
            if let Some(now_ns) = start.start_ns
                && now_ns >= self.next_checkpoint_ns.load(Relaxed)
            {
                self.next_checkpoint_ns
                    .store(now_ns.saturating_add(CHECKPOINT_INTERVAL_NS), Relaxed);
                self.write_checkpoint(state);
            }
            state.begin_attempt(start)
        })
    }

    pub fn end_attempt(&self, id: Option<u64>, method: MethodId, attempt: AttemptRecord) {
        let is_debug_enabled = log::log_enabled!(target: LOG_TARGET, Level::Debug);
        let slow_ns = attempt.time_ns.filter(|&time_ns| time_ns > self.slow_compile_ns);
        let (debug_line, warning) = self.recorder.update(|state| {
            if !state.accepts_attempt(method) {
                return (None, None);
            }
            let run = state.run();
            let debug_line =
                is_debug_enabled.then(|| summary::format_attempt(run, method, &attempt));
            let warning = slow_ns
                .filter(|_| {
                    self.slow_compile_count.fetch_add(1, Relaxed) < MAX_SLOW_COMPILE_WARNINGS
                })
                .map(|time_ns| {
                    let name = MethodName(run.methods.name(method));
                    format!("Compilation of {name} took {}", Time(time_ns))
                });
            state.end_attempt(id, method, attempt);
            if state.needs_checkpoint() {
                self.write_checkpoint(state);
            }
            (debug_line, warning)
        });
        // A logger may block, so it is called outside the lock.
        if let Some(line) = debug_line {
            log::debug!(target: LOG_TARGET, "{line}");
        }
        if let Some(warning) = warning {
            log::warn!(target: LOG_TARGET, "{warning}");
        }
    }

    /// Closes the run. A second caller waits for the first, so that neither can exit the process
    /// while the ledger or the summary is half written.
    pub fn finish(&self, is_complete: bool) {
        self.finish_once.call_once_force(|_| {
            if let Some(stop) = self.flush_thread_stop.get() {
                let _ = stop.send(());
            }
            let is_info_enabled = log::log_enabled!(target: LOG_TARGET, Level::Info);
            let lines = self.recorder.update(|state| {
                self.collect_metrics(state);
                if is_complete {
                    state.abandon_open_attempts();
                }
                state.emit_event(Event::Finish { is_complete });
                state.close();
                is_info_enabled.then(|| summary::format_summary(state.run()))
            });
            if let Some(output) = self.recorder.output.get() {
                output.close();
            }
            let slow_compile_count = self.slow_compile_count.load(Relaxed);
            if slow_compile_count > MAX_SLOW_COMPILE_WARNINGS {
                let unnamed_count = slow_compile_count - MAX_SLOW_COMPILE_WARNINGS;
                let limit = Time(self.slow_compile_ns);
                log::warn!(target: LOG_TARGET, "{unnamed_count} more took over {limit} to compile");
            }
            for line in lines.into_iter().flatten() {
                log::info!(target: LOG_TARGET, "{line}");
            }
        });
    }
}
