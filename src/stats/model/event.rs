//! The changes that can be made to a run. A tracker produces them, the ledger stores them, and
//! `Snapshot::apply` is the one function that interprets them.

use super::attempt::{AttemptRecord, AttemptStart};
use super::method::{Idle, Method, MethodId, Methods};
use super::method_state::{CodeKey, MethodState, Obstacle};
use super::observation::{Deoptimization, MegamorphicSite, ReasonDescription, RunExit, VmEvent};
use super::phase_tree::PhaseNode;
use super::profile::Profile;
use super::schema::OutcomeDecl;
use super::totals::{FoldedTotals, GlobalTotals};

/// Every method, phase, tier and outcome index in an event is valid for the run that receives it.
pub(crate) enum Event {
    DeclareMethods {
        first_id: usize,
        methods: Vec<Method>,
    },
    UnloadMethods(Methods),
    DeclareReason(OutcomeDecl),
    DescribeReason(ReasonDescription),
    DeclarePhase(PhaseNode),
    BeginAttempt {
        id: u64,
        start: AttemptStart,
    },
    /// `id` is `None` for an attempt that is recorded whole, with no `BeginAttempt`.
    EndAttempt {
        id: Option<u64>,
        method: MethodId,
        attempt: AttemptRecord,
    },
    Method(MethodId, MethodEvent),
    Vm(VmEvent),
    /// An increment to the totals.
    AddTotals(GlobalTotals),
    /// Records that were folded before they could be replayed into this run.
    AddFolded(Box<FoldedTotals>),
    Note(String),
    SampleTiersInferred,
    Exit(RunExit),
    /// Changes nothing in the run, but makes the ledger write its profile and totals.
    Checkpoint,
    /// The last event. `is_complete` is false if the source of the run was cut short.
    Finish {
        is_complete: bool,
    },
}

pub(crate) enum MethodEvent {
    Deoptimization(Deoptimization),
    DiscardCode(CodeKey),
    Refusal(Obstacle),
    MegamorphicSite(MegamorphicSite),
    Hot,
    Fingerprint(u64),
    /// Replaces the state, where the events that led to it are not available.
    State(MethodState),
    Profile {
        previous: Profile,
        current: Profile,
        idle: Option<Idle>,
    },
}
