//! Rebuilds a unit's instruction list, so that a pass can replace one instruction with several.

use std::borrow::Cow;

use crate::compiler::{CompilationUnit, InstMetadata};
use crate::ir::{FunctionBuilder, Inst, InstIndex};

/// The new function body. The old body's registers, labels, constants and operands remain valid.
pub(super) struct Rewriter {
    pub builder: FunctionBuilder,
    /// One entry per instruction in `builder`.
    inst_metadata: Vec<InstMetadata>,
}

impl Rewriter {
    pub fn push_inst(&mut self, inst: Inst, metadata: InstMetadata) {
        self.builder.func.insts.push(inst);
        self.inst_metadata.push(metadata);
    }

    /// Appends the instructions that `emit` builds, with the try region and source position of
    /// `original`.
    pub fn emit_replacement(
        &mut self,
        original: &Inst,
        metadata: InstMetadata,
        emit: impl FnOnce(&mut FunctionBuilder),
    ) {
        emit(&mut self.builder);
        for inst in &mut self.builder.func.insts[self.inst_metadata.len()..] {
            inst.try_region = original.try_region;
            inst.position = original.position;
        }
        self.inst_metadata.resize(self.builder.func.insts.len(), metadata);
    }
}

/// Calls `visit` on each instruction of `unit`, which must have a profile. `visit` appends the
/// instruction or its replacement.
pub(super) fn rewrite_unit(
    unit: &mut CompilationUnit<'_>,
    mut visit: impl FnMut(&mut Rewriter, Inst, InstMetadata),
) {
    let mut builder = FunctionBuilder::new(&[]);
    builder.func = std::mem::take(&mut unit.func).into_owned();
    let old_insts = std::mem::take(&mut builder.func.insts);
    let old_label_count = builder.func.labels.len();
    let mut rewriter = Rewriter { builder, inst_metadata: Vec::with_capacity(old_insts.len()) };
    // Maps an old instruction index to the index of its first replacement.
    let mut index_map: Vec<InstIndex> = Vec::with_capacity(old_insts.len());
    for (inst, &metadata) in old_insts.into_iter().zip(&unit.inst_metadata) {
        index_map.push(rewriter.builder.next_inst_index());
        visit(&mut rewriter, inst, metadata);
    }
    let mut func = rewriter.builder.finish();
    for target in func.labels.values_mut().take(old_label_count) {
        *target = target.expand().and_then(|old| index_map.get(old.0 as usize).copied()).into();
    }
    unit.osr_entry = unit.osr_entry.map(|old_index| index_map[old_index as usize].0);
    unit.func = Cow::Owned(func);
    unit.inst_metadata = rewriter.inst_metadata;
}
