//! Hot methods tier up, at calls and by on-stack replacement.
//!
//! A method without an attempt reports its idle reason.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use jitledger::report::Report;
use jitledger::stats::{Idle, Tier};
use jitledger::{Config, Engine, Imports, MethodCompilationStat as Stat, Store};

use crate::inputs::{
    HASH_LOOP, IRREDUCIBLE_LOOP, TRY_CATCH, expected_loop_result, make_function, make_nops,
    make_wide_join,
};
use crate::process::{TestDirectory, run_in_subprocess, wait_until};
use crate::support::{
    Guest, find_method, get_checked_report, lift_policies, list_decisions, load_module,
    make_tiering_config, modify_config,
};

fn enable_background_compilation(config: Config) -> Config {
    modify_config(config, |config| {
        config.deterministic = false;
        config.threads = NonZeroUsize::new(1);
    })
}

/// Returns the decision and the loop location of each attempt at method `name`.
fn list_attempts<'a>(report: &'a Report, name: &str) -> Vec<(&'a str, Option<&'a str>)> {
    let attempts = find_method(report, name).attempts.iter();
    attempts.map(|attempt| (attempt.decided_by(), attempt.at_loop.as_deref())).collect()
}

#[test]
fn frequently_called_method_gets_baseline_then_optimized_code() {
    let mut guest = Guest::new(make_tiering_config(5, 100), &make_function("f", &make_nops(500)));
    guest.call_i32("f", 0);
    assert_eq!(find_method(&guest.report(), "f").idle, Some(Idle::NotHotEnough));
    guest.call_until_optimized("f", 0);
    let expected = [("NotOptimizedCold", None), ("CompiledOptimized", None)];
    assert_eq!(list_attempts(&guest.report(), "f"), expected);
}

#[test]
fn long_call_undergoes_osr_from_the_interpreter_and_from_baseline_code() {
    let mut guest = Guest::new(make_tiering_config(5, 100), &make_function("f", HASH_LOOP));
    assert_eq!(guest.call_i32("f", 1_000_000), expected_loop_result(1_000_000));
    let at_loop = Some("test.jir:5:5");
    let expected = [("NotOptimizedCold", at_loop), ("CompiledOptimized", at_loop)];
    assert_eq!(list_attempts(&guest.report(), "f"), expected);
}

#[test]
fn osr_at_an_inner_loop_does_not_make_the_method_irreducible() {
    let body = format!(
        "rounds = 3\nsize = x\nround:\nx = size\n{HASH_LOOP}rounds = i32.sub rounds, 1\nbr_if rounds, round"
    );
    let mut guest = Guest::new(make_tiering_config(5, 100), &make_function("f", &body));
    assert_eq!(guest.call_i32("f", 300_000), expected_loop_result(300_000));
    let report = guest.report();
    assert!(list_attempts(&report, "f").contains(&("CompiledOptimized", Some("test.jir:9:5"))));
    assert_eq!(report.outcomes["NotCompiledCannotBuildSsa"], 0);
}

#[test]
fn osr_preserves_registers_of_every_type_and_the_active_try_region() {
    let text = format!(
        "tag Failed(i32)
        func f(x: i32, wide: i64, single: f32, double: f64) -> (i32, i64, f32, f64, i32) {{
            own_reference = ref.func f
            try error -> caught {{
                {HASH_LOOP}
                throw Failed(x)
            }}
        caught:
            hash = exn.payload Failed, error
            is_null = ref.is_null own_reference
            return hash, wide, single, double, is_null
        }}"
    );
    let mut guest = Guest::new(lift_policies(make_tiering_config(5, 100)), &text);
    let results: (i32, i64, f32, f64, i32) =
        guest.call("f", (500_000, i64::MIN + 1, 1.5_f32, -2.5)).unwrap();
    assert_eq!(results, (expected_loop_result(500_000), i64::MIN + 1, 1.5, -2.5, 0));
    assert_eq!(find_method(&guest.report(), "f").tier, Some(Tier::Optimized));
}

#[test]
fn failed_attempt_is_not_repeated() {
    for (tier_constraint, limit, expected) in [
        (IRREDUCIBLE_LOOP, 1000, &["NotOptimizedCold", "NotCompiledCannotBuildSsa"][..]),
        (TRY_CATCH, 1000, &["NotOptimizedTryCatch"]),
        ("", 3, &["NotCompiledPathological"]),
    ] {
        // Short calls request code for the method's entry, and long calls request code for its loop.
        for loop_counts in [[10, 100_000], [100_000, 10]] {
            let config = modify_config(make_tiering_config(5, 100), |config| {
                config.policies.max_instructions = limit
            });
            let mut guest =
                Guest::new(config, &make_function("f", &[tier_constraint, HASH_LOOP].concat()));
            for loop_count in loop_counts.repeat(2) {
                (0..300_000 / loop_count).for_each(|_| {
                    assert_eq!(guest.call_i32("f", loop_count), expected_loop_result(loop_count))
                });
            }
            assert_eq!(list_decisions(&guest.report(), "f"), expected, "{loop_counts:?}");
        }
    }
}

