//! Unblocks the runtime's signals for the duration of a call, on a thread that has blocked them.
//!
//! The kernel terminates a process that faults with the signal blocked. Reading the mask is a
//! system call, which costs more than a call into the guest, so a thread that blocks none of these
//! signals caches that result until it next creates a store.

use std::cell::Cell;
use std::ffi::c_int;
use std::{mem, ptr};

use cranelift_bitset::ScalarBitSet;

/// A set of standard signals, indexed by signal number.
type SignalSet = ScalarBitSet<u32>;

pub(super) const FAULT_SIGNALS: [c_int; 4] =
    [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE];

thread_local! {
    static IS_KNOWN_UNBLOCKED: Cell<bool> = const { Cell::new(false) };
    /// The signals that the host blocked and an [`UnblockGuard`] has unblocked.
    static HOST_BLOCKED: Cell<SignalSet> = const { Cell::new(ScalarBitSet(0)) };
    /// The members of `HOST_BLOCKED` that were sent to this thread during the call.
    static DEFERRED_FOR_THREAD: Cell<SignalSet> = const { Cell::new(ScalarBitSet(0)) };
    /// The members of `HOST_BLOCKED` that were sent to the process during the call.
    static DEFERRED_FOR_PROCESS: Cell<SignalSet> = const { Cell::new(ScalarBitSet(0)) };
}

/// Makes this thread's next call into a guest read the signal mask.
pub(crate) fn invalidate_signal_mask_cache() {
    IS_KNOWN_UNBLOCKED.set(false);
}

/// If the host has blocked `signal`, arranges for it to be pending after the call and returns true.
pub(super) fn defer_if_host_blocked(signal: c_int, is_thread_directed: bool) -> bool {
    let is_blocked = HOST_BLOCKED.get().contains(signal as u8);
    if is_blocked {
        let deferred =
            if is_thread_directed { &DEFERRED_FOR_THREAD } else { &DEFERRED_FOR_PROCESS };
        deferred.set(ScalarBitSet(deferred.get().0 | 1 << signal));
    }
    is_blocked
}

/// Blocks `signals` again on drop.
pub(super) struct UnblockGuard {
    signals: SignalSet,
}

impl UnblockGuard {
    /// Unblocks the fault signals, and `SIGPROF` if `is_sampling`. Their handlers must be
    /// installed. Returns `None` if none of them was blocked.
    #[inline]
    pub fn unblock_signals(is_sampling: bool) -> Option<Self> {
        if IS_KNOWN_UNBLOCKED.get() { None } else { Self::read_mask_and_unblock(is_sampling) }
    }

    #[cold]
    fn read_mask_and_unblock(is_sampling: bool) -> Option<Self> {
        let mut signals = SignalSet::new();
        // SAFETY: a zeroed `sigset_t` is valid, and a null new mask only reads the current one.
        unsafe {
            let mut mask = mem::zeroed();
            libc::pthread_sigmask(libc::SIG_BLOCK, ptr::null(), &mut mask);
            for signal in FAULT_SIGNALS.into_iter().chain([libc::SIGPROF]) {
                if libc::sigismember(&mask, signal) == 1 {
                    signals.insert(signal as u8);
                }
            }
        }
        IS_KNOWN_UNBLOCKED.set(signals.is_empty());
        if !is_sampling {
            signals.remove(libc::SIGPROF as u8);
        }
        if signals.is_empty() {
            return None;
        }
        HOST_BLOCKED.set(ScalarBitSet(HOST_BLOCKED.get().0 | signals.0));
        change_mask(libc::SIG_UNBLOCK, signals);
        Some(Self { signals })
    }
}

impl Drop for UnblockGuard {
    #[cold]
    fn drop(&mut self) {
        change_mask(libc::SIG_BLOCK, self.signals);
        HOST_BLOCKED.set(ScalarBitSet(HOST_BLOCKED.get().0 & !self.signals.0));
        // A nested call may have cached the temporary mask.
        invalidate_signal_mask_cache();
        // SAFETY: sending a signal has no memory-safety precondition.
        unsafe {
            for signal in DEFERRED_FOR_THREAD.take().iter() {
                libc::raise(signal.into());
            }
            for signal in DEFERRED_FOR_PROCESS.take().iter() {
                libc::kill(libc::getpid(), signal.into());
            }
        }
    }
}

/// `operation` is `SIG_BLOCK` or `SIG_UNBLOCK`.
fn change_mask(operation: c_int, signals: SignalSet) {
    // SAFETY: every pointer is null or refers to a live local.
    unsafe {
        let mut mask = mem::zeroed();
        libc::sigemptyset(&mut mask);
        for signal in signals.iter() {
            libc::sigaddset(&mut mask, signal.into());
        }
        libc::pthread_sigmask(operation, &mask, ptr::null_mut());
    }
}
