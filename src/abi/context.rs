//! The instance context: the records that generated code and the trampolines read, and their
//! offsets. The records are plain data; `runtime` owns them and restricts access to them.
//!
//! Code addresses them at negative offsets from the *context pointer*. An instance's own linear
//! memory starts at that address, so one register is the base of both.
//!
//! ```text
//! | functions | tables | globals | header | guard region | linear memory ...
//!                                                        ^ context pointer
//! ```

use std::cell::Cell;
use std::mem::offset_of;

use super::frame::{SLOT_BYTES, assign_value_offsets, count_slots};
use crate::ir::{self, FuncId};

/// The inaccessible bytes above the 4 GiB of a linear memory. Generated code checks the bounds of
/// an access only if its static offset could exceed them.
pub(crate) const MEMORY_GUARD_BYTES: u32 = 32 << 20;

/// The size of the inaccessible region that separates the context's pointers from linear memory.
const X86_64_CONTEXT_GUARD_BYTES: usize = 64 << 10;
pub(crate) const HOST_CONTEXT_GUARD_BYTES: usize =
    if cfg!(target_arch = "x86_64") { X86_64_CONTEXT_GUARD_BYTES } else { 0 };

/// Only x86-64 has the guard region, because its 32-bit displacements reach across it. A negative
/// load offset on aarch64 is at least -256, so every access to a global would need an additional
/// instruction there.
pub(crate) fn get_context_guard_bytes(architecture: &str) -> usize {
    if architecture == "x86_64" { X86_64_CONTEXT_GUARD_BYTES } else { 0 }
}

/// The state of a store that a trampoline reads before it enters Rust code.
#[repr(C)]
pub(crate) struct StackRecord {
    /// Rust code is entered only while the stack pointer is above this address.
    pub limit: usize,
    /// The frame of the innermost entry into generated code, to which a trap unwinds.
    pub unwind_frame: Cell<usize>,
}

impl StackRecord {
    pub const LIMIT_OFFSET: i32 = offset_of!(Self, limit) as i32;
    pub const UNWIND_FRAME_OFFSET: i32 = offset_of!(Self, unwind_frame) as i32;
}

/// The fixed-size part of a context.
#[repr(C)]
pub(crate) struct ContextHeader {
    /// The first field of the store's `Runtime`.
    pub stack: *const StackRecord,
    /// The `InstanceState` that owns this context.
    pub instance: *const (),
    /// The base address of the linear memory, for instances that import it.
    pub memory_base: *mut u8,
    pub libcall_trampoline: *const u8,
    pub budget_interrupt_trampoline: *const u8,
    /// The buffer for the arguments and results that are not in registers.
    pub transfer_buffer: *mut u64,
    /// The source frame of an on-stack replacement, or null. The code that loads it clears it.
    pub osr_frame: Cell<*const u64>,
    /// The index of the instruction at which an on-stack replacement resumes.
    pub osr_inst_index: Cell<u32>,
}

impl ContextHeader {
    /// The offset of the header from the context pointer, in code that runs on this machine.
    pub const HOST_OFFSET: i32 = -((HOST_CONTEXT_GUARD_BYTES + size_of::<Self>()) as i32);
    pub const STACK_OFFSET: i32 = offset_of!(Self, stack) as i32;
    pub const MEMORY_BASE_OFFSET: i32 = offset_of!(Self, memory_base) as i32;
    pub const LIBCALL_TRAMPOLINE_OFFSET: i32 = offset_of!(Self, libcall_trampoline) as i32;
    pub const BUDGET_INTERRUPT_TRAMPOLINE_OFFSET: i32 =
        offset_of!(Self, budget_interrupt_trampoline) as i32;
    pub const TRANSFER_BUFFER_OFFSET: i32 = offset_of!(Self, transfer_buffer) as i32;
    pub const OSR_FRAME_OFFSET: i32 = offset_of!(Self, osr_frame) as i32;
    pub const OSR_INST_INDEX_OFFSET: i32 = offset_of!(Self, osr_inst_index) as i32;
}

/// A function's interrupt budget, in instructions. Interpreted and baseline code decrement
/// `remaining`, and raise a budget interrupt when it is negative.
#[derive(Default)]
#[repr(C)]
pub(crate) struct Budget {
    pub remaining: Cell<i32>,
    /// The value that the last interrupt assigned to `remaining`.
    pub initial: Cell<u32>,
    /// The budget that interrupts have accounted for since the function was last called.
    pub instructions_in_current_call: Cell<u32>,
}

/// One function of one instance. A `funcref` points to it, as does a call's first argument.
#[repr(C)]
pub(crate) struct FuncRecord {
    /// The entry points, indexed by whether the caller expects an exception result. The entry for
    /// a convention other than the function's own is always a trampoline.
    pub entries: [Cell<*const u8>; 2],
    pub context: *mut u8,
    /// The record that defines the function: this one, unless it is imported from an instance.
    pub definition: *const FuncRecord,
    /// The interpreter's code for the function while it is interpreted, otherwise null.
    pub interpreter_code: Cell<*const ()>,
    /// Equal for equal signatures, across the modules of an engine.
    pub signature_id: u32,
    pub id: FuncId,
    pub budget: Budget,
    /// Whether the entry for the function's own convention is generated code.
    pub has_code: Cell<bool>,
    /// Set once the function is hot and cannot be optimized. Optional budget checks are then skipped.
    pub is_held_back: Cell<bool>,
}

