//! Translates atomic operators to ordinary loads and stores, preceded by an alignment check.
//!
//! A store runs on one thread and shares no memory with another store, so nothing can observe the
//! intermediate states.

use wasmparser::{MemArg, Operator};

use super::translator::Translator;
use crate::ir::{Opcode, Operand, Reg, Type};

#[derive(Clone, Copy)]
pub(super) enum AtomicOperation {
    Load,
    Store,
    /// Stores the result of this opcode, applied to the old value and the operand.
    Update(Opcode),
    Exchange,
    CompareExchange,
    Wait,
    Notify,
}

/// Returns the operation, the value type and the memory argument of an atomic access.
pub(super) fn classify_atomic_operator(
    operator: &Operator<'_>,
) -> Option<(AtomicOperation, Type, MemArg)> {
    use AtomicOperation::*;
    use Opcode::*;
    macro_rules! classify {
        ($($($op:ident)+ => $ty:ident $operation:expr;)*) => {
            match *operator {
                $($(Operator::$op { memarg })|+ => Some(($operation, Type::$ty, memarg)),)*
                _ => None,
            }
        };
    }
    classify! {
        I32AtomicLoad I32AtomicLoad8U I32AtomicLoad16U => I32 Load;
        I32AtomicStore I32AtomicStore8 I32AtomicStore16 => I32 Store;
        I32AtomicRmwAdd I32AtomicRmw8AddU I32AtomicRmw16AddU => I32 Update(I32Add);
        I32AtomicRmwSub I32AtomicRmw8SubU I32AtomicRmw16SubU => I32 Update(I32Sub);
        I32AtomicRmwAnd I32AtomicRmw8AndU I32AtomicRmw16AndU => I32 Update(I32And);
        I32AtomicRmwOr I32AtomicRmw8OrU I32AtomicRmw16OrU => I32 Update(I32Or);
        I32AtomicRmwXor I32AtomicRmw8XorU I32AtomicRmw16XorU => I32 Update(I32Xor);
        I32AtomicRmwXchg I32AtomicRmw8XchgU I32AtomicRmw16XchgU => I32 Exchange;
        I32AtomicRmwCmpxchg I32AtomicRmw8CmpxchgU I32AtomicRmw16CmpxchgU => I32 CompareExchange;
        I64AtomicLoad I64AtomicLoad8U I64AtomicLoad16U I64AtomicLoad32U => I64 Load;
        I64AtomicStore I64AtomicStore8 I64AtomicStore16 I64AtomicStore32 => I64 Store;
        I64AtomicRmwAdd I64AtomicRmw8AddU I64AtomicRmw16AddU I64AtomicRmw32AddU
            => I64 Update(I64Add);
        I64AtomicRmwSub I64AtomicRmw8SubU I64AtomicRmw16SubU I64AtomicRmw32SubU
            => I64 Update(I64Sub);
        I64AtomicRmwAnd I64AtomicRmw8AndU I64AtomicRmw16AndU I64AtomicRmw32AndU
            => I64 Update(I64And);
        I64AtomicRmwOr I64AtomicRmw8OrU I64AtomicRmw16OrU I64AtomicRmw32OrU => I64 Update(I64Or);
        I64AtomicRmwXor I64AtomicRmw8XorU I64AtomicRmw16XorU I64AtomicRmw32XorU
            => I64 Update(I64Xor);
        I64AtomicRmwXchg I64AtomicRmw8XchgU I64AtomicRmw16XchgU I64AtomicRmw32XchgU
            => I64 Exchange;
        I64AtomicRmwCmpxchg I64AtomicRmw8CmpxchgU I64AtomicRmw16CmpxchgU I64AtomicRmw32CmpxchgU
            => I64 CompareExchange;
        MemoryAtomicWait32 => I32 Wait;
        MemoryAtomicWait64 => I64 Wait;
        MemoryAtomicNotify => I32 Notify;
    }
}

