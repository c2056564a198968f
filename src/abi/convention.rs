//! The calling convention of generated code, as Cranelift signatures and as register assignments.
//!
//! It is Cranelift's `tail` convention, with the callee's function record as the first argument.
//! In a module that can catch exceptions, the first return value is the exception or zero, and the
//! function's first result follows. Vectors, and all values for which no register remains, are
//! passed in the store's *transfer buffer*, which the receiver reads before it makes any call.
//!
//! No value is passed on the native stack, and a callee finds its context through its own record.
//! A tail call therefore only discards the caller's frame, whatever its target is.

use std::iter::once;
use std::mem::offset_of;

use cranelift_codegen::ir::{self as clif, AbiParam, types};
use cranelift_codegen::isa::CallConv;
use strum::VariantArray;

use super::frame::get_slot_count;
use crate::ir::{Opcode, Signature, Type};

const CALL_CONV: CallConv = CallConv::Tail;
/// The convention has the same register counts on x86-64 and aarch64.
const INT_ARGUMENT_REGISTER_COUNT: usize = 6;
const FLOAT_ARGUMENT_REGISTER_COUNT: usize = 8;

pub(crate) fn to_clif_type(ty: Type) -> clif::Type {
    match ty {
        Type::I32 => types::I32,
        Type::F32 => types::F32,
        Type::F64 => types::F64,
        Type::V128 => types::I8X16,
        Type::I64 | Type::FuncRef | Type::ExternRef | Type::ExnRef => types::I64,
    }
}

pub(crate) fn build_function_signature(
    signature: &Signature,
    returns_exception: bool,
) -> clif::Signature {
    let word = AbiParam::new(types::I64);
    let to_param = |ty| AbiParam::new(to_clif_type(ty));
    let register_params = assign_argument_locations(&signature.params)
        .filter(|(_, location)| !matches!(location, ArgumentLocation::Buffer(_)))
        .map(|(ty, _)| to_param(ty));
    let (register_result, _) = split_results(&signature.results);
    let exception = returns_exception.then_some(word);
    clif::Signature {
        params: once(word).chain(register_params).collect(),
        returns: exception.into_iter().chain(register_result.map(to_param)).collect(),
        call_conv: CALL_CONV,
    }
}

/// Returns the type of the result that is in a register, and those in the transfer buffer.
#[inline]
pub(crate) fn split_results(results: &[Type]) -> (Option<Type>, &[Type]) {
    match results {
        [] | [Type::V128, ..] => (None, results),
        [first, others @ ..] => (Some(*first), others),
    }
}

/// The signature of a libcall or budget interrupt: the caller's function record, three immediates
/// and a pointer to slots.
pub(crate) fn build_runtime_call_signature() -> clif::Signature {
    let word = AbiParam::new(types::I64);
    clif::Signature { params: vec![word; 5], returns: vec![word], call_conv: CALL_CONV }
}

/// The argument registers before a call, and the result registers after it.
#[derive(Default)]
#[repr(C)]
pub(crate) struct ArgumentRegisters {
    pub ints: [u64; INT_ARGUMENT_REGISTER_COUNT],
    pub floats: [u64; FLOAT_ARGUMENT_REGISTER_COUNT],
}

// The assembly in `runtime::sys` has these values as literals.
const _: () =
    assert!(offset_of!(ArgumentRegisters, floats) == 48 && size_of::<ArgumentRegisters>() == 112);

impl ArgumentRegisters {
    /// The immediates of a call with the signature of [`build_runtime_call_signature`].
    #[inline]
    pub fn runtime_call_immediates(&self) -> [u32; 3] {
        [self.ints[1] as u32, self.ints[2] as u32, self.ints[3] as u32]
    }

    /// The slot pointer of a call with the signature of [`build_runtime_call_signature`].
    #[inline]
    pub fn runtime_call_slots(&self) -> *mut u64 {
        std::ptr::with_exposed_provenance_mut(self.ints[4] as usize)
    }

    /// The register of a first result of type `ty`. The exception, if returned, is in `ints[0]`.
    #[inline]
    pub fn first_result_mut(&mut self, ty: Type, returns_exception: bool) -> &mut u64 {
        match ty.is_float() {
            true => &mut self.floats[0],
            false => &mut self.ints[usize::from(returns_exception)],
        }
    }
}

pub(crate) enum ArgumentLocation {
    IntRegister(usize),
    FloatRegister(usize),
    /// A slot index in the transfer buffer.
    Buffer(usize),
}

/// Pairs each of `params` with its location.
#[inline]
pub(crate) fn assign_argument_locations(
    params: &[Type],
) -> impl Iterator<Item = (Type, ArgumentLocation)> {
    let mut int_registers = 1..INT_ARGUMENT_REGISTER_COUNT;
    let mut float_registers = 0..FLOAT_ARGUMENT_REGISTER_COUNT;
    let mut buffer_len = 0;
    params.iter().map(move |&ty| {
        let register = match ty {
            Type::V128 => None,
            Type::F32 | Type::F64 => float_registers.next().map(ArgumentLocation::FloatRegister),
            _ => int_registers.next().map(ArgumentLocation::IntRegister),
        };
        let location = register.unwrap_or_else(|| {
            let slot_index = buffer_len;
            buffer_len += get_slot_count(ty) as usize;
            ArgumentLocation::Buffer(slot_index)
        });
        (ty, location)
    })
}

/// The instruction that a libcall executes.
#[derive(Debug, PartialEq)]
pub(crate) struct LibcallArguments {
    pub op: Opcode,
    pub immediates: [u32; 2],
}

impl LibcallArguments {
    pub fn to_immediates(&self) -> [u32; 3] {
        [self.op as u32, self.immediates[0], self.immediates[1]]
    }

    #[inline]
    pub fn from_immediates([op, first, second]: [u32; 3]) -> Self {
        Self { op: Opcode::VARIANTS[op as usize], immediates: [first, second] }
    }
}

/// The position at which a budget interrupt is raised.
#[derive(Debug, PartialEq)]
pub(crate) struct BudgetInterruptArguments {
    /// The index of the loop's first instruction, or `None` at the function's entry.
    pub loop_start: Option<u32>,
}

impl BudgetInterruptArguments {
    const FUNCTION_ENTRY: u32 = u32::MAX;

    pub fn to_immediates(&self) -> [u32; 3] {
        [self.loop_start.unwrap_or(Self::FUNCTION_ENTRY), 0, 0]
    }

    #[inline]
    pub fn from_immediates([inst_index, ..]: [u32; 3]) -> Self {
        Self { loop_start: (inst_index != Self::FUNCTION_ENTRY).then_some(inst_index) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runtime_call_arguments_round_trip() {
        for &op in Opcode::VARIANTS {
            let expected = LibcallArguments { op, immediates: [u32::MAX, 7] };
            assert_eq!(LibcallArguments::from_immediates(expected.to_immediates()), expected);
        }
        for loop_start in [None, Some(0), Some(1 << 25)] {
            let expected = BudgetInterruptArguments { loop_start };
            let actual = BudgetInterruptArguments::from_immediates(expected.to_immediates());
            assert_eq!(actual, expected);
        }
    }
}
