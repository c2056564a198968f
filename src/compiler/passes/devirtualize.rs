//! Replaces an indirect call that has one dominant target with a guarded direct call, which the
//! inliner can then inline. The indirect call remains as the fallback.

use super::PassContext;
use super::rewrite::rewrite_unit;
use crate::compiler::{CompilationUnit, Counter};
use crate::ir::{Inst, InstProfile, Opcode, Type};

pub(super) fn devirtualize_calls(
    context: &mut PassContext<'_, '_>,
    unit: &mut CompilationUnit<'_>,
) -> bool {
    if unit.inst_metadata.iter().all(|(profile, _)| profile.target.is_none()) {
        return false;
    }
    let mut shared_guard_reg = None;
    rewrite_unit(unit, |rewriter, call, metadata @ (profile, origin)| {
        let Some(target) = profile.target else { return rewriter.push_inst(call, metadata) };
        let builder = &mut rewriter.builder;
        let guard_reg = *shared_guard_reg.get_or_insert_with(|| builder.reg(Type::I32));
        let fallback_label = builder.label();
        let continuation_label = builder.label();
        let element_index = builder.func.operands[call.arg_range().end - 1];
        let direct_metadata = (InstProfile { target: None, ..profile }, origin);
        rewriter.emit_replacement(&call, direct_metadata, |builder| {
            builder.inst(Opcode::TableIs, [call.imm[1], target.0], &[guard_reg], &[element_index]);
            builder.br_unless(guard_reg, fallback_label);
        });
        // The profile records only targets that passed this call's signature check.
        rewriter.push_inst(
            Inst { op: Opcode::Call, imm: [target.0, 0], arg_count: call.arg_count - 1, ..call },
            direct_metadata,
        );
        rewriter
            .emit_replacement(&call, direct_metadata, |builder| builder.jump(continuation_label));
        rewriter.builder.bind(fallback_label);
        rewriter.push_inst(call, (InstProfile::default(), origin));
        rewriter.builder.bind(continuation_label);
        context.tracker.count(Counter::CallsDevirtualized, 1);
    });
    true
}
