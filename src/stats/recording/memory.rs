//! The counting allocator, and each thread's allocation counters, which phases read as they begin
//! and end. The allocator is independent of phases, so it adds only three stores to an allocation.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::hint::black_box;

use super::RECORDING_ENABLED;

/// Wraps an allocator so that phases report memory. Without it, memory metrics are null.
///
/// A reallocation counts as its change in size. Memory is charged to the thread that allocates it,
/// and credited to the one that frees it.
///
/// ```
/// use jitledger::stats::CountingAllocator;
/// use std::alloc::System;
///
/// #[global_allocator]
/// static ALLOCATOR: CountingAllocator<System> = CountingAllocator::new(System);
/// # fn main() {}
/// ```
#[derive(Debug, Default)]
pub struct CountingAllocator<A>(A);

impl<A> CountingAllocator<A> {
    /// Counts what passes through to `inner`.
    pub const fn new(inner: A) -> Self {
        Self(inner)
    }
}

// SAFETY: each call goes to the inner allocator unchanged, and its result comes back unchanged.
// Counting neither allocates nor unwinds.
unsafe impl<A: GlobalAlloc> GlobalAlloc for CountingAllocator<A> {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller guarantees the preconditions of the inner allocator.
        count_allocation(unsafe { self.0.alloc(layout) }, 0, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        count_allocation(unsafe { self.0.alloc_zeroed(layout) }, 0, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`, and `block` came from the inner allocator.
        let new_block = unsafe { self.0.realloc(block, layout, size) };
        count_allocation(new_block, layout.size(), size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if RECORDING_ENABLED {
            with_counters(|counters| {
                counters.live_bytes.update(|bytes| bytes.wrapping_sub(layout.size() as i64));
            });
        }
        // SAFETY: as in `realloc`.
        unsafe { self.0.dealloc(block, layout) }
    }
}

#[derive(Clone)]
struct AllocationCounters {
    allocated_bytes: Cell<u64>,
    /// Negative on a thread that frees what others allocated.
    live_bytes: Cell<i64>,
    /// The greatest `live_bytes` since the innermost phase began.
    peak_bytes: Cell<i64>,
}

thread_local! {
    // It is constant and has no destructor, so it stays usable while a thread starts and ends.
    static COUNTERS: AllocationCounters = const {
        AllocationCounters {
            allocated_bytes: Cell::new(0),
            live_bytes: Cell::new(0),
            peak_bytes: Cell::new(0),
        }
    };
}

/// Unlike `LocalKey::with`, `try_with` is inlined into the embedder's crate without LTO.
#[inline(always)]
fn with_counters<T>(action: impl FnOnce(&AllocationCounters) -> T) -> T {
    COUNTERS.try_with(action).unwrap_or_else(|_| unreachable!("`COUNTERS` is never destroyed"))
}

#[inline(always)]
fn count_allocation(block: *mut u8, old_size: usize, size: usize) -> *mut u8 {
    if RECORDING_ENABLED && !block.is_null() {
        with_counters(|counters| {
            let growth = size.saturating_sub(old_size) as u64;
            let live_bytes = counters.live_bytes.get().wrapping_add(size as i64 - old_size as i64);
            counters.allocated_bytes.update(|bytes| bytes.wrapping_add(growth));
            counters.live_bytes.set(live_bytes);
            counters.peak_bytes.update(|bytes| bytes.max(live_bytes));
        });
    }
    block
}

/// Returns the total bytes that this thread has allocated.
#[inline(always)]
pub(super) fn get_allocated_bytes() -> u64 {
    with_counters(|counters| counters.allocated_bytes.get())
}

/// Whether the global allocator is a `CountingAllocator`.
pub(super) fn is_allocator_counting() -> bool {
    // The optimizer assumes that allocating has no effects, and would reuse the first reading.
    let read_bytes = || with_counters(|counters| black_box(counters).allocated_bytes.get());
    let initial_bytes = read_bytes();
    drop(black_box(Box::new(0u8)));
    read_bytes() != initial_bytes
}

/// Calls `action` without charging its allocations to the open phase.
#[inline]
pub(crate) fn exclude_allocations<T>(action: impl FnOnce() -> T) -> T {
    if !RECORDING_ENABLED {
        return action();
    }
    let saved = with_counters(AllocationCounters::clone);
    let result = black_box(action());
    with_counters(|counters| {
        counters.allocated_bytes.set(saved.allocated_bytes.get());
        counters.live_bytes.set(saved.live_bytes.get());
        counters.peak_bytes.set(saved.peak_bytes.get());
    });
    result
}

/// Tracks the peak of live bytes during one run of a phase. Watermarks nest as their phases do.
#[derive(Clone, Copy)]
pub(super) struct Watermark {
    pub start_bytes: i64,
    /// The enclosing watermark's peak when this one began.
    outer_peak_bytes: i64,
}

impl Watermark {
    #[inline(always)]
    pub fn begin() -> Self {
        with_counters(|counters| {
            let start_bytes = counters.live_bytes.get();
            Self { start_bytes, outer_peak_bytes: counters.peak_bytes.replace(start_bytes) }
        })
    }

    /// Ends the innermost watermark. Returns its peak, which the enclosing watermark inherits.
    #[inline(always)]
    pub fn end(self) -> i64 {
        with_counters(|counters| {
            counters.peak_bytes.replace(counters.peak_bytes.get().max(self.outer_peak_bytes))
        })
    }

    /// Ends a watermark while `inner`, which is directly inside it, stays open. Returns its peak
    /// up to the start of `inner`.
    pub fn end_around(self, inner: &mut Self) -> i64 {
        let peak_bytes = inner.outer_peak_bytes;
        inner.outer_peak_bytes = peak_bytes.max(self.outer_peak_bytes);
        peak_bytes
    }
}
