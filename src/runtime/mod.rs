//! Support for running code: memories, tables, exceptions, traps, code memory and calls.
//!
//! An [`InstanceSet`] owns everything that its instances can point to, and frees nothing before it
//! is dropped. The raw pointers in contexts, tables and registers are therefore always valid.

#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux has trampolines"))]
mod call;
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux has signal handlers"))]
mod code;
mod exceptions;
mod host;
mod instance;
mod instance_set;
mod libcalls;
mod link;
mod memory;
pub(crate) mod numeric;
mod program;
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux has signal handlers"))]
mod state;
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux runs code"))]
mod sys;
mod table;
mod trap;
mod unknown_import;
mod unwind;
mod value;
mod vector;

pub(crate) use call::{call_from_host, call_function, call_generated_code, complete_tail_calls};
pub(crate) use code::MachineCode;
pub(crate) use exceptions::HostReference;
pub use host::{Caller, Imports, Scalar, Scalars};
pub(crate) use instance::{Executor, FuncRef, InstanceState};
pub(crate) use instance_set::InstanceSet;
pub(crate) use libcalls::execute_libcall;
pub(crate) use link::{LinkError, instantiate_program};
pub(crate) use program::Program;
pub(crate) use sys::{ForkGeneration, SAMPLE_PERIOD, check_host, flush_instruction_pipeline};
pub use trap::Trap;
pub(crate) use unwind::{CallResult, UnwindReason};
pub use unwind::{Exit, HostError};
pub use value::{Exception, Func, Instance, Value};
pub(crate) use vector::evaluate_vector_op;
