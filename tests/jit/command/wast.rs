//! `jitledger wast` passes true assertions, and fails both false assertions and unsupported
//! directives.

use crate::process::{ProcessOutput, TestDirectory};

const MODULE: &str = r#"(module $first
    (tag $failure)
    (global (export "seven") i32 (i32.const 7))
    (func (export "div") (param i32 i32) (result i32) (i32.div_s (local.get 0) (local.get 1)))
    (func (export "identity") (param f32) (result f32) (local.get 0))
    (func $recurse (export "recurse") (call $recurse))
    (func (export "throw") (throw $failure)))
"#;

fn run_wast(directives: &str, options: &str) -> ProcessOutput {
    TestDirectory::with_file("t.wast", [MODULE, directives].concat())
        .run(&format!("wast t.wast {options}"))
}

#[track_caller]
fn assert_directive_fails(directive: &str, cause: &str) {
    let output = run_wast(directive, "");
    assert_eq!(output.stdout, "0 passed, 1 failed\n", "{directive}");
    output
        .assert_exit_code(1)
        .assert_stderr_contains(&format!("t.wast:{}:", MODULE.lines().count() + 1))
        .assert_stderr_contains(cause);
}

#[test]
fn only_assertions_count_as_passed_in_each_tier() {
    let script = r#"
        (register "first")
        (invoke "div" (i32.const 1) (i32.const 1))
        (assert_return (invoke "div" (i32.const 6) (i32.const 3)) (i32.const 2))
        (assert_return (invoke "identity" (f32.const nan)) (f32.const nan:canonical))
        (assert_trap (invoke "div" (i32.const 1) (i32.const 0)) "integer divide by zero")
        (assert_exhaustion (invoke "recurse") "call stack exhausted")
        (assert_exception (invoke "throw"))
        (module (import "first" "seven" (global i32)) (import "spectest" "print" (func)))
        (assert_return (get $first "seven") (i32.const 7))
        (assert_unlinkable (module (import "first" "eight" (func))) "unknown import")
        (assert_invalid (module (func (result i32))) "type mismatch")
        (assert_invalid (module (memory 1) (memory 1)) "multiple memories")
        (assert_malformed (module quote "(func i32.frob)") "unknown operator")
        (assert_malformed (module binary "\00asm\01") "unexpected end")"#;
    for (tier, summary) in [
        ("interpreter", "Did not compile any method."),
        ("baseline", "NotOptimizedDisabled: "),
        ("optimized", "0.0% (0) unoptimized"),
    ] {
        let output = run_wast(script, &format!("--tier {tier}"));
        assert_eq!(
            output.assert_success().assert_stderr_contains(summary).stdout,
            "11 passed, 0 failed\n"
        );
    }
}

#[test]
fn a_false_assertion_fails() {
    let valid_args = "(i32.const 6) (i32.const 2)";
    let zero_divisor_args = "(i32.const 6) (i32.const 0)";
    for directive in [
        format!(r#"(assert_return (invoke "div" {valid_args}) (i32.const 4))"#),
        format!(r#"(assert_return (invoke "div" {valid_args}) (i64.const 3))"#),
        format!(r#"(assert_return (invoke "div" {valid_args}))"#),
        format!(r#"(assert_trap (invoke "div" {valid_args}) "integer divide by zero")"#),
        format!(r#"(assert_trap (invoke "div" {zero_divisor_args}) "integer overflow")"#),
        format!(r#"(assert_exhaustion (invoke "div" {zero_divisor_args}) "call stack exhausted")"#),
        format!(r#"(assert_exception (invoke "div" {zero_divisor_args}))"#),
    ] {
        assert_directive_fails(&directive, "expected ");
    }
    for directive in [
        r#"(assert_return (invoke "identity" (f32.const -0)) (f32.const 0))"#,
        r#"(assert_return (invoke "identity" (f32.const nan:0x400001)) (f32.const nan:canonical))"#,
        r#"(assert_return (invoke "identity" (f32.const inf)) (f32.const nan:arithmetic))"#,
        r#"(assert_trap (invoke "throw") "unreachable")"#,
        r#"(assert_unlinkable (module) "unknown import")"#,
        r#"(assert_unlinkable (module (func (result i32))) "unknown import")"#,
    ] {
        assert_directive_fails(directive, "expected ");
    }
}

#[test]
fn an_unsupported_or_unresolved_directive_fails() {
    assert_directive_fails("(module (type (struct)))", "garbage collection");
    assert_directive_fails(r#"(invoke "identity" (ref.null any))"#, "not supported");
    assert_directive_fails(r#"(invoke "absent")"#, "absent");
    assert_directive_fails(r#"(register "x" $absent)"#, "no such instance");
    assert_directive_fails("(thread $t)", "not supported");
}

#[test]
fn assertions_after_a_failed_module_do_not_use_the_previous_module() {
    let script = r#"(module (func (result i32))) (assert_return (get "seven") (i32.const 7))"#;
    assert_eq!(run_wast(script, "").assert_exit_code(1).stdout, "0 passed, 2 failed\n");
}

#[test]
fn assert_invalid_and_assert_malformed_require_a_validation_or_parse_error() {
    let over_limit = format!(
        "(type (func (result {}))) (func (type 0) unreachable) (func {} unreachable)",
        "i32 ".repeat(1000),
        "call 0 ".repeat(1100)
    );
    assert_directive_fails(r#"(assert_invalid (module (func)) "type mismatch")"#, "accepted");
    assert_directive_fails(
        r#"(assert_malformed (module quote "(func)") "unexpected token")"#,
        "accepted",
    );
    assert_directive_fails(
        &format!(r#"(assert_invalid (module {over_limit}) "type mismatch")"#),
        "is valid",
    );
    assert_directive_fails(
        &format!(r#"(assert_malformed (module quote "{over_limit}") "unknown")"#),
        "is valid",
    );
    assert_directive_fails(
        r#"(assert_invalid (module quote "(func i32.frob)") "type mismatch")"#,
        "unknown operator",
    );
}

#[test]
fn a_script_with_a_syntax_error_is_an_input_error() {
    TestDirectory::with_file("t.wast", "(module)\n(assert_return")
        .run("wast t.wast")
        .assert_input_error("t.wast:2:");
}
