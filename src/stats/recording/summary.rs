//! Formats the log: a line for each attempt, and the summary of a finished run. Counts come from the
//! outcome table and the run's totals, so nothing is aggregated here.

use std::cmp::Reverse;
use std::fmt::Write;

use indexmap::IndexMap;

use crate::stats::arithmetic::saturating_sum;
use crate::stats::model::attempt::AttemptRecord;
use crate::stats::text::{Escaped, MethodName, Percent, Time, format_inferred, format_tier_shares};
use crate::stats::tier_times::{are_default_tiers, list_tier_times};
use crate::stats::{Cause, Class, MethodId, Snapshot, Tier};

/// The number of methods, reasons, opcodes or pairs that a ranking lists.
const MAX_RANKED_ITEMS: usize = 5;

pub(super) fn format_attempt(run: &Snapshot, method: MethodId, attempt: &AttemptRecord) -> String {
    let get_name = |index: usize| &run.schema.outcomes[index].name;
    let mut line = MethodName(run.methods.name(method)).to_string();
    if let Some(location) = &attempt.at_loop {
        let _ = write!(line, " (from the loop at {})", Escaped(location));
    }
    if let (outcome, Some(_)) = run.split_outcome(attempt.outcome_index) {
        let _ = write!(line, ": {}", Escaped(get_name(outcome)));
    }
    let _ = write!(line, ": {}", attempt.format_reason(get_name(attempt.outcome_index)));
    if let Some(code_bytes) = attempt.code_bytes {
        let _ = write!(line, ", {code_bytes} bytes");
    }
    if let Some(time_ns) = attempt.time_ns {
        let _ = write!(line, ", {}", Time(time_ns));
    }
    line + format_inferred(attempt.inferred)
}

pub(super) fn format_summary(run: &Snapshot) -> Vec<String> {
    let totals = &run.record_totals;
    let mut lines = format_outcomes(run);
    lines.extend(format_final_tiers(run));
    lines.extend(format_counts("Refused without an attempt", &totals.refusal_counts));
    lines.extend(format_counts("Deoptimizations", &totals.deoptimization_counts));
    lines.extend(format_counts("VM events", &totals.event_counts));
    lines.extend(format_run_time(run));
    lines.extend(format_dispatches(run));
    lines
}

fn format_outcomes(run: &Snapshot) -> Vec<String> {
    let table = &run.outcome_table;
    let attempt_count = table.get(run.implicit_outcomes.attempt);
    if attempt_count == 0 {
        return vec!["Did not compile any method.".into()];
    }
    let optimized_count = table.get(run.implicit_outcomes.optimized);
    let baseline_count = run.implicit_outcomes.baseline.map_or(0, |index| table.get(index));
    let format_share = |count| format!("{} ({count})", Percent::of(count, attempt_count));
    let mut lines = vec![format!(
        "Attempted compilation of {attempt_count} methods: {} unoptimized, {} optimized, {} not compiled.",
        format_share(baseline_count),
        format_share(optimized_count),
        format_share(attempt_count - baseline_count - optimized_count),
    )];
    if has_repeated_attempts(run) {
        let method_count = run.method_counts.attempted;
        let plural = if method_count == 1 { "" } else { "s" };
        lines.push(format!(
            "Each attempt counts as a method above: {attempt_count} attempts on {method_count} distinct method{plural}."
        ));
    }
    for (index, outcome) in run.schema.outcomes.iter().enumerate() {
        let count = table.get(index);
        if count > 0 && outcome.class.cause().is_some() {
            let share = Percent::of(count, attempt_count);
            lines.push(format!("{}: {count} ({share})", Escaped(&outcome.name)));
        }
    }
    lines
}

fn has_repeated_attempts(run: &Snapshot) -> bool {
    let attempt_count = run.outcome_table.get(run.implicit_outcomes.attempt);
    run.method_counts.attempted + (run.in_progress() as u64) < attempt_count
}

