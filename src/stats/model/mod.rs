//! The model of a run, as plain data. A run changes only by applying an `Event`, whether the event
//! comes from a live tracker or from a ledger, so the reports of the two agree.

pub(crate) mod attempt;
pub(crate) mod dispatches;
pub(crate) mod event;
mod folding;
pub(crate) mod key;
pub(crate) mod method;
pub(crate) mod method_state;
pub(crate) mod method_table;
pub(crate) mod observation;
pub(crate) mod outcome;
pub(crate) mod outcome_table;
pub(crate) mod phase;
pub(crate) mod phase_tree;
pub(crate) mod profile;
mod replay;
pub(crate) mod schema;
pub(crate) mod snapshot;
pub(crate) mod tier;
pub(crate) mod totals;
mod update;
