//! Parses and formats numbers, strings and names.
//!
//! Numbers and strings use the syntax of WebAssembly's text format, so the `wast` crate parses them.

use std::fmt::{self, Display, Write};

use wast::parser::{Parse, ParseBuffer, parse};
use wast::token::{F32, F64};

use super::lexer::is_word;
use crate::ir::{Constant, Opcode, Type};

pub(super) fn parse_number<T: for<'a> Parse<'a>>(text: &str) -> Option<T> {
    parse(&ParseBuffer::new(text).ok()?).ok()
}

pub(super) fn parse_constant(text: &str, ty: Type) -> Option<Constant> {
    match ty {
        Type::I32 => parse_number::<i32>(text).map(Constant::from),
        Type::I64 => parse_number::<i64>(text).map(Constant::from),
        Type::F32 => {
            parse_number::<F32>(text).map(|float| Constant::from_bits(ty, float.bits.into()))
        }
        Type::F64 => parse_number::<F64>(text).map(|float| Constant::from_bits(ty, float.bits)),
        Type::V128 => {
            let (digits, radix) = text.strip_prefix("0x").map_or((text, 10), |hex| (hex, 16));
            u128::from_str_radix(&digits.replace('_', ""), radix).ok().map(Constant::from)
        }
        _ => (text == "null").then(|| Constant::zero(ty)),
    }
}

/// Returns the type of a literal whose context does not determine it, or `None` for `null`.
pub(super) fn infer_default_type(text: &str) -> Option<Type> {
    let digits = text.trim_prefix('-');
    let (digits, radix) = digits.strip_prefix("0x").map_or((digits, 10), |hex| (hex, 16));
    let is_integer = digits.chars().all(|c| c.is_digit(radix) || c == '_');
    (text != "null").then_some(if is_integer { Type::I32 } else { Type::F64 })
}

pub(super) fn parse_string_literal(text: &str) -> Result<Vec<u8>, String> {
    let buffer = ParseBuffer::new(text).map_err(|error| error.message())?;
    parse::<&[u8]>(&buffer).map(<[u8]>::to_vec).map_err(|error| error.message())
}

pub(crate) fn format_constant(constant: Constant) -> impl Display {
    let Constant { ty, bits, .. } = constant;
    let single = f32::from_bits(bits as u32);
    let double = f64::from_bits(bits);
    fmt::from_fn(move |f| match ty {
        Type::I32 => write!(f, "{}", bits as i32),
        Type::I64 => write!(f, "{}", bits.cast_signed()),
        Type::F32 if single.is_nan() => write_nan(f, single.is_sign_negative(), bits, 23),
        Type::F64 if double.is_nan() => write_nan(f, double.is_sign_negative(), bits, 52),
        Type::F32 => write!(f, "{single:?}"),
        Type::F64 => write!(f, "{double:?}"),
        Type::V128 => write!(f, "{:#034x}", constant.vector_bits()),
        _ => f.write_str("null"),
    })
}

fn write_nan(
    f: &mut fmt::Formatter<'_>,
    negative: bool,
    bits: u64,
    mantissa_bits: u32,
) -> fmt::Result {
    f.write_str(if negative { "-nan" } else { "nan" })?;
    let payload = bits & ((1 << mantissa_bits) - 1);
    if payload == 1 << (mantissa_bits - 1) { Ok(()) } else { write!(f, ":{payload:#x}") }
}

pub(super) fn format_string(bytes: &[u8]) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('"')?;
        for chunk in bytes.utf8_chunks() {
            for c in chunk.valid().chars() {
                match c {
                    '"' | '\\' | '\n' | '\t' => write!(f, "{}", c.escape_default())?,
                    _ if c.is_ascii_control() => write!(f, "\\{:02x}", u32::from(c))?,
                    _ if c.is_ascii() || c.is_alphanumeric() => f.write_char(c)?,
                    _ => write!(f, "{}", c.escape_unicode())?,
                }
            }
            chunk.invalid().iter().try_for_each(|byte| write!(f, "\\{byte:02x}"))?;
        }
        f.write_char('"')
    })
}

/// Formats `name`, quoted unless it is an identifier other than an opcode.
pub(super) fn format_name(name: &str) -> impl Display {
    fmt::from_fn(move |f| {
        if is_word(name) && name.parse::<Opcode>().is_err() {
            f.write_str(name)
        } else {
            format_string(name.as_bytes()).fmt(f)
        }
    })
}
