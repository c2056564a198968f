//! The output paths of `compile` and `run`, validated against the input and against each other.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use jitledger::ledger::{ErrorKind, OutputPath};

use crate::args::InputArgs;

pub struct OutputPaths {
    pub ledger: Option<OutputPath>,
    pub report: Option<OutputPath>,
    pub cfg_dump: Option<OutputPath>,
}

impl OutputPaths {
    /// Checks every path, without creating or changing a file.
    pub fn new(args: &InputArgs, cfg_dump_path: Option<&Path>) -> Result<Self> {
        let outputs = Self {
            ledger: args.resolve_ledger_path().map(OutputPath::new),
            report: args.report.as_ref().map(OutputPath::new),
            cfg_dump: cfg_dump_path.map(OutputPath::new),
        };
        let mut reserved_paths = vec![(args.file.clone(), "the input")];
        if let Some(ledger) = &outputs.ledger {
            ledger.check_ledger().context("cannot write the ledger")?;
            reserved_paths.push((ledger.path().into(), "the ledger"));
            reserved_paths.push((ledger.path().with_added_extension("old"), "the ledger's backup"));
        }
        let files = [(&outputs.report, "the report"), (&outputs.cfg_dump, "the CFG dump")];
        for (output, description) in files {
            let Some(output) = output else { continue };
            reserved_paths
                .iter()
                .try_for_each(|(path, role)| output.check_distinct_from(path, role))
                .and_then(|()| output.check_report())
                .with_context(|| format!("cannot write {description}"))?;
            reserved_paths.push((output.path().into(), description));
        }
        Ok(outputs)
    }

    pub fn is_ledger_on_stdout(&self) -> bool {
        let is_stdout = |path: &Path| path == "-" || path == "/dev/stdout";
        self.ledger.as_ref().is_some_and(|ledger| is_stdout(ledger.path()))
    }
}

/// Writes a report or a dump. As on standard output, a broken pipe is not an error.
pub fn write_output(
    output: &OutputPath,
    description: &str,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let Err(error) = output.write_report(write) else { return Ok(()) };
    match &error.kind {
        ErrorKind::Io(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error).context(format!("cannot write {description}")),
    }
}
