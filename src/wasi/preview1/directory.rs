//! An open directory, and the listing that `fd_readdir` returns from it.

use std::fs::File;

use rustix::fs::Dir;

use super::errno::WasiResult;
use super::filestat::encode_file_type;

pub(super) struct Directory {
    pub file: File,
    /// Its path in the guest, if the host granted it.
    pub preopen_path: Option<String>,
    /// The entries when cookie 0 was last read. A cookie is an index into this snapshot, so removing
    /// files during a listing skips none.
    entries: Vec<DirectoryEntry>,
}

struct DirectoryEntry {
    name: Vec<u8>,
    inode: u64,
    file_type: u8,
}

impl Directory {
    pub fn new(file: File, preopen_path: Option<String>) -> Self {
        Self { file, preopen_path, entries: Vec::new() }
    }

    /// Fills `buffer` with the `dirent`s from `cookie` on, and returns the number of bytes written.
    /// The last entry is truncated if it does not fit: a full buffer tells the guest to continue.
    pub fn encode_entries(&mut self, cookie: u64, buffer: &mut [u8]) -> WasiResult<usize> {
        if cookie == 0 || self.entries.is_empty() {
            self.entries = self.list_entries()?;
        }
        let first_index = usize::try_from(cookie).unwrap_or(usize::MAX);
        let entries = self.entries.iter().enumerate().skip(first_index);
        let bytes = entries.flat_map(|(index, entry)| {
            let length_and_type = entry.name.len() as u64 | u64::from(entry.file_type) << 32;
            let header = [index as u64 + 1, entry.inode, length_and_type];
            header.into_iter().flat_map(u64::to_le_bytes).chain(entry.name.iter().copied())
        });
        let mut written_count = 0;
        for (destination, byte) in buffer.iter_mut().zip(bytes) {
            *destination = byte;
            written_count += 1;
        }
        Ok(written_count)
    }

    /// Lists `.`, `..` and then the rest by name, so that runs do not depend on the file system.
    fn list_entries(&self) -> WasiResult<Vec<DirectoryEntry>> {
        let mut entries = Vec::new();
        for entry in Dir::read_from(&self.file)? {
            let entry = entry?;
            entries.push(DirectoryEntry {
                name: entry.file_name().to_bytes().to_vec(),
                inode: entry.ino(),
                file_type: encode_file_type(entry.file_type()),
            });
        }
        let is_child = |entry: &DirectoryEntry| !matches!(&entry.name[..], b"." | b"..");
        entries.sort_unstable_by(|left, right| {
            (is_child(left), &left.name).cmp(&(is_child(right), &right.name))
        });
        Ok(entries)
    }
}
