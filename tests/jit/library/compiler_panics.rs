//! A panic during an attempt neither aborts the process nor terminates a compiler thread.
//!
//! The panic comes from the program's logger, which the tracker calls at the end of each attempt.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use jitledger::stats::Idle;
use jitledger::{Engine, MethodCompilationStat as Stat, TierMode};

use crate::inputs::{HASH_LOOP, expected_loop_result, make_function};
use crate::process::{run_in_subprocess, wait_until};
use crate::support::{Guest, find_method, load_module, make_tier_config, make_tiering_config};

static SHOULD_PANIC: AtomicBool = AtomicBool::new(false);
static PANIC_COUNT: AtomicUsize = AtomicUsize::new(0);

struct PanickingLogger;

impl log::Log for PanickingLogger {
    fn enabled(&self, _: &log::Metadata<'_>) -> bool {
        true
    }

    fn log(&self, record: &log::Record<'_>) {
        if record.target().starts_with("jitledger") && SHOULD_PANIC.swap(false, SeqCst) {
            PANIC_COUNT.fetch_add(1, SeqCst);
            panic!("the logger failed");
        }
    }

    fn flush(&self) {}
}

/// Runs `test_body` in a subprocess, and asserts that it caused exactly one panic.
fn run_with_panicking_logger(test_body: impl FnOnce(&str)) {
    run_in_subprocess(|| {
        log::set_logger(&PanickingLogger).unwrap();
        log::set_max_level(log::LevelFilter::Debug);
        test_body(&(make_function("first", HASH_LOOP) + &make_function("second", HASH_LOOP)));
        assert_eq!(PANIC_COUNT.load(SeqCst), 1);
    });
}

#[test]
fn compiler_thread_continues_after_a_panic() {
    run_with_panicking_logger(|text| {
        let mut config = make_tiering_config(1000, u32::MAX);
        config.deterministic = false;
        config.threads = NonZeroUsize::new(1);
        let mut guest = Guest::new(config, text);
        SHOULD_PANIC.store(true, SeqCst);
        for (attempt_count, name) in (1..).zip(["first", "second"]) {
            // The guest stops once the job is queued, so only the compiler thread can run it.
            let is_below_threshold = |idle| idle != Idle::StillQueued;
            while find_method(&guest.engine.report(), name).idle.is_some_and(is_below_threshold) {
                guest.call_i32(name, 100);
            }
            wait_until(|| guest.engine.outcome(Stat::CompiledBaseline) == attempt_count);
        }
    });
}

#[test]
fn guest_continues_after_a_panic_below_generated_code() {
    run_with_panicking_logger(|text| {
        let mut guest = Guest::new(make_tiering_config(1, 1000), text);
        guest.call_i32("first", 100);
        assert_eq!(guest.engine.outcome(Stat::CompiledBaseline), 1);
        // The next attempt starts from a budget interrupt of that baseline code.
        SHOULD_PANIC.store(true, SeqCst);
        assert_eq!(guest.call_i32("first", 1_000_000), expected_loop_result(1_000_000));
    });
}

#[test]
fn batch_compilation_continues_after_a_panic() {
    run_with_panicking_logger(|text| {
        let engine = Engine::new(make_tier_config(TierMode::Optimized)).unwrap();
        let module = load_module(&engine, text);
        SHOULD_PANIC.store(true, SeqCst);
        module.compile().run();
        assert_eq!(engine.outcome(Stat::CompiledOptimized), 2);
    });
}
