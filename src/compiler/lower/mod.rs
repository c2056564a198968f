//! Lowers IR to CLIF, for both compiled tiers.
//!
//! `context` defines the shared state and `function` drives it. Each other file adds the methods
//! for one kind of instruction, and uses only the files that precede it in this order: `context`,
//! `registers`, `numeric`, `instance`, `vector`, `calls`, `tiering`, `function`.

mod calls;
mod context;
mod function;
mod instance;
mod numeric;
mod registers;
mod tiering;
mod vector;
mod vector_rules;

pub(super) use context::{BudgetChecks, LoweringMode};
pub(super) use function::lower_function;
