//! The signal handler, which converts faults in generated code to traps, and timer signals to
//! samples. It takes no lock and does not allocate.
//!
//! Every other signal is forwarded to the previously installed action.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::sync::atomic::{Ordering::SeqCst, compiler_fence};
use std::sync::{Once, OnceLock};
use std::{io, mem, ptr};

use super::arch;
use super::signal_mask::{FAULT_SIGNALS, UnblockGuard, defer_if_host_blocked};
use super::signal_stack::{SIGNAL_STACK_BYTES, SignalStack, ensure_signal_stack};
use crate::runtime::sys::interface::{STATUS_FAULTED, SignalTarget};

type SigInfoHandler = unsafe extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);

/// Indexed by signal number. `SIGPROF` is the largest that is handled.
static PREVIOUS_ACTIONS: [OnceLock<libc::sigaction>; libc::SIGPROF as usize + 1] =
    [const { OnceLock::new() }; _];

thread_local! {
    /// A thin pointer, because a signal could interrupt the two stores of a trait object pointer.
    static CURRENT_TARGET: Cell<*const &'static dyn SignalTarget> = const { Cell::new(ptr::null()) };
}

/// Routes the thread's signals to one target until it is dropped.
pub(super) struct SignalScope {
    outer_target: *const &'static dyn SignalTarget,
    _unblock_guard: Option<UnblockGuard>,
    _temporary_stack: Option<SignalStack>,
}

impl SignalScope {
    /// # Safety
    ///
    /// The scope is dropped before `target`, and before any scope that was entered earlier.
    #[inline]
    pub unsafe fn enter(target: &&dyn SignalTarget, is_sampling: bool) -> io::Result<Self> {
        static FAULT_HANDLERS: Once = Once::new();
        FAULT_HANDLERS.call_once(|| FAULT_SIGNALS.into_iter().for_each(install_handler));
        if is_sampling {
            install_sample_handler();
        }
        let _temporary_stack = ensure_signal_stack()?;
        // This precedes setting the target, so a sample that was pending is not attributed to it.
        let _unblock_guard = UnblockGuard::unblock_signals(is_sampling);
        compiler_fence(SeqCst);
        let outer_target = CURRENT_TARGET.replace(ptr::from_ref(target).cast());
        Ok(Self { outer_target, _unblock_guard, _temporary_stack })
    }
}

impl Drop for SignalScope {
    #[inline]
    fn drop(&mut self) {
        CURRENT_TARGET.set(self.outer_target);
        compiler_fence(SeqCst);
    }
}

#[inline]
pub(super) fn install_sample_handler() {
    static SAMPLE_HANDLER: Once = Once::new();
    SAMPLE_HANDLER.call_once(|| install_handler(libc::SIGPROF));
}

/// The `sigev_value` that distinguishes the sampler's signals from those of other profilers.
pub(super) fn get_sample_timer_marker() -> *mut c_void {
    static MARKER: u8 = 0;
    (&raw const MARKER).cast_mut().cast()
}

fn install_handler(signal: c_int) {
    // SAFETY: a zeroed `sigaction` is valid, and `handle_signal` has the signature for SA_SIGINFO.
    // The previous action is saved first, so `handle_signal` always finds it.
    unsafe {
        let mut previous: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut previous);
        PREVIOUS_ACTIONS[signal as usize].get_or_init(|| previous);
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = handle_signal as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_RESTART;
        libc::sigemptyset(&mut action.sa_mask);
        // The signal stack may be too small for a second frame.
        libc::sigaddset(&mut action.sa_mask, libc::SIGPROF);
        libc::sigaction(signal, &action, ptr::null_mut());
    }
}

unsafe extern "C" fn handle_signal(
    signal: c_int,
    info: *mut libc::siginfo_t,
    context: *mut c_void,
) {
    // SAFETY: the kernel passes valid records, and a `SignalScope` keeps the target alive.
    unsafe {
        let machine = &mut (*context.cast::<libc::ucontext_t>()).uc_mcontext;
        let target = CURRENT_TARGET.get().as_ref();
        let pc = arch::get_interrupted_pc(machine);
        // A positive code means that the processor raised the signal, and not `kill`.
        let is_fault = signal != libc::SIGPROF && (*info).si_code > 0;
        if is_fault {
            // SI_KERNEL has no address: the frame of another signal did not fit on the stack.
            let address = match (*info).si_code {
                libc::SI_KERNEL => {
                    arch::get_interrupted_stack_pointer(machine).saturating_sub(SIGNAL_STACK_BYTES)
                }
                _ => (*info).si_addr().addr(),
            };
            if let Some(frame) = target.and_then(|target| target.record_fault(pc, address)) {
                return arch::redirect_to_unwind(machine, frame, STATUS_FAULTED);
            }
        } else if let Some(count) = read_sample_count(info) {
            if let Some(target) = target {
                target.record_samples(pc, count);
            }
            return;
        } else if defer_if_host_blocked(signal, (*info).si_code == libc::SI_TKILL) {
            return;
        }
        forward_signal(signal, is_fault, info, context);
    }
}

/// Returns the number of elapsed periods, if the signal is from a sampling timer.
///
/// # Safety
///
/// `info` is the kernel's argument to a signal handler.
unsafe fn read_sample_count(info: *const libc::siginfo_t) -> Option<u32> {
    /// The timer variant of `siginfo_t` on 64-bit Linux. `libc` has no accessor for `overrun`.
    #[repr(C)]
    struct TimerInfo {
        header: [i32; 4],
        id: i32,
        overrun: u32,
        value: *mut c_void,
    }
    // SAFETY: `si_code` identifies the active member of the union.
    let timer = unsafe { ((*info).si_code == libc::SI_TIMER).then(|| &*info.cast::<TimerInfo>()) }?;
    (timer.value == get_sample_timer_marker()).then_some(timer.overrun.saturating_add(1))
}

/// # Safety
///
/// `signal`, `info` and `context` are the kernel's arguments to a signal handler.
unsafe fn forward_signal(
    signal: c_int,
    is_fault: bool,
    info: *mut libc::siginfo_t,
    context: *mut c_void,
) {
    let Some(previous) = PREVIOUS_ACTIONS[signal as usize].get() else { return };
    // SAFETY: the previous handler is called with the signature that its flags declare.
    unsafe {
        match previous.sa_sigaction {
            // As in the kernel, a fault cannot be ignored.
            libc::SIG_IGN if !is_fault => {}
            // The signal terminates the process when this handler returns.
            libc::SIG_DFL | libc::SIG_IGN => {
                libc::signal(signal, libc::SIG_DFL);
                libc::raise(signal);
            }
            handler if previous.sa_flags & libc::SA_SIGINFO != 0 => {
                mem::transmute::<usize, SigInfoHandler>(handler)(signal, info, context);
            }
            handler => mem::transmute::<usize, unsafe extern "C" fn(c_int)>(handler)(signal),
        }
    }
}
