//! Linux support: mappings, signal handlers, the sampling timer, `fork` detection, and the
//! assembly of each architecture.
#![allow(unsafe_code)]

#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
mod arch;
mod code_pages;
mod fork;
mod guest_stack;
mod mapping;
mod sampler;
mod signal_mask;
mod signal_stack;
mod signals;
#[cfg(test)]
mod tests;

pub(crate) use arch::{enter_code, flush_instruction_pipeline, read_stack_pointer, trampoline};
pub(crate) use code_pages::{CodePages, CodeWriter};
pub(crate) use fork::ForkGeneration;
pub(crate) use guest_stack::{check_host, run_on_stack};
pub(crate) use mapping::Mapping;
pub(crate) use sampler::Sampler;
pub(crate) use signal_mask::invalidate_signal_mask_cache;
