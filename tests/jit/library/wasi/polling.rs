//! `poll_oneoff` on clocks and descriptors, and `sched_yield`.

use std::time::{Duration, Instant};

use jitledger::Wasi;

use super::guest::*;
use crate::process::TestDirectory;

const CLOCK_REALTIME: u64 = 0;
const CLOCK_MONOTONIC: u64 = 1;
const EVENTTYPE_FD_READ: u64 = 1;
const EVENTTYPE_FD_WRITE: u64 = 2;

/// The fields of a `subscription`, after its user data.
type Subscription = [u64; 5];

fn subscribe_to_clock(clock_id: u64, timeout_ns: u64, is_absolute: bool) -> Subscription {
    [0, clock_id, timeout_ns, 0, is_absolute.into()]
}

/// Returns each event's subscription index, errno and number of readable bytes.
fn poll_events(guest: &mut WasiGuest, subscriptions: &[Subscription]) -> Vec<(u64, i32, u64)> {
    let records =
        (0..).zip(subscriptions).flat_map(|(index, fields)| [index].into_iter().chain(*fields));
    let bytes: Vec<_> = records.flat_map(u64::to_le_bytes).collect();
    guest.memory()[..bytes.len()].copy_from_slice(&bytes);
    let args = [0, BUFFER_ADDRESS, subscriptions.len() as i32, RESULT_ADDRESS];
    let errno = guest.call_function("poll_oneoff", &args);
    let event_count = guest.read_result(errno).unwrap();
    let decode_event = |event_index: i32| {
        let [index, errno_and_type, byte_count] =
            guest.read_u64s(BUFFER_ADDRESS + 32 * event_index);
        assert_eq!(errno_and_type >> 16, subscriptions[index as usize][0]);
        (index, i32::from(errno_and_type as u16), byte_count)
    };
    (0..event_count).map(decode_event).collect()
}

#[test]
fn earliest_timeout_fires_and_not_before_its_deadline() {
    let mut guest = WasiGuest::new(Wasi::default());
    let infinite_timeout = subscribe_to_clock(CLOCK_MONOTONIC, u64::MAX, false);
    for clock_id in [CLOCK_REALTIME, CLOCK_MONOTONIC] {
        for is_absolute in [false, true] {
            let start = Instant::now();
            assert_eq!(guest.call_function("clock_time_get", &[clock_id as i32, 0, 0]), 0);
            let [base_ns] = if is_absolute { guest.read_u64s(0) } else { [0] };
            let timeout = subscribe_to_clock(clock_id, base_ns + 20_000_000, is_absolute);
            assert_eq!(poll_events(&mut guest, &[infinite_timeout, timeout]), [(1, 0, 0)]);
            assert!(start.elapsed() >= Duration::from_millis(20));
        }
    }
    assert_eq!(guest.call_function("sched_yield", &[]), 0);
}

#[test]
fn ready_and_invalid_subscriptions_fire_without_waiting() {
    let directory = TestDirectory::with_file("file", "0123456789");
    let wasi = Wasi::default().stdout(std::io::sink()).dir(directory.path(""), "/").unwrap();
    let mut guest = WasiGuest::new(wasi);
    let fd = guest.open_path(PREOPEN_FD, "file", 0, RIGHTS_READ).unwrap();
    let subscriptions = [
        subscribe_to_clock(CLOCK_MONOTONIC, u64::MAX, true),
        [EVENTTYPE_FD_READ, fd as u64, 0, 0, 0],
        [EVENTTYPE_FD_WRITE, 1, 0, 0, 0],
        [EVENTTYPE_FD_READ, 99, 0, 0, 0],
        subscribe_to_clock(99, 0, false),
    ];
    let expected = [(1, 0, 10), (2, 0, 0), (3, ERRNO_BADF, 0), (4, ERRNO_INVAL, 0)];
    assert_eq!(poll_events(&mut guest, &subscriptions), expected);
    assert_eq!(guest.call_function("poll_oneoff", &[0, 0, 0, 0]), ERRNO_INVAL);
}
