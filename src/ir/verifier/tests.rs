//! Violates each verifier rule once: in `.jir` text where possible, otherwise in a built module.

use strum::VariantArray;

use crate::ir::{
    Constant, FuncId, Function, FunctionBuilder, Immediate, Import, Init, Item, Label, Module,
    Opcode, Operand, Reg, Signature, TryRegion, Type, TypeId, parse, resolve_slot_types,
    verify_function,
};

const PRELUDE: &str = r#"
table funcs: funcref 1
table externs: externref 1
global constant: i32 = 1
global imported: mut i32 from "env" "imported"
elem references: funcref = []
data bytes = ""
tag Failed()
type Empty = ()
func empty() {
    return
}
"#;

/// Parses `text` followed by [`PRELUDE`], and asserts the error's line and cause.
#[track_caller]
fn assert_rejected(text: &str, line: usize, cause: &str) {
    let error = parse("t.jir", &format!("{text}{PRELUDE}")).unwrap_err();
    assert!(error.place().starts_with(&format!("t.jir:{line}:")), "{error}");
    assert_eq!(error.cause(), cause);
}

/// Returns [`PRELUDE`] plus a function `f(i32)`, whose body is the output of `build` and a
/// `return`.
fn build_module(build: impl FnOnce(&mut FunctionBuilder)) -> Module {
    let mut module = parse("t.jir", PRELUDE).unwrap();
    let mut body = FunctionBuilder::new(&[Type::I32]);
    build(&mut body);
    body.ret(&[]);
    let id = module.declare("f", Signature::new([Type::I32], []));
    module.funcs[id.index()].body = Some(body.finish());
    module
}

#[test]
fn invalid_parsed_declarations_are_rejected() {
    let initializer_cause = "an initializer can read only an imported, immutable global";
    for (text, cause) in [
        ("memory 2 max 1", "invalid limits: `min` (2) exceeds `max` (1)"),
        ("memory 65537", "a memory must have at most 65536 pages, found 65537"),
        ("memory 0 max 65537", "a memory must have at most 65536 pages, found 65537"),
        ("table t: funcref 2 max 1", "invalid limits: `min` (2) exceeds `max` (1)"),
        ("table t: i32 1", "a table's element type must be a reference type, found i32"),
        ("tag t() -> i32", "a tag's signature must have no results"),
        ("global g: i32 = global.get constant", initializer_cause),
        ("global g: i32 = global.get imported", initializer_cause),
        (
            "global g: i64 = global.get h\nglobal h: i32 from \"\" \"\"",
            "the initializer must have type i64, found i32",
        ),
        ("elem e: i32 = []", "an elem segment's type must be a reference type, found i32"),
        (
            "elem e: funcref = [] at externs, 0",
            "the table's element type must be funcref, found externref",
        ),
        ("elem e: funcref = [] at funcs, global.get constant", initializer_cause),
        ("data d = \"\" at 0", "the module has no memory"),
        ("data d = \"\" at global.get constant\nmemory 1", initializer_cause),
        ("export \"m\" = memory", "the module has no memory"),
        (
            "start f\nfunc f(i32) from \"\" \"\"",
            "the start function must have type () -> (), found (i32) -> ()",
        ),
    ] {
        assert_rejected(text, 1, cause);
    }
    assert_rejected(&"export \"a\" = func empty\n".repeat(2), 2, "`a` is exported twice");
    parse("t.jir", "memory 65536 max 65536").unwrap();
}

#[test]
fn signature_length_is_limited() {
    let repeat_type = |count| "i32, ".repeat(count);
    let cause = "a signature must have at most 1000 parameters and 1000 results, found 1001";
    parse("t.jir", &format!("type t = ({0}) -> ({0})", repeat_type(1000))).unwrap();
    assert_rejected(&format!("type t = () -> ({})", repeat_type(1001)), 1, cause);
    assert_rejected(&format!("tag t({})", repeat_type(1001)), 1, cause);
}

