//! Imports short synthetic V8 logs, each with one sequence of records that real logs contain.

use std::fs;

use serde_json::{Value, json};

use crate::support::{TestDirectory, assert_contains, find_method, get_items};

const HEADER: &str = "v8-version,14,6,202,34,-node.59,0\nprofiler,begin,1000\n";

/// Imports `logs` as the isolates of one process, with `trace` if it is not empty.
fn import_isolates(directory: &TestDirectory, logs: &[&str], trace: &str) -> Value {
    let mut names = Vec::new();
    for (index, log) in logs.iter().enumerate() {
        names.push(format!("isolate-0x{index}-7-v8.log"));
        directory.write(&names[index], format!("{HEADER}{log}\nprofiler,end\n"));
    }
    if !trace.is_empty() {
        names.push("trace".into());
        directory.write("trace", trace);
    }
    directory.run(&format!("import {} --ledger a.ledger", names.join(" ")), 0);
    directory.read_report("a.ledger")
}

fn import_log(log: &str) -> Value {
    import_isolates(&TestDirectory::new(), &[log], "")
}

/// Code of 100 bytes for the function `f`.
fn format_code(address: u32, marker: &str) -> String {
    format!("code-creation,JS,0,5,{address:#x},100,f /a.js:2:11,0xf0,{marker}\n")
}

fn format_deoptimization(address: u32, kind: &str, reason: &str) -> String {
    format!("code-deopt,9,100,{address:#x},-1,30,{kind},</a.js:3:4>,{reason}\n")
}

/// Gives `f` code in each tier, at 0x1000 to 0x4000.
fn format_tier_up() -> String {
    [(0x1000, "~"), (0x2000, "^"), (0x3000, "+'"), (0x4000, "*'")]
        .map(|(address, marker)| format_code(address, marker))
        .concat()
}

#[test]
fn the_final_tier_is_that_of_the_code_that_remains() {
    let eager = |address| format_deoptimization(address, "deopt-eager", "wrong map");
    let osr_exit = format_deoptimization(0x4000, "deopt-eager", "exit from OSR'd inner loop");
    for (case, records, expected_tier) in [
        ("no further record", String::new(), "TurboFan"),
        ("the replaced Maglev code does not return", eager(0x4000), "Sparkplug"),
        ("older code deoptimizes", format_code(0x5000, "*") + &eager(0x4000), "TurboFan"),
        ("leaving a loop keeps the code", osr_exit, "TurboFan"),
        (
            "moved code deoptimizes",
            format!("code-move,0x4000,0x9000\n{}", eager(0x9000)),
            "Sparkplug",
        ),
        ("the code is overwritten", "code-creation,RegExp,4,9,0x4010,8,a+\n".into(), "Sparkplug"),
        (
            "flushed, then warm again",
            format_code(0x6000, "~") + &format_code(0x7000, "^"),
            "Sparkplug",
        ),
    ] {
        let report = import_log(&(format_tier_up() + &records));
        assert_eq!(find_method(&report, "f")["tier_name"], expected_tier, "{case}");
    }
}

#[test]
fn a_lazy_deoptimization_does_not_invalidate_the_code_again() {
    let report = import_log(
        &[
            format_tier_up(),
            format_deoptimization(0x4000, "dependency-change", "a reason from the future"),
            format_deoptimization(0x4000, "deopt-lazy", "(unknown)"),
        ]
        .concat(),
    );
    let actual: Vec<_> = get_items(&find_method(&report, "f")["deoptimizations"])
        .iter()
        .map(|event| json!([event["reason"], event["location"], event["invalidated"]]))
        .collect();
    let expected = [
        json!(["a reason from the future", "/a.js:3:4", true]),
        json!(["deopt-lazy", "/a.js:3:4", false]),
    ];
    assert_eq!(actual, expected);
}

