//! Records a [`History`] in a tracker: the events in time order, then each method's samples.

use std::time::Duration;

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::history::{
    self, C2_LEVEL, C2_PHASES, CallSite, Compilation, CompileId, CompileResult, EventKind, History,
    MethodIndex, Position, Tier,
};
use super::limits;
use super::overhead::OverheadFilter;
use super::reasons::{self, ReasonRow};
use crate::import::outcome::{Counter, Outcome, Tracker};
use crate::stats::{
    self, Activity, AttemptTimes, Cause, Class, Deoptimization, DetachedAttempt, InliningDecision,
    MegamorphicSite, Method, MethodId, Reason, ReasonDescription, Samples, TierId, Topic, VmEvent,
    Why,
};

/// Indexed by [`Tier`].
pub const TIERS: &[(&str, stats::Tier)] = &[
    ("interpreter", stats::Tier::Interpreter),
    ("C1", stats::Tier::Baseline),
    ("C2", stats::Tier::Optimized),
];

/// JFR's default, for a recording with too few samples to measure the period.
const DEFAULT_SAMPLE_PERIOD_NS: u64 = 20_000_000;

/// The prefix of the reason of a `make_not_compilable` that repeats a task's failure.
const TASK_FAILURE_PREFIX: &str = "MethodCompilable_";

/// The tracker has one piece of code for each key, where HotSpot has one for each loop.
type CodeKey = (MethodIndex, Tier, bool);

/// The records that only the recording caused.
#[derive(Default)]
pub struct OmittedCounts {
    pub compile_count: u64,
    pub trap_count: u64,
    /// The deoptimizations that are not traps.
    pub invalidation_count: u64,
}

/// `history.events` must be sorted.
pub fn record_history(history: &History, tracker: &Tracker) -> OmittedCounts {
    let get_tier_id = |index: usize| tracker.tier(TIERS[index].0).expect("the tracker has `TIERS`");
    let mut replay = Replay {
        history,
        tracker,
        tier_ids: std::array::from_fn(get_tier_id),
        filter: OverheadFilter::new(history),
        method_ids: vec![None; history.methods.len()],
        compiler_threads: IndexSet::new(),
        final_code: FxHashSet::default(),
        not_compilable_methods: FxHashSet::default(),
        c2_obstacles: FxHashMap::default(),
        omitted: OmittedCounts::default(),
    };
    replay.describe_reasons();
    replay.record_events();
    replay.record_methods();
    replay.omitted
}

struct Replay<'a> {
    history: &'a History,
    tracker: &'a Tracker,
    tier_ids: [TierId; 3],
    filter: OverheadFilter<'a>,
    /// A method is declared when a record first refers to it.
    method_ids: Vec<Option<MethodId>>,
    compiler_threads: IndexSet<u64>,
    /// The keys that have received code which is still entrant at the end of the run.
    final_code: FxHashSet<CodeKey>,
    not_compilable_methods: FxHashSet<MethodIndex>,
    /// Why C2 failed on a method, or refused it.
    c2_obstacles: FxHashMap<MethodIndex, Why>,
    omitted: OmittedCounts,
}

impl<'a> Replay<'a> {
    fn describe_reasons(&self) {
        let describe = |topic, name: &str, row: &ReasonRow, remedy| {
            let mut description = ReasonDescription::new(topic, name, row.explanation, row.advice);
            description.cause = row.cause;
            description.remedy = remedy;
            self.tracker.describe_reason(description);
        };
        for row in &reasons::INLINING_REASONS {
            describe(Topic::Inlining, row.name, row, Vec::new());
        }
        for (other_names, row) in &reasons::DEOPTIMIZATION_REASONS {
            for name in other_names.iter().chain([&row.name]) {
                describe(Topic::Deoptimization, name, row, Vec::new());
            }
        }
        let row = &reasons::CODE_CACHE_FULL;
        describe(
            Topic::Event,
            row.name,
            row,
            vec![limits::build_code_cache_remedy(&self.history.flags)],
        );
    }

    fn register_reason(&self, row: &ReasonRow, class: fn(Cause) -> Class) -> Reason<Outcome> {
        let cause = row.cause.expect("the reason of an attempt or a refusal has a cause");
        self.tracker.register_reason(row.name, class(cause), row.explanation, row.advice)
    }

    /// Registers the reason that HotSpot spells `message`. `is_permanent` gives an unknown one its cause.
    fn register_failure(&self, message: &str, is_permanent: bool) -> (Reason<Outcome>, Why) {
        if let Some(row) = reasons::find_failure_reason(message) {
            let why = limits::describe_failure(row, message, &self.history.flags);
            return (self.register_reason(row, Class::NotCompiled), why);
        }
        let cause = if is_permanent { Cause::Limit } else { Cause::Transient };
        let explanation = "HotSpot gave this reason for not compiling the method.";
        (
            self.tracker.register_reason(message, Class::NotCompiled(cause), explanation, ""),
            Why::default(),
        )
    }

