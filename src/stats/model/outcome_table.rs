//! The count of each outcome. This table is the only source of the counts in the log and in reports.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use crate::stats::arithmetic::{get_or_extend, increment};
use crate::stats::sync::AtomicU64;

#[derive(Debug)]
pub(crate) struct OutcomeTable {
    /// Indexed by the embedder's enum. The tracker shares it, and reads it without a lock.
    pub declared: Arc<[AtomicU64]>,
    /// The counts of the reasons that were registered at run time, whose indices follow the enum's.
    registered: Vec<u64>,
}

impl OutcomeTable {
    pub fn new(declared_count: usize) -> Self {
        let declared = (0..declared_count).map(|_| AtomicU64::new(0)).collect();
        Self { declared, registered: Vec::new() }
    }

    pub fn get(&self, index: usize) -> u64 {
        match self.declared.get(index) {
            Some(count) => count.load(Relaxed),
            None => self.registered.get(index - self.declared.len()).copied().unwrap_or(0),
        }
    }

    /// `&mut self` excludes other writers, so a load and a store suffice.
    pub fn add(&mut self, index: usize, amount: u64) {
        match self.declared.get(index) {
            Some(count) => count.store(count.load(Relaxed).saturating_add(amount), Relaxed),
            None => {
                increment(get_or_extend(&mut self.registered, index - self.declared.len()), amount)
            }
        }
    }

    pub fn subtract(&mut self, declared_index: usize, amount: u64) {
        self.declared[declared_index].fetch_sub(amount, Relaxed);
    }

    /// Sets the count at `kept_index` to `kept_count`, and every other count to zero.
    pub fn reset(&mut self, kept_index: usize, kept_count: u64) {
        for (index, count) in self.declared.iter().enumerate() {
            count.store(if index == kept_index { kept_count } else { 0 }, Relaxed);
        }
        self.registered.clear();
    }

    pub fn to_vec(&self) -> Vec<u64> {
        (0..self.declared.len() + self.registered.len()).map(|index| self.get(index)).collect()
    }
}

/// A clone has its own counters, so a snapshot does not change with its tracker.
impl Clone for OutcomeTable {
    fn clone(&self) -> Self {
        let declared = self.declared.iter().map(|count| AtomicU64::new(count.load(Relaxed)));
        Self { declared: declared.collect(), registered: self.registered.clone() }
    }
}

impl PartialEq for OutcomeTable {
    fn eq(&self, other: &Self) -> bool {
        self.to_vec() == other.to_vec()
    }
}

impl Eq for OutcomeTable {}
