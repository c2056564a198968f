//! The alternate stack on which the signal handlers run, since the guest's stack may be full.
//!
//! The one that `std` installs can be too small for a sample that interrupts another handler.

use std::cell::OnceCell;
use std::ffi::c_void;
use std::{io, ptr};

use super::mapping::Mapping;

pub(super) const SIGNAL_STACK_BYTES: usize = 64 << 10;

thread_local! {
    /// `None` if the thread already had a large enough signal stack.
    static THREAD_SIGNAL_STACK: OnceCell<Option<SignalStack>> = const { OnceCell::new() };
}

/// A guard region of [`SIGNAL_STACK_BYTES`], followed by the stack.
pub(super) struct SignalStack {
    mapping: Mapping,
}

/// Ensures that this thread has a signal stack. If its thread-local storage is being destroyed,
/// returns a temporary stack, which the caller must retain during the call.
#[inline]
pub(super) fn ensure_signal_stack() -> io::Result<Option<SignalStack>> {
    let result = THREAD_SIGNAL_STACK.try_with(|cell| match cell.get() {
        Some(_) => Ok(()),
        None => SignalStack::install_if_missing().map(|stack| drop(cell.set(stack))),
    });
    result.map_or_else(|_| SignalStack::install_if_missing(), |result| result.map(|()| None))
}

fn query_signal_stack() -> libc::stack_t {
    let mut stack = libc::stack_t { ss_sp: ptr::null_mut(), ss_flags: 0, ss_size: 0 };
    // SAFETY: a null new stack only reads the current setting.
    unsafe { libc::sigaltstack(ptr::null(), &mut stack) };
    stack
}

impl SignalStack {
    #[cold]
    fn install_if_missing() -> io::Result<Option<Self>> {
        let current = query_signal_stack();
        if current.ss_flags & libc::SS_DISABLE == 0 && current.ss_size >= SIGNAL_STACK_BYTES {
            return Ok(None);
        }
        let stack = Self { mapping: Mapping::reserve(2 * SIGNAL_STACK_BYTES as u64)? };
        stack.mapping.make_accessible(SIGNAL_STACK_BYTES..2 * SIGNAL_STACK_BYTES)?;
        let setting =
            libc::stack_t { ss_sp: stack.start(), ss_flags: 0, ss_size: SIGNAL_STACK_BYTES };
        // SAFETY: the pages stay mapped until `drop` has disabled the stack.
        match unsafe { libc::sigaltstack(&setting, ptr::null_mut()) } {
            0 => Ok(Some(stack)),
            _ => Err(io::Error::last_os_error()),
        }
    }

    fn start(&self) -> *mut c_void {
        self.mapping.start().wrapping_add(SIGNAL_STACK_BYTES).cast()
    }
}

impl Drop for SignalStack {
    fn drop(&mut self) {
        if query_signal_stack().ss_sp != self.start() {
            return;
        }
        let disabled = libc::stack_t {
            ss_sp: ptr::null_mut(),
            ss_flags: libc::SS_DISABLE,
            ss_size: SIGNAL_STACK_BYTES,
        };
        // SAFETY: `drop` is not called from a handler, so the stack is not in use.
        unsafe { libc::sigaltstack(&disabled, ptr::null_mut()) };
    }
}
