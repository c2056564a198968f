//! The interpreter's dispatch loop. It is instantiated with and without dispatch counting.
//!
//! It checks no slot index, jump target or immediate, because verification or validation has.
#![allow(unsafe_code)]

use std::cell::UnsafeCell;

use super::code::{CallSite, FUSED_BRANCH_OFFSET, PreparedFunction, Step, VECTOR_HANDLER_ID};
use super::vector::execute_vector_step;
use crate::abi::count_slots;
use crate::ir::{FuncId, Opcode, TypeId, with_instruction_set};
use crate::runtime::{self, CallResult, FuncRef, Trap, UnwindReason, numeric};
use crate::stats::DispatchTable;

/// The amount that a call adds to the callee's hotness counter, in instructions.
const CALL_COST: i32 = 20;

/// The dispatch counts of one store.
pub(crate) struct DispatchCounter(UnsafeCell<DispatchTable<Opcode>>);

impl DispatchCounter {
    pub fn new(table: DispatchTable<Opcode>) -> Self {
        Self(UnsafeCell::new(table))
    }

    /// Records that the next dispatch has no predecessor.
    pub fn record_host_call(&self) {
        // SAFETY: `Self` is not `Sync`, and no reference to the table outlives one method call.
        unsafe { (*self.0.get()).start() };
    }
}

/// Interprets a call of `func`, and makes interpreted callers dispatch directly to `code`.
/// The result may be a tail call.
///
/// # Safety
///
/// As for [`runtime::call_function`]. `code` was prepared from the verified or validated body of
/// `func`, and lives as long as `func`.
pub(crate) unsafe fn interpret_function(
    code: &PreparedFunction,
    func: &FuncRef,
    frame: *mut u64,
    dispatch_counter: Option<&DispatchCounter>,
) -> CallResult {
    // SAFETY: guaranteed by the caller.
    unsafe {
        func.set_interpreter_code(std::ptr::from_ref(code).cast());
        match dispatch_counter {
            Some(counter) => run_dispatch_loop::<true>(code, func, frame, counter.0.get()),
            None => run_dispatch_loop::<false>(code, func, frame, std::ptr::null_mut()),
        }
    }
}

impl PreparedFunction {
    /// Returns the code of `func`, if it currently runs in the interpreter.
    #[inline(always)]
    pub fn from_func(func: &FuncRef) -> Option<&Self> {
        // SAFETY: the contract of `set_interpreter_code` guarantees the type and the lifetime.
        unsafe { func.interpreter_code().cast::<Self>().as_ref() }
    }
}

/// Provides a [`Step::handler_id`] as an associated constant, which is valid in a pattern.
struct HandlerId<const OPCODE: u16, const OFFSET: u16 = 0>;

impl<const OPCODE: u16, const OFFSET: u16> HandlerId<OPCODE, OFFSET> {
    const VALUE: u16 = OPCODE + OFFSET;
}

macro_rules! handler_id {
    ($op:ident $(+ $offset:ident)?) => { HandlerId::<{ Opcode::$op as u16 } $(, $offset)?>::VALUE };
}