    fn declare_method(&mut self, index: MethodIndex) -> MethodId {
        *self.method_ids[index.0 as usize].get_or_insert_with(|| {
            self.tracker.declare_methods([Method::new(self.history.key(index).format_name())]).id(0)
        })
    }

    fn record_events(&mut self) {
        let history = self.history;
        let mut code_cache_full_times = Vec::new();
        for event in &history.events {
            match event.kind {
                EventKind::MadeNotCompilable { method, .. } => {
                    _ = self.not_compilable_methods.insert(method)
                }
                EventKind::CodeCacheFull => code_cache_full_times.push(event.time_ns),
                _ => {}
            }
        }
        if let Some(&time_ns) = code_cache_full_times.first() {
            let mut event = VmEvent::new(reasons::CODE_CACHE_FULL.name);
            event.time_ns = Some(time_ns);
            event.stops_compilation = true;
            if code_cache_full_times.len() > 1 {
                event.detail = format!("the first of {} times", code_cache_full_times.len());
            }
            self.tracker.record_event(event);
        }
        for event in &history.events {
            match &event.kind {
                &EventKind::CompileEnded(id) => match self.find_program_compile(id) {
                    Some((method, compilation)) => self.record_compile(method, compilation),
                    None => self.omitted.compile_count += 1,
                },
                EventKind::Deoptimized(record) => self.record_deoptimization(record, event.time_ns),
                &EventKind::Discarded(id) => {
                    if let Some((method, code)) = self.find_program_compile(id) {
                        self.discard_code((method, code.tier(), code.is_osr));
                    }
                }
                &EventKind::MadeNotCompilable { method, level, reason } => {
                    self.record_not_compilable(method, level, history.text(reason));
                }
                EventKind::CodeCacheFull => {}
            }
        }
    }

    fn find_program_compile(&self, id: CompileId) -> Option<(MethodIndex, &'a Compilation)> {
        let compilation = self.history.compilations.get(&id)?;
        let method =
            compilation.method.filter(|&method| self.filter.keeps_compile(method, compilation))?;
        Some((method, compilation))
    }

    fn discard_code(&mut self, key @ (method, tier, is_osr): CodeKey) {
        if !self.final_code.contains(&key) {
            let method_id = self.declare_method(method);
            self.tracker.discard_code(method_id, self.tier_ids[tier as usize], is_osr);
        }
    }

    fn record_compile(&mut self, method: MethodIndex, compilation: &Compilation) {
        let mut attempt = self.begin_attempt(method, compilation);
        let code_bytes = compilation.code_bytes.into();
        match compilation.result {
            CompileResult::Succeeded => {
                let key = (method, compilation.tier(), compilation.is_osr);
                if compilation.removed_ns.is_none() && self.history.sources.has_xml {
                    self.final_code.insert(key);
                }
                // JFR has no event for the C1 code that C2 code replaces.
                if key.1 == Tier::C2 && !self.history.sources.has_xml {
                    self.discard_code((method, Tier::C1, compilation.is_osr));
                }
                if compilation.tier() == Tier::C2 {
                    return attempt.optimized(code_bytes);
                }
                let (row, why) = self.explain_c1_compile(method, compilation.level);
                if row.name == reasons::TIERED_STOP_AT_LEVEL.name {
                    attempt.mark_cold();
                }
                attempt.baseline(self.register_reason(row, Class::NotOptimized), why, code_bytes);
            }
            CompileResult::Failed => {
                let Some(message) = compilation.failure.map(|symbol| self.history.text(symbol))
                else {
                    let reason =
                        self.register_reason(&reasons::UNKNOWN_FAILURE, Class::NotCompiled);
                    return attempt.not_compiled(reason, Why::default());
                };
                let is_permanent = self.not_compilable_methods.contains(&method);
                let (reason, why) = self.register_failure(message, is_permanent);
                if compilation.tier() == Tier::C2 {
                    self.add_c2_obstacle(method, message, &why);
                }
                attempt.not_compiled(reason, why);
            }
            // The attempt is abandoned.
            CompileResult::NotStarted | CompileResult::Unfinished => drop(attempt),
        }
    }

    fn add_c2_obstacle(&mut self, method: MethodIndex, message: &str, why: &Why) {
        let row = reasons::find_failure_reason(message);
        if row.is_none_or(|row| row.cause != Some(Cause::Transient)) {
            let detail = if why.detail.is_empty() { message } else { &why.detail };
            self.c2_obstacles.insert(method, Why { detail: detail.into(), ..why.clone() });
        }
    }

