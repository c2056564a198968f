//! Each rule of `diff --check` fails on its regression, and passes on the variation between runs
//! of an unchanged program.

use jitledger::report::{Diff, DiffOptions, Report, Verdict};
use jitledger::stats::*;

use crate::support::Stat::*;
use crate::vm_run::*;

/// Records a run that has `other_samples` in an optimized method, and whatever `record` adds.
fn record_run(other_samples: u64, record: impl FnOnce(&VmRun)) -> Report {
    record_into(VmRun::new(), other_samples, record)
}

fn record_into(run: VmRun, other_samples: u64, record: impl FnOnce(&VmRun)) -> Report {
    run.add_compiled("other", TOP_TIER, other_samples);
    record(&run);
    run.into_report()
}

fn compare(old: &Report, new: &Report) -> Diff {
    Diff::new(old, new, DiffOptions::default())
}

#[track_caller]
fn assert_passes(old: &Report, new: &Report) {
    let diff = compare(old, new);
    assert!(diff.passes(), "{diff}");
}

#[track_caller]
fn assert_fails_with(old: &Report, new: &Report, expected: &str) {
    let diff = compare(old, new);
    let regressions = diff.changes.iter().filter(|c| c.fails).flat_map(|c| &c.regressions);
    let mut messages = regressions.map(|r| &r.message).chain(&diff.failures);
    assert!(!diff.passes() && messages.any(|message| message == expected), "{diff}");
}

/// Records a run in which `name` is refused and has `samples` of 1,000.
fn record_refused(name: &str, samples: u64) -> Report {
    record_run(1000 - samples, |run| {
        run.refuse_method(run.add_compiled(name, INTERPRETER, samples))
    })
}

fn record_compiled(name: &str, tier: &str, samples: u64) -> Report {
    record_run(1000 - samples, |run| _ = run.add_compiled(name, tier, samples))
}

const HELD_BACK: &str = "f is now held back: NotCompiledPathological (inferred: 9000 bytes; the \
    limit is 8000); lift with --compile-huge";

#[test]
fn new_limit_on_top_tier_method_fails_at_any_share() {
    assert_fails_with(&record_compiled("f", TOP_TIER, 0), &record_refused("f", 0), HELD_BACK);
}

#[test]
fn hot_held_back_method_fails_if_it_was_cold_absent_or_renamed() {
    for old in [
        record_compiled("f", BASELINE, 1),
        record_compiled("f", MID_TIER, 500),
        record_compiled("f", INTERPRETER, 500),
        record_compiled("renamed", TOP_TIER, 500),
        record_run(1000, |_| {}),
    ] {
        assert_fails_with(&old, &record_refused("f", 500), HELD_BACK);
        // 15 of 1,000 samples do not prove a share of 1%.
        assert_passes(&old, &record_refused("f", 15));
    }
    assert_passes(&record_refused("f", 1), &record_refused("f", 500));
}

#[test]
fn policy_on_cold_method_fails_only_once_it_becomes_hot() {
    let record_try_catch = |samples, is_hot| {
        record_run(1000, |run| {
            let method = run.add_compiled("f", INTERPRETER, samples);
            let mut attempt = run.begin_attempt(method, BASELINE);
            attempt.mark_cold();
            attempt.baseline(NotOptimizedTryCatch, Why::default(), 100);
            if is_hot {
                run.mark_hot(method);
            }
        })
    };
    assert_passes(&record_compiled("f", TOP_TIER, 50), &record_try_catch(50, false));
    // The hotness counter crossed its threshold in only one of two similar runs.
    assert_passes(&record_try_catch(50, false), &record_try_catch(60, true));
    let expected = "f is now held back: NotOptimizedTryCatch";
    assert_fails_with(&record_try_catch(1, false), &record_try_catch(500, true), expected);
}

#[test]
fn bailout_that_identical_input_had_no_time_to_reach_passes() {
    let record_input = |input_hash, bails_out| {
        record_into(VmRun::with_input_hash(input_hash), 500, |run| {
            let method = run.add_compiled("f", BASELINE, 500);
            if bails_out {
                let attempt = run.begin_attempt(method, TOP_TIER);
                attempt.not_compiled(NotCompiledCannotBuildSsa, Why::default());
            }
        })
    };
    assert_passes(&record_input("a", false), &record_input("a", true));
    let expected = "f is now held back: NotCompiledCannotBuildSsa";
    assert_fails_with(&record_input("a", false), &record_input("b", true), expected);
}

