//! Compiles, deoptimizations and samples, compared with what the logs and the VM's output say.

use std::collections::HashSet;

use jitledger::import;
use jitledger::report::Report;

use super::support::*;

#[test]
fn compile_count_equals_that_of_print_compilation() {
    for release in ["17", "25"] {
        let printed = read_log_text(&format!("{release}/demoted.txt"));
        let compile_lines = printed.lines().filter(|line| line.contains(" bytes)"));
        let ids: HashSet<_> = compile_lines.map(|line| line.split_whitespace().nth(1)).collect();
        let report = import_logs(&[&format!("{release}/demoted.xml")]);
        assert_eq!(report.attempts().count(), ids.len(), "JDK {release}");
    }
}

#[test]
fn demoted_method_ends_in_c1_code_with_the_reason() {
    for release in ["17", "25"] {
        let report = import_logs(&[&format!("{release}/demoted.xml")]);
        let method = find_method(&report, DEMOTED_METHOD);
        let outcomes: Vec<_> = method.attempts.iter().map(|attempt| attempt.decided_by()).collect();
        let expected =
            ["Profiling", "CompiledOptimized", "Profiling", "OutOfNodes", "NotCompilableByC2"];
        assert_eq!(outcomes, expected, "JDK {release}");
        assert_eq!(method.tier_name.as_deref(), Some("C1"));
        let obstacle = method.obstacle().unwrap();
        assert_eq!(obstacle.detail, "out of nodes parsing method, limit 2500");
        assert_eq!(obstacle.remedy, ["-XX:MaxNodeLimit=80000", "-XX:NodeLimitFudgeFactor=2000"]);

        let [trap] = &method.deoptimizations[..] else { panic!("{:?}", method.deoptimizations) };
        assert_eq!((&*trap.reason, trap.location.as_deref()), ("unstable_if", Some("bci 1")));
        assert!(trap.invalidated && !trap.inferred);
        assert!(method.attempts.iter().all(|attempt| attempt.queued_ns.is_some()));
        let main = find_method(&report, "Demoted.main(String[])");
        assert!(main.attempts.iter().any(|attempt| attempt.at_loop.as_deref() == Some("bci 2")));
    }
}

#[test]
fn compiles_of_jfr_itself_are_omitted_and_counted_in_a_note() {
    let xml = read_log_text("25/new.xml");
    let omitted_count =
        xml.matches("<task ").count() - import_logs(&["25/new.xml"]).attempts().count();
    let is_jfr_task = |line: &&str| line.starts_with("<task ") && line.contains("'jdk.jfr.");
    assert_eq!(omitted_count, xml.lines().filter(is_jfr_task).count());
    assert!(
        join_notes(&import_content(xml).unwrap()).contains(&format!("compiles {omitted_count},"))
    );
}

#[test]
fn compiles_during_the_startup_of_jfr_are_omitted() {
    let count_jdk_methods = |report: Report| {
        report
            .methods
            .iter()
            .filter(|m| {
                m.name.starts_with("java.") && m.attempts.iter().any(|a| a.queued_ns.is_some())
            })
            .count()
    };
    for stem in ["17/new", "25/new"] {
        // Only the recording says when JFR had started.
        let unfiltered_count = count_jdk_methods(import_logs(&[&format!("{stem}.xml")]));
        let filtered_count = count_jdk_methods(import_log_pair(stem));
        assert!(2 * filtered_count < unfiltered_count, "{filtered_count} of {unfiltered_count}");
    }
}

#[test]
fn jfr_adds_lines_phases_and_samples() {
    for (release, first_trap) in [("17", "Pathologies.java:13"), ("25", "Pathologies.java:12")] {
        let report = import_log_pair(&format!("{release}/new"));
        assert!(report.complete);
        assert!(report.runs[0].info.version.starts_with(release));
        assert_eq!(report.runs[0].info.input, "Pathologies");

        let method = find_method(&report, "Pathologies.selectBranch(int, int)");
        let location = method.deoptimizations[0].location.as_deref();
        assert_eq!(location, Some(first_trap), "JDK {release}");

        let method = find_method(&report, "Pathologies.computeBigCallee(int)");
        let phases = method.code().unwrap().phases().unwrap();
        for name in ["parse", "optimize", "match", "schedule", "allocate_and_emit"] {
            assert!(phases.find(name).is_some(), "JDK {release} has no phase `{name}`");
        }
        let [_, c1_count, c2_count] = method.tier_sample_counts[..] else { panic!() };
        assert!(c2_count > c1_count);

        let method = find_method(&report, HUGE_METHOD);
        assert!(method.run_share.unwrap() > 0.5);
        assert_eq!(method.sample_count, Some(method.tier_sample_counts[0]));
    }
}

#[test]
fn note_says_which_facts_one_log_lacks() {
    let report = import_logs(&["25/new.xml"]);
    assert_eq!(report.sample_count, None);
    assert!(join_notes(&report).contains("Without a JFR recording"));

    let report = import_logs(&["25/new.jfr"]);
    assert!(join_notes(&report).contains("Without a LogCompilation file"));
    let method = find_method(&report, "Pathologies.computeBigCallee(int)");
    assert_eq!(method.tier_name.as_deref(), Some("C2"));
    let detail = &find_method(&report, HUGE_METHOD).obstacle().unwrap().detail;
    assert!(detail.starts_with("at least 8"), "{detail}");
}

#[test]
fn killed_vm_has_its_compiles_and_samples() {
    let logs = ["killed-thread-0.log", "killed-thread-1.log", "killed.jfr", "killed.xml"];
    let report = import_paths(&logs.map(|name| get_log_path("25").join(name))).unwrap();
    assert!(!report.complete);
    let notes = join_notes(&report);
    assert!(notes.contains("LogCompilation file is truncated"), "{notes}");
    assert!(notes.contains("JFR recording is truncated"), "{notes}");
    let method = find_method(&report, HUGE_METHOD);
    assert!(method.sample_count.unwrap() > 0);
    // Only a compiler thread's log has the exact size.
    assert_eq!(method.obstacle().unwrap().detail, "8492 bytes of bytecode, limit 8000");
}

#[test]
fn logs_are_grouped_by_process() {
    let names = ["25/old.jfr", "25/new.xml", "25/old.xml", "25/new.jfr"];
    let processes = import::find_processes(&names.map(get_log_path)).unwrap();
    let groups: Vec<_> = processes.into_iter().map(|process| process.logs).collect();
    let expected = [["25/new.xml", "25/new.jfr"], ["25/old.xml", "25/old.jfr"]];
    assert_eq!(groups, expected.map(|names| names.map(get_log_path)));
}
