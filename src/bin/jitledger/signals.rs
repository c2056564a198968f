//! Handles the signals that would otherwise terminate the command before its outputs are written.
//! A signal that the parent process set to ignored, as `nohup` does, stays ignored.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{io, mem, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

/// Makes a write past `RLIMIT_FSIZE` fail with `EFBIG` instead of terminating the process.
pub fn catch_file_size_signal() -> io::Result<()> {
    if !is_ignored(SIGXFSZ) {
        flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)))?;
    }
    Ok(())
}

/// A `SIGHUP`, `SIGINT` or `SIGTERM` that has been received.
pub struct TerminationSignal(c_int);

impl TerminationSignal {
    pub fn name(&self) -> &'static str {
        low_level::signal_name(self.0).unwrap_or_default()
    }

    /// The exit code that a shell reports for a process that this signal terminated.
    pub fn exit_code(&self) -> i32 {
        128 + self.0
    }

    /// Terminates the process with the signal's default action.
    pub fn terminate_process(&self) -> ! {
        let _ = low_level::emulate_default_handler(self.0);
        low_level::exit(self.exit_code())
    }
}

/// Calls `handler` on the first termination signal. It has its own thread, because the guest may
/// never return to the host.
pub fn spawn_termination_handler(
    handler: impl FnOnce(TerminationSignal) + Send + 'static,
) -> io::Result<()> {
    let handled: Vec<_> =
        [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal)).collect();
    let mut signals = Signals::new(&handled)?;
    let wait_for_signal = move || {
        let Some(received) = signals.forever().next() else { return };
        // `handler` can block on a full pipe, so a second signal terminates the process at once.
        // `SIGHUP` is exempt: both the shell and the kernel send it when a terminal closes.
        for signal in handled.into_iter().filter(|&signal| signal != SIGHUP) {
            let _ = flag::register_conditional_default(signal, Arc::new(AtomicBool::new(true)));
        }
        handler(TerminationSignal(received));
    };
    thread::Builder::new().spawn(wait_for_signal).map(drop)
}

#[allow(unsafe_code)]
pub fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all-zero bytes are a valid `sigaction`. With a null new action, the call only writes
    // the current action to `action`.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
