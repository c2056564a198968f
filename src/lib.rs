//! What did the JIT do with each method, why, what did it cost, and what should I change?
//!
//! The **tracker** is for any compiler: [`stats`] records, [`ledger`] keeps the record in a file
//! that survives a crash, and [`report`] renders, explains and compares it. With
//! `default-features = false` it is the whole crate.
//!
//! The **importers** (feature `import`) feed that tracker from the logs of HotSpot and V8.
//!
//! The **JIT** (feature `jit`) runs WebAssembly and a small IR in three tiers, on Cranelift, and
//! accounts for every method through that tracker. Start at `Engine`.
#![cfg_attr(feature = "jit", doc = "")]
#![cfg_attr(feature = "jit", doc = include_str!("../docs/library.md"))]

#[cfg(feature = "import")]
pub mod import;
pub mod ledger;
pub mod report;
pub mod stats;

#[cfg(feature = "jit")]
mod abi;
#[cfg(feature = "jit")]
mod compiler;
#[cfg(feature = "jit")]
mod engine;
#[cfg(feature = "jit")]
mod interpreter;
#[cfg(feature = "jit")]
pub mod ir;
#[cfg(feature = "jit")]
mod runtime;
#[cfg(feature = "jit")]
mod wasi;
#[cfg(feature = "jit")]
mod wasm;

#[cfg(feature = "jit")]
pub use {
    compiler::{Listing, MethodCompilationStat, Policies, Target, UnknownTarget},
    engine::{
        Compilation, Config, Engine, Error, Input, Module, Store, Thresholds, TierMode, TypedFunc,
    },
    runtime::{
        Caller, Exception, Exit, Func, HostError, Imports, Instance, Scalar, Scalars, Trap, Value,
    },
    wasi::Wasi,
};
