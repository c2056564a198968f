//! A JFR chunk's types and constant pools, and the values that they give meaning to.
//! A value is a slice of the input, and a field is decoded only when it is requested.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::cursor::{Cursor, EncodedString};
use super::metadata::{Field, Layout, MAX_NESTING_DEPTH, Type, TypeId};

pub struct Schema {
    types: FxHashMap<TypeId, Type>,
    string_type_id: Option<TypeId>,
    /// The content of the chunk's checkpoint events.
    checkpoints: Vec<u8>,
    /// The offset of each constant in `checkpoints`, by its type and key.
    constant_offsets: FxHashMap<(TypeId, u64), usize>,
}

impl Schema {
    /// `checkpoint_ends` has the end offset of each event in `checkpoints`.
    /// Returns `None` if a checkpoint does not match `types`.
    pub fn new(
        types: FxHashMap<TypeId, Type>,
        checkpoints: Vec<u8>,
        checkpoint_ends: &[usize],
    ) -> Option<Self> {
        let string_type = types.iter().find(|(_, ty)| matches!(ty.layout, Layout::String));
        let string_type_id = string_type.map(|(&id, _)| id);
        let mut schema =
            Self { types, string_type_id, checkpoints, constant_offsets: FxHashMap::default() };
        let mut constant_offsets = FxHashMap::default();
        let mut start = 0;
        for &end in checkpoint_ends {
            let mut cursor = Cursor(&schema.checkpoints[start..end]);
            // The start time, the duration, the offset of the previous checkpoint, and flags.
            for _ in 0..3 {
                cursor.read_integer()?;
            }
            cursor.read_byte()?;
            for _ in 0..cursor.read_length()? {
                let type_id = cursor.read_integer()?;
                for _ in 0..cursor.read_length()? {
                    let key = cursor.read_integer()?;
                    constant_offsets.insert((type_id, key), end - cursor.0.len());
                    schema.skip_value(type_id, &mut cursor, 0)?;
                }
            }
            start = end;
        }
        schema.constant_offsets = constant_offsets;
        Some(schema)
    }

    pub fn find_type_id(&self, name: &str) -> Option<TypeId> {
        self.types.iter().find(|(_, ty)| ty.name == name).map(|(&id, _)| id)
    }

    /// Interprets `bytes` as a value of the type `type_id`.
    pub fn create_value<'a>(&'a self, type_id: TypeId, bytes: &'a [u8]) -> Option<Value<'a>> {
        Some(Value {
            schema: self,
            ty: self.types.get(&type_id)?,
            cursor: Cursor(bytes),
            key: None,
        })
    }

    pub fn iter_constants(&self, type_name: &str) -> impl Iterator<Item = Value<'_>> {
        let type_id = self.find_type_id(type_name);
        let keys = self.constant_offsets.keys().filter(move |(id, _)| Some(*id) == type_id);
        keys.filter_map(|&(id, key)| self.get_constant(id, key))
    }

    fn get_constant(&self, type_id: TypeId, key: u64) -> Option<Value<'_>> {
        let offset = *self.constant_offsets.get(&(type_id, key))?;
        Some(Value { key: Some(key), ..self.create_value(type_id, &self.checkpoints[offset..])? })
    }

    /// Each call that succeeds consumes at least one byte, so the time is linear in the input.
    fn skip_value(&self, type_id: TypeId, cursor: &mut Cursor, depth: u32) -> Option<()> {
        match &self.types.get(&type_id)?.layout {
            Layout::Integer => _ = cursor.read_integer()?,
            Layout::Fixed(length) => _ = cursor.read_bytes(*length)?,
            Layout::String => _ = cursor.read_string()?,
            Layout::Struct(fields) if fields.is_empty() || depth > MAX_NESTING_DEPTH => {
                return None;
            }
            Layout::Struct(fields) => {
                fields.iter().try_for_each(|field| self.skip_field(field, cursor, depth + 1))?;
            }
        }
        Some(())
    }

    fn skip_field(&self, field: &Field, cursor: &mut Cursor, depth: u32) -> Option<()> {
        let element_count = if field.is_array { cursor.read_length()? } else { 1 };
        (0..element_count).try_for_each(|_| self.skip_element(field, cursor, depth))
    }

    fn skip_element(&self, field: &Field, cursor: &mut Cursor, depth: u32) -> Option<()> {
        if field.is_constant {
            cursor.read_integer().map(drop)
        } else {
            self.skip_value(field.type_id, cursor, depth)
        }
    }

    fn read_element<'a>(&'a self, field: &Field, mut cursor: Cursor<'a>) -> Option<Value<'a>> {
        if field.is_constant {
            self.get_constant(field.type_id, cursor.read_integer()?)
        } else {
            self.create_value(field.type_id, cursor.0)
        }
    }
}

/// An event, a constant or a field. An accessor returns `None` if the field is absent or null.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    schema: &'a Schema,
    ty: &'a Type,
    cursor: Cursor<'a>,
    /// The value's key, if it is in a constant pool.
    pub key: Option<u64>,
}

impl<'a> Value<'a> {
    pub fn type_name(self) -> &'a str {
        &self.ty.name
    }

    fn find_field(self, name: &str) -> Option<(&'a Field, Cursor<'a>)> {
        let Layout::Struct(fields) = &self.ty.layout else { return None };
        let mut cursor = self.cursor;
        for field in fields {
            if field.name == name {
                return Some((field, cursor));
            }
            self.schema.skip_field(field, &mut cursor, 0)?;
        }
        None
    }

    pub fn get_field(self, name: &str) -> Option<Self> {
        let (field, cursor) = self.find_field(name)?;
        self.schema.read_element(field, cursor)
    }

    pub fn iter_array(self, name: &str) -> Option<impl Iterator<Item = Self>> {
        let (field, mut cursor) = self.find_field(name)?;
        let element_count = cursor.read_length()?;
        Some((0..element_count).map_while(move |_| {
            let element = self.schema.read_element(field, cursor)?;
            self.schema.skip_element(field, &mut cursor, 0).map(|()| element)
        }))
    }

    /// Returns an integer or Boolean field, unless it is out of the range of `T`.
    pub fn get_number<T: TryFrom<u64>>(self, name: &str) -> Option<T> {
        let mut field = self.get_field(name)?;
        let number = match field.ty.layout {
            Layout::Integer => field.cursor.read_integer()?,
            Layout::Fixed(1) => field.cursor.read_byte()?.into(),
            _ => return None,
        };
        number.try_into().ok()
    }

    /// Returns a string field. Symbols and enums are structs whose first field is the string.
    pub fn get_text(self, name: &str) -> Option<Cow<'a, str>> {
        let mut value = self.get_field(name)?;
        for _ in 0..MAX_NESTING_DEPTH {
            value = match &value.ty.layout {
                Layout::Struct(fields) => {
                    self.schema.read_element(fields.first()?, value.cursor)?
                }
                Layout::String => match value.cursor.read_string()? {
                    EncodedString::Inline(text) => return Some(text),
                    EncodedString::Constant(key) => {
                        self.schema.get_constant(self.schema.string_type_id?, key)?
                    }
                },
                Layout::Integer | Layout::Fixed(_) => return None,
            };
        }
        None
    }
}
