//! Tests the syntax that the parser accepts, its error messages, and that printing round-trips.

use super::print_inst;
use crate::ir::{
    Constant, Data, FuncId, Function, FunctionBuilder, Module, Opcode, Reg, Signature, Type, parse,
    print_function,
};

const SAMPLES: &str = include_str!("../../../examples/samples.jir");

fn parse_valid(text: &str) -> Module {
    parse("t.jir", text).unwrap_or_else(|error| panic!("{error}"))
}

/// Prints and parses `module`, and asserts that the result prints identically.
fn reparse_printed(module: &Module) -> Module {
    let printed = module.to_string();
    let reparsed = parse_valid(&printed);
    assert_eq!(reparsed.to_string(), printed);
    reparsed
}

pub(super) fn round_trip(text: &str) -> Module {
    reparse_printed(&parse_valid(text))
}

fn get_first_body(module: &Module) -> &Function {
    module.funcs[0].body.as_ref().unwrap()
}

fn parse_body(lines: &str) -> Function {
    get_first_body(&round_trip(&format!("func f() {{\n{lines}\nreturn\n}}"))).clone()
}

fn build_module(name: &str, body: FunctionBuilder) -> Module {
    let mut module = Module::default();
    let id = module.declare(name, Signature::default());
    module.funcs[id.index()].body = Some(body.finish());
    module
}

#[test]
fn whitespace_and_line_endings_are_ignored() {
    let expected = round_trip(SAMPLES).to_string();
    for text in [
        SAMPLES.replace('\n', "\r\n"),
        SAMPLES.replace('\n', " \t\n\n"),
        SAMPLES.replace(' ', "\t"),
        format!("\u{feff}{SAMPLES}"),
        SAMPLES.trim_end().to_owned(),
    ] {
        assert_eq!(parse_valid(&text).to_string(), expected);
    }
    assert_eq!(parse_valid("").to_string(), "");
}

#[test]
fn every_declaration_round_trips() {
    let text = r#"type type0 = (i32) -> (i64, f32)
type type1 = (i32)
type type2 = ()
memory 1 max 2 from "env" "memory"
table table0: funcref 1
table table1: externref 0 max 3 from "env" "a b"
global global0: i32 from "env" "base"
global global1: mut funcref = go
tag tag0(i32) from "env" "tag"
export "a" = func go
export "b" = memory
export "c" = table table1
export "d" = global global1
export "é" = tag tag0
start go
elem elem0: funcref = [go, null] at table0, global.get global0
elem elem1: externref = []
data data0 = "a\n\00\ff\"\\" at 8
data data1 = ""

func host(i32) -> (i64, f32) from "env" "host"

func go() {
    a: i64, b: f32
top:
    try e -> top {
        a, b = call_indirect type0, table0(1), 2
    }
    i64.store8 [4 + 4294967295], a
    switch 0, [top, out], out
out:
    return
}
"#;
    assert_eq!(round_trip(text).to_string(), text.replace("b: f32\n", "b: f32, e: exnref\n"));
}

#[test]
fn registers_take_the_type_of_their_first_assignment() {
    let lines = "a = 1\nb = 1.0\nc: f32 = 1\nd = c\ne = select 1, c, a\nf = select 1.5, 1, a\n\
                 g = i64.eqz 0\nh: externref\nh = null\ni = ref.func f\nj = 0xe";
    use Type::*;
    assert_eq!(
        parse_body(lines).regs,
        [I32, F64, F32, F32, F32, F64, I32, ExternRef, FuncRef, I32]
    );
}

