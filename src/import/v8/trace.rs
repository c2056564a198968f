//! Joins the output of `--trace-opt` to a history: compile times, and compiles that gave no code.
//! The trace has no timestamps, so lines are matched by function address, tier and order.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::path::Path;

use super::files::TRACE_SIGNATURE;
use super::history::{
    CodeKey, Compile, CompileResult, Event, EventIndex, EventKind, FunctionIndex, History, Tier,
};
use super::lines::LineReader;
use crate::import::error::Error;

/// The phases of an optimizing compile. Only `Execute` runs on a background thread.
pub(super) const PHASES: [&str; 3] = ["Prepare", "Execute", "Finalize"];

/// What the isolates' logs say about each address that a `SharedFunctionInfo` has had.
#[derive(Debug, Default)]
pub(super) struct TraceIndex {
    /// The function and its isolate.
    functions: HashMap<u64, (FunctionIndex, u32)>,
    /// The optimizing compiles that have not been matched to a line yet, oldest first.
    compiles: HashMap<(u64, CodeKey), VecDeque<EventIndex>>,
}

#[derive(Debug, PartialEq)]
struct TraceLine<'a> {
    function_address: u64,
    key: CodeKey,
    action: Action<'a>,
    phase_times_us: Option<[u32; 3]>,
}

#[derive(Debug, PartialEq)]
enum Action<'a> {
    Start,
    Complete,
    Abort { reason: &'a str },
}

impl TraceIndex {
    pub fn add_function(&mut self, address: u64, function: FunctionIndex, isolate: u32) {
        self.functions.insert(address, (function, isolate));
    }

    pub fn add_compile(&mut self, address: u64, key: CodeKey, event: EventIndex) {
        if key.tier >= Tier::Maglev {
            self.compiles.entry((address, key)).or_default().push_back(event);
        }
    }

    /// The number of optimizing compiles for which no trace had a line.
    pub fn count_unmatched_compiles(&self) -> usize {
        self.compiles.values().map(VecDeque::len).sum()
    }

    fn pop_compile(&mut self, address: u64, mut key: CodeKey) -> Option<EventIndex> {
        // The logs of V8 12 and 13 do not mark on-stack replacement.
        key.at_loop &= self.compiles.contains_key(&(address, key));
        self.compiles.get_mut(&(address, key))?.pop_front()
    }

    /// Lines of other processes, and any other output in the file, are skipped.
    pub fn read_trace(&mut self, path: &Path, history: &mut History) -> Result<(), Error> {
        // Starts minus results. Keyed by tier alone, since Maglev's aborts do not mention OSR.
        let mut open_counts = BTreeMap::<(FunctionIndex, u32, Tier), (i64, CodeKey)>::new();
        let mut last_event = 0;
        let mut lines = LineReader::open(path)?;
        while let Some(line) = lines.read_line()? {
            let Some(TraceLine { function_address, key, action, phase_times_us }) =
                parse_line(&line.text)
            else {
                continue;
            };
            let Some(&(function, isolate)) = self.functions.get(&function_address) else {
                continue;
            };
            if let Action::Abort { reason } = action {
                let result = CompileResult::Aborted { reason: history.intern(reason) };
                let compile = build_compile(result, isolate, phase_times_us);
                add_failed_compile(history, last_event, function, key, compile);
            } else if action == Action::Complete
                && let Some(event) = self.pop_compile(function_address, key)
            {
                history.get_compile_mut(event).phase_times_us = phase_times_us;
                last_event = event;
            }
            let open = open_counts.entry((function, isolate, key.tier)).or_insert((0, key));
            *open = if action == Action::Start { (open.0 + 1, key) } else { (open.0 - 1, open.1) };
        }
        for ((function, isolate, _), (open_count, key)) in open_counts {
            for _ in 0..open_count {
                let compile = build_compile(CompileResult::Unfinished, isolate, None);
                add_failed_compile(history, EventIndex::MAX, function, key, compile);
            }
        }
        Ok(())
    }
}

fn build_compile(result: CompileResult, isolate: u32, phase_times_us: Option<[u32; 3]>) -> Compile {
    Compile { result, isolate, phase_times_us, inlined_calls: Box::default() }
}

fn add_failed_compile(
    history: &mut History,
    previous_event: EventIndex,
    function: FunctionIndex,
    key: CodeKey,
    compile: Compile,
) {
    let highest_tier = &mut history.functions[function].highest_tier;
    *highest_tier = Some(key.tier).max(*highest_tier);
    let event = Event { function, key, kind: EventKind::Compile(compile) };
    history.failed_compiles.entry(previous_event).or_default().push(event);
}

/// Parses `[ACTION 0x1 <JSFunction f (sfi = 0x2)> (target TIER) OSR because: R - took A, B, C ms]`.
fn parse_line(line: &str) -> Option<TraceLine<'_>> {
    let (header, _) = line.strip_prefix('[')?.split_once(" 0x")?;
    let (_, rest) = line.strip_suffix(']')?.rsplit_once(TRACE_SIGNATURE)?;
    let (address, rest) = rest.split_once(")> (target ")?;
    let (target, rest) = rest.split_once(')')?;
    let (rest, times) = rest.split_once(" - took ").unwrap_or((rest, ""));
    let action = match header {
        "compiling method" => Action::Start,
        "completed compiling" => Action::Complete,
        "aborted compiling" | "aborted optimizing" => {
            Action::Abort { reason: rest.split_once(" because: ")?.1 }
        }
        _ => return None,
    };
    let tier = match target {
        "MAGLEV" => Tier::Maglev,
        "TURBOFAN_JS" | "TURBOFAN" => Tier::TurboFan,
        _ => return None,
    };
    let mut times = times.trim_suffix(" ms").split(", ").map(parse_milliseconds);
    let mut parse_times = || Some([times.next()??, times.next()??, times.next()??]);
    Some(TraceLine {
        // The trace prints tagged pointers, whose lowest bit is set.
        function_address: u64::from_str_radix(address, 16).ok()? & !1,
        key: CodeKey { tier, at_loop: rest.starts_with(" OSR") },
        action,
        phase_times_us: parse_times(),
    })
}

/// Converts to microseconds.
fn parse_milliseconds(text: &str) -> Option<u32> {
    text.parse::<f64>().ok().map(|milliseconds| (milliseconds * 1000.0).round() as u32)
}
