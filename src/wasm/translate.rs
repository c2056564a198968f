//! Translates one validated function body to IR, one operator at a time.

use wasmparser::{MemArg, MemArgTarget, Operator, OperatorsReader};

use super::atomics::classify_atomic_operator;
use super::operator_name::describe_operator;
use super::translator::{FrameKind, Translator, convert_type_or_placeholder};
use super::types::convert_constant;
use super::{Bodies, TranslationError};
use crate::ir::{
    self, FuncId, Function, FunctionBuilder, Immediate, Opcode, Reg, with_instruction_set,
};

pub(crate) fn translate(
    module: &ir::Module,
    bodies: &Bodies,
    bytes: &[u8],
    func: FuncId,
) -> Result<Function, TranslationError> {
    const VALIDATED: &str = "the body was validated";
    let body = bodies.get_body(bytes, func);
    let signature = module.signature(func);
    let mut builder = FunctionBuilder::new(&signature.params);
    builder.position = module.funcs[func.index()].position;
    builder.func.insts.reserve(bodies.byte_len(func) / 4);
    builder.func.operands.reserve(bodies.byte_len(func) * 3 / 4);
    let mut first_unsupported_type = None;
    let mut locals = body.get_locals_reader().expect(VALIDATED);
    for _ in 0..locals.get_count() {
        let (count, ty) = locals.read().expect(VALIDATED);
        let ty = convert_type_or_placeholder(ty, &mut first_unsupported_type);
        builder.func.regs.extend(std::iter::repeat_n(ty, count as usize));
    }

    let mut translator = Translator::new(module, bodies, builder, first_unsupported_type);
    translator.check_declaration_support(Immediate::Func, func.0);
    translator.begin_block(FrameKind::Function, (&[], &signature.results));
    let mut operators = OperatorsReader::new(locals.get_binary_reader());
    while !operators.eof() {
        translator.stack.builder.position = operators.original_position() as u32;
        translator.translate_operator(&operators.read().expect(VALIDATED))?;
        translator.check_operand_limit()?;
    }
    match translator.first_unsupported_type {
        Some(feature) => Err(TranslationError::Unhandled {
            feature,
            position: module.funcs[func.index()].position,
        }),
        None => Ok(translator.stack.builder.finish()),
    }
}

