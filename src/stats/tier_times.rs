//! Divides run time among a run's tiers, for the log and for reports.

use std::iter::repeat;

use super::arithmetic::saturating_sum;
use super::model::tier::TierInfo;
use super::text::{Escaped, Percent};

/// Returns the escaped name and run time of each tier, fastest first. Without `tier_sample_counts`,
/// only the times of the three classes in `run_ns` are known.
pub(crate) fn list_tier_times(
    tiers: &[TierInfo],
    run_ns: [u64; 3],
    tier_sample_counts: &[u64],
) -> Vec<(String, u64)> {
    let total_count = saturating_sum(tier_sample_counts.iter().copied());
    if total_count == 0 || are_default_tiers(tiers) {
        let labels = ["interpreted", "baseline", "optimized"].map(String::from);
        return labels.into_iter().zip(run_ns).rev().collect();
    }
    // Samples can differ in duration, so each class's time is divided among its own tiers.
    let counts = || tiers.iter().zip(tier_sample_counts.iter().copied().chain(repeat(0)));
    let times = counts().map(|(tier, count)| {
        let class_counts = counts().filter(|(other, _)| other.class == tier.class);
        let share = Percent::of(count, saturating_sum(class_counts.map(|(_, count)| count)));
        let tier_ns = run_ns[tier.class as usize] as f64 * share.0;
        (Escaped(&tier.name).to_string(), tier_ns.round() as u64)
    });
    let mut times: Vec<_> = times.collect();
    times.reverse();
    times
}

/// Whether each tier is named after its class, so that an attempt's outcome implies its tier.
pub(crate) fn are_default_tiers(tiers: &[TierInfo]) -> bool {
    tiers.iter().all(|tier| tier.name == tier.class.to_string())
}
