//! Creates a ledger and attaches it to a tracker.

use std::any::Any;
use std::path::Path;
use std::sync::Arc;

use super::encoder::LedgerEncoder;
use super::error::Error;
use super::file::LedgerFile;
use super::output_path::OutputPath;
use super::write_queue::WriteQueue;
use crate::stats::recording::sink::Sink;
use crate::stats::{Builder, Counter, Key, Outcome, Tracker};

/// A new ledger, to be given to [`Builder::ledger`] or [`Tracker::attach_ledger`].
///
/// If a write fails, as on a full disk, the error is logged, [`Tracker::ledger_error`] returns it,
/// and the run continues without the ledger. What was written stays readable.
#[derive(Debug)]
pub struct Writer {
    file: LedgerFile,
    rotation_bytes: Option<u64>,
}

impl Writer {
    /// Creates a ledger at `path`, in which `%p` stands for the process id.
    /// An earlier ledger there is kept, with `.old` added to its name.
    /// [`OutputPath`] has all the rules.
    ///
    /// # Errors
    ///
    /// If that would replace a file that is not a ledger, if another writer has the path,
    /// or if a system call fails.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::create_at(&OutputPath::new(path))
    }

    /// Creates a ledger at `output`.
    ///
    /// # Errors
    ///
    /// As for [`create`](Self::create).
    pub fn create_at(output: &OutputPath) -> Result<Self, Error> {
        Ok(Self { file: LedgerFile::create(output)?, rotation_bytes: None })
    }

    /// Continues in a new file whenever the current one has over `max_bytes` of records:
    /// `run.ledger`, then `run-2.ledger`, and so on, skipping names that exist.
    ///
    /// Each file can be read on its own, and a report of all of them is that of the whole run.
    /// No file is deleted. A stream is never rotated.
    #[must_use]
    pub fn rotate_after(mut self, max_bytes: u64) -> Self {
        self.rotation_bytes = (!self.file.is_stream()).then_some(max_bytes);
        self
    }

    /// The path of the first file, with `%p` replaced.
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    fn into_sink(self) -> Sink {
        let queue = Arc::new(WriteQueue::new(self.file));
        Sink {
            encoder: Box::new(LedgerEncoder::new(queue.clone(), self.rotation_bytes)),
            output: queue,
        }
    }
}

impl<O, C, P> Builder<O, C, P> {
    /// Writes the run to a ledger as it happens.
    pub fn ledger(mut self, writer: Writer) -> Self {
        self.sink = Some(writer.into_sink());
        self
    }
}

impl<O: Outcome, C: Counter, P: Key> Tracker<O, C, P> {
    /// Writes everything recorded so far to a ledger, and then the rest of the run as it happens.
    ///
    /// # Panics
    ///
    /// If the tracker already has a ledger.
    pub fn attach_ledger(&self, writer: Writer) {
        self.attach_sink(writer.into_sink());
    }

    /// Whether the tracker has been given a ledger.
    pub fn has_ledger(&self) -> bool {
        self.sink_output().is_some()
    }

    /// The error that stopped the ledger, if one did.
    pub fn ledger_error(&self) -> Option<Error> {
        let output: &dyn Any = self.sink_output()?;
        output.downcast_ref::<WriteQueue>()?.error()
    }
}
