//! Applies an event to a run: updates the outcome table, the totals and the method's state, and
//! stores the record if the run retains it.

use super::attempt::AttemptRecord;
use super::event::{Event, MethodEvent};
use super::method::{MethodId, Methods};
use super::method_state::CodeKey;
use super::method_table::{MethodHistory, MethodTotals, Sequenced};
use super::observation::Deoptimization;
use super::snapshot::{Completion, Retention, Snapshot};
use super::totals::FoldedTotals;
use crate::stats::arithmetic::{increment, increment_entry};

impl Snapshot {
    pub(crate) fn apply(&mut self, event: Event) {
        match event {
            Event::DeclareMethods { first_id, methods } => {
                increment(&mut self.method_counts.declared, methods.len() as u64);
                self.methods.append(first_id, methods);
            }
            Event::UnloadMethods(methods) => self.unload_methods(methods),
            Event::DeclareReason(declaration) => self.schema.outcomes.push(declaration),
            Event::DescribeReason(description) => {
                self.reasons.insert((description.topic, description.name.clone()), description);
            }
            Event::DeclarePhase(node) => self.phase_tree.nodes.push(node),
            Event::BeginAttempt { id, start } => {
                self.outcome_table.add(self.implicit_outcomes.attempt, 1);
                self.last_attempt_ns = self.last_attempt_ns.max(start.start_ns);
                self.open_attempts.insert(id, start);
            }
            Event::EndAttempt { id, method, attempt } => {
                match id {
                    Some(id) => _ = self.open_attempts.remove(&id),
                    None => self.outcome_table.add(self.implicit_outcomes.attempt, 1),
                }
                self.end_attempt(method, attempt);
            }
            Event::Method(method, event) => self.apply_method_event(method, event),
            Event::Vm(record) => {
                increment_entry(&mut self.record_totals.event_counts, &record.name, 1);
                let sequence = self.allocate_sequence();
                self.events.push(Sequenced { sequence, record });
            }
            Event::AddTotals(totals) => self.global_totals.merge(&totals),
            Event::AddFolded(folded) => self.add_folded(&folded),
            Event::Note(note) => self.notes.push(note),
            Event::SampleTiersInferred => self.sample_tiers_inferred = true,
            Event::Exit(exit) => self.exit = Some(exit),
            Event::Checkpoint | Event::Finish { is_complete: false } => {}
            Event::Finish { is_complete: true } => self.completion = Completion::Finished,
        }
        self.fold_if_over_limit();
    }

    fn allocate_sequence(&mut self) -> u64 {
        self.next_sequence += 1;
        self.next_sequence - 1
    }

    fn unload_methods(&mut self, methods: Methods) {
        for id in methods.ids() {
            let sequence = self.allocate_sequence();
            if let Some(entry) = self.methods.get_mut(id) {
                entry.unload_sequence.get_or_insert(sequence);
            }
        }
    }

    fn add_folded(&mut self, folded: &FoldedTotals) {
        for (index, &count) in folded.outcome_counts.iter().enumerate() {
            self.outcome_table.add(index, count);
        }
        self.record_totals.merge(&folded.records);
        self.method_counts.merge(&folded.methods);
        self.folded.merge(folded);
    }

    /// Calls `update` on a method's history, and keeps `method_counts` consistent with the result.
    fn update_history(&mut self, method: MethodId, update: impl FnOnce(&mut MethodHistory, &Self)) {
        let Some(index) = self.methods.find_index(method) else { return };
        let mut history = self.methods.entries[index].history.take().unwrap_or_default();
        let previous_code = history.state.find_best_code().copied();
        let was_attempted = history.totals.attempt_count > 0;
        update(&mut history, self);
        self.method_counts.replace_code(previous_code.as_ref(), history.state.find_best_code());
        if !was_attempted && history.totals.attempt_count > 0 {
            increment(&mut self.method_counts.attempted, 1);
        }
        self.methods.entries[index].history = Some(history);
    }

