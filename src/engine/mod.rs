//! The engine: loads modules, runs them, and decides when to compile each method.
//!
//! [`Engine`] owns the statistics, [`Module`] the code, and [`Store`] the instances.

mod batch_compile;
mod code_table;
mod compilation_state;
mod config;
mod context;
mod environment;
mod error;
mod executor;
mod handle;
mod input;
mod load;
mod module;
mod module_data;
mod module_inner;
mod parallel;
mod perf_map;
mod profile;
mod queue;
mod store;
mod tiering_policy;

pub use batch_compile::Compilation;
pub use config::{Config, Thresholds, TierMode};
pub use error::Error;
pub use handle::Engine;
pub use input::Input;
pub use module::Module;
pub use store::{Store, TypedFunc};
