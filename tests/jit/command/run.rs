//! `jitledger run`: the guest's arguments, environment and streams, and how its exit is reported.

use std::io::{Read, Write};
use std::os::fd::OwnedFd;

use crate::checker::{check_report_json, expect_array};
use crate::inputs::{SAMPLES, make_wasi_program};
use crate::process::TestDirectory;
use crate::support::list_decisions;

#[test]
fn every_exit_kind_gives_exit_code_summary_report_and_complete_ledger() {
    for (guest_exit, status, exit_kind, message) in [
        ("", 0, "return", None),
        ("(call $exit (i32.const 0)) unreachable", 0, "exit", None),
        ("(call $exit (i32.const 7))", 7, "exit", None),
        ("(call $exit (i32.const 256))", 255, "exit", None),
        ("unreachable", 134, "trap", Some("error: trap in \"start\": unreachable executed")),
        (
            "(throw $failure)",
            134,
            "exception",
            Some("error: uncaught exception, thrown in \"start\""),
        ),
    ] {
        let directory = TestDirectory::with_file(
            "m.wat",
            make_wasi_program(&format!("(drop (call $write)) {guest_exit}")),
        );
        for (tier, summary) in [
            ("interpreter", "Did not compile any method."),
            ("baseline", "Attempted compilation of 2 methods: 100.0% (2) unoptimized"),
            ("optimized", "100.0% (2) optimized"),
        ] {
            let output =
                directory.run(&format!("run m.wat --tier {tier} --report out --format json"));
            assert_eq!(output.assert_exit_code(status).stdout, "ready\n");
            assert_eq!(output.stderr.matches(summary).count(), 1, "{}", output.stderr);
            assert_eq!(output.stderr.lines().find(|line| line.starts_with("error")), message);
            assert!(output.report().complete);
            let report = serde_json::from_str(&directory.read("out")).unwrap();
            check_report_json(&report);
            assert_eq!(report["runs"][0]["exit"]["kind"], exit_kind);
            assert_eq!(expect_array(&report["methods"]).len(), 2);
        }
    }
}

#[test]
fn samples_give_same_result_in_every_tier_and_irreducible_loop_falls_back() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    let expected = SAMPLES.lines().find_map(|line| line.strip_prefix("; expect run(1) = "));
    for tier in ["auto", "interpreter", "baseline", "optimized"] {
        let output = directory.run(&format!("run samples.jir --tier {tier} --invoke run 1"));
        assert_eq!(output.assert_success().stdout.strip_suffix('\n'), expected, "{tier}");
    }
    let fallback = ["NotCompiledCannotBuildSsa", "NotOptimizedAfterBailout"];
    assert_eq!(
        list_decisions(&directory.read_ledger(TestDirectory::DEFAULT_LEDGER), "zigzag"),
        fallback
    );
}

#[test]
fn invoke_parses_each_type_and_prints_one_result_per_line() {
    let text = r#"(module (func (export "echo")
        (param i32 i64 f32 f64 externref) (result i32 i64 f32 f64 externref)
        local.get 0 local.get 1 local.get 2 local.get 3 local.get 4))"#;
    let output = TestDirectory::with_file("m.wat", text)
        .run("run m.wat --invoke echo 4294967295 -5 1.5 -0.25 null");
    assert_eq!(output.assert_success().stdout, "-1\n-5\n1.5\n-0.25\nnull\n");
}

#[test]
fn wasi_reactor_is_initialized_before_invoke() {
    let text = r#"(module (global $g (mut i32) (i32.const 0))
        (func (export "_initialize") (global.set $g (i32.const 9)))
        (func (export "get") (result i32) (global.get $g)))"#;
    assert_eq!(
        TestDirectory::with_file("m.wat", text)
            .run("run m.wat --invoke get")
            .assert_success()
            .stdout,
        "9\n"
    );
}

