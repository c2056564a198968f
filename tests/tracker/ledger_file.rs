//! Output files: no existing file is lost, a ledger has one writer, and it outlives its process.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use jitledger::ledger::{ErrorKind, OutputPath, Writer};
use jitledger::report::Report;
use tempfile::tempdir;

use crate::support::{Stat::*, *};

#[test]
fn existing_ledger_is_renamed_to_old() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("a run.ledger");
    for name in ["first", "second", "third"] {
        declare_methods(&create_tracker_with_ledger(&path), [name]);
    }
    let read_method_name =
        |file| Report::read(directory.path().join(file)).unwrap().methods[0].name.clone();
    assert_eq!(read_method_name("a run.ledger"), "third");
    assert_eq!(read_method_name("a run.ledger.old"), "second");
}

#[test]
fn non_ledger_file_is_never_replaced_by_ledger() {
    for existing_file in ["run", "run.old"] {
        let directory = tempdir().unwrap();
        let (path, existing_file) =
            (directory.path().join("run"), directory.path().join(existing_file));
        drop(create_tracker_with_ledger(&path));
        fs::write(&existing_file, "not a ledger").unwrap();
        let error = Writer::create(&path).unwrap_err();
        std::assert_matches!(error.kind, ErrorKind::WouldReplace);
        assert_eq!(error.path, existing_file);
        assert_eq!(fs::read_to_string(existing_file).unwrap(), "not a ledger");
    }
}

#[test]
fn empty_file_is_reused_without_backup() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("made by mktemp");
    fs::write(&path, "").unwrap();
    drop(create_tracker_with_ledger(&path));
    assert!(Report::read(path).unwrap().complete);
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
}

#[test]
fn second_writer_is_rejected_until_first_finishes() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("run.ledger");
    let first = create_tracker_with_ledger(&path);
    let error = Writer::create(&path).unwrap_err();
    std::assert_matches!(error.kind, ErrorKind::InUse);
    first.finish();
    assert!(Report::read(&path).unwrap().complete);
    Writer::create(&path).unwrap();
}

#[test]
fn percent_p_expands_to_process_id() {
    let directory = tempdir().unwrap();
    let writer = Writer::create(directory.path().join("run-%p.ledger")).unwrap();
    let expected = format!("run-{}.ledger", std::process::id());
    assert_eq!(writer.path(), directory.path().join(expected));
    assert!(writer.path().exists());
}

