//! Calls between Rust and generated code, in both directions.
//!
//! Rust enters generated code through [`sys::enter_code`], and generated code enters Rust through
//! a trampoline. A trap unwinds only to the innermost entry, so it never skips a Rust frame.
#![allow(unsafe_code)]

use std::io;

use super::instance::FuncRef;
use super::libcalls::execute_libcall;
use super::state::Runtime;
use super::sys::{self, STATUS_FAULTED, STATUS_RETURNED, STATUS_UNWOUND, TrampolineHandler};
use super::trap::Trap;
use super::unwind::{CallResult, UnwindReason};
use crate::abi::{
    ArgumentLocation, ArgumentRegisters, BudgetInterruptArguments, LibcallArguments,
    assign_argument_locations, count_slots, get_slot_count, split_results,
};

/// Calls `func` on the guest's stack.
///
/// # Safety
///
/// No call into the store of `func` is in progress, and the arguments are at
/// [`Runtime::value_stack_base`]. The results overwrite them.
pub(crate) unsafe fn call_from_host(func: &FuncRef) -> io::Result<CallResult> {
    let runtime = func.runtime();
    // SAFETY: guaranteed by the caller.
    unsafe { runtime.run_on_guest_stack(|| call_function(func, runtime.value_stack_base())) }
}

/// Calls `func` in its current tier, or in the host.
///
/// # Safety
///
/// The thread is on the guest's stack. `slots` is the top of the value stack, has space for a
/// call, and holds the arguments. The results overwrite them.
#[inline]
pub(crate) unsafe fn call_function(func: &FuncRef, slots: *mut u64) -> CallResult {
    // SAFETY: guaranteed by the caller.
    unsafe { dispatch_call(func, slots).or_else(|reason| complete_tail_calls(reason, slots)) }
}

/// Makes the tail call that `reason` requests, if any, and those that follow from it.
///
/// # Safety
///
/// `reason` is the result of a call whose arguments were in `slots`.
#[cold]
pub(crate) unsafe fn complete_tail_calls(
    mut reason: Box<UnwindReason>,
    slots: *mut u64,
) -> CallResult {
    while let UnwindReason::TailCall(callee) = *reason {
        // SAFETY: `callee` is a function of the running store, and `slots` holds its arguments.
        match unsafe { dispatch_call(FuncRef::from_slot(callee).unwrap_unchecked(), slots) } {
            Ok(()) => return Ok(()),
            Err(next_reason) => reason = next_reason,
        }
    }
    Err(reason)
}

/// As [`call_function`], but the result may be a tail call.
#[inline(always)]
unsafe fn dispatch_call(func: &FuncRef, slots: *mut u64) -> CallResult {
    let instance = func.instance();
    // SAFETY: guaranteed by the caller. Linking checked the signature of a host function.
    unsafe {
        if let Some(code) = func.generated_code() {
            call_generated_code(func, code, slots)
        } else if let Some(host_function) = instance.host_functions.get(&func.id()) {
            host_function.call(func, slots)
        } else {
            instance.executor.call_function(func, slots)
        }
    }
}

