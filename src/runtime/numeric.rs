//! The semantics of each numeric instruction, as one function named after its opcode.
//!
//! The interpreter calls these, and differential tests compare generated code with them.

use std::cmp::{max_by, min_by};

use super::trap::Trap;

/// A value that fits in a 64-bit slot. The upper half of a 32-bit value's slot is unspecified.
pub trait Bits: Copy {
    /// Decodes the value in `slot`.
    fn from_slot(slot: u64) -> Self;
    /// Encodes this value as a slot.
    fn to_slot(self) -> u64;
}

macro_rules! impl_bits {
    ($($ty:ty: $from:expr, $to:expr;)*) => {$(
        #[allow(clippy::redundant_closure_call)]
        impl Bits for $ty {
            #[inline(always)]
            fn from_slot(slot: u64) -> Self {
                $from(slot)
            }

            #[inline(always)]
            fn to_slot(self) -> u64 {
                $to(self)
            }
        }
    )*};
}

impl_bits! {
    bool: |slot| slot as u32 != 0, u64::from;
    u32: |slot| slot as u32, u64::from;
    i32: |slot| slot as i32, |value| u64::from(value as u32);
    u64: u64::from, u64::from;
    i64: u64::cast_signed, i64::cast_unsigned;
    f32: |slot| f32::from_bits(slot as u32), |value| u64::from(f32::to_bits(value));
    f64: f64::from_bits, f64::to_bits;
}

#[inline(always)]
fn check_divisor<T: Default + PartialEq>(value: T) -> Result<T, Trap> {
    if value == T::default() { Err(Trap::DivisionByZero) } else { Ok(value) }
}

fn truncate_to_int<T: TryFrom<i128>>(value: f64) -> Result<T, Trap> {
    if value.is_nan() {
        return Err(Trap::InvalidConversion);
    }
    T::try_from(value as i128).map_err(|_| Trap::IntegerOverflow)
}

macro_rules! define_semantics {
    ($($op:ident($($arg:ident: $ty:ty),*) = $value:expr;)*) => {$(
        #[allow(non_snake_case)]
        #[inline(always)]
        pub(crate) fn $op($($arg: u64),*) -> Result<u64, Trap> {
            $(let $arg = <$ty>::from_slot($arg);)*
            Ok($value.to_slot())
        }
    )*};
}

