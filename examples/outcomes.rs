//! Triggers every outcome with a real input or setting, and prints one attempt for each.
//!
//! `cargo run --example outcomes`

use std::error::Error;
use std::time::Duration;

use jitledger::MethodCompilationStat::{self, AttemptCompilation};
use jitledger::report::Report;
use jitledger::{Config, Engine, Imports, Input, Module, Policies, Store, Target, TierMode};
use strum::VariantArray;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SAMPLES: (&str, &str) = ("samples.jir", include_str!("samples.jir"));
const GC_MODULE: (&str, &str) = ("gc.wat", "(module (func $box (drop (ref.i31 (i32.const 1)))))");

fn load_module(
    file: (&str, &str),
    configure: impl FnOnce(&mut Config),
) -> Result<(Engine, Module)> {
    let mut config = Config::default();
    configure(&mut config);
    let engine = Engine::new(config)?;
    let module = Module::new(&engine, Input::new(file.0, file.1)?)?;
    Ok((engine, module))
}

fn compile_module(file: (&str, &str), configure: impl FnOnce(&mut Config)) -> Result<Report> {
    let (engine, module) = load_module(file, configure)?;
    module.compile().run();
    Ok(engine.report())
}

fn compile_for_target(target: &str) -> Result<Report> {
    let target: Target = target.parse()?;
    compile_module(SAMPLES, |config| config.target = Some(target))
}

fn run_samples(tier: TierMode) -> Result<Report> {
    let (engine, module) = load_module(SAMPLES, |config| {
        config.tier = tier;
        config.deterministic = true;
    })?;
    let mut store = Store::new(&engine)?;
    let instance = store.instantiate(&module, &Imports::new())?;
    store.typed_func::<i32, i64>(instance, "run")?.call(&mut store, 1)?;
    Ok(engine.report())
}

/// Returns a method with 40,000 branches to one block, which exceeds the register allocation
/// budget.
fn make_wide_join() -> String {
    let branches = "x = i32.add x, 3\nbr_unless x, join\n".repeat(40_000);
    format!("func wide(x: i32) -> i32 {{\n{branches}join:\nreturn x\n}}")
}

/// Finishes the run while a detached thread is still compiling.
fn finish_during_compile() -> Result<Report> {
    let (engine, module) = load_module(("wide.jir", &make_wide_join()), |config| {
        config.policies = Policies::lifted()
    })?;
    std::thread::spawn(move || module.compile().run());
    while engine.outcome(AttemptCompilation) == 0 {
        std::thread::sleep(Duration::from_millis(1));
    }
    engine.finish();
    Ok(engine.report())
}

/// Returns one description for each outcome that can end an attempt.
pub(crate) fn trigger_all_outcomes() -> Result<Vec<String>> {
    let runs = [
        ("the samples", run_samples(TierMode::Optimized)?),
        ("the samples, with tiering", run_samples(TierMode::Auto)?),
        ("the baseline tier", compile_module(SAMPLES, |config| config.tier = TierMode::Baseline)?),
        (
            "a low size limit",
            compile_module(SAMPLES, |config| config.policies.max_instructions = 10)?,
        ),
        ("the target mips", compile_for_target("mips")?),
        ("the target riscv64", compile_for_target("riscv64")?),
        ("garbage collection", compile_module(GC_MODULE, |_| {})?),
        (
            "a block with 40,000 predecessors",
            compile_module(("wide.jir", &make_wide_join()), |_| {})?,
        ),
        ("finishing during a compile", finish_during_compile()?),
    ];
    let outcomes =
        MethodCompilationStat::VARIANTS.iter().filter(|&&outcome| outcome != AttemptCompilation);
    let describe_outcome = |outcome: String| {
        let line = runs.iter().find_map(|(cause, report)| {
            let (method, attempt) = report.attempts().find(|(_, attempt)| {
                attempt.outcome == outcome || attempt.decided_by() == outcome
            })?;
            Some(format!("{outcome}, from {cause}\n    {} {}", method.name, attempt.detail))
        });
        Ok(line.ok_or(format!("no run triggered {outcome}"))?.trim_end().to_owned())
    };
    outcomes.map(ToString::to_string).map(describe_outcome).collect()
}

#[cfg_attr(test, allow(dead_code))]
fn main() -> Result<()> {
    println!("{}", trigger_all_outcomes()?.join("\n"));
    Ok(())
}
