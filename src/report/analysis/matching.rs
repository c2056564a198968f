//! Pairs the methods of two reports. Each pass groups the methods that are still unpaired by a key,
//! from the most specific key to the least.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::Hash;

use crate::report::model::{Method, Report};
use crate::stats::text::demangle;

/// One method in the two runs. At least one side is present.
#[derive(Clone, Copy)]
pub(super) struct MethodPair<'a> {
    pub old: Option<&'a Method>,
    pub new: Option<&'a Method>,
    /// Whether the sides may be different methods, or a missing side may exist in its run.
    pub is_unsure: bool,
}

impl<'a> MethodPair<'a> {
    /// Iterates over the sides that are present, the new one first.
    pub fn iter_sides(&self) -> impl Iterator<Item = &'a Method> + use<'a> {
        self.new.into_iter().chain(self.old)
    }
}

/// The correspondence between the methods of two reports.
pub(super) struct Matching<'a> {
    pub old: &'a Report,
    pub new: &'a Report,
    /// Whether every run of both reports has the same known input.
    pub has_same_input: bool,
    /// For each method of `new`, the index of its counterpart in `old`.
    old_indices: Vec<Option<usize>>,
    is_old_paired: Vec<bool>,
    is_new_unsure: Vec<bool>,
}

/// Which groups of methods with equal keys a pass pairs. Groups are paired in source order.
#[derive(Clone, Copy, PartialEq)]
enum GroupRule {
    /// Those with one method on each side.
    Unique,
    /// Those with the same number of methods on each side.
    EqualCount,
    /// All groups, and every new method in them is marked as unsure.
    Unsure,
}

impl<'a> Matching<'a> {
    pub fn new(old: &'a Report, new: &'a Report) -> Self {
        let mut hashes = old.runs.iter().chain(&new.runs).map(|run| &run.info.input_hash);
        let has_same_input = (hashes.next())
            .is_some_and(|first| !first.is_empty() && hashes.all(|hash| hash == first));
        let mut matching = Self {
            old,
            new,
            has_same_input,
            old_indices: vec![None; new.methods.len()],
            is_old_paired: vec![false; old.methods.len()],
            is_new_unsure: vec![false; new.methods.len()],
        };
        // The name of an unnamed method is an index, which is stable only within one input.
        let get_name = |method: &'a Method| {
            (!method.unnamed || has_same_input).then_some(method.name.as_str())
        };
        // Demangling removes the hash that changes with each build of a Rust program.
        let get_source_name = |method: &'a Method| get_name(method).map(demangle);
        let get_file = |method: &'a Method| method.source_file().unwrap_or_default();
        let get_file_name = |method| get_file(method).rsplit(['/', '\\']).next();

        matching.pair_by(GroupRule::EqualCount, |m| Some((get_name(m)?, m.location.as_deref())));
        matching.pair_by(GroupRule::EqualCount, |m| Some((get_source_name(m)?, get_file(m))));
        matching.pair_by(GroupRule::EqualCount, |m| Some((get_source_name(m)?, get_file_name(m))));
        matching.pair_by(GroupRule::Unique, get_source_name);
        matching.pair_by(GroupRule::Unique, |m| m.fingerprint);
        matching.pair_by(GroupRule::Unsure, |m| m.fingerprint.filter(|_| m.unnamed));
        matching.pair_by::<Cow<str>>(GroupRule::Unsure, |m| Some(demangle(&m.name)));
        matching
    }

    fn pair_by<K: Hash + Eq>(
        &mut self,
        rule: GroupRule,
        get_key: impl Fn(&'a Method) -> Option<K>,
    ) {
        let reports = [self.old, self.new];
        let mut groups = HashMap::<K, [Vec<usize>; 2]>::new();
        for (side, report) in reports.into_iter().enumerate() {
            for (index, method) in report.methods.iter().enumerate() {
                let is_paired = match side {
                    0 => self.is_old_paired[index],
                    _ => self.old_indices[index].is_some(),
                };
                if !is_paired && let Some(key) = get_key(method) {
                    groups.entry(key).or_default()[side].push(index);
                }
            }
        }
        for mut group in groups.into_values() {
            let [old_count, new_count] = group.each_ref().map(Vec::len);
            let is_accepted = match rule {
                GroupRule::Unique => old_count == 1 && new_count == 1,
                GroupRule::EqualCount => old_count == new_count,
                GroupRule::Unsure => old_count > 0,
            };
            if !is_accepted {
                continue;
            }
            for (indices, report) in group.iter_mut().zip(reports) {
                indices.sort_by_key(|&index| parse_location(&report.methods[index]));
            }
            let [old_group, new_group] = group;
            for (position, new_index) in new_group.into_iter().enumerate() {
                self.is_new_unsure[new_index] |= rule == GroupRule::Unsure;
                if let Some(&old_index) = old_group.get(position) {
                    self.old_indices[new_index] = Some(old_index);
                    self.is_old_paired[old_index] = true;
                }
            }
        }
    }

    /// Returns the index in `old` of the method at `new_index`, unless the match is unsure.
    pub fn find_old_index(&self, new_index: usize) -> Option<usize> {
        self.old_indices[new_index].filter(|_| !self.is_new_unsure[new_index])
    }

    /// Returns the pair of the method at `new_index`.
    pub fn get_pair(&self, new_index: usize) -> MethodPair<'a> {
        let new = &self.new.methods[new_index];
        let old = self.old_indices[new_index].map(|index| &self.old.methods[index]);
        let is_unsure = self.is_new_unsure[new_index]
            || (old.is_none() && self.may_have_counterpart(new, self.old));
        MethodPair { old, new: Some(new), is_unsure }
    }

    /// Iterates over the pairs of the methods of `new`, in order, and then the removed methods.
    pub fn iter_pairs(&self) -> impl Iterator<Item = MethodPair<'a>> {
        let old_methods = self.old.methods.iter().zip(&self.is_old_paired);
        let removed = old_methods.filter(|&(_, &is_paired)| !is_paired).map(|(old, _)| {
            let is_unsure = self.may_have_counterpart(old, self.new);
            MethodPair { old: Some(old), new: None, is_unsure }
        });
        (0..self.new.methods.len()).map(|index| self.get_pair(index)).chain(removed)
    }

    /// Whether the unpaired `method` may still exist in `other`, under another index or unlisted.
    fn may_have_counterpart(&self, method: &Method, other: &Report) -> bool {
        (method.unnamed && !self.has_same_input) || other.omitted.method_count > 0
    }
}

/// Returns the file of `method`, and the line and column that follow it in its location.
fn parse_location(method: &Method) -> (&str, Vec<u64>) {
    let file = method.source_file().unwrap_or_default();
    let position = &method.location.as_deref().unwrap_or_default()[file.len()..];
    (file, position.split(':').filter_map(|number| number.parse().ok()).collect())
}
