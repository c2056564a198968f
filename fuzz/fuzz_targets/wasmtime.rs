//! Differential fuzzing against Wasmtime: in every tier, a generated module must produce the same
//! results, trap kinds, globals and memory.
#![no_main]

use std::sync::LazyLock;

use arbitrary::Unstructured;
use jitledger::Trap;
use jitledger_fuzz::{
    AbnormalExit, Case, Guest, ObservedValue, assert_tiers_agree, interpret_case, make_vector,
    observe_case,
};
use wasmtime::{Config, Engine, Instance, Module, OptLevel, Store, ThrownException, Val, ValType};

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    // Optimization is off, so that a bug in Cranelift's optimizer cannot affect both engines.
    Engine::new(Config::new().wasm_exceptions(true).cranelift_opt_level(OptLevel::None))
        .expect("the configuration is valid")
});

struct WasmtimeGuest {
    store: Store<()>,
    instance: Instance,
}

impl Guest for WasmtimeGuest {
    fn call(
        &mut self,
        name: &str,
        arguments: impl Iterator<Item = u64>,
    ) -> Result<Vec<ObservedValue>, AbnormalExit> {
        let func = self.instance.get_func(&mut self.store, name).expect("the case exports `name`");
        let ty = func.ty(&self.store);
        let args: Vec<_> =
            ty.params().zip(arguments).map(|(ty, bits)| make_value(&ty, bits)).collect();
        let mut results = vec![Val::I32(0); ty.results().len()];
        let call_result = func.call(&mut self.store, &args, &mut results);
        self.store.take_pending_exception();
        call_result.map_err(convert_error)?;
        Ok(results.into_iter().map(observe_value).collect())
    }

    fn read_global(&mut self, name: &str) -> ObservedValue {
        let global =
            self.instance.get_global(&mut self.store, name).expect("the case exports `name`");
        observe_value(global.get(&mut self.store))
    }

    fn read_memory(&mut self, name: &str) -> &[u8] {
        self.instance
            .get_memory(&mut self.store, name)
            .expect("the case exports `name`")
            .data(&self.store)
    }
}

fn make_value(ty: &ValType, bits: u64) -> Val {
    match ty {
        ValType::I32 => Val::I32(bits as i32),
        ValType::I64 => Val::I64(bits as i64),
        ValType::F32 => Val::F32(bits as u32),
        ValType::F64 => Val::F64(bits),
        ValType::V128 => Val::V128(make_vector(bits).into()),
        reference => reference.default_value().expect("the reference type is nullable"),
    }
}

fn observe_value(value: Val) -> ObservedValue {
    match value {
        Val::I32(number) => ObservedValue::Bits((number as u32).into()),
        Val::I64(number) => ObservedValue::Bits(number as u64),
        Val::F32(bits) => ObservedValue::Bits(bits.into()),
        Val::F64(bits) => ObservedValue::Bits(bits),
        Val::V128(bits) => ObservedValue::Vector(bits.as_u128()),
        other => ObservedValue::Reference {
            null: other.ref_().expect("every other value is a reference").is_null(),
        },
    }
}

fn convert_error(error: wasmtime::Error) -> AbnormalExit {
    use wasmtime::Trap as WasmtimeTrap;
    AbnormalExit::Trap(match error.downcast_ref() {
        Some(WasmtimeTrap::UnreachableCodeReached) => Trap::Unreachable,
        Some(WasmtimeTrap::MemoryOutOfBounds) => Trap::MemoryOutOfBounds,
        Some(WasmtimeTrap::TableOutOfBounds) => Trap::TableOutOfBounds,
        Some(WasmtimeTrap::IndirectCallToNull) => Trap::UninitializedElement,
        Some(WasmtimeTrap::BadSignature) => Trap::SignatureMismatch,
        Some(WasmtimeTrap::IntegerOverflow) => Trap::IntegerOverflow,
        Some(WasmtimeTrap::IntegerDivisionByZero) => Trap::DivisionByZero,
        Some(WasmtimeTrap::BadConversionToInteger) => Trap::InvalidConversion,
        Some(WasmtimeTrap::NullReference) => Trap::NullException,
        _ if error.is::<ThrownException>() => return AbnormalExit::Exception,
        _ => panic!("{error:?}"),
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(case) = Case::generate(&mut Unstructured::new(bytes)) else { return };
    let module = Module::new(&ENGINE, &case.bytes).expect("the module is valid");
    let expected = observe_case(&case, || {
        let mut store = Store::new(&ENGINE, ());
        let instance = Instance::new(&mut store, &module, &[]).map_err(convert_error)?;
        Ok(WasmtimeGuest { store, instance })
    });
    assert_eq!(interpret_case(&case), expected, "under --tier interpreter");
    assert_tiers_agree(&case, &expected);
    // One line per module, from which to count the compared modules and their call results.
    println!("{expected:?}");
});
