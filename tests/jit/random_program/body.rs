//! The state of one function under generation, and the primitives that emit its instructions.
//!
//! Computed values flow into the checksum, so that a miscompilation changes the program's result.

use fastrand::Rng;
use jitledger::ir::Opcode::{self, *};
use jitledger::ir::{Constant, FuncId, FunctionBuilder, Label, Operand, Reg, Type};
use strum::VariantArray;

use super::layout::{CHECKSUM_GLOBAL, FUEL_GLOBAL, ModuleLayout, TRAPS_ENABLED_GLOBAL};
use super::values::{choose_item, generate_constant, generate_type};

pub(super) struct BodyGenerator<'a> {
    pub layout: &'a ModuleLayout,
    pub id: FuncId,
    pub rng: Rng,
    pub builder: FunctionBuilder,
    /// The registers that any statement may read or write. Excludes loop counters and temporaries.
    pub variables: Vec<(Reg, Type)>,
    /// The number of instructions emitted, plus a fixed cost for each call to a leaf.
    pub inst_count: i32,
    /// Forward labels that any statement may jump to.
    pub exit_labels: Vec<Label>,
    // Under the default policies either prevents optimization, so both are usually false.
    pub may_catch: bool,
    pub may_be_irreducible: bool,
}

impl<'a> BodyGenerator<'a> {
    pub fn new(layout: &'a ModuleLayout, id: FuncId, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let params = &layout.signature(id).params;
        let mut builder = FunctionBuilder::new(params);
        let mut variables: Vec<_> = (0..).map(Reg).zip(params.iter().copied()).collect();
        let extra = (0..choose_item(&mut rng, &[0, 4, 8, 30])).map(|_| generate_type(&mut rng));
        variables
            .extend(Type::VARIANTS.iter().copied().chain(extra).map(|ty| (builder.reg(ty), ty)));
        let may_catch = rng.u8(..3) == 0;
        let may_be_irreducible = rng.u8(..4) == 0;
        let exit_labels = Vec::new();
        Self {
            layout,
            id,
            rng,
            builder,
            variables,
            inst_count: 0,
            exit_labels,
            may_catch,
            may_be_irreducible,
        }
    }

    /// Hashes `regs` into the checksum. Each step is a bijection, so a wrong value changes the
    /// result.
    pub fn emit_checksum_update(&mut self, regs: &[(Reg, Type)]) {
        let checksum = self.emit_global_get(CHECKSUM_GLOBAL, Type::I64);
        for &(mut value, ty) in regs {
            let conversions: &[_] = match ty {
                Type::I64 => &[],
                Type::V128 => {
                    value = self.emit_vector_hash(value);
                    &[]
                }
                Type::I32 => &[(I64ExtendI32U, Type::I64)],
                Type::F64 => &[(I64ReinterpretF64, Type::I64)],
                Type::F32 => &[(I32ReinterpretF32, Type::I32), (I64ExtendI32U, Type::I64)],
                _ => &[(RefIsNull, Type::I32), (I64ExtendI32U, Type::I64)],
            };
            for &(op, ty) in conversions {
                value = self.emit_temporary(op, ty, &[value.into()]);
            }
            let rotation = self.builder.constant(7_i64);
            self.emit_inst(I64Rotl, [0; 2], &[checksum], &[checksum.into(), rotation]);
            self.emit_inst(I64Add, [0; 2], &[checksum], &[checksum.into(), value.into()]);
        }
        let product = self.emit_with_constant(
            I64Mul,
            Type::I64,
            &[checksum.into()],
            0x2545_f491_4f6c_dd1d_i64,
        );
        self.emit_inst(GlobalSet, [CHECKSUM_GLOBAL, 0], &[], &[product.into()]);
    }

    /// Returns an `i64` that changes if either half of `vector` does.
    fn emit_vector_hash(&mut self, vector: Reg) -> Reg {
        let [low, high] = [0, 1].map(|lane| {
            let half = self.builder.reg(Type::I64);
            self.emit_inst(I64x2ExtractLane, [lane, 0], &[half], &[vector.into()]);
            half.into()
        });
        let rotated = self.emit_with_constant(I64Rotl, Type::I64, &[high], 13_i64);
        self.emit_temporary(I64Add, Type::I64, &[low, rotated.into()])
    }

    /// Subtracts `cost` and the sequence's own overhead from the fuel. The returned register is
    /// non-zero if fuel remains.
    pub fn emit_fuel_decrement(&mut self, cost: i32) -> Reg {
        let fuel = self.emit_global_get(FUEL_GLOBAL, Type::I32);
        let remaining = self.emit_with_constant(I32Sub, Type::I32, &[fuel.into()], cost + 5);
        self.emit_inst(GlobalSet, [FUEL_GLOBAL, 0], &[], &[remaining.into()]);
        self.emit_with_constant(I32GtS, Type::I32, &[remaining.into()], 0)
    }