macro_rules! define_dispatch_loop {
    (
        unary { $($unary:ident $_0:literal $_1:tt $_2:tt $_3:tt $_4:ident;)* }
        binary { $($binary:ident $_5:literal $_6:tt $_7:tt $_8:tt $_9:ident;)* }
        compare { $($compare:ident $_a:literal $_b:tt $_c:tt $_d:tt $_e:ident;)* }
        load { $($load:ident $_f:literal $_g:tt $_h:tt $_i:tt $_j:ident $loaded:ty;)* }
        store { $($store:ident $_l:literal $_m:tt $_n:tt $_o:tt $_p:ident $stored:ty;)* }
        $($_other_groups:tt)*
    ) => {
        pub(super) fn is_comparison(op: Opcode) -> bool {
            matches!(op, $(Opcode::$compare)|*)
        }

        /// Whether the operands of `op` are in a [`CallSite`].
        pub(super) fn needs_call_site(op: Opcode) -> bool {
            use Opcode::*;
            !matches!(op, $($unary)|* | $($binary)|* | $($compare)|* | $($load)|* | $($store)|*
                | Copy | Select | Jump | BrIf | BrUnless | Switch | Unreachable
                | GlobalGet | GlobalSet | RefFunc | RefIsNull)
        }

        /// # Safety
        ///
        /// As for [`interpret_function`]. If `COUNT_DISPATCHES`, `counts` is the store's table.
        unsafe fn run_dispatch_loop<const COUNT_DISPATCHES: bool>(
            code: &PreparedFunction,
            func: &FuncRef,
            frame: *mut u64,
            counts: *mut DispatchTable<Opcode>,
        ) -> CallResult {
            let instance = func.instance();
            let first_step = code.steps.as_ptr();
            let mut memory = instance.memory_bytes();
            let mut next = first_step;
            // `next - last_charged_step` is the number of steps executed since the budget was last
            // decremented. A jump displaces both pointers.
            let mut last_charged_step = first_step;
            // SAFETY: `initialize_frame` checks that the frame fits. The function was verified, so
            // operands are well typed and within the frame, every jump targets a step, and the last
            // step is a terminator. Memory accesses are checked. Only this thread accesses `counts`.
            unsafe {
                if let Some(result) = initialize_frame(code, func, frame) {
                    return result;
                }
                macro_rules! access_slot {
                    ($index:expr) => { *frame.add($index as usize) };
                }
                macro_rules! count_dispatch {
                    ($op:expr) => { if COUNT_DISPATCHES { (*counts).record($op) } };
                }
                macro_rules! unwrap_or_trap {
                    ($result:expr) => {
                        match $result {
                            Ok(value) => value,
                            Err(trap) => return Err(create_trap(trap, func)),
                        }
                    };
                }
                macro_rules! take_jump {
                    ($from:expr, $displacement:expr) => {{
                        let displacement = $displacement as i32 as isize;
                        next = $from.byte_offset(displacement);
                        last_charged_step = last_charged_step.wrapping_byte_offset(displacement).wrapping_sub(1);
                        (*next).increment_execution_count();
                        if displacement <= 0 {
                            decrement_budget(func, std::mem::replace(&mut last_charged_step, next), next);
                            if func.budget().remaining.get() < 0
                                && let Some(result) = try_osr_entry(code, func, frame, next.offset_from_unsigned(first_step))
                            {
                                return result;
                            }
                        }
                    }};
                }
                macro_rules! execute_branch {
                    ($current:expr, $condition:expr) => {{
                        let current: *const Step = $current;
                        count_dispatch!(if (*current).b == 0 { Opcode::BrUnless } else { Opcode::BrIf });
                        if $condition == (*current).b {
                            take_jump!(current, (*current).c);
                        } else {
                            next = current.add(1);
                            (*next).increment_execution_count();
                        }
                    }};
                }
                loop {
                    let (current, step) = (next, &*next);
                    next = next.wrapping_add(1);
                    match step.handler_id {
                        $(handler_id!($unary) => {
                            count_dispatch!(Opcode::$unary);
                            access_slot!(step.result) = unwrap_or_trap!(numeric::$unary(access_slot!(step.a)));
                        })*
                        $(handler_id!($binary) => {
                            count_dispatch!(Opcode::$binary);
                            access_slot!(step.result) = unwrap_or_trap!(numeric::$binary(access_slot!(step.a), access_slot!(step.b)));
                        })*
                        $(handler_id!($compare) => {
                            count_dispatch!(Opcode::$compare);
                            access_slot!(step.result) = unwrap_or_trap!(numeric::$compare(access_slot!(step.a), access_slot!(step.b)));
                        })*
                        $(handler_id!($compare + FUSED_BRANCH_OFFSET) => {
                            count_dispatch!(Opcode::$compare);
                            let condition = unwrap_or_trap!(numeric::$compare(access_slot!(step.a), access_slot!(step.b)));
                            access_slot!(step.result) = condition;
                            execute_branch!(next, condition as u32);
                        })*
                        $(handler_id!($load) => {
                            count_dispatch!(Opcode::$load);
                            let address = unwrap_or_trap!(compute_effective_address::<$loaded>(memory, access_slot!(step.a), step.c));
                            access_slot!(step.result) = address.read_unaligned() as u64;
                        })*
                        $(handler_id!($store) => {
                            count_dispatch!(Opcode::$store);
                            let address = unwrap_or_trap!(compute_effective_address::<$stored>(memory, access_slot!(step.a), step.c));
                            address.write_unaligned(access_slot!(step.b) as $stored);
                        })*
                        handler_id!(Copy) => {
                            count_dispatch!(Opcode::Copy);
                            access_slot!(step.result) = access_slot!(step.a);
                        }
                        handler_id!(Select) => {
                            count_dispatch!(Opcode::Select);
                            access_slot!(step.result) = std::hint::select_unpredictable(
                                access_slot!(step.c) as u32 != 0, access_slot!(step.a), access_slot!(step.b));
                        }
                        handler_id!(Jump) => {
                            count_dispatch!(Opcode::Jump);
                            take_jump!(current, step.c);
                        }
                        handler_id!(BrIf) | handler_id!(BrUnless) => execute_branch!(current, u32::from(access_slot!(step.a) as u32 != 0)),
                        handler_id!(Switch) => {
                            count_dispatch!(Opcode::Switch);
                            let case = step.b + (access_slot!(step.a) as u32).min(step.c);
                            take_jump!(current, *code.switch_displacements.get_unchecked(case as usize));
                        }
                        handler_id!(Unreachable) => {
                            count_dispatch!(Opcode::Unreachable);
                            return Err(create_trap(Trap::Unreachable, func));
                        }
                        handler_id!(GlobalGet) => {
                            count_dispatch!(Opcode::GlobalGet);
                            access_slot!(step.result) = *instance.resolve_global_offset(step.c as i32, step.b != 0);
                        }
                        handler_id!(GlobalSet) => {
                            count_dispatch!(Opcode::GlobalSet);
                            *instance.resolve_global_offset(step.c as i32, step.b != 0) = access_slot!(step.a);
                        }
                        handler_id!(RefFunc) => {
                            count_dispatch!(Opcode::RefFunc);
                            access_slot!(step.result) = instance.func(FuncId(step.c)).to_slot();
                        }
                        handler_id!(RefIsNull) => {
                            count_dispatch!(Opcode::RefIsNull);
                            access_slot!(step.result) = (access_slot!(step.a) == 0).into();
                        }
                        handler_id!(Return) => {
                            count_dispatch!(Opcode::Return);
                            decrement_budget(func, last_charged_step, next);
                            move_args_to_frame_start(code, code.call_sites.get_unchecked(step.a as usize), frame);
                            return Ok(());
                        }
                        handler_id!(ReturnCall) | handler_id!(ReturnCallIndirect) => {
                            let site = code.call_sites.get_unchecked(step.a as usize);
                            count_dispatch!(site.op);
                            decrement_budget(func, last_charged_step, next);
                            return Err(prepare_tail_call(code, site, func, frame));
                        }
                        VECTOR_HANDLER_ID => {
                            let vector_step = code.vector_steps.get_unchecked(step.a as usize);
                            count_dispatch!(vector_step.op);
                            unwrap_or_trap!(execute_vector_step(vector_step, instance, frame));
                        }
                        _ => {
                            let site = code.call_sites.get_unchecked(step.a as usize);
                            count_dispatch!(site.op);
                            if let Err(reason) = execute_call_site::<COUNT_DISPATCHES>(code, site, func, frame, counts) {
                                let (UnwindReason::Exception(exception), Some(handler)) = (&*reason, site.exception_handler) else {
                                    return Err(reason);
                                };
                                access_slot!(handler.exception_slot) = *exception;
                                decrement_budget(func, last_charged_step, next);
                                next = first_step.add(handler.step_index as usize);
                                last_charged_step = next;
                                (*next).increment_execution_count();
                            }
                            memory = instance.memory_bytes();
                        }
                    }
                }
            }
        }
    };
}

