//! The compile queue: pending jobs, and the worker threads that run them in priority order.
//!
//! Workers are started on demand.

use std::sync::{Arc, Condvar, Mutex, PoisonError};

use crate::stats::sync::lock;

pub(super) trait Job: Send + 'static {
    /// The priority may change while the job is pending.
    fn compute_priority(&self) -> u64;

    /// Must not unwind, because the worker would not be replaced.
    fn run(self);
}

struct QueueState<J> {
    /// Unordered, because priorities change.
    jobs: Vec<J>,
    worker_count: usize,
    idle_worker_count: usize,
    /// Computed at first use, because querying the core count is slow.
    max_workers: Option<usize>,
    is_closed: bool,
}

pub(super) struct CompileQueue<J> {
    state: Mutex<QueueState<J>>,
    state_changed: Condvar,
}

impl<J> Default for CompileQueue<J> {
    fn default() -> Self {
        let state = QueueState {
            jobs: Vec::new(),
            worker_count: 0,
            idle_worker_count: 0,
            max_workers: None,
            is_closed: false,
        };
        Self { state: Mutex::new(state), state_changed: Condvar::new() }
    }
}

impl<J: Job> CompileQueue<J> {
    /// Adds `job`, and starts a worker if none is idle and the limit allows it.
    pub fn push_job(self: &Arc<Self>, job: J, compute_max_workers: impl FnOnce() -> usize) {
        let mut state = lock(&self.state);
        state.jobs.push(job);
        if state.idle_worker_count > 0 {
            self.state_changed.notify_one();
        } else if !state.is_closed
            && state.worker_count < *state.max_workers.get_or_insert_with(compute_max_workers)
        {
            // If no thread can be started, the guest removes and runs its jobs when they are urgent.
            let queue = self.clone();
            let builder = std::thread::Builder::new().name("jitledger-compiler".to_owned());
            let spawn_result = builder.spawn(move || {
                while let Some(job) = queue.pop_highest_priority() {
                    job.run();
                }
            });
            state.worker_count += usize::from(spawn_result.is_ok());
        }
    }

    /// Removes a job that satisfies `predicate` and that no worker has started.
    pub fn remove_pending_job(&self, predicate: impl Fn(&J) -> bool) -> Option<J> {
        let mut state = lock(&self.state);
        let index = state.jobs.iter().position(predicate)?;
        Some(state.jobs.swap_remove(index))
    }

    /// Makes each worker exit after its current job. It does not join them.
    pub fn close(&self) {
        lock(&self.state).is_closed = true;
        self.state_changed.notify_all();
    }

    /// Blocks until a job is available. Returns `None` once the queue is closed.
    fn pop_highest_priority(&self) -> Option<J> {
        let mut state = lock(&self.state);
        state.idle_worker_count += 1;
        let state =
            self.state_changed.wait_while(state, |state| state.jobs.is_empty() && !state.is_closed);
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        state.idle_worker_count -= 1;
        if state.is_closed {
            return None;
        }
        let index =
            (0..state.jobs.len()).max_by_key(|&index| state.jobs[index].compute_priority())?;
        Some(state.jobs.swap_remove(index))
    }
}
