//! The semantics of each vector instruction, as a function of its operands' bits.
//!
//! The interpreter calls these, and differential tests compare generated code with them. Each
//! relaxed instruction has one fixed result, so that it is the same in every tier and on every host.

use std::array::from_fn;

use super::numeric::{self, Bits};
use super::trap::Trap;
use crate::ir::Opcode;

type I8x16 = [i8; 16];
type U8x16 = [u8; 16];
type I16x8 = [i16; 8];
type U16x8 = [u16; 8];
type I32x4 = [i32; 4];
type U32x4 = [u32; 4];
type I64x2 = [i64; 2];
type U64x2 = [u64; 2];
type F32x4 = [f32; 4];
type F64x2 = [f64; 2];

/// A scalar or a vector, stored in the low bits of a `u128`. Lane 0 is the least significant.
trait VectorBits: Copy {
    const BIT_COUNT: usize = 8 * size_of::<Self>();

    /// Ignores the bits above [`Self::BIT_COUNT`].
    fn from_vector_bits(bits: u128) -> Self;
    /// Zero-extends.
    fn to_vector_bits(self) -> u128;
}

macro_rules! impl_vector_bits {
    ($($ty:ty: $unsigned:ty),*) => {$(
        impl VectorBits for $ty {
            #[inline(always)]
            fn from_vector_bits(bits: u128) -> Self {
                Self::from_le_bytes((bits as $unsigned).to_le_bytes())
            }

            #[inline(always)]
            fn to_vector_bits(self) -> u128 {
                <$unsigned>::from_le_bytes(self.to_le_bytes()).into()
            }
        }
    )*};
}

impl_vector_bits!(i8: u8, u8: u8, i16: u16, u16: u16, i32: u32, u32: u32, f32: u32);
impl_vector_bits!(i64: u64, u64: u64, f64: u64, u128: u128);

impl<T: VectorBits, const N: usize> VectorBits for [T; N] {
    #[inline]
    fn from_vector_bits(bits: u128) -> Self {
        from_fn(|lane| T::from_vector_bits(bits >> (lane * T::BIT_COUNT)))
    }

    #[inline]
    fn to_vector_bits(self) -> u128 {
        (0..N).fold(0, |bits, lane| bits | self[lane].to_vector_bits() << (lane * T::BIT_COUNT))
    }
}

fn zip_lanes<T: Copy, R, const N: usize>(
    a: [T; N],
    b: [T; N],
    combine: impl Fn(T, T) -> R,
) -> [R; N] {
    from_fn(|lane| combine(a[lane], b[lane]))
}

/// Returns all ones in the lanes that satisfy `predicate`, and zero in the others.
fn compare_lanes<T: VectorBits, const N: usize>(
    a: [T; N],
    b: [T; N],
    predicate: impl Fn(&T, &T) -> bool,
) -> [T; N] {
    zip_lanes(a, b, |x, y| T::from_vector_bits(if predicate(&x, &y) { u128::MAX } else { 0 }))
}

/// Applies a scalar instruction that cannot trap to each lane.
fn map_scalar<T: Bits, const N: usize>(
    a: [T; N],
    evaluate: impl Fn(u64) -> Result<u64, Trap>,
) -> [T; N] {
    a.map(|x| T::from_slot(evaluate(x.to_slot()).expect("the instruction cannot trap")))
}

/// As [`map_scalar`], for an instruction with two arguments.
fn zip_scalar<T: Bits, const N: usize>(
    a: [T; N],
    b: [T; N],
    evaluate: impl Fn(u64, u64) -> Result<u64, Trap>,
) -> [T; N] {
    zip_lanes(a, b, |x, y| {
        T::from_slot(evaluate(x.to_slot(), y.to_slot()).expect("the instruction cannot trap"))
    })
}

fn widen_low<T: Copy, Wide: From<T>, const N: usize>(lanes: &[T]) -> [Wide; N] {
    from_fn(|lane| lanes[lane].into())
}

fn widen_high<T: Copy, Wide: From<T>, const N: usize>(lanes: &[T]) -> [Wide; N] {
    widen_low(&lanes[N..])
}

