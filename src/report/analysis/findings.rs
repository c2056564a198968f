//! Selects and orders the findings of a report, for `explain`, the JSON format and the page.

use std::cmp::Reverse;
use std::collections::HashSet;

use indexmap::IndexMap;
use serde::Serialize;

use super::run_share::MIN_SAMPLE_COUNT;
use super::wording::{
    count_occurrences, format_call_count, format_code, format_event, format_exit,
    format_megamorphic_site, format_obstacle, format_truncated_list, pluralize,
};
use crate::report::model::{Method, Obstacle, Report};
use crate::stats::arithmetic::saturating_sum;
use crate::stats::text::{Escaped, MethodName, Percent, Time, format_inferred};
use crate::stats::{Activity, Tier, Topic};

/// The number of held-back methods that get a finding each. The others are grouped by reason.
const MAX_HELD_BACK_FINDINGS: usize = 5;

/// The number of methods that get a finding of any other one kind.
const MAX_FINDINGS_PER_KIND: usize = 3;

/// The share of the run time, or of the compile time, that is a finding without any other cause.
const NOTABLE_SHARE: f64 = 0.1;

/// The share of the run time in unoptimized code, over many methods, that is a finding.
const NOTABLE_WARM_UP_SHARE: f64 = 0.25;

/// With fewer methods than this, some method is expected to have `NOTABLE_SHARE` of the compile time.
const MIN_METHOD_COUNT: u64 = 20;

/// A call site with this count in the VM's own profile is hot, if its method was sampled at all.
const HOT_CALL_COUNT: u64 = 1000;

/// A megamorphic site with this count is hot even if its method has no sample. Some profilers, such
/// as JDK 17's JFR, drop the samples in dispatch stubs, which is where such a site spends its time.
const UNSAMPLED_HOT_CALL_COUNT: u64 = 20_000;

/// One conclusion about a run. Control characters in `message` and `notes` are escaped.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind.
    pub kind: FindingKind,
    /// The declared name of its method, or of the hottest of several. `None` if it is about the run.
    pub method: Option<String>,
    /// That method's index in [`Report::methods`].
    pub method_index: Option<usize>,
    /// The share of the run time that it concerns, from 0 to 1.
    pub run_share: Option<f64>,
    /// The conclusion, in one sentence.
    pub message: String,
    /// The evidence, the explanation and the advice.
    pub notes: Vec<String>,
    /// The compiler's arguments that remove the cause, if any do.
    pub remedy: Vec<String>,
    /// Whether it rests on something that was deduced, and not reported by the VM.
    pub inferred: bool,
}

/// The kind of a [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FindingKind {
    /// A run ended in a trap, an exception, a signal, an error or a non-zero exit code.
    AbnormalExit,
    /// A limit or a policy kept a method from the top tier.
    HeldBack,
    /// A method's code was invalidated repeatedly.
    DeoptimizationLoop,
    /// A limit or a policy kept a hot callee from being inlined.
    NotInlined,
    /// A hot site saw too many receiver types.
    MegamorphicCall,
    /// An event of the whole VM, such as a full code cache.
    VmEvent,
    /// Much of the run time was in unoptimized code, with no limit or policy as the cause.
    WarmUp,
    /// Much of the run time was outside the program's methods.
    HostTime,
    /// One method took much of the compile time.
    CompileCost,
    /// A method has much of the run time, and no other finding.
    HotMethod,
}

/// The sections of the list of findings, in order. Each is sorted by descending weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Exit,
    StoppedCompilation,
    HotHeldBack,
    Costs,
    HeldBackGroups,
    HotMethods,
    Events,
}

/// Run time and then compile time, in nanoseconds, as [`Method::weight`] returns them.
type Weight = (u64, u64);

impl Finding {
    fn new(kind: FindingKind, message: String) -> Self {
        Self {
            kind,
            method: None,
            method_index: None,
            run_share: None,
            message,
            notes: Vec::new(),
            remedy: Vec::new(),
            inferred: false,
        }
    }

