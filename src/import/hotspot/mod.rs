//! HotSpot, from its LogCompilation XML and its JFR recordings. `logs` reads either or both into a
//! `history`, and `replay` records that in a tracker.

mod flags;
mod history;
mod jfr;
mod limits;
mod logs;
mod names;
mod notes;
mod overhead;
mod reasons;
mod replay;
mod xml;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

use super::error::Error;
use super::session::{Coverage, RunHeader, Session};
use super::vm::{Launch, Process, RecordOptions, Vm};
use crate::stats::RunInfo;

pub(super) struct HotSpot;

impl Vm for HotSpot {
    fn name(&self) -> &'static str {
        logs::VM_NAME
    }

    fn prepare_recording(
        &self,
        launch: &mut Launch,
        directory: &Path,
        _: &RecordOptions,
    ) -> io::Result<()> {
        let options =
            flags::build_recording_options(directory, env::var_os(flags::OPTIONS_VARIABLE))?;
        launch.environment.push((flags::OPTIONS_VARIABLE.into(), options));
        Ok(())
    }

    fn find_recorded_processes(&self, directory: &Path) -> Result<Vec<Process>, Error> {
        logs::group_recorded_logs(directory)
    }

    fn recognizes_log(&self, prefix: &[u8]) -> bool {
        jfr::is_flight_recording(prefix) || xml::is_compilation_log(prefix)
    }

    fn group_logs(&self, logs: Vec<PathBuf>) -> Result<Vec<Process>, Error> {
        logs::group_user_logs(&logs)
    }

    fn import_process(&self, process: &Process, session: &mut Session) -> Result<Coverage, Error> {
        let history = logs::read_history(process)?;
        let run_info = RunInfo {
            tool: logs::VM_NAME.into(),
            version: history.vm_version.clone(),
            input: history.program.clone(),
            settings: history.flags.settings().clone(),
            ..RunInfo::default()
        };
        let tracker = session.start(RunHeader {
            run_info,
            tiers: replay::TIERS,
            pid: process.pid,
            started_unix_ms: process.started_unix_ms,
        })?;
        let omitted = replay::record_history(&history, tracker);
        notes::collect_notes(&history, &omitted)
            .into_iter()
            .for_each(|note| tracker.add_note(note));

        let sources = &history.sources;
        // `Runtime.halt` completes the XML log, and leaves JFR's last chunk unfinished.
        let has_exited =
            if sources.has_xml { sources.is_xml_complete } else { !sources.is_jfr_unfinished };
        Ok(Coverage {
            wall_time: Duration::from_nanos(history.end_ns),
            is_complete: has_exited && !sources.is_jfr_truncated,
            exit: None,
        })
    }
}
