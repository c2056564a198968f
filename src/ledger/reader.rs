//! Reads a ledger. It accepts a torn last line, unknown record kinds
//! and the changes that editors make to text. Anything else is an error with its line number.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use serde::de::IgnoredAny;
use strum::VariantNames;

use super::decoder::LedgerDecoder;
use super::error::{Error, ErrorKind};
use super::file_type::describe_file_type;
use super::lines::{Line, LineReader, parse_lines};
use super::record::{FORMAT_NAME, FORMAT_VERSION, FormatId, MAGIC, Record};
use crate::stats::Snapshot;
use crate::stats::model::snapshot::Retention;
use crate::stats::text::Escaped;

/// The size of the batches in which records are read and parsed.
const BATCH_BYTES: usize = 4 << 20;

/// Reads the ledger at `path`, which may be incomplete or still being written.
///
/// A file that is empty, or that ends within its first line, is an incomplete run with no records.
/// That is logged as a warning.
///
/// # Errors
///
/// If the file cannot be read, is not a ledger, is of a newer format, or is damaged anywhere but in
/// a last line that was cut short.
pub fn read(path: impl AsRef<Path>) -> Result<Snapshot, Error> {
    read_from(open(&path)?, path)
}

/// Reads a ledger from a stream, which errors call `name`.
///
/// # Errors
///
/// As for [`read`].
pub fn read_from(input: impl BufRead, name: impl AsRef<Path>) -> Result<Snapshot, Error> {
    read_with_retention(input, name.as_ref(), Retention::ALL)
}

/// Opens the ledger at `path` for a function that reads from a stream.
///
/// # Errors
///
/// If the file cannot be opened.
pub fn open(path: impl AsRef<Path>) -> Result<BufReader<File>, Error> {
    let path = path.as_ref();
    let file = File::open(path).map_err(|error| Error::new(path, error))?;
    Ok(BufReader::with_capacity(1 << 16, file))
}

pub(crate) fn read_with_retention(
    mut input: impl BufRead,
    path: &Path,
    retention: Retention,
) -> Result<Snapshot, Error> {
    let mut lines = LineReader::new(&mut input);
    match parse_ledger(&mut lines, retention) {
        Ok(Some(run)) => Ok(run),
        Ok(None) => {
            let path = Escaped(&path.to_string_lossy()).to_string();
            log::warn!(target: "jitledger::ledger", "{path}: the ledger ends before its first line does, so the run is incomplete");
            Ok(Snapshot::unknown())
        }
        Err(kind) => {
            let has_line = matches!(kind, ErrorKind::Damaged(_) | ErrorKind::NewerFormat(_));
            Err(Error { path: path.into(), line: has_line.then_some(lines.line_number), kind })
        }
    }
}

/// Returns `None` if the input ends before the end of the header.
fn parse_ledger(
    lines: &mut LineReader,
    retention: Retention,
) -> Result<Option<Snapshot>, ErrorKind> {
    let prefix = lines.input.fill_buf()?;
    let binary_file = prefix.starts_with(&[0]).then_some("the file is not text");
    if let Some(description) = describe_file_type(prefix).or(binary_file) {
        return Err(ErrorKind::NotALedger(description));
    }
    let Some(Line { text: header, number: header_number }) = lines.read_lines(1)?.pop() else {
        return Ok(None);
    };
    let format_version = match serde_json::from_slice::<FormatId>(header) {
        Ok(id) if id.format == FORMAT_NAME => id.format_version,
        Err(error) if header.starts_with(MAGIC) || MAGIC.starts_with(header) => {
            if error.is_eof() && lines.read_lines(1)?.is_empty() {
                return Ok(None);
            }
            lines.line_number = header_number;
            return Err(convert_json_error(&error));
        }
        _ => return Err(ErrorKind::NotALedger(r#"it does not start with {"format":"jitledger""#)),
    };
    if format_version == 0 {
        return Err(ErrorKind::Damaged("there is no format version 0".into()));
    }
    if format_version > FORMAT_VERSION.into() {
        return Err(ErrorKind::NewerFormat(format_version));
    }
    let header = serde_json::from_slice(header).map_err(|error| convert_json_error(&error))?;
    let decoder = LedgerDecoder::new(header, retention).map_err(ErrorKind::Damaged)?;
    // No record kind was ever added to format 1, so there an unknown one is damage.
    read_records(lines, decoder, format_version > 1).map(Some)
}

fn read_records(
    lines: &mut LineReader,
    mut decoder: LedgerDecoder,
    skips_unknown_records: bool,
) -> Result<Snapshot, ErrorKind> {
    // A line that is cut short is an error only if another line follows it.
    let mut torn_line_error = None;
    loop {
        let batch = lines.read_lines(BATCH_BYTES)?;
        if batch.is_empty() {
            return Ok(decoder.into_snapshot());
        }
        let result = parse_lines(&batch, |line, record| {
            torn_line_error.take().map_or(Ok(()), Err)?;
            let to_error = |message: String| (line.number, ErrorKind::Damaged(message));
            match record {
                _ if decoder.has_ended() => Err(to_error(
                    "a line follows the end of the run; give each ledger a file of its own".into(),
                )),
                Ok(record) => decoder.decode_record(record).map_err(to_error),
                Err(error) if error.is_eof() => {
                    torn_line_error = Some((line.number, convert_json_error(&error)));
                    Ok(())
                }
                Err(_) if skips_unknown_records && is_unknown_record(line.text) => Ok(()),
                Err(error) => Err((line.number, convert_json_error(&error))),
            }
        });
        if let Err((line_number, kind)) = result {
            lines.line_number = line_number;
            return Err(kind);
        }
    }
}

fn is_unknown_record(line: &[u8]) -> bool {
    serde_json::from_slice::<HashMap<String, IgnoredAny>>(line).is_ok_and(|object| {
        object.len() == 1 && object.keys().all(|kind| !Record::VARIANTS.contains(&kind.as_str()))
    })
}

fn convert_json_error(error: &serde_json::Error) -> ErrorKind {
    if error.is_eof() {
        return ErrorKind::Damaged("the line is cut short".into());
    }
    // Lines are parsed one at a time, so the parser's own line number is always 1.
    ErrorKind::Damaged(error.to_string().replace(" at line 1 column", " at column"))
}