#[test]
fn min_run_share_excuses_only_a_share_that_is_surely_below_it() {
    let passes_with_samples = |total| {
        let old = record_run(total, |run| _ = run.add_compiled("f", TOP_TIER, 0));
        let new = record_run(total, |run| run.refuse_method(run.add_compiled("f", INTERPRETER, 0)));
        let options = DiffOptions { min_run_share: Some(0.01), max_code_growth: None };
        Diff::new(&old, &new, options).passes()
    };
    assert_eq!([0, 7, 600, 700].map(passes_with_samples), [false, false, false, true]);
}

#[test]
fn hot_method_left_in_lower_tier_by_deoptimization_fails() {
    let record_demoted = |reason, mid_tier_samples| {
        record_run(500, |run| {
            let method = run.add_compiled("f", MID_TIER, mid_tier_samples);
            run.deoptimize_method(method, reason, 1);
            run.add_tier_samples(method, TOP_TIER, 500 - mid_tier_samples);
        })
    };
    let old = record_compiled("f", TOP_TIER, 500);
    let expected = "f now ends with Maglev code, not TurboFan code, after a deoptimization: \
        wrong map at app.js:57";
    assert_fails_with(&old, &record_demoted("wrong map", 400), expected);
    // Deoptimized just before the end, deoptimized for a transient reason, and not yet optimized.
    assert_passes(&old, &record_demoted("wrong map", 10));
    assert_passes(&old, &record_demoted(DEPENDENCY_CHANGED, 400));
    assert_passes(&old, &record_compiled("f", MID_TIER, 500));
}

#[test]
fn hot_method_left_in_lower_tier_by_bailout_fails() {
    let record_failed_attempt = |is_abandoned: bool| {
        record_run(500, |run| {
            let attempt = run.begin_attempt(run.add_compiled("f", BASELINE, 500), TOP_TIER);
            let class = Class::NotCompiled(Cause::Transient);
            let reason = run.register_reason("OutOfMemory", class, "", "");
            if !is_abandoned {
                attempt.not_compiled(reason, Why::default());
            }
        })
    };
    let old = record_compiled("f", TOP_TIER, 500);
    let expected =
        "f now ends with Sparkplug code, not TurboFan code, after a bailout: OutOfMemory";
    assert_fails_with(&old, &record_failed_attempt(false), expected);
    assert_passes(&old, &record_failed_attempt(true));
}

#[test]
fn deoptimization_loop_fails_only_if_it_is_new() {
    let record_loop = |reason, count| {
        record_run(1000, |run| {
            run.deoptimize_method(run.add_compiled("f", BASELINE, 0), reason, count)
        })
    };
    let expected = "f is now in a deoptimization loop, with 20 invalidations against 1. \
        Reasons: wrong map at app.js:57 (20)";
    assert_fails_with(&record_loop("wrong map", 1), &record_loop("wrong map", 20), expected);
    for (old_count, new_count) in [(0, 7), (3, 12), (20, 45)] {
        assert_passes(&record_loop("wrong map", old_count), &record_loop("wrong map", new_count));
    }
    assert_passes(&record_loop("wrong map", 0), &record_loop(DEPENDENCY_CHANGED, 20));
}

#[test]
fn hot_callee_that_a_limit_keeps_from_being_inlined_fails() {
    let record_call = |tier, refusal, callee_samples| {
        record_run(1000 - callee_samples, |run| {
            let callee = run.add_compiled("step", TOP_TIER, callee_samples);
            run.compile_caller(run.add_compiled("main", BASELINE, 0), tier, callee, refusal);
        })
    };
    let old = record_call(TOP_TIER, None, 0);
    let new = record_call(TOP_TIER, Some(TOO_LARGE), 800);
    let expected =
        "main no longer inlines step: too large at app.js:12; lift with --max-inline-size=999";
    assert_fails_with(&old, &new, expected);
    // The share that counts is the callee's: the caller has no samples.
    let options = DiffOptions { min_run_share: Some(0.5), max_code_growth: None };
    assert!(!Diff::new(&old, &new, options).passes());

    assert_passes(&new, &new);
    assert_passes(&old, &record_call(TOP_TIER, Some(TOO_LARGE), 20));
    assert_passes(&old, &record_call(TOP_TIER, Some(COLD_SITE), 800));
    assert_passes(&old, &record_call(TOP_TIER, Some("not described"), 800));
    assert_passes(&old, &record_call(MID_TIER, Some(TOO_LARGE), 800));
}

