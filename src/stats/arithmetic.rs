//! Sums of measurements. They saturate, so that values from a corrupt ledger cannot overflow.

use std::time::Duration;

use indexmap::IndexMap;

pub(crate) fn saturating_sum(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, u64::saturating_add)
}

/// Sums the values that were measured. The result is `None` if none was.
pub(crate) fn sum_measured(values: impl IntoIterator<Item = Option<u64>>) -> Option<u64> {
    values.into_iter().flatten().reduce(u64::saturating_add)
}

#[inline]
pub(crate) fn increment(total: &mut u64, amount: u64) {
    *total = total.saturating_add(amount);
}

pub(crate) fn increment_measured(total: &mut Option<u64>, amount: Option<u64>) {
    *total = sum_measured([*total, amount]);
}

/// Adds `amounts` to `totals` element by element, first extending `totals` with zeros if needed.
pub(crate) fn increment_elements(totals: &mut Vec<u64>, amounts: &[u64]) {
    totals.resize(totals.len().max(amounts.len()), 0);
    for (total, &amount) in totals.iter_mut().zip(amounts) {
        increment(total, amount);
    }
}

pub(crate) fn increment_entry(totals: &mut IndexMap<String, u64>, name: &str, amount: u64) {
    match totals.get_mut(name) {
        Some(total) => increment(total, amount),
        None => _ = totals.insert(name.into(), amount),
    }
}

pub(crate) fn increment_entries(
    totals: &mut IndexMap<String, u64>,
    amounts: &IndexMap<String, u64>,
) {
    for (name, &amount) in amounts {
        increment_entry(totals, name, amount);
    }
}

/// Returns `items[index]`, first extending `items` with default values if it is too short.
pub(crate) fn get_or_extend<T: Clone + Default>(items: &mut Vec<T>, index: usize) -> &mut T {
    if index >= items.len() {
        items.resize(index + 1, T::default());
    }
    &mut items[index]
}

pub(crate) fn to_nanoseconds(duration: Duration) -> u64 {
    duration.as_nanos().try_into().unwrap_or(u64::MAX)
}
