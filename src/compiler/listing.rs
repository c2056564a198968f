//! The text listings that an attempt can produce, and the buffers that collect them.

/// A text representation of a method at one stage of compilation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Listing {
    /// The IR, as `.jir` text.
    Ir,
    /// Cranelift's IR, before Cranelift optimizes it.
    Clif,
    /// The machine instructions, as Cranelift prints them.
    Asm,
    /// The control-flow graph before the passes and after each, in the C1visualizer format.
    Cfg,
}

/// The listings requested of one attempt, each with its output buffer.
#[derive(Debug, Default)]
pub(crate) struct Listings(pub Vec<(Listing, String)>);

impl Listings {
    pub(super) fn is_requested(&self, kind: Listing) -> bool {
        self.0.iter().any(|(requested, _)| *requested == kind)
    }

    /// Appends to the listing `kind`. `render` is called only if that listing is requested.
    pub(super) fn append(&mut self, kind: Listing, render: impl FnOnce() -> String) {
        if let Some((_, buffer)) = self.0.iter_mut().find(|(requested, _)| *requested == kind) {
            buffer.push_str(&render());
        }
    }
}
