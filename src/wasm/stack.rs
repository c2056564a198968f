//! Maps WebAssembly's operand stack onto registers.
//!
//! Each stack index has one *stack register* per type. A constant or a `local.get` is pushed as an
//! operand, and is copied to its stack register only when necessary, so most emit no instruction.

use strum::VariantArray;

use crate::ir::{FunctionBuilder, Inst, Label, Opcode, Operand, Reg, Type};

/// A function under construction, with its operand stack.
pub(super) struct OperandStack {
    pub builder: FunctionBuilder,
    values: Vec<Operand>,
    stack_registers: Vec<[Option<Reg>; Type::VARIANTS.len()]>,
    /// For each local, the number of stack entries that refer to it.
    local_use_counts: Vec<u32>,
    /// No stack entry below this height refers to a local.
    materialized_height: usize,
    /// Instructions before this index must not be rewritten, because a label follows them.
    last_label_index: usize,
}

impl OperandStack {
    /// Every register that `builder` has so far must be a parameter or a local.
    pub fn new(builder: FunctionBuilder) -> Self {
        let local_use_counts = vec![0; builder.func.regs.len()];
        Self {
            builder,
            values: Vec::new(),
            stack_registers: Vec::new(),
            local_use_counts,
            materialized_height: 0,
            last_label_index: 0,
        }
    }

    pub fn height(&self) -> usize {
        self.values.len()
    }

    pub fn top(&self, count: usize) -> &[Operand] {
        &self.values[self.values.len() - count..]
    }

    #[inline]
    fn get_local_use_count(&mut self, value: Operand) -> Option<&mut u32> {
        self.local_use_counts.get_mut(value.reg()?.index())
    }

    #[inline]
    pub fn push(&mut self, value: Operand) {
        if let Some(use_count) = self.get_local_use_count(value) {
            *use_count += 1;
        }
        self.values.push(value);
    }

    #[inline]
    pub fn pop(&mut self) -> Operand {
        let value = self.values.pop().expect("the body was validated");
        if let Some(use_count) = self.get_local_use_count(value) {
            *use_count -= 1;
        }
        self.materialized_height = self.materialized_height.min(self.values.len());
        value
    }

    #[inline]
    pub fn truncate(&mut self, height: usize) {
        while self.values.len() > height {
            self.pop();
        }
    }

    #[inline]
    pub fn get_stack_register(&mut self, stack_index: usize, ty: Type) -> Reg {
        if self.stack_registers.len() <= stack_index {
            self.stack_registers.resize(stack_index + 1, Default::default());
        }
        *self.stack_registers[stack_index][ty as usize].get_or_insert_with(|| self.builder.reg(ty))
    }

    /// Truncates the stack to `height`, and pushes the stack registers for `types`.
    pub fn reset(&mut self, height: usize, types: &[Type]) {
        self.truncate(height);
        for &ty in types {
            let stack_register = self.get_stack_register(self.values.len(), ty);
            self.values.push(stack_register.into());
        }
    }

    pub fn bind(&mut self, label: Label) {
        self.builder.bind(label);
        self.last_label_index = self.builder.func.insts.len();
    }

    /// Copies the entry at `source_index` to the stack register for `target_index`, unless it is
    /// already there.
    fn copy_to_stack_register(&mut self, source_index: usize, target_index: usize) -> Operand {
        let value = self.values[source_index];
        let stack_register =
            self.get_stack_register(target_index, self.builder.func.type_of(value));
        if value != stack_register.into() {
            self.builder.op(Opcode::Copy, stack_register, &[value]);
        }
        stack_register.into()
    }

    /// Copies the top `count` entries to the stack registers from `height` up, without popping
    /// them. No target index exceeds its source index, so no entry is overwritten before it is
    /// read.
    pub fn copy_to_stack_registers(&mut self, count: usize, height: usize) {
        for offset in 0..count {
            self.copy_to_stack_register(self.values.len() - count + offset, height + offset);
        }
    }

    /// Copies every entry that refers to a local to its stack register, so that the local can be
    /// assigned.
    pub fn materialize_locals(&mut self) {
        for stack_index in self.materialized_height..self.values.len() {
            if let Some(use_count) = self.get_local_use_count(self.values[stack_index]) {
                *use_count -= 1;
                self.values[stack_index] = self.copy_to_stack_register(stack_index, stack_index);
            }
        }
        self.materialized_height = self.values.len();
    }

    /// Returns the last instruction if its only result is `value`, which was just popped.
    fn find_producer(&self, value: Operand) -> Option<Inst> {
        let func = &self.builder.func;
        let last = func.insts[self.last_label_index..].last()?;
        let is_temporary = value.reg()?.index() >= self.local_use_counts.len();
        (is_temporary && func.operands[last.result_range()] == [value]).then_some(*last)
    }

    pub fn pop_into(&mut self, local: Reg) {
        let value = self.pop();
        if self.local_use_counts[local.index()] > 0 {
            self.materialize_locals();
        } else if let Some(producer) = self.find_producer(value) {
            self.builder.func.operands[producer.operand_start as usize] = local.into();
            return;
        }
        self.builder.op(Opcode::Copy, local, &[value]);
    }

    /// Pops a condition, and returns whether it is negated. A preceding `i32.eqz` is removed and
    /// folded into that flag.
    pub fn pop_condition(&mut self) -> (Operand, bool) {
        let value = self.pop();
        match self.find_producer(value) {
            Some(comparison) if comparison.op == Opcode::I32Eqz => {
                self.builder.func.insts.pop();
                (self.builder.func.args(&comparison)[0], true)
            }
            _ => (value, false),
        }
    }

    /// Adds an instruction that pops its arguments and pushes its results.
    #[inline]
    pub fn emit_inst(
        &mut self,
        op: Opcode,
        immediates: [u32; 2],
        arg_count: usize,
        results: &[Type],
    ) {
        let height = self.values.len() - arg_count;
        if let [ty] = *results {
            let stack_register = self.get_stack_register(height, ty);
            self.builder.inst(op, immediates, &[stack_register], &self.values[height..]);
        } else {
            let stack_registers: Vec<_> = (height..)
                .zip(results)
                .map(|(stack_index, &ty)| self.get_stack_register(stack_index, ty))
                .collect();
            self.builder.inst(op, immediates, &stack_registers, &self.values[height..]);
        }
        self.reset(height, results);
    }
}
