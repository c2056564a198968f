//! The running totals of a run. Each event updates them in constant time, so they stay exact when
//! records are folded, and reading them does not depend on the number of methods.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::attempt::AttemptRecord;
use super::dispatches::Dispatches;
use super::method_state::{Code, Obstacle};
use super::observation::Deoptimization;
use super::phase_tree::{PhaseSample, PhaseTotal, merge_samples};
use super::profile::{Activity, ActivityTime, Profile};
use crate::stats::arithmetic::{
    get_or_extend, increment, increment_elements, increment_entries, increment_entry,
    increment_measured,
};

/// The measurements that belong to no method: a ledger's `totals` record, or an increment to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GlobalTotals {
    /// The time of the reading, from the start of the run.
    pub wall_ns: Option<u64>,
    /// The time that timing one phase spends reading the clock.
    pub timer_ns: Option<u64>,
    /// In the schema's order. Empty if counters were not recorded.
    pub counters: Vec<u64>,
    /// The phases that ran outside attempts.
    pub phases: Vec<PhaseSample>,
    pub dispatches: Option<Dispatches>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub activities: BTreeMap<Activity, ActivityTime>,
}

impl GlobalTotals {
    /// Adds the counts of `later`, and takes its clock readings if it has any.
    pub fn merge(&mut self, later: &Self) {
        self.wall_ns = later.wall_ns.or(self.wall_ns);
        self.timer_ns = later.timer_ns.or(self.timer_ns);
        increment_elements(&mut self.counters, &later.counters);
        merge_samples(&mut self.phases, &later.phases);
        Dispatches::merge(&mut self.dispatches, later.dispatches.as_ref());
        for (&activity, &time) in &later.activities {
            self.activities.entry(activity).or_default().merge(time);
        }
    }

    /// Whether every count is zero.
    pub fn is_zero(&self) -> bool {
        self.counters.iter().all(|&count| count == 0)
            && self.phases.is_empty()
            && self.dispatches.as_ref().is_none_or(|dispatches| dispatches.opcodes.is_empty())
            && self.activities.is_empty()
    }
}

/// Sums over attempts, profiles, deoptimizations, refusals and VM events.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RecordTotals {
    /// The phases of attempts, indexed by node.
    pub phases: Vec<PhaseTotal>,
    pub bailed_out_ns: u64,
    pub queued_ns: Option<u64>,
    pub cpu_ns: Option<u64>,
    pub profile: Profile,
    pub deoptimization_counts: IndexMap<String, u64>,
    pub refusal_counts: IndexMap<String, u64>,
    pub event_counts: IndexMap<String, u64>,
    /// The reasons of which at least one deoptimization or refusal was inferred.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub inferred_reasons: BTreeSet<String>,
}

impl RecordTotals {
    pub fn add_attempt(&mut self, attempt: &AttemptRecord, method_name: &str) {
        for sample in &attempt.samples.rows {
            self.add_phase_sample(sample, Some(method_name));
        }
        if attempt.class.tier().is_none() {
            increment(&mut self.bailed_out_ns, attempt.time_ns.unwrap_or(0));
        }
        increment_measured(&mut self.queued_ns, attempt.queued_ns);
        increment_measured(&mut self.cpu_ns, attempt.cpu_ns);
    }

    #[inline]
    pub fn add_phase_sample(&mut self, sample: &PhaseSample, method_name: Option<&str>) {
        get_or_extend(&mut self.phases, sample.node as usize).add_sample(sample, method_name);
    }

    pub fn merge(&mut self, other: &Self) {
        for total in other.phases.iter().filter(|total| total.sample.count > 0) {
            self.add_phase_sample(&total.sample, total.peak_method.as_deref());
        }
        increment(&mut self.bailed_out_ns, other.bailed_out_ns);
        increment_measured(&mut self.queued_ns, other.queued_ns);
        increment_measured(&mut self.cpu_ns, other.cpu_ns);
        self.profile.merge(&other.profile);
        increment_entries(&mut self.deoptimization_counts, &other.deoptimization_counts);
        increment_entries(&mut self.refusal_counts, &other.refusal_counts);
        increment_entries(&mut self.event_counts, &other.event_counts);
        self.inferred_reasons.extend(other.inferred_reasons.iter().cloned());
    }

    pub fn add_deoptimization(&mut self, record: &Deoptimization) {
        increment_entry(&mut self.deoptimization_counts, &record.reason, 1);
        self.inferred_reasons.extend(record.inferred.then(|| record.reason.clone()));
    }

    pub fn add_refusal(&mut self, refusal: &Obstacle) {
        increment_entry(&mut self.refusal_counts, &refusal.reason, 1);
        self.inferred_reasons.extend(refusal.inferred.then(|| refusal.reason.clone()));
    }
}

/// Methods counted by their best code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MethodCounts {
    pub declared: u64,
    /// The methods with at least one finished attempt.
    pub attempted: u64,
    /// Indexed by `TierId`. It may be shorter than the list of tiers.
    pub by_tier: Vec<u64>,
    pub code_bytes: u64,
}

impl MethodCounts {
    /// Updates the counts for a method whose best code changes from `previous` to `current`.
    pub fn replace_code(&mut self, previous: Option<&Code>, current: Option<&Code>) {
        if let Some(code) = current {
            increment(get_or_extend(&mut self.by_tier, code.key.tier.index()), 1);
            increment(&mut self.code_bytes, code.code_bytes.unwrap_or(0));
        }
        if let Some(code) = previous {
            let count = get_or_extend(&mut self.by_tier, code.key.tier.index());
            *count = count.saturating_sub(1);
            self.code_bytes = self.code_bytes.saturating_sub(code.code_bytes.unwrap_or(0));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        increment(&mut self.declared, other.declared);
        increment(&mut self.attempted, other.attempted);
        increment_elements(&mut self.by_tier, &other.by_tier);
        increment(&mut self.code_bytes, other.code_bytes);
    }
}

/// The part of a run's totals whose records are no longer retained.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FoldedTotals {
    /// In the schema's order. It may be shorter than the list of outcomes.
    pub outcome_counts: Vec<u64>,
    pub records: RecordTotals,
    pub methods: MethodCounts,
}

impl FoldedTotals {
    pub fn merge(&mut self, other: &Self) {
        increment_elements(&mut self.outcome_counts, &other.outcome_counts);
        self.records.merge(&other.records);
        self.methods.merge(&other.methods);
    }
}
