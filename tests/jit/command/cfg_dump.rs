//! `--dump-cfg`: its structure, and the graph that IR Hydra's rules for ART dumps extract from it.

use std::collections::{BTreeSet, HashSet};

use crate::inputs::SAMPLES;
use crate::process::TestDirectory;

#[derive(Default)]
struct Block<'a> {
    name: &'a str,
    successors: Vec<&'a str>,
    instructions: Vec<Instruction<'a>>,
}

struct Instruction<'a> {
    id: &'a str,
    opcode: &'a str,
    /// The operand words that IR Hydra links to a value or to a block.
    references: Vec<&'a str>,
}

fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

/// Returns the prefix of `word` that IR Hydra treats as a reference: letters, then digits.
fn match_reference(word: &str) -> Option<&str> {
    let prefix = word.split('-').next()?;
    let digits = prefix.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let is_reference = (1..prefix.len()).contains(&digits.len())
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_reference.then_some(prefix)
}

fn parse_instruction(line: &str) -> Instruction<'_> {
    let fields: Vec<_> = line.strip_suffix(" <|@").unwrap().trim_start().splitn(4, ' ').collect();
    let [bci, use_count, id, text] = fields[..] else { panic!("too few fields: {line}") };
    assert!(bci.parse::<u32>().is_ok() && use_count.parse::<u32>().is_ok(), "{line}");
    assert_eq!(match_reference(id), Some(id), "{line}");
    let mut words = text.split(|c| !is_word_char(c));
    let opcode = words.next().unwrap();
    Instruction { id, opcode, references: words.filter_map(match_reference).collect() }
}

fn parse_block(text: &str) -> Block<'_> {
    let (properties, rest) = text.split_once("begin_HIR\n").unwrap();
    let instruction_lines = rest.split_once("end_HIR").unwrap().0.trim_end().lines();
    let mut block = Block {
        instructions: instruction_lines.map(parse_instruction).collect(),
        ..Block::default()
    };
    for line in properties.lines() {
        let mut strings = line.split('"').skip(1).step_by(2);
        match line.split_whitespace().next() {
            Some("name") => block.name = strings.next().unwrap(),
            Some("successors") => block.successors.extend(strings),
            _ => {}
        }
    }
    block
}

fn parse_graphs(dump: &str) -> Vec<Vec<Block<'_>>> {
    let graphs = dump.split("begin_cfg\n").skip(1);
    graphs.map(|graph| graph.split("begin_block\n").skip(1).map(parse_block).collect()).collect()
}

fn dump_module(text: &str) -> String {
    let directory = TestDirectory::with_file("m.jir", text);
    directory.run("compile m.jir --lift-policies --dump-cfg out.cfg").assert_success();
    directory.read("out.cfg")
}

/// Lists each block of the first graph with its successors, and each instruction with its references.
fn summarize_first_graph(dump: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for block in &parse_graphs(dump)[0] {
        lines.push(format!("{} -> [{}]", block.name, block.successors.join(" ")));
        lines.extend(block.instructions.iter().map(|Instruction { id, opcode, references }| {
            format!("{id} {opcode}({})", references.join(" "))
        }));
    }
    lines
}

#[test]
fn dump_has_a_well_nested_graph_after_each_pass() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    let output = directory.run("compile samples.jir --dump-cfg out.cfg --method fold");
    output.assert_success().assert_stdout_contains("12 methods");
    let dump = directory.read("out.cfg");
    let mut open_sections = Vec::new();
    for line in dump.lines().map(str::trim) {
        open_sections.extend(line.strip_prefix("begin_"));
        if let Some(section) = line.strip_prefix("end_") {
            assert_eq!(open_sections.pop(), Some(section));
        }
    }
    assert!(
        open_sections.is_empty() && dump.contains("loop_depth 1") && dump.contains("call_indirect")
    );
    assert_eq!(dump.matches("begin_compilation\n  name \"fold\"").count(), 1);
    assert_eq!(dump.matches("begin_compilation").count(), 1);

    let passes =
        &output.report().phases.children.iter().find(|phase| phase.name == "optimize").unwrap();
    assert!(!passes.children.is_empty());
    for pass in &passes.children {
        assert!(dump.contains(&format!("name \"{} (after)\"", pass.name)), "{}", pass.name);
    }
}

#[test]
fn every_reference_is_defined_and_every_block_has_an_incoming_edge() {
    // These names resemble a value id, a block name, and the format's delimiters.
    let ambiguous_names = r#"
        func sha256() {
            call sha256()
            call B99()
            call "end_HIR <|@\n\"v999"()
            return
        }
        func B99() from "env" "a"
        func "end_HIR <|@\n\"v999"() from "env" "b"
    "#;
    let dump = dump_module(&[SAMPLES, ambiguous_names].concat());
    let graphs = parse_graphs(&dump);
    assert_eq!(graphs.len(), 13 * 4);
    let mut opcodes = BTreeSet::new();
    for blocks in &graphs {
        let instructions = || blocks.iter().flat_map(|block| &block.instructions);
        let mut definitions: HashSet<_> = blocks.iter().map(|block| block.name).collect();
        assert!(instructions().all(|instruction| definitions.insert(instruction.id)));
        for reference in instructions().flat_map(|instruction| &instruction.references) {
            assert!(definitions.contains(reference), "{reference} is undefined");
        }
        for target in &blocks[1..] {
            assert!(blocks.iter().any(|source| source.successors.contains(&target.name)));
        }
        // IR Hydra selects its ART parser by this opcode, so a method without parameters needs it too.
        assert_eq!(blocks[0].instructions[0].opcode, "ParameterValue");
        opcodes.extend(instructions().map(|instruction| instruction.opcode));
    }
    for opcode in ["i32_add", "call_indirect", "Phi", "LoadException"] {
        assert!(opcodes.contains(opcode), "{opcode} is not in {opcodes:?}");
    }
}

#[test]
fn operands_refer_to_their_reaching_definitions() {
    let dump = dump_module(
        "func f(count: i32, step: i64) -> i64 {
        header:
            sum: i64
            sum = i64.add sum, step
            count = i32.sub count, 1
            br_if count, header
            return sum
        }",
    );
    let expected = [
        "B0 -> [B1]",
        "l4 ParameterValue()",
        "i5 ParameterValue()",
        "j6 ParameterValue()",
        "j7 Constant()",
        "i9 Constant()",
        "B1 -> [B2 B1]",
        "j0 Phi(j7 j8)",
        "i2 Phi(i5 i10)",
        "j8 i64_add(j0 j6)",
        "i10 i32_sub(i2 i9)",
        "v11 br_if(i10 B1)",
        "B2 -> []",
        "v12 return(j8)",
    ];
    assert_eq!(summarize_first_graph(&dump), expected);
}

#[test]
fn handler_receives_the_exception_and_the_values_from_before_the_call() {
    let dump = dump_module(
        "func f(x: i32) -> (i32, exnref) {
            try error -> caught {
                x, other = call f(x)
            }
            return x, other
        caught:
            return x, error
        }",
    );
    let lines = summarize_first_graph(&dump);
    let expected = [
        "B1 -> [B2 B3]",
        "v10 call(i8)",
        "l11 LoadException(v10)",
        "i12 Projection(v10)",
        "l13 Projection(v10)",
        "B2 -> []",
        "v14 return(i12 l13)",
        "B3 -> []",
        "v15 return(i8 l11)",
    ];
    assert!(lines.contains(&"i8 ParameterValue()".to_owned()), "{lines:#?}");
    assert_eq!(lines[lines.len() - expected.len()..], expected);
}
