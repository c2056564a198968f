//! The atomics and locks that threads share, imported from one module so that `loom` can replace them.

use std::sync::PoisonError;

#[cfg(all(test, jitledger_loom))]
pub(crate) use loom::sync::{Mutex, MutexGuard, atomic::AtomicU64};
#[cfg(not(all(test, jitledger_loom)))]
pub(crate) use std::sync::{Mutex, MutexGuard, atomic::AtomicU64};

/// Locks `mutex` even if it is poisoned, so that statistics stay available after a compiler panics.
#[inline]
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
