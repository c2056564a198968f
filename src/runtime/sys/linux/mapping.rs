//! An owned range of virtual memory.
//!
//! Stacks and linear memories reserve their maximum size, and make pages accessible as needed.

use std::io;
use std::ops::Range;

use rustix::mm::{self, MapFlags, MprotectFlags, ProtFlags};

/// A range of addresses, unmapped on drop.
pub(crate) struct Mapping {
    start: *mut u8,
    len: usize,
}

// SAFETY: a mapping exposes only raw pointers, and its system calls are thread-safe.
unsafe impl Send for Mapping {}
// SAFETY: as for `Send`.
unsafe impl Sync for Mapping {}

impl Mapping {
    /// Reserves `len` bytes, which fault until they are made accessible.
    pub fn reserve(len: u64) -> io::Result<Self> {
        let len = len as usize;
        let flags = MapFlags::PRIVATE | MapFlags::NORESERVE;
        // SAFETY: the kernel selects an unused range.
        let start =
            unsafe { mm::mmap_anonymous(std::ptr::null_mut(), len, ProtFlags::empty(), flags)? };
        Ok(Self { start: start.cast(), len })
    }

    /// # Safety
    ///
    /// `start` and `len` describe a mapping that has no other owner.
    pub(super) unsafe fn from_raw_parts(start: *mut std::ffi::c_void, len: usize) -> Self {
        Self { start: start.cast(), len }
    }

    #[inline]
    pub fn start(&self) -> *mut u8 {
        self.start
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Makes the pages in `range` readable and writable. They are initially zero.
    pub fn make_accessible(&self, range: Range<usize>) -> io::Result<()> {
        assert!(range.start <= range.end && range.end <= self.len);
        let protection = MprotectFlags::READ | MprotectFlags::WRITE;
        // SAFETY: `range` is within this mapping, and no access to it becomes invalid.
        unsafe { mm::mprotect(self.start.add(range.start).cast(), range.len(), protection)? };
        Ok(())
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: `self` owns the whole range.
        let _ = unsafe { mm::munmap(self.start.cast(), self.len) };
    }
}
