//! Maps IR registers to CLIF values.
//!
//! Within a block, a register is its most recent value. Only a block's last definition of a
//! live-out register is stored: in a `cranelift-frontend` variable, or in the baseline frame.

use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::{self as clif, Endianness, InstBuilder, MemFlagsData, Value, types};
use cranelift_frontend::Variable;

use super::context::{Lowering, TRUSTED_FLAGS, adapt_slot_flags};
use crate::abi::to_clif_type;
use crate::ir::{Block, Constant, Inst, Operand, OperandKind, Reg, Type};

impl Lowering<'_> {
    pub(super) fn begin_block(&mut self, block: Block) {
        self.current_block = block;
        // A handler observes the value that a register had before the throwing instruction.
        let insts = self.func.insts[self.cfg.insts(block)].iter();
        for inst in insts.filter(|inst| self.func.handler(inst).is_none()) {
            for reg in self.func.results(inst) {
                self.registers[reg].last_definition = inst.operand_start;
            }
        }
    }

    pub(super) fn emit_constant(&mut self, constant: Constant) -> Value {
        let Constant { ty, bits, .. } = constant;
        match ty {
            Type::F32 => self.builder.ins().f32const(Ieee32::with_bits(bits as u32)),
            Type::F64 => self.builder.ins().f64const(Ieee64::with_bits(bits)),
            Type::V128 => self.emit_vector_constant(to_clif_type(ty), constant.vector_bits()),
            _ => self.builder.ins().iconst(to_clif_type(ty), bits as i64),
        }
    }

    pub(super) fn emit_vector_constant(&mut self, ty: clif::Type, bits: u128) -> Value {
        let constant = self.builder.func.dfg.constants.insert(bits.to_le_bytes()[..].into());
        self.builder.ins().vconst(ty, constant)
    }

    pub(super) fn bitcast_vector(&mut self, value: Value, ty: clif::Type) -> Value {
        if self.builder.func.dfg.value_type(value) == ty {
            return value;
        }
        let flags = MemFlagsData::new().with_endianness(Endianness::Little);
        self.builder.ins().bitcast(ty, flags, value)
    }

    #[inline]
    fn get_cached_value(&self, cached: Option<(Block, Value)>) -> Option<Value> {
        cached.filter(|&(block, _)| block == self.current_block).map(|(_, value)| value)
    }

    /// As [`Self::read_operand`], but a comparison result remains an `i8`, as a branch accepts,
    /// and a vector keeps its lane shape.
    #[inline]
    pub(super) fn read_unextended_operand(&mut self, operand: Operand) -> Value {
        let reg = match operand.kind() {
            OperandKind::Constant(index) => return self.emit_constant(self.func.constants[index]),
            OperandKind::Reg(reg) => reg,
        };
        if let Some(value) = self.get_cached_value(self.registers[reg].value) {
            return value;
        }
        let value = match self.frame {
            Some(frame) => self.load_from_frame(frame, reg),
            None => self.builder.use_var(Variable::from_u32(self.liveness.variable_index(reg))),
        };
        self.registers[reg].value = Some((self.current_block, value));
        value
    }

    #[inline]
    pub(super) fn read_operand(&mut self, operand: Operand) -> Value {
        let value = self.read_unextended_operand(operand);
        match self.builder.func.dfg.value_type(value) {
            types::I8 => self.builder.ins().uextend(types::I32, value),
            ty if ty.is_vector() => self.bitcast_vector(value, to_clif_type(Type::V128)),
            _ => value,
        }
    }

    /// Returns `memory_base` plus the `i32` in `reg`. Accesses through one register share the sum.
    #[inline]
    pub(super) fn compute_host_address(&mut self, reg: Reg, memory_base: Value) -> Value {
        if let Some(address) = self.get_cached_value(self.registers[reg].host_address) {
            return address;
        }
        let offset = match (self.frame, self.get_cached_value(self.registers[reg].value)) {
            (Some(frame), None) => {
                self.builder.ins().uload32(TRUSTED_FLAGS, frame, self.frame_layout.byte_offset(reg))
            }
            _ => {
                let value = self.read_unextended_operand(reg.into());
                self.builder.ins().uextend(types::I64, value)
            }
        };
        let address = self.builder.ins().iadd(memory_base, offset);
        self.registers[reg].host_address = Some((self.current_block, address));
        address
    }

    /// `frame` is this function's frame, or the source frame of an on-stack replacement.
    pub(super) fn load_from_frame(&mut self, frame: Value, reg: Reg) -> Value {
        let ty = self.func.regs[reg.index()];
        let flags = adapt_slot_flags(TRUSTED_FLAGS, ty);
        self.builder.ins().load(to_clif_type(ty), flags, frame, self.frame_layout.byte_offset(reg))
    }

    #[inline]
    pub(super) fn write_results(&mut self, inst: &Inst, values: &[Value]) {
        for (reg, &value) in self.func.results(inst).zip(values) {
            let state = &mut self.registers[reg];
            state.value = Some((self.current_block, value));
            state.host_address = None;
            if self.liveness.is_live_out(self.current_block, reg)
                && (state.last_definition == inst.operand_start
                    || self.func.handler(inst).is_some())
            {
                let value = self.read_operand(reg.into());
                self.define_variable(reg, value);
            }
        }
    }

    /// Sets the value that `reg` has in successor blocks.
    pub(super) fn define_variable(&mut self, reg: Reg, value: Value) {
        match self.frame {
            Some(frame) => {
                let offset = self.frame_layout.byte_offset(reg);
                let flags = adapt_slot_flags(TRUSTED_FLAGS, self.func.regs[reg.index()]);
                self.builder.ins().store(flags, value, frame, offset);
            }
            None => {
                self.builder.def_var(Variable::from_u32(self.liveness.variable_index(reg)), value)
            }
        }
    }
}
