//! The error of the parser and the verifier: a location, a cause, and a source excerpt.
//!
//! Names and excerpts come from the input, so they are escaped and truncated.

use unicode_width::UnicodeWidthStr;

use super::Source;

/// The number of characters of a source line that are printed on each side of the caret.
const EXCERPT_RADIUS: usize = 80;
/// The length at which a location or a cause is truncated.
const MAX_MESSAGE_CHARS: usize = 400;

/// A syntax error in `.jir` text, or a verification error in a module.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{location}: {cause}{excerpt}")]
pub struct Error {
    location: String,
    cause: String,
    excerpt: String,
}

impl Error {
    /// The error's location: `file:line:column`, or a declaration or instruction of a built module.
    pub fn place(&self) -> &str {
        &self.location
    }

    /// The error message, without the location.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    pub(super) fn new(location: &str, cause: &str) -> Self {
        let sanitize = |text| escape_and_truncate(text, MAX_MESSAGE_CHARS);
        Self { location: sanitize(location), cause: sanitize(cause), excerpt: String::new() }
    }

    /// Creates an error at the byte offset `position`, with an excerpt if `source` is text.
    pub(super) fn from_source(source: &Source, position: u32, cause: &str) -> Self {
        let mut error = Self::new(&source.location(position).unwrap_or_default(), cause);
        if let Some((line_number, column, remaining_text)) = source.resolve_position(position) {
            error.excerpt =
                format_excerpt(line_number, column, remaining_text.lines().next().unwrap_or(""));
        }
        error
    }
}

fn format_excerpt(line_number: usize, column: usize, line: &str) -> String {
    let get_byte_offset =
        |chars| line.char_indices().nth(chars).map_or(line.len(), |(offset, _)| offset);
    let start = get_byte_offset((column - 1).saturating_sub(EXCERPT_RADIUS));
    let caret = get_byte_offset(column - 1);
    let ellipsis = if start > 0 { "..." } else { "" };
    let before = format!("{ellipsis}{}", escape_and_truncate(&line[start..caret], EXCERPT_RADIUS));
    let after = escape_and_truncate(line[caret..].trim_end(), EXCERPT_RADIUS);
    let margin = " ".repeat(line_number.to_string().len());
    let indent = " ".repeat(before.width());
    format!("\n {line_number} | {before}{after}\n {margin} | {indent}^")
}

fn escape_and_truncate(text: &str, max_chars: usize) -> String {
    let mut escaped = String::new();
    let mut chars = text.chars();
    for c in chars.by_ref().take(max_chars) {
        match c {
            '\t' => escaped.push(' '),
            '"' | '\'' | '\\' => escaped.push(c),
            _ => escaped.extend(c.escape_debug()),
        }
    }
    if chars.next().is_some() {
        escaped.push_str("...");
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    fn format_error(text: &str, needle: &str) -> String {
        let position = text.find(needle).unwrap() as u32;
        Error::from_source(&Source::from_text("a.jir", text), position, "wrong").to_string()
    }

    #[test]
    fn caret_is_aligned_with_the_error_column() {
        assert_eq!(
            format_error("one\n\tx = y\r\n", "y"),
            "a.jir:2:6: wrong\n 2 |  x = y\n   |      ^"
        );
        assert_eq!(format_error("é\n数 = y", "y"), "a.jir:2:5: wrong\n 2 | 数 = y\n   |      ^");
    }

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(format_error("\x1b y", "y"), "a.jir:1:3: wrong\n 1 | \\u{1b} y\n   |        ^");
        assert_eq!(Error::new("a\nb", "\u{202e}").to_string(), "a\\nb: \\u{202e}");
    }

    #[test]
    fn long_line_is_truncated_around_the_caret() {
        let message = format_error(&format!("{0}y{0}", "é".repeat(100_000)), "y");
        let [first, line, caret] = message.lines().collect::<Vec<_>>()[..] else { panic!() };
        assert_eq!(first, "a.jir:1:100001: wrong");
        assert!(line.starts_with(" 1 | ...é") && line.ends_with("é...") && line.len() < 400);
        assert_eq!(line.chars().position(|c| c == 'y'), caret.find('^'));
    }
}
