//! The ledger of `examples/embed.rs`, whose enums the readers do not know, works with every reader.

use jitledger::ledger::Writer;
use jitledger::report::{Diff, DiffOptions, Report};

#[path = "../../examples/embed.rs"]
mod embed;

fn record_and_read_ledger(program: &[(&str, &str)]) -> Report {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("calc.ledger");
    let writer = Writer::create(&path).unwrap();
    embed::compile_all(&embed::Tracker::builder().ledger(writer).build(), program);
    Report::read(path).unwrap()
}

#[test]
fn another_compilers_ledger_can_be_reported_explained_and_compared() {
    let old = record_and_read_ledger(&embed::PROGRAM);
    let counts =
        ["Attempted", "Folded", "TooLongToFold", "InvalidFormula"].map(|o| old.outcomes[o]);
    assert_eq!(counts, [3, 1, 1, 1]);
    assert!(old.to_string().contains("TooLongToFold"));

    let explanation = old.explain(Some("cubic")).unwrap().to_string();
    assert!(explanation.contains("Long formulas are not folded. Split it up."));
    assert!(explanation.contains("13 instructions; the limit is 8"));

    let mut program = embed::PROGRAM;
    assert!(Diff::new(&old, &record_and_read_ledger(&program), DiffOptions::default()).passes());
    program[0].1 = "x 24 60 * 60 * * 1000 *";
    let diff = Diff::new(&old, &record_and_read_ledger(&program), DiffOptions::default());
    assert!(!diff.passes());
    assert_eq!(diff.changes[0].name, "seconds");
}
