//! Compares two reports: the methods that changed, the totals, and the result of the check.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use super::check::{Checker, Regression, is_decided};
use super::code_size::sum_comparable_code;
use super::matching::{Matching, MethodPair};
use super::wording::pluralize;
use crate::report::model::{Method, Report};
use crate::stats::Tier;
use crate::stats::text::Percent;

/// The thresholds of a [`Diff`]. By default every method can fail the check, and code size cannot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DiffOptions {
    /// A method cannot fail the check if the upper confidence bound of its share of the run time is
    /// below this fraction in both runs. It has no effect if no run time was sampled.
    pub min_run_share: Option<f64>,
    /// Fails if code grows by more than this fraction: 0.05 is 5%.
    pub max_code_growth: Option<f64>,
}

/// How a new run differs from an old one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Diff {
    /// Why the check fails. Empty if it passes.
    pub failures: Vec<String>,
    /// What limits the comparison, such as unsure matches and differing settings.
    pub warnings: Vec<String>,
    /// The methods whose outcome changed, hottest first.
    pub changes: Vec<Change>,
    /// The size of the code, excluding methods whose tier, entry point or inlining differs by timing.
    pub code_bytes: Delta,
    /// Each kind of time, by its key.
    pub times_ns: IndexMap<String, Delta>,
    /// Each phase's time, by its path.
    pub phases_ns: IndexMap<String, Delta>,
}

/// A metric in both runs. `None` is "not measured".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Delta {
    /// In the old run.
    pub old: Option<u64>,
    /// In the new run.
    pub new: Option<u64>,
}

/// A method whose outcome changed, or that breaks a rule of the check.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Its name, in the new run if it is there.
    pub name: String,
    /// What kind of change it is.
    pub verdict: Verdict,
    /// Whether it fails the check.
    pub fails: bool,
    /// The rules of the check that it breaks. [`DiffOptions::min_run_share`] may excuse them.
    pub regressions: Vec<Regression>,
    /// Its greater share of the two runs' time.
    pub run_share: Option<f64>,
    /// `None` if it was added.
    pub old: Option<Side>,
    /// `None` if it was removed.
    pub new: Option<Side>,
}

/// The kind of a [`Change`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It breaks a rule of the check: see [`Change::regressions`].
    Regressed,
    /// It was held back, and now has better code.
    Improved,
    /// It is held back in another way, which is neither of those.
    Changed,
    /// In one of the runs it was cold, abandoned or never attempted.
    Unknown,
    /// It is only in the new run.
    Added,
    /// It is only in the old run.
    Removed,
    /// The two runs' methods may not be the same one, so it cannot fail the check.
    Unsure,
}

/// The final state of a method in one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Side {
    /// The class of its final code.
    pub tier: Option<Tier>,
    /// The name of that tier.
    pub tier_name: Option<String>,
    /// The outcome that decided that, or why it was never attempted.
    pub status: String,
    /// What that attempt found.
    pub detail: String,
    /// The source location of what was found.
    pub location: Option<String>,
    /// The arguments that lift its bailout.
    pub remedy: Vec<String>,
    /// Whether the status was deduced, and not reported by the VM.
    pub inferred: bool,
}

impl Diff {
    /// Compares two reports. Methods are matched by name and source file, and unnamed methods by
    /// fingerprint, so adding a method does not affect the others.
    pub fn new(old: &Report, new: &Report, options: DiffOptions) -> Self {
        let matching = Matching::new(old, new);
        let checker = Checker::new(&matching);
        let changes = collect_changes(&matching, &checker, options);

        let mut failures = Vec::new();
        let mut warnings = Vec::new();
        checker.collect_warnings(&mut warnings);
        checker.check_runs(&mut failures, &mut warnings);
        let failing_count = changes.iter().filter(|change| change.fails).count() as u64;
        if failing_count > 0 {
            failures.push(format!("{} regressed.", pluralize(failing_count, "method")));
        }
        // Code that cannot be compared counts as unchanged, so it stays in the denominator.
        let [old_bytes, new_bytes] = sum_comparable_code(&matching);
        let growth = Percent::of(new_bytes.saturating_sub(old_bytes), old.code_bytes());
        if let Some(limit) = options.max_code_growth.filter(|&limit| growth.0 > limit) {
            failures.push(format!(
                "Code grew from {old_bytes} to {new_bytes} bytes, by more than {}.",
                Percent(limit)
            ));
        }

        Self {
            failures,
            warnings,
            changes,
            code_bytes: Delta { old: Some(old_bytes), new: Some(new_bytes) },
            times_ns: compute_deltas(old, new, |report| {
                let times = report.times.iter_measured();
                times.map(|(key, _, ns)| (key.into(), Some(ns))).collect()
            }),
            phases_ns: compute_deltas(old, new, |report| {
                let phases = report.phases.iter_paths();
                phases.map(|(path, phase)| (path, phase.time_ns)).collect()
            }),
        }
    }

