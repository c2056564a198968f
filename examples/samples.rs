//! Compiles the functions of `samples.jir`, calls some of them, and logs the summary at shutdown.
//!
//! `cargo run --example samples`

use jitledger::{Config, Engine, Error, Imports, Input, Module, Store, TierMode};

pub(crate) fn call_samples() -> Result<Vec<String>, Error> {
    let mut config = Config::default();
    config.tier = TierMode::Optimized;
    let engine = Engine::new(config)?;
    let module = Module::new(&engine, Input::new("samples.jir", include_str!("samples.jir"))?)?;
    let mut store = Store::new(&engine)?;
    let instance = store.instantiate(&module, &Imports::new())?;

    let fib = store.typed_func::<i64, i64>(instance, "fib")?;
    let pi = store.typed_func::<u32, f64>(instance, "pi")?;
    let count_primes = store.typed_func::<u32, u32>(instance, "count_primes")?;
    let collatz = store.typed_func::<u32, u32>(instance, "collatz")?;
    let zigzag = store.typed_func::<(u32, i64), i64>(instance, "zigzag")?;
    Ok(vec![
        format!("fib(20) = {}", fib.call(&mut store, 20)?),
        format!("pi(1000) = {}", pi.call(&mut store, 1000)?),
        format!("count_primes(10000) = {}", count_primes.call(&mut store, 10_000)?),
        format!("collatz(1000) = {}", collatz.call(&mut store, 1000)?),
        format!("zigzag(1, 1024) = {}", zigzag.call(&mut store, (1, 1024))?),
    ])
    // The store, the module and the engine are dropped here, which logs the summary.
}

#[cfg_attr(test, allow(dead_code))]
fn main() -> Result<(), Error> {
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("jitledger=info"));
    println!("{}", call_samples()?.join("\n"));
    Ok(())
}
