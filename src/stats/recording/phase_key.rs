//! Identifies a phase by a small index, so that entering it needs no string comparison.

use crate::stats::model::key::Key;

/// A phase from [`Tracker::register_phase`](crate::stats::Tracker::register_phase). It is valid only
/// for the tracker that registered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PhaseId(pub(super) usize);

/// The indices are, in order: the stopwatch's phase, Cranelift's passes, the variants of the
/// embedder's enum, and the registered phases.
#[derive(Clone, Copy)]
pub(crate) struct PhaseKey {
    pub index: usize,
    /// `None` for a registered phase, whose name the recorder holds.
    pub name: Option<&'static str>,
}

impl PhaseKey {
    pub const IMPLICIT_INITIALIZATION: Self =
        Self { index: 0, name: Some("implicitInitialization") };
    pub const FIRST_VARIANT_INDEX: usize = 32;

    #[inline(always)]
    pub(super) fn from_variant(phase: impl Key) -> Self {
        Self { index: Self::FIRST_VARIANT_INDEX + phase.index(), name: Some(phase.name()) }
    }
}

impl From<PhaseId> for PhaseKey {
    fn from(PhaseId(index): PhaseId) -> Self {
        Self { index, name: None }
    }
}
