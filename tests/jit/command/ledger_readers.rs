//! `report`, `explain` and `diff`, on the ledgers of real runs.

use jitledger::ledger::FORMAT_VERSION;
use jitledger::report::Format;
use strum::VariantNames;

use crate::checker::{check_report_json, expect_array, expect_u64};
use crate::inputs::{HASH_LOOP, SAMPLES, TRY_CATCH, make_function};
use crate::process::TestDirectory;

const RUN_SAMPLES: &str = "run samples.jir --invoke run 3 --deterministic";

#[test]
fn live_report_equals_ledger_report_in_every_format() {
    let markers = [
        ("text", "Costliest methods"),
        ("json", "\"format_version\""),
        ("nvp", "\n\"totals_space\"="),
        ("benchmark", "\nNotOptimizedTryCatch: "),
        ("benchmarker", "\"estimatedSubdividesOverhead\""),
        ("dispatches", "\"br_if\""),
        ("html", "<!doctype html>"),
        ("trace", "\"traceEvents\""),
        ("openmetrics", "\n# EOF\n"),
        ("prometheus", "# TYPE jitledger_outcomes_total counter\n"),
    ];
    assert_eq!(markers.map(|(format, _)| format), Format::VARIANTS);
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    for (format, marker) in markers {
        let outputs = format!("--ledger a.ledger --report live --format {format}");
        directory.run(&format!("{RUN_SAMPLES} --count-dispatches {outputs}")).assert_success();
        let output = directory.run(&format!("report a.ledger --format {format}"));
        assert_eq!(
            output.assert_success().assert_stdout_contains(marker).stdout,
            directory.read("live"),
            "{format}"
        );
    }
}

#[test]
fn merged_ledgers_match_methods_by_name() {
    let directory =
        TestDirectory::with_file("m.jir", make_function("f", "") + &make_function("g", ""));
    directory.run("compile m.jir --tier baseline --ledger a.ledger").assert_success();
    directory.write("m.jir", make_function("h", "") + &make_function("f", ""));
    directory.run("compile m.jir --ledger b.ledger").assert_success();
    let merged = directory
        .run("report a.ledger b.ledger --format json")
        .assert_success()
        .parse_stdout_json();
    check_report_json(&merged);
    let methods = expect_array(&merged["methods"]).iter();
    let attempt_counts: Vec<_> = methods
        .map(|method| (method["name"].as_str().unwrap(), expect_array(&method["attempts"]).len()))
        .collect();
    assert_eq!(attempt_counts, [("f", 2), ("g", 1), ("h", 1)]);
    let times =
        ["a.ledger", "b.ledger"].map(|name| directory.read_ledger(name).phases.time_ns.unwrap());
    assert_eq!(expect_u64(&merged["phases"]["time_ns"]), times[0] + times[1]);
}

#[test]
fn corrupt_or_newer_ledger_is_rejected_with_line_number() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    directory.run("compile samples.jir --ledger valid").assert_success();
    let valid = directory.read("valid");
    directory.write("corrupt", valid.replacen('\n', "\nnot json\n", 1));
    let newer_version = FORMAT_VERSION + 1;
    let format_version_field = |version| format!("\"format_version\":{version}");
    directory.write(
        "newer",
        valid.replacen(
            &format_version_field(FORMAT_VERSION),
            &format_version_field(newer_version),
            1,
        ),
    );
    for command in ["report", "explain", "diff valid"] {
        directory
            .run(&format!("{command} corrupt"))
            .assert_input_error("corrupt:2: damaged ledger");
        directory
            .run(&format!("{command} newer"))
            .assert_input_error(&format!("format version {newer_version}"));
    }
}

#[test]
fn explain_prints_method_history_or_suggests_similar_name() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    directory.run(&format!("{RUN_SAMPLES} --ledger a.ledger")).assert_success();
    let output = directory.run("explain a.ledger collatz");
    output
        .assert_success()
        .assert_stdout_contains("NotOptimizedTryCatch (policy)")
        .assert_stdout_contains("1 try region");
    output
        .assert_stdout_contains("samples.jir:")
        .assert_stdout_contains("--optimize-try-catch")
        .assert_stdout_contains("Register allocation");
    directory
        .run("explain a.ledger fold")
        .assert_success()
        .assert_stdout_contains("mix")
        .assert_stdout_contains("inlined");
    directory.run("explain a.ledger gcd").assert_success().assert_stdout_contains("never called");
    directory.run("explain a.ledger colatz").assert_input_error("did you mean `collatz`?");
}

