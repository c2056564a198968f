//! A trap reports its cause and its method in every tier, and the store remains usable.
//!
//! The method is the source of the instruction, even if it was inlined.

use jitledger::{Engine, Imports, MethodCompilationStat, Store, Trap, Value};

use crate::inputs::{make_function, make_nops};
use crate::support::{
    Guest, expect_trap, lift_policies, list_tier_configs, load_module, make_tiering_config,
};

const DECLARATIONS: &str = "
    memory 1
    tag One(i32)
    tag Other(i32)
    type Unary = (i32) -> i32
    table entries: funcref 3
    elem first: funcref = [identity, null, empty] at entries, 0
    func empty() {
        return
    }
    func identity(x: i32) -> i32 {
        return x
    }
";

/// Each trap, the value of `x` that causes it, and instructions that do not trap if `x` is 0.
const TRAP_CASES: [(Trap, i32, &str); 13] = [
    (Trap::Unreachable, 1, "br_unless x, done\n unreachable\n done:"),
    (Trap::MemoryOutOfBounds, 65_533, "x = i32.load [x]"),
    (Trap::MemoryOutOfBounds, -1, "i64.store [x + 8], 0"),
    (Trap::MemoryOutOfBounds, 65_537, "memory.fill 0, 0, x"),
    (Trap::TableOutOfBounds, 3, "entry = table.get entries, x"),
    (Trap::UndefinedElement, 3, "x = call_indirect Unary, entries(x), x"),
    (Trap::UninitializedElement, 1, "x = call_indirect Unary, entries(x), x"),
    (Trap::SignatureMismatch, 2, "x = call_indirect Unary, entries(x), x"),
    (Trap::IntegerOverflow, i32::MIN, "x = i32.div_s x, -1"),
    (Trap::DivisionByZero, -1, "y = i32.add x, 1\n x = i32.rem_u x, y"),
    (Trap::InvalidConversion, -1, "y = f32.reinterpret_i32 x\n x = i32.trunc_f32_s y"),
    (
        Trap::NullException,
        1,
        "null_exception: exnref\n br_unless x, done\n throw_ref null_exception\n done:",
    ),
    (
        Trap::TagMismatch,
        1,
        "br_unless x, done\n try e -> caught {\n throw One(x)\n}\ncaught:\n x = exn.payload Other, e\n done:",
    ),
];

/// Returns a module in which `outer` calls `inner`. `inner_first` selects their order.
fn make_module_text(body: &str, inner_first: bool) -> String {
    let mut functions = [
        make_function("outer", "x = i32.add x, 0\n x = call inner(x)"),
        make_function("inner", body),
    ];
    functions.rotate_left(usize::from(inner_first));
    DECLARATIONS.to_owned() + &functions.concat()
}

#[test]
fn each_trap_reports_its_cause_and_method_and_the_store_remains_usable() {
    for config in list_tier_configs() {
        for (cause, trapping_arg, body) in TRAP_CASES {
            let mut guest = Guest::new(config.clone(), &make_module_text(body, false));
            for _ in 0..3 {
                assert_eq!(
                    expect_trap(guest.call::<_, i32>("outer", trapping_arg)),
                    (cause, "inner".into())
                );
                assert_eq!(guest.call_i32("outer", 0), 0);
            }
        }
    }
}

/// Returns a guest in which `inner` has been inlined into `outer`.
fn make_inlined_guest(body: &str, inner_first: bool) -> Guest {
    let mut guest = Guest::new(
        lift_policies(make_tiering_config(10, 20)),
        &make_module_text(body, inner_first),
    );
    let sites = guest.call_until_optimized("outer", 0).inlining;
    assert!(sites.iter().any(|site| site.callee == "inner" && site.refused.is_none()), "{sites:?}");
    guest
}

