//! Adds one run to another of the same enums, by replaying its events with their method, phase,
//! reason and tier indices translated.

use super::recorder::RecorderState;
use crate::stats::arithmetic::{get_or_extend, increment};
use crate::stats::model::attempt::AttemptRecord;
use crate::stats::model::event::{Event, MethodEvent};
use crate::stats::model::method_table::MethodTable;
use crate::stats::model::phase_tree::{PhaseSample, ROOT};
use crate::stats::model::totals::{FoldedTotals, GlobalTotals};
use crate::stats::{MethodId, Methods, Snapshot, TierId};

/// Maps the indices of the source run to those of the destination.
struct IndexTranslation<'a> {
    source_methods: &'a MethodTable,
    methods: Methods,
    nodes: Vec<u32>,
    outcomes: Vec<usize>,
    tiers: Vec<TierId>,
    /// The names of the destination's tiers.
    tier_names: Vec<String>,
    /// Whether the destination records times and counters.
    is_recording: bool,
}

pub(super) fn merge_run(state: &mut RecorderState, source: &Snapshot) {
    let entries = &source.methods.entries;
    let methods = state.declare_methods(entries.iter().map(|e| e.declaration.clone()).collect());
    let mut nodes = vec![ROOT];
    for node in &source.phase_tree.nodes[1..] {
        nodes.push(state.resolve_phase(nodes[node.parent as usize], &node.name));
    }
    let outcomes = source.schema.outcomes.iter();
    let outcomes = outcomes.map(|outcome| state.resolve_reason(outcome.clone()).0).collect();
    for description in source.reasons.values() {
        state.emit_event(Event::DescribeReason(description.clone()));
    }
    let schema = &state.run().schema;
    let tiers = source.schema.tiers.iter().map(|tier| {
        let same_tier = schema.find_tier(&tier.name).filter(|&id| schema.tier(id) == tier);
        same_tier.or(schema.find_fastest_tier(tier.class)).unwrap_or(TierId::from_index(0))
    });
    let translation = IndexTranslation {
        source_methods: &source.methods,
        methods,
        nodes,
        outcomes,
        tiers: tiers.collect(),
        tier_names: schema.tiers.iter().map(|tier| tier.name.clone()).collect(),
        is_recording: schema.recording,
    };
    source.replay_records(|mut event| {
        translation.translate_event(&mut event);
        state.emit_event(event);
    });
    for (index, _) in entries.iter().enumerate().filter(|(_, e)| e.unload_sequence.is_some()) {
        state.emit_event(Event::UnloadMethods(Methods { first: methods.first + index, len: 1 }));
    }
}

impl IndexTranslation<'_> {
    fn translate_method(&self, method: MethodId) -> Option<MethodId> {
        self.source_methods.find_index(method).map(|index| self.methods.id(index))
    }

    fn translate_event(&self, event: &mut Event) {
        if let Event::EndAttempt { method, .. } | Event::Method(method, _) = event {
            *method = self.translate_method(*method).expect("a replayed method is declared");
        }
        match event {
            Event::EndAttempt { attempt, .. } => self.translate_attempt(attempt),
            Event::Method(_, event) => self.translate_method_event(event),
            Event::AddTotals(totals) => self.translate_totals(totals),
            Event::AddFolded(folded) => self.translate_folded(folded),
            Event::Vm(event) => event.time_ns = None,
            _ => {}
        }
    }

    fn translate_samples(&self, samples: &mut Vec<PhaseSample>) {
        samples.retain(|_| self.is_recording);
        for sample in samples {
            sample.node = self.nodes[sample.node as usize];
        }
    }

    fn translate_tier_counts(&self, counts: &mut Vec<u64>) {
        for (count, tier) in std::mem::take(counts).into_iter().zip(&self.tiers) {
            increment(get_or_extend(counts, tier.index()), count);
        }
    }

    fn translate_attempt(&self, attempt: &mut AttemptRecord) {
        // Timestamps are relative to the start of the source run.
        attempt.start_ns = None;
        attempt.outcome_index = self.outcomes[attempt.outcome_index];
        attempt.tier = attempt.tier.map(|tier| self.tiers[tier.index()]);
        attempt.cpu_ns = attempt.cpu_ns.filter(|_| self.is_recording);
        let mut samples = std::mem::take(&mut attempt.samples.rows);
        self.translate_samples(&mut samples);
        attempt.set_samples(samples);
        attempt.inlining.retain_mut(|site| {
            let callee = site.callee_index.and_then(|id| self.translate_method(MethodId(id)));
            site.callee_index = callee.map(|callee| callee.0);
            callee.is_some()
        });
    }

    fn translate_method_event(&self, event: &mut MethodEvent) {
        match event {
            MethodEvent::Deoptimization(deoptimization) => {
                deoptimization.time_ns = None;
                deoptimization.tier = deoptimization.tier.map(|tier| self.tiers[tier.index()]);
                deoptimization.tier_name =
                    deoptimization.tier.map(|tier| self.tier_names[tier.index()].clone());
            }
            MethodEvent::State(state) => {
                for code in &mut state.code {
                    code.key.tier = self.tiers[code.key.tier.index()];
                    code.outcome = self.outcomes[code.outcome];
                }
            }
            MethodEvent::Profile { current, .. } => {
                self.translate_tier_counts(&mut current.sample_counts);
            }
            _ => {}
        }
    }

    fn translate_totals(&self, totals: &mut GlobalTotals) {
        totals.wall_ns = None;
        totals.timer_ns = None;
        totals.counters.retain(|_| self.is_recording);
        self.translate_samples(&mut totals.phases);
    }

    fn translate_folded(&self, folded: &mut FoldedTotals) {
        let counts = std::mem::take(&mut folded.outcome_counts);
        for (count, &index) in counts.into_iter().zip(&self.outcomes) {
            increment(get_or_extend(&mut folded.outcome_counts, index), count);
        }
        folded.records.phases.retain(|_| self.is_recording);
        for total in &mut folded.records.phases {
            total.sample.node = self.nodes[total.sample.node as usize];
        }
        self.translate_tier_counts(&mut folded.records.profile.sample_counts);
        self.translate_tier_counts(&mut folded.methods.by_tier);
    }
}
