//! Runs the recorded command so that each signal reaches it exactly once.
//!
//! The command stays in this process group, so job control works and a signal to the group, such as
//! a terminal's Ctrl-C, reaches it directly. Only a signal to this process alone is forwarded.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Resource, Rlimit, Signal};
use signal_hook::consts::{SIGALRM, SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
use signal_hook::iterator::Signals;

use crate::signals::is_ignored;

const FORWARDED_SIGNALS: [c_int; 7] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM];

pub struct CompletedChild {
    pub pid: u32,
    pub status: ExitStatus,
}

/// The forwarded signals have no effect afterwards, so that they cannot interrupt the import.
pub fn run_child(mut command: Command) -> io::Result<CompletedChild> {
    let ignored_signals = FORWARDED_SIGNALS.map(|signal| is_ignored(signal).then_some(signal));
    let mut signals = Signals::new(FORWARDED_SIGNALS.into_iter().chain([SIGCHLD]))?;
    let prepare_child = move || {
        // `execve` resets a handled signal to its default action, which would undo `nohup`.
        for signal in ignored_signals.into_iter().flatten() {
            // SAFETY: `SIG_IGN` is a valid disposition for each of the forwarded signals.
            unsafe { libc::signal(signal, libc::SIG_IGN) };
        }
        // `SIGKILL` cannot be caught and forwarded.
        #[cfg(target_os = "linux")]
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
        Ok(())
    };
    // SAFETY: the closure allocates nothing and makes only async-signal-safe system calls.
    unsafe { command.pre_exec(prepare_child) };

    let mut probe = GroupSignalProbe::spawn();
    let mut child = command.spawn()?;
    loop {
        // Only this call reaps the child, so its id cannot be reused before `kill_process`.
        if let Some(status) = child.try_wait()? {
            return Ok(CompletedChild { pid: child.id(), status });
        }
        let received: Vec<_> = signals.wait().filter(|&signal| signal != SIGCHLD).collect();
        let group_signal = if received.is_empty() { None } else { probe.take_signal() };
        for signal in received.into_iter().filter(|&signal| Some(signal) != group_signal) {
            if let Some(signal) = Signal::from_named_raw(signal) {
                // This fails only if the command has changed its user id.
                let _ = rustix::process::kill_process(Pid::from_child(&child), signal);
            }
        }
    }
}

/// Detects signals to the process group, which `siginfo_t` does not distinguish from others.
/// It is a `cat` in the group, which they terminate. If it cannot start, every signal is forwarded.
struct GroupSignalProbe(Option<Child>);

impl GroupSignalProbe {
    fn spawn() -> Self {
        let mut command = Command::new("/bin/cat");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // SAFETY: the closure makes one async-signal-safe system call.
        unsafe { command.pre_exec(disable_core_dumps) };
        Self(command.spawn().ok())
    }

    /// Returns the signal that the group has received since the last call, if any.
    fn take_signal(&mut self) -> Option<c_int> {
        let process = self.0.as_mut()?;
        // A pending signal terminates `cat` before it can echo.
        let (stdin, stdout) = process.stdin.as_mut().zip(process.stdout.as_mut())?;
        if stdin.write_all(&[0]).and_then(|()| stdout.read_exact(&mut [0])).is_ok() {
            return None;
        }
        let signal = process.wait().ok().and_then(|status| status.signal());
        *self = Self::spawn();
        signal
    }
}

impl Drop for GroupSignalProbe {
    fn drop(&mut self) {
        // `wait` closes standard input, on which `cat` exits.
        let _ = self.0.as_mut().map(Child::wait);
    }
}

fn disable_core_dumps() -> io::Result<()> {
    Ok(rustix::process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?)
}

/// Terminates this process as the command was terminated, but keeps the command's core dump.
pub fn terminate_with_signal(signal: c_int) {
    let _ = disable_core_dumps();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}
