//! Executes the directives of one specification script in a store, and checks their assertions.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use jitledger::{Engine, Error, Imports, Input, Instance, Module, Store, Value};
use wasmparser::{Validator, WasmFeatures};
use wast::token::Id;
use wast::{QuoteWat, WastDirective, WastExecute, WastInvoke, WastRet};

use super::values::{convert_argument, matches_result};

/// The features under which the scripts define a module as valid.
const SPEC_FEATURES: WasmFeatures = WasmFeatures::WASM2
    .union(WasmFeatures::EXCEPTIONS)
    .union(WasmFeatures::LEGACY_EXCEPTIONS)
    .union(WasmFeatures::EXTENDED_CONST)
    .union(WasmFeatures::RELAXED_SIMD)
    .union(WasmFeatures::TAIL_CALL)
    .union(WasmFeatures::THREADS);

pub struct ScriptRunner<'a> {
    engine: &'a Engine,
    store: Store,
    imports: Imports,
    /// Keyed by module name. The most recent instance also has the key `None`.
    instances: HashMap<Option<&'a str>, Instance>,
}

impl<'a> ScriptRunner<'a> {
    pub fn new(engine: &'a Engine, spectest: &Module) -> Result<Self> {
        let mut store = Store::new(engine)?;
        let mut imports = Imports::new();
        imports.instance("spectest", store.instantiate(spectest, &Imports::new())?);
        Ok(Self { engine, store, imports, instances: HashMap::new() })
    }

    pub fn run_directive(&mut self, directive: WastDirective<'a>) -> Result<()> {
        match directive {
            WastDirective::Module(module) => {
                let name = module.name().map(|id| id.name());
                self.instances.remove(&None);
                let instance = self.instantiate_module(module)?;
                self.instances.extend([(None, instance), (name, instance)]);
            }
            WastDirective::Register { name, module, .. } => {
                self.imports.instance(name, self.find_instance(module)?);
            }
            WastDirective::Invoke(invoke) => drop(self.invoke_export(&invoke)?),
            WastDirective::AssertReturn { exec, results, .. } => {
                let actual = self.execute_action(exec)?;
                let is_match = actual.len() == results.len()
                    && results.iter().zip(&actual).all(|(expected, &value)| match expected {
                        WastRet::Core(expected) => matches_result(expected, value),
                        _ => false,
                    });
                ensure!(is_match, "expected {results:?}, got {actual:?}");
            }
            WastDirective::AssertTrap { exec, message, .. } => {
                expect_trap(self.execute_action(exec), message)?
            }
            WastDirective::AssertExhaustion { call, message, .. } => {
                expect_trap(self.invoke_export(&call), message)?
            }
            WastDirective::AssertException { exec, .. } => {
                expect_error(self.execute_action(exec), "an exception", |error| {
                    matches!(error, Error::Exception { .. })
                })?;
            }
            WastDirective::AssertUnlinkable { module, message, .. } => {
                let has_message = |error: &Error| match error {
                    Error::Link { cause, .. } => cause.starts_with(message),
                    _ => false,
                };
                expect_error(self.instantiate_module(QuoteWat::Wat(module)), message, has_message)?;
            }
            WastDirective::AssertMalformed { mut module, message, .. } => {
                // Text that does not assemble is malformed, and never reaches the engine.
                if let Ok(bytes) = module.encode() {
                    self.expect_invalid_module(&bytes, message)?;
                }
            }
            WastDirective::AssertInvalid { mut module, message, .. } => {
                self.expect_invalid_module(&module.encode()?, message)?
            }
            _ => bail!("this directive is not supported"),
        }
        Ok(())
    }

    fn load_module(&self, bytes: &[u8]) -> Result<Module> {
        let module = Module::new(self.engine, Input::new("module", bytes)?)?;
        module.check_runnable()?;
        Ok(module)
    }

    /// `message` is not compared, because its wording differs between validators. The engine also
    /// rejects valid modules that exceed a limit, so validity is checked separately.
    fn expect_invalid_module(&self, bytes: &[u8], message: &str) -> Result<()> {
        let Err(error) = self.load_module(bytes) else {
            bail!("expected {message:?}, but the module was accepted");
        };
        ensure!(
            Validator::new_with_features(SPEC_FEATURES).validate_all(bytes).is_err(),
            "expected {message:?}, but the module is valid: {error:#}"
        );
        Ok(())
    }

    fn instantiate_module(&mut self, mut module: QuoteWat<'_>) -> Result<Instance> {
        Ok(self.store.instantiate(&self.load_module(&module.encode()?)?, &self.imports)?)
    }

    fn find_instance(&self, name: Option<Id<'a>>) -> Result<Instance> {
        self.instances
            .get(&name.map(|id| id.name()))
            .copied()
            .context("no such instance: the module is undefined or failed to instantiate")
    }

    fn execute_action(&mut self, exec: WastExecute<'a>) -> Result<Vec<Value>> {
        match exec {
            WastExecute::Invoke(invoke) => self.invoke_export(&invoke),
            WastExecute::Wat(module) => {
                self.instantiate_module(QuoteWat::Wat(module)).map(|_| Vec::new())
            }
            WastExecute::Get { module, global, .. } => {
                Ok(vec![self.store.global(self.find_instance(module)?, global)?])
            }
        }
    }

    fn invoke_export(&mut self, invoke: &WastInvoke<'a>) -> Result<Vec<Value>> {
        let func = self.store.func(self.find_instance(invoke.module)?, invoke.name)?;
        let args = invoke
            .args
            .iter()
            .map(|arg| convert_argument(arg).with_context(|| format!("{arg:?} is not supported")));
        Ok(self.store.call(func, &args.collect::<Result<Vec<_>>>()?)?)
    }
}

fn expect_error<T: std::fmt::Debug>(
    result: Result<T>,
    expected: &str,
    is_expected: impl Fn(&Error) -> bool,
) -> Result<()> {
    match result {
        Err(error) if error.downcast_ref().is_some_and(is_expected) => Ok(()),
        Err(error) => bail!("expected {expected:?}, got: {error:#}"),
        Ok(actual) => bail!("expected {expected:?}, got {actual:?}"),
    }
}

/// `message` may be a prefix of the trap's message, or have an index appended.
fn expect_trap(result: Result<Vec<Value>>, message: &str) -> Result<()> {
    let prefix = message.trim_end_matches(|c: char| c == ' ' || c.is_ascii_digit());
    expect_error(
        result,
        message,
        |error| matches!(error, Error::Trap { trap, .. } if trap.to_string().starts_with(prefix)),
    )
}
