//! Shares of the run time with confidence bounds, so that no conclusion rests on sampling noise.

use crate::report::model::{Method, Report};
use crate::stats::arithmetic::saturating_sum;

/// The standard normal quantile for a one-sided confidence level of 99.5%.
const Z_SCORE: f64 = 2.576;

/// Wilson's lower bound is too high for smaller counts: one sample of one would prove a 13% share.
pub(super) const MIN_SAMPLE_COUNT: u64 = 5;

/// A method is hot if the lower bound of its share is at least this.
const HOT_SHARE: f64 = 0.01;

/// The sample period of the JIT that wrote format 1 ledgers, which have times but no counts.
const FORMAT_1_SAMPLE_PERIOD_NS: u64 = 1_000_000;

/// An estimated fraction of the run time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RunShare {
    pub fraction: f64,
    /// The sample count of the whole run: 0 if nothing was sampled, and infinite for exact times.
    total_samples: f64,
}

impl RunShare {
    pub fn is_measured(self) -> bool {
        self.total_samples > 0.0
    }

    /// Returns the bounds of Wilson's score interval.
    fn compute_bounds(self) -> [f64; 2] {
        let Self { fraction, total_samples } = self;
        if !self.is_measured() {
            return [0.0, 1.0];
        }
        let weight = Z_SCORE * Z_SCORE / total_samples;
        let center = fraction + weight / 2.0;
        let radius = (weight * fraction * (1.0 - fraction) + weight * weight / 4.0).sqrt();
        [center - radius, center + radius].map(|bound| bound / (1.0 + weight))
    }

    pub fn lower_bound(self) -> f64 {
        let has_enough_samples =
            (self.fraction * self.total_samples).round() >= MIN_SAMPLE_COUNT as f64;
        if has_enough_samples { self.compute_bounds()[0] } else { 0.0 }
    }

    pub fn upper_bound(self) -> f64 {
        self.compute_bounds()[1]
    }

    pub fn is_hot(self) -> bool {
        self.lower_bound() >= HOT_SHARE
    }

    /// Whether the confidence bounds show that this share is more than twice `other`.
    pub fn is_over_twice(self, other: Self) -> bool {
        self.lower_bound() > 2.0 * other.upper_bound()
    }
}

impl Report {
    /// Whether any run deduced the tier of its samples, because the VM does not report it.
    pub(in crate::report) fn has_inferred_sample_tiers(&self) -> bool {
        self.runs.iter().any(|run| run.sample_tiers_inferred)
    }

    /// Estimates the share of the run time that `run_ns` is.
    pub(super) fn estimate_share(&self, run_ns: u64) -> RunShare {
        let total_ns = self.total_run_ns().unwrap_or(0);
        let total_samples = match self.sample_count {
            _ if total_ns == 0 => 0.0,
            Some(count) => count as f64,
            None if total_ns.is_multiple_of(FORMAT_1_SAMPLE_PERIOD_NS) => {
                (total_ns / FORMAT_1_SAMPLE_PERIOD_NS) as f64
            }
            // `set_profile` was given times that no 1 ms sampler produces, so they are measured.
            None => f64::INFINITY,
        };
        RunShare { fraction: (run_ns as f64 / total_ns.max(1) as f64).min(1.0), total_samples }
    }

    pub(super) fn estimate_method_share(&self, method: &Method) -> RunShare {
        self.estimate_share(method.run_ns.map_or(0, saturating_sum))
    }

    /// Estimates the share that `method` spent in tiers slower than the one at `tier_index`.
    pub(super) fn estimate_share_below_tier(&self, method: &Method, tier_index: usize) -> RunShare {
        let class_ns = method.run_ns.unwrap_or_default();
        let run_ns = match method.sample_count.filter(|&count| count > 0) {
            Some(count) => {
                let slower_counts = method.tier_sample_counts.iter().take(tier_index).copied();
                let fraction = saturating_sum(slower_counts) as f64 / count as f64;
                (saturating_sum(class_ns) as f64 * fraction) as u64
            }
            None => {
                let class_index = self.tiers.get(tier_index).map_or(0, |tier| tier.class as usize);
                saturating_sum(class_ns.into_iter().take(class_index))
            }
        };
        self.estimate_share(run_ns)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn make_share(count: u32, total: u32) -> RunShare {
        RunShare { fraction: f64::from(count) / f64::from(total), total_samples: total.into() }
    }

    #[test]
    fn bounds_equal_wilsons_interval() {
        let share = make_share(20, 100);
        assert!((share.lower_bound() - 0.1172).abs() < 1e-4, "{}", share.lower_bound());
        assert!((share.upper_bound() - 0.3202).abs() < 1e-4, "{}", share.upper_bound());
    }

    #[test]
    fn few_samples_prove_neither_hot_nor_cold() {
        assert!(!make_share(4, 4).is_hot());
        assert!(make_share(5, 5).is_hot());
        assert!(make_share(0, 650).upper_bound() > 0.01);
        assert!(make_share(0, 660).upper_bound() < 0.01);
    }

    #[test]
    fn exact_times_have_no_margin() {
        let share = RunShare { fraction: 0.25, total_samples: f64::INFINITY };
        assert_eq!([share.lower_bound(), share.upper_bound()], [0.25; 2]);
    }
}
