//! Lowers the function entry, budget checks, and the entries and exits of on-stack replacement.
//!
//! For on-stack replacement (OSR), the old tier stores its frame pointer in the context header and
//! calls the new code. That code ignores its arguments, loads the live registers from the frame,
//! and jumps to the loop.

use std::collections::BTreeMap;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as clif, InstBuilder, Value, types};

use super::context::{BudgetChecks, Lowering, LoweringMode, TRUSTED_FLAGS};
use crate::abi::{
    ArgumentLocation, BudgetInterruptArguments, ContextHeader, FuncRecord,
    assign_argument_locations,
};
use crate::ir::{Constant, Function, Reg};

/// Maps the first instruction of each loop to the budget that one iteration consumes.
type LoopWeights = BTreeMap<u32, i32>;

impl Lowering<'_> {
    /// Fills the entry block, and returns the loops that need a budget check. If `is_osr_only`, the
    /// code is never entered by an ordinary call.
    pub(super) fn lower_entry_block(
        &mut self,
        is_osr_only: bool,
        mode: LoweringMode,
    ) -> LoopWeights {
        let root = self.current_block;
        let has_osr_entries = matches!(mode, LoweringMode::Baseline { has_osr_entries: true, .. });
        let has_budget_checks = mode.budget_checks().is_some();
        let mut loops =
            if has_osr_entries { self.func.compute_loop_weights() } else { LoopWeights::new() };
        loops.retain(|&start, _| {
            self.clif_blocks[self.cfg.containing_block(start as usize)].is_some()
        });
        if is_osr_only {
            let frame = self.load_osr_frame_pointer();
            self.load_osr_frame(frame, self.liveness.live_in(root));
        } else {
            let args = self.load_parameters();
            for reg in self.liveness.live_in(root) {
                let zero = Constant::zero(self.func.regs[reg.index()]);
                let arg = args.get(reg.index()).copied();
                let value = arg.unwrap_or_else(|| self.emit_constant(zero));
                self.define_variable(reg, value);
            }
        }
        if !loops.is_empty() {
            let frame = self.load_osr_frame_pointer();
            self.emit_slow_path(frame, |lowering, _| lowering.emit_osr_dispatch(frame, &loops));
        }
        if has_budget_checks {
            let zero = self.builder.ins().iconst(types::I32, 0);
            let offset = self.program.layout.func_offset(self.id)
                + FuncRecord::INSTRUCTIONS_IN_CURRENT_CALL_OFFSET;
            self.builder.ins().store(TRUSTED_FLAGS, zero, self.context_pointer, offset);
            self.emit_budget_check(
                mode,
                Function::estimate_executed_inst_count(self.func.insts.len()),
                None,
            );
        }
        self.emit_jump(self.get_clif_block(root));
        if has_budget_checks { loops } else { LoopWeights::new() }
    }

    fn load_osr_frame_pointer(&mut self) -> Value {
        let offset = self.program.layout.header_offset() + ContextHeader::OSR_FRAME_OFFSET;
        self.builder.ins().load(types::I64, TRUSTED_FLAGS, self.context_pointer, offset)
    }

    fn store_osr_frame_pointer(&mut self, frame: Value) {
        let offset = self.program.layout.header_offset() + ContextHeader::OSR_FRAME_OFFSET;
        self.builder.ins().store(TRUSTED_FLAGS, frame, self.context_pointer, offset);
    }

    /// Defines `regs` from `frame`, and clears the header's frame pointer.
    fn load_osr_frame(&mut self, frame: Value, regs: impl Iterator<Item = Reg>) {
        for reg in regs {
            let value = self.load_from_frame(frame, reg);
            self.define_variable(reg, value);
        }
        let null = self.builder.ins().iconst(types::I64, 0);
        self.store_osr_frame_pointer(null);
    }

    /// Loads `frame`, and jumps to the member of `loops` that the context header specifies.
    fn emit_osr_dispatch(&mut self, frame: Value, loops: &LoopWeights) {
        self.load_osr_frame(frame, self.liveness.variables().iter().copied());
        let offset = self.program.layout.header_offset() + ContextHeader::OSR_INST_INDEX_OFFSET;
        let inst_index =
            self.builder.ins().load(types::I32, TRUSTED_FLAGS, self.context_pointer, offset);
        let mut loop_starts = loops.keys().copied();
        let last_start = loop_starts.next_back().expect("`loops` is not empty");
        for start in loop_starts {
            let is_match =
                self.builder.ins().icmp_imm_u(IntCC::Equal, inst_index, i64::from(start));
            let header_block = self.get_clif_block(self.cfg.containing_block(start as usize));
            self.emit_branch_if(is_match, header_block, &[]);
        }
        self.emit_jump(self.get_clif_block(self.cfg.containing_block(last_start as usize)));
    }

    pub(super) fn emit_budget_check(
        &mut self,
        mode: LoweringMode,
        weight: i32,
        loop_start: Option<u32>,
    ) {
        if mode.budget_checks() == Some(BudgetChecks::Always) {
            return self.emit_budget_decrement(weight, loop_start);
        }
        let offset = self.program.layout.func_offset(self.id) + FuncRecord::IS_HELD_BACK_OFFSET;
        let is_held_back =
            self.builder.ins().load(types::I8, TRUSTED_FLAGS, self.context_pointer, offset);
        let is_counting = self.builder.ins().icmp_imm_u(IntCC::Equal, is_held_back, 0);
        self.emit_slow_path(is_counting, |lowering, continuation_block| {
            lowering.emit_budget_decrement(weight, loop_start);
            lowering.emit_jump(continuation_block);
        });
    }

    /// Subtracts `weight` from the budget, and raises an interrupt if the result is negative. At a
    /// loop, the interrupt may return optimized code, which then completes this call.
    fn emit_budget_decrement(&mut self, weight: i32, loop_start: Option<u32>) {
        let offset = self.program.layout.func_offset(self.id) + FuncRecord::REMAINING_BUDGET_OFFSET;
        let budget =
            self.builder.ins().load(types::I32, TRUSTED_FLAGS, self.context_pointer, offset);
        let budget = self.builder.ins().iadd_imm_s(budget, -i64::from(weight));
        self.builder.ins().store(TRUSTED_FLAGS, budget, self.context_pointer, offset);
        let is_exhausted = self.builder.ins().icmp_imm_s(IntCC::SignedLessThan, budget, 0);
        self.emit_slow_path(is_exhausted, |lowering, continuation_block| {
            let optimized_code = lowering.emit_runtime_call(
                ContextHeader::BUDGET_INTERRUPT_TRAMPOLINE_OFFSET,
                BudgetInterruptArguments { loop_start }.to_immediates(),
                lowering.frame.expect("baseline code has a frame"),
            );
            if loop_start.is_none() {
                return lowering.emit_jump(continuation_block);
            }
            let exit_block = lowering.get_osr_exit_block();
            let exit_args = [optimized_code.into()];
            lowering.builder.ins().brif(
                optimized_code,
                exit_block,
                &exit_args,
                continuation_block,
                &[],
            );
        });
    }

    /// Returns the block that completes this call in the code whose address is its parameter.
    fn get_osr_exit_block(&mut self) -> clif::Block {
        let block = self.osr_exit_block.unwrap_or_else(|| self.create_cold_exit_block());
        *self.osr_exit_block.insert(block)
    }

    pub(super) fn fill_osr_exit_block(&mut self) {
        let (Some(block), Some(frame)) = (self.osr_exit_block, self.frame) else { return };
        self.builder.seal_block(block);
        self.builder.switch_to_block(block);
        self.store_osr_frame_pointer(frame);
        let optimized_code = self.builder.block_params(block)[0];
        let ty = self.program.ir.funcs[self.id.index()].ty;
        let mut args = vec![self.compute_func_address(self.id)];
        let params = &self.program.ir.types[ty.index()].params;
        for (ty, location) in assign_argument_locations(params) {
            if !matches!(location, ArgumentLocation::Buffer(_)) {
                args.push(self.emit_constant(Constant::zero(ty)));
            }
        }
        let results = self.emit_native_call(Some(ty), optimized_code, &args);
        self.builder.ins().return_(&results);
    }
}
