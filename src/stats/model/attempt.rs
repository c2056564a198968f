//! The record of one attempt. The guard fills it in, the run stores it, and the report exposes it.

use std::fmt::Display;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::method::MethodId;
use super::outcome::Class;
use super::phase::Phase;
use super::phase_tree::{PhaseSample, PhaseTotal, PhaseTreeSchema, merge_samples};
use super::tier::TierId;
use crate::stats::arithmetic::saturating_sum;
use crate::stats::text::{Escaped, ReasonText, format_inferred};

/// The details of a reason, for one method.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Why {
    /// What was found: the value against the limit, the instruction, the loop.
    pub detail: String,
    /// The source location, as `file:line:column` or a byte offset.
    pub location: Option<String>,
    /// The compiler's arguments that lift the bailout, if any do.
    pub remedy: Vec<String>,
}

/// The inliner's decision at one call site, with a reason that is known at compile time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inlining {
    /// The method that is called.
    pub callee: MethodId,
    /// The source location of the call.
    pub location: String,
    /// Why it was not inlined, or `None` if it was.
    pub refused: Option<&'static str>,
}

/// The inliner's decision at one call site, with any reason and the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InliningDecision {
    /// The method that is called.
    pub callee: MethodId,
    /// The source location of the call.
    pub location: String,
    /// Why it was not inlined, or `None` if it was.
    pub refused: Option<String>,
    /// What was found, such as the callee's size against the limit. May be empty.
    pub detail: String,
    /// The call's execution count in the compiler's profile. In an inlined body it can be an estimate.
    pub call_count: Option<u64>,
    /// Whether the decision was deduced, and not reported by the VM.
    pub inferred: bool,
}

impl InliningDecision {
    /// The decision to inline `callee` at `location`.
    pub fn new(callee: MethodId, location: impl Into<String>) -> Self {
        let location = location.into();
        Self {
            callee,
            location,
            refused: None,
            detail: String::new(),
            call_count: None,
            inferred: false,
        }
    }
}

/// The inliner's decision at one call site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CallSite {
    /// The name of the method that is called.
    pub callee: String,
    /// The source location of the call.
    pub location: String,
    /// Why it was not inlined, or `None` if it was.
    pub refused: Option<String>,
    /// What was found, such as the callee's size against the limit. May be empty.
    pub detail: String,
    /// The call's execution count in the compiler's profile. In an inlined body it can be an estimate.
    pub call_count: Option<u64>,
    /// Whether the decision was deduced, and not reported by the VM.
    pub inferred: bool,
    /// The callee's `MethodId` in a snapshot, and its index in `Report::methods` in a report.
    /// `None` if the callee is not listed.
    #[serde(skip)]
    pub(crate) callee_index: Option<usize>,
}

impl From<InliningDecision> for CallSite {
    /// `callee` stays empty until the attempt is applied to a run.
    fn from(decision: InliningDecision) -> Self {
        let InliningDecision { callee, location, refused, detail, call_count, inferred } = decision;
        let callee_index = Some(callee.0);
        Self {
            callee: String::new(),
            location,
            refused,
            detail,
            call_count,
            inferred,
            callee_index,
        }
    }
}

impl CallSite {
    pub(crate) fn describe_decision(&self) -> String {
        let decision = match &self.refused {
            Some(reason) => format!("not inlined: {}", Escaped(reason)),
            None => "inlined".into(),
        };
        decision + format_inferred(self.inferred)
    }
}

/// What is known of an attempt when it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AttemptStart {
    pub method: MethodId,
    pub thread: u32,
    pub start_ns: Option<u64>,
}

