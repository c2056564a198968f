//! The intermediate representation: typed registers, labels and jumps, not in SSA form.
//!
//! Write it as `.jir` text (`docs/ir.md`), or build it with [`Module`] and [`FunctionBuilder`].

mod builder;
mod cfg;
mod constant_expression;
mod error;
mod function;
mod instruction_set;
mod liveness;
mod loops;
mod module;
mod opcode;
mod operand_types;
mod parse;
mod source;
mod text;
mod types;
mod verifier;

pub use builder::FunctionBuilder;
pub(crate) use cfg::{Block, Cfg};
pub(crate) use constant_expression::{ExpressionTerm, InitializerSite, evaluate_expression};
pub use error::Error;
pub use function::{Function, Operand};
pub(crate) use function::{Handler, Inst, InstIndex, InstProfile, OperandKind, TryRegion};
pub(crate) use instruction_set::with_instruction_set;
pub(crate) use liveness::Liveness;
pub(crate) use loops::Loops;
pub use module::{
    Data, Elem, Func, Global, Import, Init, Item, Limits, Memory, Module, Table, Tag,
};
pub use opcode::Opcode;
pub(crate) use opcode::{Effect, Immediate, Slot};
pub(crate) use operand_types::resolve_slot_types;
pub use parse::parse;
pub(crate) use source::Source;
pub(crate) use text::{format_constant, print_function};
pub use types::{Constant, FuncId, Label, Reg, Signature, Type, TypeId};
pub(crate) use verifier::verify_function;
