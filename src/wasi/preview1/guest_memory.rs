//! Bounds-checked access to the guest's linear memory, and WASI's encodings of paths and lists.

use std::ffi::OsStr;
use std::io::{IoSlice, IoSliceMut};
use std::ops::Range;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use super::errno::{Errno, WasiResult};

/// POSIX's `IOV_MAX`. Further iovecs are ignored, so the guest sees a short read or write.
const MAX_IOVEC_COUNT: u32 = 1024;
/// Linux's `PATH_MAX`, which includes the terminator.
const MAX_PATH_BYTES: u32 = 4096;
/// The size of an iovec: a 32-bit address, then a 32-bit length.
const IOVEC_BYTES: u32 = 8;

/// A linear memory. Every guest address is validated by [`GuestMemory::check_range`].
pub(super) struct GuestMemory<'a>(pub &'a mut [u8]);

impl GuestMemory<'_> {
    pub fn check_range(&self, address: u32, length: usize) -> WasiResult<Range<usize>> {
        let start = address as usize;
        let end = start.checked_add(length).filter(|&end| end <= self.0.len());
        Ok(start..end.ok_or(Errno::FAULT)?)
    }

    pub fn slice(&self, address: u32, length: usize) -> WasiResult<&[u8]> {
        Ok(&self.0[self.check_range(address, length)?])
    }

    /// A path is passed to the host as bytes, so a name that is not UTF-8 stays accessible.
    pub fn read_path(&self, address: u32, length: u32) -> WasiResult<&Path> {
        if length >= MAX_PATH_BYTES {
            return Err(Errno::NAMETOOLONG.into());
        }
        Ok(Path::new(OsStr::from_bytes(self.slice(address, length as usize)?)))
    }

    pub fn slice_mut(&mut self, address: u32, length: usize) -> WasiResult<&mut [u8]> {
        let range = self.check_range(address, length)?;
        Ok(&mut self.0[range])
    }

    pub fn write_bytes(&mut self, address: u32, bytes: &[u8]) -> WasiResult {
        self.slice_mut(address, bytes.len())?.copy_from_slice(bytes);
        Ok(())
    }

    pub fn write_u32(&mut self, address: u32, value: u32) -> WasiResult {
        self.write_bytes(address, &value.to_le_bytes())
    }

    /// Writes a struct whose fields are each aligned to 8 bytes.
    pub fn write_u64s<const N: usize>(&mut self, address: u32, values: [u64; N]) -> WasiResult {
        self.write_bytes(address, values.map(u64::to_le_bytes).as_flattened())
    }

    /// The source buffers of a write, from the array of `count` iovecs at `address`.
    pub fn borrow_iovecs(&self, address: u32, count: u32) -> WasiResult<Vec<IoSlice<'_>>> {
        let ranges = self.read_iovecs(address, count)?;
        let total_length: u64 = ranges.iter().map(|range| range.len() as u64).sum();
        u32::try_from(total_length).map_err(|_| Errno::INVAL)?;
        Ok(ranges.into_iter().map(|range| IoSlice::new(&self.0[range])).collect())
    }

    /// The destination buffers of a read: the non-empty iovecs, in order. If any two overlap, it is
    /// only the first, and the guest sees a short read.
    pub fn borrow_iovecs_mut(
        &mut self,
        address: u32,
        count: u32,
    ) -> WasiResult<Vec<IoSliceMut<'_>>> {
        let ranges = self.read_iovecs(address, count)?.into_iter();
        let mut ranges: Vec<_> = ranges.filter(|range| !range.is_empty()).enumerate().collect();
        ranges.sort_unstable_by_key(|(_, range)| range.start);
        if ranges.array_windows().any(|[(_, lower), (_, upper)]| lower.end > upper.start) {
            ranges.retain(|&(index, _)| index == 0);
        }
        let mut buffers: Vec<_> = ranges.iter().map(|_| IoSliceMut::new(&mut [])).collect();
        // Splitting from the end keeps the addresses of the remaining ranges valid.
        let mut remaining = &mut *self.0;
        for (index, range) in ranges.into_iter().rev() {
            let (lower, upper) = remaining.split_at_mut(range.start);
            buffers[index] = IoSliceMut::new(&mut upper[..range.len()]);
            remaining = lower;
        }
        Ok(buffers)
    }

    /// Decodes the array of `count` iovecs at `address` into validated ranges of this memory.
    fn read_iovecs(&self, address: u32, count: u32) -> WasiResult<Vec<Range<usize>>> {
        let array =
            self.check_range(address, (count.min(MAX_IOVEC_COUNT) * IOVEC_BYTES) as usize)?;
        let decode_iovec = |&bytes| {
            let fields = u64::from_le_bytes(bytes);
            self.check_range(fields as u32, (fields >> 32) as usize)
        };
        self.0[array].as_chunks().0.iter().map(decode_iovec).collect()
    }

    /// Writes the number of `strings`, and their total size including NUL terminators.
    pub fn write_string_sizes(
        &mut self,
        strings: &[Vec<u8>],
        count_address: u32,
        size_address: u32,
    ) -> WasiResult {
        let total_size: usize = strings.iter().map(|string| string.len() + 1).sum();
        self.write_u32(count_address, strings.len() as u32)?;
        self.write_u32(size_address, total_size as u32)
    }

    /// Writes NUL-terminated `strings` at `buffer_address`, and an array of pointers to them.
    pub fn write_strings(
        &mut self,
        strings: &[Vec<u8>],
        pointers_address: u32,
        buffer_address: u32,
    ) -> WasiResult {
        let mut pointers = Vec::new();
        let mut buffer = Vec::new();
        for string in strings {
            pointers.extend(buffer_address.wrapping_add(buffer.len() as u32).to_le_bytes());
            buffer.extend(string.iter().chain(&[0]));
        }
        self.write_bytes(buffer_address, &buffer)?;
        self.write_bytes(pointers_address, &pointers)
    }
}
