//! One method in a report. Its public fields are those of the JSON format.

use std::sync::Arc;

use serde::Serialize;

use crate::stats::arithmetic::saturating_sum;
use crate::stats::model::attempt::AttemptRecord as Attempt;
use crate::stats::model::method_state::Obstacle;
use crate::stats::model::method_table::MethodTotals;
use crate::stats::{Deoptimization, Idle, MegamorphicSite, Tier};

/// One method's history.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Method {
    /// Its name as declared, which may be mangled.
    pub name: String,
    /// Whether the name is only an index.
    pub unnamed: bool,
    /// Its source location, if it was declared with one.
    pub location: Option<String>,
    /// The class of the fastest code that it ended with.
    pub tier: Option<Tier>,
    /// The tier of that code. With no code, the run's interpreter tier, if it has one.
    pub tier_name: Option<String>,
    /// Its share of the run time, from 0 to 1. `None` if nothing ran.
    pub run_share: Option<f64>,
    /// Its run time, indexed by `Tier as usize`. `None` if nothing ran.
    pub run_ns: Option<[u64; 3]>,
    /// Its number of samples. `None` if the run has no sample counts.
    pub sample_count: Option<u64>,
    /// Its samples in each of [`Report::tiers`](crate::report::Report::tiers). Trailing zeros may
    /// be absent.
    pub tier_sample_counts: Vec<u64>,
    /// The number of instructions that it executed. `None` if they were not counted.
    pub instruction_count: Option<u64>,
    /// Why it was never attempted, if so and if known.
    pub idle: Option<Idle>,
    /// Its attempts, in the order that they ended.
    pub attempts: Vec<Attempt>,
    /// Its deoptimizations, in the order that they were recorded.
    pub deoptimizations: Vec<Deoptimization>,
    /// The reasons for which the VM skipped it without an attempt.
    pub refusals: Vec<Obstacle>,
    /// Its megamorphic sites.
    pub megamorphic_sites: Vec<MegamorphicSite>,
    #[serde(skip)]
    pub(in crate::report) fingerprint: Option<u64>,
    /// The index of the run that first declared it.
    #[serde(skip)]
    pub(in crate::report) run: usize,
    #[serde(skip)]
    pub(super) totals: MethodTotals,
    #[serde(skip)]
    pub(super) final_state: FinalState,
}

/// A method's state at the end of a run, in terms that do not depend on that run's schema.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct FinalState {
    pub code: Option<FinalCode>,
    /// `None` if the method has top-tier code.
    pub obstacle: Option<Box<Obstacle>>,
    pub is_hot: bool,
    /// The reason or outcome of the latest attempt, if that attempt gave no code.
    pub last_failure: Option<Arc<str>>,
    /// The run and the segment that this state is from.
    pub run: usize,
    pub segment: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct FinalCode {
    pub is_top_tier: bool,
    /// The index of its tier in its own run.
    pub tier_index: usize,
    pub at_loop: bool,
    pub code_bytes: Option<u64>,
    /// The reason, or else the outcome, of the attempt that produced it.
    pub outcome: Arc<str>,
}

impl Method {
    /// Whether it ended with code of its run's top tier.
    pub fn is_top_tier(&self) -> bool {
        self.final_state.code.as_ref().is_some_and(|code| code.is_top_tier)
    }

    /// The first limit or policy that it met, however cold it was, unless it ended in the top tier.
    pub fn obstacle(&self) -> Option<&Obstacle> {
        self.final_state.obstacle.as_deref()
    }

    /// Whether it has an [obstacle](Self::obstacle), and was hot enough for that to matter.
    pub fn is_held_back(&self) -> bool {
        self.final_state.is_hot && self.obstacle().is_some()
    }

    /// The attempt that met the obstacle, if the method [is held back](Self::is_held_back).
    /// A refusal has no attempt.
    pub fn held_back(&self) -> Option<&Attempt> {
        self.find_obstacle_attempt().filter(|_| self.is_held_back())
    }

    fn find_obstacle_attempt(&self) -> Option<&Attempt> {
        let obstacle = self.obstacle()?;
        self.attempts.iter().find(|attempt| obstacle.matches_attempt(attempt))
    }

    /// The attempt that gave the method its fastest code, the latest if several did. Code that is
    /// entered by a call is preferred to code that is entered at a loop.
    pub fn code(&self) -> Option<&Attempt> {
        let code = self.final_state.code.as_ref()?;
        self.attempts.iter().rfind(|attempt| {
            attempt.class.tier().is_some()
                && attempt.tier_name == self.tier_name
                && attempt.at_loop.is_some() == code.at_loop
        })
    }

    /// Whether its fastest tier has only code that is entered at a loop.
    pub fn has_loop_entry_code_only(&self) -> bool {
        self.final_state.code.as_ref().is_some_and(|code| code.at_loop)
    }

    /// The size of its fastest code.
    pub fn code_bytes(&self) -> Option<u64> {
        self.final_state.code.as_ref()?.code_bytes
    }

    /// The elapsed time of all its attempts.
    pub fn compile_ns(&self) -> Option<u64> {
        self.totals.compile_ns
    }

    /// The CPU time of all its attempts.
    pub fn compile_cpu_ns(&self) -> Option<u64> {
        self.totals.compile_cpu_ns
    }

    /// The highest peak of memory in any of its attempts.
    pub fn peak_bytes(&self) -> Option<u64> {
        self.totals.peak_bytes
    }

    /// The number of its attempts, including those that are omitted from `attempts`.
    pub fn attempt_count(&self) -> u64 {
        self.totals.attempt_count
    }

    /// The number of its deoptimizations that invalidated code, including omitted ones.
    pub fn invalidation_count(&self) -> u64 {
        self.totals.invalidation_count
    }

    /// The file of `location`, without its line and column.
    pub(in crate::report) fn source_file(&self) -> Option<&str> {
        let mut file = self.location.as_deref()?;
        while let Some((prefix, number)) = file.rsplit_once(':')
            && number.parse::<u64>().is_ok()
        {
            file = prefix;
        }
        Some(file)
    }

    /// The attempt that best explains the method's final tier.
    pub(in crate::report) fn find_deciding_attempt(&self) -> Option<&Attempt> {
        self.find_obstacle_attempt().or(self.code()).or(self.attempts.last())
    }

    /// The deciding outcome, or why there is none.
    pub(in crate::report) fn status(&self) -> String {
        let state = &self.final_state;
        let outcome = (self.obstacle().map(|obstacle| &*obstacle.reason))
            .or(state.code.as_ref().map(|code| &*code.outcome))
            .or(state.last_failure.as_deref());
        match (outcome, self.idle) {
            (Some(outcome), _) => outcome.into(),
            _ if self.invalidation_count() > 0 => "deoptimized".into(),
            _ if self.attempt_count() > 0 => "code discarded".into(),
            (None, Some(idle)) => idle.to_string(),
            (None, None) => "never attempted".into(),
        }
    }

    /// The key by which methods are ranked: run time, and then compile time.
    pub(in crate::report) fn weight(&self) -> (u64, u64) {
        let compile_ns = self.compile_cpu_ns().or(self.compile_ns());
        (self.run_ns.map_or(0, saturating_sum), compile_ns.unwrap_or(0))
    }
}
