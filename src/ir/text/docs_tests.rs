//! Checks that the instruction table in `docs/ir.md` is up to date, and that the examples parse.

use std::fmt::Write;
use std::{env, fs};

use strum::VariantArray;

use super::tests::round_trip;
use crate::ir::{Effect, Opcode, Slot};

const PAGE_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/ir.md");

fn format_slots(slots: &[Slot]) -> String {
    let names = slots.iter().map(|slot| match slot {
        Slot::AnyRef => "any reference".to_owned(),
        Slot::Polymorphic => "T".to_owned(),
        Slot::ValueType => "value type".to_owned(),
        Slot::Params => "parameters".to_owned(),
        Slot::EnclosingResults => "this function's results".to_owned(),
        _ => format!("{slot:?}").to_lowercase(),
    });
    names.collect::<Vec<_>>().join(", ")
}

/// Formats the cells of the table row for `op`, except its name.
fn format_cells(op: Opcode) -> String {
    let info = op.info();
    let immediates: Vec<_> = info.immediates.iter().map(|kind| kind.keyword()).collect();
    let effect = match info.effect {
        Effect::Pure => "",
        Effect::Reads => "reads",
        Effect::Traps => "may trap",
        Effect::Writes => "writes",
        Effect::Calls => "calls",
        Effect::Branches => "may jump",
        Effect::Terminates => "terminator",
        Effect::Throws => "throws",
    };
    [&immediates.join(", "), &format_slots(info.args), &format_slots(info.results), effect]
        .join(" | ")
}

fn generate_table() -> String {
    let mut table = "\n| instructions | immediates | arguments | results | effect |\n".to_owned();
    table += "|---|---|---|---|---|\n";
    for group in Opcode::VARIANTS.chunk_by(|&a, &b| format_cells(a) == format_cells(b)) {
        let names: Vec<_> = group.iter().map(|op| format!("`{}`", op.name())).collect();
        writeln!(table, "| {} | {} |", names.join(" "), format_cells(group[0])).unwrap();
    }
    table
}

#[test]
fn instruction_table_is_up_to_date_and_examples_parse() {
    let page = fs::read_to_string(PAGE_PATH).unwrap();
    let (prose, actual_table) = page.split_once(" -->\n").expect("the comment before the table");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE_PATH, format!("{prose} -->\n{}", generate_table())).unwrap();
    } else {
        assert!(
            actual_table == generate_table(),
            "docs/ir.md is stale: run the tests with UPDATE_DOCS=1"
        );
    }

    let examples: Vec<_> = prose.split("```jir\n").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        round_trip(example.split_once("```").unwrap().0);
    }
}
