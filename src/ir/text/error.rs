//! The parser's internal error, before its offset is converted to a line and a column.

#[derive(Debug)]
pub(in crate::ir) struct ParseError {
    /// A byte offset in the text.
    pub position: u32,
    pub message: String,
}

impl ParseError {
    pub fn new(position: u32, message: impl Into<String>) -> Self {
        Self { position, message: message.into() }
    }
}

pub(in crate::ir) type ParseResult<T = ()> = Result<T, ParseError>;
