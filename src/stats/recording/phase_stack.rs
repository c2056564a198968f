//! One thread's stack of open phases and attempts, for one tracker. Each push or pop charges the
//! time since the previous one to the innermost frame only, so a clock that steps back affects one
//! interval.

use std::sync::{Arc, Weak};

use super::clock::{Clock, ClockReading, TickScale};
use super::inner::TrackerInner;
use super::memory::{self, Watermark};
use super::phase_key::PhaseKey;
use super::thread_metrics::UnattributedPhases;
use crate::stats::arithmetic::{get_or_extend, increment_measured};
use crate::stats::model::phase_tree::{PeakMemory, PhaseSample, ROOT};
use crate::stats::sync::lock;

struct Frame {
    /// Distinguishes this frame from a later one at the same depth, for guards dropped out of order.
    serial: u64,
    node: u32,
    is_attempt: bool,
    /// The thread's live bytes when the enclosing attempt, or else the outermost phase, began.
    baseline_live_bytes: i64,
    watermark: Watermark,
    self_ticks: u64,
    allocated_bytes: u64,
}

impl Frame {
    #[inline(always)]
    fn to_sample(&self, peak_bytes: i64) -> PhaseSample {
        let subtract_from_peak = |bytes: i64| peak_bytes.wrapping_sub(bytes).max(0) as u64;
        let start_bytes = self.watermark.start_bytes;
        PhaseSample {
            node: self.node,
            count: 1,
            self_time: self.self_ticks,
            allocated_bytes: self.allocated_bytes,
            peak: PeakMemory {
                // Freeing older memory can take the live bytes below the baseline.
                abs_max_bytes: subtract_from_peak(self.baseline_live_bytes.min(start_bytes)),
                max_bytes: subtract_from_peak(start_bytes),
            },
        }
    }
}

/// The state of a frame whose `is_attempt` is set.
struct OpenAttempt {
    start: ClockReading,
    samples: Vec<PhaseSample>,
    cpu_ns: Option<u64>,
    /// The ticks up to which its time is charged. Meaningful while a later attempt is open.
    paused_at_ticks: u64,
}

/// What one attempt frame measured, in nanoseconds.
pub(super) struct AttemptMeasurement {
    pub samples: Vec<PhaseSample>,
    pub cpu_ns: Option<u64>,
}

#[derive(Clone, Default)]
struct NodeCache {
    /// Indexed by `PhaseKey::index`. `ROOT` marks a child that has not been resolved.
    children: Vec<u32>,
    /// The index of this node's sample in the attempt that last ran it. It is validated on use.
    sample_index: usize,
}

pub(crate) struct PhaseStack {
    /// The weak reference keeps the allocation alive, so its address identifies the tracker.
    pub(super) tracker: Weak<TrackerInner>,
    clock: Clock,
    unattributed_phases: UnattributedPhases,
    nodes: Vec<NodeCache>,
    frames: Vec<Frame>,
    /// Outermost first.
    attempts: Vec<OpenAttempt>,
    /// The sample buffer of the last attempt that ended, kept for its capacity.
    spare_samples: Vec<PhaseSample>,
    last_serial: u64,
    last_ticks: u64,
    last_allocated_bytes: u64,
    last_cpu_ns: Option<u64>,
}

impl PhaseStack {
    pub(super) fn new(tracker: &Arc<TrackerInner>) -> Self {
        Self {
            tracker: Arc::downgrade(tracker),
            clock: tracker.metrics.clock.clone(),
            unattributed_phases: tracker.metrics.get_thread_slot().phases.clone(),
            nodes: vec![NodeCache::default()],
            frames: Vec::new(),
            attempts: Vec::new(),
            spare_samples: Vec::new(),
            last_serial: 0,
            last_ticks: 0,
            last_allocated_bytes: 0,
            last_cpu_ns: None,
        }
    }

    #[cfg(feature = "cranelift")]
    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    /// Opens a phase, and returns the serial that closes it.
    #[inline(always)]
    pub fn enter_phase(&mut self, key: PhaseKey) -> u64 {
        let parent = self.frames.last().map_or(ROOT, |frame| frame.node);
        let node = match self.nodes[parent as usize].children.get(key.index) {
            Some(&node) if node != ROOT => node,
            _ => self.resolve_node(parent, key),
        };
        self.push_frame(node, false)
    }

