//! The errors of recording and importing. Each names the file, and the line where there is one.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::ledger;

/// A log that cannot be imported, or a file that cannot be read or written.
#[derive(Debug)]
#[non_exhaustive]
pub struct Error {
    /// The file or directory.
    pub path: PathBuf,
    /// The line number, from 1, if one line is the cause.
    pub line: Option<u64>,
    /// The cause.
    pub kind: ErrorKind,
}

/// The cause of an [`Error`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The operating system reported an error.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// No importer recognizes the file.
    #[error(
        "unknown log format: expected HotSpot's LogCompilation XML, a JFR recording, \
         or V8's --prof log or --trace-opt output"
    )]
    UnknownFormat,
    /// The format is known, but this version of it is not.
    #[error("unsupported version {found}: expected {supported}")]
    UnsupportedVersion {
        /// The version that the log states.
        found: String,
        /// The versions that the importer reads.
        supported: &'static str,
    },
    /// The log violates its format, or lacks the records that an import needs.
    #[error("{0}")]
    Malformed(String),
    /// The ledger cannot be written.
    #[error(transparent)]
    Ledger(#[from] ledger::Error),
}

impl Error {
    pub(super) fn new(path: impl AsRef<Path>, kind: impl Into<ErrorKind>) -> Self {
        Self { path: path.as_ref().into(), line: None, kind: kind.into() }
    }

    pub(super) fn at_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl From<ledger::Error> for Error {
    fn from(error: ledger::Error) -> Self {
        Self::new(error.path.clone(), error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.kind, self.line) {
            // A ledger error already names its file.
            (ErrorKind::Ledger(error), _) => write!(f, "{error}"),
            (kind, Some(line)) => write!(f, "{}:{line}: {kind}", self.path.display()),
            (kind, None) => write!(f, "{}: {kind}", self.path.display()),
        }
    }
}

impl std::error::Error for Error {}
