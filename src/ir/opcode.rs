//! Opcodes and their properties, expanded from the instruction table.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use super::with_instruction_set;

/// The kind of an instruction's immediate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Immediate {
    /// A byte offset, added to the address.
    Offset,
    Label,
    /// A switch's labels. They use both immediates: see [`super::Function::targets`].
    Labels,
    Func,
    Type,
    Table,
    Global,
    Tag,
    Data,
    Elem,
    /// A lane index of a vector that has this many lanes.
    LaneOf2,
    LaneOf4,
    LaneOf8,
    LaneOf16,
}

impl Immediate {
    /// The name in messages. For a module entity, also the keyword that declares it in `.jir` text.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Offset => "offset",
            Self::Label => "label",
            Self::Labels => "labels",
            Self::Func => "func",
            Self::Type => "type",
            Self::Table => "table",
            Self::Global => "global",
            Self::Tag => "tag",
            Self::Data => "data",
            Self::Elem => "elem",
            Self::LaneOf2 | Self::LaneOf4 | Self::LaneOf8 | Self::LaneOf16 => "lane",
        }
    }

    /// The exclusive upper bound of a lane index, or `None` for any other kind.
    pub(crate) fn lane_count(self) -> Option<u32> {
        match self {
            Self::LaneOf2 => Some(2),
            Self::LaneOf4 => Some(4),
            Self::LaneOf8 => Some(8),
            Self::LaneOf16 => Some(16),
            _ => None,
        }
    }
}

/// The type, or sequence of types, at one position of an instruction's arguments or results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    I32,
    I64,
    F32,
    F64,
    V128,
    FuncRef,
    ExnRef,
    /// Any reference type.
    AnyRef,
    /// Any type, which must be equal at all the instruction's `Polymorphic` positions.
    Polymorphic,
    /// The value type of the global or table that the first immediate refers to.
    ValueType,
    /// The parameters of the function, type or tag that the first immediate refers to.
    Params,
    /// The results of the function or type that the first immediate refers to.
    Results,
    /// The results of the enclosing function.
    EnclosingResults,
}

/// An instruction's most general side effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Pure,
    Reads,
    /// May read, and may trap.
    Traps,
    /// May read, write and trap.
    Writes,
    /// May have any effect, including throwing an exception.
    Calls,
    /// Jumps to a label, or falls through.
    Branches,
    /// Never falls through.
    Terminates,
    /// Always throws.
    Throws,
}

/// One row of the instruction table.
#[derive(Debug)]
pub(crate) struct OpcodeInfo {
    pub immediates: &'static [Immediate],
    pub args: &'static [Slot],
    pub results: &'static [Slot],
    pub effect: Effect,
    /// For a load or store, the access size in bytes and whether the value is sign-extended.
    pub access: Option<(u8, bool)>,
    /// Whether the row is in one of the table's `vector` groups.
    pub is_vector: bool,
}

macro_rules! define_opcodes {
    (@access) => { None };
    (@access $stored:ty) => { Some((size_of::<$stored>() as u8, <$stored>::MIN != 0)) };
    ($($group:ident { $(
        $variant:ident $name:literal [$($imm:ident)*] [$($arg:ident)*] [$($result:ident)*]
        $effect:ident $($stored:ty)?;
    )* })*) => {
        /// An instruction's operation. `docs/ir.md` lists the operands of each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(EnumCount, EnumString, IntoStaticStr, VariantArray)]
        #[repr(u16)]
        #[non_exhaustive]
        pub enum Opcode {
            $($(#[doc = concat!("`", $name, "`")] #[strum(serialize = $name)] $variant,)*)*
        }

        static OPCODE_INFO: [OpcodeInfo; Opcode::COUNT] = [$($(OpcodeInfo {
            immediates: &[$(Immediate::$imm),*],
            args: &[$(Slot::$arg),*],
            results: &[$(Slot::$result),*],
            effect: Effect::$effect,
            access: define_opcodes!(@access $($stored)?),
            is_vector: matches!(stringify!($group).as_bytes(), [b'v', b'e', b'c', ..]),
        },)*)*];
    };
}

with_instruction_set!(define_opcodes);

impl Opcode {
    /// The name in the text format, such as `i32.add`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    #[inline]
    pub(crate) fn info(self) -> &'static OpcodeInfo {
        &OPCODE_INFO[self as usize]
    }

    /// Whether control can continue at the next instruction.
    #[inline]
    pub(crate) fn falls_through(self) -> bool {
        !matches!(self.info().effect, Effect::Terminates | Effect::Throws)
    }

    /// Whether this instruction replaces the current call with another.
    #[inline]
    pub(crate) fn is_tail_call(self) -> bool {
        matches!(self, Self::ReturnCall | Self::ReturnCallIndirect)
    }

    /// Whether this instruction can throw an exception.
    #[inline]
    pub(crate) fn may_throw(self) -> bool {
        matches!(self.info().effect, Effect::Calls | Effect::Throws)
    }
}
