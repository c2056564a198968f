//! The ledger and the report of a process that receives a signal.

use std::io::Read;
use std::process::{Child, Command, Stdio};

use jitledger::report::Report;
use jitledger::stats::ExitKind;
use rustix::process::{Pid, Signal, kill_process};

use crate::inputs::{make_function, make_wasi_program, make_wide_join};
use crate::process::{ProcessOutput, TestDirectory, build_launch_argv, wait_until};
use crate::support::list_decisions;

/// Sends `signal`, and asserts that it is what terminated the process.
fn kill_and_wait(directory: &TestDirectory, child: Child, signal: Signal) -> ProcessOutput {
    kill_process(Pid::from_child(&child), signal).unwrap();
    let output = directory.wait_for_output(child);
    output.assert_exit_code(-signal.as_raw());
    output
}

/// Starts a guest that never ends, and waits until it is running.
fn spawn_infinite_loop(directory: &TestDirectory, options: &str) -> Child {
    spawn_with_dispositions(directory, "--default-signal", options)
}

/// As [`spawn_infinite_loop`], under `env` with `env_option`, which sets the signal dispositions.
/// Otherwise they would be inherited from the test runner.
fn spawn_with_dispositions(directory: &TestDirectory, env_option: &str, options: &str) -> Child {
    directory.write("m.wat", make_wasi_program("(drop (call $write)) (loop (br 0))"));
    let mut child = Command::new("env")
        .args(["--default-signal", env_option])
        .args(build_launch_argv(env!("CARGO_BIN_EXE_jitledger")))
        .args(["run", "m.wat", "--ledger", TestDirectory::DEFAULT_LEDGER])
        .args(options.split_whitespace())
        .env_remove("RUST_LOG")
        .current_dir(directory.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 6]).unwrap();
    child
}

/// Starts a compile, and waits until only the method `wide` is left, which takes longer than any test.
fn spawn_slow_compile(directory: &TestDirectory) -> Child {
    directory.write(
        "m.jir",
        make_function("a", "")
            + &make_function("wide", &make_wide_join(25_000))
            + &make_function("b", ""),
    );
    let child = directory.spawn("compile m.jir --lift-policies -j 2");
    wait_until(|| {
        let report = Report::read(directory.path(TestDirectory::DEFAULT_LEDGER));
        report.is_ok_and(|report| report.attempts().count() == 2 && !report.in_progress.is_empty())
    });
    child
}

#[test]
fn termination_signal_finishes_outputs_of_infinite_loop() {
    for (signal, name) in
        [(Signal::HUP, "SIGHUP"), (Signal::INT, "SIGINT"), (Signal::TERM, "SIGTERM")]
    {
        for tier in ["interpreter", "baseline", "optimized", "auto"] {
            let directory = TestDirectory::new();
            let child = spawn_infinite_loop(&directory, &format!("--tier {tier} --report out"));
            let output = kill_and_wait(&directory, child, signal);
            output.assert_stderr_contains(match output.report().attempts().count() {
                0 => "Did not compile any method.",
                _ => "Attempted compilation of ",
            });
            assert!(output.report().complete && directory.read("out").contains("2 methods"));
            let exit = output.report().runs[0].exit.as_ref().unwrap();
            assert_eq!((exit.kind, exit.detail.as_str()), (ExitKind::Signal, name));
        }
    }
}

#[test]
fn sigterm_abandons_compile_in_progress() {
    let directory = TestDirectory::new();
    let output = kill_and_wait(&directory, spawn_slow_compile(&directory), Signal::TERM);
    assert!(output.assert_stderr_contains("NotCompiledAbandoned: 1 (33.3%)").report().complete);
    assert_eq!(list_decisions(output.report(), "wide"), ["NotCompiledAbandoned"]);
}

#[test]
fn sigkill_keeps_finished_attempts_and_names_attempt_in_progress() {
    let directory = TestDirectory::new();
    let output = kill_and_wait(&directory, spawn_slow_compile(&directory), Signal::KILL);
    let report = output.report();
    assert!(!report.complete);
    assert_eq!(report.in_progress, ["wide"]);
    assert_eq!(
        [list_decisions(report, "a"), list_decisions(report, "b")],
        [["CompiledOptimized"]; 2]
    );

    directory.write("killed", directory.read(TestDirectory::DEFAULT_LEDGER));
    directory.run("report killed").assert_success().assert_stdout_contains("wide");
    directory
        .run("diff killed killed --check")
        .assert_exit_code(1)
        .assert_stdout_contains("incomplete");
}

#[test]
fn second_process_cannot_replace_live_ledger() {
    let directory = TestDirectory::new();
    let first = spawn_infinite_loop(&directory, "--tier baseline --ledger one.ledger");
    let pid = first.id();
    let outputs = ["--ledger", "--report", "--dump-cfg"]
        .map(|option| directory.run(&format!("compile m.wat {option} one.ledger")));
    drop(kill_and_wait(&directory, first, Signal::TERM));
    for output in outputs {
        output.assert_input_error("put %p in the path");
    }
    assert_eq!(directory.read_ledger("one.ledger").runs[0].pid, pid);
}

/// Waits until the live ledger has run time and a wall time above `min_wall_ns`, and returns the
/// wall time.
fn wait_for_flush(directory: &TestDirectory, min_wall_ns: u64) -> u64 {
    let mut wall_ns = 0;
    wait_until(|| {
        let times = Report::read(directory.path(TestDirectory::DEFAULT_LEDGER)).unwrap().times;
        wall_ns = times.wall_ns.unwrap_or(0);
        wall_ns > min_wall_ns && times.run_ns > Some([0; 3])
    });
    wall_ns
}

#[test]
fn live_and_killed_ledgers_have_run_time_and_advancing_wall_time() {
    let directory = TestDirectory::with_file("out", "existing report");
    let child = spawn_infinite_loop(&directory, "--report out");
    let first_wall_ns = wait_for_flush(&directory, 0);
    let second_wall_ns = wait_for_flush(&directory, first_wall_ns);
    let output = kill_and_wait(&directory, child, Signal::KILL);
    let report = output.report();
    assert!(!report.complete);
    assert!(report.times.wall_ns >= Some(second_wall_ns) && report.times.run_ns > Some([0; 3]));
    assert_eq!(directory.read("out"), "existing report");
}

#[test]
fn signal_ignored_by_parent_stays_ignored() {
    for (ignored, fatal) in
        [(Signal::HUP, Signal::TERM), (Signal::INT, Signal::TERM), (Signal::TERM, Signal::INT)]
    {
        let directory = TestDirectory::new();
        let env_option = format!("--ignore-signal={}", ignored.as_raw());
        let child = spawn_with_dispositions(&directory, &env_option, "");
        kill_process(Pid::from_child(&child), ignored).unwrap();
        assert!(kill_and_wait(&directory, child, fatal).report().complete);
    }
}
