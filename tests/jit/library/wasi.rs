//! WASI exposes only what the host configured, and bounds-checks every pointer.

mod confinement;
mod files;
mod guest;
mod polling;

use std::io::{self, Read, Write, pipe};

use jitledger::Wasi;

use guest::*;

#[test]
fn guest_receives_only_configured_arguments_and_variables() {
    let mut guest = WasiGuest::new(Wasi::default().args(["app", "größe"]).env("K", "a=b"));
    for (kind, pointers, text) in
        [("args", [100, 104], "app\0größe\0"), ("environ", [100, 0], "K=a=b\0")]
    {
        guest.memory().fill(0);
        assert_eq!(guest.call_function(&format!("{kind}_sizes_get"), &[0, 4]), 0);
        assert_eq!(guest.read_words(0), [text.matches('\0').count() as i32, text.len() as i32]);
        assert_eq!(guest.call_function(&format!("{kind}_get"), &[8, 100]), 0);
        assert_eq!(guest.read_words(8), pointers);
        assert_eq!(&guest.memory()[100..][..text.len()], text.as_bytes());
    }
}

#[test]
fn standard_streams_transfer_bytes_until_closed() {
    let [(stdout_reader, stdout_writer), (stderr_reader, stderr_writer)] =
        [(); 2].map(|()| pipe().unwrap());
    let mut guest = WasiGuest::new(
        Wasi::default().stdin(&b"hello"[..]).stdout(stdout_writer).stderr(stderr_writer),
    );
    guest.write_words(0, &[100, 20]);
    for length in [5, 0] {
        assert_eq!(
            (guest.call_function("fd_read", &[0, 0, 1, 50]), guest.read_words(50)),
            (0, [length])
        );
    }
    guest.write_words(0, &[103, 2, 100, 3]);
    for (fd, mut stream, count, expected) in
        [(1, stdout_reader, 2, "lohel"), (2, stderr_reader, 1, "lo")]
    {
        assert_eq!(guest.call_function("fd_write", &[fd, 0, count, 50]), 0);
        assert_eq!(guest.read_words(50), [expected.len() as i32]);
        assert_eq!(guest.call_function("fd_close", &[fd]), 0);
        assert_eq!(guest.call_function("fd_write", &[fd, 0, count, 50]), ERRNO_BADF);
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        assert_eq!(text, expected);
    }
    assert_eq!(guest.call_function("fd_write", &[0, 0, 1, 50]), ERRNO_BADF);
}

#[test]
fn clocks_and_random_bytes_come_from_host() {
    let mut guest = WasiGuest::new(Wasi::default());
    let mut read_clock = |clock| {
        assert_eq!(guest.call_function("clock_time_get", &[clock, 0, 0]), 0);
        u64::from_le_bytes(guest.memory().as_chunks().0[0])
    };
    assert!(read_clock(0) > 1_600_000_000 * 1_000_000_000, "the real-time clock is before 2020");
    assert!(read_clock(1) <= read_clock(1));
    let thread_cpu_ns = read_clock(3);
    assert!(thread_cpu_ns > 0 && thread_cpu_ns <= read_clock(2));
    assert_eq!(guest.call_function("clock_time_get", &[99, 0, 0]), ERRNO_INVAL);
    assert_eq!(guest.call_function("random_get", &[100, 64]), 0);
    assert_ne!(guest.read_words::<8>(100), guest.read_words::<8>(132));
}

#[test]
fn guest_without_directories_has_no_files_or_sockets() {
    let mut guest = WasiGuest::new(Wasi::default().stdout(io::sink()));
    assert_eq!(guest.call_function("fd_prestat_get", &[3, 0]), ERRNO_BADF);
    assert_eq!(guest.call_function("path_open", &[3, 0, 0, 1, 0, 0, 0, 0, 8]), ERRNO_BADF);
    assert_eq!(guest.call_function("path_open", &[0, 0, 0, 1, 0, 0, 0, 0, 8]), ERRNO_NOTDIR);
    assert_eq!(guest.call_function("sock_accept", &[3, 0, 0]), ERRNO_BADF);
    assert_eq!(guest.call_function("sock_accept", &[1, 0, 0]), ERRNO_NOTSOCK);
}

