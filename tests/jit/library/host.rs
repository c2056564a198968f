//! Host functions that the guest calls, and the validation of the values that the host passes to a
//! store.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;

use jitledger::ir::{self, FunctionBuilder, Opcode, Reg, Signature, Type};
use jitledger::{Config, Engine, Error, Exit, Imports, Module, Store, Value};

use crate::inputs::{GC_MODULE, make_function};
use crate::support::{Guest, list_tier_configs, load_module, modify_config};

/// `f` calls the host inside a try region, and returns -1 if it catches an exception.
const HOST_CALLING_MODULE: &str = r#"
    memory 1
    func host(i32) -> i32 from "env" "host"
    func f(x: i32) -> i32 {
        try error -> caught {
            x = call host(x)
        }
        return x
    caught:
        return -1
    }"#;

#[track_caller]
fn assert_error_contains<T: std::fmt::Debug>(result: Result<T, Error>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{cause:?} is not in {message:?}");
}

#[test]
fn a_typed_host_function_gets_its_arguments_and_the_callers_memory() {
    let mut imports = Imports::new();
    imports.func("env", "host", |caller, address: u32| {
        caller.memory()[address as usize] += 1;
        Ok(caller.memory().len() as u32)
    });
    for config in list_tier_configs() {
        let mut guest = Guest::with_imports(config, HOST_CALLING_MODULE, &imports);
        guest.store.memory(guest.instance).unwrap()[9] = 4;
        assert_eq!(guest.call_i32("f", 9), 65_536);
        assert_eq!(guest.store.memory(guest.instance).unwrap()[8..11], [0, 5, 0]);
    }
}

#[test]
fn a_typed_host_function_takes_and_returns_twelve_values() {
    type TwelveScalars = (i32, f32, i64, f64, u32, u64, i32, i64, i32, i64, f32, i32);
    let types = "i32 f32 i64 f64 i32 i64 i32 i64 i32 i64 f32 i32";
    let mut imports = Imports::new();
    imports.func("env", "host", |_, values: TwelveScalars| Ok(values));
    let values: TwelveScalars =
        (-1, 2.5, i64::MIN, -4.5, u32::MAX, u64::MAX, 7, 8, 9, 10, 11.5, -12);
    for config in list_tier_configs() {
        let mut guest = Guest::with_imports(config, &make_forwarding_module(types), &imports);
        assert_eq!(guest.call::<_, TwelveScalars>("f", values).unwrap(), values);
    }
}

/// Returns a module whose `f` passes parameters of `types` to the host, and returns the host's
/// results.
fn make_forwarding_module(types: &str) -> String {
    let arguments: String =
        (0..types.split(' ').count()).map(|n| format!("(local.get {n})")).collect();
    let signature = format!("(param {types}) (result {types})");
    format!(
        r#"(module (import "env" "host" (func $host {signature}))
        (func (export "f") {signature} (call $host {arguments})))"#
    )
}

#[test]
fn a_dynamic_host_function_takes_a_thousand_values_of_any_type() {
    let make_value = |n: i32| match n % 5 {
        0 => Value::I32(-n),
        1 => Value::I64(i64::from(n) << 40),
        2 => Value::F32(n as f32 / 4.0),
        3 => Value::F64(f64::from(n) / 8.0),
        _ => Value::ExternRef(Some(n as u32)),
    };
    let mut values: Vec<_> = (0..1000).map(make_value).collect();
    let types: Vec<_> = values.iter().map(|value| value.ty()).collect();
    let text =
        make_forwarding_module(&types.iter().map(Type::to_string).collect::<Vec<_>>().join(" "));
    let mut imports = Imports::new();
    imports.dynamic_func("env", "host", Signature::new(types.clone(), types), |_, args| {
        Ok([&args[5..], &args[..5]].concat())
    });
    let results = list_tier_configs()
        .map(|config| Guest::with_imports(config, &text, &imports).call_dynamic("f", &values));
    values.rotate_left(5);
    results.into_iter().for_each(|result| assert_eq!(result.unwrap(), values));
}

#[test]
fn a_host_error_exit_or_panic_bypasses_guest_handlers_and_leaves_the_store_usable() {
    let mut imports = Imports::new();
    imports.func("env", "host", |_, x: i32| match x {
        1 => Err(std::fmt::Error.into()),
        2 => Err(Exit(3).into()),
        3 => std::panic::panic_any(17_u8),
        _ => Ok(x),
    });
    for config in list_tier_configs() {
        let mut guest = Guest::with_imports(config, HOST_CALLING_MODULE, &imports);
        for _ in 0..20 {
            let mut f = |x: i32| guest.call::<_, i32>("f", x);
            std::assert_matches!(f(1), Err(Error::Host(error)) if error.is::<std::fmt::Error>());
            std::assert_matches!(f(2), Err(Error::Exit(3)));
            let panic = catch_unwind(AssertUnwindSafe(|| f(3))).unwrap_err();
            assert_eq!(panic.downcast_ref(), Some(&17_u8));
            assert_eq!(f(4).unwrap(), 4);
        }
    }
}

#[test]
fn results_that_mismatch_a_dynamic_signature_are_an_error() {
    for results in [vec![], vec![Value::I64(1)], vec![Value::I32(1); 2]] {
        let mut imports = Imports::new();
        let signature = Signature::new([Type::I32], [Type::I32]);
        imports.dynamic_func("env", "host", signature, move |_, _| Ok(results.clone()));
        let mut guest = Guest::with_imports(Config::default(), HOST_CALLING_MODULE, &imports);
        assert_error_contains(guest.call::<_, i32>("f", 0), "does not match");
    }
}

