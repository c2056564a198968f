//! Translates structured control flow to labels and jumps.

use rustc_hash::FxHashMap;
use wasmparser::{BlockType, BrTable, Catch};

use super::TranslationError;
use super::translator::{ControlFrame, FrameKind, Translator};
use crate::ir::{Immediate, Label, Opcode, Operand, Reg, Type};

impl<'a> Translator<'a> {
    pub fn resolve_block_type(&mut self, ty: BlockType) -> (&'a [Type], &'a [Type]) {
        match ty {
            BlockType::Empty => (&[], &[]),
            BlockType::Type(ty) => (&[], self.convert_block_result(ty).as_slice()),
            BlockType::FuncType(index) => {
                self.check_declaration_support(Immediate::Type, index);
                let signature = &self.module.types[index as usize];
                (&signature.params, &signature.results)
            }
        }
    }

    pub fn begin_block(&mut self, kind: FrameKind, (params, results): (&'a [Type], &'a [Type])) {
        let height = self.stack.height() - params.len();
        let label = self.stack.builder.label();
        self.stack.materialize_locals();
        self.stack.copy_to_stack_registers(params.len(), height);
        self.stack.reset(height, params);
        if kind == FrameKind::Loop {
            self.stack.bind(label);
        }
        self.frames.push(ControlFrame {
            kind,
            label,
            height,
            params,
            results,
            is_branch_target: false,
            try_region: self.stack.builder.current_try_region(),
        });
    }

    pub fn begin_if(&mut self, ty: BlockType) {
        let (condition, negated) = self.stack.pop_condition();
        let else_label = self.stack.builder.label();
        let ty = self.resolve_block_type(ty);
        self.begin_block(FrameKind::If(else_label), ty);
        self.emit_conditional_jump(condition, !negated, else_label);
    }

    /// Emits the handler before the body, outside the try region. It tests the `catches` in order,
    /// and rethrows if none matches.
    pub fn begin_try_table(
        &mut self,
        ty: BlockType,
        catches: &[Catch],
    ) -> Result<(), TranslationError> {
        let ty = self.resolve_block_type(ty);
        self.stack.materialize_locals();
        let (handler, body) = (self.stack.builder.label(), self.stack.builder.label());
        let exception = self.get_exception_reg();
        let height = self.stack.height();
        self.stack.builder.jump(body);
        self.stack.bind(handler);
        for catch in catches {
            let (tag, by_reference, depth) = match *catch {
                Catch::One { tag, label } => (Some(tag), false, label),
                Catch::OneRef { tag, label } => (Some(tag), true, label),
                Catch::All { label } => (None, false, label),
                Catch::AllRef { label } => (None, true, label),
            };
            let next_clause = self.stack.builder.label();
            if let Some(tag) = tag {
                self.emit_tag_test(exception, tag, next_clause);
            }
            if by_reference {
                self.stack.push(exception.into());
            }
            self.emit_branch(depth);
            self.stack.truncate(height);
            self.stack.bind(next_clause);
            self.check_operand_limit()?;
        }
        self.stack.builder.inst(Opcode::ThrowRef, [0; 2], &[], &[exception.into()]);
        self.stack.bind(body);
        self.begin_block(FrameKind::Try, ty);
        self.stack.builder.begin_try(exception, handler);
        self.get_frame(0).try_region = self.stack.builder.current_try_region();
        Ok(())
    }

    /// Pushes the payload of `exception` if it has `tag`, and otherwise jumps to `mismatch_label`.
    pub fn emit_tag_test(&mut self, exception: Reg, tag: u32, mismatch_label: Label) {
        self.stack.push(exception.into());
        self.emit_inst(Opcode::ExnIs, [tag, 0]);
        let tag_matches = self.stack.pop();
        self.stack.builder.br_unless(tag_matches, mismatch_label);
        self.stack.push(exception.into());
        self.emit_inst(Opcode::ExnPayload, [tag, 0]);
    }

