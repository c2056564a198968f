//! Errors from reading a ledger, and from writing a ledger or another output file.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::record::FORMAT_VERSION;
use crate::stats::text::Escaped;

/// A ledger could not be read, or an output could not be written. It displays as `path:line: cause`.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub struct Error {
    /// The file.
    pub path: PathBuf,
    /// The number of the invalid line, counted from 1, if the error concerns one line.
    pub line: Option<u64>,
    /// The cause.
    pub kind: ErrorKind,
}

/// The cause of an [`Error`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A system call failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file to be read is not a ledger. The text describes its format.
    #[error("not a ledger: {0}")]
    NotALedger(&'static str),
    /// The file has this format version, which is newer than [`FORMAT_VERSION`].
    #[error(
        "the ledger is of format version {0}, and this jitledger reads up to {FORMAT_VERSION}; upgrade it"
    )]
    NewerFormat(u64),
    /// A line cannot be parsed, or contradicts those before it.
    #[error("damaged ledger: {}", Escaped(.0))]
    Damaged(String),
    /// Writing would have replaced a file that is not a ledger.
    #[error(
        "this file is not a ledger, so it will not be replaced; move it or choose another path"
    )]
    WouldReplace,
    /// Another writer holds the lock on the file.
    #[error("another run is writing this ledger; put %p in the path to give each process its own")]
    InUse,
    /// Writing a report would have replaced a ledger.
    #[error("this file is a ledger, so it will not be replaced; move it or choose another path")]
    IsLedger,
    /// The output is also another file of the same command, which the text describes.
    #[error("this file is {0}, so it will not be replaced; choose another path")]
    SameFile(&'static str),
}

/// `io::Error` is not `Clone`: a copy keeps its OS error code, or else its kind and message.
impl Clone for ErrorKind {
    fn clone(&self) -> Self {
        match self {
            Self::Io(error) => Self::Io(match error.raw_os_error() {
                Some(code) => io::Error::from_raw_os_error(code),
                None => io::Error::new(error.kind(), error.to_string()),
            }),
            Self::NotALedger(description) => Self::NotALedger(description),
            Self::NewerFormat(version) => Self::NewerFormat(*version),
            Self::Damaged(message) => Self::Damaged(message.clone()),
            Self::WouldReplace => Self::WouldReplace,
            Self::InUse => Self::InUse,
            Self::IsLedger => Self::IsLedger,
            Self::SameFile(description) => Self::SameFile(description),
        }
    }
}

impl Error {
    pub(super) fn new(path: &Path, kind: impl Into<ErrorKind>) -> Self {
        Self { path: path.into(), line: None, kind: kind.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", Escaped(&self.path.to_string_lossy()))?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        write!(f, ": {}", self.kind)
    }
}
