//! The causes of traps, common to all tiers.
//!
//! A variant's discriminant is also its Cranelift user trap code.

use strum::{Display, FromRepr};

/// The cause of a trap. The messages are those of the WebAssembly specification, where it defines one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromRepr)]
#[repr(u8)]
#[non_exhaustive]
pub enum Trap {
    /// The guest executed `unreachable`.
    #[strum(to_string = "unreachable executed")]
    Unreachable = 1,
    /// An access exceeded the bounds of the memory or of a data segment.
    #[strum(to_string = "out of bounds memory access")]
    MemoryOutOfBounds,
    /// An access exceeded the bounds of a table or of an element segment.
    #[strum(to_string = "out of bounds table access")]
    TableOutOfBounds,
    /// The index of an indirect call exceeded the table's bounds.
    #[strum(to_string = "undefined element")]
    UndefinedElement,
    /// The table element of an indirect call was null.
    #[strum(to_string = "uninitialized element")]
    UninitializedElement,
    /// The target of an indirect call had a different signature.
    #[strum(to_string = "indirect call type mismatch")]
    SignatureMismatch,
    /// The result of a signed division or float-to-integer conversion was out of range.
    #[strum(to_string = "integer overflow")]
    IntegerOverflow,
    /// The divisor of an integer division was zero.
    #[strum(to_string = "integer divide by zero")]
    DivisionByZero,
    /// The operand of a float-to-integer conversion was NaN.
    #[strum(to_string = "invalid conversion to integer")]
    InvalidConversion,
    /// The call depth exceeded the stack size.
    #[strum(to_string = "call stack exhausted")]
    StackOverflow,
    /// An `exnref` operand was null.
    #[strum(to_string = "null exception reference")]
    NullException,
    /// `exn.payload` named a tag other than the exception's.
    #[strum(to_string = "exception tag mismatch")]
    TagMismatch,
    /// The guest threw while over 128 MiB of exceptions were reachable.
    #[strum(to_string = "too many live exceptions")]
    TooManyExceptions,
    /// The guest called an import that [`crate::Imports::trap_unknown_funcs`] had replaced.
    #[strum(to_string = "call of an unknown import")]
    UnknownImport,
    /// The address of an atomic access was not a multiple of its size.
    #[strum(to_string = "unaligned atomic")]
    UnalignedAtomic,
    /// The guest waited on a memory that is not shared.
    #[strum(to_string = "expected shared memory")]
    UnsharedMemory,
    /// The guest waited without a timeout, and has no other thread that could notify it.
    #[strum(to_string = "atomic wait would block forever")]
    Deadlock,
}
