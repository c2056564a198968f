//! The reason that an attempt produces baseline code or no code, with its detail and remedy.

use super::MethodCompilationStat;
use crate::ir;
use crate::stats::Why;

/// Why an attempt does not produce optimized code.
#[derive(Debug)]
pub(crate) struct Bailout {
    pub(super) reason: MethodCompilationStat,
    detail: String,
    /// The byte offset of the cause in the module's source.
    position: u32,
    /// The command-line arguments that lift the policy. Empty for any other reason.
    remedy: Vec<String>,
}

impl Bailout {
    pub fn new(reason: MethodCompilationStat, detail: impl Into<String>, position: u32) -> Self {
        Self { reason, detail: detail.into(), position, remedy: Vec::new() }
    }

    pub(super) fn with_remedy(self, arguments: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { remedy: arguments.into_iter().map(Into::into).collect(), ..self }
    }

    pub(super) fn into_why(self, module: &ir::Module) -> Why {
        Why {
            detail: self.detail,
            location: module.source.location(self.position),
            remedy: self.remedy,
        }
    }
}

/// Formats an instruction's source location, or its index if the module has no source.
pub(super) fn format_inst_location(
    module: &ir::Module,
    func: &ir::Function,
    inst_index: usize,
) -> String {
    let location = module.source.location(func.insts[inst_index].position);
    location.unwrap_or_else(|| format!("instruction {inst_index}"))
}
