//! Named tiers, deoptimizations, refusals, samples and events, live and through the ledger.

use std::time::Duration;

use jitledger::ledger::Writer;
use jitledger::report::{Format, Report};
use jitledger::stats::{self, *};
use log::Level;
use serde_json::json;

use crate::support::{Stat::*, Tracker, *};

const TIERS: [(&str, Tier); 4] = [
    ("Ignition", Tier::Interpreter),
    ("Sparkplug", Tier::Baseline),
    ("Maglev", Tier::Optimized),
    ("TurboFan", Tier::Optimized),
];

type Builder = stats::Builder<Stat, Count, Step>;

fn compile_in_tier(tracker: &Tracker, method: MethodId, tier_name: &str) {
    let mut attempt = tracker.attempt(method);
    attempt.in_tier(tracker.tier(tier_name).unwrap());
    match tier_name {
        "Sparkplug" => attempt.baseline(NotOptimizedCold, Why::default(), 10),
        _ => attempt.optimized(100),
    }
}

/// Records a run that uses every record kind of a speculative VM.
fn record_vm_run(builder: Builder) -> Tracker {
    let tracker = builder.tiers(TIERS).clock(ManualClock::new()).build();
    let names = ["demoted", "huge", "stable", "flushed", "cold"];
    let methods =
        tracker.declare_methods(names.map(|name| Method::new(name).location("app.js:4:2")));
    let [demoted, huge, stable, flushed, cold] = std::array::from_fn(|index| methods.id(index));
    let policy = Class::NotCompiled(Cause::Policy);

    compile_in_tier(&tracker, demoted, "Sparkplug");
    compile_in_tier(&tracker, demoted, "TurboFan");
    let mut deoptimization = Deoptimization::new("wrong map");
    deoptimization.location = Some("app.js:9:1".into());
    deoptimization.time_ns = Some(52);
    tracker.record_deoptimization(demoted, deoptimization);
    let reason = tracker.register_reason("TooManyDeopts", policy, "It deoptimized too often.", "");
    tracker.attempt(demoted).not_compiled(reason, Why::default());

    compile_in_tier(&tracker, huge, "Maglev");
    let reason = tracker.register_reason("TooBig", policy, "It is too large.", "Split it.");
    let why = Why { remedy: vec!["--max-size=99999".into()], ..Why::default() };
    tracker.record_refusal(huge, reason, why, true);

    let mut attempt = tracker.attempt(stable);
    drop(tracker.registered_phase(tracker.register_phase("escape analysis")));
    let mut decision = InliningDecision::new(huge, "app.js:20:3");
    decision.refused = Some("callee too big".into());
    decision.call_count = Some(9000);
    decision.inferred = true;
    attempt.call_site(decision);
    attempt.optimized(100);
    let mut deoptimization = Deoptimization::new("overflow");
    deoptimization.invalidated = false;
    tracker.record_deoptimization(stable, deoptimization);
    tracker.record_megamorphic_site(stable, MegamorphicSite::new("app.js:21:7"));

    compile_in_tier(&tracker, flushed, "Sparkplug");
    tracker.discard_code(flushed, tracker.tier("Sparkplug").unwrap(), false);

    let mut attempt = tracker.attempt(cold);
    attempt.mark_cold();
    attempt.baseline(NotOptimizedTryCatch, Why::default(), 10);

    let create_samples = |count| Samples::new(count, Duration::from_millis(1));
    for (method, tier, count) in
        [(huge, "Maglev", 40), (huge, "Maglev", 20), (demoted, "Sparkplug", 30)]
    {
        tracker.add_samples(method, tracker.tier(tier).unwrap(), create_samples(count));
    }
    tracker.add_activity_samples(Activity::GarbageCollection, create_samples(10));
    tracker.describe_reason(ReasonDescription::new(Topic::Event, "CodeCacheFull", "No space.", ""));
    tracker.record_event(VmEvent::new("CodeCacheFull"));
    tracker.set_fingerprint(cold, u64::MAX);
    tracker.mark_sample_tiers_inferred();
    tracker.add_note("The log has no phases.");
    tracker.set_exit(RunExit::new(ExitKind::Trap, Some(134), "integer divide by zero"));
    tracker
}