/// A program that prints the strings of `args` or `environ`, each NUL-terminated.
fn make_list_printer(list_name: &str) -> String {
    format!(
        r#"(module
        (import "wasi_snapshot_preview1" "{list_name}_sizes_get" (func $sizes (param i32 i32) (result i32)))
        (import "wasi_snapshot_preview1" "{list_name}_get" (func $get (param i32 i32) (result i32)))
        (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
        (memory (export "memory") 1)
        (func (export "_start")
            (i32.store (i32.const 0) (i32.const 1024))
            (drop (call $sizes (i32.const 8) (i32.const 4)))
            (drop (call $get (i32.const 16) (i32.const 1024)))
            (drop (call $write (i32.const 1) (i32.const 0) (i32.const 1) (i32.const 8)))))"#
    )
}

#[test]
fn guest_receives_arguments_after_double_dash() {
    let output = TestDirectory::with_file("m.wat", make_list_printer("args"))
        .run("run ./m.wat -- --tier 'a b' é");
    assert_eq!(output.assert_success().stdout, "m.wat\0--tier\0a b\0é\0");
}

#[test]
fn guest_receives_only_env_option_variables() {
    let directory = TestDirectory::with_file("m.wat", make_list_printer("environ"));
    assert_eq!(
        directory.run("run m.wat --env A=1 --env B=x=y").assert_success().stdout,
        "A=1\0B=x=y\0"
    );
    assert_eq!(directory.run("run m.wat").assert_success().stdout, "");
}

#[test]
fn count_dispatches_reports_exact_pairs_and_logs_most_frequent() {
    let text = "func main(n: i32) {\nagain:\n n = i32.sub n, 1\n br_if n, again\n return\n}";
    let directory = TestDirectory::with_file("m.jir", text);
    let run = "run m.jir 100 --tier interpreter --report out --format dispatches";
    let output = directory.run(&format!("{run} --count-dispatches"));
    output
        .assert_success()
        .assert_stderr_contains("Top opcodes of 201: ")
        .assert_stderr_contains("Top pairs of 200: i32.sub -> br_if 50.0% (100)");
    let expected_pairs =
        serde_json::json!({"i32.sub": {"br_if": 100}, "br_if": {"i32.sub": 99, "return": 1}});
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&directory.read("out")).unwrap(),
        expected_pairs
    );
    assert!(directory.run(run).assert_success().report().dispatches.is_none());
}

#[test]
fn fd_read_consumes_only_requested_bytes() {
    let text = r#"(module
        (import "wasi_snapshot_preview1" "fd_read" (func $read (param i32 i32 i32 i32) (result i32)))
        (memory (export "memory") 1)
        (func (export "main") (result i32)
            (i32.store (i32.const 0) (i32.const 100))
            (i32.store (i32.const 4) (i32.const 5))
            (drop (call $read (i32.const 0) (i32.const 0) (i32.const 1) (i32.const 8)))
            (i32.load (i32.const 8))))"#;
    let directory = TestDirectory::with_file("m.wat", text);
    directory.write("input", "head,tail");
    for script in
        ["{ jitledger run m.wat; cat; } <input", "cat input | { jitledger run m.wat; cat; }"]
    {
        assert_eq!(directory.run_shell(script).assert_success().stdout, "5\ntail");
    }
}

