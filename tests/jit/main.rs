//! Tests of the JIT, through its public API and its command.
#![cfg(target_os = "linux")]

mod command {
    mod bad_input;
    mod cfg_dump;
    mod compile;
    mod docs;
    mod file_forms;
    mod ledger_file;
    mod ledger_readers;
    mod limits;
    mod metrics;
    mod remedies;
    mod run;
    mod signals;
    mod terminal;
    mod tiering;
    mod wast;
}

mod library {
    mod compiler_panics;
    mod dispatches;
    mod exceptions;
    mod fork;
    mod host;
    mod inlining;
    mod long_runs;
    mod mixed_tiers;
    mod outcome_table;
    mod outcomes;
    mod process_isolation;
    mod proposals;
    mod samples;
    mod signal_state;
    mod tail_calls;
    mod tiering;
    mod traps;
    mod wasi;
}

mod checker;
mod differential;
mod heap;
mod inputs;
mod process;
mod random_program;
mod support;