/// The ledger of `record_vm_run`.
fn create_vm_ledger() -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    drop(record_vm_run(Tracker::builder().ledger(Writer::create(&file).unwrap())));
    std::fs::read_to_string(file).unwrap()
}

#[test]
fn a_methods_tier_is_that_of_the_code_that_it_ended_with() {
    let report = Report::of(&record_vm_run(Tracker::builder()));
    let methods = report.methods.iter().map(|method| {
        let obstacle = method.obstacle().filter(|_| method.is_held_back());
        (method.tier, method.tier_name.as_deref().unwrap(), obstacle.map(|o| &*o.reason))
    });
    let expected = [
        (Some(Tier::Baseline), "Sparkplug", Some("TooManyDeopts")),
        (Some(Tier::Optimized), "Maglev", Some("TooBig")),
        (Some(Tier::Optimized), "TurboFan", None),
        (None, "Ignition", None),
        (Some(Tier::Baseline), "Sparkplug", None),
    ];
    assert_eq!(methods.collect::<Vec<_>>(), expected);
    assert_eq!(report.methods[0].code_bytes(), Some(10));
}

#[test]
fn refusals_and_deoptimizations_are_not_attempts() {
    let outcomes = Report::of(&record_vm_run(Tracker::builder())).outcomes;
    let names =
        ["AttemptCompilation", "CompiledOptimized", "CompiledBaseline", "TooManyDeopts", "TooBig"];
    assert_eq!(names.map(|name| outcomes[name]), [7, 3, 3, 1, 0]);
}

#[test]
fn a_cold_method_is_held_back_only_once_it_is_hot_in_either_order() {
    for is_hot_first in [false, true] {
        let tracker = Tracker::new();
        let [f] = declare_methods(&tracker, ["f"]);
        let mut attempt = tracker.attempt(f);
        attempt.mark_cold();
        if is_hot_first {
            tracker.mark_hot(f);
        }
        attempt.baseline(NotOptimizedTryCatch, Why::default(), 1);
        assert_eq!(Report::of(&tracker).methods[0].held_back().is_some(), is_hot_first);
        tracker.mark_hot(f);
        assert!(Report::of(&tracker).methods[0].held_back().is_some());
    }
}

#[test]
fn the_json_has_the_fields_of_the_contract() {
    let report = render_json(&Report::of(&record_vm_run(Tracker::builder())), Format::Json);
    let exit = json!({"kind": "trap", "code": 134, "detail": "integer divide by zero"});
    assert_eq!(report["runs"][0]["exit"], exit);
    assert_eq!(report["tiers"][2], json!({"name": "Maglev", "class": "optimized"}));
    assert_eq!([&report["sample_count"], &report["sample_period_ns"]], [100, 1_000_000]);
    assert_eq!(report["activities"]["garbage_collection"]["sample_count"], 10);
    assert_eq!(report["events"][0]["name"], "CodeCacheFull");
    let [demoted, huge] = [0, 1].map(|index| &report["methods"][index]);
    assert_eq!([&huge["sample_count"], &huge["run_share"]], [&json!(60), &json!(0.6)]);
    assert_eq!(
        [&huge["location"], &huge["instruction_count"]],
        [&json!("app.js:4:2"), &json!(null)]
    );
    assert_eq!(report["methods"][2]["attempts"][0]["inlining"][0]["inferred"], true);
    assert_eq!(huge["refusals"][0]["inferred"], true);
    let fields = ["reason", "location", "time_ns", "tier_name"];
    let deoptimization = fields.map(|field| &demoted["deoptimizations"][0][field]);
    assert_eq!(json!(deoptimization), json!(["wrong map", "app.js:9:1", 52, "TurboFan"]));
}

