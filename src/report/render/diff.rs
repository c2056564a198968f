//! Writes a diff: as text for a terminal, Markdown for a pull request, or JSON.

use std::fmt::{self, Display, Formatter};
use std::io::{self, Write};

use serde::Serialize;

use super::output::{write_buffered, write_json_line};
use super::table::{Table, format_marked_cell, format_optional, write_paragraph};
use crate::report::analysis::wording::pluralize;
use crate::report::analysis::{Change, Delta, Diff, Side};
use crate::stats::text::{Escaped, MethodName, Percent, Size, Time};

/// The version of the JSON format of a diff. Adding a field does not change it.
const FORMAT_VERSION: u32 = 1;

/// The number of changes that are listed in addition to those that fail the check.
const MAX_PASSING_CHANGES: usize = 25;

/// A way to write a [`Diff`]. It parses from, and displays as, its name in lower case.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum DiffFormat {
    /// For a terminal.
    #[default]
    Text,
    /// Every field of the diff.
    Json,
    /// For a pull request.
    Markdown,
}

#[derive(Serialize)]
struct DiffJson<'a> {
    format_version: u32,
    passes: bool,
    #[serde(flatten)]
    diff: &'a Diff,
}

impl Diff {
    /// Writes the diff to `out`, which need not be buffered.
    ///
    /// # Errors
    ///
    /// If writing to `out` fails.
    pub fn write(&self, format: DiffFormat, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        let json = DiffJson { format_version: FORMAT_VERSION, passes: self.passes(), diff: self };
        write_buffered(out, |output| match format {
            DiffFormat::Text => write!(output, "{self}"),
            DiffFormat::Json => write_json_line(output, &json),
            DiffFormat::Markdown => write!(output, "{}", fmt::from_fn(|f| self.write_markdown(f))),
        })
    }

    fn write_markdown(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "**{}**", self.format_conclusion(escape_markdown))?;
        for (index, note) in self.iter_notes().enumerate() {
            writeln!(f, "{}- {}", if index == 0 { "\n" } else { "" }, escape_markdown(note))?;
        }
        self.build_tables().try_for_each(|table| {
            writeln!(f)?;
            table.write_markdown(f, escape_markdown)
        })
    }

    /// Failures can contain users' text, so they go through `escape`.
    fn format_conclusion(&self, escape: fn(&str) -> String) -> String {
        match (self.passes(), self.changes.len() as u64) {
            (false, _) => {
                let failures = self.failures.join(" ");
                format!("The check fails. {}.", escape(failures.trim_end_matches('.')))
            }
            (true, 0) => "The check passes. No method changed its outcome.".into(),
            (true, count) => format!("The check passes. {} changed.", pluralize(count, "method")),
        }
    }

    /// Iterates over the message of each failing regression, and then the warnings.
    fn iter_notes(&self) -> impl Iterator<Item = &String> {
        let failing_changes = self.changes.iter().filter(|change| change.fails);
        let regressions = failing_changes.flat_map(|change| &change.regressions);
        regressions.map(|regression| &regression.message).chain(&self.warnings)
    }

    fn build_tables(&self) -> impl Iterator<Item = Table> {
        let mut totals = Table::new(&["<Total", "Old", "New", "Change"]);
        add_delta_row(&mut totals, "code size", self.code_bytes, Size);
        for (kind, &delta) in &self.times_ns {
            add_delta_row(&mut totals, &format!("{} time", kind.replace('_', " ")), delta, Time);
        }
        let mut phases = Table::new(&["<Phase", "Old", "New", "Change"]);
        for (path, &delta) in &self.phases_ns {
            add_delta_row(&mut phases, path, delta, Time);
        }
        let tables = [build_change_table(&self.changes), totals, phases];
        tables.into_iter().filter(|table| !table.is_empty())
    }
}

/// The `text` format.
impl Display for Diff {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write_paragraph(f, "", self.format_conclusion(str::to_owned))?;
        self.iter_notes().try_for_each(|note| write_paragraph(f, "- ", note))?;
        self.build_tables().try_for_each(|table| write!(f, "\n{table}"))
    }
}

fn build_change_table(changes: &[Change]) -> Table {
    let mut table = Table::new(&["<Method", "Run", "<Old", "<New", "<Verdict"]);
    let mut passing_count = 0;
    for change in changes {
        passing_count += usize::from(!change.fails);
        if change.fails || passing_count <= MAX_PASSING_CHANGES {
            table.add_row(&[
                &MethodName(&change.name),
                &format_optional(change.run_share.map(Percent)),
                &format_optional(change.old.as_ref().map(format_side)),
                &format_optional(change.new.as_ref().map(format_side)),
                &change.verdict,
            ]);
        }
    }
    if passing_count > MAX_PASSING_CHANGES {
        let remainder = format!("({} more in JSON)", passing_count - MAX_PASSING_CHANGES);
        table.add_row(&[&remainder, &"", &"", &"", &""]);
    }
    table
}

/// Returns the status of `side`, after the name of its tier if that is more specific than its class.
fn format_side(side: &Side) -> String {
    let tier = side.tier.zip(side.tier_name.as_deref());
    let named_tier = tier.filter(|(class, name)| class.to_string() != *name);
    let prefix = named_tier.map_or_default(|(_, name)| format!("{}: ", Escaped(name)));
    prefix + &format_marked_cell(&side.status, side.inferred)
}

fn add_delta_row<T: Display>(
    table: &mut Table,
    name: &str,
    delta: Delta,
    to_display: fn(u64) -> T,
) {
    let values = delta.old.filter(|&old| old > 0).zip(delta.new);
    let change =
        values.map(|(old, new)| format!("{:+.1}%", (new as f64 / old as f64 - 1.0) * 100.0));
    let [old, new] = [delta.old, delta.new].map(|value| format_optional(value.map(to_display)));
    table.add_row(&[&Escaped(name), &old, &new, &format_optional(change)]);
}

/// In CommonMark a backslash makes any ASCII punctuation literal. Characters that cannot start
/// markup are not escaped, so that the source stays readable.
fn escape_markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii_punctuation() && !",;/%'\"?".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
