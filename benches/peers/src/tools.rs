//! The benchmarked executables: their paths, versions and command lines.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::available_parallelism;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::corpus::{Case, Module, resolve_repository_path};
use crate::job::{Expectation, Job};

/// A runtime that executes a WASI command.
#[derive(Clone, Copy)]
pub enum Engine {
    /// With these flags of `jitledger run`.
    Jitledger(&'static [&'static str]),
    /// With this compiler.
    Wasmtime(&'static str),
    Wasmi,
    Node,
}

/// A command that compiles a module without executing it.
#[derive(Clone, Copy)]
pub enum Compiler {
    /// With these flags of `jitledger compile`.
    Jitledger(&'static [&'static str]),
    /// With these flags of `jitledger compile`, built with the feature `recording-off`.
    RecordingOff(&'static [&'static str]),
    /// With these flags of `jitledger compile`, and `--ledger`.
    Ledger(&'static [&'static str]),
    Wasmtime,
}

pub struct Tools {
    wasmtime: PathBuf,
    wasmi: PathBuf,
    target_dir: PathBuf,
    scratch_directory: TempDir,
    jitledger: OnceCell<PathBuf>,
    recording_off: OnceCell<PathBuf>,
}

impl Tools {
    pub fn new(peers: &Path, target_dir: &Path) -> Result<Self> {
        // Some jobs run in another directory.
        let peers = std::path::absolute(peers)?;
        Ok(Self {
            wasmtime: peers.join("bin/wasmtime"),
            wasmi: peers.join("bin/wasmi"),
            target_dir: target_dir.to_owned(),
            scratch_directory: TempDir::new()?,
            jitledger: OnceCell::new(),
            recording_off: OnceCell::new(),
        })
    }

    pub fn scratch_directory(&self) -> &Path {
        self.scratch_directory.path()
    }

    pub fn make_run_job(&self, engine: Engine, case: &Case) -> Result<Job> {
        let job = self.make_wasi_job(engine, &case.file, &[], case.argument.as_slice())?;
        Ok(job.add_expectation(Expectation::StdoutEquals(case.expected_output.clone())))
    }

    /// Runs the WASI command `module` with `arguments`, and grants each `HOST::GUEST` of `directories`.
    pub fn make_wasi_job(
        &self,
        engine: Engine,
        module: &Path,
        directories: &[String],
        arguments: &[String],
    ) -> Result<Job> {
        let job = match engine {
            Engine::Jitledger(flags) => {
                self.make_jitledger_job(&self.jitledger, "default")?.args(["run"]).args(flags)
            }
            Engine::Wasmtime(compiler) => Job::new(&self.wasmtime)
                .args(["run", "-C", "cache=n", "-C", &format!("compiler={compiler}")])
                // The applications need these proposals, which Winch lacks.
                .args((!directories.is_empty()).then_some("-Wexceptions=y,threads=y")),
            Engine::Wasmi => Job::new(&self.wasmi),
            Engine::Node => Job::new("node")
                .args(["--no-warnings"])
                .args([resolve_repository_path("benches/corpus/run.js")]),
        };
        let job =
            job.args(directories.iter().flat_map(|mapping| ["--dir", mapping])).args([module]);
        Ok(job.args(matches!(engine, Engine::Jitledger(_)).then_some("--")).args(arguments))
    }

    pub fn make_compile_job(&self, compiler: Compiler, module: &Module) -> Result<Job> {
        let make_job = |binary_cache, features, flags: &[&str]| {
            let job = self
                .make_jitledger_job(binary_cache, features)?
                .args(["compile"])
                .args([&module.file]);
            Ok(job.args(flags).add_expectation(Expectation::OutputContains("(0) not compiled")))
        };
        match compiler {
            Compiler::Jitledger(flags) => make_job(&self.jitledger, "default", flags),
            Compiler::RecordingOff(flags) => make_job(&self.recording_off, "recording-off", flags),
            Compiler::Ledger(flags) => Ok(make_job(&self.jitledger, "default", flags)?
                .add_output_file("--ledger", self.scratch_directory().join("compile.ledger"))),
            Compiler::Wasmtime => Ok(Job::new(&self.wasmtime)
                .args(["compile", "-C", "compiler=cranelift", "-W", "exceptions=y"])
                .add_output_file("-o", self.scratch_directory().join("compiled.cwasm"))
                .args([&module.file])),
        }
    }

    /// Builds jitledger with `features` on first use, and copies the binary, since the next build
    /// overwrites it.
    fn make_jitledger_job(&self, binary_cache: &OnceCell<PathBuf>, features: &str) -> Result<Job> {
        if let Some(binary) = binary_cache.get() {
            return Ok(Job::new(binary));
        }
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--release", "--bin", "jitledger", "--features", features]);
        cargo.arg("--manifest-path").arg(resolve_repository_path("Cargo.toml"));
        ensure!(cargo.arg("--target-dir").arg(&self.target_dir).status()?.success(), "{cargo:?}");
        let binary = self.scratch_directory().join(format!("jitledger-{features}"));
        fs::copy(self.target_dir.join("release/jitledger"), &binary)?;
        Ok(Job::new(binary_cache.get_or_init(|| binary)))
    }

    /// Describes the tool versions and the hardware.
    pub fn describe_environment(&self) -> Result<String> {
        let get_version = |program: &Path| capture_stdout(Command::new(program).arg("--version"));
        let mut git = Command::new("git");
        let commit = capture_stdout(
            git.args(["describe", "--always", "--dirty"]).current_dir(resolve_repository_path("")),
        )?;
        let cpu_info = capture_stdout(Command::new("lscpu").env("LC_ALL", "C"))?;
        let memory_info = fs::read_to_string("/proc/meminfo")?;
        let kib: f64 = find_field(&memory_info, "MemTotal")?.trim_end_matches(" kB").parse()?;
        Ok(format!(
            "jitledger {commit}, built with {}; {}; {}; Node {}.\n\
             {} cores of {}, {:.0} GiB, {}.\n\
             Every value is for a whole process, with no code cache, and is the median of \
             interleaved rounds.",
            get_version(Path::new("rustc"))?,
            get_version(&self.wasmtime)?,
            get_version(&self.wasmi)?,
            get_version(Path::new("node"))?,
            available_parallelism()?,
            find_field(&cpu_info, "Model name")?,
            kib / f64::from(1 << 20),
            capture_stdout(Command::new("uname").arg("-sm"))?,
        ))
    }
}

fn capture_stdout(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("{command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

/// Returns the value on the line `key: value` of `text`.
fn find_field<'a>(text: &'a str, key: &str) -> Result<&'a str> {
    let value = text.lines().find_map(|line| line.trim().strip_prefix(key)?.strip_prefix(':'));
    value.map(str::trim).with_context(|| format!("the system information has no field `{key}`"))
}
