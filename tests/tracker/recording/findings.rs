//! Each kind of finding, its evidence, and the order of findings.

use std::time::Duration;

use jitledger::report::{FindingKind, Format, Report};
use jitledger::stats::*;
use serde_json::json;

use crate::support::{Stat::*, render_json};
use crate::vm_run::*;

fn list_messages(report: &Report) -> Vec<String> {
    report.findings().into_iter().map(|finding| finding.message).collect()
}

#[test]
fn json_has_the_findings_in_the_order_of_explain() {
    let report = build_vm_report();
    let findings = render_json(&report, Format::Json)["findings"].take();
    let actual = findings.as_array().unwrap().iter().map(|finding| {
        json!(["kind", "method", "run_share", "remedy", "inferred"].map(|key| &finding[key]))
    });
    let expected = [
        json!(["abnormal_exit", null, null, [], false]),
        json!(["vm_event", null, null, [], false]),
        json!(["held_back", "com.x.Parser.parse(String)", 0.12, ["--compile-huge"], true]),
        json!(["host_time", null, 0.15, [], false]),
        json!(["warm_up", "startUp", 0.11, [], false]),
        json!(["deoptimization_loop", "select", 0.06, [], false]),
        json!(["not_inlined", "hash", 0.05, ["--max-inline-size=999"], false]),
        json!(["megamorphic_call", "sumAreas", 0.04, [], true]),
        json!(["hot_method", "kernel", 0.47, [], false]),
    ];
    assert_eq!(actual.collect::<Vec<_>>(), expected);
    insta::assert_snapshot!("vm", report.explain(None).unwrap());
}

#[test]
fn too_few_samples_give_a_count_and_no_conclusion_about_time() {
    let run = VmRun::new();
    run.refuse_method(run.add_compiled("huge", INTERPRETER, 1));
    let method = run.add_compiled("f", BASELINE, 3);
    run.record_megamorphic_site(method, MegamorphicSite::new("app.js:3"));
    run.add_activity(Activity::Host, 2);
    assert_eq!(list_messages(&run.into_report()), ["huge was not compiled, with 1 of 6 samples."]);
}

#[test]
fn high_call_count_makes_a_site_hot() {
    let run = VmRun::new();
    for (name, sample_count, call_count) in
        [("hot", 2, 5000), ("rare", 2, 10), ("idle", 0, 5000), ("unsampled", 0, 40_000)]
    {
        let mut site = MegamorphicSite::new("app.js:3");
        site.call_count = Some(call_count);
        run.record_megamorphic_site(run.add_compiled(name, TOP_TIER, sample_count), site);
    }
    assert_eq!(
        list_messages(&run.into_report()),
        [
            "hot has 1 megamorphic site, with 2 of 4 samples.",
            "unsampled has 1 megamorphic site, with 0 of 4 samples."
        ]
    );
}

#[test]
fn warm_up_gives_the_recorded_cause_or_says_that_it_is_unknown() {
    let run = VmRun::new();
    run.add_compiled("unexplained", INTERPRETER, 60);
    run.deoptimize_method(run.add_compiled("demoted", BASELINE, 40), "wrong map", 1);
    run.mark_sample_tiers_inferred();
    let findings = run.into_report().findings();
    let notes: Vec<_> = findings.iter().flat_map(|finding| &finding.notes).collect();
    let expected = [
        "No attempt to compile it was recorded, and the cause is unknown.",
        "It ended with Sparkplug code, after a deoptimization: wrong map at app.js:57",
    ];
    assert_eq!(notes, expected);
    assert!(findings.iter().all(|f| f.inferred && f.message.ends_with("(inferred).")));
}

#[test]
fn warm_up_over_many_methods_is_one_finding() {
    let run = VmRun::new();
    for index in 0..50 {
        run.add_compiled(&format!("f{index}"), INTERPRETER, 2);
    }
    let expected = ["50 methods spent 100.0% of the run time outside optimized code."];
    assert_eq!(list_messages(&run.into_report()), expected);
}

#[test]
fn compile_cost_uses_cpu_time_and_not_elapsed_time() {
    let run = VmRun::new();
    for index in 0..20 {
        let (elapsed_ms, cpu_ms) = match index {
            0 => (900, 1),
            1 => (81, 81),
            _ => (1, 1),
        };
        let [elapsed, cpu] = [elapsed_ms, cpu_ms].map(|ms| Some(Duration::from_millis(ms)));
        let times = AttemptTimes { elapsed, cpu, ..AttemptTimes::default() };
        run.finished_attempt(run.add_method(Method::new(format!("f{index}"))), times).optimized(1);
    }
    let report = run.into_report();
    let expected = ["f1 took 81.0 ms of CPU time to compile, 81.0% of the compile time."];
    assert_eq!(list_messages(&report), expected);
    assert_eq!(report.findings()[0].kind, FindingKind::CompileCost);
}

#[test]
fn policy_on_a_cold_method_is_no_finding() {
    let run = VmRun::new();
    let mut attempt = run.begin_attempt(run.add_compiled("f", INTERPRETER, 0), BASELINE);
    attempt.mark_cold();
    attempt.baseline(NotOptimizedTryCatch, Why::default(), 100);
    let report = run.into_report();
    assert_eq!(report.findings(), []);
    assert!(report.explain(Some("f")).unwrap().to_string().contains("did not hold it back"));
}
