//! What the host grants to a WASI guest: arguments, environment, streams and directories.
#![cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, reason = "only `preview1` reads the fields")
)]

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

/// A WASI guest's environment. By default: no arguments, no variables, no files, and this process's
/// standard streams.
///
/// Those streams are unbuffered, so the guest consumes only the input that it reads. To share the
/// buffer of [`io::stdin`] with the host, pass that to [`Wasi::stdin`].
#[derive(Default)]
pub struct Wasi {
    pub(super) args: Vec<Vec<u8>>,
    pub(super) env: Vec<Vec<u8>>,
    pub(super) stdin: Option<Box<dyn Read + Send>>,
    pub(super) stdout: Option<Box<dyn Write + Send>>,
    pub(super) stderr: Option<Box<dyn Write + Send>>,
    /// Each open directory, and its path in the guest.
    pub(super) preopens: Vec<(File, String)>,
}

impl fmt::Debug for Wasi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wasi").finish_non_exhaustive()
    }
}

impl Wasi {
    /// Appends arguments. By convention the first is the program's name.
    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<Vec<u8>>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    /// Adds an environment variable.
    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.env.push(format!("{name}={value}").into());
        self
    }

    /// Replaces standard input.
    pub fn stdin(mut self, reader: impl Read + Send + 'static) -> Self {
        self.stdin = Some(Box::new(reader));
        self
    }

    /// Replaces standard output.
    pub fn stdout(mut self, writer: impl Write + Send + 'static) -> Self {
        self.stdout = Some(Box::new(writer));
        self
    }

    /// Replaces standard error.
    pub fn stderr(mut self, writer: impl Write + Send + 'static) -> Self {
        self.stderr = Some(Box::new(writer));
        self
    }

    /// Lets the guest read and write everything below the directory `host_path`, which it sees as
    /// `guest_path`. No path, symbolic link, hard link or rename of the guest leads outside it.
    ///
    /// # Errors
    ///
    /// If `host_path` is not a readable directory.
    pub fn dir(mut self, host_path: impl AsRef<Path>, guest_path: &str) -> io::Result<Self> {
        // The trailing `.` makes the open fail on anything but a directory, and not block on a FIFO.
        let directory = File::open(std::path::absolute(host_path)?.join("."))?;
        self.preopens.push((directory, guest_path.to_owned()));
        Ok(self)
    }
}
