//! The `text` format: outcomes, times, phases, counters and the costliest methods, for a terminal.
//! It reads no attempt, because a summary report does not have them.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};

use super::overview::build_phase_table;
use super::table::{Table, format_marked_cell, format_optional};
use crate::report::model::{Method, Report};
use crate::stats::Class;
use crate::stats::arithmetic::saturating_sum;
use crate::stats::text::{Escaped, MethodName, Percent, Size, Time};

/// The number of methods, opcodes or pairs in a ranking.
const MAX_RANKING_ROWS: usize = 10;

/// The `text` format.
impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.write_heading(f)?;
        let mut tables = vec![self.build_outcome_table()];
        tables.extend(self.build_vm_tables());
        tables.extend([
            self.build_time_table(),
            build_phase_table(&self.phases),
            self.build_counter_table(),
            self.build_method_table("<Hottest methods", |method| {
                method.run_ns.map(saturating_sum).filter(|&ns| ns > 0)
            }),
            match self.phases.time_ns {
                Some(_) => self.build_method_table("<Costliest methods", |method| {
                    method.compile_ns().map(|_| method.weight().1)
                }),
                None => self.build_method_table("<Largest methods", Method::code_bytes),
            },
        ]);
        tables.extend(self.build_dispatch_tables());
        tables.iter().filter(|table| !table.is_empty()).try_for_each(|table| write!(f, "\n{table}"))
    }
}

impl Report {
    fn build_outcome_table(&self) -> Table {
        let mut table = Table::new(&["<Outcome", "Count", "Share", "<Kind"]);
        let attempt_count = self.count_class(Class::Attempt);
        for (name, &count) in self.outcomes.iter().filter(|&(_, &count)| count > 0) {
            let cause = self.legend.get(name).and_then(|declaration| declaration.class.cause());
            let share = Percent::of(count, attempt_count);
            table.add_row(&[&Escaped(name), &count, &share, &format_optional(cause)]);
        }
        table
    }

    fn build_time_table(&self) -> Table {
        let mut table = Table::new(&["<Time", "Total"]);
        for (_, label, ns) in self.times.iter_measured() {
            table.add_row(&[&label, &Time(ns)]);
        }
        table
    }

    fn build_counter_table(&self) -> Table {
        let mut table = Table::new(&["<Counter", "Value", "<Unit"]);
        for (name, value, unit) in self.iter_metrics() {
            table.add_row(&[&Escaped(name), &value, &unit]);
        }
        table
    }

    /// Lists the methods with the greatest `get_metric`.
    fn build_method_table(&self, title: &str, get_metric: fn(&Method) -> Option<u64>) -> Table {
        let measured = self.methods.iter().filter_map(|method| Some((get_metric(method)?, method)));
        let mut methods: Vec<_> = measured.collect();
        methods.sort_by_key(|&(metric, _)| Reverse(metric));
        let compile_heading =
            if self.times.compile_cpu_ns.is_some() { "Compile CPU" } else { "Compile" };
        let mut table =
            Table::new(&[title, "Run", compile_heading, "Memory", "Code", "<Tier", "<Outcome"]);
        let has_named_tiers = !self.has_default_tiers();
        for (_, method) in methods.into_iter().take(MAX_RANKING_ROWS) {
            let tier_name = method.tier_name.as_deref().filter(|_| has_named_tiers);
            let inferred = method.obstacle().is_some_and(|obstacle| obstacle.inferred);
            table.add_row(&[
                &MethodName(&method.name),
                &format_optional(method.run_share.map(Percent)),
                &format_optional(method.compile_ns().map(|_| Time(method.weight().1))),
                &format_optional(method.peak_bytes().map(Size)),
                &format_optional(method.code_bytes().map(Size)),
                &format_optional(tier_name.map(Escaped)),
                &format_marked_cell(&method.status(), inferred),
            ]);
        }
        table
    }

    fn build_dispatch_tables(&self) -> impl Iterator<Item = Table> {
        let rankings = self.dispatches.iter().flat_map(|dispatches| dispatches.compute_rankings());
        rankings.map(|(title, ranking)| {
            let mut table = Table::new(&[&format!("<{title}"), "Count", "Share"]);
            let total = saturating_sum(ranking.iter().map(|&(_, count)| count));
            for (name, count) in ranking.iter().take(MAX_RANKING_ROWS) {
                table.add_row(&[&Escaped(name), count, &Percent::of(*count, total)]);
            }
            table
        })
    }
}