    /// Whether the check passes.
    pub fn passes(&self) -> bool {
        self.failures.is_empty()
    }
}

type Metrics = Vec<(String, Option<u64>)>;

fn compute_deltas(
    old: &Report,
    new: &Report,
    collect_metrics: fn(&Report) -> Metrics,
) -> IndexMap<String, Delta> {
    let mut deltas = IndexMap::<String, Delta>::new();
    for (name, value) in collect_metrics(new) {
        deltas.entry(name).or_default().new = value;
    }
    for (name, value) in collect_metrics(old) {
        deltas.entry(name).or_default().old = value;
    }
    deltas
}

/// Returns the changes in descending order of run share, and then of compile time.
fn collect_changes(matching: &Matching, checker: &Checker, options: DiffOptions) -> Vec<Change> {
    let is_excused =
        |pair| options.min_run_share.is_some_and(|limit| is_below(matching, pair, limit));
    let mut changes = Vec::new();
    for (index, pair) in matching.iter_pairs().enumerate() {
        let mut regressions = Vec::new();
        let mut fails = false;
        if pair.new.is_some() {
            let method_regressions = checker.check_method(index).into_iter().map(|r| (r, pair));
            for (regression, affected) in method_regressions.chain(checker.check_inlining(index)) {
                fails |= !is_excused(affected);
                regressions.push(regression);
            }
        }
        let verdict = match regressions.is_empty() {
            true => classify_change(matching, pair),
            false => Some(Verdict::Regressed),
        };
        let Some((verdict, method)) = verdict.zip(pair.iter_sides().next()) else { continue };
        let run_share = pair.iter_sides().filter_map(|method| method.run_share).reduce(f64::max);
        let compile_ns = pair.iter_sides().map(|method| method.weight().1).max();
        let change = Change {
            name: method.name.clone(),
            verdict,
            fails,
            regressions,
            run_share,
            old: pair.old.map(Side::from_method),
            new: pair.new.map(Side::from_method),
        };
        // The bits of non-negative floats have the same order as their values.
        changes.push((Reverse((run_share.map(f64::to_bits), compile_ns)), change));
    }
    changes.sort_by_key(|&(sort_key, _)| sort_key);
    changes.into_iter().map(|(_, change)| change).collect()
}

/// Whether the upper bound of the method's share is below `limit` in each run that was sampled.
fn is_below(matching: &Matching, pair: MethodPair, limit: f64) -> bool {
    let sides = [(matching.old, pair.old), (matching.new, pair.new)].into_iter();
    let shares = sides.filter_map(|(report, method)| Some(report.estimate_method_share(method?)));
    let bounds = shares.filter(|share| share.is_measured()).map(|share| share.upper_bound());
    bounds.reduce(f64::max).is_some_and(|bound| bound < limit)
}

/// Classifies a pair that breaks no rule. Returns `None` if its sides have the same final state.
fn classify_change(matching: &Matching, pair: MethodPair) -> Option<Verdict> {
    let Some((old, new)) = pair.old.zip(pair.new) else {
        return Some(match pair.old {
            _ if pair.is_unsure => Verdict::Unsure,
            Some(_) => Verdict::Removed,
            None => Verdict::Added,
        });
    };
    let get_reason = |method: &Method| {
        (method.attempt_count() > 0 || method.obstacle().is_some()).then(|| method.status())
    };
    let get_tier = |report: &Report, method: &Method| {
        (method.tier, method.tier.and(report.find_tier_index(method.tier_name.as_deref())))
    };
    let (old_tier, new_tier) = (get_tier(matching.old, old), get_tier(matching.new, new));
    if old_tier == new_tier && get_reason(old) == get_reason(new) {
        None
    } else if pair.is_unsure {
        Some(Verdict::Unsure)
    } else if !is_decided(old) || !is_decided(new) {
        Some(Verdict::Unknown)
    } else if new_tier > old_tier {
        Some(Verdict::Improved)
    } else if new.is_top_tier() || new.is_held_back() {
        Some(Verdict::Changed)
    } else {
        Some(Verdict::Unknown)
    }
}

impl Side {
    fn from_method(method: &Method) -> Self {
        let (detail, location, remedy, inferred) = match method.obstacle() {
            Some(o) => (o.detail.clone(), o.location.clone(), o.remedy.clone(), o.inferred),
            None => (method.find_deciding_attempt()).map_or_default(|a| {
                (a.detail.clone(), a.location.clone(), a.remedy.clone(), a.inferred)
            }),
        };
        let (tier, tier_name) = (method.tier, method.tier_name.clone());
        Self { tier, tier_name, status: method.status(), detail, location, remedy, inferred }
    }
}
