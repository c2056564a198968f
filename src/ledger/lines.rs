//! Splits a ledger into lines, and parses batches of them on two threads.

use std::io::{BufRead, Read};
use std::ops::Range;
use std::sync::mpsc;
use std::thread;

use super::error::ErrorKind;
use super::record::{Record, trim_line};

/// The longest line that is read, so that a file of another type cannot exhaust memory.
const MAX_LINE_BYTES: u64 = 256 << 20;

/// The number of lines that pass between the threads at once.
const CHUNK_LINE_COUNT: usize = 128;

/// The calling thread parses one chunk in this many, since it also reads and consumes all of them.
const CALLER_CHUNK_INTERVAL: usize = 4;

/// A line that is not blank, without surrounding white space.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: u64,
    pub text: &'a [u8],
}

pub(super) struct LineReader<'a> {
    pub input: &'a mut dyn BufRead,
    buffer: Vec<u8>,
    /// The number of the last line that was read.
    pub line_number: u64,
}

impl<'a> LineReader<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Self {
        Self { input, buffer: Vec::new(), line_number: 0 }
    }

    /// Returns the next lines, which total at least `min_bytes` unless the input ends.
    pub fn read_lines(&mut self, min_bytes: usize) -> Result<Vec<Line<'_>>, ErrorKind> {
        self.buffer.clear();
        let mut ranges = Vec::new();
        while self.buffer.len() < min_bytes {
            let start = self.buffer.len();
            self.line_number += 1;
            match self.input.take(MAX_LINE_BYTES).read_until(b'\n', &mut self.buffer)? as u64 {
                0 => break,
                MAX_LINE_BYTES => {
                    let message = format!("the line is over {} MiB long", MAX_LINE_BYTES >> 20);
                    return Err(ErrorKind::Damaged(message));
                }
                _ if trim_line(&self.buffer[start..]).is_empty() => self.buffer.truncate(start),
                _ => ranges.push((self.line_number, start..self.buffer.len())),
            }
        }
        let create_line = |(number, range): (u64, Range<usize>)| Line {
            number,
            text: trim_line(&self.buffer[range]),
        };
        Ok(ranges.into_iter().map(create_line).collect())
    }
}

/// Parses `lines`, and calls `consume` with each result in order, until it fails.
pub(super) fn parse_lines<'a, E>(
    lines: &[Line<'a>],
    mut consume: impl FnMut(Line<'a>, serde_json::Result<Record<'a>>) -> Result<(), E>,
) -> Result<(), E> {
    let parse_chunk = |chunk: &[Line<'a>]| -> Vec<_> {
        chunk.iter().map(|line| serde_json::from_slice(line.text)).collect()
    };
    let chunks = || lines.chunks(CHUNK_LINE_COUNT).enumerate();
    let is_worker_chunk = |index: usize| !index.is_multiple_of(CALLER_CHUNK_INTERVAL);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        let run_worker = move || {
            let mut worker_chunks = chunks().filter(|&(index, _)| is_worker_chunk(index));
            worker_chunks.try_for_each(|(_, chunk)| sender.send(parse_chunk(chunk)))
        };
        let has_worker = lines.len() > CALLER_CHUNK_INTERVAL * CHUNK_LINE_COUNT
            && thread::Builder::new().spawn_scoped(scope, run_worker).is_ok();
        chunks().try_for_each(|(index, chunk)| {
            let records = match has_worker && is_worker_chunk(index) {
                true => receiver.recv().expect("the worker sends each of its chunks"),
                false => parse_chunk(chunk),
            };
            chunk.iter().zip(records).try_for_each(|(&line, record)| consume(line, record))
        })
    })
}
