//! Lowers calls, returns, exception propagation and libcalls.
//!
//! `abi::convention` defines the calling convention.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as clif, InstBuilder, Value, types};

use super::context::{
    Lowering, READONLY_FLAGS, TRUSTED_FLAGS, adapt_slot_flags, create_slot_buffer, to_trap_code,
};
use crate::abi::{
    ArgumentLocation, ContextHeader, FuncRecord, LibcallArguments, SLOT_BYTES,
    assign_argument_locations, assign_value_offsets, build_function_signature,
    build_runtime_call_signature, count_slots, split_results, to_clif_type,
};
use crate::ir::{Constant, FuncId, Inst, Opcode, Operand, Type, TypeId};
use crate::runtime::Trap;

/// The cost of register allocation is quadratic in a block's predecessor count.
const MAX_CALLS_PER_EXCEPTION_RETURN: usize = 64;

impl Lowering<'_> {
    /// A `ty` of `None` selects the runtime call signature.
    fn import_signature(&mut self, ty: Option<TypeId>) -> clif::SigRef {
        *self.signatures.entry(ty).or_insert_with(|| {
            self.builder.import_signature(match ty {
                Some(ty) => build_function_signature(
                    &self.program.ir.types[ty.index()],
                    self.program.returns_exceptions,
                ),
                None => build_runtime_call_signature(),
            })
        })
    }

    /// Calls the machine code at `address`, whose signature is as for [`Self::import_signature`].
    pub(super) fn emit_native_call(
        &mut self,
        ty: Option<TypeId>,
        address: Value,
        args: &[Value],
    ) -> Vec<Value> {
        let signature = self.import_signature(ty);
        let call = self.builder.ins().call_indirect(signature, address, args);
        self.builder.inst_results(call).into()
    }

    /// Calls the trampoline whose address is at `trampoline_offset` in the context header.
    pub(super) fn emit_runtime_call(
        &mut self,
        trampoline_offset: i32,
        immediates: [u32; 3],
        slots: Value,
    ) -> Value {
        let [first, second, third] =
            immediates.map(|immediate| self.builder.ins().iconst(types::I64, i64::from(immediate)));
        let own_record = self.compute_func_address(self.id);
        let trampoline = self.load_header_field(trampoline_offset);
        self.emit_native_call(None, trampoline, &[own_record, first, second, third, slots])[0]
    }

    /// Resolves the callee of `inst`, and stores the arguments that go in the transfer buffer.
    /// Returns the callee's type, its entry point and the register arguments.
    fn prepare_call(&mut self, inst: &Inst) -> (TypeId, Value, Vec<Value>) {
        let module = &self.program.ir;
        let operands = self.func.args(inst);
        let mut values: Vec<_> = operands.iter().map(|&arg| self.read_operand(arg)).collect();
        let (callee, ty) = if matches!(inst.op, Opcode::Call | Opcode::ReturnCall) {
            let func = FuncId(inst.imm[0]);
            (self.compute_func_address(func), module.funcs[func.index()].ty)
        } else {
            let element_index = values.pop().expect("the last argument is the element index");
            (self.load_indirect_callee(inst, element_index), TypeId(inst.imm[0]))
        };
        let mut buffer = None;
        let mut locations = assign_argument_locations(&module.types[ty.index()].params);
        values.retain(|&value| {
            let Some((ty, ArgumentLocation::Buffer(slot_index))) = locations.next() else {
                return true;
            };
            let buffer = *buffer.get_or_insert_with(|| self.load_transfer_buffer());
            let flags = adapt_slot_flags(TRUSTED_FLAGS, ty);
            self.builder.ins().store(flags, value, buffer, (slot_index * SLOT_BYTES) as i32);
            false
        });
        values.insert(0, callee);
        let entry_offset = FuncRecord::entry_offset(self.program.returns_exceptions);
        let entry = self.builder.ins().load(types::I64, TRUSTED_FLAGS, callee, entry_offset);
        (ty, entry, values)
    }

    /// Returns the value of each parameter. It must precede any call, and be in the entry block.
    pub(super) fn load_parameters(&mut self) -> Vec<Value> {
        let register_args = self.builder.block_params(self.entry_block)[1..].to_vec();
        let mut register_args = register_args.into_iter();
        let params = &self.program.ir.signature(self.id).params;
        let mut buffer = None;
        let load_parameter = |(ty, location)| match location {
            ArgumentLocation::Buffer(slot_index) => {
                let buffer = *buffer.get_or_insert_with(|| self.load_transfer_buffer());
                self.load_slot(buffer, ty, (slot_index * SLOT_BYTES) as i32)
            }
            _ => register_args.next().expect("the signature has this parameter"),
        };
        assign_argument_locations(params).map(load_parameter).collect()
    }

    fn load_transfer_buffer(&mut self) -> Value {
        self.load_header_field(ContextHeader::TRANSFER_BUFFER_OFFSET)
    }

    pub(super) fn lower_tail_call(&mut self, inst: &Inst) {
        let (ty, entry, args) = self.prepare_call(inst);
        let signature = self.import_signature(Some(ty));
        self.builder.ins().return_call_indirect(signature, entry, &args);
    }

    pub(super) fn lower_call(&mut self, inst: &Inst) {
        let (ty, entry, args) = self.prepare_call(inst);
        let mut results = self.emit_native_call(Some(ty), entry, &args);
        if self.program.returns_exceptions {
            let exception = results.remove(0);
            if self.func.handler(inst).is_some() {
                self.emit_slow_path(exception, |lowering, _| lowering.emit_throw(inst, exception));
            } else {
                let return_block = self.get_exception_return_block();
                self.emit_branch_if(exception, return_block, &[exception.into()]);
            }
        }
        let (_, buffer_types) = split_results(&self.program.ir.types[ty.index()].results);
        if !buffer_types.is_empty() {
            let buffer = self.load_transfer_buffer();
            results.extend(self.load_slots(buffer, buffer_types));
        }
        self.write_results(inst, &results);
    }

    /// Loads a table element, and traps unless it is a function with the signature of `inst`.
    fn load_indirect_callee(&mut self, inst: &Inst, element_index: Value) -> Value {
        let [type_index, table_index] = inst.imm;
        let (is_out_of_bounds, address) = self.compute_element_address(table_index, element_index);
        self.builder.ins().trapnz(is_out_of_bounds, to_trap_code(Trap::UndefinedElement));
        let callee = self.builder.ins().load(types::I64, self.access_flags.tables, address, 0);
        // This load is also the null check.
        let flags = READONLY_FLAGS.with_trap_code(Some(to_trap_code(Trap::UninitializedElement)));
        let actual =
            self.builder.ins().load(types::I32, flags, callee, FuncRecord::SIGNATURE_ID_OFFSET);
        let expected = i64::from(self.program.signature_ids[TypeId(type_index)]);
        let is_mismatch = self.builder.ins().icmp_imm_u(IntCC::NotEqual, actual, expected);
        self.builder.ins().trapnz(is_mismatch, to_trap_code(Trap::SignatureMismatch));
        callee
    }

    pub(super) fn lower_return(&mut self, operands: &[Operand]) {
        let mut return_values = Vec::new();
        if self.program.returns_exceptions {
            return_values.push(self.builder.ins().iconst(types::I64, 0));
        }
        let (register_type, _) = split_results(&self.program.ir.signature(self.id).results);
        let (register_operands, buffer_operands) =
            operands.split_at(register_type.is_some().into());
        return_values.extend(register_operands.iter().map(|&operand| self.read_operand(operand)));
        if !buffer_operands.is_empty() {
            let buffer = self.load_transfer_buffer();
            self.store_slots(buffer, buffer_operands);
        }
        self.builder.ins().return_(&return_values);
    }

    fn load_slot(&mut self, slots: Value, ty: Type, offset: i32) -> Value {
        let flags = adapt_slot_flags(TRUSTED_FLAGS, ty);
        self.builder.ins().load(to_clif_type(ty), flags, slots, offset)
    }

    fn load_slots(&mut self, slots: Value, types: &[Type]) -> Vec<Value> {
        let offsets = assign_value_offsets(types.iter().copied());
        offsets.map(|(ty, offset)| self.load_slot(slots, ty, offset)).collect()
    }

    fn store_slots(&mut self, slots: Value, operands: &[Operand]) {
        let func = self.func;
        let offsets = assign_value_offsets(operands.iter().map(|&operand| func.type_of(operand)));
        for (&operand, (ty, offset)) in operands.iter().zip(offsets) {
            let mut value = self.read_operand(operand);
            // Rust code loads the whole slot, and a narrower store would defeat store forwarding.
            if ty == Type::I32 {
                value = self.builder.ins().uextend(types::I64, value);
            }
            self.builder.ins().store(adapt_slot_flags(TRUSTED_FLAGS, ty), value, slots, offset);
        }
    }

    /// Terminates the block with a jump to the handler of `inst`, or by returning `exception`.
    fn emit_throw(&mut self, inst: &Inst, exception: Value) {
        let Some(handler) = self.func.handler(inst) else {
            return self.emit_exception_return(exception);
        };
        if self.liveness.is_live_out(self.current_block, handler.exception) {
            self.define_variable(handler.exception, exception);
        }
        self.emit_jump(self.resolve_label_block(handler.label));
    }

    fn emit_exception_return(&mut self, exception: Value) {
        let mut return_values = vec![exception];
        let (register_type, _) = split_results(&self.program.ir.signature(self.id).results);
        return_values.extend(register_type.map(|ty| self.emit_constant(Constant::zero(ty))));
        self.builder.ins().return_(&return_values);
    }

    fn get_exception_return_block(&mut self) -> clif::Block {
        if self.unwinding_call_count.is_multiple_of(MAX_CALLS_PER_EXCEPTION_RETURN) {
            let block = self.create_cold_exit_block();
            self.exception_return_blocks.push(block);
        }
        self.unwinding_call_count += 1;
        self.exception_return_blocks[self.exception_return_blocks.len() - 1]
    }

    pub(super) fn fill_exception_return_blocks(&mut self) {
        for block in std::mem::take(&mut self.exception_return_blocks) {
            self.builder.seal_block(block);
            self.builder.switch_to_block(block);
            self.emit_exception_return(self.builder.block_params(block)[0]);
        }
    }

    /// Delegates `inst` to `runtime::execute_libcall`.
    pub(super) fn lower_libcall(&mut self, inst: &Inst) {
        let func = self.func;
        let arg_types: Vec<_> = func.args(inst).iter().map(|&arg| func.type_of(arg)).collect();
        let result_types: Vec<_> = func.results(inst).map(|reg| func.regs[reg.index()]).collect();
        // A throw has no results, and returns its exception in the first slot.
        let buffer =
            *self.libcall_slots.get_or_insert_with(|| create_slot_buffer(&mut self.builder, 1));
        let required_bytes = SLOT_BYTES * count_slots(&arg_types).max(count_slots(&result_types));
        let buffer_bytes = &mut self.builder.func.sized_stack_slots[buffer].size;
        *buffer_bytes = (*buffer_bytes).max(required_bytes as u32);

        let slots = self.builder.ins().stack_addr(types::I64, buffer, 0);
        self.store_slots(slots, func.args(inst));
        let immediates = LibcallArguments { op: inst.op, immediates: inst.imm }.to_immediates();
        self.emit_runtime_call(ContextHeader::LIBCALL_TRAMPOLINE_OFFSET, immediates, slots);
        if !inst.op.falls_through() {
            let exception = self.builder.ins().load(types::I64, TRUSTED_FLAGS, slots, 0);
            return self.emit_throw(inst, exception);
        }
        let results = self.load_slots(slots, &result_types);
        self.write_results(inst, &results);
    }
}
