//! The errors of validating a module, and of translating a valid function body.

/// The maximum number of IR operands in one function. One branch can carry 1,000 values, so the
/// size of the body does not bound them.
pub(super) const MAX_OPERANDS: usize = 1 << 24;

/// A module is malformed or invalid, or exceeds a limit.
#[derive(Debug)]
pub(crate) struct ValidationError {
    pub message: String,
    /// A byte offset in the binary.
    pub offset: u64,
}

impl From<wasmparser::Error> for ValidationError {
    fn from(error: wasmparser::Error) -> Self {
        Self { message: error.message().to_owned(), offset: error.offset() }
    }
}

/// Why a valid function body cannot be translated to IR.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum TranslationError {
    /// The body uses an instruction or a type that the IR does not support.
    #[error("needs {feature}")]
    Unhandled { feature: String, position: u32 },
    #[error("more than {MAX_OPERANDS} operands")]
    TooLarge,
}
