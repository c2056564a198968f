//! A mock compiler's enums, a sample run, and helpers that capture the log and measure the heap.
#![allow(unsafe_code)]
#![cfg_attr(feature = "recording-off", allow(dead_code))]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::{Cell, RefCell};
use std::path::Path;
use std::time::Duration;

use jitledger::ledger::{self, Writer};
use jitledger::report::{Format, Phase, Report};
use jitledger::stats::{self, *};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr)]
pub enum Stat {
    AttemptCompilation,
    NotCompiledPathological,
    NotOptimizedTryCatch,
    NotOptimizedAfterBailout,
    NotOptimizedCold,
    NotCompiledCannotBuildSsa,
    NotCompiledAbandoned,
    CompiledBaseline,
    CompiledOptimized,
}

impl Outcome for Stat {
    fn info(self) -> OutcomeInfo {
        use {Cause::*, Class::*};
        let (class, explanation, advice) = match self {
            Self::AttemptCompilation => (Attempt, "An attempt began.", ""),
            Self::NotCompiledPathological => (NotCompiled(Policy), "It is too large.", "Split it."),
            Self::NotOptimizedTryCatch => (NotOptimized(Policy), "It catches.", "Move the try."),
            Self::NotOptimizedAfterBailout => (NotOptimized(Limit), "Optimizing failed.", ""),
            Self::NotOptimizedCold => (NotOptimized(Transient), "It was cold.", ""),
            Self::NotCompiledCannotBuildSsa => (NotCompiled(Limit), "A loop has two ways in.", ""),
            Self::NotCompiledAbandoned => (Abandoned, "It was never decided.", ""),
            Self::CompiledBaseline => (Compiled(Tier::Baseline), "Quick code.", ""),
            Self::CompiledOptimized => (Compiled(Tier::Optimized), "Fast code.", ""),
        };
        OutcomeInfo::new(class, explanation, advice)
    }
}

#[derive(Clone, Copy, Debug, VariantArray, IntoStaticStr)]
pub enum Count {
    SourceBytes,
    Tokens,
    CodeBytes,
}

impl Counter for Count {
    fn unit(self) -> Unit {
        match self {
            Self::SourceBytes | Self::CodeBytes => Unit::Bytes,
            Self::Tokens => Unit::Count,
        }
    }

    fn rates() -> Vec<Rate> {
        vec![
            Rate::speed("ParseSpeed", Self::Tokens, Step::Parse),
            Rate::overall_speed("CompileSpeed", Self::SourceBytes),
            Rate::ratio("CodeDensity", Self::CodeBytes, Self::SourceBytes),
        ]
    }
}

#[derive(Clone, Copy, Debug, VariantArray, IntoStaticStr)]
pub enum Step {
    Decode,
    Parse,
    Codegen,
    #[strum(serialize = "register allocation")]
    Regalloc,
}

#[derive(Clone, Copy, Debug, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Op {
    #[strum(serialize = "i32.add")]
    Add,
    Jump,
    Return,
}

pub type Tracker = stats::Tracker<Stat, Count, Step>;

/// Markup, quotes, a newline and a terminal escape, for each format to keep as text.
pub const UNTRUSTED_TEXT: &str = "</script><img src=x onerror=alert(1)>\"'|`\\\n\x1b[31m名";

/// A ledger of the first format. It must stay readable, and so must never be regenerated.
pub const VERSION_1: &str = include_str!("version-1.jsonl");

pub fn from_micros(count: u64) -> Duration {
    Duration::from_micros(count)
}

pub fn create_tracker_with_clock() -> (Tracker, ManualClock) {
    let clock = ManualClock::new();
    (Tracker::builder().clock(clock.clone()).build(), clock)
}

pub fn create_tracker_with_ledger(path: &Path) -> Tracker {
    let writer = Writer::create(path).unwrap();
    Tracker::builder().ledger(writer).build()
}

pub fn declare_methods<const N: usize>(tracker: &Tracker, names: [&str; N]) -> [MethodId; N] {
    let methods = tracker.declare_methods(names.map(Method::new));
    std::array::from_fn(|index| methods.id(index))
}

