//! Decodes JFR's primitive encodings. Every read is checked against the end of the input, and
//! returns `None` past it; no length from the input is used for an allocation.

use std::borrow::Cow;

/// The longest encoding of an integer.
pub const MAX_INTEGER_BYTES: usize = 9;

pub enum EncodedString<'a> {
    /// The key of an entry in the constant pool of `java.lang.String`.
    Constant(u64),
    /// Null is decoded as the empty string.
    Inline(Cow<'a, str>),
}

#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn read_bytes(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    pub fn read_byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    /// Reads LEB128, except that the ninth byte has eight value bits and is always the last.
    pub fn read_integer(&mut self) -> Option<u64> {
        let mut value = 0;
        for shift in (0..56).step_by(7) {
            let byte = self.read_byte()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(value);
            }
        }
        Some(value | u64::from(self.read_byte()?) << 56)
    }

    pub fn read_length(&mut self) -> Option<usize> {
        self.read_integer()?.try_into().ok()
    }

    pub fn read_string(&mut self) -> Option<EncodedString<'a>> {
        const NULL: u8 = 0;
        const EMPTY: u8 = 1;
        const CONSTANT: u8 = 2;
        const UTF8: u8 = 3;
        const UTF16: u8 = 4;
        const LATIN1: u8 = 5;
        let encoding = self.read_byte()?;
        let length = match encoding {
            NULL | EMPTY => return Some(EncodedString::Inline("".into())),
            CONSTANT => return self.read_integer().map(EncodedString::Constant),
            _ => self.read_length()?,
        };
        Some(EncodedString::Inline(match encoding {
            UTF8 => String::from_utf8_lossy(self.read_bytes(length)?),
            UTF16 => {
                let units = (0..length).map(|_| self.read_integer().map(|unit| unit as u16));
                String::from_utf16_lossy(&units.collect::<Option<Vec<_>>>()?).into()
            }
            LATIN1 => self.read_bytes(length)?.iter().copied().map(char::from).collect(),
            _ => return None,
        }))
    }
}