#[test]
fn the_summary_names_tiers_deoptimizations_and_what_was_inferred() {
    let lines = capture_log(Level::Info, || drop(record_vm_run(Tracker::builder())));
    let expected = [
        "Methods by final tier: 1 TurboFan, 1 Maglev, 2 Sparkplug, 1 not compiled.",
        "Refused without an attempt: 1 (TooBig 1).",
        "Deoptimizations: 2 (wrong map 1, overflow 1).",
        "VM events: 1 (CodeCacheFull 1).",
        "Run time: 0.0% TurboFan, 60.0% Maglev, 30.0% Sparkplug, 0.0% Ignition, 10.0% garbage collection (100 samples; tiers inferred).",
        "Held back: huge, 60.0% of run time (inferred): TooBig; lift with --max-size=99999",
        "Held back: demoted, 30.0% of run time: TooManyDeopts",
    ];
    assert_eq!(lines[5..], expected);
}

#[test]
fn the_ledger_has_the_whole_model_whenever_it_is_attached() {
    for is_attached_late in [false, true] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let writer = Writer::create(&file).unwrap();
        let tracker = if is_attached_late {
            let tracker = record_vm_run(Tracker::builder());
            tracker.attach_ledger(writer);
            tracker
        } else {
            record_vm_run(Tracker::builder().ledger(writer))
        };
        tracker.finish();
        assert_eq!(Report::read(&file).unwrap(), Report::of(&tracker));
    }
}

#[test]
fn adding_a_tracker_translates_its_reasons_and_keeps_final_tiers() {
    let total = Tracker::builder().tiers(TIERS).build();
    total.register_reason("Unrelated", Class::NotCompiled(Cause::Limit), "", "");
    let source = record_vm_run(Tracker::builder());
    total.add(&source);
    let [actual, expected] = [&total, &source].map(Report::of);
    assert_eq!([actual.outcomes["TooManyDeopts"], actual.outcomes["Unrelated"]], [1, 0]);
    let describe = |report: &Report| -> Vec<_> {
        let methods = report.methods.iter();
        methods.map(|m| (m.tier_name.clone(), m.obstacle().cloned(), m.sample_count)).collect()
    };
    assert_eq!(describe(&actual), describe(&expected));
    assert_eq!(actual.refusal_counts, expected.refusal_counts);
}

#[test]
fn merging_runs_with_different_tiers_keeps_samples_with_their_tier() {
    let tracker = Tracker::new();
    let [f] = declare_methods(&tracker, ["f"]);
    tracker.add_samples(f, tracker.tier("optimized").unwrap(), Samples::new(5, from_micros(1)));
    let mut report = Report::of(&tracker);
    report.merge(Report::of(&record_vm_run(Tracker::builder())));
    let find_samples = |method: usize, tier: &str| {
        let tier_index = report.tiers.iter().position(|info| info.name == tier).unwrap();
        report.methods[method].tier_sample_counts[tier_index]
    };
    assert_eq!([find_samples(0, "optimized"), find_samples(2, "Maglev")], [5, 60]);
    assert!(report.tiers.is_sorted_by_key(|tier| tier.class));
}

#[test]
fn a_run_that_was_cut_short_stays_incomplete() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let builder = Tracker::builder().external_process(7, 1000);
    let tracker = record_vm_run(builder.ledger(Writer::create(&file).unwrap()));
    tracker.finish_incomplete();
    let report = Report::read(&file).unwrap();
    assert_eq!(report, Report::of(&tracker));
    assert_eq!((report.complete, report.runs[0].pid), (false, 7));
    assert_eq!((report.runs[0].timer_ns, report.phases.allocated_bytes), (None, None));
}

