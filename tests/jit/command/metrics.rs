//! Every counter, rate and phase that the JIT declares is recorded by some run, and printed.
//! `examples/outcomes.rs` checks the same for outcomes.

use jitledger::report::Phase;

use crate::checker::expect_array;
use crate::inputs::{SAMPLES, make_wasi_program};
use crate::process::TestDirectory;

fn has_phase_time(tree: &Phase, name: &str) -> bool {
    (tree.name == name && tree.time_ns > Some(0))
        || tree.children.iter().any(|child| has_phase_time(child, name))
}

#[test]
fn every_counter_rate_and_phase_is_recorded_and_printed() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    directory.write("m.wat", make_wasi_program("(drop (call $write))"));
    directory
        .run("run samples.jir --invoke run 5 --deterministic --ledger a.ledger")
        .assert_success();
    directory.run("run m.wat --tier optimized --ledger b.ledger").assert_success();
    let mut merged = directory.read_ledger("a.ledger");
    merged.merge(directory.read_ledger("b.ledger"));
    let text_report = directory.run("report a.ledger b.ledger");

    let header: serde_json::Value =
        serde_json::from_str(directory.read("a.ledger").lines().next().unwrap()).unwrap();
    let phases = expect_array(&header["phases"]);
    assert!(!phases.is_empty() && !merged.counters.is_empty() && !merged.rates.is_empty());
    for name in phases.iter().map(|name| name.as_str().unwrap()) {
        assert!(has_phase_time(&merged.phases, name), "the phase {name} never ran");
        text_report.assert_success().assert_stdout_contains(name);
    }
    for (name, count) in &merged.counters {
        assert!(*count > Some(0), "{name} was never counted");
        text_report.assert_stdout_contains(name);
    }
    for (name, rate) in &merged.rates {
        assert!(rate.value > Some(0.0), "{name} has no value");
        text_report.assert_stdout_contains(name);
    }
}

#[test]
fn counters_agree_with_the_input_and_the_attempts() {
    let output = TestDirectory::with_file("samples.jir", SAMPLES).run("compile samples.jir");
    let report = output.assert_success().report();
    let code_bytes = report.attempts().filter_map(|(_, attempt)| attempt.code_bytes).sum();
    assert_eq!(report.counters["CodeBytes"], Some(code_bytes));
    assert_eq!(report.counters["SourceBytes"], Some(SAMPLES.len() as u64));
    assert_eq!(report.counters["FunctionsParsed"], Some(SAMPLES.matches("\nfunc ").count() as u64));
}
