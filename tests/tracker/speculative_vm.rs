//! The report and the diff of `examples/speculative_vm.rs`, read from its ledger.

use jitledger::ledger::Writer;
use jitledger::report::{Diff, DiffOptions, FindingKind, RegressionKind, Report};

#[path = "../../examples/speculative_vm.rs"]
mod example;

use example::{BATCH_COUNT, Expression, Function, build_program};

/// Runs `program`, and asserts that every tier returns what the interpreter does.
fn record_program(program: &[Function]) -> Report {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("vm.ledger");
    let tracker = example::configure_tracker().ledger(Writer::create(&path).unwrap()).build();
    example::run_program(&tracker, program, |index, argument, result| {
        assert_eq!(result, program[index].body.interpret(argument));
    });
    let report = Report::read(path).unwrap();
    assert_eq!(report, Report::of(&tracker));
    report
}

#[test]
fn report_has_each_functions_final_tier_and_cause() {
    let report = record_program(&build_program());
    let states = report.methods.iter().map(|method| {
        (method.tier_name.as_deref().unwrap(), method.attempts.len(), method.deoptimizations.len())
    });
    let expected = [("polynomial", 3, 0), ("typed", 3, 0), ("polynomial", 3 * BATCH_COUNT, 11)];
    assert_eq!(states.collect::<Vec<_>>(), expected);

    let findings = report.findings();
    let find_method = |kind| findings.iter().find(|f| f.kind == kind).unwrap().method.as_deref();
    assert_eq!(find_method(FindingKind::HeldBack), Some("sextic"));
    assert_eq!(find_method(FindingKind::DeoptimizationLoop), Some("mixed"));
    let explanation = report.explain(None).unwrap().to_string();
    assert!(explanation.contains("sextic was held back in typed code"), "{explanation}");
    assert!(explanation.contains("DegreeTooHigh (degree 6; the limit is 4)"), "{explanation}");
}

#[test]
fn diff_fails_on_the_new_limit_and_the_new_loop_only() {
    let mut program = build_program();
    let new = record_program(&program);
    let compare = |old: &Report| Diff::new(old, &new, DiffOptions::default());
    assert_eq!(compare(&record_program(&program)).changes, []);

    program[1].body = Expression::build_product(4);
    program[2].alternates_types = false;
    let diff = compare(&record_program(&program));
    let mut regressions: Vec<_> = (diff.changes.iter())
        .flat_map(|change| change.regressions.iter().map(|r| (change.name.as_str(), r.kind)))
        .collect();
    regressions.sort_by_key(|&(name, _)| name);
    let expected =
        [("mixed", RegressionKind::DeoptimizationLoop), ("sextic", RegressionKind::HeldBack)];
    assert_eq!(regressions, expected);
    assert_eq!(diff.failures, ["2 methods regressed."]);
}
