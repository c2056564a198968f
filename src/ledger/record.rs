//! The lines of a ledger, as `docs/ledger.md` describes them. Format 2 is a superset of format 1.
//! Fields and record kinds may be added, since readers skip unknown ones. None may change.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::stats::model::method_state::{CodeKey, MethodState, Obstacle};
use crate::stats::model::phase_tree::PhaseSample;
use crate::stats::model::schema::{OutcomeDecl, Schema};
use crate::stats::model::snapshot::Segment;
use crate::stats::model::totals::{FoldedTotals, GlobalTotals};
use crate::stats::{
    Deoptimization, Idle, MegamorphicSite, Method, ReasonDescription, RunExit, VmEvent,
};

/// The version of the format that is written. Every earlier version stays readable.
pub const FORMAT_VERSION: u32 = 2;

pub(super) const FORMAT_NAME: &str = "jitledger";

/// The first bytes of every ledger.
pub(super) const MAGIC: &[u8] = br#"{"format":"jitledger""#;

/// The fields that the header has in every version.
#[derive(Serialize, Deserialize)]
pub(super) struct FormatId<'a> {
    pub format: Cow<'a, str>,
    pub format_version: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Header<'a> {
    #[serde(flatten)]
    pub format_id: FormatId<'a>,
    #[serde(flatten)]
    pub schema: Cow<'a, Schema>,
    #[serde(default)]
    pub segment: Segment,
}

/// Every later line is an object with one key, its kind.
#[derive(Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Record<'a> {
    Methods {
        first: usize,
        /// The number of ids before `first` that this file does not declare.
        #[serde(default, skip_serializing_if = "is_default")]
        skipped: usize,
        list: Vec<Cow<'a, Method>>,
    },
    Phase {
        id: u32,
        parent: u32,
        name: Cow<'a, str>,
    },
    /// Pairs of a method and its fingerprint.
    Fingerprints(Cow<'a, [(usize, u64)]>),
    Reason(Cow<'a, OutcomeDecl>),
    Description(Cow<'a, ReasonDescription>),
    Begin {
        id: u64,
        method: usize,
        #[serde(borrow)]
        name: Cow<'a, str>,
        thread: u32,
        start_ns: Option<u64>,
    },
    Attempt(#[serde(borrow)] AttemptLine<'a>),
    Deoptimization(MethodLine<'a, Deoptimization>),
    Discard(MethodLine<'a, CodeKey>),
    Refusal(MethodLine<'a, Obstacle>),
    Megamorphic(MethodLine<'a, MegamorphicSite>),
    State(MethodLine<'a, MethodState>),
    Hot {
        method: usize,
    },
    Event(Cow<'a, VmEvent>),
    Profile(Vec<ProfileEntry<'a>>),
    SampleTiersInferred {},
    Totals(Cow<'a, GlobalTotals>),
    Wall {
        wall_ns: u64,
    },
    Folded(Box<FoldedTotals>),
    Note {
        text: Cow<'a, str>,
    },
    Exit(Cow<'a, RunExit>),
    /// Written only in format 1.
    Clear {},
    Rotate {},
    Finish {},
}

/// A record about one method. `name` is redundant, and is present for `grep` and SQL.
#[derive(Serialize, Deserialize)]
pub(super) struct MethodLine<'a, T: Clone> {
    pub method: usize,
    pub name: Cow<'a, str>,
    #[serde(flatten)]
    pub record: Cow<'a, T>,
}

/// `name` and `time_ns` are redundant, and are present for `grep` and SQL.
#[derive(Serialize, Deserialize)]
pub(super) struct AttemptLine<'a> {
    pub id: u64,
    #[serde(borrow)]
    pub name: Cow<'a, str>,
    #[serde(borrow)]
    pub outcome: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub detail: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub remedy: Cow<'a, [String]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub inferred: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cold: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_loop: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code_bytes: Option<u64>,
    /// `thread` and `start_ns` are present if they differ from those of the `begin` record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start_ns: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub queued_ns: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_ns: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cpu_ns: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inlining: Vec<CallSiteEntry<'a>>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub phases: Cow<'a, [PhaseSample]>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct CallSiteEntry<'a> {
    pub callee: usize,
    pub location: Cow<'a, str>,
    pub refused: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub detail: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call_count: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub inferred: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ProfileEntry<'a> {
    pub method: usize,
    pub run_ns: [u64; 3],
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub sample_counts: Cow<'a, [u64]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub idle: Option<Idle>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Removes the byte-order mark and white space that editors and checkouts add to a line.
pub(super) fn trim_line(line: &[u8]) -> &[u8] {
    line.trim_prefix("\u{feff}".as_bytes()).trim_ascii()
}
