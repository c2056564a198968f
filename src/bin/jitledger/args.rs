//! The command-line syntax, and its conversion to an engine `Config`.
//! The doc comments on commands and fields are the `--help` text.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Args, Parser};
use globset::Glob;
use jitledger::report::{DiffFormat, Format};
use jitledger::{Config, Listing, Policies, Target, Thresholds, TierMode};
use strum::VariantNames;

/// What did the JIT do with each method, why, what did it cost, and what should I change?
#[derive(Parser)]
#[command(
    name = "jitledger",
    version,
    args_override_self = true,
    after_help = "\
Example: jitledger run examples/samples.jir

Logs go to standard error. RUST_LOG=debug gives a line per method, and RUST_LOG=off none.
Exit status: 0 success; 1 a check failed; 2 invalid input or usage, or a failed write;
134 the guest trapped or threw; otherwise the guest's own."
)]
pub enum Command {
    /// Compile every method, run none, and print the report
    #[command(after_help = "Example: jitledger compile app.wasm --require-optimized 'parse_*'")]
    Compile(CompileArgs),
    /// Run a module's `_start` or `main`, or another function
    #[command(after_help = "Example: jitledger run app.wasm --ledger app.ledger -- input.txt")]
    Run(RunArgs),
    /// Run a command, and write a ledger for each HotSpot or Node process that it starts
    #[cfg(unix)]
    #[command(after_help = "Example: jitledger record --ledger app.ledger -- node app.js")]
    Record(RecordArgs),
    /// Convert existing logs of HotSpot or V8 to a ledger
    #[command(after_help = "Example: jitledger import isolate-*-v8.log --ledger app.ledger")]
    Import(ImportArgs),
    /// Print the report of a ledger, or the merged report of several
    #[command(after_help = "Example: jitledger report app.ledger --format html > app.html")]
    Report {
        /// A ledger, a directory of ledgers, or - for standard input
        #[arg(required = true, value_name = "LEDGER")]
        ledgers: Vec<PathBuf>,
        /// The report's format
        #[arg(long, default_value = "text", value_parser = build_enum_parser::<Format>(Format::VARIANTS))]
        format: Format,
    },
    /// Print the main findings of a ledger, or the history of one method
    #[command(after_help = "Example: jitledger explain app.ledger parse_header")]
    Explain {
        /// A ledger, a directory of ledgers, or - for standard input
        ledger: PathBuf,
        /// The name of the method to explain
        method: Option<String>,
    },
    /// Compare two ledgers
    #[command(after_help = "Example: jitledger diff main.ledger branch.ledger --check")]
    Diff(DiffArgs),
    /// Run WebAssembly specification scripts
    #[command(after_help = "Example: jitledger wast i32.wast call.wast --tier optimized")]
    Wast {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        tiering: TieringArgs,
        #[command(flatten)]
        compiler: CompilerArgs,
    },
    /// Print a completion script for a shell
    #[command(after_help = "Example: source <(jitledger completions bash)")]
    Completions { shell: clap_complete::Shell },
}

impl Command {
    /// Parses the process's arguments, or prints the usage error and exits.
    pub fn parse_or_exit() -> Self {
        Self::try_parse().unwrap_or_else(|mut error| {
            let is_run = std::env::args_os().nth(1).is_some_and(|name| name == "run");
            if is_run && error.kind() == ErrorKind::UnknownArgument {
                let tip = "to pass an option to the guest, put `--` first: \
                           jitledger run FILE -- GUEST_ARGS...";
                error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
            }
            error.exit()
        })
    }
}

#[derive(Args)]
pub struct CompileArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// An architecture or triple to compile for [default: this machine]
    #[arg(long)]
    pub target: Option<Target>,
    /// The tier to compile for
    #[arg(long, default_value = "optimized", value_parser = build_enum_parser::<TierMode>(&["baseline", "optimized"]))]
    pub tier: TierMode,
    /// Exit with 1 if a method that matches was not optimized, or if none matches
    #[arg(long, value_name = "GLOB")]
    pub require_optimized: Vec<Glob>,
    /// Print each method in this form, instead of the report
    #[arg(long, value_parser = build_enum_parser::<Listing>(&["ir", "clif", "asm"]))]
    pub emit: Option<Listing>,
    /// Restrict --emit and --dump-cfg to the methods that match
    #[arg(long, value_name = "GLOB")]
    pub method: Option<Glob>,
    /// Write the control-flow graph after each IR pass, in the C1visualizer format
    #[arg(long, value_name = "PATH")]
    pub dump_cfg: Option<PathBuf>,
    #[command(flatten)]
    pub compiler: CompilerArgs,
}