#[test]
fn invalid_parsed_instructions_are_rejected() {
    let table_type_cause = "the table's element type must be funcref, found externref";
    for (line, cause) in [
        ("a = i32.add a, b", "argument 2 of `i32.add` must be i32, found i64"),
        ("b = i32.eqz a", "result 1 of `i32.eqz` must be i32, found i64"),
        ("a = select a, b, a", "argument 2 of `select` must be i32, found i64"),
        ("a = b", "argument 1 of `copy` must be i32, found i64"),
        ("a = ref.is_null a", "`ref.is_null` expects a reference type, found i32"),
        ("a = call f(b, b)", "argument 1 of `call` must be i32, found i64"),
        ("return b", "argument 1 of `return` must be i32, found i64"),
        ("b = global.get constant", "result 1 of `global.get` must be i32, found i64"),
        ("table.set externs, 0, a", "argument 2 of `table.set` must be externref, found i32"),
        ("a = i32.load [0]", "the module has no memory"),
        ("a = memory.size", "the module has no memory"),
        ("memory.init bytes, 0, 0, 0", "the module has no memory"),
        ("global.set constant, 0", "the global is not mutable"),
        ("call_indirect Empty, externs(), 0", table_type_cause),
        ("a = table.is externs, f, 0", table_type_cause),
        ("table.copy externs, funcs, 0, 0, 0", table_type_cause),
        ("table.init externs, references, 0, 0, 0", table_type_cause),
        ("jump end", "label `end` has no instruction after it"),
    ] {
        assert_rejected(
            &format!("func f(a: i32, b: i64) -> i32 {{\n{line}\nreturn a\nend:\n}}"),
            2,
            cause,
        );
    }
}

#[test]
fn function_must_end_with_a_terminator() {
    let prefix = "a function must end with a terminator such as `return`";
    assert_rejected("func f() {\n}", 1, &format!("{prefix}, found no instructions"));
    assert_rejected("func f() {\ntop:\nbr_if 1, top\n}", 3, &format!("{prefix}, found `br_if`"));
    for lines in ["switch 0, [end], top", "try e -> end {\nreturn\n}"] {
        let text = format!("func f() {{\ntop:\n{lines}\nend:\n}}");
        assert_rejected(&text, 1, "label `end` has no instruction after it");
    }
}

#[test]
fn invalid_built_bodies_are_rejected() {
    let param = Reg(0);
    let get_cause = |build: &dyn Fn(&mut FunctionBuilder)| {
        build_module(build).verify().unwrap_err().cause().to_owned()
    };
    assert_eq!(
        get_cause(&|builder| builder.op(Opcode::Copy, Reg(1), &[param.into()])),
        "the function has no register 1"
    );
    assert_eq!(
        get_cause(&|builder| builder.op(Opcode::Copy, Reg(1 << 31), &[param.into()])),
        "a result must be a register"
    );
    assert_eq!(
        get_cause(&|builder| builder.op(Opcode::Copy, param, &[Reg(1 << 31).into()])),
        "the function has no constant 0"
    );
    assert_eq!(
        get_cause(&|builder| builder.ret(&vec![param.into(); 1 << 16])),
        "`return` expects 0 arguments, found 65535"
    );
    assert_eq!(get_cause(&|builder| builder.jump(Label(3))), "label 3 is not bound");
    assert_eq!(get_cause(&|builder| builder.switch(param, &[], Label(3))), "label 3 is not bound");
    assert_eq!(get_cause(&|builder| builder.begin_try(param, Label(3))), "label 3 is not bound");
    assert_eq!(get_cause(&|builder| builder.call(FuncId(2), &[], &[])), "the module has no func 2");
    assert_eq!(
        get_cause(&|builder| builder.func.regs[0] = Type::I64),
        "the first registers must have the parameter types"
    );
    for (op, immediates, expected) in [
        (Opcode::Switch, [0, 0], "a switch must have a default label"),
        (Opcode::Switch, [u32::MAX, 1], "the switch's labels are out of range"),
        (Opcode::Unreachable, [0, 5], "an unused immediate must be 0, found 5"),
        (Opcode::TableCopy, [0, 2], "the module has no table 2"),
    ] {
        assert_eq!(
            get_cause(&|builder| builder.inst(op, immediates, &[], &[param.into()])),
            expected
        );
    }
    let jump_to_unbound_label = |builder: &mut FunctionBuilder| {
        let label = builder.label();
        builder.jump(label);
    };
    assert_eq!(get_cause(&jump_to_unbound_label), "label 0 is not bound");
    for exception in [param, Reg(9)] {
        let begin_region = |builder: &mut FunctionBuilder| {
            let label = builder.label();
            builder.bind(label);
            builder.begin_try(exception, label);
        };
        assert_eq!(
            get_cause(&begin_region),
            "a try region's exception register must have type exnref"
        );
    }
}

