//! The report and its totals. Public fields are those of the JSON format, and `None` is "not measured".

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use serde::Serialize;

use super::method::Method;
use crate::stats::arithmetic::{increment_entry, saturating_sum};
use crate::stats::model::attempt::AttemptRecord as Attempt;
use crate::stats::model::phase::Phase;
use crate::stats::model::profile::ActivityTime;
use crate::stats::model::schema::OutcomeDecl;
use crate::stats::text::Escaped;
use crate::stats::{
    self, Activity, Class, Dispatches, ReasonDescription, RunExit, RunInfo, TierInfo, Topic, Unit,
    VmEvent,
};

/// The version of the JSON format. Adding a field does not change it.
const FORMAT_VERSION: u32 = 1;

/// What a compiler did with each method, why, and at what cost.
///
/// Create one with [`Report::of`] or [`Report::read`]. Add several with [`Report::merge`] or `sum`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The version of the JSON format.
    pub format_version: u32,
    /// Whether every run was finished.
    pub complete: bool,
    /// The methods that were being compiled, if not.
    pub in_progress: Vec<String>,
    /// The runs that were added together.
    pub runs: Vec<Run>,
    /// The tiers, slowest first.
    pub tiers: Vec<TierInfo>,
    /// How often each outcome was recorded, including zeros, in the order of declaration.
    pub outcomes: IndexMap<String, u64>,
    /// What each outcome means.
    pub legend: IndexMap<String, OutcomeDecl>,
    /// What the reasons of inlining decisions, deoptimizations and VM events mean.
    pub reasons: Vec<ReasonDescription>,
    /// Every counter, in the order of declaration.
    pub counters: IndexMap<String, Option<u64>>,
    /// The speeds and ratios derived from the counters.
    pub rates: IndexMap<String, Rate>,
    /// The kinds of time.
    pub times: Times,
    /// The number of samples, in methods and in activities.
    pub sample_count: Option<u64>,
    /// The mean run time that one sample represents.
    pub sample_period_ns: Option<u64>,
    /// The methods' samples by tier name. Empty if the run has no sample counts.
    pub tier_samples: IndexMap<String, u64>,
    /// The run time that belongs to no method.
    pub activities: BTreeMap<Activity, ActivityTime>,
    /// The events of the whole VM.
    pub events: Vec<VmEvent>,
    /// The number of VM events by name, including omitted ones.
    pub event_counts: IndexMap<String, u64>,
    /// The number of deoptimizations by reason, including omitted ones.
    pub deoptimization_counts: IndexMap<String, u64>,
    /// The number of refusals with no attempt, by reason.
    pub refusal_counts: IndexMap<String, u64>,
    /// What the totals include but `methods` does not list.
    pub omitted: Omitted,
    /// The declared methods, in order.
    pub methods: Vec<Method>,
    /// All compile time and memory, by phase.
    pub phases: Phase,
    /// The interpreter's dispatches, if they were counted.
    pub dispatches: Option<Dispatches>,
    /// The reasons of which at least one deoptimization or refusal was inferred, even an omitted one.
    #[serde(skip)]
    pub(in crate::report) inferred_reasons: BTreeSet<String>,
    #[serde(skip)]
    pub(in crate::report) declared_phases: Vec<String>,
    #[serde(skip)]
    pub(in crate::report) units: IndexMap<String, Unit>,
    #[serde(skip)]
    pub(super) rate_formulas: IndexMap<String, stats::Rate>,
    /// The run time of the runs that have sample counts.
    #[serde(skip)]
    pub(super) sampled_ns: u64,
}

/// One process's run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// The compiler's description of it.
    #[serde(flatten)]
    pub info: RunInfo,
    /// The process id.
    pub pid: u32,
    /// When it began.
    pub started_unix_ms: u64,
    /// The time that timing one phase spent reading the clock.
    pub timer_ns: Option<u64>,
    /// How it ended, if that was recorded.
    pub exit: Option<RunExit>,
    /// The recorder's remarks, such as which facts its source lacks.
    pub notes: Vec<String>,
    /// Whether the tier of each sample was deduced, and not reported by the VM.
    pub sample_tiers_inferred: bool,
    #[serde(skip)]
    pub(super) id: Option<u64>,
    /// The indices of the run's segments that the report includes.
    #[serde(skip)]
    pub(super) segments: BTreeSet<u64>,
    /// This field and the next describe the latest of those segments.
    #[serde(skip)]
    pub(super) is_complete: bool,
    #[serde(skip)]
    pub(super) in_progress: Vec<String>,
}

/// A metric derived from a counter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rate {
    /// `None` if either operand was not measured, or the divisor is zero.
    pub value: Option<f64>,
    /// Such as `bytes/ms`.
    pub unit: String,
}

/// The kinds of time in a run. They overlap, so they must not be added together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Times {
    /// From the creation of the tracker, or its last clear, to its finish.
    pub wall_ns: Option<u64>,
    /// Elapsed compile time, summed over threads. It is the time of the root phase.
    pub compile_ns: Option<u64>,
    /// The CPU time of all attempts.
    pub compile_cpu_ns: Option<u64>,
    /// The part of `compile_ns` spent on attempts that gave no code.
    pub bailed_out_ns: Option<u64>,
    /// The time that attempts waited for a compiler thread.
    pub queued_ns: Option<u64>,
    /// The methods' sampled run time, indexed by `Tier as usize`.
    pub run_ns: Option<[u64; 3]>,
}

