//! The interface through which a ledger receives a run. It has two halves, so that events are
//! encoded under the recorder's lock and written outside it.

use std::any::Any;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::stats::model::event::Event;
use crate::stats::model::snapshot::Snapshot;

/// Called under the recorder's lock, so it must not block on I/O.
pub(crate) trait EventEncoder: Send {
    /// Encodes everything that `run` already holds.
    fn start(&mut self, run: &Snapshot);

    /// Encodes `event`, which has not yet been applied to `run`.
    fn handle_event(&mut self, run: &Snapshot, event: &Event);

    /// Whether the next checkpoint is needed now, because the encoder will start a new file at it.
    fn needs_checkpoint(&self) -> bool;
}

/// Called outside the recorder's lock, from any thread.
pub(crate) trait SinkOutput: Any + Send + Sync + RefUnwindSafe {
    /// Writes what has been encoded.
    fn flush(&self);

    /// Waits until everything is written, and closes the file.
    fn close(&self);
}

pub(crate) struct Sink {
    pub encoder: Box<dyn EventEncoder>,
    pub output: Arc<dyn SinkOutput>,
}
