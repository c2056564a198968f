//! Formats an unsupported operator for an error: its text-format mnemonic and the feature it needs.

use wasmparser::Operator;

/// The mnemonic prefixes that the text format follows with a dot.
const NAMESPACES: [&str; 26] = [
    "i32", "i64", "f32", "f64", "v128", "i8x16", "i16x8", "i32x4", "i64x2", "f32x4", "f64x2",
    "memory", "table", "global", "ref", "struct", "array", "i31", "any", "extern", "cont",
    "atomic", "rmw", "rmw8", "rmw16", "rmw32",
];

pub(super) fn describe_operator(operator: &Operator<'_>) -> String {
    macro_rules! get_visitor_and_proposal {
        ($(@$proposal:ident $op:ident $({ $($arg:ident: $ty:ty),* })? => $visit:ident ($($arity:tt)*))*) => {
            match operator {
                $(Operator::$op { .. } => (stringify!($visit), stringify!($proposal)),)*
                _ => ("visit_an unknown instruction", "unknown"),
            }
        };
    }
    let (visitor, proposal) = wasmparser::for_each_operator!(get_visitor_and_proposal);
    let mut name = String::new();
    let mut words = visitor.trim_start_matches("visit_");
    while let Some((word, rest)) =
        words.split_once('_').filter(|(word, _)| NAMESPACES.contains(word))
    {
        name.extend([word, "."]);
        words = rest;
    }
    // The IR supports every instruction of the standard proposals below, but only with one 32-bit
    // memory and three heap types.
    let feature = match proposal {
        "mvp" | "bulk_memory" | "simd" | "threads" => "a second or 64-bit memory".to_owned(),
        "reference_types" | "function_references" => "typed function references".to_owned(),
        "gc" => "garbage collection".to_owned(),
        other => other.replace('_', " "),
    };
    format!("{name}{words} ({feature})")
}
