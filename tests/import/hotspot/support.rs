//! Imports HotSpot logs through the library, and looks up parts of their reports.

use std::fs;
use std::path::{Path, PathBuf};

use jitledger::import::{self, ImportOptions};
use jitledger::report::{Method, Report};

pub const HUGE_METHOD: &str = "Pathologies.computeHuge(int)";
pub const DEMOTED_METHOD: &str = "Demoted.computeHash(boolean, int)";

pub fn get_log_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/import/hotspot/logs").join(name)
}

pub fn read_log_text(name: &str) -> String {
    fs::read_to_string(get_log_path(name)).unwrap()
}

/// Imports `paths`, which must be the logs of one process.
pub fn import_paths(paths: &[PathBuf]) -> Result<Report, import::Error> {
    let processes = import::find_processes(paths)?;
    assert_eq!(processes.len(), 1, "{processes:?}");
    let mut options = ImportOptions::default();
    options.keep_history = true;
    Ok(Report::of(&import::import_process(&processes[0], options)?))
}

pub fn import_logs(names: &[&str]) -> Report {
    import_paths(&names.iter().map(|name| get_log_path(name)).collect::<Vec<_>>()).unwrap()
}

/// Imports the XML log and the JFR recording whose names start with `stem`.
pub fn import_log_pair(stem: &str) -> Report {
    import_logs(&[&format!("{stem}.jfr"), &format!("{stem}.xml")])
}

/// Imports `content` from a file named `input.log`.
pub fn import_content(content: impl AsRef<[u8]>) -> Result<Report, import::Error> {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("input.log");
    fs::write(&path, content).unwrap();
    import_paths(&[path])
}

pub fn find_method<'a>(report: &'a Report, name: &str) -> &'a Method {
    let method = report.methods.iter().find(|method| method.name == name);
    method.unwrap_or_else(|| panic!("the report has no method `{name}`"))
}

pub fn join_notes(report: &Report) -> String {
    report.runs[0].notes.join("\n")
}