#[test]
fn trap_in_inlined_code_reports_the_callee() {
    for (cause, trapping_arg, body) in
        TRAP_CASES.into_iter().filter(|(_, _, body)| !body.contains("try"))
    {
        for inner_first in [false, true] {
            let result =
                make_inlined_guest(body, inner_first).call::<_, i32>("outer", trapping_arg);
            assert_eq!(expect_trap(result), (cause, "inner".into()));
        }
    }
}

#[test]
fn exception_from_inlined_code_reports_the_callee() {
    for inner_first in [false, true] {
        let mut guest = make_inlined_guest("br_unless x, done\n throw One(x)\n done:", inner_first);
        let error = guest.call::<_, i32>("outer", 1).unwrap_err();
        assert_eq!(error.to_string(), "uncaught exception, thrown in \"inner\"");
    }
}

#[test]
fn unbounded_recursion_traps_with_small_and_large_frames() {
    let recurse =
        "br_unless x, done\n y = i32.sub x, 1\n y = call recursive(y)\n x = i32.add y, 1\n";
    // These registers are live across the call, so the frame spans several pages.
    let loads: String = (0..1200).map(|n| format!("r{n} = i64.load [x + {n}]\n")).collect();
    let stores: String = (0..1200).map(|n| format!("i64.store [x + {n}], r{n}\n")).collect();
    let large_frame_body = format!("x = i32.and x, 0xfffff\n{loads}{recurse}{stores}done:");
    for config in list_tier_configs() {
        for body in [&format!("{recurse}done:"), &large_frame_body] {
            let mut guest = Guest::new(
                config.clone(),
                &format!("memory 17\n{}", make_function("recursive", body)),
            );
            for _ in 0..2 {
                let result = guest.call::<_, i32>("recursive", i32::MAX);
                assert_eq!(expect_trap(result), (Trap::StackOverflow, "recursive".into()));
                assert_eq!(guest.call_i32("recursive", 100), 100);
            }
        }
    }
}

#[test]
fn call_depth_is_independent_of_the_calling_thread_stack_size() {
    let body =
        "br_unless x, done\n x = i32.sub x, 1\n x = call recursive(x)\n".to_owned() + &make_nops(1);
    for config in list_tier_configs() {
        let mut guest = Guest::new(config, &make_function("recursive", &(body.clone() + "done:")));
        let small_stack_thread = std::thread::Builder::new().stack_size(64 << 10);
        assert_eq!(
            small_stack_thread
                .spawn(move || guest.call_i32("recursive", 10_000))
                .unwrap()
                .join()
                .unwrap(),
            0
        );
    }
}

#[test]
fn trap_in_start_function_or_segment_fails_instantiation() {
    for config in list_tier_configs() {
        let engine = Engine::new(config).unwrap();
        let mut store = Store::new(&engine).unwrap();
        let mut instantiate =
            |text| store.instantiate(&load_module(&engine, text), &Imports::new());
        let start = instantiate("(module (func $setup unreachable) (start $setup))");
        assert_eq!(expect_trap(start), (Trap::Unreachable, "setup".into()));
        let segment = instantiate(r#"(module (memory 1) (data (i32.const 65536) "x"))"#);
        assert_eq!(expect_trap(segment).0, Trap::MemoryOutOfBounds);
        instantiate("(module)").unwrap();
    }
}

#[test]
fn linking_runs_no_code_and_the_start_function_runs_once() {
    let text = r#"(module
        (global (export "count") (mut i32) (i32.const 0))
        (func $increment (global.set 0 (i32.add (global.get 0) (i32.const 1))))
        (start $increment))"#;
    for config in list_tier_configs() {
        let engine = Engine::new(config).unwrap();
        let mut store = Store::new(&engine).unwrap();
        let instance = store.link(&load_module(&engine, text), &Imports::new()).unwrap();
        assert_eq!(store.global(instance, "count").unwrap(), Value::I32(0));
        assert_eq!(engine.outcome(MethodCompilationStat::AttemptCompilation), 0);
        for _ in 0..2 {
            store.start(instance).unwrap();
            assert_eq!(store.global(instance, "count").unwrap(), Value::I32(1));
        }
    }
}
