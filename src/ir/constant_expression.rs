//! Initializers that combine integers with `add`, `sub` and `mul`.
//!
//! Only WebAssembly's extended constant expressions produce them, so they have no text format.

use super::{Constant, Opcode};

/// The declaration whose initializer or offset an expression computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum InitializerSite {
    Global(usize),
    ElemOffset(usize),
    DataOffset(usize),
}

/// One term of an expression in postfix order.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ExpressionTerm {
    Constant(Constant),
    Global(u32),
    /// `i64.add`, `i64.sub` or `i64.mul`. The low 32 bits of the result are that of the `i32` form.
    Binary(Opcode),
}

/// Evaluates a validated expression. `read_global` returns the bits of a global.
pub(crate) fn evaluate_expression(
    terms: &[ExpressionTerm],
    read_global: impl Fn(u32) -> u64,
) -> u64 {
    const VALIDATED: &str = "the expression was validated";
    let mut stack = Vec::new();
    for &term in terms {
        let value = match term {
            ExpressionTerm::Constant(constant) => constant.bits,
            ExpressionTerm::Global(index) => read_global(index),
            ExpressionTerm::Binary(op) => {
                let rhs = stack.pop().expect(VALIDATED);
                let lhs: u64 = stack.pop().expect(VALIDATED);
                match op {
                    Opcode::I64Add => lhs.wrapping_add(rhs),
                    Opcode::I64Sub => lhs.wrapping_sub(rhs),
                    _ => lhs.wrapping_mul(rhs),
                }
            }
        };
        stack.push(value);
    }
    stack.pop().expect(VALIDATED)
}