/// The records that were folded into the totals, or left out of a summary or a scrape.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Omitted {
    /// The number of attempts.
    pub attempt_count: u64,
    /// The number of methods.
    pub method_count: u64,
    /// The omitted methods that have code, by tier name.
    #[serde(skip)]
    pub(super) methods_by_tier: IndexMap<String, u64>,
    #[serde(skip)]
    pub(super) code_bytes: u64,
}

impl Times {
    /// The kinds that were measured, each with a key for scripts and a label for people.
    pub(in crate::report) fn iter_measured(
        &self,
    ) -> impl Iterator<Item = (&'static str, &'static str, u64)> {
        let kinds = [
            ("wall", "Wall clock", self.wall_ns),
            ("compile", "Compiling, over all threads", self.compile_ns),
            ("compile_cpu", "CPU time of attempts", self.compile_cpu_ns),
            ("bailout", "Compiling that gave no code", self.bailed_out_ns),
            ("queue", "Waiting in the queue", self.queued_ns),
            ("run", "Running, sampled", self.run_ns.map(saturating_sum)),
        ];
        kinds.into_iter().filter_map(|(key, label, time_ns)| Some((key, label, time_ns?)))
    }
}

/// The report of no runs.
impl Default for Report {
    fn default() -> Self {
        Self {
            format_version: FORMAT_VERSION,
            complete: true,
            in_progress: Vec::new(),
            runs: Vec::new(),
            tiers: Vec::new(),
            outcomes: IndexMap::new(),
            legend: IndexMap::new(),
            reasons: Vec::new(),
            counters: IndexMap::new(),
            rates: IndexMap::new(),
            times: Times::default(),
            sample_count: None,
            sample_period_ns: None,
            tier_samples: IndexMap::new(),
            activities: BTreeMap::new(),
            events: Vec::new(),
            event_counts: IndexMap::new(),
            deoptimization_counts: IndexMap::new(),
            refusal_counts: IndexMap::new(),
            inferred_reasons: BTreeSet::new(),
            omitted: Omitted::default(),
            methods: Vec::new(),
            phases: Phase::unmeasured(),
            dispatches: None,
            declared_phases: Vec::new(),
            units: IndexMap::new(),
            rate_formulas: IndexMap::new(),
            sampled_ns: 0,
        }
    }
}

impl Report {
    /// Every listed attempt, with its method.
    pub fn attempts(&self) -> impl Iterator<Item = (&Method, &Attempt)> {
        let methods = self.methods.iter();
        methods.flat_map(|method| method.attempts.iter().map(move |attempt| (method, attempt)))
    }

    /// The number of methods, including omitted ones.
    pub fn method_count(&self) -> u64 {
        self.omitted.method_count.saturating_add(self.methods.len() as u64)
    }

    /// The sampled run time of methods and activities together.
    pub fn total_run_ns(&self) -> Option<u64> {
        let activity_times = self.activities.values().map(|time| time.run_ns);
        Some(saturating_sum(activity_times.chain(self.times.run_ns?)))
    }

    /// Counts the methods by final tier: first those with no code, and then each compiled tier.
    pub(in crate::report) fn count_methods_by_tier(&self) -> Vec<(Option<&TierInfo>, u64)> {
        let mut counts = self.omitted.methods_by_tier.clone();
        let compiled = self.methods.iter().filter(|method| method.tier.is_some());
        for name in compiled.filter_map(|method| method.tier_name.as_ref()) {
            increment_entry(&mut counts, name, 1);
        }
        let compiled_count = saturating_sum(counts.values().copied());
        let tiers = self.tiers.iter().filter(|tier| tier.class != stats::Tier::Interpreter);
        let tier_counts =
            tiers.map(|tier| (Some(tier), counts.get(&tier.name).copied().unwrap_or(0)));
        let uncompiled = (None, self.method_count().saturating_sub(compiled_count));
        std::iter::once(uncompiled).chain(tier_counts).collect()
    }

    /// Sums the counts of the outcomes of `class`.
    pub(in crate::report) fn count_class(&self, class: Class) -> u64 {
        let declarations = self.legend.values().filter(|decl| decl.class == class);
        saturating_sum(declarations.filter_map(|decl| self.outcomes.get(&decl.name).copied()))
    }

    /// The size of every method's fastest code.
    pub(in crate::report) fn code_bytes(&self) -> u64 {
        let listed = self.methods.iter().filter_map(Method::code_bytes);
        saturating_sum(listed.chain([self.omitted.code_bytes]))
    }

    /// Returns the indices of the methods, by descending run time and then compile time.
    pub(in crate::report) fn rank_methods(&self) -> Vec<usize> {
        let mut indices: Vec<_> = (0..self.methods.len()).collect();
        indices.sort_by_cached_key(|&index| std::cmp::Reverse(self.methods[index].weight()));
        indices
    }

    /// Returns the embedder's explanation of `outcome` and its advice, escaped.
    pub(in crate::report) fn describe_outcome(&self, outcome: &str) -> String {
        let decl = self.legend.get(outcome);
        let text = decl.map(|decl| format!("{} {}", decl.explanation, decl.advice));
        Escaped(text.unwrap_or_default().trim()).to_string()
    }

    /// The description of a reason that was recorded by name.
    pub fn find_reason(&self, topic: Topic, name: &str) -> Option<&ReasonDescription> {
        self.reasons.iter().find(|reason| reason.topic == topic && reason.name == name)
    }
}