/// One attempt to compile a method.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AttemptRecord {
    /// How it ended.
    pub outcome: String,
    /// Why it gave baseline code, if it did.
    pub reason: Option<String>,
    /// The class of the reason, or else of the outcome.
    #[serde(skip)]
    pub class: Class,
    /// The tier of the code that it gave. If it gave none, the tier that it tried, if known.
    pub tier_name: Option<String>,
    /// What was found, such as the value against the limit. May be empty.
    pub detail: String,
    /// The source location of what was found.
    pub location: Option<String>,
    /// The arguments that lift the bailout, if any do.
    pub remedy: Vec<String>,
    /// Whether the attempt or its outcome was deduced, and not reported by the VM.
    pub inferred: bool,
    /// Its elapsed time.
    pub time_ns: Option<u64>,
    /// Its CPU time, which excludes the time for which its thread was preempted or blocked.
    pub cpu_ns: Option<u64>,
    /// The size of the code that it gave.
    pub code_bytes: Option<u64>,
    /// The loop that it was entered at, if it was on-stack replacement.
    pub at_loop: Option<String>,
    /// Its index in [`Report::runs`](crate::report::Report::runs).
    pub run: usize,
    /// The number of its thread within that run.
    pub thread: u32,
    /// When it began, from the start of that run.
    pub start_ns: Option<u64>,
    /// How long it waited for a compiler thread.
    pub queued_ns: Option<u64>,
    /// The call sites that the inliner considered.
    pub inlining: Vec<CallSite>,
    #[serde(rename = "phases")]
    pub(crate) samples: AttemptSamples,
    /// The index of the reason, or else of the outcome, in its run's schema. The names above are
    /// derived from this and from `tier` when the attempt is applied to the run.
    #[serde(skip)]
    pub(crate) outcome_index: usize,
    #[serde(skip)]
    pub(crate) tier: Option<TierId>,
    /// Whether the method was below the top tier's threshold.
    #[serde(skip)]
    pub(crate) is_cold: bool,
}

impl AttemptRecord {
    /// An attempt with no measurements, and the outcome at `outcome_index`, which is of `class`.
    pub(crate) fn new(start: AttemptStart, outcome_index: usize, class: Class) -> Self {
        Self {
            outcome: String::new(),
            reason: None,
            class,
            tier_name: None,
            detail: String::new(),
            location: None,
            remedy: Vec::new(),
            inferred: false,
            time_ns: None,
            cpu_ns: None,
            code_bytes: None,
            at_loop: None,
            run: 0,
            thread: start.thread,
            start_ns: start.start_ns,
            queued_ns: None,
            inlining: Vec::new(),
            samples: AttemptSamples::default(),
            outcome_index,
            tier: None,
            is_cold: false,
        }
    }

    /// Sets the phase samples, and `time_ns` to their sum. An attempt with none was not timed.
    pub(crate) fn set_samples(&mut self, samples: Vec<PhaseSample>) {
        let self_times = samples.iter().map(|sample| sample.self_time);
        self.time_ns = (!samples.is_empty()).then(|| saturating_sum(self_times));
        self.samples.rows = samples;
    }

    /// The reason, or else the outcome.
    pub fn decided_by(&self) -> &str {
        self.reason.as_ref().unwrap_or(&self.outcome)
    }

    /// Its time and memory by phase, if it was timed.
    pub fn phases(&self) -> Option<Phase> {
        self.samples.build_tree()
    }

    /// What decided it, with the detail, source location and remedy, in one line.
    pub fn in_brief(&self) -> impl Display + '_ {
        self.format_reason(self.decided_by())
    }

    pub(crate) fn format_reason<'a>(&'a self, name: &'a str) -> ReasonText<'a> {
        ReasonText {
            name,
            detail: &self.detail,
            location: self.location.as_deref(),
            remedy: &self.remedy,
        }
    }
}

/// One attempt's phases, kept flat until they are requested, because a report may have millions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct AttemptSamples {
    pub rows: Vec<PhaseSample>,
    /// Set when a report is built. Until then the run's phase tree can still grow.
    pub schema: Option<Arc<PhaseTreeSchema>>,
}

impl AttemptSamples {
    fn build_tree(&self) -> Option<Phase> {
        let schema = self.schema.as_ref().filter(|_| !self.rows.is_empty())?;
        let mut samples = Vec::new();
        merge_samples(&mut samples, &self.rows);
        let totals = samples.into_iter().map(|sample| PhaseTotal { sample, peak_method: None });
        Some(schema.build_tree(totals))
    }
}

impl Serialize for AttemptSamples {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.build_tree().serialize(serializer)
    }
}