#[derive(Args)]
pub struct RunArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// Call this function with ARGS, and print its results
    #[arg(long, value_name = "NAME")]
    pub invoke: Option<String>,
    /// Count the interpreter's dispatches, by opcode and by pair
    #[arg(long)]
    pub count_dispatches: bool,
    /// Write symbols for Linux perf to /tmp/perf-PID.map
    #[arg(long)]
    pub perf_map: bool,
    /// Set an environment variable in the guest
    #[arg(long, value_name = "K=V", value_parser = parse_env_variable)]
    pub env: Vec<(String, String)>,
    /// Let the guest read and write below the directory HOST, which it sees as GUEST [default: HOST]
    #[arg(long, value_name = "HOST[::GUEST]", value_parser = parse_directory_mapping)]
    pub dir: Vec<(String, String)>,
    /// Link each unknown function import as a trap, instead of rejecting the module
    #[arg(long)]
    pub unknown_imports_trap: bool,
    /// The guest's arguments; put -- before them if one starts with a dash
    #[arg(allow_negative_numbers = true)]
    pub args: Vec<OsString>,
    #[command(flatten)]
    pub tiering: TieringArgs,
    #[command(flatten)]
    pub compiler: CompilerArgs,
}

#[cfg(unix)]
#[derive(Args)]
pub struct RecordArgs {
    /// Write the first VM's ledger here, and each other's to PATH.PID; %p is the VM's process id
    #[arg(long, value_name = "PATH", default_value = "jitledger.ledger")]
    pub ledger: PathBuf,
    /// Write the merged report of all VMs, or with %p one report for each
    #[arg(long, value_name = "PATH")]
    pub report: Option<PathBuf>,
    /// The report's format
    #[arg(long, default_value = "text", value_parser = build_enum_parser::<Format>(Format::VARIANTS))]
    pub format: Format,
    /// Also record V8's megamorphic sites, which slows the program; HotSpot's are always recorded
    #[arg(long)]
    pub megamorphic: bool,
    /// The command, and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct ImportArgs {
    /// HotSpot's LogCompilation XML or JFR recording; V8's --prof log, and its --trace-opt output
    #[arg(required = true, value_name = "LOG")]
    pub logs: Vec<PathBuf>,
    /// Write the first process's ledger here, and each other's to PATH.PID; %p is the process id
    #[arg(long, value_name = "PATH")]
    pub ledger: PathBuf,
}

#[derive(Args)]
pub struct DiffArgs {
    /// The ledger to compare against, a directory of ledgers, or - for standard input
    pub old: PathBuf,
    /// The ledger to check, in the same forms
    pub new: PathBuf,
    /// Exit with 1 if NEW breaks a rule of the check in docs/formats.md, such as a method newly held back
    #[arg(long)]
    pub check: bool,
    /// Let methods below this share of the run time pass the check
    #[arg(long, value_name = "PERCENT", value_parser = parse_percentage)]
    pub min_run_share: Option<f64>,
    /// Also fail the check if code grows by more than this
    #[arg(long, value_name = "PERCENT", value_parser = parse_percentage)]
    pub max_code_growth: Option<f64>,
    /// The comparison's format
    #[arg(long, default_value = "text", value_parser = build_enum_parser::<DiffFormat>(DiffFormat::VARIANTS))]
    pub format: DiffFormat,
}

