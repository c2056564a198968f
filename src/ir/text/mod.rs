//! The `.jir` text format, which `docs/ir.md` describes.
//!
//! The parser and the printer are driven by the instruction table, so a new opcode needs no change here.

mod body;
mod cursor;
mod declarations;
#[cfg(test)]
mod docs_tests;
mod error;
mod lexer;
mod literal;
mod printer;
#[cfg(test)]
mod tests;

pub(super) use declarations::parse_module;
pub(super) use error::ParseError;
pub(crate) use literal::format_constant;
pub(super) use printer::format_label;
pub(crate) use printer::{print_function, print_inst};
