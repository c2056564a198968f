//! Several runs add up: counts and times add, maxima take the greatest, methods match by name.

use jitledger::report::Report;
use jitledger::stats::{Method, RunInfo, Tier};

use crate::support::{Stat::*, *};

#[test]
fn counts_and_times_add_and_maxima_do_not() {
    let one = create_sample_report();
    let three: Report = vec![one.clone(); 3].into_iter().sum();
    assert_sums_hold(&three);
    assert_eq!(three.outcomes["AttemptCompilation"], 12);
    assert_eq!(three.counters["Tokens"], Some(960));
    assert_eq!(three.rates, one.rates);
    assert_eq!(three.times.wall_ns, Some(36_000_000));
    let regalloc = three.phases.find("register allocation").unwrap();
    assert_eq!((regalloc.count, regalloc.time_ns), (9, Some(1_200_000)));
    assert_eq!(three.phases.abs_max_bytes, one.phases.abs_max_bytes);
    assert_eq!(three.dispatches.unwrap().opcodes["jump"], 6);
    let runs: Vec<_> = three.methods[0].attempts.iter().map(|a| a.run).collect();
    assert_eq!((three.methods.len(), runs), (5, vec![0, 1, 2]));
}

#[test]
fn shares_are_weighted_tiers_are_the_best_and_complete_needs_all() {
    let other = Tracker::new();
    let [extra, parse] = declare_methods(&other, ["extra", "parse"]);
    record_attempt(&other, parse, CompiledOptimized);
    other.set_profile([
        create_profile(extra, [28_000_000, 0, 0]),
        create_profile(parse, [0, 0, 2_000_000]),
    ]);
    let mut report = create_sample_report();
    report.merge(Report::of(&other));
    let parse = &report.methods[0];
    assert_eq!((parse.tier, parse.run_share), (Some(Tier::Optimized), Some(0.25)));
    assert_eq!(report.methods[5].run_share, Some(0.7));
    assert!(!report.complete);
}

#[test]
fn duplicate_names_match_in_order_and_indices_only_within_one_input() {
    let record_run = |input_hash: &str| {
        let info = RunInfo { input_hash: input_hash.into(), ..RunInfo::default() };
        let tracker = Tracker::builder().run_info(info).build();
        let [_, second] = declare_methods(&tracker, ["static", "static"]);
        record_attempt(&tracker, second, CompiledOptimized);
        tracker.declare_methods([Method::new("2").unnamed()]);
        Report::of(&tracker)
    };
    let report: Report = ["a", "b", "a"].map(record_run).into_iter().sum();
    let methods = report.methods.iter().map(|m| (&*m.name, m.attempts.len()));
    let expected = [("static", 0), ("static", 3), ("2", 0), ("2", 0)];
    assert_eq!(methods.collect::<Vec<_>>(), expected);
    assert_eq!(report.methods[0].run_share, None);
}
