//! Executable memory. Each page is mapped twice, so that no address is both writable and
//! executable, and code can be appended while adjacent code is running.

use std::sync::Arc;
use std::{io, ptr};

use rustix::fs::{MemfdFlags, ftruncate, memfd_create};
use rustix::mm::{self, MapFlags, MprotectFlags, MremapFlags, ProtFlags};

use super::arch::flush_instruction_cache;
use super::fork::ForkGeneration;
use super::mapping::Mapping;

/// The executable view of the pages.
pub(crate) struct CodePages {
    executable: Arc<Mapping>,
}

/// The only writer of a [`CodePages`]. It is append-only, so it never modifies running code.
pub(crate) struct CodeWriter {
    writable: Mapping,
    executable: Arc<Mapping>,
    used_bytes: usize,
    fork_generation: ForkGeneration,
}

impl CodePages {
    /// Anonymous pages are preferred: `RLIMIT_FSIZE` does not apply to them, and `perf` reads its
    /// symbol map only for them. QEMU cannot map them twice, so it gets a memory file.
    pub fn allocate(len: usize) -> io::Result<(Self, CodeWriter)> {
        let (writable, executable) = map_anonymous_pages(len).or_else(|_| map_memory_file(len))?;
        let executable = Arc::new(executable);
        let pages = Self { executable: executable.clone() };
        let fork_generation = ForkGeneration::current();
        Ok((pages, CodeWriter { writable, executable, used_bytes: 0, fork_generation }))
    }

    pub fn start(&self) -> usize {
        self.executable.start().expose_provenance()
    }
}

impl CodeWriter {
    pub fn capacity(&self) -> usize {
        self.writable.len()
    }

    pub fn remaining_capacity(&self) -> usize {
        self.capacity().saturating_sub(self.used_bytes)
    }

    /// Appends `code`, padded to a multiple of `alignment`, and returns its executable address.
    ///
    /// # Panics
    ///
    /// If `code` exceeds the remaining capacity.
    pub fn append_code(&mut self, code: &[u8], alignment: usize) -> io::Result<usize> {
        if !self.fork_generation.is_current() {
            return Err(io::Error::other("the code pages belong to the parent process"));
        }
        let offset = self.used_bytes;
        assert!(offset + code.len() <= self.capacity());
        self.used_bytes += code.len().next_multiple_of(alignment);
        // SAFETY: the range is within both mappings, and was never written or executed.
        unsafe {
            self.writable.start().add(offset).copy_from_nonoverlapping(code.as_ptr(), code.len());
            flush_instruction_cache(self.executable.start().add(offset), code.len());
        }
        Ok(self.executable.start().expose_provenance() + offset)
    }
}

/// Returns a writable and an executable mapping of `len` new bytes.
fn map_anonymous_pages(len: usize) -> io::Result<(Mapping, Mapping)> {
    let protection = ProtFlags::READ | ProtFlags::WRITE;
    // SAFETY: the kernel selects unused ranges. `mremap` with an old size of zero maps shared pages
    // a second time, and does not change the first mapping.
    unsafe {
        let start = mm::mmap_anonymous(ptr::null_mut(), len, protection, MapFlags::SHARED)?;
        let writable = Mapping::from_raw_parts(start, len);
        let start = mm::mremap(start, 0, len, MremapFlags::MAYMOVE)?;
        let executable = Mapping::from_raw_parts(start, len);
        mm::mprotect(start, len, MprotectFlags::READ | MprotectFlags::EXEC)?;
        Ok((writable, executable))
    }
}

/// As [`map_anonymous_pages`], backed by a memory file.
fn map_memory_file(len: usize) -> io::Result<(Mapping, Mapping)> {
    let mut file_size_limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer refers to a live local.
    unsafe { libc::getrlimit(libc::RLIMIT_FSIZE, &mut file_size_limit) };
    // `ftruncate` beyond the limit raises SIGXFSZ, which terminates the process.
    if len as u64 > file_size_limit.rlim_cur {
        return Err(io::Error::other(format!("{len} bytes exceed `ulimit -f`")));
    }
    let file = memfd_create("jitledger", MemfdFlags::CLOEXEC)?;
    ftruncate(&file, len as u64)?;
    let map_file = |protection| -> io::Result<Mapping> {
        let protection = ProtFlags::READ | protection;
        // SAFETY: the kernel selects an unused range.
        unsafe {
            let start = mm::mmap(ptr::null_mut(), len, protection, MapFlags::SHARED, &file, 0)?;
            Ok(Mapping::from_raw_parts(start, len))
        }
    };
    Ok((map_file(ProtFlags::WRITE)?, map_file(ProtFlags::EXEC)?))
}
