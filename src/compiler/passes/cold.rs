//! Marks rarely executed blocks as cold, so that Cranelift emits them after the other blocks.

use super::PassContext;
use crate::compiler::CompilationUnit;
use crate::ir::{Effect, Opcode};

/// The executions of a two-way branch after which a successor that never ran counts as cold.
const MIN_PREDECESSOR_EXECUTIONS: u32 = 16;

/// A block is cold if it traps, throws or is an exception handler. With a profile, a block that
/// never ran is also cold if each forward predecessor is cold or is a frequently executed branch.
pub(super) fn mark_cold_blocks(
    _: &mut PassContext<'_, '_>,
    unit: &mut CompilationUnit<'_>,
) -> bool {
    let func = &*unit.func;
    let cfg = &unit.analysis.cfg;
    let get_execution_count = |block| {
        unit.inst_metadata.get(cfg.insts(block).start).map(|(profile, _)| profile.execution_count)
    };
    let mut is_cold = vec![false; cfg.len()];
    for handler in func.insts.iter().filter_map(|inst| func.handler(inst)) {
        is_cold[cfg.containing_block(func.resolve_label(handler.label)).index()] = true;
    }
    for block in cfg.blocks().skip(1) {
        let last_op = func.insts[cfg.insts(block).end - 1].op;
        let mut forward_predecessors =
            cfg.predecessors(block).iter().filter(|&&predecessor| predecessor < block).peekable();
        let is_never_taken = get_execution_count(block) == Some(0)
            && forward_predecessors.peek().is_some()
            && forward_predecessors.all(|&predecessor| {
                is_cold[predecessor.index()]
                    || (get_execution_count(predecessor) >= Some(MIN_PREDECESSOR_EXECUTIONS)
                        && cfg.successors(predecessor).len() == 2)
            });
        is_cold[block.index()] |= is_never_taken
            || last_op == Opcode::Unreachable
            || last_op.info().effect == Effect::Throws;
    }
    unit.is_cold = is_cold;
    false
}