/// The result may be a tail call.
///
/// # Safety
///
/// As for [`call_function`], and `code` was compiled for `func`.
pub(crate) unsafe fn call_generated_code(
    func: &FuncRef,
    code: *const u8,
    slots: *mut u64,
) -> CallResult {
    let runtime = func.runtime();
    let signature = func.signature();
    let returns_exception = func.instance().program.returns_exceptions;
    let mut registers = ArgumentRegisters::default();
    registers.ints[0] = func.to_slot();
    let buffer = runtime.transfer_buffer;
    let mut source = slots;
    for (ty, location) in assign_argument_locations(&signature.params) {
        let slot_count = get_slot_count(ty) as usize;
        // SAFETY: `slots` holds all arguments, and the buffer has space for them.
        unsafe {
            match location {
                ArgumentLocation::IntRegister(index) => registers.ints[index] = *source,
                ArgumentLocation::FloatRegister(index) => registers.floats[index] = *source,
                ArgumentLocation::Buffer(index) => {
                    copy_slots(source, buffer.add(index), slot_count)
                }
            }
            source = source.add(slot_count);
        }
    }
    runtime.value_stack_top.set(slots);
    let unwind_frame = &runtime.stack.unwind_frame;
    let outer_frame = unwind_frame.get();
    // SAFETY: the arguments are in the locations that `signature` requires.
    let status = unsafe { sys::enter_code(&mut registers, code, unwind_frame.as_ptr()) };
    unwind_frame.set(outer_frame);
    if status != STATUS_RETURNED {
        // SAFETY: `enter_code` returned `status`.
        return Err(unsafe { take_unwind_reason(runtime, status) });
    }
    if returns_exception && registers.ints[0] != 0 {
        return Err(Box::new(UnwindReason::Exception(registers.ints[0])));
    }
    let (register_type, buffer_types) = split_results(&signature.results);
    // SAFETY: `slots` has space for the results.
    unsafe {
        if let Some(ty) = register_type {
            *slots = *registers.first_result_mut(ty, returns_exception);
        }
        copy_slots(buffer, slots.add(register_type.is_some().into()), count_slots(buffer_types));
    }
    Ok(())
}

/// A loop, because `count` is usually too small to justify a call of `memcpy`.
///
/// # Safety
///
/// Both pointers are valid for `count` slots, and the ranges do not overlap.
#[inline(always)]
unsafe fn copy_slots(source: *const u64, destination: *mut u64, count: usize) {
    for index in 0..count {
        // SAFETY: guaranteed by the caller.
        unsafe { *destination.add(index) = *source.add(index) };
    }
}

/// # Safety
///
/// `status` is the result of an entry into generated code of `runtime` that did not return.
#[cold]
unsafe fn take_unwind_reason(runtime: &Runtime, status: usize) -> Box<UnwindReason> {
    match status {
        STATUS_UNWOUND => runtime.pending_unwind.take().expect("the trampoline stored a reason"),
        STATUS_FAULTED => runtime.resolve_last_fault(),
        func_address => {
            // SAFETY: any other status is the first argument of a trampoline that had no stack.
            let func = unsafe { FuncRef::from_slot(func_address as u64) };
            UnwindReason::from_trap(Trap::StackOverflow, func.map_or("", FuncRef::name))
        }
    }
}

/// Handles a call whose target has no generated code for the caller's convention.
struct CallHandler<const RETURNS_EXCEPTION: bool>;
struct LibcallHandler;
struct BudgetInterruptHandler;

pub(super) fn get_call_trampoline(returns_exception: bool) -> *const u8 {
    match returns_exception {
        true => sys::trampoline::<CallHandler<true>> as *const u8,
        false => sys::trampoline::<CallHandler<false>> as *const u8,
    }
}

pub(super) fn get_libcall_trampoline() -> *const u8 {
    sys::trampoline::<LibcallHandler> as *const u8
}

pub(super) fn get_budget_interrupt_trampoline() -> *const u8 {
    sys::trampoline::<BudgetInterruptHandler> as *const u8
}

/// Runs `handler` for the function in the first argument register, with its samples attributed to
/// the calling instruction. Returns the result of [`TrampolineHandler::handle_call`].
///
/// # Safety
///
/// `registers` are the arguments of a call from generated code.
#[inline(always)]
unsafe fn dispatch_trampoline_call(
    registers: &mut ArgumentRegisters,
    return_address: usize,
    handler: impl FnOnce(&FuncRef, &mut ArgumentRegisters) -> CallResult,
) -> usize {
    // SAFETY: the first argument of every call is a function of the running store.
    let func = unsafe { FuncRef::from_slot(registers.ints[0]).unwrap_unchecked() };
    let runtime = func.runtime();
    runtime.set_sample_site(return_address - 1);
    let Err(reason) = handler(func, registers) else { return 0 };
    runtime.pending_unwind.set(Some(reason));
    runtime.stack.unwind_frame.get()
}

