//! The list of formats, and the one entry point that writes any of them.

use std::io::{self, Write};

use super::output::{write_buffered, write_json_line};
use super::prometheus::Dialect;
use super::{benchmark, benchmarker, html, json, nvp, prometheus, trace};
use crate::report::model::Report;

/// A way to write a report. It parses from, and displays as, its name in lower case.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Outcomes, the phase table, counters and the costliest methods, for a terminal.
    #[default]
    Text,
    /// Every field of the report, and its findings.
    Json,
    /// V8's name-value pairs: time and space for each top-level phase.
    Nvp,
    /// The Dart VM's benchmark output: a header, and one `CamelCaseKey: N unit` a line.
    Benchmark,
    /// The Dart front end's JSON: phases and their subdivides.
    Benchmarker,
    /// Ignition's JSON: counts of opcode pairs. It is `{}` if none were counted.
    Dispatches,
    /// One self-contained page.
    Html,
    /// Chrome trace events, for Perfetto.
    Trace,
    /// Metrics in the OpenMetrics text format.
    Openmetrics,
    /// The same metrics in Prometheus's text format, which the node exporter reads.
    Prometheus,
}

impl Format {
    /// Whether the format reads only totals and the highest-ranked methods, so that a report from
    /// [`Report::read_summary`] is enough for it.
    pub fn is_summary(self) -> bool {
        !matches!(self, Self::Json | Self::Html | Self::Trace)
    }
}

impl Report {
    /// Writes the report to `out`, which need not be buffered.
    ///
    /// # Errors
    ///
    /// If writing to `out` fails.
    pub fn write(&self, format: Format, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        write_buffered(out, |output| match format {
            Format::Text => write!(output, "{self}"),
            Format::Json => json::write_report(output, self),
            Format::Nvp => nvp::write_report(output, self),
            Format::Benchmark => benchmark::write_report(output, self),
            Format::Benchmarker => benchmarker::write_report(output, self),
            Format::Dispatches => {
                write_json_line(output, &self.dispatches.clone().unwrap_or_default().pairs)
            }
            Format::Html => html::write_report(output, self),
            Format::Trace => trace::write_report(output, self),
            Format::Openmetrics => prometheus::write_report(output, self, Dialect::OpenMetrics),
            Format::Prometheus => prometheus::write_report(output, self, Dialect::Prometheus),
        })
    }
}