/// Converts the lanes of `a`, followed by those of `b`.
fn narrow_lanes<T: Copy, Narrow, const N: usize>(
    a: &[T],
    b: &[T],
    convert: impl Fn(T) -> Narrow,
) -> [Narrow; N] {
    from_fn(|lane| convert(if lane < a.len() { a[lane] } else { b[lane - a.len()] }))
}

/// Combines each even lane with the next one.
fn map_pairs<T: Copy, R, const N: usize>(lanes: &[T], combine: impl Fn(T, T) -> R) -> [R; N] {
    from_fn(|pair| combine(lanes[2 * pair], lanes[2 * pair + 1]))
}

fn replace_lane<T, const N: usize>(mut lanes: [T; N], lane: u8, value: T) -> [T; N] {
    lanes[usize::from(lane)] = value;
    lanes
}

fn collect_mask<const N: usize>(flags: [bool; N]) -> u32 {
    flags.into_iter().rev().fold(0, |mask, flag| mask << 1 | u32::from(flag))
}

/// Both operands are signed, and the sums wrap.
fn compute_byte_dot_product(a: I8x16, b: I8x16) -> I16x8 {
    map_pairs(&zip_lanes(a, b, |x, y| i16::from(x) * i16::from(y)), i16::wrapping_add)
}

macro_rules! define_semantics {
    ($($op:ident($($arg:ident: $ty:ty),*) = $value:expr;)*) => {
        /// Returns the result of the vector instruction `op`, or for a store the bits to write.
        ///
        /// `operands` are the arguments, followed by the lane index. For a load, the loaded bits
        /// replace the address.
        pub(crate) fn evaluate_vector_op(op: Opcode, operands: &[u128; 3]) -> u128 {
            match op {
                $(Opcode::$op => {
                    let [$($arg,)* ..] = *operands;
                    $(let $arg = <$ty>::from_vector_bits($arg);)*
                    $value.to_vector_bits()
                })*
                _ => unreachable!("{op:?} is not a vector instruction"),
            }
        }
    };
}

