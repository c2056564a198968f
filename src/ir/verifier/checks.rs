//! The checks that declarations and function bodies share: that an index refers to an entity of
//! the module, and that the entity has the expected type.

use crate::ir::operand_types::resolve_signature;
use crate::ir::{Immediate, Module, Signature, Type};

/// The result of a check. The error is the message, without a location.
pub(super) type CheckResult<T = ()> = Result<T, String>;

macro_rules! ensure {
    ($condition:expr, $($cause:tt)*) => {
        if !$condition {
            return Err(format!($($cause)*));
        }
    };
}
pub(super) use ensure;

/// Returns `index` if the module has an entity of this `kind` at that index.
pub(super) fn check_index(module: &Module, kind: Immediate, index: u32) -> CheckResult<usize> {
    let count = match kind {
        Immediate::Func => module.funcs.len(),
        Immediate::Type => module.types.len(),
        Immediate::Table => module.tables.len(),
        Immediate::Global => module.globals.len(),
        Immediate::Tag => module.tags.len(),
        Immediate::Data => module.datas.len(),
        Immediate::Elem => module.elems.len(),
        _ => 0,
    };
    ensure!((index as usize) < count, "the module has no {} {index}", kind.keyword());
    Ok(index as usize)
}

pub(super) fn get_signature(
    module: &Module,
    kind: Immediate,
    index: u32,
) -> CheckResult<&Signature> {
    resolve_signature(module, (kind, check_index(module, kind, index)?))
        .ok_or_else(|| format!("{} {index} has an invalid type index", kind.keyword()))
}

pub(super) fn check_memory_exists(module: &Module) -> CheckResult {
    ensure!(module.memory.is_some(), "the module has no memory");
    Ok(())
}

pub(super) fn check_table_type(module: &Module, table: u32, expected: Type) -> CheckResult {
    let element = module.tables[check_index(module, Immediate::Table, table)?].element;
    ensure!(element == expected, "the table's element type must be {expected}, found {element}");
    Ok(())
}
