//! Every assertion of the WebAssembly specification passes, in every execution mode.

use crate::inputs::{get_spec_directory, quote_path};
use crate::modes::ExecutionMode;
use crate::process::TestDirectory;

test_each_mode!(every_assertion_passes);

fn every_assertion_passes(mode: ExecutionMode) {
    let spec = quote_path(&get_spec_directory());
    let options = mode.format_options();
    let patterns = ["core", "exceptions", "simd", "relaxed-simd", "threads", "tail-call"]
        .map(|directory| format!("{spec}/{directory}/*.wast"));
    let script = format!("jitledger wast {} {options}", patterns.join(" "));
    let output = TestDirectory::new().run_shell(&script);
    assert_eq!(output.assert_success().stdout, "52733 passed, 0 failed\n");

    let [baseline, optimized, not_compiled] = parse_attempt_totals(&output.stderr);
    mode.assert_compile_counts(baseline, optimized);
    assert_eq!(sum_reason_counts(&output.stderr, "NotOptimized"), baseline);
    assert_eq!(sum_reason_counts(&output.stderr, "NotCompiled"), not_compiled);
    // A method that failed to compile would pass its assertions in the interpreter.
    assert_eq!(
        sum_reason_counts(&output.stderr, "NotCompiledAbandoned"),
        not_compiled,
        "{}",
        output.stderr
    );
}

/// Parses the summary's counts of baseline, optimized and not compiled attempts.
fn parse_attempt_totals(log: &str) -> [u64; 3] {
    let Some(line) = log.lines().find(|line| line.starts_with("Attempted compilation")) else {
        assert!(log.contains("Did not compile any method."), "{log}");
        return [0; 3];
    };
    let counts = line.split(['(', ')']).filter_map(|part| part.parse().ok());
    counts.collect::<Vec<_>>().try_into().unwrap()
}

/// Sums the summary's counts of the reasons whose names start with `prefix`.
fn sum_reason_counts(log: &str, prefix: &str) -> u64 {
    let lines = log.lines().filter(|line| line.starts_with(prefix));
    lines.map(|line| line.split(' ').nth(1).unwrap().parse::<u64>().unwrap()).sum()
}