// Adding to a NaN yields a quiet NaN, which WebAssembly requires and libm does not guarantee.
define_semantics! {
    I32Eqz(a: u32) = a == 0;
    I32Clz(a: u32) = a.leading_zeros();
    I32Ctz(a: u32) = a.trailing_zeros();
    I32Popcnt(a: u32) = a.count_ones();
    I32Extend8S(a: u32) = i32::from(a as i8);
    I32Extend16S(a: u32) = i32::from(a as i16);
    I32Add(a: u32, b: u32) = a.wrapping_add(b);
    I32Sub(a: u32, b: u32) = a.wrapping_sub(b);
    I32Mul(a: u32, b: u32) = a.wrapping_mul(b);
    I32DivS(a: i32, b: i32) = a.checked_div(check_divisor(b)?).ok_or(Trap::IntegerOverflow)?;
    I32DivU(a: u32, b: u32) = a / check_divisor(b)?;
    I32RemS(a: i32, b: i32) = a.wrapping_rem(check_divisor(b)?);
    I32RemU(a: u32, b: u32) = a % check_divisor(b)?;
    I32And(a: u32, b: u32) = a & b;
    I32Or(a: u32, b: u32) = a | b;
    I32Xor(a: u32, b: u32) = a ^ b;
    I32Shl(a: u32, b: u32) = a.wrapping_shl(b);
    I32ShrS(a: i32, b: u32) = a.wrapping_shr(b);
    I32ShrU(a: u32, b: u32) = a.wrapping_shr(b);
    I32Rotl(a: u32, b: u32) = a.rotate_left(b);
    I32Rotr(a: u32, b: u32) = a.rotate_right(b);
    I32Eq(a: u32, b: u32) = a == b;
    I32Ne(a: u32, b: u32) = a != b;
    I32LtS(a: i32, b: i32) = a < b;
    I32LtU(a: u32, b: u32) = a < b;
    I32GtS(a: i32, b: i32) = a > b;
    I32GtU(a: u32, b: u32) = a > b;
    I32LeS(a: i32, b: i32) = a <= b;
    I32LeU(a: u32, b: u32) = a <= b;
    I32GeS(a: i32, b: i32) = a >= b;
    I32GeU(a: u32, b: u32) = a >= b;

    I64Eqz(a: u64) = a == 0;
    I64Clz(a: u64) = a.leading_zeros();
    I64Ctz(a: u64) = a.trailing_zeros();
    I64Popcnt(a: u64) = a.count_ones();
    I64Extend8S(a: u64) = i64::from(a as i8);
    I64Extend16S(a: u64) = i64::from(a as i16);
    I64Extend32S(a: u64) = i64::from(a as i32);
    I64Add(a: u64, b: u64) = a.wrapping_add(b);
    I64Sub(a: u64, b: u64) = a.wrapping_sub(b);
    I64Mul(a: u64, b: u64) = a.wrapping_mul(b);
    I64DivS(a: i64, b: i64) = a.checked_div(check_divisor(b)?).ok_or(Trap::IntegerOverflow)?;
    I64DivU(a: u64, b: u64) = a / check_divisor(b)?;
    I64RemS(a: i64, b: i64) = a.wrapping_rem(check_divisor(b)?);
    I64RemU(a: u64, b: u64) = a % check_divisor(b)?;
    I64And(a: u64, b: u64) = a & b;
    I64Or(a: u64, b: u64) = a | b;
    I64Xor(a: u64, b: u64) = a ^ b;
    I64Shl(a: u64, b: u32) = a.wrapping_shl(b);
    I64ShrS(a: i64, b: u32) = a.wrapping_shr(b);
    I64ShrU(a: u64, b: u32) = a.wrapping_shr(b);
    I64Rotl(a: u64, b: u32) = a.rotate_left(b);
    I64Rotr(a: u64, b: u32) = a.rotate_right(b);
    I64Eq(a: u64, b: u64) = a == b;
    I64Ne(a: u64, b: u64) = a != b;
    I64LtS(a: i64, b: i64) = a < b;
    I64LtU(a: u64, b: u64) = a < b;
    I64GtS(a: i64, b: i64) = a > b;
    I64GtU(a: u64, b: u64) = a > b;
    I64LeS(a: i64, b: i64) = a <= b;
    I64LeU(a: u64, b: u64) = a <= b;
    I64GeS(a: i64, b: i64) = a >= b;
    I64GeU(a: u64, b: u64) = a >= b;

    F32Abs(a: f32) = a.abs();
    F32Neg(a: f32) = -a;
    F32Sqrt(a: f32) = a.sqrt();
    F32Ceil(a: f32) = if a.is_nan() { a + a } else { a.ceil() };
    F32Floor(a: f32) = if a.is_nan() { a + a } else { a.floor() };
    F32Trunc(a: f32) = if a.is_nan() { a + a } else { a.trunc() };
    F32Nearest(a: f32) = if a.is_nan() { a + a } else { a.round_ties_even() };
    F32Add(a: f32, b: f32) = a + b;
    F32Sub(a: f32, b: f32) = a - b;
    F32Mul(a: f32, b: f32) = a * b;
    F32Div(a: f32, b: f32) = a / b;
    F32Eq(a: f32, b: f32) = a == b;
    F32Ne(a: f32, b: f32) = a != b;
    F32Lt(a: f32, b: f32) = a < b;
    F32Gt(a: f32, b: f32) = a > b;
    F32Le(a: f32, b: f32) = a <= b;
    F32Ge(a: f32, b: f32) = a >= b;
    F32Min(a: f32, b: f32) = if a.is_nan() || b.is_nan() { a + b } else { min_by(a, b, f32::total_cmp) };
    F32Max(a: f32, b: f32) = if a.is_nan() || b.is_nan() { a + b } else { max_by(a, b, f32::total_cmp) };
    F32Copysign(a: f32, b: f32) = a.copysign(b);

    F64Abs(a: f64) = a.abs();
    F64Neg(a: f64) = -a;
    F64Sqrt(a: f64) = a.sqrt();
    F64Ceil(a: f64) = if a.is_nan() { a + a } else { a.ceil() };
    F64Floor(a: f64) = if a.is_nan() { a + a } else { a.floor() };
    F64Trunc(a: f64) = if a.is_nan() { a + a } else { a.trunc() };
    F64Nearest(a: f64) = if a.is_nan() { a + a } else { a.round_ties_even() };
    F64Add(a: f64, b: f64) = a + b;
    F64Sub(a: f64, b: f64) = a - b;
    F64Mul(a: f64, b: f64) = a * b;
    F64Div(a: f64, b: f64) = a / b;
    F64Eq(a: f64, b: f64) = a == b;
    F64Ne(a: f64, b: f64) = a != b;
    F64Lt(a: f64, b: f64) = a < b;
    F64Gt(a: f64, b: f64) = a > b;
    F64Le(a: f64, b: f64) = a <= b;
    F64Ge(a: f64, b: f64) = a >= b;
    F64Min(a: f64, b: f64) = if a.is_nan() || b.is_nan() { a + b } else { min_by(a, b, f64::total_cmp) };
    F64Max(a: f64, b: f64) = if a.is_nan() || b.is_nan() { a + b } else { max_by(a, b, f64::total_cmp) };
    F64Copysign(a: f64, b: f64) = a.copysign(b);

    I32WrapI64(a: u64) = a as u32;
    I64ExtendI32S(a: i32) = i64::from(a);
    I64ExtendI32U(a: u32) = a;
    F32DemoteF64(a: f64) = a as f32;
    F64PromoteF32(a: f32) = f64::from(a);
    I32TruncF32S(a: f32) = truncate_to_int::<i32>(a.into())?;
    I32TruncSatF32S(a: f32) = a as i32;
    F32ConvertI32S(a: i32) = a as f32;
    I32TruncF32U(a: f32) = truncate_to_int::<u32>(a.into())?;
    I32TruncSatF32U(a: f32) = a as u32;
    F32ConvertI32U(a: u32) = a as f32;
    I32TruncF64S(a: f64) = truncate_to_int::<i32>(a)?;
    I32TruncSatF64S(a: f64) = a as i32;
    F64ConvertI32S(a: i32) = a as f64;
    I32TruncF64U(a: f64) = truncate_to_int::<u32>(a)?;
    I32TruncSatF64U(a: f64) = a as u32;
    F64ConvertI32U(a: u32) = a as f64;
    I32ReinterpretF32(a: u32) = a;
    F32ReinterpretI32(a: u32) = a;
    I64TruncF32S(a: f32) = truncate_to_int::<i64>(a.into())?;
    I64TruncSatF32S(a: f32) = a as i64;
    F32ConvertI64S(a: i64) = a as f32;
    I64TruncF32U(a: f32) = truncate_to_int::<u64>(a.into())?;
    I64TruncSatF32U(a: f32) = a as u64;
    F32ConvertI64U(a: u64) = a as f32;
    I64TruncF64S(a: f64) = truncate_to_int::<i64>(a)?;
    I64TruncSatF64S(a: f64) = a as i64;
    F64ConvertI64S(a: i64) = a as f64;
    I64TruncF64U(a: f64) = truncate_to_int::<u64>(a)?;
    I64TruncSatF64U(a: f64) = a as u64;
    F64ConvertI64U(a: u64) = a as f64;
    I64ReinterpretF64(a: u64) = a;
    F64ReinterpretI64(a: u64) = a;
}
