//! Helpers for the library's tests: a configuration for each tier, and an instantiated module.

use jitledger::report::{Attempt, Method, Report};
use jitledger::stats::Tier;
use jitledger::{
    Config, Engine, Error, Imports, Input, Instance, Module, Policies, Scalars, Store, Thresholds,
    TierMode, Trap, Value,
};

use crate::checker::check_report;

pub fn make_tier_config(tier: TierMode) -> Config {
    modify_config(Config::default(), |config| config.tier = tier)
}

/// Configures deterministic tiering, on the calling thread, with these thresholds.
pub fn make_tiering_config(baseline: u32, optimized: u32) -> Config {
    modify_config(make_tier_config(TierMode::Auto), |config| {
        config.thresholds = Thresholds { baseline, optimized };
        config.deterministic = true;
    })
}

pub fn modify_config(mut config: Config, modify: impl FnOnce(&mut Config)) -> Config {
    modify(&mut config);
    config
}

pub fn lift_policies(config: Config) -> Config {
    modify_config(config, |config| config.policies = Policies::lifted())
}

/// Returns a configuration for each fixed tier, and one for tiering with very low thresholds.
pub fn list_tier_configs() -> [Config; 4] {
    [
        make_tier_config(TierMode::Interpreter),
        make_tier_config(TierMode::Baseline),
        make_tier_config(TierMode::Optimized),
        make_tiering_config(1, 4),
    ]
    .map(lift_policies)
}

/// Loads `text` as WebAssembly if it starts with a parenthesis, and otherwise as IR.
#[track_caller]
pub fn load_module(engine: &Engine, text: &str) -> Module {
    let name = if text.trim_start().starts_with('(') { "test.wat" } else { "test.jir" };
    Module::new(engine, Input::new(name, text).unwrap()).unwrap_or_else(|error| panic!("{error}"))
}

/// Compiles every method of `text`, and returns the checked report.
#[track_caller]
pub fn compile_all_methods(config: Config, text: &str) -> Report {
    let engine = Engine::new(config).unwrap();
    load_module(&engine, text).compile().run();
    get_checked_report(&engine)
}

#[track_caller]
pub fn get_checked_report(engine: &Engine) -> Report {
    let report = engine.report();
    check_report(&report);
    report
}

#[track_caller]
pub fn find_method<'a>(report: &'a Report, name: &str) -> &'a Method {
    let method = report.methods.iter().find(|method| method.name == name);
    method.unwrap_or_else(|| panic!("no method {name:?}"))
}

/// Returns the deciding outcome of each attempt at the method `name`, in order.
#[track_caller]
pub fn list_decisions<'a>(report: &'a Report, name: &str) -> Vec<&'a str> {
    find_method(report, name).attempts.iter().map(Attempt::decided_by).collect()
}

/// Returns the trap kind and the trapping method's name. Panics unless `result` is a trap.
#[track_caller]
pub fn expect_trap<T: std::fmt::Debug>(result: Result<T, Error>) -> (Trap, String) {
    match result {
        Err(Error::Trap { trap, method }) => (trap, method),
        other => panic!("expected a trap, got {other:?}"),
    }
}

/// An instance with its own store and engine.
pub struct Guest {
    pub engine: Engine,
    pub store: Store,
    pub instance: Instance,
}

impl Guest {
    #[track_caller]
    pub fn new(config: Config, text: &str) -> Self {
        Self::with_imports(config, text, &Imports::new())
    }

    #[track_caller]
    pub fn with_imports(config: Config, text: &str, imports: &Imports) -> Self {
        let engine = Engine::new(config).unwrap();
        let mut store = Store::new(&engine).unwrap();
        let instance = store.instantiate(&load_module(&engine, text), imports).unwrap();
        Self { engine, store, instance }
    }

    /// Instantiates `text`, which imports the current instance as `module`, and makes it current.
    #[track_caller]
    pub fn link_module(&mut self, module: &str, text: &str) {
        let mut imports = Imports::new();
        imports.instance(module, self.instance);
        self.instance = self.store.instantiate(&load_module(&self.engine, text), &imports).unwrap();
    }

    #[track_caller]
    pub fn call<P: Scalars, R: Scalars>(&mut self, name: &str, args: P) -> Result<R, Error> {
        self.store.typed_func(self.instance, name).unwrap().call(&mut self.store, args)
    }

    /// Calls the `i32 -> i32` function `name`, and panics on an error.
    #[track_caller]
    pub fn call_i32(&mut self, name: &str, arg: i32) -> i32 {
        self.call(name, arg).unwrap()
    }

    #[track_caller]
    pub fn call_dynamic(&mut self, name: &str, args: &[Value]) -> Result<Vec<Value>, Error> {
        self.store.call(self.store.func(self.instance, name).unwrap(), args)
    }

    #[track_caller]
    pub fn report(&self) -> Report {
        get_checked_report(&self.engine)
    }

    /// Calls `name` until it has optimized code for function entry, and returns that attempt.
    #[track_caller]
    pub fn call_until_optimized(&mut self, name: &str, arg: i32) -> Attempt {
        for _ in 0..100_000 {
            self.call_i32(name, arg);
            let report = self.engine.report();
            let is_optimized_entry = |attempt: &&Attempt| {
                attempt.class.tier() == Some(Tier::Optimized) && attempt.at_loop.is_none()
            };
            if let Some(attempt) =
                find_method(&report, name).attempts.iter().find(is_optimized_entry)
            {
                return attempt.clone();
            }
        }
        panic!("{name} was never optimized: {:?}", list_decisions(&self.report(), name));
    }
}
