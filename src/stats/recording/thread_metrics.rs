//! The measurements that threads record without the recorder's lock: counters, dispatches, and
//! phases outside attempts. Draining sums every thread's part since the previous drain.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use thread_local::ThreadLocal;

use super::clock::{Clock, ClockReading, TickScale};
use super::dispatch_table::InstructionSet;
use super::sharded_counters::{CounterShard, ShardedCounters};
use super::{RECORDING_ENABLED, memory};
use crate::stats::model::phase_tree::PhaseSample;
use crate::stats::model::totals::GlobalTotals;
use crate::stats::sync::{Mutex, lock};

/// One thread's phases outside attempts, indexed by node. Only a drain contends for the lock.
pub(super) type UnattributedPhases = Arc<Mutex<Vec<PhaseSample>>>;

/// A new thread reuses the slot of one that has ended.
pub(super) struct ThreadSlot {
    pub number: u32,
    pub phases: UnattributedPhases,
}

pub(super) struct ThreadMetrics {
    pub clock: Clock,
    /// When recording began. `None` if it is off.
    origin: Option<ClockReading>,
    /// Whether to report the cost of a phase timer. It is meaningless for an imported run.
    pub measures_overhead: bool,
    pub counters: Arc<ShardedCounters>,
    slots: ThreadLocal<ThreadSlot>,
    next_slot_number: AtomicU32,
    instruction_sets: Mutex<Vec<InstructionSet>>,
}

impl ThreadMetrics {
    pub fn new(clock: Clock, is_recording: bool, counters: Arc<ShardedCounters>) -> Self {
        Self {
            origin: is_recording.then(|| clock.read_both()),
            clock,
            measures_overhead: true,
            counters,
            slots: ThreadLocal::new(),
            next_slot_number: AtomicU32::new(0),
            instruction_sets: Mutex::new(Vec::new()),
        }
    }

    pub fn get_thread_slot(&self) -> &ThreadSlot {
        self.slots.get().unwrap_or_else(|| {
            let create_slot = || ThreadSlot {
                number: self.next_slot_number.fetch_add(1, Relaxed),
                phases: Arc::new(Mutex::new(Vec::new())),
            };
            memory::exclude_allocations(|| self.slots.get_or(create_slot))
        })
    }

    pub fn acquire_dispatch_shard(&self, opcode_names: Vec<&'static str>) -> CounterShard {
        let mut sets = lock(&self.instruction_sets);
        let index = sets.iter().position(|set| set.opcode_names == opcode_names);
        let index = index.unwrap_or_else(|| {
            sets.push(InstructionSet::new(opcode_names));
            sets.len() - 1
        });
        sets[index].counters.acquire_shard()
    }

    /// Returns the measurements since the last drain. Each is returned by exactly one drain.
    pub fn drain(&self) -> GlobalTotals {
        let mut totals = GlobalTotals::default();
        if let Some(origin) = self.origin {
            let now = self.clock.read_both();
            let scale = TickScale::from_interval(origin, now);
            totals.wall_ns = Some(now.elapsed_ns);
            totals.timer_ns =
                self.measures_overhead.then(|| scale.to_ns(self.clock.measure_phase_overhead()));
            totals.counters = self.counters.drain();
            for slot in &self.slots {
                let mut phases = lock(&slot.phases);
                let samples = phases.drain(..).filter(|sample| sample.count > 0);
                totals.phases.extend(samples.map(|sample| PhaseSample {
                    self_time: scale.to_ns(sample.self_time),
                    ..sample
                }));
            }
        }
        if RECORDING_ENABLED {
            for set in lock(&self.instruction_sets).iter() {
                set.drain_into(totals.dispatches.get_or_insert_default());
            }
        }
        totals
    }
}
