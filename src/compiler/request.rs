//! The input and the result of one compilation attempt.

use std::time::Duration;

use super::MethodCompilationStat;
use crate::ir::FuncId;

/// The requested tier. Every variant but `Optimized` requests baseline code, and gives the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TierRequest {
    Optimized,
    /// The configuration disables optimization.
    Disabled,
    /// An optimizing attempt produced no code.
    AfterBailout,
    /// The method has not reached the optimization threshold.
    Cold,
}

/// How the generated code is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CompilationMode {
    /// The code is measured and discarded, never installed.
    CompileOnly,
    /// The code is installed before the first call, and is never replaced.
    AheadOfTime,
    /// The code supports on-stack replacement, and a higher tier may replace it.
    Tiering,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CompilationRequest {
    pub func: FuncId,
    pub tier: TierRequest,
    /// For on-stack replacement, the instruction index of the loop header. Optimized code then has
    /// that entry point only; baseline code can be entered by a call and at every loop header.
    pub osr_entry: Option<u32>,
    pub mode: CompilationMode,
    /// The time that the request spent in the compile queue.
    pub queue_time: Option<Duration>,
}

/// The result of an attempt: the code's entry address, and the reason if it is not optimized.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CompilationResult {
    Optimized(usize),
    Baseline(usize, MethodCompilationStat),
    NotCompiled(MethodCompilationStat),
}
