//! The path of an output: `%p` expansion, numbered alternatives, and aliasing between paths.
//! `file` creates a ledger at such a path, and `report_file` writes any other output there.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io};

use super::error::{Error, ErrorKind};
use super::stream;

/// Linux's limit on the symbolic links that one lookup follows.
const MAX_SYMLINK_DEPTH: usize = 40;

/// Where a ledger, a report or another output is written. All follow the same rules:
///
/// - `%p` is replaced by the process id. Such a path never replaces a file: if `run-7.ledger`
///   exists, `run-%p.ledger` becomes `run-7-2.ledger`, then `run-7-3.ledger`.
/// - `-` is standard output. It, `/dev/stdout`, `/dev/stderr`, `/dev/fd/N`, pipes and devices are
///   streams, which are appended to.
/// - A ledger replaces only a ledger, which is kept with `.old` added to its name.
/// - A report replaces its file atomically, and never replaces a ledger.
/// - A file that another process has locked, as every ledger writer does, is never replaced.
///
/// The constructors and the `check_*` methods create and change no file.
///
/// ```
/// use jitledger::ledger::OutputPath;
///
/// # let directory = tempfile::tempdir()?;
/// let output = OutputPath::for_process(directory.path().join("report-%p.txt"), 7);
/// output.check_report()?;
/// let path = output.write_report(|out| writeln!(out, "first"))?;
/// assert!(path.ends_with("report-7.txt"));
/// let path = output.write_report(|out| writeln!(out, "second"))?;
/// assert!(path.ends_with("report-7-2.txt"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct OutputPath {
    pattern: PathBuf,
    process_id: u32,
    path: PathBuf,
    /// What `path` resolved to in the first successful `check_report`.
    pub(super) checked_target: OnceLock<PathBuf>,
}

impl OutputPath {
    /// The path `pattern`, in which `%p` is the id of this process.
    pub fn new(pattern: impl AsRef<Path>) -> Self {
        Self::for_process(pattern, std::process::id())
    }

    /// The path `pattern`, in which `%p` is `process_id`.
    pub fn for_process(pattern: impl AsRef<Path>, process_id: u32) -> Self {
        let pattern = pattern.as_ref();
        let path = expand_placeholder(pattern, &process_id.to_string());
        Self { pattern: pattern.into(), process_id, path, checked_target: OnceLock::new() }
    }

    /// The path, with `%p` replaced.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the pattern contains `%p`.
    pub fn is_per_process(&self) -> bool {
        has_placeholder(&self.pattern)
    }

    /// Whether the path is a stream, which is appended to.
    pub fn is_stream(&self) -> bool {
        stream::is_stream(&self.path)
    }

    /// Checks that writing here would not replace the file at `other`, which need not exist yet.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::SameFile`] with `description`, such as "the input", if it would.
    pub fn check_distinct_from(
        &self,
        other: impl AsRef<Path>,
        description: &'static str,
    ) -> Result<(), Error> {
        if !self.is_stream() && is_same_file(&self.path, other.as_ref()) {
            return Err(Error::new(&self.path, ErrorKind::SameFile(description)));
        }
        Ok(())
    }

    /// The `number`th file name of this output, counted from 1. The number follows the process id,
    /// or else the file stem, so that a glob such as `*.ledger` still matches.
    pub(super) fn numbered_path(&self, number: u64) -> PathBuf {
        let name = Path::new(self.pattern.file_name().unwrap_or_default());
        if number == 1 {
            return self.path.clone();
        }
        if has_placeholder(name) {
            let replacement = format!("{}-{number}", self.process_id);
            return self.path.with_file_name(expand_placeholder(name, &replacement));
        }
        let mut stem = name.file_stem().unwrap_or_default().to_owned();
        stem.push(format!("-{number}"));
        self.path.with_file_name(stem).with_added_extension(name.extension().unwrap_or_default())
    }

    /// Calls `create` on each numbered path from `first_number`, until it returns anything but
    /// [`io::ErrorKind::AlreadyExists`]. Returns that path's number too.
    pub(super) fn create_numbered<T>(
        &self,
        first_number: u64,
        mut create: impl FnMut(&Path) -> io::Result<T>,
    ) -> Result<(T, u64), Error> {
        let mut number = first_number;
        loop {
            let path = self.numbered_path(number);
            match create(&path) {
                Ok(created) => return Ok((created, number)),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(Error::new(&path, error)),
            }
        }
    }
}

fn has_placeholder(pattern: &Path) -> bool {
    pattern.iter().any(|component| component.to_str().is_some_and(|text| text.contains("%p")))
}

/// Replaces each `%p` in `pattern`. A component that is not Unicode is left unchanged.
fn expand_placeholder(pattern: &Path, replacement: &str) -> PathBuf {
    if !has_placeholder(pattern) {
        return pattern.into();
    }
    let components = pattern.iter().map(|component| match component.to_str() {
        Some(text) => OsString::from(text.replace("%p", replacement)),
        None => component.into(),
    });
    components.collect()
}

fn is_same_file(first: &Path, second: &Path) -> bool {
    // `same_file` opens both paths, which would block on a FIFO.
    if first.is_file() && second.is_file() {
        return same_file::is_same_file(first, second).unwrap_or(false);
    }
    matches!((resolve_path(first), resolve_path(second)), (Ok(first), Ok(second)) if first == second)
}

/// The canonical path of the file that opening `path` would create or open. Unlike
/// [`fs::canonicalize`], it accepts a missing file and a dangling symbolic link.
pub(super) fn resolve_path(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_SYMLINK_DEPTH {
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let (directory, name) =
            path.parent().zip(path.file_name()).ok_or(io::ErrorKind::NotFound)?;
        let directory = directory.canonicalize()?;
        match fs::read_link(&path) {
            Ok(target) => path = directory.join(target),
            Err(_) => return Ok(directory.join(name)),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Checks that a file can be created beside `path`. The probe file has no directory entry.
pub(super) fn check_directory_writable(path: &Path) -> Result<(), Error> {
    let probe = resolve_path(path).and_then(|path| tempfile::tempfile_in(path.with_file_name("")));
    probe.map(drop).map_err(|error| Error::new(path, error))
}
