//! The description of a run and of the embedder's enums, as plain data.
//! It is the ledger's header, which lets one reader serve every compiler.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::key::{Rate, Unit};
use super::outcome::Class;
use super::tier::{Tier, TierId, TierInfo, list_default_tiers};

/// What ran, and how. Any field may be left empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunInfo {
    /// The compiler's name.
    pub tool: String,
    /// The compiler's version.
    pub version: String,
    /// The target that it generated code for.
    pub target: String,
    /// The name of the file that it compiled.
    pub input: String,
    /// A hash of that file, in any scheme.
    pub input_hash: String,
    /// The settings that affect outcomes.
    pub settings: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Schema {
    pub run: RunInfo,
    /// A random number that all segments of one run share. Absent in format 1.
    #[serde(default)]
    pub run_id: Option<u64>,
    pub pid: u32,
    pub started_unix_ms: u64,
    /// Whether times and counters were recorded.
    pub recording: bool,
    /// Whether memory was recorded.
    pub memory: bool,
    #[serde(default = "list_default_tiers")]
    pub tiers: Vec<TierInfo>,
    /// The enum's variants, followed by the reasons registered at run time.
    pub outcomes: Vec<OutcomeDecl>,
    pub counters: Vec<CounterDecl>,
    pub rates: Vec<Rate>,
    pub phases: Vec<String>,
}

/// An outcome as its compiler declared it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OutcomeDecl {
    /// The variant's name.
    pub name: String,
    /// How it enters the sums.
    #[serde(flatten)]
    pub class: Class,
    /// What happened, in plain words.
    pub explanation: String,
    /// What the user can change. May be empty.
    pub advice: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CounterDecl {
    pub name: String,
    pub unit: Unit,
}

/// The indices of the outcomes that the tracker records without the embedder naming them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImplicitOutcomes {
    pub attempt: usize,
    pub optimized: usize,
    pub baseline: Option<usize>,
    pub abandoned: usize,
}

impl ImplicitOutcomes {
    /// Whether a reason of `class` can be added to the outcomes without breaking the two sums.
    pub fn accepts_reason(&self, class: Class) -> bool {
        match class {
            Class::NotCompiled(_) => true,
            Class::NotOptimized(_) => self.baseline.is_some(),
            Class::Attempt | Class::Compiled(_) | Class::Abandoned => false,
        }
    }
}

impl Schema {
    /// Checks that the outcomes can satisfy the two sums, and that the tiers fit the outcomes.
    pub fn validate(&self) -> Result<ImplicitOutcomes, String> {
        check_unique("outcome", self.outcomes.iter().map(|outcome| &*outcome.name))?;
        check_unique("counter", self.counters.iter().map(|counter| &*counter.name))?;
        check_unique("tier", self.tiers.iter().map(|tier| &*tier.name))?;
        let classes = || self.outcomes.iter().map(|outcome| outcome.class);
        let find_unique = |expected| {
            let mut matches = classes().enumerate().filter(|&(_, class)| class == expected);
            match (matches.next(), matches.next()) {
                (Some((index, _)), None) => Ok(index),
                _ => Err(format!("exactly one outcome must have class {expected:?}")),
            }
        };
        let has_outcome = |tier| classes().any(|class| class.tier() == Some(tier));
        if has_outcome(Tier::Interpreter) {
            return Err("no outcome may have class Compiled(Interpreter)".into());
        }
        let baseline =
            has_outcome(Tier::Baseline).then(|| find_unique(Class::Compiled(Tier::Baseline)));
        let implicit_outcomes = ImplicitOutcomes {
            attempt: find_unique(Class::Attempt)?,
            optimized: find_unique(Class::Compiled(Tier::Optimized))?,
            baseline: baseline.transpose()?,
            abandoned: find_unique(Class::Abandoned)?,
        };
        if !self.tiers.is_sorted_by_key(|tier| tier.class) {
            return Err("`tiers` must be sorted by class, slowest first".into());
        }
        classes().try_for_each(|class| self.check_tier_exists(class))?;
        Ok(implicit_outcomes)
    }

    fn check_tier_exists(&self, outcome_class: Class) -> Result<(), String> {
        match outcome_class.tier() {
            Some(class) if self.find_fastest_tier(class).is_none() => {
                Err(format!("an outcome produces {class} code, but no tier has that class"))
            }
            _ => Ok(()),
        }
    }

    pub fn find_tier(&self, name: &str) -> Option<TierId> {
        self.tiers.iter().position(|tier| tier.name == name).map(TierId::from_index)
    }

    pub fn find_fastest_tier(&self, class: Tier) -> Option<TierId> {
        self.tiers.iter().rposition(|tier| tier.class == class).map(TierId::from_index)
    }

    pub fn tier(&self, id: TierId) -> &TierInfo {
        &self.tiers[id.index()]
    }

    pub fn is_top_tier(&self, id: TierId) -> bool {
        id.index() + 1 == self.tiers.len()
    }
}

fn check_unique<'a>(kind: &str, mut names: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let mut seen = HashSet::with_capacity(names.size_hint().0);
    match names.find(|&name| !seen.insert(name)) {
        Some(name) => Err(format!("the {kind} {name:?} is declared twice")),
        None => Ok(()),
    }
}
