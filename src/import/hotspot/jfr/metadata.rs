//! Parses a JFR chunk's metadata event, which declares the layout of every event and constant.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::cursor::{Cursor, EncodedString};

/// Bounds recursion on corrupt input. JFR's metadata and values nest at most five deep.
pub const MAX_NESTING_DEPTH: u32 = 16;

pub type TypeId = u64;

pub enum Layout {
    Integer,
    /// The given number of bytes.
    Fixed(usize),
    String,
    Struct(Vec<Field>),
}

pub struct Type {
    pub name: String,
    pub layout: Layout,
}

pub struct Field {
    pub name: String,
    pub type_id: TypeId,
    /// Whether the field holds a key into the constant pool of its type, and not a value.
    pub is_constant: bool,
    pub is_array: bool,
}

/// Parses the content of a metadata event, which follows its size and type id.
pub fn parse_types(mut cursor: Cursor) -> Option<FxHashMap<TypeId, Type>> {
    // The start time, the duration and the metadata's id.
    for _ in 0..3 {
        cursor.read_integer()?;
    }
    let mut strings = Vec::new();
    for _ in 0..cursor.read_length()? {
        let EncodedString::Inline(text) = cursor.read_string()? else { return None };
        strings.push(text);
    }
    let mut parser = Parser { cursor, strings: &strings, types: FxHashMap::default() };
    parser.parse_element(&mut Vec::new(), 0)?;
    Some(parser.types)
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    strings: &'a [Cow<'a, str>],
    types: FxHashMap<TypeId, Type>,
}

impl<'a> Parser<'a> {
    fn read_string_reference(&mut self) -> Option<&'a str> {
        self.strings.get(self.cursor.read_length()?).map(|text| &**text)
    }

    /// Adds a `class` element to `self.types`, and a `field` element to `parent_fields`.
    fn parse_element(&mut self, parent_fields: &mut Vec<Field>, depth: u32) -> Option<()> {
        /// Longer names are not needed, and many elements can refer to one long string.
        const MAX_NAME_BYTES: usize = 64;
        if depth > MAX_NESTING_DEPTH {
            return None;
        }
        let element_name = self.read_string_reference()?;
        let mut attributes = Vec::new();
        for _ in 0..self.cursor.read_length()? {
            attributes.push((self.read_string_reference()?, self.read_string_reference()?));
        }
        let mut fields = Vec::new();
        for _ in 0..self.cursor.read_length()? {
            self.parse_element(&mut fields, depth + 1)?;
        }
        let get_attribute =
            |name| attributes.iter().find(|(key, _)| *key == name).map(|pair| pair.1);
        let name =
            get_attribute("name").filter(|name| name.len() <= MAX_NAME_BYTES).unwrap_or_default();
        match element_name {
            "class" => {
                let layout = match name {
                    "char" | "short" | "int" | "long" => Layout::Integer,
                    "boolean" | "byte" => Layout::Fixed(1),
                    "float" => Layout::Fixed(4),
                    "double" => Layout::Fixed(8),
                    "java.lang.String" => Layout::String,
                    _ => Layout::Struct(fields),
                };
                let id = get_attribute("id")?.parse().ok()?;
                self.types.insert(id, Type { name: name.into(), layout });
            }
            "field" => parent_fields.push(Field {
                name: name.into(),
                type_id: get_attribute("class")?.parse().ok()?,
                is_constant: get_attribute("constantPool") == Some("true"),
                is_array: get_attribute("dimension") == Some("1"),
            }),
            _ => {}
        }
        Some(())
    }
}