    fn explain_c1_compile(&self, method: MethodIndex, level: u8) -> (&'static ReasonRow, Why) {
        if let Some(stop_level) = self.history.flags.get_stop_level() {
            let detail = format!("-XX:TieredStopAtLevel={stop_level}");
            let remedy = vec![format!("-XX:TieredStopAtLevel={C2_LEVEL}")];
            return (&reasons::TIERED_STOP_AT_LEVEL, Why { detail, location: None, remedy });
        }
        match (level, self.c2_obstacles.get(&method)) {
            (1, Some(why)) => (&reasons::NOT_COMPILABLE_BY_C2, why.clone()),
            (1, None) if self.not_compilable_methods.contains(&method) => {
                (&reasons::NOT_COMPILABLE_BY_C2, Why::default())
            }
            (1, None) => (&reasons::TRIVIAL_METHOD, Why::default()),
            _ => (&reasons::PROFILING, Why { detail: format!("level {level}"), ..Why::default() }),
        }
    }

    fn begin_attempt(
        &mut self,
        method: MethodIndex,
        compilation: &Compilation,
    ) -> DetachedAttempt<Outcome> {
        let method_id = self.declare_method(method);
        let times = AttemptTimes {
            start: compilation.start_ns.or(compilation.installed_ns).map(Duration::from_nanos),
            elapsed: compilation.elapsed_ns.map(Duration::from_nanos),
            cpu: None,
            thread: self.compiler_threads.insert_full(compilation.compiler_thread).0 as u32,
        };
        let mut attempt = self.tracker.finished_attempt(method_id, times);
        attempt.in_tier(self.tier_ids[compilation.tier() as usize]);
        if let Some((queued_ns, start_ns)) = compilation.queued_ns.zip(compilation.start_ns) {
            attempt.queued_for(Duration::from_nanos(start_ns.saturating_sub(queued_ns)));
        }
        if compilation.is_osr {
            attempt.at_loop(
                compilation.osr_bci.map_or("an unknown bci".into(), |bci| format!("bci {bci}")),
            );
        }
        let bytecode_size = self.history.method(method).bytecode_size.unwrap_or(0);
        self.tracker.count(Counter::BytecodeBytes, bytecode_size.into());
        self.add_phases(&mut attempt, compilation);
        if compilation.tier() == Tier::C2 && compilation.result == CompileResult::Succeeded {
            for site in &compilation.call_sites {
                attempt.call_site(self.record_call_site(method, site));
            }
        }
        attempt
    }

    fn add_phases(&self, attempt: &mut DetachedAttempt<Outcome>, compilation: &Compilation) {
        let compiler = self.tracker.register_phase(TIERS[compilation.tier() as usize].0);
        let mut remaining_ns = compilation.elapsed_ns.unwrap_or(0);
        let mut add_phase = |path: &str, duration_ns: u64| {
            let duration_ns = duration_ns.min(remaining_ns);
            remaining_ns -= duration_ns;
            let phases = path.split('/').map(|name| self.tracker.register_phase(name));
            let path: Vec<_> = [compiler].into_iter().chain(phases).collect();
            attempt.add_phase_time(&path, Duration::from_nanos(duration_ns));
        };
        if let (Some(phase_ends), Some(mut start_ns)) =
            (&compilation.phase_end_ns, compilation.start_ns)
        {
            // A phase's time is unknown if the end of the previous one is.
            for ((name, _), &end_ns) in C2_PHASES.iter().zip(&**phase_ends) {
                let Some(duration_ns) = end_ns.checked_sub(start_ns) else { break };
                add_phase(name, duration_ns);
                start_ns = end_ns;
            }
        } else if !self.history.sources.has_jfr_compile_times {
            // These are multiples of 1 ms, and would not fit in JFR's precise compile times.
            for &(path, duration_ns) in &compilation.logged_phases {
                add_phase(self.history.text(path), duration_ns);
            }
        }
        if compilation.elapsed_ns.is_some() {
            attempt.add_phase_time(&[compiler], Duration::from_nanos(remaining_ns));
        }
    }

