//! The `record` subcommand: runs a command, and imports the logs of each VM that it started.

mod child;

use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;

use anyhow::{Context, Result, ensure};
use jitledger::import::{ImportOptions, Process, RecordOptions, Recording};
use jitledger::ledger::OutputPath;
use jitledger::report::Report;
use jitledger::stats::{ExitKind, RunExit};
use signal_hook::low_level::signal_name;

use crate::args::RecordArgs;
use crate::console::print_error;
use crate::exit_code::{EXIT_ERROR, ExitCode};
use crate::import::write_ledger;
use crate::outputs::write_output;
use child::{CompletedChild, run_child, terminate_with_signal};

pub fn record_command(args: &RecordArgs) -> Result<ExitCode> {
    check_output_paths(args)?;
    let (program, arguments) = args.command.split_first().context("no command was given")?;
    let mut options = RecordOptions::default();
    options.megamorphic_sites = args.megamorphic;
    let recording = Recording::new(program.clone(), arguments, &options)
        .context("cannot create the directory for the logs")?;
    let child = run_child(recording.build_command())
        .with_context(|| format!("cannot run {}", program.display()))?;
    let result = import_recording(args, &recording, &child);
    drop(recording);

    // The command's own failure takes precedence over that of the import.
    let is_imported = result.map_err(print_error).is_ok();
    if let Some(signal) = child.status.signal() {
        terminate_with_signal(signal);
    }
    Ok(match convert_exit_status(child.status) {
        0 if !is_imported => EXIT_ERROR,
        code => code,
    })
}

/// Runs before the command, so that an invalid path does not cost a run.
fn check_output_paths(args: &RecordArgs) -> Result<()> {
    let ledger = OutputPath::new(&args.ledger);
    ledger.check_ledger().context("cannot write the ledger")?;
    let Some(report) = args.report.as_ref().map(OutputPath::new) else { return Ok(()) };
    let backup_path = ledger.path().with_added_extension("old");
    let is_input = |argument: &&OsString| PathBuf::from(argument).is_file();
    let check_report = || {
        report.check_distinct_from(ledger.path(), "the ledger")?;
        report.check_distinct_from(backup_path, "the ledger's backup")?;
        for input in args.command.iter().filter(is_input) {
            report.check_distinct_from(input, "an input of the command")?;
        }
        report.check_report()
    };
    check_report().context("cannot write the report")
}

fn import_recording(
    args: &RecordArgs,
    recording: &Recording,
    child: &CompletedChild,
) -> Result<()> {
    let mut processes = recording.find_processes()?;
    ensure!(
        !processes.is_empty(),
        "`{}` started no known VM, so no ledger was written. `record` supports HotSpot, and Node \
         when it is the command, is found through PATH or is started by Node. Package managers \
         such as npm are not recorded themselves",
        args.command[0].display()
    );
    let is_child = |process: &Process| process.pid == Some(child.pid);
    processes.sort_by_key(|process| !is_child(process));

    let mut reports = Vec::new();
    let mut failure_count = 0;
    for (index, process) in processes.iter().enumerate() {
        let mut options = ImportOptions::default();
        options.keep_history = args.report.is_some();
        options.exit = (index == 0).then(|| describe_exit(child.status, is_child(process)));
        // One unreadable log must not cost the ledgers of the other processes.
        let Ok(tracker) = write_ledger(&args.ledger, index, process, options).map_err(print_error)
        else {
            failure_count += 1;
            continue;
        };
        let Some(pattern) = &args.report else { continue };
        let report = Report::of(&tracker);
        let output = OutputPath::for_process(pattern, process.pid.unwrap_or_default());
        if output.is_per_process() {
            write_output(&output, "the report", |out| report.write(args.format, out))?;
        } else {
            reports.push(report);
        }
    }
    if let Some(path) = args.report.as_ref().filter(|_| !reports.is_empty()) {
        let report: Report = reports.into_iter().sum();
        write_output(&OutputPath::new(path), "the report", |out| report.write(args.format, out))?;
    }
    ensure!(failure_count == 0, "{failure_count} of {} processes have no ledger", processes.len());
    Ok(())
}

/// Only the command's status is known. If the VM is a descendant of the command, `detail` says so.
fn describe_exit(status: ExitStatus, is_vm_status: bool) -> RunExit {
    let signal = status.signal().map(|number| signal_name(number).unwrap_or("unknown signal"));
    let origin = (!is_vm_status).then_some("status of the command that started the VM");
    let detail = signal.into_iter().chain(origin).collect::<Vec<_>>().join(", ");
    let kind = if signal.is_some() { ExitKind::Signal } else { ExitKind::Exit };
    RunExit::new(kind, Some(convert_exit_status(status)), detail)
}

/// Returns the status as a shell reports it.
fn convert_exit_status(status: ExitStatus) -> ExitCode {
    status.code().unwrap_or_else(|| 128 + status.signal().unwrap_or_default())
}
