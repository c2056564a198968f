//! `jitledger compile`: its report, listings, `--require-optimized` check and log.

use crate::checker::{check_report_json, expect_array};
use crate::inputs::{IRREDUCIBLE_LOOP, SAMPLES, TRY_CATCH, make_function};
use crate::process::TestDirectory;

fn create_samples_directory() -> TestDirectory {
    TestDirectory::with_file("samples.jir", SAMPLES)
}

/// Creates `m.jir`, with two optimized methods, one baseline method and one that is not compiled.
fn create_mixed_outcomes_directory() -> TestDirectory {
    let methods =
        [("fast_a", ""), ("fast_b", ""), ("catches", TRY_CATCH), ("irreducible", IRREDUCIBLE_LOOP)];
    TestDirectory::with_file(
        "m.jir",
        methods.map(|(name, body)| make_function(name, body)).concat(),
    )
}

#[test]
fn report_goes_to_stdout_and_summary_to_stderr_once() {
    let output = create_mixed_outcomes_directory().run("compile m.jir --slow-compile-ms 1000000");
    output
        .assert_success()
        .assert_stdout_contains("4 methods, 4 attempts")
        .assert_stdout_contains("Register allocation");
    let summary = "\
Attempted compilation of 4 methods: 25.0% (1) unoptimized, 50.0% (2) optimized, 25.0% (1) not compiled.
NotOptimizedTryCatch: 1 (25.0%)
NotCompiledCannotBuildSsa: 1 (25.0%)
";
    assert_eq!(output.stderr, summary);
}

#[test]
fn empty_module_compiles_nothing() {
    let output = TestDirectory::with_file("m.wat", "(module)").run("compile m.wat");
    assert_eq!(output.assert_success().stderr, "Did not compile any method.\n");
}

#[test]
fn rust_log_enables_per_method_lines_or_disables_the_log() {
    let directory = create_mixed_outcomes_directory();
    let debug = directory.run_shell("RUST_LOG=debug jitledger compile m.jir");
    debug
        .assert_success()
        .assert_stderr_contains("fast_a: CompiledOptimized")
        .assert_stderr_contains("irreducible: NotCompiledCannotBuildSsa");
    debug.assert_stderr_contains("catches: CompiledBaseline: NotOptimizedTryCatch");
    assert_eq!(
        directory.run_shell("RUST_LOG=off jitledger compile m.jir").assert_success().stderr,
        ""
    );
    directory
        .run_shell("RUST_LOG=off jitledger compile missing.jir")
        .assert_input_error("missing.jir");
}

#[test]
fn slow_compile_logs_a_warning() {
    let output = create_mixed_outcomes_directory().run("compile m.jir --slow-compile-ms 0");
    output.assert_success().assert_stderr_contains("warning: Compilation of catches took ");
}

#[test]
fn unsupported_target_is_an_outcome_and_exits_successfully() {
    let output = create_mixed_outcomes_directory().run("compile m.jir --target mips");
    output.assert_success().assert_stderr_contains("NotCompiledUnsupportedIsa: 4 (100.0%)");
}

#[test]
fn generated_code_is_independent_of_thread_count() {
    let directory = create_samples_directory();
    let [serial, parallel] = [1, 4].map(|thread_count| {
        directory.run(&format!("compile samples.jir --emit asm -j {thread_count}"))
    });
    assert_eq!(
        serial.assert_success().assert_stdout_contains("; fib\n").stdout,
        parallel.assert_success().stdout
    );
    assert_eq!(serial.report().outcomes, parallel.report().outcomes);
    assert!(serial.report().attempts().all(|(_, attempt)| attempt.thread == 0));
}