/// The input module and the recording options, shared by `compile` and `run`.
#[derive(Args)]
pub struct InputArgs {
    /// A .jir, .wasm or .wat file
    pub file: PathBuf,
    /// Write a ledger; %p is the process id, and - is standard output [default: $JITLEDGER_PATH]
    #[arg(long, value_name = "PATH")]
    ledger: Option<PathBuf>,
    /// Write the report; %p is the process id, and - is standard output
    #[arg(long, value_name = "PATH")]
    pub report: Option<PathBuf>,
    /// The report's format
    #[arg(long, default_value = "text", value_parser = build_enum_parser::<Format>(Format::VARIANTS))]
    pub format: Format,
    /// Record outcomes only: no times, memory or sampling
    #[arg(long)]
    pub no_stats: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Tiering")]
pub struct TieringArgs {
    /// How methods run; auto starts in the interpreter and compiles what gets hot
    #[arg(long, default_value = "auto", value_parser = build_enum_parser::<TierMode>(TierMode::VARIANTS))]
    tier: TierMode,
    /// Compile on the calling thread, so that equal runs record equal attempts
    #[arg(long)]
    deterministic: bool,
    /// Request baseline code once a method has executed N * (its size + 30) instructions
    #[arg(long, value_name = "N", default_value_t = Thresholds::default().baseline)]
    baseline_after: u32,
    /// The same threshold, for optimized code
    #[arg(long, value_name = "N", default_value_t = Thresholds::default().optimized)]
    optimize_after: u32,
}

#[derive(Args)]
#[command(next_help_heading = "Compiler")]
pub struct CompilerArgs {
    /// Threads for compiling; tiering uses N - 1, at least 1, beside the guest's [default: one per core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Lift the next five policies
    #[arg(long)]
    lift_policies: bool,
    /// Compile no method with more instructions
    #[arg(long, value_name = "N", default_value_t = Policies::default().max_instructions)]
    max_instructions: usize,
    /// Compile no method with more registers
    #[arg(long, value_name = "N", default_value_t = Policies::default().max_registers)]
    max_registers: usize,
    /// Optimize methods that have a try/catch region
    #[arg(long)]
    optimize_try_catch: bool,
    /// Optimize methods that have a loop with several entries
    #[arg(long)]
    optimize_irreducible_loops: bool,
    /// Optimize no method whose register allocation is predicted to take longer
    #[arg(long, value_name = "MS", default_value_t = Policies::default().regalloc_budget.as_millis() as u64)]
    regalloc_budget_ms: u64,
    /// Warn of a compile that takes longer
    #[arg(long, value_name = "MS", default_value_t = Config::default().slow_compile.as_millis() as u64)]
    slow_compile_ms: u64,
    /// Verify the IR after each pass, and run Cranelift's verifier and allocation checker (slow)
    #[arg(long)]
    checked: bool,
}

impl InputArgs {
    /// `--ledger`, or else a non-empty `JITLEDGER_PATH`.
    pub fn resolve_ledger_path(&self) -> Option<PathBuf> {
        self.ledger.clone().or_else(|| {
            std::env::var_os("JITLEDGER_PATH").filter(|path| !path.is_empty()).map(Into::into)
        })
    }
}

impl TieringArgs {
    pub fn apply_to_config(&self, config: &mut Config) {
        config.tier = self.tier;
        config.deterministic = self.deterministic;
        config.thresholds =
            Thresholds { baseline: self.baseline_after, optimized: self.optimize_after };
    }
}

impl CompilerArgs {
    pub fn to_config(&self) -> Config {
        let mut config = Config::default();
        config.threads = self.jobs;
        config.checked = self.checked;
        config.slow_compile = Duration::from_millis(self.slow_compile_ms);
        config.policies = Policies::lifted();
        if !self.lift_policies {
            config.policies.max_instructions = self.max_instructions;
            config.policies.max_registers = self.max_registers;
            config.policies.optimize_try_catch = self.optimize_try_catch;
            config.policies.optimize_irreducible_loops = self.optimize_irreducible_loops;
            config.policies.regalloc_budget = Duration::from_millis(self.regalloc_budget_ms);
        }
        config
    }
}

fn build_enum_parser<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

fn parse_env_variable(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) =
        text.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or("expected NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

/// Parses `HOST[::GUEST]` into the host's and the guest's path.
fn parse_directory_mapping(text: &str) -> Result<(String, String), &'static str> {
    let (host_path, guest_path) = text.split_once("::").unwrap_or((text, text));
    if host_path.is_empty() || guest_path.is_empty() {
        return Err("expected HOST or HOST::GUEST, with non-empty paths");
    }
    Ok((host_path.to_owned(), guest_path.to_owned()))
}

/// Parses a percentage, such as `5` or `5%`, into a fraction.
fn parse_percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_suffix('%').parse::<f64>().ok();
    number
        .filter(|number| number.is_finite() && *number >= 0.0)
        .map(|number| number / 100.0)
        .ok_or("expected a percentage, such as 5")
}
