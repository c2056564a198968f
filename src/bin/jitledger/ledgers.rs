//! The subcommands that read ledgers: `report`, `explain` and `diff`.
//! A path is a ledger, a directory of ledgers, or `-` for standard input.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use jitledger::ledger::{self, BlockingStream};
use jitledger::report::{Diff, DiffOptions, Format, Report};

use crate::args::DiffArgs;
use crate::console::write_stdout;
use crate::exit_code::{EXIT_CHECK_FAILED, EXIT_SUCCESS, ExitCode};

const STDIN_PATH: &str = "-";

pub fn print_report(paths: &[PathBuf], format: Format) -> Result<ExitCode> {
    check_stdin_used_once(paths)?;
    let report = match &list_ledgers(paths)?[..] {
        // Methods are matched across ledgers, so only a single ledger can be summarized as it is read.
        [path] if format.is_summary() => read_summary(path)?,
        ledger_paths => merge_ledgers(ledger_paths)?,
    };
    write_stdout(|out| report.write(format, out))?;
    Ok(EXIT_SUCCESS)
}

pub fn print_explanation(path: &Path, method: Option<&str>) -> Result<ExitCode> {
    let report = read_merged_report(path)?;
    let explanation = report.explain(method)?;
    write_stdout(|out| write!(out, "{explanation}"))?;
    Ok(EXIT_SUCCESS)
}

pub fn print_diff(args: &DiffArgs) -> Result<ExitCode> {
    check_stdin_used_once([&args.old, &args.new])?;
    let options =
        DiffOptions { min_run_share: args.min_run_share, max_code_growth: args.max_code_growth };
    let old_report = read_merged_report(&args.old)?;
    let new_report = read_merged_report(&args.new)?;
    let diff = Diff::new(&old_report, &new_report, options);
    write_stdout(|out| diff.write(args.format, out))?;
    Ok(if args.check && !diff.passes() { EXIT_CHECK_FAILED } else { EXIT_SUCCESS })
}

fn check_stdin_used_once<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let stdin_count = paths.into_iter().filter(|path| path.as_path() == STDIN_PATH).count();
    ensure!(stdin_count <= 1, "standard input (-) can be given only once");
    Ok(())
}

fn read_merged_report(path: &Path) -> Result<Report> {
    merge_ledgers(&expand_directory(path)?)
}

/// Merges the ledgers at `paths` in linear time, reading one at a time.
fn merge_ledgers(paths: &[PathBuf]) -> Result<Report> {
    paths.iter().map(|path| read_report(path)).sum()
}

fn list_ledgers(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    Ok(paths.iter().map(|path| expand_directory(path)).collect::<Result<Vec<_>>>()?.concat())
}

fn expand_directory(path: &Path) -> Result<Vec<PathBuf>> {
    if path == STDIN_PATH || !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let ledger_paths = ledger::list_directory(path)?;
    ensure!(!ledger_paths.is_empty(), "{}: the directory contains no ledger", path.display());
    Ok(ledger_paths)
}

fn read_report(path: &Path) -> Result<Report> {
    let (input, name) = open_ledger(path)?;
    Ok(ledger::read_from(input, name)?.into())
}

fn read_summary(path: &Path) -> Result<Report> {
    let (input, name) = open_ledger(path)?;
    Ok(Report::read_summary(input, name)?)
}

/// Returns the stream, and its name for error messages.
fn open_ledger(path: &Path) -> Result<(Box<dyn BufRead>, &Path)> {
    if path == STDIN_PATH {
        let stdin = BufReader::new(BlockingStream(io::stdin()));
        return Ok((Box::new(stdin), Path::new("standard input")));
    }
    Ok((Box::new(ledger::open(path)?), path))
}
