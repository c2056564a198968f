//! Random control flow: branches, switches, loops, calls and exceptions.
//!
//! The only backward branches are loop back edges, and each consumes fuel for the whole loop body.

use jitledger::ir::Opcode::*;
use jitledger::ir::{FuncId, Label, Operand, Reg, Type};

use super::body::BodyGenerator;
use super::layout::{
    CALL_DEPTH_GLOBAL, CALLEE_TABLE, FUEL_GLOBAL, SLOTS_PER_SIGNATURE, TRAPS_ENABLED_GLOBAL,
};
use super::values::choose_item;

const MAX_NESTING_DEPTH: u32 = 3;
/// The fuel that a caller consumes on behalf of a leaf, which consumes none itself.
const LEAF_FUEL_COST: i32 = 20;

impl BodyGenerator<'_> {
    pub fn emit_statement(&mut self, depth: u32) {
        let may_nest = depth < MAX_NESTING_DEPTH;
        match self.rng.u8(..40) {
            0..=2 if may_nest => self.emit_if_else(depth + 1),
            3..=5 if may_nest => self.emit_loop(depth + 1),
            6 if may_nest => self.emit_switch(depth + 1),
            7..=10 | 21..=23 if may_nest && self.may_catch => self.emit_try_catch(depth + 1),
            11..=13 => self.emit_direct_call(),
            14 | 15 => self.emit_indirect_call(),
            16 => self.emit_call_target_update(),
            17..=19 => self.emit_early_exit(),
            20 => {
                let exception = self.choose_reg(Type::ExnRef);
                self.emit_payload_read(exception);
            }
            _ => self.emit_operation(),
        }
    }

    pub fn emit_leaf_statement(&mut self) {
        if self.rng.u8(..6) == 0 { self.emit_early_exit() } else { self.emit_operation() }
    }

    /// Emits up to four statements, any of which may jump to `exit`.
    fn emit_block(&mut self, depth: u32, exit: Label) {
        self.exit_labels.push(exit);
        for _ in 0..self.rng.u8(..5) {
            self.emit_statement(depth);
        }
        self.exit_labels.pop();
    }

    fn emit_condition(&mut self) -> Operand {
        match self.rng.u8(..3) {
            0 => self.choose_operand(Type::I32),
            1 => self.emit_masked_operand(1),
            _ => self.emit_comparison().into(),
        }
    }

    fn emit_random_branch(&mut self, target: Label) {
        let op = choose_item(&mut self.rng, &[BrIf, BrUnless]);
        let condition = self.emit_condition();
        self.emit_branch(op, condition, target);
    }

    /// Emits code that executes only if `condition` is non-zero.
    fn emit_if(&mut self, condition: Reg, emit_then: impl FnOnce(&mut Self)) {
        let end = self.builder.label();
        self.emit_branch(BrUnless, condition, end);
        emit_then(self);
        self.builder.bind(end);
    }

    /// Emits code that executes with a probability of about 1/11.
    fn emit_unlikely_branch(&mut self, emit_then: impl FnOnce(&mut Self)) {
        // The fuel changes between executions, whereas a register may be loop-invariant.
        let source = if self.rng.u8(..4) > 0 {
            self.emit_global_get(FUEL_GLOBAL, Type::I32)
        } else {
            self.choose_reg(Type::I32)
        };
        let remainder = self.emit_with_constant(I32RemU, Type::I32, &[source.into()], 11).into();
        let expected = self.rng.i32(1..11);
        let is_equal = self.emit_with_constant(I32Eq, Type::I32, &[remainder], expected);
        self.emit_if(is_equal, emit_then);
    }

    fn emit_if_else(&mut self, depth: u32) {
        let else_label = self.builder.label();
        let end = self.builder.label();
        self.emit_random_branch(else_label);
        self.emit_block(depth, end);
        if self.rng.bool() {
            self.emit_jump(end);
        }
        self.builder.bind(else_label);
        self.emit_block(depth, end);
        self.builder.bind(end);
    }

    fn emit_switch(&mut self, depth: u32) {
        let arms: Vec<_> = (0..self.rng.u8(1..4)).map(|_| self.builder.label()).collect();
        let end = self.builder.label();
        let targets = [&arms[..], &arms, &self.exit_labels, &[end]].concat();
        let cases: Vec<_> =
            (0..self.rng.u8(..9)).map(|_| choose_item(&mut self.rng, &targets)).collect();
        let mask = choose_item(&mut self.rng, &[3, 7, 7, -1]);
        let index = self.emit_masked_operand(mask);
        let default = choose_item(&mut self.rng, &targets);
        self.builder.switch(index, &cases, default);
        self.inst_count += 1;
        for arm in arms {
            self.builder.bind(arm);
            self.emit_block(depth, end);
            if self.rng.bool() {
                self.emit_jump(end);
            }
        }
        self.builder.bind(end);
    }

    /// Emits a counted loop. A second entry, at `middle`, makes it irreducible.
    fn emit_loop(&mut self, depth: u32) {
        let [middle, next, end] = [(); 3].map(|()| self.builder.label());
        let trip_count = choose_item(&mut self.rng, &[2, 3, 5, 12, 40]);
        let count = self.emit_with_constant(Copy, Type::I32, &[], trip_count);
        if self.may_be_irreducible && self.rng.u8(..4) > 0 {
            self.emit_random_branch(middle);
        }
        let header = self.bind_new_label();
        let start_count = self.inst_count;
        // Adding the counter to a variable makes branch outcomes differ between iterations.
        let varied = self.choose_reg(Type::I32);
        self.emit_inst(I32Add, [0; 2], &[varied], &[varied.into(), count.into()]);
        self.emit_block(depth, end);
        self.builder.bind(middle);
        self.emit_block(depth, next);
        self.builder.bind(next);
        let one = self.make_i32(1);
        self.emit_inst(I32Sub, [0; 2], &[count], &[count.into(), one]);
        self.emit_branch(BrUnless, count, end);
        let has_fuel = self.emit_fuel_decrement(self.inst_count - start_count);
        self.emit_branch(BrIf, has_fuel, header);
        self.builder.bind(end);
    }

    /// Emits an unlikely return, jump to an exit label, trap or throw.
    fn emit_early_exit(&mut self) {
        self.emit_unlikely_branch(|body| match body.rng.u8(..12) {
            0 | 1 => body.emit_return(),
            2..=4 if !body.exit_labels.is_empty() => {
                let exit = choose_item(&mut body.rng, &body.exit_labels);
                body.emit_jump(exit);
            }
            5 => {
                let traps_enabled = body.emit_global_get(TRAPS_ENABLED_GLOBAL, Type::I32);
                body.emit_if(traps_enabled, |body| body.emit_inst(Unreachable, [0; 2], &[], &[]));
            }
            6 => {
                let exception = body.choose_reg(Type::ExnRef);
                body.emit_if_non_null(exception, |body| {
                    body.emit_inst(ThrowRef, [0; 2], &[], &[exception.into()]);
                });
            }
            _ => body.emit_throw(),
        });
    }

    fn choose_tag(&mut self) -> u32 {
        self.rng.u32(..self.layout.module.tags.len() as u32)
    }

    fn emit_throw(&mut self) {
        let tag = self.choose_tag();
        let payload = self.choose_operands(self.layout.payload_types(tag));
        self.emit_inst(Throw, [tag, 0], &[], &payload);
    }

    fn emit_try_catch(&mut self, depth: u32) {
        let end = self.builder.label();
        let emit_body = |body: &mut Self| {
            body.emit_block(depth, end);
            match body.rng.u8(..4) {
                0 => body.emit_throw(),
                1 => body.emit_unlikely_branch(Self::emit_throw),
                _ => body.emit_direct_call(),
            }
            body.emit_block(depth, end);
        };
        self.emit_try_region(emit_body, |body, exception| {
            body.emit_payload_read(exception);
            body.emit_block(depth, end);
            if body.rng.u8(..4) == 0 {
                body.emit_early_exit();
            }
        });
        self.builder.bind(end);
    }

    pub fn emit_try_region(
        &mut self,
        emit_body: impl FnOnce(&mut Self),
        emit_handler: impl FnOnce(&mut Self, Reg),
    ) {
        let handler = self.builder.label();
        let end = self.builder.label();
        let exception = self.choose_reg(Type::ExnRef);
        self.builder.begin_try(exception, handler);
        emit_body(self);
        self.builder.end_try();
        self.emit_jump(end);
        self.builder.bind(handler);
        emit_handler(self, exception);
        self.builder.bind(end);
    }

    fn emit_guarded_if(&mut self, safe: Reg, emit_then: impl FnOnce(&mut Self)) {
        let condition = self.emit_guarded_operand(Type::I32, safe.into());
        let condition = self.emit_temporary(Copy, Type::I32, &[condition]);
        self.emit_if(condition, emit_then);
    }

    fn emit_if_non_null(&mut self, exception: Reg, emit_then: impl FnOnce(&mut Self)) {
        let null = self.emit_temporary(RefIsNull, Type::I32, &[exception.into()]);
        let non_null = self.emit_temporary(I32Eqz, Type::I32, &[null.into()]);
        self.emit_guarded_if(non_null, emit_then);
    }

    /// Reads the payload of `exception` if it has a randomly chosen tag.
    pub fn emit_payload_read(&mut self, exception: Reg) {
        self.emit_if_non_null(exception, |body| {
            let tag = body.choose_tag();
            let matches = body.builder.reg(Type::I32);
            body.emit_inst(ExnIs, [tag, 0], &[matches], &[exception.into()]);
            body.emit_checksum_update(&[(matches, Type::I32)]);
            body.emit_guarded_if(matches, |body| {
                let payload = body.choose_result_regs(body.layout.payload_types(tag));
                body.emit_inst(ExnPayload, [tag, 0], &payload, &[exception.into()]);
            });
        });
    }

    fn emit_direct_call(&mut self) {
        let callee = choose_item(&mut self.rng, &self.layout.callees);
        if self.is_leaf(callee) {
            self.inst_count += LEAF_FUEL_COST;
            self.emit_call(callee);
        } else {
            self.emit_bounded_call(|body| body.emit_call(callee));
        }
    }

    /// Emits a possibly recursive call, which executes only if fuel remains and the call depth is
    /// below a limit.
    fn emit_bounded_call(&mut self, emit_call: impl FnOnce(&mut Self)) {
        let has_fuel = self.emit_fuel_decrement(LEAF_FUEL_COST);
        let depth = self.emit_global_get(CALL_DEPTH_GLOBAL, Type::I32).into();
        let limit = choose_item(&mut self.rng, &[1, 1, 2, 2, 3, 4, 6, 30]);
        let below_limit = self.emit_with_constant(I32LtS, Type::I32, &[depth], limit);
        let allowed =
            self.emit_temporary(I32And, Type::I32, &[has_fuel.into(), below_limit.into()]);
        self.emit_if(allowed, |body| {
            let next_depth = body.emit_with_constant(I32Add, Type::I32, &[depth], 1);
            body.emit_inst(GlobalSet, [CALL_DEPTH_GLOBAL, 0], &[], &[next_depth.into()]);
            emit_call(body);
            body.emit_inst(GlobalSet, [CALL_DEPTH_GLOBAL, 0], &[], &[depth]);
        });
    }

    pub fn emit_call(&mut self, callee: FuncId) {
        let signature = self.layout.signature(callee);
        let results = self.choose_result_regs(&signature.results);
        let args = self.choose_operands(&signature.params);
        self.emit_inst(Call, [callee.0, 0], &results, &args);
    }

    /// Returns an index into `CALLEE_TABLE`, within the entries reserved for `signature_index`.
    fn emit_table_index(&mut self, signature_index: usize) -> Operand {
        let mask = choose_item(&mut self.rng, &[0, 1, SLOTS_PER_SIGNATURE - 1]);
        let offset = self.emit_masked_operand(mask);
        let base = signature_index as i32 * SLOTS_PER_SIGNATURE;
        self.emit_with_constant(I32Add, Type::I32, &[offset], base).into()
    }

    fn emit_indirect_call(&mut self) {
        self.emit_bounded_call(|body| {
            let signature_index = body.rng.usize(..body.layout.signatures.len());
            let ty = body.layout.signatures[signature_index];
            let signature = &body.layout.module.types[ty.index()];
            let results = body.choose_result_regs(&signature.results);
            let mut args = body.choose_operands(&signature.params);
            let slot = body.emit_table_index(signature_index);
            let index = body.emit_guarded_operand(Type::I32, slot);
            // With the guard disabled, the mask keeps the index near the table, so that signature
            // mismatches and null entries occur as well as out-of-bounds traps.
            args.push(body.emit_with_constant(I32And, Type::I32, &[index], 15).into());
            body.emit_inst(CallIndirect, [ty.0, CALLEE_TABLE], &results, &args);
        });
    }

    /// Emits a conditional tail call to a function with this function's signature.
    pub fn emit_tail_call(&mut self) {
        let ty = self.layout.module.funcs[self.id.index()].ty;
        let has_fuel = self.emit_fuel_decrement(LEAF_FUEL_COST);
        self.emit_if(has_fuel, |body| {
            body.emit_unlikely_branch(|body| {
                let mut args = body.choose_operands(&body.layout.signature(body.id).params);
                if body.rng.bool() {
                    let callee = body.layout.choose_callee_of_type(&mut body.rng, ty);
                    return body.emit_inst(ReturnCall, [callee.0, 0], &[], &args);
                }
                args.push(body.emit_table_index(ty.index()));
                body.emit_inst(ReturnCallIndirect, [ty.0, CALLEE_TABLE], &[], &args);
            });
        });
    }

    /// Overwrites an entry of `CALLEE_TABLE`, which invalidates speculation on the call target.
    fn emit_call_target_update(&mut self) {
        self.emit_unlikely_branch(|body| {
            let signature_index = body.rng.usize(..body.layout.signatures.len());
            let ty = body.layout.signatures[signature_index];
            let callee = body.layout.choose_callee_of_type(&mut body.rng, ty);
            let slot = body.emit_table_index(signature_index);
            let reference = body.choose_reg(Type::FuncRef);
            body.emit_inst(RefFunc, [callee.0, 0], &[reference], &[]);
            body.emit_inst(TableSet, [CALLEE_TABLE, 0], &[], &[slot, reference.into()]);
        });
    }
}
