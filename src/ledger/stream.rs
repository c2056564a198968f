//! Output streams: standard output and error, inherited descriptors, pipes and devices.
//! A stream is appended to. It is never truncated, renamed or locked.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

const RETRY_INTERVAL: Duration = Duration::from_millis(1);

/// A reader or writer that waits and retries when `S` returns [`io::ErrorKind::WouldBlock`].
///
/// `O_NONBLOCK` is shared by all processes that inherit a pipe or terminal, so another process can
/// set it on a standard stream at any time.
#[derive(Debug)]
pub struct BlockingStream<S>(pub S);

impl<S: Read> Read for BlockingStream<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        retry_while_blocked(|| self.0.read(buffer))
    }
}

impl<S: Write> Write for BlockingStream<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        retry_while_blocked(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        retry_while_blocked(|| self.0.flush())
    }
}

fn retry_while_blocked<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match operation() {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                thread::sleep(RETRY_INTERVAL)
            }
            result => return result,
        }
    }
}

/// Whether `path` names a stream, rather than a regular file, a directory or nothing.
pub(super) fn is_stream(path: &Path) -> bool {
    is_inherited_descriptor(path)
        || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// Whether `path` names a descriptor that this process already has open.
pub(super) fn is_inherited_descriptor(path: &Path) -> bool {
    duplicate_standard_stream(path).is_some()
        || path.starts_with("/dev/fd")
        || path.starts_with("/proc/self/fd")
}

/// Checks that the stream at `path` exists. It is not opened: that would block on a FIFO, and
/// closing it again would signal end of file to the reader.
pub(super) fn check_stream_exists(path: &Path) -> io::Result<()> {
    duplicate_standard_stream(path)
        .map_or_else(|| fs::metadata(path).map(drop), |duplicate| duplicate.map(drop))
}

/// Opens the stream at `path` for appending.
pub(super) fn open_stream(path: &Path) -> io::Result<File> {
    duplicate_standard_stream(path).unwrap_or_else(|| File::options().append(true).open(path))
}

/// Duplicates standard output or error, if `path` names the file that it is open on.
///
/// A duplicate shares the file offset. Opening the path again would not, and the two descriptors
/// would overwrite each other's output after `> file`.
#[cfg(unix)]
fn duplicate_standard_stream(path: &Path) -> Option<io::Result<File>> {
    use std::os::fd::{AsFd, BorrowedFd};
    use std::os::unix::fs::MetadataExt;

    let duplicate = |descriptor: BorrowedFd| descriptor.try_clone_to_owned().map(File::from);
    if path == "-" {
        return Some(duplicate(io::stdout().as_fd()));
    }
    let target = fs::metadata(path).ok()?;
    let is_target = |file: &File| {
        file.metadata().is_ok_and(|open| (open.dev(), open.ino()) == (target.dev(), target.ino()))
    };
    let streams = [duplicate(io::stdout().as_fd()), duplicate(io::stderr().as_fd())];
    streams.into_iter().flatten().find(is_target).map(Ok)
}

#[cfg(windows)]
fn duplicate_standard_stream(path: &Path) -> Option<io::Result<File>> {
    use std::os::windows::io::AsHandle;

    (path == "-").then(|| io::stdout().as_handle().try_clone_to_owned().map(File::from))
}

#[cfg(not(any(unix, windows)))]
fn duplicate_standard_stream(path: &Path) -> Option<io::Result<File>> {
    (path == "-").then(|| Err(io::ErrorKind::Unsupported.into()))
}
