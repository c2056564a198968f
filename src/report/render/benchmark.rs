//! The `benchmark` format, after `CompilerStats::BenchmarkOutput` in the Dart VM: a header, then one
//! `Key: value unit` a line. As there, times are whole milliseconds and sizes whole KB, rounded down.

use std::fmt::Display;
use std::io::{self, Write};

use super::output::Output;
use crate::report::model::{Rate, Report};
use crate::stats::Unit;
use crate::stats::arithmetic::saturating_sum;
use crate::stats::text::Escaped;

const NS_PER_MS: u64 = 1_000_000;
const BYTES_PER_KB: u64 = 1024;

pub(super) fn write_report(output: &mut Output, report: &Report) -> io::Result<()> {
    let isolate_name = match &report.runs[..] {
        [run] if !run.info.input.is_empty() => Escaped(&run.info.input).to_string(),
        _ => report.format_title(),
    };
    writeln!(output, "==== Compiler Stats for isolate '{isolate_name}' ====")?;
    let mut write_line = |name: &str, value: &dyn Display, unit: &str| {
        writeln!(output, "{}", format!("{}: {value} {unit}", to_camel_case(name)).trim_end())
    };

    for (name, count) in &report.outcomes {
        write_line(name, count, "")?;
    }
    for (name, counts) in [
        ("NumDeoptimizations", &report.deoptimization_counts),
        ("NumRefusals", &report.refusal_counts),
        ("NumVmEvents", &report.event_counts),
    ] {
        if !counts.is_empty() {
            write_line(name, &saturating_sum(counts.values().copied()), "")?;
        }
    }
    for (name, value) in &report.counters {
        match (value, report.units.get(name)) {
            (Some(bytes), Some(Unit::Bytes)) => write_line(name, &(bytes / BYTES_PER_KB), "KB")?,
            (Some(count), _) => write_line(name, count, "")?,
            (None, _) => {}
        }
    }
    for (name, rate) in &report.rates {
        if let Some((value, unit)) = convert_rate(name, rate) {
            write_line(name, &value, &unit)?;
        }
    }

    // Dart counts all code that was generated, and its `CodeSize` includes the code's metadata.
    let get_counter = |name: &str| report.counters.get(name).copied().flatten();
    let instruction_bytes = get_counter("CodeBytes").unwrap_or_else(|| report.code_bytes());
    let code_bytes = instruction_bytes.saturating_add(get_counter("MetadataBytes").unwrap_or(0));
    write_line("CodeSize", &(code_bytes / BYTES_PER_KB), "KB")?;
    write_line("InstrSize", &(instruction_bytes / BYTES_PER_KB), "KB")?;

    let phase_times = report.phases.iter_paths().map(|(path, phase)| (path, phase.time_ns));
    let total_times = report.times.iter_measured().map(|(kind, _, ns)| match kind {
        "compile" => ("Compiler".into(), Some(ns)),
        _ => (format!("Total {kind}"), Some(ns)),
    });
    let activity_times =
        report.activities.iter().map(|(activity, time)| (activity.to_string(), Some(time.run_ns)));
    for (name, ns) in phase_times.chain(total_times).chain(activity_times) {
        if let Some(ns) = ns {
            write_line(&format!("{name} time"), &(ns / NS_PER_MS), "ms")?;
        }
    }
    Ok(())
}

/// Returns the value and unit of a rate in Dart's terms, where a counted item is a token.
fn convert_rate(name: &str, rate: &Rate) -> Option<(String, String)> {
    let value = rate.value?;
    let convert_unit = |unit| match unit {
        "count" => "tokens",
        "byte" => "bytes",
        unit => unit,
    };
    Some(match rate.unit.split_once('/')? {
        // Dart's density is input per KB of code, the reciprocal of code bytes per input.
        ("bytes", input @ ("count" | "byte")) if name == "CodeDensity" => {
            let density = if value > 0.0 { BYTES_PER_KB as f64 / value } else { 0.0 };
            ((density as u64).to_string(), format!("{}/KB", convert_unit(input)))
        }
        (unit, "ms") => ((value as u64).to_string(), format!("{}/ms", convert_unit(unit))),
        _ => (format!("{value:.3}"), rate.unit.clone()),
    })
}

fn to_camel_case(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).map(str::chars);
    let capitalized = words.flat_map(|mut word| {
        let initial = word.next().into_iter().flat_map(char::to_uppercase);
        initial.chain(word)
    });
    capitalized.collect()
}
