//! The time and memory to compile every function of a module, compared with Wasmtime's Cranelift.

use std::path::Path;

use anyhow::Result;

use crate::context::Context;
use crate::corpus::{Module, Named, load_modules};
use crate::grid::{DEFAULT_ROUNDS, Grid, compute_column_mean};
use crate::job::{PEAK_MEMORY, WALL_TIME};
use crate::markdown::Table;
use crate::statistics::compute_ratio;
use crate::tools::Compiler;

pub const OPTIMIZED_FLAGS: &[&str] = &["--lift-policies"];
pub const BASELINE_FLAGS: &[&str] = &["--tier", "baseline"];

const COLUMNS: [(&str, Compiler); 3] = [
    ("optimized", Compiler::Jitledger(OPTIMIZED_FLAGS)),
    ("baseline", Compiler::Jitledger(BASELINE_FLAGS)),
    ("Wasmtime", Compiler::Wasmtime),
];

pub fn benchmark_modules(context: &Context, title: &str, corpus_directory: &Path) -> Result<()> {
    let make_job = |compiler, module: &Module| context.tools.make_compile_job(compiler, module);
    let modules = load_modules(corpus_directory)?;
    let grid = Grid::measure(context, DEFAULT_ROUNDS, modules, &COLUMNS, make_job)?;
    println!("\n## {title}\n\nRounds: {}.", grid.rounds);

    let mut headings = Vec::new();
    let mut series = Vec::new();
    for (unit, metric) in [("ms", WALL_TIME), ("MiB", PEAK_MEMORY)] {
        headings.extend(grid.columns.iter().map(|column| format!("{column}, {unit}")));
        series.extend(grid.columns.iter().map(|&column| (column, metric)));
    }
    let mut table = Table::new("Module", headings);
    for row in &grid.rows {
        let medians = series.iter().map(|&(column, metric)| row.compute_median(column, metric));
        table.add_values(row.input.name(), medians);
    }
    let rows: Vec<_> = grid.rows.iter().collect();
    let compute_mean = |column, metric| compute_column_mean(&rows, column, metric);
    table.add_values(
        "**mean**",
        series.iter().map(|&(column, metric)| compute_mean(column, metric)),
    );
    let ratios = series.iter().map(|&(column, metric)| {
        compute_ratio(compute_mean("Wasmtime", metric), compute_mean(column, metric))
    });
    table.add_values("**Wasmtime's mean / mean**", ratios);
    table.print();
    Ok(())
}
