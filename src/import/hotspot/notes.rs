//! The notes that say which facts a process's logs lack, and what the ledger omits.

use super::history::History;
use super::replay::OmittedCounts;

pub fn collect_notes(history: &History, omitted: &OmittedCounts) -> Vec<String> {
    let sources = &history.sources;
    let has_jfr = sources.jfr_start_ns.is_some();
    let conditional_notes = [
        (
            sources.has_xml && !sources.is_xml_complete,
            "The LogCompilation file is truncated, as when the VM is killed or still running. \
             Later compiles are missing, and earlier ones may lack times, failures and inlining.",
        ),
        (
            sources.is_jfr_truncated || sources.is_jfr_unfinished,
            "The JFR recording is truncated: its last samples are missing.",
        ),
        (
            !sources.has_xml,
            "Without a LogCompilation file, these are missing: compiles before JFR started or under \
             its threshold, queue times, bytecode sizes, megamorphic calls, and invalidations other \
             than traps.",
        ),
        (
            !has_jfr,
            "Without a JFR recording, these are missing: run time, garbage collection, line numbers \
             and C2's phases. Compile times are multiples of 1 ms.",
        ),
        (
            has_jfr && !history.has_samples(),
            "The JFR recording has no samples of the program, so run time is missing.",
        ),
        (
            has_jfr && !sources.has_xml && !sources.has_jfr_compile_times,
            "The JFR recording has no jdk.Compilation events, so every compile is missing.",
        ),
        (history.flags.is_interpreter_only(), "The VM's flags disable both compilers."),
    ];
    let applicable_notes = conditional_notes.into_iter().filter(|(applies, _)| *applies);
    let mut notes: Vec<String> = applicable_notes.map(|(_, note)| note.into()).collect();
    if let Some((count, first_line)) = sources.malformed_lines {
        notes.push(format!(
            "Malformed lines of the LogCompilation file were skipped: {count}, from line {first_line}."
        ));
    }
    let OmittedCounts { compile_count, trap_count, invalidation_count } = *omitted;
    if compile_count > 0 || trap_count > 0 {
        notes.push(format!(
            "Omitted because only JFR caused them: compiles {compile_count}, \
             uncommon traps {trap_count}, other invalidations {invalidation_count}."
        ));
    }
    notes
}
