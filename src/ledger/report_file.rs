//! Writes a report, or any other output that is not a ledger, to an [`OutputPath`].
//! The content goes to a temporary file that is then renamed, so a kill leaves no partial file.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::error::{Error, ErrorKind};
use super::file::{FileContent, identify_content, open_unlocked_file};
use super::output_path::{OutputPath, check_directory_writable, resolve_path};
use super::stream::{BlockingStream, check_stream_exists, is_inherited_descriptor, open_stream};

const BUFFER_BYTES: usize = 1 << 16;

impl OutputPath {
    /// Checks that [`write_report`](Self::write_report) could create its file now.
    ///
    /// It also records the file that the path resolves to, and `write_report` writes no other. So a
    /// guest with access to the directory cannot redirect the report through a symbolic link.
    ///
    /// # Errors
    ///
    /// If the file is a ledger or is locked, or if it or its directory is not writable.
    pub fn check_report(&self) -> Result<(), Error> {
        let path = self.path();
        let add_path = |error: io::Error| Error::new(path, error);
        if self.is_stream() {
            check_stream_exists(path).map_err(add_path)?;
        } else {
            self.check_replaceable_by_report()?;
            check_directory_writable(path)?;
        }
        if !is_inherited_descriptor(path) {
            let target = resolve_path(path).map_err(add_path)?;
            self.checked_target.get_or_init(|| target);
        }
        Ok(())
    }

    /// Writes what `write` produces, and returns the path of the file that has it.
    ///
    /// # Errors
    ///
    /// As for [`check_report`](Self::check_report), or if a write fails. An existing file is then
    /// unchanged.
    pub fn write_report(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<PathBuf, Error> {
        let path = self.path();
        let add_path = |error: io::Error| Error::new(path, error);
        let checked_target = self.checked_target.get();
        if let Some(expected) = checked_target
            && resolve_path(path).map_err(add_path)? != *expected
        {
            let message = "a symbolic link has redirected this path since it was checked";
            return Err(add_path(io::Error::other(message)));
        }
        if self.is_stream() {
            open_stream(path).and_then(|file| write_buffered(&file, write)).map_err(add_path)?;
            return Ok(path.into());
        }
        // A symbolic link is kept, and its target is replaced.
        let target = match checked_target {
            _ if self.is_per_process() => path.into(),
            Some(target) => target.clone(),
            None => resolve_path(path).map_err(add_path)?,
        };
        let temporary = create_temporary_file(&target).map_err(add_path)?;
        write_buffered(temporary.as_file(), write).map_err(add_path)?;
        if self.is_per_process() {
            return self.persist_with_unused_name(temporary);
        }
        self.check_replaceable_by_report()?;
        temporary.persist(target).map_err(|failure| add_path(failure.error))?;
        Ok(path.into())
    }

    fn check_replaceable_by_report(&self) -> Result<(), Error> {
        let path = self.path();
        if !self.is_per_process()
            && let Some(file) = open_unlocked_file(path)?
            && identify_content(path, &file)? == FileContent::Ledger
        {
            return Err(Error::new(path, ErrorKind::IsLedger));
        }
        Ok(())
    }

    fn persist_with_unused_name(&self, temporary: NamedTempFile) -> Result<PathBuf, Error> {
        let mut pending = Some(temporary);
        let (_, number) = self.create_numbered(1, |path| {
            let temporary = pending.take().expect("a failed rename returns the file");
            temporary.persist_noclobber(path).map_err(|failure| {
                pending = Some(failure.file);
                failure.error
            })
        })?;
        Ok(self.numbered_path(number))
    }
}

/// Creates a hidden file beside `target`, with the permissions of `target` or else the default.
fn create_temporary_file(target: &Path) -> io::Result<NamedTempFile> {
    let temporary = tempfile::Builder::new()
        .prefix(".jitledger-")
        .make_in(std::path::absolute(target)?.with_file_name(""), |path| File::create_new(path))?;
    if let Ok(metadata) = fs::metadata(target) {
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    Ok(temporary)
}

fn write_buffered(
    file: &File,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, BlockingStream(file));
    write(&mut out).and_then(|()| out.flush())
}
