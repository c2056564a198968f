//! Writes reports, explanations and diffs, with one file for each format.

mod benchmark;
mod benchmarker;
mod diff;
mod explain;
mod fields;
mod format;
mod html;
mod json;
mod nvp;
mod output;
mod overview;
mod prometheus;
mod table;
mod text;
mod trace;

pub use diff::DiffFormat;
pub use explain::Explanation;
pub use format::Format;
