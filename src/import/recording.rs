//! A recording: the private directory into which a command's VMs write their logs.
//!
//! A VM that outlives the command may still open files there, so each process that needs the
//! directory holds a shared `flock` on it. Whoever obtains the exclusive lock removes it.

use std::ffi::OsString;
use std::fs::{self, File, Permissions};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use super::error::Error;
use super::registry::VMS;
use super::vm::{Launch, Process, RecordOptions};
use super::{helper, v8};

/// The name of the helper that removes the directory if the [`Recording`] cannot.
const CLEANUP_HELPER: &str = "jitledger-cleanup";

/// The logs of one command. Dropping it removes them, as soon as no Node process needs them.
///
/// The executable that creates one must call [`run_helper_if_requested`] at the start of `main`.
#[derive(Debug)]
pub struct Recording {
    directory: PathBuf,
    directory_lock: File,
    cleanup_helper: Child,
    launch: Launch,
}

impl Recording {
    /// Prepares to record `program` with `arguments`, in a new directory under `TMPDIR`.
    ///
    /// # Errors
    ///
    /// If the directory or its contents cannot be created.
    pub fn new(
        program: OsString,
        arguments: &[OsString],
        options: &RecordOptions,
    ) -> Result<Self, Error> {
        let mut launch = Launch::default();
        launch.arguments.push(program);
        launch.arguments.extend_from_slice(arguments);
        Self::create(launch, options).map_err(|error| Error::new(std::env::temp_dir(), error))
    }

    fn create(mut launch: Launch, options: &RecordOptions) -> io::Result<Self> {
        let directory = tempfile::Builder::new()
            .prefix("jitledger-")
            .permissions(Permissions::from_mode(0o700))
            .tempdir_in(std::env::temp_dir().canonicalize()?)?;
        for vm in VMS {
            let vm_directory = directory.path().join(vm.name());
            fs::create_dir(&vm_directory)?;
            vm.prepare_recording(&mut launch, &vm_directory, options)?;
        }
        let directory_lock = File::open(directory.path())?;
        directory_lock.lock_shared()?;
        let cleanup_helper = spawn_cleanup_helper(directory.path())?;
        Ok(Self { directory: directory.keep(), directory_lock, cleanup_helper, launch })
    }

    /// Builds the command to run. It inherits the standard streams and the working directory.
    pub fn build_command(&self) -> Command {
        let mut command = Command::new(&self.launch.arguments[0]);
        command.args(&self.launch.arguments[1..]).envs(self.launch.environment.iter().cloned());
        command
    }

    /// Lists the VM processes that have written logs, in the order in which they started.
    ///
    /// # Errors
    ///
    /// If the directory cannot be read.
    pub fn find_processes(&self) -> Result<Vec<Process>, Error> {
        let mut processes = Vec::new();
        for vm in VMS {
            processes.extend(vm.find_recorded_processes(&self.directory.join(vm.name()))?);
        }
        processes.sort_by_key(|process| (process.started_unix_ms.unwrap_or(u64::MAX), process.pid));
        Ok(processes)
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        if self.directory_lock.try_lock().is_err() {
            log::warn!(
                "A Node process is still running. {} is removed when it exits.",
                self.directory.display()
            );
            return;
        }
        if let Err(error) = fs::remove_dir_all(&self.directory) {
            log::warn!("Cannot remove {}: {error}", self.directory.display());
        }
        let _ = self.cleanup_helper.kill();
        let _ = self.cleanup_helper.wait();
    }
}

/// The helper has its own process group and none of the standard streams, so that it survives a
/// signal to the recorder's group and keeps no pipe open.
fn spawn_cleanup_helper(directory: &Path) -> io::Result<Child> {
    let link = directory.join(CLEANUP_HELPER);
    helper::create_link(&link)?;
    let mut command = Command::new(link);
    command.stdin(File::open(directory)?).stdout(Stdio::null()).stderr(Stdio::null());
    command.current_dir("/").process_group(0).spawn()
}

fn remove_directory_when_unlocked(directory: &Path) -> io::Result<()> {
    let lock = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    // Only `spawn_cleanup_helper` passes the directory as standard input.
    if same_file::Handle::stdin()? != same_file::Handle::from_path(directory)? {
        return Err(io::Error::other("standard input must be the recording's directory"));
    }
    lock.lock()?;
    fs::remove_dir_all(directory)
}

/// Runs a [`Recording`]'s helper, if this process was started as one, and returns its result.
/// The caller must then exit. Returns `None` in any other process.
pub fn run_helper_if_requested() -> Option<io::Result<()>> {
    let path = helper::find_invoked_path()?;
    if path.ends_with(CLEANUP_HELPER) {
        return path.parent().map(remove_directory_when_unlocked);
    }
    v8::launch_node_if_requested(&path).map(Err)
}
