//! The `import` subcommand, and the naming of ledgers that it shares with `record`.

use std::path::Path;

use anyhow::{Context, Result};
use jitledger::import::{self, ImportOptions, Process, Tracker};
use jitledger::ledger::OutputPath;
use jitledger::report::Report;

use crate::args::ImportArgs;
use crate::exit_code::{EXIT_SUCCESS, ExitCode};

pub fn import_logs(args: &ImportArgs) -> Result<ExitCode> {
    OutputPath::new(&args.ledger).check_ledger().context("cannot write the ledger")?;
    for (index, process) in import::find_processes(&args.logs)?.iter().enumerate() {
        write_ledger(&args.ledger, index, process, ImportOptions::default())?;
    }
    Ok(EXIT_SUCCESS)
}

/// Imports the `index`th process into its ledger, which is named after `pattern`.
pub fn write_ledger(
    pattern: &Path,
    index: usize,
    process: &Process,
    mut options: ImportOptions,
) -> Result<Tracker> {
    // A log that has no process id is numbered instead.
    let pid = process.pid.unwrap_or(index as u32 + 1);
    let mut ledger = OutputPath::for_process(pattern, pid);
    if index > 0 && !ledger.is_per_process() && !ledger.is_stream() {
        ledger = OutputPath::for_process(pattern.with_added_extension(pid.to_string()), pid);
    }
    options.ledger = Some(ledger.clone());
    let tracker = import::import_process(process, options)?;
    for note in Report::scrape(&tracker).runs.iter().flat_map(|run| &run.notes) {
        log::info!("Note: {note}");
    }
    log::info!("Wrote the ledger of {} to {}.", process.vm_name, ledger.path().display());
    Ok(tracker)
}
