//! Random straight-line code: arithmetic, memory, globals and tables.
//!
//! Operands are clamped so that nothing traps. A NaN result is replaced immediately, since its sign
//! and payload differ between machines.

use std::sync::LazyLock;

use jitledger::ir::Opcode::{self, *};
use jitledger::ir::{Constant, Operand, Reg, Type};
use strum::VariantArray;

use super::body::BodyGenerator;
use super::layout::{CALLEE_TABLE, DROPPED_SEGMENT, LIVE_SEGMENT, TRAPS_ENABLED_GLOBAL};
use super::values::{NUMERIC_TYPES, choose_item, generate_type};
use super::vectors::is_vector_opcode;

/// An opcode named `TYPE.mnemonic`, with the operand form that the name implies.
#[derive(Clone, Copy)]
struct NumericOpcode {
    op: Opcode,
    ty: Type,
    mnemonic: &'static str,
    form: OperandForm,
}

#[derive(Clone, Copy, PartialEq)]
enum OperandForm {
    Unary { from: Type, to: Type },
    Binary,
    Compare,
    Load,
    Store,
}

static NUMERIC_OPCODES: LazyLock<Vec<NumericOpcode>> =
    LazyLock::new(|| Opcode::VARIANTS.iter().copied().filter_map(NumericOpcode::new).collect());

impl NumericOpcode {
    fn new(op: Opcode) -> Option<Self> {
        let (ty, rest) = op.name().split_once('.')?;
        let ty = ty.parse().ok().filter(|_| !is_vector_opcode(op))?;
        let mnemonic = rest.split(|c: char| !c.is_alphabetic()).next()?;
        let source = rest.split('_').find_map(|part| part.parse().ok());
        let form = match mnemonic {
            "load" => OperandForm::Load,
            "store" => OperandForm::Store,
            "eqz" => OperandForm::Unary { from: ty, to: Type::I32 },
            "eq" | "ne" | "lt" | "gt" | "le" | "ge" => OperandForm::Compare,
            "add" | "sub" | "mul" | "div" | "rem" | "and" | "or" | "xor" | "shl" | "shr"
            | "rotl" | "rotr" | "min" | "max" | "copysign" => OperandForm::Binary,
            _ => OperandForm::Unary { from: source.unwrap_or(ty), to: ty },
        };
        Some(Self { op, ty, mnemonic, form })
    }

    fn may_produce_nan(self) -> bool {
        matches!(self.ty, Type::F32 | Type::F64)
            && !matches!(self.mnemonic, "abs" | "neg" | "copysign" | "reinterpret" | "convert")
    }
}

/// Returns the opcode named `{ty}.{mnemonic}`.
fn find_opcode(ty: Type, mnemonic: &str) -> Opcode {
    format!("{ty}.{mnemonic}").parse().unwrap()
}

fn make_constant(ty: Type, value: f64) -> Constant {
    match ty {
        Type::I32 => (value as i32).into(),
        Type::I64 => (value as i64).into(),
        Type::F32 => (value as f32).into(),
        _ => value.into(),
    }
}

