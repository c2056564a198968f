//! The output of `explain`: ranked findings, method histories, and the lookup of names.

use jitledger::report::Report;
use jitledger::stats::Method;

use crate::support::{Stat::*, *};
use crate::vm_run::build_vm_report;

fn render_explanation(report: &Report, method: Option<&str>) -> String {
    report.explain(method).unwrap().to_string()
}

#[test]
fn explanations_match_their_snapshots() {
    let report = create_sample_report();
    insta::assert_snapshot!("findings", render_explanation(&report, None));
    let histories =
        ["parse", "geo::area(int, int)", "helper"].map(|m| render_explanation(&report, Some(m)));
    insta::assert_snapshot!("histories", histories.join("\n"));
    assert_eq!(render_explanation(&report, Some("_ZN3geo4areaEii")), histories[1]);
    assert!(!render_explanation(&report, Some(UNTRUSTED_TEXT)).contains('\x1b'));
}

#[test]
fn without_run_time_findings_are_ranked_by_compile_time_and_cover_every_method() {
    let (tracker, clock) = create_tracker_with_clock();
    let methods = tracker.declare_methods((0..30).map(|i| Method::new(format!("f{i}"))));
    for (time, method) in (1..).zip(methods.ids()) {
        let attempt = tracker.attempt(method);
        let _codegen = tracker.phase(Step::Codegen);
        clock.advance(from_micros(if time == 30 { 565 } else { time }));
        match time {
            1 => attempt.not_compiled(NotCompiledPathological, Default::default()),
            30 => attempt.optimized(1),
            _ => attempt.baseline(NotOptimizedTryCatch, Default::default(), 1),
        }
    }
    let text = render_explanation(&Report::of(&tracker), None);
    for finding in [
        " 1. f29 took 565 µs of CPU time to compile, 56.5% of the compile time.",
        " 2. f28 was held back in baseline code, with 2.9% of the compile time.",
        " 7. NotOptimizedTryCatch held back 23 more methods",
        " 8. NotCompiledPathological held back 1 more method,",
    ] {
        assert!(text.contains(finding), "{text}");
    }
}

#[test]
fn hot_method_in_unoptimized_code_is_a_finding_without_being_held_back() {
    let tracker = Tracker::new();
    let [f] = declare_methods(&tracker, ["f"]);
    record_attempt(&tracker, f, NotOptimizedCold);
    let render_findings = || render_explanation(&Report::of(&tracker), None);
    assert!(render_findings().contains("No method was held back"));
    tracker.set_profile([create_profile(f, [1, 3, 0])]);
    assert!(render_findings().contains("f spent 100.0% of the run time outside optimized code."));
}

#[test]
fn methods_with_duplicate_names_are_all_explained() {
    let tracker = Tracker::new();
    declare_methods(&tracker, ["init", "init"]);
    let text = render_explanation(&Report::of(&tracker), Some("init"));
    assert!(text.contains("init (2 of 2 with this name)"));
}

#[test]
fn unknown_name_suggests_similar_names() {
    let report = create_sample_report();
    for (query, message) in [
        ("prase", "no method is named `prase`; did you mean `parse`?"),
        ("Area", "no method is named `Area`; did you mean `geo::area(int, int)`?"),
        ("aera", "no method is named `aera`; did you mean `geo::area(int, int)`?"),
        ("zzzz", "no method is named `zzzz`"),
    ] {
        assert_eq!(report.explain(Some(query)).unwrap_err().to_string(), message);
    }
}

#[test]
fn method_with_many_attempts_gets_a_summary() {
    let report = build_vm_report();
    let histories =
        ["select", "parse", "sumAreas"].map(|name| render_explanation(&report, Some(name)));
    insta::assert_snapshot!("vm_histories", histories.join("\n"));
}

#[test]
fn short_name_omits_scopes_and_parameters() {
    let tracker = Tracker::new();
    let names = [
        "com.x.Parser.parse(String)",
        "com.x.Parser.reparse()",
        "run",
        "app::run",
        "Outer$Inner.get(int)",
    ];
    declare_methods(&tracker, names);
    let report = Report::of(&tracker);
    for (query, index) in [
        ("parse", 0),
        ("Parser.parse", 0),
        ("Parser.parse(String)", 0),
        ("com.x.Parser.parse", 0),
        ("run", 2),
        ("Inner.get", 4),
    ] {
        let text = render_explanation(&report, Some(query));
        assert!(text.lines().any(|line| line == names[index]), "{query}: {text}");
    }
    for query in ["arser.parse", "String", ""] {
        assert!(report.explain(Some(query)).is_err(), "{query}");
    }
}

#[test]
fn ambiguous_short_name_lists_the_remaining_matches() {
    let tracker = Tracker::new();
    tracker.declare_methods((0..7).map(|index| Method::new(format!("C{index}.get()"))));
    let text = render_explanation(&Report::of(&tracker), Some("get"));
    assert!(text.contains("C4.get() (5 of 7 with this name)"), "{text}");
    assert!(text.ends_with("Other matches: C5.get(), C6.get()\n"), "{text}");
}

#[test]
fn omitted_history_is_reported() {
    let tracker = Tracker::builder().history_limit(4).build();
    let [method] = declare_methods(&tracker, ["f"]);
    (0..100).for_each(|_| record_attempt(&tracker, method, CompiledOptimized));
    let report = Report::of(&tracker);
    let omitted_count = 100 - report.methods[0].attempts.len();
    let expected =
        format!("Omitted: 0 methods and {omitted_count} attempts are in the totals only.");
    assert!(render_explanation(&report, None).contains(&expected));
    let history = render_explanation(&report, Some("f"));
    assert!(history.contains("after 100 attempts"), "{history}");
    assert!(history.contains(&format!("{omitted_count} earlier attempts")), "{history}");
}
