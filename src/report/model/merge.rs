//! Adds reports together: counts and times add, maxima take the greatest, and methods are matched
//! by name and then by file. Segments of one run become one run again.

use std::collections::HashMap;
use std::iter::Sum;
use std::mem;

use super::method::{FinalCode, Method};
use super::report::{Report, Run};
use crate::stats::arithmetic::{
    get_or_extend, increment, increment_elements, increment_entries, increment_measured,
};
use crate::stats::{Class, Dispatches, TierInfo};

impl Report {
    /// Adds `other` to this report. For many reports, `sum` is quicker.
    ///
    /// Methods are matched by name and source file, and repeated ones by their order. Methods that
    /// have only an index are matched only between runs of the same input. The snapshots that
    /// [`Tracker::clear`](crate::stats::Tracker::clear) returns, or the files of a rotated ledger,
    /// merge into one run.
    pub fn merge(&mut self, other: Self) {
        *self = [mem::take(self), other].into_iter().sum();
    }

    /// Adds everything but the runs, the tiers and the methods.
    fn merge_totals(&mut self, other: Self) {
        increment_entries(&mut self.outcomes, &other.outcomes);
        for (name, count) in other.counters {
            increment_measured(self.counters.entry(name).or_default(), count);
        }
        self.legend.extend(other.legend);
        self.units.extend(other.units);
        self.rate_formulas.extend(other.rate_formulas);
        for reason in other.reasons {
            if self.find_reason(reason.topic, &reason.name).is_none() {
                self.reasons.push(reason);
            }
        }
        append_missing(&mut self.declared_phases, other.declared_phases);

        let times = &mut self.times;
        increment_measured(&mut times.wall_ns, other.times.wall_ns);
        increment_measured(&mut times.compile_cpu_ns, other.times.compile_cpu_ns);
        increment_measured(&mut times.bailed_out_ns, other.times.bailed_out_ns);
        increment_measured(&mut times.queued_ns, other.times.queued_ns);
        merge_run_time(&mut times.run_ns, other.times.run_ns);
        increment_measured(&mut self.sample_count, other.sample_count);
        increment(&mut self.sampled_ns, other.sampled_ns);
        increment_entries(&mut self.tier_samples, &other.tier_samples);
        for (activity, time) in other.activities {
            self.activities.entry(activity).or_default().merge(time);
        }

        self.events.extend(other.events);
        increment_entries(&mut self.event_counts, &other.event_counts);
        increment_entries(&mut self.deoptimization_counts, &other.deoptimization_counts);
        increment_entries(&mut self.refusal_counts, &other.refusal_counts);
        self.inferred_reasons.extend(other.inferred_reasons);
        increment(&mut self.omitted.attempt_count, other.omitted.attempt_count);
        increment(&mut self.omitted.method_count, other.omitted.method_count);
        increment(&mut self.omitted.code_bytes, other.omitted.code_bytes);
        increment_entries(&mut self.omitted.methods_by_tier, &other.omitted.methods_by_tier);
        self.phases.merge(other.phases);
        Dispatches::merge(&mut self.dispatches, other.dispatches.as_ref());
    }

    /// Replaces `tiers` with a superset, and reindexes each method's sample counts.
    fn replace_tiers(&mut self, tiers: &[TierInfo]) {
        if self.tiers == tiers {
            return;
        }
        let old_tiers = mem::replace(&mut self.tiers, tiers.into());
        let find_index = |old: &TierInfo| tiers.iter().position(|tier| tier.name == old.name);
        let new_indices: Vec<_> = old_tiers.iter().filter_map(find_index).collect();
        for method in &mut self.methods {
            let counts = mem::take(&mut method.tier_sample_counts);
            for (count, &index) in counts.into_iter().zip(&new_indices) {
                increment(get_or_extend(&mut method.tier_sample_counts, index), count);
            }
        }
    }
}

fn append_missing<T: PartialEq>(items: &mut Vec<T>, additions: Vec<T>) {
    for addition in additions {
        if !items.contains(&addition) {
            items.push(addition);
        }
    }
}