#[test]
fn one_deoptimization_in_each_of_many_workers_is_no_loop() {
    let cycle = format_code(0x4000, "*")
        + &"tick,0x4001,6,0,0x0,0\n".repeat(20)
        + &format_deoptimization(0x4000, "deopt-eager", "wrong map");
    let has_loop = |logs: &[&str]| {
        let report = import_isolates(&TestDirectory::new(), logs, "");
        assert_eq!(get_items(&find_method(&report, "f")["deoptimizations"]).len(), 12);
        get_items(&report["findings"])
            .iter()
            .any(|finding| finding["kind"] == "deoptimization_loop")
    };
    assert!(has_loop(&[&cycle.repeat(12)]));
    assert!(!has_loop(&[cycle.as_str(); 12]));
}

#[test]
fn ticks_are_charged_to_a_tier_or_an_activity() {
    let report = import_log(&format!(
        "code-creation,BytecodeHandler,0,1,0x100,16,Add
         code-creation,Builtin,3,1,0x200,16,StringAdd
         {}
         tick,0x101,6,0,0x0,0,0x1005
         tick,0x3001,6,0,0x0,0
         tick,0x4001,6,0,0x0,0,overflow
         tick,0x4002,6,0,0x0,0
         tick,0x201,6,0,0x0,0,0x4001
         tick,0x999999,6,0,0x0,1
         tick,0x999999,6,1,0x77,6,0x4001
         tick,0x999999,6,0,0x0,0,0x4001
         tick,0x999999,6,0,0x0,0,0x888888,0x4001
         tick,0x999999,6,0,0x0,4
         tick,0x999999,6,0,0x0,8
         tick,0x0,6,0,0x0,0",
        format_tier_up()
    ));
    assert_eq!(report["sample_count"], 10);
    assert_eq!(find_method(&report, "f")["sample_count"], 4);
    for (tier, expected_count) in [("Ignition", 1), ("Maglev", 1), ("TurboFan", 2)] {
        assert_eq!(report["tier_samples"][tier], expected_count, "{tier}");
    }
    for (activity, expected_count) in
        [("builtin", 1), ("garbage_collection", 1), ("host", 2), ("runtime", 2)]
    {
        assert_eq!(report["activities"][activity]["sample_count"], expected_count, "{activity}");
    }
}

#[test]
fn anonymous_functions_are_numbered_by_position_within_their_scope() {
    // Each is a name, a line and a span. They are in the order in which they first ran.
    let functions = [
        ("", 1, 0..900),
        ("", 30, 700..800),
        ("main", 5, 100..600),
        ("", 9, 400..500),
        ("", 6, 200..300),
        ("", 7, 220..250),
    ];
    for line_shift in [0, 40] {
        let records = functions.iter().enumerate().map(|(index, (name, line, span))| {
            let position = if *line == 1 { "1:1".into() } else { format!("{}:3", line + line_shift) };
            format!(
                "code-creation,JS,10,5,0x{index}000,9,{name} file:///my%20app/a.js:{position},0x{index}0,~
                 code-source-info,0x{index}000,4,{},{},,,\n",
                span.start, span.end
            )
        });
        let report = import_log(&records.collect::<String>());
        assert_eq!(find_method(&report, "<a.js>")["location"], "/my app/a.js:1:1");
        for (name, line) in [
            ("main.<anonymous 1>", 6),
            ("main.<anonymous 1>.<anonymous 1>", 7),
            ("main.<anonymous 2>", 9),
            ("<a.js>.<anonymous 1>", 30),
        ] {
            let expected = format!("/my app/a.js:{}:3", line + line_shift);
            assert_eq!(find_method(&report, name)["location"], expected);
        }
    }
}

#[test]
fn an_oversized_function_is_held_back_only_once_it_is_hot() {
    let cold = "code-creation,JS,10,5,0x100000,70000,f /a.js:2:11,0xf0,~\n".to_owned()
        + &format_code(0x2000, "^");
    for (records, expected_count) in [
        (String::new(), 0),
        ("tick,0x2001,6,0,0x0,0\n".repeat(60), 1),
        (format_code(0x3000, "+"), 1),
        (format_code(0x3000, "+") + &format_code(0x4000, "*"), 0),
    ] {
        let report = import_log(&(cold.clone() + &records));
        assert_eq!(get_items(&find_method(&report, "f")["refusals"]).len(), expected_count);
    }
}

