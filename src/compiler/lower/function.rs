//! Lowers a function block by block: control flow here, and other instructions by delegation.
//!
//! A block is sealed as soon as its last predecessor is lowered.

use cranelift_codegen::ir::{self as clif, InstBuilder, JumpTableData, SourceLoc};
use cranelift_codegen::isa::TargetIsa;
use cranelift_entity::SecondaryMap;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};

use super::context::{Lowering, LoweringMode, to_trap_code};
use crate::abi::build_function_signature;
use crate::compiler::CompilationUnit;
use crate::ir::{Block, FuncId, Inst, Label, Opcode};
use crate::runtime::{Program, Trap};

/// Lowers `unit` into `clif_func`, which must be empty.
pub(in crate::compiler) fn lower_function(
    isa: &dyn TargetIsa,
    program: &Program,
    unit: &CompilationUnit<'_>,
    mode: LoweringMode,
    clif_func: &mut clif::Function,
    builder_context: &mut FunctionBuilderContext,
) {
    let func = &*unit.func;
    let cfg = &unit.analysis.cfg;
    clif_func.signature =
        build_function_signature(program.ir.signature(unit.id), program.returns_exceptions);
    clif_func.name = clif::UserFuncName::user(0, unit.id.0);
    let root =
        unit.osr_entry.map_or(Block::ENTRY, |inst_index| cfg.containing_block(inst_index as usize));
    let builder = FunctionBuilder::new(clif_func, builder_context);
    let mut lowering = Lowering::new(builder, program, unit, mode, root);

    let mut pending_edge_counts = SecondaryMap::<Block, u32>::with_capacity(cfg.len());
    for (block, _) in cfg.preorder(root) {
        let clif_block = lowering.builder.create_block();
        lowering.clif_blocks[block] = clif_block.into();
        if unit.is_cold.get(block.index()) == Some(&true) {
            lowering.builder.set_cold_block(clif_block);
        }
        for &successor in cfg.successors(block) {
            pending_edge_counts[successor] += 1;
        }
    }
    let loop_weights = lowering.lower_entry_block(unit.osr_entry.is_some(), mode);
    if pending_edge_counts[root] == 0 {
        lowering.builder.seal_block(lowering.get_clif_block(root));
    }

    // Source locations cost compile time, and only inlined code needs them to attribute its traps.
    let has_inlined_code = unit.inst_metadata.iter().any(|&(_, origin)| origin != unit.id);
    // Cranelift stores locations relative to a base, and reads the offset -1 as "no location".
    lowering.builder.func.params.ensure_base_srcloc(SourceLoc::new(0));
    for block in cfg.blocks() {
        let Some(clif_block) = lowering.clif_blocks[block].expand() else { continue };
        lowering.builder.switch_to_block(clif_block);
        lowering.begin_block(block);
        let inst_range = cfg.insts(block);
        if let Some(&weight) = loop_weights.get(&(inst_range.start as u32)) {
            lowering.emit_budget_check(mode, weight, Some(inst_range.start as u32));
        }
        for inst_index in inst_range.clone() {
            if has_inlined_code {
                let (_, origin) = unit.inst_metadata[inst_index];
                lowering.builder.set_srcloc(SourceLoc::new(origin.0));
            }
            lowering.lower_inst(&func.insts[inst_index]);
        }
        let last_op = func.insts[inst_range.end - 1].op;
        if last_op.falls_through() && !matches!(last_op, Opcode::BrIf | Opcode::BrUnless) {
            lowering.emit_jump(lowering.get_fall_through_block());
        }
        for &successor in cfg.successors(block) {
            pending_edge_counts[successor] -= 1;
            if pending_edge_counts[successor] == 0 {
                lowering.builder.seal_block(lowering.get_clif_block(successor));
            }
        }
    }
    lowering.fill_exception_return_blocks();
    lowering.fill_osr_exit_block();
    lowering.builder.finalize(isa.frontend_config());
}

impl Lowering<'_> {
    fn lower_inst(&mut self, inst: &Inst) {
        let args = self.func.args(inst);
        let result = match inst.op {
            Opcode::Copy => self.read_unextended_operand(args[0]),
            Opcode::Select => {
                let if_true = self.read_operand(args[0]);
                let if_false = self.read_operand(args[1]);
                let condition = self.read_unextended_operand(args[2]);
                self.builder.ins().select(condition, if_true, if_false)
            }
            Opcode::Jump => return self.emit_jump(self.resolve_label_block(Label(inst.imm[0]))),
            Opcode::BrIf | Opcode::BrUnless => return self.lower_conditional_branch(inst),
            Opcode::Switch => return self.lower_switch(inst),
            Opcode::Unreachable => {
                self.builder.ins().trap(to_trap_code(Trap::Unreachable));
                return;
            }
            Opcode::Return => return self.lower_return(args),
            Opcode::Call | Opcode::CallIndirect => return self.lower_call(inst),
            Opcode::ReturnCall | Opcode::ReturnCallIndirect => return self.lower_tail_call(inst),
            Opcode::MemoryAssertAligned => return self.lower_alignment_check(args),
            Opcode::GlobalGet => self.lower_global_get(inst.imm[0]),
            Opcode::GlobalSet => return self.lower_global_set(inst.imm[0], args[0]),
            Opcode::RefFunc => self.compute_func_address(FuncId(inst.imm[0])),
            Opcode::TableIs => self.lower_table_is(inst.imm[0], FuncId(inst.imm[1]), args[0]),
            op if op.info().is_vector => match self.lower_vector_inst(inst) {
                Some(value) => value,
                None => return,
            },
            op if op.info().access.is_some() => match self.lower_memory_access(inst) {
                Some(loaded_value) => loaded_value,
                None => return,
            },
            _ => match self.lower_numeric(inst) {
                Some(value) => value,
                None => return self.lower_libcall(inst),
            },
        };
        self.write_results(inst, &[result]);
    }

    fn lower_conditional_branch(&mut self, inst: &Inst) {
        let condition = self.read_unextended_operand(self.func.args(inst)[0]);
        let target = self.resolve_label_block(Label(inst.imm[0]));
        let fall_through = self.get_fall_through_block();
        let (if_nonzero, if_zero) =
            if inst.op == Opcode::BrIf { (target, fall_through) } else { (fall_through, target) };
        self.builder.ins().brif(condition, if_nonzero, &[], if_zero, &[]);
    }

    fn lower_switch(&mut self, inst: &Inst) {
        let func = self.func;
        let index = self.read_operand(func.args(inst)[0]);
        let create_block_call = |label| {
            let block = self.resolve_label_block(label);
            self.builder.func.dfg.block_call(block, &[])
        };
        let targets: Vec<_> = func.targets(inst).map(create_block_call).collect();
        let (&default, cases) = targets.split_last().expect("the last target is the default");
        let table = self.builder.create_jump_table(JumpTableData::new(default, cases));
        self.builder.ins().br_table(index, table);
    }
}
