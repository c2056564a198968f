//! The sections of the report, and what each one measures.

mod applications;
mod compile;
mod overhead;
mod run;

use anyhow::Result;
use clap::ValueEnum;

use crate::context::Context;

#[derive(Clone, Copy, ValueEnum)]
pub enum Section {
    /// Real programs in each tier, and under each peer
    Run,
    /// Ahead-of-time compilation of real modules, compared with Wasmtime
    Compile,
    /// `run` and `compile`, on inputs that were not used for tuning
    HeldOut,
    /// Published applications on real inputs, compared with Wasmtime and Node
    Applications,
    /// Writing and reading a 1 GiB file through WASI
    FileIo,
    /// Four SIMD kernels in optimized code, compared with Wasmtime and Node
    Simd,
    /// A trivial module from start to exit, compared with wasmi
    Startup,
    /// One long loop in one call, with and without tiering
    OneLoop,
    /// The cost of counting the interpreter's dispatches
    Dispatches,
    /// The cost of sampling and the other statistics while a program runs
    Sampling,
    /// The cost of counters, timers and memory accounting while compiling
    Recording,
    /// The cost of writing a ledger
    Ledger,
}

/// Measures and prints each of `sections`, and then one summary table for the overhead sections.
pub fn run_sections(context: &Context, sections: &[Section]) -> Result<()> {
    let corpus = &context.options.corpus;
    let mut overheads = overhead::OverheadReport::new(context);
    for section in sections {
        match section {
            Section::Run => {
                let results = run::benchmark_programs(context, "Running programs", corpus)?;
                results.print_peak_memory();
                results.print_steady_state_time();
            }
            Section::Compile => compile::benchmark_modules(context, "Compiling modules", corpus)?,
            Section::HeldOut => {
                let held_out = corpus.join("held-out");
                run::benchmark_programs(context, "Running held-out programs", &held_out)?;
                compile::benchmark_modules(context, "Compiling held-out modules", &held_out)?;
            }
            Section::Applications => applications::benchmark_applications(context)?,
            Section::FileIo => applications::benchmark_file_io(context)?,
            Section::Simd => applications::benchmark_simd_kernels(context)?,
            Section::Startup => overheads.measure_startup()?,
            Section::OneLoop => overheads.measure_loop_tier_up()?,
            Section::Dispatches => overheads.measure_dispatch_counting()?,
            Section::Sampling => overheads.measure_sampling()?,
            Section::Recording => overheads.measure_recording()?,
            Section::Ledger => overheads.measure_ledger()?,
        }
    }
    overheads.print_summary();
    Ok(())
}