/// Runs the command with standard output and error on one non-blocking pipe, and returns what it
/// wrote. The pipe is read in small chunks, so that a large write fills it.
fn run_on_nonblocking_pipe(directory: &TestDirectory, arguments: &str, log_level: &str) -> String {
    let (mut reader, writer) = std::io::pipe().unwrap();
    let writer = OwnedFd::from(writer);
    rustix::io::ioctl_fionbio(&writer, true).unwrap();
    let mut command = directory.build_command(arguments);
    command.env("RUST_LOG", log_level).stdout(writer.try_clone().unwrap()).stderr(writer);
    let child = command.spawn().unwrap();
    drop(command);
    let mut bytes = Vec::new();
    while reader.by_ref().take(16).read_to_end(&mut bytes).unwrap() > 0 {}
    directory.wait_for_output(child).assert_success();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn fd_write_to_nonblocking_pipe_transfers_each_byte_once() {
    let body = "(drop (memory.grow (i32.const 3)))
        (memory.fill (i32.const 16) (i32.const 65) (i32.const 200000))
        (i32.store (i32.const 4) (i32.const 200000))
        (call $exit (call $write))";
    let directory = TestDirectory::with_file("m.wat", make_wasi_program(body));
    let text = run_on_nonblocking_pipe(&directory, "run m.wat", "off");
    assert_eq!((text.len(), text.matches('A').count()), (200_000, 200_000));
}

#[test]
fn command_output_to_nonblocking_pipe_is_complete() {
    let name = "f".repeat(90_000);
    let directory =
        TestDirectory::with_file("m.wat", format!("(module (func (export \"{name}\")))"));
    for option in ["--format json", "--report - --format json"] {
        let text = run_on_nonblocking_pipe(&directory, &format!("compile m.wat {option}"), "off");
        assert!(text.len() > 90_000);
        check_report_json(&serde_json::from_str(&text).unwrap());
    }
    directory.write("m.wat", format!("(module {})", "(func)".repeat(1500)));
    let arguments = "compile m.wat --tier baseline --report /dev/null";
    let log = run_on_nonblocking_pipe(&directory, arguments, "debug");
    assert!(log.matches("NotOptimizedDisabled").count() >= 1500, "{log:.2000}");
}

#[test]
fn unknown_function_import_traps_when_called_if_requested() {
    let text = r#"(module (import "env" "draw" (func $draw (param i32) (result i32)))
        (func (export "unused") (result i32) (i32.const 7))
        (func (export "main") (result i32) (call $draw (i32.const 1))))"#;
    let directory = TestDirectory::with_file("m.wat", text);
    directory.run("run m.wat").assert_input_error("--unknown-imports-trap");
    for tier in ["interpreter", "baseline", "optimized"] {
        let run = format!("run m.wat --unknown-imports-trap --tier {tier}");
        assert_eq!(directory.run(&format!("{run} --invoke unused")).assert_success().stdout, "7\n");
        let output = directory.run(&run);
        output
            .assert_exit_code(134)
            .assert_stderr_contains("\"env.draw\": call of an unknown import");
    }
    for (import, cause) in [
        (r#""env" "counter" (global i32)"#, "unknown import"),
        (r#""wasi_snapshot_preview1" "fd_write" (func)"#, "incompatible import type"),
    ] {
        directory.write("m.wat", format!("(module (import {import}))"));
        directory.run("run m.wat --unknown-imports-trap").assert_input_error(cause);
    }
}

/// Each export returns the errno of its last WASI call, and then any value that the call produced.
const FILE_PROGRAM: &str = r#"(module
    (import "wasi_snapshot_preview1" "fd_prestat_dir_name" (func $get_name (param i32 i32 i32) (result i32)))
    (import "wasi_snapshot_preview1" "path_create_directory" (func $mkdir (param i32 i32 i32) (result i32)))
    (import "wasi_snapshot_preview1" "fd_filestat_get" (func $stat (param i32 i32) (result i32)))
    (import "wasi_snapshot_preview1" "fd_filestat_set_size" (func $resize (param i32 i64) (result i32)))
    (import "wasi_snapshot_preview1" "fd_seek" (func $seek (param i32 i64 i32 i32) (result i32)))
    (import "wasi_snapshot_preview1" "sock_shutdown" (func $shutdown (param i32 i32) (result i32)))
    (memory (export "memory") 1)
    (data (i32.const 0) "../created")
    (func (export "get_name_byte") (param $fd i32) (result i32 i32)
        (call $get_name (local.get $fd) (i32.const 64) (i32.const 64)) (i32.load8_u (i32.const 64)))
    (func (export "create_inside") (param $fd i32) (result i32)
        (call $mkdir (local.get $fd) (i32.const 3) (i32.const 7)))
    (func (export "repeat_refused_calls") (result i32)
        (drop (call $shutdown (i32.const 1) (i32.const 1)))
        (drop (call $shutdown (i32.const 1) (i32.const 1)))
        (drop (call $mkdir (i32.const 3) (i32.const 0) (i32.const 10)))
        (call $mkdir (i32.const 3) (i32.const 0) (i32.const 10)))
    (func (export "get_size") (param $fd i32) (result i32 i64)
        (call $stat (local.get $fd) (i32.const 64)) (i64.load (i32.const 96)))
    (func (export "seek_stdin") (result i32)
        (call $seek (i32.const 0) (i64.const 5) (i32.const 0) (i32.const 64)))
    (func (export "truncate_stdout") (result i32) (call $resize (i32.const 1) (i64.const 0))))"#;

#[test]
fn dir_option_grants_directories_in_order_under_guest_paths() {
    let directory = TestDirectory::with_file("m.wat", FILE_PROGRAM);
    directory.run_shell("mkdir a b").assert_success();
    let invoke = |call: &str| {
        directory.run(&format!("run m.wat --dir a --dir b::/data --invoke {call}")).stdout
    };
    assert_eq!(invoke("get_name_byte 3"), format!("0\n{}\n", b'a'));
    assert_eq!(invoke("get_name_byte 4"), format!("0\n{}\n", b'/'));
    assert_eq!(invoke("create_inside 4"), "0\n");
    assert!(directory.path("b/created").is_dir() && !directory.path("a/created").exists());
    assert_eq!(directory.run("run m.wat --invoke create_inside 3").stdout, "8\n");
}

#[test]
fn refused_call_is_logged_once_by_name() {
    let directory = TestDirectory::with_file("m.wat", FILE_PROGRAM);
    let output =
        directory.run_shell("mkdir a; jitledger run m.wat --dir a --invoke repeat_refused_calls");
    assert_eq!(output.assert_success().stdout, "63\n");
    for name in ["sock_shutdown", "path_create_directory"] {
        let line = format!("warning: Refused the WASI call {name}: ");
        assert_eq!(output.stderr.matches(&line).count(), 1, "{}", output.stderr);
    }
}

#[test]
fn standard_streams_support_stat_and_seek_but_not_truncation() {
    let directory = TestDirectory::with_file("m.wat", FILE_PROGRAM);
    directory.write("input", "head,tail");
    for (script, expected) in [
        ("jitledger run m.wat --invoke get_size 0 <input", "0\n9\n"),
        ("jitledger run m.wat --invoke get_size 1", "0\n0\n"),
        ("{ jitledger run m.wat --invoke seek_stdin; cat; } <input", "0\ntail"),
        ("true | jitledger run m.wat --invoke seek_stdin", "70\n"),
        ("jitledger run m.wat --invoke truncate_stdout >>input; cat input", "head,tail76\n"),
    ] {
        assert_eq!(directory.run_shell(script).assert_success().stdout, expected, "{script}");
    }
}

#[test]
fn poll_oneoff_reports_stdin_only_once_it_is_readable() {
    // Polls standard input and a clock, and returns the event count and the first event's type.
    let text = r#"(module
        (import "wasi_snapshot_preview1" "poll_oneoff" (func $poll (param i32 i32 i32 i32) (result i32)))
        (memory (export "memory") 1)
        (func (export "main") (param $timeout_ns i64) (result i32 i32)
            (i32.store (i32.const 8) (i32.const 1))
            (i32.store (i32.const 64) (i32.const 1))
            (i64.store (i32.const 72) (local.get $timeout_ns))
            (drop (call $poll (i32.const 0) (i32.const 128) (i32.const 2) (i32.const 256)))
            (i32.load (i32.const 256)) (i32.load8_u (i32.const 138))))"#;
    let directory = TestDirectory::with_file("m.wat", text);
    for (input, timeout_ns, expected) in [("", 1_000_000, "1\n0\n"), ("x", u64::MAX, "1\n1\n")] {
        let (reader, mut writer) = std::io::pipe().unwrap();
        let mut command = directory.build_command(&format!("run m.wat {timeout_ns}"));
        let child = command.stdin(reader).spawn().unwrap();
        writer.write_all(input.as_bytes()).unwrap();
        assert_eq!(directory.wait_for_output(child).assert_success().stdout, expected);
    }
}
