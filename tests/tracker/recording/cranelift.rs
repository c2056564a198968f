//! Cranelift's passes appear under the phase that is open, and nowhere when none is.

use cranelift_codegen::ir::Function;
use cranelift_codegen::{Context, timing};
use jitledger::report::Report;
use jitledger::stats::cranelift::install;

use crate::support::*;

#[test]
fn passes_nest_under_the_open_phase_and_allocate_nothing() {
    let (tracker, clock) = create_tracker_with_clock();
    install();
    drop(timing::egraph());
    let attempt = tracker.attempt(declare_methods(&tracker, ["f"])[0]);
    let _codegen = tracker.phase(Step::Codegen);
    install();
    let passes = (timing::compile(), timing::regalloc());
    clock.advance(from_micros(9));
    drop((passes.1, passes.0));
    Context::for_function(Function::new()).compute_cfg();
    attempt.optimized(1);

    let root = Report::of(&tracker).phases;
    let names: Vec<_> = root.walk().map(|(depth, p)| (depth, &*p.name)).collect();
    let expected = [
        (0, "total"),
        (1, "Codegen"),
        (2, "Compilation passes"),
        (3, "Register allocation"),
        (2, "Control flow graph"),
    ];
    assert_eq!(names, expected);
    let passes = root.find("Compilation passes").unwrap();
    assert_eq!((passes.time_ns, passes.allocated_bytes), (Some(9000), Some(0)));
    assert!(timing::take_current().total().is_zero());
}
