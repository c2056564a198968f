//! The parts about a whole run that the text format, `explain` and the page share.
//! Every returned string is escaped.

use std::cmp::Reverse;
use std::fmt::{self, Formatter};

use indexmap::IndexSet;

use super::table::{Table, format_marked_cell, format_optional, write_paragraph};
use crate::report::analysis::wording::{
    format_exit, format_occurrences, format_truncated_list, pluralize,
};
use crate::report::model::{Phase, Report};
use crate::stats::arithmetic::saturating_sum;
use crate::stats::text::{Escaped, MethodName, Percent, Size, Time};
use crate::stats::tier_times::{are_default_tiers, list_tier_times};
use crate::stats::{Class, Unit};

impl Report {
    /// Returns the input, target and tool, or else the number of runs.
    pub(super) fn format_title(&self) -> String {
        let [run] = &self.runs[..] else {
            return format!("{} runs", self.runs.len());
        };
        let tool = format!("{} {}", run.info.tool, run.info.version);
        let parts = [&run.info.input, &run.info.target, tool.trim()];
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        match parts.is_empty() {
            true => "1 run".into(),
            false => Escaped(&parts.join(", ")).to_string(),
        }
    }

    /// Returns the number of methods and attempts, and of deoptimizations if there are any.
    pub(super) fn format_counts(&self) -> String {
        let mut counts = vec![
            pluralize(self.method_count(), "method"),
            pluralize(self.count_class(Class::Attempt), "attempt"),
        ];
        let deoptimization_count = saturating_sum(self.deoptimization_counts.values().copied());
        counts.extend(
            (deoptimization_count > 0).then(|| pluralize(deoptimization_count, "deoptimization")),
        );
        counts.join(", ")
    }

    /// Returns a warning if a run did not finish.
    pub(super) fn format_incomplete_warning(&self) -> Option<String> {
        let mut warning = "Incomplete: the run did not finish.".to_owned();
        if !self.in_progress.is_empty() {
            let names = self.in_progress.iter().map(|name| MethodName(name).to_string());
            warning += &format!(" Being compiled: {}.", format_truncated_list(names));
        }
        (!self.complete).then_some(warning)
    }

    /// Returns one line for abnormal exits, and one for each distinct note.
    pub(super) fn list_run_notes(&self) -> Vec<String> {
        let exits = || self.runs.iter().filter_map(|run| run.exit.as_ref());
        let mut lines = IndexSet::new();
        if exits().any(|exit| exit.is_abnormal()) {
            lines.insert(match self.runs.len() {
                1 => format!("Exit: the run {}.", exits().map(format_exit).collect::<String>()),
                _ => format!("Exits: {}.", format_occurrences(exits().map(format_exit))),
            });
        }
        let notes = self.runs.iter().flat_map(|run| &run.notes);
        lines.extend(notes.map(|note| format!("Note: {}", Escaped(note))));
        lines.into_iter().collect()
    }

    /// Returns a line on the records that are not listed, if there are any.
    pub(super) fn format_omitted_history(&self) -> Option<String> {
        (self.omitted.attempt_count > 0 || self.omitted.method_count > 0).then(|| {
            format!(
                "Omitted: {} and {} are in the totals only.",
                pluralize(self.omitted.method_count, "method"),
                pluralize(self.omitted.attempt_count, "attempt")
            )
        })
    }

    /// Whether each tier is named after its class, so that an attempt's outcome implies its tier.
    pub(super) fn has_default_tiers(&self) -> bool {
        are_default_tiers(&self.tiers)
    }

    /// Formats each of `times` as a share of their sum.
    pub(super) fn format_time_shares(&self, times: &[(String, u64)]) -> String {
        let total_ns = saturating_sum(times.iter().map(|&(_, ns)| ns));
        let shares =
            times.iter().map(|(name, ns)| format!("{} {name}", Percent::of(*ns, total_ns)));
        let suffix = if self.has_inferred_sample_tiers() { " The tiers are inferred." } else { "" };
        format!("{}.{suffix}", shares.collect::<Vec<_>>().join(", "))
    }

    /// Returns the shares of the tiers and activities, if any run time was sampled.
    pub(super) fn format_run_time(&self) -> Option<String> {
        self.total_run_ns()?;
        let get_count = |name| self.tier_samples.get(name).copied().unwrap_or(0);
        let counts: Vec<_> = self.tiers.iter().map(|tier| get_count(&tier.name)).collect();
        let mut times =
            list_tier_times(&self.tiers, self.times.run_ns.unwrap_or_default(), &counts);
        let activities = self.activities.iter().filter(|(_, time)| time.run_ns > 0);
        times.extend(
            activities.map(|(name, time)| (name.to_string().replace('_', " "), time.run_ns)),
        );
        let samples = self.sample_count.map_or_default(|n| format!(" {}.", pluralize(n, "sample")));
        Some(format!("Run time: {}{samples}", self.format_time_shares(&times)))
    }

