//! Each format, on synthetic runs, on an empty run, and with markup and control characters in names.

use jitledger::report::{Format, Report};
use jitledger::stats::{self, Counter, Key, ManualClock, Rate, Unit, Why};
use serde_json::json;
use strum::{IntoStaticStr, VariantArray};

use crate::support::*;
use crate::vm_run::*;

#[test]
fn text_formats_match_their_snapshots() {
    let report = create_sample_report();
    for format in [Format::Text, Format::Nvp, Format::Benchmark, Format::Openmetrics] {
        insta::assert_snapshot!(format.to_string(), render_report(&report, format));
    }
}

#[test]
fn json_has_the_documented_fields() {
    let report = render_json(&create_sample_report(), Format::Json);
    let (method, phases) = (&report["methods"][0], &report["phases"]);
    let attempt = &method["attempts"][0];
    let expected = [
        (&report, json!({"format_version": 1, "complete": true, "in_progress": []})),
        (&report["outcomes"], json!({"CompiledBaseline": 2, "NotCompiledAbandoned": 0})),
        (&report["counters"], json!({"CodeBytes": 712})),
        (method, json!({"name": "parse", "tier": "baseline", "run_share": 0.8})),
        (&report["methods"][4], json!({"tier": null, "idle": "never_called", "attempts": []})),
        (attempt, json!({"outcome": "CompiledBaseline", "reason": "NotOptimizedTryCatch"})),
        (attempt, json!({"detail": "1 try region", "location": "app.toy:41:3"})),
        (
            attempt,
            json!({"remedy": ["--optimize-try-catch"], "time_ns": 200_000, "code_bytes": 212}),
        ),
        (phases, json!({"name": "total", "count": 4, "time_ns": 1_000_000, "self_ns": 100_000})),
        (phases, json!({"max_bytes": 10_240, "abs_max_method": "_ZN3geo4areaEii"})),
        (&attempt["phases"]["children"][0], json!({"name": "Parse", "allocated_bytes": 1024})),
    ];
    for (object, fields) in expected {
        for (name, value) in fields.as_object().unwrap() {
            assert_eq!(object.get(name), Some(value), "{name}");
        }
    }
}

#[test]
fn trace_has_a_slice_for_each_attempt() {
    let trace = render_json(&create_sample_report(), Format::Trace);
    let events = trace["traceEvents"].as_array().unwrap().iter();
    let slices: Vec<_> = events.filter(|event| event["ph"] == "X").collect();
    assert_eq!(slices.len(), 4);
    assert_eq!([&slices[0]["ts"], &slices[0]["dur"]], [100.0, 200.0]);
    assert_eq!(slices[0]["args"]["phases_us"]["Codegen/register allocation"], 100.0);
}

#[test]
fn empty_report_has_no_division_by_zero() {
    for report in [Report::of(&create_tracker_with_clock().0), Report::default()] {
        for &format in Format::VARIANTS.iter().filter(|&&f| f != Format::Html) {
            let text = render_report(&report, format);
            assert!(
                !text.contains("NaN") && !text.replace("inferred", "").contains("inf"),
                "{text}"
            );
        }
        assert!(report.rates.values().all(|rate| rate.value.is_none()));
    }
}

#[test]
fn text_shows_a_short_time_in_nanoseconds() {
    let (tracker, clock) = create_tracker_with_clock();
    let phase = tracker.phase(Step::Parse);
    clock.advance(std::time::Duration::from_nanos(420));
    drop(phase);
    let report = Report::of(&tracker);
    assert!(render_report(&report, Format::Text).contains("420 ns"));
}

#[test]
fn every_counter_is_printed_even_at_zero() {
    use Format::*;
    let report = Report::of(&Tracker::new());
    for format in [Text, Json, Benchmark, Html, Openmetrics, Prometheus] {
        let text = render_report(&report, format);
        assert!(Count::ALL.iter().all(|c| text.contains(c.name())), "{format}");
    }
}

