//! Lays out tables and paragraphs of text within the width of a terminal.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::stats::text::Escaped;

const LINE_WIDTH: usize = 100;
const COLUMN_SEPARATOR: &str = "  ";

/// Text columns are narrowed to fit `LINE_WIDTH`, widest first, but not below this width.
const MIN_TEXT_WIDTH: usize = 8;

/// A table whose cells are already escaped. Columns with only empty cells are omitted.
#[derive(Serialize)]
pub(super) struct Table {
    /// A heading that starts with `<` marks a text column, which is left-aligned and may be
    /// truncated. Numeric columns are never truncated.
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    #[serde(skip)]
    footnotes: Vec<String>,
}

impl Table {
    pub fn new(headings: &[&str]) -> Self {
        let headings = headings.iter().map(|&heading| heading.into()).collect();
        Self { headings, rows: Vec::new(), footnotes: Vec::new() }
    }

    pub fn add_row(&mut self, cells: &[&dyn Display]) {
        self.rows.push(cells.iter().map(|cell| cell.to_string()).collect());
    }

    pub fn add_footnote(&mut self, text: &str) {
        self.footnotes.push(truncate_text(text, LINE_WIDTH));
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    fn is_text_column(&self, column: usize) -> bool {
        self.headings[column].starts_with('<')
    }

    fn list_titles(&self) -> Vec<String> {
        self.headings.iter().map(|heading| heading.trim_start_matches('<').into()).collect()
    }

    /// Returns the index and width of each column that has a non-empty cell.
    fn compute_layout(&self) -> Vec<(usize, usize)> {
        let titles = self.list_titles();
        let is_used = |&column: &usize| self.rows.iter().any(|row| !row[column].is_empty());
        let columns = (0..titles.len()).filter(is_used).map(|column| {
            let widths = self.rows.iter().map(|row| row[column].width());
            (column, widths.fold(titles[column].width(), usize::max).min(LINE_WIDTH))
        });
        let mut layout: Vec<_> = columns.collect();
        let total_width: usize =
            layout.iter().map(|(_, width)| width + COLUMN_SEPARATOR.len()).sum();
        for _ in LINE_WIDTH + COLUMN_SEPARATOR.len()..total_width {
            let text_columns = layout.iter_mut().filter(|(column, _)| self.is_text_column(*column));
            match text_columns.max_by_key(|(_, width)| *width) {
                Some((_, width)) if *width > MIN_TEXT_WIDTH => *width -= 1,
                _ => break,
            }
        }
        layout
    }

    /// Writes the table as Markdown. No cell is truncated, and text cells go through `escape`.
    pub fn write_markdown(&self, f: &mut Formatter, escape: fn(&str) -> String) -> fmt::Result {
        let layout = self.compute_layout();
        let mut write_row = |format_cell: &dyn Fn(usize) -> String| {
            let cells: Vec<_> = layout.iter().map(|&(column, _)| format_cell(column)).collect();
            writeln!(f, "| {} |", cells.join(" | "))
        };
        let titles = self.list_titles();
        write_row(&|column| titles[column].clone())?;
        write_row(&|column| if self.is_text_column(column) { "---" } else { "--:" }.into())?;
        self.rows.iter().try_for_each(|row| {
            write_row(&|column| match self.is_text_column(column) {
                true => escape(&row[column]),
                false => row[column].clone(),
            })
        })
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let layout = self.compute_layout();
        for row in [&self.list_titles()].into_iter().chain(&self.rows) {
            let cells = layout.iter().map(|&(column, width)| {
                let cell = truncate_text(&row[column], width);
                let padding = " ".repeat(width.saturating_sub(cell.width()));
                match self.is_text_column(column) {
                    true => cell + &padding,
                    false => padding + &cell,
                }
            });
            writeln!(f, "{}", cells.collect::<Vec<_>>().join(COLUMN_SEPARATOR).trim_end())?;
        }
        self.footnotes.iter().try_for_each(|footnote| writeln!(f, "{footnote}"))
    }
}

fn truncate_text(text: &str, width: usize) -> String {
    match text.width() > width {
        true => text.unicode_truncate(width - 1).0.to_owned() + "…",
        false => text.into(),
    }
}

/// Returns an empty cell if `value` was not measured.
pub(super) fn format_optional(value: Option<impl Display>) -> String {
    value.map_or_default(|value| value.to_string())
}

/// Escapes `name` for a text cell. The mark is a prefix, so that truncation cannot remove it.
pub(super) fn format_marked_cell(name: &str, inferred: bool) -> String {
    format!("{}{}", if inferred { "inferred: " } else { "" }, Escaped(name))
}

/// Wraps `text` at `LINE_WIDTH`, with `prefix` before the first line and an indent of equal width
/// before the others. Words are never split, so that paths and arguments can be copied.
pub(super) fn write_paragraph(f: &mut Formatter, prefix: &str, text: impl Display) -> fmt::Result {
    let hanging_indent = " ".repeat(prefix.width());
    let options = textwrap::Options::new(LINE_WIDTH)
        .initial_indent(prefix)
        .subsequent_indent(&hanging_indent)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    writeln!(f, "{}", textwrap::fill(&text.to_string(), options))
}