#[test]
fn every_pointer_is_bounds_checked() {
    const POINTER: i32 = i32::MIN;
    // A function, its arguments, and the number of bytes that it accesses at `POINTER`.
    let cases: [(&str, &[i32], i32); 20] = [
        ("fd_filestat_get", &[1, POINTER], 64),
        ("poll_oneoff", &[POINTER, 100, 1, 200], 48),
        ("poll_oneoff", &[0, POINTER, 1, 200], 32),
        ("poll_oneoff", &[0, 100, 1, POINTER], 4),
        ("args_get", &[POINTER, 100], 4),
        ("args_get", &[100, POINTER], 4),
        ("args_sizes_get", &[POINTER, 100], 4),
        ("args_sizes_get", &[100, POINTER], 4),
        ("environ_get", &[POINTER, 100], 4),
        ("environ_get", &[100, POINTER], 4),
        ("environ_sizes_get", &[POINTER, 100], 4),
        ("environ_sizes_get", &[100, POINTER], 4),
        ("clock_res_get", &[1, POINTER], 8),
        ("clock_time_get", &[1, 0, POINTER], 8),
        ("random_get", &[POINTER, 16], 16),
        ("fd_fdstat_get", &[1, POINTER], 24),
        ("fd_read", &[0, POINTER, 1, 100], 8),
        ("fd_read", &[0, 0, 1, POINTER], 4),
        ("fd_write", &[1, POINTER, 1, 100], 8),
        ("fd_write", &[1, 0, 1, POINTER], 4),
    ];
    let wasi = Wasi::default().args(["app"]).env("K", "v");
    let mut guest = WasiGuest::new(wasi.stdin(std::io::repeat(1)).stdout(std::io::sink()));
    for (name, args, bytes) in cases {
        for (address, errno) in
            [(MEMORY_SIZE - bytes, 0), (MEMORY_SIZE - bytes + 1, ERRNO_FAULT), (-1, ERRNO_FAULT)]
        {
            guest.memory().fill(0);
            let args: Vec<_> =
                args.iter().map(|&arg| if arg == POINTER { address } else { arg }).collect();
            assert_eq!(guest.call_function(name, &args), errno, "{name}{args:?}");
        }
    }
    for (name, fd) in [("fd_read", 0), ("fd_write", 1)] {
        for (buffer, errno) in
            [([MEMORY_SIZE - 4, 4], 0), ([MEMORY_SIZE - 4, 5], ERRNO_FAULT), ([8, -1], ERRNO_FAULT)]
        {
            guest.write_words(0, &buffer);
            assert_eq!(guest.call_function(name, &[fd, 0, 1, 100]), errno, "{name} of {buffer:?}");
        }
        assert_eq!(guest.call_function(name, &[fd, MEMORY_SIZE - 8, -1, 100]), ERRNO_FAULT);
    }
}

/// Accepts `remaining_capacity` bytes, and then returns `WouldBlock`.
struct LimitedWriter {
    remaining_capacity: usize,
}

impl Write for LimitedWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = bytes.len().min(self.remaining_capacity);
        self.remaining_capacity -= count;
        if count == 0 { Err(io::ErrorKind::WouldBlock.into()) } else { Ok(count) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn fd_write_returns_short_count_after_partial_progress() {
    let mut guest = WasiGuest::new(Wasi::default().stdout(LimitedWriter { remaining_capacity: 7 }));
    guest.write_words(0, &[100, 0, 100, 5, 200, 5]);
    assert_eq!(guest.call_function("fd_write", &[1, 0, 3, 50]), 0);
    assert_eq!(guest.read_words(50), [7]);
    assert_eq!(guest.call_function("fd_write", &[1, 0, 3, 50]), ERRNO_AGAIN);
}
