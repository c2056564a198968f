//! Finds the calling thread's shard of a tracker's counters. The latest shard is cached in
//! thread-local storage, so a count is a comparison, a load, an add and a store.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::ptr;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::memory;
use super::sharded_counters::{CounterShard, ShardedCounters, add_unlocked};
use crate::stats::model::key::Key;
use crate::stats::sync::AtomicU64;

#[derive(Clone, Copy)]
struct CachedShard {
    /// The id of the `ThreadCounters` that `cells` belongs to.
    id: u64,
    cells: *const AtomicU64,
}

impl CachedShard {
    const NONE: Self = Self { id: 0, cells: ptr::null() };
}

/// The shards that a thread writes, each with the id of its `ThreadCounters`.
struct OwnedShards(RefCell<Vec<(u64, CounterShard)>>);

impl Drop for OwnedShards {
    /// Other threads may acquire these shards from now on.
    fn drop(&mut self) {
        CACHED_SHARD.set(CachedShard::NONE);
    }
}

thread_local! {
    // It has no destructor, so reading it needs no initialization check.
    static CACHED_SHARD: Cell<CachedShard> = const { Cell::new(CachedShard::NONE) };
    static OWNED_SHARDS: OwnedShards = const { OwnedShards(RefCell::new(Vec::new())) };
}

/// One counter for each variant of `C`.
pub(super) struct ThreadCounters<C> {
    /// Unique in the process, and never reused.
    id: u64,
    is_recording: bool,
    /// Has `C::ALL.len()` counters.
    counters: Arc<ShardedCounters>,
    key: PhantomData<fn(C)>,
}

impl<C: Key> ThreadCounters<C> {
    pub fn new(is_recording: bool) -> Self {
        static NEXT_ID: std::sync::atomic::AtomicU64 =
            std::sync::atomic::AtomicU64::new(CachedShard::NONE.id + 1);
        let counters = Arc::new(ShardedCounters::new(C::ALL.len()));
        Self { id: NEXT_ID.fetch_add(1, Relaxed), is_recording, counters, key: PhantomData }
    }

    pub fn counters(&self) -> &Arc<ShardedCounters> {
        &self.counters
    }

    #[inline(always)]
    pub fn add(&self, counter: C, amount: u64) {
        let index = counter.index();
        // Unlike `LocalKey::get`, `try_with` is inlined into the embedder's crate without LTO.
        let cached = CACHED_SHARD.try_with(|cell| cell.get()).unwrap_or(CachedShard::NONE);
        // For a derived `Key`, the comparison of `index` is evaluated at compile time.
        if cached.id == self.id && index < C::ALL.len() {
            // SAFETY: `cached.cells` points into a shard of `self.counters`, which keeps it
            // allocated. The shard has `C::ALL.len()` cells.
            add_unlocked(unsafe { &*cached.cells.add(index) }, amount);
        } else if self.is_recording {
            self.add_uncached(index, amount);
        }
    }

    #[cold]
    #[inline(never)]
    fn add_uncached(&self, index: usize, amount: u64) {
        let add_to_owned_shard = |OwnedShards(shards): &OwnedShards| {
            let mut shards = shards.borrow_mut();
            let position = shards.iter().position(|&(id, _)| id == self.id).unwrap_or_else(|| {
                shards.retain(|(_, shard)| !shard.is_detached());
                shards.push((self.id, self.counters.acquire_shard()));
                shards.len() - 1
            });
            let shard = &shards[position].1;
            CACHED_SHARD.set(CachedShard { id: self.id, cells: shard.cells().as_ptr() });
            shard.add(index, amount);
        };
        memory::exclude_allocations(|| {
            // A thread whose storage is being destroyed acquires a shard for this count only.
            if OWNED_SHARDS.try_with(add_to_owned_shard).is_err() {
                self.counters.acquire_shard().add(index, amount);
            }
        });
    }
}
