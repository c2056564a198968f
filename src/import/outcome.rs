//! The tracker's enums, which all VMs share.
//! Each VM registers its own reasons and phases by name.

use strum::{IntoStaticStr, VariantArray};

use crate::stats::{self, Class, OutcomeInfo, Tier, Unit};

/// The tracker into which a VM's logs are imported.
pub type Tracker = stats::Tracker<Outcome, Counter, Phase>;

/// The outcomes that every VM has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[non_exhaustive]
pub enum Outcome {
    /// The VM started a compile.
    Attempted,
    /// An optimizing compiler produced code.
    CompiledOptimized,
    /// The baseline compiler produced code.
    CompiledBaseline,
    /// The log has no result for the compile.
    Abandoned,
}

impl stats::Outcome for Outcome {
    fn info(self) -> OutcomeInfo {
        let (class, explanation) = match self {
            Self::Attempted => (Class::Attempt, "The VM started a compile."),
            Self::CompiledOptimized => {
                (Class::Compiled(Tier::Optimized), "An optimizing compiler produced code.")
            }
            Self::CompiledBaseline => {
                (Class::Compiled(Tier::Baseline), "The baseline compiler produced code.")
            }
            Self::Abandoned => (Class::Abandoned, "The log has no result for this compile."),
        };
        OutcomeInfo::new(class, explanation, "")
    }
}

/// The counters that every VM has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[non_exhaustive]
pub enum Counter {
    /// The bytecode size of the compiled method, summed over all compiles.
    BytecodeBytes,
}

impl stats::Counter for Counter {
    fn unit(self) -> Unit {
        Unit::Bytes
    }
}

/// No phase is common to all VMs.
#[derive(Clone, Copy, Debug, VariantArray)]
pub enum Phase {}

impl From<Phase> for &'static str {
    fn from(phase: Phase) -> Self {
        match phase {}
    }
}
