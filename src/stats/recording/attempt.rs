//! The guard for one attempt to compile a method. However it goes out of scope,
//! it ends in exactly one outcome.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

use super::inner::TrackerInner;
use super::phase_guard::with_phase_stack;
use super::phase_key::PhaseId;
use super::phase_stack::PhaseStack;
use super::{RECORDING_ENABLED, memory};
use crate::stats::arithmetic::{increment_measured, saturating_sum, to_nanoseconds};
use crate::stats::model::attempt::{AttemptRecord, AttemptStart};
use crate::stats::model::phase_tree::{PhaseSample, ROOT, merge_samples};
use crate::stats::{
    Class, Inlining, InliningDecision, MethodId, Outcome, Reason, Tier, TierId, Why,
};

/// Marks an [`Attempt`] that stays on the thread that began it.
#[derive(Debug)]
pub struct ThreadBound(PhantomData<*const ()>);

/// Marks an [`Attempt`] that belongs to no thread.
#[derive(Debug)]
pub struct Detached(());

/// An attempt that is `Send`, `Sync` and `'static`, from
/// [`Tracker::detached_attempt`](crate::stats::Tracker::detached_attempt) or
/// [`Tracker::finished_attempt`](crate::stats::Tracker::finished_attempt).
pub type DetachedAttempt<O> = Attempt<'static, O, Detached>;

/// The times of an attempt that has already ended. `None` is "not measured".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AttemptTimes {
    /// When it began, from the start of the run.
    pub start: Option<Duration>,
    /// Its elapsed time.
    pub elapsed: Option<Duration>,
    /// Its CPU time.
    pub cpu: Option<Duration>,
    /// A small number that identifies its thread.
    pub thread: u32,
}

/// How an attempt's elapsed time is determined.
#[derive(Clone, Copy)]
enum Timing {
    /// By the frame with this serial on the thread's phase stack.
    Frame(u64),
    /// By the clock, from the record's `start_ns`.
    Clock { has_started: bool },
    /// By the embedder, or not at all.
    Explicit(Option<u64>),
}

/// One attempt to compile a method, created by [`Tracker::attempt`](crate::stats::Tracker::attempt).
///
/// The phases begun on this thread while it lives are charged to it. If it is dropped with no
/// decision, by an early return or a panic, its outcome is the one of [`Class::Abandoned`].
#[must_use = "an attempt that is dropped is abandoned"]
pub struct Attempt<'t, O, B = ThreadBound> {
    tracker: Arc<TrackerInner>,
    /// `None` for an attempt that is recorded whole when it ends.
    id: Option<u64>,
    method: MethodId,
    timing: Timing,
    record: AttemptRecord,
    lifetime_and_binding: PhantomData<(&'t (), B)>,
    outcomes: PhantomData<fn(O)>,
}

impl<O> Attempt<'_, O> {
    pub(super) fn begin(tracker: &Arc<TrackerInner>, method: MethodId) -> Self {
        let start = tracker.describe_start(method);
        let id = tracker.begin_attempt(start);
        let timing = enter_frame(tracker).map_or(Timing::Explicit(None), Timing::Frame);
        Self::new(tracker, Some(id), start, timing)
    }
}

impl<O> DetachedAttempt<O> {
    pub(super) fn begin_detached(tracker: &Arc<TrackerInner>, method: MethodId) -> Self {
        let start = tracker.describe_start(method);
        let id = tracker.begin_attempt(start);
        Self::new(tracker, Some(id), start, Timing::Clock { has_started: false })
    }

    pub(super) fn from_times(
        tracker: &Arc<TrackerInner>,
        method: MethodId,
        times: AttemptTimes,
    ) -> Self {
        tracker.recorder.update(|state| state.assert_declared(method));
        let convert =
            |time: Option<Duration>| time.filter(|_| tracker.is_recording()).map(to_nanoseconds);
        let start = AttemptStart { method, thread: times.thread, start_ns: convert(times.start) };
        let mut attempt = Self::new(tracker, None, start, Timing::Explicit(convert(times.elapsed)));
        attempt.record.cpu_ns = convert(times.cpu);
        attempt
    }

    /// Charges the calling thread's phases and CPU time to this attempt, until the scope is dropped.
    ///
    /// The first call starts the attempt's elapsed time, and the wait before it is its queue time.
    /// The scope is not `Send`: drop it before an `.await`, and enter again afterwards.
    pub fn enter(&mut self) -> AttemptScope<'_, O> {
        if let Timing::Clock { has_started: false } = self.timing {
            self.timing = Timing::Clock { has_started: true };
            let start = self.tracker.describe_start(self.method);
            let times = start.start_ns.zip(self.record.start_ns);
            let queued_ns = times.map(|(start_ns, created_ns)| start_ns.saturating_sub(created_ns));
            self.record.queued_ns = self.record.queued_ns.or(queued_ns);
            self.record.start_ns = start.start_ns;
            self.record.thread = start.thread;
        }
        AttemptScope { serial: enter_frame(&self.tracker), attempt: self, not_send: PhantomData }
    }
}

