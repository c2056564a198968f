//! Converts a specification script's arguments to values, and matches its expected results.

use jitledger::Value;
use wast::WastArg;
use wast::core::{AbstractHeapType, HeapType, NanPattern, V128Pattern, WastArgCore, WastRetCore};

fn convert_null_reference(heap: &HeapType<'_>) -> Option<Value> {
    match heap {
        HeapType::Abstract { ty: AbstractHeapType::Func, .. } => Some(Value::FuncRef(None)),
        HeapType::Abstract { ty: AbstractHeapType::Extern, .. } => Some(Value::ExternRef(None)),
        HeapType::Abstract { ty: AbstractHeapType::Exn, .. } => Some(Value::ExnRef(None)),
        _ => None,
    }
}

pub fn convert_argument(arg: &WastArg<'_>) -> Option<Value> {
    match arg {
        WastArg::Core(WastArgCore::I32(value)) => Some(Value::I32(*value)),
        WastArg::Core(WastArgCore::I64(value)) => Some(Value::I64(*value)),
        WastArg::Core(WastArgCore::F32(value)) => Some(Value::F32(f32::from_bits(value.bits))),
        WastArg::Core(WastArgCore::F64(value)) => Some(Value::F64(f64::from_bits(value.bits))),
        WastArg::Core(WastArgCore::V128(value)) => {
            Some(Value::V128(u128::from_le_bytes(value.to_le_bytes())))
        }
        WastArg::Core(WastArgCore::RefNull(heap)) => convert_null_reference(heap),
        WastArg::Core(WastArgCore::RefExtern(value)) => Some(Value::ExternRef(Some(*value))),
        _ => None,
    }
}

pub fn matches_result(expected: &WastRetCore<'_>, actual: Value) -> bool {
    /// `magnitude` is the actual value's bits without the sign.
    fn matches_float<T>(
        expected: &NanPattern<T>,
        magnitude: u64,
        canonical_nan: u64,
        equals: impl Fn(&T) -> bool,
    ) -> bool {
        match expected {
            NanPattern::CanonicalNan => magnitude == canonical_nan,
            NanPattern::ArithmeticNan => magnitude & canonical_nan == canonical_nan,
            NanPattern::Value(value) => equals(value),
        }
    }
    match (expected, actual) {
        (WastRetCore::I32(expected), Value::I32(actual)) => *expected == actual,
        (WastRetCore::I64(expected), Value::I64(actual)) => *expected == actual,
        (WastRetCore::F32(expected), Value::F32(actual)) => {
            matches_float(expected, actual.abs().to_bits().into(), 0x1ff << 22, |value| {
                value.bits == actual.to_bits()
            })
        }
        (WastRetCore::F64(expected), Value::F64(actual)) => {
            matches_float(expected, actual.abs().to_bits(), 0xfff << 51, |value| {
                value.bits == actual.to_bits()
            })
        }
        (WastRetCore::V128(expected), Value::V128(actual)) => matches_vector(expected, actual),
        (WastRetCore::RefNull(Some(heap)), _) => convert_null_reference(heap) == Some(actual),
        (
            WastRetCore::RefNull(None),
            Value::FuncRef(None) | Value::ExternRef(None) | Value::ExnRef(None),
        ) => true,
        (WastRetCore::RefExtern(expected), Value::ExternRef(Some(actual))) => {
            expected.is_none_or(|expected| expected == actual)
        }
        (WastRetCore::RefFunc(None), Value::FuncRef(Some(_))) => true,
        (WastRetCore::Either(alternatives), _) => {
            alternatives.iter().any(|expected| matches_result(expected, actual))
        }
        _ => false,
    }
}

fn matches_vector(expected: &V128Pattern, actual: u128) -> bool {
    /// `matches_lane` receives the vector shifted right, so that the lane is in its low bits.
    fn matches_lanes<T>(
        lanes: &[T],
        actual: u128,
        matches_lane: impl Fn(&T, u128) -> bool,
    ) -> bool {
        let shifts = (0..u128::BITS).step_by(u128::BITS as usize / lanes.len());
        lanes.iter().zip(shifts).all(|(lane, shift)| matches_lane(lane, actual >> shift))
    }
    match expected {
        V128Pattern::I8x16(lanes) => matches_lanes(lanes, actual, |&lane, bits| lane == bits as i8),
        V128Pattern::I16x8(lanes) => {
            matches_lanes(lanes, actual, |&lane, bits| lane == bits as i16)
        }
        V128Pattern::I32x4(lanes) => {
            matches_lanes(lanes, actual, |&lane, bits| lane == bits as i32)
        }
        V128Pattern::I64x2(lanes) => {
            matches_lanes(lanes, actual, |&lane, bits| lane == bits as i64)
        }
        V128Pattern::F32x4(lanes) => matches_lanes(lanes, actual, |&lane, bits| {
            matches_result(&WastRetCore::F32(lane), Value::F32(f32::from_bits(bits as u32)))
        }),
        V128Pattern::F64x2(lanes) => matches_lanes(lanes, actual, |&lane, bits| {
            matches_result(&WastRetCore::F64(lane), Value::F64(f64::from_bits(bits as u64)))
        }),
    }
}