fn merge_run_time(total: &mut Option<[u64; 3]>, amount: Option<[u64; 3]>) {
    if let Some(amount) = amount {
        total.get_or_insert_default().iter_mut().zip(amount).for_each(|(t, a)| increment(t, a));
    }
}

impl Method {
    fn merge(&mut self, mut other: Self) {
        self.merge_final_state(&mut other);
        self.totals.merge(other.totals);
        self.attempts.extend(other.attempts);
        self.deoptimizations.extend(other.deoptimizations);
        append_missing(&mut self.refusals, other.refusals);
        for site in other.megamorphic_sites {
            if self.megamorphic_sites.iter().all(|known| known.location != site.location) {
                self.megamorphic_sites.push(site);
            }
        }
        self.idle = self.idle.max(other.idle);
        merge_run_time(&mut self.run_ns, other.run_ns);
        increment_elements(&mut self.tier_sample_counts, &other.tier_sample_counts);
    }

    /// Within one run the later segment's state is kept. Across runs, the faster code is.
    fn merge_final_state(&mut self, other: &mut Self) {
        let is_same_run = self.final_state.run == other.final_state.run;
        let is_other_preferred = match is_same_run {
            true => other.final_state.segment > self.final_state.segment,
            false => other.rank_code() >= self.rank_code(),
        };
        if is_other_preferred {
            mem::swap(&mut self.final_state, &mut other.final_state);
            mem::swap(&mut self.tier, &mut other.tier);
            mem::swap(&mut self.tier_name, &mut other.tier_name);
        }
        let is_top_tier = self.is_top_tier();
        let (kept, dropped) = (&mut self.final_state, &mut other.final_state);
        kept.last_failure = kept.last_failure.take().or(dropped.last_failure.take());
        if !is_same_run && !is_top_tier && dropped.obstacle.is_some() {
            // The earlier run's obstacle is the first that the method met.
            if kept.obstacle.is_none() || is_other_preferred {
                kept.obstacle = dropped.obstacle.take();
            }
            kept.is_hot |= dropped.is_hot;
        }
    }

    fn rank_code(&self) -> impl PartialOrd + use<> {
        let rank = |code: &FinalCode| (code.is_top_tier, code.tier_index, !code.at_loop);
        (self.tier, self.final_state.code.as_ref().map(rank))
    }
}

impl Sum for Report {
    fn sum<I: Iterator<Item = Self>>(reports: I) -> Self {
        let mut reports = reports.peekable();
        let first = reports.next().unwrap_or_default();
        if reports.peek().is_none() {
            return first;
        }
        let mut merger = ReportMerger::default();
        std::iter::once(first).chain(reports).for_each(|report| merger.add_report(report));
        merger.into_report()
    }
}

/// Identifies a method across runs.
#[derive(PartialEq, Eq, Hash)]
struct MethodKey {
    name: String,
    /// `None` if it is unknown or is the run's input, whose name may differ between runs.
    file: Option<String>,
    /// Present only for an unnamed method.
    input_hash: Option<String>,
}

#[derive(Default)]
struct ReportMerger {
    total: Report,
    report_count: usize,
    matchers: HashMap<MethodKey, DuplicateNameMatcher>,
    /// The index in `total.runs` of the latest run with each id.
    run_indices: HashMap<u64, usize>,
}

impl ReportMerger {
    fn add_report(&mut self, mut report: Report) {
        self.report_count += 1;
        self.unify_tiers(&mut report);
        let method_indices = self.match_methods(&report);
        let runs = mem::take(&mut report.runs);
        let mut repeated_attempt_count = 0;
        let add_run = |run| self.add_run(run, &mut repeated_attempt_count);
        let run_indices: Vec<_> = runs.into_iter().map(add_run).collect();
        let translate_run = |run: &mut usize| *run = run_indices.get(*run).copied().unwrap_or(0);
        for (mut method, &index) in mem::take(&mut report.methods).into_iter().zip(&method_indices)
        {
            translate_run(&mut method.run);
            translate_run(&mut method.final_state.run);
            for attempt in &mut method.attempts {
                translate_run(&mut attempt.run);
                for site in &mut attempt.inlining {
                    site.callee_index =
                        site.callee_index.and_then(|index| method_indices.get(index).copied());
                }
            }
            match self.total.methods.get_mut(index) {
                Some(existing) => existing.merge(method),
                None => self.total.methods.push(method),
            }
        }
        let attempt_outcome = report.legend.values().find(|decl| decl.class == Class::Attempt);
        let attempt_outcome = attempt_outcome.map(|decl| decl.name.clone());
        self.total.merge_totals(report);
        if let Some(count) = attempt_outcome.and_then(|name| self.total.outcomes.get_mut(&name)) {
            *count = count.saturating_sub(repeated_attempt_count);
        }
    }