with_instruction_set!(define_dispatch_loop);

#[inline(always)]
fn decrement_budget(func: &FuncRef, last_charged_step: *const Step, next: *const Step) {
    let step_count = next.addr().wrapping_sub(last_charged_step.addr()) / size_of::<Step>();
    let remaining = &func.budget().remaining;
    remaining.set(remaining.get().saturating_sub(step_count as i32));
}

#[inline(always)]
fn compute_effective_address<T>(
    memory: *mut [u8],
    address: u64,
    offset: u32,
) -> Result<*mut T, Trap> {
    let start = u64::from(address as u32) + u64::from(offset);
    match start + size_of::<T>() as u64 <= memory.len() as u64 {
        true => Ok(memory.cast::<u8>().wrapping_add(start as usize).cast()),
        false => Err(Trap::MemoryOutOfBounds),
    }
}

#[cold]
#[inline(never)]
fn create_trap(trap: Trap, func: &FuncRef) -> Box<UnwindReason> {
    UnwindReason::from_trap(trap, func.name())
}

/// Initializes `frame` and returns `None`. Returns the call's result instead if the stack
/// overflows, or if a budget interrupt supplies generated code that runs the call.
///
/// # Safety
///
/// As for [`interpret_function`].
#[inline(always)]
unsafe fn initialize_frame(
    code: &PreparedFunction,
    func: &FuncRef,
    frame: *mut u64,
) -> Option<CallResult> {
    let runtime = func.runtime();
    if !runtime.has_stack_space(code.frame_end(frame)) {
        return Some(Err(create_trap(Trap::StackOverflow, func)));
    }
    runtime.set_sample_site(code.sample_site);
    code.steps[0].increment_execution_count();
    let budget = func.budget();
    budget.instructions_in_current_call.set(0);
    budget.remaining.set(budget.remaining.get().saturating_sub(CALL_COST));
    // SAFETY: the frame fits on the value stack, and starts with the arguments.
    unsafe {
        if budget.remaining.get() < 0
            && let Some(generated_code) = func.raise_budget_interrupt(None, true)
        {
            return Some(runtime::call_generated_code(func, generated_code, frame));
        }
        let locals = frame.add(code.param_slot_count);
        locals.copy_from_nonoverlapping(code.initial_slots.as_ptr(), code.initial_slots.len());
    }
    None
}

