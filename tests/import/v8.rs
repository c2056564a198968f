//! Imports logs that Node 26 wrote for a program before and after four regressions.

use std::fs;

use serde_json::{Value, json};

use crate::support::{TestDirectory, assert_contains, find_method, get_fixture_path, get_items};

fn read_fixture(name: &str) -> String {
    fs::read_to_string(get_fixture_path("v8").join(name)).unwrap()
}

/// Imports `VERSION.log` and `VERSION.trace` into `VERSION.ledger`.
fn import_fixture(directory: &TestDirectory, version: &str) -> Value {
    for name in [format!("{version}.log"), format!("{version}.trace")] {
        directory.write(&name, read_fixture(&name));
    }
    directory.run(&format!("import {version}.log {version}.trace --ledger {version}.ledger"), 0);
    directory.read_report(&format!("{version}.ledger"))
}

fn list_in_methods<'a>(report: &'a Value, field: &'a str) -> impl Iterator<Item = &'a Value> {
    get_items(&report["methods"]).iter().flat_map(move |method| get_items(&method[field]))
}

#[test]
fn the_first_finding_is_the_oversized_function_with_its_remedy() {
    let report = import_fixture(&TestDirectory::new(), "new");
    let finding = &report["findings"][0];
    assert_eq!(finding["kind"], "held_back");
    assert_eq!(finding["method"], "computeHuge");
    assert_eq!(finding["remedy"], json!(["--max-optimized-bytecode-size=98619"]));
    assert_eq!(finding["inferred"], true);
    assert_contains(&finding["notes"], "98619 bytes of bytecode, over the limit of 61440");
    let method = find_method(&report, "computeHuge");
    assert_eq!(method["tier_name"], "Maglev");
    assert_eq!(method["location"], "/app/pathologies.js:79:21");
}

#[test]
fn each_other_regression_is_a_finding_in_the_new_version_only() {
    let directory = TestDirectory::new();
    let old = import_fixture(&directory, "old");
    let new = import_fixture(&directory, "new");
    for (kind, name) in [
        ("held_back", "computeHuge"),
        ("deoptimization_loop", "selectBranch"),
        ("megamorphic_call", "sumAreas"),
        ("not_inlined", "computeBigCallee"),
    ] {
        let is_expected = |finding: &Value| {
            finding["kind"] == kind && finding["message"].as_str().unwrap().contains(name)
        };
        assert!(get_items(&new["findings"]).iter().any(is_expected), "{kind}: {}", new["findings"]);
        assert!(
            !get_items(&old["findings"]).iter().any(|finding| finding["kind"] == kind),
            "{kind}"
        );
    }
    assert_contains(&find_method(&new, "sumAreas")["megamorphic_sites"], "property `area`");
    assert_contains(directory.run("diff old.ledger new.ledger --check", 1).0, "computeHuge");
    directory.run("diff new.ledger old.ledger --check", 0);
}

#[test]
fn counts_and_times_equal_those_of_the_trace_and_the_log() {
    let report = import_fixture(&TestDirectory::new(), "new");
    let trace = read_fixture("new.trace");
    for (tier, target) in [("Maglev", "(target MAGLEV)"), ("TurboFan", "(target TURBOFAN_JS)")] {
        let expected_times_ms: Vec<f64> = trace
            .lines()
            .filter(|line| line.starts_with("[completed compiling") && line.contains(target))
            .map(|line| line.split([' ', ',']).filter(|word| word.contains('.')))
            .map(|words| words.filter_map(|word| word.parse::<f64>().ok()).sum())
            .collect();
        let times_ns: Vec<_> = list_in_methods(&report, "attempts")
            .filter(|attempt| attempt["tier_name"] == tier)
            .filter(|attempt| attempt["outcome"] == "CompiledOptimized")
            .map(|attempt| attempt["time_ns"].as_u64().unwrap())
            .collect();
        assert!(times_ns.len() > 10);
        assert_eq!(times_ns.len(), expected_times_ms.len());
        let expected_total_us = (expected_times_ms.iter().sum::<f64>() * 1000.0).round() as u64;
        assert_eq!(times_ns.iter().sum::<u64>(), expected_total_us * 1000);
    }
    let expected_count = read_fixture("new.log").matches("\ncode-deopt,").count();
    assert_eq!(list_in_methods(&report, "deoptimizations").count(), expected_count);
}

