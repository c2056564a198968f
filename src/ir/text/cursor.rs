//! A cursor over the token list, with parsers for the syntax that declarations and bodies share:
//! names, types, numbers and lists.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;

use super::error::{ParseError, ParseResult};
use super::lexer::{Token, TokenKind};
use super::literal;
use crate::ir::{Constant, Immediate, Type};

/// A name with its optional `#N` suffix. Two names are equal if both parts are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Name<'a> {
    pub text: Cow<'a, str>,
    pub discriminator: &'a str,
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}{}`", self.text, self.discriminator)
    }
}

/// Maps the keyword and the name of each module entity to its index.
pub(super) type Scope<'a> = HashMap<(&'static str, Name<'a>), u32>;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    /// Never empty: the cursor never advances past the [`TokenKind::End`].
    remaining: &'a [Token<'a>],
}

impl<'a> Cursor<'a> {
    pub fn new(tokens: &'a [Token<'a>]) -> Self {
        Self { remaining: tokens }
    }

    pub fn peek(&self) -> Token<'a> {
        self.remaining[0]
    }

    pub fn position(&self) -> u32 {
        self.peek().position
    }

    pub fn advance(&mut self) -> Token<'a> {
        let token = self.peek();
        if token.kind != TokenKind::End {
            self.remaining = &self.remaining[1..];
        }
        token
    }

    /// Returns a copy of the cursor that is one token further.
    pub fn advanced(mut self) -> Self {
        self.advance();
        self
    }

    pub fn is_at(&self, text: &str) -> bool {
        self.peek().text == text
    }

    pub fn is_at_kind(&self, kind: TokenKind) -> bool {
        self.peek().kind == kind
    }

    pub fn is_at_name(&self) -> bool {
        matches!(self.peek().kind, TokenKind::Word | TokenKind::Quoted | TokenKind::Discriminator)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.is_at(text);
        if found {
            self.advance();
        }
        found
    }

    pub fn create_expected_error(&self, description: &str) -> ParseError {
        let found = match self.peek() {
            Token { kind: TokenKind::End, .. } => "the end of the file".to_owned(),
            Token { kind: TokenKind::LineEnd, .. } => "the end of the line".to_owned(),
            Token { text, .. } => format!("`{text}`"),
        };
        ParseError::new(self.position(), format!("expected {description}, found {found}"))
    }

    pub fn expect(&mut self, text: &str) -> ParseResult {
        if self.eat(text) { Ok(()) } else { Err(self.create_expected_error(&format!("`{text}`"))) }
    }

    /// Converts the next token with `parse`. `description` names the expected syntax in the error.
    pub fn parse_token<T>(
        &mut self,
        description: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> ParseResult<T> {
        let value =
            parse(self.peek().text).ok_or_else(|| self.create_expected_error(description))?;
        self.advance();
        Ok(value)
    }

    pub fn skip_blank_lines(&mut self) {
        while self.is_at_kind(TokenKind::LineEnd) {
            self.advance();
        }
    }

    pub fn expect_line_end(&mut self) -> ParseResult {
        if !self.is_at_kind(TokenKind::LineEnd) {
            return Err(self.create_expected_error("the end of the line"));
        }
        self.skip_blank_lines();
        Ok(())
    }

    /// Advances to the next line end that is not enclosed in braces.
    pub fn skip_declaration(&mut self) -> ParseResult {
        let mut open_braces = Vec::new();
        loop {
            match (self.peek(), open_braces.last()) {
                (Token { kind: TokenKind::LineEnd | TokenKind::End, .. }, None) => return Ok(()),
                (Token { kind: TokenKind::End, .. }, Some(&position)) => {
                    return Err(ParseError::new(position, "unclosed `{`"));
                }
                (Token { text: "{", position, .. }, _) => open_braces.push(position),
                (Token { text: "}", .. }, _) => drop(open_braces.pop()),
                _ => {}
            }
            self.advance();
        }
    }

    /// Parses a comma-separated list between `open` and `close`. A trailing comma is allowed.
    pub fn parse_list<T>(
        &mut self,
        [open, close]: [&str; 2],
        mut parse_item: impl FnMut(&mut Self) -> ParseResult<T>,
    ) -> ParseResult<Vec<T>> {
        self.expect(open)?;
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(parse_item(self)?);
            if !self.is_at(close) && !self.eat(",") {
                return Err(self.create_expected_error(&format!("`,` or `{close}`")));
            }
        }
        Ok(items)
    }

    pub fn parse_bytes(&mut self) -> ParseResult<Vec<u8>> {
        if !self.is_at_kind(TokenKind::Quoted) {
            return Err(self.create_expected_error("a string"));
        }
        let token = self.advance();
        literal::parse_string_literal(token.text)
            .map_err(|cause| ParseError::new(token.position, cause))
    }

    pub fn parse_string(&mut self) -> ParseResult<String> {
        let position = self.position();
        String::from_utf8(self.parse_bytes()?)
            .map_err(|_| ParseError::new(position, "a name must be UTF-8"))
    }

    pub fn parse_name(&mut self) -> ParseResult<Name<'a>> {
        let first = self.peek();
        let text = match first.kind {
            TokenKind::Discriminator => {
                return Ok(Name { text: "".into(), discriminator: self.advance().text });
            }
            TokenKind::Word => self.advance().text.into(),
            TokenKind::Quoted => self.parse_string()?.into(),
            _ => return Err(self.create_expected_error("a name")),
        };
        let is_adjacent = self.position() == first.position + first.text.len() as u32;
        let discriminator = if is_adjacent && self.is_at_kind(TokenKind::Discriminator) {
            self.advance().text
        } else {
            ""
        };
        Ok(Name { text, discriminator })
    }

    /// Parses a name, and returns the index of the entity of this `kind` that has it.
    pub fn parse_entity_index(&mut self, scope: &Scope<'a>, kind: Immediate) -> ParseResult<u32> {
        let position = self.position();
        let key = (kind.keyword(), self.parse_name()?);
        scope
            .get(&key)
            .copied()
            .ok_or_else(|| ParseError::new(position, format!("unknown {} {}", key.0, key.1)))
    }

    pub fn parse_type(&mut self) -> ParseResult<Type> {
        self.parse_token("a type", |text| text.parse().ok())
    }

    pub fn parse_u32(&mut self) -> ParseResult<u32> {
        self.parse_token("a number from 0 to 4294967295", literal::parse_number)
    }

    pub fn parse_constant(&mut self, ty: Type) -> ParseResult<Constant> {
        let constant = literal::parse_constant(self.peek().text, ty)
            .ok_or_else(|| self.create_expected_error(&format!("a value of type {ty}")))?;
        self.advance();
        Ok(constant)
    }
}
