//! A function's body: a flat list of instructions over typed registers.
//!
//! Every instruction has the same layout, so passes need no per-opcode code.

use std::collections::BTreeMap;
use std::ops::Range;

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, entity_impl};

use super::{Constant, FuncId, Immediate, Label, Opcode, Reg, Type};

/// A register or a constant of one function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operand(u32);

/// The decoded form of an [`Operand`].
pub(crate) enum OperandKind {
    Reg(Reg),
    /// An index into [`Function::constants`].
    Constant(usize),
}

impl Operand {
    const CONSTANT_FLAG: u32 = 1 << 31;

    pub(crate) fn constant(index: usize) -> Self {
        Self(index as u32 | Self::CONSTANT_FLAG)
    }

    #[inline]
    pub(crate) fn kind(self) -> OperandKind {
        match self.0 & Self::CONSTANT_FLAG {
            0 => OperandKind::Reg(Reg(self.0)),
            _ => OperandKind::Constant((self.0 ^ Self::CONSTANT_FLAG) as usize),
        }
    }

    #[inline]
    pub(crate) fn reg(self) -> Option<Reg> {
        (self.0 & Self::CONSTANT_FLAG == 0).then_some(Reg(self.0))
    }
}

impl From<Reg> for Operand {
    fn from(reg: Reg) -> Self {
        Self(reg.0)
    }
}

/// An index into [`Function::insts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InstIndex(pub u32);
entity_impl!(InstIndex);

/// A try region: a key of [`Function::handlers`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TryRegion(u32);
entity_impl!(TryRegion);

/// The exception handler of a try region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Handler {
    pub label: Label,
    /// The `exnref` register that receives the exception.
    pub exception: Reg,
}

/// One instruction. It reads all its arguments before it writes any result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Inst {
    pub op: Opcode,
    pub result_count: u16,
    pub arg_count: u16,
    /// The index in [`Function::operands`] of the results, which the arguments follow.
    pub operand_start: u32,
    /// The immediates, whose kinds the opcode defines. Unused ones are zero.
    pub imm: [u32; 2],
    /// The innermost enclosing try region.
    pub try_region: PackedOption<TryRegion>,
    /// A byte offset into the module's source.
    pub position: u32,
}

impl Inst {
    #[inline]
    pub fn result_range(&self) -> Range<usize> {
        self.operand_start as usize..self.operand_start as usize + usize::from(self.result_count)
    }

    #[inline]
    pub fn arg_range(&self) -> Range<usize> {
        let start = self.result_range().end;
        start..start + usize::from(self.arg_count)
    }
}

/// The interpreter's profile of one instruction.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct InstProfile {
    /// The execution count.
    pub execution_count: u32,
    /// For an indirect call, its dominant target, if that is a function of this module.
    pub target: Option<FuncId>,
}

/// The body of a function. [`super::FunctionBuilder`] builds one.
#[derive(Clone, Debug, Default)]
pub struct Function {
    pub(crate) regs: Vec<Type>,
    pub(crate) insts: Vec<Inst>,
    pub(crate) operands: Vec<Operand>,
    pub(crate) constants: Vec<Constant>,
    /// The target of each label, or none if the label is unbound. The verifier rejects a reference
    /// to an unbound label.
    pub(crate) labels: PrimaryMap<Label, PackedOption<InstIndex>>,
    pub(crate) switch_labels: Vec<u32>,
    pub(crate) handlers: PrimaryMap<TryRegion, Handler>,
    /// Names from the text format, by index. An entry is empty or absent if there is no name.
    pub(crate) reg_names: Vec<Box<str>>,
    pub(crate) label_names: Vec<Box<str>>,
}

impl Function {
    #[inline]
    pub(crate) fn args(&self, inst: &Inst) -> &[Operand] {
        &self.operands[inst.arg_range()]
    }

    #[inline]
    pub(crate) fn results(&self, inst: &Inst) -> impl ExactSizeIterator<Item = Reg> + use<'_> {
        self.operands[inst.result_range()].iter().map(|result| Reg(result.0))
    }

    /// The jump targets of `inst`. The last target of a switch is its default.
    #[inline]
    pub(crate) fn targets<'a>(
        &'a self,
        inst: &'a Inst,
    ) -> impl ExactSizeIterator<Item = Label> + 'a {
        let labels = match inst.op.info().immediates {
            [Immediate::Label] => &inst.imm[..1],
            [Immediate::Labels] => {
                &self.switch_labels[inst.imm[0] as usize..][..inst.imm[1] as usize]
            }
            _ => &[],
        };
        labels.iter().copied().map(Label)
    }

    /// The handler of `inst`, if it can throw and is in a try region.
    #[inline]
    pub(crate) fn handler(&self, inst: &Inst) -> Option<Handler> {
        let region = inst.try_region.expand().filter(|_| inst.op.may_throw())?;
        Some(self.handlers[region])
    }

    /// The jump targets of `inst`, followed by its handler's label.
    #[inline]
    pub(crate) fn successor_labels<'a>(
        &'a self,
        inst: &'a Inst,
    ) -> impl Iterator<Item = Label> + 'a {
        self.targets(inst).chain(self.handler(inst).map(|handler| handler.label))
    }

    /// Returns the index of the instruction that `label` is bound to.
    #[inline]
    pub(crate) fn resolve_label(&self, label: Label) -> usize {
        self.labels[label].expect("the verifier rejects unbound labels").0 as usize
    }

    #[inline]
    pub(crate) fn type_of(&self, operand: Operand) -> Type {
        match operand.kind() {
            OperandKind::Reg(reg) => self.regs[reg.index()],
            OperandKind::Constant(index) => self.constants[index].ty,
        }
    }

    /// Estimates the instructions executed by one pass over `inst_count` instructions, for baseline
    /// code's hotness counter. The cap reflects that branches skip most of a long range.
    #[inline]
    pub(crate) fn estimate_executed_inst_count(inst_count: usize) -> i32 {
        inst_count.min(64) as i32
    }

    /// Maps the instruction index of each backward-jump target to the weight of one loop iteration.
    pub(crate) fn compute_loop_weights(&self) -> BTreeMap<u32, i32> {
        let mut weights = BTreeMap::new();
        for (index, inst) in self.insts.iter().enumerate() {
            for start in self
                .targets(inst)
                .map(|label| self.resolve_label(label))
                .filter(|&target| target <= index)
            {
                weights.insert(start as u32, Self::estimate_executed_inst_count(index + 1 - start));
            }
        }
        weights
    }

    pub(crate) fn has_tail_calls(&self) -> bool {
        self.insts.iter().any(|inst| inst.op.is_tail_call())
    }

    /// The size used by the limits and by tiering: instructions plus switch entries.
    pub(crate) fn size(&self) -> usize {
        self.insts.len() + self.switch_labels.len()
    }
}
