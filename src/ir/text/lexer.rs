//! Splits `.jir` text into tokens.
//!
//! A line break ends a statement, so it is a token, except inside parentheses or square brackets.

use super::error::{ParseError, ParseResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// A keyword, an opcode or a bare name.
    Word,
    /// Text in double quotes: a name or bytes.
    Quoted,
    /// `%`, `@` or `#`, followed by digits. It identifies an unnamed entity, or distinguishes equal
    /// names.
    Discriminator,
    /// A number or `null`.
    Literal,
    Punctuation,
    LineEnd,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: TokenKind,
    pub position: u32,
    pub text: &'a str,
}

/// The tokens of `text`. The last two are always a [`TokenKind::LineEnd`] and the [`TokenKind::End`].
pub(super) fn tokenize(text: &str) -> ParseResult<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut open_brackets = 0_u32;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let position = (text.len() - rest.len()) as u32;
        let (kind, len) = match first {
            '\n' if open_brackets == 0 => (Some(TokenKind::LineEnd), 1),
            ' ' | '\t' | '\r' | '\n' => (None, 1),
            ';' => (None, rest.find('\n').unwrap_or(rest.len())),
            _ => {
                let (kind, len) =
                    scan_token(first, rest).map_err(|cause| ParseError::new(position, cause))?;
                (Some(kind), len)
            }
        };
        match first {
            '(' | '[' => open_brackets += 1,
            ')' | ']' => open_brackets = open_brackets.saturating_sub(1),
            _ => {}
        }
        tokens.extend(kind.map(|kind| Token { kind, position, text: &rest[..len] }));
        rest = &rest[len..];
    }
    let position = text.trim_end().len() as u32;
    tokens.extend([TokenKind::LineEnd, TokenKind::End].map(|kind| Token {
        kind,
        position,
        text: "",
    }));
    Ok(tokens)
}

/// Whether `name` is tokenized as a single [`TokenKind::Word`].
pub(super) fn is_word(name: &str) -> bool {
    name.chars()
        .next()
        .is_some_and(|first| scan_token(first, name) == Ok((TokenKind::Word, name.len())))
}

/// Returns the kind and the byte length of the token at the start of `rest`.
fn scan_token(first: char, rest: &str) -> Result<(TokenKind, usize), String> {
    Ok(match first {
        '-' if rest.starts_with("->") => (TokenKind::Punctuation, 2),
        '(' | ')' | '[' | ']' | '{' | '}' | ',' | ':' | '=' | '+' => (TokenKind::Punctuation, 1),
        '"' => (TokenKind::Quoted, scan_string(rest).ok_or("unterminated string literal")?),
        '-' | '0'..='9' => (TokenKind::Literal, scan_number(rest)),
        '%' | '@' | '#' if rest[1..].starts_with(|c: char| c.is_ascii_digit()) => {
            (TokenKind::Discriminator, 1 + scan_while(&rest[1..], |c| c.is_ascii_digit()))
        }
        _ if first.is_alphabetic() || "_$".contains(first) => {
            match &rest[..scan_while(rest, |c| c.is_alphanumeric() || "_$.".contains(c))] {
                "inf" | "nan" | "null" => (TokenKind::Literal, scan_number(rest)),
                word => (TokenKind::Word, word.len()),
            }
        }
        _ => return Err(format!("unexpected character `{first}`")),
    })
}

fn scan_while(text: &str, mut predicate: impl FnMut(char) -> bool) -> usize {
    text.find(|c| !predicate(c)).unwrap_or(text.len())
}

fn scan_string(rest: &str) -> Option<usize> {
    let mut escaped = false;
    let content_len = scan_while(&rest[1..], |c| {
        let is_included = c != '\n' && (escaped || c != '"');
        escaped = !escaped && c == '\\';
        is_included
    });
    rest[1 + content_len..].starts_with('"').then_some(content_len + 2)
}

fn scan_number(rest: &str) -> usize {
    let digits = rest.trim_prefix('-');
    let exponent = if digits.starts_with("0x") { 'p' } else { 'e' };
    let mut previous = ' ';
    let len = scan_while(digits, |c| {
        let is_included = match c {
            '+' | '-' => previous.eq_ignore_ascii_case(&exponent),
            ':' => digits.starts_with("nan:0x"),
            _ => c.is_ascii_alphanumeric() || "._".contains(c),
        };
        previous = c;
        is_included
    });
    rest.len() - digits.len() + len
}
