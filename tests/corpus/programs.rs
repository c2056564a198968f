//! Real programs print the expected output on their short cases, in every execution mode.

use crate::inputs::{Case, get_module_path, quote_path};
use crate::modes::ExecutionMode;
use crate::process::TestDirectory;

test_each_mode!(short_cases_print_the_expected_output);
test_each_mode!(builds_with_simd_and_tail_calls_print_the_expected_output);
test_each_mode!(icepack_packs_a_bitstream);

fn short_cases_print_the_expected_output(mode: ExecutionMode) {
    for case in Case::load_all("short") {
        let output = case.run_and_check(&TestDirectory::new(), mode);
        let over_budget_count = output.report().outcomes["NotOptimizedRegisterAllocator"];
        assert_eq!(
            over_budget_count,
            0,
            "{} exceeds the register allocator's budget",
            case.program.display()
        );
    }
}

fn builds_with_simd_and_tail_calls_print_the_expected_output(mode: ExecutionMode) {
    let cases = Case::load_from("simd-tail-call/programs", "short");
    assert!(!cases.is_empty());
    for case in cases {
        case.run_and_check(&TestDirectory::new(), mode).assert_success();
    }
}

/// icepack uses exceptions, reads standard input, and imports WASI's file functions.
fn icepack_packs_a_bitstream(mode: ExecutionMode) {
    let directory = TestDirectory::with_file("input", ".device 1k\n.io_tile 1 0\n");
    let icepack = quote_path(&get_module_path("icepack"));
    let options = mode.format_options();
    let output =
        directory.run_shell(&format!("jitledger run {icepack} {options} <input | sha256sum"));
    output
        .assert_success()
        .assert_stdout_contains("895f87676e5fc8386a4d415f026e2c3134d7331d4ecaa163491a0fc0a1b20854");
    let outcomes = &output.report().outcomes;
    mode.assert_compile_counts(outcomes["CompiledBaseline"], outcomes["CompiledOptimized"]);
}
