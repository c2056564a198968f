//! What the logs of one JVM say, joined by compile id. The XML log lists each compiler thread's
//! tasks after all other events, so nothing can be recorded until every log has been read.
//! All times are nanoseconds since the start of the VM.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::flags::VmFlags;
use super::names::MethodKey;

/// The compilation level of C2. Levels 1 to 3 are C1, of which 2 and 3 collect a profile.
pub const C2_LEVEL: u8 = 4;

/// HotSpot's `HugeMethodLimit`, which is a constant in product builds.
pub const HUGE_METHOD_LIMIT: u32 = 8000;

/// C2's phases, each with the label of the `jdk.CompilerPhase` event that ends it.
pub const C2_PHASES: [(&str, &str); 5] = [
    ("parse", "After Parsing"),
    ("optimize", "Optimize finished"),
    ("match", "After matching"),
    ("schedule", "Global code motion"),
    ("allocate_and_emit", "Final Code"),
];

pub type CompileId = u32;

/// An index into [`History::methods`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodIndex(pub u32);

/// An interned string: its index plus 1, which keeps `Option<Symbol>` at four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol(NonZeroU32);

/// The tiers of the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tier {
    Interpreter,
    C1,
    C2,
}

#[derive(Default)]
pub struct Method {
    pub bytecode_size: Option<u32>,
    /// The highest count that a compiler read. It is a lower bound.
    pub invocation_count: u64,
    /// The highest bytecode index in a sample's interpreted top frame.
    pub max_sampled_bci: u32,
    /// Indexed by [`Tier`].
    pub sample_counts: [u64; 3],
    /// The compiles that produced code, in the order of installation.
    pub installed: Vec<CompileId>,
}

impl Method {
    pub fn has_samples(&self) -> bool {
        self.sample_counts != [0; 3]
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum CompileResult {
    /// The task was queued, or removed from the queue as stale.
    #[default]
    NotStarted,
    /// The task was in progress at the end of the log.
    Unfinished,
    Succeeded,
    Failed,
}

#[derive(Default)]
pub struct Compilation {
    pub method: Option<MethodIndex>,
    pub level: u8,
    pub is_osr: bool,
    pub osr_bci: Option<u32>,
    pub result: CompileResult,
    pub failure: Option<Symbol>,
    pub code_bytes: u32,
    /// The operating system's id of the thread that requested the compile.
    pub requesting_thread: Option<u64>,
    pub compiler_thread: u64,
    pub queued_ns: Option<u64>,
    pub start_ns: Option<u64>,
    pub elapsed_ns: Option<u64>,
    pub installed_ns: Option<u64>,
    /// When the code was made not entrant.
    pub removed_ns: Option<u64>,
    /// The self time of the XML log's phases, by their path, which has `/` between names.
    pub logged_phases: Vec<(Symbol, u64)>,
    /// JFR's time at the end of each of [`C2_PHASES`], or 0.
    pub phase_end_ns: Option<Box<[u64; C2_PHASES.len()]>>,
    pub call_sites: Vec<CallSite>,
}

impl Compilation {
    pub fn tier(&self) -> Tier {
        if self.level >= C2_LEVEL { Tier::C2 } else { Tier::C1 }
    }

    pub fn end_ns(&self) -> Option<u64> {
        Some(self.start_ns?.saturating_add(self.elapsed_ns.unwrap_or(0)))
    }
}

/// A bytecode instruction of a compiled method, or of a method that was inlined into it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub method: MethodIndex,
    pub bci: u32,
}

/// C2's decision at one call.
pub struct CallSite {
    pub position: Position,
    pub callee: MethodIndex,
    pub call_count: Option<u32>,
    pub refusal: Option<Symbol>,
    /// The most frequent receiver types, if the profile shows that the call is megamorphic.
    pub megamorphic_receivers: Option<Symbol>,
}

pub struct Deoptimization {
    pub compile_id: CompileId,
    pub reason: Symbol,
    pub position: Option<Position>,
    pub invalidated: bool,
    pub inferred: bool,
}

pub enum EventKind {
    /// A compile ended, with or without code.
    CompileEnded(CompileId),
    Deoptimized(Deoptimization),
    /// Code was made not entrant although none of its assumptions failed.
    Discarded(CompileId),
    MadeNotCompilable {
        method: MethodIndex,
        level: u8,
        reason: Symbol,
    },
    CodeCacheFull,
}

pub struct Event {
    pub time_ns: u64,
    pub kind: EventKind,
}

/// Which logs were read, and how much of them.
#[derive(Default)]
pub struct Sources {
    pub has_xml: bool,
    /// Whether the VM wrote the XML log's last element, which it does on exit.
    pub is_xml_complete: bool,
    /// The number of lines that are not well-formed, and the number of the first.
    pub malformed_lines: Option<(u64, u64)>,
    /// The start of JFR's first chunk, if there is one.
    pub jfr_start_ns: Option<u64>,
    /// Whether a chunk is shorter than its header says.
    pub is_jfr_truncated: bool,
    /// Whether JFR was still writing a chunk.
    pub is_jfr_unfinished: bool,
    pub has_jfr_compile_times: bool,
}

#[derive(Default)]
pub struct History {
    pub vm_version: String,
    /// The main class or JAR file.
    pub program: String,
    pub flags: VmFlags,
    pub sources: Sources,
    pub end_ns: u64,
    pub methods: IndexMap<MethodKey, Method, FxBuildHasher>,
    /// Boxed because ascending insertion leaves the nodes half empty.
    pub compilations: BTreeMap<CompileId, Box<Compilation>>,
    pub events: Vec<Event>,
    pub line_numbers: FxHashMap<Position, u32>,
    /// The operating system's ids of JFR's own threads.
    pub recorder_threads: FxHashSet<u64>,
    pub sample_period_ns: Option<u64>,
    pub native_sample_count: u64,
    pub gc_pause_ns: u64,
    symbols: IndexSet<Box<str>, FxBuildHasher>,
}

impl History {
    pub fn intern_method(&mut self, key: MethodKey) -> MethodIndex {
        let entry = self.methods.entry(key);
        let index = MethodIndex(entry.index() as u32);
        entry.or_default();
        index
    }