#[test]
fn text_fits_100_columns_with_long_names() {
    let tracker = Tracker::new();
    let attempt = tracker.attempt(declare_methods(&tracker, [&"long_".repeat(200)])[0]);
    let _phases = Step::VARIANTS.iter().map(|&step| tracker.phase(step)).collect::<Vec<_>>();
    drop(std::hint::black_box(vec![0u8; 999_999]));
    attempt.not_compiled(Stat::NotCompiledCannotBuildSsa, Why::default());
    let text = Report::of(&tracker).to_string();
    assert!(text.contains("long_long"));
    assert!(text.lines().all(|line| line.chars().count() <= 100), "{text}");
}

#[test]
fn markup_and_control_characters_are_escaped_in_every_format() {
    let mut report = create_sample_report();
    report.in_progress.push(UNTRUSTED_TEXT.into());
    report.complete = false;
    report.runs[0].info.input = UNTRUSTED_TEXT.into();
    report.phases.children[0].name = UNTRUSTED_TEXT.into();
    report.counters.insert(UNTRUSTED_TEXT.into(), Some(1));
    for &format in Format::VARIANTS {
        let text = render_report(&report, format);
        assert!(!text.contains('\x1b') && !text.contains("\\\n"), "{format}");
    }
    let page = render_report(&report, Format::Html);
    assert!(!page.contains("<img"));
    assert_eq!(page.matches("</script>").count(), page.matches("<script").count());
    assert_eq!(render_json(&report, Format::Json)["methods"][2]["name"], UNTRUSTED_TEXT);
}

#[test]
fn write_error_is_returned() {
    let report = create_sample_report();
    for &format in Format::VARIANTS {
        assert!(report.write(format, &mut &mut [0u8; 4][..]).is_err());
    }
}

#[test]
fn vm_records_are_escaped_in_every_format() {
    let run = VmRun::new();
    let method = run.add_method(stats::Method::new("f").location(UNTRUSTED_TEXT));
    run.add_tier_samples(method, INTERPRETER, 100);
    run.deoptimize_method(method, UNTRUSTED_TEXT, 10);
    run.record_megamorphic_site(method, stats::MegamorphicSite::new(UNTRUSTED_TEXT));
    run.record_event(stats::VmEvent::new(UNTRUSTED_TEXT));
    run.add_note(UNTRUSTED_TEXT);
    run.set_exit(stats::RunExit::new(stats::ExitKind::Trap, None, UNTRUSTED_TEXT));
    let report = run.into_report();
    let explanations = [None, Some("f")].map(|name| report.explain(name).unwrap().to_string());
    for text in
        Format::VARIANTS.iter().map(|&format| render_report(&report, format)).chain(explanations)
    {
        assert!(!text.contains('\x1b') && !text.contains("\\\n"), "{text}");
    }
    assert!(!render_report(&report, Format::Html).contains("<img"));
}

#[test]
fn vm_run_matches_its_snapshots() {
    let report = build_vm_report();
    for format in [Format::Text, Format::Prometheus] {
        insta::assert_snapshot!(format!("vm_{format}"), render_report(&report, format));
    }
}

#[test]
fn trace_has_an_instant_for_each_deoptimization_and_vm_event() {
    let trace = render_json(&build_vm_report(), Format::Trace);
    let events = trace["traceEvents"].as_array().unwrap();
    let instants: Vec<_> = events.iter().filter(|event| event["ph"] == "i").collect();
    assert_eq!(instants.len(), 21);
    let deoptimization =
        json!([instants[0]["name"], instants[0]["ts"], instants[0]["args"]["reason"]]);
    assert_eq!(deoptimization, json!(["select", 8000.0, "wrong map"]));
    assert_eq!(instants[20]["name"], "CodeCacheFull");
    let arguments = &events.iter().find(|event| event["ph"] == "X").unwrap()["args"];
    assert_eq!(json!([arguments["tier"], arguments["cpu_us"]]), json!([MID_TIER, 1000.0]));
}

#[test]
fn prometheus_and_openmetrics_differ_only_in_comment_lines() {
    let report = create_sample_report();
    let [prometheus, openmetrics] =
        [Format::Prometheus, Format::Openmetrics].map(|f| render_report(&report, f));
    let is_sample = |line: &&str| !line.starts_with('#');
    assert!(prometheus.lines().filter(is_sample).eq(openmetrics.lines().filter(is_sample)));
    assert!(!prometheus.contains("# EOF"));
    for sample in prometheus.lines().filter(is_sample) {
        let name = sample.split(['{', ' ']).next().unwrap();
        let metric_type = if name.ends_with("_total") { "counter" } else { "gauge" };
        assert!(prometheus.contains(&format!("# TYPE {name} {metric_type}\n")), "{sample}");
    }
}

