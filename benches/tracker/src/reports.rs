//! Reading, rendering, explaining and comparing a large report.

use std::sync::LazyLock;

use divan::Bencher;
use jitledger::ledger::{self, Writer};
use jitledger::report::{Diff, DiffOptions, Format, Report};
use strum::VariantArray;

use crate::compiler::{Tracker, compile_all, create_methods};

const METHOD_COUNT: usize = 50_000;

static LARGE_REPORT: LazyLock<Report> = LazyLock::new(|| {
    let tracker = Tracker::new();
    compile_all(&tracker, tracker.declare_methods(create_methods(METHOD_COUNT)));
    tracker.finish();
    Report::of(&tracker)
});

#[divan::bench(args = [true, false], sample_count = 3)]
fn read_ledger(bencher: Bencher, is_summary: bool) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let tracker = Tracker::builder().ledger(Writer::create(&file).unwrap()).build();
    compile_all(&tracker, tracker.declare_methods(create_methods(METHOD_COUNT)));
    drop(tracker);
    let ledger = std::fs::read(&file).unwrap();
    bencher.bench(|| match is_summary {
        true => Report::read_summary(&ledger[..], "large.ledger").unwrap(),
        false => ledger::read_from(&ledger[..], "large.ledger").unwrap().into(),
    });
}

#[divan::bench(args = Format::VARIANTS, sample_count = 3)]
fn write_format(bencher: Bencher, format: Format) {
    let report = &*LARGE_REPORT;
    bencher.bench(|| report.write(format, &mut std::io::sink()).unwrap());
}

#[divan::bench(sample_count = 3)]
fn explain_findings(bencher: Bencher) {
    let report = &*LARGE_REPORT;
    bencher.bench(|| report.explain(None).unwrap().to_string());
}

#[divan::bench(sample_count = 3)]
fn suggest_similar_names(bencher: Bencher) {
    let report = &*LARGE_REPORT;
    bencher.bench(|| report.explain(Some("app::fnuction_7")).unwrap_err());
}

#[divan::bench(sample_count = 3)]
fn compute_diff(bencher: Bencher) {
    let report = &*LARGE_REPORT;
    bencher.bench(|| assert!(Diff::new(report, report, DiffOptions::default()).passes()));
}
