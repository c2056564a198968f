//! Linear memory: a reservation that covers every 32-bit address plus a guard region, so that an
//! out-of-bounds access always faults. The context of the defining instance precedes it.

use std::cell::Cell;
use std::io;

use super::sys::Mapping;
use crate::abi::{HOST_CONTEXT_GUARD_BYTES, MEMORY_GUARD_BYTES};
use crate::ir::Limits;

pub(super) const PAGE_BYTES: usize = 1 << 16;
const MAX_PAGES: u32 = 1 << 16;

pub(super) struct Memory {
    mapping: Mapping,
    /// The offset of address 0 in `mapping`.
    base_offset: usize,
    len: Cell<usize>,
    max_pages: Option<u32>,
    pub is_shared: bool,
}

impl Memory {
    /// Also maps `context_bytes` below the context guard region, for the instance's records.
    pub fn new(limits: Limits, is_shared: bool, context_bytes: usize) -> io::Result<Self> {
        let context_end = context_bytes.next_multiple_of(PAGE_BYTES);
        let base_offset = context_end + HOST_CONTEXT_GUARD_BYTES;
        let mapping =
            Mapping::reserve(base_offset as u64 + (1 << 32) + u64::from(MEMORY_GUARD_BYTES))?;
        let len = limits.min as usize * PAGE_BYTES;
        mapping.make_accessible(0..context_end)?;
        mapping.make_accessible(base_offset..base_offset + len)?;
        Ok(Self { mapping, base_offset, len: Cell::new(len), max_pages: limits.max, is_shared })
    }

    /// The base address, which never changes, and the current length.
    #[inline]
    pub fn bytes(&self) -> *mut [u8] {
        let base = self.mapping.start().wrapping_add(self.base_offset);
        std::ptr::slice_from_raw_parts_mut(base, self.len.get())
    }

    pub fn limits(&self) -> Limits {
        Limits { min: (self.len.get() / PAGE_BYTES) as u32, max: self.max_pages }
    }

    /// Returns the previous page count, or `None` if `added_pages` cannot be added.
    pub fn grow_by(&self, added_pages: u32) -> Option<u32> {
        let old_pages = self.limits().min;
        let max_pages = self.max_pages.unwrap_or(MAX_PAGES);
        let new_pages = old_pages.checked_add(added_pages).filter(|&pages| pages <= max_pages)?;
        let new_len = new_pages as usize * PAGE_BYTES;
        let added_range = self.base_offset + self.len.get()..self.base_offset + new_len;
        self.mapping.make_accessible(added_range).ok()?;
        self.len.set(new_len);
        Some(old_pages)
    }
}
