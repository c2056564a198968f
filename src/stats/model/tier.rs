//! The tiers of a run. A run declares any number, slowest first, and each has one of three classes.

use serde::{Deserialize, Serialize};

/// A class of tier, from slowest to fastest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Tier {
    /// No compiled code.
    Interpreter,
    /// Code that was quick to generate.
    Baseline,
    /// Code from an optimizing compiler.
    Optimized,
}

/// A declared tier, from [`Tracker::tier`](crate::stats::Tracker::tier). Faster tiers compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TierId(u32);

impl TierId {
    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A named tier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TierInfo {
    /// The name that the VM gives it.
    pub name: String,
    /// Its class.
    pub class: Tier,
}

/// One tier for each class, named after the class.
pub(crate) fn list_default_tiers() -> Vec<TierInfo> {
    let classes = [Tier::Interpreter, Tier::Baseline, Tier::Optimized];
    classes.map(|class| TierInfo { name: class.to_string(), class }).into()
}
