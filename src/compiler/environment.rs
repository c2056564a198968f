//! The interface through which the compiler reads a loaded module and installs code in it.

use std::borrow::Cow;
use std::io;

use super::Bailout;
use crate::ir::{FuncId, Function, InstProfile};
use crate::runtime::{MachineCode, Program};
use crate::stats::MethodId;

/// The compiler's view of a loaded module.
pub(crate) trait CompilationEnvironment {
    fn program(&self) -> &Program;
    /// Returns the tracker's id for `func`.
    fn method_id(&self, func: FuncId) -> MethodId;
    /// Returns the IR of `func`, translating it if necessary.
    fn load_body(&self, func: FuncId) -> Result<Cow<'_, Function>, Bailout>;
    /// Returns the IR of `func` if the interpreter has executed it.
    fn interpreted_body(&self, func: FuncId) -> Option<&Function>;
    /// Returns one entry per instruction of `func`, or none if it has not been interpreted.
    fn collect_profile(&self, func: FuncId) -> Vec<InstProfile>;
    /// Records that `func` was inlined into a caller.
    fn mark_inlined(&self, func: FuncId);
    /// Copies `code` to executable memory, and returns its entry address.
    fn install_code(&self, func: FuncId, optimized: bool, code: MachineCode) -> io::Result<usize>;
}
