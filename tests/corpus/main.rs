//! Tests of the command on the WebAssembly specification's scripts and on real modules.
//!
//! `JITLEDGER_SPEC` names a directory with the subdirectories of scripts that `spec.rs` lists, and
//! `JITLEDGER_CORPUS` one that `benches/corpus/corpus.sh` has built. Run them with `cargo test
//! --release --test corpus [spec:: | modules:: | repeated_runs:: | ...]`.
#![cfg(target_os = "linux")]

#[macro_use]
mod modes;

mod inputs;
mod long_programs;
mod modules;
mod programs;
mod repeated_runs;
mod spec;

#[path = "../jit/checker.rs"]
mod checker;
#[path = "../jit/process.rs"]
#[allow(dead_code, reason = "the other test binary uses the rest")]
mod process;
