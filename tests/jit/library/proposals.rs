//! The behaviour of WebAssembly proposals that the specification's scripts do not cover: legacy
//! exceptions, extended constants, waiting, vectors at the host boundary, and unsupported features.

use jitledger::ir::{Signature, Type};
use jitledger::{Config, Engine, Error, Imports, Store, Trap, Value};

use crate::support::{Guest, expect_trap, list_tier_configs, load_module};

/// `$raise` returns for 0, throws `$first` with the payload 10 for 1, and throws `$second` with the
/// payload 20 otherwise. Each case is a body, and its results for the arguments 0, 1 and 2, where
/// `None` is an uncaught exception.
const LEGACY_EXCEPTION_CASES: [(&str, [Option<i32>; 3]); 11] = [
    ("try (result i32) RAISE i32.const 1 end", [Some(1), None, None]),
    ("try (result i32) RAISE i32.const 1 catch $first end", [Some(1), Some(10), None]),
    (
        "i32.const 100 try (result i32) RAISE i32.const 1 catch $second catch $first end i32.add",
        [Some(101), Some(110), Some(120)],
    ),
    (
        "try (result i32) RAISE i32.const 1 catch $first catch_all i32.const 5 end",
        [Some(1), Some(10), Some(5)],
    ),
    // A clause is outside its own `try`.
    (
        "try (result i32) RAISE i32.const 1 catch $first throw $second catch $second end",
        [Some(1), None, Some(20)],
    ),
    // `rethrow 1` selects the outer exception, although an inner one was caught since.
    (
        "try (result i32) try RAISE catch_all try i32.const 7 throw $second catch_all rethrow 1 end end
         i32.const 1 catch $first catch $second end",
        [Some(1), Some(10), Some(20)],
    ),
    (
        "try (result i32) try RAISE delegate 0 i32.const 1 catch $first end",
        [Some(1), Some(10), None],
    ),
    // `delegate` bypasses the handlers inside its target, which may be an ordinary block.
    (
        "try (result i32) block try try RAISE delegate 1 catch_all unreachable end end
         i32.const 1 catch $second end",
        [Some(1), None, Some(20)],
    ),
    ("try try RAISE delegate 1 catch_all unreachable end i32.const 1", [Some(1), None, None]),
    // A `delegate` to a `try` whose clause is executing bypasses that `try`.
    (
        "try (result i32) try i32.const 0 throw $first catch_all try RAISE delegate 0 end
         i32.const 1 catch $first end",
        [Some(1), Some(10), None],
    ),
    (
        "i32.const 4 try (param i32) (result i32) RAISE br 0 try nop delegate 0 try nop catch_all end
         catch_all i32.const 5 end",
        [Some(4), Some(5), Some(5)],
    ),
];

#[test]
fn legacy_exception_operators_select_the_specified_handler() {
    for (body, expected) in LEGACY_EXCEPTION_CASES {
        let text = format!(
            r#"(module
                (tag $first (param i32)) (tag $second (param i32))
                (func $raise (param i32)
                    (if (i32.eq (local.get 0) (i32.const 1)) (then (throw $first (i32.const 10))))
                    (if (local.get 0) (then (throw $second (i32.const 20)))))
                (func (export "f") (param i32) (result i32) {}))"#,
            body.replace("RAISE", "local.get 0 call $raise")
        );
        for config in list_tier_configs() {
            let mut guest = Guest::new(config, &text);
            for _ in 0..10 {
                let actual = [0, 1, 2].map(|arg| match guest.call::<i32, i32>("f", arg) {
                    Err(Error::Exception { .. }) => None,
                    result => Some(result.unwrap()),
                });
                assert_eq!(actual, expected, "{body}");
            }
        }
    }
}

#[test]
fn catch_all_in_a_module_without_tags_catches_an_imported_exception() {
    for config in list_tier_configs() {
        let mut guest = Guest::new(config, r#"(module (tag) (func (export "throw") (throw 0)))"#);
        guest.link_module(
            "env",
            r#"(module (import "env" "throw" (func))
                (func (export "f") (param i32) (result i32)
                    try (result i32) call 0 i32.const 0 catch_all i32.const 1 end))"#,
        );
        assert_eq!(guest.call_i32("f", 0), 1);
    }
}

