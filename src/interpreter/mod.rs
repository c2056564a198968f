//! The interpreter: runs a method without compiling it, and collects the optimizer's profile.
//!
//! A method is first converted to one fixed-size step per instruction. Its frame holds its
//! registers followed by its constants, so that every operand is a slot index.

mod code;
mod prepare;
mod profile;
mod run;
mod vector;

pub(crate) use code::PreparedFunction;
pub(crate) use run::{DispatchCounter, interpret_function};
