//! Counters in shards that each have one writer, so that an increment needs no locked instruction.
//! A reader never writes to a shard: draining stores the sums and subtracts them from later reads,
//! so it cannot lose an increment to a race.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use crate::stats::sync::{AtomicU64, Mutex, lock};

/// Unused cells at each end of a shard, which prevent false sharing with neighbouring allocations.
const PADDING: usize = if cfg!(jitledger_loom) { 0 } else { 8 };

/// One writer's cells. Only one thread at a time may add to them.
pub(super) struct CounterShard(Arc<[AtomicU64]>);

impl CounterShard {
    #[inline(always)]
    pub fn cells(&self) -> &[AtomicU64] {
        &self.0[PADDING..]
    }

    #[inline(always)]
    pub fn add(&self, index: usize, amount: u64) {
        add_unlocked(&self.0[PADDING + index], amount);
    }

    /// Whether the `ShardedCounters` that this shard belongs to has been dropped.
    pub fn is_detached(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }
}

/// Adds to a cell that no other thread writes.
#[inline(always)]
pub(super) fn add_unlocked(cell: &AtomicU64, amount: u64) {
    cell.store(cell.load(Relaxed).wrapping_add(amount), Relaxed);
}

pub(super) struct ShardedCounters(Mutex<ShardList>);

struct ShardList {
    shards: Vec<Arc<[AtomicU64]>>,
    /// The sum of each counter at the last drain.
    drained_sums: Vec<u64>,
}

impl ShardList {
    fn sum_counter(&self, index: usize) -> u64 {
        let cells = self.shards.iter().map(|shard| shard[PADDING + index].load(Relaxed));
        cells.fold(0, u64::wrapping_add)
    }
}

impl ShardedCounters {
    pub fn new(counter_count: usize) -> Self {
        Self(Mutex::new(ShardList { shards: Vec::new(), drained_sums: vec![0; counter_count] }))
    }

    /// Returns a shard that has no other writer. A released shard is reused, with its counts.
    pub fn acquire_shard(&self) -> CounterShard {
        let ShardList { shards, drained_sums } = &mut *lock(&self.0);
        let free_index = shards.iter_mut().position(|shard| Arc::get_mut(shard).is_some());
        let index = free_index.unwrap_or_else(|| {
            let cell_count = drained_sums.len() + 2 * PADDING;
            shards.push((0..cell_count).map(|_| AtomicU64::new(0)).collect());
            shards.len() - 1
        });
        CounterShard(shards[index].clone())
    }

    /// Returns one counter's increase since the last drain.
    pub fn read_undrained(&self, index: usize) -> u64 {
        let list = lock(&self.0);
        list.sum_counter(index).wrapping_sub(list.drained_sums[index])
    }

    /// Returns each counter's increase since the last drain.
    pub fn drain(&self) -> Vec<u64> {
        let mut list = lock(&self.0);
        let counter_count = list.drained_sums.len();
        let drain_counter = |index| {
            let sum = list.sum_counter(index);
            sum.wrapping_sub(std::mem::replace(&mut list.drained_sums[index], sum))
        };
        (0..counter_count).map(drain_counter).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn successive_writers_reuse_one_shard() {
        let counters = ShardedCounters::new(2);
        for _ in 0..100 {
            counters.acquire_shard().add(1, 3);
        }
        assert_eq!(counters.drain(), [0, 300]);
        assert_eq!(lock(&counters.0).shards.len(), 1);
    }
}