    /// Appends `note`, unless it is empty.
    fn with_note(mut self, note: String) -> Self {
        self.notes.extend(Some(note).filter(|note| !note.is_empty()));
        self
    }

    fn with_remedy(self, remedy: &[String]) -> Self {
        Self { remedy: remedy.to_vec(), ..self }
    }

    fn with_inferred(self, inferred: bool) -> Self {
        Self { inferred, ..self }
    }
}

impl Report {
    /// Returns the findings, in the order that [`Report::explain`] prints them.
    pub fn findings(&self) -> Vec<Finding> {
        let ranking = self.rank_methods();
        let mut collector =
            FindingCollector { report: self, ranking: &ranking, entries: Vec::new() };
        collector.add_exits();
        collector.add_events();
        collector.add_held_back_methods();
        collector.add_for_methods(Section::Costs, FindingCollector::find_deoptimization_loop);
        collector.add_for_methods(Section::Costs, FindingCollector::find_megamorphic_call);
        collector.add_for_methods(Section::Costs, FindingCollector::find_slow_tier_up);
        collector.add_for_methods(Section::Costs, FindingCollector::find_compile_time_outlier);
        collector.add_refused_callees();
        collector.add_run_warm_up();
        collector.add_activities();
        collector.add_for_methods(Section::HotMethods, FindingCollector::find_hot_method);
        collector.entries.sort_by_key(|&(section, weight, _)| (section, Reverse(weight)));
        collector.entries.into_iter().map(|(_, _, finding)| finding).collect()
    }

    /// Returns the phrase that says what the findings are ranked by.
    pub(in crate::report) fn describe_ranking(&self) -> &'static str {
        match (self.total_run_ns(), self.times.compile_ns) {
            (Some(_), _) => "by run time",
            (None, Some(_)) => "by compile time, since no run time was sampled",
            (None, None) => "in order of declaration, since nothing was timed",
        }
    }
}

struct FindingCollector<'a> {
    report: &'a Report,
    /// The indices of all methods, in descending order of weight.
    ranking: &'a [usize],
    entries: Vec<(Section, Weight, Finding)>,
}