fn enter_frame(tracker: &Arc<TrackerInner>) -> Option<u64> {
    tracker.is_recording().then(|| with_phase_stack(tracker, PhaseStack::enter_attempt))?
}

impl<O: Outcome, B> Attempt<'_, O, B> {
    /// Sets how long the method waited for a compiler thread. That is not compile time.
    pub fn queued_for(&mut self, wait: Duration) {
        self.record.queued_ns = self.tracker.is_recording().then(|| to_nanoseconds(wait));
    }

    /// Marks this as on-stack replacement, entered at the loop at `location`.
    pub fn at_loop(&mut self, location: String) {
        self.record.at_loop = Some(location);
    }

    /// Sets the tier that is being compiled. By default, code is of the fastest tier of its class.
    ///
    /// # Panics
    ///
    /// May panic if `tier` belongs to another tracker.
    pub fn in_tier(&mut self, tier: TierId) {
        assert!(tier.index() < self.tracker.tiers.len(), "`tier` belongs to another tracker");
        self.record.tier = Some(tier);
    }

    /// Marks the attempt or its outcome as deduced, and not reported by the VM.
    pub fn mark_inferred(&mut self) {
        self.record.inferred = true;
    }

    /// Marks the method as below the top tier's threshold. If it receives baseline code because of
    /// a limit or a policy, it counts as held back only after
    /// [`Tracker::mark_hot`](crate::stats::Tracker::mark_hot).
    pub fn mark_cold(&mut self) {
        self.record.is_cold = true;
    }

    /// Records a decision of the inliner.
    pub fn inlining(&mut self, Inlining { callee, location, refused }: Inlining) {
        let refused = memory::exclude_allocations(|| refused.map(String::from));
        self.call_site(InliningDecision { refused, ..InliningDecision::new(callee, location) });
    }

    /// Records a decision of the inliner, with a reason of any name and the evidence for it.
    pub fn call_site(&mut self, decision: InliningDecision) {
        memory::exclude_allocations(|| self.record.inlining.push(decision.into()));
    }

    /// Attributes `self_time` of the attempt's elapsed time to one run of a phase that was measured
    /// elsewhere. `path` lists that phase's ancestors, outermost first, and then the phase.
    pub fn add_phase_time(&mut self, path: &[PhaseId], self_time: Duration) {
        if self.tracker.is_recording() && !path.is_empty() {
            self.tracker.recorder.update(|state| {
                let resolve =
                    |parent, &phase: &PhaseId| state.resolve_phase_key(parent, phase.into());
                let node = path.iter().fold(ROOT, resolve);
                let self_time = to_nanoseconds(self_time);
                let sample = PhaseSample { node, count: 1, self_time, ..PhaseSample::default() };
                self.record.samples.rows.push(sample);
            });
        }
    }

    /// Ends the attempt with optimized code.
    ///
    /// # Panics
    ///
    /// If [`in_tier`](Self::in_tier) set a tier whose class is not [`Tier::Optimized`].
    pub fn optimized(mut self, code_bytes: u64) {
        let index = self.tracker.implicit_outcomes.optimized;
        let outcome = Reason::new(index, Class::Compiled(Tier::Optimized));
        self.set_outcome(outcome, Why::default(), Some(code_bytes));
    }

    /// Ends the attempt with baseline code.
    ///
    /// # Panics
    ///
    /// If `reason` is not of [`Class::NotOptimized`], since the sums would not hold, or if
    /// [`in_tier`](Self::in_tier) set a tier whose class is not [`Tier::Baseline`].
    pub fn baseline(mut self, reason: impl Into<Reason<O>>, why: Why, code_bytes: u64) {
        let reason = reason.into();
        assert!(
            matches!(reason.class, Class::NotOptimized(_)),
            "a reason for baseline code must have class NotOptimized, found {:?}",
            reason.class
        );
        self.set_outcome(reason, why, Some(code_bytes));
    }

    /// Ends the attempt with no code.
    ///
    /// # Panics
    ///
    /// If `reason` is of neither [`Class::NotCompiled`] nor [`Class::Abandoned`].
    pub fn not_compiled(mut self, reason: impl Into<Reason<O>>, why: Why) {
        let reason = reason.into();
        assert!(
            matches!(reason.class, Class::NotCompiled(_) | Class::Abandoned),
            "a reason for no code must have class NotCompiled or Abandoned, found {:?}",
            reason.class
        );
        self.set_outcome(reason, why, None);
    }

    fn set_outcome(&mut self, outcome: Reason<O>, why: Why, code_bytes: Option<u64>) {
        if let Some((tier, code_class)) = self.record.tier.zip(outcome.class.tier()) {
            let tier = &self.tracker.tiers[tier.index()];
            let (name, class) = (&tier.name, tier.class);
            assert!(class == code_class, "tier {name:?} has class {class}, not {code_class}");
        }
        self.record.outcome_index = outcome.index;
        self.record.class = outcome.class;
        self.record.code_bytes = code_bytes;
        self.record.detail = why.detail;
        self.record.location = why.location;
        self.record.remedy = why.remedy;
    }
}

