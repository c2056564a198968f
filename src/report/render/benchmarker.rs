//! The `benchmarker` format: the JSON of `Benchmarker.toJson` in the Dart front end.
//! All times are whole microseconds.

use std::io;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::output::{Output, write_json_line};
use crate::report::model::{Phase, Report};
use crate::stats::arithmetic::saturating_sum;

/// Dart's names for the first phase, for time in no phase, and for a phase's time in no subdivide.
const FIRST_PHASE: &str = "implicitInitialization";
const UNKNOWN_PHASE: &str = "unknown";
const SELF_TIME_SUBDIVIDE: &str = "subdividesUnaccountedFor";

const NS_PER_MICROSECOND: u64 = 1000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Benchmarker<'a> {
    total_time: Option<u64>,
    phases: Vec<PhaseTiming<'a>>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct PhaseTiming<'a> {
    phase: &'a str,
    runtime: u64,
    subdivides: Vec<SubdivideTiming<'a>>,
    estimated_subdivides_overhead: u64,
}

#[derive(Serialize)]
struct SubdivideTiming<'a> {
    phase: &'a str,
    runtime: u64,
    count: u64,
}

pub(super) fn write_report(output: &mut Output, report: &Report) -> io::Result<()> {
    let total_time = report.times.wall_ns.map(|ns| ns / NS_PER_MICROSECOND);
    let declared_names = report.declared_phases.iter().map(String::as_str);
    let names: IndexSet<_> = [FIRST_PHASE].into_iter().chain(declared_names).collect();
    let make_empty = |phase| PhaseTiming { phase, ..PhaseTiming::default() };

    let mut phases = IndexMap::new();
    // A phase that never ran has a runtime of 0 only if phases were timed at all.
    if report.phases.time_ns.is_some() {
        phases.extend(names.iter().map(|&name| (name, make_empty(name))));
        let entered_phases = report.phases.children.iter();
        phases.extend(entered_phases.map(|phase| (&*phase.name, convert_phase(phase, &names))));
        let attributed_time = saturating_sum(phases.values().map(|phase| phase.runtime));
        let unknown = phases.entry(UNKNOWN_PHASE).or_insert(make_empty(UNKNOWN_PHASE));
        unknown.runtime += total_time.unwrap_or(0).saturating_sub(attributed_time);
        let subdivide_time = saturating_sum(unknown.subdivides.iter().map(|s| s.runtime));
        unknown.estimated_subdivides_overhead = unknown.runtime.saturating_sub(subdivide_time);
    }
    write_json_line(output, &Benchmarker { total_time, phases: phases.into_values().collect() })
}

/// Every descendant of `phase` becomes a subdivide with its self time, in the order of `names`.
fn convert_phase<'a>(phase: &'a Phase, names: &IndexSet<&str>) -> PhaseTiming<'a> {
    let mut totals = IndexMap::<&str, (u64, u64)>::new();
    for (_, descendant) in phase.walk().skip(1) {
        let (ns, count) = totals.entry(&descendant.name).or_default();
        *ns = ns.saturating_add(descendant.self_ns.unwrap_or(0));
        *count = count.saturating_add(descendant.count);
    }
    totals.sort_by_cached_key(|name, _| names.get_index_of(name).unwrap_or(usize::MAX));
    let self_time = (SELF_TIME_SUBDIVIDE, (phase.self_ns.unwrap_or(0), phase.count));
    let subdivides: Vec<_> = ([self_time].into_iter().chain(totals))
        .map(|(phase, (ns, count))| SubdivideTiming {
            phase,
            runtime: ns / NS_PER_MICROSECOND,
            count,
        })
        .collect();
    let runtime = phase.time_ns.unwrap_or(0) / NS_PER_MICROSECOND;
    let subdivide_time = saturating_sum(subdivides.iter().map(|subdivide| subdivide.runtime));
    let estimated_subdivides_overhead = runtime.saturating_sub(subdivide_time);
    PhaseTiming { phase: &phase.name, runtime, subdivides, estimated_subdivides_overhead }
}
