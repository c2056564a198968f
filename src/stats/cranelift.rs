//! Adds Cranelift's own passes to the phase tree, for any user of Cranelift.

use std::any::Any;
use std::cell::Cell;

use cranelift_codegen::timing::{self, Pass, Profiler};

use super::recording::phase_guard::with_phase_stacks;
use super::recording::phase_key::PhaseKey;
use super::recording::phase_stack::PhaseStack;
use super::recording::{RECORDING_ENABLED, memory};

const FIRST_PASS_INDEX: usize = PhaseKey::IMPLICIT_INITIALIZATION.index + 1;

// `Pass::None` has the index `NUM_PASSES`.
const _: () = assert!(FIRST_PASS_INDEX + timing::NUM_PASSES < PhaseKey::FIRST_VARIANT_INDEX);

/// From now on, Cranelift's passes on this thread appear under whichever phase is open on it.
///
/// It replaces Cranelift's default profiler, so with no phase open a pass reads no clock.
/// Calls after a thread's first do nothing: call it before each compile.
pub fn install() {
    thread_local!(static IS_INSTALLED: Cell<bool> = const { Cell::new(false) });
    if !IS_INSTALLED.replace(true) {
        memory::exclude_allocations(|| drop(timing::set_thread_profiler(Box::new(PassProfiler))));
    }
}

struct PassProfiler;

/// Zero-sized, so that boxing it allocates nothing. Cranelift ends passes innermost first.
struct PassGuard;

impl Profiler for PassProfiler {
    fn start_pass(&self, pass: Pass) -> Box<dyn Any> {
        let key =
            PhaseKey { index: FIRST_PASS_INDEX + pass as usize, name: Some(pass.description()) };
        match with_active_stack(|stack| stack.enter_phase(key)) {
            Some(_) => Box::new(PassGuard),
            None => Box::new(()),
        }
    }
}

impl Drop for PassGuard {
    fn drop(&mut self) {
        with_active_stack(PhaseStack::exit_innermost_phase);
    }
}

#[inline(always)]
fn with_active_stack<T>(action: impl FnOnce(&mut PhaseStack) -> T) -> Option<T> {
    if !RECORDING_ENABLED {
        return None;
    }
    with_phase_stacks(|stacks| stacks.iter_mut().find(|stack| !stack.is_empty()).map(action))?
}
