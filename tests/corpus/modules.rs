//! `compile` records an outcome for every function of real modules, for both architectures.

use std::fs;
use std::path::Path;

use jitledger::report::Report;
use wasmparser::{Parser, Payload};

use crate::inputs::{Case, get_module_path, quote_path};
use crate::process::TestDirectory;

const TARGETS: [&str; 2] = ["x86_64", "aarch64"];

/// Defines the tests of each module, given its name.
macro_rules! test_modules {
    ($($test:ident $name:literal,)*) => {$(
        mod $test {
            #[test]
            fn every_function_has_one_outcome_on_any_number_of_threads() {
                super::check_optimized(&super::get_module_path($name));
            }

            #[test]
            fn baseline_code_passes_the_checkers() {
                super::check_baseline(&super::get_module_path($name));
            }
        }
    )*};
}

test_modules! {
    esbuild "esbuild",
    icepack "icepack",
    lightningcss "lightningcss",
    nextpnr "nextpnr",
    resvg "resvg",
    source_map "source-map",
    sqljs "sqljs",
    webp_simd "webp-simd",
}

#[test]
fn baseline_code_of_the_programs_passes_the_checkers() {
    for case in Case::load_all("short") {
        check_baseline(&case.program);
    }
}

fn check_optimized(path: &Path) {
    for target in TARGETS {
        let reports = [1, 2]
            .map(|threads| compile_and_check(path, &format!("--target {target} -j {threads}")));
        let [first, second] = reports.each_ref().map(|report| {
            report
                .attempts()
                .map(|(method, attempt)| (&method.name, attempt.decided_by(), attempt.code_bytes))
        });
        first.zip(second).for_each(|(first, second)| assert_eq!(first, second, "{target}"));
        assert!(reports[0].outcomes["CompiledOptimized"] > reports[0].outcomes["CompiledBaseline"]);

        // Uses the minimum of the two runs, since a thread may be preempted between two phases.
        let [first, second] = reports.map(|report| {
            report.phases.self_ns.unwrap() as f64 / report.phases.time_ns.unwrap() as f64
        });
        assert!(first.min(second) <= 0.02, "{first} and {second} of the time is outside any phase");
    }
}

/// An error from Cranelift's verifier or allocation checker becomes `NotCompiledNoCodegen`.
fn check_baseline(path: &Path) {
    for target in TARGETS {
        let options = format!("--target {target} --tier baseline --checked");
        let report = compile_and_check(path, &options);
        assert_eq!(report.outcomes["CompiledBaseline"], report.methods.len() as u64);
    }
}

/// Compiles the module at `path`, and checks that each function has one attempt and none failed.
fn compile_and_check(path: &Path, options: &str) -> Report {
    let output = TestDirectory::new().run(&format!("compile {} {options}", quote_path(path)));
    let report = output.assert_success().report();
    assert_eq!(report.methods.len(), count_defined_functions(path));
    assert!(report.complete && report.methods.iter().all(|method| method.attempts.len() == 1));
    for (method, attempt) in report.attempts() {
        let (name, outcome, detail) = (&method.name, &attempt.outcome, &attempt.detail);
        assert!(attempt.code_bytes.is_some(), "{options}: {name}: {outcome} ({detail})");
    }
    report.clone()
}

fn count_defined_functions(path: &Path) -> usize {
    let bytes = fs::read(path).unwrap();
    let payloads = Parser::new(0).parse_all(&bytes);
    payloads.filter(|payload| matches!(payload, Ok(Payload::CodeSectionEntry(_)))).count()
}
