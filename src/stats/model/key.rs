//! The traits by which an embedder's enums index the tracker's tables,
//! and the units and derived rates of its counters.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

/// An enum that indexes a table: outcomes, counters, phases or opcodes.
///
/// Derive `Clone`, `Copy`, `strum::VariantArray` and `strum::IntoStaticStr`, and leave the variants
/// numbered from zero. Reports use strum's names, so `#[strum(serialize = "i32.add")]` is honoured.
///
/// ```
/// use jitledger::stats::Key;
///
/// #[derive(Clone, Copy, strum::VariantArray, strum::IntoStaticStr)]
/// enum Op {
///     Jump,
///     #[strum(serialize = "i32.add")]
///     Add,
/// }
/// assert_eq!((Op::Add.index(), Op::Add.name()), (1, "i32.add"));
/// ```
pub trait Key: Copy + 'static {
    /// Every variant, in order.
    const ALL: &'static [Self];

    /// This variant's index in [`ALL`](Self::ALL).
    fn index(self) -> usize;

    /// This variant's name in logs, ledgers and reports.
    fn name(self) -> &'static str;
}

impl<T: Copy + strum::VariantArray + Into<&'static str>> Key for T {
    const ALL: &'static [Self] = T::VARIANTS;

    /// Generic code cannot write `self as usize`, but hashing the discriminant compiles to
    /// the same instructions.
    #[inline(always)]
    fn index(self) -> usize {
        let mut hasher = IdentityHasher(0);
        std::mem::discriminant(&self).hash(&mut hasher);
        hasher.0
    }

    #[inline(always)]
    fn name(self) -> &'static str {
        self.into()
    }
}

/// Stores the last integer that is hashed, unchanged.
struct IdentityHasher(usize);

impl Hasher for IdentityHasher {
    fn finish(&self) -> u64 {
        self.0 as u64
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        let append_byte = |value: usize, &byte: &u8| value << 8 | usize::from(byte);
        self.0 = if cfg!(target_endian = "little") {
            bytes.iter().rev().fold(0, append_byte)
        } else {
            bytes.iter().fold(0, append_byte)
        };
    }
}

/// Returns the name of each variant of `K`. Validating the indices here keeps [`Key::index`] unchecked.
pub(crate) fn list_names<K: Key>() -> impl Iterator<Item = &'static str> {
    K::ALL.iter().enumerate().map(|(index, key)| {
        let name = key.name();
        assert!(
            key.index() == index,
            "the variants of a key must be numbered from zero, but `{name}` is not {index}"
        );
        name
    })
}

/// An enum of things to count. `impl Counter for MyCounter {}` is enough.
pub trait Counter: Key {
    /// What this counter is measured in.
    fn unit(self) -> Unit {
        Unit::Count
    }

    /// The speeds and ratios that reports derive from these counters.
    fn rates() -> Vec<Rate> {
        Vec::new()
    }
}

/// What a counter is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Unit {
    /// A number of things.
    Count,
    /// A size.
    Bytes,
}

/// A metric that reports derive from a counter, such as bytes parsed per millisecond.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    pub(crate) name: String,
    pub(crate) counter: String,
    pub(crate) per: Divisor,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Divisor {
    Phase(String),
    Total,
    Counter(String),
}

impl Rate {
    /// `counter` per millisecond spent in `phase`, wherever in the tree that phase ran.
    pub fn speed(name: &str, counter: impl Key, phase: impl Key) -> Self {
        Self::new(name, counter, Divisor::Phase(phase.name().into()))
    }

    /// `counter` per millisecond of all compile time.
    pub fn overall_speed(name: &str, counter: impl Key) -> Self {
        Self::new(name, counter, Divisor::Total)
    }

    /// One counter over another, such as bytes of code per byte of source.
    pub fn ratio<C: Key>(name: &str, counter: C, per: C) -> Self {
        Self::new(name, counter, Divisor::Counter(per.name().into()))
    }

    fn new(name: &str, counter: impl Key, per: Divisor) -> Self {
        Self { name: name.into(), counter: counter.name().into(), per }
    }
}