impl<'a> FindingCollector<'a> {
    fn iter_ranked_methods(&self) -> impl Iterator<Item = (usize, &'a Method)> + use<'a> {
        let report = self.report;
        self.ranking.iter().map(move |&index| (index, &report.methods[index]))
    }

    /// Adds a finding about `run_ns` of run time that belongs to no single method.
    fn add_run_finding(&mut self, section: Section, run_ns: u64, mut finding: Finding) {
        finding.run_share = (run_ns > 0).then(|| self.report.estimate_share(run_ns).fraction);
        self.entries.push((section, (run_ns, 0), finding));
    }

    /// Adds a finding about the methods at `indices`, of which the first is the hottest.
    fn add_method_finding(&mut self, section: Section, indices: &[usize], mut finding: Finding) {
        let methods = &self.report.methods;
        finding.method = Some(methods[indices[0]].name.clone());
        finding.method_index = Some(indices[0]);
        finding.run_share = indices.iter().map(|&index| methods[index].run_share).sum();
        self.entries.push((section, self.sum_weights(indices), finding));
    }

    /// Adds the findings that `find` returns for the highest-ranked methods.
    fn add_for_methods(&mut self, section: Section, find: fn(&Self, usize) -> Option<Finding>) {
        let findings = self.ranking.iter().filter_map(|&index| Some((index, find(self, index)?)));
        for (index, finding) in findings.take(MAX_FINDINGS_PER_KIND).collect::<Vec<_>>() {
            self.add_method_finding(section, &[index], finding);
        }
    }

    fn has_finding(&self, index: usize) -> bool {
        self.entries.iter().any(|(_, _, finding)| finding.method_index == Some(index))
    }

    fn sum_weights(&self, indices: &[usize]) -> Weight {
        let weights = || indices.iter().map(|&index| self.report.methods[index].weight());
        (saturating_sum(weights().map(|w| w.0)), saturating_sum(weights().map(|w| w.1)))
    }

    /// The total that the compile times in weights are parts of.
    fn total_compile_ns(&self) -> Option<u64> {
        self.report.times.compile_cpu_ns.or(self.report.times.compile_ns)
    }

    /// Returns a clause such as `, with 83.0% of the run time`. Too few samples are given as a count.
    fn format_share(&self, indices: &[usize]) -> String {
        let report = self.report;
        let (run_ns, compile_ns) = self.sum_weights(indices);
        let counts = indices.iter().filter_map(|&index| report.methods[index].sample_count);
        let sample_count = saturating_sum(counts);
        match (report.total_run_ns(), report.sample_count, self.total_compile_ns()) {
            (Some(_), Some(total), _) if sample_count < MIN_SAMPLE_COUNT => {
                format!(", with {sample_count} of {}", pluralize(total, "sample"))
            }
            (Some(_), ..) if run_ns == 0 => ", with no sampled run time".into(),
            (Some(total), ..) => format!(", with {} of the run time", Percent::of(run_ns, total)),
            (None, _, Some(total)) => {
                format!(", with {} of the compile time", Percent::of(compile_ns, total))
            }
            (None, _, None) => String::new(),
        }
    }

    /// Returns the share that `run_ns` is, if it is at least `min_share` and rests on enough samples.
    fn find_notable_share(&self, run_ns: u64, min_share: f64) -> Option<Percent> {
        let share = self.report.estimate_share(run_ns);
        (share.fraction >= min_share && share.is_hot()).then_some(Percent(share.fraction))
    }

    fn add_exits(&mut self) {
        let runs = &self.report.runs;
        let exits = runs.iter().filter_map(|run| run.exit.as_ref().filter(|e| e.is_abnormal()));
        let counts = count_occurrences(exits.map(format_exit));
        for (predicate, count) in counts.into_iter().take(MAX_FINDINGS_PER_KIND) {
            let message = match runs.len() {
                1 => format!("The run {predicate}."),
                run_count => format!("In {count} of {run_count} runs, the program {predicate}."),
            };
            let finding = Finding::new(FindingKind::AbnormalExit, message);
            self.add_run_finding(Section::Exit, 0, finding);
        }
    }

    fn add_events(&mut self) {
        let report = self.report;
        let mut first_events = IndexMap::new();
        for event in &report.events {
            first_events.entry((&event.name, event.stops_compilation)).or_insert(event);
        }
        for event in first_events.into_values() {
            let (section, predicate) = match event.stops_compilation {
                true => (Section::StoppedCompilation, "stopped compiling"),
                false => (Section::Events, "had an event"),
            };
            let count = report.event_counts.get(&event.name).filter(|&&count| count > 1);
            let remedy = report.find_remedy(Topic::Event, &event.name);
            let message = format!("The VM {predicate}: {}.", format_event(event));
            let finding = Finding::new(FindingKind::VmEvent, message)
                .with_note(count.map_or_default(|count| format!("It occurred {count} times.")))
                .with_note(report.describe_reason(Topic::Event, &event.name))
                .with_note(format_remedy(remedy))
                .with_remedy(remedy)
                .with_inferred(event.inferred);
            self.add_run_finding(section, 0, finding);
        }
    }

    fn add_held_back_methods(&mut self) {
        let report = self.report;
        let mut described_reasons = HashSet::new();
        // Each reason is explained only in its first finding.
        let mut describe_once = |reason: &'a str| match described_reasons.insert(reason) {
            true => report.describe_outcome(reason),
            false => String::new(),
        };
        let mut held_back = self.iter_ranked_methods().filter_map(|(index, method)| {
            Some((index, method, method.obstacle().filter(|_| method.is_held_back())?))
        });
        for (index, method, obstacle) in held_back.by_ref().take(MAX_HELD_BACK_FINDINGS) {
            let predicate = match method.tier {
                Some(_) => format!("was held back in {}", format_code(method)),
                None if method.invalidation_count() > 0 => {
                    "was held back in the interpreter".into()
                }
                None => "was not compiled".into(),
            };
            let name = MethodName(&method.name);
            let message = format!("{name} {predicate}{}.", self.format_share(&[index]));
            let finding = Finding::new(FindingKind::HeldBack, message)
                .with_note(format_obstacle(obstacle))
                .with_note(describe_once(&obstacle.reason))
                .with_remedy(&obstacle.remedy)
                .with_inferred(obstacle.inferred);
            let is_hot = report.estimate_method_share(method).is_hot();
            let section = if is_hot { Section::HotHeldBack } else { Section::Costs };
            self.add_method_finding(section, &[index], finding);
        }

        let mut groups = IndexMap::<_, (&Obstacle, Vec<usize>)>::new();
        for (index, _, obstacle) in held_back {
            let group = groups.entry((&obstacle.reason, obstacle.inferred));
            group.or_insert((obstacle, Vec::new())).1.push(index);
        }
        for (obstacle, indices) in groups.into_values() {
            let message = format!(
                "{}{} held back {}{}.",
                Escaped(&obstacle.reason),
                format_inferred(obstacle.inferred),
                pluralize(indices.len() as u64, "more method"),
                self.format_share(&indices)
            );
            let names = indices.iter().map(|&i| MethodName(&report.methods[i].name).to_string());
            let finding = Finding::new(FindingKind::HeldBack, message)
                .with_note(format_truncated_list(names))
                .with_note(describe_once(&obstacle.reason))
                .with_remedy(&obstacle.remedy)
                .with_inferred(obstacle.inferred);
            self.add_method_finding(Section::HeldBackGroups, &indices, finding);
        }
    }

