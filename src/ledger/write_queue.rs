//! Writes encoded lines to the ledger's file, in order, from whichever thread produced them.
//! One thread writes at a time, and takes every pending line in a single system call.

use std::io::Write;
use std::mem;
use std::panic::RefUnwindSafe;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use super::error::Error;
use super::file::LedgerFile;
use crate::stats::recording::fork;
use crate::stats::recording::sink::SinkOutput;

/// How long a thread waits for its lines to be written by another thread. Waiting makes a record
/// survive a crash that follows it; the timeout keeps a stalled disk from stalling every thread.
const STALL_TIMEOUT: Duration = Duration::from_millis(20);

/// Past this many pending bytes, threads wait even for a stalled write, which bounds memory.
const MAX_PENDING_BYTES: usize = 16 << 20;

#[derive(Default)]
pub(super) struct Batch {
    pub bytes: Vec<u8>,
    /// The offsets in `bytes` at which a new file starts.
    pub rotation_offsets: Vec<usize>,
}

impl Batch {
    fn clear(&mut self) {
        self.bytes.clear();
        self.bytes.shrink_to(1 << 16);
        self.rotation_offsets.clear();
    }
}

struct QueueState {
    /// `None` while a thread is writing, and after an error or `close`.
    file: Option<LedgerFile>,
    pending: Batch,
    /// The batch that was written last, kept for its capacity.
    spare: Batch,
    /// The number of batches that have been taken from `pending`, and the number written.
    taken_count: u64,
    written_count: u64,
    waiter_count: usize,
    /// Whether the current write has exceeded `STALL_TIMEOUT`, so that other threads have left
    /// their lines to the writing thread.
    is_stalled: bool,
}

impl QueueState {
    fn is_writing(&self) -> bool {
        self.written_count < self.taken_count
    }
}

pub(super) struct WriteQueue {
    state: Mutex<QueueState>,
    write_finished: Condvar,
    path: PathBuf,
    fork_generation: u64,
    has_logged_fork: AtomicBool,
    /// The first failure. Nothing is written after it, so a torn line stays the last.
    error: OnceLock<Error>,
}

/// `error` is written once, and is never modified through a shared reference.
impl RefUnwindSafe for WriteQueue {}

impl WriteQueue {
    pub fn new(file: LedgerFile) -> Self {
        Self {
            path: file.path().into(),
            state: Mutex::new(QueueState {
                file: Some(file),
                pending: Batch::default(),
                spare: Batch::default(),
                taken_count: 0,
                written_count: 0,
                waiter_count: 0,
                is_stalled: false,
            }),
            write_finished: Condvar::new(),
            fork_generation: fork::get_generation(),
            has_logged_fork: AtomicBool::new(false),
            error: OnceLock::new(),
        }
    }

    pub fn error(&self) -> Option<Error> {
        if self.is_in_child_process() {
            let cause = "the ledger belongs to the parent process; create a new tracker after fork";
            return Some(Error::new(&self.path, std::io::Error::other(cause)));
        }
        self.error.get().cloned()
    }

    fn is_in_child_process(&self) -> bool {
        fork::get_generation() != self.fork_generation
    }

    fn lock(&self) -> MutexGuard<'_, QueueState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether lines are still being accepted.
    pub fn is_open(&self) -> bool {
        self.error.get().is_none() && !self.is_in_child_process()
    }

    /// Moves the lines of `batch` to the end of the queue.
    pub fn push(&self, batch: &mut Batch) {
        let pending = &mut self.lock().pending;
        if pending.bytes.is_empty() {
            mem::swap(pending, batch);
        } else {
            let offsets = batch.rotation_offsets.iter().map(|offset| offset + pending.bytes.len());
            pending.rotation_offsets.extend(offsets);
            pending.bytes.extend_from_slice(&batch.bytes);
        }
        batch.clear();
    }

    /// Returns once the lines that are pending now have been written. If `may_return_early`, it
    /// also returns once another thread's write has stalled.
    fn write_pending(&self, may_return_early: bool) {
        let mut state = self.lock();
        let required_count = state.taken_count + u64::from(!state.pending.bytes.is_empty());
        while state.written_count < required_count {
            if !state.is_writing() {
                state = self.write_batches(state);
                continue;
            }
            if may_return_early && state.is_stalled && state.pending.bytes.len() < MAX_PENDING_BYTES
            {
                return;
            }
            state.waiter_count += 1;
            let result = self.write_finished.wait_timeout(state, STALL_TIMEOUT);
            let (guard, wait) = result.unwrap_or_else(PoisonError::into_inner);
            state = guard;
            state.waiter_count -= 1;
            state.is_stalled |= wait.timed_out() && state.is_writing();
        }
    }

    /// Writes the pending batch, and then any lines that threads left behind during a stall.
    fn write_batches<'a>(
        &'a self,
        mut state: MutexGuard<'a, QueueState>,
    ) -> MutexGuard<'a, QueueState> {
        loop {
            let spare = mem::take(&mut state.spare);
            let mut batch = mem::replace(&mut state.pending, spare);
            let file = state.file.take();
            state.taken_count += 1;
            drop(state);
            let file = file.and_then(|file| {
                write_batch(file, &batch).map_err(|e| self.record_failure(e)).ok()
            });
            batch.clear();
            state = self.lock();
            state.file = file;
            state.spare = batch;
            state.written_count += 1;
            if state.waiter_count > 0 {
                self.write_finished.notify_all();
            }
            if !mem::take(&mut state.is_stalled) || state.pending.bytes.is_empty() {
                return state;
            }
        }
    }

    fn record_failure(&self, error: Error) {
        log_failure(self.error.get_or_init(|| error));
    }
}

fn log_failure(error: &Error) {
    log::error!(target: "jitledger::ledger", "The ledger stops here, incomplete: {error}");
}

/// Returns the file that the next batch belongs in.
fn write_batch(mut file: LedgerFile, batch: &Batch) -> Result<LedgerFile, Error> {
    let write = |file: &mut LedgerFile, bytes| {
        file.write_all(bytes).map_err(|error| Error::new(file.path(), error))
    };
    let mut start = 0;
    for &end in &batch.rotation_offsets {
        write(&mut file, &batch.bytes[start..end])?;
        file = file.create_next()?;
        start = end;
    }
    write(&mut file, &batch.bytes[start..])?;
    Ok(file)
}

impl SinkOutput for WriteQueue {
    fn flush(&self) {
        if !self.is_in_child_process() {
            self.write_pending(true);
        } else if !self.has_logged_fork.swap(true, Relaxed) {
            self.error().iter().for_each(log_failure);
        }
    }

    fn close(&self) {
        if !self.is_in_child_process() {
            self.write_pending(false);
            self.lock().file = None;
        }
    }
}
