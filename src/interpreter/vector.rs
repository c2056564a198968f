//! Executes the instructions that have a `v128` operand.
//!
//! They are outside the dispatch loop, so that they do not affect the speed of scalar code.
#![allow(unsafe_code)]

use super::code::VectorStep;
use crate::abi::SLOT_BYTES;
use crate::ir::Opcode;
use crate::runtime::{InstanceState, Trap, evaluate_vector_op};

/// # Safety
///
/// `step` was prepared from a verified instruction of a function of `instance`, and `frame` is the
/// innermost frame, of that function.
#[inline(never)]
pub(super) unsafe fn execute_vector_step(
    step: &VectorStep,
    instance: &InstanceState,
    frame: *mut u64,
) -> Result<(), Trap> {
    // SAFETY: the slots are within the frame. A scalar is read together with the next slot, which
    // is initialized memory because a call fits after the frame. Memory accesses are checked.
    unsafe {
        let mut operands =
            step.arg_slots.map(|slot| frame.add(slot as usize).cast::<u128>().read_unaligned());
        if let Some((operand_index, lane)) = step.lane {
            operands[usize::from(operand_index)] = lane.into();
        }
        let get_global_address = || instance.global_address(step.first_immediate).cast::<u128>();
        let result = match (step.op, step.op.info().access) {
            (Opcode::Copy, _) => operands[0],
            (Opcode::Select, _) => operands[usize::from(operands[2] as u32 == 0)],
            (Opcode::GlobalGet, _) => get_global_address().read_unaligned(),
            (Opcode::GlobalSet, _) => {
                get_global_address().write_unaligned(operands[0]);
                return Ok(());
            }
            (op, None) => evaluate_vector_op(op, &operands),
            (op, Some((byte_count, _))) => {
                let start = u64::from(operands[0] as u32) + u64::from(step.first_immediate);
                let range = start as usize..start as usize + usize::from(byte_count);
                let memory = &mut *instance.memory_bytes();
                let bytes = memory.get_mut(range).ok_or(Trap::MemoryOutOfBounds)?;
                if step.result_slot_count == 0 {
                    let value = evaluate_vector_op(op, &operands);
                    bytes.copy_from_slice(&value.to_le_bytes()[..byte_count.into()]);
                    return Ok(());
                }
                let mut loaded = [0; size_of::<u128>()];
                loaded[..bytes.len()].copy_from_slice(bytes);
                operands[0] = u128::from_le_bytes(loaded);
                evaluate_vector_op(op, &operands)
            }
        };
        let destination = frame.add(step.result_slot as usize);
        if usize::from(step.result_slot_count) * SLOT_BYTES == size_of::<u128>() {
            destination.cast::<u128>().write_unaligned(result);
        } else {
            *destination = result as u64;
        }
    }
    Ok(())
}
