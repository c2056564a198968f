//! How `record` runs a command: streams, status, signals, ledger names and temporary files.
//! `fixtures/v8/node` is a mock VM that runs its last argument as a shell command.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use serde_json::json;

use crate::support::{TestDirectory, assert_contains, assert_exit_code, get_fixture_path};

/// A shell command that runs until it is killed, and runs traps promptly.
const WAIT_FOREVER: &str = "echo ready; while :; do sleep 0.01; done";

fn build_record_command(directory: &TestDirectory, arguments: &str) -> Command {
    let mut command = directory.build_command(&format!("record {arguments}"));
    command.env("PATH", format!("{}:/usr/bin:/bin", get_fixture_path("v8").display()));
    command.env("MOCK_LOG", get_fixture_path("v8/old.log"));
    command
}

#[track_caller]
fn record(directory: &TestDirectory, arguments: &str, expected_code: i32) -> (String, String) {
    assert_exit_code(build_record_command(directory, arguments).output().unwrap(), expected_code)
}

/// Starts a recording in a new process group, and waits for `script` to print `ready`.
fn spawn_recording(directory: &TestDirectory, script: &str) -> (Child, BufReader<ChildStdout>) {
    let mut command = build_record_command(directory, "-- node");
    let mut child = command.arg(script).process_group(0).spawn().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    assert_eq!(read_line(&mut stdout), "ready\n");
    (child, stdout)
}

fn read_line(reader: &mut impl BufRead) -> String {
    let mut line = String::new();
    reader.read_line(&mut line).unwrap();
    line
}

/// The timeout only turns a hang into a failure.
#[track_caller]
fn wait_until_logs_are_removed(directory: &TestDirectory) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !directory.list_files("tmp").is_empty() {
        assert!(Instant::now() < deadline, "the recording's directory was not removed");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn streams_and_exit_status_pass_through_and_only_the_ledger_remains() {
    let directory = TestDirectory::new();
    let mut command = build_record_command(&directory, "-- node 'cat; echo message >&2; exit 7'");
    let mut child = command.env("RUST_LOG", "off").stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"input").unwrap();
    let output = assert_exit_code(child.wait_with_output().unwrap(), 7);
    assert_eq!(output, ("input".into(), "message\n".into()));
    assert_eq!(directory.list_files("."), ["jitledger.ledger", "tmp"]);
    assert_eq!(directory.list_files("tmp"), [""; 0]);
    let report = directory.read_report("jitledger.ledger");
    assert_eq!(report["complete"], true);
    assert_eq!(report["runs"][0]["exit"], json!({"kind": "exit", "code": 7, "detail": ""}));
}

#[test]
fn the_log_directory_is_private() {
    let (stdout, _) = record(&TestDirectory::new(), "-- node 'ls -ld tmp/*'", 0);
    assert!(stdout.starts_with("drwx------"), "{stdout}");
}

#[test]
fn node_is_recorded_when_the_command_is_its_path() {
    let directory = TestDirectory::new();
    let mut command = build_record_command(&directory, "--");
    assert_exit_code(command.arg(get_fixture_path("v8/node")).arg(":").output().unwrap(), 0);
    assert_eq!(directory.read_report("jitledger.ledger")["complete"], true);
}

#[test]
fn each_vm_that_a_script_starts_gets_a_ledger() {
    let script = r#"-- sh -c 'node "echo \$\$"; node "echo \$\$"'"#;
    let directory = TestDirectory::new();
    let (stdout, _) =
        record(&directory, &format!("--ledger a --report r --format json {script}"), 0);
    let second_ledger = format!("a.{}", stdout.lines().nth(1).unwrap());
    assert_eq!(directory.list_files("."), ["a", &second_ledger, "r", "tmp"]);
    let merged_report: serde_json::Value =
        serde_json::from_slice(&fs::read(directory.path("r")).unwrap()).unwrap();
    assert_eq!(merged_report, directory.read_report(&format!("a {second_ledger}")));

    let directory = TestDirectory::new();
    let (stdout, _) = record(&directory, &format!("--ledger %p.ledger {script}"), 0);
    for pid in stdout.lines() {
        assert_eq!(
            directory.read_report(&format!("{pid}.ledger"))["runs"][0]["pid"].to_string(),
            pid
        );
    }
}