    /// Closes a phase and the phases open inside it, but no attempt. Does nothing if it is closed.
    #[inline(always)]
    pub(super) fn exit_phase(&mut self, serial: u64) {
        if self.frames.last().is_some_and(|frame| frame.serial == serial) {
            self.pop_frame();
        } else if let Some(depth) = self.find_depth(serial) {
            self.close_frames(depth);
        }
    }

    #[cfg(feature = "cranelift")]
    pub fn exit_innermost_phase(&mut self) {
        if self.frames.last().is_some_and(|frame| !frame.is_attempt) {
            self.pop_frame();
        }
    }

    /// Opens an attempt, whose phases are children of the root. Returns the serial that closes it.
    pub(super) fn enter_attempt(&mut self) -> u64 {
        self.charge_cpu_time();
        let elapsed_ns = self.clock.read_elapsed_ns();
        let serial = self.push_frame(ROOT, true);
        let ticks = self.last_ticks;
        if let Some(outer) = self.attempts.last_mut() {
            outer.paused_at_ticks = ticks;
        }
        reserve_one(&mut self.attempts);
        self.attempts.push(OpenAttempt {
            start: ClockReading { ticks, elapsed_ns },
            samples: std::mem::take(&mut self.spare_samples),
            cpu_ns: None,
            paused_at_ticks: ticks,
        });
        serial
    }

    /// Closes an attempt and its open phases.
    pub(super) fn exit_attempt(&mut self, serial: u64) -> Option<AttemptMeasurement> {
        let depth = self.find_depth(serial)?;
        let attempt_index = self.count_attempts(depth);
        self.close_frames(depth);
        let end = ClockReading { ticks: self.last_ticks, elapsed_ns: self.clock.read_elapsed_ns() };
        self.charge_cpu_time();
        let mut attempt = self.attempts.remove(attempt_index);
        let scale = TickScale::from_interval(attempt.start, end);
        let convert_ticks = |sample: PhaseSample| PhaseSample {
            self_time: scale.to_ns(sample.self_time),
            ..sample
        };
        memory::exclude_allocations(|| {
            let samples = attempt.samples.drain(..).map(convert_ticks).collect();
            self.spare_samples = attempt.samples;
            Some(AttemptMeasurement { samples, cpu_ns: attempt.cpu_ns })
        })
    }

    fn find_depth(&self, serial: u64) -> Option<usize> {
        self.frames.iter().rposition(|frame| frame.serial == serial)
    }

    /// Counts the attempts among the outermost `frame_count` frames.
    fn count_attempts(&self, frame_count: usize) -> usize {
        self.frames[..frame_count].iter().filter(|frame| frame.is_attempt).count()
    }

    /// Closes the frame at `depth`, and the frames above it up to the next attempt.
    #[inline(never)]
    fn close_frames(&mut self, depth: usize) {
        match self.frames[depth + 1..].iter().position(|frame| frame.is_attempt) {
            Some(offset) => self.close_paused_frames(depth, depth + 1 + offset),
            None => (depth..self.frames.len()).for_each(|_| self.pop_frame()),
        }
    }

    /// Closes the frames in `start..end`, which the attempt at `end` paused. That attempt outlives
    /// them, so it is interleaved with their own attempt and not nested in it: both receive the
    /// elapsed time since the pause.
    #[cold]
    fn close_paused_frames(&mut self, start: usize, end: usize) {
        self.charge_innermost_frame();
        let attempt_index = self.count_attempts(start + 1).checked_sub(1);
        if let Some(index) = attempt_index {
            let paused_at_ticks = &mut self.attempts[index].paused_at_ticks;
            let paused_ticks = self.last_ticks.saturating_sub(*paused_at_ticks);
            *paused_at_ticks = self.last_ticks;
            let frame = &mut self.frames[end - 1];
            frame.self_ticks = frame.self_ticks.wrapping_add(paused_ticks);
        }
        for depth in (start..end).rev() {
            let frame = self.frames.remove(depth);
            let peak_bytes = frame.watermark.end_around(&mut self.frames[depth].watermark);
            self.record_sample(attempt_index, frame.to_sample(peak_bytes));
        }
    }