macro_rules! define_operator_mapping {
    (
        unary { $($unary:ident $_0:literal $_1:tt $_2:tt $_3:tt $_4:ident;)* }
        binary { $($binary:ident $_5:literal $_6:tt $_7:tt $_8:tt $_9:ident;)* }
        compare { $($compare:ident $_a:literal $_b:tt $_c:tt $_d:tt $_e:ident;)* }
        load { $($load:ident $_f:literal $_g:tt $_h:tt $_i:tt $_j:ident $_k:ty;)* }
        store { $($store:ident $_l:literal $_m:tt $_n:tt $_o:tt $_p:ident $_q:ty;)* }
        other $_r:tt
        vector { $($vector:ident $_v0:literal $_v1:tt $_v2:tt $_v3:tt $_v4:ident;)* }
        vector_lane { $($lane_op:ident $_w0:literal $_w1:tt $_w2:tt $_w3:tt $_w4:ident;)* }
        vector_memory { $($access:ident $_x0:literal $_x1:tt $_x2:tt $_x3:tt $_x4:ident $_x5:ty;)* }
        vector_memory_lane { $($lane_access:ident $_y0:literal $_y1:tt $_y2:tt $_y3:tt $_y4:ident $_y5:ty;)* }
        vector_other $_z:tt
    ) => {
        /// Returns the opcode and the immediates of an operator that maps to a single IR
        /// instruction.
        #[inline]
        fn map_operator(operator: &Operator<'_>, has_unsupported_memory: bool) -> Option<(Opcode, [u32; 2])> {
            let map_memory_op = |op, index: u32, immediate| (index == 0 && !has_unsupported_memory).then_some((op, [immediate, 0]));
            let map_access = |op, arg: MemArg| is_supported_access(arg, has_unsupported_memory).then_some((op, [arg.offset as u32, 0]));
            Some(match *operator {
                $(Operator::$unary => (Opcode::$unary, [0; 2]),)*
                $(Operator::$binary => (Opcode::$binary, [0; 2]),)*
                $(Operator::$compare => (Opcode::$compare, [0; 2]),)*
                $(Operator::$load { memarg } => map_access(Opcode::$load, memarg)?,)*
                $(Operator::$store { memarg } => map_access(Opcode::$store, memarg)?,)*
                $(Operator::$vector => (Opcode::$vector, [0; 2]),)*
                $(Operator::$lane_op { lane } => (Opcode::$lane_op, [lane.into(), 0]),)*
                $(Operator::$access { memarg } => map_access(Opcode::$access, memarg)?,)*
                $(Operator::$lane_access { memarg, lane } => {
                    let (op, [offset, _]) = map_access(Opcode::$lane_access, memarg)?;
                    (op, [offset, lane.into()])
                })*
                Operator::ReturnCall { function_index } => (Opcode::ReturnCall, [function_index, 0]),
                Operator::ReturnCallIndirect { type_index, table_index } => {
                    (Opcode::ReturnCallIndirect, [type_index, table_index])
                }
                Operator::Select | Operator::TypedSelect { .. } => (Opcode::Select, [0; 2]),
                Operator::Unreachable => (Opcode::Unreachable, [0; 2]),
                Operator::Call { function_index } => (Opcode::Call, [function_index, 0]),
                Operator::CallIndirect { type_index, table_index } => {
                    (Opcode::CallIndirect, [type_index, table_index])
                }
                Operator::Throw { tag_index } => (Opcode::Throw, [tag_index, 0]),
                Operator::ThrowRef => (Opcode::ThrowRef, [0; 2]),
                Operator::GlobalGet { global_index } => (Opcode::GlobalGet, [global_index, 0]),
                Operator::GlobalSet { global_index } => (Opcode::GlobalSet, [global_index, 0]),
                Operator::RefFunc { function_index } => (Opcode::RefFunc, [function_index, 0]),
                Operator::RefIsNull => (Opcode::RefIsNull, [0; 2]),
                Operator::MemorySize { mem } => map_memory_op(Opcode::MemorySize, mem, 0)?,
                Operator::MemoryGrow { mem } => map_memory_op(Opcode::MemoryGrow, mem, 0)?,
                Operator::MemoryFill { mem } => map_memory_op(Opcode::MemoryFill, mem, 0)?,
                Operator::MemoryCopy { dst_mem, src_mem } => map_memory_op(Opcode::MemoryCopy, dst_mem | src_mem, 0)?,
                Operator::MemoryInit { data_index, mem } => map_memory_op(Opcode::MemoryInit, mem, data_index)?,
                Operator::DataDrop { data_index } => (Opcode::DataDrop, [data_index, 0]),
                Operator::TableGet { table } => (Opcode::TableGet, [table, 0]),
                Operator::TableSet { table } => (Opcode::TableSet, [table, 0]),
                Operator::TableSize { table } => (Opcode::TableSize, [table, 0]),
                Operator::TableGrow { table } => (Opcode::TableGrow, [table, 0]),
                Operator::TableFill { table } => (Opcode::TableFill, [table, 0]),
                Operator::TableCopy { dst_table, src_table } => (Opcode::TableCopy, [dst_table, src_table]),
                Operator::TableInit { elem_index, table } => (Opcode::TableInit, [table, elem_index]),
                Operator::ElemDrop { elem_index } => (Opcode::ElemDrop, [elem_index, 0]),
                _ => (map_relaxed_operator(operator)?, [0; 2]),
            })
        }
    };
}

with_instruction_set!(define_operator_mapping);

#[inline]
fn is_supported_access(memarg: MemArg, has_unsupported_memory: bool) -> bool {
    matches!(memarg.target, MemArgTarget::Memory(0))
        && memarg.ordering.is_none()
        && !has_unsupported_memory
}

/// Maps a relaxed SIMD operator to the standard instruction that is one of its allowed behaviours.
fn map_relaxed_operator(operator: &Operator<'_>) -> Option<Opcode> {
    Some(match operator {
        Operator::I8x16RelaxedSwizzle => Opcode::I8x16Swizzle,
        Operator::I32x4RelaxedTruncF32x4S => Opcode::I32x4TruncSatF32x4S,
        Operator::I32x4RelaxedTruncF32x4U => Opcode::I32x4TruncSatF32x4U,
        Operator::I32x4RelaxedTruncF64x2SZero => Opcode::I32x4TruncSatF64x2SZero,
        Operator::I32x4RelaxedTruncF64x2UZero => Opcode::I32x4TruncSatF64x2UZero,
        Operator::I8x16RelaxedLaneselect
        | Operator::I16x8RelaxedLaneselect
        | Operator::I32x4RelaxedLaneselect
        | Operator::I64x2RelaxedLaneselect => Opcode::V128Bitselect,
        Operator::F32x4RelaxedMin => Opcode::F32x4Min,
        Operator::F32x4RelaxedMax => Opcode::F32x4Max,
        Operator::F64x2RelaxedMin => Opcode::F64x2Min,
        Operator::F64x2RelaxedMax => Opcode::F64x2Max,
        Operator::I16x8RelaxedQ15mulrS => Opcode::I16x8Q15MulrSatS,
        _ => return None,
    })
}

