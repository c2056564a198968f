//! Verdicts, options and output formats of a diff, with the default tiers and exact run times.

use jitledger::report::{Diff, DiffFormat, DiffOptions, Report, Verdict};
use jitledger::stats::{ExitKind, Method, RunExit};

use crate::support::{Stat::*, *};

/// Records methods with the outcomes of their attempts. Each has 10 times the run time of the last.
fn record_run(methods: &[(&str, &[Stat])]) -> Report {
    let tracker = Tracker::new();
    for (exponent, &(name, outcomes)) in (1..).zip(methods) {
        let [method] = declare_methods(&tracker, [name]);
        outcomes.iter().for_each(|&o| record_attempt(&tracker, method, o));
        tracker.set_profile([create_profile(method, [10u64.pow(exponent), 0, 0])]);
    }
    tracker.finish();
    Report::of(&tracker)
}

fn compare_runs(old: &[(&str, &[Stat])], new: &[(&str, &[Stat])]) -> Diff {
    Diff::new(&record_run(old), &record_run(new), DiffOptions::default())
}

fn list_verdicts(diff: &Diff) -> Vec<(&str, Verdict)> {
    diff.changes.iter().map(|c| (&*c.name, c.verdict)).collect()
}

fn render_diff(diff: &Diff, format: DiffFormat) -> String {
    let mut out = Vec::new();
    diff.write(format, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

const OPTIMIZED: &[Stat] = &[CompiledOptimized];
const TRY_CATCH: &[Stat] = &[NotOptimizedTryCatch];
const TOO_LARGE: &[Stat] = &[NotCompiledPathological];
const COLD: &[Stat] = &[NotOptimizedCold];
const IRREDUCIBLE: &[Stat] = &[NotCompiledCannotBuildSsa, NotOptimizedAfterBailout];
const COLD_THEN_IRREDUCIBLE: &[Stat] = &[NotOptimizedCold, NotCompiledCannotBuildSsa];

#[test]
fn hot_method_regresses_only_by_a_new_limit_or_policy() {
    use Verdict::*;
    let cases: [(&[Stat], &[Stat], _); 14] = [
        (OPTIMIZED, TRY_CATCH, Some(Regressed)),
        (OPTIMIZED, TOO_LARGE, Some(Regressed)),
        (OPTIMIZED, COLD_THEN_IRREDUCIBLE, Some(Regressed)),
        (TRY_CATCH, TOO_LARGE, Some(Regressed)),
        (TRY_CATCH, OPTIMIZED, Some(Improved)),
        (TOO_LARGE, TRY_CATCH, Some(Improved)),
        (TOO_LARGE, &[NotCompiledCannotBuildSsa], Some(Changed)),
        (OPTIMIZED, COLD, Some(Unknown)),
        (OPTIMIZED, &[NotCompiledAbandoned], Some(Unknown)),
        (OPTIMIZED, &[], Some(Unknown)),
        (COLD, COLD_THEN_IRREDUCIBLE, Some(Regressed)),
        (&[], TOO_LARGE, Some(Regressed)),
        (COLD_THEN_IRREDUCIBLE, IRREDUCIBLE, None),
        (OPTIMIZED, &[NotOptimizedCold, CompiledOptimized], None),
    ];
    for (old, new, verdict) in cases {
        let diff =
            compare_runs(&[("main", OPTIMIZED), ("f", old)], &[("main", OPTIMIZED), ("f", new)]);
        let actual = diff.changes.first().map(|change| change.verdict);
        assert_eq!(actual, verdict, "{old:?} to {new:?}");
        assert_eq!(diff.passes(), verdict != Some(Regressed));
    }
}

#[test]
fn changes_are_sorted_by_run_share_and_min_run_share_excuses_cold_ones() {
    let old = record_run(&[("cold", OPTIMIZED), ("hot", OPTIMIZED)]);
    let new = record_run(&[("cold", TRY_CATCH), ("hot", TRY_CATCH)]);
    let list_failing = |min_run_share| {
        let options = DiffOptions { min_run_share, ..DiffOptions::default() };
        let changes = Diff::new(&old, &new, options).changes.into_iter();
        changes.filter(|c| c.fails).map(|c| c.name).collect::<Vec<_>>()
    };
    assert_eq!(list_failing(None), ["hot", "cold"]);
    assert_eq!(list_failing(Some(0.5)), ["hot"]);
}

#[test]
fn added_method_affects_no_other_and_duplicate_names_match_in_order() {
    let old = [("removed", OPTIMIZED), ("static", TRY_CATCH), ("static", OPTIMIZED)];
    let new = [("new", TOO_LARGE), ("static", TRY_CATCH), ("static", OPTIMIZED)];
    let diff = compare_runs(&old, &new);
    let mut actual = list_verdicts(&diff);
    actual.sort_by_key(|change| change.0);
    assert_eq!(actual, [("new", Verdict::Added), ("removed", Verdict::Removed)]);
    assert!(diff.passes());
}

#[test]
fn rust_symbol_matches_after_its_hash_changes() {
    let new = "_ZN3app3run17hfedcba9876543210E";
    let diff = compare_runs(&[("_ZN3app3run17h0123456789abcdefE", OPTIMIZED)], &[(new, TOO_LARGE)]);
    assert_eq!(list_verdicts(&diff), [(new, Verdict::Regressed)]);
}

#[test]
fn matching_by_index_gives_a_warning() {
    let tracker = Tracker::new();
    tracker.declare_methods([Method::new("0").unnamed()]);
    let report = Report::of(&tracker);
    let diff = Diff::new(&report, &report, DiffOptions::default());
    assert!(diff.warnings[0].starts_with("Matching is unsure for 1 method with no name"));
}

#[test]
fn unrelated_runs_fail_and_differing_settings_give_a_warning() {
    let diff = Diff::new(
        &create_sample_report(),
        &record_run(&[("f", OPTIMIZED)]),
        DiffOptions::default(),
    );
    assert_eq!(diff.failures, ["The two runs have no method in common."]);
    assert_eq!(diff.warnings[0], "The runs differ in tier: auto, then unset.");
}

#[test]
fn incomplete_run_fails() {
    let complete = record_run(&[]);
    let incomplete = Report::of(&Tracker::new());
    let list_failures = |old, new| Diff::new(old, new, DiffOptions::default()).failures;
    assert_eq!(list_failures(&complete, &incomplete), ["The new run is incomplete."]);
    assert_eq!(list_failures(&incomplete, &complete), ["The old run is incomplete."]);
}

#[test]
fn code_growth_fails_above_its_threshold_and_ignores_undecided_methods() {
    let passes = |new: &[(&str, &[Stat])], max_code_growth| {
        let options = DiffOptions { max_code_growth, ..DiffOptions::default() };
        let old = record_run(&[("a", OPTIMIZED), ("b", OPTIMIZED), ("idle", &[])]);
        Diff::new(&old, &record_run(new), options).passes()
    };
    let grown = [("a", OPTIMIZED), ("b", OPTIMIZED), ("added", OPTIMIZED)];
    assert!(passes(&grown, None));
    assert!(passes(&grown, Some(0.5)));
    assert!(!passes(&grown, Some(0.49)));
    assert!(passes(&[("a", OPTIMIZED), ("b", OPTIMIZED), ("idle", OPTIMIZED)], Some(0.0)));
}

#[test]
fn each_format_has_the_verdict_and_escapes_names() {
    let diff = compare_runs(&[(UNTRUSTED_TEXT, OPTIMIZED)], &[(UNTRUSTED_TEXT, TRY_CATCH)]);
    let text = render_diff(&diff, DiffFormat::Text);
    assert!(text.starts_with("The check fails. 1 method regressed.\n"));
    assert!(text.contains("NotOptimizedTryCatch") && !text.contains('\x1b'));

    let markdown = render_diff(&diff, DiffFormat::Markdown);
    assert!(markdown.contains(r#"| \</script\>\<img src\=x onerror\=alert\(1\)\>"'\|\`\\\\n"#));
    assert!(!markdown.contains('\x1b'));

    let json: serde_json::Value =
        serde_json::from_str(&render_diff(&diff, DiffFormat::Json)).unwrap();
    assert_eq!(json["passes"], false);
    assert_eq!(json["changes"][0]["name"], UNTRUSTED_TEXT);
    assert_eq!(json["changes"][0]["new"]["status"], "NotOptimizedTryCatch");
}

#[test]
fn markdown_escapes_the_detail_of_an_exit() {
    let tracker = Tracker::new();
    tracker.set_exit(RunExit::new(ExitKind::Trap, None, "<b>*x*"));
    tracker.finish();
    let diff = Diff::new(&record_run(&[]), &Report::of(&tracker), DiffOptions::default());
    let expected = r"**The check fails. The new run ended in a trap\: \<b\>\*x\*.**";
    assert_eq!(render_diff(&diff, DiffFormat::Markdown).lines().next(), Some(expected));
}

#[test]
fn format_1_run_times_count_as_one_sample_for_each_millisecond() {
    let old = parse_ledger(VERSION_1.replace("NotOptimizedTryCatch", "OldPolicy")).unwrap();
    let new = parse_ledger(VERSION_1).unwrap();
    assert!(Diff::new(&new, &new, DiffOptions::default()).passes());
    // `parse` has 8 of 10 ms, so the upper bound of its share is 96%.
    let passes = |min_run_share| {
        let options = DiffOptions { min_run_share: Some(min_run_share), max_code_growth: None };
        Diff::new(&old, &new, options).passes()
    };
    assert_eq!([0.9, 0.97].map(passes), [false, true]);
}
