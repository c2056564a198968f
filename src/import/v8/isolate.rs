//! Reads the log of one isolate into a process's history. It resolves the log's addresses to
//! functions, follows which code each function currently has, and attributes the ticks.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use super::code_map::{CodeMap, CodeObject, FunctionCode};
use super::files::PRELOAD_NAME;
use super::history::{
    CodeKey, Compile, CompileResult, Event, EventKind, FunctionIndex, FunctionKey, History,
    MegamorphicSite, SourcePosition, Tier,
};
use super::lines::LineReader;
use super::reasons::{LAZY_DEOPTIMIZATION, is_transient_deoptimization, preserves_code};
use super::record::{
    Code, InlineCache, Position, Record, SourceInfo, Tick, parse_position, parse_record, unescape,
    vm_state,
};
use super::trace::TraceIndex;
use crate::import::error::{Error, ErrorKind};
use crate::stats::Activity;

const SUPPORTED_MAJOR_VERSIONS: RangeInclusive<u32> = 12..=14;
const SUPPORTED_VERSIONS_TEXT: &str = "V8 12 to 14 (Node 22 to 26)";

/// The markers that `preload.cjs` puts in the log: a script's name, and a function's.
const FLAGS_MARKER: &str = "jitledger:flags";
const EXIT_MARKER: &str = "markExit";

/// Only records of freed memory follow this one, so a log that has it is whole.
const END_RECORD: &str = "profiler,end";

const WORKER_ENTRY_SCRIPT: &str = "node:internal/main/worker_thread";

pub(super) struct IsolateReader<'a> {
    history: &'a mut History,
    trace_index: &'a mut TraceIndex,
    isolate: u32,
    /// The time from the start of the process to the start of this isolate's clock.
    time_offset: Duration,
    code_map: CodeMap,
    /// By the current address of the `SharedFunctionInfo`.
    functions_by_address: HashMap<u64, FunctionIndex>,
    /// The non-transient invalidations in this isolate.
    invalidation_counts: HashMap<FunctionIndex, u32>,
    is_in_preload: bool,
    is_worker: bool,
}

impl<'a> IsolateReader<'a> {
    pub fn new(
        history: &'a mut History,
        trace_index: &'a mut TraceIndex,
        time_offset: Duration,
    ) -> Self {
        let isolate = history.metadata.isolate_count;
        history.metadata.isolate_count += 1;
        Self {
            history,
            trace_index,
            isolate,
            time_offset,
            code_map: CodeMap::default(),
            functions_by_address: HashMap::new(),
            invalidation_counts: HashMap::new(),
            is_in_preload: false,
            is_worker: false,
        }
    }

    pub fn read_log(mut self, path: &Path) -> Result<(), Error> {
        let mut lines = LineReader::open(path)?;
        let mut has_ended = false;
        while let Some(line) = lines.read_line()? {
            has_ended |= line.text == END_RECORD;
            if line.is_truncated && line.text != END_RECORD {
                self.history.metadata.is_truncated |= !has_ended;
                break;
            }
            parse_record(&line.text)
                .map_err(ErrorKind::Malformed)
                .and_then(|record| self.apply_record(record))
                .map_err(|kind| Error::new(path, kind).at_line(line.number))?;
        }
        Ok(())
    }

    fn apply_record(&mut self, record: Record) -> Result<(), ErrorKind> {
        let metadata = &mut self.history.metadata;
        match record {
            Record::Version { major, text } if SUPPORTED_MAJOR_VERSIONS.contains(&major) => {
                metadata.version = text;
            }
            Record::Version { text, .. } => {
                let found = format!("V8 {text}");
                let supported = SUPPORTED_VERSIONS_TEXT;
                return Err(ErrorKind::UnsupportedVersion { found, supported });
            }
            Record::Platform(platform) => metadata.platform = platform.into(),
            Record::ProfilerBegin { interval_us } => {
                metadata.sampling_interval = Some(Duration::from_micros(interval_us.into()));
            }
            Record::ProfilerEnd => metadata.has_exit_marker |= !self.is_worker,
            Record::CodeCreation { time_us, address, size, code } => {
                let time = self.advance_time(time_us);
                let object = self.create_code(time, size, code);
                let overwritten = self.code_map.insert(address, size, object);
                self.discard_overwritten_code(overwritten);
            }
            Record::CodeMove { from, to } => {
                let overwritten = self.code_map.relocate(from, to);
                self.discard_overwritten_code(overwritten);
            }
            Record::FunctionMove { from, to } => {
                if let Some(function) = self.functions_by_address.remove(&from) {
                    self.set_function_address(function, to);
                }
            }
            Record::SourceInfo(info) => self.apply_source_info(&info),
            Record::Deoptimization { time_us, address, kind, position, reason } => {
                let is_lazy = kind == "deopt-lazy" && reason == "(unknown)";
                let reason = if is_lazy { LAZY_DEOPTIMIZATION } else { reason };
                let time = self.advance_time(time_us);
                self.apply_deoptimization(time, address, position, &unescape(reason));
            }
            Record::OptimizationDisabled { name, reason } => {
                let entry = (self.history.intern(name), self.history.intern(&unescape(reason)));
                self.history.disabled_functions.insert(entry);
            }
            Record::Tick(tick) => self.apply_tick(&tick),
            Record::InlineCache(cache) => self.apply_inline_cache(&cache),
            Record::Other => {}
        }
        Ok(())
    }

