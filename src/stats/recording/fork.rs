//! `fork` copies only the calling thread. This module keeps a flush thread from holding a lock at
//! that moment, and lets a ledger detect that it belongs to the parent process.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};

/// Flush threads hold it shared, and a forking thread holds it exclusively.
static FORK_LOCK: RwLock<()> = RwLock::new(());

static GENERATION: AtomicU64 = AtomicU64::new(0);

/// Returns a number that is greater in a child process than it was in the parent.
pub(crate) fn get_generation() -> u64 {
    #[cfg(unix)]
    install_handlers();
    GENERATION.load(Relaxed)
}

/// Calls `action`. A concurrent `fork` waits until it returns.
pub(super) fn run_excluding_fork(action: impl FnOnce()) {
    #[cfg(unix)]
    install_handlers();
    let _guard = FORK_LOCK.read().unwrap_or_else(PoisonError::into_inner);
    action();
}

#[cfg(unix)]
fn install_handlers() {
    use std::cell::Cell;
    use std::sync::{Once, RwLockWriteGuard};

    thread_local! {
        static GUARD: Cell<Option<RwLockWriteGuard<'static, ()>>> = const { Cell::new(None) };
    }

    extern "C" fn acquire_lock() {
        let guard = FORK_LOCK.write().unwrap_or_else(PoisonError::into_inner);
        let _ = GUARD.try_with(|slot| slot.set(Some(guard)));
    }

    extern "C" fn release_lock() {
        let _ = GUARD.try_with(Cell::take);
    }

    extern "C" fn start_child() {
        GENERATION.fetch_add(1, Relaxed);
        release_lock();
    }

    static INSTALL: Once = Once::new();
    // SAFETY: the handlers are functions with static lifetime, and none of them unwinds.
    INSTALL.call_once(|| unsafe {
        libc::pthread_atfork(Some(acquire_lock), Some(release_lock), Some(start_child));
    });
}