impl<O, B> Attempt<'_, O, B> {
    fn new(
        tracker: &Arc<TrackerInner>,
        id: Option<u64>,
        start: AttemptStart,
        timing: Timing,
    ) -> Self {
        let record = create_abandoned_record(tracker, start);
        Self {
            tracker: tracker.clone(),
            id,
            method: start.method,
            timing,
            record,
            lifetime_and_binding: PhantomData,
            outcomes: PhantomData,
        }
    }

    /// Closes the frame with this serial, and adds what it measured to the record. Returns its time.
    fn exit_frame(&mut self, serial: u64) -> Option<u64> {
        let measured = with_phase_stack(&self.tracker, |stack| stack.exit_attempt(serial))??;
        let elapsed_ns = saturating_sum(measured.samples.iter().map(|sample| sample.self_time));
        increment_measured(&mut self.record.cpu_ns, measured.cpu_ns);
        let samples = &mut self.record.samples.rows;
        memory::exclude_allocations(move || match samples.is_empty() {
            true => *samples = measured.samples,
            false => merge_samples(samples, &measured.samples),
        });
        Some(elapsed_ns)
    }

    /// Stops the timer, and returns the elapsed time.
    fn stop_timer(&mut self) -> Option<u64> {
        match self.timing {
            _ if !RECORDING_ENABLED => None,
            Timing::Frame(serial) => self.exit_frame(serial),
            Timing::Clock { .. } => (self.record.start_ns).map(|start_ns| {
                self.tracker.metrics.clock.read_elapsed_ns().saturating_sub(start_ns)
            }),
            Timing::Explicit(elapsed_ns) => elapsed_ns,
        }
    }
}

fn create_abandoned_record(tracker: &TrackerInner, start: AttemptStart) -> AttemptRecord {
    AttemptRecord::new(start, tracker.implicit_outcomes.abandoned, Class::Abandoned)
}

/// Gives `record` one root sample, whose self time is the part of `elapsed_ns` outside every phase.
fn assign_elapsed_time(record: &mut AttemptRecord, elapsed_ns: Option<u64>) {
    let mut samples = std::mem::take(&mut record.samples.rows);
    if elapsed_ns.is_none() && samples.is_empty() {
        return;
    }
    let phases = samples.iter().filter(|sample| sample.node != ROOT);
    let phases_ns = saturating_sum(phases.map(|sample| sample.self_time));
    let root_index = samples.iter().rposition(|sample| sample.node == ROOT).unwrap_or_else(|| {
        samples.push(PhaseSample::default());
        samples.len() - 1
    });
    samples[root_index].count = 1;
    samples[root_index].self_time = elapsed_ns.unwrap_or(0).saturating_sub(phases_ns);
    record.set_samples(samples);
}

impl<O, B> Drop for Attempt<'_, O, B> {
    fn drop(&mut self) {
        let elapsed_ns = self.stop_timer();
        memory::exclude_allocations(|| {
            let start = AttemptStart { method: self.method, thread: 0, start_ns: None };
            let placeholder = create_abandoned_record(&self.tracker, start);
            let mut record = std::mem::replace(&mut self.record, placeholder);
            assign_elapsed_time(&mut record, elapsed_ns);
            if !matches!(self.timing, Timing::Explicit(_)) {
                // The CPU clock is read outside the timed interval, so it includes the clock reads.
                record.cpu_ns = record.cpu_ns.min(record.time_ns);
            }
            let is_undecided = record.class == Class::Abandoned && record.detail.is_empty();
            if is_undecided && std::thread::panicking() {
                record.detail = "the compiler panicked".into();
            }
            self.tracker.end_attempt(self.id, self.method, record);
        });
    }
}

impl<O, B> fmt::Debug for Attempt<'_, O, B> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Attempt").finish_non_exhaustive()
    }
}

/// A [`DetachedAttempt`] that is running on the current thread. It dereferences to the attempt.
#[derive(Debug)]
#[must_use = "the attempt stops receiving this thread's phases when the scope is dropped"]
pub struct AttemptScope<'a, O> {
    attempt: &'a mut DetachedAttempt<O>,
    /// `None` if recording is off.
    serial: Option<u64>,
    not_send: PhantomData<*const ()>,
}

impl<O> Deref for AttemptScope<'_, O> {
    type Target = DetachedAttempt<O>;

    fn deref(&self) -> &Self::Target {
        self.attempt
    }
}

impl<O> DerefMut for AttemptScope<'_, O> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.attempt
    }
}

impl<O> Drop for AttemptScope<'_, O> {
    fn drop(&mut self) {
        if let Some(serial) = self.serial {
            self.attempt.exit_frame(serial);
        }
    }
}
