//! Microbenchmarks of the embedding API, in each tier: `cargo bench`.

use divan::Bencher;
use jitledger::{Config, Engine, Imports, Input, Instance, Module, Store, TierMode, Value};

const TIERS: [TierMode; 4] =
    [TierMode::Auto, TierMode::Optimized, TierMode::Baseline, TierMode::Interpreter];

const SAMPLES: &str = include_str!("../examples/samples.jir");
const CALL_MODULE: &str = r#"(module
    (import "host" "increment" (func $increment (param i32) (result i32)))
    (func (export "divide") (param i32) (result i32) (i32.div_u (i32.const 1000) (local.get 0)))
    (func (export "call_host") (param i32) (result i32) (call $increment (local.get 0))))"#;

fn make_config(tier: TierMode) -> Config {
    let mut config = Config::default();
    config.tier = tier;
    config
}

fn load_call_module(tier: TierMode) -> (Engine, Module, Imports) {
    let engine = Engine::new(make_config(tier)).unwrap();
    let module = Module::new(&engine, Input::new("calls.wat", CALL_MODULE).unwrap()).unwrap();
    let mut imports = Imports::new();
    imports.func("host", "increment", |_, number: u32| Ok(number + 1));
    (engine, module, imports)
}

fn instantiate_call_module(tier: TierMode) -> (Store, Instance) {
    let (engine, module, imports) = load_call_module(tier);
    let mut store = Store::new(&engine).unwrap();
    let instance = store.instantiate(&module, &imports).unwrap();
    (store, instance)
}

#[divan::bench(args = TIERS)]
fn create_and_drop_engine(bencher: Bencher, tier: TierMode) {
    let config = make_config(tier);
    // Divan drops a returned value outside the timed region, so the drop is explicit.
    bencher.bench_local(|| drop(divan::black_box(Engine::new(config.clone()).unwrap())));
}

#[divan::bench(args = TIERS)]
fn create_store_and_instance(bencher: Bencher, tier: TierMode) {
    let (engine, module, imports) = load_call_module(tier);
    bencher.bench_local(|| Store::new(&engine).unwrap().instantiate(&module, &imports).unwrap());
}

/// Creates an engine, loads the samples, and calls `fib(10)`.
#[divan::bench(args = TIERS)]
fn compute_first_result(bencher: Bencher, tier: TierMode) {
    let config = make_config(tier);
    bencher.bench_local(|| {
        let engine = Engine::new(config.clone()).unwrap();
        let module = Module::new(&engine, Input::new("samples.jir", SAMPLES).unwrap()).unwrap();
        let mut store = Store::new(&engine).unwrap();
        let instance = store.instantiate(&module, &Imports::new()).unwrap();
        store.typed_func::<i64, i64>(instance, "fib").unwrap().call(&mut store, 10).unwrap()
    });
}

#[divan::bench(args = TIERS)]
fn call_typed(bencher: Bencher, tier: TierMode) {
    let (mut store, instance) = instantiate_call_module(tier);
    let divide = store.typed_func::<u32, u32>(instance, "divide").unwrap();
    bencher.bench_local(|| divide.call(&mut store, 7).unwrap());
}

#[divan::bench(args = TIERS)]
fn call_dynamic(bencher: Bencher, tier: TierMode) {
    let (mut store, instance) = instantiate_call_module(tier);
    let divide = store.func(instance, "divide").unwrap();
    bencher.bench_local(|| store.call(divide, &[Value::I32(7)]).unwrap()[0]);
}

#[divan::bench(args = TIERS)]
fn call_host_through_guest(bencher: Bencher, tier: TierMode) {
    let (mut store, instance) = instantiate_call_module(tier);
    let call_host = store.typed_func::<u32, u32>(instance, "call_host").unwrap();
    bencher.bench_local(|| call_host.call(&mut store, 7).unwrap());
}

#[divan::bench(args = TIERS)]
fn call_and_trap(bencher: Bencher, tier: TierMode) {
    let (mut store, instance) = instantiate_call_module(tier);
    let divide = store.typed_func::<u32, u32>(instance, "divide").unwrap();
    bencher.bench_local(|| drop(divide.call(&mut store, 0).expect_err("division by zero traps")));
}

fn main() {
    // Long enough that, under `TierMode::Auto`, the median sample is taken after tier-up.
    let min_time = std::time::Duration::from_millis(300);
    divan::Divan::default().min_time(min_time).config_with_args().main();
}
