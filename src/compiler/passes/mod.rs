//! The optimization passes. They do only what Cranelift cannot, since it sees a single function
//! and no profile.

mod cold;
mod context;
mod devirtualize;
mod inline;
mod pipeline;
mod rewrite;

pub(super) use inline::describe_inlining_reasons;

pub(super) use context::PassContext;
pub(super) use pipeline::run_passes;
