//! `poll_oneoff`: waits until a timeout expires or a file descriptor is ready.

use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::time::ClockId;

use super::clock::decode_clock_id;
use super::context::WasiContext;
use super::errno::{Errno, WasiError, WasiResult};
use super::guest_memory::GuestMemory;
use super::rights;

const SUBSCRIPTION_BYTES: usize = 48;
const EVENT_BYTES: usize = 32;

const EVENTTYPE_CLOCK: u8 = 0;
const EVENTTYPE_FD_READ: u8 = 1;
const EVENTTYPE_FD_WRITE: u8 = 2;

const SUBCLOCKFLAGS_ABSTIME: u64 = 1;
const EVENTRWFLAGS_HANGUP: u64 = 1;

struct Subscription {
    user_data: u64,
    event_type: u8,
    /// An error is reported at once, as the subscription's event.
    condition: WasiResult<Condition>,
}

#[derive(Clone, Copy)]
enum Condition {
    /// The monotonic clock reaches this time, in nanoseconds.
    Deadline(u64),
    /// The host descriptor at this index of the poll set is ready.
    Readiness(usize),
}

impl WasiContext {
    pub fn poll_oneoff(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (subscriptions_address, events_address, count, result_address): (u32, u32, u32, u32),
    ) -> WasiResult {
        if count == 0 {
            return Err(Errno::INVAL.into());
        }
        memory.check_range(events_address, count as usize * EVENT_BYTES)?;
        memory.check_range(result_address, size_of::<u32>())?;
        let bytes = memory.slice(subscriptions_address, count as usize * SUBSCRIPTION_BYTES)?;
        let mut poll_fds = Vec::new();
        let records = bytes.as_chunks().0.iter();
        let subscriptions = records.map(|record| self.decode_subscription(record, &mut poll_fds));
        let subscriptions = subscriptions.collect::<WasiResult<Vec<_>>>()?;
        let events = self.wait_for_events(&subscriptions, &mut poll_fds)?;
        for (index, &event) in events.iter().enumerate() {
            memory.write_u64s(events_address + (index * EVENT_BYTES) as u32, event)?;
        }
        memory.write_u32(result_address, events.len() as u32)
    }

    fn decode_subscription<'a>(
        &'a self,
        record: &[u8; SUBSCRIPTION_BYTES],
        poll_fds: &mut Vec<PollFd<'a>>,
    ) -> WasiResult<Subscription> {
        let fields = std::array::from_fn(|index| u64::from_le_bytes(record.as_chunks().0[index]));
        let [user_data, tag, fd_or_clock_id, timeout_ns, _precision, flags] = fields;
        let mut subscribe_to_fd = |required_rights, events| {
            let descriptor = self.descriptors.get(fd_or_clock_id as u32, required_rights)?;
            // A stream that the embedder supplied cannot be polled, so it is always ready.
            let Ok(host_fd) = descriptor.host_fd() else { return Ok(Condition::Deadline(0)) };
            poll_fds.push(PollFd::from_borrowed_fd(host_fd, events));
            Ok(Condition::Readiness(poll_fds.len() - 1))
        };
        let event_type = tag as u8;
        let condition = match event_type {
            EVENTTYPE_CLOCK => self.compute_deadline(fd_or_clock_id as u32, timeout_ns, flags),
            EVENTTYPE_FD_READ => {
                subscribe_to_fd(rights::FD_READ | rights::POLL_FD_READWRITE, PollFlags::IN)
            }
            EVENTTYPE_FD_WRITE => {
                subscribe_to_fd(rights::FD_WRITE | rights::POLL_FD_READWRITE, PollFlags::OUT)
            }
            _ => return Err(Errno::INVAL.into()),
        };
        Ok(Subscription { user_data, event_type, condition })
    }

    fn compute_deadline(
        &self,
        clock_id: u32,
        timeout_ns: u64,
        flags: u64,
    ) -> WasiResult<Condition> {
        // A CPU-time clock stops while the guest waits, so its timeout would never expire.
        let clock @ (ClockId::Realtime | ClockId::Monotonic) = decode_clock_id(clock_id)? else {
            return Err(Errno::INVAL.into());
        };
        let remaining_ns = match flags & SUBCLOCKFLAGS_ABSTIME {
            0 => timeout_ns,
            _ => timeout_ns.saturating_sub(self.clocks.read_time_ns(clock)),
        };
        let now_ns = self.clocks.read_time_ns(ClockId::Monotonic);
        Ok(Condition::Deadline(now_ns.saturating_add(remaining_ns)))
    }

    /// Returns the fields of at least one `event`.
    fn wait_for_events(
        &self,
        subscriptions: &[Subscription],
        poll_fds: &mut [PollFd<'_>],
    ) -> WasiResult<Vec<[u64; 4]>> {
        let deadlines =
            subscriptions.iter().filter_map(|subscription| match subscription.condition {
                Ok(Condition::Deadline(deadline_ns)) => Some(deadline_ns),
                Ok(Condition::Readiness(_)) => None,
                Err(_) => Some(0),
            });
        let first_deadline_ns = deadlines.min();
        let mut now_ns = self.clocks.read_time_ns(ClockId::Monotonic);
        loop {
            let timeout = first_deadline_ns.and_then(|deadline_ns| {
                Duration::from_nanos(deadline_ns.saturating_sub(now_ns)).try_into().ok()
            });
            match poll(poll_fds, timeout.as_ref()) {
                Ok(_) | Err(Errno::INTR) => {}
                Err(errno) => return Err(errno.into()),
            }
            now_ns = self.clocks.read_time_ns(ClockId::Monotonic);
            let events: Vec<_> = subscriptions
                .iter()
                .filter_map(|subscription| subscription.encode_event(poll_fds, now_ns))
                .collect();
            if !events.is_empty() {
                return Ok(events);
            }
        }
    }
}

impl Subscription {
    /// Returns `None` if the condition does not hold yet.
    fn encode_event(&self, poll_fds: &[PollFd<'_>], now_ns: u64) -> Option<[u64; 4]> {
        let errno = self.condition.err().map_or(0, WasiError::to_wasi_errno);
        let errno_and_type = u64::from(errno) | u64::from(self.event_type) << 16;
        let [byte_count, flags] = match self.condition {
            Ok(Condition::Deadline(deadline_ns)) if deadline_ns > now_ns => return None,
            Ok(Condition::Readiness(index)) => encode_readiness(&poll_fds[index])?,
            _ => [0, 0],
        };
        Some([self.user_data, errno_and_type, byte_count, flags])
    }
}

/// The number of readable bytes and the flags of a ready descriptor.
fn encode_readiness(poll_fd: &PollFd<'_>) -> Option<[u64; 2]> {
    let events = poll_fd.revents();
    let is_readable = events.contains(PollFlags::IN);
    let byte_count = if is_readable { rustix::io::ioctl_fionread(poll_fd).unwrap_or(0) } else { 0 };
    let is_closed = events.intersects(PollFlags::HUP | PollFlags::ERR);
    (!events.is_empty()).then_some([byte_count, if is_closed { EVENTRWFLAGS_HANGUP } else { 0 }])
}
