//! Phase measurements in flat form, and the tree of nodes that they refer to. A sample holds self
//! time only and a parent's time is computed from its descendants, so the sums are exact.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::phase::{Phase, ROOT_NAME};
use crate::stats::arithmetic::increment;

/// The root node. Its self time is what attempts spent outside any phase.
pub(crate) const ROOT: u32 = 0;

/// A phase nested deeper is charged to its parent, which bounds recursion over the tree.
pub(crate) const MAX_PHASE_DEPTH: usize = 100;

/// The sum of one or more runs of a phase, excluding its children.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SampleRow", into = "SampleRow")]
pub(crate) struct PhaseSample {
    pub node: u32,
    pub count: u64,
    /// In clock ticks while a `PhaseStack` holds the sample, and in nanoseconds afterwards.
    pub self_time: u64,
    pub allocated_bytes: u64,
    pub peak: PeakMemory,
}

/// The peak memory of one run of a phase. Ordered as in V8, by `abs_max_bytes` first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PeakMemory {
    pub abs_max_bytes: u64,
    pub max_bytes: u64,
}

/// Samples are most of a ledger's bytes, so they are serialized without field names.
type SampleRow = (u32, u64, u64, u64, u64, u64);

impl From<SampleRow> for PhaseSample {
    fn from(
        (node, count, self_time, allocated_bytes, max_bytes, abs_max_bytes): SampleRow,
    ) -> Self {
        Self {
            node,
            count,
            self_time,
            allocated_bytes,
            peak: PeakMemory { abs_max_bytes, max_bytes },
        }
    }
}

impl From<PhaseSample> for SampleRow {
    fn from(PhaseSample { node, count, self_time, allocated_bytes, peak }: PhaseSample) -> Self {
        (node, count, self_time, allocated_bytes, peak.max_bytes, peak.abs_max_bytes)
    }
}

impl PhaseSample {
    /// Adds further runs of the same phase.
    #[inline]
    pub fn merge(&mut self, other: &Self) {
        self.node = other.node;
        increment(&mut self.count, other.count);
        increment(&mut self.self_time, other.self_time);
        increment(&mut self.allocated_bytes, other.allocated_bytes);
        self.peak = self.peak.max(other.peak);
    }
}

/// Adds `additions` to `samples`, leaving one sample per node, sorted by node.
pub(crate) fn merge_samples(samples: &mut Vec<PhaseSample>, additions: &[PhaseSample]) {
    samples.extend(additions);
    samples.sort_by_key(|sample| sample.node);
    samples.dedup_by(|duplicate, first| {
        let is_duplicate = duplicate.node == first.node;
        if is_duplicate {
            first.merge(duplicate);
        }
        is_duplicate
    });
}

/// The sum of one node's samples, and the name of the method that had the highest peak.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PhaseTotal {
    pub sample: PhaseSample,
    pub peak_method: Option<String>,
}

impl PhaseTotal {
    #[inline]
    pub fn add_sample(&mut self, sample: &PhaseSample, method_name: Option<&str>) {
        if self.sample.count == 0 || sample.peak > self.sample.peak {
            self.peak_method = method_name.map(String::from);
        }
        self.sample.merge(sample);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PhaseNode {
    pub parent: u32,
    pub name: String,
}

/// The nodes that one run's samples refer to. A parent's index is less than its children's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PhaseTreeSchema {
    pub nodes: Vec<PhaseNode>,
    /// Whether the memory fields of samples were measured.
    pub has_memory: bool,
}

impl PhaseTreeSchema {
    pub fn new(has_memory: bool) -> Self {
        Self { nodes: vec![PhaseNode { parent: ROOT, name: ROOT_NAME.into() }], has_memory }
    }

    /// `node` and its ancestors, innermost first, without the root.
    pub fn ancestors(&self, node: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(node), |&node| Some(self.nodes[node as usize].parent))
            .take_while(|&node| node != ROOT)
    }

    /// Finds the node for the phase `name` entered under `parent`, or `None` if it needs a new one.
    /// A phase that is already open resolves to its open node, so recursion does not deepen the tree.
    pub fn find_node(&self, parent: u32, name: &str) -> Option<u32> {
        let get_node = |index: u32| &self.nodes[index as usize];
        let children = (1..self.nodes.len() as u32).filter(|&node| get_node(node).parent == parent);
        let mut candidates = self.ancestors(parent).chain(children);
        let is_too_deep = self.ancestors(parent).count() == MAX_PHASE_DEPTH;
        candidates.find(|&node| get_node(node).name == name).or(is_too_deep.then_some(parent))
    }

    /// Builds the tree of the nodes in `totals` and their ancestors.
    pub fn build_tree(&self, totals: impl IntoIterator<Item = PhaseTotal>) -> Phase {
        let leaves = totals.into_iter().map(|total| {
            let node = total.sample.node;
            (node, self.build_leaf(node, total))
        });
        let mut phases: BTreeMap<_, _> = leaves.collect();
        // The node with the greatest index has already received all of its children.
        while let Some((node, mut phase)) = phases.pop_last() {
            phase.children.reverse();
            if node == ROOT {
                return phase;
            }
            let parent = self.nodes[node as usize].parent;
            let build_parent = || self.build_leaf(parent, PhaseTotal::default());
            phases.entry(parent).or_insert_with(build_parent).add_child(phase);
        }
        self.build_leaf(ROOT, PhaseTotal::default())
    }

    fn build_leaf(&self, node: u32, PhaseTotal { sample, peak_method }: PhaseTotal) -> Phase {
        Phase {
            name: self.nodes[node as usize].name.clone(),
            count: sample.count,
            time_ns: Some(sample.self_time),
            self_ns: Some(sample.self_time),
            allocated_bytes: self.has_memory.then_some(sample.allocated_bytes),
            max_bytes: self.has_memory.then_some(sample.peak.max_bytes),
            abs_max_bytes: self.has_memory.then_some(sample.peak.abs_max_bytes),
            abs_max_method: peak_method.filter(|_| self.has_memory),
            children: Vec::new(),
        }
    }
}
