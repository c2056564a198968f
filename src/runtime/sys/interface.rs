//! The callbacks and constants that connect the host-specific code to the runtime.
//!
//! The runtime implements these traits, so the host-specific code does not depend on it.
#![allow(unsafe_code)]

use std::time::Duration;

use crate::abi::ArgumentRegisters;

/// The CPU time that one sample represents.
pub(crate) const SAMPLE_PERIOD: Duration = Duration::from_millis(1);

/// A result of `enter_code`: the code returned. A value other than these three constants is the
/// function record for which a trampoline had insufficient stack space.
pub(crate) const STATUS_RETURNED: usize = 0;
/// A [`TrampolineHandler`] requested unwinding.
pub(crate) const STATUS_UNWOUND: usize = 1;
/// [`SignalTarget::record_fault`] accepted a fault.
pub(crate) const STATUS_FAULTED: usize = 2;

/// The receiver of a thread's signals. Its methods must be async-signal-safe.
pub(crate) trait SignalTarget {
    /// Records `count` sample periods that ended at the instruction `pc`.
    fn record_samples(&self, pc: usize, count: u32);

    /// If `pc` is in generated code, records its fault at `address` and returns the unwind frame.
    fn record_fault(&self, pc: usize, address: usize) -> Option<usize>;
}

/// The Rust function that a trampoline calls.
pub(crate) trait TrampolineHandler {
    /// Returns zero to return `registers` to the caller, or the frame to unwind to.
    ///
    /// `entry_frame` equals the innermost unwind frame if and only if no generated frame remains
    /// above it, which happens after a tail call.
    ///
    /// # Safety
    ///
    /// `registers` are the arguments of a call from generated code.
    unsafe extern "C" fn handle_call(
        registers: &mut ArgumentRegisters,
        entry_frame: usize,
        return_address: usize,
    ) -> usize;
}
