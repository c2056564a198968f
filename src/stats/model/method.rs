//! The identity of a method: its declaration, and the id that the tracker assigns to it.

use serde::{Deserialize, Serialize};

/// A method to declare. Runs are matched by name, then by source file, then by order of occurrence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Method {
    pub(crate) name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) unnamed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) location: Option<Box<str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) fingerprint: Option<u64>,
}

impl Method {
    /// A method with this name, which may be mangled.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), unnamed: false, location: None, fingerprint: None }
    }

    /// Marks the name as only an index, which may refer to another method in the next build.
    #[must_use]
    pub fn unnamed(mut self) -> Self {
        self.unnamed = true;
        self
    }

    /// Sets the source location, as `file`, `file:line` or `file:line:column`.
    #[must_use]
    pub fn location(mut self, location: impl Into<String>) -> Self {
        self.location = Some(location.into().into());
        self
    }

    /// Sets a hash of the signature and body, by which a diff matches an unnamed method.
    #[must_use]
    pub fn fingerprint(mut self, fingerprint: u64) -> Self {
        self.fingerprint = Some(fingerprint);
        self
    }
}

/// A declared method. It is valid only for the tracker that declared it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MethodId(pub(crate) usize);

/// The methods of one call to [`Tracker::declare_methods`](crate::stats::Tracker::declare_methods).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Methods {
    pub(crate) first: usize,
    pub(crate) len: usize,
}

impl Methods {
    /// The id of the method at `index` in the declaration.
    ///
    /// # Panics
    ///
    /// If `index` is not less than the number of methods.
    #[inline]
    pub fn id(&self, index: usize) -> MethodId {
        assert!(index < self.len, "`index` ({index}) exceeds the method count ({})", self.len);
        MethodId(self.first + index)
    }

    /// Every id, in order.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = MethodId> + use<> {
        (self.first..self.first + self.len).map(MethodId)
    }
}

/// Why a method was never attempted. When runs are merged, the greatest value is kept.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "snake_case")]
pub enum Idle {
    /// Nothing called it.
    #[strum(to_string = "never called")]
    NeverCalled,
    /// It ran, but stayed below the compile threshold.
    #[strum(to_string = "not hot enough")]
    NotHotEnough,
    /// It was waiting for a compiler thread.
    #[strum(to_string = "still queued")]
    StillQueued,
    /// It was compiled only as part of its callers.
    #[strum(to_string = "only inlined")]
    OnlyInlined,
}
