//! Sequences of events that the generated programs do not produce, in minimal XML logs.

use jitledger::report::{Method, Report};

use super::support::*;

const METHOD: &str = "method='A run ()V' bytes='9'";
const OSR: &str = "compile_kind='osr' osr_bci";

fn import_events(flags: &str, tty: &[&str], tasks: &[&str]) -> Report {
    let (tty, tasks) = (tty.join("\n"), tasks.join("\n"));
    import_content(format!(
        "<hotspot_log version='160 1' process='1' time_ms='1'>\n<args>{flags}</args>\n\
         <tty>\n<writer thread='1'/>\n{tty}\n</tty>\n{tasks}\n<hotspot_log_done/>\n"
    ))
    .unwrap()
}

fn format_nmethod(id: u32, level: u8, attributes: &str) -> String {
    format!("<nmethod compile_id='{id}' level='{level}' size='8' {attributes} {METHOD}/>")
}

fn format_not_entrant(id: u32) -> String {
    format!("<make_not_entrant thread='1' compile_id='{id}'/>")
}

fn format_failed_task(reason: &str) -> String {
    format!(
        "<task compile_id='9' {METHOD} stamp='1.000'>\n<failure reason='{reason}'/>\n\
         <task_done success='0' stamp='1.002'/>\n</task>"
    )
}

fn list_deoptimizations(method: &Method) -> Vec<(&str, bool)> {
    method.deoptimizations.iter().map(|record| (&*record.reason, record.inferred)).collect()
}

#[test]
fn replaced_code_is_no_deoptimization_and_keeps_its_successor() {
    let tty = [&*format_nmethod(1, 2, ""), &format_nmethod(2, 3, ""), &format_not_entrant(1)];
    let report = import_events("", &tty, &[]);
    assert_eq!(report.methods[0].tier_name.as_deref(), Some("C1"));
    assert_eq!(list_deoptimizations(&report.methods[0]), []);
}

#[test]
fn invalidation_without_a_logged_reason_is_inferred_or_unknown() {
    for (trigger, reason) in
        [("<dependency_failed/>", "marked for deoptimization"), ("", "unknown")]
    {
        let tty =
            [&format_nmethod(1, 4, ""), trigger, &format_not_entrant(1), &format_not_entrant(1)];
        let report = import_events("", &tty, &[]);
        assert_eq!(report.methods[0].tier, None);
        assert_eq!(list_deoptimizations(&report.methods[0]), [(reason, true)]);
    }
}

#[test]
fn code_for_one_loop_outlives_that_for_another() {
    let [first, second] = [1, 2].map(|id| format_nmethod(id, 4, &format!("{OSR}='{id}'")));
    let report = import_events("", &[&first, &second, &format_not_entrant(2)], &[]);
    assert_eq!(report.methods[0].tier_name.as_deref(), Some("C2"));
}

#[test]
fn trap_that_leaves_the_code_entrant_keeps_the_tier() {
    let trap = "<uncommon_trap thread='1' reason='new_reason' compile_id='1'>\n\
                <jvms bci='3' method='B get ()I'/>\n<jvms bci='5' method='A run ()V'/>";
    let report = import_events("", &[&format_nmethod(1, 4, ""), trap], &[]);
    let method = find_method(&report, "A.run()");
    assert_eq!(method.tier_name.as_deref(), Some("C2"));
    assert_eq!(list_deoptimizations(method), [("new_reason", false)]);
    assert_eq!(method.deoptimizations[0].location.as_deref(), Some("bci 3 in B.get()"));
}

#[test]
fn unknown_failure_is_shown_as_spelled_and_holds_back_only_if_permanent() {
    let not_compilable =
        format!("<make_not_compilable level='4' reason='MethodCompilable_not_at_tier' {METHOD}/>");
    for (tty, is_held_back) in [("", false), (&*not_compilable, true)] {
        let report = import_events("", &[tty], &[&format_failed_task("a new bailout")]);
        assert_eq!(report.methods[0].attempts[0].decided_by(), "a new bailout");
        assert_eq!(report.methods[0].is_held_back(), is_held_back);
    }
}