    pub(super) fn write_heading(&self, f: &mut Formatter) -> fmt::Result {
        let title = format!("{}: {}", self.format_title(), self.format_counts());
        let lines = [Some(title), self.format_run_time(), self.format_incomplete_warning()];
        let mut lines = lines.into_iter().flatten().chain(self.list_run_notes());
        lines.try_for_each(|line| write_paragraph(f, "", line))
    }

    /// Iterates over the measured counters and rates, as name, value and unit. Names are not escaped.
    pub(super) fn iter_metrics(&self) -> impl Iterator<Item = (&str, String, &str)> {
        let counters = self.counters.iter().filter_map(|(name, count)| {
            let unit = match self.units.get(name) {
                Some(Unit::Bytes) => "bytes",
                _ => "count",
            };
            Some((&**name, (*count)?.to_string(), unit))
        });
        let rates = (self.rates.iter())
            .filter_map(|(name, rate)| Some((&**name, format!("{:.3}", rate.value?), &*rate.unit)));
        counters.chain(rates)
    }

    /// Builds the tables of named tiers, refusals, deoptimizations and VM events that have rows.
    pub(super) fn build_vm_tables(&self) -> Vec<Table> {
        let mut tier_table = Table::new(&["<Final tier", "Methods"]);
        if !self.has_default_tiers() {
            for (tier, count) in self.count_methods_by_tier().into_iter().rev() {
                tier_table.add_row(&[&Escaped(tier.map_or("no code", |tier| &tier.name)), &count]);
            }
        }
        let is_reason_inferred = |reason: &str| self.inferred_reasons.contains(reason);
        let is_event_inferred =
            |name: &str| self.events.iter().any(|event| event.inferred && event.name == name);
        let tables = [
            tier_table,
            build_count_table("<Refusal with no attempt", &self.refusal_counts, is_reason_inferred),
            build_count_table("<Deoptimization", &self.deoptimization_counts, is_reason_inferred),
            build_count_table("<VM event", &self.event_counts, is_event_inferred),
        ];
        tables.into_iter().filter(|table| !table.is_empty()).collect()
    }
}

/// Lists `counts` in descending order. A name is marked if `is_inferred` returns true for it.
fn build_count_table<'a>(
    heading: &str,
    counts: impl IntoIterator<Item = (&'a String, &'a u64)>,
    is_inferred: impl Fn(&str) -> bool,
) -> Table {
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let mut table = Table::new(&[heading, "Count"]);
    for (name, count) in counts {
        table.add_row(&[&format_marked_cell(name, is_inferred(name)), count]);
    }
    table
}

/// Builds a table with V8's columns, self time and count. Unmeasured columns are omitted.
pub(super) fn build_phase_table(root: &Phase) -> Table {
    let mut table = Table::new(&[
        "<Phase", "Time", "%", "Self", "Count", "Space", "%", "Max", "Abs. max", "By",
    ]);
    // Method names are too long for a column, so the column has the number of a footnote.
    let mut peak_memory_methods = IndexSet::new();
    let format_share = |part: Option<u64>, total: Option<u64>| {
        let percent = part.zip(total).map(|(part, total)| Percent::of(part, total));
        format_optional(percent).trim_end_matches('%').to_owned()
    };
    for (depth, phase) in root.walk().filter(|(_, phase)| phase.time_ns.is_some()) {
        let method_name = phase.abs_max_method.as_deref();
        let footnote_number = method_name.map(|name| peak_memory_methods.insert_full(name).0 + 1);
        table.add_row(&[
            &format_args!("{:depth$}{}", "", Escaped(&phase.name)),
            &format_optional(phase.time_ns.map(Time)),
            &format_share(phase.time_ns, root.time_ns),
            &format_optional(phase.self_ns.map(Time)),
            &phase.count,
            &format_optional(phase.allocated_bytes.map(Size)),
            &format_share(phase.allocated_bytes, root.allocated_bytes),
            &format_optional(phase.max_bytes.map(Size)),
            &format_optional(phase.abs_max_bytes.map(Size)),
            &format_optional(footnote_number),
        ]);
    }
    for (index, name) in peak_memory_methods.into_iter().enumerate() {
        table.add_footnote(&format!("Abs. max by {}: {}", index + 1, MethodName(name)));
    }
    table
}