#[test]
fn a_host_function_can_call_into_another_store_that_traps() {
    for config in list_tier_configs() {
        let other =
            Mutex::new(Guest::new(config.clone(), &make_function("f", "x = i32.div_u 12, x")));
        let mut imports = Imports::new();
        imports.func("env", "host", move |_, x: i32| {
            Ok(other.lock().unwrap().call("f", x).unwrap_or(99))
        });
        let text = HOST_CALLING_MODULE.to_owned()
            + "\n"
            + &make_function("g", "x = call f(x)\n x = i32.div_u 99, x");
        let mut guest = Guest::with_imports(config, &text, &imports);
        assert_eq!([guest.call_i32("g", 4), guest.call_i32("g", 0)], [33, 1]);
        assert_error_contains(guest.call::<_, i32>("g", 13), "trap in \"g\"");
    }
}

#[test]
fn a_missing_or_mistyped_import_is_named_in_the_error() {
    let engine = Engine::new(Config::default()).unwrap();
    let module = load_module(&engine, HOST_CALLING_MODULE);
    let mut store = Store::new(&engine).unwrap();
    let mut imports = Imports::new();
    assert_error_contains(store.instantiate(&module, &imports), r#"unknown import "env" "host""#);
    imports.func("env", "host", |_, x: i64| Ok(x));
    assert_error_contains(
        store.instantiate(&module, &imports),
        "expected a function (i32) -> (i32)",
    );
}

#[test]
fn a_call_with_the_wrong_name_or_types_is_rejected() {
    let mut guest = Guest::new(Config::default(), &make_function("f", ""));
    assert_error_contains(guest.store.func(guest.instance, "g"), "no function \"g\"");
    assert_error_contains(guest.store.global(guest.instance, "f"), "no global \"f\"");
    assert_error_contains(
        guest.store.typed_func::<i64, i32>(guest.instance, "f"),
        "has the signature (i32) -> (i32)",
    );
    for args in [&[][..], &[Value::F32(0.0)], &[Value::I32(0); 2], &[Value::I32(0); 2000]] {
        assert_error_contains(guest.call_dynamic("f", args), "cannot take");
    }
}

#[test]
fn a_handle_works_only_in_its_own_store() {
    let text = "
        tag Failed()
        export \"make\" = func make
        func make() -> (funcref, exnref) {
            this = ref.func make
            try error -> caught {
                throw Failed()
            }
        caught:
            return this, error
        }
        func consume(f: funcref, e: exnref) {
            return
        }";
    let [mut guest, mut other_guest] = [(); 2].map(|()| Guest::new(Config::default(), text));
    let local_handles = guest.call_dynamic("make", &[]).unwrap();
    let foreign_handles = other_guest.call_dynamic("make", &[]).unwrap();
    guest.call_dynamic("consume", &local_handles).unwrap();
    assert_error_contains(
        guest.call_dynamic("consume", &[foreign_handles[0], local_handles[1]]),
        "in this store",
    );
    assert_error_contains(
        guest.call_dynamic("consume", &[local_handles[0], foreign_handles[1]]),
        "in this store",
    );

    let Value::FuncRef(Some(foreign_func)) = foreign_handles[0] else {
        panic!("{foreign_handles:?}")
    };
    assert_error_contains(guest.store.call(foreign_func, &[]), "another store");
    assert_error_contains(guest.store.signature(foreign_func), "another store");
    assert_error_contains(guest.store.func(other_guest.instance, "make"), "another store");
    assert_error_contains(guest.store.memory(other_guest.instance), "another store");
    let importer =
        load_module(&guest.engine, r#"func make() -> (funcref, exnref) from "m" "make""#);
    let mut imports = Imports::new();
    imports.instance("m", other_guest.instance);
    assert_error_contains(guest.store.instantiate(&importer, &imports), "another store");
    assert_error_contains(other_guest.store.instantiate(&importer, &imports), "another engine");

    let dropped_guest = Guest::new(Config::default(), &make_function("f", ""));
    let typed = dropped_guest.store.typed_func::<i32, i32>(dropped_guest.instance, "f").unwrap();
    drop(dropped_guest);
    assert_error_contains(typed.call(&mut guest.store, 0), "another store");
}

#[test]
fn a_cross_compiling_engine_or_a_compile_only_module_cannot_run() {
    let cross_config =
        modify_config(Config::default(), |config| config.target = "aarch64".parse().ok());
    assert_error_contains(Store::new(&Engine::new(cross_config).unwrap()), "can only compile");
    let engine = Engine::new(Config::default()).unwrap();
    assert_error_contains(
        Store::new(&engine).unwrap().instantiate(&load_module(&engine, GC_MODULE), &Imports::new()),
        "garbage collection",
    );
}

#[test]
fn a_module_built_from_rust_is_verified_and_runs() {
    let build_module = |op| {
        let mut module = ir::Module::default();
        let square = module.declare("square", Signature::new([Type::I64], [Type::I64]));
        let mut body = FunctionBuilder::new(&[Type::I64]);
        body.op(op, Reg(0), &[Reg(0).into(), Reg(0).into()]);
        body.ret(&[Reg(0).into()]);
        module.funcs[square.index()].body = Some(body.finish());
        module
    };
    let engine = Engine::new(Config::default()).unwrap();
    assert_error_contains(Module::from_ir(&engine, "built", build_module(Opcode::F64Mul)), "f64");
    let module = Module::from_ir(&engine, "built", build_module(Opcode::I64Mul)).unwrap();
    let mut store = Store::new(&engine).unwrap();
    let instance = store.instantiate(&module, &Imports::new()).unwrap();
    assert_eq!(Guest { engine, store, instance }.call::<i64, i64>("square", -9).unwrap(), 81);
}