    fn find_deoptimization_loop(&self, index: usize) -> Option<Finding> {
        let (report, method) = (self.report, &self.report.methods[index]);
        let invalidations = report.find_deoptimization_loop(method)?;
        let reasons = count_occurrences(invalidations.records.iter().map(|r| r.reason.as_str()));
        let main_reason = reasons.first().map_or("", |(&reason, _)| reason);
        let remedy = report.find_remedy(Topic::Deoptimization, main_reason);
        let message = format!(
            "{} was deoptimized {} times{}.",
            MethodName(&method.name),
            invalidations.invalidation_count,
            self.format_share(&[index])
        );
        let finding = Finding::new(FindingKind::DeoptimizationLoop, message)
            .with_note(format!("Reasons: {}", invalidations.format_reasons()))
            .with_note(report.describe_reason(Topic::Deoptimization, main_reason))
            .with_note(format_remedy(remedy));
        let inferred = invalidations.records.iter().any(|record| record.inferred);
        Some(finding.with_remedy(remedy).with_inferred(inferred))
    }

    /// Whether a site is hot, given the method in which its cost is sampled.
    fn is_hot_site(&self, method: &Method, call_count: Option<u64>) -> bool {
        let share = self.report.estimate_method_share(method);
        match call_count {
            Some(count) if count >= HOT_CALL_COUNT => share.fraction > 0.0,
            _ => share.is_hot(),
        }
    }

    fn find_megamorphic_call(&self, index: usize) -> Option<Finding> {
        let method = &self.report.methods[index];
        let mut sites: Vec<_> = method.megamorphic_sites.iter().collect();
        sites.sort_by_key(|site| Reverse(site.call_count));
        let call_count = sites.first()?.call_count;
        // V8 has no call counts and samples the lookups as builtins, so the tier is the evidence.
        let is_promoted = call_count.is_none()
            && method.is_top_tier()
            && self.report.estimate_method_share(method).fraction > 0.0;
        if call_count < Some(UNSAMPLED_HOT_CALL_COUNT)
            && !is_promoted
            && !self.is_hot_site(method, call_count)
        {
            return None;
        }
        let message = format!(
            "{} has {}{}.",
            MethodName(&method.name),
            pluralize(sites.len() as u64, "megamorphic site"),
            self.format_share(&[index])
        );
        let advice = "A site that sees many receiver types needs a lookup on each execution, and \
            cannot be inlined. Split the site by type, or reduce the number of types.";
        let finding = Finding::new(FindingKind::MegamorphicCall, message)
            .with_note(format_truncated_list(sites.iter().copied().map(format_megamorphic_site)))
            .with_note(advice.into());
        Some(finding.with_inferred(sites.iter().any(|site| site.inferred)))
    }

