//! The jobs of `benches/corpus/applications.json`: published WASI commands with real inputs.
//! The benchmark and `tests/applications` share this file.

use serde::Deserialize;

/// Paths are relative to the directory that `applications.sh` fills.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Application {
    pub name: String,
    pub module: String,
    /// The values of `--dir`, as `HOST::GUEST`.
    pub directories: Vec<String>,
    pub arguments: Vec<String>,
    /// The file on standard input.
    pub stdin: Option<String>,
    /// The file that the job writes. Without one, its output is standard output.
    pub output: Option<String>,
    /// The SHA-256 of the output.
    pub sha256: String,
}

/// Returns the jobs in an order in which they can run: nextpnr reads the output of Yosys.
pub fn load_applications() -> Vec<Application> {
    serde_json::from_str(include_str!("../../corpus/applications.json"))
        .expect("applications.json matches `Application`")
}
