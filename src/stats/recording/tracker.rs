//! The tracker: the typed interface through which a compiler records attempts, counters and phases,
//! and reads them back.

use std::fmt;
use std::marker::PhantomData;
use std::sync::{Arc, PoisonError};

use super::attempt::{Attempt, AttemptTimes, DetachedAttempt};
use super::dispatch_table::DispatchTable;
use super::flush_thread::start_flush_thread;
use super::inner::TrackerInner;
use super::phase_guard::{PhaseGuard, release_phase_stack};
use super::phase_key::{PhaseId, PhaseKey};
use super::sink::{Sink, SinkOutput};
use super::thread_counters::ThreadCounters;
use super::{RECORDING_ENABLED, merge_run};
use crate::stats::model::event::Event;
use crate::stats::model::key::list_names;
use crate::stats::model::schema::OutcomeDecl;
use crate::stats::model::totals::RecordTotals;
use crate::stats::{
    Class, Counter, Key, Method, MethodId, Methods, Outcome, Reason, Snapshot, TierId,
};

/// The statistics of one compiler, with outcomes `O`, counters `C` and phases `P`.
///
/// Share it between threads by reference or in an `Arc`. Dropping it [finishes](Self::finish) it.
pub struct Tracker<O, C, P> {
    pub(super) inner: Arc<TrackerInner>,
    /// Stored outside `inner`, which saves a load on each count.
    counters: ThreadCounters<C>,
    enums: PhantomData<fn(O, P)>,
}

impl<O: Outcome, C: Counter, P: Key> Tracker<O, C, P> {
    pub(super) fn from_inner(inner: TrackerInner, counters: ThreadCounters<C>) -> Self {
        Self { inner: Arc::new(inner), counters, enums: PhantomData }
    }

    pub(crate) fn attach_sink(&self, sink: Sink) {
        self.inner.recorder.attach_sink(sink);
        start_flush_thread(&self.inner);
    }

    pub(crate) fn sink_output(&self) -> Option<&dyn SinkOutput> {
        self.inner.recorder.output.get().map(|output| &**output)
    }

    /// Whether counters, times and memory are recorded. Test it to skip computing a count.
    #[inline(always)]
    pub fn is_recording(&self) -> bool {
        self.inner.is_recording()
    }

    /// Adds to a counter.
    #[inline(always)]
    pub fn count(&self, counter: C, amount: u64) {
        if RECORDING_ENABLED {
            self.counters.add(counter, amount);
        }
    }

