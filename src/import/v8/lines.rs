//! Reads a text log line by line, in memory that does not depend on the length of a line.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::import::error::Error;

/// The rest of a longer line is skipped. Only source text and position tables are that long.
const MAX_LINE_BYTES: u64 = 1 << 20;

pub(super) struct Line<'a> {
    /// The text, with no byte-order mark, leading whitespace or line terminator.
    pub text: Cow<'a, str>,
    /// Counted from 1.
    pub number: u64,
    /// Whether the file ends within this line.
    pub is_truncated: bool,
}

pub(super) struct LineReader<'a> {
    path: &'a Path,
    reader: BufReader<File>,
    buffer: Vec<u8>,
    line_count: u64,
}

impl<'a> LineReader<'a> {
    pub fn open(path: &'a Path) -> Result<Self, Error> {
        let file = File::open(path).map_err(|error| Error::new(path, error))?;
        let reader = BufReader::with_capacity(1 << 16, file);
        Ok(Self { path, reader, buffer: Vec::new(), line_count: 0 })
    }

    /// Reads the next line that is not blank.
    pub fn read_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let is_truncated = loop {
            let is_truncated = self.fill_buffer().map_err(|error| Error::new(self.path, error))?;
            if self.buffer.is_empty() {
                return Ok(None);
            }
            self.line_count += 1;
            if !trim_line(&self.buffer).is_empty() {
                break is_truncated;
            }
        };
        let bytes = trim_line(&self.buffer);
        // `from_utf8` is several times as fast as the lossy conversion.
        let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from);
        Ok(Some(Line { text, number: self.line_count, is_truncated }))
    }

    /// Returns whether the line has no terminator.
    fn fill_buffer(&mut self) -> io::Result<bool> {
        self.buffer.clear();
        (&mut self.reader).take(MAX_LINE_BYTES).read_until(b'\n', &mut self.buffer)?;
        let mut is_terminated = self.buffer.ends_with(b"\n");
        let mut excess = Vec::new();
        while !is_terminated
            && (&mut self.reader).take(MAX_LINE_BYTES).read_until(b'\n', &mut excess)? > 0
        {
            is_terminated = excess.ends_with(b"\n");
            excess.clear();
        }
        Ok(!is_terminated)
    }
}

fn trim_line(line: &[u8]) -> &[u8] {
    line.trim_prefix("\u{feff}".as_bytes()).trim_ascii()
}