#[test]
fn inlining_refusal_that_the_old_run_gave_at_another_site_passes() {
    let record_calls = |refusals: [Option<&str>; 2]| {
        record_run(200, |run| {
            let callee = run.add_compiled("step", TOP_TIER, 800);
            for (name, refusal) in ["a", "b"].into_iter().zip(refusals) {
                run.compile_caller(run.add_compiled(name, BASELINE, 0), TOP_TIER, callee, refusal);
            }
        })
    };
    let new = record_calls([Some(TOO_LARGE), None]);
    assert_passes(&record_calls([None, Some(TOO_LARGE)]), &new);
    assert!(!compare(&record_calls([None, None]), &new).passes());
}

#[test]
fn only_a_new_event_that_stops_compilation_fails() {
    let old = record_run(10, |_| {});
    let new = record_run(10, VmRun::stop_compilation);
    assert_fails_with(&old, &new, "The new run stopped compiling: CodeCacheFull at 81.0 ms.");
    assert_passes(&new, &new);
    assert_passes(&old, &record_run(10, |run| run.record_event(VmEvent::new("CodeCacheSweep"))));
}

#[test]
fn abnormal_exit_fails_unless_the_old_run_ended_the_same_way() {
    let record_exit = |kind, code, detail| {
        record_run(10, |run| run.set_exit(RunExit::new(kind, Some(code), detail)))
    };
    let success = record_exit(ExitKind::Exit, 0, "");
    for (kind, code, detail, predicate) in [
        (ExitKind::Trap, 134, "unreachable", "ended in a trap: unreachable (status 134)"),
        (ExitKind::Exception, 1, "", "ended in an uncaught exception (status 1)"),
        (ExitKind::Signal, 143, "SIGTERM", "was terminated by a signal: SIGTERM (status 143)"),
        (ExitKind::Error, 2, "", "ended in an error (status 2)"),
        (ExitKind::Exit, 3, "", "exited (status 3)"),
    ] {
        let failure = record_exit(kind, code, detail);
        assert_fails_with(&success, &failure, &format!("The new run {predicate}."));
        assert_passes(&failure, &failure);
        assert_passes(&failure, &success);
        // With no recorded old exit, a non-zero exit code may be normal.
        let diff = compare(&record_run(10, |_| {}), &failure);
        assert_eq!(
            (diff.passes(), diff.warnings.len() == 1),
            (kind == ExitKind::Exit, kind == ExitKind::Exit)
        );
    }
}

#[test]
fn runs_with_no_common_method_or_no_new_attempt_fail() {
    let record_idle = |name, idle| {
        let run = VmRun::new();
        run.set_idle([(run.add_compiled(name, INTERPRETER, 0), idle)]);
        run.into_report()
    };
    let old = record_run(10, |_| {});
    let expected = "The two runs have no method in common.";
    assert_fails_with(&old, &record_idle("main", Idle::StillQueued), expected);
    let expected = "The new run has no attempt, and the old run has 1 attempt.";
    assert_fails_with(&old, &record_idle("other", Idle::NotHotEnough), expected);
    assert_passes(&old, &record_idle("other", Idle::StillQueued));
}

#[test]
fn code_growth_ignores_differences_in_entry_point_and_inlining() {
    let record_code = |at_loop: bool, inlines: bool, code_bytes| {
        record_run(10, |run| {
            let method = run.add_compiled("f", INTERPRETER, 0);
            let mut attempt = run.begin_attempt(method, TOP_TIER);
            if at_loop {
                attempt.at_loop("app.js:9".into());
            }
            if inlines {
                attempt.call_site(InliningDecision::new(method, "app.js:12"));
            }
            attempt.optimized(code_bytes);
        })
    };
    let options = DiffOptions { min_run_share: None, max_code_growth: Some(0.05) };
    let passes = |old, new| Diff::new(&old, &new, options).passes();
    assert!(passes(record_code(true, false, 100), record_code(false, false, 900)));
    assert!(passes(record_code(false, false, 100), record_code(false, true, 900)));
    assert!(!passes(record_code(false, true, 100), record_code(false, true, 900)));
    assert!(!passes(record_code(true, false, 100), record_code(true, false, 900)));
}

