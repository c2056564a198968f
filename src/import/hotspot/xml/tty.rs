//! Reads the XML log's `tty` section: what all threads log in time order, which is queued tasks,
//! installed code, uncommon traps and invalidations.

use rustc_hash::FxHashMap;

use super::elements::Element;
use crate::import::hotspot::history::{
    C2_LEVEL, CompileId, Deoptimization, EventKind, History, MethodIndex, Position, Tier,
};
use crate::import::hotspot::names::MethodKey;
use crate::import::hotspot::reasons::{DEPENDENCY_FAILED, UNKNOWN_INVALIDATION};

/// The reasons with which JDK 25 makes code not entrant in order to replace it.
const REPLACEMENT_REASONS: [&str; 2] = ["not used", "OSR invalidation"];

/// What a thread logged last, which explains a `make_not_entrant` that follows it.
#[derive(Clone, Copy)]
enum Trigger {
    Trap { event_index: usize },
    DependencyFailure,
}

#[derive(Default)]
pub struct TtyReader {
    /// The thread that wrote the current element.
    writer: u64,
    /// Never decreases, so that sorting by time keeps this section's order.
    time_ns: u64,
    triggers: FxHashMap<u64, Trigger>,
    /// The index of the trap whose innermost frame is the next `jvms`.
    trap_without_position: Option<usize>,
}

impl TtyReader {
    /// Returns `None` if `element` lacks a required attribute.
    pub fn read_element(&mut self, element: &Element, history: &mut History) -> Option<()> {
        self.time_ns = self.time_ns.max(element.get_time_ns().unwrap_or(0));
        history.end_ns = history.end_ns.max(self.time_ns);
        let trap_without_position = self.trap_without_position.take();
        match element.name() {
            "writer" => self.writer = element.get_number("thread")?,
            "task_queued" => {
                self.triggers.remove(&self.writer);
                let id = read_compile_header(element, history)?;
                let compilation = history.get_or_insert_compilation(id);
                compilation.queued_ns = Some(self.time_ns);
                compilation.requesting_thread = Some(self.writer);
            }
            // The other kinds are wrappers of native methods, which no compiler produces.
            "nmethod" if element.get_text("compile_kind").is_none_or(|kind| kind == "osr") => {
                let id = read_compile_header(element, history)?;
                // The task has the size of the code alone, but a killed VM may not have logged it.
                history.get_or_insert_compilation(id).code_bytes = element.get_number("size")?;
                history.install_code(id, self.time_ns);
            }
            "uncommon_trap" => {
                let trap = Deoptimization {
                    compile_id: element.get_number("compile_id")?,
                    reason: history.intern_symbol(&element.get_text("reason")?),
                    position: None,
                    invalidated: false,
                    inferred: false,
                };
                let event_index = history.add_event(self.time_ns, EventKind::Deoptimized(trap));
                self.trap_without_position = Some(event_index);
                self.triggers.insert(element.get_number("thread")?, Trigger::Trap { event_index });
            }
            "jvms" if let Some(event_index) = trap_without_position => {
                let method = read_method(element, history)?;
                if let EventKind::Deoptimized(trap) = &mut history.events[event_index].kind {
                    trap.position = element.get_number("bci").map(|bci| Position { method, bci });
                }
            }
            "dependency_failed" => {
                _ = self.triggers.insert(self.writer, Trigger::DependencyFailure)
            }
            "make_not_entrant" | "make_unloaded" => self.remove_code(element, history)?,
            "make_not_compilable" => {
                let kind = EventKind::MadeNotCompilable {
                    method: read_method(element, history)?,
                    // Level -1 means every level.
                    level: element.get_number("level").unwrap_or(C2_LEVEL),
                    reason: history.intern_symbol(&element.get_text("reason").unwrap_or_default()),
                };
                history.add_event(self.time_ns, kind);
            }
            "code_cache_full" => _ = history.add_event(self.time_ns, EventKind::CodeCacheFull),
            _ => {}
        }
        Some(())
    }

    /// Classifies a `make_not_entrant` as part of a trap, a deoptimization of its own, or a discard.
    fn remove_code(&mut self, element: &Element, history: &mut History) -> Option<()> {
        let compile_id = element.get_number("compile_id")?;
        let trigger = self.triggers.get(&element.get_number("thread")?).copied();
        // JDK 17 logs the element again when the sweeper frees the code.
        let Some(code) = history
            .compilations
            .get_mut(&compile_id)
            .filter(|code| code.installed_ns.is_some() && code.removed_ns.is_none())
        else {
            return Some(());
        };
        code.removed_ns = Some(self.time_ns);
        let tier = code.tier();

        if let Some(Trigger::Trap { event_index }) = trigger
            && let EventKind::Deoptimized(trap) = &mut history.events[event_index].kind
            && trap.compile_id == compile_id
        {
            trap.invalidated = true;
            return Some(());
        }
        let logged_reason = element.get_text("reason");
        let is_freed = element.name() == "make_unloaded" || element.get_text("zombie").is_some();
        let reason = match (logged_reason.as_deref(), trigger) {
            (Some(reason), _) if REPLACEMENT_REASONS.iter().any(|r| reason.starts_with(r)) => None,
            (Some(reason), _) => Some(reason),
            // JDK 17 logs no reason.
            (None, _) if is_freed || is_replaced(compile_id, history) => None,
            (None, Some(Trigger::DependencyFailure)) => Some(DEPENDENCY_FAILED),
            // The tiering policy also discards C1 code before it has a replacement.
            (None, _) => (tier == Tier::C2).then_some(UNKNOWN_INVALIDATION),
        };
        let kind = reason.map_or(EventKind::Discarded(compile_id), |reason| {
            EventKind::Deoptimized(Deoptimization {
                compile_id,
                reason: history.intern_symbol(reason),
                position: None,
                invalidated: true,
                inferred: logged_reason.is_none(),
            })
        });
        history.add_event(self.time_ns, kind);
        Some(())
    }
}

/// Whether the method has newer code for the same entry point as compile `id`.
fn is_replaced(id: CompileId, history: &History) -> bool {
    let old_code = &history.compilations[&id];
    old_code.method.is_some_and(|method| {
        let mut newer_code = history.iter_recent_code(method).take_while(|&(other, _)| other != id);
        newer_code.any(|(_, code)| code.osr_bci == old_code.osr_bci)
    })
}

/// Reads the attributes that `task_queued`, `task` and `nmethod` share.
pub fn read_compile_header(element: &Element, history: &mut History) -> Option<CompileId> {
    let id = element.get_number("compile_id")?;
    let known_method = history.compilations.get(&id).and_then(|compilation| compilation.method);
    let method = known_method.or_else(|| read_method(element, history))?;
    // A task omits `level` if it is the VM's highest.
    let highest_level = history.flags.get_stop_level().map_or(C2_LEVEL, |level| level as u8);
    let compilation = history.get_or_insert_compilation(id);
    if known_method.is_none() {
        compilation.method = Some(method);
        compilation.level = highest_level;
        compilation.is_osr = element.get_text("compile_kind").as_deref() == Some("osr");
        compilation.osr_bci = element.get_number("osr_bci");
    }
    compilation.level = element.get_number("level").unwrap_or(compilation.level);
    Some(id)
}

fn read_method(element: &Element, history: &mut History) -> Option<MethodIndex> {
    let index = history.intern_method(MethodKey::parse(&element.get_text("method")?)?);
    history.method_mut(index).bytecode_size = element.get_number("bytes");
    Some(index)
}
