//! Everything known of a run, as plain data. A tracker keeps one, and reading a ledger rebuilds one.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::attempt::AttemptStart;
use super::key::Counter;
use super::method_table::{MethodTable, Sequenced};
use super::observation::{ReasonDescription, RunExit, Topic, VmEvent};
use super::outcome::{Class, Outcome};
use super::outcome_table::OutcomeTable;
use super::phase_tree::PhaseTreeSchema;
use super::schema::{ImplicitOutcomes, Schema};
use super::totals::{FoldedTotals, GlobalTotals, MethodCounts, RecordTotals};

/// Which attempts and deoptimizations a run keeps. Its totals always include all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Retention {
    /// About this many of the latest records, and those that decide a loaded method's state.
    Limit(u64),
    TotalsOnly,
}

impl Retention {
    pub const ALL: Self = Self::Limit(u64::MAX);
}

/// An interval of a run. `Tracker::clear` and ledger rotation each start a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Segment {
    pub index: u64,
    /// From the start of the run.
    pub start_ns: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Completion {
    /// The run is still in progress, or its record was cut short.
    Incomplete,
    /// This segment is whole, and the run continues in the next.
    Rotated,
    Finished,
}

/// A run at one moment, in which the two sums hold. `Report::from` turns it into a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub(crate) schema: Schema,
    pub(crate) implicit_outcomes: ImplicitOutcomes,
    pub(crate) reasons: IndexMap<(Topic, String), ReasonDescription>,
    pub(crate) phase_tree: PhaseTreeSchema,
    pub(crate) segment: Segment,
    pub(crate) completion: Completion,
    pub(crate) exit: Option<RunExit>,
    pub(crate) notes: Vec<String>,
    pub(crate) sample_tiers_inferred: bool,

    pub(crate) outcome_table: OutcomeTable,
    pub(crate) global_totals: GlobalTotals,
    pub(crate) record_totals: RecordTotals,
    pub(crate) method_counts: MethodCounts,
    /// The latest time at which an attempt began or ended. In the ledger of a killed process it can
    /// be later than `global_totals.wall_ns`.
    pub(crate) last_attempt_ns: Option<u64>,

    pub(crate) methods: MethodTable,
    pub(crate) open_attempts: BTreeMap<u64, AttemptStart>,
    pub(crate) events: Vec<Sequenced<VmEvent>>,

    pub(crate) retention: Retention,
    pub(crate) next_sequence: u64,
    /// Records with a lower sequence number have been considered for folding.
    pub(crate) fold_cutoff: u64,
    pub(crate) folded: FoldedTotals,
}

impl Snapshot {
    pub(crate) fn new(schema: Schema, retention: Retention) -> Result<Self, String> {
        let implicit_outcomes = schema.validate()?;
        Ok(Self { implicit_outcomes, retention, ..Self::from_unvalidated(schema) })
    }

    /// An incomplete run of which nothing is known, because its ledger has no whole header.
    pub(crate) fn unknown() -> Self {
        Self::from_unvalidated(Schema::default())
    }

    fn from_unvalidated(schema: Schema) -> Self {
        Self {
            implicit_outcomes: ImplicitOutcomes::default(),
            reasons: IndexMap::new(),
            phase_tree: PhaseTreeSchema::new(schema.memory),
            segment: Segment::default(),
            completion: Completion::Incomplete,
            exit: None,
            notes: Vec::new(),
            sample_tiers_inferred: false,
            outcome_table: OutcomeTable::new(schema.outcomes.len()),
            global_totals: GlobalTotals::default(),
            record_totals: RecordTotals::default(),
            method_counts: MethodCounts::default(),
            last_attempt_ns: None,
            methods: MethodTable::default(),
            open_attempts: BTreeMap::new(),
            events: Vec::new(),
            retention: Retention::ALL,
            next_sequence: 0,
            fold_cutoff: 0,
            folded: FoldedTotals::default(),
            schema,
        }
    }

    /// How often `outcome` was recorded.
    pub fn outcome(&self, outcome: impl Outcome) -> u64 {
        let index = self.schema.outcomes.iter().position(|decl| decl.name == outcome.name());
        index.map_or(0, |index| self.outcome_table.get(index))
    }

    /// The value of `counter`, or `None` if it was not recorded.
    pub fn counter(&self, counter: impl Counter) -> Option<u64> {
        let index = self.schema.counters.iter().position(|decl| decl.name == counter.name())?;
        self.global_totals.counters.get(index).copied()
    }

    /// How many attempts had begun and not ended.
    pub fn in_progress(&self) -> usize {
        self.open_attempts.len()
    }

    /// Returns the indices of the outcome and of the reason, if any, of an attempt that was decided
    /// by `outcome_index`. A reason for baseline code also counts as `Compiled(Baseline)`.
    pub(crate) fn split_outcome(&self, outcome_index: usize) -> (usize, Option<usize>) {
        match (self.schema.outcomes[outcome_index].class, self.implicit_outcomes.baseline) {
            (Class::NotOptimized(_), Some(baseline)) => (baseline, Some(outcome_index)),
            _ => (outcome_index, None),
        }
    }

    /// The duration of this segment.
    pub(crate) fn compute_wall_ns(&self) -> Option<u64> {
        let end_ns = match self.completion {
            Completion::Incomplete => self.global_totals.wall_ns.max(self.last_attempt_ns),
            Completion::Rotated | Completion::Finished => self.global_totals.wall_ns,
        };
        end_ns.map(|end_ns| end_ns.saturating_sub(self.segment.start_ns))
    }

    /// Returns a copy with the totals and the attempts in progress, and with no other method.
    pub(crate) fn clone_totals(&self) -> Self {
        let mut open_methods: Vec<_> = self.open_attempts.values().map(|s| s.method).collect();
        open_methods.sort_unstable();
        open_methods.dedup();
        let mut methods = MethodTable::default();
        for entry in open_methods.into_iter().filter_map(|id| self.methods.get(id)) {
            methods.append(entry.id.0, vec![entry.declaration.clone()]);
        }
        Self {
            schema: self.schema.clone(),
            reasons: self.reasons.clone(),
            phase_tree: self.phase_tree.clone(),
            exit: self.exit.clone(),
            notes: self.notes.clone(),
            outcome_table: self.outcome_table.clone(),
            global_totals: self.global_totals.clone(),
            record_totals: self.record_totals.clone(),
            method_counts: self.method_counts.clone(),
            methods,
            open_attempts: self.open_attempts.clone(),
            events: Vec::new(),
            folded: FoldedTotals::default(),
            ..*self
        }
    }
}
