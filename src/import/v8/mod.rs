//! The importer for V8, as Node runs it. Each isolate's `--prof` log and the `--trace-opt` output
//! are streamed into a `History`, which is then replayed into the tracker.

mod code_map;
mod files;
mod history;
mod isolate;
#[cfg(unix)]
mod launcher;
mod limits;
mod lines;
mod names;
mod notes;
mod reasons;
mod record;
mod replay;
mod trace;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[cfg(unix)]
pub(super) use launcher::launch_node_if_requested;

use super::error::{Error, ErrorKind};
use super::session::{Coverage, RunHeader, Session};
use super::vm::{Launch, Process, RecordOptions, Vm};
use crate::stats::RunInfo;
use history::{History, RunMetadata, TIERS};
use isolate::IsolateReader;
use names::Locations;
use replay::Replay;
use trace::TraceIndex;

pub(super) struct V8;

impl Vm for V8 {
    fn name(&self) -> &'static str {
        files::VM_NAME
    }

    fn prepare_recording(
        &self,
        launch: &mut Launch,
        directory: &Path,
        options: &RecordOptions,
    ) -> io::Result<()> {
        cfg_select! {
            unix => { launcher::prepare_recording(launch, directory, options) }
            _ => { Err(io::ErrorKind::Unsupported.into()) }
        }
    }

    fn find_recorded_processes(&self, directory: &Path) -> Result<Vec<Process>, Error> {
        files::find_recorded_processes(directory)
    }

    fn recognizes_log(&self, prefix: &[u8]) -> bool {
        let prefix = String::from_utf8_lossy(prefix);
        prefix.starts_with(files::LOG_SIGNATURE) || prefix.contains(files::TRACE_SIGNATURE)
    }

    fn group_logs(&self, logs: Vec<PathBuf>) -> Result<Vec<Process>, Error> {
        files::group_logs(logs)
    }

    fn import_process(&self, process: &Process, session: &mut Session) -> Result<Coverage, Error> {
        let (history, untimed_count) = read_history(process)?;
        let metadata = &history.metadata;
        let locations = Locations::new(&history);
        let tracker = session.start(RunHeader {
            run_info: build_run_info(metadata, &locations),
            tiers: &TIERS,
            pid: process.pid,
            started_unix_ms: process.started_unix_ms,
        })?;
        for note in notes::list_notes(metadata, process.is_recorded, untimed_count) {
            tracker.add_note(note);
        }
        Replay::new(&history, tracker, &locations).record_history();
        // Without the preload script, a log also lacks the marker after `process.exit()`.
        let is_complete =
            !metadata.is_truncated && (metadata.has_exit_marker || !process.is_recorded);
        Ok(Coverage { wall_time: metadata.end_time, is_complete, exit: None })
    }
}

/// Also returns the number of optimizing compiles that have no time.
fn read_history(process: &Process) -> Result<(History, usize), Error> {
    let (logs, traces) = files::partition_logs(&process.logs)?;
    let mut history = History::default();
    let mut trace_index = TraceIndex::default();
    for log in &logs {
        let times = process.started_unix_ms.zip(files::read_creation_time_ms(log));
        let offset_ms = times.map_or(0, |(process, isolate)| isolate.saturating_sub(process));
        IsolateReader::new(&mut history, &mut trace_index, Duration::from_millis(offset_ms))
            .read_log(log)?;
    }
    if history.functions.is_empty() && !process.is_recorded {
        let message = "no `code-creation` record of a JavaScript function: \
                       the log is truncated, or Node ran without --prof";
        let path = process.logs.first().cloned().unwrap_or_default();
        return Err(Error::new(path, ErrorKind::Malformed(message.into())));
    }
    for trace in &traces {
        trace_index.read_trace(trace, &mut history)?;
    }
    Ok((history, trace_index.count_unmatched_compiles()))
}

fn build_run_info(metadata: &RunMetadata, locations: &Locations) -> RunInfo {
    let flags = metadata.flags.iter().flatten().map(|flag| {
        let (name, value) = flag.split_once('=').unwrap_or((flag, "true"));
        (name.trim_start_matches('-').to_owned(), value.to_owned())
    });
    RunInfo {
        tool: files::VM_NAME.into(),
        version: metadata.version.clone(),
        target: metadata.platform.clone(),
        input: metadata.main_script.map_or_default(|script| locations.format_script(script)),
        input_hash: String::new(),
        settings: flags.collect(),
    }
}
