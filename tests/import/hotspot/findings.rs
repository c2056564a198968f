//! The findings and the check, on the faults that the `new` program has and the `old` one lacks.

use jitledger::report::{Diff, DiffOptions, FindingKind};

use super::support::*;

#[test]
fn first_finding_is_the_huge_method() {
    for report in ["17/new", "25/new"].map(import_log_pair) {
        let finding = &report.findings()[0];
        assert_eq!(finding.kind, FindingKind::HeldBack);
        assert_eq!(finding.method.as_deref(), Some(HUGE_METHOD));
        assert_eq!(finding.remedy, ["-XX:-DontCompileHugeMethods"]);
        assert!(finding.inferred);
        assert!(finding.notes.concat().contains("8492 bytes of bytecode, limit 8000"));
    }
}

#[test]
fn other_planted_faults_are_findings() {
    for report in ["17/new", "25/new"].map(import_log_pair) {
        let findings = report.findings();
        for (kind, expected) in [
            (FindingKind::NotInlined, "426 bytes of bytecode, over -XX:FreqInlineSize=325"),
            (FindingKind::MegamorphicCall, "Pathologies.Shape.getArea() on Pathologies."),
            (FindingKind::DeoptimizationLoop, "selectBranch"),
        ] {
            let mut matching = findings.iter().filter(|finding| finding.kind == kind);
            assert!(
                matching.any(|f| format!("{f:?}").contains(expected)),
                "{kind:?}: {findings:#?}"
            );
        }
    }
}

#[test]
fn check_fails_from_old_to_new_only() {
    let [old, new] = ["25/old", "25/new"].map(import_log_pair);
    assert!(!Diff::new(&old, &new, DiffOptions::default()).passes());
    assert!(Diff::new(&new, &old, DiffOptions::default()).passes());
    assert!(old.methods.iter().all(|method| !method.is_held_back()));
    assert!(old.findings().iter().all(|finding| finding.kind != FindingKind::MegamorphicCall));
}

#[test]
fn full_code_cache_is_a_finding_with_a_remedy() {
    let finding = &import_logs(&["25/full-cache.xml"]).findings()[0];
    assert_eq!(finding.kind, FindingKind::VmEvent);
    assert!(finding.message.contains("CodeCacheFull"), "{}", finding.message);
    assert_eq!(finding.remedy, ["-XX:ReservedCodeCacheSize=240m"]);
}