#[test]
fn format_2_skips_unknown_record_kinds_and_rejects_invalid_known_ones() {
    let ledger = create_vm_ledger();
    let extended = ledger.replace("{\"exit\"", "{\"future\":{\"id\":[1]}}\n{\"exit\"");
    assert_eq!(parse_ledger(extended).unwrap(), parse_ledger(&ledger).unwrap());
    for (original, replacement, cause) in [
        (r#""tier":"Maglev""#, r#""tier":"C2""#, "tier C2 is not declared"),
        (r#""tier":"Maglev""#, r#""tier":"Sparkplug""#, "cannot give optimized code"),
        (r#"{"refusal":{"method":1"#, r#"{"refusal":{"method":9"#, "method 9 is not declared"),
        (r#"{"reason":{"name":"TooBig""#, r#"{"reason":{"name":"TooManyDeopts""#, "declared twice"),
        (r#""sample_counts":[0,30]"#, r#""sample_counts":[0,0,0,0,1]"#, "counts for 5 tiers"),
        (r#""invalidated":true"#, r#""invalidated":1"#, "expected a boolean"),
    ] {
        let line_number = 1 + ledger.lines().position(|line| line.contains(original)).unwrap();
        let error = parse_ledger(ledger.replacen(original, replacement, 1)).unwrap_err();
        assert_eq!(error.line, Some(line_number as u64), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn docs_describe_every_field_of_the_ledger() {
    fn collect_keys(value: &serde_json::Value, keys: &mut Vec<String>) {
        for (key, child) in value.as_object().into_iter().flatten() {
            keys.push(key.clone());
            collect_keys(child, keys);
        }
        value.as_array().into_iter().flatten().for_each(|item| collect_keys(item, keys));
    }
    let mut keys = Vec::new();
    for line in create_vm_ledger().lines() {
        collect_keys(&serde_json::from_str(line).unwrap(), &mut keys);
    }
    assert!(keys.iter().any(|key| key == "deoptimization"));
    let manual = include_str!("../../../docs/ledger.md");
    keys.retain(|key| !manual.contains(&format!("`{key}`")));
    assert_eq!(keys, [""; 0]);
}

#[test]
fn adding_a_tracker_with_other_tiers_keeps_the_ledger_readable() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let total = Tracker::builder().ledger(Writer::create(&file).unwrap()).build();
    total.add(&record_vm_run(Tracker::builder()));
    total.finish();
    let report = Report::read(&file).unwrap();
    assert_eq!(report.methods[0].deoptimizations[0].tier_name.as_deref(), Some("optimized"));
    assert_eq!(report, Report::of(&total));
}

#[test]
fn a_summary_marks_inferred_reasons_of_records_that_it_omits() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let tracker = record_vm_run(Tracker::builder().ledger(Writer::create(&file).unwrap()));
    let [f] = declare_methods(&tracker, ["f"]);
    let mut deoptimization = Deoptimization::new("dependency change");
    deoptimization.inferred = true;
    tracker.record_deoptimization(f, deoptimization);
    tracker.finish();
    let ledger = std::fs::read(&file).unwrap();
    let text = render_report(&Report::read_summary(&ledger[..], "a").unwrap(), Format::Text);
    let is_marked =
        |reason| text.lines().find(|line| line.contains(reason)).unwrap().contains("inferred");
    assert_eq!(["dependency change", "wrong map"].map(is_marked), [true, false], "{text}");
}

#[test]
fn the_summary_weights_samples_by_their_duration() {
    let lines = capture_log(Level::Info, || {
        let tracker = Tracker::new();
        let [f] = declare_methods(&tracker, ["f"]);
        let tier = tracker.tier("optimized").unwrap();
        tracker.add_samples(f, tier, Samples::new(1, from_micros(3)));
        tracker.add_activity_samples(Activity::GarbageCollection, Samples::new(1, from_micros(1)));
    });
    let expected = "Run time: 75.0% optimized, 0.0% baseline, 0.0% interpreted, 25.0% garbage collection (2 samples).";
    assert_eq!(lines.last().unwrap(), expected);
}
