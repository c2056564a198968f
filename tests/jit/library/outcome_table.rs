//! Checks that the table in `docs/outcomes.md` matches the declarations of the outcomes.

use std::{env, fs};

use jitledger::MethodCompilationStat;
use jitledger::stats::Outcome;
use strum::VariantArray;

const PAGE_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/outcomes.md");

fn generate_table() -> String {
    let rows = MethodCompilationStat::VARIANTS.iter().map(|outcome| {
        let info = outcome.info();
        let kind = info.class.cause().map_or(String::new(), |cause| cause.to_string());
        format!("| `{outcome}` | {kind} | {} | {} |\n", info.explanation, info.advice)
    });
    "| Outcome | Kind | Meaning | What to do |\n|---|---|---|---|\n".to_owned()
        + &rows.collect::<String>()
}

#[test]
fn outcome_table_is_up_to_date() {
    let page = fs::read_to_string(PAGE_PATH).unwrap();
    let (before, rest) = page.split_once(" -->\n").expect("the comment before the table");
    let (actual_table, after) = rest.split_once("\n## ").expect("a heading after the table");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE_PATH, format!("{before} -->\n{}\n## {after}", generate_table())).unwrap();
    } else {
        assert!(
            actual_table == generate_table(),
            "docs/outcomes.md is stale: run the tests with UPDATE_DOCS=1"
        );
    }
}
