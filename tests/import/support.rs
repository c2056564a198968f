//! Runs the `jitledger` command in a temporary directory, and reads its reports as JSON.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;

/// The path of `tests/import/fixtures/NAME`.
pub fn get_fixture_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/import/fixtures").join(name)
}

/// The command's working directory. Its subdirectory `tmp` is the command's `TMPDIR`.
pub struct TestDirectory(tempfile::TempDir);

impl TestDirectory {
    pub fn new() -> Self {
        let directory = Self(tempfile::tempdir().unwrap());
        fs::create_dir(directory.path("tmp")).unwrap();
        directory
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    /// The sorted names of the entries of the subdirectory `name`.
    pub fn list_files(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `arguments` is split by the shell's quoting rules.
    pub fn build_command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_jitledger"));
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path());
        command.env("TMPDIR", self.path("tmp")).env_remove("RUST_LOG");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs the command, which must exit with `expected_code`. Returns its stdout, then its stderr.
    #[track_caller]
    pub fn run(&self, arguments: &str, expected_code: i32) -> (String, String) {
        assert_exit_code(self.build_command(arguments).output().unwrap(), expected_code)
    }

    #[track_caller]
    pub fn read_report(&self, ledger: &str) -> Value {
        serde_json::from_str(&self.run(&format!("report {ledger} --format json"), 0).0).unwrap()
    }
}

#[track_caller]
pub fn assert_exit_code(output: Output, expected_code: i32) -> (String, String) {
    let stdout = String::from_utf8_lossy_owned(output.stdout);
    let stderr = String::from_utf8_lossy_owned(output.stderr);
    assert_eq!(output.status.code(), Some(expected_code), "{stdout}\n{stderr}");
    (stdout, stderr)
}

#[track_caller]
pub fn assert_contains(text: impl ToString, expected: &str) {
    let text = text.to_string();
    assert!(text.contains(expected), "expected `{expected}` in:\n{text}");
}

#[track_caller]
pub fn get_items(array: &Value) -> &[Value] {
    array.as_array().unwrap()
}

#[track_caller]
pub fn find_method<'a>(report: &'a Value, name: &str) -> &'a Value {
    let method = get_items(&report["methods"]).iter().find(|method| method["name"] == name);
    method.unwrap_or_else(|| panic!("no method `{name}`"))
}
