//! Switches the thread to a guest's stack for the duration of a call.
//!
//! The thread's signals are routed to the guest's runtime meanwhile.

use std::io;

use corosensei::stack::{Stack, StackPointer};

use super::arch::flush_instruction_pipeline;
use super::mapping::Mapping;
use super::signals::SignalScope;
use crate::runtime::sys::interface::SignalTarget;

pub(crate) fn check_host() -> io::Result<()> {
    Ok(())
}

struct GuestStack {
    limit: StackPointer,
    base: StackPointer,
}

// SAFETY: a guest's stack is aligned, exceeds the minimum size, and has a guard at its limit.
unsafe impl Stack for GuestStack {
    fn base(&self) -> StackPointer {
        self.base
    }

    fn limit(&self) -> StackPointer {
        self.limit
    }
}

/// Runs `operation` on the first `len` bytes of `stack`, with this thread's faults, and its
/// samples if `is_sampling`, routed to `signal_target`.
///
/// # Safety
///
/// Those bytes are an unused stack that starts with a guard region.
pub(crate) unsafe fn run_on_stack<T>(
    signal_target: &dyn SignalTarget,
    is_sampling: bool,
    stack: &Mapping,
    len: usize,
    operation: impl FnOnce() -> T,
) -> io::Result<T> {
    // SAFETY: the scope is dropped at the end of this function, which `signal_target` outlives.
    let _scope = unsafe { SignalScope::enter(&signal_target, is_sampling)? };
    flush_instruction_pipeline();
    let limit =
        StackPointer::new(stack.start().expose_provenance()).expect("mappings are not null");
    Ok(corosensei::on_stack(GuestStack { limit, base: limit.saturating_add(len) }, operation))
}
