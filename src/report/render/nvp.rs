//! The `nvp` format: the name-value pairs that V8 prints for `--turbo-stats-nvp`.

use std::io::{self, Write};

use super::output::Output;
use crate::report::model::Report;
use crate::stats::text::Escaped;

pub(super) fn write_report(output: &mut Output, report: &Report) -> io::Result<()> {
    let top_level_phases = report.phases.children.iter().map(|phase| (&*phase.name, phase));
    for (name, phase) in top_level_phases.chain([("totals", &report.phases)]) {
        let time = phase.time_ns.map(|ns| format!("{:.3}", ns as f64 / 1e6));
        let space = phase.allocated_bytes.map(|bytes| bytes.to_string());
        for (suffix, value) in [("time", time), ("space", space)] {
            serde_json::to_writer(&mut *output, &format!("{}_{suffix}", Escaped(name)))?;
            writeln!(output, "={}", value.as_deref().unwrap_or("null"))?;
        }
    }
    Ok(())
}
