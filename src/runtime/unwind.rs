//! The reasons for which a call unwinds instead of returning.
//!
//! The engine converts the reason to its public error type at the outermost call.

use std::any::Any;

use super::trap::Trap;

/// The error of a host function. It ends the call from the host, and the guest cannot catch it.
pub type HostError = Box<dyn std::error::Error + Send + Sync>;

/// The error with which a host function ends the program, as WASI's `proc_exit` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("exit with status {0}")]
pub struct Exit(pub i32);

/// The guest can catch only [`UnwindReason::Exception`].
pub(crate) enum UnwindReason {
    Trap {
        trap: Trap,
        method: String,
    },
    Exception(u64),
    /// The call's frame has been discarded, and this `funcref` must be called in its place. The
    /// arguments are in the slots of the original call.
    TailCall(u64),
    HostError(HostError),
    /// `method` can be neither compiled nor interpreted.
    NotExecutable {
        method: String,
        cause: String,
    },
    /// A host function panicked. The panic resumes once no generated frame is on the stack.
    HostPanic(Box<dyn Any + Send>),
    /// A host function called `fork` and returned in the child process.
    Forked,
}

/// The error is boxed so that the result fits in one register.
pub(crate) type CallResult = Result<(), Box<UnwindReason>>;

impl UnwindReason {
    #[cold]
    pub fn from_trap(trap: Trap, method: &str) -> Box<Self> {
        Box::new(Self::Trap { trap, method: method.to_owned() })
    }
}
