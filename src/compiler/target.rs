//! The compilation target, and Cranelift's settings for each tier.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use cranelift_codegen::isa::{self, LookupError, OwnedTargetIsa, TargetIsa};
use cranelift_codegen::settings::{self, Configurable};
use target_lexicon::{Architecture, Endianness, OperatingSystem, PointerWidth, Triple};

use super::{Bailout, MethodCompilationStat as Stat};

/// An architecture such as `aarch64`, or a full target triple. Compiling for an unsupported one
/// records an outcome; it is not an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target(Triple);

/// The error for a string that is neither an architecture nor a target triple.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a known architecture or target triple; try x86_64 or aarch64")]
pub struct UnknownTarget(String);

impl FromStr for Target {
    type Err = UnknownTarget;

    fn from_str(name: &str) -> Result<Self, UnknownTarget> {
        let triple = Triple::from_str(name)
            .ok()
            .filter(|triple| triple.architecture != Architecture::Unknown);
        triple.map(Self).ok_or_else(|| UnknownTarget(name.to_owned()))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.architecture.fmt(f)
    }
}

/// Indexed by `has_tail_calls`, then by `optimized`.
type IsaTable = [[OwnedTargetIsa; 2]; 2];

/// Cranelift's backends for one target. They are created lazily, because CPU feature detection is
/// slow in a virtual machine and a short run may compile nothing.
pub(super) struct Backends {
    /// `None` selects the host, with all its CPU features.
    target: Option<Target>,
    checked: bool,
    /// An error has the outcome and detail of every attempt.
    isas: OnceLock<Result<IsaTable, (Stat, String)>>,
}

impl Backends {
    pub fn new(target: Option<Target>, checked: bool) -> Self {
        Self { target, checked, isas: OnceLock::new() }
    }

    /// Cranelift requires frame pointers for tail calls. Other leaf functions can omit them.
    pub fn get_isa(
        &self,
        optimized: bool,
        has_tail_calls: bool,
        position: u32,
    ) -> Result<&dyn TargetIsa, Bailout> {
        match self.isas.get_or_init(|| self.create_isas()) {
            Ok(backends) => Ok(&*backends[usize::from(has_tail_calls)][usize::from(optimized)]),
            Err((reason, detail)) => Err(Bailout::new(*reason, detail.clone(), position)),
        }
    }

    fn create_isas(&self) -> Result<IsaTable, (Stat, String)> {
        let triple = self.target.clone().map_or_else(Triple::host, |target| target.0);
        let architecture = triple.architecture;
        if let Some(variant) = find_unsupported_variant(&triple) {
            let detail = format!("no back end for {architecture} with {variant}");
            return Err((Stat::NotCompiledUnsupportedIsa, detail));
        }
        let mut builder = isa::lookup(triple).map_err(|error| match error {
            LookupError::Unsupported => {
                (Stat::NotCompiledUnsupportedIsa, format!("no back end for {architecture}"))
            }
            LookupError::SupportDisabled => (
                Stat::NotCompiledNoCodegen,
                format!("built without the back end for {architecture}"),
            ),
        })?;
        let to_outcome = |error: &dyn fmt::Display| (Stat::NotCompiledNoCodegen, error.to_string());
        match self.target {
            None => cranelift_native::infer_native_flags(&mut builder)
                .map_err(|error| to_outcome(&error))?,
            // x86-64-v2 is the lowest level with SSE4.1, which rounds floats without a libcall.
            Some(_) if architecture == Architecture::X86_64 => {
                builder.enable("x86-64-v2").map_err(|error| to_outcome(&error))?
            }
            Some(_) => {}
        }
        let create_isa = |opt_level, allocator, preserve_frame_pointers| {
            let checked = if self.checked { "true" } else { "false" };
            let mut flags = settings::builder();
            for (name, value) in [
                ("opt_level", opt_level),
                ("regalloc_algorithm", allocator),
                ("enable_verifier", checked),
                ("regalloc_checker", checked),
                ("unwind_info", "false"),
                ("preserve_frame_pointers", preserve_frame_pointers),
                // LICM is disabled: the producing toolchain already ran it, and further hoisting
                // raises register pressure in large loops.
                ("enable_licm", "false"),
                // Stack overflow is detected by a guard page, so large frames must probe every
                // page.
                ("enable_probestack", "true"),
                ("probestack_strategy", "inline"),
            ] {
                flags.set(name, value).expect("the setting exists in Cranelift");
            }
            builder.finish(settings::Flags::new(flags)).map_err(|error| to_outcome(&error))
        };
        let create_tier_isas = |preserve_frame_pointers| -> Result<_, (Stat, String)> {
            let baseline = create_isa("none", "single_pass", preserve_frame_pointers)?;
            Ok([baseline, create_isa("speed", "backtracking", preserve_frame_pointers)?])
        };
        Ok([create_tier_isas("false")?, create_tier_isas("true")?])
    }
}

/// Cranelift selects a backend by architecture family alone. For the variants of x86-64 and aarch64
/// that this function describes, that backend then panics or fails.
fn find_unsupported_variant(triple: &Triple) -> Option<&'static str> {
    if !matches!(triple.architecture, Architecture::Aarch64(_) | Architecture::X86_64) {
        None
    } else if triple.endianness() != Ok(Endianness::Little) {
        Some("big-endian byte order")
    } else if triple.pointer_width() != Ok(PointerWidth::U64) {
        Some("32-bit pointers")
    } else if triple.operating_system == OperatingSystem::Zos {
        Some("the z/OS calling convention")
    } else {
        None
    }
}
