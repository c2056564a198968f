//! Builds a report from a snapshot. The snapshot's totals are already aggregated, so this only moves
//! its records and resolves its indices to names.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::io::BufRead;
use std::mem;
use std::path::Path;
use std::sync::Arc;

use super::method::{FinalCode, FinalState, Method};
use super::report::{Omitted, Report, Run, Times};
use crate::ledger;
use crate::stats::arithmetic::saturating_sum;
use crate::stats::model::method_table::{MethodEntry, MethodHistory};
use crate::stats::model::phase::Phase;
use crate::stats::model::phase_tree::PhaseTreeSchema;
use crate::stats::model::snapshot::{Completion, Retention};
use crate::stats::{Counter, Key, MethodId, Outcome, Snapshot, Tier, Tracker};

/// The number of methods that a summary lists for each metric.
const SUMMARY_METHOD_COUNT: usize = 10;

impl Report {
    /// A report on all that `tracker` holds. Once the tracker is [finished](Tracker::finish), it is
    /// complete. It equals the report on the ledger, unless records were cleared or folded.
    pub fn of<O: Outcome, C: Counter, P: Key>(tracker: &Tracker<O, C, P>) -> Self {
        tracker.snapshot().into()
    }

    /// A report with the totals since `tracker` was created and no methods, for a metrics endpoint.
    ///
    /// Its cost does not depend on the number of methods or attempts, and its counts and times
    /// never decrease, even across [`Tracker::clear`].
    pub fn scrape<O: Outcome, C: Counter, P: Key>(tracker: &Tracker<O, C, P>) -> Self {
        build_report(tracker.scrape_totals(), |_| false)
    }

    /// A report on the ledger at `path`.
    ///
    /// # Errors
    ///
    /// As for [`ledger::read`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self, ledger::Error> {
        ledger::read(path).map(Self::from)
    }

    /// Reads the [summary](Self::summarize) of a ledger without keeping any attempt, which takes a
    /// fraction of the time and memory of a full report. Errors call the stream `name`.
    ///
    /// # Errors
    ///
    /// As for [`ledger::read`].
    pub fn read_summary(
        input: impl BufRead,
        name: impl AsRef<Path>,
    ) -> Result<Self, ledger::Error> {
        let run = ledger::reader::read_with_retention(input, name.as_ref(), Retention::TotalsOnly)?;
        Ok(Self::summarize(run))
    }

    /// A report with exact totals, which lists only the ten methods with the most run time, the
    /// most compile time and the most code.
    pub fn summarize(run: Snapshot) -> Self {
        let metrics: [fn(&MethodHistory) -> Option<u64>; 4] = [
            |history| Some(history.profile.total_ns()),
            |history| history.totals.compile_ns,
            |history| history.totals.compile_cpu_ns,
            |history| history.state.find_best_code()?.code_bytes,
        ];
        let mut listed_methods = BTreeSet::new();
        for metric in metrics {
            // The heap's top is the least value, and among equal values the latest method.
            let mut heap = BinaryHeap::new();
            for entry in &run.methods.entries {
                let Some(value) = entry.history.as_deref().and_then(metric) else { continue };
                let key = (Reverse(value), entry.id);
                if heap.len() < SUMMARY_METHOD_COUNT {
                    heap.push(key);
                } else if let Some(mut least) = heap.peek_mut().filter(|least| key < **least) {
                    *least = key;
                }
            }
            listed_methods.extend(heap.into_iter().map(|(_, method)| method));
        }
        build_report(run, |method| listed_methods.contains(&method))
    }
}

impl From<Snapshot> for Report {
    fn from(run: Snapshot) -> Self {
        build_report(run, |_| true)
    }
}

