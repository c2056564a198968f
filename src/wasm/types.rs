//! Converts WebAssembly types and constants to their IR equivalents.

use wasmparser::{AbstractHeapType, HeapType, Operator, ValType};

use crate::ir::{Constant, Type};

/// Returns `None` if the IR does not support `ty`.
pub(super) fn convert_value_type(ty: ValType) -> Option<Type> {
    match ty {
        ValType::I32 => Some(Type::I32),
        ValType::I64 => Some(Type::I64),
        ValType::F32 => Some(Type::F32),
        ValType::F64 => Some(Type::F64),
        ValType::Ref(ty) if ty.is_nullable() => convert_heap_type(ty.heap_type()),
        ValType::V128 => Some(Type::V128),
        ValType::Ref(_) => None,
    }
}

fn convert_heap_type(heap: HeapType) -> Option<Type> {
    let HeapType::Abstract { shared: false, ty } = heap else { return None };
    match ty {
        AbstractHeapType::Func => Some(Type::FuncRef),
        AbstractHeapType::Extern => Some(Type::ExternRef),
        AbstractHeapType::Exn | AbstractHeapType::NoExn => Some(Type::ExnRef),
        _ => None,
    }
}

/// Returns the value that `operator` pushes, if it is a constant of a supported type.
#[inline]
pub(super) fn convert_constant(operator: &Operator<'_>) -> Option<Constant> {
    match *operator {
        Operator::I32Const { value } => Some(value.into()),
        Operator::I64Const { value } => Some(value.into()),
        Operator::F32Const { value } => Some(f32::from(value).into()),
        Operator::F64Const { value } => Some(f64::from(value).into()),
        Operator::V128Const { value } => Some(u128::from(value).into()),
        Operator::RefNull { hty } => convert_heap_type(hty).map(Constant::zero),
        _ => None,
    }
}
