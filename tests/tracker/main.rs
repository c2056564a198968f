//! The tracker, the ledger and reports, through the public API and with no JIT.

// Most of these read times or counters, which that feature compiles out.
#[cfg(not(feature = "recording-off"))]
mod recording {
    mod counters;
    #[cfg(feature = "cranelift")]
    mod cranelift;
    mod detached_attempts;
    mod dispatch;
    mod explain;
    mod findings;
    mod formats;
    mod ledger;
    mod long_runs;
    mod memory;
    mod merge;
    mod phases;
    mod summary;
    mod vm_model;
}

mod check;
mod corrupt_ledgers;
mod diff;
mod embedder;
mod launch;
mod ledger_file;
mod outcomes;
#[cfg(not(feature = "recording-off"))]
mod speculative_vm;
mod support;
mod vm_run;