/// Records an attempt that ends in `outcome`, with 100 bytes of code if it has any.
pub fn record_attempt(tracker: &Tracker, method: MethodId, outcome: Stat) {
    let attempt = tracker.attempt(method);
    match outcome.info().class {
        Class::Compiled(_) => attempt.optimized(100),
        Class::NotOptimized(_) => attempt.baseline(outcome, Why::default(), 100),
        _ => attempt.not_compiled(outcome, Why::default()),
    }
}

pub fn create_profile(method: MethodId, run_ns: [u64; 3]) -> MethodProfile {
    MethodProfile { method, run_ns, idle: None }
}

/// Records a finished run with every kind of attempt, using round numbers.
pub fn record_sample_run(builder: Builder<Stat, Count, Step>) -> Tracker {
    let clock = ManualClock::new();
    let info = RunInfo {
        tool: "toy".into(),
        version: "1.0".into(),
        target: "x86_64".into(),
        input: "app.toy".into(),
        input_hash: "c0ffee".into(),
        settings: [("tier".into(), "auto".into())].into(),
    };
    let tracker = builder.clock(clock.clone()).run_info(info).build();
    let run_phase = |step, time, bytes| {
        let phase = tracker.phase(step);
        clock.advance(from_micros(time));
        drop(std::hint::black_box(Vec::<u8>::with_capacity(bytes)));
        phase
    };
    drop(run_phase(Step::Decode, 100, 512));
    let names = ["parse", "_ZN3geo4areaEii", UNTRUSTED_TEXT, "helper", "unused"];
    let [parse, area, untrusted, helper, unused] = declare_methods(&tracker, names);
    let begin_attempt = |method, scale: u64| {
        let attempt = tracker.attempt(method);
        drop(run_phase(Step::Parse, 20 * scale, 1024));
        let _codegen = run_phase(Step::Codegen, 30 * scale, 0);
        drop(run_phase(Step::Regalloc, 50 * scale, 2048 * scale as usize));
        attempt
    };
    let why = Why {
        detail: "1 try region".into(),
        location: Some("app.toy:41:3".into()),
        remedy: vec!["--optimize-try-catch".into()],
    };
    begin_attempt(parse, 2).baseline(Stat::NotOptimizedTryCatch, why, 212);
    begin_attempt(area, 1).baseline(Stat::NotOptimizedCold, Why::default(), 300);
    let mut attempt = begin_attempt(area, 5);
    attempt.queued_for(from_micros(40));
    attempt.at_loop("app.toy:9:1".into());
    for (callee, refused) in [(helper, None), (parse, Some("try/catch"))] {
        let location = "app.toy:12:5".into();
        attempt.inlining(Inlining { callee, location, refused });
    }
    attempt.optimized(200);
    let why = Why {
        detail: UNTRUSTED_TEXT.into(),
        location: Some(UNTRUSTED_TEXT.into()),
        remedy: vec![UNTRUSTED_TEXT.into()],
    };
    let attempt = tracker.attempt(untrusted);
    clock.advance(from_micros(100));
    attempt.not_compiled(Stat::NotCompiledPathological, why);

    tracker.count(Count::SourceBytes, 2000);
    tracker.count(Count::Tokens, 320);
    tracker.count(Count::CodeBytes, 712);
    let mut table = tracker.dispatch_table();
    for op in [Op::Add, Op::Jump, Op::Add, Op::Jump, Op::Add, Op::Return] {
        table.record(op);
    }
    let create_idle_profile =
        |method, idle| MethodProfile { idle: Some(idle), ..create_profile(method, [0; 3]) };
    tracker.set_profile([
        create_profile(parse, [0, 8_000_000, 0]),
        create_profile(area, [100_000, 400_000, 1_000_000]),
        create_profile(untrusted, [500_000, 0, 0]),
        create_idle_profile(helper, Idle::OnlyInlined),
        create_idle_profile(unused, Idle::NeverCalled),
    ]);
    clock.set(Duration::from_millis(12));
    tracker.finish();
    tracker
}

