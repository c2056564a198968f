//! The phases and counters that the JIT records, and the tracker type that holds them.

use strum::{IntoStaticStr, VariantArray};

use super::MethodCompilationStat;
use crate::stats::{self, Rate, Unit};

pub(crate) type Tracker = stats::Tracker<MethodCompilationStat, Counter, Phase>;

/// `docs/architecture.md` describes each phase. Cranelift's own passes appear under `Codegen`.
#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Phase {
    Parse,
    Decode,
    Validate,
    Translate,
    PrepareInterpreter,
    BuildGraph,
    Optimize,
    Devirtualize,
    Inline,
    InlineBuild,
    InlineSubstitute,
    MarkCold,
    BuildSsa,
    Codegen,
    Finalize,
}

#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
pub(crate) enum Counter {
    SourceBytes,
    Operators,
    FunctionsParsed,
    IrInstructions,
    ClifInstructions,
    CallsInlined,
    CallsDevirtualized,
    CodeBytes,
    MetadataBytes,
}

impl stats::Counter for Counter {
    fn unit(self) -> Unit {
        match self {
            Self::SourceBytes | Self::CodeBytes | Self::MetadataBytes => Unit::Bytes,
            _ => Unit::Count,
        }
    }

    fn rates() -> Vec<Rate> {
        vec![
            Rate::speed("ParseSpeed", Self::SourceBytes, Phase::Parse),
            Rate::speed("ValidationSpeed", Self::Operators, Phase::Validate),
            Rate::overall_speed("CompilationSpeed", Self::IrInstructions),
            Rate::ratio("CodeDensity", Self::CodeBytes, Self::IrInstructions),
        ]
    }
}
