//! The thread that writes a checkpoint periodically, so that the ledger of a process that is killed,
//! or that exits without finishing its tracker, lacks less than a second of measurements.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::inner::{LOG_TARGET, TrackerInner};
use super::{fork, memory};

const FLUSH_INTERVAL: Duration = Duration::from_millis(500);

/// Starts the tracker's flush thread, unless it has one. The thread ends when the tracker finishes.
pub(super) fn start_flush_thread(inner: &Arc<TrackerInner>) {
    memory::exclude_allocations(|| {
        inner.flush_thread_stop.get_or_init(|| {
            let (stop_sender, stop_receiver) = mpsc::channel();
            let weak_inner = Arc::downgrade(inner);
            let flush_periodically = move || {
                while stop_receiver.recv_timeout(FLUSH_INTERVAL) == Err(RecvTimeoutError::Timeout)
                    && let Some(inner) = weak_inner.upgrade()
                {
                    fork::run_excluding_fork(|| inner.flush());
                }
            };
            let thread = std::thread::Builder::new().name("jitledger-flush".into());
            if let Err(error) = thread.spawn(flush_periodically) {
                log::warn!(target: LOG_TARGET, "Cannot start the thread that flushes totals: {error}");
            }
            stop_sender
        });
    });
}
