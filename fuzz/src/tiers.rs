//! Runs a case in jitledger: in each fixed tier, and with tier-up during the first few calls.

use jitledger::ir::Type;
use jitledger::{
    Engine, Error, Imports, Input, Instance, Module, Store, Thresholds, TierMode, Trap, Value,
};

use crate::case::{Case, make_vector};
use crate::compile::{assert_no_failed_compile, make_config};
use crate::observe::{AbnormalExit, Guest, Observation, ObservedValue, observe_case};

/// Returns the observations of `case` in the interpreter.
pub fn interpret_case(case: &Case) -> Vec<Observation> {
    run_case(case, TierMode::Interpreter)
}

/// Asserts that every compiling tier mode produces the `expected` observations.
pub fn assert_tiers_agree(case: &Case, expected: &[Observation]) {
    for tier in [TierMode::Baseline, TierMode::Optimized, TierMode::Auto] {
        assert_eq!(run_case(case, tier), expected, "under --tier {tier}");
    }
}

fn run_case(case: &Case, tier: TierMode) -> Vec<Observation> {
    let mut config = make_config(tier);
    config.thresholds = Thresholds { baseline: 1, optimized: 3 };
    let engine = Engine::new(config).expect("no ledger is configured");
    let module = Input::new("case.wasm", &*case.bytes)
        .and_then(|input| Module::new(&engine, input))
        .expect("the module is valid");
    let observations = observe_case(case, || {
        let mut store = Store::new(&engine).expect("the host can execute generated code");
        let instance = store.instantiate(&module, &Imports::new()).map_err(convert_error)?;
        Ok(JitledgerGuest { store, instance })
    });
    assert_no_failed_compile(&engine);
    observations
}

struct JitledgerGuest {
    store: Store,
    instance: Instance,
}

impl Guest for JitledgerGuest {
    fn call(
        &mut self,
        name: &str,
        arguments: impl Iterator<Item = u64>,
    ) -> Result<Vec<ObservedValue>, AbnormalExit> {
        let func = self.store.func(self.instance, name).expect("the case exports `name`");
        let params = &self.store.signature(func).expect("the handle belongs to `store`").params;
        let args: Vec<_> =
            params.iter().zip(arguments).map(|(&ty, bits)| make_value(ty, bits)).collect();
        Ok(self
            .store
            .call(func, &args)
            .map_err(convert_error)?
            .into_iter()
            .map(observe_value)
            .collect())
    }

    fn read_global(&mut self, name: &str) -> ObservedValue {
        observe_value(self.store.global(self.instance, name).expect("the case exports `name`"))
    }

    fn read_memory(&mut self, _: &str) -> &[u8] {
        self.store.memory(self.instance).expect("the handle belongs to `store`")
    }
}

fn make_value(ty: Type, bits: u64) -> Value {
    match ty {
        Type::I32 => Value::I32(bits as i32),
        Type::I64 => Value::I64(bits as i64),
        Type::F32 => Value::F32(f32::from_bits(bits as u32)),
        Type::F64 => Value::F64(f64::from_bits(bits)),
        Type::V128 => Value::V128(make_vector(bits)),
        Type::FuncRef => Value::FuncRef(None),
        Type::ExternRef => Value::ExternRef(None),
        _ => Value::ExnRef(None),
    }
}

fn observe_value(value: Value) -> ObservedValue {
    match value {
        Value::I32(number) => ObservedValue::Bits((number as u32).into()),
        Value::I64(number) => ObservedValue::Bits(number as u64),
        Value::F32(number) => ObservedValue::Bits(number.to_bits().into()),
        Value::F64(number) => ObservedValue::Bits(number.to_bits()),
        Value::V128(bits) => ObservedValue::Vector(bits),
        reference => ObservedValue::Reference { null: reference == make_value(reference.ty(), 0) },
    }
}

fn convert_error(error: Error) -> AbnormalExit {
    match error {
        // Wasmtime reports an out-of-bounds indirect call as `TableOutOfBounds`.
        Error::Trap { trap: Trap::UndefinedElement, .. } => {
            AbnormalExit::Trap(Trap::TableOutOfBounds)
        }
        Error::Trap { trap, .. } => AbnormalExit::Trap(trap),
        Error::Exception { .. } => AbnormalExit::Exception,
        other => panic!("{other}"),
    }
}
