//! Benchmarks jitledger and its peers as whole processes, and prints Markdown tables.
//!
//! `benches/run` builds the corpus and the peers, and then starts this program.

mod application;
mod context;
mod corpus;
mod grid;
mod job;
mod markdown;
mod sections;
mod statistics;
mod tools;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};

use context::{Context, Options};
use sections::Section;

/// Benchmarks jitledger and its peers, and prints Markdown tables.
#[derive(Parser)]
#[command(bin_name = "benches/run")]
#[command(after_help = "Example: benches/run run --runs 3 --cases short --columns auto,winch")]
struct Arguments {
    /// The sections to measure [default: all]
    sections: Vec<Section>,
    #[command(flatten)]
    options: Options,
}

fn main() -> Result<()> {
    let Arguments { sections, options } = Arguments::parse();
    let context = Context::new(options)?;
    let Options { cases, columns, .. } = &context.options;

    println!("{}", context.tools.describe_environment()?);
    for (filter_name, filter) in [("cases", cases), ("columns", columns)] {
        if !filter.is_empty() {
            println!("\nMeans and ratios cover only these {filter_name}: {}.", filter.join(", "));
        }
    }
    let sections = if sections.is_empty() { Section::value_variants() } else { &sections };
    sections::run_sections(&context, sections)?;

    let failed_count = context.failed_cell_count.get();
    ensure!(failed_count == 0, "{failed_count} measurements failed; see the errors above");
    ensure!(context.measured_cell_count.get() > 0, "--cases and --columns match no measurement");
    Ok(())
}
