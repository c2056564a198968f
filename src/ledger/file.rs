//! Creates and locks a ledger file, without losing an existing file or sharing it with another
//! writer.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::error::{Error, ErrorKind};
use super::output_path::{OutputPath, check_directory_writable};
use super::record::{MAGIC, trim_line};
use super::stream::{BlockingStream, check_stream_exists, open_stream};

/// How much of a file is read to identify it.
const HEADER_PROBE_BYTES: u64 = 4096;

/// An open ledger. Unless it is a stream, it started empty and is locked until it is dropped.
#[derive(Debug)]
pub(super) struct LedgerFile {
    file: File,
    path: PathBuf,
    output: OutputPath,
    /// The argument of [`OutputPath::numbered_path`] that gives `path`.
    number: u64,
    /// The id of the process that took the lock. `None` for a stream.
    lock_owner: Option<u32>,
}

impl LedgerFile {
    pub fn create(output: &OutputPath) -> Result<Self, Error> {
        let path = output.path();
        if output.is_stream() {
            let file = open_stream(path).map_err(|error| Error::new(path, error))?;
            return Ok(Self::new(file, output, 1, None));
        }
        if output.is_per_process() {
            return Self::create_new(output, 1);
        }
        loop {
            let mut options = File::options();
            options.read(true).write(true).create(true).truncate(false);
            let file = options.open(path).map_err(|error| Error::new(path, error))?;
            let locked = Self::lock(file, output, 1)?;
            // Between the open and the lock, another writer may have renamed this file.
            let handle = locked.file.try_clone().and_then(Handle::from_file);
            let handle = handle.map_err(|error| Error::new(path, error))?;
            if Handle::from_path(path).ok() != Some(handle) {
                continue;
            }
            if !check_ledger_or_empty(path, &locked.file)? {
                return Ok(locked);
            }
            let backup_path = check_backup_path(path)?;
            fs::rename(path, backup_path).map_err(|error| Error::new(path, error))?;
        }
    }

    /// Creates the next file of a rotating ledger, such as `run-2.ledger` after `run.ledger`.
    /// Existing names are skipped. Must not be called on a stream.
    pub fn create_next(&self) -> Result<Self, Error> {
        debug_assert!(!self.is_stream());
        Self::create_new(&self.output, self.number + 1)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_stream(&self) -> bool {
        self.lock_owner.is_none()
    }

    fn create_new(output: &OutputPath, first_number: u64) -> Result<Self, Error> {
        let (file, number) = output.create_numbered(first_number, |path| File::create_new(path))?;
        Self::lock(file, output, number)
    }

    fn lock(file: File, output: &OutputPath, number: u64) -> Result<Self, Error> {
        file.try_lock()
            .map_err(|error| convert_lock_error(&output.numbered_path(number), error))?;
        Ok(Self::new(file, output, number, Some(std::process::id())))
    }

    fn new(file: File, output: &OutputPath, number: u64, lock_owner: Option<u32>) -> Self {
        let path = output.numbered_path(number);
        Self { file, path, output: output.clone(), number, lock_owner }
    }
}

impl Write for LedgerFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        BlockingStream(&self.file).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for LedgerFile {
    /// The lock belongs to the open file description, which a child shares from `fork` to `exec`.
    /// So closing the descriptor may not release it, and only the owner may unlock it.
    fn drop(&mut self) {
        if self.lock_owner == Some(std::process::id()) {
            let _ = self.file.unlock();
        }
    }
}

impl OutputPath {
    /// Checks that [`Writer::create_at`](super::Writer::create_at) would succeed now.
    ///
    /// # Errors
    ///
    /// As for [`Writer::create`](super::Writer::create).
    pub fn check_ledger(&self) -> Result<(), Error> {
        let path = self.path();
        if self.is_stream() {
            return check_stream_exists(path).map_err(|error| Error::new(path, error));
        }
        if !self.is_per_process()
            && let Some(file) = open_unlocked_file(path)?
        {
            if !check_ledger_or_empty(path, &file)? {
                return Ok(());
            }
            check_backup_path(path)?;
        }
        check_directory_writable(path)
    }
}

/// Opens the file at `path`, if there is one, and checks that it is writable and has no writer.
pub(super) fn open_unlocked_file(path: &Path) -> Result<Option<File>, Error> {
    let file = match File::options().read(true).write(true).open(path) {
        Ok(file) => file,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(Error::new(path, error)),
    };
    // The lock is shared, so that two checks do not mistake each other for a writer.
    file.try_lock_shared().map_err(|error| convert_lock_error(path, error))?;
    file.unlock().map_err(|error| Error::new(path, error))?;
    Ok(Some(file))
}

fn convert_lock_error(path: &Path, error: TryLockError) -> Error {
    match error {
        TryLockError::WouldBlock => Error::new(path, ErrorKind::InUse),
        TryLockError::Error(error) => Error::new(path, error),
    }
}

/// Returns `PATH.old`, after checking that renaming a ledger to it replaces at most a ledger.
fn check_backup_path(path: &Path) -> Result<PathBuf, Error> {
    let backup_path = path.with_added_extension("old");
    if fs::metadata(&backup_path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(Error::new(&backup_path, ErrorKind::WouldReplace));
    }
    if let Some(file) = open_unlocked_file(&backup_path)? {
        check_ledger_or_empty(&backup_path, &file)?;
    }
    Ok(backup_path)
}

/// Returns whether `file` is a ledger rather than empty. Any other content is an error.
fn check_ledger_or_empty(path: &Path, file: &File) -> Result<bool, Error> {
    match identify_content(path, file)? {
        FileContent::Empty => Ok(false),
        FileContent::Ledger => Ok(true),
        FileContent::Other => Err(Error::new(path, ErrorKind::WouldReplace)),
    }
}

#[derive(PartialEq)]
pub(super) enum FileContent {
    Empty,
    /// Includes a ledger that is truncated within its magic string.
    Ledger,
    Other,
}

pub(super) fn identify_content(path: &Path, file: &File) -> Result<FileContent, Error> {
    let mut prefix = Vec::new();
    let result = file.take(HEADER_PROBE_BYTES).read_to_end(&mut prefix);
    result.map_err(|error| Error::new(path, error))?;
    Ok(if prefix.is_empty() {
        FileContent::Empty
    } else if trim_line(&prefix).starts_with(MAGIC) || MAGIC.starts_with(&prefix) {
        FileContent::Ledger
    } else {
        FileContent::Other
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn drop_in_forked_child_keeps_lock_of_parent() {
        let directory = tempfile::tempdir().unwrap();
        let output = OutputPath::new(directory.path().join("run.ledger"));
        let parent = LedgerFile::create(&output).unwrap();
        // As after `fork`: the same open file description, locked under another process id.
        let other_process_id = std::process::id() + 1;
        drop(LedgerFile::new(parent.file.try_clone().unwrap(), &output, 1, Some(other_process_id)));
        std::assert_matches!(output.check_ledger().unwrap_err().kind, ErrorKind::InUse);
        drop(parent);
        output.check_ledger().unwrap();
    }
}
