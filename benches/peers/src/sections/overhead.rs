//! Small differences between two commands, such as the overhead of one statistic.
//!
//! Each round runs both commands consecutively. The ratio is computed within each round, and the
//! report gives its median and quartiles over the rounds.

use anyhow::Result;

use super::compile::{BASELINE_FLAGS, OPTIMIZED_FLAGS};
use crate::context::Context;
use crate::corpus::{Case, Module, Named, load_cases, load_modules};
use crate::grid::{Grid, Row, compute_column_mean};
use crate::job::{CPU_TIME, Metric, WALL_TIME};
use crate::markdown::{MISSING, Table, format_number};
use crate::statistics::{compute_geometric_mean, compute_quantile, compute_ratio};
use crate::tools::{Compiler, Engine};

const ROUNDS: usize = 15;
/// More rounds, for commands that take a few milliseconds.
const STARTUP_ROUNDS: usize = 301;

/// The reference column, then the column whose overhead is measured.
type ColumnPair<C> = [(&'static str, C); 2];

/// Prints a per-case table for each comparison, and collects a summary row for each.
pub struct OverheadReport<'a> {
    context: &'a Context,
    summary: Table,
}

impl<'a> OverheadReport<'a> {
    pub fn new(context: &'a Context) -> Self {
        Self { context, summary: Table::new("Overhead", ["Wall time"]) }
    }

    pub fn print_summary(self) {
        self.summary.print();
    }

    pub fn measure_startup(&mut self) -> Result<()> {
        let columns = [("wasmi", Engine::Wasmi), ("auto", Engine::Jitledger(&[]))];
        let cases = vec![Case::from_wat("trivial")];
        self.compare_runs("start-up, over wasmi", STARTUP_ROUNDS, cases, columns)
    }

    pub fn measure_loop_tier_up(&mut self) -> Result<()> {
        let columns = [
            ("optimized", Engine::Jitledger(&["--tier", "optimized"])),
            ("auto", Engine::Jitledger(&[])),
        ];
        let cases = vec![Case::from_wat("one-loop")];
        self.compare_runs("tiering up in one loop", ROUNDS, cases, columns)
    }

    pub fn measure_dispatch_counting(&mut self) -> Result<()> {
        let columns = [
            ("interpreter", Engine::Jitledger(&["--tier", "interpreter"])),
            ("counting", Engine::Jitledger(&["--tier", "interpreter", "--count-dispatches"])),
        ];
        let cases = load_cases(&self.context.options.corpus, &["short"])?;
        self.compare_runs("counting dispatches", ROUNDS, cases, columns)
    }

    pub fn measure_sampling(&mut self) -> Result<()> {
        let columns =
            [("no-stats", Engine::Jitledger(&["--no-stats"])), ("auto", Engine::Jitledger(&[]))];
        let cases = load_cases(&self.context.options.corpus, &["long"])?;
        self.compare_runs("statistics, long cases", ROUNDS, cases, columns)?;
        // This case compiles almost nothing, so it isolates the sampler from the compiler's timers.
        let cases = vec![Case::from_wat("one-loop")];
        self.compare_runs("statistics, one loop", ROUNDS, cases, columns)
    }

    pub fn measure_recording(&mut self) -> Result<()> {
        for (tier, flags) in [("optimized", OPTIMIZED_FLAGS), ("baseline", BASELINE_FLAGS)] {
            let columns = [
                ("recording-off", Compiler::RecordingOff(flags)),
                (tier, Compiler::Jitledger(flags)),
            ];
            self.compare_compiles(&format!("recording {tier} compiles"), columns)?;
        }
        Ok(())
    }

    pub fn measure_ledger(&mut self) -> Result<()> {
        let columns = [
            ("optimized", Compiler::Jitledger(OPTIMIZED_FLAGS)),
            ("ledger", Compiler::Ledger(OPTIMIZED_FLAGS)),
        ];
        self.compare_compiles("writing a ledger", columns)
    }

    fn compare_runs(
        &mut self,
        title: &str,
        rounds: usize,
        cases: Vec<Case>,
        columns: ColumnPair<Engine>,
    ) -> Result<()> {
        let make_job = |engine, case: &Case| self.context.tools.make_run_job(engine, case);
        let grid = Grid::measure(self.context, rounds, cases, &columns, make_job)?;
        self.report_comparison(title, &grid, columns.map(|(name, _)| name));
        Ok(())
    }

    fn compare_compiles(&mut self, title: &str, columns: ColumnPair<Compiler>) -> Result<()> {
        let make_job =
            |compiler, module: &Module| self.context.tools.make_compile_job(compiler, module);
        let modules = load_modules(&self.context.options.corpus)?;
        let grid = Grid::measure(self.context, ROUNDS, modules, &columns, make_job)?;
        self.report_comparison(title, &grid, columns.map(|(name, _)| name));
        Ok(())
    }

    fn report_comparison<R: Named>(&mut self, title: &str, grid: &Grid<R>, columns: [&str; 2]) {
        let [reference, measured] = columns;
        println!("\n## Overhead: {title}\n\nRounds: {}.", grid.rounds);

        let headings = ["ms", "CPU ms"].map(|unit| {
            [format!("{reference}, {unit}"), format!("{measured}, {unit}"), "Overhead".into()]
        });
        let mut table = Table::new("Case", headings.concat());
        let mut add_row = |label: &str, rows: &[&Row<R>]| {
            let cells = [WALL_TIME, CPU_TIME].map(|metric| {
                let format_time =
                    |column| compute_column_mean(rows, column, metric).map(format_number);
                let ratios = compute_round_ratios(rows, columns, metric, grid.rounds);
                [format_time(reference), format_time(measured), format_overhead(&ratios)]
            });
            table.add_row(
                label,
                cells.concat().into_iter().map(|cell| cell.unwrap_or(MISSING.into())),
            );
        };
        let rows = grid.filter_rows(|_| true);
        for &row in &rows {
            add_row(row.input.name(), &[row]);
        }
        if rows.len() > 1 {
            add_row("**mean**", &rows);
        }
        table.print();

        let ratios = compute_round_ratios(&rows, columns, WALL_TIME, grid.rounds);
        if let Some(overhead) = format_overhead(&ratios) {
            self.summary.add_row(title, [overhead]);
        }
    }
}

/// Returns, for each round, the geometric mean over `rows` of `columns[1]` divided by `columns[0]`.
fn compute_round_ratios<R>(
    rows: &[&Row<R>],
    columns: [&str; 2],
    metric: Metric,
    rounds: usize,
) -> Vec<f64> {
    let compute_round_ratio = |round: usize| {
        compute_geometric_mean(rows.iter().map(|row| {
            let [reference, measured] =
                columns.map(|name| Some(metric(&row.samples(name)?[round])));
            compute_ratio(measured, reference)
        }))
    };
    (0..rounds).filter_map(compute_round_ratio).collect()
}

/// Formats the median of `ratios` as a percentage change, with the quartiles in brackets.
fn format_overhead(ratios: &[f64]) -> Option<String> {
    let [median, lower, upper] = [0.5, 0.25, 0.75].map(|fraction| {
        compute_quantile(ratios.iter().copied(), fraction).map(|ratio| (ratio - 1.0) * 100.0)
    });
    Some(format!("{:+.1}% [{:+.1}, {:+.1}]", median?, lower?, upper?))
}
