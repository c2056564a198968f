//! Clocks. Phases read the processor's tick counter, at about a third of the cost of `Instant::now`.
//! Ticks are converted to nanoseconds afterwards, by comparing the two clocks over an enclosing
//! interval, so start-up needs no calibration.
#![allow(unsafe_code)]

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::stats::arithmetic::to_nanoseconds;

/// A clock that advances only when it is told to, for tests and importers. Clones share the time.
#[derive(Clone, Debug, Default)]
pub struct ManualClock(Arc<ManualTime>);

#[derive(Debug, Default)]
struct ManualTime {
    elapsed_ns: AtomicU64,
    blocked_ns: AtomicU64,
}

impl ManualClock {
    /// A clock at zero.
    pub fn new() -> Self {
        Self::default()
    }

    /// Advances elapsed time and CPU time.
    pub fn advance(&self, by: Duration) {
        self.0.elapsed_ns.fetch_add(to_nanoseconds(by), Relaxed);
    }

    /// Advances elapsed time only, as for a thread that is blocked or preempted.
    pub fn advance_blocked(&self, by: Duration) {
        self.0.blocked_ns.fetch_add(to_nanoseconds(by), Relaxed);
        self.advance(by);
    }

    /// Sets the elapsed time, which may be earlier than before.
    pub fn set(&self, to: Duration) {
        self.0.elapsed_ns.store(to_nanoseconds(to), Relaxed);
    }
}

#[derive(Clone)]
pub(super) struct Clock {
    origin: Instant,
    manual: Option<ManualClock>,
}

/// The tick counter and the elapsed time at one moment.
#[derive(Clone, Copy)]
pub(super) struct ClockReading {
    pub ticks: u64,
    pub elapsed_ns: u64,
}

impl Clock {
    pub fn new(manual: Option<ManualClock>) -> Self {
        Self { origin: Instant::now(), manual }
    }

    #[inline(always)]
    pub fn read_ticks(&self) -> u64 {
        match &self.manual {
            None => read_processor_ticks().unwrap_or_else(|| self.read_elapsed_ns()),
            Some(_) => self.read_elapsed_ns(),
        }
    }

    /// Returns the nanoseconds since the tracker was created.
    pub fn read_elapsed_ns(&self) -> u64 {
        match &self.manual {
            None => to_nanoseconds(self.origin.elapsed()),
            Some(manual) => manual.0.elapsed_ns.load(Relaxed),
        }
    }

    /// Returns the calling thread's CPU time, or `None` if the platform does not provide it.
    pub fn read_cpu_ns(&self) -> Option<u64> {
        match &self.manual {
            None => read_thread_cpu_ns(),
            Some(manual) => {
                Some(self.read_elapsed_ns().saturating_sub(manual.0.blocked_ns.load(Relaxed)))
            }
        }
    }

    /// Reads both clocks three times and returns the reading that took the fewest ticks. Preemption
    /// between the two reads would skew every time that is scaled by the result.
    pub fn read_both(&self) -> ClockReading {
        let readings = [(); 3].map(|()| {
            let reading =
                ClockReading { ticks: self.read_ticks(), elapsed_ns: self.read_elapsed_ns() };
            (self.read_ticks().wrapping_sub(reading.ticks), reading)
        });
        readings.iter().min_by_key(|(duration_ticks, _)| duration_ticks).unwrap_or(&readings[0]).1
    }

    /// Measures the ticks of the two clock reads that timing one phase needs.
    pub fn measure_phase_overhead(&self) -> u64 {
        const PHASE_COUNT: u64 = 8;
        let start = self.read_ticks();
        let end = (0..2 * PHASE_COUNT).fold(start, |_, _| self.read_ticks());
        end.saturating_sub(start) / PHASE_COUNT
    }
}

/// Nanoseconds per tick.
#[derive(Clone, Copy)]
pub(super) struct TickScale(f64);

impl TickScale {
    pub fn from_interval(start: ClockReading, end: ClockReading) -> Self {
        match end.ticks.saturating_sub(start.ticks) {
            0 => Self(1.0),
            ticks => Self(end.elapsed_ns.saturating_sub(start.elapsed_ns) as f64 / ticks as f64),
        }
    }

    #[inline]
    pub fn to_ns(self, ticks: u64) -> u64 {
        (ticks as f64 * self.0) as u64
    }
}

#[inline(always)]
fn read_processor_ticks() -> Option<u64> {
    cfg_select! {
        all(target_arch = "x86_64", not(miri)) => {
            // SAFETY: every x86-64 processor has `rdtsc`, and it accesses no memory.
            Some(unsafe { std::arch::x86_64::_rdtsc() })
        }
        all(target_arch = "aarch64", any(target_os = "linux", target_os = "macos"), not(miri)) => {
            let ticks;
            // SAFETY: both systems let user code read the virtual counter, which has no side effect.
            unsafe { std::arch::asm!("mrs {}, cntvct_el0", out(reg) ticks, options(nomem, nostack)) };
            Some(ticks)
        }
        _ => { None }
    }
}

fn read_thread_cpu_ns() -> Option<u64> {
    cfg_select! {
        all(any(target_os = "linux", target_os = "macos", target_os = "freebsd"), not(miri)) => {
            let mut time = std::mem::MaybeUninit::uninit();
            // SAFETY: `time` is valid for writes, and is read only if the call initialized it.
            let time = unsafe {
                let status = libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, time.as_mut_ptr());
                (status == 0).then(|| time.assume_init())?
            };
            Some(time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64)
        }
        _ => { None }
    }
}