#[test]
fn the_trace_adds_aborted_and_unfinished_compiles_of_this_process_only() {
    let log = format_code(0x1000, "~") + "sfi-move,0xf0,0xe0";
    let trace = "\
[compiling method 0x1 <JSFunction f (sfi = 0xf1)> (target TURBOFAN_JS), mode: kConcurrent]
output of the program
[compiling method 0x1 <JSFunction g (sfi = 0xa1)> (target MAGLEV), mode: kConcurrent]
[aborted optimizing 0x1 <JSFunction f (sfi = 0xe1)> (target TURBOFAN_JS) because: \
Bailed out due to dependency change - took 0.010, 1.000, 0.200 ms]
[compiling method 0x1 <JSFunction f (sfi = 0xe1)> (target MAGLEV) OSR, mode: kConcurrent]
";
    let report = import_isolates(&TestDirectory::new(), &[&log], trace);
    let actual: Vec<_> = get_items(&find_method(&report, "f")["attempts"])
        .iter()
        .map(|attempt| json!([attempt["outcome"], attempt["tier_name"], attempt["time_ns"]]))
        .collect();
    let expected = [
        json!(["Bailed out due to dependency change", "TurboFan", 1_210_000]),
        json!(["Abandoned", "Maglev", null]),
    ];
    assert_eq!(actual, expected);
}

#[test]
fn disabled_optimization_is_a_refusal() {
    let log =
        format_code(0x1000, "~") + "code-disable-optimization,f,Optimization is always disabled";
    let report = import_log(&log);
    let refusal = &find_method(&report, "f")["refusals"][0];
    assert_eq!(refusal["reason"], "Optimization is always disabled");
    assert_eq!(refusal["inferred"], false);
}

#[test]
fn source_text_and_program_data_stay_out_of_the_ledger() {
    let directory = TestDirectory::new();
    let log = format!(
        "script-source,4,/a.js,{}
         code-creation,RegExp,4,5,0x500,20,SECRET+
         code-creation,JS,10,5,0x600,9,g data:text/javascript\\x2Cexport let SECRET:1:9,0xa0,~
         {}
         KeyedLoadIC,0x1001,7,3,4,P,N,0x99,SECRET,,",
        "SECRET;".repeat(500_000),
        format_code(0x1000, "~")
    );
    let report = import_isolates(&directory, &[&log], "");
    assert_contains(&find_method(&report, "g")["location"], "data-");
    assert_eq!(find_method(&report, "f")["megamorphic_sites"][0]["location"], "/a.js:3:4");
    assert!(!fs::read_to_string(directory.path("a.ledger")).unwrap().contains("SECRET"));
}

#[test]
fn what_the_preload_script_compiled_is_left_out_and_its_flags_set_the_limits() {
    let report = import_log(&format!(
        "code-creation,JS,10,1,0x100,9, /tmp/jitledger-preload.cjs:1:1,0xa0,~
         code-creation,JS,10,1,0x200,9,load node:internal/loader:4:1,0xb0,~
         code-creation,JS,11,2,0x300,9,load node:internal/loader:4:1,0xb0,^
         code-creation,Script,10,3,0x400,2, jitledger:flags --max_optimized_bytecode_size=50:1:1,0xc0,~
         {}{}",
        format_code(0x1000, "~"),
        format_code(0x3000, "+")
    ));
    assert_eq!(get_items(&report["methods"]).len(), 2);
    assert_eq!(find_method(&report, "load")["attempts"], json!([]));
    assert_contains(&find_method(&report, "f")["refusals"][0]["detail"], "over the limit of 50");
}

#[test]
fn a_hot_function_without_code_has_no_idle_reason() {
    for (sample_count, expected) in [(9, json!("not_hot_enough")), (10, Value::Null)] {
        let ticks = "tick,0x1001,6,0,0x0,0\n".repeat(sample_count);
        let report = import_log(&(format_code(0x1000, "~") + &ticks));
        assert_eq!(find_method(&report, "f")["idle"], expected);
    }
}