fn build_report(mut run: Snapshot, is_listed: impl Fn(MethodId) -> bool) -> Report {
    let description = describe_run(&run);
    let phases = build_phase_tree(&run);
    let mut entries = mem::take(&mut run.methods.entries);
    entries.retain(|entry| is_listed(entry.id));
    let omitted = count_omitted(&run, &entries);
    let methods = MethodBuilder::new(&run, &entries).build_methods(entries);
    let wall_ns = run.compute_wall_ns();
    let Snapshot { schema, global_totals, record_totals, outcome_table, .. } = run;

    let profile = &record_totals.profile;
    let activities = global_totals.activities;
    let run_ns = saturating_sum(activities.values().map(|time| time.run_ns).chain(profile.run_ns));
    let has_samples = !profile.sample_counts.is_empty() || !activities.is_empty();
    let activity_counts = activities.values().map(|time| time.sample_count);
    let sample_count = saturating_sum(activity_counts.chain(profile.sample_counts.iter().copied()));
    let tier_samples =
        schema.tiers.iter().enumerate().filter(|_| has_samples).map(|(index, tier)| {
            (tier.name.clone(), profile.sample_counts.get(index).copied().unwrap_or(0))
        });
    let outcomes = (schema.outcomes.iter().enumerate())
        .map(|(index, decl)| (decl.name.clone(), outcome_table.get(index)));
    let counters = (schema.counters.iter().enumerate())
        .map(|(index, decl)| (decl.name.clone(), global_totals.counters.get(index).copied()));

    let mut report = Report {
        runs: vec![description],
        outcomes: outcomes.collect(),
        counters: counters.collect(),
        times: Times {
            wall_ns,
            compile_ns: phases.time_ns,
            compile_cpu_ns: record_totals.cpu_ns,
            bailed_out_ns: phases.time_ns.and(Some(record_totals.bailed_out_ns)),
            queued_ns: record_totals.queued_ns,
            run_ns: (run_ns > 0).then_some(profile.run_ns),
        },
        sample_count: has_samples.then_some(sample_count),
        sampled_ns: if has_samples { run_ns } else { 0 },
        tier_samples: tier_samples.collect(),
        activities,
        events: run.events.into_iter().map(|event| event.record).collect(),
        event_counts: record_totals.event_counts,
        deoptimization_counts: record_totals.deoptimization_counts,
        refusal_counts: record_totals.refusal_counts,
        inferred_reasons: record_totals.inferred_reasons,
        omitted,
        methods,
        phases,
        dispatches: global_totals.dispatches,
        tiers: schema.tiers,
        legend: schema.outcomes.into_iter().map(|decl| (decl.name.clone(), decl)).collect(),
        reasons: run.reasons.into_values().collect(),
        declared_phases: schema.phases,
        units: schema.counters.into_iter().map(|decl| (decl.name, decl.unit)).collect(),
        rate_formulas: schema.rates.into_iter().map(|rate| (rate.name.clone(), rate)).collect(),
        ..Report::default()
    };
    report.derive_fields();
    report
}

fn describe_run(run: &Snapshot) -> Run {
    let in_progress = run.open_attempts.values().map(|start| run.methods.name(start.method).into());
    Run {
        info: run.schema.run.clone(),
        pid: run.schema.pid,
        started_unix_ms: run.schema.started_unix_ms,
        timer_ns: run.global_totals.timer_ns,
        exit: run.exit.clone(),
        notes: run.notes.clone(),
        sample_tiers_inferred: run.sample_tiers_inferred,
        id: run.schema.run_id,
        segments: [run.segment.index].into(),
        is_complete: run.completion != Completion::Incomplete,
        in_progress: in_progress.collect(),
    }
}

fn build_phase_tree(run: &Snapshot) -> Phase {
    if !run.schema.recording {
        return Phase::unmeasured();
    }
    let mut totals = run.record_totals.clone();
    for sample in &run.global_totals.phases {
        totals.add_phase_sample(sample, None);
    }
    run.phase_tree.build_tree(totals.phases.into_iter().filter(|total| total.sample.count > 0))
}

