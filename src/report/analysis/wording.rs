//! Phrases that findings, the check and the renderers share. Every returned string is escaped.

use std::cmp::Reverse;
use std::fmt::Display;
use std::hash::Hash;

use indexmap::IndexMap;

use crate::report::model::{CallSite, Method, Obstacle, Report};
use crate::stats::text::{Escaped, ReasonText, Time, format_inferred};
use crate::stats::{Deoptimization, ExitKind, MegamorphicSite, RunExit, Topic, VmEvent};

const MAX_LIST_ITEMS: usize = 5;

/// `1 method`, `2 methods`.
pub(in crate::report) fn pluralize(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Joins the first `MAX_LIST_ITEMS` items, and appends the number of remaining ones.
pub(in crate::report) fn format_truncated_list(
    items: impl ExactSizeIterator<Item = String>,
) -> String {
    let remaining_count = items.len().saturating_sub(MAX_LIST_ITEMS);
    let list = items.take(MAX_LIST_ITEMS).collect::<Vec<_>>().join(", ");
    match remaining_count {
        0 => list,
        _ => format!("{list} and {remaining_count} more"),
    }
}

/// Counts equal keys, and sorts them by descending count, then by first occurrence.
pub(in crate::report) fn count_occurrences<K: Hash + Eq>(
    keys: impl IntoIterator<Item = K>,
) -> IndexMap<K, u64> {
    let mut counts = IndexMap::new();
    for key in keys {
        *counts.entry(key).or_default() += 1;
    }
    counts.sort_by_cached_key(|_, &count| Reverse(count));
    counts
}

/// `a (3), b (1)`, for the most frequent of `labels`.
pub(in crate::report) fn format_occurrences(labels: impl IntoIterator<Item = String>) -> String {
    let counts = count_occurrences(labels);
    format_truncated_list(counts.iter().map(|(label, count)| format!("{label} ({count})")))
}

/// `name (detail) at location; lift with remedy`. Empty parts are omitted.
fn format_reason(name: &str, detail: &str, location: &str, remedy: &[String]) -> String {
    let location = Some(location).filter(|location| !location.is_empty());
    ReasonText { name, detail, location, remedy }.to_string()
}

pub(in crate::report) fn format_obstacle(obstacle: &Obstacle) -> String {
    let Obstacle { reason, detail, location, remedy, inferred, .. } = obstacle;
    // The mark goes in the detail, because a suffix would read as part of the remedy.
    let detail = match (inferred, detail.is_empty()) {
        (true, true) => "inferred",
        (true, false) => &format!("inferred: {detail}"),
        (false, _) => detail,
    };
    format_reason(reason, detail, location.as_deref().unwrap_or(""), remedy)
}

pub(in crate::report) fn format_deoptimization(deoptimization: &Deoptimization) -> String {
    let Deoptimization { reason, location, inferred, .. } = deoptimization;
    format_reason(reason, "", location.as_deref().unwrap_or(""), &[]) + format_inferred(*inferred)
}

pub(in crate::report) fn format_call_count(call_count: Option<u64>) -> String {
    call_count.map_or_default(|count| format!(", {} in the VM's profile", pluralize(count, "call")))
}

pub(in crate::report) fn format_megamorphic_site(site: &MegamorphicSite) -> String {
    format_reason(&site.location, &site.detail, "", &[])
        + &format_call_count(site.call_count)
        + format_inferred(site.inferred)
}

pub(in crate::report) fn format_event(event: &VmEvent) -> String {
    let time = event.time_ns.map_or_default(|ns| Time(ns).to_string());
    format_reason(&event.name, &event.detail, &time, &[]) + format_inferred(event.inferred)
}

/// A predicate for the subject "the run", such as `ended in a trap: unreachable (status 134)`.
pub(in crate::report) fn format_exit(exit: &RunExit) -> String {
    let predicate = match exit.kind {
        ExitKind::Return => "returned",
        ExitKind::Exit => "exited",
        ExitKind::Trap => "ended in a trap",
        ExitKind::Exception => "ended in an uncaught exception",
        ExitKind::Signal => "was terminated by a signal",
        ExitKind::Error => "ended in an error",
    };
    let separator = if exit.detail.is_empty() { "" } else { ": " };
    let status = exit.code.map_or_default(|code| format!(" (status {code})"));
    format!("{predicate}{separator}{}{status}", Escaped(&exit.detail))
}

/// `C1 code`, or `no compiled code`.
pub(in crate::report) fn format_code(method: &Method) -> impl Display + use<> {
    match method.tier.and(method.tier_name.as_deref()) {
        Some(tier_name) => format!("{} code", Escaped(tier_name)),
        None => "no compiled code".into(),
    }
}

impl Report {
    /// Returns the explanation and advice of a reason, or an empty string if it has none.
    pub(in crate::report) fn describe_reason(&self, topic: Topic, name: &str) -> String {
        self.find_reason(topic, name).map_or_default(|reason| {
            Escaped(format!("{} {}", reason.explanation, reason.advice).trim()).to_string()
        })
    }

    /// Returns the arguments that lift a reason. They are not escaped.
    pub(super) fn find_remedy(&self, topic: Topic, name: &str) -> &[String] {
        self.find_reason(topic, name).map_or_default(|reason| reason.remedy.as_slice())
    }

    /// Returns why `site` was not inlined, with its detail, source location and remedy.
    pub(super) fn format_inlining_refusal(&self, site: &CallSite) -> String {
        let reason = site.refused.as_deref().unwrap_or_default();
        let remedy = self.find_remedy(Topic::Inlining, reason);
        format_reason(reason, &site.detail, &site.location, remedy)
    }
}
