//! Lowers accesses to an instance's memory, globals, tables and function records.
//!
//! All are addressed from the context pointer, at the offsets that `abi` defines.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as clif, InstBuilder, Opcode as Clif, Value, types};

use super::context::{Lowering, READONLY_FLAGS, adapt_slot_flags, to_trap_code};
use crate::abi::{
    ContextHeader, FuncRecord, MAX_VALUE_BYTES, MEMORY_GUARD_BYTES, SLOT_BYTES_LOG2, TableHeader,
    TableRecord, to_clif_type,
};
use crate::ir::{FuncId, Inst, Operand, OperandKind};
use crate::runtime::Trap;

/// The largest static offset for which any access ends within the memory's guard region.
const MAX_UNCHECKED_OFFSET: u32 = MEMORY_GUARD_BYTES - MAX_VALUE_BYTES as u32;

impl Lowering<'_> {
    fn load_context_constant(&mut self, offset: i32) -> Value {
        self.builder.ins().load(types::I64, READONLY_FLAGS, self.context_pointer, offset)
    }

    /// Loads the constant pointer at `field_offset` in the context header.
    pub(super) fn load_header_field(&mut self, field_offset: i32) -> Value {
        self.load_context_constant(self.program.layout.header_offset() + field_offset)
    }

    /// Returns the result of a load, or `None` for a store. An out-of-bounds access faults.
    #[inline]
    pub(super) fn lower_memory_access(&mut self, inst: &Inst) -> Option<Value> {
        let args = self.func.args(inst);
        let (byte_count, is_signed) = inst.op.info().access.expect("`inst` is a load or store");
        let stored_value = args.get(1).map(|&value| self.read_operand(value));
        let value_operand =
            *args.get(1).unwrap_or(&self.func.operands[inst.operand_start as usize]);
        let ty = to_clif_type(self.func.type_of(value_operand));
        let (load_op, store_op) = match (byte_count, is_signed) {
            _ if u32::from(byte_count) == ty.bytes() => (Clif::Load, Clif::Store),
            (1, false) => (Clif::Uload8, Clif::Istore8),
            (1, true) => (Clif::Sload8, Clif::Istore8),
            (2, false) => (Clif::Uload16, Clif::Istore16),
            (2, true) => (Clif::Sload16, Clif::Istore16),
            (_, false) => (Clif::Uload32, Clif::Istore32),
            (_, true) => (Clif::Sload32, Clif::Istore32),
        };
        let Some(value) = stored_value else {
            return Some(self.emit_memory_load(inst, load_op, ty));
        };
        self.emit_memory_store(inst, store_op, value);
        None
    }

    /// Loads from the address and offset of `inst`.
    #[inline]
    pub(super) fn emit_memory_load(
        &mut self,
        inst: &Inst,
        op: Clif,
        controlling_type: clif::Type,
    ) -> Value {
        let (address, offset) =
            self.compute_effective_address(self.func.args(inst)[0], inst.imm[0]);
        let flags = self.access_flags.memory;
        let (load, dfg) =
            self.builder.ins().Load(op, controlling_type, flags, offset.into(), address);
        dfg.first_result(load)
    }

    /// Stores `value` at the address and offset of `inst`.
    #[inline]
    pub(super) fn emit_memory_store(&mut self, inst: &Inst, op: Clif, value: Value) {
        let (address, offset) =
            self.compute_effective_address(self.func.args(inst)[0], inst.imm[0]);
        let ty = self.builder.func.dfg.value_type(value);
        self.builder.ins().Store(op, ty, self.access_flags.memory, offset.into(), value, address);
    }

    pub(super) fn lower_alignment_check(&mut self, args: &[Operand]) {
        let address = self.read_operand(args[0]);
        let alignment = self.read_operand(args[1]);
        let mask = self.builder.ins().iadd_imm_s(alignment, -1);
        let misalignment = self.builder.ins().band(address, mask);
        self.builder.ins().trapnz(misalignment, to_trap_code(Trap::UnalignedAtomic));
    }

    /// Returns the host address of `address + offset`, as a base and a displacement.
    #[inline]
    fn compute_effective_address(&mut self, address: Operand, offset: u32) -> (Value, i32) {
        let memory_base = match self.program.ir.owns_memory() {
            true => self.context_pointer,
            false => self.load_header_field(ContextHeader::MEMORY_BASE_OFFSET),
        };
        match address.kind() {
            OperandKind::Constant(index) => {
                let sum = u64::from(self.func.constants[index].bits as u32) + u64::from(offset);
                if let Ok(displacement) = i32::try_from(sum) {
                    return (memory_base, displacement);
                }
            }
            OperandKind::Reg(reg) if offset <= MAX_UNCHECKED_OFFSET => {
                return (self.compute_host_address(reg, memory_base), offset as i32);
            }
            OperandKind::Reg(_) => {}
        }
        let address = self.read_operand(address);
        let address = self.builder.ins().uextend(types::I64, address);
        let address = self.builder.ins().iadd_imm_u(address, i64::from(offset));
        let high_bits = self.builder.ins().ushr_imm_u(address, 32);
        self.builder.ins().trapnz(high_bits, to_trap_code(Trap::MemoryOutOfBounds));
        (self.builder.ins().iadd(memory_base, address), 0)
    }

    fn compute_global_address(&mut self, global_index: u32) -> (Value, i32) {
        let offset = self.program.layout.global_offset(global_index);
        match self.program.ir.globals[global_index as usize].import {
            Some(_) => (self.load_context_constant(offset), 0),
            None => (self.context_pointer, offset),
        }
    }

    pub(super) fn lower_global_get(&mut self, global_index: u32) -> Value {
        let global = &self.program.ir.globals[global_index as usize];
        let (base, offset) = self.compute_global_address(global_index);
        let flags = if global.mutable { self.access_flags.globals } else { READONLY_FLAGS };
        self.builder.ins().load(
            to_clif_type(global.ty),
            adapt_slot_flags(flags, global.ty),
            base,
            offset,
        )
    }

    pub(super) fn lower_global_set(&mut self, global_index: u32, value: Operand) {
        let flags = adapt_slot_flags(self.access_flags.globals, self.func.type_of(value));
        let value = self.read_operand(value);
        let (base, offset) = self.compute_global_address(global_index);
        self.builder.ins().store(flags, value, base, offset);
    }

    /// Returns the address of the record that defines `func`, which is its `funcref`.
    pub(super) fn compute_func_address(&mut self, func: FuncId) -> Value {
        let record_offset = self.program.layout.func_offset(func);
        match self.program.ir.funcs[func.index()].import {
            Some(_) => self.load_context_constant(record_offset + FuncRecord::DEFINITION_OFFSET),
            None => self.builder.ins().iadd_imm_s(self.context_pointer, i64::from(record_offset)),
        }
    }

    /// Returns whether `element_index` is out of bounds, and the address of the element.
    pub(super) fn compute_element_address(
        &mut self,
        table_index: u32,
        element_index: Value,
    ) -> (Value, Value) {
        let limits = self.program.ir.tables[table_index as usize].limits;
        let record_offset = self.program.layout.table_offset(table_index);
        let (len, elements) = if limits.max == Some(limits.min) {
            let len = self.builder.ins().iconst(types::I32, i64::from(limits.min));
            (len, self.load_context_constant(record_offset + TableRecord::FIXED_ELEMENTS_OFFSET))
        } else {
            let header = self.load_context_constant(record_offset + TableRecord::HEADER_OFFSET);
            let flags = self.access_flags.tables;
            let len = self.builder.ins().load(types::I32, flags, header, TableHeader::LEN_OFFSET);
            (len, self.builder.ins().load(types::I64, flags, header, TableHeader::ELEMENTS_OFFSET))
        };
        let is_out_of_bounds =
            self.builder.ins().icmp(IntCC::UnsignedGreaterThanOrEqual, element_index, len);
        let element_index = self.builder.ins().uextend(types::I64, element_index);
        let offset = self.builder.ins().ishl_imm_u(element_index, i64::from(SLOT_BYTES_LOG2));
        (is_out_of_bounds, self.builder.ins().iadd(elements, offset))
    }

    pub(super) fn lower_table_is(
        &mut self,
        table_index: u32,
        func: FuncId,
        element_index: Operand,
    ) -> Value {
        let element_index = self.read_operand(element_index);
        let (is_out_of_bounds, address) = self.compute_element_address(table_index, element_index);
        // An out-of-bounds index reads the header's first word instead, which is never a `funcref`.
        let header_offset = i64::from(self.program.layout.header_offset());
        let header = self.builder.ins().iadd_imm_s(self.context_pointer, header_offset);
        let address = self.builder.ins().select(is_out_of_bounds, header, address);
        let actual = self.builder.ins().load(types::I64, self.access_flags.tables, address, 0);
        let expected = self.compute_func_address(func);
        self.builder.ins().icmp(IntCC::Equal, actual, expected)
    }
}
