//! Locates the specification's scripts, and the corpus's modules and programs.

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use crate::modes::ExecutionMode;
use crate::process::{ProcessOutput, TestDirectory};

fn get_directory_from_env(variable: &str) -> PathBuf {
    let path = env::var_os(variable);
    path::absolute(path.unwrap_or_else(|| panic!("set {variable}: see tests/corpus/main.rs")))
        .unwrap()
}

pub fn get_spec_directory() -> PathBuf {
    get_directory_from_env("JITLEDGER_SPEC")
}

pub fn get_module_path(name: &str) -> PathBuf {
    get_directory_from_env("JITLEDGER_CORPUS").join(format!("modules/{name}.wasm"))
}

/// Quotes `path` as one shell argument.
pub fn quote_path(path: &Path) -> String {
    shlex::try_quote(path.to_str().unwrap()).unwrap().into_owned()
}

/// A program, its argument, and the expected output, on which other runtimes agree.
pub struct Case {
    pub program: PathBuf,
    argument: String,
    expected_output: String,
}

impl Case {
    /// Reads the cases whose `size` is `short` or `long`.
    pub fn load_all(size: &str) -> Vec<Self> {
        let cases = Self::load_from("programs", size);
        assert_eq!(cases.len(), 8, "{size} cases");
        cases
    }

    /// As [`Self::load_all`], for the programs in `directory` of the corpus.
    pub fn load_from(directory: &str, size: &str) -> Vec<Self> {
        let programs = get_directory_from_env("JITLEDGER_CORPUS").join(directory);
        let table = fs::read_to_string(programs.join("cases.tsv")).unwrap();
        let rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let parse_case = |row: Vec<&str>| Self {
            program: programs.join(format!("{}.wasm", row[0])),
            argument: row[2].to_owned(),
            expected_output: format!("{}\n", row[3]),
        };
        rows.filter(|row| row[1] == size).map(parse_case).collect()
    }

    /// Runs the program in `mode`, and checks its output and its ledger.
    #[track_caller]
    pub fn run_and_check(&self, directory: &TestDirectory, mode: ExecutionMode) -> ProcessOutput {
        let program = quote_path(&self.program);
        let options = mode.format_options();
        // The CPU time limit turns a non-terminating guest into a failure.
        let command = format!("jitledger run {program} {options} -- {}", self.argument);
        let output = directory.run_shell(&format!("ulimit -t 1800; {command}"));
        assert_eq!(output.assert_success().stdout, self.expected_output, "{command}");
        let outcomes = &output.report().outcomes;
        assert!(
            output.report().complete && outcomes["NotCompiledNoCodegen"] == 0,
            "{}",
            output.stderr
        );
        mode.assert_compile_counts(outcomes["CompiledBaseline"], outcomes["CompiledOptimized"]);
        output
    }
}
