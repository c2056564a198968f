//! A module's declarations: functions, memory, tables, globals, tags, segments and exports.
//!
//! They follow WebAssembly's, so both front ends produce the same representation.

use rustc_hash::FxHashMap;

use super::{
    Constant, ExpressionTerm, FuncId, Function, Immediate, InitializerSite, Signature, Source,
    Type, TypeId,
};

/// A module. Everything in it is checked when an engine loads it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Module {
    /// The signatures that functions, tags and indirect calls refer to.
    pub types: Vec<Signature>,
    /// Functions, imported and defined, in any order.
    pub funcs: Vec<Func>,
    /// The linear memory.
    pub memory: Option<Memory>,
    /// Whether the memory is shared. Only a shared memory allows `memory.wait`, and an import must
    /// agree with its definition.
    pub has_shared_memory: bool,
    /// Tables of references.
    pub tables: Vec<Table>,
    /// Global variables.
    pub globals: Vec<Global>,
    /// Exception tags.
    pub tags: Vec<Tag>,
    /// Segments that initialize tables.
    pub elems: Vec<Elem>,
    /// Segments that initialize the memory.
    pub datas: Vec<Data>,
    /// The entities that the host and other modules can access by name.
    pub exports: Vec<(String, Item)>,
    /// A function without parameters or results that instantiation calls.
    pub start: Option<FuncId>,
    pub(crate) source: Source,
    /// The extended constant expressions, each of which overrides the [`Init`] at its site.
    pub(crate) expressions: FxHashMap<InitializerSite, Vec<ExpressionTerm>>,
}

/// The two-level name of an imported entity.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Import {
    /// The name of the providing module.
    pub module: String,
    /// The entity's name in that module.
    pub name: String,
}

/// A function's declaration, and its body.
#[derive(Clone, Debug)]
pub struct Func {
    /// The name in reports.
    pub name: String,
    /// The signature.
    pub ty: TypeId,
    /// Set for an import, which has no body.
    pub import: Option<Import>,
    /// Set for a defined function. The WebAssembly front end stores bodies separately, and translates them on demand.
    pub body: Option<Function>,
    /// A byte offset into the module's source.
    pub(crate) position: u32,
}

/// The minimum and maximum size of a memory, in pages of 64 KiB, or of a table, in elements.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The initial size.
    pub min: u32,
    /// The maximum size, if there is one.
    pub max: Option<u32>,
}

/// A linear memory.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// Its size limits.
    pub limits: Limits,
    /// Set for an import.
    pub import: Option<Import>,
}

/// A table, whose elements are initially null.
#[derive(Clone, Debug)]
pub struct Table {
    /// A reference type.
    pub element: Type,
    /// Its size limits.
    pub limits: Limits,
    /// Set for an import.
    pub import: Option<Import>,
}

/// A global variable.
#[derive(Clone, Debug)]
pub struct Global {
    /// Its type.
    pub ty: Type,
    /// Whether `global.set` may change it.
    pub mutable: bool,
    /// The initial value. It is ignored for an import.
    pub init: Init,
    /// Set for an import.
    pub import: Option<Import>,
}

/// An exception tag.
#[derive(Clone, Debug)]
pub struct Tag {
    /// A signature without results, whose parameters are the payload.
    pub ty: TypeId,
    /// Set for an import.
    pub import: Option<Import>,
}

/// A constant expression, which is evaluated at instantiation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Init {
    /// A number or null.
    Constant(Constant),
    /// A reference to this function.
    Func(FuncId),
    /// The value of this global, which is imported and not mutable.
    Global(u32),
}

/// An element segment: references that initialize a table.
#[derive(Clone, Debug)]
pub struct Elem {
    /// A reference type.
    pub ty: Type,
    /// The references.
    pub items: Vec<Init>,
    /// The table and the `i32` offset to initialize at instantiation. `None` for a passive segment,
    /// which `table.init` copies.
    pub active: Option<(u32, Init)>,
}

/// A data segment: bytes that initialize the memory.
#[derive(Clone, Debug)]
pub struct Data {
    /// The bytes.
    pub bytes: Vec<u8>,
    /// The `i32` address to initialize at instantiation. `None` for a passive segment, which
    /// `memory.init` copies.
    pub active: Option<Init>,
}

/// The entity that an export refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A function.
    Func(FuncId),
    /// The memory.
    Memory,
    /// A table, by index.
    Table(u32),
    /// A global, by index.
    Global(u32),
    /// A tag, by index.
    Tag(u32),
}

impl Item {
    /// The kind and index of the exported entity, or `None` for the memory.
    pub(super) fn kind_and_index(self) -> Option<(Immediate, u32)> {
        match self {
            Self::Memory => None,
            Self::Func(func) => Some((Immediate::Func, func.0)),
            Self::Table(index) => Some((Immediate::Table, index)),
            Self::Global(index) => Some((Immediate::Global, index)),
            Self::Tag(index) => Some((Immediate::Tag, index)),
        }
    }
}

/// Identifies a declaration by its `.jir` keyword and its index among the declarations of that kind.
pub(super) type DeclarationId = (&'static str, usize);

impl Module {
    /// Returns the index of `signature`, adding it if the module has no equal one.
    pub fn intern_type(&mut self, signature: Signature) -> TypeId {
        let index =
            self.types.iter().position(|existing| *existing == signature).unwrap_or_else(|| {
                self.types.push(signature);
                self.types.len() - 1
            });
        TypeId(index as u32)
    }

    /// Declares a function. Set its `body` or `import` afterwards, so that bodies can refer to it.
    pub fn declare(&mut self, name: impl Into<String>, signature: Signature) -> FuncId {
        let ty = self.intern_type(signature);
        self.funcs.push(Func { name: name.into(), ty, import: None, body: None, position: 0 });
        FuncId(self.funcs.len() as u32 - 1)
    }

    #[inline]
    pub(crate) fn signature(&self, func: FuncId) -> &Signature {
        &self.types[self.funcs[func.index()].ty.index()]
    }

    pub(crate) fn tag_payload_types(&self, tag: u32) -> &[Type] {
        &self.types[self.tags[tag as usize].ty.index()].params
    }

    pub(crate) fn owns_memory(&self) -> bool {
        self.memory.as_ref().is_some_and(|memory| memory.import.is_none())
    }

    /// The functions that are not imported.
    pub(crate) fn defined_funcs(&self) -> impl Iterator<Item = FuncId> {
        (0..)
            .map(FuncId)
            .zip(&self.funcs)
            .filter(|(_, func)| func.import.is_none())
            .map(|(id, _)| id)
    }
}
