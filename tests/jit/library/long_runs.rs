//! An engine that runs for a long time: bounded history, live ledgers, and hotness of held-back methods.

use jitledger::ledger::Writer;
use jitledger::report::{Diff, DiffOptions, Report};
use jitledger::{Config, Engine, Imports, Store, TierMode};

use crate::support::{find_method, load_module, make_tier_config, make_tiering_config};

const TRY_CATCH_LOOP: &str = r#"(module
    (func $count_down (export "count_down") (param $count i32)
        (block $caught (try_table (catch_all $caught)
            (loop $next (br_if $next (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))))))"#;

#[test]
fn records_of_dropped_modules_are_folded_into_exact_totals() {
    let mut config = make_tier_config(TierMode::Baseline);
    config.history_limit = 20;
    let engine = Engine::new(config).unwrap();
    let resident = load_module(&engine, "func resident() {\n return\n}");
    resident.compile().run();
    for _ in 0..200 {
        let module = load_module(&engine, TRY_CATCH_LOOP);
        Store::new(&engine).unwrap().instantiate(&module, &Imports::new()).unwrap();
    }
    let report = engine.report();
    assert!(report.methods.len() <= 12, "{} methods", report.methods.len());
    assert_eq!((report.method_count(), report.outcomes["CompiledBaseline"]), (201, 201));
    assert_eq!(find_method(&report, "resident").attempts.len(), 1);
    assert_eq!(engine.scrape().outcomes, report.outcomes);
}

#[test]
fn a_policy_holds_a_method_back_only_once_it_reaches_the_optimization_threshold() {
    let engine = Engine::new(make_tiering_config(10, 10_000)).unwrap();
    let mut store = Store::new(&engine).unwrap();
    let module = load_module(&engine, TRY_CATCH_LOOP);
    let instance = store.instantiate(&module, &Imports::new()).unwrap();
    let count_down = store.typed_func::<u32, ()>(instance, "count_down").unwrap();
    for (iteration_count, is_held_back) in [(5000, false), (1_000_000, true)] {
        count_down.call(&mut store, iteration_count).unwrap();
        let report = engine.report();
        let method = find_method(&report, "count_down");
        assert_eq!(method.obstacle().unwrap().reason, "NotOptimizedTryCatch");
        assert_eq!((method.is_held_back(), method.attempts.len()), (is_held_back, 1));
        assert_eq!(method.location.as_deref(), Some("test.wat:2:6"));
    }
}

#[test]
fn unnamed_functions_are_matched_by_body_when_their_indices_shift() {
    let plain = "(func (result i32) (i32.const 1))";
    let catching = "(func (block $caught (try_table (catch_all $caught))))";
    let record = |functions: [&str; 2], config: Config| {
        let file = tempfile::NamedTempFile::new().unwrap();
        let engine = Engine::new(config).unwrap();
        engine.attach_ledger(Writer::create(&file).unwrap());
        load_module(&engine, &format!("(module {})", functions.concat())).compile().run();
        engine.finish();
        Report::read(&file).unwrap()
    };
    let old = record([plain, catching], Config::default());
    let mut lifted = Config::default();
    lifted.policies.optimize_try_catch = true;
    let [shifted, optimized] =
        [Config::default(), lifted].map(|config| record([catching, plain], config));
    let diff = Diff::new(&old, &shifted, DiffOptions::default());
    assert!(diff.passes() && diff.changes.is_empty(), "{diff}");
    let diff = Diff::new(&optimized, &old, DiffOptions::default());
    assert!(!diff.passes(), "{diff}");
    assert_eq!(diff.changes.iter().map(|change| &change.name).collect::<Vec<_>>(), ["func1"]);
}
