//! The rules of `diff --check`. Each rule needs a recorded cause in the new run: a difference in
//! timing, or in what the background compiler had finished, is never a regression.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use serde::Serialize;

use super::matching::{Matching, MethodPair};
use super::run_share::RunShare;
use super::wording::{format_code, format_event, format_exit, format_obstacle, pluralize};
use crate::report::model::{Method, Report};
use crate::stats::text::{Escaped, MethodName, format_inferred};
use crate::stats::{Class, ExitKind, Idle, RunExit};

/// The lower bound that a share must reach in the rules on demotion and inlining. It is above the
/// threshold for "hot", because those decisions vary between runs of a speculative VM.
const MIN_SLOWDOWN_SHARE: f64 = 0.03;

/// A deoptimization loop is new if it has this many times the old number of invalidations.
const MIN_INVALIDATION_FACTOR: f64 = 3.0;

/// The two numbers must also differ by this many standard deviations, as Poisson counts.
const MIN_INVALIDATION_Z_SCORE: f64 = 3.0;

/// A rule of the check that a method breaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Regression {
    /// The rule.
    pub kind: RegressionKind,
    /// The method and the cause, with control characters escaped.
    pub message: String,
    /// Whether the cause was deduced, and not reported by the VM.
    pub inferred: bool,
}

/// The kind of a [`Regression`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RegressionKind {
    /// A limit or a policy holds the method back, and did not in the old run.
    HeldBack,
    /// A bailout or a deoptimization left the hot method in a lower tier.
    Demoted,
    /// Its code is invalidated repeatedly.
    DeoptimizationLoop,
    /// A limit or a policy keeps it from inlining a hot callee.
    NotInlined,
}

/// The decisions on one callee in all the top-tier code of a run.
#[derive(Default)]
struct CalleeDecisions<'a> {
    /// The indices of the methods that inlined it.
    inlining_callers: HashSet<usize>,
    refusal_reasons: HashSet<&'a str>,
}

/// Applies the rules to two matched reports.
pub(super) struct Checker<'a> {
    matching: &'a Matching<'a>,
    /// Whether both reports come from the same compiler version, target and settings.
    has_same_compiler: bool,
    /// By the callee's index in its report.
    old_decisions: HashMap<usize, CalleeDecisions<'a>>,
    new_decisions: HashMap<usize, CalleeDecisions<'a>>,
}

/// Whether the run shows the compiler's final decision on `method`.
pub(super) fn is_decided(method: &Method) -> bool {
    method.is_top_tier() || method.obstacle().is_some()
}

impl<'a> Checker<'a> {
    pub fn new(matching: &'a Matching<'a>) -> Self {
        let (old, new) = (matching.old, matching.new);
        let mut compilers = (old.runs.iter().chain(&new.runs))
            .map(|run| (&run.info.tool, &run.info.version, &run.info.target, &run.info.settings));
        Self {
            matching,
            has_same_compiler: compilers.next().is_some_and(|first| compilers.all(|c| c == first)),
            old_decisions: collect_inlining_decisions(old),
            new_decisions: collect_inlining_decisions(new),
        }
    }

    /// Returns the rules that the method at `new_index` breaks.
    pub fn check_method(&self, new_index: usize) -> Vec<Regression> {
        let MethodPair { old, is_unsure, .. } = self.matching.get_pair(new_index);
        if is_unsure {
            return Vec::new();
        }
        let new = &self.matching.new.methods[new_index];
        let regressions = [
            self.check_obstacle(old, new),
            old.and_then(|old| self.check_demotion(old, new)),
            self.check_deoptimization_loop(old, new),
        ];
        regressions.into_iter().flatten().collect()
    }

    /// Whether the same compiler saw the same code for both methods.
    fn is_unchanged(&self, old: &Method, new: &Method) -> bool {
        let has_same_body = old.fingerprint.is_some() && old.fingerprint == new.fingerprint;
        self.has_same_compiler && (self.matching.has_same_input || has_same_body)
    }

    /// Rules 1 and 2.
    fn check_obstacle(&self, old: Option<&Method>, new: &Method) -> Option<Regression> {
        let obstacle = new.obstacle().filter(|_| new.is_held_back())?;
        let new_share = self.matching.new.estimate_method_share(new);
        let is_regression = old.map_or(new_share.is_hot(), |old| {
            let old_reasons = (old.attempts.iter().map(|attempt| attempt.decided_by()))
                .chain(old.refusals.iter().chain(old.obstacle()).map(|o| o.reason.as_str()));
            let is_new_reason = !{ old_reasons }.any(|reason| reason == obstacle.reason);
            let is_unchanged = self.is_unchanged(old, new);
            // Code for one loop does not show that the same method compiles from its entry.
            let was_decided = is_decided(old) && !(is_unchanged && old.has_loop_entry_code_only());
            if is_new_reason && was_decided && old.tier.is_some() {
                return true;
            }
            if old.is_held_back() || !new_share.is_hot() {
                return false;
            }
            // If the old run met the same obstacle, or would have met it had the compile finished,
            // then only an increase in the method's share is evidence of a change.
            (is_new_reason && !is_unchanged)
                || new_share.is_over_twice(self.matching.old.estimate_method_share(old))
        });
        is_regression.then(|| Regression {
            kind: RegressionKind::HeldBack,
            message: format!(
                "{} is now held back: {}",
                MethodName(&new.name),
                format_obstacle(obstacle)
            ),
            inferred: obstacle.inferred,
        })
    }