#[test]
fn code_growth_ignores_a_tier_difference_under_the_same_limit() {
    let record_tier = |tier, code_bytes| {
        record_run(10, |run| {
            let method = run.add_compiled("f", BASELINE, 0);
            run.refuse_method(method);
            if tier != BASELINE {
                run.begin_attempt(method, tier).optimized(code_bytes);
            }
        })
    };
    let options = DiffOptions { min_run_share: None, max_code_growth: Some(0.0) };
    assert!(Diff::new(&record_tier(BASELINE, 0), &record_tier(MID_TIER, 900), options).passes());
    assert!(!Diff::new(&record_tier(MID_TIER, 800), &record_tier(MID_TIER, 900), options).passes());
}

/// Records hot methods, each of which is refused or else optimized.
fn record_methods(input_hash: &str, methods: impl IntoIterator<Item = (Method, bool)>) -> Report {
    record_into(VmRun::with_input_hash(input_hash), 100, |run| {
        for (method, is_refused) in methods {
            let method = run.add_method(method);
            run.add_tier_samples(method, INTERPRETER, 100);
            match is_refused {
                true => run.refuse_method(method),
                false => run.begin_attempt(method, TOP_TIER).optimized(100),
            }
        }
    })
}

fn list_verdicts(old: &Report, new: &Report) -> Vec<Verdict> {
    compare(old, new).changes.iter().map(|change| change.verdict).collect()
}

#[test]
fn unnamed_methods_match_by_unique_fingerprint_or_are_unsure() {
    let record_bodies = |input_hash, bodies: &[(u64, bool)]| {
        let methods = bodies.iter().enumerate().map(|(index, &(fingerprint, is_refused))| {
            (Method::new(index.to_string()).unnamed().fingerprint(fingerprint), is_refused)
        });
        record_methods(input_hash, methods)
    };
    let old = record_bodies("a", &[(1, false), (2, true)]);
    assert_eq!(list_verdicts(&old, &record_bodies("b", &[(2, true), (1, false)])), []);
    let regressed = record_bodies("b", &[(2, true), (1, true)]);
    assert_eq!(list_verdicts(&old, &regressed), [Verdict::Regressed]);

    for bodies in [&[(3, true), (2, true)][..], &[(1, false), (2, true), (3, true)]] {
        let new = record_bodies("b", bodies);
        assert_eq!(list_verdicts(&old, &new), [Verdict::Unsure]);
        assert_passes(&old, &new);
        assert!(compare(&old, &new).warnings[0].starts_with("Matching is unsure for 1 method"));
    }

    let duplicates = record_bodies("a", &[(1, false), (1, false)]);
    let bodies = [(1, false), (1, true)];
    assert_eq!(list_verdicts(&duplicates, &record_bodies("b", &bodies)), [Verdict::Unsure]);
    assert_eq!(list_verdicts(&duplicates, &record_bodies("a", &bodies)), [Verdict::Regressed]);
}

#[test]
fn named_methods_match_by_name_and_file_when_lines_move() {
    let record_locations = |locations: &[(&str, bool)]| {
        let methods =
            locations.iter().map(|&(at, refused)| (Method::new("f").location(at), refused));
        record_methods("", methods)
    };
    let old =
        record_locations(&[("old/a.js:1:1", false), ("old/a.js:9:1", true), ("old/b.js:1", true)]);
    let moved = [("new/b.js:5", true), ("new/a.js:12:1", true), ("new/a.js:4:1", false)];
    assert_eq!(list_verdicts(&old, &record_locations(&moved)), []);
    let swapped = [("new/b.js:1", true), ("new/a.js:12:1", false), ("new/a.js:4:1", true)];
    assert!(list_verdicts(&old, &record_locations(&swapped)).contains(&Verdict::Regressed));
    // With three candidates for two methods, no match is sure.
    let ambiguous = [("new/a.js:2", true), ("new/a.js:3", true), ("new/a.js:4", true), moved[0]];
    assert_passes(&old, &record_locations(&ambiguous));
}

#[test]
fn renaming_a_held_back_method_passes_if_its_fingerprint_is_unchanged() {
    let record_name = |name| record_methods(name, [(Method::new(name).fingerprint(1), true)]);
    assert_eq!(list_verdicts(&record_name("before"), &record_name("after")), []);
}
