//! The state that every pass receives in addition to the compilation unit.

use crate::compiler::{CompilationEnvironment, MethodCompilationStat, Tracker};
use crate::stats::Attempt;

/// The module that a pass queries, and the recorders of its statistics and decisions.
pub(in crate::compiler) struct PassContext<'a, 't> {
    pub environment: &'a dyn CompilationEnvironment,
    pub tracker: &'a Tracker,
    pub attempt: &'a mut Attempt<'t, MethodCompilationStat>,
}