    /// Rule 3, first part. A deoptimization just before the end of a run also leaves a method in a
    /// lower tier, so the method must have spent much more of the run below its old tier.
    fn check_demotion(&self, old: &Method, new: &Method) -> Option<Regression> {
        let (old_report, new_report) = (self.matching.old, self.matching.new);
        if new.is_held_back() || old.tier.is_none() {
            return None;
        }
        let old_tier_name = old.tier_name.as_deref();
        let tier_index = new_report.find_tier_index(old_tier_name)?;
        if new_report.find_tier_index(new.tier_name.as_deref()) >= Some(tier_index) {
            return None;
        }
        let demotion = new_report.find_demotion(new)?;
        let new_share = new_report.estimate_share_below_tier(new, tier_index);
        let old_share =
            old_report.estimate_share_below_tier(old, old_report.find_tier_index(old_tier_name)?);
        (is_slowdown(new_share) && new_share.is_over_twice(old_share)).then(|| Regression {
            kind: RegressionKind::Demoted,
            message: format!(
                "{} now ends with {}, not {}, after {}",
                MethodName(&new.name),
                format_code(new),
                format_code(old),
                demotion.description
            ),
            inferred: demotion.inferred,
        })
    }

    /// Rule 3, second part.
    fn check_deoptimization_loop(&self, old: Option<&Method>, new: &Method) -> Option<Regression> {
        let new_loop = self.matching.new.find_deoptimization_loop(new)?;
        let old_count = old.map_or(0, |old| self.matching.old.count_attributed_invalidations(old));
        let [before, after] = [old_count, new_loop.invalidation_count].map(|count| count as f64);
        let is_new = after >= MIN_INVALIDATION_FACTOR * before
            && after - before > MIN_INVALIDATION_Z_SCORE * (after + before).sqrt();
        is_new.then(|| Regression {
            kind: RegressionKind::DeoptimizationLoop,
            message: format!(
                "{} is now in a deoptimization loop, with {} against {old_count}. Reasons: {}",
                MethodName(&new.name),
                pluralize(new_loop.invalidation_count, "invalidation"),
                new_loop.format_reasons()
            ),
            inferred: new_loop.records.iter().any(|record| record.inferred),
        })
    }

    /// Rule 4, for the caller at `new_index`. Each regression comes with the pair of its callee,
    /// which is where the time of a call that is not inlined is sampled.
    pub fn check_inlining(&self, new_index: usize) -> Vec<(Regression, MethodPair<'a>)> {
        // The same compiler decides differently on the same input only if its profile differs.
        if self.has_same_compiler && self.matching.has_same_input {
            return Vec::new();
        }
        let report = self.matching.new;
        let caller = &report.methods[new_index];
        let mut regressions = IndexMap::new();
        for (attempt, site, callee_index) in report.iter_refused_call_sites(caller) {
            let callee = &report.methods[callee_index];
            let reason = site.refused.as_deref().unwrap_or_default();
            if is_slowdown(report.estimate_method_share(callee))
                && self.has_lost_inlining(new_index, callee_index, reason)
            {
                let inferred = attempt.inferred || site.inferred;
                let message = format!(
                    "{} no longer inlines {}: {}{}",
                    MethodName(&caller.name),
                    MethodName(&callee.name),
                    report.format_inlining_refusal(site),
                    format_inferred(inferred)
                );
                let regression = Regression { kind: RegressionKind::NotInlined, message, inferred };
                let callee_pair = self.matching.get_pair(callee_index);
                regressions.entry(callee_index).or_insert((regression, callee_pair));
            }
        }
        regressions.into_values().collect()
    }

    /// Whether the old run inlined the callee where the new run refuses it for `reason`. A reason
    /// that the old run gave for this callee at any site depends on the order of compiles.
    fn has_lost_inlining(&self, caller_index: usize, callee_index: usize, reason: &str) -> bool {
        let old_callee_index = self.matching.find_old_index(callee_index);
        let Some(old) = old_callee_index.and_then(|index| self.old_decisions.get(&index)) else {
            return false;
        };
        let new_callers = &self.new_decisions[&callee_index].inlining_callers;
        let old_caller_index = self.matching.find_old_index(caller_index);
        let is_lost_in_caller = !new_callers.contains(&caller_index)
            && old_caller_index.is_some_and(|index| old.inlining_callers.contains(&index));
        let is_lost_everywhere = new_callers.is_empty() && !old.inlining_callers.is_empty();
        (is_lost_in_caller || is_lost_everywhere) && !old.refusal_reasons.contains(reason)
    }

