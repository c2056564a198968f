//! Code that the fuzz targets share: importing logs, compiling arbitrary input, and generating,
//! running and observing a WebAssembly module.

#[cfg(feature = "jit")]
mod case;
#[cfg(feature = "jit")]
mod compile;
mod import;
#[cfg(feature = "jit")]
mod observe;
#[cfg(feature = "jit")]
mod tiers;

pub use import::check_import;
#[cfg(feature = "jit")]
pub use {
    case::{Case, make_vector},
    compile::compile_input,
    observe::{AbnormalExit, Guest, Observation, ObservedValue, observe_case},
    tiers::{assert_tiers_agree, interpret_case},
};
