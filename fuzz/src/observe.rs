//! Runs a case in any engine, and records all state that the host can observe.

use std::hash::{DefaultHasher, Hasher};

use jitledger::Trap;
use wasmparser::ExternalKind;

use crate::case::Case;

/// An engine-independent representation of a value.
#[derive(Debug, PartialEq)]
pub enum ObservedValue {
    Bits(u64),
    Vector(u128),
    Reference { null: bool },
}

/// Why a call did not return.
#[derive(Debug, PartialEq)]
pub enum AbnormalExit {
    Trap(Trap),
    Exception,
}

#[derive(Debug, PartialEq)]
pub enum Observation {
    Instantiated(Result<(), AbnormalExit>),
    Called(Result<Vec<ObservedValue>, AbnormalExit>),
    Global(ObservedValue),
    Memory { len: usize, hash: u64 },
}

/// An instance, in any engine.
pub trait Guest {
    /// Calls the export `name`. Numeric parameters take their bits from `arguments`; references are
    /// null.
    fn call(
        &mut self,
        name: &str,
        arguments: impl Iterator<Item = u64>,
    ) -> Result<Vec<ObservedValue>, AbnormalExit>;
    fn read_global(&mut self, name: &str) -> ObservedValue;
    fn read_memory(&mut self, name: &str) -> &[u8];
}

/// Calls each exported function twice, since the second call may run in a higher tier. Each
/// function gets a new instance, and therefore full fuel.
pub fn observe_case<G: Guest>(
    case: &Case,
    instantiate: impl Fn() -> Result<G, AbnormalExit>,
) -> Vec<Observation> {
    let list_exports = |expected_kind| {
        case.exports
            .iter()
            .filter(move |(kind, _)| *kind == expected_kind)
            .map(|(_, name)| name.as_str())
    };
    let mut observations = Vec::new();
    let mut arguments = case.arguments.iter().copied().cycle();
    for func in list_exports(ExternalKind::Func) {
        let mut guest = match instantiate() {
            Ok(guest) => guest,
            Err(exit) => return vec![Observation::Instantiated(Err(exit))],
        };
        observations.push(Observation::Instantiated(Ok(())));
        observations
            .extend([(); 2].map(|()| Observation::Called(guest.call(func, &mut arguments))));
        observations.extend(
            list_exports(ExternalKind::Global)
                .map(|name| Observation::Global(guest.read_global(name))),
        );
        for name in list_exports(ExternalKind::Memory) {
            let bytes = guest.read_memory(name);
            let mut hasher = DefaultHasher::new();
            hasher.write(bytes);
            observations.push(Observation::Memory { len: bytes.len(), hash: hasher.finish() });
        }
    }
    observations
}
