//! Run time, as a sampling profiler measures it: by method and tier, or by activity of the VM.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::method::{Idle, MethodId};
use crate::stats::arithmetic::{increment, increment_elements, saturating_sum, to_nanoseconds};

/// One method's run time, for [`Tracker::set_profile`](crate::stats::Tracker::set_profile).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MethodProfile {
    /// The method.
    pub method: MethodId,
    /// Its self time, which excludes its callees, indexed by `Tier as usize`.
    pub run_ns: [u64; 3],
    /// Why it was never attempted. Ignored if it was.
    pub idle: Option<Idle>,
}

/// A number of profiler samples, and the run time that they represent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Samples {
    /// The number of independent observations, from which confidence bounds are computed.
    pub count: u64,
    /// The run time.
    pub time: Duration,
}

impl Samples {
    /// `count` samples that were taken `period` apart.
    pub fn new(count: u64, period: Duration) -> Self {
        Self { count, time: Duration::from_nanos(to_nanoseconds(period).saturating_mul(count)) }
    }
}

/// Run time that belongs to no method.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Activity {
    /// Native code that the program called, such as I/O.
    Host,
    /// The VM's own runtime.
    Runtime,
    /// The VM's precompiled builtins and stubs.
    Builtin,
    /// Garbage collection.
    GarbageCollection,
}

/// The run time of one [`Activity`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ActivityTime {
    /// The number of samples.
    pub sample_count: u64,
    /// The time that they represent.
    pub run_ns: u64,
}

impl ActivityTime {
    pub(crate) fn merge(&mut self, other: Self) {
        increment(&mut self.sample_count, other.sample_count);
        increment(&mut self.run_ns, other.run_ns);
    }
}

/// The run time of one method, or the sum over several.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Profile {
    /// Indexed by `Tier as usize`.
    pub run_ns: [u64; 3],
    /// Indexed by `TierId`. It may be shorter than the list of tiers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sample_counts: Vec<u64>,
}

impl Profile {
    pub fn is_empty(&self) -> bool {
        self.run_ns == [0; 3] && self.sample_counts.is_empty()
    }

    pub fn total_ns(&self) -> u64 {
        saturating_sum(self.run_ns)
    }

    pub fn merge(&mut self, other: &Self) {
        for (total, &amount) in self.run_ns.iter_mut().zip(&other.run_ns) {
            increment(total, amount);
        }
        increment_elements(&mut self.sample_counts, &other.sample_counts);
    }

    /// Updates a sum in which the term `previous` has changed to `current`.
    pub fn replace_term(&mut self, previous: &Self, current: &Self) {
        self.merge(current);
        let times = self.run_ns.iter_mut().zip(&previous.run_ns);
        let counts = self.sample_counts.iter_mut().zip(&previous.sample_counts);
        for (total, &amount) in times.chain(counts) {
            *total = total.saturating_sub(amount);
        }
    }
}
