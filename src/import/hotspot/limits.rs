//! HotSpot's size limits: the value against the limit, and the flags that lift it.
//! This includes the refusal of huge methods, which HotSpot does not log.

use super::flags::VmFlags;
use super::history::{HUGE_METHOD_LIMIT, History, Method, Tier};
use super::reasons::{self, ReasonRow};
use crate::stats::Why;

const DEFAULT_MAX_NODE_LIMIT: u32 = 80_000;
const DEFAULT_CODE_CACHE_MIB: u64 = 240;
const MAX_CODE_CACHE_MIB: u64 = 2048;

/// `Tier3InvocationThreshold`: HotSpot would have compiled a smaller method by this count.
const COMPILE_INVOCATION_THRESHOLD: u64 = 200;

/// A method that is called rarely, but loops, is hot if it has this many samples.
const MIN_HOT_SAMPLE_COUNT: u64 = 10;

/// With no evidence of its size, a method needs this many samples to count as refused.
const MIN_UNEXPLAINED_SAMPLE_COUNT: u64 = 50;

pub fn has_many_samples(method: &Method) -> bool {
    method.sample_counts.iter().sum::<u64>() >= MIN_HOT_SAMPLE_COUNT
}

/// Returns why HotSpot refused `method`, for which it never requested a compile.
pub fn infer_refusal(method: &Method, history: &History) -> Option<(&'static ReasonRow, Why)> {
    let interpreted_sample_count = method.sample_counts[Tier::Interpreter as usize];
    let has_compiled_samples = method.sample_counts.iter().sum::<u64>() > interpreted_sample_count;
    let is_hot =
        method.invocation_count >= COMPILE_INVOCATION_THRESHOLD || has_many_samples(method);
    if has_compiled_samples || !is_hot {
        return None;
    }
    let size = method.bytecode_size.unwrap_or(method.max_sampled_bci + 1);
    if size > HUGE_METHOD_LIMIT
        && history.flags.get_boolean("DontCompileHugeMethods") != Some(false)
    {
        let bound = if method.bytecode_size.is_some() { "" } else { "at least " };
        let detail = format!("{bound}{size} bytes of bytecode, limit {HUGE_METHOD_LIMIT}");
        let remedy = vec!["-XX:-DontCompileHugeMethods".into()];
        return Some((&reasons::HUGE_METHOD, Why { detail, location: None, remedy }));
    }
    // Only the XML log has every request.
    (history.sources.has_xml && interpreted_sample_count >= MIN_UNEXPLAINED_SAMPLE_COUNT)
        .then(|| (&reasons::NEVER_QUEUED, Why::default()))
}

/// Returns the details of the failure `row`, which HotSpot spelled `message`.
pub fn describe_failure(row: &ReasonRow, message: &str, flags: &VmFlags) -> Why {
    if row.name != reasons::OUT_OF_NODES {
        return Why { detail: message.into(), ..Why::default() };
    }
    let limit = flags.get_number("MaxNodeLimit").unwrap_or(DEFAULT_MAX_NODE_LIMIT);
    let new_limit = limit.saturating_mul(2).max(DEFAULT_MAX_NODE_LIMIT);
    // The VM does not start unless the second flag is between 2% and 40% of the first.
    let remedy = vec![
        format!("-XX:MaxNodeLimit={new_limit}"),
        format!("-XX:NodeLimitFudgeFactor={}", new_limit / 40),
    ];
    Why { detail: format!("{message}, limit {limit}"), location: None, remedy }
}

/// Returns the callee's size against the limit, if `reason` is one of the limits on bytecode size.
pub fn describe_inlining_limit(
    reason: &str,
    callee_size: Option<u32>,
    flags: &VmFlags,
) -> Option<String> {
    let (flag, default_limit) = match reason {
        reasons::HOT_METHOD_TOO_BIG => ("FreqInlineSize", 325),
        reasons::COLD_METHOD_TOO_BIG => ("MaxInlineSize", 35),
        _ => return None,
    };
    let limit = flags.get_number(flag).unwrap_or(default_limit);
    Some(format!("{} bytes of bytecode, over -XX:{flag}={limit}", callee_size?))
}

/// Returns the flag that doubles the code cache, to at least its default size.
pub fn build_code_cache_remedy(flags: &VmFlags) -> String {
    let size_mib =
        flags.get_size("ReservedCodeCacheSize").map_or(DEFAULT_CODE_CACHE_MIB, |bytes| bytes >> 20);
    let new_size_mib = (2 * size_mib).clamp(DEFAULT_CODE_CACHE_MIB, MAX_CODE_CACHE_MIB);
    format!("-XX:ReservedCodeCacheSize={new_size_mib}m")
}
