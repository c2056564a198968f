//! V8's files: their names, their formats' signatures, and which process wrote each.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::lines::LineReader;
use crate::import::error::{Error, ErrorKind};
use crate::import::vm::Process;

pub(super) const VM_NAME: &str = "V8";

/// The names of the files in a recording. V8 prefixes each log with `isolate-ADDRESS-PID-`.
pub(super) const LOG_NAME: &str = "v8.log";
pub(super) const TRACE_NAME: &str = "trace";
pub(super) const PRELOAD_NAME: &str = "jitledger-preload.cjs";

pub(super) const LOG_SIGNATURE: &str = "v8-version,";
/// `--trace-opt` has no header, but each of its lines names a function in this way.
pub(super) const TRACE_SIGNATURE: &str = "(sfi = 0x";

/// Whether `path` is an isolate's log, as opposed to a trace.
pub(super) fn is_isolate_log(path: &Path) -> Result<bool, Error> {
    let mut lines = LineReader::open(path)?;
    Ok(lines.read_line()?.is_some_and(|line| line.text.starts_with(LOG_SIGNATURE)))
}

/// The creation time of `path`, which is when its isolate started unless the file was copied.
pub(super) fn read_creation_time_ms(path: &Path) -> Option<u64> {
    let created = fs::metadata(path).and_then(|metadata| metadata.created()).ok()?;
    created.duration_since(UNIX_EPOCH).ok()?.as_millis().try_into().ok()
}

pub(super) fn find_recorded_processes(directory: &Path) -> Result<Vec<Process>, Error> {
    let mut logs = Vec::new();
    for entry in fs::read_dir(directory).map_err(|error| Error::new(directory, error))? {
        let path = entry.map_err(|error| Error::new(directory, error))?.path();
        // A process that is killed as it starts leaves an empty file.
        if parse_pid(&path).is_some() && is_isolate_log(&path)? {
            logs.push(path);
        }
    }
    logs.sort_by_cached_key(|path| (read_creation_time_ms(path), path.clone()));
    let trace = Some(directory.join(TRACE_NAME)).filter(|path| path.exists());
    let mut processes = group_by_pid(logs, trace.as_slice());
    for process in &mut processes {
        process.is_recorded = true;
        process.started_unix_ms = read_creation_time_ms(&process.logs[0]);
    }
    Ok(processes)
}

pub(super) fn group_logs(paths: Vec<PathBuf>) -> Result<Vec<Process>, Error> {
    let (logs, traces) = partition_logs(&paths)?;
    if logs.is_empty() {
        let message = "--trace-opt output has no source positions, code sizes or samples: \
                       import it together with the --prof log of the same run";
        return Err(Error::new(&paths[0], ErrorKind::Malformed(message.into())));
    }
    Ok(group_by_pid(logs, &traces))
}

/// Splits `paths` into the isolates' logs and the traces.
pub(super) fn partition_logs(paths: &[PathBuf]) -> Result<(Vec<PathBuf>, Vec<PathBuf>), Error> {
    let mut logs = Vec::new();
    let mut traces = Vec::new();
    for path in paths {
        if is_isolate_log(path)? { &mut logs } else { &mut traces }.push(path.clone());
    }
    Ok((logs, traces))
}

/// A log whose name has no process id is a process of its own. A trace names no process, so each
/// process gets all `traces`, and selects its lines by their heap addresses.
fn group_by_pid(logs: Vec<PathBuf>, traces: &[PathBuf]) -> Vec<Process> {
    let mut processes: Vec<Process> = Vec::new();
    let mut index_by_pid = BTreeMap::new();
    for log in logs {
        let pid = parse_pid(&log);
        let next_index = processes.len();
        let index = pid.map_or(next_index, |pid| *index_by_pid.entry(pid).or_insert(next_index));
        if index == next_index {
            processes.push(Process {
                vm_name: VM_NAME,
                pid,
                started_unix_ms: None,
                logs: Vec::new(),
                is_recorded: false,
            });
        }
        processes[index].logs.push(log);
    }
    for process in &mut processes {
        process.logs.extend_from_slice(traces);
    }
    processes
}

fn parse_pid(path: &Path) -> Option<u32> {
    path.file_name()?.to_str()?.strip_prefix("isolate-")?.split('-').nth(1)?.parse().ok()
}
