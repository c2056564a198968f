//! `jitledger run` under `--tier auto`: repeatable attempts, run shares, and names for `perf`.

use std::fs;

use jitledger::report::Report;

use crate::inputs::{HASH_LOOP, SAMPLES, TRY_CATCH, make_function};
use crate::process::TestDirectory;
use crate::support::find_method;

fn summarize_attempts(report: &Report) -> Vec<(&str, &str, Option<&str>, Option<u64>)> {
    let attempts = report.attempts();
    attempts
        .map(|(method, attempt)| {
            (&*method.name, attempt.decided_by(), attempt.at_loop.as_deref(), attempt.code_bytes)
        })
        .collect()
}

#[test]
fn deterministic_runs_record_the_same_attempts_on_one_thread() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    let runs = ["-j 1", "-j 4", "--no-stats"].map(|options| {
        directory.run(&format!("run samples.jir --invoke run 5 --deterministic {options}"))
    });
    let first = runs[0].assert_success().report();
    assert!(first.outcomes["CompiledOptimized"] > 0 && first.outcomes["CompiledBaseline"] > 0);
    for run in &runs {
        assert_eq!(summarize_attempts(run.assert_success().report()), summarize_attempts(first));
        assert!(run.report().attempts().all(|(_, attempt)| attempt.thread == 0));
    }
}

#[test]
fn the_summary_counts_methods_by_their_final_tier() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    let output = directory.run("run samples.jir --invoke run 5 --deterministic");
    let tiers: Vec<_> = output
        .assert_success()
        .report()
        .methods
        .iter()
        .map(|method| method.tier.map(|tier| tier as u8))
        .collect();
    let [optimized, baseline, not_compiled] =
        [Some(2), Some(1), None].map(|tier| tiers.iter().filter(|&&actual| actual == tier).count());
    output.assert_stderr_contains(&format!(
        "Methods by final tier: {optimized} optimized, {baseline} baseline, {not_compiled} not compiled."
    ));
}

#[test]
fn a_method_with_80_percent_of_run_time_is_listed_first_with_that_share() {
    // Both functions have the same code, so their run shares are proportional to their iteration
    // counts on any machine.
    let body = [TRY_CATCH, HASH_LOOP].concat();
    let main_body = "header:\n a = call light(3_000_000)\n a = call heavy(12_000_000)\n\
        x = i32.sub x, 1\n br_if x, header";
    let text = make_function("light", &body)
        + &make_function("heavy", &body)
        + &make_function("main", main_body);
    let directory = TestDirectory::with_file("m.jir", text);
    let output = directory.run("run m.jir 30 --deterministic");
    let share = find_method(output.assert_success().report(), "heavy").run_share.unwrap();
    assert!((0.7..=0.9).contains(&share), "{share}");

    let first = output.stderr.lines().find(|line| line.starts_with("Held back: ")).unwrap();
    assert!(first.starts_with("Held back: heavy, ") && first.contains("NotOptimizedTryCatch"));
    output.assert_stderr_contains("Run time: ");
    directory.write("saved", directory.read(TestDirectory::DEFAULT_LEDGER));
    directory
        .run("explain saved")
        .assert_success()
        .assert_stdout_contains(" 1. heavy was held back");
}

#[test]
fn no_stats_takes_no_samples() {
    let output = TestDirectory::with_file("m.jir", make_function("main", HASH_LOOP))
        .run("run m.jir 20000000 --no-stats");
    assert_eq!(find_method(output.assert_success().report(), "main").run_share, None);
}

#[test]
fn the_perf_map_lists_each_method_with_a_disjoint_address_range() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    let output = directory.run("run samples.jir --invoke fib 5 --tier optimized --perf-map");
    let path = format!("/tmp/perf-{}.map", output.assert_success().report().runs[0].pid);
    let map = fs::read_to_string(&path).unwrap();
    fs::remove_file(path).unwrap();

    let parse_hex = |text| u64::from_str_radix(text, 16).unwrap();
    let lines = map.lines().map(|line| line.splitn(3, ' ').collect::<Vec<_>>());
    let mut entries: Vec<_> =
        lines.map(|fields| (parse_hex(fields[0]), parse_hex(fields[1]), fields[2])).collect();
    entries.sort_unstable();
    assert!(entries.windows(2).all(|pair| pair[0].0 + pair[0].1 <= pair[1].0), "{map}");
    for method in &output.report().methods {
        let name = format!("{} [{}]", method.name, method.tier.unwrap());
        let entry = entries.iter().find(|entry| entry.2 == name);
        assert_eq!(entry.map(|entry| entry.1), method.code_bytes(), "{name} in {map}");
    }
}
