//! WASI's four clocks: real time, monotonic time, and the CPU time of the process and of the thread.

use rustix::time::{ClockId, Timespec, clock_getres, clock_gettime};

use super::errno::{Errno, WasiResult};
use super::filestat::encode_timestamp;

pub(super) struct Clocks {
    /// The guest's monotonic clock starts here, so that it does not reveal the host's uptime.
    monotonic_epoch_ns: u64,
}

impl Clocks {
    pub fn new() -> Self {
        Self { monotonic_epoch_ns: convert_to_ns(clock_gettime(ClockId::Monotonic)) }
    }

    pub fn read_time_ns(&self, clock: ClockId) -> u64 {
        let epoch_ns = if clock == ClockId::Monotonic { self.monotonic_epoch_ns } else { 0 };
        convert_to_ns(clock_gettime(clock)) - epoch_ns
    }
}

pub(super) fn decode_clock_id(clock_id: u32) -> WasiResult<ClockId> {
    match clock_id {
        0 => Ok(ClockId::Realtime),
        1 => Ok(ClockId::Monotonic),
        2 => Ok(ClockId::ProcessCPUTime),
        3 => Ok(ClockId::ThreadCPUTime),
        _ => Err(Errno::INVAL.into()),
    }
}

pub(super) fn read_resolution_ns(clock: ClockId) -> u64 {
    convert_to_ns(clock_getres(clock))
}

fn convert_to_ns(time: Timespec) -> u64 {
    encode_timestamp(time.tv_sec, time.tv_nsec)
}