    fn advance_time(&mut self, time_us: u64) -> Duration {
        let time = self.time_offset + Duration::from_micros(time_us);
        self.history.metadata.end_time = self.history.metadata.end_time.max(time);
        time
    }

    fn create_code(&mut self, time: Duration, size: u32, code: Code) -> CodeObject {
        let (name, position, function_address, key) = match code {
            Code::Function { name, position, function_address, key } => {
                (name, position, function_address, key)
            }
            Code::Interpreter => return CodeObject::Interpreter,
            Code::Builtin => return CodeObject::Builtin,
            Code::WebAssembly => {
                self.history.metadata.has_webassembly = true;
                return CodeObject::WebAssembly;
            }
        };
        let function = self.resolve_function(name, &position, function_address, key, size);
        let is_compile = key.tier != Tier::Ignition
            && !self.is_in_preload
            && !self.history.functions[function].is_instrumentation;
        let compile = is_compile.then(|| {
            let compile = Compile {
                result: CompileResult::Installed { time, code_size: size },
                isolate: self.isolate,
                phase_times_us: None,
                inlined_calls: Box::default(),
            };
            let event = self.history.add_compile(function, key, compile);
            self.trace_index.add_compile(function_address, key, event);
            event
        });
        CodeObject::Function(FunctionCode { function, key, compile })
    }

    fn resolve_function(
        &mut self,
        name: &str,
        position: &Position,
        function_address: u64,
        code_key: CodeKey,
        size: u32,
    ) -> FunctionIndex {
        let is_bytecode = code_key.tier == Tier::Ignition;
        let mut key = FunctionKey {
            name: self.history.intern(name),
            position: self.intern_position(position),
            discriminator: if position.script.is_empty() && is_bytecode { size } else { 0 },
        };
        // The address may be that of a function that has been collected.
        let previous = self.functions_by_address.get(&function_address).copied();
        if !is_bytecode && let Some(previous) = previous {
            key.discriminator = self.history.get_key(previous).discriminator;
        }
        let entry = self.history.functions.entry(key);
        let function = entry.index();
        entry.or_default();
        self.set_function_address(function, function_address);
        if is_bytecode {
            self.history.functions[function].bytecode_size = size;
            self.apply_script_markers(function, name, position.script);
            // V8 compiles a function to bytecode again only after flushing all its code.
            if previous == Some(function) {
                self.history.discard_code(function, |_, _| true);
            }
        }
        function
    }

    fn set_function_address(&mut self, function: FunctionIndex, address: u64) {
        self.functions_by_address.insert(address, function);
        self.trace_index.add_function(address, function, self.isolate);
    }

    fn intern_position(&mut self, &Position { script, line, column }: &Position) -> SourcePosition {
        // A `data:` URL contains the source text, which must stay out of the ledger.
        let script = if script.starts_with("data:") {
            format!("data-{:08x}", xxhash_rust::xxh3::xxh3_64(script.as_bytes()) as u32).into()
        } else {
            unescape(script)
        };
        SourcePosition { script: self.history.intern(&script), line, column }
    }

    fn apply_script_markers(&mut self, function: FunctionIndex, name: &str, script: &str) {
        let script_index = self.history.get_key(function).position.script;
        let metadata = &mut self.history.metadata;
        if let Some(flags) = script.strip_prefix(FLAGS_MARKER) {
            self.is_in_preload = false;
            metadata
                .flags
                .get_or_insert_with(|| flags.split_whitespace().map(Into::into).collect());
        } else if script.ends_with(PRELOAD_NAME) {
            let position = self.history.functions.keys()[function].position;
            self.is_in_preload |= (position.line, position.column) == (1, 1);
            metadata.has_exit_marker |= name == EXIT_MARKER && !self.is_worker;
        } else {
            self.is_worker |= script == WORKER_ENTRY_SCRIPT;
            if !script.is_empty() && !script.starts_with("node:") && !self.is_worker {
                metadata.main_script.get_or_insert(script_index);
            }
            return;
        }
        self.history.functions[function].is_instrumentation = true;
    }

    fn discard_overwritten_code(&mut self, overwritten: Vec<CodeObject>) {
        for object in overwritten {
            if let CodeObject::Function(code) = object {
                self.history.discard_code(code.function, |_, event| Some(event) == code.compile);
            }
        }
    }

    fn apply_source_info(&mut self, info: &SourceInfo) {
        self.history.metadata.has_source_info = true;
        let Some(code) = self.code_map.find_function(info.address) else { return };
        self.history.functions[code.function].span = Some((info.start, info.end));
        let Some(event) = code.compile else { return };
        let calls = info.list_inlined_calls().filter_map(|(address, offset)| {
            Some((*self.functions_by_address.get(&address)?, offset))
        });
        self.history.get_compile_mut(event).inlined_calls = calls.collect();
    }

