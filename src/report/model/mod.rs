//! The data of a report, built from a snapshot or by merging other reports.

mod build;
mod derive;
mod merge;
mod method;
mod report;

pub use crate::stats::Dispatches;
pub use crate::stats::model::attempt::{AttemptRecord as Attempt, CallSite};
pub use crate::stats::model::method_state::Obstacle;
pub use crate::stats::model::phase::Phase;
pub use crate::stats::model::profile::ActivityTime;
pub use crate::stats::model::schema::OutcomeDecl;
pub use method::Method;
pub use report::{Omitted, Rate, Report, Run, Times};
