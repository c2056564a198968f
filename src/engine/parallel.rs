//! Distributes a list of items over the calling thread and scoped worker threads.
//!
//! A panic in a worker is propagated to the caller.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, ScopedJoinHandle};

use crate::stats::sync::lock;

/// Calls `worker` once on each thread, with an iterator over a shared cursor into `items`. Returns
/// the result of each call.
pub(super) fn map_in_order<T: Sync, R: Send>(
    items: &[T],
    thread_count: usize,
    worker: impl Fn(&mut dyn Iterator<Item = &T>) -> R + Sync,
) -> Vec<R> {
    let next_index = AtomicUsize::new(0);
    run_on_threads(thread_count.min(items.len()), || {
        worker(&mut std::iter::from_fn(|| items.get(next_index.fetch_add(1, Relaxed))))
    })
}

/// Calls `process_item` on each item. An item is paired with its size, to which its time and
/// memory are proportional.
///
/// Large items start first, so that none is the only remaining work at the end. To bound memory,
/// their total size in progress is at most the largest size per two threads; the other threads
/// process the smallest items meanwhile.
pub(super) fn map_largest_first<T: Send, R: Send>(
    mut items: Vec<(usize, T)>,
    thread_count: usize,
    process_item: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    items.sort_by_key(|&(size, _)| Reverse(size));
    let thread_count = thread_count.min(items.len());
    let capacity = items.first().map_or(0, |&(max_size, _)| max_size * thread_count.div_ceil(2));
    let state = Mutex::new((VecDeque::from(items), capacity));
    let thread_results = run_on_threads(thread_count, || {
        let mut reserved_size = 0;
        let take_next_item = || {
            let (pending_items, remaining_capacity) = &mut *lock(&state);
            *remaining_capacity += std::mem::take(&mut reserved_size);
            let &(largest_size, _) = pending_items.front()?;
            if largest_size > *remaining_capacity {
                return pending_items.pop_back();
            }
            reserved_size = largest_size;
            *remaining_capacity -= reserved_size;
            pending_items.pop_front()
        };
        std::iter::from_fn(take_next_item).map(|(_, item)| process_item(item)).collect::<Vec<_>>()
    });
    thread_results.into_iter().flatten().collect()
}

fn run_on_threads<R: Send>(thread_count: usize, worker: impl Fn() -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        // If a thread cannot be started, the other threads process its items.
        let spawn_worker = |_| thread::Builder::new().spawn_scoped(scope, &worker).ok();
        let handles: Vec<_> = (1..thread_count).map_while(spawn_worker).collect();
        let own_result = worker();
        let join_worker = |handle: ScopedJoinHandle<'_, R>| {
            handle.join().unwrap_or_else(|payload| std::panic::resume_unwind(payload))
        };
        handles.into_iter().map(join_worker).chain([own_result]).collect()
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn largest_item_runs_concurrently_with_the_smallest() {
        let barrier = Barrier::new(2);
        let call_count = AtomicUsize::new(0);
        let items = [90, 1, 100, 2].map(|size| (size, size)).into();
        let mut results = map_largest_first(items, 2, |size| {
            let is_second_round = call_count.fetch_add(1, Relaxed) >= 2;
            if !is_second_round {
                barrier.wait();
            }
            (is_second_round, size)
        });
        results.sort_unstable();
        assert_eq!(results, [(false, 1), (false, 100), (true, 2), (true, 90)]);
    }
}