    #[cold]
    fn resolve_node(&mut self, parent: u32, key: PhaseKey) -> u32 {
        memory::exclude_allocations(|| {
            let node = self.tracker.upgrade().map_or(ROOT, |tracker| {
                tracker.recorder.update(|recorder| recorder.resolve_phase_key(parent, key))
            });
            get_or_extend(&mut self.nodes, node as usize);
            *get_or_extend(&mut self.nodes[parent as usize].children, key.index) = node;
            node
        })
    }

    /// Charges the CPU time since the last call to the innermost attempt.
    fn charge_cpu_time(&mut self) {
        let cpu_ns = self.clock.read_cpu_ns();
        let previous_cpu_ns = std::mem::replace(&mut self.last_cpu_ns, cpu_ns);
        if let Some(attempt) = self.attempts.last_mut() {
            let used_ns = cpu_ns.zip(previous_cpu_ns).map(|(end, start)| end.saturating_sub(start));
            increment_measured(&mut attempt.cpu_ns, used_ns);
        }
    }

    /// Charges the ticks and the allocated bytes since the last call to the innermost frame.
    #[inline(always)]
    fn charge_innermost_frame(&mut self) {
        let ticks = self.clock.read_ticks();
        let allocated_bytes = memory::get_allocated_bytes();
        if let Some(frame) = self.frames.last_mut() {
            let new_bytes = allocated_bytes.saturating_sub(self.last_allocated_bytes);
            frame.self_ticks = frame.self_ticks.wrapping_add(ticks.saturating_sub(self.last_ticks));
            frame.allocated_bytes = frame.allocated_bytes.wrapping_add(new_bytes);
        }
        self.last_ticks = ticks;
        self.last_allocated_bytes = allocated_bytes;
    }

    #[inline(always)]
    fn push_frame(&mut self, node: u32, is_attempt: bool) -> u64 {
        reserve_one(&mut self.frames);
        self.charge_innermost_frame();
        let watermark = Watermark::begin();
        let outer = self.frames.last().filter(|_| !is_attempt);
        self.last_serial += 1;
        self.frames.push(Frame {
            serial: self.last_serial,
            node,
            is_attempt,
            baseline_live_bytes: outer.map_or(watermark.start_bytes, |f| f.baseline_live_bytes),
            watermark,
            self_ticks: 0,
            allocated_bytes: 0,
        });
        self.last_serial
    }

    #[inline(always)]
    fn pop_frame(&mut self) {
        self.charge_innermost_frame();
        if let Some(frame) = self.frames.pop() {
            let sample = frame.to_sample(frame.watermark.end());
            self.record_sample(self.attempts.len().checked_sub(1), sample);
        }
    }

    #[inline(always)]
    fn record_sample(&mut self, attempt_index: Option<usize>, sample: PhaseSample) {
        let node = sample.node as usize;
        let Some(attempt_index) = attempt_index else {
            let mut phases = lock(&self.unattributed_phases);
            if node >= phases.len() {
                std::hint::cold_path();
                memory::exclude_allocations(|| phases.resize(node + 1, PhaseSample::default()));
            }
            return phases[node].merge(&sample);
        };
        let samples = &mut self.attempts[attempt_index].samples;
        let sample_index = &mut self.nodes[node].sample_index;
        match samples.get_mut(*sample_index) {
            Some(existing) if existing.node == sample.node => existing.merge(&sample),
            _ => {
                *sample_index = samples.len();
                reserve_one(samples);
                samples.push(sample);
            }
        }
    }
}

/// Makes the next `push` allocation-free, without charging the growth to the open phase.
#[inline(always)]
fn reserve_one<T>(items: &mut Vec<T>) {
    if items.len() == items.capacity() {
        std::hint::cold_path();
        memory::exclude_allocations(|| items.reserve(16));
    }
}
