//! Turns a run back into events, to add it to another tracker or to write it to a new ledger.

use super::event::{Event, MethodEvent};
use super::method_state::MethodState;
use super::method_table::MethodEntry;
use super::profile::Profile;
use super::snapshot::Snapshot;
use super::totals::FoldedTotals;

impl Snapshot {
    /// Emits events that rebuild the records and totals, given the declarations. Attempts in
    /// progress, notes and the exit are not included.
    pub(crate) fn replay_records(&self, mut emit: impl FnMut(Event)) {
        let mut folded = self.folded.clone();
        // Only the latest refusal for each method and reason has a record.
        let mut refusal_counts = self.record_totals.refusal_counts.clone();
        for entry in &self.methods.entries {
            replay_method(entry, &mut |event| {
                if let Event::Method(_, MethodEvent::Refusal(refusal)) = &event {
                    refusal_counts[&refusal.reason] -= 1;
                }
                emit(event);
            });
        }
        refusal_counts.retain(|_, count| *count > 0);
        let inferred_reasons = self.record_totals.inferred_reasons.iter();
        let inferred_reasons = inferred_reasons.filter(|&name| refusal_counts.contains_key(name));
        folded.records.inferred_reasons.extend(inferred_reasons.cloned());
        folded.records.refusal_counts = refusal_counts;
        if folded != FoldedTotals::default() {
            emit(Event::AddFolded(Box::new(folded)));
        }
        self.replay_states(&mut emit);
        for event in &self.events {
            emit(Event::Vm(event.record.clone()));
        }
        emit(Event::AddTotals(self.global_totals.clone()));
    }

    /// Emits the state of each method that has one.
    pub(crate) fn replay_states(&self, mut emit: impl FnMut(Event)) {
        for entry in &self.methods.entries {
            let Some(history) = &entry.history else { continue };
            if history.state != MethodState::default() || history.totals.attempt_count > 0 {
                emit(Event::Method(entry.id, MethodEvent::State(history.state.clone())));
            }
        }
    }
}

/// The order of these events need not be the original one, because `replay_states` follows them.
fn replay_method(entry: &MethodEntry, emit: &mut impl FnMut(Event)) {
    let method = entry.id;
    let current = entry.clone_profile();
    if !current.is_empty() || entry.idle.is_some() {
        let change =
            MethodEvent::Profile { previous: Profile::default(), current, idle: entry.idle };
        emit(Event::Method(method, change));
    }
    let Some(records) = entry.history.as_ref().and_then(|history| history.records.as_ref()) else {
        return;
    };
    for attempt in &records.attempts {
        emit(Event::EndAttempt { id: None, method, attempt: attempt.record.clone() });
    }
    let deoptimizations = records.deoptimizations.iter().map(|sequenced| sequenced.record.clone());
    let events = (deoptimizations.map(MethodEvent::Deoptimization))
        .chain(records.refusals.iter().cloned().map(MethodEvent::Refusal))
        .chain(records.megamorphic_sites.iter().cloned().map(MethodEvent::MegamorphicSite));
    events.for_each(|event| emit(Event::Method(method, event)));
}
