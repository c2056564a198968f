//! What an attempt can end in. An embedder gives each of its outcomes a class,
//! and the summary, reports and diffs work from the classes alone.

use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::key::Key;
use super::tier::Tier;

/// An enum of the ways that an attempt to compile can end.
///
/// It needs exactly one variant each of [`Class::Attempt`], [`Class::Abandoned`] and
/// `Class::Compiled(Tier::Optimized)`; and one of `Class::Compiled(Tier::Baseline)` if it has any
/// [`Class::NotOptimized`] reason.
pub trait Outcome: Key {
    /// The one declaration of this outcome, which logs, ledgers and reports all use.
    fn info(self) -> OutcomeInfo;
}

/// The class of an outcome, and what to tell a user about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutcomeInfo {
    /// How the outcome enters the sums.
    pub class: Class,
    /// What happened, in plain words.
    pub explanation: &'static str,
    /// What the user can change. May be empty.
    pub advice: &'static str,
}

impl OutcomeInfo {
    /// Declares an outcome.
    pub const fn new(class: Class, explanation: &'static str, advice: &'static str) -> Self {
        Self { class, explanation, advice }
    }
}

/// How an outcome enters the two sums:
///
/// ```text
/// Attempt            = all Compiled + all NotCompiled + Abandoned + attempts in progress
/// Compiled(Baseline) = all NotOptimized
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "class", content = "kind", rename_all = "snake_case")]
pub enum Class {
    /// Counted when any attempt begins.
    Attempt,
    /// Code of this tier exists.
    Compiled(Tier),
    /// The reason that an attempt gave baseline code.
    NotOptimized(Cause),
    /// The reason that an attempt gave no code.
    NotCompiled(Cause),
    /// The attempt ended with no decision.
    Abandoned,
}

impl Class {
    /// The class of the code that an attempt produces when it ends with this class of outcome.
    pub fn tier(self) -> Option<Tier> {
        match self {
            Self::Compiled(tier) => Some(tier),
            Self::NotOptimized(_) => Some(Tier::Baseline),
            Self::Attempt | Self::NotCompiled(_) | Self::Abandoned => None,
        }
    }

    /// The kind of reason, if this is one. Being abandoned is transient.
    pub fn cause(self) -> Option<Cause> {
        match self {
            Self::NotOptimized(cause) | Self::NotCompiled(cause) => Some(cause),
            Self::Abandoned => Some(Cause::Transient),
            Self::Attempt | Self::Compiled(_) => None,
        }
    }
}

/// The kind of a reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    /// The compiler cannot do it.
    Limit,
    /// The compiler chose not to, and a setting lifts that.
    Policy,
    /// Specific to this run, such as a method still being cold. It implies nothing about the method.
    Transient,
}

/// A reason for not optimizing or not compiling: a variant of `O`, converted with `into`, or the
/// result of [`Tracker::register_reason`](crate::stats::Tracker::register_reason).
pub struct Reason<O> {
    pub(crate) index: usize,
    pub(crate) class: Class,
    outcomes: PhantomData<fn(O)>,
}

impl<O> Reason<O> {
    pub(crate) fn new(index: usize, class: Class) -> Self {
        Self { index, class, outcomes: PhantomData }
    }
}

impl<O: Outcome> From<O> for Reason<O> {
    fn from(outcome: O) -> Self {
        Self::new(outcome.index(), outcome.info().class)
    }
}

impl<O> Clone for Reason<O> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<O> Copy for Reason<O> {}

impl<O> fmt::Debug for Reason<O> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Reason").field("index", &self.index).field("class", &self.class).finish()
    }
}
