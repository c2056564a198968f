//! The compilation unit: one method's IR with the analyses and metadata that the passes maintain.

use std::borrow::Cow;

use crate::ir::{Cfg, FuncId, Function, InstProfile, Liveness};

/// An instruction's profile, and the function that contained it before inlining.
pub(super) type InstMetadata = (InstProfile, FuncId);

/// The control-flow graph and the liveness of one function.
pub(super) struct FlowAnalysis {
    pub cfg: Cfg,
    pub liveness: Liveness,
}

impl FlowAnalysis {
    pub fn new(func: &Function) -> Self {
        let cfg = Cfg::new(func);
        Self { liveness: Liveness::new(func, &cfg), cfg }
    }
}

/// The method being compiled.
pub(super) struct CompilationUnit<'a> {
    pub id: FuncId,
    pub func: Cow<'a, Function>,
    /// Recomputed whenever a pass changes `func`.
    pub analysis: FlowAnalysis,
    /// Indexed by instruction. Empty if the method has no profile.
    pub inst_metadata: Vec<InstMetadata>,
    /// Whether each block is cold. Empty until the cold-block pass has run.
    pub is_cold: Vec<bool>,
    /// For on-stack replacement, the index of the instruction at which execution starts.
    pub osr_entry: Option<u32>,
}
