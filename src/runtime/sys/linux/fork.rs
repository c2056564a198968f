//! Detects that the process is a child of `fork`, without a system call.
//!
//! A child shares its parent's code pages, and inherits neither threads nor timers.

use std::sync::Once;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

static GENERATION: AtomicU32 = AtomicU32::new(0);

/// Identifies the process that created an object, among the descendants that inherit the object.
#[derive(Clone, Copy)]
pub(crate) struct ForkGeneration(u32);

impl ForkGeneration {
    pub fn current() -> Self {
        extern "C" fn increment_generation() {
            GENERATION.fetch_add(1, Relaxed);
        }
        static REGISTRATION: Once = Once::new();
        REGISTRATION.call_once(|| {
            // SAFETY: the handler is async-signal-safe.
            let status = unsafe { libc::pthread_atfork(None, None, Some(increment_generation)) };
            assert_eq!(status, 0, "pthread_atfork is out of memory");
        });
        Self(GENERATION.load(Relaxed))
    }

    /// Whether this is the process that called [`Self::current`].
    #[inline]
    pub fn is_current(self) -> bool {
        self.0 == GENERATION.load(Relaxed)
    }
}
