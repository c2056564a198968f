//! The declared methods of a run, each with its state, its totals and its retained records.
//! Most methods of a large program never run, so only the declaration is stored inline.

use super::attempt::AttemptRecord;
use super::method::{Idle, Method, MethodId};
use super::method_state::{MethodState, Obstacle};
use super::observation::{Deoptimization, MegamorphicSite};
use super::profile::Profile;
use crate::stats::arithmetic::{increment, increment_measured};

/// A record, and its position in the order in which the run's records were made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sequenced<T> {
    pub sequence: u64,
    pub record: T,
}

/// Sums over all of a method's attempts and deoptimizations, whether retained or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MethodTotals {
    pub attempt_count: u64,
    pub invalidation_count: u64,
    pub compile_ns: Option<u64>,
    pub compile_cpu_ns: Option<u64>,
    pub peak_bytes: Option<u64>,
}

impl MethodTotals {
    pub fn merge(&mut self, other: Self) {
        increment(&mut self.attempt_count, other.attempt_count);
        increment(&mut self.invalidation_count, other.invalidation_count);
        increment_measured(&mut self.compile_ns, other.compile_ns);
        increment_measured(&mut self.compile_cpu_ns, other.compile_cpu_ns);
        self.peak_bytes = self.peak_bytes.max(other.peak_bytes);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MethodRecords {
    /// In the order that they ended.
    pub attempts: Vec<Sequenced<AttemptRecord>>,
    pub deoptimizations: Vec<Sequenced<Deoptimization>>,
    /// At most one for each reason.
    pub refusals: Vec<Obstacle>,
    /// At most one for each location.
    pub megamorphic_sites: Vec<MegamorphicSite>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MethodHistory {
    pub state: MethodState,
    pub totals: MethodTotals,
    /// The index of the reason, or else of the outcome, of the latest attempt.
    pub last_outcome: Option<usize>,
    pub profile: Profile,
    pub records: Option<Box<MethodRecords>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MethodEntry {
    pub id: MethodId,
    pub declaration: Method,
    pub idle: Option<Idle>,
    /// The sequence number at which the embedder unloaded it.
    pub unload_sequence: Option<u64>,
    pub history: Option<Box<MethodHistory>>,
}

impl MethodEntry {
    pub fn clone_profile(&self) -> Profile {
        self.history.as_ref().map_or_default(|history| history.profile.clone())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MethodTable {
    /// Sorted by id. Ids have gaps where unloaded methods were folded.
    pub entries: Vec<MethodEntry>,
    pub next_id: usize,
}

impl MethodTable {
    /// Appends `methods` with consecutive ids from `first_id`, which is at least `next_id`.
    pub fn append(&mut self, first_id: usize, methods: Vec<Method>) {
        debug_assert!(first_id >= self.next_id);
        self.next_id = first_id + methods.len();
        let entries = methods.into_iter().enumerate().map(|(offset, declaration)| MethodEntry {
            id: MethodId(first_id + offset),
            declaration,
            idle: None,
            unload_sequence: None,
            history: None,
        });
        self.entries.extend(entries);
    }

    pub fn find_index(&self, id: MethodId) -> Option<usize> {
        match self.entries.get(id.0) {
            Some(entry) if entry.id == id => Some(id.0),
            _ => self.entries.binary_search_by_key(&id, |entry| entry.id).ok(),
        }
    }

    pub fn get(&self, id: MethodId) -> Option<&MethodEntry> {
        self.find_index(id).map(|index| &self.entries[index])
    }

    pub fn get_mut(&mut self, id: MethodId) -> Option<&mut MethodEntry> {
        self.find_index(id).map(|index| &mut self.entries[index])
    }

    pub fn get_state(&self, id: MethodId) -> Option<&MethodState> {
        Some(&self.get(id)?.history.as_ref()?.state)
    }

    /// The name of a method, or an empty string if it is not in the table.
    pub fn name(&self, id: MethodId) -> &str {
        self.get(id).map_or("", |entry| &entry.declaration.name)
    }
}
