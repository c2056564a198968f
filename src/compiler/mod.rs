//! Compiles one method: the policy checks, the optimization passes, and Cranelift's code generation.
//!
//! [`Compiler::attempt_compilation`] is the entry point.

mod bailout;
mod cfg_dump;
mod codegen;
mod driver;
mod environment;
mod listing;
mod lower;
mod metrics;
mod outcome;
mod passes;
mod policy;
mod request;
mod ssa_values;
mod target;
#[cfg(test)]
mod tests;
mod unit;

pub(crate) use bailout::Bailout;
pub(crate) use driver::{Compiler, get_panic_message};
pub(crate) use environment::CompilationEnvironment;
pub use listing::Listing;
pub(crate) use listing::Listings;
pub(crate) use metrics::{Counter, Phase, Tracker};
pub use outcome::MethodCompilationStat;
pub use policy::Policies;
pub(crate) use request::{CompilationMode, CompilationRequest, CompilationResult, TierRequest};
pub use target::{Target, UnknownTarget};
use unit::{CompilationUnit, FlowAnalysis, InstMetadata};