impl FuncRecord {
    pub const CONTEXT_OFFSET: i32 = offset_of!(Self, context) as i32;
    pub const DEFINITION_OFFSET: i32 = offset_of!(Self, definition) as i32;
    pub const SIGNATURE_ID_OFFSET: i32 = offset_of!(Self, signature_id) as i32;
    pub const REMAINING_BUDGET_OFFSET: i32 = offset_of!(Self, budget.remaining) as i32;
    pub const IS_HELD_BACK_OFFSET: i32 = offset_of!(Self, is_held_back) as i32;
    pub const INSTRUCTIONS_IN_CURRENT_CALL_OFFSET: i32 =
        offset_of!(Self, budget.instructions_in_current_call) as i32;

    pub fn entry_offset(returns_exception: bool) -> i32 {
        (offset_of!(Self, entries) + size_of::<*const u8>() * usize::from(returns_exception)) as i32
    }
}

/// The current storage of a table, shared by all instances that import it. Each element is a slot.
#[repr(C)]
pub(crate) struct TableHeader {
    pub elements: Cell<*const u64>,
    pub len: Cell<u32>,
}

impl TableHeader {
    pub const ELEMENTS_OFFSET: i32 = offset_of!(Self, elements) as i32;
    pub const LEN_OFFSET: i32 = offset_of!(Self, len) as i32;
}

/// One table of one instance.
#[repr(C)]
pub(crate) struct TableRecord {
    /// The address of the elements. Valid only if the table cannot grow.
    pub fixed_elements: *const u64,
    pub header: *const TableHeader,
}

impl TableRecord {
    pub const FIXED_ELEMENTS_OFFSET: i32 = offset_of!(Self, fixed_elements) as i32;
    pub const HEADER_OFFSET: i32 = offset_of!(Self, header) as i32;
}

/// The offsets of a module's records from the context pointer. All are negative.
#[derive(Debug)]
pub(crate) struct ContextLayout {
    header: i32,
    globals: Box<[i32]>,
    tables_end: i32,
    funcs_end: i32,
    record_bytes: usize,
}

impl ContextLayout {
    /// Returns `None` if an offset would not fit in an `i32`.
    pub fn new(module: &ir::Module, guard_bytes: usize) -> Option<Self> {
        let global_types: Vec<_> = module.globals.iter().map(|global| global.ty).collect();
        let header_distance = guard_bytes + size_of::<ContextHeader>();
        let global_bytes = SLOT_BYTES * count_slots(&global_types);
        let tables_distance = header_distance + global_bytes;
        let funcs_distance = tables_distance + size_of::<TableRecord>() * module.tables.len();
        let total_bytes = funcs_distance + size_of::<FuncRecord>() * module.funcs.len();
        i32::try_from(total_bytes).ok()?;

        // Global 0, usually the guest's stack pointer, gets the smallest displacement.
        let header = -(header_distance as i32);
        let globals = assign_value_offsets(global_types)
            .map(|(ty, offset)| header - offset - (SLOT_BYTES * count_slots(&[ty])) as i32);
        Some(Self {
            header,
            globals: globals.collect(),
            tables_end: -(tables_distance as i32),
            funcs_end: -(funcs_distance as i32),
            record_bytes: total_bytes - guard_bytes,
        })
    }

    /// The size of all records, excluding the guard region.
    pub fn record_bytes(&self) -> usize {
        self.record_bytes
    }

    #[inline]
    pub fn header_offset(&self) -> i32 {
        self.header
    }

    /// The offset of the global's value, or of its address if it is imported.
    #[inline]
    pub fn global_offset(&self, global_index: u32) -> i32 {
        self.globals[global_index as usize]
    }

    #[inline]
    pub fn table_offset(&self, table_index: u32) -> i32 {
        self.tables_end - size_of::<TableRecord>() as i32 * (table_index as i32 + 1)
    }

    #[inline]
    pub fn func_offset(&self, func: FuncId) -> i32 {
        self.funcs_end - size_of::<FuncRecord>() as i32 * (func.0 as i32 + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_are_contiguous_and_end_at_the_guard_region() {
        let text = "table a: funcref 1\ntable b: funcref 1\nglobal g: i32 = 0\nglobal h: f64 = 0.0
            func f() {\nreturn\n}";
        let layout = ContextLayout::new(&ir::parse("test.jir", text).unwrap(), 4096).unwrap();
        let records = [
            (layout.header_offset(), size_of::<ContextHeader>()),
            (layout.global_offset(0), SLOT_BYTES),
            (layout.global_offset(1), SLOT_BYTES),
            (layout.table_offset(0), size_of::<TableRecord>()),
            (layout.table_offset(1), size_of::<TableRecord>()),
            (layout.func_offset(FuncId(0)), size_of::<FuncRecord>()),
        ];
        let mut expected_end = -4096;
        for (offset, size) in records {
            assert_eq!(offset + size as i32, expected_end);
            expected_end = offset;
        }
        assert_eq!(expected_end, -4096 - layout.record_bytes() as i32);
    }
}
