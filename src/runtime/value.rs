//! The host's representation of values, and its conversion to and from slots.
//!
//! A handle carries the ID of its store, so that every other store rejects it.
#![allow(unsafe_code)]

use std::fmt;

use super::exceptions::HostReference;
use super::instance::FuncRef;
use super::numeric::Bits;
use super::state::Runtime;
use crate::abi::{SLOT_BYTES, assign_value_offsets};
use crate::ir::Type;

/// An instance of a module, in a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instance {
    pub(super) store_id: u64,
    pub(super) index: usize,
}

/// A function of an instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Func {
    store_id: u64,
    slot: u64,
}

/// An exception that the guest caught.
///
/// A store keeps the 32 MiB of exceptions that passed to or from the host most recently, which is
/// about 400,000 small ones. An older handle is refused with an error, unless the guest can still
/// reach its exception or [`Store::retain_exception`](crate::Store::retain_exception) was called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Exception {
    store_id: u64,
    slot: u64,
}

/// An argument, result or global.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// An `i32`.
    I32(i32),
    /// An `i64`.
    I64(i64),
    /// An `f32`.
    F32(f32),
    /// An `f64`.
    F64(f64),
    /// A function, or null.
    FuncRef(Option<Func>),
    /// An opaque host value, or null.
    ExternRef(Option<u32>),
    /// An exception, or null.
    ExnRef(Option<Exception>),
    /// A `v128`, with lane 0 in the least significant bits.
    V128(u128),
}

impl Value {
    /// The type of this value.
    pub fn ty(self) -> Type {
        match self {
            Self::I32(_) => Type::I32,
            Self::I64(_) => Type::I64,
            Self::F32(_) => Type::F32,
            Self::F64(_) => Type::F64,
            Self::FuncRef(_) => Type::FuncRef,
            Self::ExternRef(_) => Type::ExternRef,
            Self::ExnRef(_) => Type::ExnRef,
            Self::V128(_) => Type::V128,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::I32(value) => value.fmt(f),
            Self::I64(value) => value.fmt(f),
            Self::F32(value) => value.fmt(f),
            Self::F64(value) => value.fmt(f),
            Self::V128(bits) => write!(f, "{bits:#034x}"),
            Self::FuncRef(None) | Self::ExternRef(None) | Self::ExnRef(None) => f.write_str("null"),
            Self::ExternRef(Some(value)) => write!(f, "externref {value}"),
            Self::FuncRef(_) | Self::ExnRef(_) => self.ty().fmt(f),
        }
    }
}

impl Runtime {
    /// Returns `None` if `func` belongs to another store.
    pub fn resolve_func(&self, func: Func) -> Option<&FuncRef> {
        // SAFETY: a handle with this store's ID was created from one of this store's functions.
        (func.store_id == self.store_id).then(|| unsafe { FuncRef::from_slot(func.slot) })?
    }

    /// Encodes `values` into `slots`. Returns `None` unless they have exactly the given `types`,
    /// and belong to this store.
    pub fn write_slots(&self, values: &[Value], types: &[Type], slots: &mut [u64]) -> Option<()> {
        let mut slots = slots.iter_mut();
        for (&value, &ty) in values.iter().zip(types) {
            *slots.next()? = self.encode_value(value, ty)?;
            if let Value::V128(bits) = value {
                *slots.next()? = (bits >> 64) as u64;
            }
        }
        (values.len() == types.len()).then_some(())
    }

    /// Returns the first slot of `value`.
    fn encode_value(&self, value: Value, ty: Type) -> Option<u64> {
        match value {
            _ if value.ty() != ty => None,
            Value::I32(value) => Some(value.to_slot()),
            Value::I64(value) => Some(value.to_slot()),
            Value::F32(value) => Some(value.to_slot()),
            Value::F64(value) => Some(value.to_slot()),
            Value::V128(bits) => Some(bits as u64),
            Value::FuncRef(None) | Value::ExternRef(None) | Value::ExnRef(None) => Some(0),
            Value::ExternRef(Some(value)) => Some(u64::from(value) + 1),
            Value::FuncRef(Some(Func { store_id, slot })) => {
                (store_id == self.store_id).then_some(slot)
            }
            Value::ExnRef(Some(Exception { store_id, slot })) => {
                let is_valid =
                    store_id == self.store_id && self.exceptions.borrow_mut().record_host_use(slot);
                is_valid.then_some(slot)
            }
        }
    }

    /// Returns `None` if `exception` belongs to another store, or has been freed.
    pub fn set_host_reference(&self, exception: Exception, reference: HostReference) -> Option<()> {
        let key = (exception.store_id == self.store_id).then_some(exception.slot)?;
        self.exceptions.borrow_mut().set_host_reference(key, reference)
    }

    /// # Safety
    ///
    /// `slots` holds values of `types` that belong to this store.
    pub unsafe fn read_values(&self, slots: &[u64], types: &[Type]) -> Vec<Value> {
        let read_value = |(ty, offset): (Type, i32)| {
            // SAFETY: guaranteed by the caller.
            unsafe { self.read_value(slots[offset as usize / SLOT_BYTES..].as_ptr(), ty) }
        };
        assign_value_offsets(types.iter().copied()).map(read_value).collect()
    }

    /// # Safety
    ///
    /// `slots` points to a value of type `ty` that belongs to this store.
    pub unsafe fn read_value(&self, slots: *const u64, ty: Type) -> Value {
        // SAFETY: guaranteed by the caller.
        let read_slot = |index| unsafe { *slots.add(index) };
        let slot = read_slot(0);
        let store_id = self.store_id;
        match ty {
            Type::I32 => Value::I32(Bits::from_slot(slot)),
            Type::I64 => Value::I64(Bits::from_slot(slot)),
            Type::F32 => Value::F32(Bits::from_slot(slot)),
            Type::F64 => Value::F64(Bits::from_slot(slot)),
            Type::V128 => Value::V128(u128::from(read_slot(1)) << 64 | u128::from(slot)),
            Type::FuncRef => Value::FuncRef((slot != 0).then_some(Func { store_id, slot })),
            Type::ExternRef => Value::ExternRef(slot.checked_sub(1).map(|value| value as u32)),
            Type::ExnRef => {
                self.exceptions.borrow_mut().record_host_use(slot);
                Value::ExnRef((slot != 0).then_some(Exception { store_id, slot }))
            }
        }
    }
}

impl FuncRef {
    pub fn to_handle(&self) -> Func {
        Func { store_id: self.runtime().store_id, slot: self.to_slot() }
    }
}
