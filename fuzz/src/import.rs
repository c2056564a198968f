//! Imports arbitrary logs, and checks the error or the ledger.

use std::fs;

use jitledger::import::{self, ImportOptions};
use jitledger::ledger::OutputPath;
use jitledger::report::Report;

/// Imports `logs`, each the content of one file. An error must name a log, and a ledger must read
/// back and be explainable.
pub fn check_import(logs: &[&[u8]]) {
    let directory = tempfile::tempdir().expect("the temporary directory is writable");
    let mut paths = Vec::new();
    for (index, content) in logs.iter().enumerate() {
        paths.push(directory.path().join(format!("input-{index}")));
        fs::write(&paths[index], content).expect("the temporary directory is writable");
    }
    let ledger = directory.path().join("output.ledger");
    let result = import::find_processes(&paths).and_then(|processes| {
        processes.iter().try_for_each(|process| {
            let mut options = ImportOptions::default();
            options.ledger = Some(OutputPath::new(&ledger));
            import::import_process(process, options)?;
            let report = Report::read(&ledger).expect("an imported ledger is valid");
            drop(report.explain(None).expect("a whole run can be explained").to_string());
            Ok(())
        })
    });
    if let Err(error) = result {
        assert!(error.to_string().contains("input-"), "{error}");
    }
}