fn count_omitted(run: &Snapshot, listed_entries: &[MethodEntry]) -> Omitted {
    let mut counts = run.method_counts.clone();
    let mut listed_attempt_count = run.in_progress() as u64;
    for history in listed_entries.iter().filter_map(|entry| entry.history.as_ref()) {
        counts.replace_code(history.state.find_best_code(), None);
        listed_attempt_count += history.records.as_ref().map_or(0, |r| r.attempts.len() as u64);
    }
    let attempt_count = run.outcome_table.get(run.implicit_outcomes.attempt);
    let tier_counts = run.schema.tiers.iter().zip(counts.by_tier).filter(|&(_, count)| count > 0);
    Omitted {
        attempt_count: attempt_count.saturating_sub(listed_attempt_count),
        method_count: counts.declared.saturating_sub(listed_entries.len() as u64),
        methods_by_tier: tier_counts.map(|(tier, count)| (tier.name.clone(), count)).collect(),
        code_bytes: counts.code_bytes,
    }
}

struct MethodBuilder<'a> {
    run: &'a Snapshot,
    phase_tree: Arc<PhaseTreeSchema>,
    outcome_names: Vec<Arc<str>>,
    /// The ids of the listed methods, in ascending order.
    method_ids: Vec<usize>,
}

impl<'a> MethodBuilder<'a> {
    fn new(run: &'a Snapshot, entries: &[MethodEntry]) -> Self {
        Self {
            run,
            phase_tree: Arc::new(run.phase_tree.clone()),
            outcome_names: run
                .schema
                .outcomes
                .iter()
                .map(|decl| decl.name.as_str().into())
                .collect(),
            method_ids: entries.iter().map(|entry| entry.id.0).collect(),
        }
    }

    fn build_methods(&self, entries: Vec<MethodEntry>) -> Vec<Method> {
        entries.into_iter().map(|entry| self.build_method(entry)).collect()
    }

    fn build_method(&self, entry: MethodEntry) -> Method {
        let schema = &self.run.schema;
        let history = entry.history.map_or_default(|history| *history);
        let final_state = self.resolve_state(&history);
        let code_tier = history.state.find_best_code().map(|code| code.key.tier);
        let tier = code_tier.or_else(|| schema.find_fastest_tier(Tier::Interpreter));
        let records = history.records.map_or_default(|records| *records);
        let attempts = records.attempts.into_iter().map(|sequenced| {
            let mut attempt = sequenced.record;
            attempt.samples.schema = Some(self.phase_tree.clone());
            for site in &mut attempt.inlining {
                let find_index = |id| self.method_ids.binary_search(&id).ok();
                site.callee_index = site.callee_index.and_then(find_index);
            }
            attempt
        });
        Method {
            name: entry.declaration.name,
            unnamed: entry.declaration.unnamed,
            location: entry.declaration.location.map(String::from),
            tier: code_tier.map(|tier| schema.tier(tier).class),
            tier_name: tier.map(|tier| schema.tier(tier).name.clone()),
            run_share: None,
            run_ns: Some(history.profile.run_ns),
            sample_count: None,
            tier_sample_counts: history.profile.sample_counts,
            instruction_count: None,
            idle: entry.idle,
            attempts: attempts.collect(),
            deoptimizations: records.deoptimizations.into_iter().map(|d| d.record).collect(),
            refusals: records.refusals,
            megamorphic_sites: records.megamorphic_sites,
            fingerprint: entry.declaration.fingerprint,
            run: 0,
            totals: history.totals,
            final_state,
        }
    }

    fn resolve_state(&self, history: &MethodHistory) -> FinalState {
        let schema = &self.run.schema;
        let code = history.state.find_best_code().map(|code| FinalCode {
            is_top_tier: schema.is_top_tier(code.key.tier),
            tier_index: code.key.tier.index(),
            at_loop: code.key.at_loop,
            code_bytes: code.code_bytes,
            outcome: self.outcome_names[code.outcome].clone(),
        });
        let last_failure =
            history.last_outcome.filter(|&index| schema.outcomes[index].class.tier().is_none());
        FinalState {
            code,
            obstacle: history.state.find_obstacle(schema).cloned().map(Box::new),
            is_hot: history.state.hot,
            last_failure: last_failure.map(|index| self.outcome_names[index].clone()),
            run: 0,
            segment: self.run.segment.index,
        }
    }
}
