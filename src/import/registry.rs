//! The list of supported VMs, and the dispatch of log files and processes to their importers.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::error::{Error, ErrorKind};
use super::outcome::Tracker;
use super::session::{ImportOptions, Session};
use super::vm::{Process, Vm};
use super::{hotspot, v8};

pub(super) const VMS: &[&dyn Vm] = &[&hotspot::HotSpot, &v8::V8];

/// How much of a file is read to identify its format.
const PREFIX_BYTES: u64 = 4096;

/// Identifies the format of each of `logs`, and groups them by the process that wrote them.
///
/// # Errors
///
/// If a file cannot be read, or is not a log of a supported VM.
pub fn find_processes(logs: &[PathBuf]) -> Result<Vec<Process>, Error> {
    let mut logs_by_vm = vec![Vec::new(); VMS.len()];
    for path in logs {
        let prefix = read_prefix(path).map_err(|error| Error::new(path, error))?;
        let prefix = prefix.trim_prefix("\u{feff}".as_bytes()).trim_ascii_start();
        let index = VMS.iter().position(|vm| vm.recognizes_log(prefix));
        let vm_logs = &mut logs_by_vm[index.ok_or(Error::new(path, ErrorKind::UnknownFormat))?];
        if !vm_logs.contains(path) {
            vm_logs.push(path.clone());
        }
    }
    let mut processes = Vec::new();
    for (vm, logs) in VMS.iter().zip(logs_by_vm).filter(|(_, logs)| !logs.is_empty()) {
        processes.extend(vm.group_logs(logs)?);
    }
    Ok(processes)
}

/// Imports the logs of `process`, and returns the finished tracker.
///
/// # Errors
///
/// If a log cannot be read, is malformed or has an unsupported version, or if the ledger cannot be
/// written. A truncated log is no error: the run is then marked as incomplete.
pub fn import_process(process: &Process, options: ImportOptions) -> Result<Tracker, Error> {
    let Some(vm) = VMS.iter().find(|vm| vm.name() == process.vm_name) else {
        return Err(Error::new(process.vm_name, ErrorKind::UnknownFormat));
    };
    let mut session = Session::new(options);
    let result = vm.import_process(process, &mut session);
    session.finish(result)
}

fn read_prefix(path: &Path) -> io::Result<Vec<u8>> {
    // An importer opens the file again, which a pipe does not allow.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("a log must be a regular file"));
    }
    let mut prefix = Vec::new();
    File::open(path)?.take(PREFIX_BYTES).read_to_end(&mut prefix)?;
    Ok(prefix)
}
