//! The command's exit codes. `run` can also exit with the guest's own.

pub type ExitCode = i32;

pub const EXIT_SUCCESS: ExitCode = 0;
pub const EXIT_CHECK_FAILED: ExitCode = 1;
/// Invalid input or usage, or an output that could not be written.
pub const EXIT_ERROR: ExitCode = 2;
/// A trap or an uncaught exception. Shells report `SIGABRT` with the same value.
pub const EXIT_TRAP: ExitCode = 134;

/// The parent receives only the low byte, which must not turn a non-zero `guest_code` into 0.
pub fn convert_guest_exit_code(guest_code: i32) -> ExitCode {
    if guest_code != 0 && guest_code as u8 == 0 { 255 } else { guest_code }
}
