//! Checks the invariants of a report. It reads the JSON format, as a user's script would, and
//! shares no code with the writer.

use std::collections::HashMap;

use serde_json::Value as Json;

/// Checks `report`, and returns it as JSON.
#[track_caller]
pub fn check_report(report: &jitledger::report::Report) -> Json {
    let json = serde_json::to_value(report).unwrap();
    check_report_json(&json);
    json
}

#[track_caller]
pub fn check_report_json(report: &Json) {
    let outcomes = report["outcomes"].as_object().unwrap();
    let sum_outcomes = |prefix: &str| -> u64 {
        let matching = outcomes.iter().filter(|(name, _)| name.starts_with(prefix));
        matching.map(|(_, count)| expect_u64(count)).sum()
    };
    let in_progress_count = expect_array(&report["in_progress"]).len() as u64;
    assert_eq!(
        sum_outcomes("Attempt"),
        sum_outcomes("Compiled") + sum_outcomes("NotCompiled") + in_progress_count,
        "{outcomes:?}"
    );
    assert_eq!(sum_outcomes("CompiledBaseline"), sum_outcomes("NotOptimized"), "{outcomes:?}");
    assert!(
        in_progress_count == 0 || report["complete"] == false,
        "a complete run has attempts in progress"
    );

    let methods = expect_array(&report["methods"]);
    let mut attempt_counts = HashMap::new();
    for attempt in methods.iter().flat_map(|method| expect_array(&method["attempts"])) {
        assert_eq!(attempt["outcome"] == "CompiledBaseline", attempt["reason"].is_string());
        for name in ["outcome", "reason"].iter().filter_map(|key| attempt[key].as_str()) {
            *attempt_counts.entry(name).or_insert(0) += 1;
        }
    }
    for (name, count) in outcomes.iter().filter(|(name, _)| !name.starts_with("Attempt")) {
        assert_eq!(
            expect_u64(count),
            attempt_counts.get(name.as_str()).copied().unwrap_or(0),
            "{name}"
        );
    }
    methods.iter().for_each(check_tier);

    let total_share: f64 = methods.iter().filter_map(|method| method["run_share"].as_f64()).sum();
    assert!(
        total_share == 0.0 || (total_share - 1.0).abs() < 1e-6,
        "run shares add up to {total_share}"
    );
    check_phase(&report["phases"]);
}

fn check_tier(method: &Json) {
    let has_outcome = |outcome: &str| {
        expect_array(&method["attempts"]).iter().any(|attempt| attempt["outcome"] == outcome)
    };
    let highest_tier = [("CompiledOptimized", "optimized"), ("CompiledBaseline", "baseline")]
        .into_iter()
        .find_map(|(outcome, tier)| has_outcome(outcome).then_some(tier));
    assert_eq!(
        method["tier"].as_str().filter(|&tier| tier != "interpreted"),
        highest_tier,
        "{method}"
    );
}

fn check_phase(phase: &Json) {
    let children = expect_array(&phase["children"]);
    if let Some(time) = phase["time_ns"].as_u64() {
        let children_time: u64 = children.iter().map(|child| expect_u64(&child["time_ns"])).sum();
        assert_eq!(time, expect_u64(&phase["self_ns"]) + children_time, "{}", phase["name"]);
    }
    children.iter().for_each(check_phase);
}

#[track_caller]
pub fn expect_array(json: &Json) -> &[Json] {
    json.as_array().unwrap_or_else(|| panic!("{json} is not an array"))
}

#[track_caller]
pub fn expect_u64(json: &Json) -> u64 {
    json.as_u64().unwrap_or_else(|| panic!("{json} is not an unsigned integer"))
}
