//! The exceptions of one store. An `exnref` is a key into this heap, never a pointer.
//!
//! Generated code has no stack maps, so collection is conservative: any root word that equals a
//! key retains that exception.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::trap::Trap;
use crate::abi::FuncRecord;

/// Keys start at a value that is unlikely in other data, and are never reused.
const FIRST_KEY: u64 = 0x7e57_a11c_0000_0000;
const MIN_BYTES_BETWEEN_COLLECTIONS: usize = 256 << 10;
/// A payload can reference another exception, so a guest could otherwise exhaust host memory.
const MAX_LIVE_BYTES: usize = 128 << 20;
/// The total size of the most recent `HostReference::Recent` exceptions that a collection keeps.
const MAX_RECENT_BYTES: usize = 32 << 20;

pub(super) struct ExceptionObject {
    pub tag: u64,
    pub payload: Box<[u64]>,
    pub thrower: *const FuncRecord,
    /// The sample site of the throw. In generated code it may be in an inlined callee of `thrower`.
    pub throw_site: usize,
    pub host_reference: HostReference,
}

/// The host's reference to an exception. Its handles are `Copy`, so their number is unknown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HostReference {
    None,
    /// The value of `host_use_count` when the exception last passed to or from the host.
    Recent(u64),
    Retained,
}

impl ExceptionObject {
    fn size_bytes(&self) -> usize {
        size_of::<(u64, Self)>() + size_of_val(&*self.payload)
    }
}

#[derive(Default)]
pub(super) struct ExceptionHeap {
    objects: FxHashMap<u64, ExceptionObject>,
    allocation_count: u64,
    host_use_count: u64,
    allocated_bytes: usize,
    /// The bytes that survived the last collection.
    retained_bytes: usize,
    /// A collection starts when `allocated_bytes` exceeds this by the minimum interval.
    collection_threshold: usize,
}

impl ExceptionHeap {
    pub fn get(&self, key: u64) -> Result<&ExceptionObject, Trap> {
        self.objects.get(&key).ok_or(Trap::NullException)
    }

    /// Records that `key` passes to or from the host. Returns whether that exception exists.
    pub fn record_host_use(&mut self, key: u64) -> bool {
        self.host_use_count += 1;
        let Some(object) = self.objects.get_mut(&key) else { return false };
        object.host_reference =
            object.host_reference.max(HostReference::Recent(self.host_use_count));
        true
    }

    pub fn set_host_reference(&mut self, key: u64, reference: HostReference) -> Option<()> {
        self.objects.get_mut(&key).map(|object| object.host_reference = reference)
    }

    /// Returns the retained exceptions, and the recent ones up to [`MAX_RECENT_BYTES`].
    fn list_host_roots(&self) -> impl Iterator<Item = u64> {
        let objects = self.objects.iter();
        let mut objects: Vec<_> =
            objects.filter(|(_, object)| object.host_reference != HostReference::None).collect();
        objects.sort_unstable_by_key(|(_, object)| Reverse(object.host_reference));
        let mut recent_bytes = 0;
        objects.into_iter().map_while(move |(&key, object)| {
            if object.host_reference != HostReference::Retained {
                recent_bytes += object.size_bytes();
            }
            (recent_bytes <= MAX_RECENT_BYTES).then_some(key)
        })
    }

    /// Returns the key of `object`.
    pub fn insert(&mut self, object: ExceptionObject) -> u64 {
        self.allocation_count += 1;
        self.allocated_bytes += object.size_bytes();
        let key = FIRST_KEY + self.allocation_count;
        self.objects.insert(key, object);
        key
    }

    pub fn needs_collection(&self) -> bool {
        self.is_over_limit()
            || self.allocated_bytes > self.collection_threshold + MIN_BYTES_BETWEEN_COLLECTIONS
    }

    pub fn is_over_limit(&self) -> bool {
        self.retained_bytes > MAX_LIVE_BYTES
    }

    /// Frees the exceptions that `roots` do not reach. The next threshold is proportional to the
    /// cost of this collection, so the amortized cost per allocation is constant.
    pub fn collect_garbage(&mut self, roots: impl Iterator<Item = u64>) {
        let mut root_count = 0;
        let roots = roots.inspect(|_| root_count += 1);
        let mut worklist: Vec<u64> = roots.filter(|word| self.objects.contains_key(word)).collect();
        worklist.extend(self.list_host_roots());
        let mut retained = FxHashMap::default();
        while let Some(key) = worklist.pop() {
            if let Some(object) = self.objects.remove(&key) {
                worklist.extend(&object.payload);
                retained.insert(key, object);
            }
        }
        self.retained_bytes = retained.values().map(ExceptionObject::size_bytes).sum();
        self.allocated_bytes = self.retained_bytes;
        self.collection_threshold = 2 * self.retained_bytes + 4 * root_count;
        self.objects = retained;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, Engine, Error, Imports, Input, Module, Store};

    #[test]
    fn only_reachable_exceptions_count_towards_the_limit() {
        let (types, zeros) = ("i64 ".repeat(999), "i64.const 0 ".repeat(999));
        let text = format!(
            r#"(module
                (tag $link (param exnref {types}))
                (func (export "throw") (param $count i32) (param $chained i32) (local $last exnref)
                    (loop $next
                        (block $caught (result exnref)
                            (try_table (catch_all_ref $caught)
                                (select (result exnref) (local.get $last) (ref.null exn) (local.get $chained))
                                {zeros} (throw $link))
                            unreachable)
                        (local.set $last)
                        (br_if $next (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))))"#
        );
        let engine = Engine::new(Config::default()).unwrap();
        let module = Module::new(&engine, Input::new("t.wat", text).unwrap()).unwrap();
        let mut store = Store::new(&engine).unwrap();
        let instance = store.instantiate(&module, &Imports::new()).unwrap();
        let throw = store.typed_func::<(u32, u32), ()>(instance, "throw").unwrap();
        let throw_count = (3 * MAX_LIVE_BYTES / 8000) as u32;

        let chained = throw.call(&mut store, (throw_count, 1));
        std::assert_matches!(chained, Err(Error::Trap { trap: Trap::TooManyExceptions, .. }));
        throw.call(&mut store, (throw_count, 0)).unwrap();
    }

    #[test]
    fn collection_retains_exceptions_reachable_from_roots_the_host_and_payloads() {
        let mut heap = ExceptionHeap::default();
        let mut insert_exception = |payload: &[u64]| {
            heap.insert(ExceptionObject {
                tag: 0,
                payload: payload.into(),
                thrower: std::ptr::null(),
                throw_site: 0,
                host_reference: HostReference::None,
            })
        };
        let (inner, unreachable, host_held) =
            (insert_exception(&[]), insert_exception(&[]), insert_exception(&[]));
        let outer = insert_exception(&[inner]);
        heap.record_host_use(host_held);
        heap.collect_garbage([7, outer].into_iter());
        assert_eq!(
            [inner, unreachable, host_held, outer].map(|key| heap.get(key).is_ok()),
            [true, false, true, true]
        );
    }
}
