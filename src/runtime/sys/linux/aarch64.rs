//! The aarch64 assembly for entering and leaving generated code.
//!
//! `x86_64.rs` documents the functions that both files define.

use std::arch::{asm, naked_asm};

use crate::abi::{ArgumentRegisters, ContextHeader, FuncRecord, StackRecord};
use crate::runtime::sys::interface::{STATUS_UNWOUND, TrampolineHandler};

#[unsafe(naked)]
pub(crate) unsafe extern "C" fn enter_code(
    registers: &mut ArgumentRegisters,
    code: *const u8,
    unwind_frame: *mut usize,
) -> usize {
    naked_asm!(
        "stp x29, x30, [sp, #-160]!; mov x29, sp",
        "stp x19, x20, [sp, #16]; stp x21, x22, [sp, #32]; stp x23, x24, [sp, #48]",
        "stp x25, x26, [sp, #64]; stp x27, x28, [sp, #80]",
        "stp d8, d9, [sp, #96]; stp d10, d11, [sp, #112]; stp d12, d13, [sp, #128]; stp d14, d15, [sp, #144]",
        "str x29, [x2]; mov x19, x0; mov x16, x1",
        // The `tail` convention passes integers from x2 up. A C function reads x0.
        "ldp x2, x3, [x19]; ldp x4, x5, [x19, #16]; ldp x6, x7, [x19, #32]; mov x0, x2",
        "ldp d0, d1, [x19, #48]; ldp d2, d3, [x19, #64]; ldp d4, d5, [x19, #80]; ldp d6, d7, [x19, #96]",
        "blr x16",
        "stp x2, x3, [x19]; str d0, [x19, #48]",
        "mov x0, x29; mov x1, #0; b {unwind}",
        unwind = sym unwind_to_entry,
    )
}

#[unsafe(naked)]
unsafe extern "C" fn unwind_to_entry(frame: usize, status: usize) -> ! {
    naked_asm!(
        "mov sp, x0; mov x0, x1",
        "ldp x19, x20, [sp, #16]; ldp x21, x22, [sp, #32]; ldp x23, x24, [sp, #48]",
        "ldp x25, x26, [sp, #64]; ldp x27, x28, [sp, #80]",
        "ldp d8, d9, [sp, #96]; ldp d10, d11, [sp, #112]; ldp d12, d13, [sp, #128]; ldp d14, d15, [sp, #144]",
        "ldp x29, x30, [sp], #160",
        "ret",
    )
}

#[unsafe(naked)]
pub(crate) unsafe extern "C" fn trampoline<H: TrampolineHandler>() {
    naked_asm!(
        "ldr x9, [x2, #{context}]; ldur x9, [x9, #{stack_record}]",
        "ldr x10, [x9, #{stack_limit}]; cmp sp, x10; b.lo 3f",
        "stp x29, x30, [sp, #-16]!; mov x29, sp; sub sp, sp, #112",
        "stp x2, x3, [sp]; stp x4, x5, [sp, #16]; stp x6, x7, [sp, #32]",
        "stp d0, d1, [sp, #48]; stp d2, d3, [sp, #64]; stp d4, d5, [sp, #80]; stp d6, d7, [sp, #96]",
        // `enter_code` calls with its frame pointer equal to the stack pointer.
        "mov x0, sp; add x1, x29, #16; mov x2, x30; bl {handler}",
        "cbnz x0, 2f",
        "ldp x2, x3, [sp]; ldr d0, [sp, #48]",
        "mov sp, x29; ldp x29, x30, [sp], #16; ret",
        "2: mov x1, #{status_unwound}; b {unwind}",
        "3: mov x1, x2; ldr x0, [x9, #{unwind_frame}]; b {unwind}",
        context = const FuncRecord::CONTEXT_OFFSET,
        stack_record = const ContextHeader::HOST_OFFSET + ContextHeader::STACK_OFFSET,
        stack_limit = const StackRecord::LIMIT_OFFSET,
        unwind_frame = const StackRecord::UNWIND_FRAME_OFFSET,
        status_unwound = const STATUS_UNWOUND,
        handler = sym <H as TrampolineHandler>::handle_call,
        unwind = sym unwind_to_entry,
    )
}

#[inline(always)]
pub(crate) fn read_stack_pointer() -> usize {
    let pointer;
    // SAFETY: the instruction only reads a register.
    unsafe { asm!("mov {}, sp", out(reg) pointer, options(nomem, nostack, preserves_flags)) };
    pointer
}

pub(super) fn get_interrupted_pc(machine: &libc::mcontext_t) -> usize {
    machine.pc as usize
}

pub(super) fn get_interrupted_stack_pointer(machine: &libc::mcontext_t) -> usize {
    machine.sp as usize
}

pub(super) fn redirect_to_unwind(machine: &mut libc::mcontext_t, frame: usize, status: usize) {
    machine.pc = unwind_to_entry as *const () as u64;
    machine.regs[0] = frame as u64;
    machine.regs[1] = status as u64;
}

/// Cleans the data cache and invalidates every core's instruction cache, for `len` bytes from
/// `start`, which must be mapped.
pub(super) unsafe fn flush_instruction_cache(start: *mut u8, len: usize) {
    unsafe extern "C" {
        fn __clear_cache(start: *mut u8, end: *mut u8);
    }
    // SAFETY: the caller guarantees that the range is mapped.
    unsafe { __clear_cache(start, start.add(len)) }
}

/// Must run between loading the address of new code and branching to it. It also runs at each
/// call from the host, because the store may have moved to another thread.
#[inline]
pub(crate) fn flush_instruction_pipeline() {
    // SAFETY: `isb` only discards prefetched instructions.
    unsafe { asm!("isb", options(nostack, preserves_flags)) };
}
