//! The interpreter's dispatch counts are exact, across calls, returns and exceptions.

use jitledger::TierMode;
use serde_json::{Value as Json, json};

use crate::checker::{check_report, expect_u64};
use crate::inputs::{SAMPLES, make_function};
use crate::support::{Guest, make_tier_config, modify_config};

fn make_counting_guest(text: &str) -> Guest {
    Guest::new(
        modify_config(make_tier_config(TierMode::Interpreter), |config| {
            config.count_dispatches = true
        }),
        text,
    )
}

fn get_dispatch_counts(guest: &Guest) -> Json {
    check_report(&guest.report())["dispatches"].take()
}

fn sum_counts(counts: &Json) -> u64 {
    counts
        .as_object()
        .map_or_else(|| expect_u64(counts), |inner| inner.values().map(sum_counts).sum())
}

#[test]
fn a_loop_with_a_call_has_known_counts() {
    let body =
        "header:\n x = call decrement(x)\n is_positive = i32.gt_s x, 0\n br_if is_positive, header";
    let mut guest = make_counting_guest(
        &(make_function("f", body) + &make_function("decrement", "x = i32.sub x, 1")),
    );
    guest.call_i32("f", 10);
    let expected = json!({
        "opcodes": {"call": 10, "i32.sub": 10, "i32.gt_s": 10, "br_if": 10, "return": 11},
        "pairs": {
            "call": {"i32.sub": 10},
            "i32.sub": {"return": 10},
            "return": {"i32.gt_s": 10},
            "i32.gt_s": {"br_if": 10},
            "br_if": {"call": 9, "return": 1},
        },
    });
    assert_eq!(get_dispatch_counts(&guest), expected);
}

#[test]
fn a_throw_is_paired_with_the_first_instruction_of_its_handler() {
    let text = "tag Failed()\nfunc fail() {\n throw Failed()\n}\n".to_owned()
        + &make_function("f", "try error -> caught {\n call fail()\n}\ncaught:\n x = i32.add x, 1");
    let mut guest = make_counting_guest(&text);
    guest.call_i32("f", 0);
    let pairs = json!({"call": {"throw": 1}, "throw": {"i32.add": 1}, "i32.add": {"return": 1}});
    assert_eq!(get_dispatch_counts(&guest)["pairs"], pairs);
}

#[test]
fn each_call_from_the_host_has_one_pair_fewer_than_dispatches() {
    let mut guest = make_counting_guest(SAMPLES);
    for call_count in 1..=2 {
        guest.call::<i32, i64>("run", 1).unwrap();
        let counts = get_dispatch_counts(&guest);
        assert_eq!(sum_counts(&counts["opcodes"]), sum_counts(&counts["pairs"]) + call_count);
    }
}

#[test]
fn dispatch_counts_are_null_by_default() {
    let mut guest = Guest::new(make_tier_config(TierMode::Interpreter), &make_function("f", ""));
    guest.call_i32("f", 0);
    assert_eq!(get_dispatch_counts(&guest), Json::Null);
}
