//! The output paths of `--ledger`, `--report` and `--dump-cfg`, and write failures on them.

use crate::inputs::{SAMPLES, make_function, make_wasi_program};
use crate::process::TestDirectory;

#[test]
fn ledger_option_overrides_environment_variable_and_default_is_no_file() {
    let directory = TestDirectory::with_file("m.jir", make_function("f", ""));
    directory.run_shell("JITLEDGER_PATH= jitledger compile m.jir").assert_success();
    assert_eq!(directory.run_shell("ls").assert_success().stdout, "m.jir\n");
    let script = "export JITLEDGER_PATH=variable; jitledger compile m.jir --ledger option >&2; ls";
    assert_eq!(directory.run_shell(script).assert_success().stdout, "m.jir\noption\n");
    directory.run_shell("JITLEDGER_PATH=variable jitledger compile m.jir").assert_success();
    assert!(directory.read_ledger("variable").complete);
}

#[test]
fn percent_p_expands_to_process_id_in_every_output() {
    let directory = TestDirectory::with_file("m.jir", make_function("f", ""));
    let child =
        directory.spawn("compile m.jir --ledger run-%p.ledger --report %p.txt --dump-cfg %p.cfg");
    let pid = child.id();
    directory.wait_for_output(child).assert_success();
    assert_eq!(directory.read_ledger(&format!("run-{pid}.ledger")).runs[0].pid, pid);
    assert!(directory.read(&format!("{pid}.txt")).contains("1 method"));
    assert!(directory.read(&format!("{pid}.cfg")).contains("begin_cfg"));
}

#[test]
fn ledger_backs_up_existing_ledger_and_rejects_other_files() {
    let directory = TestDirectory::with_file("m.jir", make_function("f", ""));
    directory.run("compile m.jir --ledger a.ledger").assert_success();
    let first_ledger = directory.read("a.ledger");
    directory.run("compile m.jir --ledger a.ledger --tier baseline").assert_success();
    assert_eq!(directory.read("a.ledger.old"), first_ledger);
    assert_eq!(directory.read_ledger("a.ledger").outcomes["NotOptimizedDisabled"], 1);

    directory.run("compile m.jir --ledger m.jir").assert_input_error("will not be replaced");
    assert_eq!(directory.read("m.jir"), make_function("f", ""));
}

#[test]
fn ledger_header_describes_run() {
    let directory = TestDirectory::new();
    let infos = ["", "x = i32.add x, 1"].map(|body| {
        directory.write("m.jir", make_function("f", body));
        let output = directory.run("compile m.jir --target aarch64 --max-registers 77");
        output.assert_success().report().runs[0].info.clone()
    });
    let info = &infos[0];
    assert_eq!([&info.input, &info.target], ["m.jir", "aarch64"]);
    assert_eq!(info.version, env!("CARGO_PKG_VERSION"));
    assert_eq!(info.settings["max-registers"], "77");
    assert_ne!(info.input_hash, infos[1].input_hash);
}

#[test]
fn report_and_cfg_dump_never_replace_existing_ledger() {
    let directory = TestDirectory::with_file("m.jir", make_function("f", ""));
    directory.run("compile m.jir --ledger a.ledger").assert_success();
    let expected = directory.read("a.ledger");
    for option in ["--report", "--dump-cfg"] {
        directory
            .run(&format!("compile m.jir {option} a.ledger"))
            .assert_input_error("is a ledger");
    }
    assert_eq!(directory.read("a.ledger"), expected);
}

#[test]
fn report_on_stdout_follows_guest_output_and_truncates_nothing() {
    let directory = TestDirectory::with_file("m.wat", make_wasi_program("(drop (call $write))"));
    for path in ["-", "/dev/stdout", "/dev/fd/1"] {
        let run = format!("jitledger run m.wat --report {path} --format json");
        for script in [
            format!("echo before >log; {run} >>log; echo after >>log"),
            format!("{{ echo before; {run}; echo after; }} >log"),
            format!("{{ echo before; {run}; echo after; }} | cat >log"),
        ] {
            directory.run_shell(&script).assert_success();
            let log = directory.read("log");
            assert!(log.starts_with("before\nready\n{"), "{script}\n{log}");
            assert!(log.ends_with("}\nafter\n"), "{script}\n{log}");
        }
    }
    assert!(!directory.path("-").exists());
}

