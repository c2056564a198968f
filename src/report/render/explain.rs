//! `explain`: the findings of a report, or the history of the methods with one name.

use std::fmt::{self, Display, Formatter};

use indexmap::IndexMap;

use super::fields::{Field, format_call_site};
use super::overview::build_phase_table;
use super::table::{Table, format_marked_cell, format_optional, write_paragraph};
use crate::report::analysis::UnknownMethod;
use crate::report::analysis::wording::{format_code, format_truncated_list, pluralize};
use crate::report::model::{Attempt, Method, Report};
use crate::stats::arithmetic::sum_measured;
use crate::stats::text::{Escaped, MethodName, Percent, Size, Time};
use crate::stats::tier_times::list_tier_times;

/// A method with more attempts than this gets a summary, and only its deciding attempt in full.
const MAX_DETAILED_ATTEMPTS: usize = 8;

/// The number of call sites that are listed for the deciding attempt of a summarized method.
const MAX_SUMMARY_CALL_SITES: usize = 20;

/// The number of methods that are explained if a short name matches different full names.
const MAX_SHORT_NAME_MATCHES: usize = 5;

const MIN_LABEL_WIDTH: usize = 9;

/// The result of [`Report::explain`], to be displayed.
#[derive(Debug)]
pub struct Explanation<'a> {
    report: &'a Report,
    /// Empty for the findings.
    methods: Vec<&'a Method>,
}

impl Report {
    /// Explains every method with this name, or the findings if `method` is `None`.
    ///
    /// The name may be mangled, demangled or short: `parse` and `Parser.parse` both select
    /// `com.x.Parser.parse(String)`, unless another method has that full name.
    ///
    /// # Errors
    ///
    /// If no method has the name.
    pub fn explain(&self, method: Option<&str>) -> Result<Explanation<'_>, UnknownMethod> {
        let methods = method.map(|name| self.find_methods(name)).transpose()?;
        Ok(Explanation { report: self, methods: methods.unwrap_or_default() })
    }
}

impl Display for Explanation<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if self.methods.is_empty() {
            return self.write_findings(f);
        }
        if let Some(warning) = self.report.format_incomplete_warning() {
            write_paragraph(f, "", warning)?;
            writeln!(f)?;
        }
        let names: Vec<_> = self.methods.iter().map(|m| MethodName(&m.name).to_string()).collect();
        let match_count = names.len();
        let is_one_name = names.iter().all(|name| *name == names[0]);
        let mut names = names.into_iter();
        let limit = if is_one_name { match_count } else { MAX_SHORT_NAME_MATCHES };
        for (index, name) in names.by_ref().take(limit).enumerate() {
            write!(f, "{}{name}", if index > 0 { "\n" } else { "" })?;
            match match_count {
                1 => writeln!(f)?,
                _ => writeln!(f, " ({} of {match_count} with this name)", index + 1)?,
            }
            self.write_method(f, self.methods[index])?;
        }
        if match_count > limit {
            writeln!(f)?;
            write_paragraph(f, "Other matches: ", format_truncated_list(names))?;
        }
        Ok(())
    }
}

