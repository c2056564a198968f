//! One model of a run, or of several merged runs, and all that is derived from it:
//! each [`Format`], [`Report::explain`] and [`Diff`].
//!
//! `analysis` uses only `model`, and `render` uses both.

mod analysis;
mod model;
mod render;

pub use analysis::{
    Change, Delta, Diff, DiffOptions, Finding, FindingKind, Regression, RegressionKind, Side,
    UnknownMethod, Verdict,
};
pub use model::*;
pub use render::{DiffFormat, Explanation, Format};
