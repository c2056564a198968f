//! Generates whole functions: the callees, and the `main` that calls them.

use jitledger::ir::Opcode::*;
use jitledger::ir::{FuncId, Function, Type};

use super::body::BodyGenerator;
use super::layout::{
    CALL_DEPTH_GLOBAL, CHECKSUM_GLOBAL, FUEL_GLOBAL, TOTAL_FUEL, TRAPS_ENABLED_GLOBAL,
};

impl BodyGenerator<'_> {
    /// Generates a function that consumes `fuel_cost` on entry. Also returns its instruction count.
    pub fn generate_callee(mut self, fuel_cost: i32) -> (Function, i32) {
        if self.is_leaf(self.id) {
            for _ in 0..self.rng.u8(1..=4) {
                self.emit_leaf_statement();
            }
        } else {
            self.emit_fuel_decrement(fuel_cost);
            self.initialize_registers();
            let target_count = self.inst_count + self.rng.i32(20..120);
            while self.inst_count < target_count {
                self.emit_statement(0);
            }
            let mut live = self.variables.clone();
            live.retain(|_| self.rng.bool());
            self.emit_checksum_update(&live);
            if self.rng.bool() {
                self.emit_tail_call();
            }
        }
        self.emit_return();
        (self.builder.finish(), self.inst_count)
    }

    /// Generates `main`, which calls each non-leaf callee in a loop. A `may_trap` program then
    /// repeats the loops with traps enabled.
    pub fn generate_main(mut self) -> Function {
        self.initialize_registers();
        let mut callees = self.layout.callees[self.layout.leaf_count..].to_vec();
        let fuel = TOTAL_FUEL / callees.len() as i32 / (1 + i32::from(self.layout.may_trap));
        for &callee in &callees {
            self.emit_call_loop(callee, fuel, true);
        }
        if self.layout.may_trap {
            let one = self.make_i32(1);
            self.emit_inst(GlobalSet, [TRAPS_ENABLED_GLOBAL, 0], &[], &[one]);
            self.rng.shuffle(&mut callees);
            for callee in callees {
                let catches = self.rng.bool();
                self.emit_call_loop(callee, fuel, catches);
            }
        }
        self.emit_checksum_update(&self.variables.clone());
        for (index, global) in
            (0..).zip(&self.layout.module.globals).skip(TRAPS_ENABLED_GLOBAL as usize + 1)
        {
            let value = self.emit_global_get(index, global.ty);
            self.emit_checksum_update(&[(value, global.ty)]);
        }
        self.emit_memory_checksum();
        let checksum = self.emit_global_get(CHECKSUM_GLOBAL, Type::I64);
        self.emit_inst(Return, [0; 2], &[], &[checksum.into()]);
        self.builder.finish()
    }

    /// Emits a loop that calls `callee` until `fuel` is exhausted.
    fn emit_call_loop(&mut self, callee: FuncId, fuel: i32, catches: bool) {
        let fuel = self.make_i32(fuel);
        self.emit_inst(GlobalSet, [FUEL_GLOBAL, 0], &[], &[fuel]);
        let header = self.bind_new_label();
        let start_count = self.inst_count;
        let zero = self.make_i32(0);
        self.emit_inst(GlobalSet, [CALL_DEPTH_GLOBAL, 0], &[], &[zero]);
        self.emit_operation();
        if catches {
            self.emit_try_region(|body| body.emit_call(callee), Self::emit_payload_read);
        } else {
            self.emit_call(callee);
        }
        let has_fuel = self.emit_fuel_decrement(self.inst_count - start_count);
        self.emit_branch(BrIf, has_fuel, header);
    }

    fn emit_memory_checksum(&mut self) {
        let address = self.emit_with_constant(Copy, Type::I32, &[], 512);
        let header = self.bind_new_label();
        let step = self.make_i32(8);
        self.emit_inst(I32Sub, [0; 2], &[address], &[address.into(), step]);
        let word = self.builder.reg(Type::I64);
        self.emit_inst(I64Load, [0; 2], &[word], &[address.into()]);
        self.emit_checksum_update(&[(word, Type::I64)]);
        self.emit_branch(BrIf, address, header);
    }

    /// Initializes each numeric or vector local to zero, to a constant, or to a value that differs between
    /// calls.
    fn initialize_registers(&mut self) {
        let varying = self.emit_global_get(CHECKSUM_GLOBAL, Type::I64).into();
        let locals = self.variables[self.layout.signature(self.id).params.len()..].to_vec();
        for (reg, ty) in locals.into_iter().filter(|(_, ty)| !ty.is_ref()) {
            let (op, value) = match (self.rng.u8(..6), ty) {
                (0, _) => continue,
                (1 | 2, _) => (Copy, self.generate_literal(ty)),
                (_, Type::I32) => (I32WrapI64, varying),
                (_, Type::F32) => (F32ConvertI64S, varying),
                (_, Type::F64) => (F64ConvertI64S, varying),
                (_, Type::V128) => (I64x2Splat, varying),
                _ => (Copy, varying),
            };
            self.emit_inst(op, [0; 2], &[reg], &[value]);
        }
    }
}
