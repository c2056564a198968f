//! Counts an interpreter's dispatches. Only pairs of opcodes are stored: an opcode's count is the
//! sum of the pairs that end in it.

use std::fmt;
use std::marker::PhantomData;

use super::RECORDING_ENABLED;
use super::sharded_counters::{CounterShard, ShardedCounters};
use crate::stats::{Dispatches, Key};

/// Counts one interpreter's dispatches. The tracker reads it live, and the counts outlive it.
///
/// Created by [`Tracker::dispatch_table`](crate::stats::Tracker::dispatch_table).
pub struct DispatchTable<Op> {
    /// A matrix with a row for each predecessor, and a last row for calls from the host.
    shard: CounterShard,
    /// The offset of the previous opcode's row.
    row_offset: usize,
    opcodes: PhantomData<fn(Op)>,
}

impl<Op: Key> DispatchTable<Op> {
    pub(super) fn new(shard: CounterShard) -> Self {
        let mut table = Self { shard, row_offset: 0, opcodes: PhantomData };
        table.start();
        table
    }

    /// Marks a call from the host: the next opcode has no predecessor.
    #[inline]
    pub fn start(&mut self) {
        self.row_offset = Op::ALL.len() * Op::ALL.len();
    }

    /// Counts a dispatch to `op`.
    #[inline(always)]
    pub fn record(&mut self, op: Op) {
        if RECORDING_ENABLED {
            self.shard.add(self.row_offset + op.index(), 1);
            self.row_offset = op.index() * Op::ALL.len();
        }
    }
}

impl<Op> fmt::Debug for DispatchTable<Op> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("DispatchTable").finish_non_exhaustive()
    }
}

/// All the dispatch tables of one instruction set.
pub(super) struct InstructionSet {
    pub opcode_names: Vec<&'static str>,
    pub counters: ShardedCounters,
}

impl InstructionSet {
    pub fn new(opcode_names: Vec<&'static str>) -> Self {
        let counters = ShardedCounters::new((opcode_names.len() + 1) * opcode_names.len());
        Self { opcode_names, counters }
    }

    /// Adds the dispatches since the last drain to `dispatches`.
    pub fn drain_into(&self, dispatches: &mut Dispatches) {
        let names = &self.opcode_names;
        let cells = self.counters.drain().into_iter().enumerate();
        for (index, count) in cells.filter(|&(_, count)| count > 0) {
            let predecessor = names.get(index / names.len()).copied();
            dispatches.add_dispatches(predecessor, names[index % names.len()], count);
        }
    }
}
