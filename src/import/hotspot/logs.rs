//! Groups log files by the process that wrote them, and reads a process's files in the order in
//! which they depend on each other.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::history::History;
use super::{jfr, xml};
use crate::import::error::{Error, ErrorKind};
use crate::import::vm::Process;

pub const VM_NAME: &str = "HotSpot";

/// The XML log has the start of the process, and JFR the end of the VM's initialization.
/// Logs with one pid whose start times differ by more are from different runs, as in containers.
const MAX_START_DIFFERENCE_MS: u64 = 10_000;

/// In the order of reading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LogKind {
    Xml,
    CompilerThread,
    FlightRecording,
}

struct Log {
    path: PathBuf,
    kind: LogKind,
    pid: Option<u32>,
    started_unix_ms: Option<u64>,
}

fn is_flight_recording_file(path: &Path) -> Result<bool, Error> {
    let mut prefix = Vec::new();
    (File::open(path).and_then(|file| file.take(4).read_to_end(&mut prefix)))
        .map_err(|error| Error::new(path, error))?;
    Ok(jfr::is_flight_recording(&prefix))
}

/// Returns `None` if the file ends before it identifies its process.
fn identify_log(path: &Path) -> Result<Option<Log>, Error> {
    let create_log =
        |kind, pid, started_unix_ms| Log { path: path.into(), kind, pid, started_unix_ms };
    if is_flight_recording_file(path)? {
        return Ok(jfr::read_header(path)?.map(|header| {
            create_log(LogKind::FlightRecording, header.pid, Some(header.started_unix_ms))
        }));
    }
    Ok(xml::read_header(path)?.map(|header| match header {
        xml::Header::Main { pid, started_unix_ms } => {
            create_log(LogKind::Xml, Some(pid), Some(started_unix_ms))
        }
        xml::Header::CompilerThread { pid } => create_log(LogKind::CompilerThread, Some(pid), None),
    }))
}

pub fn group_user_logs(paths: &[PathBuf]) -> Result<Vec<Process>, Error> {
    let identify = |path: &PathBuf| {
        let message = "the log is truncated before the end of its header";
        identify_log(path)?.ok_or_else(|| Error::new(path, ErrorKind::Malformed(message.into())))
    };
    Ok(group_by_process(paths.iter().map(identify).collect::<Result<_, _>>()?, false))
}

pub fn group_recorded_logs(directory: &Path) -> Result<Vec<Process>, Error> {
    let mut logs = Vec::new();
    let mut invalid_processes = Vec::new();
    // JFR's repository has a subdirectory for each VM that did not exit normally.
    let mut pending_paths = vec![directory.to_path_buf()];
    while let Some(path) = pending_paths.pop() {
        if path.is_dir() {
            let create_error = |error| Error::new(&path, error);
            for entry in fs::read_dir(&path).map_err(create_error)? {
                pending_paths.push(entry.map_err(create_error)?.path());
            }
        } else if path.extension().is_some_and(|extension| extension == "xml" || extension == "jfr")
        {
            match identify_log(&path) {
                Ok(log) => logs.extend(log),
                // Importing this process repeats the error, without affecting the other processes.
                Err(_) => invalid_processes.push(Process {
                    vm_name: VM_NAME,
                    pid: None,
                    started_unix_ms: None,
                    logs: vec![path],
                    is_recorded: true,
                }),
            }
        }
    }
    Ok(group_by_process(logs, true).into_iter().chain(invalid_processes).collect())
}

fn group_by_process(mut logs: Vec<Log>, is_recorded: bool) -> Vec<Process> {
    logs.sort_by(|a, b| (a.kind, &a.path).cmp(&(b.kind, &b.path)));
    let mut processes: Vec<Process> = Vec::new();
    for log in logs {
        let get_start_difference = |process: &Process| {
            let starts = process.started_unix_ms.zip(log.started_unix_ms);
            starts.map_or(0, |(first, second)| first.abs_diff(second))
        };
        let is_same_process = |process: &&mut Process| {
            log.kind != LogKind::Xml
                && log.pid.is_none_or(|pid| process.pid == Some(pid))
                && get_start_difference(process) <= MAX_START_DIFFERENCE_MS
        };
        match processes.iter_mut().filter(is_same_process).min_by_key(|p| get_start_difference(p)) {
            Some(process) => {
                process.started_unix_ms = process.started_unix_ms.or(log.started_unix_ms);
                process.logs.push(log.path);
            }
            None => processes.push(Process {
                vm_name: VM_NAME,
                pid: log.pid,
                started_unix_ms: log.started_unix_ms,
                logs: vec![log.path],
                is_recorded,
            }),
        }
    }
    processes
}

/// Reads `process.logs`, which [`group_by_process`] has ordered.
pub fn read_history(process: &Process) -> Result<History, Error> {
    let mut history = History::default();
    let mut recording_reader = jfr::RecordingReader::new(process.started_unix_ms.unwrap_or(0));
    for path in &process.logs {
        // Only `identify_log` validates the header and the version.
        identify_log(path)?;
        if is_flight_recording_file(path)? {
            recording_reader
                .read_file(path, &mut history)
                .map_err(|kind| Error::new(path, kind))?;
            continue;
        }
        let mut thread_logs = xml::read_log(path, &mut history)?;
        thread_logs.sort();
        thread_logs.dedup();
        thread_logs.retain(|thread_log| !history.sources.is_xml_complete && thread_log.is_file());
        for thread_log in thread_logs {
            let result = xml::read_log(&thread_log, &mut history);
            // HotSpot creates these in /tmp whatever the flags are, and removes them only on exit.
            if process.is_recorded {
                fs::remove_file(&thread_log).map_err(|error| Error::new(&thread_log, error))?;
            }
            result?;
        }
    }
    let is_empty = history.compilations.is_empty() && !history.has_samples();
    if is_empty && !history.flags.logs_compilation && !process.is_recorded {
        let message = "the log has no compiles and no samples; run the JVM with \
            -XX:+LogCompilation, or enable JFR's jdk.Compilation and jdk.ExecutionSample";
        let path = process.logs.first().cloned().unwrap_or_default();
        return Err(Error::new(path, ErrorKind::Malformed(message.into())));
    }
    history.sort_events();
    Ok(history)
}