    pub fn key(&self, index: MethodIndex) -> &MethodKey {
        self.methods.get_index(index.0 as usize).expect("`index` is from `intern_method`").0
    }

    pub fn method(&self, index: MethodIndex) -> &Method {
        &self.methods[index.0 as usize]
    }

    pub fn method_mut(&mut self, index: MethodIndex) -> &mut Method {
        &mut self.methods[index.0 as usize]
    }

    pub fn intern_symbol(&mut self, text: &str) -> Symbol {
        let index = self.symbols.get_index_of(text);
        let index = index.unwrap_or_else(|| self.symbols.insert_full(text.into()).0);
        Symbol(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        &self.symbols[symbol.0.get() as usize - 1]
    }

    /// Keeps only the first word of `command`, because the program's arguments may contain secrets.
    pub fn set_program(&mut self, command: &str) {
        self.program = command.split_whitespace().next().unwrap_or_default().into();
    }

    pub fn has_samples(&self) -> bool {
        self.methods.values().any(Method::has_samples)
    }

    pub fn get_or_insert_compilation(&mut self, id: CompileId) -> &mut Compilation {
        self.compilations.entry(id).or_default()
    }

    /// Returns the index of the event.
    pub fn add_event(&mut self, time_ns: u64, kind: EventKind) -> usize {
        self.events.push(Event { time_ns, kind });
        self.events.len() - 1
    }

    /// Records that compile `id` produced code, unless that is already known.
    pub fn install_code(&mut self, id: CompileId, time_ns: u64) {
        let compilation = self.get_or_insert_compilation(id);
        compilation.result = CompileResult::Succeeded;
        if let (Some(method), None) = (compilation.method, compilation.installed_ns) {
            compilation.installed_ns = Some(time_ns);
            self.method_mut(method).installed.push(id);
            self.add_event(time_ns, EventKind::CompileEnded(id));
        }
    }

    /// Returns the compiles that most recently produced code for `method`, the latest first.
    /// The bound keeps the cost of a lookup constant.
    pub fn iter_recent_code(
        &self,
        method: MethodIndex,
    ) -> impl Iterator<Item = (CompileId, &Compilation)> {
        const MAX_SEARCHED_COMPILES: usize = 256;
        let ids = self.method(method).installed.iter().rev().take(MAX_SEARCHED_COMPILES);
        ids.map(|id| (*id, &*self.compilations[id]))
    }

    /// Adds an end event for each compile that produced no code, and sorts the events by time.
    pub fn sort_events(&mut self) {
        for (&id, compilation) in &self.compilations {
            if matches!(compilation.result, CompileResult::Failed | CompileResult::Unfinished)
                && compilation.installed_ns.is_none()
            {
                let time_ns = compilation.end_ns().unwrap_or(self.end_ns);
                self.events.push(Event { time_ns, kind: EventKind::CompileEnded(id) });
            }
        }
        self.events.sort_by_key(|event| event.time_ns);
    }
}