impl<const RETURNS_EXCEPTION: bool> TrampolineHandler for CallHandler<RETURNS_EXCEPTION> {
    unsafe extern "C" fn handle_call(
        registers: &mut ArgumentRegisters,
        entry_frame: usize,
        return_address: usize,
    ) -> usize {
        // SAFETY: generated code calls a function with that function's signature.
        unsafe {
            dispatch_trampoline_call(registers, return_address, |func, registers| {
                call_from_generated_code(func, registers, entry_frame, RETURNS_EXCEPTION)
            })
        }
    }
}

impl TrampolineHandler for LibcallHandler {
    unsafe extern "C" fn handle_call(
        registers: &mut ArgumentRegisters,
        _entry_frame: usize,
        return_address: usize,
    ) -> usize {
        let LibcallArguments { op, immediates } =
            LibcallArguments::from_immediates(registers.runtime_call_immediates());
        let slots = registers.runtime_call_slots();
        // SAFETY: the lowering passes a verified instruction and its operands.
        unsafe {
            dispatch_trampoline_call(registers, return_address, |func, _| {
                execute_libcall(func, op, immediates, slots).map_err(|trap| {
                    let (method, _) = func.runtime().resolve_code_address(return_address - 1);
                    Box::new(UnwindReason::Trap { trap, method })
                })
            })
        }
    }
}

impl TrampolineHandler for BudgetInterruptHandler {
    unsafe extern "C" fn handle_call(
        registers: &mut ArgumentRegisters,
        _entry_frame: usize,
        return_address: usize,
    ) -> usize {
        let BudgetInterruptArguments { loop_start } =
            BudgetInterruptArguments::from_immediates(registers.runtime_call_immediates());
        // SAFETY: the trampoline passes the arguments of a call from generated code.
        unsafe {
            dispatch_trampoline_call(registers, return_address, |func, registers| {
                let code = func.raise_budget_interrupt(loop_start, false);
                registers.ints[0] = code.map_or(0, |code| code.addr() as u64);
                Ok(())
            })
        }
    }
}

/// Moves the arguments to the value stack, calls `func`, and moves the results to `registers`.
///
/// # Safety
///
/// `registers` and the transfer buffer hold the arguments of `func`.
unsafe fn call_from_generated_code(
    func: &FuncRef,
    registers: &mut ArgumentRegisters,
    entry_frame: usize,
    returns_exception: bool,
) -> CallResult {
    let runtime = func.runtime();
    let signature = func.signature();
    let buffer = runtime.transfer_buffer;
    let slots = runtime.value_stack_top.get();
    // SAFETY: the top of the value stack always has space for a call.
    unsafe {
        let mut destination = slots;
        for (ty, location) in assign_argument_locations(&signature.params) {
            let slot_count = get_slot_count(ty) as usize;
            match location {
                ArgumentLocation::IntRegister(index) => *destination = registers.ints[index],
                ArgumentLocation::FloatRegister(index) => *destination = registers.floats[index],
                ArgumentLocation::Buffer(index) => {
                    copy_slots(buffer.add(index), destination, slot_count)
                }
            }
            destination = destination.add(slot_count);
        }
        // Returning the call to the Rust caller of `enter_code` keeps the stack from growing when
        // tail calls alternate between generated code and the interpreter.
        if entry_frame == runtime.stack.unwind_frame.get() {
            return Err(Box::new(UnwindReason::TailCall(func.to_slot())));
        }
        let result = call_function(func, slots);
        runtime.value_stack_top.set(slots);
        registers.ints[0] = 0;
        if let Err(reason) = result {
            match *reason {
                UnwindReason::Exception(key) if returns_exception => registers.ints[0] = key,
                _ => return Err(reason),
            }
            return Ok(());
        }
        let (register_type, buffer_types) = split_results(&signature.results);
        if let Some(ty) = register_type {
            *registers.first_result_mut(ty, returns_exception) = *slots;
        }
        copy_slots(slots.add(register_type.is_some().into()), buffer, count_slots(buffer_types));
    }
    Ok(())
}