pub fn create_sample_report() -> Report {
    Report::of(&record_sample_run(Tracker::builder()))
}

pub fn parse_ledger(text: impl AsRef<[u8]>) -> Result<Report, ledger::Error> {
    ledger::read_from(text.as_ref(), "test.ledger").map(Report::from)
}

pub fn render_report(report: &Report, format: Format) -> String {
    let mut out = Vec::new();
    report.write(format, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

pub fn render_json(report: &Report, format: Format) -> serde_json::Value {
    serde_json::from_str(&render_report(report, format)).unwrap()
}

/// Asserts the two sums, and that every phase is its self time plus its children.
pub fn assert_sums_hold(report: &Report) {
    let sum_outcomes = |prefix| -> u64 {
        let outcomes = report.outcomes.iter();
        let matching = outcomes.filter(|(name, _)| name.starts_with(prefix));
        matching.map(|(_, count)| count).sum()
    };
    let ended = sum_outcomes("Compiled") + sum_outcomes("NotCompiled");
    assert_eq!(sum_outcomes("Attempt"), ended + report.in_progress.len() as u64);
    assert_eq!(sum_outcomes("CompiledBaseline"), sum_outcomes("NotOptimized"));
    let attempt_trees: Vec<Phase> = report.attempts().filter_map(|(_, a)| a.phases()).collect();
    for (_, phase) in attempt_trees.iter().chain([&report.phases]).flat_map(Phase::walk) {
        let children: u64 = phase.children.iter().filter_map(|c| c.time_ns).sum();
        assert_eq!(phase.time_ns, phase.self_ns.map(|ns| ns + children));
    }
}

/// Asserts that two reports of one run have the same totals, methods and attempts, however the run
/// was split into segments.
pub fn assert_same_history(actual: &Report, expected: &Report) {
    let normalize = |report| {
        let mut value = render_json(report, Format::Json);
        value["runs"][0]["timer_ns"].take();
        // A parent's peak is derived from its children's in each segment separately.
        value["phases"] = report
            .phases
            .walk()
            .map(|(_, p)| (&p.name, p.count, p.self_ns))
            .map(|row| serde_json::json!(row))
            .collect();
        value["phases"].as_array_mut().unwrap().sort_by_key(ToString::to_string);
        for method in value["methods"].as_array_mut().unwrap() {
            method["attempts"].as_array_mut().unwrap().sort_by_key(ToString::to_string);
        }
        value
    };
    let (actual, expected) = (normalize(actual), normalize(expected));
    for (key, expected) in expected.as_object().unwrap() {
        assert_eq!(&actual[key], expected, "{key}");
    }
}

thread_local! {
    static LOG: RefCell<Option<Vec<(log::Level, String)>>> = const { RefCell::new(None) };
    static HEAP: Cell<isize> = const { Cell::new(0) };
}

struct ThreadLogger;

impl log::Log for ThreadLogger {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        let _ = LOG.try_with(|log| {
            if let Some(lines) = &mut *log.borrow_mut() {
                lines.push((record.level(), record.args().to_string()));
            }
        });
    }

    fn flush(&self) {}
}

/// Returns the lines that `action` logs on this thread at `level`.
pub fn capture_log(level: log::Level, action: impl FnOnce()) -> Vec<String> {
    let _ = log::set_logger(&ThreadLogger);
    log::set_max_level(log::LevelFilter::Debug);
    LOG.set(Some(Vec::new()));
    action();
    let lines = LOG.take().unwrap().into_iter();
    lines.filter(|l| l.0 == level).map(|l| l.1).collect()
}

/// Returns this thread's live heap bytes, counted independently of the code under test.
pub fn get_heap_bytes() -> isize {
    HEAP.get()
}

struct HeapMeter;

// SAFETY: each call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for HeapMeter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP.set(HEAP.get().wrapping_add_unsigned(layout.size()));
        // SAFETY: the caller guarantees the preconditions of the system's allocator.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HEAP.set(HEAP.get().wrapping_sub_unsigned(layout.size()));
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator<HeapMeter> = CountingAllocator::new(HeapMeter);
