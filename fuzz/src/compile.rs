//! Compiles arbitrary input to machine code, with every checker enabled.

use std::num::NonZeroUsize;

use jitledger::{Config, Engine, Input, Listing, MethodCompilationStat as Stat, Module, TierMode};

/// Keeps all compilation on the calling thread, so that a failure is reproducible from its input.
pub(crate) fn make_config(tier: TierMode) -> Config {
    let mut config = Config::default();
    config.tier = tier;
    config.threads = Some(NonZeroUsize::MIN);
    config.deterministic = true;
    config.policies.optimize_try_catch = true;
    config.policies.optimize_irreducible_loops = true;
    config
}

pub(crate) fn assert_no_failed_compile(engine: &Engine) {
    let failure_outcomes = [Stat::NotCompiledNoCodegen, Stat::NotCompiledAbandoned];
    assert_eq!(
        failure_outcomes.map(|outcome| engine.outcome(outcome)),
        [0, 0],
        "{}",
        engine.report()
    );
}

/// Compiles `bytes` in two combinations of tier and architecture. The input may be rejected, but if
/// it is accepted, no method may fail to compile.
pub fn compile_input(name: &str, bytes: &[u8]) {
    let targets = [(TierMode::Optimized, "x86_64"), (TierMode::Baseline, "aarch64")];
    for (tier, target) in targets {
        let mut config = make_config(tier);
        config.checked = true;
        config.target = Some(target.parse().expect("`target` is a valid architecture name"));
        let engine = Engine::new(config).expect("no ledger is configured");
        match Input::new(name, bytes).and_then(|input| Module::new(&engine, input)) {
            Ok(module) => module.compile().listing(Listing::Ir).listing(Listing::Cfg).run(),
            Err(error) => return assert!(error.to_string().contains(name), "{error}"),
        };
        assert_no_failed_compile(&engine);
    }
}
