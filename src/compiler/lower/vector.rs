//! Lowers vector instructions according to their rules.
//!
//! CLIF has one type per lane shape, so operands are bitcast on demand, which generates no code.

use cranelift_codegen::ir::condcodes::FloatCC;
use cranelift_codegen::ir::types::{F32X4, F64X2, I8X16, I32, I32X4, I64, I64X2};
use cranelift_codegen::ir::{self as clif, InstBuilder, Opcode as Clif, Value};

use super::context::Lowering;
use super::vector_rules::{SIGNED, VectorRule, WideningOps, select_vector_rule};
use crate::ir::{Inst, Operand, OperandKind};

impl Lowering<'_> {
    /// Returns the result of `inst`, or `None` for a store.
    pub(super) fn lower_vector_inst(&mut self, inst: &Inst) -> Option<Value> {
        use VectorRule::*;
        let func = self.func;
        let args = func.args(inst);
        let lane = inst.imm[0] as u8;
        Some(match select_vector_rule(inst.op) {
            Unary(op, ty) => {
                let [a] = self.read_vectors(args, ty);
                self.emit_unary(op, ty, a)
            }
            Binary(op, ty) => {
                let [a, b] = self.read_vectors(args, ty);
                self.emit_binary(op, a, b)
            }
            Shift(op, ty) => {
                let [a] = self.read_vectors(args, ty);
                let count = self.read_operand(args[1]);
                self.emit_binary(op, a, count)
            }
            Compare(condition, ty) => {
                let [a, b] = self.read_vectors(args, ty);
                self.builder.ins().icmp(condition, a, b)
            }
            CompareFloats(condition, ty) => {
                let [a, b] = self.read_vectors(args, ty);
                self.builder.ins().fcmp(condition, a, b)
            }
            AndNot => {
                let [a, b] = self.read_vectors(args, I8X16);
                self.builder.ins().band_not(a, b)
            }
            Bitselect => {
                let [a, b, mask] = self.read_vectors(args, I8X16);
                self.builder.ins().bitselect(mask, a, b)
            }
            Shuffle => self.lower_shuffle(args),
            AnyTrue => {
                let a = self.read_unextended_operand(args[0]);
                let ty = self.builder.func.dfg.value_type(a).as_int();
                let a = self.bitcast_vector(a, ty);
                self.builder.ins().vany_true(a)
            }
            AllTrue(ty) => {
                let [a] = self.read_vectors(args, ty);
                self.builder.ins().vall_true(a)
            }
            Bitmask(ty) => {
                let [a] = self.read_vectors(args, ty);
                self.builder.ins().vhigh_bits(I32, a)
            }
            Splat(ty) => {
                let value = self.read_lane_value(args[0], ty);
                self.builder.ins().splat(ty, value)
            }
            ExtractLane(extend_op, ty) => {
                let [a] = self.read_vectors(args, ty);
                let value = self.builder.ins().extractlane(a, lane);
                if ty.lane_bits() < 32 { self.emit_unary(extend_op, I32, value) } else { value }
            }
            ReplaceLane(ty) => {
                let [a] = self.read_vectors(args, ty);
                let value = self.read_lane_value(args[1], ty);
                self.builder.ins().insertlane(a, value, lane)
            }
            AddPairwise(widening_ops, ty) => {
                let [a] = self.read_vectors(args, ty);
                self.emit_widening_pairwise_add(widening_ops, a)
            }
            WideningMultiply(widen_op, ty) => {
                let operands = self.read_vectors(args, ty);
                self.emit_widening_multiply(widen_op, ty, operands)
            }
            Dot(ty) => self.lower_dot_product(args, ty),
            DotAccumulate => {
                let products = self.lower_dot_product(args, I8X16);
                let sums = self.emit_widening_pairwise_add(SIGNED, products);
                let [accumulator] = self.read_vectors(&args[2..], I32X4);
                self.builder.ins().iadd(sums, accumulator)
            }
            MultiplyAccumulate(op, ty) => {
                let [a, b, accumulator] = self.read_vectors(args, ty);
                let product = self.builder.ins().fmul(a, b);
                self.emit_binary(op, accumulator, product)
            }
            rule @ (PseudoMin(ty) | PseudoMax(ty)) => {
                let [a, b] = self.read_vectors(args, ty);
                let (lesser, greater) = if matches!(rule, PseudoMin(_)) { (b, a) } else { (a, b) };
                let mask = self.builder.ins().fcmp(FloatCC::LessThan, lesser, greater);
                let mask = self.bitcast_vector(mask, ty);
                self.builder.ins().bitselect(mask, b, a)
            }
            Convert(op, operand_type, result_type) => {
                let [a] = self.read_vectors(args, operand_type);
                self.emit_unary(op, result_type, a)
            }
            TruncateAndNarrow(truncate_op, narrow_op) => {
                let [a] = self.read_vectors(args, F64X2);
                let integers = self.emit_unary(truncate_op, I64X2, a);
                let zero = self.emit_vector_constant(I64X2, 0);
                self.emit_binary(narrow_op, integers, zero)
            }
            WidenAndConvert(widen_op, convert_op) => {
                let [a] = self.read_vectors(args, I32X4);
                let integers = self.emit_unary(widen_op, I32X4, a);
                self.emit_unary(convert_op, F64X2, integers)
            }
            Demote => {
                let [a] = self.read_vectors(args, F64X2);
                self.builder.ins().fvdemote(a)
            }
            Promote => {
                let [a] = self.read_vectors(args, F32X4);
                self.builder.ins().fvpromote_low(a)
            }
            Load => self.emit_memory_load(inst, Clif::Load, I8X16),
            // The controlling type of an extending vector load is that of its address.
            LoadExtend(op) => self.emit_memory_load(inst, op, I64),
            LoadSplat(ty) => {
                let value = self.emit_memory_load(inst, Clif::Load, ty.lane_type());
                self.builder.ins().splat(ty, value)
            }
            LoadZero(ty) => {
                let value = self.emit_memory_load(inst, Clif::Load, ty.lane_type());
                self.builder.ins().scalar_to_vector(ty, value)
            }
            LoadLane(ty) => {
                let [a] = self.read_vectors(&args[1..], ty);
                let value = self.emit_memory_load(inst, Clif::Load, ty.lane_type());
                self.builder.ins().insertlane(a, value, inst.imm[1] as u8)
            }
            Store => {
                let value = self.read_unextended_operand(args[1]);
                self.emit_memory_store(inst, Clif::Store, value);
                return None;
            }
            StoreLane(ty) => {
                let [a] = self.read_vectors(&args[1..], ty);
                let value = self.builder.ins().extractlane(a, inst.imm[1] as u8);
                self.emit_memory_store(inst, Clif::Store, value);
                return None;
            }
        })
    }

    /// Reads the first `N` of `operands` as vectors of type `ty`.
    fn read_vectors<const N: usize>(&mut self, operands: &[Operand], ty: clif::Type) -> [Value; N] {
        std::array::from_fn(|index| match operands[index].kind() {
            // Cranelift's patterns do not match a constant through a bitcast.
            OperandKind::Constant(constant) => {
                self.emit_vector_constant(ty, self.func.constants[constant].vector_bits())
            }
            OperandKind::Reg(_) => {
                let value = self.read_unextended_operand(operands[index]);
                self.bitcast_vector(value, ty)
            }
        })
    }

    /// Reads a scalar, truncated to the lane width of `vector_type`.
    fn read_lane_value(&mut self, operand: Operand, vector_type: clif::Type) -> Value {
        let value = self.read_operand(operand);
        match vector_type.lane_bits() {
            ..32 => self.builder.ins().ireduce(vector_type.lane_type(), value),
            _ => value,
        }
    }

    fn emit_unary(&mut self, op: Clif, controlling_type: clif::Type, operand: Value) -> Value {
        let (inst, dfg) = self.builder.ins().Unary(op, controlling_type, operand);
        dfg.first_result(inst)
    }

    fn emit_binary(&mut self, op: Clif, lhs: Value, rhs: Value) -> Value {
        let controlling_type = self.builder.func.dfg.value_type(lhs);
        let (inst, dfg) = self.builder.ins().Binary(op, controlling_type, lhs, rhs);
        dfg.first_result(inst)
    }

    fn emit_widening_pairwise_add(&mut self, widening_ops: WideningOps, operand: Value) -> Value {
        let ty = self.builder.func.dfg.value_type(operand);
        let [low, high] = widening_ops.map(|op| self.emit_unary(op, ty, operand));
        self.builder.ins().iadd_pairwise(low, high)
    }

    fn emit_widening_multiply(
        &mut self,
        widen_op: Clif,
        ty: clif::Type,
        operands: [Value; 2],
    ) -> Value {
        let [a, b] = operands.map(|operand| self.emit_unary(widen_op, ty, operand));
        self.builder.ins().imul(a, b)
    }

    fn lower_dot_product(&mut self, args: &[Operand], ty: clif::Type) -> Value {
        let operands = self.read_vectors(args, ty);
        let [low, high] = SIGNED.map(|op| self.emit_widening_multiply(op, ty, operands));
        self.builder.ins().iadd_pairwise(low, high)
    }

    fn lower_shuffle(&mut self, args: &[Operand]) -> Value {
        const INDEX_MASK: u128 = u128::from_le_bytes([31; 16]);
        let [a, b] = self.read_vectors(args, I8X16);
        if let OperandKind::Constant(constant) = args[2].kind() {
            let indices = self.func.constants[constant].vector_bits() & INDEX_MASK;
            let indices = self.builder.func.dfg.immediates.push(indices.to_le_bytes()[..].into());
            return self.builder.ins().shuffle(a, b, indices);
        }
        // A swizzle yields zero for an index from 16 up, so exactly one of the two selects a lane.
        let [indices] = self.read_vectors(&args[2..], I8X16);
        let index_mask = self.emit_vector_constant(I8X16, INDEX_MASK);
        let a_indices = self.builder.ins().band(indices, index_mask);
        let source_bit = self.emit_vector_constant(I8X16, u128::from_le_bytes([16; 16]));
        let b_indices = self.builder.ins().bxor(a_indices, source_bit);
        let a_lanes = self.builder.ins().swizzle(a, a_indices);
        let b_lanes = self.builder.ins().swizzle(b, b_indices);
        self.builder.ins().bor(a_lanes, b_lanes)
    }
}
