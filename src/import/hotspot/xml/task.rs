//! Reads one `task` of a compiler thread's log: its times, its result, its phases, the sizes of
//! the methods that it calls, and C2's inlining decisions.

use rustc_hash::FxHashMap;

use super::elements::Element;
use super::tty::read_compile_header;
use crate::import::hotspot::history::{
    CallSite, CompileId, CompileResult, HUGE_METHOD_LIMIT, History, MethodIndex, Position, Tier,
};
use crate::import::hotspot::names::{MethodKey, format_class_name, format_type_descriptor};

/// The failure of a task that left the queue without being compiled.
const STALE_TASK: &str = "stale task";

/// C2's reason for a call that it compiles to a dispatch through a method table.
const VIRTUAL_CALL: &str = "virtual call";

/// HotSpot nests phases two deep.
const MAX_PHASE_DEPTH: usize = 8;

/// The `call` to which the next inlining decision applies.
struct Call {
    callee: MethodIndex,
    count: Option<u32>,
    megamorphic_receivers: Option<String>,
}

pub struct TaskReader {
    id: CompileId,
    /// C1's inlining decisions are skipped: C1 inlines only tiny methods, in code that C2 replaces.
    is_c2: bool,
    /// The task declares each type and method once, with an id, before it refers to it.
    type_names: FxHashMap<u32, String>,
    methods: FxHashMap<u32, MethodIndex>,
    /// The methods being parsed, outermost first, each with its current instruction.
    parse_stack: Vec<Position>,
    call: Option<Call>,
    phase_stack: Vec<String>,
    last_phase_change_ns: u64,
}

impl TaskReader {
    /// Starts to read the task whose start tag is `element`.
    pub fn new(element: &Element, thread: u64, history: &mut History) -> Option<Self> {
        let id = read_compile_header(element, history)?;
        let start_ns = element.get_time_ns()?;
        let compilation = history.get_or_insert_compilation(id);
        if compilation.result == CompileResult::NotStarted {
            compilation.result = CompileResult::Unfinished;
        }
        compilation.start_ns = Some(start_ns);
        compilation.compiler_thread = thread;
        compilation.call_sites.clear();
        compilation.logged_phases.clear();
        Some(Self {
            id,
            is_c2: compilation.tier() == Tier::C2,
            type_names: FxHashMap::default(),
            methods: FxHashMap::default(),
            parse_stack: Vec::new(),
            call: None,
            phase_stack: Vec::new(),
            last_phase_change_ns: start_ns,
        })
    }

    /// Returns `None` if `element` lacks a required attribute.
    pub fn read_element(&mut self, element: &Element, history: &mut History) -> Option<()> {
        match element.name() {
            "type" | "klass" => {
                self.type_names.insert(element.get_number("id")?, element.get_text("name")?.into());
            }
            "method" => self.declare_method(element, history)?,
            "phase" | "phase_done" => self.change_phase(element, history)?,
            "failure" => {
                let reason = element.get_text("reason")?;
                // C2 starts again, in the same task, with one optimization disabled.
                if reason.starts_with("retry") {
                    self.parse_stack.clear();
                    history.get_or_insert_compilation(self.id).call_sites.clear();
                }
                // The last failure is the task's result.
                let reason = history.intern_symbol(&reason);
                history.get_or_insert_compilation(self.id).failure = Some(reason);
            }
            "task_done" => self.finish_task(element, history)?,
            _ if !self.is_c2 => {}
            "parse" => {
                self.parse_stack.push(Position { method: self.get_method(element)?, bci: 0 })
            }
            "bc" if let Some(position) = self.parse_stack.last_mut() => {
                position.bci = element.get_number("bci")?;
            }
            "call" => {
                let count = element.get_number("count");
                let megamorphic_receivers = count.and_then(|n| self.format_receivers(element, n));
                self.call =
                    Some(Call { callee: self.get_method(element)?, count, megamorphic_receivers });
            }
            "inline_success" => self.add_decision(None, history),
            "inline_fail" => self.add_decision(Some(&element.get_text("reason")?), history),
            _ => {}
        }
        Some(())
    }

    pub fn read_end_tag(&mut self, name: &str) {
        if name == "parse" {
            self.parse_stack.pop();
        }
    }

    fn get_method(&self, element: &Element) -> Option<MethodIndex> {
        self.methods.get(&element.get_number("method")?).copied()
    }

    fn get_type_name(&self, id: &str) -> Option<&str> {
        self.type_names.get(&id.parse().ok()?).map(String::as_str)
    }

