//! Records synthetic runs of a VM with named tiers and a sampling profiler.
#![cfg_attr(feature = "recording-off", allow(dead_code))]

use std::ops::Deref;
use std::time::Duration;

use jitledger::report::Report;
use jitledger::stats::*;

use crate::support::{Stat, Tracker};

pub const INTERPRETER: &str = "Ignition";
pub const BASELINE: &str = "Sparkplug";
pub const MID_TIER: &str = "Maglev";
pub const TOP_TIER: &str = "TurboFan";

/// Inlining reasons that are a limit and transient, and a transient deoptimization reason.
pub const TOO_LARGE: &str = "too large";
pub const COLD_SITE: &str = "cold site";
pub const DEPENDENCY_CHANGED: &str = "dependency changed";

const SAMPLE_PERIOD: Duration = Duration::from_millis(1);

pub struct VmRun(Tracker);

impl Deref for VmRun {
    type Target = Tracker;

    fn deref(&self) -> &Tracker {
        &self.0
    }
}

impl VmRun {
    pub fn new() -> Self {
        Self::from_builder(Tracker::builder())
    }

    pub fn with_input_hash(input_hash: &str) -> Self {
        let run_info = RunInfo { input_hash: input_hash.into(), ..RunInfo::default() };
        Self::from_builder(Tracker::builder().run_info(run_info))
    }

    pub fn from_builder(
        builder: Builder<Stat, crate::support::Count, crate::support::Step>,
    ) -> Self {
        let tiers = [
            (INTERPRETER, Tier::Interpreter),
            (BASELINE, Tier::Baseline),
            (MID_TIER, Tier::Optimized),
            (TOP_TIER, Tier::Optimized),
        ];
        let tracker = builder.tiers(tiers).external_process(7, 0).clock(ManualClock::new()).build();
        for (topic, name, cause, remedy) in [
            (Topic::Inlining, TOO_LARGE, Cause::Limit, Some("--max-inline-size=999")),
            (Topic::Inlining, COLD_SITE, Cause::Transient, None),
            (Topic::Deoptimization, DEPENDENCY_CHANGED, Cause::Transient, None),
        ] {
            let mut description = ReasonDescription::new(topic, name, "Explanation.", "Advice.");
            description.cause = Some(cause);
            description.remedy.extend(remedy.map(String::from));
            tracker.describe_reason(description);
        }
        Self(tracker)
    }

    pub fn add_method(&self, method: Method) -> MethodId {
        self.declare_methods([method]).id(0)
    }

    /// Declares a method with `sample_count` samples in `tier`, and code of that tier.
    pub fn add_compiled(&self, name: &str, tier: &str, sample_count: u64) -> MethodId {
        let method = self.add_method(Method::new(name));
        match tier {
            INTERPRETER => {}
            BASELINE => self.begin_attempt(method, tier).baseline(
                Stat::NotOptimizedCold,
                Why::default(),
                100,
            ),
            _ => self.begin_attempt(method, tier).optimized(100),
        }
        self.add_tier_samples(method, tier, sample_count);
        method
    }

    /// Begins an attempt with 2 ms of elapsed time and 1 ms of CPU time.
    pub fn begin_attempt(&self, method: MethodId, tier: &str) -> DetachedAttempt<Stat> {
        let [start, elapsed, cpu] = [5, 2, 1].map(|ms| Some(Duration::from_millis(ms)));
        let times = AttemptTimes { start, elapsed, cpu, thread: 0 };
        let mut attempt = self.finished_attempt(method, times);
        attempt.in_tier(self.tier(tier).unwrap());
        attempt
    }

    pub fn add_tier_samples(&self, method: MethodId, tier: &str, count: u64) {
        self.add_samples(method, self.tier(tier).unwrap(), Samples::new(count, SAMPLE_PERIOD));
    }

    pub fn add_activity(&self, activity: Activity, count: u64) {
        self.add_activity_samples(activity, Samples::new(count, SAMPLE_PERIOD));
    }

    /// Records an inferred refusal of `method` for its size.
    pub fn refuse_method(&self, method: MethodId) {
        let why = Why {
            detail: "9000 bytes; the limit is 8000".into(),
            location: None,
            remedy: vec!["--compile-huge".into()],
        };
        self.record_refusal(method, Stat::NotCompiledPathological, why, true);
    }

    /// Compiles `method` in the top tier and invalidates that code, `count` times.
    pub fn deoptimize_method(&self, method: MethodId, reason: &str, count: u64) {
        for _ in 0..count {
            self.begin_attempt(method, TOP_TIER).optimized(100);
            let mut deoptimization = Deoptimization::new(reason);
            deoptimization.location = Some("app.js:57".into());
            deoptimization.time_ns = Some(8_000_000);
            self.record_deoptimization(method, deoptimization);
        }
    }

    /// Compiles `caller` in `tier` with one call site, which is inlined unless it has a `refusal`.
    pub fn compile_caller(
        &self,
        caller: MethodId,
        tier: &str,
        callee: MethodId,
        refusal: Option<&str>,
    ) {
        let mut attempt = self.begin_attempt(caller, tier);
        let mut decision = InliningDecision::new(callee, "app.js:12");
        decision.refused = refusal.map(String::from);
        attempt.call_site(decision);
        attempt.optimized(100);
    }

    pub fn stop_compilation(&self) {
        let mut event = VmEvent::new("CodeCacheFull");
        event.stops_compilation = true;
        event.time_ns = Some(81_000_000);
        self.record_event(event);
    }

    pub fn into_report(self) -> Report {
        self.finish();
        Report::of(&self)
    }
}

/// Returns the report of a run that has each kind of record, and 1,000 samples.
pub fn build_vm_report() -> Report {
    let run = VmRun::new();
    let huge = run.add_method(Method::new("com.x.Parser.parse(String)").location("Parser.java:41"));
    run.refuse_method(huge);
    run.add_tier_samples(huge, INTERPRETER, 120);

    let unstable = run.add_compiled("select", MID_TIER, 60);
    run.deoptimize_method(unstable, "wrong map", 20);

    let callee = run.add_compiled("hash", TOP_TIER, 50);
    let caller = run.add_compiled("sumAreas", BASELINE, 0);
    run.compile_caller(caller, TOP_TIER, callee, Some(TOO_LARGE));
    run.add_tier_samples(caller, TOP_TIER, 40);
    let mut site = MegamorphicSite::new("app.js:3");
    site.detail = "Shape.getArea".into();
    site.inferred = true;
    run.record_megamorphic_site(caller, site);

    run.add_compiled("kernel", TOP_TIER, 470);
    run.add_compiled("startUp", BASELINE, 110);
    run.add_activity(Activity::GarbageCollection, 150);
    run.stop_compilation();
    run.add_note("The log has no queue times.");
    run.set_exit(RunExit::new(ExitKind::Trap, Some(134), "integer divide by zero"));
    run.into_report()
}