#[test]
fn stale_task_is_no_compile_and_unfinished_task_is_abandoned() {
    let unfinished =
        format!("<fragment>\n<![CDATA[\n<task compile_id='1' {METHOD} stamp='2.000'>\n<ty]]>");
    let report = import_events("", &[], &[&format_failed_task("stale task"), &unfinished]);
    let outcomes: Vec<_> = report.attempts().map(|(_, attempt)| attempt.decided_by()).collect();
    assert_eq!(outcomes, ["Abandoned"]);
    assert!(!join_notes(&report).contains("Malformed"));
}

#[test]
fn excluded_method_is_refused_without_an_attempt() {
    let exclusion =
        format!("<make_not_compilable level='4' reason='excluded by CompileCommand' {METHOD}/>");
    let report = import_events("-XX:+LogCompilation", &[&exclusion], &[]);
    let obstacle = report.methods[0].obstacle().unwrap();
    assert_eq!(obstacle.reason, "ExcludedByCompileCommand");
    assert!(!obstacle.attempted && !obstacle.inferred);
}

#[test]
fn stop_level_is_the_reason_for_c1_code() {
    let report = import_events("-XX:TieredStopAtLevel=1", &[&format_nmethod(1, 1, "")], &[]);
    assert_eq!(report.methods[0].obstacle().unwrap().remedy, ["-XX:TieredStopAtLevel=4"]);
    assert!(!report.methods[0].is_held_back(), "the method has no samples");
}

#[test]
fn huge_method_is_refused_only_if_it_is_hot_and_the_limit_applies() {
    for (flags, size, invocation_count, is_refused) in [
        ("", 8001, 200, true),
        ("", 8000, 200, false),
        ("", 8001, 1, false),
        ("-XX:-DontCompileHugeMethods", 8001, 200, false),
    ] {
        let task = format!(
            "<task compile_id='1' level='3' {METHOD} stamp='1.000'>\n<klass id='1' name='B'/>\n\
             <type id='2' name='void'/>\n\
             <method id='3' holder='1' name='huge' return='2' bytes='{size}' iicount='{invocation_count}'/>"
        );
        let report = import_events(flags, &[], &[&task]);
        let refused = report.methods.iter().find(|method| method.is_held_back());
        assert_eq!(refused.map(|method| &*method.name), is_refused.then_some("B.huge()"));
    }
}

#[test]
fn level_1_code_is_trivial_only_if_c2_did_not_refuse_the_method() {
    let not_compilable =
        format!("<make_not_compilable level='4' reason='MethodCompilable_not_at_tier' {METHOD}/>");
    for (tty, expected) in [("", "TrivialMethod"), (&*not_compilable, "NotCompilableByC2")] {
        let report = import_events("", &[tty, &format_nmethod(1, 1, "")], &[]);
        assert_eq!(report.methods[0].attempts[0].decided_by(), expected);
    }
}

#[test]
fn each_known_failure_message_has_its_reason() {
    for (message, expected) in [
        ("CodeCache is full", "NoCodeCacheSpace"),
        ("concurrent class loading", "ConcurrentClassChange"),
        ("not compilable (unbalanced monitors)", "UnbalancedMonitors"),
        ("OSR starts with non-empty stack", "OsrWithNonEmptyStack"),
        ("unsupported calling sequence", "TooManyArguments"),
        ("out of virtual registers", "MethodTooComplex"),
        ("hit memlimit while compiling", "CompilerMemoryLimit"),
        ("give up compiling", "TooManyRecompiles"),
        ("compilation is disabled", "CompilationDisabled"),
    ] {
        let report = import_events("", &[], &[&format_failed_task(message)]);
        assert_eq!(report.methods[0].attempts[0].decided_by(), expected);
    }
}