    /// Records `site` as megamorphic if it is, and returns its inlining decision.
    fn record_call_site(&mut self, root_method: MethodIndex, site: &CallSite) -> InliningDecision {
        let history = self.history;
        // Only some calls have a known line, and those vary between runs.
        let location =
            self.qualify_location(root_method, site.position, format!("bci {}", site.position.bci));
        let call_count = site.call_count.map(u64::from);
        if let Some(receivers) = site.megamorphic_receivers {
            let mut record = MegamorphicSite::new(&location);
            let callee = history.key(site.callee).format_name();
            record.detail = format!("{callee} on {}", history.text(receivers));
            record.call_count = call_count;
            record.inferred = true;
            self.tracker.record_megamorphic_site(self.declare_method(root_method), record);
        }
        let mut decision = InliningDecision::new(self.declare_method(site.callee), location);
        decision.call_count = call_count;
        if let Some(reason) = site.refusal.map(|symbol| history.text(symbol)) {
            decision.refused = Some(reason.into());
            let callee_size = history.method(site.callee).bytecode_size;
            decision.detail = limits::describe_inlining_limit(reason, callee_size, &history.flags)
                .unwrap_or_default();
        }
        decision
    }

    /// Adds the name of the inlined method to `location`, if `position` is in one.
    fn qualify_location(
        &self,
        root_method: MethodIndex,
        position: Position,
        location: String,
    ) -> String {
        if position.method == root_method {
            return location;
        }
        format!("{location} in {}", self.history.key(position.method).format_name())
    }

    fn record_deoptimization(&mut self, record: &history::Deoptimization, time_ns: u64) {
        let history = self.history;
        let Some((method, code)) = self.find_program_compile(record.compile_id) else {
            match record.position {
                Some(_) => self.omitted.trap_count += 1,
                None => self.omitted.invalidation_count += 1,
            }
            return;
        };
        let mut deoptimization = Deoptimization::new(history.text(record.reason));
        deoptimization.location = record.position.map(|position| {
            let location = match history.line_numbers.get(&position) {
                Some(line) => format!("{}:{line}", history.key(position.method).infer_file_name()),
                None => format!("bci {}", position.bci),
            };
            self.qualify_location(method, position, location)
        });
        deoptimization.time_ns = Some(time_ns);
        deoptimization.invalidated =
            record.invalidated && !self.final_code.contains(&(method, code.tier(), code.is_osr));
        deoptimization.tier = Some(self.tier_ids[code.tier() as usize]);
        deoptimization.at_loop = code.is_osr;
        deoptimization.inferred = record.inferred;
        self.tracker.record_deoptimization(self.declare_method(method), deoptimization);
    }

    fn record_not_compilable(&mut self, method: MethodIndex, level: u8, message: &str) {
        // JDK 11 gives a task's failure no reason here.
        let repeats_task_failure = message.is_empty() || message.starts_with(TASK_FAILURE_PREFIX);
        if repeats_task_failure || !self.filter.keeps_method(method) {
            return;
        }
        let (reason, why) = self.register_failure(message, true);
        if level >= C2_LEVEL {
            self.add_c2_obstacle(method, message, &why);
        }
        self.tracker.record_refusal(self.declare_method(method), reason, why, false);
    }

    /// Records what has no time: samples and inferred refusals.
    fn record_methods(&mut self) {
        let history = self.history;
        let period_ns = history.sample_period_ns.unwrap_or(DEFAULT_SAMPLE_PERIOD_NS);
        let period = Duration::from_nanos(period_ns);
        let requested_methods: FxHashSet<_> =
            history.compilations.values().filter_map(|compilation| compilation.method).collect();
        let is_compiler_stopped = history.flags.is_interpreter_only()
            || history.events.iter().any(|event| matches!(event.kind, EventKind::CodeCacheFull));

        for (index, method) in (0..).map(MethodIndex).zip(history.methods.values()) {
            if !self.filter.keeps_method(index) {
                continue;
            }
            for (tier_id, count) in self.tier_ids.into_iter().zip(method.sample_counts) {
                if count > 0 {
                    self.tracker.add_samples(
                        self.declare_method(index),
                        tier_id,
                        Samples::new(count, period),
                    );
                }
            }
            if history.flags.get_stop_level().is_some() && limits::has_many_samples(method) {
                self.tracker.mark_hot(self.declare_method(index));
            }
            if !requested_methods.contains(&index)
                && !is_compiler_stopped
                && !self.not_compilable_methods.contains(&index)
                && let Some((row, why)) = limits::infer_refusal(method, history)
            {
                let reason = self.register_reason(row, Class::NotCompiled);
                self.tracker.record_refusal(self.declare_method(index), reason, why, true);
            }
        }

        let gc_pauses = Samples {
            count: history.gc_pause_ns / period_ns,
            time: Duration::from_nanos(history.gc_pause_ns),
        };
        let native_samples = Samples::new(history.native_sample_count, period);
        for (activity, samples) in
            [(Activity::GarbageCollection, gc_pauses), (Activity::Builtin, native_samples)]
        {
            if !samples.time.is_zero() {
                self.tracker.add_activity_samples(activity, samples);
            }
        }
        if history.has_samples() {
            self.tracker.mark_sample_tiers_inferred();
        }
    }
}