#[test]
fn a_log_without_its_trace_says_that_compile_times_are_missing() {
    let directory = TestDirectory::new();
    assert!(!import_fixture(&directory, "new")["runs"].to_string().contains("--trace-opt"));
    assert_contains(directory.run("import new.log --ledger a.ledger", 0).1, "--trace-opt");
    let report = directory.read_report("a.ledger");
    assert_contains(&report["runs"][0]["notes"], "--trace-opt");
    assert!(list_in_methods(&report, "attempts").all(|attempt| attempt["time_ns"].is_null()));
}

#[test]
fn line_endings_a_byte_order_mark_and_blank_lines_change_nothing() {
    let directory = TestDirectory::new();
    let expected = import_fixture(&directory, "new");
    for name in ["new.log", "new.trace"] {
        directory
            .write(name, format!("\u{feff}\r\n{}", read_fixture(name).replace('\n', "\t\r\n\r\n")));
    }
    directory.run("import new.log new.trace --ledger a.ledger", 0);
    assert_eq!(directory.read_report("a.ledger"), expected);
}

#[test]
fn a_whole_log_needs_no_final_line_terminator() {
    let directory = TestDirectory::new();
    directory.write("v8.log", read_fixture("old.log").trim_end());
    directory.run("import v8.log --ledger a.ledger", 0);
    assert_eq!(directory.read_report("a.ledger")["complete"], true);
}

#[test]
fn a_torn_log_gives_an_incomplete_ledger_that_fails_the_check() {
    let directory = TestDirectory::new();
    assert_eq!(import_fixture(&directory, "new")["complete"], true);
    let log = read_fixture("new.log");
    directory.write("torn.log", &log[..log.rfind("code-deopt,").unwrap() + 14]);
    assert_contains(directory.run("import torn.log --ledger torn.ledger", 0).1, "truncated");
    let report = directory.read_report("torn.ledger");
    assert_eq!(report["complete"], false);
    assert_eq!(find_method(&report, "computeHuge")["tier_name"], "Maglev");
    directory.run("diff new.ledger torn.ledger --check", 1);
}

#[test]
fn invalid_input_is_an_error_that_names_the_cause_and_writes_no_ledger() {
    let log = read_fixture("old.log");
    let invalid_line_number = log.lines().count() + 1;
    for (content, expected) in [
        (String::new(), "input: unknown log format".into()),
        ("{\"nodes\": []}\n".into(), "input: unknown log format".into()),
        (
            log.replace("v8-version,14", "v8-version,99"),
            "input:1: unsupported version V8 99.6".into(),
        ),
        ("v8-version,14,6,202,34,0\n".into(), "input: no `code-creation` record".into()),
        (read_fixture("old.trace"), "together with the --prof log".into()),
        (
            format!("{log}tick,12,5,0,0x0,0\n"),
            format!("input:{invalid_line_number}: invalid `tick` record: field `pc`"),
        ),
    ] {
        let directory = TestDirectory::new();
        directory.write("input", content);
        assert_contains(directory.run("import input --ledger a.ledger", 2).1, &expected);
        assert!(!directory.path("a.ledger").exists());
    }
}

#[test]
fn a_log_is_never_overwritten_by_the_ledger() {
    let directory = TestDirectory::new();
    directory.write("v8.log", read_fixture("old.log"));
    directory.run("import v8.log --ledger v8.log", 2);
    assert_eq!(fs::read_to_string(directory.path("v8.log")).unwrap(), read_fixture("old.log"));
}

#[test]
fn logs_are_grouped_by_the_process_id_in_their_names() {
    let directory = TestDirectory::new();
    let names = ["isolate-0x1-70-v8.log", "isolate-0x1-80-v8.log", "isolate-0x2-70-v8.log"];
    for name in names {
        directory.write(name, read_fixture("old.log"));
    }
    directory.run(&format!("import {} --ledger a.ledger", names.join(" ")), 0);
    let count_samples = |ledger| directory.read_report(ledger)["sample_count"].as_u64().unwrap();
    assert_eq!(count_samples("a.ledger"), 2 * count_samples("a.ledger.80"));
}
