//! Helper processes. A recording runs the current executable again through symbolic links in its
//! directory, and the name of the link selects the job.

use std::path::{Path, PathBuf};
use std::{env, io};

/// Creates a symbolic link to the current executable at `path`.
pub(super) fn create_link(path: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(env::current_exe()?, path)
}

/// The path that was passed to `execve`, with symbolic links unresolved. Unlike `argv[0]`, it has
/// the directory in which a `PATH` search found the link.
pub(super) fn find_invoked_path() -> Option<PathBuf> {
    cfg_select! {
        target_os = "linux" => {
            use std::os::unix::ffi::OsStrExt;
            Some(std::ffi::OsStr::from_bytes(rustix::param::linux_execfn().to_bytes()).into())
        }
        _ => { env::current_exe().ok() }
    }
}