#[test]
fn ledger_on_stdout_can_be_piped_to_report() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    let script = "jitledger compile samples.jir --ledger - | jitledger report -";
    directory.run_shell(script).assert_success().assert_stdout_contains("12 attempts");
}

#[test]
fn write_failure_fails_command_after_guest_ends_unless_guest_failed() {
    for (guest_exit, exit_code) in
        [("", 2), ("(call $exit (i32.const 7))", 7), ("unreachable", 134)]
    {
        let program = make_wasi_program(&format!("(drop (call $write)) {guest_exit}"));
        let directory = TestDirectory::with_file("m.wat", program);
        for (kind, log_count) in [("ledger", 1), ("report", 0)] {
            let output = directory.run(&format!("run m.wat --tier optimized --{kind} /dev/full"));
            output
                .assert_exit_code(exit_code)
                .assert_stderr_contains("Attempted compilation of 2 methods")
                .assert_stderr_contains(&format!("cannot write the {kind}: /dev/full: No space"));
            assert_eq!(output.stdout, "ready\n");
            let actual_count = output.stderr.matches("The ledger stops here").count();
            assert_eq!(actual_count, log_count, "{}", output.stderr);
        }
    }
}

#[test]
fn ledger_over_file_size_limit_keeps_written_records() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    let total_count =
        directory.run("compile samples.jir").assert_success().report().attempts().count();
    let limit_kib = directory.read(TestDirectory::DEFAULT_LEDGER).len() * 3 / 4 / 1024;
    for prelude in ["", "trap '' XFSZ;"] {
        let script = format!("{prelude} ulimit -f {limit_kib}; jitledger compile samples.jir");
        let output = directory.run_shell(&script);
        let report = output
            .assert_exit_code(2)
            .assert_stderr_contains("The ledger stops here")
            .assert_stderr_contains("File too large")
            .assert_stdout_contains("12 attempts")
            .report();
        assert!(!report.complete && (1..total_count).contains(&report.attempts().count()));
    }
}

#[test]
fn report_over_file_size_limit_keeps_existing_report() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    directory.write("out", "existing report");
    // QEMU emulates `/proc/self/maps` with a file, which must fit within the limit.
    let script =
        "ulimit -f 16; JITLEDGER_PATH= jitledger compile samples.jir --report out --format html";
    directory.run_shell(script).assert_input_error("cannot write the report: out: File too large");
    assert_eq!(directory.run_shell("ls -A").stdout, "out\nsamples.jir\n");
    assert_eq!(directory.read("out"), "existing report");
}

#[test]
fn guest_cannot_redirect_report_outside_its_directory() {
    // Creates the symbolic link `out`, whose target is the first `$length` bytes of the data.
    let text = r#"(module
        (import "wasi_snapshot_preview1" "path_symlink" (func $symlink (param i32 i32 i32 i32 i32) (result i32)))
        (import "wasi_snapshot_preview1" "path_remove_directory" (func $rmdir (param i32 i32 i32) (result i32)))
        (memory (export "memory") 1)
        (data (i32.const 0) "out../outside/file")
        (func (export "main") (param $length i32) (result i32)
            (drop (call $rmdir (i32.const 3) (i32.const 0) (i32.const 3)))
            (call $symlink (i32.const 3) (local.get $length) (i32.const 3) (i32.const 0) (i32.const 3))))"#;
    for (setup, report_path, target) in
        [("true", "root/out", "../outside/file"), ("mkdir root/out", "root/out/file", "../outside")]
    {
        let directory = TestDirectory::with_file("m.wat", text);
        let script = format!("mkdir root outside && echo unchanged >outside/file && {setup}");
        directory.run_shell(&script).assert_success();
        let length = target.len();
        let output =
            directory.run(&format!("run m.wat {length} --dir root --report {report_path}"));
        assert_eq!(output.assert_exit_code(2).assert_stderr_contains("redirected").stdout, "0\n");
        assert_eq!(directory.read("outside/file"), "unchanged\n");
    }
}
