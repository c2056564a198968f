//! Queries on the history of one method, which findings and the check share.

use super::wording::{format_deoptimization, format_occurrences};
use crate::report::model::{Attempt, CallSite, Method, Report};
use crate::stats::text::format_inferred;
use crate::stats::{Cause, Class, Deoptimization, Tier, Topic};

/// A method whose code was invalidated this often is in a deoptimization loop. A few invalidations
/// are normal while a VM's type feedback converges.
const MIN_LOOP_INVALIDATIONS: u64 = 8;

/// The recorded reason that a method with no obstacle did not end in a tier.
pub(super) struct Demotion {
    /// An escaped noun phrase, such as `a deoptimization: unstable_if at A.java:5`.
    pub description: String,
    pub inferred: bool,
}

/// The invalidations of a method that is in a deoptimization loop.
pub(super) struct DeoptimizationLoop<'a> {
    pub invalidation_count: u64,
    /// The invalidations that were not folded into totals.
    pub records: Vec<&'a Deoptimization>,
}

impl DeoptimizationLoop<'_> {
    /// Lists the most frequent reasons and source locations.
    pub fn format_reasons(&self) -> String {
        match self.records.is_empty() {
            true => "unknown, because the history is omitted".into(),
            false => format_occurrences(self.records.iter().copied().map(format_deoptimization)),
        }
    }
}

impl Report {
    /// Returns the index in `tiers` of the tier with this name.
    pub(super) fn find_tier_index(&self, tier_name: Option<&str>) -> Option<usize> {
        self.tiers.iter().position(|tier| Some(tier.name.as_str()) == tier_name)
    }

    pub(super) fn has_top_tier_code(&self, attempt: &Attempt) -> bool {
        attempt.class.tier() == Some(Tier::Optimized)
            && attempt.tier_name.as_ref() == self.tiers.last().map(|tier| &tier.name)
    }

    /// Returns the invalidating deoptimizations of `method`, split into those that are attributed
    /// to it and those with a transient reason.
    fn partition_invalidations<'a>(
        &self,
        method: &'a Method,
    ) -> (Vec<&'a Deoptimization>, Vec<&'a Deoptimization>) {
        method.deoptimizations.iter().filter(|record| record.invalidated).partition(|record| {
            let reason = self.find_reason(Topic::Deoptimization, &record.reason);
            reason.and_then(|reason| reason.cause) != Some(Cause::Transient)
        })
    }

    /// Counts the invalidations of `method`, except those with a transient reason.
    pub(super) fn count_attributed_invalidations(&self, method: &Method) -> u64 {
        let (_, transient) = self.partition_invalidations(method);
        method.invalidation_count().saturating_sub(transient.len() as u64)
    }

    pub(super) fn find_deoptimization_loop<'a>(
        &self,
        method: &'a Method,
    ) -> Option<DeoptimizationLoop<'a>> {
        let invalidation_count = self.count_attributed_invalidations(method);
        // The count of a merged report is a sum over the runs that compiled the method.
        let run_count = method.attempts.chunk_by(|a, b| a.run == b.run).count().max(1) as u64;
        (invalidation_count / run_count >= MIN_LOOP_INVALIDATIONS).then(|| DeoptimizationLoop {
            invalidation_count,
            records: self.partition_invalidations(method).0,
        })
    }

    /// Returns the bailout or deoptimization that left `method` below the tier that it had or tried.
    pub(super) fn find_demotion(&self, method: &Method) -> Option<Demotion> {
        if method.is_top_tier() {
            return None;
        }
        let final_tier = self.find_tier_index(method.tier_name.as_deref());
        let is_above_final_tier = |tier_name: &Option<String>| {
            self.find_tier_index(tier_name.as_deref()).is_none_or(|tier| Some(tier) > final_tier)
        };
        let last_attempt = (method.attempts.iter()).rfind(|attempt| {
            attempt.class != Class::Abandoned && is_above_final_tier(&attempt.tier_name)
        });
        if let Some(attempt) = last_attempt.filter(|a| matches!(a.class, Class::NotCompiled(_))) {
            let suffix = format_inferred(attempt.inferred);
            let description = format!("a bailout: {}{suffix}", attempt.in_brief());
            return Some(Demotion { description, inferred: attempt.inferred });
        }
        let (attributed, _) = self.partition_invalidations(method);
        let record =
            attributed.into_iter().rfind(|record| is_above_final_tier(&record.tier_name))?;
        let description = format!("a deoptimization: {}", format_deoptimization(record));
        Some(Demotion { description, inferred: record.inferred })
    }

    /// Iterates over the call sites in the final top-tier code of `caller` that a limit or a policy
    /// kept from being inlined, each with its attempt and the index of its callee.
    pub(super) fn iter_refused_call_sites<'a>(
        &'a self,
        caller: &'a Method,
    ) -> impl Iterator<Item = (&'a Attempt, &'a CallSite, usize)> {
        let code = caller.code().filter(|attempt| self.has_top_tier_code(attempt));
        let sites = code.into_iter().flat_map(|a| a.inlining.iter().map(move |site| (a, site)));
        sites.filter_map(|(attempt, site)| {
            let cause = self.find_reason(Topic::Inlining, site.refused.as_deref()?)?.cause?;
            let callee_index = site.callee_index.filter(|&index| index < self.methods.len())?;
            (cause != Cause::Transient).then_some((attempt, site, callee_index))
        })
    }
}