define_semantics! {
    V128Not(a: u128) = !a;
    V128And(a: u128, b: u128) = a & b;
    V128Or(a: u128, b: u128) = a | b;
    V128Xor(a: u128, b: u128) = a ^ b;
    V128AndNot(a: u128, b: u128) = a & !b;
    V128Bitselect(a: u128, b: u128, mask: u128) = a & mask | b & !mask;
    I8x16Shuffle(a: U8x16, b: U8x16, indices: U8x16) =
        indices.map(|index| [a, b].as_flattened()[usize::from(index % 32)]);
    I8x16Swizzle(a: U8x16, b: U8x16) =
        b.map(|index| a.get(usize::from(index)).copied().unwrap_or(0));
    V128AnyTrue(a: u128) = u32::from(a != 0);
    I8x16AllTrue(a: U8x16) = u32::from(!a.contains(&0));
    I16x8AllTrue(a: U16x8) = u32::from(!a.contains(&0));
    I32x4AllTrue(a: U32x4) = u32::from(!a.contains(&0));
    I64x2AllTrue(a: U64x2) = u32::from(!a.contains(&0));
    I8x16Bitmask(a: I8x16) = collect_mask(a.map(|lane| lane < 0));
    I16x8Bitmask(a: I16x8) = collect_mask(a.map(|lane| lane < 0));
    I32x4Bitmask(a: I32x4) = collect_mask(a.map(|lane| lane < 0));
    I64x2Bitmask(a: I64x2) = collect_mask(a.map(|lane| lane < 0));
    I8x16Splat(a: u8) = [a; 16];
    I16x8Splat(a: u16) = [a; 8];
    I32x4Splat(a: u32) = [a; 4];
    I64x2Splat(a: u64) = [a; 2];
    F32x4Splat(a: u32) = [a; 4];
    F64x2Splat(a: u64) = [a; 2];
    I8x16Shl(a: U8x16, count: u32) = a.map(|lane| lane.wrapping_shl(count));
    I8x16ShrS(a: I8x16, count: u32) = a.map(|lane| lane.wrapping_shr(count));
    I8x16ShrU(a: U8x16, count: u32) = a.map(|lane| lane.wrapping_shr(count));
    I16x8Shl(a: U16x8, count: u32) = a.map(|lane| lane.wrapping_shl(count));
    I16x8ShrS(a: I16x8, count: u32) = a.map(|lane| lane.wrapping_shr(count));
    I16x8ShrU(a: U16x8, count: u32) = a.map(|lane| lane.wrapping_shr(count));
    I32x4Shl(a: U32x4, count: u32) = a.map(|lane| lane.wrapping_shl(count));
    I32x4ShrS(a: I32x4, count: u32) = a.map(|lane| lane.wrapping_shr(count));
    I32x4ShrU(a: U32x4, count: u32) = a.map(|lane| lane.wrapping_shr(count));
    I64x2Shl(a: U64x2, count: u32) = a.map(|lane| lane.wrapping_shl(count));
    I64x2ShrS(a: I64x2, count: u32) = a.map(|lane| lane.wrapping_shr(count));
    I64x2ShrU(a: U64x2, count: u32) = a.map(|lane| lane.wrapping_shr(count));
    I8x16Popcnt(a: U8x16) = a.map(|lane| lane.count_ones() as u8);
    I8x16Abs(a: I8x16) = a.map(i8::wrapping_abs);
    I8x16Neg(a: I8x16) = a.map(i8::wrapping_neg);
    I16x8Abs(a: I16x8) = a.map(i16::wrapping_abs);
    I16x8Neg(a: I16x8) = a.map(i16::wrapping_neg);
    I32x4Abs(a: I32x4) = a.map(i32::wrapping_abs);
    I32x4Neg(a: I32x4) = a.map(i32::wrapping_neg);
    I64x2Abs(a: I64x2) = a.map(i64::wrapping_abs);
    I64x2Neg(a: I64x2) = a.map(i64::wrapping_neg);
    I16x8ExtendLowI8x16S(a: I8x16) = widen_low::<_, i16, 8>(&a);
    I16x8ExtendHighI8x16S(a: I8x16) = widen_high::<_, i16, 8>(&a);
    I16x8ExtAddPairwiseI8x16S(a: I8x16) =
        map_pairs::<_, _, 8>(&a, |x, y| i16::from(x) + i16::from(y));
    I16x8ExtendLowI8x16U(a: U8x16) = widen_low::<_, u16, 8>(&a);
    I16x8ExtendHighI8x16U(a: U8x16) = widen_high::<_, u16, 8>(&a);
    I16x8ExtAddPairwiseI8x16U(a: U8x16) =
        map_pairs::<_, _, 8>(&a, |x, y| u16::from(x) + u16::from(y));
    I32x4ExtendLowI16x8S(a: I16x8) = widen_low::<_, i32, 4>(&a);
    I32x4ExtendHighI16x8S(a: I16x8) = widen_high::<_, i32, 4>(&a);
    I32x4ExtAddPairwiseI16x8S(a: I16x8) =
        map_pairs::<_, _, 4>(&a, |x, y| i32::from(x) + i32::from(y));
    I32x4ExtendLowI16x8U(a: U16x8) = widen_low::<_, u32, 4>(&a);
    I32x4ExtendHighI16x8U(a: U16x8) = widen_high::<_, u32, 4>(&a);
    I32x4ExtAddPairwiseI16x8U(a: U16x8) =
        map_pairs::<_, _, 4>(&a, |x, y| u32::from(x) + u32::from(y));
    I64x2ExtendLowI32x4S(a: I32x4) = widen_low::<_, i64, 2>(&a);
    I64x2ExtendHighI32x4S(a: I32x4) = widen_high::<_, i64, 2>(&a);
    I64x2ExtendLowI32x4U(a: U32x4) = widen_low::<_, u64, 2>(&a);
    I64x2ExtendHighI32x4U(a: U32x4) = widen_high::<_, u64, 2>(&a);
    F32x4Abs(a: U32x4) = map_scalar(a, numeric::F32Abs);
    F32x4Neg(a: U32x4) = map_scalar(a, numeric::F32Neg);
    F32x4Sqrt(a: U32x4) = map_scalar(a, numeric::F32Sqrt);
    F32x4Ceil(a: U32x4) = map_scalar(a, numeric::F32Ceil);
    F32x4Floor(a: U32x4) = map_scalar(a, numeric::F32Floor);
    F32x4Trunc(a: U32x4) = map_scalar(a, numeric::F32Trunc);
    F32x4Nearest(a: U32x4) = map_scalar(a, numeric::F32Nearest);
    F64x2Abs(a: U64x2) = map_scalar(a, numeric::F64Abs);
    F64x2Neg(a: U64x2) = map_scalar(a, numeric::F64Neg);
    F64x2Sqrt(a: U64x2) = map_scalar(a, numeric::F64Sqrt);
    F64x2Ceil(a: U64x2) = map_scalar(a, numeric::F64Ceil);
    F64x2Floor(a: U64x2) = map_scalar(a, numeric::F64Floor);
    F64x2Trunc(a: U64x2) = map_scalar(a, numeric::F64Trunc);
    F64x2Nearest(a: U64x2) = map_scalar(a, numeric::F64Nearest);
    I32x4TruncSatF32x4S(a: F32x4) = a.map(|lane| lane as i32);
    F32x4ConvertI32x4S(a: I32x4) = a.map(|lane| lane as f32);
    I32x4TruncSatF64x2SZero(a: F64x2) = [a[0] as i32, a[1] as i32, 0, 0];
    F64x2ConvertLowI32x4S(a: I32x4) = widen_low::<_, f64, 2>(&a);
    I32x4TruncSatF32x4U(a: F32x4) = a.map(|lane| lane as u32);
    F32x4ConvertI32x4U(a: U32x4) = a.map(|lane| lane as f32);
    I32x4TruncSatF64x2UZero(a: F64x2) = [a[0] as u32, a[1] as u32, 0, 0];
    F64x2ConvertLowI32x4U(a: U32x4) = widen_low::<_, f64, 2>(&a);
    F32x4DemoteF64x2Zero(a: F64x2) = [a[0] as f32, a[1] as f32, 0.0, 0.0];
    F64x2PromoteLowF32x4(a: F32x4) = widen_low::<_, f64, 2>(&a);
    I8x16Add(a: U8x16, b: U8x16) = zip_lanes(a, b, u8::wrapping_add);
    I8x16Sub(a: U8x16, b: U8x16) = zip_lanes(a, b, u8::wrapping_sub);
    I8x16AddSatS(a: I8x16, b: I8x16) = zip_lanes(a, b, i8::saturating_add);
    I8x16SubSatS(a: I8x16, b: I8x16) = zip_lanes(a, b, i8::saturating_sub);
    I8x16MinS(a: I8x16, b: I8x16) = zip_lanes(a, b, Ord::min);
    I8x16MaxS(a: I8x16, b: I8x16) = zip_lanes(a, b, Ord::max);
    I8x16AddSatU(a: U8x16, b: U8x16) = zip_lanes(a, b, u8::saturating_add);
    I8x16SubSatU(a: U8x16, b: U8x16) = zip_lanes(a, b, u8::saturating_sub);
    I8x16MinU(a: U8x16, b: U8x16) = zip_lanes(a, b, Ord::min);
    I8x16MaxU(a: U8x16, b: U8x16) = zip_lanes(a, b, Ord::max);
    I8x16AvgrU(a: U8x16, b: U8x16) = zip_lanes(a, b, |x, y| (x | y) - ((x ^ y) >> 1));
    I8x16NarrowI16x8S(a: I16x8, b: I16x8) =
        narrow_lanes::<_, _, 16>(&a, &b, |x| x.clamp(i8::MIN.into(), i8::MAX.into()) as i8);
    I8x16NarrowI16x8U(a: I16x8, b: I16x8) =
        narrow_lanes::<_, _, 16>(&a, &b, |x| x.clamp(u8::MIN.into(), u8::MAX.into()) as u8);
    I8x16Eq(a: U8x16, b: U8x16) = compare_lanes(a, b, PartialEq::eq);
    I8x16Ne(a: U8x16, b: U8x16) = compare_lanes(a, b, PartialEq::ne);
    I8x16LtS(a: I8x16, b: I8x16) = compare_lanes(a, b, PartialOrd::lt);
    I8x16LtU(a: U8x16, b: U8x16) = compare_lanes(a, b, PartialOrd::lt);
    I8x16GtS(a: I8x16, b: I8x16) = compare_lanes(a, b, PartialOrd::gt);
    I8x16GtU(a: U8x16, b: U8x16) = compare_lanes(a, b, PartialOrd::gt);
    I8x16LeS(a: I8x16, b: I8x16) = compare_lanes(a, b, PartialOrd::le);
    I8x16LeU(a: U8x16, b: U8x16) = compare_lanes(a, b, PartialOrd::le);
    I8x16GeS(a: I8x16, b: I8x16) = compare_lanes(a, b, PartialOrd::ge);
    I8x16GeU(a: U8x16, b: U8x16) = compare_lanes(a, b, PartialOrd::ge);
    I16x8Add(a: U16x8, b: U16x8) = zip_lanes(a, b, u16::wrapping_add);
    I16x8Sub(a: U16x8, b: U16x8) = zip_lanes(a, b, u16::wrapping_sub);
    I16x8Mul(a: U16x8, b: U16x8) = zip_lanes(a, b, u16::wrapping_mul);
    I16x8AddSatS(a: I16x8, b: I16x8) = zip_lanes(a, b, i16::saturating_add);
    I16x8SubSatS(a: I16x8, b: I16x8) = zip_lanes(a, b, i16::saturating_sub);
    I16x8MinS(a: I16x8, b: I16x8) = zip_lanes(a, b, Ord::min);
    I16x8MaxS(a: I16x8, b: I16x8) = zip_lanes(a, b, Ord::max);
    I16x8AddSatU(a: U16x8, b: U16x8) = zip_lanes(a, b, u16::saturating_add);
    I16x8SubSatU(a: U16x8, b: U16x8) = zip_lanes(a, b, u16::saturating_sub);
    I16x8MinU(a: U16x8, b: U16x8) = zip_lanes(a, b, Ord::min);
    I16x8MaxU(a: U16x8, b: U16x8) = zip_lanes(a, b, Ord::max);
    I16x8AvgrU(a: U16x8, b: U16x8) = zip_lanes(a, b, |x, y| (x | y) - ((x ^ y) >> 1));
    I16x8NarrowI32x4S(a: I32x4, b: I32x4) =
        narrow_lanes::<_, _, 8>(&a, &b, |x| x.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
    I16x8NarrowI32x4U(a: I32x4, b: I32x4) =
        narrow_lanes::<_, _, 8>(&a, &b, |x| x.clamp(u16::MIN.into(), u16::MAX.into()) as u16);
    I16x8ExtMulLowI8x16S(a: I8x16, b: I8x16) =
        zip_lanes::<_, _, 8>(widen_low(&a), widen_low(&b), i16::wrapping_mul);
    I16x8ExtMulHighI8x16S(a: I8x16, b: I8x16) =
        zip_lanes::<_, _, 8>(widen_high(&a), widen_high(&b), i16::wrapping_mul);
    I16x8ExtMulLowI8x16U(a: U8x16, b: U8x16) =
        zip_lanes::<_, _, 8>(widen_low(&a), widen_low(&b), u16::wrapping_mul);
    I16x8ExtMulHighI8x16U(a: U8x16, b: U8x16) =
        zip_lanes::<_, _, 8>(widen_high(&a), widen_high(&b), u16::wrapping_mul);
    I16x8Eq(a: U16x8, b: U16x8) = compare_lanes(a, b, PartialEq::eq);
    I16x8Ne(a: U16x8, b: U16x8) = compare_lanes(a, b, PartialEq::ne);
    I16x8LtS(a: I16x8, b: I16x8) = compare_lanes(a, b, PartialOrd::lt);
    I16x8LtU(a: U16x8, b: U16x8) = compare_lanes(a, b, PartialOrd::lt);
    I16x8GtS(a: I16x8, b: I16x8) = compare_lanes(a, b, PartialOrd::gt);
    I16x8GtU(a: U16x8, b: U16x8) = compare_lanes(a, b, PartialOrd::gt);
    I16x8LeS(a: I16x8, b: I16x8) = compare_lanes(a, b, PartialOrd::le);
    I16x8LeU(a: U16x8, b: U16x8) = compare_lanes(a, b, PartialOrd::le);
    I16x8GeS(a: I16x8, b: I16x8) = compare_lanes(a, b, PartialOrd::ge);
    I16x8GeU(a: U16x8, b: U16x8) = compare_lanes(a, b, PartialOrd::ge);
    I32x4Add(a: U32x4, b: U32x4) = zip_lanes(a, b, u32::wrapping_add);
    I32x4Sub(a: U32x4, b: U32x4) = zip_lanes(a, b, u32::wrapping_sub);
    I32x4Mul(a: U32x4, b: U32x4) = zip_lanes(a, b, u32::wrapping_mul);
    I32x4MinS(a: I32x4, b: I32x4) = zip_lanes(a, b, Ord::min);
    I32x4MaxS(a: I32x4, b: I32x4) = zip_lanes(a, b, Ord::max);
    I32x4MinU(a: U32x4, b: U32x4) = zip_lanes(a, b, Ord::min);
    I32x4MaxU(a: U32x4, b: U32x4) = zip_lanes(a, b, Ord::max);
    I32x4ExtMulLowI16x8S(a: I16x8, b: I16x8) =
        zip_lanes::<_, _, 4>(widen_low(&a), widen_low(&b), i32::wrapping_mul);
    I32x4ExtMulHighI16x8S(a: I16x8, b: I16x8) =
        zip_lanes::<_, _, 4>(widen_high(&a), widen_high(&b), i32::wrapping_mul);
    I32x4ExtMulLowI16x8U(a: U16x8, b: U16x8) =
        zip_lanes::<_, _, 4>(widen_low(&a), widen_low(&b), u32::wrapping_mul);
    I32x4ExtMulHighI16x8U(a: U16x8, b: U16x8) =
        zip_lanes::<_, _, 4>(widen_high(&a), widen_high(&b), u32::wrapping_mul);
    I32x4Eq(a: U32x4, b: U32x4) = compare_lanes(a, b, PartialEq::eq);
    I32x4Ne(a: U32x4, b: U32x4) = compare_lanes(a, b, PartialEq::ne);
    I32x4LtS(a: I32x4, b: I32x4) = compare_lanes(a, b, PartialOrd::lt);
    I32x4LtU(a: U32x4, b: U32x4) = compare_lanes(a, b, PartialOrd::lt);
    I32x4GtS(a: I32x4, b: I32x4) = compare_lanes(a, b, PartialOrd::gt);
    I32x4GtU(a: U32x4, b: U32x4) = compare_lanes(a, b, PartialOrd::gt);
    I32x4LeS(a: I32x4, b: I32x4) = compare_lanes(a, b, PartialOrd::le);
    I32x4LeU(a: U32x4, b: U32x4) = compare_lanes(a, b, PartialOrd::le);
    I32x4GeS(a: I32x4, b: I32x4) = compare_lanes(a, b, PartialOrd::ge);
    I32x4GeU(a: U32x4, b: U32x4) = compare_lanes(a, b, PartialOrd::ge);
    I64x2Add(a: U64x2, b: U64x2) = zip_lanes(a, b, u64::wrapping_add);
    I64x2Sub(a: U64x2, b: U64x2) = zip_lanes(a, b, u64::wrapping_sub);
    I64x2Mul(a: U64x2, b: U64x2) = zip_lanes(a, b, u64::wrapping_mul);
    I64x2ExtMulLowI32x4S(a: I32x4, b: I32x4) =
        zip_lanes::<_, _, 2>(widen_low(&a), widen_low(&b), i64::wrapping_mul);
    I64x2ExtMulHighI32x4S(a: I32x4, b: I32x4) =
        zip_lanes::<_, _, 2>(widen_high(&a), widen_high(&b), i64::wrapping_mul);
    I64x2ExtMulLowI32x4U(a: U32x4, b: U32x4) =
        zip_lanes::<_, _, 2>(widen_low(&a), widen_low(&b), u64::wrapping_mul);
    I64x2ExtMulHighI32x4U(a: U32x4, b: U32x4) =
        zip_lanes::<_, _, 2>(widen_high(&a), widen_high(&b), u64::wrapping_mul);
    I64x2Eq(a: U64x2, b: U64x2) = compare_lanes(a, b, PartialEq::eq);
    I64x2Ne(a: U64x2, b: U64x2) = compare_lanes(a, b, PartialEq::ne);
    I64x2LtS(a: I64x2, b: I64x2) = compare_lanes(a, b, PartialOrd::lt);
    I64x2GtS(a: I64x2, b: I64x2) = compare_lanes(a, b, PartialOrd::gt);
    I64x2LeS(a: I64x2, b: I64x2) = compare_lanes(a, b, PartialOrd::le);
    I64x2GeS(a: I64x2, b: I64x2) = compare_lanes(a, b, PartialOrd::ge);
    I16x8Q15MulrSatS(a: I16x8, b: I16x8) =
        zip_lanes(a, b, |x, y| ((i32::from(x) * i32::from(y) + 0x4000) >> 15).min(0x7fff) as i16);
    I32x4DotI16x8S(a: I16x8, b: I16x8) =
        map_pairs::<_, _, 4>(&zip_lanes(a, b, |x, y| i32::from(x) * i32::from(y)), i32::wrapping_add);
    I16x8RelaxedDotI8x16I7x16S(a: I8x16, b: I8x16) = compute_byte_dot_product(a, b);
    F32x4Add(a: U32x4, b: U32x4) = zip_scalar(a, b, numeric::F32Add);
    F32x4Sub(a: U32x4, b: U32x4) = zip_scalar(a, b, numeric::F32Sub);
    F32x4Mul(a: U32x4, b: U32x4) = zip_scalar(a, b, numeric::F32Mul);
    F32x4Div(a: U32x4, b: U32x4) = zip_scalar(a, b, numeric::F32Div);
    F32x4Min(a: U32x4, b: U32x4) = zip_scalar(a, b, numeric::F32Min);
    F32x4Max(a: U32x4, b: U32x4) = zip_scalar(a, b, numeric::F32Max);
    F32x4PMin(a: F32x4, b: F32x4) = zip_lanes(a, b, |x, y| if y < x { y } else { x });
    F32x4PMax(a: F32x4, b: F32x4) = zip_lanes(a, b, |x, y| if x < y { y } else { x });
    F32x4Eq(a: F32x4, b: F32x4) = compare_lanes(a, b, PartialEq::eq);
    F32x4Ne(a: F32x4, b: F32x4) = compare_lanes(a, b, PartialEq::ne);
    F32x4Lt(a: F32x4, b: F32x4) = compare_lanes(a, b, PartialOrd::lt);
    F32x4Gt(a: F32x4, b: F32x4) = compare_lanes(a, b, PartialOrd::gt);
    F32x4Le(a: F32x4, b: F32x4) = compare_lanes(a, b, PartialOrd::le);
    F32x4Ge(a: F32x4, b: F32x4) = compare_lanes(a, b, PartialOrd::ge);
    F64x2Add(a: U64x2, b: U64x2) = zip_scalar(a, b, numeric::F64Add);
    F64x2Sub(a: U64x2, b: U64x2) = zip_scalar(a, b, numeric::F64Sub);
    F64x2Mul(a: U64x2, b: U64x2) = zip_scalar(a, b, numeric::F64Mul);
    F64x2Div(a: U64x2, b: U64x2) = zip_scalar(a, b, numeric::F64Div);
    F64x2Min(a: U64x2, b: U64x2) = zip_scalar(a, b, numeric::F64Min);
    F64x2Max(a: U64x2, b: U64x2) = zip_scalar(a, b, numeric::F64Max);
    F64x2PMin(a: F64x2, b: F64x2) = zip_lanes(a, b, |x, y| if y < x { y } else { x });
    F64x2PMax(a: F64x2, b: F64x2) = zip_lanes(a, b, |x, y| if x < y { y } else { x });
    F64x2Eq(a: F64x2, b: F64x2) = compare_lanes(a, b, PartialEq::eq);
    F64x2Ne(a: F64x2, b: F64x2) = compare_lanes(a, b, PartialEq::ne);
    F64x2Lt(a: F64x2, b: F64x2) = compare_lanes(a, b, PartialOrd::lt);
    F64x2Gt(a: F64x2, b: F64x2) = compare_lanes(a, b, PartialOrd::gt);
    F64x2Le(a: F64x2, b: F64x2) = compare_lanes(a, b, PartialOrd::le);
    F64x2Ge(a: F64x2, b: F64x2) = compare_lanes(a, b, PartialOrd::ge);
    F32x4RelaxedMadd(a: F32x4, b: F32x4, c: F32x4) =
        zip_lanes(c, zip_lanes(a, b, |x, y| x * y), |x, y| x + y);
    F32x4RelaxedNmadd(a: F32x4, b: F32x4, c: F32x4) =
        zip_lanes(c, zip_lanes(a, b, |x, y| x * y), |x, y| x - y);
    F64x2RelaxedMadd(a: F64x2, b: F64x2, c: F64x2) =
        zip_lanes(c, zip_lanes(a, b, |x, y| x * y), |x, y| x + y);
    F64x2RelaxedNmadd(a: F64x2, b: F64x2, c: F64x2) =
        zip_lanes(c, zip_lanes(a, b, |x, y| x * y), |x, y| x - y);
    I32x4RelaxedDotI8x16I7x16AddS(a: I8x16, b: I8x16, c: I32x4) =
        zip_lanes(c, map_pairs(&compute_byte_dot_product(a, b), |x, y| i32::from(x) + i32::from(y)), i32::wrapping_add);
    I8x16ExtractLaneS(a: I8x16, lane: u8) = i32::from(a[usize::from(lane)]);
    I8x16ExtractLaneU(a: U8x16, lane: u8) = u32::from(a[usize::from(lane)]);
    I8x16ReplaceLane(a: U8x16, value: u8, lane: u8) = replace_lane(a, lane, value);
    I16x8ExtractLaneS(a: I16x8, lane: u8) = i32::from(a[usize::from(lane)]);
    I16x8ExtractLaneU(a: U16x8, lane: u8) = u32::from(a[usize::from(lane)]);
    I16x8ReplaceLane(a: U16x8, value: u16, lane: u8) = replace_lane(a, lane, value);
    I32x4ExtractLane(a: U32x4, lane: u8) = a[usize::from(lane)];
    I32x4ReplaceLane(a: U32x4, value: u32, lane: u8) = replace_lane(a, lane, value);
    I64x2ExtractLane(a: U64x2, lane: u8) = a[usize::from(lane)];
    I64x2ReplaceLane(a: U64x2, value: u64, lane: u8) = replace_lane(a, lane, value);
    F32x4ExtractLane(a: U32x4, lane: u8) = a[usize::from(lane)];
    F32x4ReplaceLane(a: U32x4, value: u32, lane: u8) = replace_lane(a, lane, value);
    F64x2ExtractLane(a: U64x2, lane: u8) = a[usize::from(lane)];
    F64x2ReplaceLane(a: U64x2, value: u64, lane: u8) = replace_lane(a, lane, value);
    V128Load(loaded: u128) = loaded;
    V128Load8x8S(loaded: I8x16) = widen_low::<_, i16, 8>(&loaded);
    V128Load8x8U(loaded: U8x16) = widen_low::<_, u16, 8>(&loaded);
    V128Load16x4S(loaded: I16x8) = widen_low::<_, i32, 4>(&loaded);
    V128Load16x4U(loaded: U16x8) = widen_low::<_, u32, 4>(&loaded);
    V128Load32x2S(loaded: I32x4) = widen_low::<_, i64, 2>(&loaded);
    V128Load32x2U(loaded: U32x4) = widen_low::<_, u64, 2>(&loaded);
    V128Load8Splat(loaded: u8) = [loaded; 16];
    V128Load16Splat(loaded: u16) = [loaded; 8];
    V128Load32Splat(loaded: u32) = [loaded; 4];
    V128Load64Splat(loaded: u64) = [loaded; 2];
    V128Load32Zero(loaded: u128) = loaded;
    V128Load64Zero(loaded: u128) = loaded;
    V128Store(_address: u32, a: u128) = a;
    V128Load8Lane(loaded: u8, a: U8x16, lane: u8) = replace_lane(a, lane, loaded);
    V128Store8Lane(_address: u32, a: U8x16, lane: u8) = a[usize::from(lane)];
    V128Load16Lane(loaded: u16, a: U16x8, lane: u8) = replace_lane(a, lane, loaded);
    V128Store16Lane(_address: u32, a: U16x8, lane: u8) = a[usize::from(lane)];
    V128Load32Lane(loaded: u32, a: U32x4, lane: u8) = replace_lane(a, lane, loaded);
    V128Store32Lane(_address: u32, a: U32x4, lane: u8) = a[usize::from(lane)];
    V128Load64Lane(loaded: u64, a: U64x2, lane: u8) = replace_lane(a, lane, loaded);
    V128Store64Lane(_address: u32, a: U64x2, lane: u8) = a[usize::from(lane)];
}
