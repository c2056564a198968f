//! The x86-64 assembly for entering and leaving generated code.
//!
//! `aarch64.rs` defines the same functions.

use std::arch::{asm, naked_asm};

use crate::abi::{ArgumentRegisters, ContextHeader, FuncRecord, StackRecord};
use crate::runtime::sys::interface::{STATUS_UNWOUND, TrampolineHandler};

/// Calls `code` with `registers`, and stores the results in `registers`. Saves every callee-saved
/// register, and stores its frame pointer in `unwind_frame`. Returns a status.
///
/// `code` may also be a C function with one integer parameter.
#[unsafe(naked)]
pub(crate) unsafe extern "C" fn enter_code(
    registers: &mut ArgumentRegisters,
    code: *const u8,
    unwind_frame: *mut usize,
) -> usize {
    naked_asm!(
        "push rbp; mov rbp, rsp",
        "push rbx; push r12; push r13; push r14; push r15; sub rsp, 8",
        "mov [rdx], rbp; mov rbx, rdi; mov rax, rsi",
        "mov rdi, [rbx]; mov rsi, [rbx + 8]; mov rdx, [rbx + 16]",
        "mov rcx, [rbx + 24]; mov r8, [rbx + 32]; mov r9, [rbx + 40]",
        "movsd xmm0, [rbx + 48]; movsd xmm1, [rbx + 56]; movsd xmm2, [rbx + 64]; movsd xmm3, [rbx + 72]",
        "movsd xmm4, [rbx + 80]; movsd xmm5, [rbx + 88]; movsd xmm6, [rbx + 96]; movsd xmm7, [rbx + 104]",
        "call rax",
        "mov [rbx], rax; mov [rbx + 8], rcx; movsd [rbx + 48], xmm0",
        "mov rdi, rbp; xor esi, esi; jmp {unwind}",
        unwind = sym unwind_to_entry,
    )
}

/// Returns `status` from the [`enter_code`] call whose frame pointer is `frame`.
#[unsafe(naked)]
unsafe extern "C" fn unwind_to_entry(frame: usize, status: usize) -> ! {
    naked_asm!(
        "mov rax, rsi; lea rsp, [rdi - 40]",
        "pop r15; pop r14; pop r13; pop r12; pop rbx; pop rbp",
        "ret",
    )
}

/// Forwards a call of any signature from generated code to `H`. Unwinds instead if the stack
/// pointer is below [`StackRecord::limit`].
#[unsafe(naked)]
pub(crate) unsafe extern "C" fn trampoline<H: TrampolineHandler>() {
    naked_asm!(
        "mov rax, [rdi + {context}]; mov rax, [rax + {stack_record}]",
        "cmp rsp, [rax + {stack_limit}]; jb 3f",
        "push rbp; mov rbp, rsp; sub rsp, 112",
        "mov [rsp], rdi; mov [rsp + 8], rsi; mov [rsp + 16], rdx; mov [rsp + 24], rcx",
        "mov [rsp + 32], r8; mov [rsp + 40], r9",
        "movsd [rsp + 48], xmm0; movsd [rsp + 56], xmm1; movsd [rsp + 64], xmm2; movsd [rsp + 72], xmm3",
        "movsd [rsp + 80], xmm4; movsd [rsp + 88], xmm5; movsd [rsp + 96], xmm6; movsd [rsp + 104], xmm7",
        // `enter_code` calls with its frame pointer 48 bytes above the stack pointer.
        "mov rdi, rsp; lea rsi, [rbp + 16 + 48]; mov rdx, [rbp + 8]; call {handler}",
        "test rax, rax; jnz 2f",
        "mov rax, [rsp]; mov rcx, [rsp + 8]; movsd xmm0, [rsp + 48]",
        "leave; ret",
        "2: mov rdi, rax; mov esi, {status_unwound}; jmp {unwind}",
        "3: mov rsi, rdi; mov rdi, [rax + {unwind_frame}]; jmp {unwind}",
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
    unsafe { asm!("mov {}, rsp", out(reg) pointer, options(nomem, nostack, preserves_flags)) };
    pointer
}

pub(super) fn get_interrupted_pc(machine: &libc::mcontext_t) -> usize {
    machine.gregs[libc::REG_RIP as usize] as usize
}

pub(super) fn get_interrupted_stack_pointer(machine: &libc::mcontext_t) -> usize {
    machine.gregs[libc::REG_RSP as usize] as usize
}

/// Makes the interrupted thread resume in [`unwind_to_entry`].
pub(super) fn redirect_to_unwind(machine: &mut libc::mcontext_t, frame: usize, status: usize) {
    machine.gregs[libc::REG_RIP as usize] = unwind_to_entry as *const () as i64;
    machine.gregs[libc::REG_RDI as usize] = frame as i64;
    machine.gregs[libc::REG_RSI as usize] = status as i64;
}

/// A no-op: instruction fetch is coherent with stores, and code is never overwritten.
pub(super) unsafe fn flush_instruction_cache(_: *mut u8, _: usize) {}

#[inline]
pub(crate) fn flush_instruction_pipeline() {}
