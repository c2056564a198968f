//! Tail calls run in constant stack space, within and across tiers and instances, and to the host.
//!
//! Ordinary calls reach the same depth in every tier.

use jitledger::{Config, Error, Imports, TierMode};

use crate::support::{Guest, list_tier_configs, make_tier_config, modify_config};

/// Even with the minimum frame size, this many frames exceed the stack of a compiled tier.
const CHAIN_LENGTH: i32 = 4_000_000;

/// `even` and `odd` have different signatures, and `odd` has arguments in the transfer buffer.
fn make_mutual_recursion(odd_padding: &str) -> String {
    format!(
        r#"(module
            (memory 1)
            (func $even (export "even") (param $n i32) (result i32)
                (if (i32.eqz (local.get $n)) (then (return (i32.const 1))))
                (return_call $odd (v128.const i32x4 0 0 1 0) (i64.const 0) (i64.const 0) (i64.const 0)
                    (i64.const 0) (i64.const 0) (i32.sub (local.get $n) (i32.const 1))))
            (func $odd (param $step v128) (param i64 i64 i64 i64 i64) (param $n i32) (result i32)
                (if (i32.eqz (local.get $n)) (then {odd_padding} (return (i32.const 0))))
                (return_call $even (i32.sub (local.get $n) (i32x4.extract_lane 2 (local.get $step))))))"#
    )
}

#[test]
fn mutual_recursion_runs_in_constant_space() {
    for config in list_tier_configs() {
        let mut guest = Guest::new(config, &make_mutual_recursion(""));
        assert_eq!([CHAIN_LENGTH, 1001].map(|n| guest.call_i32("even", n)), [1, 0]);
    }
}

#[test]
fn alternation_between_the_interpreter_and_generated_code_runs_in_constant_space() {
    let config = modify_config(make_tier_config(TierMode::Optimized), |config| {
        config.policies.max_instructions = 30;
    });
    let padding = "(i32.store (i32.const 0) (local.get $n))".repeat(50);
    let mut guest = Guest::new(config, &make_mutual_recursion(&padding));
    assert_eq!(guest.call_i32("even", CHAIN_LENGTH), 1);
    let outcomes = guest.report().outcomes;
    assert_eq!([outcomes["CompiledOptimized"], outcomes["NotCompiledPathological"]], [1, 1]);
}

#[test]
fn chain_across_instances_with_different_conventions_runs_in_constant_space() {
    let first = r#"(module
        (table (export "table") 1 funcref)
        (func (export "step") (param i32) (result i32)
            (if (i32.eqz (local.get 0)) (then (return (i32.const 7))))
            (return_call_indirect (param i32) (result i32) (local.get 0) (i32.const 0))))"#;
    // The tag selects the convention that returns exceptions.
    let second = r#"(module
        (import "first" "table" (table 1 funcref))
        (import "first" "step" (func $step (param i32) (result i32)))
        (tag)
        (elem (i32.const 0) $decrement)
        (func $decrement (param i32) (result i32) (return_call $step (i32.sub (local.get 0) (i32.const 1))))
        (func (export "run") (param i32) (result i32) (i32.add (call $step (local.get 0)) (i32.const 1))))"#;
    for config in list_tier_configs() {
        let mut guest = Guest::new(config, first);
        guest.link_module("first", second);
        assert_eq!(guest.call_i32("run", CHAIN_LENGTH / 4), 8);
    }
}

#[test]
fn tail_call_to_the_host_returns_to_the_outer_caller() {
    let text = r#"(module
        (import "env" "split" (func $split (param i32) (result i32 i32)))
        (func $forward (export "forward") (param i32) (result i32 i32) (return_call $split (local.get 0)))
        (func (export "run") (param i32) (result i32) (i32.sub (call $forward (local.get 0)))))"#;
    let mut imports = Imports::new();
    imports.func("env", "split", |_, x: i32| Ok((3 * x, x)));
    for config in list_tier_configs() {
        let mut guest = Guest::with_imports(config, text, &imports);
        for x in 0..200 {
            assert_eq!(guest.call::<_, (i32, i32)>("forward", x).unwrap(), (3 * x, x));
            assert_eq!(guest.call_i32("run", x), 2 * x);
        }
    }
}

#[test]
fn tail_call_leaves_the_enclosing_try_region() {
    let text = r#"(module
        (tag $failed)
        (func $throw (throw $failed))
        (func (export "run") (block $caught (try_table (catch_all $caught) (return_call $throw)))))"#;
    for config in list_tier_configs() {
        let result = Guest::new(config, text).call::<_, ()>("run", ());
        std::assert_matches!(result, Err(Error::Exception { .. }));
    }
}

#[test]
fn recursion_reaches_a_depth_of_400_000_in_every_tier() {
    let text = r#"(module (func $sum (export "sum") (param i32) (result i32)
        (if (i32.eqz (local.get 0)) (then (return (i32.const 0))))
        (i32.add (call $sum (i32.sub (local.get 0) (i32.const 1))) (i32.const 1))))"#;
    for config in list_tier_configs().into_iter().chain([Config::default()]) {
        assert_eq!(Guest::new(config, text).call_i32("sum", 400_000), 400_000);
    }
}