#[test]
fn emit_asm_shows_each_architectures_instructions_in_both_tiers() {
    let directory = create_samples_directory();
    for (target, divide_mnemonic, other_isa_mnemonic) in
        [("x86_64", "divsd", "fdiv"), ("aarch64", "fdiv", "divsd")]
    {
        for tier in ["baseline", "optimized"] {
            let options = format!("--target {target} --tier {tier} --emit asm --method pi");
            let output = directory.run(&format!("compile samples.jir {options}"));
            output
                .assert_success()
                .assert_stdout_contains("; pi\n")
                .assert_stdout_contains(divide_mnemonic)
                .assert_stdout_contains("ret");
            assert!(!output.stdout.contains(other_isa_mnemonic), "{}", output.stdout);
        }
    }
}

#[test]
fn method_option_filters_the_listing_but_not_compilation() {
    let directory = create_mixed_outcomes_directory();
    let output = directory.run("compile m.jir --emit clif --method 'fast_*'");
    let names: Vec<_> =
        output.assert_success().stdout.lines().filter_map(|line| line.strip_prefix("; ")).collect();
    assert_eq!(names, ["fast_a", "fast_b"]);
    assert_eq!(output.assert_stdout_contains("block0(").report().attempts().count(), 4);
    directory.run("compile m.jir --emit ir --method slow").assert_input_error("no method matches");
}

#[test]
fn emitted_ir_of_a_wasm_module_is_executable() {
    let text =
        "(module (func $triple (param i32) (result i32) (i32.mul (local.get 0) (i32.const 3))))";
    let directory = TestDirectory::with_file("m.wat", text);
    directory.write("m.jir", &directory.run("compile m.wat --emit ir").assert_success().stdout);
    assert_eq!(directory.run("run m.jir --invoke triple 14").assert_success().stdout, "42\n");
}

#[test]
fn require_optimized_fails_for_an_unoptimized_method_or_no_match() {
    let directory = create_mixed_outcomes_directory();
    let require_optimized =
        |glob: &str| directory.run(&format!("compile m.jir --require-optimized {glob}"));
    require_optimized("'fast_*'").assert_success();
    require_optimized("catches --lift-policies").assert_success();
    require_optimized("'fast_*' --tier baseline")
        .assert_exit_code(1)
        .assert_stderr_contains("was not optimized: NotOptimizedDisabled");
    require_optimized("slow").assert_exit_code(1).assert_stderr_contains("no method matches");
    require_optimized("catches --require-optimized irreducible")
        .assert_exit_code(1)
        .assert_stderr_contains("\"catches\" was not optimized: NotOptimizedTryCatch")
        .assert_stderr_contains("; lift with --optimize-try-catch\n")
        .assert_stderr_contains("\"irreducible\" was not optimized: NotCompiledCannotBuildSsa")
        .assert_stdout_contains("4 methods");
}

#[test]
fn report_option_overwrites_the_file_and_prints_nothing() {
    let directory = create_mixed_outcomes_directory();
    directory.write("out.json", "x".repeat(1 << 20));
    assert_eq!(
        directory.run("compile m.jir --report out.json --format json").assert_success().stdout,
        ""
    );
    let json = serde_json::from_str(&directory.read("out.json")).unwrap();
    check_report_json(&json);
    assert_eq!(expect_array(&json["methods"]).len(), 4);
    directory.run("compile m.jir --report /dev/full").assert_input_error("No space left");
}

#[test]
fn no_stats_records_outcomes_and_reports_null_metrics() {
    let directory = create_mixed_outcomes_directory();
    let with_stats =
        directory.run("compile m.jir --format json").assert_success().parse_stdout_json();
    let without_stats = directory
        .run("compile m.jir --format json --no-stats")
        .assert_success()
        .parse_stdout_json();
    assert_eq!(without_stats["outcomes"], with_stats["outcomes"]);
    for field in [
        "/phases/time_ns",
        "/phases/allocated_bytes",
        "/counters/CodeBytes",
        "/methods/0/attempts/0/time_ns",
    ] {
        assert!(with_stats.pointer(field).unwrap().as_u64().unwrap() > 0, "{field}");
        assert!(without_stats.pointer(field).unwrap().is_null(), "{field}");
    }
    assert!(with_stats["methods"][0]["run_share"].is_null());
}
