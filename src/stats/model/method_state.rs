//! The state machine of one method: which code is valid, and what keeps it from the top tier.
//! It is updated by each event, so it stays correct when the events themselves are folded.

use serde::{Deserialize, Serialize};

use super::attempt::AttemptRecord;
use super::outcome::{Cause, Class};
use super::schema::Schema;
use super::tier::TierId;
use crate::stats::text::ReasonText;

/// Why a method was not compiled, or not optimized: the reason of an attempt, or a refusal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Obstacle {
    /// The name of the reason.
    pub reason: String,
    /// Its kind.
    pub cause: Cause,
    /// What was found, such as the value against the limit. May be empty.
    pub detail: String,
    /// The source location of what was found.
    pub location: Option<String>,
    /// The arguments that lift it, if any do.
    pub remedy: Vec<String>,
    /// Whether it was deduced, and not reported by the VM.
    pub inferred: bool,
    /// Whether it ended an attempt. If not, the VM refused the method without one.
    pub attempted: bool,
}

impl Obstacle {
    /// The reason with its detail, source location and remedy, in one line.
    pub fn format_summary(&self) -> impl std::fmt::Display + '_ {
        ReasonText {
            name: &self.reason,
            detail: &self.detail,
            location: self.location.as_deref(),
            remedy: &self.remedy,
        }
    }

    /// Whether `attempt` ended with this obstacle.
    pub(crate) fn matches_attempt(&self, attempt: &AttemptRecord) -> bool {
        self.attempted && attempt.decided_by() == self.reason && attempt.detail == self.detail
    }
}

/// Identifies one piece of a method's code. New code replaces the code with the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CodeKey {
    pub tier: TierId,
    /// Whether the code is entered at a loop, by on-stack replacement.
    pub at_loop: bool,
}

impl CodeKey {
    /// The key of the code that `attempt` produced, if it produced any.
    pub fn from_attempt(attempt: &AttemptRecord) -> Option<Self> {
        let tier = attempt.class.tier().and(attempt.tier)?;
        Some(Self { tier, at_loop: attempt.at_loop.is_some() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Code {
    #[serde(flatten)]
    pub key: CodeKey,
    /// The index of the reason, or else of the outcome, of the attempt that produced it.
    pub outcome: usize,
    pub code_bytes: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MethodState {
    /// The code that has been neither invalidated nor discarded.
    pub code: Vec<Code>,
    /// The first limit or policy since the method last received top-tier code. The first is the
    /// root cause, because later ones tend to be fallbacks from it.
    pub obstacle: Option<Box<Obstacle>>,
    /// Whether the method reached the top tier's threshold.
    pub hot: bool,
}

impl MethodState {
    /// Returns the valid code of the fastest tier, preferring method-entry to loop-entry code.
    pub fn find_best_code(&self) -> Option<&Code> {
        self.code.iter().max_by_key(|code| (code.key.tier, !code.key.at_loop))
    }

    /// Returns the obstacle, unless the method has top-tier code.
    pub fn find_obstacle(&self, schema: &Schema) -> Option<&Obstacle> {
        let has_top_tier = self.code.iter().any(|code| schema.is_top_tier(code.key.tier));
        self.obstacle.as_deref().filter(|_| !has_top_tier)
    }

    pub fn record_attempt(&mut self, attempt: &AttemptRecord, schema: &Schema) {
        if let Some(key) = CodeKey::from_attempt(attempt) {
            self.remove_code(key);
            self.code.reserve_exact(1);
            let code_bytes = attempt.code_bytes;
            self.code.push(Code { key, outcome: attempt.outcome_index, code_bytes });
            if schema.is_top_tier(key.tier) && !key.at_loop {
                self.obstacle = None;
            }
        }
        let Some(cause @ (Cause::Limit | Cause::Policy)) = attempt.class.cause() else { return };
        // A `NotOptimized` attempt with `is_cold` set does not set `hot`.
        self.hot |= !(attempt.is_cold && matches!(attempt.class, Class::NotOptimized(_)));
        self.obstacle.get_or_insert_with(|| {
            Box::new(Obstacle {
                reason: schema.outcomes[attempt.outcome_index].name.clone(),
                cause,
                detail: attempt.detail.clone(),
                location: attempt.location.clone(),
                remedy: attempt.remedy.clone(),
                inferred: attempt.inferred,
                attempted: true,
            })
        });
    }

    pub fn record_refusal(&mut self, refusal: &Obstacle) {
        if refusal.cause != Cause::Transient {
            self.hot = true;
            self.obstacle.get_or_insert_with(|| Box::new(refusal.clone()));
        }
    }

    pub fn remove_code(&mut self, key: CodeKey) {
        self.code.retain(|code| code.key != key);
    }
}
