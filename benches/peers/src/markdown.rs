//! Formats and prints Markdown tables of measurements.

use std::fmt::Display;

/// The placeholder for a value that was not measured.
pub const MISSING: &str = "–";

/// A table with a label column and right-aligned value columns.
pub struct Table {
    header: String,
    rows: Vec<String>,
}

impl Table {
    pub fn new(label_heading: &str, headings: impl IntoIterator<Item: Display>) -> Self {
        let headings: Vec<_> = headings.into_iter().collect();
        let delimiter_row = format!("|---|{}", "--:|".repeat(headings.len()));
        let header = format!("{}\n{delimiter_row}", format_row(label_heading, headings));
        Self { header, rows: Vec::new() }
    }

    pub fn add_row(&mut self, label: &str, cells: impl IntoIterator<Item: Display>) {
        self.rows.push(format_row(label, cells));
    }

    /// Adds a row of numbers, unless all of `values` are `None`.
    pub fn add_values(&mut self, label: &str, values: impl IntoIterator<Item = Option<f64>>) {
        let values: Vec<_> = values.into_iter().collect();
        if values.iter().any(Option::is_some) {
            let cells = values.into_iter().map(|value| value.map_or(MISSING.into(), format_number));
            self.add_row(label, cells);
        }
    }

    /// Prints the table, unless it has no rows.
    pub fn print(self) {
        if !self.rows.is_empty() {
            println!("\n{}\n{}", self.header, self.rows.join("\n"));
        }
    }
}

fn format_row(label: &str, cells: impl IntoIterator<Item: Display>) -> String {
    cells.into_iter().fold(format!("| {label} |"), |row, cell| format!("{row} {cell} |"))
}

/// Formats `value` with two decimals below 10, one below 100, and otherwise as an integer with a
/// thousands separator.
pub fn format_number(value: f64) -> String {
    match value.round() as i64 {
        ..10 => format!("{value:.2}"),
        10..100 => format!("{value:.1}"),
        rounded @ 100..1000 => rounded.to_string(),
        rounded => format!("{},{:03}", rounded / 1000, rounded % 1000),
    }
}