#[test]
fn literals_preserve_every_bit() {
    for (text, ty, bits) in [
        ("-1", Type::I32, 0xffff_ffff),
        ("0xffff_ffff", Type::I32, 0xffff_ffff),
        ("-9223372036854775808", Type::I64, 1 << 63),
        ("0x1.8p+1", Type::F32, 0x4040_0000),
        ("1e-45", Type::F32, 1),
        ("-nan:0x1", Type::F32, 0xff80_0001),
        ("nan", Type::F64, 0x7ff8 << 48),
        ("nan:0x4000000000000", Type::F64, 0x7ff4 << 48),
        ("-inf", Type::F64, 0xfff0 << 48),
        ("-0.0", Type::F64, 1 << 63),
        ("1.7976931348623157e308", Type::F64, f64::MAX.to_bits()),
        ("null", Type::ExnRef, 0),
    ] {
        assert_eq!(
            parse_body(&format!("x: {ty} = {text}")).constants,
            [Constant::from_bits(ty, bits)],
            "{text}"
        );
    }
}

#[test]
fn arbitrary_names_and_bytes_round_trip() {
    let names = ["f", "f", "", "", "f#1", "a b", "nan", "copy", "try", "größe", "\u{202e}\"\\\n\0"];
    let mut module = Module::default();
    for (index, name) in (0..).zip(names) {
        let mut body = FunctionBuilder::new(&[]);
        body.call(FuncId(index), &[], &[]);
        body.ret(&[]);
        let id = module.declare(name, Signature::default());
        module.funcs[id.index()].body = Some(body.finish());
    }
    module.datas.push(Data { bytes: (0..=255).collect(), active: None });
    let reparsed = reparse_printed(&module);
    assert_eq!(reparsed.datas[0].bytes, module.datas[0].bytes);
    for ((index, func), name) in (0..).zip(&reparsed.funcs).zip(names) {
        assert_eq!((&*func.name, func.body.as_ref().unwrap().insts[0].imm[0]), (name, index));
    }
    let lines = "try = 1\n\"copy\" = try\nx = \"copy\"\nx#2 = x\ntry:\n\"a b\":\nbr_if x, try";
    assert_eq!(parse_body(lines).regs.len(), 4);
}

#[test]
fn unnamed_labels_and_split_regions_round_trip() {
    let mut body = FunctionBuilder::new(&[]);
    let [_unbound, last, first, first_alias, end] = [(); 5].map(|()| body.label());
    let exception = body.reg(Type::ExnRef);
    body.bind(first);
    body.bind(first_alias);
    body.begin_try(exception, first);
    body.br_if(Reg(1), first_alias);
    body.begin_try(exception, last);
    body.call(FuncId(0), &[], &[]);
    body.end_try();
    body.call(FuncId(0), &[], &[]);
    body.end_try();
    body.begin_try(exception, first_alias);
    body.bind(last);
    body.ret(&[]);
    body.bind(end);
    body.reg(Type::I32);
    let module = reparse_printed(&build_module("f", body));
    let func = get_first_body(&module);
    assert_eq!(func.handlers.len(), 2);
    assert_eq!(
        func.insts.iter().map(|inst| inst.try_region.unwrap().as_u32()).collect::<Vec<_>>(),
        [0, 1, 0, 0]
    );
}

#[test]
fn functions_and_instructions_have_locations_and_print_individually() {
    let text = "func f(n: i32) -> i32 {\n    n = call f(n)\n    return n\n}\n";
    let module = parse_valid(text);
    let func = get_first_body(&module);
    assert_eq!(module.source.location(module.funcs[0].position).unwrap(), "t.jir:1:6");
    assert_eq!(module.source.location(func.insts[1].position).unwrap(), "t.jir:3:5");
    assert_eq!(print_function(&module, FuncId(0), func), text);
    assert_eq!(print_inst(&module, func, &func.insts[0]), "n = call f(n)");
}

