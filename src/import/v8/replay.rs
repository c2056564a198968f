//! Records a process's history into a tracker, together with what can be inferred from it.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::history::{
    Compile, CompileResult, Event, EventIndex, EventKind, FunctionIndex, History, SourcePosition,
    StringIndex, TIERS, Tier,
};
use super::limits::Limits;
use super::names::{Locations, build_methods};
use super::reasons;
use super::trace::PHASES;
use crate::import::outcome::{Counter, Outcome, Tracker};
use crate::stats::{
    AttemptTimes, Deoptimization, Idle, InliningDecision, MegamorphicSite, MethodId, PhaseId,
    Reason, Samples, TierId, Why,
};

/// One sample can show a wrong caller, if it interrupts a prologue.
const MIN_CALL_SAMPLE_COUNT: u64 = 2;

/// A function with this many samples was hot, so the log does not show why it has no code.
const MIN_HOT_SAMPLE_COUNT: u64 = 10;

pub(super) struct Replay<'a> {
    history: &'a History,
    tracker: &'a Tracker,
    locations: &'a Locations<'a>,
    limits: Limits,
    /// Indexed by [`FunctionIndex`]. `None` for the recording's own functions.
    methods: Vec<Option<MethodId>>,
    tiers: [TierId; 4],
    phases: [PhaseId; 3],
    baseline_reason: Reason<Outcome>,
    /// The recorded name of each reason, by V8's name and whether it is a repeat.
    deoptimization_names: HashMap<(StringIndex, bool), String>,
    /// The name of each function that had a compile aborted, with the reason.
    aborted_functions: HashSet<(StringIndex, StringIndex)>,
    permanent_reasons: HashSet<StringIndex>,
}

impl<'a> Replay<'a> {
    pub fn new(history: &'a History, tracker: &'a Tracker, locations: &'a Locations) -> Self {
        let (functions, declarations): (Vec<_>, Vec<_>) =
            build_methods(history, locations).into_iter().unzip();
        let mut methods = vec![None; history.functions.len()];
        for (function, id) in functions.into_iter().zip(tracker.declare_methods(declarations).ids())
        {
            methods[function] = Some(id);
        }
        reasons::describe_inlining_limit(tracker);
        Self {
            history,
            tracker,
            locations,
            limits: Limits::new(history),
            methods,
            tiers: TIERS.map(|(name, _)| tracker.tier(name).expect("the session declares `TIERS`")),
            phases: PHASES.map(|name| tracker.register_phase(name)),
            baseline_reason: reasons::register_baseline_reason(tracker),
            deoptimization_names: HashMap::new(),
            aborted_functions: HashSet::new(),
            permanent_reasons: history.disabled_functions.iter().map(|entry| entry.1).collect(),
        }
    }

    pub fn record_history(mut self) {
        let history = self.history;
        let mut failed_compiles = history.failed_compiles.iter().peekable();
        for (index, event) in history.events.iter().enumerate() {
            self.record_event(Some(index), event);
            let following = failed_compiles.next_if(|&(&previous, _)| previous == index);
            for event in following.into_iter().flat_map(|(_, events)| events) {
                self.record_event(None, event);
            }
        }
        for event in failed_compiles.flat_map(|(_, events)| events) {
            self.record_event(None, event);
        }
        self.record_disabled_functions();
        self.record_megamorphic_sites();
        self.record_profile();
    }

    fn record_event(&mut self, index: Option<EventIndex>, event: &Event) {
        let Some(method) = self.methods[event.function] else { return };
        let tier = self.tiers[event.key.tier as usize];
        match event.kind {
            EventKind::Compile(ref compile) => self.record_compile(method, index, event, compile),
            EventKind::Discard => self.tracker.discard_code(method, tier, event.key.at_loop),
            EventKind::Deoptimization { time, reason, position, invalidated, is_repeat } => {
                let name =
                    self.deoptimization_names.entry((reason, is_repeat)).or_insert_with(|| {
                        let reason = &self.history.strings[reason];
                        reasons::describe_deoptimization(self.tracker, reason, is_repeat)
                    });
                let mut deoptimization = Deoptimization::new(&*name);
                deoptimization.location = position.map(|at| self.locations.format_position(at));
                deoptimization.time_ns = time.as_nanos().try_into().ok();
                deoptimization.invalidated = invalidated;
                deoptimization.tier = Some(tier);
                deoptimization.at_loop = event.key.at_loop;
                self.tracker.record_deoptimization(method, deoptimization);
            }
        }
    }

