//! The contents of a module's file, and the detection of its format.
//!
//! A binary is recognized by its magic number, and text by its file extension.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::Error;
use crate::ledger::file_type::describe_file_type;

const WASM_MAGIC: &[u8] = b"\0asm";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum InputFormat {
    Wasm,
    Wat,
    Jir,
}

/// A `.wasm`, `.wat` or `.jir` file, not yet parsed.
#[derive(Clone)]
pub struct Input {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
    pub(super) format: InputFormat,
}

impl Input {
    /// The maximum file size: 1 GiB, as in browsers.
    pub const MAX_BYTES: u64 = 1 << 30;

    /// Reads the file at `path`.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or as for [`Input::new`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let file = path.as_ref().display().to_string();
        let read_file = || {
            let reader = File::open(&path)?;
            let len = reader.metadata()?.len();
            let mut bytes = Vec::new();
            if len <= Self::MAX_BYTES {
                bytes.try_reserve_exact(len as usize + 1)?;
                reader.take(Self::MAX_BYTES + 1).read_to_end(&mut bytes)?;
            }
            std::io::Result::Ok((len, bytes))
        };
        match read_file() {
            Ok((len, _)) if len > Self::MAX_BYTES => Err(create_size_error(file)),
            Ok((_, bytes)) => Self::new(file, bytes),
            Err(error) => Err(Error::Input { file, cause: error.to_string() }),
        }
    }

    /// Wraps the contents of a file. Binary WebAssembly may have any `name`; text requires one that
    /// ends in `.wat` or `.jir`.
    ///
    /// # Errors
    ///
    /// If `bytes` is empty, too large, or in none of the three formats.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Result<Self, Error> {
        let (name, bytes) = (name.into(), bytes.into());
        let has_extension = |expected: &str| {
            Path::new(&name).extension().is_some_and(|actual| actual.eq_ignore_ascii_case(expected))
        };
        let content = bytes.trim_prefix("\u{feff}".as_bytes()).trim_ascii_start();
        let format = match describe_file_type(&bytes) {
            _ if bytes.len() as u64 > Self::MAX_BYTES => return Err(create_size_error(name)),
            _ if bytes.starts_with(WASM_MAGIC) => Ok(InputFormat::Wasm),
            _ if content.is_empty() => Err("the file is empty"),
            Some(description) => Err(description),
            None if content.starts_with(b"{") => Err(
                "this is JSON, such as a ledger, and not a module; `jitledger report` reads a ledger",
            ),
            None if has_extension("wat") => Ok(InputFormat::Wat),
            // The text would parse as one line, so a leading comment would extend to its end.
            None if has_extension("jir")
                && !content.contains(&b'\n')
                && content.contains(&b'\r') =>
            {
                Err("its lines end in CR alone; save it with LF or CRLF")
            }
            None if has_extension("jir") => Ok(InputFormat::Jir),
            None => Err(
                "this is not binary WebAssembly, which starts with \\0asm, and its name does not end in .wat or .jir",
            ),
        };
        match format {
            Ok(format) => Ok(Self { name, bytes, format }),
            Err(cause) => Err(Error::Input { file: name, cause: cause.to_owned() }),
        }
    }

    pub(super) fn decode_text(&self) -> Result<&str, Error> {
        let text = std::str::from_utf8(&self.bytes).map_err(|error| {
            let line =
                1 + self.bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
            Error::Input {
                file: format!("{}:{line}", self.name),
                cause: "the text is not UTF-8".to_owned(),
            }
        })?;
        Ok(text.trim_prefix('\u{feff}'))
    }
}

fn create_size_error(file: String) -> Error {
    Error::Input { file, cause: "the file is over the limit of 1 GiB".to_owned() }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.name).field("len", &self.bytes.len()).finish()
    }
}