#[test]
fn function_size_is_limited() {
    let verify_with_register_count =
        |count| build_module(|builder| builder.func.regs.resize(count, Type::I32)).verify();
    verify_with_register_count(1 << 25).unwrap();
    let cause = "a function must have at most 33554432 registers, found 33554433";
    assert_eq!(verify_with_register_count((1 << 25) + 1).unwrap_err().cause(), cause);

    let shared_entries = build_module(|builder| {
        let label = builder.label();
        builder.bind(label);
        builder.switch(Reg(0), &vec![label; (1 << 15) - 2], label);
        builder.func.insts.resize(1 << 10, builder.func.insts[0]);
    });
    let cause = "a function must have at most 33554432 instructions, found 33554433";
    assert_eq!(shared_entries.verify().unwrap_err().cause(), cause);
}

#[test]
fn invalid_built_declarations_are_rejected() {
    let get_error = |mutate: &dyn Fn(&mut Module)| {
        let mut module = build_module(|_| {});
        module.verify().unwrap();
        mutate(&mut module);
        module.verify().unwrap_err().to_string()
    };
    let body_or_import_cause = "func 1: `f` must have exactly one of `body` and `import`";
    let import = Import { module: "a".into(), name: "b".into() };
    let zero = Init::Constant(Constant::from(0));
    assert_eq!(get_error(&|module| module.funcs[1].body = None), body_or_import_cause);
    assert_eq!(
        get_error(&|module| module.funcs[1].import = Some(import.clone())),
        body_or_import_cause
    );
    assert_eq!(
        get_error(&|module| module.funcs[1].ty = TypeId(9)),
        "func 1: the module has no type 9"
    );
    assert_eq!(
        get_error(&|module| module.tags[0].ty = TypeId(9)),
        "tag 0: the module has no type 9"
    );
    assert_eq!(
        get_error(&|module| module.start = Some(FuncId(9))),
        "start 0: the module has no func 9"
    );
    assert_eq!(
        get_error(&|module| module.globals[0].init = Init::Global(9)),
        "global 0: the module has no global 9"
    );
    assert_eq!(
        get_error(&|module| module.elems[0].items.push(Init::Func(FuncId(9)))),
        "elem 0: the module has no func 9"
    );
    assert_eq!(
        get_error(&|module| module.elems[0].items.push(zero)),
        "elem 0: the initializer must have type funcref, found i32"
    );
    assert_eq!(
        get_error(&|module| module.elems[0].active = Some((9, zero))),
        "elem 0: the module has no table 9"
    );
    assert_eq!(
        get_error(&|module| module.exports.push(("a".into(), Item::Tag(9)))),
        "export 0: the module has no tag 9"
    );
}

#[test]
fn body_corrupted_by_a_pass_is_rejected() {
    let module = build_module(|builder| builder.op(Opcode::Copy, Reg(0), &[Reg(0).into()]));
    let get_cause = |mutate: fn(&mut Function)| {
        let mut func = module.funcs[1].body.clone().unwrap();
        mutate(&mut func);
        verify_function(&module, FuncId(1), &func).unwrap_err().cause().to_owned()
    };
    assert_eq!(get_cause(|func| func.operands.clear()), "the operands are out of range");
    assert_eq!(
        get_cause(|func| func.insts[0].try_region = TryRegion::from_u32(0).into()),
        "the function has no try region 0"
    );
}

