//! The public error type of loading, linking and calling.
//!
//! A trap, an uncaught exception and an exit are errors too.

use crate::runtime::{HostError, Trap};
use crate::{ir, ledger};

/// A failure to load or instantiate a module, or a call that did not return.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file cannot be read, is not a module, or exceeds a limit.
    #[error("{file}: {cause}")]
    Input {
        /// The file name.
        file: String,
        /// A description of the error.
        cause: String,
    },
    /// IR that is malformed or ill-typed.
    #[error(transparent)]
    Ir(#[from] ir::Error),
    /// WebAssembly that is malformed or invalid.
    #[error("{place}: {cause}")]
    Invalid {
        /// The source location: the file name, with a line or a byte offset.
        place: String,
        /// A description of the error.
        cause: String,
    },
    /// The module is valid, but requires a feature or resource that this engine or machine lacks.
    #[error("{0}")]
    Unsupported(String),
    /// An import is missing or has the wrong type.
    #[error("{file}: {cause}")]
    Link {
        /// The module's file.
        file: String,
        /// The import's name and expected type.
        cause: String,
    },
    /// The ledger cannot be created.
    #[error(transparent)]
    Ledger(#[from] ledger::Error),
    /// A missing export, arguments of the wrong types, a handle of another store or engine, or an
    /// engine that was inherited through `fork`.
    #[error("{0}")]
    Usage(String),
    /// The guest trapped. The store can still be used.
    #[error("trap in {method:?}: {trap}")]
    Trap {
        /// The cause.
        trap: Trap,
        /// The method in which the trap occurred.
        method: String,
    },
    /// The guest threw an exception that no handler caught.
    #[error("uncaught exception, thrown in {method:?}")]
    Exception {
        /// The method that first threw it.
        method: String,
    },
    /// A host function ended the program with [`crate::Exit`].
    #[error("the guest exited with status {0}")]
    Exit(i32),
    /// A host function failed.
    #[error("a host function failed: {0}")]
    Host(HostError),
}

impl Error {
    #[cold]
    pub(super) fn from_fork() -> Self {
        let message = "the engine was created before `fork`, and belongs to the parent process; \
                       create a new engine in the child";
        Self::Usage(message.to_owned())
    }
}
