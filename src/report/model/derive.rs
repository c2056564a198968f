//! Computes the fields of a report that follow from others, after it is built or merged.

use super::report::{Rate, Report};
use crate::stats::arithmetic::{saturating_sum, sum_measured};
use crate::stats::model::key::Divisor;
use crate::stats::{self, Unit};

impl Report {
    pub(super) fn derive_fields(&mut self) {
        self.complete = self.runs.iter().all(|run| run.is_complete);
        self.in_progress = self.runs.iter().flat_map(|run| run.in_progress.clone()).collect();
        self.times.compile_ns = self.phases.time_ns;
        let total_run_ns = self.total_run_ns();
        self.sample_period_ns =
            self.sample_count.and_then(|count| self.sampled_ns.checked_div(count));
        for method in &mut self.methods {
            method.idle = method.idle.filter(|_| method.attempt_count() == 0);
            method.run_ns = total_run_ns.map(|_| method.run_ns.unwrap_or_default());
            let times = method.run_ns.map(saturating_sum).zip(total_run_ns);
            method.run_share = times.map(|(run_ns, total_ns)| run_ns as f64 / total_ns as f64);
            let sample_count = saturating_sum(method.tier_sample_counts.iter().copied());
            method.sample_count = self.sample_count.and(Some(sample_count));
        }
        let formulas = self.rate_formulas.iter();
        self.rates = formulas.map(|(name, rate)| (name.clone(), self.compute_rate(rate))).collect();
    }

    fn compute_rate(&self, formula: &stats::Rate) -> Rate {
        let get_value = |counter: &str| self.counters.get(counter).copied().flatten();
        let get_unit = |counter: &str| self.units.get(counter).copied().unwrap_or(Unit::Count);
        let to_milliseconds = |time_ns: Option<u64>| (time_ns.map(|ns| ns as f64 / 1e6), "ms");
        let (divisor, divisor_unit) = match &formula.per {
            Divisor::Total => to_milliseconds(self.phases.time_ns),
            Divisor::Phase(name) => {
                let nodes = self.phases.walk().filter(|(_, phase)| phase.name == *name);
                to_milliseconds(sum_measured(nodes.map(|(_, phase)| phase.time_ns)))
            }
            Divisor::Counter(name) => {
                let unit = match get_unit(name) {
                    Unit::Bytes => "byte",
                    Unit::Count => "count",
                };
                (get_value(name).map(|count| count as f64), unit)
            }
        };
        let operands = get_value(&formula.counter).zip(divisor.filter(|&divisor| divisor > 0.0));
        Rate {
            value: operands.map(|(count, divisor)| count as f64 / divisor),
            unit: format!("{}/{divisor_unit}", get_unit(&formula.counter)),
        }
    }
}