/// Records the ledgers `old` and `new` of a program whose hot method gains a try/catch region.
fn record_regression() -> TestDirectory {
    let directory = TestDirectory::new();
    for (ledger, added_code) in [("old", ""), ("new", TRY_CATCH)] {
        let main = make_function("main", "x = call hot(x)");
        directory.write("m.jir", make_function("hot", &[added_code, HASH_LOOP].concat()) + &main);
        directory
            .run(&format!("run m.jir 30000000 --deterministic --ledger {ledger}"))
            .assert_success();
    }
    directory
}

#[test]
fn check_fails_when_hot_method_gains_try_catch() {
    let directory = record_regression();
    let output = directory.run("diff old new --check --min-run-share 50");
    output.assert_exit_code(1).assert_stdout_contains("hot is now held back: NotOptimizedTryCatch");
    directory
        .run("diff old new --check --format markdown")
        .assert_exit_code(1)
        .assert_stdout_contains("| hot |");
    let json =
        directory.run("diff old new --check --format json").assert_exit_code(1).parse_stdout_json();
    assert_eq!((&json["passes"], &json["changes"][0]["name"]), (&false.into(), &"hot".into()));

    directory.run("diff old new").assert_success().assert_stdout_contains("regressed");
    directory.run("diff new old --check").assert_success();
    directory.run("diff new new --check").assert_success();
}

#[test]
fn min_run_share_exempts_cold_method() {
    let directory = TestDirectory::new();
    for (ledger, added_code) in [("old", ""), ("new", TRY_CATCH)] {
        directory
            .write("m.jir", make_function("main", HASH_LOOP) + &make_function("idle", added_code));
        directory
            .run(&format!("run m.jir 100000000 --tier optimized --ledger {ledger}"))
            .assert_success();
    }
    directory.run("diff old new --check").assert_exit_code(1);
    directory.run("diff old new --check --min-run-share 25%").assert_success();
}

#[test]
fn check_fails_on_code_growth_only_above_threshold() {
    let directory = TestDirectory::new();
    for (ledger, body) in [("old", ""), ("new", HASH_LOOP)] {
        directory.write("m.jir", make_function("f", body));
        directory.run(&format!("compile m.jir --ledger {ledger}")).assert_success();
    }
    directory.run("diff old new --check").assert_success();
    directory.run("diff old new --check --max-code-growth 10000").assert_success();
    directory.run("diff old new --check --max-code-growth 5").assert_exit_code(1);
}

/// Creates the directory `runs`, with two ledgers, a backup and two files that are not ledgers.
fn record_ledger_directory() -> TestDirectory {
    let directory = TestDirectory::with_file("m.jir", make_function("f", ""));
    let script = "set -e; mkdir runs; touch runs/.gitkeep; echo text >runs/notes.txt
        for name in a.ledger a.ledger b.ledger.7; do jitledger compile m.jir --ledger runs/$name; done";
    directory.run_shell(script).assert_success();
    directory
}

#[test]
fn directory_and_stdin_are_read_wherever_ledger_is() {
    let directory = record_ledger_directory();
    let expected = directory.run("report runs/a.ledger runs/b.ledger.7 --format json");
    let actual = directory.run("report runs --format json");
    assert_eq!(actual.assert_success().stdout, expected.assert_success().stdout);
    directory.run("explain runs").assert_success().assert_stdout_contains("2 attempts");
    directory.run("diff runs runs --check").assert_success();
    for command in ["report", "explain", "diff runs/b.ledger.7"] {
        let expected = directory.run(&format!("{command} runs/a.ledger"));
        let actual = directory.run_shell(&format!("cat runs/a.ledger | jitledger {command} -"));
        assert_eq!(actual.assert_success().stdout, expected.assert_success().stdout);
    }
    directory.run("diff - -").assert_input_error("only once");
    directory.run_shell("mkdir empty; jitledger report empty").assert_input_error("no ledger");
}

#[test]
fn empty_or_truncated_ledger_gives_warning_and_incomplete_report() {
    let directory = record_ledger_directory();
    let ledger = directory.read("runs/a.ledger");
    for length in [0, 5, 60] {
        directory.write("runs/truncated.ledger", &ledger[..length]);
        let output = directory.run("report runs --format json");
        output.assert_success().assert_stderr_contains("warning: ");
        let report = output.assert_stderr_contains("truncated.ledger").parse_stdout_json();
        assert_eq!(report["complete"], false);
        assert_eq!(report["outcomes"]["CompiledOptimized"], 2);
    }
}