    /// Rules 5 to 7, which concern whole runs. Appends one sentence for each broken rule.
    pub fn check_runs(&self, failures: &mut Vec<String>, warnings: &mut Vec<String>) {
        let (old, new) = (self.matching.old, self.matching.new);
        for (label, report) in [("old", old), ("new", new)] {
            failures.extend((!report.complete).then(|| format!("The {label} run is incomplete.")));
        }

        let has_old_exits = iter_exits(old).next().is_some();
        let mut known_exits: Vec<_> = iter_exits(old).map(|exit| (exit.kind, exit.code)).collect();
        for exit in iter_exits(new).filter(|exit| exit.is_abnormal()) {
            if known_exits.contains(&(exit.kind, exit.code)) {
                continue;
            }
            known_exits.push((exit.kind, exit.code));
            let sentence = format!("The new run {}.", format_exit(exit));
            // Many programs exit with a non-zero code by design, so that needs a known old exit.
            if has_old_exits || !matches!(exit.kind, ExitKind::Return | ExitKind::Exit) {
                failures.push(sentence);
            } else {
                warnings.push(sentence + " The old run's exit was not recorded.");
            }
        }

        let mut known_events: HashSet<_> = old.event_counts.keys().collect();
        for event in new.events.iter().filter(|event| event.stops_compilation) {
            if known_events.insert(&event.name) {
                failures.push(format!("The new run stopped compiling: {}.", format_event(event)));
            }
        }

        let has_methods = !old.methods.is_empty() || !new.methods.is_empty();
        if has_methods && self.matching.iter_pairs().all(|pair| pair.old.and(pair.new).is_none()) {
            failures.push("The two runs have no method in common.".into());
        }
        // A short run can end before a compiler thread takes its first request from the queue.
        let has_queued_method = new.methods.iter().any(|m| m.idle == Some(Idle::StillQueued));
        let old_count = old.count_class(Class::Attempt);
        if old_count > 0 && new.count_class(Class::Attempt) == 0 && !has_queued_method {
            let attempts = pluralize(old_count, "attempt");
            failures.push(format!("The new run has no attempt, and the old run has {attempts}."));
        }
    }

    /// Appends one sentence for each difference in settings, and for each gap in either record.
    pub fn collect_warnings(&self, warnings: &mut Vec<String>) {
        let (old, new) = (self.matching.old, self.matching.new);
        let unsure_methods = (self.matching.iter_pairs().filter(|pair| pair.is_unsure))
            .filter_map(|pair| pair.iter_sides().next());
        let (unnamed, named): (Vec<_>, Vec<_>) = unsure_methods.partition(|method| method.unnamed);
        if !unnamed.is_empty() {
            warnings.push(format!(
                "Matching is unsure for {} with no name and no unique body in both runs, which \
                 cannot fail the check. Build with names.",
                pluralize(unnamed.len() as u64, "method")
            ));
        }
        if !named.is_empty() {
            warnings.push(format!(
                "Matching is unsure for {} with a repeated name or an omitted history, which \
                 cannot fail the check.",
                pluralize(named.len() as u64, "method")
            ));
        }
        let mut settings = IndexMap::<&str, [&str; 2]>::new();
        let first_runs = old.runs.first().zip(new.runs.first());
        for (side, run) in first_runs.into_iter().flat_map(<[_; 2]>::from).enumerate() {
            let entries = run.info.settings.iter().map(|(name, value)| (name.as_str(), value));
            for (name, value) in entries.chain([("target", &run.info.target)]) {
                settings.entry(name).or_insert(["unset"; 2])[side] = value;
            }
        }
        for (name, values) in settings.into_iter().filter(|(_, [old, new])| old != new) {
            let [old_value, new_value] = values.map(Escaped);
            let name = Escaped(name);
            warnings.push(format!("The runs differ in {name}: {old_value}, then {new_value}."));
        }
        if old.total_run_ns().is_some() && new.total_run_ns().is_none() {
            warnings
                .push("The new run has no sampled run time, so no method counts as hot.".into());
        }
    }
}

fn is_slowdown(share: RunShare) -> bool {
    share.lower_bound() >= MIN_SLOWDOWN_SHARE
}

fn iter_exits(report: &Report) -> impl Iterator<Item = &RunExit> {
    report.runs.iter().filter_map(|run| run.exit.as_ref())
}

fn collect_inlining_decisions(report: &Report) -> HashMap<usize, CalleeDecisions<'_>> {
    let mut decisions = HashMap::<_, CalleeDecisions>::new();
    for (caller_index, caller) in report.methods.iter().enumerate() {
        let attempts = caller.attempts.iter().filter(|attempt| report.has_top_tier_code(attempt));
        for site in attempts.flat_map(|attempt| &attempt.inlining) {
            let Some(callee_index) = site.callee_index else { continue };
            let callee = decisions.entry(callee_index).or_default();
            match &site.refused {
                Some(reason) => callee.refusal_reasons.insert(reason),
                None => callee.inlining_callers.insert(caller_index),
            };
        }
    }
    decisions
}
