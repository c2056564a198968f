//! Exceptions propagate through modules without handlers, and are freed once unreachable.

use jitledger::{Config, Engine, Error, Imports, Store, Value};

use crate::heap;
use crate::process::run_in_subprocess;
use crate::support::{Guest, list_tier_configs, load_module};

const THROWING_MODULE: &str = r#"(module
    (tag $failed (export "failed") (param i32))
    (table (export "table") 1 funcref)
    (elem (i32.const 0) $fail)
    (func $fail (export "fail") (param i32) (result i32)
        (if (local.get 0) (then (throw $failed (local.get 0))))
        (i32.const 10)))"#;

/// Calls the throwing function, and has no tag or handler.
const FORWARDING_MODULE: &str = r#"(module
    (import "previous" "fail" (func $fail (param i32) (result i32)))
    (import "previous" "table" (table 1 funcref))
    (func (export "direct") (param i32) (result i32)
        (i32.add (call $fail (local.get 0)) (i32.const 1)))
    (func (export "indirect") (param i32) (result i32)
        (i32.add (call_indirect (param i32) (result i32) (local.get 0) (i32.const 0)) (i32.const 1))))"#;

/// Declares a tag with the same type as the thrown one, which must not match it.
const CATCHING_MODULE: &str = r#"(module
    (import "previous" "CALL_KIND" (func $forward (param i32) (result i32)))
    (tag $local (param i32))
    (func (export "catch") (param i32) (result i32)
        (block $any
            (return (block $mismatch (result i32)
                (try_table (result i32) (catch $local $mismatch) (catch_all $any)
                    (call $forward (local.get 0))))))
        (i32.const -1)))"#;

#[test]
fn an_exception_propagates_through_a_module_without_handlers() {
    for config in list_tier_configs() {
        for call_kind in ["direct", "indirect"] {
            let mut guest = Guest::new(config.clone(), THROWING_MODULE);
            guest.link_module("previous", FORWARDING_MODULE);
            let uncaught = guest.call::<_, i32>(call_kind, 5);
            std::assert_matches!(uncaught, Err(Error::Exception { method }) if method == "fail");
            guest.link_module("previous", &CATCHING_MODULE.replace("CALL_KIND", call_kind));
            for _ in 0..200 {
                assert_eq!([guest.call_i32("catch", 5), guest.call_i32("catch", 0)], [-1, 11]);
            }
        }
    }
}

#[test]
fn an_imported_tag_matches_and_yields_its_payload() {
    let catching_module = r#"(module
        (import "previous" "fail" (func $fail (param i32) (result i32)))
        (import "previous" "failed" (tag $failed (param i32)))
        (func (export "catch") (param i32) (result i32)
            (try_table (result i32) (catch $failed 0) (call $fail (local.get 0)))))"#;
    for config in list_tier_configs() {
        let mut guest = Guest::new(config, THROWING_MODULE);
        guest.link_module("previous", catching_module);
        assert_eq!([guest.call_i32("catch", 5), guest.call_i32("catch", 0)], [5, 10]);
    }
}

/// `retain_exceptions` roots exceptions in a register, a global, a table and another exception's
/// payload, while `allocate_garbage` throws and discards many more.
const GC_STRESS_MODULE: &str = "
    tag Number(i32)
    tag Wrapper(exnref)
    global global_root: mut exnref
    table table_root: exnref 1

    func create_exception(x: i32) -> exnref {
        try error -> caught {
            throw Number(x)
        }
    caught:
        return error
    }
    func read_payload(error: exnref) -> i32 {
        x = exn.payload Number, error
        return x
    }
    func allocate_garbage(x: i32) -> i32 {
    header:
        garbage = call create_exception(x)
        x = i32.sub x, 1
        br_if x, header
        return x
    }
    func retain_exceptions(x: i32) -> (i32, i32, i32, i32) {
        local = call create_exception(1)
        other = call create_exception(2)
        global.set global_root, other
        other = call create_exception(3)
        table.set table_root, 0, other
        other = call create_exception(4)
        try wrapper -> wrapped {
            throw Wrapper(other)
        }
    wrapped:
        other = call create_exception(0)
        x = call allocate_garbage(x)
        a = call read_payload(local)
        other = global.get global_root
        b = call read_payload(other)
        other = table.get table_root, 0
        c = call read_payload(other)
        other = exn.payload Wrapper, wrapper
        d = call read_payload(other)
        return a, b, c, d
    }";

#[test]
fn a_reachable_exception_survives_garbage_collection() {
    for config in list_tier_configs() {
        let mut guest = Guest::new(config, GC_STRESS_MODULE);
        let host_root = guest.call_dynamic("create_exception", &[Value::I32(5)]).unwrap();
        assert_eq!(
            guest.call::<_, (i32, i32, i32, i32)>("retain_exceptions", 30_000).unwrap(),
            (1, 2, 3, 4)
        );
        assert_eq!(guest.call_dynamic("read_payload", &host_root).unwrap(), [Value::I32(5)]);
    }
}

#[test]
fn peak_memory_is_independent_of_the_number_of_exceptions_thrown() {
    run_in_subprocess(|| {
        for config in list_tier_configs() {
            let mut guest = Guest::new(config, GC_STRESS_MODULE);
            let small_run_bytes =
                heap::measure_peak_growth(|| guest.call_i32("allocate_garbage", 30_000));
            let large_run_bytes =
                heap::measure_peak_growth(|| guest.call_i32("allocate_garbage", 300_000));
            assert!(
                large_run_bytes < 2 * small_run_bytes,
                "{small_run_bytes} bytes, then {large_run_bytes}"
            );
        }
    });
}

#[test]
fn exceptions_that_reach_the_host_are_freed_unless_recent_or_retained() {
    let (types, zeros) = ("i64 ".repeat(999), "i64.const 0 ".repeat(999));
    let text = format!(
        r#"(module
            (tag $large (param {types}))
            (func (export "create") (result exnref)
                (block $caught (result exnref)
                    (try_table (catch_all_ref $caught) {zeros} (throw $large))
                    unreachable))
            (func (export "is_null") (param exnref) (result i32) (ref.is_null (local.get 0))))"#
    );
    let engine = Engine::new(Config::default()).unwrap();
    let mut store = Store::new(&engine).unwrap();
    let instance = store.instantiate(&load_module(&engine, &text), &Imports::new()).unwrap();
    let [create, is_null] = ["create", "is_null"].map(|name| store.func(instance, name).unwrap());
    let [retained, expired] = [(); 2].map(|()| store.call(create, &[]).unwrap()[0]);
    let Value::ExnRef(Some(retained_exception)) = retained else { panic!("{retained:?}") };
    store.retain_exception(retained_exception).unwrap();
    // 320 MB in total, against a limit of 128 MiB of live exceptions.
    let later: Vec<_> = (0..40_000).map(|_| store.call(create, &[]).unwrap()[0]).collect();
    for valid in [retained, later[37_000], later[39_999]] {
        assert_eq!(store.call(is_null, &[valid]).unwrap(), [Value::I32(0)]);
    }
    std::assert_matches!(store.call(is_null, &[expired]), Err(Error::Usage(_)));

    store.release_exception(retained_exception).unwrap();
    (0..10_000).for_each(|_| drop(store.call(create, &[]).unwrap()));
    std::assert_matches!(store.retain_exception(retained_exception), Err(Error::Usage(_)));
}