#[test]
fn syntax_errors_have_a_message_and_a_location() {
    let body_cases = [
        ("x = i32.ad 1, 2", "2:5: expected an instruction, found `i32.ad`"),
        ("retrun", "2:1: expected an instruction, found `retrun`"),
        ("x = i32.add x, 1", "2:13: register `x` is used before it is assigned or declared"),
        ("x = i32.add 1 2", "2:15: expected `,` or the end of the line, found `2`"),
        ("x = i32.add 1", "2:1: `i32.add` expects 2 arguments, found 1"),
        ("i32.eqz 1", "2:1: `i32.eqz` expects 1 result, found 0"),
        ("x = 4294967296", "2:5: expected a value of type i32, found `4294967296`"),
        ("x = i64.eqz 1.5", "2:13: expected a value of type i64, found `1.5`"),
        ("x = null", "2:1: cannot infer the type of `null`; declare it, as in `r: funcref = null`"),
        ("x: i32, x: i64", "2:9: register `x` is already declared"),
        ("x: int", "2:4: expected a type, found `int`"),
        ("jump away", "2:6: unknown label `away`"),
        ("a:\na:", "3:1: label `a` is defined twice"),
        ("call g()", "2:6: unknown func `g`"),
        ("try e -> a {", "1:10: unclosed `{`"),
        ("x = 1 ! 2", "2:7: unexpected character `!`"),
    ];
    let top_level_cases = [
        ("fn f", "1:1: expected a declaration, such as `func`, found `fn`"),
        ("tag t()\ntag t()", "2:5: tag `t` is declared twice"),
        ("memory 1\nmemory 1", "2:1: a module must have at most one `memory`"),
        ("memory -1", "1:8: expected a number from 0 to 4294967295, found `-1`"),
        ("data d = \"a", "1:10: unterminated string literal"),
        ("tag \"\\ff\"()", "1:5: a name must be UTF-8"),
        ("func f(i32) {\n}", "1:8: a parameter must have a name, as in `n: i32`"),
        ("func f()", "1:9: expected `{`, found the end of the line"),
    ];
    let body_cases =
        body_cases.map(|(lines, error)| (format!("func f() {{\n{lines}\nreturn\n}}"), error));
    for (text, expected) in
        body_cases.into_iter().chain(top_level_cases.map(|(text, error)| (text.to_owned(), error)))
    {
        let error = parse("t.jir", &text).unwrap_err().to_string();
        assert_eq!(error.lines().next().unwrap(), format!("t.jir:{expected}"));
    }
}

#[test]
fn corrupted_text_is_rejected_or_round_trips() {
    let text = parse_valid(SAMPLES).to_string();
    let mut rejected_count = 0;
    for (offset, replacement) in (0..text.len()).step_by(5).zip("\"{}[(:,=-%é\n 0".chars().cycle())
    {
        let (head, tail) = (&text[..offset], &text[offset + 1..]);
        for corrupted in [head.to_owned(), format!("{head}{replacement}{tail}")] {
            match parse("t.jir", &corrupted) {
                Ok(module) => drop(reparse_printed(&module)),
                Err(_) => rejected_count += 1,
            }
        }
    }
    assert!(rejected_count > 1000, "{rejected_count}");
}

#[test]
fn deep_nesting_and_many_signatures_parse_without_stack_overflow() {
    const COUNT: usize = 200_000;
    let try_headers: String =
        (0..COUNT).map(|n| format!("try e -> l{n} {{\nl{n}:\ncall f()\n")).collect();
    let nested = parse_body(&(try_headers + &"}\n".repeat(COUNT)));
    assert_eq!(nested.handlers.len(), COUNT);

    let format_import = |n: usize| {
        let params: Vec<_> =
            (0..9).map(|offset| ["i32", "i64", "f32", "f64"][n >> (2 * offset) & 3]).collect();
        format!("func f{n}({}) from \"\" \"\"\n", params.join(", "))
    };
    assert_eq!(parse_valid(&(0..COUNT).map(format_import).collect::<String>()).types.len(), COUNT);
}

#[test]
fn invalid_module_prints_without_panicking() {
    let mut body = FunctionBuilder::new(&[]);
    body.inst(Opcode::Switch, [7, u32::MAX], &[], &[Reg(u32::MAX).into()]);
    body.inst(Opcode::Jump, [7, 0], &[Reg(9)], &[]);
    body.inst(Opcode::CallIndirect, [7, 7], &[], &[]);
    let mut module = build_module("f", body);
    module.types.clear();
    let lines = "    switch ?, ?\n    %9 = jump ?\n    call_indirect type7, table7()\n";
    assert_eq!(module.to_string(), format!("\nfunc f() {{\n{lines}}}\n"));
}
