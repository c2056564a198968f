//! V8's bytecode size limits. It logs nothing when one applies, so these refusals are inferred.

use std::time::Duration;

use super::history::{Function, History, Tier};
use crate::stats::Why;

const OPTIMIZED_SIZE_FLAG: &str = "--max-optimized-bytecode-size";
const INLINED_SIZE_FLAG: &str = "--max-inlined-bytecode-size";
const DEFAULT_OPTIMIZED_SIZE: u32 = 61_440;
const DEFAULT_INLINED_SIZE: u32 = 460;

/// The default of `--max-inlined-bytecode-size-absolute`. A larger callee is no inlining candidate
/// worth reporting: the call costs little beside its body.
const MAX_CANDIDATE_SIZE: u32 = 4600;

/// The default of `--invocation-count-for-turbofan`.
const TURBOFAN_INVOCATION_COUNT: u64 = 3000;
/// About the most bytecode that Sparkplug's code executes in a nanosecond.
const BYTECODE_BYTES_PER_NS: u64 = 4;

pub(super) struct Limits {
    optimized_size: u32,
    inlined_size: u32,
}

impl Limits {
    pub fn new(history: &History) -> Self {
        let optimized =
            history.functions.values().filter(|f| f.highest_tier == Some(Tier::TurboFan));
        // A log that was not recorded has no flags, but it shows whether the limit was raised.
        let largest_optimized = optimized.map(|function| function.bytecode_size).max().unwrap_or(0);
        let flags = history.metadata.flags.as_deref().unwrap_or_default();
        Self {
            optimized_size: find_flag_value(flags, OPTIMIZED_SIZE_FLAG)
                .unwrap_or(DEFAULT_OPTIMIZED_SIZE.max(largest_optimized)),
            inlined_size: find_flag_value(flags, INLINED_SIZE_FLAG).unwrap_or(DEFAULT_INLINED_SIZE),
        }
    }

    /// Explains why `function` has no TurboFan code, if it was hot enough and is too large.
    pub fn check_optimized_size(&self, function: &Function, run_time: Duration) -> Option<Why> {
        let size = function.bytecode_size;
        // An oversized function reaches Maglev only after executing 2^30 bytes of bytecode, which
        // is past TurboFan's usual threshold. Before that, its run time is the only evidence.
        let threshold_ns = TURBOFAN_INVOCATION_COUNT * u64::from(size) / BYTECODE_BYTES_PER_NS;
        let is_hot = match function.highest_tier {
            Some(Tier::TurboFan) => return None,
            Some(Tier::Maglev) => true,
            _ => run_time >= Duration::from_nanos(threshold_ns),
        };
        (is_hot && size > self.optimized_size).then(|| Why {
            detail: format_excess(size, self.optimized_size),
            location: None,
            remedy: vec![format!("{OPTIMIZED_SIZE_FLAG}={size}")],
        })
    }

    /// Explains why TurboFan did not inline `callee`, if it is too large.
    pub fn check_inlined_size(&self, callee: &Function) -> Option<String> {
        let size = callee.bytecode_size;
        (size > self.inlined_size && size <= MAX_CANDIDATE_SIZE)
            .then(|| format_excess(size, self.inlined_size))
    }
}

/// The flags with which TurboFan inlines any callee that [`Limits::check_inlined_size`] reports.
pub(super) fn list_inlining_flags() -> Vec<String> {
    let budget = 2 * MAX_CANDIDATE_SIZE;
    vec![
        format!("{INLINED_SIZE_FLAG}={MAX_CANDIDATE_SIZE}"),
        format!("{INLINED_SIZE_FLAG}-cumulative={budget}"),
    ]
}

fn format_excess(size: u32, limit: u32) -> String {
    format!("{size} bytes of bytecode, over the limit of {limit}")
}

/// V8 treats `_` as `-` in a flag's name, and the last occurrence wins.
fn find_flag_value(flags: &[String], name: &str) -> Option<u32> {
    let assignments = flags.iter().filter_map(|flag| flag.split_once('='));
    assignments.rev().find(|(flag, _)| flag.replace('_', "-") == name)?.1.parse().ok()
}