    fn unify_tiers(&mut self, report: &mut Report) {
        let mut tiers = self.total.tiers.clone();
        let is_new =
            |tier: &&TierInfo| self.total.tiers.iter().all(|known| known.name != tier.name);
        tiers.extend(report.tiers.iter().filter(is_new).cloned());
        tiers.sort_by_key(|tier| tier.class);
        self.total.replace_tiers(&tiers);
        report.replace_tiers(&tiers);
    }

    /// Returns, for each method of `report`, its index in the total. New methods get the next ones.
    fn match_methods(&mut self, report: &Report) -> Vec<usize> {
        let mut next_index = self.total.methods.len();
        let match_method = |method: &Method| {
            let info = report.runs.get(method.run).map(|run| &run.info);
            let is_input = |file: &&str| info.is_some_and(|info| info.input == *file);
            let key = MethodKey {
                name: method.name.clone(),
                file: method.source_file().filter(|file| !is_input(file)).map(String::from),
                input_hash: info.filter(|_| method.unnamed).map(|info| info.input_hash.clone()),
            };
            self.matchers.entry(key).or_default().match_next(self.report_count, &mut next_index)
        };
        report.methods.iter().map(match_method).collect()
    }

    /// Returns the index of `run` in the total. If it is another segment of a known run, the
    /// attempts in progress in the earlier segment are also counted by the later one.
    fn add_run(&mut self, mut run: Run, repeated_attempt_count: &mut u64) -> usize {
        let runs = &mut self.total.runs;
        let index = run.id.and_then(|id| self.run_indices.get(&id).copied());
        let Some(index) = index.filter(|&index| runs[index].segments.is_disjoint(&run.segments))
        else {
            self.run_indices.extend(run.id.map(|id| (id, runs.len())));
            runs.push(run);
            return runs.len() - 1;
        };
        let latest = &mut runs[index];
        if run.segments.last() > latest.segments.last() {
            mem::swap(latest, &mut run);
        }
        if run.segments.len() > latest.segments.len() {
            mem::swap(&mut latest.segments, &mut run.segments);
        }
        latest.segments.extend(run.segments);
        latest.exit = latest.exit.take().or(run.exit);
        *repeated_attempt_count += run.in_progress.len() as u64;
        index
    }

    fn into_report(self) -> Report {
        let mut report = self.total;
        // The segments of a run may have been added in any order.
        if let [run] = &report.runs[..]
            && run.segments.len() > 1
        {
            report.events.sort_by_key(|event| event.time_ns);
            for method in &mut report.methods {
                method.deoptimizations.sort_by_key(|deoptimization| deoptimization.time_ns);
                method.attempts.sort_by_key(|attempt| {
                    attempt.start_ns.map(|ns| ns.saturating_add(attempt.time_ns.unwrap_or(0)))
                });
            }
        }
        report.derive_fields();
        report
    }
}

/// The methods with one key in the total, and how many of them the current report has matched.
#[derive(Default)]
struct DuplicateNameMatcher {
    method_indices: Vec<usize>,
    report_number: usize,
    matched_count: usize,
}

impl DuplicateNameMatcher {
    /// Returns the index for the report's next method with this key, allocating `next_index` if
    /// every known one has been matched.
    fn match_next(&mut self, report_number: usize, next_index: &mut usize) -> usize {
        if mem::replace(&mut self.report_number, report_number) != report_number {
            self.matched_count = 0;
        }
        if self.matched_count == self.method_indices.len() {
            self.method_indices.push(*next_index);
            *next_index += 1;
        }
        self.matched_count += 1;
        self.method_indices[self.matched_count - 1]
    }
}
