//! Generates seeded random IR programs for the differential test.
//!
//! A program exports `main() -> i64` and the global `checksum`, which records its progress up to a
//! trap. It always terminates: calls and back edges consume fuel, and are skipped when none
//! remains.

mod body;
mod control;
mod functions;
mod layout;
mod operations;
mod values;
mod vectors;

use std::collections::HashSet;

use fastrand::Rng;
use jitledger::ir::{self, Item, Module, Opcode, Signature, Type};
use strum::VariantArray;

use body::BodyGenerator;
use layout::{CHECKSUM_GLOBAL, ModuleLayout};

/// Generates the program that `seed` determines.
pub fn generate_program(seed: u64) -> Module {
    let rng = &mut Rng::with_seed(seed);
    let mut layout = ModuleLayout::new(rng);
    for id in layout.callees.clone() {
        // A function consumes its own instruction count in fuel on entry, so it is generated twice:
        // the first pass only measures that count.
        let seed = rng.u64(..);
        let (_, inst_count) = BodyGenerator::new(&layout, id, seed).generate_callee(0);
        let (body, _) = BodyGenerator::new(&layout, id, seed).generate_callee(inst_count);
        layout.module.funcs[id.index()].body = Some(body);
    }
    let main = layout.module.declare("main", Signature::new([], [Type::I64]));
    layout.module.funcs[main.index()].body =
        Some(BodyGenerator::new(&layout, main, rng.u64(..)).generate_main());
    layout.module.exports.push(("main".into(), Item::Func(main)));
    layout.module.exports.push(("checksum".into(), Item::Global(CHECKSUM_GLOBAL)));
    layout.module
}

#[test]
fn every_program_verifies_and_round_trips_through_text() {
    for seed in 0..200 {
        let module = generate_program(seed);
        module.verify().unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let text = module.to_string();
        let parsed =
            ir::parse("random.jir", &text).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert!(parsed.to_string() == text, "seed {seed} prints differently after parsing");
    }
}

#[test]
fn the_seed_determines_the_program() {
    assert!(generate_program(7).to_string() == generate_program(7).to_string());
    assert!(generate_program(7).to_string() != generate_program(8).to_string());
}

#[test]
fn the_programs_use_every_opcode() {
    let mut missing: HashSet<_> = Opcode::VARIANTS.iter().copied().collect();
    for seed in 0..200 {
        for line in generate_program(seed).to_string().lines().filter(|line| line.starts_with(' '))
        {
            let operation = line.split_once(" = ").map_or(line.trim(), |(_, operation)| operation);
            // A copy prints as its argument alone.
            let copy = (line.contains(" = ") && operation.starts_with('%')).then_some(Opcode::Copy);
            if let Some(op) =
                operation.split(' ').next().and_then(|word| word.parse().ok()).or(copy)
            {
                missing.remove(&op);
            }
        }
    }
    assert!(missing.is_empty(), "opcodes never generated: {missing:?}");
}