#[test]
fn extended_constants_initialize_globals_and_segment_offsets() {
    let mut guest =
        Guest::new(Config::default(), r#"(module (global (export "base") i32 (i32.const 3)))"#);
    guest.link_module(
        "env",
        r#"(module
            (import "env" "base" (global $base i32))
            (global (export "narrow") i32 (i32.sub (i32.const 1) (i32.mul (global.get $base) (i32.const 5))))
            (global (export "wide") i64 (i64.mul (i64.const 0x100000001) (i64.const 2)))
            (memory 1) (data (i32.add (global.get $base) (i32.const -1)) "x")
            (table 7 funcref) (elem (i32.mul (global.get $base) (i32.const 2)) $target)
            (func $target (result i32) (i32.const 9))
            (func (export "call") (param i32) (result i32) (call_indirect (result i32) (local.get 0))))"#,
    );
    assert_eq!(guest.store.global(guest.instance, "narrow").unwrap(), Value::I32(-14));
    assert_eq!(guest.store.global(guest.instance, "wide").unwrap(), Value::I64(0x2_0000_0002));
    assert_eq!(guest.store.memory(guest.instance).unwrap()[..4], *b"\0\0x\0");
    assert_eq!(guest.call_i32("call", 6), 9);
}

#[test]
fn wait_times_out_or_traps_because_no_thread_can_notify() {
    let make_text = |memory| {
        format!(
            r#"(module (memory {memory}) (func (export "wait") (param i32 i32 i64) (result i32)
                (memory.atomic.wait32 offset=2 (local.get 0) (local.get 1) (local.get 2))))"#
        )
    };
    for config in list_tier_configs() {
        let mut guest = Guest::new(config.clone(), &make_text("1 1 shared"));
        let mut call_wait = |args: (i32, i32, i64)| guest.call::<_, i32>("wait", args);
        assert_eq!(call_wait((2, 1, -1)).unwrap(), 1);
        assert_eq!(call_wait((2, 0, 1000)).unwrap(), 2);
        assert_eq!(expect_trap(call_wait((2, 0, -1))).0, Trap::Deadlock);
        assert_eq!(expect_trap(call_wait((0, 0, 0))).0, Trap::UnalignedAtomic);
        assert_eq!(expect_trap(call_wait((65_534, 0, 0))).0, Trap::MemoryOutOfBounds);
        let result = Guest::new(config, &make_text("1 1")).call::<_, i32>("wait", (2, 0, 0_i64));
        assert_eq!(expect_trap(result).0, Trap::UnsharedMemory);
    }
}

#[test]
fn memory_import_must_agree_on_sharing() {
    for (exported, imported) in [("shared", ""), ("", "shared"), ("shared", "shared")] {
        let exporter = format!(r#"(module (memory (export "memory") 1 1 {exported}))"#);
        let mut guest = Guest::new(Config::default(), &exporter);
        let importer = format!(r#"(module (import "env" "memory" (memory 1 1 {imported})))"#);
        let mut imports = Imports::new();
        imports.instance("env", guest.instance);
        let result = guest.store.instantiate(&load_module(&guest.engine, &importer), &imports);
        assert_eq!(result.is_ok(), exported == imported, "{result:?}");
    }
}

#[test]
fn vectors_pass_between_the_guest_and_the_host() {
    let text = r#"(module
        (import "env" "reverse" (func $reverse (param v128 i32 v128) (result v128 i32 v128)))
        (func (export "f") (param v128 i32 v128) (result v128 i32 v128)
            (call $reverse (local.get 0) (local.get 1) (local.get 2)) (v128.not)))"#;
    let types = [Type::V128, Type::I32, Type::V128];
    let mut imports = Imports::new();
    imports.dynamic_func("env", "reverse", Signature::new(types, types), |_, args| {
        Ok(args.iter().rev().copied().collect())
    });
    let (first, last) = (1 << 127 | 2, 3 << 64 | 4);
    for config in list_tier_configs() {
        let mut guest = Guest::with_imports(config, text, &imports);
        let results =
            guest.call_dynamic("f", &[Value::V128(first), Value::I32(5), Value::V128(last)]);
        assert_eq!(results.unwrap(), [Value::V128(last), Value::I32(5), Value::V128(!first)]);
    }
}

#[test]
fn instantiation_error_names_the_unsupported_feature() {
    let engine = Engine::new(Config::default()).unwrap();
    for (text, feature) in [
        ("(module (memory 1) (memory 1))", "multiple memories"),
        ("(module (memory i64 1))", "64-bit memories or tables (memory64)"),
        ("(module (type $t (func)) (func (param (ref $t))))", "typed function references"),
        ("(module (type (struct)))", "garbage collection (GC)"),
    ] {
        let mut store = Store::new(&engine).unwrap();
        let error = store.instantiate(&load_module(&engine, text), &Imports::new()).unwrap_err();
        assert!(error.to_string().ends_with(&format!("does not support {feature}")), "{error}");
    }
}