#[test]
fn benchmarker_fields_have_darts_meanings() {
    let (tracker, clock) = create_tracker_with_clock();
    let mut stopwatch = tracker.stopwatch();
    clock.advance(from_micros(3));
    stopwatch.enter(Step::Codegen);
    clock.advance(std::time::Duration::from_nanos(10_600));
    for _ in 0..2 {
        let _regalloc = stopwatch.subdivide(Step::Regalloc);
        clock.advance(std::time::Duration::from_nanos(100_300));
        let _parse = stopwatch.subdivide(Step::Parse);
        clock.advance(from_micros(20));
    }
    stopwatch.stop();
    clock.advance(from_micros(5000));
    tracker.finish();

    let make_phase = |phase, runtime, subdivides: &[(&str, u64, u64)], overhead| {
        let subdivides = (subdivides.iter()).map(
            |(phase, runtime, count)| json!({"phase": phase, "runtime": runtime, "count": count}),
        );
        let subdivides: Vec<_> = subdivides.collect();
        json!({"phase": phase, "runtime": runtime, "subdivides": subdivides, "estimatedSubdividesOverhead": overhead})
    };
    let self_time = "subdividesUnaccountedFor";
    let subdivides = [(self_time, 10, 1), ("Parse", 40, 2), ("register allocation", 200, 2)];
    let phases = [
        make_phase("implicitInitialization", 3, &[(self_time, 3, 1)], 0),
        make_phase("Decode", 0, &[], 0),
        make_phase("Parse", 0, &[], 0),
        make_phase("Codegen", 251, &subdivides, 1),
        make_phase("register allocation", 0, &[], 0),
        make_phase("unknown", 5000, &[], 5000),
    ];
    let actual = render_json(&Report::of(&tracker), Format::Benchmarker);
    assert_eq!(actual, json!({"totalTime": 5254, "phases": phases}));
}

#[test]
fn benchmark_has_darts_header_units_density_and_code_size() {
    #[derive(Clone, Copy, VariantArray, IntoStaticStr)]
    enum CodeCounter {
        Tokens,
        CodeBytes,
        MetadataBytes,
    }
    impl Counter for CodeCounter {
        fn unit(self) -> Unit {
            if matches!(self, Self::Tokens) { Unit::Count } else { Unit::Bytes }
        }

        fn rates() -> Vec<Rate> {
            vec![
                Rate::ratio("CodeDensity", Self::CodeBytes, Self::Tokens),
                Rate::speed("ParserSpeed", Self::Tokens, Step::Parse),
            ]
        }
    }
    let clock = ManualClock::new();
    let tracker = stats::Tracker::<Stat, CodeCounter, Step>::builder().clock(clock.clone()).build();
    let phase = tracker.phase(Step::Parse);
    clock.advance(from_micros(2500));
    drop(phase);
    tracker.count(CodeCounter::Tokens, 1000);
    tracker.count(CodeCounter::CodeBytes, 8192);
    tracker.count(CodeCounter::MetadataBytes, 2048);
    let text = render_report(&Report::of(&tracker), Format::Benchmark);
    for expected in [
        "==== Compiler Stats for isolate '1 run' ====",
        "Tokens: 1000",
        "ParseTime: 2 ms",
        "CompilerTime: 2 ms",
        "ParserSpeed: 400 tokens/ms",
        "CodeDensity: 125 tokens/KB",
        "CodeSize: 10 KB",
        "InstrSize: 8 KB",
    ] {
        assert!(text.lines().any(|line| line == expected), "{expected}: {text}");
    }
}

#[test]
fn summary_formats_are_the_same_from_a_summary() {
    let full = parse_ledger(VERSION_1).unwrap();
    let summary = Report::read_summary(VERSION_1.as_bytes(), "test.ledger").unwrap();
    for &format in Format::VARIANTS {
        let is_equal = render_report(&summary, format) == render_report(&full, format);
        assert_eq!(is_equal, format.is_summary(), "{format}");
    }
}