#[test]
fn running_method_is_compiled_in_the_background_with_a_limit_of_one_thread() {
    let mut guest = Guest::new(
        enable_background_compilation(make_tiering_config(100, 10_000)),
        &make_function("f", HASH_LOOP),
    );
    wait_until(|| {
        assert_eq!(guest.call_i32("f", 1000), expected_loop_result(1000));
        guest.engine.outcome(Stat::CompiledOptimized) > 0
    });
    assert_eq!(guest.call_i32("f", 1000), expected_loop_result(1000));
    assert_eq!(find_method(&guest.report(), "f").tier, Some(Tier::Optimized));
}

#[test]
fn stores_on_several_threads_share_module_code() {
    let engine = Engine::new(enable_background_compilation(make_tiering_config(5, 100))).unwrap();
    let module = load_module(&engine, &make_function("f", HASH_LOOP));
    let run_guest = || {
        let mut store = Store::new(&engine).unwrap();
        let instance = store.instantiate(&module, &Imports::new()).unwrap();
        let mut guest = Guest { engine: engine.clone(), store, instance };
        (1..1000).for_each(|loop_count| {
            assert_eq!(guest.call_i32("f", loop_count), expected_loop_result(loop_count))
        });
    };
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(run_guest))));
    wait_until(|| {
        engine.outcome(Stat::CompiledBaseline) + engine.outcome(Stat::CompiledOptimized) > 0
    });
    let report = get_checked_report(&engine);
    let mut history = list_attempts(&report, "f");
    let attempt_count = history.len();
    history.sort_unstable();
    history.dedup();
    assert_eq!(history.len(), attempt_count, "some code was compiled twice");
}

#[test]
fn method_without_an_attempt_reports_its_idle_reason() {
    let text = make_function("caller", &format!("x = call inlined(x)\n{HASH_LOOP}"))
        + &["inlined", "once", "never"].map(|name| make_function(name, "")).concat();
    let mut guest = Guest::new(make_tiering_config(50, 100), &text);
    guest.call_i32("once", 0);
    guest.call_until_optimized("caller", 100);
    let report = guest.report();
    let idle = ["caller", "inlined", "once", "never"].map(|name| find_method(&report, name).idle);
    let expected = [Idle::OnlyInlined, Idle::NotHotEnough, Idle::NeverCalled].map(Some);
    assert_eq!((idle[0], &idle[1..]), (None, &expected[..]));
}

/// A logger that blocks every thread except the test's indefinitely, as a full pipe would.
struct BlockingLogger {
    test_thread: std::thread::ThreadId,
    is_blocking: AtomicBool,
}

impl log::Log for BlockingLogger {
    fn enabled(&self, _: &log::Metadata<'_>) -> bool {
        true
    }

    fn log(&self, record: &log::Record<'_>) {
        while record.target().starts_with("jitledger")
            && std::thread::current().id() != self.test_thread
        {
            self.is_blocking.store(true, SeqCst);
            std::thread::park();
        }
    }

    fn flush(&self) {}
}

#[test]
fn method_that_waits_for_a_busy_compiler_thread_is_reported_as_queued() {
    run_in_subprocess(|| {
        let log =
            BlockingLogger { test_thread: std::thread::current().id(), is_blocking: false.into() };
        let log = &*Box::leak(Box::new(log));
        log::set_logger(log).unwrap();
        log::set_max_level(log::LevelFilter::Debug);
        let text = make_function("first", HASH_LOOP) + &make_function("second", HASH_LOOP);
        let mut guest =
            Guest::new(enable_background_compilation(make_tiering_config(1000, u32::MAX)), &text);
        for name in ["first", "second"] {
            while find_method(&guest.report(), name)
                .idle
                .is_some_and(|idle| idle != Idle::StillQueued)
            {
                guest.call_i32(name, 100);
            }
            wait_until(|| log.is_blocking.load(SeqCst));
        }
        guest.engine.finish();
        assert_eq!(find_method(&guest.report(), "second").idle, Some(Idle::StillQueued));
    });
}

#[test]
fn dropping_the_engine_abandons_the_compile_in_progress() {
    run_in_subprocess(|| {
        let directory = TestDirectory::new();
        let mut config = lift_policies(enable_background_compilation(make_tiering_config(1, 3)));
        config.ledger = Some(directory.path("run.ledger"));
        let mut guest = Guest::new(config, &make_function("wide", &make_wide_join(25_000)));
        wait_until(|| {
            guest.call_i32("wide", 0);
            guest.engine.outcome(Stat::CompiledBaseline) == 1
                && guest.engine.outcome(Stat::AttemptCompilation) == 2
        });
        drop(guest);
        let report = directory.read_ledger("run.ledger");
        assert!(report.complete);
        assert_eq!(list_decisions(&report, "wide"), ["NotOptimizedCold", "NotCompiledAbandoned"]);
    });
}

#[test]
fn guest_continues_after_its_engine_has_finished() {
    let mut guest = Guest::new(
        enable_background_compilation(make_tiering_config(5, 100)),
        &make_function("f", HASH_LOOP),
    );
    guest.engine.finish();
    let finished = guest.report();
    assert_eq!(guest.call_i32("f", 200_000), expected_loop_result(200_000));
    assert!(finished.complete && guest.report() == finished);
}
