//! Bounds the memory of a run, by folding old records into totals or by clearing them all.

use std::collections::HashSet;
use std::mem;

use super::attempt::AttemptRecord;
use super::method_state::{CodeKey, MethodState};
use super::method_table::{MethodEntry, MethodHistory, Sequenced};
use super::snapshot::{Completion, Retention, Segment, Snapshot};
use super::totals::{FoldedTotals, GlobalTotals, MethodCounts, RecordTotals};
use crate::stats::arithmetic::{get_or_extend, increment, increment_entry};

/// A fold visits every method, so the limit is raised by one record for this many methods. That
/// keeps the amortized cost of a record constant.
const METHODS_PER_EXTRA_RECORD: u64 = 16;

impl Snapshot {
    /// Folds the older half of the records, if there are more than `retention` allows.
    pub(super) fn fold_if_over_limit(&mut self) {
        let Retention::Limit(limit) = self.retention else { return };
        let extra_records = self.methods.entries.len() as u64 / METHODS_PER_EXTRA_RECORD;
        if self.next_sequence - self.fold_cutoff > limit.saturating_add(extra_records) {
            self.fold_cutoff = self.next_sequence - limit / 2;
            self.fold_records();
        }
    }

    #[cold]
    fn fold_records(&mut self) {
        let cutoff = self.fold_cutoff;
        let mut folded = mem::take(&mut self.folded);
        for event in self.events.extract_if(.., |event| event.sequence < cutoff) {
            increment_entry(&mut folded.records.event_counts, &event.record.name, 1);
        }
        let open_methods: HashSet<_> = self.open_attempts.values().map(|s| s.method).collect();
        let mut entries = mem::take(&mut self.methods.entries);
        entries.retain_mut(|entry| {
            let is_expired = entry.unload_sequence.is_some_and(|sequence| sequence < cutoff)
                && !open_methods.contains(&entry.id);
            if is_expired {
                self.fold_method(entry, &mut folded);
            } else if let Some(history) = &mut entry.history {
                let pinned = find_deciding_sequences(history);
                let is_old = |sequence| sequence < cutoff && !pinned.contains(&sequence);
                self.fold_history(&entry.declaration.name, history, is_old, &mut folded);
            }
            !is_expired
        });
        self.methods.entries = entries;
        self.folded = folded;
    }

    fn fold_method(&self, entry: &mut MethodEntry, folded: &mut FoldedTotals) {
        increment(&mut folded.methods.declared, 1);
        let Some(history) = &mut entry.history else { return };
        self.fold_history(&entry.declaration.name, history, |_| true, folded);
        increment(&mut folded.methods.attempted, (history.totals.attempt_count > 0).into());
        folded.methods.replace_code(None, history.state.find_best_code());
        folded.records.profile.merge(&history.profile);
    }

    fn fold_history(
        &self,
        method_name: &str,
        history: &mut MethodHistory,
        is_old: impl Fn(u64) -> bool,
        folded: &mut FoldedTotals,
    ) {
        let Some(records) = &mut history.records else { return };
        for attempt in records.attempts.extract_if(.., |attempt| is_old(attempt.sequence)) {
            let (outcome, reason) = self.split_outcome(attempt.record.outcome_index);
            let indices = [Some(self.implicit_outcomes.attempt), Some(outcome), reason];
            for index in indices.into_iter().flatten() {
                increment(get_or_extend(&mut folded.outcome_counts, index), 1);
            }
            folded.records.add_attempt(&attempt.record, method_name);
        }
        for old in records.deoptimizations.extract_if(.., |record| is_old(record.sequence)) {
            folded.records.add_deoptimization(&old.record);
        }
        records.attempts.shrink_to(2 * records.attempts.len());
        records.deoptimizations.shrink_to(2 * records.deoptimizations.len());
    }

    /// Ends a segment that was read from a rotated file. Its attempts in progress are removed,
    /// because the next file begins them again.
    pub(crate) fn end_rotated_segment(&mut self) {
        let open_count = mem::take(&mut self.open_attempts).len() as u64;
        self.outcome_table.subtract(self.implicit_outcomes.attempt, open_count);
        self.completion = Completion::Rotated;
    }

    /// Starts the next segment. Measurements and records are removed, and so are unloaded methods.
    /// The state of each loaded method and the attempts in progress remain.
    pub(crate) fn start_next_segment(&mut self) {
        let start_ns = self.global_totals.wall_ns.unwrap_or(0);
        self.segment = Segment { index: self.segment.index + 1, start_ns };
        self.outcome_table.reset(self.implicit_outcomes.attempt, self.open_attempts.len() as u64);
        self.global_totals = GlobalTotals::default();
        self.record_totals = RecordTotals::default();
        self.folded = FoldedTotals::default();
        self.fold_cutoff = self.next_sequence;
        self.events = Vec::new();

        let open_methods: HashSet<_> = self.open_attempts.values().map(|s| s.method).collect();
        let entries = &mut self.methods.entries;
        entries.retain(|entry| entry.unload_sequence.is_none() || open_methods.contains(&entry.id));
        let declared = entries.len() as u64;
        let mut method_counts = MethodCounts { declared, ..MethodCounts::default() };
        for entry in entries {
            entry.idle = None;
            let state = entry.history.take().map_or_default(|history| history.state);
            method_counts.replace_code(None, state.find_best_code());
            if state != MethodState::default() {
                entry.history = Some(Box::new(MethodHistory { state, ..MethodHistory::default() }));
            }
        }
        self.method_counts = method_counts;
    }
}

/// Returns the sequence numbers of the attempts that produced a method's valid code and its obstacle.
fn find_deciding_sequences(history: &MethodHistory) -> Vec<u64> {
    let attempts = history.records.as_ref().map_or(&[][..], |records| &records.attempts);
    let get_key = |attempt: &Sequenced<AttemptRecord>| CodeKey::from_attempt(&attempt.record);
    let code_attempts = (history.state.code.iter())
        .filter_map(|code| attempts.iter().rfind(|attempt| get_key(attempt) == Some(code.key)));
    let obstacle_attempt = history.state.obstacle.as_ref().and_then(|obstacle| {
        attempts.iter().find(|attempt| obstacle.matches_attempt(&attempt.record))
    });
    code_attempts.chain(obstacle_attempt).map(|attempt| attempt.sequence).collect()
}
