//! Sequential reads and writes on a host file descriptor. They are unbuffered: a buffer would consume
//! input that the guest did not request, and hide how many bytes a failed write had transferred.

use std::io::{self, IoSlice, IoSliceMut, Write};
use std::os::fd::BorrowedFd;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, readv, retry_on_intr, writev};

/// A host descriptor, in the blocking mode that the guest chose. The host's `O_NONBLOCK` flag on a
/// standard stream is shared with other processes, so it is neither trusted nor changed.
pub(super) struct HostStream<'a> {
    pub fd: BorrowedFd<'a>,
    pub is_blocking: bool,
}

impl HostStream<'_> {
    pub fn read_buffers(&self, buffers: &mut [IoSliceMut<'_>]) -> io::Result<usize> {
        if !self.is_blocking && !self.wait_until_ready(PollFlags::IN, Some(&Timespec::default()))? {
            return Err(Errno::AGAIN.into());
        }
        self.retry_if_blocking(PollFlags::IN, || readv(self.fd, buffers))
    }

    fn retry_if_blocking(
        &self,
        events: PollFlags,
        mut syscall: impl FnMut() -> rustix::io::Result<usize>,
    ) -> io::Result<usize> {
        loop {
            match retry_on_intr(&mut syscall) {
                Err(Errno::AGAIN) if self.is_blocking => self.wait_until_ready(events, None)?,
                result => return Ok(result?),
            };
        }
    }

    /// Returns false if `timeout` expires first.
    fn wait_until_ready(&self, events: PollFlags, timeout: Option<&Timespec>) -> io::Result<bool> {
        Ok(retry_on_intr(|| poll(&mut [PollFd::new(&self.fd, events)], timeout))? > 0)
    }
}

impl Write for HostStream<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_vectored(&[IoSlice::new(bytes)])
    }

    fn write_vectored(&mut self, buffers: &[IoSlice<'_>]) -> io::Result<usize> {
        self.retry_if_blocking(PollFlags::OUT, || writev(self.fd, buffers))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes `buffers`, and returns the number of bytes that `writer` accepted.
///
/// As with `writev`, an error after partial progress gives a short count. Reporting the error would
/// make the guest send those bytes again.
pub(super) fn write_buffers(
    writer: &mut dyn Write,
    mut buffers: &mut [IoSlice<'_>],
) -> io::Result<usize> {
    let mut written_count = 0;
    // This drops leading empty buffers.
    IoSlice::advance_slices(&mut buffers, 0);
    while !buffers.is_empty() {
        match writer.write_vectored(buffers) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Ok(0) | Err(_) if written_count > 0 => break,
            Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
            Ok(count) => {
                written_count += count;
                IoSlice::advance_slices(&mut buffers, count);
            }
            Err(error) => return Err(error),
        }
    }
    match writer.flush() {
        // After `WouldBlock` the accepted bytes are still in the writer's buffer.
        Err(error) if error.kind() != io::ErrorKind::WouldBlock => Err(error),
        _ => Ok(written_count),
    }
}