    fn apply_deoptimization(&mut self, time: Duration, address: u64, position: &str, reason: &str) {
        self.history.metadata.has_deoptimizations = true;
        let code = self.code_map.find_function(address);
        let Some(FunctionCode { function, key, compile: Some(compile) }) = code else { return };
        // Code that was replaced or already invalidated can still deoptimize, while it has frames.
        let current_code = &mut self.history.functions[function].current_code;
        let invalidated = !preserves_code(reason) && current_code.contains(&(key, compile));
        if invalidated {
            current_code.retain(|&(current_key, _)| current_key != key);
        }
        let mut is_repeat = false;
        if invalidated && !is_transient_deoptimization(reason) {
            let count = self.invalidation_counts.entry(function).or_default();
            *count += 1;
            let max_count = &mut self.history.functions[function].max_invalidation_count;
            is_repeat = *count <= *max_count;
            *max_count = (*count).max(*max_count);
        }
        let kind = EventKind::Deoptimization {
            time,
            reason: self.history.intern(reason),
            position: parse_position(position).map(|position| self.intern_position(&position)),
            invalidated,
            is_repeat,
        };
        self.history.events.push(Event { function, key, kind });
    }

    fn apply_tick(&mut self, tick: &Tick) {
        self.advance_time(tick.time_us);
        if tick.pc == 0 || self.is_in_preload {
            return;
        }
        let activity = match tick.vm_state {
            vm_state::ATOMICS_WAIT | vm_state::IDLE | vm_state::IDLE_EXTERNAL => return,
            vm_state::GARBAGE_COLLECTION => Activity::GarbageCollection,
            vm_state::EXTERNAL => Activity::Host,
            vm_state::JAVASCRIPT => match self.code_map.find(tick.pc) {
                Some(CodeObject::Function(code)) => return self.count_sample(code, tick.frames[0]),
                Some(CodeObject::Interpreter) => {
                    match tick.frames[0].and_then(|frame| self.code_map.find_function(frame)) {
                        Some(code) if code.key.tier == Tier::Ignition => {
                            return self.count_sample(code, tick.frames[1]);
                        }
                        _ => Activity::Builtin,
                    }
                }
                // The first frame may be the caller's caller, so no function is charged for this.
                Some(CodeObject::Builtin) => Activity::Builtin,
                Some(CodeObject::WebAssembly) => Activity::Host,
                // V8 enters its runtime through a stub that has a frame, and Node's C++ directly.
                None => match tick.frames[0].and_then(|frame| self.code_map.find_function(frame)) {
                    Some(_) => Activity::Host,
                    None => Activity::Runtime,
                },
            },
            _ => Activity::Runtime,
        };
        *self.history.activity_sample_counts.entry(activity).or_default() += 1;
    }

    fn count_sample(&mut self, code: FunctionCode, return_address: Option<u64>) {
        self.history.functions[code.function].sample_counts[code.key.tier as usize] += 1;
        if let Some(caller) = return_address.and_then(|frame| self.code_map.find_function(frame))
            && let (Tier::TurboFan, Some(compile)) = (caller.key.tier, caller.compile)
            && caller.function != code.function
        {
            *self.history.call_sample_counts.entry((compile, code.function)).or_default() += 1;
        }
    }

    fn apply_inline_cache(&mut self, cache: &InlineCache) {
        self.history.metadata.has_inline_caches = true;
        let (Ok(line), Ok(column)) = (cache.line.try_into(), cache.column.try_into()) else {
            return;
        };
        if !cache.becomes_megamorphic || self.is_in_preload {
            return;
        }
        let Some(code) = self.code_map.find_function(cache.pc) else { return };
        // The position may be in an inlined callee: take the function that starts last before it.
        let mut candidates = vec![code.function];
        if let Some(event) = code.compile {
            let calls = &self.history.get_compile_mut(event).inlined_calls;
            candidates.extend(calls.iter().map(|&(callee, _)| callee));
        }
        let is_inferred = candidates.len() > 1;
        let starts = candidates.into_iter().map(|function| {
            let position = self.history.get_key(function).position;
            ((position.line, position.column), function)
        });
        let nearest = starts.filter(|&(start, _)| start <= (line, column)).max();
        let function = nearest.map_or(code.function, |(_, function)| function);
        // The key of a keyed access is the program's data, and is left out.
        let detail = match cache.kind {
            "LoadIC" => format!("load of property `{}`", unescape(cache.key)),
            "StoreIC" => format!("store to property `{}`", unescape(cache.key)),
            "KeyedLoadIC" => "load with a computed key".into(),
            _ => "store with a computed key".into(),
        };
        let site = self.history.megamorphic_sites.entry((function, line, column));
        site.or_insert(MegamorphicSite { detail, is_inferred });
    }
}