/// Raises a budget interrupt. If it supplies code for the loop at `loop_start`, completes the call
/// in that code and returns the result.
///
/// # Safety
///
/// `frame` is the innermost frame, of `func`, and its next instruction is `loop_start`.
#[cold]
#[inline(never)]
unsafe fn try_osr_entry(
    code: &PreparedFunction,
    func: &FuncRef,
    frame: *mut u64,
    loop_start: usize,
) -> Option<CallResult> {
    let osr_code = func.raise_budget_interrupt(Some(loop_start as u32), true)?;
    let call_slots = code.frame_end(frame);
    // SAFETY: `osr_code` ignores its arguments, and there is space for a call after the frame.
    unsafe {
        func.set_osr_frame(frame, loop_start as u32);
        let result = runtime::call_generated_code(func, osr_code, call_slots);
        let types = match result.as_ref().map_err(|reason| &**reason) {
            Err(&UnwindReason::TailCall(callee)) => {
                &FuncRef::from_slot(callee).unwrap_unchecked().signature().params
            }
            _ => &func.signature().results,
        };
        frame.copy_from(call_slots, count_slots(types));
        Some(result)
    }
}

/// # Safety
///
/// `frame` is the innermost frame, and `site` is a return or a tail call of `code`.
#[inline(always)]
unsafe fn move_args_to_frame_start(code: &PreparedFunction, site: &CallSite, frame: *mut u64) {
    // SAFETY: the slots are within the frame, and there is space for a call after it.
    unsafe {
        match *code.slot_indices(&site.args) {
            [] => {}
            [slot] => *frame = *frame.add(slot as usize),
            ref slots => {
                // The sources and destinations may overlap, so they are copied through a buffer.
                let buffer = code.frame_end(frame);
                for (index, &slot) in slots.iter().enumerate() {
                    *buffer.add(index) = *frame.add(slot as usize);
                }
                frame.copy_from(buffer, slots.len());
            }
        }
    }
}

