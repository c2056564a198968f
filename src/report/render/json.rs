//! The `json` format: the fields of the model, and the findings.

use std::io;

use serde::Serialize;

use super::output::{Output, write_json_line};
use crate::report::analysis::Finding;
use crate::report::model::Report;

#[derive(Serialize)]
struct ReportJson<'a> {
    #[serde(flatten)]
    report: &'a Report,
    findings: Vec<Finding>,
}

pub(super) fn write_report(output: &mut Output, report: &Report) -> io::Result<()> {
    write_json_line(output, &ReportJson { report, findings: report.findings() })
}
