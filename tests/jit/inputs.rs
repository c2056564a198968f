//! Small programs and fragments that several tests use. A method here takes an `i32` named `x` and
//! returns an `i32`.

pub const SAMPLES: &str = include_str!("../../examples/samples.jir");

/// A try/catch region that leaves `x` unchanged.
pub const TRY_CATCH: &str = "try error -> caught {\n x = i32.add x, 0\n}\ncaught:\n";

/// A loop with two entries that leaves `x` unchanged.
pub const IRREDUCIBLE_LOOP: &str = "
    trip_count = 2
    br_if x, second_entry
first_entry:
    trip_count = i32.sub trip_count, 1
second_entry:
    br_if trip_count, first_entry
";

/// A loop of `x` iterations that sets `x` to [`expected_loop_result`].
pub const HASH_LOOP: &str = "
    remaining = x
header:
    x = i32.mul x, 31
    x = i32.xor x, remaining
    remaining = i32.sub remaining, 1
    br_if remaining, header
";

pub fn expected_loop_result(x: i32) -> i32 {
    (1..=x).rev().fold(x, |hash, remaining| hash.wrapping_mul(31) ^ remaining)
}

/// Returns a function that executes `body` and returns `x`.
pub fn make_function(name: &str, body: &str) -> String {
    format!("func {name}(x: i32) -> i32 {{\n{body}\n    return x\n}}\n")
}

/// Returns `count` instructions that leave `x` unchanged.
pub fn make_nops(count: usize) -> String {
    "    x = i32.add x, 0\n".repeat(count)
}

/// Returns instructions that end in a block with `predecessor_count` predecessors. With 25,000, the
/// optimizing compile outlasts any test.
pub fn make_wide_join(predecessor_count: usize) -> String {
    let make_branch =
        |n| format!("x = i32.add x, 3\nis_match = i32.eq x, -{n}\nbr_if is_match, join\n");
    (1..predecessor_count).map(make_branch).collect::<String>() + "x = i32.add x, 1\njoin:\n"
}

/// A module whose function `f` uses the unsupported GC proposal, and whose function `scalar` does not.
pub const GC_MODULE: &str = r#"(module
    (func $f (export "f") (drop (ref.i31 (i32.const 1))))
    (func $scalar (export "main")))"#;

/// Returns a WASI program that runs `body`, in which `$write` prints "ready\n" and returns an
/// errno.
pub fn make_wasi_program(body: &str) -> String {
    format!(
        r#"(module
        (import "wasi_snapshot_preview1" "fd_write" (func $fd_write (param i32 i32 i32 i32) (result i32)))
        (import "wasi_snapshot_preview1" "proc_exit" (func $exit (param i32)))
        (memory (export "memory") 1)
        (data (i32.const 0) "\10\00\00\00\06\00\00\00")
        (data (i32.const 16) "ready\n")
        (tag $failure)
        (func $write (result i32) (call $fd_write (i32.const 1) (i32.const 0) (i32.const 1) (i32.const 8)))
        (func $start (export "_start") {body}))"#
    )
}