    pub fn begin_else(&mut self) {
        if self.reachable {
            self.emit_branch(0);
        }
        let frame = self.frames.last_mut().expect("the body was validated");
        if let FrameKind::If(else_label) = std::mem::replace(&mut frame.kind, FrameKind::Block) {
            self.stack.bind(else_label);
        }
        self.stack.reset(frame.height, frame.params);
        self.reachable = true;
    }

    pub fn end_block(&mut self) {
        if self.frames.len() == 1 && self.reachable {
            self.emit_branch(0);
        }
        let frame = self.frames.pop().expect("the body was validated");
        let mut is_join = frame.is_branch_target && frame.kind != FrameKind::Loop;
        if self.reachable && (is_join || matches!(frame.kind, FrameKind::If(_))) {
            self.stack.copy_to_stack_registers(frame.results.len(), frame.height);
        }
        match frame.kind {
            // Without an `else` the parameters are the results, and are already in their stack
            // registers.
            FrameKind::If(else_label) => {
                self.stack.bind(else_label);
                is_join = true;
            }
            FrameKind::Try => self.stack.builder.end_try(),
            _ => {}
        }
        if is_join {
            self.stack.bind(frame.label);
            self.stack.reset(frame.height, frame.results);
            self.reachable = true;
        }
    }

    pub fn get_frame(&mut self, depth: u32) -> &mut ControlFrame<'a> {
        let index = self.frames.len() - 1 - depth as usize;
        &mut self.frames[index]
    }

    /// Returns the label of the block at `depth` if a branch to it is a single jump, with no values
    /// to copy.
    fn get_direct_target(&mut self, depth: u32) -> Option<Label> {
        let frame = self.get_frame(depth);
        (frame.kind != FrameKind::Function && frame.arity() == 0).then(|| {
            frame.is_branch_target = true;
            frame.label
        })
    }

    fn emit_conditional_jump(&mut self, condition: Operand, negated: bool, target: Label) {
        match negated {
            true => self.stack.builder.br_unless(condition, target),
            false => self.stack.builder.br_if(condition, target),
        }
    }

    /// Emits a branch to the block at `depth`. The operand stack is unchanged, for the fall-through
    /// path of a conditional branch.
    pub fn emit_branch(&mut self, depth: u32) {
        let frame = *self.get_frame(depth);
        if frame.kind == FrameKind::Function {
            let values = self.stack.top(frame.arity()).to_vec();
            self.stack.builder.ret(&values);
        } else {
            self.get_frame(depth).is_branch_target = true;
            self.stack.copy_to_stack_registers(frame.arity(), frame.height);
            self.stack.builder.jump(frame.label);
        }
    }

    pub fn emit_branch_if(&mut self, depth: u32) {
        let (condition, negated) = self.stack.pop_condition();
        if let Some(target) = self.get_direct_target(depth) {
            return self.emit_conditional_jump(condition, negated, target);
        }
        let skip_label = self.stack.builder.label();
        self.emit_conditional_jump(condition, !negated, skip_label);
        self.emit_branch(depth);
        self.stack.bind(skip_label);
    }

    pub fn emit_branch_table(&mut self, table: &BrTable<'_>) -> Result<(), TranslationError> {
        let index = self.stack.pop();
        // A target that takes values is reached through a block that copies them.
        let mut edge_blocks = Vec::new();
        let mut edge_label_by_depth = FxHashMap::default();
        let mut get_case_label = |depth| {
            self.get_direct_target(depth).unwrap_or_else(|| {
                *edge_label_by_depth.entry(depth).or_insert_with(|| {
                    let label = self.stack.builder.label();
                    edge_blocks.push((label, depth));
                    label
                })
            })
        };
        let cases: Vec<_> = table.targets().flatten().map(&mut get_case_label).collect();
        let default = get_case_label(table.default());
        self.stack.builder.switch(index, &cases, default);
        for (label, depth) in edge_blocks {
            self.stack.bind(label);
            self.emit_branch(depth);
            self.check_operand_limit()?;
        }
        Ok(())
    }
}
