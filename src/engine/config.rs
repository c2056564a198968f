//! An engine's settings, and their description in the ledger and reports.
//!
//! They are fixed when the engine is created.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::input::Input;
use crate::compiler::{Policies, Target};
use crate::stats::{DEFAULT_HISTORY_LIMIT, RunInfo};

/// The tiers in which methods run.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::Display,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum TierMode {
    /// Start in the interpreter, and compile the methods that become hot.
    #[default]
    Auto,
    /// Compile nothing.
    Interpreter,
    /// Compile every method ahead of time, without optimizing.
    Baseline,
    /// Compile every method ahead of time, and optimize it unless a policy or limit applies.
    Optimized,
}

/// The hotness thresholds of tiering. Compile time is roughly proportional to size, so a method
/// is compiled once it has executed `threshold * (instruction count + 30)` instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thresholds {
    /// The threshold for baseline code.
    pub baseline: u32,
    /// The threshold for optimized code.
    pub optimized: u32,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self { baseline: 60, optimized: 3000 }
    }
}

/// An engine's settings. Start from `Config::default()`, and set fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The tiers in which methods run.
    pub tier: TierMode,
    /// The compilation target, if it is not this machine. An engine with a target cannot run code.
    pub target: Option<Target>,
    /// The maximum number of concurrently active threads. By default, one per core.
    pub threads: Option<NonZeroUsize>,
    /// The policies that prevent compiling or optimizing a method.
    pub policies: Policies,
    /// The hotness thresholds of tiering.
    pub thresholds: Thresholds,
    /// Tier up on the calling thread, so that equal runs record equal attempts.
    pub deterministic: bool,
    /// Record times, memory, counters and run shares (the default). Outcomes are always recorded.
    pub stats: bool,
    /// Count the interpreter's dispatches.
    pub count_dispatches: bool,
    /// A compile that takes longer logs a warning. By default 100 ms.
    pub slow_compile: Duration,
    /// The ledger's path. `%p` is replaced by the process ID.
    pub ledger: Option<PathBuf>,
    /// Bounds the attempts and the methods of dropped modules that are kept in memory, as
    /// [`Builder::history_limit`](crate::stats::Builder::history_limit) does.
    pub history_limit: usize,
    /// Write the symbols of generated code to `/tmp/perf-PID.map`, for Linux `perf`.
    pub perf_map: bool,
    /// Verify the IR before it is interpreted and after each pass, and run Cranelift's verifier
    /// and register allocation checker. This is slow.
    pub checked: bool,
    input_name: String,
    input_hash: String,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            tier: TierMode::Auto,
            target: None,
            threads: None,
            policies: Policies::default(),
            thresholds: Thresholds::default(),
            deterministic: false,
            stats: true,
            count_dispatches: false,
            slow_compile: Duration::from_millis(100),
            ledger: None,
            history_limit: DEFAULT_HISTORY_LIMIT,
            perf_map: false,
            checked: false,
            input_name: String::new(),
            input_hash: String::new(),
        }
    }
}

impl Config {
    /// Records the name and hash of `input` in the run's ledger and reports.
    pub fn describe_input(&mut self, input: &Input) {
        self.input_name = input.name.clone();
        self.input_hash = format!("xxh3:{:032x}", xxhash_rust::xxh3::xxh3_128(&input.bytes));
    }

    pub(super) fn architecture_name(&self) -> String {
        self.target.as_ref().map_or(std::env::consts::ARCH.to_owned(), Target::to_string)
    }

    pub(super) fn thread_count(&self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
    }

    pub(super) fn to_run_info(&self) -> RunInfo {
        let Policies {
            max_instructions,
            max_registers,
            optimize_try_catch,
            optimize_irreducible_loops,
            regalloc_budget,
        } = &self.policies;
        let settings: [(_, &dyn ToString); 9] = [
            ("tier", &self.tier),
            ("max-instructions", max_instructions),
            ("max-registers", max_registers),
            ("optimize-try-catch", optimize_try_catch),
            ("optimize-irreducible-loops", optimize_irreducible_loops),
            ("regalloc-budget-ms", &regalloc_budget.as_millis()),
            ("baseline-after", &self.thresholds.baseline),
            ("optimize-after", &self.thresholds.optimized),
            ("deterministic", &self.deterministic),
        ];
        let settings = settings.iter().map(|(name, value)| ((*name).to_owned(), value.to_string()));
        RunInfo {
            tool: env!("CARGO_PKG_NAME").to_owned(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
            target: self.architecture_name(),
            input: self.input_name.clone(),
            input_hash: self.input_hash.clone(),
            settings: settings.collect(),
        }
    }
}
