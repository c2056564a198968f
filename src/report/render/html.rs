//! The `html` format: one page that needs no network. This file prepares its data, and
//! `page/page.js` renders it. Users' text enters the page only as JSON, and the DOM only as text nodes.

use std::io::{self, Write};

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;
use serde_json::json;

use super::fields::{Field, format_call_site};
use super::output::Output;
use super::table::format_marked_cell;
use crate::report::model::{Attempt, Method, Phase, Report};
use crate::stats::text::{Escaped, MethodName};
use crate::stats::{Class, Tier};

/// A placeholder is a name between two `@@` delimiters.
const TEMPLATE: &str = include_str!("page/page.html");

pub(super) fn write_report(output: &mut Output, report: &Report) -> io::Result<()> {
    let mut strings = StringTable::default();
    for (index, part) in TEMPLATE.split("@@").enumerate() {
        match (index % 2, part) {
            (1, "style") => output.write_all(include_bytes!("page/page.css"))?,
            (1, "script") => output.write_all(include_bytes!("page/page.js"))?,
            (1, "overview") => embed_json(output, &build_overview(report, &mut strings))?,
            (1, "methods") => {
                let rows = report.methods.iter().map(|m| build_method_row(report, m, &mut strings));
                embed_json(output, &rows.collect::<Vec<_>>())?;
            }
            // One line for each method, which the page parses only when that method is expanded.
            (1, "details") => {
                for method in &report.methods {
                    let fields = strings.intern_fields(report.list_method_fields(method));
                    let attempts = (method.attempts.iter())
                        .map(|attempt| build_attempt_details(report, attempt, &mut strings));
                    embed_json(output, &(fields, attempts.collect::<Vec<_>>()))?;
                }
            }
            (1, "strings") => embed_json(output, &strings.0)?,
            _ => output.write_all(part.as_bytes())?,
        }
    }
    Ok(())
}

/// Writes a line of JSON with no `<`, so that it cannot close its `script` element.
fn embed_json(output: &mut Output, value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    writeln!(output, "{}", json.replace('<', "\\u003c"))
}

/// Escaped strings that the page refers to by index.
#[derive(Default)]
struct StringTable(IndexSet<String>);

impl StringTable {
    fn intern(&mut self, text: &str) -> usize {
        let index = self.0.get_index_of(text);
        index.unwrap_or_else(|| self.0.insert_full(Escaped(text).to_string()).0)
    }

    fn intern_fields(&mut self, fields: Vec<Field>) -> Vec<[usize; 2]> {
        fields.iter().map(|(label, text)| [self.intern(label), self.intern(text)]).collect()
    }
}

/// Returns the CSS class that sets the color of an outcome.
fn get_css_class(class: Option<Class>) -> &'static str {
    match class {
        Some(Class::Compiled(Tier::Optimized)) => "optimized",
        Some(Class::Compiled(_) | Class::NotOptimized(_)) => "baseline",
        Some(Class::NotCompiled(_)) => "refused",
        Some(Class::Attempt | Class::Abandoned) | None => "unknown",
    }
}

fn get_status_css_class(report: &Report, status: &str) -> &'static str {
    get_css_class(report.legend.get(status).map(|declaration| declaration.class))
}

fn build_overview(report: &Report, strings: &mut StringTable) -> impl Serialize + use<> {
    let times = report.times.iter_measured().map(|(_, label, ns)| (label, ns));
    let metrics =
        report.iter_metrics().map(|(name, value, unit)| (Escaped(name).to_string(), value, unit));
    let peak_memory_methods = (report.phases.walk())
        .map(|(_, phase)| phase.abs_max_method.as_deref().map(|name| MethodName(name).to_string()));
    let notes = report.list_run_notes().into_iter().chain(report.format_omitted_history());
    json!({
        "title": report.format_title(),
        "counts": report.format_counts(),
        "runTime": report.format_run_time(),
        "totalRunNs": report.total_run_ns(),
        "incomplete": report.format_incomplete_warning(),
        "notes": notes.collect::<Vec<_>>(),
        "ranking": report.describe_ranking(),
        "findings": report.findings(),
        "outcomes": build_outcome_rows(report),
        "vmTables": report.build_vm_tables(),
        "times": times.collect::<Vec<_>>(),
        "metrics": metrics.collect::<Vec<_>>(),
        "phases": build_phase_rows(&report.phases, strings),
        "peakMemoryMethods": peak_memory_methods.collect::<Vec<_>>(),
        "timeline": build_timeline(report, strings),
        "dispatches": report.dispatches,
    })
}

