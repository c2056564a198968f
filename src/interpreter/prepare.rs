//! Converts a verified function to the interpreter's steps.
//!
//! It assigns a slot to each distinct constant, and fuses comparisons with branches.

use std::ops::Range;
use std::sync::atomic::AtomicU16;

use rustc_hash::FxHashMap;

use super::code::{
    CallSite, CallTargetProfile, ExceptionHandler, FUSED_BRANCH_OFFSET, PreparedFunction, Step,
    VECTOR_HANDLER_ID, VectorStep,
};
use super::run::{is_comparison, needs_call_site};
use crate::abi::{FrameLayout, count_slots, get_slot_count};
use crate::ir::{Constant, FuncId, Function, Inst, Opcode, Operand, OperandKind, Type};
use crate::runtime::Program;

fn needs_vector_step(func: &Function, inst: &Inst) -> bool {
    match inst.op {
        // The first operand is the result, or the value that is stored.
        Opcode::Copy | Opcode::Select | Opcode::GlobalGet | Opcode::GlobalSet => {
            func.type_of(func.operands[inst.operand_start as usize]) == Type::V128
        }
        op => op.info().is_vector,
    }
}

impl PreparedFunction {
    pub fn new(program: &Program, id: FuncId, func: &Function) -> Self {
        let layout = FrameLayout::new(&func.regs);
        let param_slot_count = count_slots(&program.ir.signature(id).params);
        let mut initial_slots = vec![0; count_slots(&func.regs) - param_slot_count];
        let mut slots_by_bits = FxHashMap::default();
        let mut assign_constant_slot = |constant: &Constant| {
            let next_slot = (param_slot_count + initial_slots.len()) as u32;
            if constant.ty == Type::V128 {
                initial_slots.extend([constant.bits, constant.high_bits]);
                return next_slot;
            }
            *slots_by_bits.entry(constant.bits).or_insert_with(|| {
                initial_slots.push(constant.bits);
                next_slot
            })
        };
        let constant_slots: Vec<u32> =
            func.constants.iter().map(&mut assign_constant_slot).collect();
        let assign_slot = |operand: &Operand| match operand.kind() {
            OperandKind::Reg(reg) => layout.slot_index(reg),
            OperandKind::Constant(index) => constant_slots[index],
        };
        let operand_slots: Box<[u32]> = func.operands.iter().map(assign_slot).collect();

        let uses_vectors = func.regs.contains(&Type::V128)
            || func.constants.iter().any(|constant| constant.ty == Type::V128);
        let mut vector_steps = Vec::new();
        let mut call_site_slots = Vec::new();
        let mut call_sites = Vec::new();
        let mut switch_displacements = Vec::new();
        let steps = func.insts.iter().enumerate().map(|(inst_index, inst)| {
            let compute_displacement = |label| {
                func.resolve_label(label).wrapping_sub(inst_index).wrapping_mul(size_of::<Step>())
                    as u32
            };
            let get_arg_slot =
                |index| operand_slots[inst.arg_range()].get(index).copied().unwrap_or(0);
            let result = operand_slots[inst.result_range()].first().copied().unwrap_or(0);
            let mut step = Step {
                handler_id: inst.op as u16,
                execution_count: AtomicU16::new(0),
                result,
                a: get_arg_slot(0),
                b: get_arg_slot(1),
                c: inst.imm[0],
            };
            match inst.op {
                _ if uses_vectors && needs_vector_step(func, inst) => {
                    step.handler_id = VECTOR_HANDLER_ID;
                    step.a = vector_steps.len() as u32;
                    let mut immediates = inst.op.info().immediates.iter().zip(inst.imm);
                    let lane = immediates.find(|(kind, _)| kind.lane_count().is_some());
                    let result_type = func.results(inst).next().map(|reg| func.regs[reg.index()]);
                    vector_steps.push(VectorStep {
                        op: inst.op,
                        arg_slots: [0, 1, 2].map(get_arg_slot),
                        result_slot: result,
                        result_slot_count: result_type.map_or(0, get_slot_count) as u8,
                        lane: lane.map(|(_, lane)| (inst.arg_count as u8, lane as u8)),
                        first_immediate: inst.imm[0],
                    });
                }
                Opcode::Select => step.c = get_arg_slot(2),
                Opcode::Jump | Opcode::BrIf | Opcode::BrUnless => {
                    step.b = (inst.op == Opcode::BrIf).into();
                    step.c = func.targets(inst).map(compute_displacement).sum();
                }
                Opcode::Switch => {
                    step.b = switch_displacements.len() as u32;
                    step.c = inst.imm[1] - 1;
                    switch_displacements.extend(func.targets(inst).map(compute_displacement));
                }
                Opcode::GlobalGet | Opcode::GlobalSet => {
                    step.b = program.ir.globals[inst.imm[0] as usize].import.is_some().into();
                    step.c = program.layout.global_offset(inst.imm[0]) as u32;
                }
                op if is_comparison(op) => {
                    let next = &func.insts[inst_index + 1];
                    if matches!(next.op, Opcode::BrIf | Opcode::BrUnless)
                        && operand_slots[next.arg_range()] == [result]
                    {
                        step.handler_id += FUSED_BRANCH_OFFSET;
                    }
                }
                op if needs_call_site(op) => {
                    let mut append_slots = |operands: Range<usize>| {
                        let start = call_site_slots.len() as u32;
                        for index in operands {
                            let slot_count = get_slot_count(func.type_of(func.operands[index]));
                            call_site_slots
                                .extend(operand_slots[index]..operand_slots[index] + slot_count);
                        }
                        start..call_site_slots.len() as u32
                    };
                    step.a = call_sites.len() as u32;
                    call_sites.push(CallSite {
                        op,
                        immediates: inst.imm,
                        results: append_slots(inst.result_range()),
                        args: append_slots(inst.arg_range()),
                        exception_handler: func.handler(inst).map(|handler| ExceptionHandler {
                            exception_slot: layout.slot_index(handler.exception),
                            step_index: func.resolve_label(handler.label) as u32,
                        }),
                        call_targets: CallTargetProfile::new(),
                    });
                }
                _ => {}
            }
            step
        });
        Self {
            steps: steps.collect(),
            call_sites: call_sites.into(),
            vector_steps: vector_steps.into(),
            call_site_slots: call_site_slots.into(),
            switch_displacements: switch_displacements.into(),
            param_slot_count,
            initial_slots: initial_slots.into(),
            sample_site: program.code.interpreter_sample_site(id),
        }
    }
}
