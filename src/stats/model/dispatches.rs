//! An interpreter's dispatch counts, per opcode and per ordered pair of opcodes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stats::arithmetic::increment;

/// Dispatch counts by opcode name. Zeros are omitted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dispatches {
    /// How often each opcode ran.
    pub opcodes: BTreeMap<String, u64>,
    /// `pairs[a][b]` is how often `b` ran immediately after `a`.
    pub pairs: BTreeMap<String, BTreeMap<String, u64>>,
}

impl Dispatches {
    /// Adds `count` dispatches to `opcode`. `predecessor` is `None` after a call from the host.
    pub(crate) fn add_dispatches(&mut self, predecessor: Option<&str>, opcode: &str, count: u64) {
        increment_count(&mut self.opcodes, opcode, count);
        if let Some(predecessor) = predecessor {
            increment_count(self.pairs.entry(predecessor.into()).or_default(), opcode, count);
        }
    }

    /// Adds `other` to `total`. Either is `None` if dispatches were not counted.
    pub(crate) fn merge(total: &mut Option<Self>, other: Option<&Self>) {
        let Some(other) = other else { return };
        let total = total.get_or_insert_default();
        for (opcode, &count) in &other.opcodes {
            increment_count(&mut total.opcodes, opcode, count);
        }
        for (predecessor, successors) in &other.pairs {
            let successor_totals = total.pairs.entry(predecessor.clone()).or_default();
            for (opcode, &count) in successors {
                increment_count(successor_totals, opcode, count);
            }
        }
    }

    /// Returns the opcodes and the pairs, each with a title and in descending order of count.
    pub(crate) fn compute_rankings(&self) -> [(&'static str, Vec<(String, u64)>); 2] {
        let opcodes = self.opcodes.iter().map(|(opcode, &count)| (opcode.clone(), count));
        let pairs = self.pairs.iter().flat_map(|(predecessor, successors)| {
            let format_pair = move |(opcode, &count)| (format!("{predecessor} -> {opcode}"), count);
            successors.iter().map(format_pair)
        });
        let mut rankings: [(_, Vec<_>); 2] =
            [("Top opcodes", opcodes.collect()), ("Top pairs", pairs.collect())];
        for (_, ranking) in &mut rankings {
            ranking.sort_by_key(|&(_, count)| Reverse(count));
        }
        rankings
    }
}

fn increment_count(counts: &mut BTreeMap<String, u64>, opcode: &str, amount: u64) {
    increment(counts.entry(opcode.into()).or_default(), amount);
}
