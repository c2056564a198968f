//! Lowers arithmetic, comparisons and conversions.
//!
//! The corresponding CLIF instructions have WebAssembly's semantics, including its traps.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::{InstBuilder, MemFlagsData, Opcode as Clif, Value, types};

use super::context::Lowering;
use crate::abi::to_clif_type;
use crate::ir::{Inst, Opcode};

enum LoweringRule {
    Unary(Clif),
    Binary(Clif),
    Compare(IntCC),
    CompareFloats(FloatCC),
    IsZero,
    SignExtendLow(types::Type),
    Reinterpret,
}

fn select_lowering_rule(op: Opcode) -> Option<LoweringRule> {
    use LoweringRule::*;
    use Opcode::*;
    Some(match op {
        I32Eqz | I64Eqz | RefIsNull => IsZero,
        I32Clz | I64Clz => Unary(Clif::Clz),
        I32Ctz | I64Ctz => Unary(Clif::Ctz),
        I32Popcnt | I64Popcnt => Unary(Clif::Popcnt),
        I32Extend8S | I64Extend8S => SignExtendLow(types::I8),
        I32Extend16S | I64Extend16S => SignExtendLow(types::I16),
        I64Extend32S => SignExtendLow(types::I32),
        F32Abs | F64Abs => Unary(Clif::Fabs),
        F32Neg | F64Neg => Unary(Clif::Fneg),
        F32Ceil | F64Ceil => Unary(Clif::Ceil),
        F32Floor | F64Floor => Unary(Clif::Floor),
        F32Trunc | F64Trunc => Unary(Clif::Trunc),
        F32Nearest | F64Nearest => Unary(Clif::Nearest),
        F32Sqrt | F64Sqrt => Unary(Clif::Sqrt),
        I32WrapI64 => Unary(Clif::Ireduce),
        I64ExtendI32S => Unary(Clif::Sextend),
        I64ExtendI32U => Unary(Clif::Uextend),
        F32DemoteF64 => Unary(Clif::Fdemote),
        F64PromoteF32 => Unary(Clif::Fpromote),
        I32TruncF32S | I32TruncF64S | I64TruncF32S | I64TruncF64S => Unary(Clif::FcvtToSint),
        I32TruncF32U | I32TruncF64U | I64TruncF32U | I64TruncF64U => Unary(Clif::FcvtToUint),
        I32TruncSatF32S | I32TruncSatF64S | I64TruncSatF32S | I64TruncSatF64S => {
            Unary(Clif::FcvtToSintSat)
        }
        I32TruncSatF32U | I32TruncSatF64U | I64TruncSatF32U | I64TruncSatF64U => {
            Unary(Clif::FcvtToUintSat)
        }
        F32ConvertI32S | F32ConvertI64S | F64ConvertI32S | F64ConvertI64S => {
            Unary(Clif::FcvtFromSint)
        }
        F32ConvertI32U | F32ConvertI64U | F64ConvertI32U | F64ConvertI64U => {
            Unary(Clif::FcvtFromUint)
        }
        I32ReinterpretF32 | I64ReinterpretF64 | F32ReinterpretI32 | F64ReinterpretI64 => {
            Reinterpret
        }
        I32Add | I64Add => Binary(Clif::Iadd),
        I32Sub | I64Sub => Binary(Clif::Isub),
        I32Mul | I64Mul => Binary(Clif::Imul),
        I32DivS | I64DivS => Binary(Clif::Sdiv),
        I32DivU | I64DivU => Binary(Clif::Udiv),
        I32RemS | I64RemS => Binary(Clif::Srem),
        I32RemU | I64RemU => Binary(Clif::Urem),
        I32And | I64And => Binary(Clif::Band),
        I32Or | I64Or => Binary(Clif::Bor),
        I32Xor | I64Xor => Binary(Clif::Bxor),
        I32Shl | I64Shl => Binary(Clif::Ishl),
        I32ShrS | I64ShrS => Binary(Clif::Sshr),
        I32ShrU | I64ShrU => Binary(Clif::Ushr),
        I32Rotl | I64Rotl => Binary(Clif::Rotl),
        I32Rotr | I64Rotr => Binary(Clif::Rotr),
        F32Add | F64Add => Binary(Clif::Fadd),
        F32Sub | F64Sub => Binary(Clif::Fsub),
        F32Mul | F64Mul => Binary(Clif::Fmul),
        F32Div | F64Div => Binary(Clif::Fdiv),
        F32Min | F64Min => Binary(Clif::Fmin),
        F32Max | F64Max => Binary(Clif::Fmax),
        F32Copysign | F64Copysign => Binary(Clif::Fcopysign),
        I32Eq | I64Eq => Compare(IntCC::Equal),
        I32Ne | I64Ne => Compare(IntCC::NotEqual),
        I32LtS | I64LtS => Compare(IntCC::SignedLessThan),
        I32LtU | I64LtU => Compare(IntCC::UnsignedLessThan),
        I32GtS | I64GtS => Compare(IntCC::SignedGreaterThan),
        I32GtU | I64GtU => Compare(IntCC::UnsignedGreaterThan),
        I32LeS | I64LeS => Compare(IntCC::SignedLessThanOrEqual),
        I32LeU | I64LeU => Compare(IntCC::UnsignedLessThanOrEqual),
        I32GeS | I64GeS => Compare(IntCC::SignedGreaterThanOrEqual),
        I32GeU | I64GeU => Compare(IntCC::UnsignedGreaterThanOrEqual),
        F32Eq | F64Eq => CompareFloats(FloatCC::Equal),
        F32Ne | F64Ne => CompareFloats(FloatCC::NotEqual),
        F32Lt | F64Lt => CompareFloats(FloatCC::LessThan),
        F32Gt | F64Gt => CompareFloats(FloatCC::GreaterThan),
        F32Le | F64Le => CompareFloats(FloatCC::LessThanOrEqual),
        F32Ge | F64Ge => CompareFloats(FloatCC::GreaterThanOrEqual),
        _ => return None,
    })
}

impl Lowering<'_> {
    /// Returns the result of `inst`, or `None` if it is not a numeric instruction.
    #[inline]
    pub(super) fn lower_numeric(&mut self, inst: &Inst) -> Option<Value> {
        let rule = select_lowering_rule(inst.op)?;
        let args = self.func.args(inst);
        let ty = to_clif_type(self.func.type_of(self.func.operands[inst.operand_start as usize]));
        let lhs = self.read_operand(args[0]);
        let rhs = args.get(1).map_or(lhs, |&arg| self.read_operand(arg));
        let ins = self.builder.ins();
        let (clif_inst, dfg) = match rule {
            LoweringRule::Unary(op) => ins.Unary(op, ty, lhs),
            LoweringRule::Binary(op) => ins.Binary(op, ty, lhs, rhs),
            LoweringRule::Compare(condition) => return Some(ins.icmp(condition, lhs, rhs)),
            LoweringRule::CompareFloats(condition) => return Some(ins.fcmp(condition, lhs, rhs)),
            LoweringRule::IsZero => return Some(ins.icmp_imm_u(IntCC::Equal, lhs, 0)),
            LoweringRule::Reinterpret => return Some(ins.bitcast(ty, MemFlagsData::new(), lhs)),
            LoweringRule::SignExtendLow(low_type) => {
                let low_bits = ins.ireduce(low_type, lhs);
                return Some(self.builder.ins().sextend(ty, low_bits));
            }
        };
        Some(dfg.first_result(clif_inst))
    }
}
