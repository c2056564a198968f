//! Value types, signatures, constants and the typed indices of the IR.

use std::fmt;

use cranelift_entity::EntityRef;
use strum::{Display, EnumString, VariantArray};

/// The type of a register, global or table element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Type {
    /// A 32-bit integer.
    I32,
    /// A 64-bit integer.
    I64,
    /// A 32-bit float.
    F32,
    /// A 64-bit float.
    F64,
    /// A function reference, or null.
    FuncRef,
    /// An opaque host reference, or null.
    ExternRef,
    /// A caught exception, or null.
    ExnRef,
    /// A 128-bit vector, whose lane shape each instruction chooses.
    V128,
}

impl Type {
    /// Whether this is one of the reference types.
    pub fn is_ref(self) -> bool {
        matches!(self, Self::FuncRef | Self::ExternRef | Self::ExnRef)
    }

    /// This type as a one-element slice.
    #[inline]
    pub(crate) fn as_slice(self) -> &'static [Self] {
        std::slice::from_ref(&Self::VARIANTS[self as usize])
    }

    pub(crate) fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }
}

/// The parameter and result types of a function.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signature {
    /// The parameters, in order.
    pub params: Vec<Type>,
    /// The results, in order.
    pub results: Vec<Type>,
}

impl Signature {
    /// The maximum number of parameters, and of results. WebAssembly has the same limit.
    pub const MAX_VALUES: usize = 1000;

    /// A signature with these parameters and results.
    pub fn new(params: impl Into<Vec<Type>>, results: impl Into<Vec<Type>>) -> Self {
        Self { params: params.into(), results: results.into() }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let join_types =
            |types: &[Type]| types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ");
        write!(f, "({}) -> ({})", join_types(&self.params), join_types(&self.results))
    }
}

/// A number, a vector or a null reference, as an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Constant {
    pub(crate) ty: Type,
    /// The low 64 bits, zero-extended. Always zero for a reference.
    pub(crate) bits: u64,
    /// Zero unless this is a vector.
    pub(crate) high_bits: u64,
}

impl Constant {
    /// Zero, or the null reference.
    pub fn zero(ty: Type) -> Self {
        Self::from_bits(ty, 0)
    }

    #[inline]
    pub(crate) fn from_bits(ty: Type, bits: u64) -> Self {
        Self { ty, bits, high_bits: 0 }
    }

    pub(crate) fn vector_bits(self) -> u128 {
        u128::from(self.high_bits) << 64 | u128::from(self.bits)
    }
}

/// A `v128`, with lane 0 in the least significant bits.
impl From<u128> for Constant {
    fn from(bits: u128) -> Self {
        Self { ty: Type::V128, bits: bits as u64, high_bits: (bits >> 64) as u64 }
    }
}

macro_rules! impl_constant_from {
    ($($rust:ty => $ty:ident, $bits:expr;)*) => {$(
        impl From<$rust> for Constant {
            fn from(value: $rust) -> Self {
                Self::from_bits(Type::$ty, $bits(value).into())
            }
        }
    )*};
}

impl_constant_from! {
    i32 => I32, i32::cast_unsigned;
    i64 => I64, i64::cast_unsigned;
    f32 => F32, f32::to_bits;
    f64 => F64, f64::to_bits;
}

macro_rules! define_index_types {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u32);

        impl $name {
            /// The index as a `usize`.
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl EntityRef for $name {
            #[inline]
            fn new(index: usize) -> Self {
                Self(index as u32)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

define_index_types! {
    /// A register of one function. Parameters come first; the others are initialized to zero or null.
    Reg;
    /// A jump target in one function.
    Label;
    /// An index into [`super::Module::funcs`].
    FuncId;
    /// An index into [`super::Module::types`].
    TypeId;
}
