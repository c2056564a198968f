//! Input that exceeds a limit is rejected with a clear error, using little memory and CPU time.

use std::fs::File;

use crate::inputs::make_function;
use crate::process::{ProcessOutput, TestDirectory};

/// Runs the command with less address space than one guest memory reserves.
fn run_with_ulimit(directory: &TestDirectory, arguments: &str) -> ProcessOutput {
    directory.run_shell(&format!("ulimit -v 3000000 -t 120; jitledger {arguments}"))
}

fn create_module_directory(fields: &str) -> TestDirectory {
    TestDirectory::with_file("m.wat", format!("(module {fields} (func (export \"main\")))"))
}

#[test]
fn oversized_file_is_rejected_without_being_read() {
    let directory = TestDirectory::new();
    for len in [jitledger::Input::MAX_BYTES + 1, 64 << 30] {
        File::create(directory.path("huge.wasm")).unwrap().set_len(len).unwrap();
        run_with_ulimit(&directory, "compile huge.wasm")
            .assert_input_error("over the limit of 1 GiB");
    }
    run_with_ulimit(&directory, "report huge.wasm").assert_input_error("huge.wasm");
}

#[test]
fn oversized_memory_or_table_is_rejected() {
    run_with_ulimit(&create_module_directory("(memory 65537)"), "run m.wat")
        .assert_input_error("memory size must be at most");
    run_with_ulimit(&create_module_directory("(table 4000000000 funcref)"), "run m.wat")
        .assert_input_error("tables exceed the limit");
    let many_tables = "(table 10000000 funcref)".repeat(100);
    run_with_ulimit(&create_module_directory(&many_tables), "run m.wat")
        .assert_input_error("tables exceed the limit");
}

#[test]
fn growing_past_a_limit_fails_in_the_guest() {
    let text = r#"(module (memory 1) (table 1 funcref) (func (export "main") (result i32 i32)
        (memory.grow (i32.const 65536)) (table.grow (ref.null func) (i32.const 0x7fffffff))))"#;
    assert_eq!(
        TestDirectory::with_file("m.wat", text).run("run m.wat").assert_success().stdout,
        "-1\n-1\n"
    );
}

#[test]
fn huge_declared_count_is_rejected_without_allocation() {
    let types = b"\0asm\x01\0\0\0\x01\x05\xff\xff\xff\xff\x0f";
    let locals = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\
        \x0a\x0a\x01\x08\x01\xff\xff\xff\xff\x0f\x7f\x0b";
    run_with_ulimit(&TestDirectory::with_file("m.wasm", types), "compile m.wasm")
        .assert_input_error("m.wasm:0x");
    run_with_ulimit(&TestDirectory::with_file("m.wasm", locals), "compile m.wasm")
        .assert_input_error("too many locals");
}

#[test]
fn address_space_limit_fails_run_but_not_compile() {
    let directory = create_module_directory("(memory 1)");
    run_with_ulimit(&directory, "run m.wat")
        .assert_input_error("address space")
        .assert_stderr_contains("guard pages")
        .assert_stderr_contains("ulimit -v");
    run_with_ulimit(&directory, "compile m.wat").assert_success();
}

#[test]
fn infinite_recursion_traps() {
    let directory = TestDirectory::with_file(
        "m.jir",
        make_function("main", "x = call main(x)\nx = i32.add x, 1"),
    );
    for tier in ["auto", "interpreter", "baseline", "optimized"] {
        let output = run_with_ulimit(&directory, &format!("run m.jir 1 --tier {tier}"));
        output
            .assert_exit_code(134)
            .assert_stderr_contains("trap in \"main\": call stack exhausted");
    }
}

#[test]
fn deeply_nested_blocks_do_not_overflow_the_stack() {
    let depth = 200_000;
    let flat = "block ".repeat(depth) + &"end ".repeat(depth);
    let folded = "(block ".repeat(depth) + &")".repeat(depth);
    for (nested_blocks, tier) in
        [(&flat, "interpreter"), (&flat, "baseline"), (&folded, "optimized")]
    {
        let text =
            format!("(module (func (export \"main\") (result i32) {nested_blocks} i32.const 5))");
        let output = run_with_ulimit(
            &TestDirectory::with_file("m.wat", text),
            &format!("run m.wat --tier {tier}"),
        );
        assert_eq!(output.assert_success().stdout, "5\n");
        assert_eq!(output.report().methods[0].tier.is_some(), tier != "interpreter");
    }
}

#[test]
fn deeply_nested_try_regions_do_not_overflow_the_stack() {
    let depth = 200_000;
    let body = "try error -> caught {\n".repeat(depth) + &"}\n".repeat(depth) + "caught:";
    let directory = TestDirectory::with_file("m.jir", make_function("main", &body));
    assert_eq!(
        run_with_ulimit(&directory, "run m.jir 5 --tier optimized").assert_success().stdout,
        "5\n"
    );
}
