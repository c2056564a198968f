//! Verifies a parsed or built module. No later stage checks an index or a type.
//!
//! The verifier therefore accepts arbitrary input without panicking, in time linear in its size.

mod body;
mod checks;
mod declarations;
#[cfg(test)]
mod tests;

pub(super) use body::verify_bodies;
pub(crate) use body::verify_function;
pub(super) use declarations::verify_declarations;

use super::{Error, Module};

impl Module {
    /// Checks every declaration and every function body.
    ///
    /// # Errors
    ///
    /// The first violation. `docs/ir.md` lists the rules.
    pub fn verify(&self) -> Result<(), Error> {
        verify_declarations(self).map_err(|((keyword, index), cause)| {
            Error::new(&format!("{keyword} {index}"), &cause)
        })?;
        verify_bodies(self)
    }
}