#[test]
fn a_package_manager_is_not_recorded_but_what_it_starts_is() {
    let directory = TestDirectory::new();
    let (stdout, _) = record(&directory, r#"-- node /bin/npm 'node "echo \$\$"'"#, 0);
    assert_eq!(directory.list_files("."), ["jitledger.ledger", "tmp"]);
    assert_eq!(
        directory.read_report("jitledger.ledger")["runs"][0]["pid"].to_string(),
        stdout.trim()
    );
}

#[test]
fn a_command_that_starts_no_vm_is_an_error_and_keeps_the_previous_ledger() {
    let directory = TestDirectory::new();
    record(&directory, "-- node :", 0);
    assert_contains(record(&directory, "-- true", 2).1, "`true` started no known VM");
    assert_contains(record(&directory, "-- sh -c 'exit 5'", 5).1, "started no known VM");
    assert_contains(record(&directory, "-- ./missing", 2).1, "cannot run ./missing");
    assert_eq!(directory.list_files("."), ["jitledger.ledger", "tmp"]);
    assert_eq!(directory.list_files("tmp"), [""; 0]);
}

#[test]
fn an_invalid_output_path_is_refused_before_the_command_runs() {
    let directory = TestDirectory::new();
    directory.write("app.js", "source");
    for options in
        ["--ledger app.js", "--ledger missing/a", "--ledger a --report a", "--report app.js"]
    {
        let (stdout, stderr) =
            record(&directory, &format!("{options} -- node app.js 'echo ran'"), 2);
        assert_contains(stderr, "cannot write the");
        assert_eq!(stdout, "");
    }
}

#[test]
fn a_killed_vm_leaves_an_incomplete_ledger_and_the_same_signal() {
    let directory = TestDirectory::new();
    let output = build_record_command(&directory, "-- node 'kill -KILL $$'").output().unwrap();
    assert_eq!(output.status.signal(), Some(9));
    let report = directory.read_report("jitledger.ledger");
    assert_eq!(report["complete"], false);
    assert_eq!(
        report["runs"][0]["exit"],
        json!({"kind": "signal", "code": 137, "detail": "SIGKILL"})
    );
    assert_contains(&report["runs"][0]["notes"], "killed");
    assert_contains(&report["methods"], "computeHuge");
    assert_eq!(directory.list_files("tmp"), [""; 0]);
}

#[test]
fn a_signal_reaches_the_command_once_whether_sent_to_the_recorder_or_to_its_group() {
    let directory = TestDirectory::new();
    let script = format!("trap 'echo USR1' USR1; trap 'exit 3' TERM; {WAIT_FOREVER}");
    let (mut child, mut stdout) = spawn_recording(&directory, &script);
    let pid = Pid::from_child(&child);
    kill_process(pid, Signal::USR1).unwrap();
    assert_eq!(read_line(&mut stdout), "USR1\n");
    // While the recorder is stopped, a forwarded copy cannot merge with the group's signal.
    kill_process(pid, Signal::STOP).unwrap();
    kill_process_group(pid, Signal::USR1).unwrap();
    assert_eq!(read_line(&mut stdout), "USR1\n");
    kill_process(pid, Signal::CONT).unwrap();
    kill_process(pid, Signal::TERM).unwrap();
    assert_eq!(read_line(&mut stdout), "");
    assert_eq!(child.wait().unwrap().code(), Some(3));
    assert_eq!(directory.read_report("jitledger.ledger")["complete"], true);
}

#[test]
fn a_signal_that_ends_the_whole_group_still_leaves_a_ledger() {
    let directory = TestDirectory::new();
    let (mut child, _stdout) = spawn_recording(&directory, WAIT_FOREVER);
    kill_process_group(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert_eq!(directory.read_report("jitledger.ledger")["runs"][0]["exit"]["detail"], "SIGTERM");
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let directory = TestDirectory::new();
    let mut command = build_record_command(&directory, r#"-- sh -c 'trap "" HUP; exec "$@"' sh"#);
    command.arg(env!("CARGO_BIN_EXE_jitledger"));
    command.args(["record", "--ledger", "inner", "--", "node", "kill -HUP $$; echo alive"]);
    assert_eq!(command.output().unwrap().stdout, b"alive\n");
}

#[test]
#[cfg(target_os = "linux")]
fn killing_the_recorder_kills_the_command_and_removes_the_logs() {
    let directory = TestDirectory::new();
    let (mut child, mut stdout) = spawn_recording(&directory, WAIT_FOREVER);
    child.kill().unwrap();
    child.wait().unwrap();
    stdout.read_to_end(&mut Vec::new()).unwrap();
    wait_until_logs_are_removed(&directory);
}

#[test]
fn the_logs_of_a_vm_that_outlives_the_command_are_removed_when_it_exits() {
    let directory = TestDirectory::new();
    let daemon = "touch started; while [ -e started ]; do sleep 0.01; done";
    let script =
        format!("node '{daemon}' >/dev/null 2>&1 & until [ -e started ]; do sleep 0.01; done");
    let output = build_record_command(&directory, "-- sh -c").arg(script).output().unwrap();
    assert_contains(assert_exit_code(output, 0).1, "still running");
    assert_eq!(directory.read_report("jitledger.ledger")["complete"], false);
    assert_eq!(directory.list_files("tmp").len(), 1);
    fs::remove_file(directory.path("started")).unwrap();
    wait_until_logs_are_removed(&directory);
}

#[test]
fn a_log_with_an_invalid_header_does_not_prevent_the_other_ledgers() {
    let directory = TestDirectory::new();
    directory.write("a.xml", "<hotspot_log version='170 1' process='1' time_ms='1'>\n<tty>\n");
    let (_, stderr) = record(&directory, "-- node 'cp a.xml tmp/*/HotSpot/'", 2);
    assert_contains(&stderr, "unsupported version 170 1");
    assert_contains(&stderr, "1 of 2 processes have no ledger");
    assert_eq!(directory.read_report("jitledger.ledger")["complete"], true);
}