    fn add_refused_callees(&mut self) {
        let report = self.report;
        // For each callee, the site with the highest call count, or else in the hottest caller.
        let mut hottest_sites = IndexMap::new();
        for (caller_index, caller) in self.iter_ranked_methods() {
            for (attempt, site, callee_index) in report.iter_refused_call_sites(caller) {
                let callee = &report.methods[callee_index];
                // On-stack replacement shows that a callee's time is in its loops, not in calls.
                if callee_index != caller_index
                    && self.is_hot_site(callee, site.call_count)
                    && callee.attempts.iter().all(|attempt| attempt.at_loop.is_none())
                {
                    let candidate = (caller, attempt, site);
                    let hottest = hottest_sites.entry(callee_index).or_insert(candidate);
                    if site.call_count > hottest.2.call_count {
                        *hottest = candidate;
                    }
                }
            }
        }
        let callees = self.iter_ranked_methods().filter(|(_, callee)| !callee.is_held_back());
        let sites = callees.filter_map(|(index, m)| Some((index, m, *hottest_sites.get(&index)?)));
        for (index, callee, (caller, attempt, site)) in sites.take(MAX_FINDINGS_PER_KIND) {
            let reason = site.refused.as_deref().unwrap_or_default();
            let message = format!(
                "{} was not inlined into {}{}.",
                MethodName(&callee.name),
                MethodName(&caller.name),
                self.format_share(&[index])
            );
            let inferred = attempt.inferred || site.inferred;
            let evidence = report.format_inlining_refusal(site)
                + &format_call_count(site.call_count)
                + format_inferred(inferred);
            let finding = Finding::new(FindingKind::NotInlined, message)
                .with_note(evidence)
                .with_note(report.describe_reason(Topic::Inlining, reason))
                .with_remedy(report.find_remedy(Topic::Inlining, reason))
                .with_inferred(inferred);
            self.add_method_finding(Section::Costs, &[index], finding);
        }
    }

    /// Finds a method that is not held back, but spent much of the run in unoptimized code.
    fn find_slow_tier_up(&self, index: usize) -> Option<Finding> {
        let method = &self.report.methods[index];
        let share = self.find_notable_share(compute_warm_up_ns(method), NOTABLE_SHARE)?;
        let demotion = self.report.find_demotion(method);
        let note = match &demotion {
            Some(demotion) => {
                format!("It ended with {}, after {}", format_code(method), demotion.description)
            }
            None if method.tier == Some(Tier::Optimized) => {
                format!("It ended in {}.", format_code(method))
            }
            None if method.attempt_count() == 0 && method.idle.is_none() => {
                "No attempt to compile it was recorded, and the cause is unknown.".into()
            }
            None => format!("Its last recorded status is {}.", Escaped(&method.status())),
        };
        let is_share_inferred = self.report.has_inferred_sample_tiers();
        let message = format!(
            "{} spent {share} of the run time outside optimized code{}.",
            MethodName(&method.name),
            format_inferred(is_share_inferred)
        );
        let inferred = is_share_inferred || demotion.is_some_and(|demotion| demotion.inferred);
        Some(Finding::new(FindingKind::WarmUp, message).with_note(note).with_inferred(inferred))
    }

