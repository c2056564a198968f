//! Builds a function's body, one instruction at a time.
//!
//! The builder checks nothing: the verifier does, when the module is loaded.

use super::{
    Constant, FuncId, Function, Handler, Inst, InstIndex, Label, Opcode, Operand, Reg, TryRegion,
    Type,
};

/// Builds a [`Function`].
#[derive(Debug)]
pub struct FunctionBuilder {
    pub(crate) func: Function,
    /// The source byte offset that is assigned to new instructions.
    pub(crate) position: u32,
    /// The open try regions, innermost last.
    open_regions: Vec<TryRegion>,
}

impl FunctionBuilder {
    /// Starts a function whose parameters are the registers from `Reg(0)` up.
    pub fn new(params: &[Type]) -> Self {
        let func = Function { regs: params.to_vec(), ..Function::default() };
        Self { func, position: 0, open_regions: Vec::new() }
    }

    /// A new register, initialized to zero or null.
    pub fn reg(&mut self, ty: Type) -> Reg {
        self.func.regs.push(ty);
        Reg(self.func.regs.len() as u32 - 1)
    }

    /// A constant, as an operand of this function.
    #[inline]
    pub fn constant(&mut self, value: impl Into<Constant>) -> Operand {
        self.func.constants.push(value.into());
        Operand::constant(self.func.constants.len() - 1)
    }

    /// A new label, to be bound with [`Self::bind`].
    pub fn label(&mut self) -> Label {
        self.func.labels.push(None.into())
    }

    /// Binds `label` to the next instruction.
    ///
    /// # Panics
    ///
    /// If the label is not from this builder.
    pub fn bind(&mut self, label: Label) {
        self.func.labels[label] = self.next_inst_index().into();
    }

    pub(crate) fn next_inst_index(&self) -> InstIndex {
        InstIndex(self.func.insts.len() as u32)
    }

    /// Adds any instruction but a switch. `immediates` are its offset, label or indices into the
    /// module, in the order of `docs/ir.md`, padded with zeros.
    #[inline]
    pub fn inst(&mut self, op: Opcode, immediates: [u32; 2], results: &[Reg], args: &[Operand]) {
        // No valid instruction has this many operands, so the verifier rejects a clamped count.
        let clamp_count = |len: usize| u16::try_from(len).unwrap_or(u16::MAX);
        self.func.insts.push(Inst {
            op,
            result_count: clamp_count(results.len()),
            arg_count: clamp_count(args.len()),
            operand_start: self.func.operands.len() as u32,
            imm: immediates,
            try_region: self.current_try_region().into(),
            position: self.position,
        });
        self.func.operands.extend(results.iter().map(|&reg| Operand::from(reg)));
        self.func.operands.extend(args.iter().copied());
    }

    /// Adds an instruction with one result and no immediate, such as `i32.add` or `copy`.
    #[inline]
    pub fn op(&mut self, op: Opcode, result: Reg, args: &[Operand]) {
        self.inst(op, [0; 2], &[result], args);
    }

    /// Jumps to `target`.
    pub fn jump(&mut self, target: Label) {
        self.inst(Opcode::Jump, [target.0, 0], &[], &[]);
    }

    /// Jumps to `target` if `condition` is not zero.
    pub fn br_if(&mut self, condition: impl Into<Operand>, target: Label) {
        self.inst(Opcode::BrIf, [target.0, 0], &[], &[condition.into()]);
    }

    /// Jumps to `target` if `condition` is zero.
    pub fn br_unless(&mut self, condition: impl Into<Operand>, target: Label) {
        self.inst(Opcode::BrUnless, [target.0, 0], &[], &[condition.into()]);
    }

    /// Jumps to `cases[index]`, or to `default` if `index` is out of range.
    pub fn switch(&mut self, index: impl Into<Operand>, cases: &[Label], default: Label) {
        let start = self.func.switch_labels.len() as u32;
        self.func.switch_labels.extend(cases.iter().chain([&default]).map(|label| label.0));
        self.inst(Opcode::Switch, [start, cases.len() as u32 + 1], &[], &[index.into()]);
    }

    /// Calls a function of the module.
    pub fn call(&mut self, callee: FuncId, results: &[Reg], args: &[Operand]) {
        self.inst(Opcode::Call, [callee.0, 0], results, args);
    }

    /// Adds a `return` of `values`.
    pub fn ret(&mut self, values: &[Operand]) {
        self.inst(Opcode::Return, [0; 2], &[], values);
    }

    /// Opens a try region. An exception in it sets the `exnref` register `exception`, and jumps to
    /// `handler`.
    pub fn begin_try(&mut self, exception: Reg, handler: Label) {
        let region = self.func.handlers.push(Handler { label: handler, exception });
        self.open_regions.push(region);
    }

    #[inline]
    pub(crate) fn current_try_region(&self) -> Option<TryRegion> {
        self.open_regions.last().copied()
    }

    /// Closes the innermost try region.
    pub fn end_try(&mut self) {
        self.open_regions.pop();
    }

    /// Returns the function body.
    pub fn finish(self) -> Function {
        self.func
    }
}
