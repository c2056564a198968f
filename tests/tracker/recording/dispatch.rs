//! Dispatch counts are exact, live, and there only when asked for.

use jitledger::report::{Format, Report};
use serde_json::json;

use crate::support::{Op::*, *};

#[test]
fn each_call_from_the_host_has_one_pair_fewer_than_dispatches() {
    let tracker = Tracker::new();
    let mut table = tracker.dispatch_table();
    for _ in 0..10 {
        table.start();
        for op in [Add, Add, Jump, Return] {
            table.record(op);
        }
    }
    let expected = json!({
        "opcodes": {"i32.add": 20, "jump": 10, "return": 10},
        "pairs": {"i32.add": {"i32.add": 10, "jump": 10}, "jump": {"return": 10}},
    });
    let report = Report::of(&tracker);
    assert_eq!(render_json(&report, Format::Json)["dispatches"], expected);
    assert_eq!(render_json(&report, Format::Dispatches), expected["pairs"]);
}

#[test]
fn tables_add_up_across_threads_and_outlive_their_owners() {
    let tracker = Tracker::new();
    let threads = [(); 3].map(|()| {
        let mut table = tracker.dispatch_table();
        std::thread::spawn(move || (0..1000).for_each(|_| table.record(Jump)))
    });
    for thread in threads {
        thread.join().unwrap();
    }
    tracker.dispatch_table().record(Jump);
    let dispatches = Report::of(&tracker).dispatches.unwrap();
    assert_eq!(dispatches.opcodes["jump"], 3001);
    assert_eq!(dispatches.pairs["jump"]["jump"], 2997);
}

#[test]
fn with_no_table_there_are_no_dispatches() {
    assert_eq!(Report::of(&Tracker::new()).dispatches, None);
}