/// Returns `None` if the run had no tiering, since the outcomes then give the same counts.
fn format_final_tiers(run: &Snapshot) -> Option<String> {
    let has_cold_code = run.schema.outcomes.iter().enumerate().any(|(index, outcome)| {
        outcome.class == Class::NotOptimized(Cause::Transient) && run.outcome_table.get(index) > 0
    });
    let has_deoptimizations = !run.record_totals.deoptimization_counts.is_empty();
    (has_cold_code || has_deoptimizations || has_repeated_attempts(run)).then(|| {
        let counts = &run.method_counts;
        let mut line = String::from("Methods by final tier: ");
        for (index, tier) in run.schema.tiers.iter().enumerate().rev() {
            if tier.class != Tier::Interpreter {
                let count = counts.by_tier.get(index).unwrap_or(&0);
                let _ = write!(line, "{count} {}, ", Escaped(&tier.name));
            }
        }
        let uncompiled_count = counts.declared - saturating_sum(counts.by_tier.iter().copied());
        format!("{line}{uncompiled_count} not compiled.")
    })
}

fn format_counts(title: &str, counts: &IndexMap<String, u64>) -> Option<String> {
    let mut ranking: Vec<_> = counts.iter().collect();
    ranking.sort_by_key(|&(_, &count)| Reverse(count));
    let total = saturating_sum(counts.values().copied());
    let items = ranking.iter().take(MAX_RANKED_ITEMS);
    let mut items: Vec<_> =
        items.map(|(name, count)| format!("{} {count}", Escaped(name))).collect();
    if ranking.len() > MAX_RANKED_ITEMS {
        items.push("...".into());
    }
    (total > 0).then(|| format!("{title}: {total} ({}).", items.join(", ")))
}

fn format_run_time(run: &Snapshot) -> Vec<String> {
    let activity_times = run.global_totals.activities.values().map(|time| time.run_ns);
    let total_ns = saturating_sum(activity_times.chain(run.record_totals.profile.run_ns));
    if total_ns == 0 {
        return Vec::new();
    }
    let held_back = run.methods.entries.iter().filter_map(|entry| {
        let history = entry.history.as_ref().filter(|history| history.state.hot)?;
        let obstacle = history.state.find_obstacle(&run.schema)?;
        Some((history.profile.total_ns(), &entry.declaration.name, obstacle))
    });
    let mut held_back: Vec<_> = held_back.filter(|&(run_ns, ..)| run_ns > 0).collect();
    held_back.sort_by_key(|&(run_ns, ..)| Reverse(run_ns));
    let hottest = held_back.into_iter().take(MAX_RANKED_ITEMS).map(|(run_ns, name, obstacle)| {
        format!(
            "Held back: {}, {} of run time{}: {}",
            MethodName(name),
            Percent::of(run_ns, total_ns),
            format_inferred(obstacle.inferred),
            obstacle.format_summary()
        )
    });
    std::iter::once(format_time_shares(run)).chain(hottest).collect()
}

/// Gives the shares by class, unless the run has samples of named tiers or of activities.
fn format_time_shares(run: &Snapshot) -> String {
    let profile = &run.record_totals.profile;
    let activities = &run.global_totals.activities;
    let has_named_tiers = !are_default_tiers(&run.schema.tiers);
    if activities.is_empty() && (profile.sample_counts.is_empty() || !has_named_tiers) {
        return format!("Run time: {}", format_tier_shares(profile.run_ns));
    }
    let mut times = list_tier_times(&run.schema.tiers, profile.run_ns, &profile.sample_counts);
    times.extend(
        activities.iter().map(|(name, time)| (name.to_string().replace('_', " "), time.run_ns)),
    );
    let total_ns = saturating_sum(times.iter().map(|&(_, ns)| ns));
    let shares = times.iter().map(|(name, ns)| format!("{} {name}", Percent::of(*ns, total_ns)));
    let shares = shares.collect::<Vec<_>>().join(", ");
    let activity_counts = activities.values().map(|time| time.sample_count);
    let sample_count = saturating_sum(activity_counts.chain(profile.sample_counts.iter().copied()));
    let note = if run.sample_tiers_inferred { "; tiers inferred" } else { "" };
    format!("Run time: {shares} ({sample_count} samples{note}).")
}

fn format_dispatches(run: &Snapshot) -> impl Iterator<Item = String> {
    let rankings =
        run.global_totals.dispatches.iter().flat_map(|dispatches| dispatches.compute_rankings());
    rankings.filter(|(_, ranking)| !ranking.is_empty()).map(|(title, ranking)| {
        let total = saturating_sum(ranking.iter().map(|&(_, count)| count));
        let items = ranking.iter().take(MAX_RANKED_ITEMS).map(|(name, count)| {
            format!("{} {} ({count})", Escaped(name), Percent::of(*count, total))
        });
        format!("{title} of {total}: {}.", items.collect::<Vec<_>>().join(", "))
    })
}