    fn declare_method(&mut self, element: &Element, history: &mut History) -> Option<()> {
        let bytecode_size: Option<u32> = element.get_number("bytes");
        // A caller's task is the only record of a method that is too large to be compiled.
        if !self.is_c2 && bytecode_size.is_none_or(|size| size <= HUGE_METHOD_LIMIT) {
            return Some(());
        }
        let get_descriptor = |id: &str| self.get_type_name(id).map(format_type_descriptor);
        let parameter_ids = element.get_text("arguments").unwrap_or_default();
        let parameters: String =
            parameter_ids.split_whitespace().map(get_descriptor).collect::<Option<_>>()?;
        let descriptor = format!("({parameters}){}", get_descriptor(&element.get_text("return")?)?);
        let class = self.get_type_name(&element.get_text("holder")?)?;
        let index =
            history.intern_method(MethodKey::new(class, &element.get_text("name")?, &descriptor));
        self.methods.insert(element.get_number("id")?, index);

        let method = history.method_mut(index);
        method.bytecode_size = bytecode_size.or(method.bytecode_size);
        method.invocation_count =
            method.invocation_count.max(element.get_number("iicount").unwrap_or(0));
        Some(())
    }

    /// Describes the receivers of a `call`, if the two types that the profile has room for do not
    /// account for all `call_count` calls.
    fn format_receivers(&self, element: &Element, call_count: u32) -> Option<String> {
        let mut remaining_count = call_count;
        let mut description = String::new();
        for (type_attribute, count_attribute) in
            [("receiver", "receiver_count"), ("receiver2", "receiver2_count")]
        {
            let Some(type_id) = element.get_text(type_attribute) else { break };
            let count: u32 = element.get_number(count_attribute)?;
            remaining_count = remaining_count.checked_sub(count)?;
            let percent = 100.0 * f64::from(count) / f64::from(call_count);
            let class = format_class_name(self.get_type_name(&type_id)?);
            description += &format!("{class} {percent:.0}%, ");
        }
        let percent = 100.0 * f64::from(remaining_count) / f64::from(call_count);
        (remaining_count > 0 && !description.is_empty())
            .then(|| format!("{description}other types {percent:.0}%"))
    }

    fn add_decision(&mut self, refusal: Option<&str>, history: &mut History) {
        let (Some(call), Some(&position)) = (self.call.take(), self.parse_stack.last()) else {
            return;
        };
        let receivers = call.megamorphic_receivers.filter(|_| refusal == Some(VIRTUAL_CALL));
        let site = CallSite {
            position,
            callee: call.callee,
            call_count: call.count,
            refusal: refusal.map(|reason| history.intern_symbol(reason)),
            megamorphic_receivers: receivers.map(|receivers| history.intern_symbol(&receivers)),
        };
        history.get_or_insert_compilation(self.id).call_sites.push(site);
    }

    fn change_phase(&mut self, element: &Element, history: &mut History) -> Option<()> {
        let time_ns = element.get_time_ns()?;
        let self_ns = time_ns.saturating_sub(self.last_phase_change_ns);
        self.last_phase_change_ns = time_ns;
        if self_ns > 0 && (1..=MAX_PHASE_DEPTH).contains(&self.phase_stack.len()) {
            let path = history.intern_symbol(&self.phase_stack.join("/"));
            history.get_or_insert_compilation(self.id).logged_phases.push((path, self_ns));
        }
        if element.name() == "phase" {
            self.phase_stack.push(element.get_text("name")?.into());
        } else {
            self.phase_stack.pop();
        }
        Some(())
    }

    fn finish_task(&self, element: &Element, history: &mut History) -> Option<()> {
        let end_ns = element.get_time_ns()?;
        let has_succeeded = element.get_number::<u8>("success")? == 1;
        history.end_ns = history.end_ns.max(end_ns);
        let failure = history.get_or_insert_compilation(self.id).failure;
        let is_stale = failure.is_some_and(|reason| history.text(reason) == STALE_TASK);
        let compilation = history.get_or_insert_compilation(self.id);
        compilation.elapsed_ns = compilation.start_ns.map(|start| end_ns.saturating_sub(start));
        compilation.call_sites.shrink_to_fit();
        if has_succeeded {
            compilation.code_bytes = element.get_number("nmsize").unwrap_or(compilation.code_bytes);
            history.install_code(self.id, end_ns);
        } else if is_stale {
            compilation.result = CompileResult::NotStarted;
        } else {
            compilation.result = CompileResult::Failed;
        }
        Some(())
    }
}
