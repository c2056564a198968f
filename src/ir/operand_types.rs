//! Resolves an instruction's operand types from its row in the instruction table and the module.
//!
//! The verifier checks operands against them. The parser infers literal and register types from them.

use super::{Immediate, Module, Opcode, Signature, Slot, Type};

/// The constraint on one operand's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TypeConstraint {
    Exact(Type),
    AnyRef,
    /// Any type, which must be equal for all the instruction's `Polymorphic` operands.
    Polymorphic,
}

/// The type constraints of one instruction. One value is reused, to avoid allocating per
/// instruction.
#[derive(Debug, Default)]
pub(super) struct OperandTypes {
    pub args: Vec<TypeConstraint>,
    pub results: Vec<TypeConstraint>,
}

impl OperandTypes {
    /// Replaces the constraints with those of `op`, and checks the operand `counts`, which are
    /// `[results, arguments]`. `enclosing_results` are the result types of the enclosing function.
    pub fn resolve(
        &mut self,
        module: &Module,
        enclosing_results: &[Type],
        op: Opcode,
        first_immediate: u32,
        counts: [usize; 2],
    ) -> Result<(), String> {
        let info = op.info();
        let immediate = info.immediates.first().map(|&kind| (kind, first_immediate as usize));
        let operand_groups =
            [(&mut self.results, info.results, "result"), (&mut self.args, info.args, "argument")];
        for ((constraints, slots, role), count) in operand_groups.into_iter().zip(counts) {
            constraints.clear();
            for slot in slots {
                match slot {
                    Slot::AnyRef => constraints.push(TypeConstraint::AnyRef),
                    Slot::Polymorphic => constraints.push(TypeConstraint::Polymorphic),
                    _ => {
                        let types = resolve_slot_types(module, enclosing_results, *slot, immediate)
                            .ok_or_else(|| format!("`{}` has an invalid immediate", op.name()))?;
                        constraints.extend(types.iter().copied().map(TypeConstraint::Exact));
                    }
                }
            }
            if constraints.len() != count {
                let name = op.name();
                let expected = constraints.len();
                let suffix = if expected == 1 { "" } else { "s" };
                return Err(format!("`{name}` expects {expected} {role}{suffix}, found {count}"));
            }
        }
        Ok(())
    }
}

/// Returns the types of `slot`, given the kind and value of the instruction's first immediate.
/// Returns `None` if the slot is polymorphic or the immediate is invalid.
#[inline]
pub(crate) fn resolve_slot_types<'a>(
    module: &'a Module,
    enclosing_results: &'a [Type],
    slot: Slot,
    immediate: Option<(Immediate, usize)>,
) -> Option<&'a [Type]> {
    Some(match slot {
        Slot::I32 => &[Type::I32],
        Slot::I64 => &[Type::I64],
        Slot::F32 => &[Type::F32],
        Slot::F64 => &[Type::F64],
        Slot::V128 => &[Type::V128],
        Slot::FuncRef => &[Type::FuncRef],
        Slot::ExnRef => &[Type::ExnRef],
        Slot::ValueType => std::slice::from_ref(match immediate? {
            (Immediate::Global, index) => &module.globals.get(index)?.ty,
            (_, index) => &module.tables.get(index)?.element,
        }),
        Slot::Params => &resolve_signature(module, immediate?)?.params,
        Slot::Results => &resolve_signature(module, immediate?)?.results,
        Slot::EnclosingResults => enclosing_results,
        Slot::AnyRef | Slot::Polymorphic => return None,
    })
}

/// Returns the signature of a function, tag or type, or `None` if an index is out of range.
pub(super) fn resolve_signature(
    module: &Module,
    immediate: (Immediate, usize),
) -> Option<&Signature> {
    module.types.get(match immediate {
        (Immediate::Func, index) => module.funcs.get(index)?.ty.index(),
        (Immediate::Tag, index) => module.tags.get(index)?.ty.index(),
        (_, index) => index,
    })
}