/// Moves the arguments of a tail call to the start of `frame`, and returns the request for the
/// call, or the trap of resolving its target.
///
/// # Safety
///
/// `frame` is the innermost frame, of `func`, and `site` is a tail call of `code`.
#[inline(never)]
unsafe fn prepare_tail_call(
    code: &PreparedFunction,
    site: &CallSite,
    func: &FuncRef,
    frame: *mut u64,
) -> Box<UnwindReason> {
    // SAFETY: guaranteed by the caller. The last argument of an indirect call is its index.
    unsafe {
        move_args_to_frame_start(code, site, frame);
        let callee = match site.op {
            Opcode::ReturnCall => Ok(func.instance().func(FuncId(site.immediates[0]))),
            _ => resolve_indirect_callee(func, site, *frame.add(site.args.len() - 1) as u32),
        };
        callee.map_or_else(|trap| trap, |callee| Box::new(UnwindReason::TailCall(callee.to_slot())))
    }
}

/// Executes a call or libcall, whose arguments and results are passed in the slots after `frame`.
///
/// # Safety
///
/// As for [`run_dispatch_loop`]. `frame` is initialized, and `site` belongs to `code`.
#[inline(always)]
unsafe fn execute_call_site<const COUNT_DISPATCHES: bool>(
    code: &PreparedFunction,
    site: &CallSite,
    func: &FuncRef,
    frame: *mut u64,
    counts: *mut DispatchTable<Opcode>,
) -> CallResult {
    let call_slots = code.frame_end(frame);
    let arg_slots = code.slot_indices(&site.args);
    // SAFETY: the instruction was verified, and `initialize_frame` checked the space for a call.
    unsafe {
        for (index, &slot) in arg_slots.iter().enumerate() {
            *call_slots.add(index) = *frame.add(slot as usize);
        }
        let callee = match site.op {
            Opcode::Call => Some(func.instance().func(FuncId(site.immediates[0]))),
            Opcode::CallIndirect => {
                let element_index = *call_slots.add(arg_slots.len() - 1) as u32;
                Some(resolve_indirect_callee(func, site, element_index)?)
            }
            _ => None,
        };
        let result = match callee {
            Some(callee) => match PreparedFunction::from_func(callee) {
                Some(callee_code) => {
                    run_dispatch_loop::<COUNT_DISPATCHES>(callee_code, callee, call_slots, counts)
                        .or_else(|reason| runtime::complete_tail_calls(reason, call_slots))
                }
                None => runtime::call_function(callee, call_slots),
            },
            None => execute_libcall_site(func, site, call_slots),
        };
        func.runtime().set_sample_site(code.sample_site);
        result?;
        for (index, &slot) in code.slot_indices(&site.results).iter().enumerate() {
            *frame.add(slot as usize) = *call_slots.add(index);
        }
    }
    Ok(())
}

/// # Safety
///
/// `slots` is the end of the innermost frame, and holds the arguments of `site`.
#[inline(never)]
unsafe fn execute_libcall_site(func: &FuncRef, site: &CallSite, slots: *mut u64) -> CallResult {
    // SAFETY: guaranteed by the caller.
    unsafe {
        func.runtime().set_value_stack_top(slots);
        runtime::execute_libcall(func, site.op, site.immediates, slots)
            .map_err(|trap| create_trap(trap, func))?;
        if site.op.falls_through() {
            Ok(())
        } else {
            Err(Box::new(UnwindReason::Exception(*slots)))
        }
    }
}

/// # Safety
///
/// `site` is a verified indirect call in `func`.
#[inline(never)]
unsafe fn resolve_indirect_callee<'a>(
    func: &'a FuncRef,
    site: &CallSite,
    element_index: u32,
) -> Result<&'a FuncRef, Box<UnwindReason>> {
    let instance = func.instance();
    let [type_index, table_index] = site.immediates;
    let element = instance.read_table_element(table_index, element_index);
    // SAFETY: the table holds function references of this store.
    let trap = match element.map(|slot| unsafe { FuncRef::from_slot(slot) }) {
        None => Trap::UndefinedElement,
        Some(None) => Trap::UninitializedElement,
        Some(Some(callee))
            if callee.signature_id() != instance.program().signature_ids[TypeId(type_index)] =>
        {
            Trap::SignatureMismatch
        }
        Some(Some(callee)) => {
            site.call_targets
                .record_call_target(callee.has_same_instance(func).then(|| callee.id()));
            return Ok(callee);
        }
    };
    Err(create_trap(trap, func))
}