#[test]
fn error_in_a_built_function_quotes_the_instruction() {
    let error = build_module(|builder| builder.op(Opcode::I32Add, Reg(0), &[Reg(0).into()]))
        .verify()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "func `f`, instruction 0, `%0 = i32.add %0`: `i32.add` expects 2 arguments, found 1"
    );
}

/// A module in which every immediate 0 is valid, and whose function 0 has operands of each kind.
const OPCODE_TEST_MODULE: &str = r#"
type Unary = (i32) -> i32
memory 1
table funcs: funcref 1
global counter: mut i32 = 0
tag Failed(i32)
elem references: funcref = []
data bytes = ""
func f(x: i32) -> i32 {
    return x
}
"#;

/// Builds a body for function 0 of [`OPCODE_TEST_MODULE`] that starts with a well-typed `op`.
fn build_valid_body(module: &Module, op: Opcode) -> Function {
    let mut builder = FunctionBuilder::new(&[Type::I32]);
    let label = builder.label();
    let immediate = op.info().immediates.first().map(|&kind| (kind, 0));
    let [results, args] = [op.info().results, op.info().args].map(|slots| {
        let types = slots.iter().flat_map(|&slot| {
            resolve_slot_types(module, &[Type::I32], slot, immediate).unwrap_or(&[Type::FuncRef])
        });
        types.map(|&ty| builder.reg(ty)).collect::<Vec<_>>()
    });
    let args: Vec<Operand> = args.into_iter().map(Operand::from).collect();
    match op {
        Opcode::Switch => builder.switch(args[0], &[], label),
        _ => builder.inst(op, [0; 2], &results, &args),
    }
    builder.bind(label);
    builder.ret(&[Reg(0).into()]);
    builder.finish()
}

#[test]
fn every_opcode_rejects_an_undefined_register_in_each_operand() {
    let module = parse("t.jir", OPCODE_TEST_MODULE).unwrap();
    for &op in Opcode::VARIANTS {
        let valid_body = build_valid_body(&module, op);
        verify_function(&module, FuncId(0), &valid_body).unwrap();
        let undefined_reg = Reg(valid_body.regs.len() as u32);
        for operand_index in 0..valid_body.insts[0].arg_range().end {
            let mut body = valid_body.clone();
            body.operands[operand_index] = undefined_reg.into();
            let error = verify_function(&module, FuncId(0), &body).unwrap_err();
            let expected = format!("the function has no register {}", undefined_reg.0);
            assert_eq!(error.cause(), expected, "operand {operand_index} of {op:?}");
        }
    }
}

#[test]
fn every_opcode_rejects_an_out_of_range_immediate() {
    let module = parse("t.jir", OPCODE_TEST_MODULE).unwrap();
    for &op in Opcode::VARIANTS {
        for immediate_index in 0..2 {
            let mut body = build_valid_body(&module, op);
            body.insts[0].imm[immediate_index] = 1000;
            let expected = match (op.info().immediates.get(immediate_index), op) {
                (_, Opcode::Switch) => Some("the switch's labels are out of range".to_owned()),
                (Some(Immediate::Offset), _) => None,
                (Some(Immediate::Label), _) => Some("label 1000 is not bound".to_owned()),
                (Some(kind), _) if let Some(lane_count) = kind.lane_count() => {
                    Some(format!("the lane must be below {lane_count}, found 1000"))
                }
                (Some(kind), _) => Some(format!("the module has no {} 1000", kind.keyword())),
                (None, _) => Some("an unused immediate must be 0, found 1000".to_owned()),
            };
            let error = verify_function(&module, FuncId(0), &body).err();
            let actual = error.as_ref().map(|error| error.cause());
            assert_eq!(actual, expected.as_deref(), "immediate {immediate_index} of {op:?}");
        }
    }
}

#[test]
fn tail_call_requires_equal_result_types() {
    let text = "func f() -> i32 {\n return_call g()\n}\nfunc g() -> i64 {\n return 0\n}";
    let error = parse("t.jir", text).unwrap_err();
    assert!(error.cause().contains("this function's result types"), "{error}");
}
