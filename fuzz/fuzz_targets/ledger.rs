//! Fuzzes the ledger reader: an accepted ledger must work with every format, `explain`, `diff` and
//! a merge.
#![no_main]

use std::sync::LazyLock;

use jitledger::ledger;
use jitledger::report::{Diff, DiffFormat, DiffOptions, Format, Report};
use strum::VariantArray;

static REFERENCE_REPORT: LazyLock<Report> = LazyLock::new(|| {
    let text = include_bytes!("../../tests/tracker/version-1.jsonl");
    ledger::read_from(&text[..], "other").expect("version-1.jsonl is a valid ledger").into()
});

fn render_all_formats(report: &Report) {
    for &format in Format::VARIANTS {
        let mut output = Vec::new();
        report.write(format, &mut output).expect("writing to a Vec cannot fail");
        if matches!(format, Format::Json | Format::Benchmarker | Format::Dispatches | Format::Trace)
        {
            serde_json::from_slice::<serde::de::IgnoredAny>(&output)
                .expect("the output is valid JSON");
        }
    }
    let names = report.methods.iter().take(4).map(|method| Some(method.name.as_str()));
    for name in names.chain([None, Some("missing")]) {
        let result = report.explain(name);
        drop(result.map_or_else(|error| error.to_string(), |explanation| explanation.to_string()));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut report = match ledger::read_from(bytes, "input.ledger") {
        Ok(snapshot) => Report::from(snapshot),
        Err(error) => return assert!(error.to_string().contains("input.ledger"), "{error}"),
    };
    render_all_formats(&report);
    let options = DiffOptions { min_run_share: Some(0.01), max_code_growth: Some(0.05) };
    for (old, new) in
        [(&report, &*REFERENCE_REPORT), (&*REFERENCE_REPORT, &report), (&report, &report)]
    {
        let diff = Diff::new(old, new, options);
        for &format in DiffFormat::VARIANTS {
            diff.write(format, &mut Vec::new()).expect("writing to a Vec cannot fail");
        }
    }
    report.merge(report.clone());
    report.merge(REFERENCE_REPORT.clone());
    render_all_formats(&report);
});
