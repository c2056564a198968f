//! A timer on a thread's CPU-time clock, whose signals are the profiler's samples.
//!
//! That clock stops while the thread is blocked or descheduled, so no system call is interrupted
//! and no method is charged for waiting. The kernel checks the timer once per scheduler tick, and
//! reports the number of elapsed periods.

use std::cell::RefCell;
use std::sync::{Arc, Weak};
use std::{io, mem, ptr};

use super::fork::ForkGeneration;
use super::signals::{get_sample_timer_marker, install_sample_handler};
use crate::runtime::sys::interface::SAMPLE_PERIOD;

thread_local! {
    static THREAD_TIMER: RefCell<Weak<Timer>> = const { RefCell::new(Weak::new()) };
}

struct Timer {
    id: libc::timer_t,
    /// A child process does not inherit the timer, and may reuse its ID.
    fork_generation: ForkGeneration,
}

// SAFETY: a timer ID is valid on every thread of the process.
unsafe impl Send for Timer {}
// SAFETY: as for `Send`.
unsafe impl Sync for Timer {}

impl Timer {
    fn start_for_current_thread() -> io::Result<Self> {
        install_sample_handler();
        let period = libc::timespec { tv_sec: 0, tv_nsec: SAMPLE_PERIOD.subsec_nanos().into() };
        let schedule = libc::itimerspec { it_interval: period, it_value: period };
        let mut id = ptr::null_mut();
        // SAFETY: a zeroed `sigevent` is valid, and every pointer refers to a live local.
        unsafe {
            let mut event: libc::sigevent = mem::zeroed();
            event.sigev_notify = libc::SIGEV_THREAD_ID;
            event.sigev_notify_thread_id = libc::gettid();
            event.sigev_signo = libc::SIGPROF;
            event.sigev_value.sival_ptr = get_sample_timer_marker();
            if libc::timer_create(libc::CLOCK_THREAD_CPUTIME_ID, &mut event, &mut id) != 0 {
                return Err(io::Error::last_os_error());
            }
            libc::timer_settime(id, 0, &schedule, ptr::null_mut());
        }
        Ok(Self { id, fork_generation: ForkGeneration::current() })
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        if self.fork_generation.is_current() {
            // SAFETY: `self` owns the timer.
            unsafe { libc::timer_delete(self.id) };
        }
    }
}

/// A store's reference to the timer of the thread on which it last ran.
#[derive(Default)]
pub(crate) struct Sampler {
    timer: Option<Arc<Timer>>,
    has_failed: bool,
}

impl Sampler {
    #[inline]
    pub fn attach_to_current_thread(&mut self) {
        // A thread is not sampled while its thread-local storage is being destroyed.
        let _ = THREAD_TIMER.try_with(|thread_timer| {
            let is_attached = (self.timer.as_ref())
                .is_some_and(|timer| Arc::as_ptr(timer) == thread_timer.borrow().as_ptr());
            if !is_attached && !self.has_failed {
                self.acquire_timer(&mut thread_timer.borrow_mut());
            }
        });
    }

    #[cold]
    fn acquire_timer(&mut self, thread_timer: &mut Weak<Timer>) {
        let existing = thread_timer.upgrade().filter(|timer| timer.fork_generation.is_current());
        match existing.map_or_else(|| Timer::start_for_current_thread().map(Arc::new), Ok) {
            Ok(timer) => *thread_timer = Arc::downgrade(self.timer.insert(timer)),
            Err(error) => {
                log::warn!("Run time is not sampled, because no timer could be made: {error}");
                self.has_failed = true;
            }
        }
    }
}
