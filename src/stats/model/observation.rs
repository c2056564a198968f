//! What a VM reports besides compiles: deoptimizations, megamorphic call sites, events of the whole
//! VM, and how the run ended. The same structs are recorded, stored in the ledger and reported.

use serde::{Deserialize, Serialize};

use super::outcome::Cause;
use super::tier::TierId;

/// Compiled code returned control to a slower tier because an assumption failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deoptimization {
    /// The VM's name for the reason.
    pub reason: String,
    /// The source location of the failed assumption.
    pub location: Option<String>,
    /// When it happened, from the start of the run.
    pub time_ns: Option<u64>,
    /// Whether the code was invalidated, so that the method no longer has it.
    pub invalidated: bool,
    /// The tier of the code. `None` selects the method's fastest code.
    #[serde(skip)]
    pub tier: Option<TierId>,
    /// The name of that tier. The tracker sets it.
    pub tier_name: Option<String>,
    /// Whether the code was compiled for on-stack replacement.
    pub at_loop: bool,
    /// Whether this was deduced, and not reported by the VM.
    pub inferred: bool,
}

impl Deoptimization {
    /// A deoptimization that invalidates the method's fastest code.
    pub fn new(reason: impl Into<String>) -> Self {
        Self {
            reason: reason.into(),
            location: None,
            time_ns: None,
            invalidated: true,
            tier: None,
            tier_name: None,
            at_loop: false,
            inferred: false,
        }
    }
}

/// A call or property access that saw too many receiver types to be specialized.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MegamorphicSite {
    /// Its source location.
    pub location: String,
    /// What is called or accessed, and the receiver types if they are known. May be empty.
    pub detail: String,
    /// How often the VM's profile saw it execute.
    pub call_count: Option<u64>,
    /// Whether this was deduced, and not reported by the VM.
    pub inferred: bool,
}

impl MegamorphicSite {
    /// A site at `location`.
    pub fn new(location: impl Into<String>) -> Self {
        Self { location: location.into(), detail: String::new(), call_count: None, inferred: false }
    }
}

/// An event of the whole VM, such as a full code cache.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VmEvent {
    /// The VM's name for it.
    pub name: String,
    /// Its parameters. May be empty.
    pub detail: String,
    /// When it happened, from the start of the run.
    pub time_ns: Option<u64>,
    /// Whether the VM stops compiling because of it.
    pub stops_compilation: bool,
    /// Whether this was deduced, and not reported by the VM.
    pub inferred: bool,
}

impl VmEvent {
    /// An event that does not stop compilation.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            detail: String::new(),
            time_ns: None,
            stops_compilation: false,
            inferred: false,
        }
    }
}

/// The kind of a [`RunExit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum ExitKind {
    /// The entry point returned.
    Return,
    /// The program exited with a code.
    Exit,
    /// The program trapped.
    Trap,
    /// Nothing caught an exception.
    Exception,
    /// A signal terminated the process.
    Signal,
    /// The VM could not continue.
    Error,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RunExit {
    /// The kind of exit.
    pub kind: ExitKind,
    /// The exit status, as a shell reports it: 128 plus the signal's number for a signal.
    pub code: Option<i32>,
    /// The trap, exception, signal or error. May be empty.
    pub detail: String,
}

impl RunExit {
    /// An exit of this kind.
    pub fn new(kind: ExitKind, code: Option<i32>, detail: impl Into<String>) -> Self {
        Self { kind, code, detail: detail.into() }
    }

    /// Whether it is anything but a return or an exit with code 0.
    pub fn is_abnormal(&self) -> bool {
        match self.kind {
            ExitKind::Return | ExitKind::Exit => self.code.is_some_and(|code| code != 0),
            ExitKind::Trap | ExitKind::Exception | ExitKind::Signal | ExitKind::Error => true,
        }
    }
}

/// The namespace of a [`ReasonDescription`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// Reasons for not inlining a call.
    Inlining,
    /// Reasons of a [`Deoptimization`].
    Deoptimization,
    /// Names of a [`VmEvent`].
    Event,
}

/// What reports say about a reason that is recorded by name. One with no description is shown as
/// the VM spelled it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReasonDescription {
    /// The namespace of `name`.
    pub topic: Topic,
    /// The name with which the reason is recorded.
    pub name: String,
    /// Its kind, if known. An inlining reason can fail a diff's check only as a limit or a policy,
    /// and a transient deoptimization is not attributed to the method.
    pub cause: Option<Cause>,
    /// What happened, in plain words.
    pub explanation: String,
    /// What the user can change. May be empty.
    pub advice: String,
    /// The VM's arguments that lift it, if any do.
    pub remedy: Vec<String>,
}

impl ReasonDescription {
    /// A description with no cause and no remedy.
    pub fn new(
        topic: Topic,
        name: impl Into<String>,
        explanation: impl Into<String>,
        advice: impl Into<String>,
    ) -> Self {
        Self {
            topic,
            name: name.into(),
            cause: None,
            explanation: explanation.into(),
            advice: advice.into(),
            remedy: Vec::new(),
        }
    }
}
