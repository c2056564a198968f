//! States which facts a process's logs lack, and which flag would supply each.

use super::history::RunMetadata;

pub(super) fn list_notes(
    metadata: &RunMetadata,
    is_recorded: bool,
    untimed_count: usize,
) -> Vec<String> {
    let untimed = format!(
        "{untimed_count} optimizing compiles have no time, and aborted compiles may be missing: \
         those facts are in the output of --trace-opt."
    );
    let workers = format!(
        "The process had {} isolates (the main thread and workers). Each function's compiles, \
         deoptimizations and samples are summed over them.",
        metadata.isolate_count
    );
    let notes = [
        (metadata.is_truncated, "The log is truncated: its last line is incomplete."),
        (
            !metadata.has_exit_marker && is_recorded,
            "The log has no exit marker, as when the process is killed or still running. The ledger \
             has what it had logged.",
        ),
        (
            !metadata.has_exit_marker && !is_recorded && !metadata.is_truncated,
            "The log has no end record: the program called process.exit(), threw or was killed.",
        ),
        (metadata.sampling_interval.is_none(), "The log has no run time: that needs --prof."),
        (
            !metadata.has_deoptimizations && !is_recorded,
            "The log has no deoptimizations. Unless the run had --log-deopt, they are missing and \
             final tiers may be too high.",
        ),
        (untimed_count > 0, &untimed),
        (
            !metadata.has_source_info,
            "The log has no inlined calls: they need --log-source-position.",
        ),
        (
            !metadata.has_inline_caches && is_recorded,
            "Megamorphic sites were not recorded: they need `record --megamorphic`.",
        ),
        (
            !metadata.has_inline_caches && !is_recorded,
            "The log has no megamorphic sites: they need --log-ic.",
        ),
        (
            metadata.flags.is_none() && !is_recorded,
            "The log has no command line, so V8's default size limits are assumed.",
        ),
        (
            metadata.has_webassembly,
            "WebAssembly functions are not listed: they count as host time.",
        ),
        (metadata.isolate_count > 1, &workers),
    ];
    notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.into()).collect()
}