    /// Times a phase until the guard is dropped, nested in whichever is open on this thread.
    ///
    /// Inside an [attempt](Self::attempt), it is also charged to that attempt. A phase begun while
    /// it is already open returns to its node in the tree, so its time is counted once.
    #[inline(always)]
    pub fn phase(&self, phase: P) -> PhaseGuard<'_> {
        PhaseGuard::new(&self.inner, PhaseKey::from_variant(phase))
    }

    /// Registers a phase by name. The same name gives the same id.
    pub fn register_phase(&self, name: impl Into<String>) -> PhaseId {
        self.inner.recorder.update(|state| state.register_phase(name.into()))
    }

    /// Times a registered phase, as [`phase`](Self::phase) does a variant.
    ///
    /// # Panics
    ///
    /// May panic if `phase` was registered with another tracker.
    #[inline(always)]
    pub fn registered_phase(&self, phase: PhaseId) -> PhaseGuard<'_> {
        PhaseGuard::new(&self.inner, phase.into())
    }

    /// Registers a reason by name, for use wherever a variant of `O` is a reason. If a reason with
    /// this name exists, it is returned unchanged.
    ///
    /// # Panics
    ///
    /// If `class` is neither [`Class::NotCompiled`] nor [`Class::NotOptimized`], or if it is the
    /// latter and `O` has no outcome for baseline code.
    pub fn register_reason(
        &self,
        name: impl Into<String>,
        class: Class,
        explanation: impl Into<String>,
        advice: impl Into<String>,
    ) -> Reason<O> {
        let is_valid = self.inner.implicit_outcomes.accepts_reason(class);
        assert!(is_valid, "this tracker cannot register a reason of class {class:?}");
        let declaration = OutcomeDecl {
            name: name.into(),
            class,
            explanation: explanation.into(),
            advice: advice.into(),
        };
        let (index, class) = self.inner.recorder.update(|state| state.resolve_reason(declaration));
        Reason::new(index, class)
    }

    /// The tier with this name, from [`Builder::tiers`](crate::stats::Builder::tiers).
    pub fn tier(&self, name: &str) -> Option<TierId> {
        self.inner.tiers.iter().position(|tier| tier.name == name).map(TierId::from_index)
    }

    /// Declares methods, so that reports also account for those that are never attempted.
    pub fn declare_methods(&self, methods: impl IntoIterator<Item = Method>) -> Methods {
        let methods = methods.into_iter().collect();
        self.inner.recorder.update(|state| state.declare_methods(methods))
    }

    /// Allows these methods to be folded into the totals, once their records are older than the
    /// [history limit](crate::stats::Builder::history_limit). Record nothing for them afterwards.
    pub fn unload_methods(&self, methods: Methods) {
        self.inner.recorder.update(|state| state.emit_event(Event::UnloadMethods(methods)));
    }

    /// Begins an attempt to compile `method` on this thread. Phases open around it are paused.
    ///
    /// # Panics
    ///
    /// May panic if `method` was declared to another tracker, or has been unloaded.
    pub fn attempt(&self, method: MethodId) -> Attempt<'_, O> {
        Attempt::begin(&self.inner, method)
    }

    /// Begins an attempt that can move between threads, be held across an `.await`, and be stored
    /// beside the tracker. [Enter](Attempt::enter) it wherever it runs.
    ///
    /// # Panics
    ///
    /// As for [`attempt`](Self::attempt).
    pub fn detached_attempt(&self, method: MethodId) -> DetachedAttempt<O> {
        Attempt::begin_detached(&self.inner, method)
    }

    /// An attempt that has already run, with explicit times. Giving it its outcome records it whole:
    /// `tracker.finished_attempt(method, times).optimized(code_bytes)`.
    ///
    /// # Panics
    ///
    /// As for [`attempt`](Self::attempt).
    pub fn finished_attempt(&self, method: MethodId, times: AttemptTimes) -> DetachedAttempt<O> {
        Attempt::from_times(&self.inner, method, times)
    }

    /// A table for one interpreter thread's dispatches. Reports have none unless this is called.
    pub fn dispatch_table<Op: Key>(&self) -> DispatchTable<Op> {
        DispatchTable::new(self.inner.metrics.acquire_dispatch_shard(list_names::<Op>().collect()))
    }

    /// Sets a function that a background thread calls twice a second, while there is a ledger or
    /// once the tracker has been scraped. Use it to pass on a profiler's samples.
    ///
    /// `hook` should hold only a weak reference to the tracker, or the tracker is never dropped.
    pub fn on_flush(&self, hook: impl Fn() + Send + Sync + 'static) {
        *self.inner.flush_hook.lock().unwrap_or_else(PoisonError::into_inner) =
            Some(Arc::new(hook));
    }

    /// How often `outcome` has been recorded. It takes no lock. To compare several counts, take a
    /// [snapshot](Self::snapshot).
    pub fn outcome(&self, outcome: O) -> u64 {
        self.inner.recorder.read_outcome_count(outcome.index())
    }

    /// The sum of a counter over all threads, including those that have ended.
    pub fn counter(&self, counter: C) -> u64 {
        self.inner.recorder.read(|run| {
            let collected = run.global_totals.counters.get(counter.index()).copied().unwrap_or(0);
            collected.saturating_add(self.inner.metrics.counters.read_undrained(counter.index()))
        })
    }

    /// A copy of everything recorded so far. A phase is in it once it has ended.
    pub fn snapshot(&self) -> Snapshot {
        self.inner.recorder.update(|state| {
            self.inner.collect_metrics(state);
            state.run().clone()
        })
    }

    /// Returns the totals since the tracker was created, in time independent of the method count.
    pub(crate) fn scrape_totals(&self) -> Snapshot {
        if self.inner.flush_hook.lock().is_ok_and(|hook| hook.is_some()) {
            start_flush_thread(&self.inner);
        }
        self.inner.recorder.update(|state| {
            self.inner.collect_metrics(state);
            state.clone_cumulative_totals()
        })
    }

    /// Resets all counts and times to zero, and returns a snapshot of them. Declared methods, their
    /// tiers and attempts in progress remain, and the ledger keeps everything. Whatever other
    /// threads record meanwhile is in the result or in the tracker, never both.
    pub fn clear(&self) -> Snapshot {
        self.inner.recorder.update(|state| {
            self.inner.collect_metrics(state);
            let snapshot = state.run().clone();
            state.clear();
            snapshot
        })
    }

    /// Whether [`clear`](Self::clear) would find nothing to remove.
    pub fn is_cleared(&self) -> bool {
        self.inner.recorder.update(|state| {
            self.inner.collect_metrics(state);
            let run = state.run();
            run.outcome_table.get(run.implicit_outcomes.attempt) == run.in_progress() as u64
                && run.record_totals == RecordTotals::default()
                && run.global_totals.is_zero()
                && run.methods.entries.iter().all(|entry| entry.idle.is_none())
        })
    }

    /// Adds all that `other` has recorded, except its attempts in progress, its notes and its exit.
    /// Its methods are declared here as new ones.
    pub fn add(&self, other: &Self) {
        let other = other.snapshot();
        self.inner.recorder.update(|state| merge_run::merge_run(state, &other));
    }

    /// Abandons open attempts, closes the ledger and logs the summary, once, from any thread.
    ///
    /// Snapshots and reports do not change afterwards. Call it before an exit that runs no
    /// destructors, and before making a report that should say `complete`.
    pub fn finish(&self) {
        self.inner.finish(true);
    }

    /// Like [`finish`](Self::finish), for a run whose record was cut short, such as one imported
    /// from a truncated log. The run stays incomplete, and open attempts stay in progress.
    pub fn finish_incomplete(&self) {
        self.inner.finish(false);
    }
}

impl<O, C, P> Drop for Tracker<O, C, P> {
    fn drop(&mut self) {
        self.inner.finish(true);
        release_phase_stack(&self.inner);
    }
}

impl<O, C, P> fmt::Debug for Tracker<O, C, P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Tracker")
            .field("recording", &self.inner.is_recording())
            .finish_non_exhaustive()
    }
}
