//! Random types and constants, biased towards boundary values.

use fastrand::Rng;
use jitledger::ir::{Constant, Type};
use strum::VariantArray;

pub const NUMERIC_TYPES: [Type; 4] = [Type::I32, Type::I64, Type::F32, Type::F64];

pub fn choose_item<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

pub fn generate_type(rng: &mut Rng) -> Type {
    if rng.u8(..4) == 0 {
        choose_item(rng, Type::VARIANTS)
    } else {
        choose_item(rng, &NUMERIC_TYPES)
    }
}

/// Generates up to three types, and one time in eight also more integers and floats than any ABI
/// passes in registers.
pub fn generate_types(rng: &mut Rng) -> Vec<Type> {
    let mut types: Vec<_> = (0..rng.usize(..4)).map(|_| generate_type(rng)).collect();
    if rng.u8(..8) == 0 {
        types.extend(NUMERIC_TYPES.repeat(5));
        rng.shuffle(&mut types);
    }
    types
}

/// Generates a constant of type `ty`, usually at a boundary of the type or of an instruction's
/// domain.
pub fn generate_constant(rng: &mut Rng, ty: Type) -> Constant {
    let power =
        1_i64 << choose_item(rng, &[0, 1, 5, 6, 7, 8, 12, 15, 16, 23, 24, 31, 32, 52, 53, 63]);
    let boundary = choose_item(rng, &[power, power.wrapping_neg()]).wrapping_add(rng.i64(-1..=1));
    let bits = rng.u64(..);
    let small = rng.i64(-4..20);
    let integer = choose_item(rng, &[boundary, boundary, small, bits.cast_signed()]);
    let special =
        choose_item(rng, &[-0.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN, 2_f64.powi(64)]);
    let float =
        choose_item(rng, &[integer as f64, integer as f64 + 0.5, small as f64 / 3.0, special]);
    // Arbitrary bits, a NaN with a payload, and a subnormal.
    let bit_patterns = |exponent: u64| [bits, bits | exponent, bits & !exponent];
    match (ty, rng.u8(..5)) {
        (Type::I32, _) => (integer as i32).into(),
        (Type::I64, _) => integer.into(),
        (Type::F32, 0) => f32::from_bits(choose_item(rng, &bit_patterns(0xff << 23)) as u32).into(),
        (Type::F64, 0) => f64::from_bits(choose_item(rng, &bit_patterns(0x7ff << 52))).into(),
        (Type::F32, _) => (float as f32).into(),
        (Type::F64, _) => float.into(),
        (Type::V128, _) => generate_vector(rng, float, integer).into(),
        _ => Constant::zero(ty),
    }
}

/// Generates lanes of one random width, each from `float`, `integer`, a boundary or random bits.
fn generate_vector(rng: &mut Rng, float: f64, integer: i64) -> u128 {
    let lane_bits = choose_item(rng, &[8, 16, 32, 64]);
    let float_bits =
        if lane_bits == 32 { (float as f32).to_bits().into() } else { float.to_bits() };
    let sign_bit = 1_u64 << (lane_bits - 1);
    (0..128 / lane_bits).fold(0, |vector, _| {
        let choices =
            [float_bits, integer.cast_unsigned(), sign_bit, sign_bit - 1, u64::MAX, rng.u64(..)];
        vector << lane_bits | u128::from(choose_item(rng, &choices) & u64::MAX >> (64 - lane_bits))
    })
}
