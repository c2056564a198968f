//! The public entry point for `.jir` text, which runs the parser and then the verifier.

use super::text::{ParseError, parse_module};
use super::verifier::{verify_bodies, verify_declarations};
use super::{Error, Module, Source};

/// Parses and verifies a module in the text format. `file` is its name in errors and reports.
///
/// ```
/// let text = "
///     func double(x: i32) -> i32 {
///         y = i32.mul x, 2
///         return y
///     }";
/// let module = jitledger::ir::parse("double.jir", text)?;
/// assert_eq!(module.funcs[0].name, "double");
/// # Ok::<(), jitledger::ir::Error>(())
/// ```
///
/// # Errors
///
/// The first syntax or verification error, with its source line.
pub fn parse(file: &str, text: &str) -> Result<Module, Error> {
    let text = text.trim_prefix('\u{feff}');
    if u32::try_from(text.len()).is_err() {
        return Err(Error::new(file, "the text is 4 GiB or longer"));
    }
    let source = Source::from_text(file, text);
    let (mut module, positions) =
        parse_module(text).map_err(|ParseError { position, message }| {
            Error::from_source(&source, position, &message)
        })?;
    verify_declarations(&module).map_err(|(declaration, message)| {
        Error::from_source(&source, positions[&declaration], &message)
    })?;
    module.source = source;
    verify_bodies(&module)?;
    Ok(module)
}
