//! The settings with which a tracker is created.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::marker::PhantomData;
use std::time::Duration;

use super::clock::{Clock, ManualClock};
use super::inner::TrackerInner;
use super::sink::Sink;
use super::thread_counters::ThreadCounters;
use super::thread_metrics::ThreadMetrics;
use super::tracker::Tracker;
use super::{RECORDING_ENABLED, memory};
use crate::stats::model::key::list_names;
use crate::stats::model::schema::{CounterDecl, OutcomeDecl, Schema};
use crate::stats::model::snapshot::Retention;
use crate::stats::model::tier::list_default_tiers;
use crate::stats::{Counter, Key, Outcome, RunInfo, Snapshot, Tier, TierInfo};

/// The default of [`Builder::history_limit`].
pub const DEFAULT_HISTORY_LIMIT: usize = 100_000;

/// A run id has this many bits, so that JSON parsers that use doubles read it exactly.
const RUN_ID_BITS: u32 = f64::MANTISSA_DIGITS;

/// Configures a [`Tracker`]. Created by [`Tracker::builder`].
#[must_use]
pub struct Builder<O, C, P> {
    recording: bool,
    slow_compile: Duration,
    history_limit: usize,
    run_info: RunInfo,
    tiers: Vec<TierInfo>,
    /// The pid and the start time in Unix milliseconds.
    external_process: Option<(u32, u64)>,
    clock: Option<ManualClock>,
    pub(crate) sink: Option<Sink>,
    tracker: PhantomData<Tracker<O, C, P>>,
}

impl<O: Outcome, C: Counter, P: Key> Tracker<O, C, P> {
    /// A tracker that records everything, and writes no ledger.
    pub fn new() -> Self {
        Self::builder().build()
    }

    /// Configures a tracker.
    pub fn builder() -> Builder<O, C, P> {
        Builder {
            recording: true,
            slow_compile: Duration::from_millis(100),
            history_limit: DEFAULT_HISTORY_LIMIT,
            run_info: RunInfo::default(),
            tiers: list_default_tiers(),
            external_process: None,
            clock: None,
            sink: None,
            tracker: PhantomData,
        }
    }
}

impl<O: Outcome, C: Counter, P: Key> Default for Tracker<O, C, P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<O: Outcome, C: Counter, P: Key> Builder<O, C, P> {
    /// Whether to record counters, times and memory. On by default. Outcomes are always recorded.
    pub fn recording(mut self, on: bool) -> Self {
        self.recording = on;
        self
    }

    /// An attempt that takes longer than this logs a warning. The default is 100 ms.
    pub fn slow_compile(mut self, threshold: Duration) -> Self {
        self.slow_compile = threshold;
        self
    }

    /// Bounds the number of attempts, deoptimizations, VM events and unloaded methods in memory.
    ///
    /// Past about `limit`, the older half is folded into the totals, which stay exact. The attempts
    /// that decide a loaded method's state are kept, and the ledger has every record.
    pub fn history_limit(mut self, limit: usize) -> Self {
        self.history_limit = limit;
        self
    }

    /// Describes the run, for the ledger and for reports.
    pub fn run_info(mut self, run_info: RunInfo) -> Self {
        self.run_info = run_info;
        self
    }

    /// Names the tiers and gives each its class, slowest first. The last is the top tier.
    /// The default is one tier for each class, named after it.
    pub fn tiers(mut self, tiers: impl IntoIterator<Item = (impl Into<String>, Tier)>) -> Self {
        let tiers = tiers.into_iter().map(|(name, class)| TierInfo { name: name.into(), class });
        self.tiers = tiers.collect();
        self
    }

    /// Records the run of another process, as an importer does. Memory is then not measured.
    /// Supply the wall time through [`clock`](Self::clock).
    pub fn external_process(mut self, pid: u32, started_unix_ms: u64) -> Self {
        self.external_process = Some((pid, started_unix_ms));
        self
    }

    /// Takes all times from `clock`.
    pub fn clock(mut self, clock: ManualClock) -> Self {
        self.clock = Some(clock);
        self
    }

    /// Creates the tracker.
    ///
    /// # Panics
    ///
    /// If the enums break the rules of [`Key`] or [`Outcome`], if the tiers are not sorted by class,
    /// or if an outcome produces code of a class that no tier has.
    pub fn build(self) -> Tracker<O, C, P> {
        let recording = RECORDING_ENABLED && self.recording;
        let is_external = self.external_process.is_some();
        let (pid, started_unix_ms) = self.external_process.unwrap_or_else(|| {
            let since_epoch = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
            (std::process::id(), since_epoch.as_millis() as u64)
        });
        let schema = Schema {
            run: self.run_info,
            run_id: Some(RandomState::new().hash_one(pid) >> (u64::BITS - RUN_ID_BITS)),
            pid,
            started_unix_ms,
            recording,
            memory: recording && !is_external && memory::is_allocator_counting(),
            tiers: self.tiers,
            outcomes: declare_outcomes::<O>(),
            counters: declare_counters::<C>(),
            rates: C::rates(),
            phases: list_names::<P>().map(String::from).collect(),
        };
        let run = Snapshot::new(schema, Retention::Limit(self.history_limit as u64));
        let run = run.unwrap_or_else(|error| panic!("{error}"));
        let counters = ThreadCounters::new(recording);
        let clock = Clock::new(self.clock);
        let mut metrics = ThreadMetrics::new(clock, recording, counters.counters().clone());
        metrics.measures_overhead = !is_external;
        let tracker =
            Tracker::from_inner(TrackerInner::new(run, metrics, self.slow_compile), counters);
        if let Some(sink) = self.sink {
            tracker.attach_sink(sink);
        }
        tracker
    }
}

fn declare_outcomes<O: Outcome>() -> Vec<OutcomeDecl> {
    let declarations = list_names::<O>().zip(O::ALL).map(|(name, outcome)| {
        let info = outcome.info();
        OutcomeDecl {
            name: name.into(),
            class: info.class,
            explanation: info.explanation.into(),
            advice: info.advice.into(),
        }
    });
    declarations.collect()
}

fn declare_counters<C: Counter>() -> Vec<CounterDecl> {
    let counters = list_names::<C>().zip(C::ALL);
    counters
        .map(|(name, counter)| CounterDecl { name: name.into(), unit: counter.unit() })
        .collect()
}

impl<O, C, P> fmt::Debug for Builder<O, C, P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Builder")
            .field("recording", &self.recording)
            .field("slow_compile", &self.slow_compile)
            .field("history_limit", &self.history_limit)
            .field("run_info", &self.run_info)
            .field("tiers", &self.tiers)
            .finish_non_exhaustive()
    }
}
