//! What one process's logs say, in compact form: its functions, and their events in order.
//! Ticks are only counted, so its size depends on the number of compiles and not on the run time.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use indexmap::{IndexMap, IndexSet};

use crate::stats::{self, Activity};

/// V8's tiers. The discriminant is the index in [`TIERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Tier {
    Ignition,
    Sparkplug,
    Maglev,
    TurboFan,
}

pub(super) const TIERS: [(&str, stats::Tier); 4] = [
    ("Ignition", stats::Tier::Interpreter),
    ("Sparkplug", stats::Tier::Baseline),
    ("Maglev", stats::Tier::Optimized),
    ("TurboFan", stats::Tier::Optimized),
];

/// A function has at most one current code object for each key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct CodeKey {
    pub tier: Tier,
    pub at_loop: bool,
}

/// An index into [`History::functions`].
pub(super) type FunctionIndex = usize;
/// An index into [`History::events`].
pub(super) type EventIndex = usize;
/// An index into [`History::strings`].
pub(super) type StringIndex = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct SourcePosition {
    pub script: StringIndex,
    pub line: u32,
    pub column: u32,
}

/// The identity of a function. Copies of it in several isolates or contexts are one function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct FunctionKey {
    pub name: StringIndex,
    pub position: SourcePosition,
    /// For `eval` code, whose scripts all have the same name, the bytecode size. Otherwise zero.
    pub discriminator: u32,
}

#[derive(Debug, Default)]
pub(super) struct Function {
    /// Zero if the log lacks the bytecode.
    pub bytecode_size: u32,
    /// The start and end offsets in the script.
    pub span: Option<(u32, u32)>,
    /// Indexed by [`Tier`].
    pub sample_counts: [u64; 4],
    /// The compile that produced each of its current code objects.
    pub current_code: Vec<(CodeKey, EventIndex)>,
    /// The highest tier for which V8 started a compile.
    pub highest_tier: Option<Tier>,
    /// The most non-transient invalidations that it has had in one isolate.
    pub max_invalidation_count: u32,
    /// Whether it is part of the recording's preload script.
    pub is_instrumentation: bool,
}

#[derive(Debug)]
pub(super) struct Event {
    pub function: FunctionIndex,
    pub key: CodeKey,
    pub kind: EventKind,
}

#[derive(Debug)]
pub(super) enum EventKind {
    Compile(Compile),
    Deoptimization {
        time: Duration,
        reason: StringIndex,
        position: Option<SourcePosition>,
        /// Whether the function lost its current code for the key.
        invalidated: bool,
        /// Whether an earlier isolate had at least as many invalidations of the function.
        is_repeat: bool,
    },
    /// The code was replaced, flushed or collected.
    Discard,
}

#[derive(Debug)]
pub(super) struct Compile {
    pub result: CompileResult,
    /// The isolate's index, which is zero for the main thread.
    pub isolate: u32,
    /// The microseconds of each of `trace::PHASES`.
    pub phase_times_us: Option<[u32; 3]>,
    /// Each inlined callee, with the call's character offset.
    pub inlined_calls: Box<[(FunctionIndex, u32)]>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum CompileResult {
    Installed { time: Duration, code_size: u32 },
    Aborted { reason: StringIndex },
    Unfinished,
}

#[derive(Debug)]
pub(super) struct MegamorphicSite {
    pub detail: String,
    /// Whether the function that contains the site was deduced from its line.
    pub is_inferred: bool,
}

#[derive(Debug, Default)]
pub(super) struct History {
    /// Names, scripts and reasons.
    pub strings: IndexSet<Box<str>>,
    pub functions: IndexMap<FunctionKey, Function>,
    pub events: Vec<Event>,
    /// The compiles that only the trace has, by the event that they follow.
    pub failed_compiles: BTreeMap<EventIndex, Vec<Event>>,
    /// The name and the reason of each function for which V8 disabled optimization.
    pub disabled_functions: BTreeSet<(StringIndex, StringIndex)>,
    /// For a TurboFan compile and a callee, the samples in which that code was calling that callee.
    pub call_sample_counts: BTreeMap<(EventIndex, FunctionIndex), u64>,
    pub megamorphic_sites: BTreeMap<(FunctionIndex, u32, u32), MegamorphicSite>,
    pub activity_sample_counts: BTreeMap<Activity, u64>,
    pub metadata: RunMetadata,
}

/// What the logs say about the run as a whole, and about themselves.
#[derive(Debug, Default)]
pub(super) struct RunMetadata {
    pub version: String,
    pub platform: String,
    /// The first script that is not Node's own.
    pub main_script: Option<StringIndex>,
    /// The program's V8 flags that affect tiering. Only a recording has them.
    pub flags: Option<Vec<String>>,
    pub sampling_interval: Option<Duration>,
    pub end_time: Duration,
    pub isolate_count: u32,
    pub has_exit_marker: bool,
    pub has_inline_caches: bool,
    pub has_source_info: bool,
    pub has_deoptimizations: bool,
    pub has_webassembly: bool,
    pub is_truncated: bool,
}

impl History {
    pub fn intern(&mut self, text: &str) -> StringIndex {
        self.strings.get_index_of(text).unwrap_or_else(|| self.strings.insert_full(text.into()).0)
    }

    pub fn get_key(&self, function: FunctionIndex) -> FunctionKey {
        self.functions.keys()[function]
    }

    /// Appends a compile that installed code, which replaces the function's code for that key.
    pub fn add_compile(
        &mut self,
        index: FunctionIndex,
        key: CodeKey,
        compile: Compile,
    ) -> EventIndex {
        if key == (CodeKey { tier: Tier::TurboFan, at_loop: false }) {
            // After a deoptimization the function returns to Sparkplug, not to its Maglev code.
            self.discard_code(index, |key, _| {
                key == CodeKey { tier: Tier::Maglev, at_loop: false }
            });
        }
        let event = self.events.len();
        let function = &mut self.functions[index];
        function.current_code.retain(|&(current_key, _)| current_key != key);
        function.current_code.push((key, event));
        function.highest_tier = function.highest_tier.max(Some(key.tier));
        self.events.push(Event { function: index, key, kind: EventKind::Compile(compile) });
        event
    }

    /// Discards each current code object of `function` that `predicate` selects.
    pub fn discard_code(
        &mut self,
        function: FunctionIndex,
        predicate: impl Fn(CodeKey, EventIndex) -> bool,
    ) {
        let current_code = &mut self.functions[function].current_code;
        let discarded = current_code.extract_if(.., |&mut (key, compile)| predicate(key, compile));
        self.events.extend(discarded.map(|(key, _)| Event {
            function,
            key,
            kind: EventKind::Discard,
        }));
    }

    pub fn get_compile_mut(&mut self, event: EventIndex) -> &mut Compile {
        match &mut self.events[event].kind {
            EventKind::Compile(compile) => compile,
            kind => unreachable!("event {event} must be a compile, found {kind:?}"),
        }
    }
}