/// For each status: its CSS class, its description, and the number and run time of its methods.
fn build_outcome_rows(report: &Report) -> impl Serialize {
    let mut totals: IndexMap<_, (u64, u64)> =
        report.legend.keys().map(|name| (name.clone(), (0, 0))).collect();
    for method in &report.methods {
        let (method_count, run_ns) = totals.entry(method.status()).or_default();
        *method_count += 1;
        *run_ns = run_ns.saturating_add(method.weight().0);
    }
    totals.retain(|_, (method_count, _)| *method_count > 0);
    let rows = totals.into_iter().map(|(status, (method_count, run_ns))| {
        let css_class = get_status_css_class(report, &status);
        let description = report.describe_outcome(&status);
        (Escaped(&status).to_string(), css_class, description, method_count, run_ns)
    });
    rows.collect::<Vec<_>>()
}

fn build_timeline(report: &Report, strings: &mut StringTable) -> impl Serialize + use<> {
    let mut slices = Vec::new();
    for (method_index, method) in report.methods.iter().enumerate() {
        slices.extend(method.attempts.iter().filter_map(|attempt| {
            let outcome = strings.intern(attempt.decided_by());
            let css_class = strings.intern(get_css_class(Some(attempt.class)));
            let Attempt { start_ns, time_ns, run, thread, .. } = *attempt;
            Some((start_ns?, time_ns?, run, thread, method_index, outcome, css_class))
        }));
    }
    slices.sort_unstable();
    slices
}

fn build_method_row(
    report: &Report,
    method: &Method,
    strings: &mut StringTable,
) -> impl Serialize + use<> {
    let status = method.status();
    let inferred = method.obstacle().is_some_and(|obstacle| obstacle.inferred);
    let tier_name = method.tier_name.as_deref().filter(|_| !report.has_default_tiers());
    (
        MethodName(&method.name).to_string(),
        strings.intern(&format_marked_cell(&status, inferred)),
        strings.intern(get_status_css_class(report, &status)),
        tier_name.map(|name| strings.intern(name)),
        method.run_share,
        method.compile_ns(),
        method.code_bytes(),
        method.attempt_count(),
        (!report.deoptimization_counts.is_empty()).then(|| method.invalidation_count()),
    )
}

fn build_attempt_details(
    report: &Report,
    attempt: &Attempt,
    strings: &mut StringTable,
) -> impl Serialize + use<> {
    let fields = strings.intern_fields(report.list_attempt_fields(attempt));
    let sites = attempt.inlining.iter().map(format_call_site);
    let sites: Vec<_> = sites.map(|cells| cells.map(|cell| strings.intern(&cell))).collect();
    let phases = attempt.phases().map(|root| build_phase_rows(&root, strings));
    (strings.intern(&attempt.outcome), fields, phases, sites)
}

fn build_phase_rows(root: &Phase, strings: &mut StringTable) -> impl Serialize + use<> {
    let timed_phases = root.walk().filter(|(_, phase)| phase.time_ns.is_some());
    let rows = timed_phases.map(|(depth, phase)| {
        let Phase { time_ns, self_ns, count, allocated_bytes, max_bytes, abs_max_bytes, .. } =
            *phase;
        let name = strings.intern(&phase.name);
        (depth, name, time_ns, self_ns, count, allocated_bytes, max_bytes, abs_max_bytes)
    });
    rows.collect::<Vec<_>>()
}