impl Explanation<'_> {
    fn write_findings(&self, f: &mut Formatter) -> fmt::Result {
        self.report.write_heading(f)?;
        if let Some(line) = self.report.format_omitted_history() {
            write_paragraph(f, "", line)?;
        }
        if !self.report.methods.iter().any(Method::is_held_back) {
            writeln!(f, "\nNo method was held back by a recorded limit or policy.")?;
        }
        for (index, finding) in self.report.findings().iter().enumerate() {
            if index == 0 {
                writeln!(f, "\nFindings, {}:", self.report.describe_ranking())?;
            }
            writeln!(f)?;
            write_paragraph(f, &format!("{:>2}. ", index + 1), &finding.message)?;
            for note in &finding.notes {
                write_paragraph(f, "    ", note)?;
            }
        }
        Ok(())
    }

    fn write_method(&self, f: &mut Formatter, method: &Method) -> fmt::Result {
        self.write_final_state(f, method)?;
        self.write_run_time(f, method)?;
        write_fields(f, &self.report.list_method_fields(method))?;
        let mut attempts = method.attempts.iter().enumerate();
        if method.attempts.len() <= MAX_DETAILED_ATTEMPTS {
            return attempts.try_for_each(|(index, a)| self.write_attempt(f, index, a, usize::MAX));
        }
        write!(f, "\n{}", build_attempt_summary(method))?;
        let deciding_attempt = method.find_deciding_attempt();
        attempts
            .filter(|&(_, attempt)| deciding_attempt.is_some_and(|a| std::ptr::eq(a, attempt)))
            .try_for_each(|(index, a)| self.write_attempt(f, index, a, MAX_SUMMARY_CALL_SITES))
    }

    fn write_final_state(&self, f: &mut Formatter, method: &Method) -> fmt::Result {
        match method.tier {
            Some(_) => write!(f, "It ended in {}", format_code(method))?,
            None => write!(f, "It has no compiled code")?,
        }
        let attempts = pluralize(method.attempt_count(), "attempt");
        match (method.attempt_count(), method.invalidation_count(), method.idle) {
            (0, _, Some(idle)) => writeln!(f, ", and was never attempted: {idle}."),
            (0, ..) if self.report.in_progress.contains(&method.name) => {
                writeln!(f, ", and was being compiled at the end of the record.")
            }
            (0, ..) if method.refusals.is_empty() => {
                writeln!(f, ". No attempt was recorded, and the cause is unknown.")
            }
            (0, ..) => writeln!(f, ", and was refused with no attempt."),
            (_, 0, _) => writeln!(f, ", after {attempts}."),
            (_, count, _) => {
                writeln!(f, ", after {attempts} and {}.", pluralize(count, "invalidation"))
            }
        }
    }

    fn write_run_time(&self, f: &mut Formatter, method: &Method) -> fmt::Result {
        let Some((share, run_ns)) = method.run_share.zip(method.run_ns) else { return Ok(()) };
        if run_ns == [0; 3] {
            return writeln!(f, "No run time was sampled in it.");
        }
        let tier_times = list_tier_times(&self.report.tiers, run_ns, &method.tier_sample_counts);
        let tier_shares = self.report.format_time_shares(&tier_times);
        let samples =
            method.sample_count.map_or_default(|n| format!(" ({})", pluralize(n, "sample")));
        let share = Percent(share);
        write_paragraph(
            f,
            "",
            format_args!("It took {share} of the run time{samples}: {tier_shares}"),
        )
    }

    fn write_attempt(
        &self,
        f: &mut Formatter,
        index: usize,
        attempt: &Attempt,
        max_call_sites: usize,
    ) -> fmt::Result {
        writeln!(f, "\nAttempt {}: {}", index + 1, Escaped(&attempt.outcome))?;
        write_fields(f, &self.report.list_attempt_fields(attempt))?;
        if let Some(root) = attempt.phases() {
            write!(f, "\n{}", build_phase_table(&root))?;
        }
        let mut sites: Vec<_> = attempt.inlining.iter().collect();
        let mut table = Table::new(&["<Callee", "<Call site", "<Decision"]);
        if sites.len() > max_call_sites {
            table.add_footnote(&format!("({} more in JSON)", sites.len() - max_call_sites));
            sites.sort_by_key(|site| site.refused.is_none());
            sites.truncate(max_call_sites);
        }
        for [callee, location, decision] in sites.into_iter().map(format_call_site) {
            table.add_row(&[&callee, &location, &decision]);
        }
        if table.is_empty() { Ok(()) } else { write!(f, "\n{table}") }
    }
}

fn write_fields(f: &mut Formatter, fields: &[Field]) -> fmt::Result {
    let width = fields.iter().map(|(label, _)| label.len()).fold(MIN_LABEL_WIDTH, usize::max);
    (fields.iter())
        .try_for_each(|(label, text)| write_paragraph(f, &format!("  {label:<width$} "), text))
}

/// Builds a table with one row for each combination of outcome, tier and entry point.
fn build_attempt_summary(method: &Method) -> Table {
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for attempt in &method.attempts {
        let entry = if attempt.at_loop.is_some() { "loop" } else { "method" };
        let key = (attempt.decided_by(), attempt.inferred, attempt.tier_name.as_deref(), entry);
        groups.entry(key).or_default().push(attempt);
    }
    let mut table =
        Table::new(&["<Outcome", "<Tier", "<Entry", "Attempts", "Time", "CPU time", "Last code"]);
    for ((outcome, inferred, tier_name, entry), attempts) in groups {
        let format_total = |get_ns: fn(&Attempt) -> Option<u64>| {
            format_optional(sum_measured(attempts.iter().copied().map(get_ns)).map(Time))
        };
        table.add_row(&[
            &format_marked_cell(outcome, inferred),
            &format_optional(tier_name.map(Escaped)),
            &entry,
            &attempts.len(),
            &format_total(|attempt| attempt.time_ns),
            &format_total(|attempt| attempt.cpu_ns),
            &format_optional(attempts.last().and_then(|attempt| attempt.code_bytes).map(Size)),
        ]);
    }
    table
}