/// Returns the zero-extending load and the store that access `byte_count` bytes of a `ty`.
fn select_access_opcodes(ty: Type, byte_count: i32) -> (Opcode, Opcode) {
    use Opcode::*;
    match (ty, byte_count) {
        (Type::I32, 1) => (I32Load8U, I32Store8),
        (Type::I32, 2) => (I32Load16U, I32Store16),
        (Type::I32, _) => (I32Load, I32Store),
        (_, 1) => (I64Load8U, I64Store8),
        (_, 2) => (I64Load16U, I64Store16),
        (_, 4) => (I64Load32U, I64Store32),
        _ => (I64Load, I64Store),
    }
}

impl Translator<'_> {
    pub fn translate_atomic_access(
        &mut self,
        operation: AtomicOperation,
        ty: Type,
        memarg: MemArg,
    ) {
        use AtomicOperation::*;
        let arg_count = match operation {
            Load => 1,
            Store | Update(_) | Exchange | Notify => 2,
            CompareExchange | Wait => 3,
        };
        let args = self.stack.top(arg_count).to_vec();
        self.stack.truncate(self.stack.height() - arg_count);
        // The arguments occupy at most three stack registers, so those above them are free.
        let scratch_index = self.stack.height() + 3;
        let flag = self.stack.get_stack_register(scratch_index, Type::I32);
        let old_value = self.stack.get_stack_register(scratch_index + 1, ty);
        let new_value = self.stack.get_stack_register(scratch_index + 2, ty);

        let byte_count = 1 << memarg.max_align;
        let (load_op, store_op) = select_access_opcodes(ty, byte_count);
        let offset = memarg.offset as u32;
        let address = args[0];
        let (and_op, equal_op) = match ty {
            Type::I32 => (Opcode::I32And, Opcode::I32Eq),
            _ => (Opcode::I64And, Opcode::I64Eq),
        };
        let builder = &mut self.stack.builder;
        let offset_operand = builder.constant(offset.cast_signed());
        let alignment = builder.constant(byte_count);
        builder.op(Opcode::I32Add, flag, &[address, offset_operand]);
        builder.inst(Opcode::MemoryAssertAligned, [0; 2], &[], &[flag.into(), alignment]);
        if !matches!(operation, Store) {
            builder.inst(load_op, [offset, 0], &[old_value], &[address]);
        }
        let (stored_value, result): (Option<Operand>, Option<Reg>) = match operation {
            Load => (None, Some(old_value)),
            Store => (Some(args[1]), None),
            Exchange => (Some(args[1]), Some(old_value)),
            Update(op) => {
                builder.op(op, new_value, &[old_value.into(), args[1]]);
                (Some(new_value.into()), Some(old_value))
            }
            CompareExchange => {
                // The expected value is truncated to the width of the access.
                let mask = u64::MAX >> (64 - 8 * byte_count);
                let mask = match ty {
                    Type::I32 => builder.constant(mask as i32),
                    _ => builder.constant(mask.cast_signed()),
                };
                builder.op(and_op, new_value, &[args[1], mask]);
                builder.op(equal_op, flag, &[old_value.into(), new_value.into()]);
                builder.op(Opcode::Select, new_value, &[args[2], old_value.into(), flag.into()]);
                (Some(new_value.into()), Some(old_value))
            }
            Wait => {
                builder.op(equal_op, flag, &[old_value.into(), args[1]]);
                builder.op(Opcode::MemoryWait, flag, &[flag.into(), args[2]]);
                (None, Some(flag))
            }
            // No other thread can be waiting. The load is the bounds check.
            Notify => {
                let woken_count = builder.constant(0);
                builder.op(Opcode::Copy, flag, &[woken_count]);
                (None, Some(flag))
            }
        };
        if let Some(value) = stored_value {
            builder.inst(store_op, [offset, 0], &[], &[address, value]);
        }
        if let Some(result) = result {
            self.stack.push(result.into());
            self.emit_inst(Opcode::Copy, [0; 2]);
        }
    }
}