    fn record_compile(
        &mut self,
        method: MethodId,
        index: Option<EventIndex>,
        event: &Event,
        compile: &Compile,
    ) {
        let phase_times =
            compile.phase_times_us.map(|times| times.map(|us| Duration::from_micros(us.into())));
        let mut times = AttemptTimes::default();
        times.elapsed = phase_times.map(|times| times.iter().sum());
        times.thread = compile.isolate;
        if let CompileResult::Installed { time, .. } = compile.result {
            // V8 logs only when the code was installed, so this omits any wait between the phases.
            times.start = Some(time.saturating_sub(times.elapsed.unwrap_or_default()));
        }
        let mut attempt = self.tracker.finished_attempt(method, times);
        attempt.in_tier(self.tiers[event.key.tier as usize]);
        if event.key.at_loop {
            attempt.at_loop("an unknown line".into());
        }
        for (phase, time) in self.phases.into_iter().zip(phase_times.into_iter().flatten()) {
            attempt.add_phase_time(&[phase], time);
        }
        for &(callee, offset) in &compile.inlined_calls {
            if let Some(callee) = self.methods[callee] {
                attempt.call_site(InliningDecision::new(callee, format!("offset {offset}")));
            }
        }
        for decision in
            index.into_iter().flat_map(|index| self.infer_oversized_callees(index, compile))
        {
            attempt.call_site(decision);
        }
        let bytecode_size = self.history.functions[event.function].bytecode_size;
        self.tracker.count(Counter::BytecodeBytes, bytecode_size.into());
        match compile.result {
            CompileResult::Installed { code_size, .. } if event.key.tier == Tier::Sparkplug => {
                attempt.baseline(self.baseline_reason, Why::default(), code_size.into());
            }
            CompileResult::Installed { code_size, .. } => attempt.optimized(code_size.into()),
            CompileResult::Aborted { reason } => {
                self.aborted_functions.insert((self.history.get_key(event.function).name, reason));
                attempt.not_compiled(self.register_bailout(reason), Why::default());
            }
            CompileResult::Unfinished => drop(attempt),
        }
    }

    fn register_bailout(&self, reason: StringIndex) -> Reason<Outcome> {
        let is_permanent = self.permanent_reasons.contains(&reason);
        reasons::register_bailout(self.tracker, &self.history.strings[reason], is_permanent)
    }

    /// Finds the callees that the code of `compile` was sampled calling, and that are too large.
    fn infer_oversized_callees(
        &self,
        index: EventIndex,
        compile: &Compile,
    ) -> Vec<InliningDecision> {
        let calls = self.history.call_sample_counts.range((index, 0)..=(index, FunctionIndex::MAX));
        let decisions = calls.filter_map(|(&(_, callee), &sample_count)| {
            let is_inlined = compile.inlined_calls.iter().any(|&(inlined, _)| inlined == callee);
            if sample_count < MIN_CALL_SAMPLE_COUNT || is_inlined {
                return None;
            }
            let detail = self.limits.check_inlined_size(&self.history.functions[callee])?;
            let caller = self.history.get_key(self.history.events[index].function);
            let location = self.locations.format_position(caller.position);
            let mut decision = InliningDecision::new(self.methods[callee]?, location);
            decision.refused = Some(reasons::CALLEE_TOO_BIG.into());
            decision.detail = detail;
            decision.inferred = true;
            Some(decision)
        });
        decisions.collect()
    }

    /// The log identifies these by name alone. Of several candidates, the most sampled one is taken.
    fn record_disabled_functions(&self) {
        let history = self.history;
        let mut candidates: HashMap<_, Vec<_>> =
            history.disabled_functions.iter().map(|&(name, _)| (name, Vec::new())).collect();
        for ((key, function), method) in history.functions.iter().zip(&self.methods) {
            if let (Some(candidates), Some(method)) = (candidates.get_mut(&key.name), method) {
                candidates.push((function.sample_counts.iter().sum::<u64>(), *method));
            }
        }
        for entry @ &(name, reason) in &history.disabled_functions {
            if !self.aborted_functions.contains(entry)
                && let Some(&(_, method)) = candidates[&name].iter().max()
            {
                let is_inferred = candidates[&name].len() > 1;
                let reason = self.register_bailout(reason);
                self.tracker.record_refusal(method, reason, Why::default(), is_inferred);
            }
        }
    }

    fn record_megamorphic_sites(&self) {
        for (&(function, line, column), found) in &self.history.megamorphic_sites {
            let Some(method) = self.methods[function] else { continue };
            let script = self.history.get_key(function).position.script;
            let location = self.locations.format_position(SourcePosition { script, line, column });
            let mut site = MegamorphicSite::new(location);
            site.detail.clone_from(&found.detail);
            site.inferred = found.is_inferred;
            self.tracker.record_megamorphic_site(method, site);
        }
    }

    fn record_profile(&self) {
        let interval = self.history.metadata.sampling_interval.unwrap_or_default();
        let mut idle_methods = Vec::new();
        for (function, method) in self.history.functions.values().zip(&self.methods) {
            let Some(method) = *method else { continue };
            for (tier, count) in self.tiers.into_iter().zip(function.sample_counts) {
                if count > 0 {
                    self.tracker.add_samples(method, tier, Samples::new(count, interval));
                }
            }
            let sample_count = function.sample_counts.iter().sum();
            let run_time = Samples::new(sample_count, interval).time;
            if let Some(why) = self.limits.check_optimized_size(function, run_time) {
                let reason =
                    reasons::register_bailout(self.tracker, reasons::FUNCTION_TOO_BIG, true);
                self.tracker.record_refusal(method, reason, why, true);
            } else if function.highest_tier.is_none() && sample_count < MIN_HOT_SAMPLE_COUNT {
                idle_methods.push((method, Idle::NotHotEnough));
            }
        }
        self.tracker.set_idle(idle_methods);
        for (&activity, &count) in &self.history.activity_sample_counts {
            self.tracker.add_activity_samples(activity, Samples::new(count, interval));
        }
    }
}
