//! Runs one process, checks its output, and reads its times and peak memory from the kernel.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// The resource usage of one run.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub wall_ms: f64,
    /// User and system time, on all threads.
    pub cpu_ms: f64,
    pub peak_mib: f64,
}

/// Selects one field of a [`Sample`].
pub type Metric = fn(&Sample) -> f64;
pub const WALL_TIME: Metric = |sample| sample.wall_ms;
pub const CPU_TIME: Metric = |sample| sample.cpu_ms;
pub const PEAK_MEMORY: Metric = |sample| sample.peak_mib;

/// A postcondition of a run, in addition to a successful exit status.
pub enum Expectation {
    /// Standard output equals this text.
    StdoutEquals(String),
    /// Standard output or standard error contains this text.
    OutputContains(&'static str),
    /// The run creates this file, non-empty. It is removed before each run.
    CreatesFile(PathBuf),
    /// The file at `path`, or else standard output, has this SHA-256. The file is removed before
    /// each run.
    OutputSha256 { path: Option<PathBuf>, sha256: String },
}

pub struct Job {
    command: Command,
    expectations: Vec<Expectation>,
    /// Whether to time it in the first round only.
    pub first_round_only: bool,
    /// The file to open as standard input.
    pub stdin_path: Option<PathBuf>,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        let mut command = Command::new(program);
        // Every tool runs with its defaults, whatever the caller's shell has set.
        command.env_remove("RUST_LOG").env_remove("JITLEDGER_PATH").env_remove("NODE_OPTIONS");
        command.stdin(Stdio::null());
        Self { command, expectations: Vec::new(), first_round_only: false, stdin_path: None }
    }

    pub fn args(mut self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.command.args(args);
        self
    }

    pub fn set_current_dir(mut self, directory: &Path) -> Self {
        self.command.current_dir(directory);
        self
    }

    pub fn add_expectation(mut self, expectation: Expectation) -> Self {
        self.expectations.push(expectation);
        self
    }

    /// Adds `flag path`, and checks that each run writes that file.
    pub fn add_output_file(self, flag: &str, path: PathBuf) -> Self {
        self.args([flag]).args([&path]).add_expectation(Expectation::CreatesFile(path))
    }

    /// Redirects output to files in `scratch_directory`, so that this process sleeps while the
    /// child is timed.
    pub fn run(&mut self, scratch_directory: &Path) -> Result<Sample> {
        let stdout_path = scratch_directory.join("stdout");
        let stderr = scratch_directory.join("stderr");
        self.command.stdout(File::create(&stdout_path)?).stderr(File::create(&stderr)?);
        if let Some(path) = &self.stdin_path {
            self.command.stdin(File::open(path)?);
        }
        for expectation in &self.expectations {
            if let Expectation::CreatesFile(path)
            | Expectation::OutputSha256 { path: Some(path), .. } = expectation
                && path.exists()
            {
                fs::remove_file(path)?;
            }
        }
        let start = Instant::now();
        let exit_info = self.command.spawn().and_then(Wait4::wait4);
        let wall_time = start.elapsed();
        let exit_info = exit_info.with_context(|| format!("{:?}", self.command))?;

        let read = |path| fs::read(path).map(String::from_utf8_lossy_owned);
        let stdout = read(&stdout_path)?;
        let stderr = read(&stderr)?;
        let describe_failure = || format!("{:?}\n{stderr}", self.command);
        ensure!(exit_info.status.success(), "{}: {}", exit_info.status, describe_failure());
        for expectation in &self.expectations {
            expectation.check(&stdout, &stderr, &stdout_path).with_context(describe_failure)?;
        }
        Ok(Sample {
            wall_ms: wall_time.as_secs_f64() * 1e3,
            cpu_ms: (exit_info.rusage.utime + exit_info.rusage.stime).as_secs_f64() * 1e3,
            peak_mib: exit_info.rusage.maxrss as f64 / f64::from(1 << 20),
        })
    }
}

impl Expectation {
    fn check(&self, stdout: &str, stderr: &str, stdout_path: &Path) -> Result<()> {
        match self {
            Self::StdoutEquals(text) => {
                ensure!(stdout == text, "expected standard output {text:?}, found {stdout:?}")
            }
            Self::OutputContains(text) => {
                ensure!(
                    stdout.contains(text) || stderr.contains(text),
                    "the output does not contain {text:?}"
                );
            }
            Self::CreatesFile(path) => {
                let bytes = path.metadata().map_or(0, |metadata| metadata.len());
                ensure!(bytes > 0, "output file {} is missing or empty", path.display());
            }
            Self::OutputSha256 { path, sha256 } => {
                let path = path.as_deref().unwrap_or(stdout_path);
                let digest = Command::new("sha256sum").arg(path).output()?.stdout;
                ensure!(
                    digest.starts_with(sha256.as_bytes()),
                    "{} does not have the SHA-256 {sha256}",
                    path.display()
                );
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_fails_unless_it_meets_its_expectations() {
        let scratch_directory = tempfile::tempdir().unwrap();
        let file = scratch_directory.path().join("output");
        let run = |script: &str, expectation| {
            Job::new("sh")
                .args(["-c", script])
                .args([&file])
                .add_expectation(expectation)
                .run(scratch_directory.path())
        };
        let expect_stdout = || Expectation::StdoutEquals("a\n".into());
        assert!(run("sleep 0.05; echo a", expect_stdout()).unwrap().wall_ms >= 50.0);
        assert!(run("echo b", expect_stdout()).is_err());
        assert!(run("echo a; exit 1", expect_stdout()).is_err());
        assert!(run("echo abc >&2", Expectation::OutputContains("b")).is_ok());
        assert!(run("echo ac", Expectation::OutputContains("b")).is_err());
        assert!(run(r#"echo a >"$0""#, Expectation::CreatesFile(file.clone())).is_ok());
        assert!(run("true", Expectation::CreatesFile(file.clone())).is_err());
        let sha256 = "87428fc522803d31065e7bce3cf03fe475096631e5e07bbd7a0fde60c4cf25c7";
        let expect_digest = |path| Expectation::OutputSha256 { path, sha256: sha256.into() };
        assert!(run("echo a", expect_digest(None)).is_ok());
        assert!(run("echo b", expect_digest(None)).is_err());
        assert!(run(r#"echo a >"$0""#, expect_digest(Some(file.clone()))).is_ok());
        assert!(run("echo a", expect_digest(Some(file.clone()))).is_err());
    }
}
