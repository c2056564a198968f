//! The state of one function's translation, and the operations that all operators share.

use rustc_hash::FxHashMap;
use wasmparser::ValType;

use super::error::MAX_OPERANDS;
use super::stack::OperandStack;
use super::types::convert_value_type;
use super::{Bodies, TranslationError};
use crate::ir::{self, FunctionBuilder, Immediate, Label, Opcode, Reg, Slot, TryRegion, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FrameKind {
    Function,
    Block,
    Loop,
    /// An `if` before its `else`, with the label of the else arm.
    If(Label),
    Try,
    /// A legacy `try` before its first clause.
    LegacyTry {
        exception: Reg,
        handler: Label,
    },
    /// A clause of a legacy `try`. `next_clause` is `None` in a `catch_all`.
    LegacyCatch {
        exception: Reg,
        next_clause: Option<Label>,
    },
}

/// An entry of the control stack.
#[derive(Clone, Copy)]
pub(super) struct ControlFrame<'a> {
    pub kind: FrameKind,
    /// The target of a branch to this block.
    pub label: Label,
    /// The operand stack height below the block's parameters, and later its results.
    pub height: usize,
    pub params: &'a [Type],
    pub results: &'a [Type],
    pub is_branch_target: bool,
    /// The innermost try region directly inside this block, to which `delegate` can rethrow.
    pub try_region: Option<TryRegion>,
}

impl ControlFrame<'_> {
    /// The number of values that a branch to this block passes.
    pub fn arity(&self) -> usize {
        if self.kind == FrameKind::Loop { self.params.len() } else { self.results.len() }
    }
}

pub(super) struct Translator<'a> {
    pub module: &'a ir::Module,
    pub bodies: &'a Bodies,
    pub stack: OperandStack,
    /// The control stack, innermost block last.
    pub frames: Vec<ControlFrame<'a>>,
    pub reachable: bool,
    /// The number of open blocks that began in unreachable code. They have no entry in `frames`.
    pub unreachable_block_count: usize,
    exception_reg: Option<Reg>,
    /// Keyed by control stack depth, because `rethrow` can read an outer clause's exception.
    legacy_exception_regs: FxHashMap<usize, Reg>,
    /// Translation continues past an unsupported type, because an unsupported instruction, if the
    /// body has one, gives a more specific error.
    pub first_unsupported_type: Option<String>,
}

impl<'a> Translator<'a> {
    /// `builder` must already have a register for each parameter and local.
    pub fn new(
        module: &'a ir::Module,
        bodies: &'a Bodies,
        builder: FunctionBuilder,
        first_unsupported_type: Option<String>,
    ) -> Self {
        Self {
            module,
            bodies,
            stack: OperandStack::new(builder),
            frames: Vec::new(),
            reachable: true,
            unreachable_block_count: 0,
            exception_reg: None,
            legacy_exception_regs: FxHashMap::default(),
            first_unsupported_type,
        }
    }

    /// Emits `op`, with the operand count and the result types that the instruction table gives.
    #[inline]
    pub fn emit_inst(&mut self, op: Opcode, immediates: [u32; 2]) {
        let info = op.info();
        let module = self.module;
        if !self.bodies.unsupported_declarations.is_empty() {
            info.immediates
                .iter()
                .zip(immediates)
                .for_each(|(&kind, index)| self.check_declaration_support(kind, index));
        }
        let immediate = info.immediates.first().map(|&kind| (kind, immediates[0] as usize));
        let get_slot_types = |slot| {
            ir::resolve_slot_types(module, &[], slot, immediate).expect("the body was validated")
        };
        let arg_count = match info.args.first() {
            Some(Slot::Params) => get_slot_types(Slot::Params).len() + info.args.len() - 1,
            _ => info.args.len(),
        };
        let results = match info.results.first() {
            None => &[],
            Some(Slot::Polymorphic) => {
                self.stack.builder.func.type_of(self.stack.top(arg_count)[0]).as_slice()
            }
            Some(&slot) => get_slot_types(slot),
        };
        self.stack.emit_inst(op, immediates, arg_count, results);
    }

    /// Records an unsupported type if the declaration `(kind, index)` has one.
    pub fn check_declaration_support(&mut self, kind: Immediate, index: u32) {
        let key = match kind {
            Immediate::Func => (Immediate::Type, self.module.funcs[index as usize].ty.0),
            Immediate::Tag => (Immediate::Type, self.module.tags[index as usize].ty.0),
            _ => (kind, index),
        };
        if let Some(description) = self.bodies.unsupported_declarations.get(&key) {
            self.first_unsupported_type.get_or_insert_with(|| description.clone());
        }
    }

    pub fn convert_block_result(&mut self, ty: ValType) -> Type {
        convert_type_or_placeholder(ty, &mut self.first_unsupported_type)
    }

    /// All handlers share one register, because each copies what it needs before any other
    /// instruction can throw.
    pub fn get_exception_reg(&mut self) -> Reg {
        *self.exception_reg.get_or_insert_with(|| self.stack.builder.reg(Type::ExnRef))
    }

    /// Returns the register for the exception of a legacy `try` that begins here.
    pub fn get_legacy_exception_reg(&mut self) -> Reg {
        let entry = self.legacy_exception_regs.entry(self.frames.len());
        *entry.or_insert_with(|| self.stack.builder.reg(Type::ExnRef))
    }

    #[inline]
    pub fn check_operand_limit(&self) -> Result<(), TranslationError> {
        if self.stack.builder.func.operands.len() > MAX_OPERANDS {
            Err(TranslationError::TooLarge)
        } else {
            Ok(())
        }
    }
}

/// Converts `ty`. If the IR does not support it, records that and returns a placeholder.
pub(super) fn convert_type_or_placeholder(
    ty: ValType,
    first_unsupported_type: &mut Option<String>,
) -> Type {
    convert_value_type(ty).unwrap_or_else(|| {
        first_unsupported_type.get_or_insert_with(|| format!("type {ty}"));
        Type::ExternRef
    })
}
