//! The layout of values in memory: in frames, argument lists, result lists and globals.
//!
//! Values are packed in order into 64-bit slots. A vector takes two, with its low half first.
//! Slots are 8-byte aligned, so every access to a vector must be unaligned.

use cranelift_entity::PrimaryMap;

use crate::ir::{Reg, Signature, Type};

pub(crate) const SLOT_BYTES: usize = size_of::<u64>();
pub(crate) const SLOT_BYTES_LOG2: u8 = SLOT_BYTES.ilog2() as u8;
/// Buffers and guard regions are sized for values of up to 128 bits.
pub(crate) const MAX_VALUE_BYTES: usize = 16;
/// The slots for the arguments or results of any call, plus the index of an indirect call.
pub(crate) const MAX_CALL_SLOTS: usize = Signature::MAX_VALUES * MAX_VALUE_BYTES / SLOT_BYTES + 1;

/// The upper half of a 32-bit value's slot is unspecified.
#[inline(always)]
pub(crate) const fn get_slot_count(ty: Type) -> u32 {
    match ty {
        Type::I32 | Type::I64 | Type::F32 | Type::F64 => 1,
        Type::FuncRef | Type::ExternRef | Type::ExnRef => 1,
        Type::V128 => 2,
    }
}

/// Returns the number of slots that values of `types` occupy.
#[inline(always)]
pub(crate) fn count_slots(types: &[Type]) -> usize {
    types.iter().map(|&ty| get_slot_count(ty) as usize).sum()
}

/// Pairs each of `types` with its byte offset in a packed list of values.
pub(crate) fn assign_value_offsets(
    types: impl IntoIterator<Item = Type>,
) -> impl Iterator<Item = (Type, i32)> {
    types.into_iter().scan(0, |next_offset, ty| {
        let offset = *next_offset;
        *next_offset += (get_slot_count(ty) as usize * SLOT_BYTES) as i32;
        Some((ty, offset))
    })
}

/// The location of each register in a function's frame. The interpreter and baseline code share
/// this layout, and on-stack replacement reads it.
///
/// The parameters are the first registers, so a packed argument list is the start of a frame.
pub(crate) struct FrameLayout {
    offsets: PrimaryMap<Reg, i32>,
}

impl FrameLayout {
    pub fn new(register_types: &[Type]) -> Self {
        let offsets = assign_value_offsets(register_types.iter().copied());
        Self { offsets: offsets.map(|(_, offset)| offset).collect() }
    }

    #[inline]
    pub fn byte_offset(&self, reg: Reg) -> i32 {
        self.offsets[reg]
    }

    #[inline]
    pub fn slot_index(&self, reg: Reg) -> u32 {
        self.offsets[reg] as u32 >> SLOT_BYTES_LOG2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn argument_list_has_the_layout_of_the_first_registers() {
        let registers = [Type::I32, Type::F64, Type::FuncRef, Type::I64];
        let (params, layout) = (&registers[..3], FrameLayout::new(&registers));
        let offsets: Vec<_> = assign_value_offsets(params.iter().copied()).collect();
        assert_eq!(offsets, [(Type::I32, 0), (Type::F64, 8), (Type::FuncRef, 16)]);
        assert_eq!([0, 1, 2].map(|index| layout.byte_offset(Reg(index))), [0, 8, 16]);
        assert_eq!(layout.slot_index(Reg(3)) as usize, count_slots(params));
    }
}