impl Translator<'_> {
    #[inline]
    fn translate_operator(&mut self, operator: &Operator<'_>) -> Result<(), TranslationError> {
        if !self.reachable {
            self.skip_unreachable_operator(operator);
            return Ok(());
        }
        match *operator {
            Operator::Nop => {}
            Operator::Drop => self.stack.truncate(self.stack.height() - 1),
            Operator::LocalGet { local_index } => self.stack.push(Reg(local_index).into()),
            Operator::LocalSet { local_index } => self.stack.pop_into(Reg(local_index)),
            Operator::LocalTee { local_index } => {
                self.stack.pop_into(Reg(local_index));
                self.stack.push(Reg(local_index).into());
            }
            Operator::Block { blockty } | Operator::Loop { blockty } => {
                let kind = if matches!(operator, Operator::Loop { .. }) {
                    FrameKind::Loop
                } else {
                    FrameKind::Block
                };
                let ty = self.resolve_block_type(blockty);
                self.begin_block(kind, ty);
            }
            Operator::If { blockty } => self.begin_if(blockty),
            Operator::TryTable { ref try_table } => {
                self.begin_try_table(try_table.ty, &try_table.catches)?
            }
            Operator::Else => self.begin_else(),
            Operator::End => self.translate_end(),
            Operator::Try { blockty } => self.begin_legacy_try(blockty),
            Operator::Catch { tag_index } => self.begin_catch_clause(Some(tag_index)),
            Operator::CatchAll => self.begin_catch_clause(None),
            Operator::Delegate { relative_depth } => self.end_with_delegate(relative_depth),
            Operator::Rethrow { relative_depth } => self.emit_rethrow(relative_depth),
            // With one thread, there is no other access to order.
            Operator::AtomicFence { .. } => {}
            Operator::I8x16Shuffle { lanes } => {
                let indices = self.stack.builder.constant(u128::from_le_bytes(lanes));
                self.stack.push(indices);
                self.emit_inst(Opcode::I8x16Shuffle, [0; 2]);
            }
            Operator::BrIf { relative_depth } => self.emit_branch_if(relative_depth),
            Operator::Br { relative_depth } => {
                self.emit_branch(relative_depth);
                self.reachable = false;
            }
            Operator::Return => {
                self.emit_branch(self.frames.len() as u32 - 1);
                self.reachable = false;
            }
            Operator::BrTable { ref targets } => {
                self.emit_branch_table(targets)?;
                self.reachable = false;
            }
            _ => {
                if let Some(constant) = convert_constant(operator) {
                    let value = self.stack.builder.constant(constant);
                    self.stack.push(value);
                } else if let Some((op, immediates)) =
                    map_operator(operator, self.bodies.has_unsupported_memory)
                {
                    self.emit_inst(op, immediates);
                    self.reachable = op.falls_through();
                } else if let Some((operation, ty, memarg)) = classify_atomic_operator(operator)
                    && is_supported_access(memarg, self.bodies.has_unsupported_memory)
                {
                    self.translate_atomic_access(operation, ty, memarg);
                } else {
                    return Err(self.create_unhandled_error(operator));
                }
            }
        }
        Ok(())
    }

    fn translate_end(&mut self) {
        self.rethrow_unmatched_exception();
        self.end_block();
    }

    fn skip_unreachable_operator(&mut self, operator: &Operator<'_>) {
        match *operator {
            Operator::Block { .. }
            | Operator::Loop { .. }
            | Operator::If { .. }
            | Operator::Try { .. }
            | Operator::TryTable { .. } => self.unreachable_block_count += 1,
            Operator::End | Operator::Delegate { .. } if self.unreachable_block_count > 0 => {
                self.unreachable_block_count -= 1;
            }
            _ if self.unreachable_block_count > 0 => {}
            Operator::Else => self.begin_else(),
            Operator::Catch { tag_index } => self.begin_catch_clause(Some(tag_index)),
            Operator::CatchAll => self.begin_catch_clause(None),
            Operator::Delegate { relative_depth } => self.end_with_delegate(relative_depth),
            Operator::End => self.translate_end(),
            _ => {}
        }
    }

    #[cold]
    fn create_unhandled_error(&self, operator: &Operator<'_>) -> TranslationError {
        TranslationError::Unhandled {
            feature: describe_operator(operator),
            position: self.stack.builder.position,
        }
    }
}
