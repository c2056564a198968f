//! Tests of the host's own signals arriving while a guest runs.
//!
//! A handler without `SA_ONSTACK` runs on the guest's stack.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use crate::{Config, Engine, Error, Imports, Input, Module, Store, TierMode, Trap};

const RECURSE_THEN_LOOP: &str = r#"(module
    (func $recurse (export "recurse") (param $depth i32) (param $iterations i32)
        (if (local.get $depth)
            (then (return (call $recurse (i32.sub (local.get $depth) (i32.const 1)) (local.get $iterations)))))
        (loop (br_if 0 (local.tee $iterations (i32.sub (local.get $iterations) (i32.const 1)))))))"#;

#[test]
fn signal_frame_that_exceeds_the_guest_stack_is_a_stack_overflow() {
    extern "C" fn ignore_signal(_: libc::c_int) {}
    let mut config = Config::default();
    config.tier = TierMode::Baseline;
    let engine = Engine::new(config).unwrap();
    let module = Module::new(&engine, Input::new("t.wat", RECURSE_THEN_LOOP).unwrap()).unwrap();
    let mut store = Store::new(&engine).unwrap();
    let instance = store.instantiate(&module, &Imports::new()).unwrap();
    let recurse = store.typed_func::<(u32, u32), ()>(instance, "recurse").unwrap();
    let max_depth = (0..22).rev().fold(0, |depth, bit| {
        let candidate = depth | 1 << bit;
        recurse.call(&mut store, (candidate, 1)).map_or(depth, |()| candidate)
    });

    // SAFETY: the handler does nothing. Like those of `signal-hook`, it runs on the current stack.
    let guest_thread = unsafe {
        libc::signal(libc::SIGUSR1, ignore_signal as *const () as usize);
        libc::pthread_self() as usize
    };
    let is_finished = AtomicBool::new(false);
    let result = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_finished.load(Relaxed) {
                // SAFETY: `guest_thread` joins this thread, so it is alive.
                unsafe { libc::pthread_kill(guest_thread as libc::pthread_t, libc::SIGUSR1) };
                thread::sleep(Duration::from_millis(1));
            }
        });
        let recurse =
            std::panic::AssertUnwindSafe(|| recurse.call(&mut store, (max_depth, u32::MAX)));
        let result = std::panic::catch_unwind(recurse);
        is_finished.store(true, Relaxed);
        result.unwrap()
    });
    std::assert_matches!(result, Err(Error::Trap { trap: Trap::StackOverflow, .. }));
}
