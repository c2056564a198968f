//! Measures every row under every column, in interleaved rounds, so that drift affects all columns
//! equally.

use anyhow::Result;

use crate::context::Context;
use crate::corpus::Named;
use crate::job::{Job, Metric, Sample};
use crate::statistics::{compute_geometric_mean, compute_median};

/// The number of rounds for measurements whose differences are large.
pub const DEFAULT_ROUNDS: usize = 5;

/// The rows and columns that match the filters, and their samples.
pub struct Grid<R> {
    pub rows: Vec<Row<R>>,
    pub columns: Vec<&'static str>,
    pub rounds: usize,
}

pub struct Row<R> {
    pub input: R,
    /// One sample per round, for each column in which every run succeeded.
    cells: Vec<(&'static str, Vec<Sample>)>,
}

impl<R> Row<R> {
    pub fn samples(&self, column: &str) -> Option<&[Sample]> {
        self.cells.iter().find(|(name, _)| *name == column).map(|(_, samples)| &samples[..])
    }

    pub fn compute_median(&self, column: &str, metric: Metric) -> Option<f64> {
        compute_median(self.samples(column)?.iter().map(metric))
    }
}

/// Returns the geometric mean of the medians of `column`, or `None` if one is missing.
pub fn compute_column_mean<R>(rows: &[&Row<R>], column: &str, metric: Metric) -> Option<f64> {
    compute_geometric_mean(rows.iter().map(|row| row.compute_median(column, metric)))
}

impl<R: Named> Grid<R> {
    /// Runs the job of each cell. A failed cell is reported and left empty, and the others
    /// continue.
    pub fn measure<C: Copy>(
        context: &Context,
        default_rounds: usize,
        mut inputs: Vec<R>,
        columns: &[(&'static str, C)],
        make_job: impl Fn(C, &R) -> Result<Job>,
    ) -> Result<Self> {
        let options = &context.options;
        let rounds = options.runs.map_or(default_rounds, usize::from);
        let mut columns = columns.to_vec();
        columns.retain(|(name, _)| {
            matches_filter(&options.columns, |pattern| name.eq_ignore_ascii_case(pattern))
        });
        inputs.retain(|input| {
            matches_filter(&options.cases, |pattern| input.name().contains(pattern))
        });

        let mut jobs = Vec::new();
        for input in &inputs {
            let make_cell = |&(name, column)| Ok((name, make_job(column, input)?, Vec::new()));
            jobs.push(columns.iter().map(make_cell).collect::<Result<Vec<_>>>()?);
        }
        for _ in 0..rounds {
            for row in &mut jobs {
                row.retain_mut(|(_, job, samples)| {
                    if job.first_round_only && !samples.is_empty() {
                        return true;
                    }
                    let sample = job.run(context.tools.scratch_directory());
                    let sample = sample.inspect_err(|error| eprintln!("failed: {error:#}"));
                    sample.map(|sample| samples.push(sample)).is_ok()
                });
                // Rotate the columns, so that none always runs first.
                let rotation = row.len().min(1);
                row.rotate_left(rotation);
            }
        }

        let measured_count: usize = jobs.iter().map(Vec::len).sum();
        let failed_count = inputs.len() * columns.len() - measured_count;
        context.measured_cell_count.update(|count| count + measured_count);
        context.failed_cell_count.update(|count| count + failed_count);
        let rows = inputs.into_iter().zip(jobs).map(|(input, row)| Row {
            input,
            cells: row.into_iter().map(|(name, _, samples)| (name, samples)).collect(),
        });
        Ok(Self {
            rows: rows.collect(),
            columns: columns.iter().map(|column| column.0).collect(),
            rounds,
        })
    }

    pub fn filter_rows(&self, predicate: impl Fn(&R) -> bool) -> Vec<&Row<R>> {
        self.rows.iter().filter(|row| predicate(&row.input)).collect()
    }
}

fn matches_filter(filter: &[String], matches: impl Fn(&str) -> bool) -> bool {
    filter.is_empty() || filter.iter().any(|pattern| matches(pattern))
}
