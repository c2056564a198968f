//! The time to a program's result, in each of jitledger's tiers and under each peer.

use std::path::Path;

use anyhow::Result;

use crate::context::Context;
use crate::corpus::{Case, Named, load_cases};
use crate::grid::{DEFAULT_ROUNDS, Grid, Row};
use crate::job::{Metric, PEAK_MEMORY, WALL_TIME};
use crate::markdown::Table;
use crate::statistics::{compute_geometric_mean, compute_ratio, find_minimum};
use crate::tools::Engine;

const TIERS: [(&str, Engine); 4] = [
    ("auto", Engine::Jitledger(&["--tier", "auto"])),
    ("optimized", Engine::Jitledger(&["--tier", "optimized"])),
    ("baseline", Engine::Jitledger(&["--tier", "baseline"])),
    ("interpreter", Engine::Jitledger(&["--tier", "interpreter"])),
];
const PEERS: [(&str, Engine); 4] = [
    ("Wasmtime", Engine::Wasmtime("cranelift")),
    ("Winch", Engine::Wasmtime("winch")),
    ("wasmi", Engine::Wasmi),
    ("Node", Engine::Node),
];
/// A derived column: for each case, the minimum over the peers.
const BEST_PEER: &str = "best peer";
const CASE_GROUPS: [&str; 3] = ["short", "long", "all"];

/// Measures the cases in `corpus_directory`, and prints their times and the speedups.
pub fn benchmark_programs(
    context: &Context,
    title: &str,
    corpus_directory: &Path,
) -> Result<RunResults> {
    let cases = load_cases(corpus_directory, &["short", "long"])?;
    let make_job = |engine, case: &Case| {
        let mut job = context.tools.make_run_job(engine, case)?;
        let is_interpreter =
            matches!(engine, Engine::Wasmi | Engine::Jitledger([_, "interpreter"]));
        job.first_round_only = is_interpreter && case.name().ends_with("long");
        Ok(job)
    };
    let grid = Grid::measure(context, DEFAULT_ROUNDS, cases, &[TIERS, PEERS].concat(), make_job)?;
    println!("\n## {title}\n\nRounds: {}, but 1 for the interpreters on long cases.", grid.rounds);
    let results = RunResults { grid };
    results.print_times();
    results.print_speedups();
    Ok(results)
}

pub struct RunResults {
    grid: Grid<Case>,
}

impl RunResults {
    pub fn print_peak_memory(&self) {
        let columns = &self.grid.columns;
        let mut table = Table::new("Peak memory, MiB", columns);
        let means = columns.iter().map(|column| self.compute_mean("all", column, PEAK_MEMORY));
        table.add_values("mean, all", means);
        table.print();
    }

    pub fn print_steady_state_time(&self) {
        let columns = ["optimized", "Wasmtime"];
        let mut table = Table::new("Long minus short, ms", columns);
        table.add_values("mean", columns.map(|column| self.compute_steady_state_time(column)));
        table.print();
    }

    fn print_times(&self) {
        let columns = &self.grid.columns;
        let mut table = Table::new("Time, ms", columns);
        for row in [self.select_rows("short"), self.select_rows("long")].concat() {
            let medians = columns.iter().map(|column| row.compute_median(column, WALL_TIME));
            table.add_values(row.input.name(), medians);
        }
        for group in CASE_GROUPS {
            let means = columns.iter().map(|column| self.compute_mean(group, column, WALL_TIME));
            table.add_values(&format!("**mean, {group}**"), means);
        }
        table.print();
    }

    fn print_speedups(&self) {
        let mut table = Table::new("Speedup", CASE_GROUPS);
        let references = ["Wasmtime", "Winch", "wasmi", "Node", BEST_PEER, "optimized", "baseline"];
        let pairs = references.map(|reference| ("auto", reference)).into_iter();
        for (column, reference) in
            pairs.chain([("optimized", "Wasmtime"), ("interpreter", "wasmi")])
        {
            let speedups = CASE_GROUPS.map(|group| {
                let compute_time = |column| self.compute_mean(group, column, WALL_TIME);
                compute_ratio(compute_time(reference), compute_time(column))
            });
            table.add_values(&format!("{column} over {reference}"), speedups);
        }
        table.print();
    }

    /// Returns the rows of `group`, which is one of [`CASE_GROUPS`].
    fn select_rows(&self, group: &str) -> Vec<&Row<Case>> {
        self.grid.filter_rows(|case| group == "all" || case.name().ends_with(group))
    }

    fn compute_cell(&self, row: &Row<Case>, column: &str, metric: Metric) -> Option<f64> {
        if column != BEST_PEER {
            return row.compute_median(column, metric);
        }
        let peers = PEERS.iter().filter(|(peer, _)| self.grid.columns.contains(peer));
        find_minimum(peers.map(|(peer, _)| row.compute_median(peer, metric)))
    }

    fn compute_mean(&self, group: &str, column: &str, metric: Metric) -> Option<f64> {
        let rows = self.select_rows(group);
        compute_geometric_mean(rows.iter().map(|row| self.compute_cell(row, column, metric)))
    }

    /// Returns the geometric mean of each program's long time minus its short time. The subtraction
    /// removes start-up and compile time.
    fn compute_steady_state_time(&self, column: &str) -> Option<f64> {
        let rows = &self.grid.rows;
        compute_geometric_mean(rows.iter().filter_map(|long_row| {
            let short_name = format!("{} short", long_row.input.name().strip_suffix(" long")?);
            let short_row = rows.iter().find(|row| row.input.name() == short_name)?;
            let [long_time, short_time] =
                [long_row, short_row].map(|row| row.compute_median(column, WALL_TIME));
            Some(long_time.zip(short_time).map(|(long, short)| long - short))
        }))
    }
}
