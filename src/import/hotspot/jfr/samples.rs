//! Attributes JFR's execution samples to methods and tiers. A sample in inlined code belongs to
//! the method whose compiled code was running, since that method's tier decides its speed.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::events::EventReader;
use super::value::Value;
use crate::import::hotspot::history::{History, MethodIndex, Tier};

pub const EXECUTION_SAMPLE: &str = "jdk.ExecutionSample";

/// The bucket width of the histogram of sample intervals.
const INTERVAL_RESOLUTION_NS: u64 = 10_000;
/// A longer interval means that the thread was not running.
const MAX_INTERVAL_NS: u64 = 1_000_000_000;

/// The innermost physical frame of a stack trace.
#[derive(Clone, Copy)]
enum Frame {
    Interpreted(MethodIndex),
    Compiled(MethodIndex),
    Native,
}

/// Measures the sampling period. A recording need not state it, and a busy machine stretches it.
#[derive(Default)]
pub struct IntervalHistogram {
    last_sample_ns: FxHashMap<u64, u64>,
    counts: BTreeMap<u64, u64>,
}

impl IntervalHistogram {
    fn add_sample(&mut self, thread_key: u64, time_ns: u64) {
        let previous_ns = self.last_sample_ns.insert(thread_key, time_ns);
        let interval_ns = previous_ns.and_then(|previous_ns| time_ns.checked_sub(previous_ns));
        if let Some(interval_ns @ INTERVAL_RESOLUTION_NS..MAX_INTERVAL_NS) = interval_ns {
            *self.counts.entry(interval_ns / INTERVAL_RESOLUTION_NS).or_default() += 1;
        }
    }

    /// Returns the median interval between consecutive samples of a thread.
    pub fn find_median_ns(&self) -> Option<u64> {
        let median_rank = self.counts.values().sum::<u64>() / 2;
        let mut cumulative_count = 0;
        self.counts.iter().find_map(|(bucket, count)| {
            cumulative_count += count;
            (cumulative_count > median_rank).then_some(bucket * INTERVAL_RESOLUTION_NS)
        })
    }
}

/// Reads the samples of one chunk, after its compiler events.
pub struct SampleReader<'a> {
    event_reader: EventReader<'a>,
    intervals: &'a mut IntervalHistogram,
    /// By the stack trace's key. `None` marks a trace that is excluded.
    frames: FxHashMap<u64, Option<Frame>>,
}

impl<'a> SampleReader<'a> {
    pub fn new(event_reader: EventReader<'a>, intervals: &'a mut IntervalHistogram) -> Self {
        Self { event_reader, intervals, frames: FxHashMap::default() }
    }

    /// Returns `None` if the sample is excluded or lacks a field.
    pub fn read_sample(&mut self, event: Value) -> Option<()> {
        let time_ns = self.event_reader.get_start_ns(event)?;
        if let Some(thread_key) = event.get_field("sampledThread").and_then(|thread| thread.key) {
            self.intervals.add_sample(thread_key, time_ns);
        }
        let trace = event.get_field("stackTrace")?;
        let entry = self.frames.entry(trace.key?);
        let frame = (*entry.or_insert_with(|| find_physical_frame(trace, &mut self.event_reader)))?;
        let history = &mut *self.event_reader.history;
        let (method, tier) = match frame {
            Frame::Interpreted(method) => (method, Tier::Interpreter),
            Frame::Compiled(method) => (method, infer_compiled_tier(method, time_ns, history)),
            Frame::Native => {
                history.native_sample_count += 1;
                return Some(());
            }
        };
        history.method_mut(method).sample_counts[tier as usize] += 1;
        Some(())
    }
}

/// Returns `None` if JFR's own code is on the stack.
fn find_physical_frame(trace: Value, reader: &mut EventReader) -> Option<Frame> {
    let mut physical_frame = None;
    for frame in trace.iter_array("frames")? {
        let Some(method) = reader.intern_method(frame, "method") else { continue };
        if reader.history.key(method).is_in_flight_recorder() {
            return None;
        }
        if physical_frame.is_some() {
            continue;
        }
        physical_frame = match &*frame.get_text("type")? {
            "Inlined" => None,
            "JIT compiled" => Some(Frame::Compiled(method)),
            "Interpreted" => {
                // A method has fewer than 65,536 bytes of bytecode.
                let bci = frame.get_number::<u16>("bytecodeIndex").unwrap_or(0);
                let max_bci = &mut reader.history.method_mut(method).max_sampled_bci;
                *max_bci = u32::from(bci).max(*max_bci);
                Some(Frame::Interpreted(method))
            }
            _ => Some(Frame::Native),
        };
    }
    physical_frame
}

/// JFR does not distinguish C1 from C2 code, so this returns the tier of the code that `method`
/// had most recently received at `time_ns`. If no compile is known, it is most likely C2.
fn infer_compiled_tier(method: MethodIndex, time_ns: u64, history: &History) -> Tier {
    let mut fallback_tier = Tier::C2;
    let mut has_earlier_code = false;
    for (_, code) in history.iter_recent_code(method) {
        let is_installed = code.installed_ns <= Some(time_ns);
        if is_installed && code.removed_ns.is_none_or(|removed_ns| time_ns < removed_ns) {
            return code.tier();
        }
        // Activations continue in code that is not entrant.
        if !has_earlier_code {
            fallback_tier = code.tier();
            has_earlier_code = is_installed;
        }
    }
    fallback_tier
}