impl BodyGenerator<'_> {
    pub fn emit_operation(&mut self) {
        let destination = match self.rng.u8(..28) {
            0 | 1 => self.emit_copy_or_select(),
            2 => self.emit_global_access(),
            3 => self.emit_bulk_memory_operation(),
            4 => self.emit_table_operation(),
            5..=12 => self.emit_vector_operation(),
            _ => {
                let numeric = choose_item(&mut self.rng, &NUMERIC_OPCODES);
                self.emit_numeric(numeric)
            }
        };
        if let Some(destination) = destination.filter(|_| self.rng.u8(..4) == 0) {
            self.emit_checksum_update(&[destination]);
        }
    }

    /// Emits a comparison into a temporary, which is the usual form of a branch condition.
    pub fn emit_comparison(&mut self) -> Reg {
        let comparisons: Vec<_> = NUMERIC_OPCODES
            .iter()
            .filter(|candidate| candidate.form == OperandForm::Compare)
            .collect();
        let &NumericOpcode { op, ty, .. } = choose_item(&mut self.rng, &comparisons);
        let args = self.choose_operands(&[ty; 2]);
        self.emit_temporary(op, Type::I32, &args)
    }

    /// Emits an instruction whose result goes to one of `variables`.
    fn emit_assignment(
        &mut self,
        op: Opcode,
        immediates: [u32; 2],
        ty: Type,
        args: &[Operand],
    ) -> Destination {
        let result = self.choose_reg(ty);
        self.emit_inst(op, immediates, &[result], args);
        Some((result, ty))
    }

    fn emit_side_effect(
        &mut self,
        op: Opcode,
        immediates: [u32; 2],
        args: &[Operand],
    ) -> Destination {
        self.emit_inst(op, immediates, &[], args);
        None
    }

    fn emit_numeric(&mut self, numeric: NumericOpcode) -> Destination {
        let NumericOpcode { op, ty, mnemonic, form } = numeric;
        let is_integer = matches!(ty, Type::I32 | Type::I64);
        let args = match form {
            OperandForm::Load | OperandForm::Store => return self.emit_memory_access(numeric),
            OperandForm::Compare => {
                let args = self.choose_operands(&[ty; 2]);
                return self.emit_assignment(op, [0; 2], Type::I32, &args);
            }
            OperandForm::Binary if is_integer && matches!(mnemonic, "div" | "rem") => {
                self.emit_division_operands(op, ty)
            }
            OperandForm::Binary => self.choose_operands(&[ty; 2]),
            OperandForm::Unary { from, .. } if is_integer && op.name().contains("trunc_f") => {
                vec![self.emit_truncation_operand(op, from, ty)]
            }
            OperandForm::Unary { from, .. } => vec![self.choose_operand(from)],
        };
        let to = if let OperandForm::Unary { to, .. } = form { to } else { ty };
        if !numeric.may_produce_nan() {
            return self.emit_assignment(op, [0; 2], to, &args);
        }
        let raw_result = self.emit_temporary(op, ty, &args).into();
        let ordered =
            self.emit_temporary(find_opcode(ty, "eq"), Type::I32, &[raw_result, raw_result]).into();
        // If the replacement were always a NaN, NaNs would propagate to every float register.
        let fallback =
            self.builder.constant(make_constant(ty, choose_item(&mut self.rng, &[f64::NAN, 1.25])));
        self.emit_assignment(Select, [0; 2], ty, &[raw_result, fallback, ordered])
    }

    /// Returns a dividend and a divisor. The divisor is not 0, nor -1 if `op` could overflow.
    fn emit_division_operands(&mut self, op: Opcode, ty: Type) -> Vec<Operand> {
        let dividend = self.choose_operand(ty);
        let divisor = self.choose_operand(ty);
        let safe = if self.rng.u8(..3) == 0 {
            let constant = choose_item(
                &mut self.rng,
                &[1.0, 2.0, 3.0, 7.0, 64.0, -2.0, -5.0, f64::MIN, f64::MAX],
            );
            self.builder.constant(make_constant(ty, constant))
        } else {
            let bias = f64::from(u8::from(op == find_opcode(ty, "div_s")));
            let shifted = self
                .emit_with_constant(find_opcode(ty, "add"), ty, &[divisor], make_constant(ty, bias))
                .into();
            let is_valid = self.emit_with_constant(
                find_opcode(ty, "gt_u"),
                Type::I32,
                &[shifted],
                make_constant(ty, bias),
            );
            let fallback = self.builder.constant(make_constant(ty, 3.0));
            self.emit_temporary(Select, ty, &[divisor, fallback, is_valid.into()]).into()
        };
        vec![dividend, self.emit_guarded_operand(ty, safe)]
    }

    /// Returns a float that `op` truncates to an integer of type `to` without trapping.
    fn emit_truncation_operand(&mut self, op: Opcode, from: Type, to: Type) -> Operand {
        let range = 2_f64.powi(if to == Type::I32 { 32 } else { 64 });
        let signed = op.name().ends_with("_s");
        let (low, high) = if signed { (-range / 2.0, range / 2.0) } else { (-0.75, range) };
        let value = self.choose_operand(from);
        let above = self.emit_with_constant(
            find_opcode(from, "ge"),
            Type::I32,
            &[value],
            make_constant(from, low),
        );
        let below = self.emit_with_constant(
            find_opcode(from, "lt"),
            Type::I32,
            &[value],
            make_constant(from, high),
        );
        let in_range = self.emit_temporary(I32And, Type::I32, &[above.into(), below.into()]);
        let fallback = self.builder.constant(make_constant(from, low));
        let safe = self.emit_temporary(Select, from, &[value, fallback, in_range.into()]);
        self.emit_guarded_operand(from, safe.into())
    }

    /// Emits a load or store near address 0, the end of the first page, or the current end of
    /// memory.
    fn emit_memory_access(
        &mut self,
        NumericOpcode { op, ty, form, .. }: NumericOpcode,
    ) -> Destination {
        let offset = choose_item(&mut self.rng, &[0, 0, 1, 8, 200, 0x1_0000 - 0xff - 8]);
        let (address, offset) = if self.rng.u8(..8) == 0 {
            let pages = self.emit_temporary(MemorySize, Type::I32, &[]).into();
            let end = self.emit_with_constant(I32Shl, Type::I32, &[pages], 16).into();
            (self.emit_with_constant(I32Sub, Type::I32, &[end], 8).into(), 0)
        } else {
            (self.emit_masked_operand(0xff), offset)
        };
        let address = self.emit_guarded_operand(Type::I32, address);
        if form == OperandForm::Load {
            return self.emit_assignment(op, [offset, 0], ty, &[address]);
        }
        let value = self.choose_operand(ty);
        self.emit_side_effect(op, [offset, 0], &[address, value])
    }

    fn emit_copy_or_select(&mut self) -> Destination {
        let ty = generate_type(&mut self.rng);
        let mut args = self.choose_operands(&[ty, ty, Type::I32]);
        if NUMERIC_TYPES.contains(&ty) && self.rng.bool() {
            args[2] = self.emit_comparison().into();
        }
        let (op, count) = choose_item(&mut self.rng, &[(Copy, 1), (Select, 3)]);
        self.emit_assignment(op, [0; 2], ty, &args[..count])
    }

    fn emit_global_access(&mut self) -> Destination {
        let globals = &self.layout.module.globals;
        let index = self.rng.u32(TRAPS_ENABLED_GLOBAL + 1..globals.len() as u32);
        let global = &globals[index as usize];
        if global.mutable && self.rng.bool() {
            let value = self.choose_operand(global.ty);
            return self.emit_side_effect(GlobalSet, [index, 0], &[value]);
        }
        self.emit_assignment(GlobalGet, [index, 0], global.ty, &[])
    }

    /// Returns one guarded operand for each of `masks`.
    fn emit_bounded_operands<const N: usize>(&mut self, masks: [i32; N]) -> [Operand; N] {
        masks.map(|mask| {
            let safe = self.emit_masked_operand(mask);
            self.emit_guarded_operand(Type::I32, safe)
        })
    }

    /// Returns a segment index, and the destination, source and length operands. The source and
    /// length are 0 for the dropped segment.
    fn emit_segment_operands(&mut self, destination_mask: i32) -> (u32, [Operand; 3]) {
        let (segment, mask) = choose_item(
            &mut self.rng,
            &[(LIVE_SEGMENT, 3), (LIVE_SEGMENT, 3), (DROPPED_SEGMENT, 0)],
        );
        (segment, self.emit_bounded_operands([destination_mask, mask, mask]))
    }

    fn emit_bulk_memory_operation(&mut self) -> Destination {
        let op = choose_item(
            &mut self.rng,
            &[
                MemorySize,
                MemoryGrow,
                MemoryFill,
                MemoryCopy,
                MemoryInit,
                DataDrop,
                MemoryAssertAligned,
                MemoryWait,
            ],
        );
        match op {
            MemorySize => self.emit_assignment(op, [0; 2], Type::I32, &[]),
            MemoryGrow => {
                let pages = self.emit_bounded_operands([1]);
                self.emit_assignment(op, [0; 2], Type::I32, &pages)
            }
            MemoryInit => {
                let (segment, args) = self.emit_segment_operands(0xff);
                self.emit_side_effect(op, [segment, 0], &args)
            }
            MemoryAssertAligned => {
                let [address] = self.emit_bounded_operands([!3]);
                let alignment = self.make_i32(4);
                self.emit_side_effect(op, [0; 2], &[address, alignment])
            }
            MemoryWait => {
                let args = [self.choose_operand(Type::I32), self.builder.constant(0_i64)];
                self.emit_assignment(op, [0; 2], Type::I32, &args)
            }
            DataDrop => self.emit_side_effect(op, [DROPPED_SEGMENT, 0], &[]),
            _ => {
                let args = self.emit_bounded_operands([
                    0xff,
                    if op == MemoryFill { -1 } else { 0xff },
                    0x3f,
                ]);
                self.emit_side_effect(op, [0; 2], &args)
            }
        }
    }

    fn emit_table_operation(&mut self) -> Destination {
        let tables = &self.layout.module.tables;
        let funcref_table = CALLEE_TABLE + 1;
        let table = self.rng.u32(funcref_table..tables.len() as u32);
        let element = tables[table as usize].element;
        let ([index, length], value) =
            (self.emit_bounded_operands([3, 3]), self.choose_operand(element));
        match self.rng.u8(..9) {
            0 => self.emit_assignment(TableGet, [table, 0], element, &[index]),
            1 => self.emit_side_effect(TableSet, [table, 0], &[index, value]),
            2 => self.emit_assignment(TableSize, [table, 0], Type::I32, &[]),
            3 => self.emit_assignment(TableGrow, [table, 0], Type::I32, &[value, length]),
            4 => self.emit_side_effect(TableFill, [table, 0], &[index, value, length]),
            5 => {
                let source =
                    if table == funcref_table && self.rng.bool() { CALLEE_TABLE } else { table };
                let from = self.emit_masked_operand(3);
                self.emit_side_effect(TableCopy, [table, source], &[index, from, length])
            }
            6 => {
                let (segment, args) = self.emit_segment_operands(3);
                self.emit_side_effect(TableInit, [funcref_table, segment], &args)
            }
            7 => self.emit_side_effect(ElemDrop, [DROPPED_SEGMENT, 0], &[]),
            _ => {
                let (table, mask) = choose_item(
                    &mut self.rng,
                    &[(CALLEE_TABLE, 15), (funcref_table, 7), (funcref_table, -1)],
                );
                let callee = choose_item(&mut self.rng, &self.layout.callees);
                let index = self.emit_masked_operand(mask);
                self.emit_assignment(TableIs, [table, callee.0], Type::I32, &[index])
            }
        }
    }
}

/// The register that an operation wrote, if any, and its type.
type Destination = Option<(Reg, Type)>;
