//! Reads JFR's compiler events. Beside an XML log, which has every compile, they add only precise
//! times, phases and line numbers. Without one, they are the only record of the compiles.

use rustc_hash::FxHashMap;

use super::chunk::Chunk;
use super::value::Value;
use crate::import::hotspot::flags::VmFlags;
use crate::import::hotspot::history::{
    C2_LEVEL, C2_PHASES, CallSite, CompileResult, Deoptimization, EventKind, History, MethodIndex,
    Position,
};
use crate::import::hotspot::names::MethodKey;

pub const JVM_INFORMATION: &str = "jdk.JVMInformation";

pub const EVENT_TYPES: [&str; 8] = [
    JVM_INFORMATION,
    "jdk.CodeCacheFull",
    "jdk.Compilation",
    "jdk.CompilationFailure",
    "jdk.CompilerInlining",
    "jdk.CompilerPhase",
    "jdk.Deoptimization",
    "jdk.GarbageCollection",
];

/// Converts the times and methods of one chunk to those of `history`.
pub struct EventReader<'a> {
    chunk: &'a Chunk,
    vm_start_unix_ns: u64,
    pub history: &'a mut History,
    /// By the method's key in the chunk's constant pool.
    methods: FxHashMap<u64, MethodIndex>,
}

impl<'a> EventReader<'a> {
    pub fn new(chunk: &'a Chunk, vm_start_unix_ns: u64, history: &'a mut History) -> Self {
        Self { chunk, vm_start_unix_ns, history, methods: FxHashMap::default() }
    }

    pub fn get_start_ns(&self, event: Value) -> Option<u64> {
        let unix_ns = self.chunk.convert_timestamp(event.get_number("startTime")?);
        Some(unix_ns.saturating_sub(self.vm_start_unix_ns))
    }

    fn get_duration_ns(&self, event: Value, field: &str) -> Option<u64> {
        Some(self.chunk.convert_duration(event.get_number(field)?))
    }

    pub fn intern_method(&mut self, parent: Value, field: &str) -> Option<MethodIndex> {
        let method = parent.get_field(field)?;
        if let Some(&index) = self.methods.get(&method.key?) {
            return Some(index);
        }
        let class = method.get_field("type")?.get_text("name")?;
        let index = self.history.intern_method(create_method_key(&class, method)?);
        self.methods.insert(method.key?, index);
        Some(index)
    }

    /// Returns `None` if `event` lacks a field, as when a truncated chunk lacks its constants.
    pub fn read_event(&mut self, event: Value) -> Option<()> {
        match event.type_name() {
            "jdk.Compilation" => self.read_compilation(event)?,
            "jdk.CompilerPhase" => {
                let label = event.get_text("phase")?;
                let index = C2_PHASES.iter().position(|(_, end_label)| *end_label == label)?;
                let duration_ns = self.get_duration_ns(event, "duration")?;
                let end_ns = self.get_start_ns(event)?.saturating_add(duration_ns);
                let id = event.get_number("compileId")?;
                let phase_ends = &mut self.history.get_or_insert_compilation(id).phase_end_ns;
                // If C2 retries, each phase ends again.
                let phase_end = &mut phase_ends.get_or_insert_default()[index];
                *phase_end = end_ns.max(*phase_end);
            }
            "jdk.Deoptimization" => self.read_deoptimization(event)?,
            "jdk.GarbageCollection" => {
                let pause_ns = self.get_duration_ns(event, "sumOfPauses")?;
                self.history.gc_pause_ns = self.history.gc_pause_ns.saturating_add(pause_ns);
            }
            _ if self.history.sources.has_xml => {}
            JVM_INFORMATION => {
                self.history.flags = VmFlags::parse(&event.get_text("jvmArguments")?);
                self.history.set_program(&event.get_text("javaArguments")?);
                // `OpenJDK 64-Bit Server VM (VERSION) for ...`
                let description = event.get_text("jvmVersion")?;
                self.history.vm_version = description.split(['(', ')']).nth(1)?.into();
            }
            "jdk.CodeCacheFull" => {
                let time_ns = self.get_start_ns(event)?;
                self.history.add_event(time_ns, EventKind::CodeCacheFull);
            }
            "jdk.CompilationFailure" => {
                let reason = self.history.intern_symbol(&event.get_text("failureMessage")?);
                let id = event.get_number("compileId")?;
                self.history.get_or_insert_compilation(id).failure = Some(reason);
            }
            "jdk.CompilerInlining" => self.read_inlining(event)?,
            _ => {}
        }
        Some(())
    }

