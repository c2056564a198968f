//! The interface that each VM's submodule implements: how to make the VM write logs,
//! how to find them, and how to import them.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::error::Error;
use super::session::{Coverage, Session};

/// Settings of a recording.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RecordOptions {
    /// Whether V8 logs its inline caches, which shows megamorphic sites and slows the program.
    pub megamorphic_sites: bool,
}

/// The command that is about to be recorded.
#[derive(Debug, Default)]
pub(super) struct Launch {
    /// The program, then its arguments. It is never empty.
    pub arguments: Vec<OsString>,
    /// The variables to set in addition to the inherited environment.
    pub environment: Vec<(OsString, OsString)>,
    /// The files that must stay open until the logs have been imported.
    pub open_files: Vec<File>,
}

/// The logs of one VM process.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Process {
    /// `HotSpot` or `V8`.
    pub vm_name: &'static str,
    /// The process id, if the logs or their names have it.
    pub pid: Option<u32>,
    /// When the process started, if that is known.
    pub started_unix_ms: Option<u64>,
    /// The log files or directories.
    pub logs: Vec<PathBuf>,
    /// Whether a recording chose the VM's flags.
    pub is_recorded: bool,
}

pub(super) trait Vm: Sync {
    /// The value of [`Process::vm_name`], and the name of this VM's subdirectory in a recording.
    fn name(&self) -> &'static str;

    /// Makes each VM of this kind that `launch` starts write its logs into `directory`, which is
    /// absolute, empty and private. It is called for every command, since a script may start any VM.
    fn prepare_recording(
        &self,
        launch: &mut Launch,
        directory: &Path,
        options: &RecordOptions,
    ) -> io::Result<()>;

    /// Lists the processes that wrote logs into `directory`, after the command has ended.
    fn find_recorded_processes(&self, directory: &Path) -> Result<Vec<Process>, Error>;

    /// Whether a file that starts with `prefix` is a log of this VM.
    /// `prefix` has no byte-order mark and no leading whitespace.
    fn recognizes_log(&self, prefix: &[u8]) -> bool;

    /// Groups recognized `logs` by process.
    fn group_logs(&self, logs: Vec<PathBuf>) -> Result<Vec<Process>, Error>;

    /// Reads the logs of `process`, calls [`Session::start`] once, and records into its tracker.
    fn import_process(&self, process: &Process, session: &mut Session) -> Result<Coverage, Error>;
}
