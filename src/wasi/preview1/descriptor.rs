//! The guest's file descriptors: the resource behind each, its rights and flags, and their table.

use std::fs::File;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};

use rustix::fs::{FileType, OFlags, fstat};

use super::directory::Directory;
use super::errno::{Errno, WasiError, WasiResult};
use super::rights::{self, Rights};
use super::stream::{HostStream, write_buffers};

pub(super) const FDFLAGS_APPEND: u32 = 1 << 0;
const FDFLAGS_DSYNC: u32 = 1 << 1;
pub(super) const FDFLAGS_NONBLOCK: u32 = 1 << 2;
const FDFLAGS_RSYNC: u32 = 1 << 3;
const FDFLAGS_SYNC: u32 = 1 << 4;

/// Converts WASI's `fdflags` to the host's file status flags.
pub(super) fn convert_fd_flags(fd_flags: u32) -> WasiResult<OFlags> {
    if fd_flags >= FDFLAGS_SYNC << 1 {
        return Err(Errno::INVAL.into());
    }
    let mut host_flags = OFlags::empty();
    for (fd_flag, host_flag) in [
        (FDFLAGS_APPEND, OFlags::APPEND),
        (FDFLAGS_DSYNC, OFlags::DSYNC),
        (FDFLAGS_NONBLOCK, OFlags::NONBLOCK),
        (FDFLAGS_RSYNC | FDFLAGS_SYNC, OFlags::SYNC),
    ] {
        if fd_flags & fd_flag != 0 {
            host_flags |= host_flag;
        }
    }
    Ok(host_flags)
}

pub(super) enum Resource {
    /// A standard stream of the process. The guest's `fd_close` leaves it open on the host.
    Inherited(BorrowedFd<'static>),
    Reader(Box<dyn Read + Send>),
    Writer(Box<dyn Write + Send>),
    File(File),
    Directory(Directory),
}

pub(super) struct Descriptor {
    pub resource: Resource,
    pub rights: Rights,
    /// The upper bound on the rights of descriptors that are opened through this one.
    pub inheritable_rights: Rights,
    /// WASI's `fdflags`.
    pub flags: u32,
}

impl Descriptor {
    pub fn new(resource: Resource, rights: Rights, inheritable_rights: Rights) -> Self {
        Self { resource, rights, inheritable_rights, flags: 0 }
    }

    /// A stream that the embedder supplied has no host descriptor, and behaves as a pipe.
    pub fn host_fd(&self) -> Result<BorrowedFd<'_>, Errno> {
        match &self.resource {
            Resource::Inherited(fd) => Ok(*fd),
            Resource::File(file) => Ok(file.as_fd()),
            Resource::Directory(directory) => Ok(directory.file.as_fd()),
            Resource::Reader(_) | Resource::Writer(_) => Err(Errno::SPIPE),
        }
    }

    pub fn query_file_type(&self) -> WasiResult<FileType> {
        let Ok(fd) = self.host_fd() else { return Ok(FileType::Fifo) };
        Ok(FileType::from_raw_mode(fstat(fd)?.st_mode))
    }

    pub fn read_buffers(&mut self, buffers: &mut [IoSliceMut<'_>]) -> WasiResult<usize> {
        Ok(match &mut self.resource {
            _ if buffers.is_empty() => 0,
            Resource::Reader(reader) => reader.read_vectored(buffers)?,
            _ => self.as_host_stream()?.read_buffers(buffers)?,
        })
    }

    pub fn write_buffers(&mut self, buffers: &mut [IoSlice<'_>]) -> WasiResult<usize> {
        match &mut self.resource {
            Resource::Writer(writer) => return Ok(write_buffers(writer, buffers)?),
            // Output that the host has buffered precedes the guest's. If the flush fails, that
            // output stays buffered, and the host's next write reports the error.
            Resource::Inherited(_) => drop(io::stdout().flush()),
            _ => {}
        }
        Ok(write_buffers(&mut self.as_host_stream()?, buffers)?)
    }

    fn as_host_stream(&self) -> WasiResult<HostStream<'_>> {
        Ok(HostStream { fd: self.host_fd()?, is_blocking: self.flags & FDFLAGS_NONBLOCK == 0 })
    }

    /// Where POSIX has an error for the missing right, that error is returned.
    fn check_rights(&self, required: Rights) -> WasiResult {
        let missing = required & !self.rights;
        match self.resource {
            _ if missing == 0 => Ok(()),
            Resource::Directory(_) if missing & !rights::DIRECTORY != 0 => Err(Errno::ISDIR.into()),
            Resource::Directory(_) => Err(WasiError::NotCapable),
            _ if missing & !rights::FILE != 0 => Err(Errno::NOTDIR.into()),
            _ if missing & (rights::FD_READ | rights::FD_WRITE) != 0 => Err(Errno::BADF.into()),
            _ => Err(WasiError::NotCapable),
        }
    }
}

/// Indexed by file descriptor. A closed one is `None`.
#[derive(Default)]
pub(super) struct DescriptorTable(Vec<Option<Descriptor>>);

impl DescriptorTable {
    /// Returns the lowest unused file descriptor, which now names `descriptor`.
    pub fn insert(&mut self, descriptor: Descriptor) -> u32 {
        let index = self.0.iter().position(Option::is_none).unwrap_or_else(|| {
            self.0.push(None);
            self.0.len() - 1
        });
        self.0[index] = Some(descriptor);
        index as u32
    }

    pub fn remove(&mut self, fd: u32) -> WasiResult<Descriptor> {
        Ok(self.0.get_mut(fd as usize).and_then(Option::take).ok_or(Errno::BADF)?)
    }

    /// Moves `source_fd` to `target_fd`, which must be open and is closed.
    pub fn renumber(&mut self, source_fd: u32, target_fd: u32) -> WasiResult {
        self.get(target_fd, 0)?;
        self.0[target_fd as usize] = Some(self.remove(source_fd)?);
        Ok(())
    }

    /// Returns the descriptor `fd`, if it is open and has all of `required_rights`.
    pub fn get(&self, fd: u32, required_rights: Rights) -> WasiResult<&Descriptor> {
        let descriptor = self.0.get(fd as usize).and_then(Option::as_ref).ok_or(Errno::BADF)?;
        descriptor.check_rights(required_rights).map(|()| descriptor)
    }

    pub fn get_mut(&mut self, fd: u32, required_rights: Rights) -> WasiResult<&mut Descriptor> {
        let descriptor = self.0.get_mut(fd as usize).and_then(Option::as_mut).ok_or(Errno::BADF)?;
        descriptor.check_rights(required_rights).map(|()| descriptor)
    }

    /// Returns the directory `fd`, from which a path is resolved.
    pub fn get_directory(&self, fd: u32, required_rights: Rights) -> WasiResult<&File> {
        match &self.get(fd, required_rights)?.resource {
            Resource::Directory(directory) => Ok(&directory.file),
            _ => Err(Errno::NOTDIR.into()),
        }
    }
}
