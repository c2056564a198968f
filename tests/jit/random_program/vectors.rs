//! Random vector instructions. The operand types of each are derived from its name.
//!
//! A NaN lane of a result is replaced immediately, since its sign and payload differ between machines.

use std::sync::LazyLock;

use jitledger::ir::{Opcode, Reg, Type};
use strum::VariantArray;

use super::body::BodyGenerator;
use super::values::choose_item;

static VECTOR_OPCODES: LazyLock<Vec<Opcode>> =
    LazyLock::new(|| Opcode::VARIANTS.iter().copied().filter(|&op| is_vector_opcode(op)).collect());

pub fn is_vector_opcode(op: Opcode) -> bool {
    let shapes = ["v128", "i8x16", "i16x8", "i32x4", "i64x2", "f32x4", "f64x2"];
    op.name().split_once('.').is_some_and(|(shape, _)| shapes.contains(&shape))
}

impl BodyGenerator<'_> {
    /// Returns the register that the instruction wrote, if any, and its type.
    pub fn emit_vector_operation(&mut self) -> Option<(Reg, Type)> {
        use Type::{F32, F64, I32, I64, V128};
        let op = choose_item(&mut self.rng, &VECTOR_OPCODES);
        let (shape, mnemonic) = op.name().split_once('.').unwrap();
        if mnemonic.starts_with("load") || mnemonic.starts_with("store") {
            return self.emit_vector_access(op, mnemonic);
        }
        let lane_type = match shape {
            "i64x2" => I64,
            "f32x4" => F32,
            "f64x2" => F64,
            _ => I32,
        };
        let first_word = mnemonic.split('_').next().unwrap();
        let (arg_types, result_type): (&[Type], Type) = match first_word {
            "splat" => (&[lane_type], V128),
            "extract" => (&[V128], lane_type),
            "replace" => (&[V128, lane_type], V128),
            "shl" | "shr" => (&[V128, I32], V128),
            "any" | "all" | "bitmask" => (&[V128], I32),
            "not" | "popcnt" | "abs" | "neg" | "extend" | "extadd" | "sqrt" | "ceil" | "floor"
            | "trunc" | "nearest" | "convert" | "demote" | "promote" => (&[V128], V128),
            "bitselect" | "shuffle" => (&[V128; 3], V128),
            "relaxed" if mnemonic.contains("add") => (&[V128; 3], V128),
            _ => (&[V128; 2], V128),
        };
        let mut args = self.choose_operands(arg_types);
        let mut op = op;
        let mut lane = 0;
        if mnemonic.contains("_lane") {
            let lane_count: u32 = shape.split_once('x').unwrap().1.parse().unwrap();
            lane = self.rng.u32(..lane_count);
        }
        let preserves_bits = [
            "splat", "extract", "replace", "abs", "neg", "pmin", "pmax", "eq", "ne", "lt", "gt",
            "le", "ge",
        ];
        if shape.starts_with('f') && !preserves_bits.contains(&first_word) {
            let raw_result = self.emit_temporary(op, V128, &args).into();
            let equal_op = format!("{shape}.eq").parse().unwrap();
            let is_ordered = self.emit_temporary(equal_op, V128, &[raw_result, raw_result]).into();
            args = vec![raw_result, self.generate_literal(V128), is_ordered];
            op = Opcode::V128Bitselect;
        }
        let result = self.choose_reg(result_type);
        self.emit_inst(op, [lane, 0], &[result], &args);
        Some((result, result_type))
    }

    fn emit_vector_access(&mut self, op: Opcode, mnemonic: &str) -> Option<(Reg, Type)> {
        let offset = choose_item(&mut self.rng, &[0, 1, 200, 0x1_0000 - 0xff - 16]);
        let address = self.emit_masked_operand(0xff);
        let mut args = vec![self.emit_guarded_operand(Type::I32, address)];
        let is_store = mnemonic.starts_with("store");
        let lane_bits = mnemonic
            .strip_suffix("_lane")
            .map(|prefix| prefix.trim_start_matches(char::is_alphabetic).parse::<u32>().unwrap());
        if is_store || lane_bits.is_some() {
            args.push(self.choose_operand(Type::V128));
        }
        let lane = lane_bits.map_or(0, |bits| self.rng.u32(..128 / bits));
        let result = (!is_store).then(|| self.choose_reg(Type::V128));
        self.emit_inst(op, [offset, lane], result.as_slice(), &args);
        result.map(|reg| (reg, Type::V128))
    }
}