    fn end_attempt(&mut self, method: MethodId, mut attempt: AttemptRecord) {
        let (outcome, reason) = self.split_outcome(attempt.outcome_index);
        for index in [Some(outcome), reason].into_iter().flatten() {
            self.outcome_table.add(index, 1);
        }
        self.record_totals.add_attempt(&attempt, self.methods.name(method));
        let end_ns = attempt.start_ns.map(|ns| ns.saturating_add(attempt.time_ns.unwrap_or(0)));
        self.last_attempt_ns = self.last_attempt_ns.max(end_ns);
        let sequence = self.allocate_sequence();
        self.update_history(method, |history, run| {
            let default_tier = || run.schema.find_fastest_tier(attempt.class.tier()?);
            attempt.tier = attempt.tier.or_else(default_tier);
            let peaks = attempt.samples.rows.iter().map(|sample| sample.peak.abs_max_bytes);
            history.totals.merge(MethodTotals {
                attempt_count: 1,
                invalidation_count: 0,
                compile_ns: attempt.time_ns,
                compile_cpu_ns: attempt.cpu_ns,
                peak_bytes: peaks.max().filter(|_| run.schema.memory),
            });
            history.last_outcome = Some(attempt.outcome_index);
            history.state.record_attempt(&attempt, &run.schema);
            if run.retention != Retention::TotalsOnly {
                run.resolve_names(&mut attempt);
                attempt.samples.rows.shrink_to_fit();
                let attempts = &mut history.records.get_or_insert_default().attempts;
                // Most methods have one or two attempts, and `push` would allocate four.
                if attempts.len() < 2 {
                    attempts.reserve_exact(1);
                }
                attempts.push(Sequenced { sequence, record: attempt });
            }
        });
    }

    fn resolve_names(&self, attempt: &mut AttemptRecord) {
        let get_name = |index: usize| self.schema.outcomes[index].name.clone();
        let (outcome, reason) = self.split_outcome(attempt.outcome_index);
        attempt.outcome = get_name(outcome);
        attempt.reason = reason.map(get_name);
        attempt.tier_name = attempt.tier.map(|tier| self.schema.tier(tier).name.clone());
        for site in &mut attempt.inlining {
            if let Some(callee) = site.callee_index {
                site.callee = self.methods.name(MethodId(callee)).into();
            }
        }
    }

    fn apply_method_event(&mut self, method: MethodId, event: MethodEvent) {
        match event {
            MethodEvent::Deoptimization(deoptimization) => self.deoptimize(method, deoptimization),
            MethodEvent::DiscardCode(key) => {
                self.update_history(method, |history, _| history.state.remove_code(key));
            }
            MethodEvent::Refusal(refusal) => {
                self.record_totals.add_refusal(&refusal);
                self.update_history(method, |history, _| {
                    history.state.record_refusal(&refusal);
                    let refusals = &mut history.records.get_or_insert_default().refusals;
                    refusals.retain(|earlier| earlier.reason != refusal.reason);
                    refusals.push(refusal);
                });
            }
            MethodEvent::MegamorphicSite(site) => self.update_history(method, |history, _| {
                let sites = &mut history.records.get_or_insert_default().megamorphic_sites;
                sites.retain(|earlier| earlier.location != site.location);
                sites.push(site);
            }),
            MethodEvent::Hot => self.update_history(method, |history, _| history.state.hot = true),
            MethodEvent::Fingerprint(fingerprint) => {
                if let Some(entry) = self.methods.get_mut(method) {
                    entry.declaration.fingerprint = Some(fingerprint);
                }
            }
            MethodEvent::State(state) => {
                self.update_history(method, |history, _| history.state = state);
            }
            MethodEvent::Profile { previous, current, idle } => {
                let Some(entry) = self.methods.get_mut(method) else { return };
                self.record_totals.profile.replace_term(&previous, &current);
                entry.idle = idle;
                if current != previous {
                    entry.history.get_or_insert_default().profile = current;
                }
            }
        }
    }

    fn deoptimize(&mut self, method: MethodId, record: Deoptimization) {
        self.record_totals.add_deoptimization(&record);
        let sequence = self.allocate_sequence();
        self.update_history(method, |history, run| {
            if record.invalidated {
                increment(&mut history.totals.invalidation_count, 1);
                if let Some(tier) = record.tier {
                    history.state.remove_code(CodeKey { tier, at_loop: record.at_loop });
                }
            }
            if run.retention != Retention::TotalsOnly {
                let records = history.records.get_or_insert_default();
                records.deoptimizations.push(Sequenced { sequence, record });
            }
        });
    }
}