    pub fn emit_return(&mut self) {
        let values = self.choose_operands(&self.layout.signature(self.id).results);
        self.emit_inst(Return, [0; 2], &[], &values);
    }

    pub fn is_leaf(&self, func: FuncId) -> bool {
        func.index() < self.layout.leaf_count
    }

    pub fn emit_inst(
        &mut self,
        op: Opcode,
        immediates: [u32; 2],
        results: &[Reg],
        args: &[Operand],
    ) {
        self.inst_count += 1;
        self.builder.inst(op, immediates, results, args);
    }

    pub fn emit_branch(&mut self, op: Opcode, condition: impl Into<Operand>, target: Label) {
        self.emit_inst(op, [target.0, 0], &[], &[condition.into()]);
    }

    pub fn emit_jump(&mut self, target: Label) {
        self.emit_inst(Jump, [target.0, 0], &[], &[]);
    }

    /// Returns a new label, bound to the next instruction.
    pub fn bind_new_label(&mut self) -> Label {
        let label = self.builder.label();
        self.builder.bind(label);
        label
    }

    /// Emits `op`, and returns the new register that holds its result.
    pub fn emit_temporary(&mut self, op: Opcode, ty: Type, args: &[Operand]) -> Reg {
        let result = self.builder.reg(ty);
        self.emit_inst(op, [0; 2], &[result], args);
        result
    }

    /// Like [`Self::emit_temporary`], with `constant` appended to `args`.
    pub fn emit_with_constant(
        &mut self,
        op: Opcode,
        ty: Type,
        args: &[Operand],
        constant: impl Into<Constant>,
    ) -> Reg {
        let constant = self.builder.constant(constant);
        self.emit_temporary(op, ty, &[args, &[constant]].concat())
    }

    pub fn emit_global_get(&mut self, global: u32, ty: Type) -> Reg {
        let value = self.builder.reg(ty);
        self.emit_inst(GlobalGet, [global, 0], &[value], &[]);
        value
    }

    pub fn make_i32(&mut self, value: i32) -> Operand {
        self.builder.constant(value)
    }

    pub fn generate_literal(&mut self, ty: Type) -> Operand {
        self.builder.constant(generate_constant(&mut self.rng, ty))
    }

    pub fn choose_reg(&mut self, ty: Type) -> Reg {
        let candidates: Vec<_> = self.variables.iter().filter(|entry| entry.1 == ty).collect();
        choose_item(&mut self.rng, &candidates).0
    }

    /// Chooses a distinct register for each of `types`, adding to `variables` on a collision.
    pub fn choose_result_regs(&mut self, types: &[Type]) -> Vec<Reg> {
        let mut regs = Vec::new();
        for &ty in types {
            let mut reg = self.choose_reg(ty);
            if regs.contains(&reg) {
                reg = self.builder.reg(ty);
                self.variables.push((reg, ty));
            }
            regs.push(reg);
        }
        regs
    }

    pub fn choose_operand(&mut self, ty: Type) -> Operand {
        if self.rng.u8(..4) == 0 { self.generate_literal(ty) } else { self.choose_reg(ty).into() }
    }

    pub fn choose_operands(&mut self, types: &[Type]) -> Vec<Operand> {
        types.iter().map(|&ty| self.choose_operand(ty)).collect()
    }

    /// Returns an `i32` operand with no bits set outside `mask`.
    pub fn emit_masked_operand(&mut self, mask: i32) -> Operand {
        if self.rng.u8(..4) == 0 {
            let value = self.rng.i32(..) & mask;
            return self.make_i32(value);
        }
        let value = self.choose_reg(Type::I32).into();
        self.emit_with_constant(I32And, Type::I32, &[value], mask).into()
    }

    /// Returns `safe_operand`. In a `may_trap` program, one call in four instead selects an
    /// arbitrary value once traps are enabled.
    pub fn emit_guarded_operand(&mut self, ty: Type, safe_operand: Operand) -> Operand {
        if !self.layout.may_trap || self.rng.u8(..4) > 0 {
            return safe_operand;
        }
        let args = [
            self.choose_operand(ty),
            safe_operand,
            self.emit_global_get(TRAPS_ENABLED_GLOBAL, Type::I32).into(),
        ];
        self.emit_temporary(Select, ty, &args).into()
    }
}
