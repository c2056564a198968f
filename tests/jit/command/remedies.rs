//! Rerunning a command with the `remedy` of a policy's bailout lifts that policy.

use std::collections::BTreeSet;

use jitledger::MethodCompilationStat;
use jitledger::stats::{Cause, Outcome};
use strum::VariantArray;

use crate::checker::expect_array;
use crate::inputs::{HASH_LOOP, IRREDUCIBLE_LOOP, TRY_CATCH, make_function};
use crate::process::TestDirectory;
use crate::support::list_decisions;

/// Each policy's outcome, with a function body and the options that trigger it.
const POLICY_CASES: [(&str, &str, &str); 7] = [
    ("NotCompiledPathological", HASH_LOOP, "--max-instructions 2"),
    ("NotCompiledPathological", HASH_LOOP, "--max-registers 1"),
    ("NotCompiledPathological", HASH_LOOP, "--max-instructions 2 --max-registers 1"),
    ("NotOptimizedDisabled", HASH_LOOP, "--tier baseline"),
    ("NotCompiledCannotBuildSsa", IRREDUCIBLE_LOOP, ""),
    ("NotOptimizedTryCatch", TRY_CATCH, ""),
    ("NotOptimizedRegisterAllocator", HASH_LOOP, "--regalloc-budget-ms 0"),
];

#[test]
fn every_policy_has_a_test_case() {
    let outcomes = MethodCompilationStat::VARIANTS.iter();
    let policies = outcomes.filter(|outcome| outcome.info().class.cause() == Some(Cause::Policy));
    let policies: BTreeSet<&str> = policies.map(Into::into).collect();
    assert_eq!(policies, POLICY_CASES.iter().map(|&(reason, ..)| reason).collect());
}

#[test]
fn printed_remedy_lifts_the_policy() {
    for (reason, body, options) in POLICY_CASES {
        let directory = TestDirectory::with_file("m.jir", make_function("main", body));
        for command in ["compile m.jir", "run m.jir 1 --tier optimized"] {
            let restricted =
                directory.run(&format!("{command} {options} --report out --format json"));
            assert_eq!(list_decisions(restricted.assert_success().report(), "main")[0], reason);
            let report: serde_json::Value = serde_json::from_str(&directory.read("out")).unwrap();
            let arguments = expect_array(&report["methods"][0]["attempts"][0]["remedy"]).iter();
            let remedy =
                shlex::try_join(arguments.map(|argument| argument.as_str().unwrap())).unwrap();
            let lifted = directory.run(&format!("{command} {options} {remedy}"));
            assert_eq!(
                list_decisions(lifted.assert_success().report(), "main"),
                ["CompiledOptimized"],
                "{remedy}"
            );
        }
    }
}

#[test]
fn size_remedy_is_sufficient_for_a_wasm_method() {
    // Before translation, the IR size of a WebAssembly function is only an estimate.
    let sum = "(local.set 1 (i32.add (local.get 1) (i32.mul (local.get 0) (local.get 2))))";
    let text = format!("(module (func $f (param i32) (local i32 i32) {}))", sum.repeat(20));
    let directory = TestDirectory::with_file("m.wat", text);
    for options in ["--max-instructions 1", "--max-registers 1"] {
        let restricted = directory.run(&format!("compile m.wat {options}"));
        let remedy = restricted.assert_success().report().methods[0].attempts[0].remedy.join(" ");
        assert_eq!(list_decisions(restricted.report(), "f"), ["NotCompiledPathological"]);
        let lifted = directory.run(&format!("compile m.wat {options} {remedy}"));
        assert_eq!(
            list_decisions(lifted.assert_success().report(), "f"),
            ["CompiledOptimized"],
            "{remedy}"
        );
    }
}

#[test]
fn lift_policies_option_lifts_every_policy() {
    let directory = TestDirectory::with_file(
        "m.jir",
        make_function("main", &[TRY_CATCH, IRREDUCIBLE_LOOP, HASH_LOOP].concat()),
    );
    let low_limits = "--max-instructions 2 --max-registers 1 --regalloc-budget-ms 0";
    let output = directory.run(&format!("compile m.jir {low_limits} --lift-policies"));
    assert_eq!(list_decisions(output.assert_success().report(), "main"), ["CompiledOptimized"]);
}
