//! Conclusions that are derived from reports: the findings of one run, and the diff of two.

mod check;
mod code_size;
mod diff;
mod findings;
mod history;
mod lookup;
mod matching;
mod run_share;
pub(super) mod wording;

pub use check::{Regression, RegressionKind};
pub use diff::{Change, Delta, Diff, DiffOptions, Side, Verdict};
pub use findings::{Finding, FindingKind};
pub use lookup::UnknownMethod;