    /// Adds the unoptimized run time of the methods that have too little of it for a finding each.
    fn add_run_warm_up(&mut self) {
        let times = self.report.methods.iter().map(compute_warm_up_ns);
        let times: Vec<_> = times
            .filter(|&ns| ns > 0 && self.find_notable_share(ns, NOTABLE_SHARE).is_none())
            .collect();
        let run_ns = saturating_sum(times.iter().copied());
        let Some(share) = self.find_notable_share(run_ns, NOTABLE_WARM_UP_SHARE) else { return };
        let inferred = self.report.has_inferred_sample_tiers();
        let message = format!(
            "{} spent {share} of the run time outside optimized code{}.",
            pluralize(times.len() as u64, "method"),
            format_inferred(inferred)
        );
        let note = "None has a large share, and no recorded limit or policy held one back.";
        let finding = Finding::new(FindingKind::WarmUp, message).with_note(note.into());
        self.add_run_finding(Section::Costs, run_ns, finding.with_inferred(inferred));
    }

    fn add_activities(&mut self) {
        for (&activity, time) in &self.report.activities {
            let Some(share) = self.find_notable_share(time.run_ns, NOTABLE_SHARE) else { continue };
            let (subject, note) = match activity {
                Activity::Host => ("Host functions", "This includes the time blocked in I/O."),
                Activity::Runtime => ("The VM's runtime", ""),
                Activity::Builtin => ("The VM's builtins", ""),
                Activity::GarbageCollection => {
                    ("Garbage collection", "Allocate less, or enlarge the heap.")
                }
            };
            let message = format!("{subject} took {share} of the run time.");
            let note = format!("This time is in none of the program's methods. {note}");
            let finding =
                Finding::new(FindingKind::HostTime, message).with_note(note.trim().into());
            self.add_run_finding(Section::Costs, time.run_ns, finding);
        }
    }

    /// Finds a method with much of the compile time, unless that is small against the run time.
    fn find_compile_time_outlier(&self, index: usize) -> Option<Finding> {
        let (report, method) = (self.report, &self.report.methods[index]);
        let (_, compile_ns) = method.weight();
        let share = Percent::of(compile_ns, self.total_compile_ns()?);
        let is_small = |run_ns| Percent::of(compile_ns, run_ns).0 < NOTABLE_SHARE;
        if report.method_count() < MIN_METHOD_COUNT
            || share.0 < NOTABLE_SHARE
            || report.total_run_ns().is_some_and(is_small)
        {
            return None;
        }
        let (name, time) = (MethodName(&method.name), Time(compile_ns));
        let clock = if method.compile_cpu_ns().is_some() { " of CPU time" } else { "" };
        let message = format!("{name} took {time}{clock} to compile, {share} of the compile time.");
        let costliest_attempt = method.attempts.iter().max_by_key(|a| a.cpu_ns.or(a.time_ns));
        let note = costliest_attempt.and_then(|attempt| {
            let root = attempt.phases()?;
            let (_, phase) = root.walk().skip(1).max_by_key(|(_, phase)| phase.self_ns)?;
            let (name, time) = (Escaped(&phase.name), Time(phase.self_ns?));
            Some(format!("Its costliest phase was {name}, at {time} of elapsed time."))
        });
        Some(Finding::new(FindingKind::CompileCost, message).with_note(note.unwrap_or_default()))
    }

    fn find_hot_method(&self, index: usize) -> Option<Finding> {
        let method = &self.report.methods[index];
        let share = self.find_notable_share(method.weight().0, NOTABLE_SHARE)?;
        (!self.has_finding(index) && !method.is_held_back()).then(|| {
            let message = format!("{} took {share} of the run time.", MethodName(&method.name));
            let note = match method.tier {
                Some(_) => format!("It ended in {}.", format_code(method)),
                None => format!("Its last recorded status is {}.", Escaped(&method.status())),
            };
            Finding::new(FindingKind::HotMethod, message).with_note(note)
        })
    }
}

/// Returns the run time of `method` in unoptimized code, or 0 if being held back explains it.
fn compute_warm_up_ns(method: &Method) -> u64 {
    let [interpreter_ns, baseline_ns, _] = method.run_ns.unwrap_or_default();
    if method.is_held_back() { 0 } else { interpreter_ns.saturating_add(baseline_ns) }
}

fn format_remedy(remedy: &[String]) -> String {
    match remedy.is_empty() {
        true => String::new(),
        false => format!("Lift with {}", Escaped(&remedy.join(" "))),
    }
}