    fn read_compilation(&mut self, event: Value) -> Option<()> {
        let id = event.get_number("compileId")?;
        let start_ns = self.get_start_ns(event)?;
        let elapsed_ns = self.get_duration_ns(event, "duration")?;
        self.history.sources.has_jfr_compile_times = true;
        // An XML log that is truncated may not have the compile, or its end.
        let has_result = self.history.compilations.get(&id).is_some_and(|compilation| {
            matches!(compilation.result, CompileResult::Succeeded | CompileResult::Failed)
        });
        let compilation = self.history.get_or_insert_compilation(id);
        compilation.start_ns = Some(start_ns);
        compilation.elapsed_ns = Some(elapsed_ns);
        if has_result {
            return Some(());
        }
        let method = self.intern_method(event, "method")?;
        let compilation = self.history.get_or_insert_compilation(id);
        compilation.level = event.get_number("compileLevel")?;
        compilation.is_osr = event.get_number::<u8>("isOsr")? != 0;
        compilation.code_bytes = event.get_number("codeSize")?;
        compilation.method = Some(method);
        let thread = event.get_field("eventThread");
        compilation.compiler_thread = thread.and_then(|t| t.get_number("osThreadId")).unwrap_or(0);
        if compilation.level < C2_LEVEL {
            compilation.call_sites.clear();
        }
        compilation.call_sites.shrink_to_fit();
        // The field's name is misspelled in the JDK.
        if event.get_number::<u8>("succeded")? != 0 {
            self.history.install_code(id, start_ns.saturating_add(elapsed_ns));
        } else {
            compilation.result = CompileResult::Failed;
        }
        Some(())
    }

    fn read_deoptimization(&mut self, event: Value) -> Option<()> {
        let method = self.intern_method(event, "method")?;
        let position = Position { method, bci: event.get_number("bci")? };
        // A class without line numbers has -1.
        if let Some(line @ 1..=0xffff) = event.get_number::<u32>("lineNumber") {
            self.history.line_numbers.insert(position, line);
        }
        if self.history.sources.has_xml {
            return Some(());
        }
        let time_ns = self.get_start_ns(event)?;
        let compile_id = event.get_number("compileId")?;
        let reason = self.history.intern_symbol(&event.get_text("reason")?);
        let invalidated = !matches!(&*event.get_text("action")?, "none" | "maybe_recompile");
        let compilation = self.history.get_or_insert_compilation(compile_id);
        // If JFR missed the compile, the method that trapped is the only one known.
        if compilation.method.is_none() {
            compilation.method = Some(method);
            compilation.level = C2_LEVEL;
        }
        // Several threads can trap in the same code.
        let invalidated = invalidated && compilation.removed_ns.is_none();
        if invalidated {
            compilation.removed_ns = Some(time_ns);
        }
        let position = Some(position);
        let trap = Deoptimization { compile_id, reason, position, invalidated, inferred: false };
        self.history.add_event(time_ns, EventKind::Deoptimized(trap));
        Some(())
    }

    fn read_inlining(&mut self, event: Value) -> Option<()> {
        let method = self.intern_method(event, "caller")?;
        let callee = event.get_field("callee")?;
        let callee = create_method_key(&callee.get_text("type")?, callee)?;
        let is_refused = event.get_number::<u8>("succeeded")? == 0;
        let message = event.get_text("message")?;
        let site = CallSite {
            position: Position { method, bci: event.get_number("bci")? },
            callee: self.history.intern_method(callee),
            call_count: None,
            refusal: is_refused.then(|| self.history.intern_symbol(&message)),
            megamorphic_receivers: None,
        };
        let compilation = self.history.get_or_insert_compilation(event.get_number("compileId")?);
        compilation.call_sites.push(site);
        Some(())
    }
}

fn create_method_key(class: &str, method: Value) -> Option<MethodKey> {
    Some(MethodKey::new(class, &method.get_text("name")?, &method.get_text("descriptor")?))
}
