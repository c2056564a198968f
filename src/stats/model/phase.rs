//! A phase as reports show it: a tree node with its time, its memory and its children.

use indexmap::IndexMap;
use serde::Serialize;

use crate::stats::arithmetic::{increment, increment_measured};

pub(crate) const ROOT_NAME: &str = "total";

/// A phase, with those that ran inside it. The root is named `total`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Phase {
    /// Its name.
    pub name: String,
    /// How often it ran. For the root, how many attempts were timed.
    pub count: u64,
    /// Its self time plus its children's time, exactly.
    pub time_ns: Option<u64>,
    /// Its time outside any child.
    pub self_ns: Option<u64>,
    /// The bytes allocated in it and its children, over all runs.
    pub allocated_bytes: Option<u64>,
    /// The peak above its start, in the run with the greatest `abs_max_bytes`.
    pub max_bytes: Option<u64>,
    /// That peak, plus what the compile already held.
    pub abs_max_bytes: Option<u64>,
    /// The method of that run, if it was in an attempt.
    pub abs_max_method: Option<String>,
    /// In the order that they first ran.
    pub children: Vec<Phase>,
}

impl Phase {
    /// A root with no measurements.
    pub(crate) fn unmeasured() -> Self {
        Self {
            name: ROOT_NAME.into(),
            count: 0,
            time_ns: None,
            self_ns: None,
            allocated_bytes: None,
            max_bytes: None,
            abs_max_bytes: None,
            abs_max_method: None,
            children: Vec::new(),
        }
    }

    /// The first phase of this name, at any depth.
    pub fn find(&self, name: &str) -> Option<&Phase> {
        let mut phases = self.walk().map(|(_, phase)| phase);
        phases.find(|phase| phase.name == name)
    }

    /// This phase and its descendants in preorder, each with its depth below this one.
    pub fn walk(&self) -> impl Iterator<Item = (usize, &Phase)> {
        let mut stack = vec![(0, self)];
        std::iter::from_fn(move || {
            let (depth, phase) = stack.pop()?;
            stack.extend(phase.children.iter().rev().map(|child| (depth + 1, child)));
            Some((depth, phase))
        })
    }

    /// Every descendant, with a path such as `codegen/Compilation passes`.
    pub(crate) fn iter_paths(&self) -> impl Iterator<Item = (String, &Phase)> {
        let mut names = Vec::new();
        self.walk().skip(1).map(move |(depth, phase)| {
            names.truncate(depth - 1);
            names.push(phase.name.as_str());
            (names.join("/"), phase)
        })
    }

    /// Adds another run's tree, matching children by name.
    pub(crate) fn merge(&mut self, other: Self) {
        increment(&mut self.count, other.count);
        increment_measured(&mut self.time_ns, other.time_ns);
        increment_measured(&mut self.self_ns, other.self_ns);
        increment_measured(&mut self.allocated_bytes, other.allocated_bytes);
        if (other.abs_max_bytes, other.max_bytes) > (self.abs_max_bytes, self.max_bytes) {
            self.abs_max_bytes = other.abs_max_bytes;
            self.max_bytes = other.max_bytes;
            self.abs_max_method = other.abs_max_method;
        }
        let mut children = IndexMap::<String, Self>::new();
        for child in self.children.drain(..).chain(other.children) {
            match children.get_mut(&child.name) {
                Some(existing) => existing.merge(child),
                None => drop(children.insert(child.name.clone(), child)),
            }
        }
        self.children = children.into_values().collect();
    }

    pub(super) fn add_child(&mut self, child: Self) {
        increment_measured(&mut self.time_ns, child.time_ns);
        increment_measured(&mut self.allocated_bytes, child.allocated_bytes);
        // A child's peak can exceed its parent's only if the parent is the root or has not ended.
        if child.abs_max_bytes > self.abs_max_bytes {
            self.abs_max_bytes = child.abs_max_bytes;
            self.max_bytes = child.abs_max_bytes;
            self.abs_max_method.clone_from(&child.abs_max_method);
        }
        self.children.push(child);
    }
}
