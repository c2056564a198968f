//! Selects the code whose size can be compared between two runs. Under tiering, the tier, the entry
//! point and the inlined callees of a method's final code all depend on timing.

use super::check::is_decided;
use super::matching::{Matching, MethodPair};
use crate::report::model::{Attempt, Method};
use crate::stats::Tier;

/// Returns the total size of the comparable code in the old and in the new run.
pub(super) fn sum_comparable_code(matching: &Matching) -> [u64; 2] {
    let mut totals = [0u64; 2];
    for pair in matching.iter_pairs().filter(|pair| is_comparable(matching, pair)) {
        for (total, method) in totals.iter_mut().zip([pair.old, pair.new]) {
            *total = total.saturating_add(method.and_then(Method::code_bytes).unwrap_or(0));
        }
    }
    totals
}

fn is_comparable(matching: &Matching, pair: &MethodPair) -> bool {
    match pair.old.zip(pair.new) {
        Some((old, new)) if old.tier_name == new.tier_name => match old.code().zip(new.code()) {
            Some((old, new)) if old.class.tier() == Some(Tier::Optimized) => {
                has_same_entry(matching, old, new) && count_inlined(old) == count_inlined(new)
            }
            _ => true,
        },
        Some((old, new)) if get_obstacle_reason(old) == get_obstacle_reason(new) => false,
        _ => pair.iter_sides().all(is_decided),
    }
}

fn get_obstacle_reason(method: &Method) -> Option<&str> {
    method.obstacle().map(|obstacle| obstacle.reason.as_str())
}

fn has_same_entry(matching: &Matching, old: &Attempt, new: &Attempt) -> bool {
    // An edit moves source locations, so they identify a loop only within one input.
    match matching.has_same_input {
        true => old.at_loop == new.at_loop,
        false => old.at_loop.is_some() == new.at_loop.is_some(),
    }
}

fn count_inlined(attempt: &Attempt) -> usize {
    attempt.inlining.iter().filter(|site| site.refused.is_none()).count()
}
