//! The `prometheus` and `openmetrics` formats, which have the same series. No label names a method,
//! so the number of series does not grow with the program.

use std::fmt::Display;
use std::io::{self, Write};

use indexmap::IndexMap;

use super::output::Output;
use crate::report::analysis::wording::count_occurrences;
use crate::report::model::{Phase, Report};
use crate::stats::Tier;
use crate::stats::text::Escaped;

const TIER_CLASSES: [Tier; 3] = [Tier::Interpreter, Tier::Baseline, Tier::Optimized];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    /// A counter's `TYPE` line names its samples, with the suffix `_total`.
    Prometheus,
    /// A counter's `TYPE` line names its family, without the suffix, and `# EOF` ends the text.
    OpenMetrics,
}

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum MetricType {
    Counter,
    Gauge,
}

/// A metric's type, its name, its only label or an empty string, and its help text.
struct Family(MetricType, &'static str, &'static str, &'static str);

struct MetricWriter<'a, 'w> {
    output: &'a mut Output<'w>,
    dialect: Dialect,
}

pub(super) fn write_report(
    output: &mut Output,
    report: &Report,
    dialect: Dialect,
) -> io::Result<()> {
    let mut writer = MetricWriter { output, dialect };
    writer.write_counts(report)?;
    writer.write_times(report)?;
    writer.write_phases(report)?;
    writer.write_state(report)?;
    match dialect {
        Dialect::Prometheus => Ok(()),
        Dialect::OpenMetrics => writeln!(output, "# EOF"),
    }
}

fn to_seconds(ns: u64) -> f64 {
    ns as f64 / 1e9
}

impl MetricWriter<'_, '_> {
    fn write_counts(&mut self, report: &Report) -> io::Result<()> {
        for (name, label, help, counts) in [
            ("outcomes", "outcome", "Attempts and how they ended.", &report.outcomes),
            ("deoptimizations", "reason", "Deoptimizations.", &report.deoptimization_counts),
            ("refusals", "reason", "Methods refused with no attempt.", &report.refusal_counts),
            ("vm_events", "event", "Events of the whole VM.", &report.event_counts),
            ("samples", "tier", "Profiler samples in methods.", &report.tier_samples),
        ] {
            self.write_family(Family(MetricType::Counter, name, label, help), counts)?;
        }
        let counters = report.counters.iter().filter_map(|(name, count)| Some((name, (*count)?)));
        let help = "The compiler's own counters.";
        self.write_family(Family(MetricType::Counter, "counters", "counter", help), counters)?;

        let opcodes = report.dispatches.iter().flat_map(|dispatches| &dispatches.opcodes);
        let help = "The interpreter's dispatches.";
        self.write_family(Family(MetricType::Counter, "dispatches", "opcode", help), opcodes)?;

        let exits = report.runs.iter().filter_map(|run| Some(run.exit.as_ref()?.kind.to_string()));
        let family = Family(MetricType::Counter, "exits", "kind", "Runs by how they ended.");
        self.write_family(family, count_occurrences(exits))
    }

    fn write_times(&mut self, report: &Report) -> io::Result<()> {
        let times = report.times.iter_measured().map(|(kind, _, ns)| (kind, to_seconds(ns)));
        let family = Family(MetricType::Counter, "time_seconds", "kind", "Each kind of time.");
        self.write_family(family, times)?;

        let class_times = report.times.run_ns.into_iter().flatten().map(to_seconds);
        let family = Family(MetricType::Counter, "run_seconds", "tier", "Sampled run time.");
        self.write_family(family, TIER_CLASSES.into_iter().zip(class_times))?;

        let activities =
            report.activities.iter().map(|(name, time)| (name, to_seconds(time.run_ns)));
        let help = "Sampled run time outside methods.";
        self.write_family(
            Family(MetricType::Counter, "activity_seconds", "activity", help),
            activities,
        )
    }

    fn write_phases(&mut self, report: &Report) -> io::Result<()> {
        let iter_values = |get_value: fn(&Phase) -> Option<u64>| {
            let root = std::iter::once(("total".into(), &report.phases));
            let phases = root.chain(report.phases.iter_paths());
            phases.filter_map(move |(path, phase)| Some((path, get_value(phase)?)))
        };
        let make_counter = |name, help| Family(MetricType::Counter, name, "phase", help);

        let self_times =
            iter_values(|phase| phase.self_ns).map(|(path, ns)| (path, to_seconds(ns)));
        let family = make_counter("phase_self_seconds", "Time outside child phases.");
        self.write_family(family, self_times)?;

        let family = make_counter("phase_runs", "How often a phase ran.");
        self.write_family(family, iter_values(|phase| phase.time_ns.and(Some(phase.count))))?;

        let family = make_counter("phase_allocated_bytes", "Memory allocated, with child phases.");
        self.write_family(family, iter_values(|phase| phase.allocated_bytes))?;

        let help = "The peak memory of a compile.";
        let family = Family(MetricType::Gauge, "phase_peak_bytes", "phase", help);
        self.write_family(family, iter_values(|phase| phase.abs_max_bytes))
    }

    fn write_state(&mut self, report: &Report) -> io::Result<()> {
        let interpreter = report.tiers.iter().find(|tier| tier.class == Tier::Interpreter);
        let mut method_counts: IndexMap<_, u64> =
            report.tiers.iter().map(|tier| (tier.name.as_str(), 0)).collect();
        for (tier, count) in report.count_methods_by_tier() {
            let name = tier.or(interpreter).map_or("interpreter", |tier| &tier.name);
            let total = method_counts.entry(name).or_default();
            *total = total.saturating_add(count);
        }
        let family = Family(MetricType::Gauge, "methods", "tier", "Methods by their final code.");
        self.write_family(family, method_counts)?;

        let is_inferred = report.has_inferred_sample_tiers().then_some(("", 1));
        let help = "Present if the tiers of samples were deduced.";
        self.write_family(
            Family(MetricType::Gauge, "sample_tiers_inferred", "", help),
            is_inferred,
        )?;

        let family = Family(MetricType::Gauge, "complete", "", "Whether every run finished.");
        self.write_family(family, [("", u8::from(report.complete))])
    }

    /// Writes one sample for each pair of a label value and a value. An empty family is omitted.
    fn write_family(
        &mut self,
        Family(metric_type, name, label, help): Family,
        samples: impl IntoIterator<Item = (impl Display, impl Display)>,
    ) -> io::Result<()> {
        let sample_suffix = match metric_type {
            MetricType::Counter => "_total",
            MetricType::Gauge => "",
        };
        let family_suffix = if self.dialect == Dialect::Prometheus { sample_suffix } else { "" };
        for (index, (label_value, value)) in samples.into_iter().enumerate() {
            if index == 0 {
                writeln!(self.output, "# TYPE jitledger_{name}{family_suffix} {metric_type}")?;
                writeln!(self.output, "# HELP jitledger_{name}{family_suffix} {help}")?;
            }
            write!(self.output, "jitledger_{name}{sample_suffix}")?;
            if !label.is_empty() {
                // With no control characters left, a JSON string is also a valid label value.
                let quoted = serde_json::to_string(&Escaped(&label_value.to_string()).to_string())?;
                write!(self.output, "{{{label}={quoted}}}")?;
            }
            writeln!(self.output, " {value}")?;
        }
        Ok(())
    }
}