#[test]
fn error_names_unwritable_path() {
    let directory = tempdir().unwrap();
    for path in [directory.path().join("no/such/directory"), directory.path().into()] {
        let error = Writer::create(&path).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{}: ", path.display())), "{error}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn write_error_is_logged_once_and_recording_continues() {
    let errors = capture_log(log::Level::Error, || {
        let tracker = create_tracker_with_ledger("/dev/full".as_ref());
        record_attempt(&tracker, declare_methods(&tracker, ["f"])[0], CompiledOptimized);
        assert_eq!(tracker.outcome(CompiledOptimized), 1);
    });
    assert_eq!(errors.len(), 1);
    assert!(errors[0].contains("/dev/full: No space left"), "{errors:?}");
}

/// Runs itself in a child process, which prints the number of attempts that it has finished.
#[test]
fn ledger_of_killed_process_has_every_finished_attempt() {
    const CHILD_LEDGER_PATH: &str = "JITLEDGER_TEST_CHILD_LEDGER";
    if let Some(path) = env::var_os(CHILD_LEDGER_PATH) {
        let tracker = create_tracker_with_ledger(path.as_ref());
        let [unfinished, f] = declare_methods(&tracker, ["unfinished", "f"]);
        let _unfinished = tracker.attempt(unfinished);
        for finished in 1..=u64::MAX {
            record_attempt(&tracker, f, CompiledOptimized);
            println!("\n{finished}");
        }
    }
    let directory = tempdir().unwrap();
    let path = directory.path().join("killed.ledger");
    let name = "ledger_file::ledger_of_killed_process_has_every_finished_attempt";
    for iteration in 0..10 {
        let argv = crate::launch::build_launch_argv(env::current_exe().unwrap());
        let mut command = Command::new(&argv[0]);
        command
            .args(&argv[1..])
            .args([name, "--exact", "--nocapture"])
            .env(CHILD_LEDGER_PATH, &path);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut counts = lines.filter_map(|line| line.unwrap().parse::<u64>().ok());
        let count_before_kill = counts.nth(iteration * 37).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        let finished = counts.fold(count_before_kill, u64::max);

        let report = Report::read(&path).unwrap();
        assert!(!report.complete);
        assert_eq!(report.in_progress[0], "unfinished");
        assert!((finished..=finished + 1).contains(&report.outcomes["CompiledOptimized"]));
        assert_sums_hold(&report);
    }
}

fn list_file_names(directory: &Path) -> Vec<String> {
    let entries = fs::read_dir(directory).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn percent_p_never_replaces_ledger_when_process_id_repeats() {
    let cases = [
        ("run-%p.ledger", "", ["run-7-2.ledger", "run-7-3.ledger", "run-7.ledger"]),
        ("%p/run.ledger", "7", ["run-2.ledger", "run-3.ledger", "run.ledger"]),
    ];
    for (pattern, subdirectory, expected) in cases {
        let directory = tempdir().unwrap();
        let ledger_directory = directory.path().join(subdirectory);
        fs::create_dir_all(&ledger_directory).unwrap();
        let output = OutputPath::for_process(directory.path().join(pattern), 7);
        let live_writer = Writer::create_at(&output).unwrap();
        fs::write(live_writer.path(), "first").unwrap();
        output.check_ledger().unwrap();
        Writer::create_at(&output).unwrap();
        Writer::create_at(&output).unwrap();
        assert_eq!(list_file_names(&ledger_directory), expected);
        assert_eq!(fs::read_to_string(live_writer.path()).unwrap(), "first");
    }
}

#[test]
fn checks_create_and_change_no_file() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("run.ledger");
    drop(create_tracker_with_ledger(&path));
    let content = fs::read(&path).unwrap();
    OutputPath::new(&path).check_ledger().unwrap();
    let new_output = OutputPath::new(directory.path().join("new"));
    new_output.check_ledger().unwrap();
    new_output.check_report().unwrap();
    for name in ["missing/file", "missing/", ""] {
        let output = OutputPath::new(directory.path().join(name));
        std::assert_matches!(output.check_ledger().unwrap_err().kind, ErrorKind::Io(_));
        std::assert_matches!(output.check_report().unwrap_err().kind, ErrorKind::Io(_));
    }
    assert_eq!(list_file_names(directory.path()), ["run.ledger"]);
    assert_eq!(fs::read(&path).unwrap(), content);
}

#[test]
fn report_never_replaces_live_or_finished_ledger() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("run.ledger");
    let output = OutputPath::new(&path);
    let write_report = || output.write_report(|out| out.write_all(b"report")).unwrap_err().kind;
    let tracker = create_tracker_with_ledger(&path);
    std::assert_matches!(output.check_report().unwrap_err().kind, ErrorKind::InUse);
    std::assert_matches!(write_report(), ErrorKind::InUse);
    drop(tracker);
    std::assert_matches!(output.check_report().unwrap_err().kind, ErrorKind::IsLedger);
    std::assert_matches!(write_report(), ErrorKind::IsLedger);
    assert!(Report::read(&path).unwrap().complete);
    assert_eq!(list_file_names(directory.path()), ["run.ledger"]);
}

#[test]
fn existing_report_is_intact_until_replacement_is_complete() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("report.txt");
    fs::write(&path, "old").unwrap();
    let output = OutputPath::new(&path);
    let result = output.write_report(|out| {
        out.write_all(b"partial")?;
        out.flush()?;
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        Err(io::ErrorKind::StorageFull.into())
    });
    assert_eq!(result.unwrap_err().path, path);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    output.write_report(|out| out.write_all(b"new")).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(list_file_names(directory.path()), ["report.txt"]);
}

#[test]
#[cfg(unix)]
fn report_keeps_symlink_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let directory = tempdir().unwrap();
    let link = directory.path().join("link");
    let target = directory.path().join("target");
    symlink("target", &link).unwrap();
    let output = OutputPath::new(&link);
    let error = output.check_distinct_from(&target, "the ledger").unwrap_err();
    std::assert_matches!(error.kind, ErrorKind::SameFile("the ledger"));
    output.write_report(|out| out.write_all(b"first")).unwrap();
    fs::set_permissions(&target, PermissionsExt::from_mode(0o640)).unwrap();
    output.write_report(|out| out.write_all(b"second")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "second");
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
#[cfg(target_os = "linux")]
fn inherited_descriptor_is_appended_to() {
    use std::os::fd::AsRawFd;

    let directory = tempdir().unwrap();
    let path = directory.path().join("log");
    fs::write(&path, "earlier ").unwrap();
    let file = fs::File::options().append(true).open(&path).unwrap();
    let output = OutputPath::new(format!("/dev/fd/{}", file.as_raw_fd()));
    output.write_report(|out| out.write_all(b"report")).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "earlier report");
}
