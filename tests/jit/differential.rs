//! Differential test: a random program has the same result in every tier and combination of tiers.
//!
//! `JITLEDGER_SEEDS=FIRST..END` selects a longer run, with Cranelift's checkers off and half of the
//! configurations for each program. That run continues after a failure, and logs its progress.

use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::catch_unwind;

use jitledger::report::Report;
use jitledger::{Config, Engine, Error, Imports, Module, Store, TierMode, Value, ir};

use crate::random_program::generate_program;
use crate::support::{
    get_checked_report, lift_policies, make_tier_config, make_tiering_config, modify_config,
};

type NamedConfig = (&'static str, Config);

#[derive(Debug, PartialEq)]
struct RunResult {
    /// The value that `main` returned, or the message of its trap or uncaught exception.
    return_value: Result<i64, String>,
    checksum: Value,
}

fn run_program(program: &ir::Module, config: Config) -> (RunResult, Report) {
    let engine = Engine::new(config).unwrap();
    let module = Module::from_ir(&engine, "random", program.clone()).unwrap();
    let mut store = Store::new(&engine).unwrap();
    let instance = store.instantiate(&module, &Imports::new()).unwrap();
    let result = store.typed_func(instance, "main").unwrap().call(&mut store, ());
    let return_value = result.map_err(|error| match error {
        Error::Trap { .. } | Error::Exception { .. } => error.to_string(),
        _ => panic!("{error}"),
    });
    engine.finish();
    let report = get_checked_report(&engine);
    // A method that failed to compile would still give the right result, in a lower tier.
    let failed = report.attempts().find(|(_, attempt)| attempt.outcome == "NotCompiledNoCodegen");
    assert_eq!(failed.map(|(_, attempt)| &attempt.detail), None);
    let checksum = store.global(instance, "checksum").unwrap();
    (RunResult { return_value, checksum }, report)
}

/// The configurations to compare with the interpreter. `seed` varies thresholds and limits.
fn build_configs(seed: u64) -> [NamedConfig; 7] {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut make_eager_config = || make_tiering_config(rng.u32(..4), 1 << rng.u32(..7));
    let max_instructions = 30 << (seed / 2 % 4);
    [
        ("baseline", make_tier_config(TierMode::Baseline)),
        ("optimized with lifted policies", lift_policies(make_tier_config(TierMode::Optimized))),
        ("tiering", make_eager_config()),
        ("tiering with lifted policies", lift_policies(make_eager_config())),
        (
            "background tiering",
            modify_config(lift_policies(make_eager_config()), |config| {
                config.deterministic = false
            }),
        ),
        (
            "tiering with a size limit",
            modify_config(lift_policies(make_eager_config()), |config| {
                config.policies.max_instructions = max_instructions;
            }),
        ),
        ("optimized", make_tier_config(TierMode::Optimized)),
    ]
}

/// Asserts that each of `configs` agrees with the interpreter on the program of `seed`. Returns the
/// names of the cases that the runs covered.
fn compare_with_interpreter(
    seed: u64,
    configs: impl Iterator<Item = NamedConfig>,
) -> BTreeSet<String> {
    let program = generate_program(seed);
    let (expected, _) = run_program(&program, make_tier_config(TierMode::Interpreter));
    let exit_kind = match &expected.return_value {
        Ok(_) => "returned",
        Err(message) => message.split(' ').next().unwrap(),
    };
    let mut reports = Vec::new();
    for (config_name, config) in configs {
        let (actual, report) = run_program(&program, config);
        assert_eq!(actual, expected, "seed {seed}, {config_name}");
        reports.push(report);
    }
    let mut coverage = collect_coverage(&reports);
    coverage.insert(exit_kind.to_owned());
    coverage
}

/// Names the outcomes and compiler features that occur in `reports`, which are of one program.
fn collect_coverage(reports: &[Report]) -> BTreeSet<String> {
    let attempts = || reports.iter().flat_map(Report::attempts);
    let irreducible_methods: BTreeSet<_> = attempts()
        .filter(|(_, attempt)| attempt.decided_by() == "NotCompiledCannotBuildSsa")
        .map(|(method, _)| &method.name)
        .collect();
    let mut coverage = BTreeSet::new();
    for (method, attempt) in attempts() {
        coverage.insert(attempt.decided_by().to_owned());
        let entry = if attempt.at_loop.is_some() { " at a loop" } else { "" };
        coverage.insert(format!("{}{entry}", attempt.outcome));
        if irreducible_methods.contains(&method.name) {
            coverage.insert(format!("irreducible, {}{entry}", attempt.outcome));
        }
        if attempt.inlining.iter().any(|site| site.refused.is_none()) {
            coverage.insert("inlined".to_owned());
        }
    }
    coverage
}

/// Parses `FIRST..END`. An empty range is rejected, since it would pass without testing anything.
fn parse_seed_range(text: &str) -> Option<Range<u64>> {
    let (first, end) = text.split_once("..")?;
    Some(first.parse().ok()?..end.parse().ok()?).filter(|seeds| !seeds.is_empty())
}

fn run_seed_range(seeds: Range<u64>) {
    let mut failed_seeds = Vec::new();
    for seed in seeds {
        let configs = build_configs(seed).into_iter().skip((seed % 2) as usize).step_by(2);
        if catch_unwind(move || compare_with_interpreter(seed, configs)).is_err() {
            failed_seeds.push(seed);
        }
        if (seed + 1).is_multiple_of(1000) {
            eprintln!("up to seed {seed}, {} failed", failed_seeds.len());
        }
    }
    assert!(failed_seeds.is_empty(), "failed seeds: {failed_seeds:?}");
}

#[test]
fn every_tier_and_mix_of_tiers_agrees_with_the_interpreter() {
    if let Some(text) = std::env::var_os("JITLEDGER_SEEDS") {
        let Some(seeds) = text.to_str().and_then(parse_seed_range) else {
            panic!("JITLEDGER_SEEDS must be FIRST..END with FIRST < END, found {text:?}");
        };
        return run_seed_range(seeds);
    }
    let enable_checkers =
        |(name, config)| (name, modify_config(config, |config| config.checked = true));
    let coverage: BTreeSet<_> = (0..24)
        .flat_map(|seed| {
            compare_with_interpreter(seed, build_configs(seed).into_iter().map(enable_checkers))
        })
        .collect();
    for expected in [
        "returned",
        "trap",
        "inlined",
        "CompiledOptimized",
        "CompiledOptimized at a loop",
        "CompiledBaseline at a loop",
        "NotOptimizedCold",
        "NotOptimizedTryCatch",
        "NotCompiledCannotBuildSsa",
        "NotCompiledPathological",
        "irreducible, CompiledOptimized",
        "irreducible, CompiledOptimized at a loop",
    ] {
        assert!(coverage.contains(expected), "no program covered {expected:?}: {coverage:?}");
    }
}

#[test]
fn an_empty_or_malformed_seed_range_is_rejected() {
    assert_eq!(parse_seed_range("3..5"), Some(3..5));
    for text in ["5..5", "5..3", "5", "..5", "a..b", ""] {
        assert_eq!(parse_seed_range(text), None, "{text:?}");
    }
}
