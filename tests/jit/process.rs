//! Spawns processes: the `jitledger` command, in a temporary directory and with its ledgers
//! checked, and this test binary, for tests that need process isolation.

use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use jitledger::report::Report;

use crate::checker::check_report;

#[path = "../tracker/launch.rs"]
mod launch;

pub use launch::build_launch_argv;

fn build_piped_command(argv: impl IntoIterator<Item = OsString>) -> Command {
    let mut argv = argv.into_iter();
    let mut command = Command::new(argv.next().unwrap());
    command.args(argv).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    for variable in ["RUST_LOG", "RUST_LOG_STYLE", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command
}

/// Runs `body` in a subprocess that executes only the calling test.
pub fn run_in_subprocess(body: impl FnOnce()) {
    const SUBPROCESS_VARIABLE: &str = "JITLEDGER_TEST_IN_SUBPROCESS";
    if env::var_os(SUBPROCESS_VARIABLE).is_some() {
        return body();
    }
    let test_name = std::thread::current().name().unwrap().to_owned();
    let mut command = build_piped_command(build_launch_argv(env::current_exe().unwrap()));
    let output =
        command.args(["--exact", &test_name]).env(SUBPROCESS_VARIABLE, "1").output().unwrap();
    let text = String::from_utf8_lossy_owned([output.stdout, output.stderr].concat());
    assert!(output.status.success() && text.contains(" 1 passed"), "{}\n{text}", output.status);
}

/// Polls `condition` until it is true. The timeout only turns a hang into a failure.
#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !condition() {
        assert!(Instant::now() < deadline, "timed out waiting for the condition");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// A temporary working directory for the command.
pub struct TestDirectory(tempfile::TempDir);

impl TestDirectory {
    /// The ledger path of a run without `--ledger`.
    pub const DEFAULT_LEDGER: &str = "latest.ledger";

    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_file(name: &str, content: impl AsRef<[u8]>) -> Self {
        let directory = Self::new();
        directory.write(name, content);
        directory
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Reads the ledger `name`, and checks its invariants.
    #[track_caller]
    pub fn read_ledger(&self, name: &str) -> Report {
        let report = Report::read(self.path(name)).unwrap();
        check_report(&report);
        report
    }

    fn build_local_command(&self, argv: impl IntoIterator<Item = OsString>) -> Command {
        let _ = fs::remove_file(self.path(Self::DEFAULT_LEDGER));
        let mut command = build_piped_command(argv);
        command.current_dir(self.0.path()).env("JITLEDGER_PATH", Self::DEFAULT_LEDGER);
        command
    }

    /// Builds a `jitledger` command. `arguments` is split by the shell's quoting rules.
    pub fn build_command(&self, arguments: &str) -> Command {
        let arguments = shlex::split(arguments).unwrap().into_iter().map(OsString::from);
        self.build_local_command(
            build_launch_argv(env!("CARGO_BIN_EXE_jitledger")).into_iter().chain(arguments),
        )
    }

    pub fn spawn(&self, arguments: &str) -> Child {
        self.build_command(arguments).spawn().unwrap()
    }

    #[track_caller]
    pub fn run(&self, arguments: &str) -> ProcessOutput {
        self.wait_for_output(self.spawn(arguments))
    }

    /// Runs a Bash `script` with `pipefail` set and `jitledger` defined as a function.
    #[track_caller]
    pub fn run_shell(&self, script: &str) -> ProcessOutput {
        let argv = build_launch_argv(env!("CARGO_BIN_EXE_jitledger"));
        let argv = shlex::try_join(argv.iter().map(|argument| argument.to_str().unwrap())).unwrap();
        let script = format!("jitledger() {{ {argv} \"$@\"; }}\n{script}");
        self.wait_for_output(
            self.build_local_command(["bash", "-o", "pipefail", "-c", &script].map(OsString::from))
                .spawn()
                .unwrap(),
        )
    }

    /// Waits for `child`, and checks every `*.ledger` file in the directory.
    #[track_caller]
    pub fn wait_for_output(&self, child: Child) -> ProcessOutput {
        let output = child.wait_with_output().unwrap();
        let mut default_report = None;
        for entry in fs::read_dir(self.0.path()).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            if name.ends_with(".ledger") {
                let ledger = self.read_ledger(&name);
                if name == Self::DEFAULT_LEDGER {
                    default_report = Some(ledger);
                }
            }
        }
        let output = ProcessOutput {
            status: output.status.code().unwrap_or_else(|| -output.status.signal().unwrap()),
            stdout: String::from_utf8_lossy_owned(output.stdout),
            stderr: String::from_utf8(output.stderr).unwrap(),
            default_report,
        };
        assert!(!output.stderr.contains("panicked"), "{}", output.stderr);
        output
    }
}

/// The exit status and output of a terminated process.
#[must_use = "assert the exit status"]
pub struct ProcessOutput {
    /// The exit code, or the negated number of the terminating signal.
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
    default_report: Option<Report>,
}

impl ProcessOutput {
    #[track_caller]
    pub fn assert_exit_code(&self, status: i32) -> &Self {
        assert_eq!(self.status, status, "{}{:.2000}", self.stderr, self.stdout);
        self
    }

    #[track_caller]
    pub fn assert_success(&self) -> &Self {
        self.assert_exit_code(0)
    }

    #[track_caller]
    pub fn assert_stdout_contains(&self, text: &str) -> &Self {
        assert!(self.stdout.contains(text), "{text:?} is not in:\n{:.4000}", self.stdout);
        self
    }

    #[track_caller]
    pub fn assert_stderr_contains(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "{text:?} is not in:\n{}", self.stderr);
        self
    }

    /// Asserts exit code 2, an error message that contains `cause`, and an empty standard output.
    #[track_caller]
    pub fn assert_input_error(&self, cause: &str) -> &Self {
        self.assert_exit_code(2).assert_stderr_contains("error: ").assert_stderr_contains(cause);
        assert_eq!(self.stdout, "");
        self
    }

    /// The report of the ledger written to [`TestDirectory::DEFAULT_LEDGER`].
    #[track_caller]
    pub fn report(&self) -> &Report {
        self.default_report.as_ref().expect("the process wrote no default ledger")
    }

    #[track_caller]
    pub fn parse_stdout_json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}
