//! The `fd_*` functions. Each takes its WASI parameters as a tuple, and is named as in WASI.
//! A result's address is checked before any side effect, so that a fault loses no data.

use std::fs::File;
use std::io::IsTerminal;
use std::num::NonZeroU64;

use cap_primitives::fs::Metadata;
use rustix::fs::{Advice, FallocateFlags, SeekFrom, Timestamps};
use rustix::io::{preadv, pwritev, retry_on_intr};

use super::context::WasiContext;
use super::descriptor::{FDFLAGS_APPEND, FDFLAGS_NONBLOCK, Resource, convert_fd_flags};
use super::errno::{Errno, WasiError, WasiResult};
use super::filestat::{TimeUpdate, encode_file_type, encode_filestat};
use super::guest_memory::GuestMemory;
use super::rights::{self, Rights};

/// Indexed by WASI's `advice`.
const ADVICE_VALUES: [Advice; 6] = [
    Advice::Normal,
    Advice::Sequential,
    Advice::Random,
    Advice::WillNeed,
    Advice::DontNeed,
    Advice::NoReuse,
];

const WHENCE_SET: u32 = 0;
const WHENCE_CUR: u32 = 1;
const WHENCE_END: u32 = 2;

impl WasiContext {
    pub fn fd_read(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, iovecs_address, iovec_count, result_address): (u32, u32, u32, u32),
    ) -> WasiResult {
        let descriptor = self.descriptors.get_mut(fd, rights::FD_READ)?;
        memory.check_range(result_address, size_of::<u32>())?;
        let byte_count =
            descriptor.read_buffers(&mut memory.borrow_iovecs_mut(iovecs_address, iovec_count)?)?;
        memory.write_u32(result_address, byte_count as u32)
    }

    pub fn fd_write(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, iovecs_address, iovec_count, result_address): (u32, u32, u32, u32),
    ) -> WasiResult {
        let descriptor = self.descriptors.get_mut(fd, rights::FD_WRITE)?;
        memory.check_range(result_address, size_of::<u32>())?;
        let byte_count =
            descriptor.write_buffers(&mut memory.borrow_iovecs(iovecs_address, iovec_count)?)?;
        memory.write_u32(result_address, byte_count as u32)
    }

    pub fn fd_pread(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, iovecs_address, iovec_count, offset, result_address): (u32, u32, u32, u64, u32),
    ) -> WasiResult {
        let host_fd = self.descriptors.get(fd, rights::FD_READ | rights::FD_SEEK)?.host_fd()?;
        memory.check_range(result_address, size_of::<u32>())?;
        let mut buffers = memory.borrow_iovecs_mut(iovecs_address, iovec_count)?;
        let byte_count = retry_on_intr(|| preadv(host_fd, &mut buffers, offset))?;
        memory.write_u32(result_address, byte_count as u32)
    }

    pub fn fd_pwrite(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, iovecs_address, iovec_count, offset, result_address): (u32, u32, u32, u64, u32),
    ) -> WasiResult {
        let host_fd = self.descriptors.get(fd, rights::FD_WRITE | rights::FD_SEEK)?.host_fd()?;
        memory.check_range(result_address, size_of::<u32>())?;
        let buffers = memory.borrow_iovecs(iovecs_address, iovec_count)?;
        let byte_count = retry_on_intr(|| pwritev(host_fd, &buffers, offset))?;
        memory.write_u32(result_address, byte_count as u32)
    }

    pub fn fd_seek(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, offset, whence, result_address): (u32, i64, u32, u32),
    ) -> WasiResult {
        let is_tell = offset == 0 && whence == WHENCE_CUR;
        let required_rights = if is_tell { rights::FD_TELL } else { rights::FD_SEEK };
        let host_fd = self.descriptors.get(fd, required_rights)?.host_fd()?;
        let position = match whence {
            WHENCE_SET => SeekFrom::Start(offset.try_into().map_err(|_| Errno::INVAL)?),
            WHENCE_CUR => SeekFrom::Current(offset),
            WHENCE_END => SeekFrom::End(offset),
            _ => return Err(Errno::INVAL.into()),
        };
        memory.check_range(result_address, size_of::<u64>())?;
        memory.write_u64s(result_address, [rustix::fs::seek(host_fd, position)?])
    }

    pub fn fd_tell(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, result_address): (u32, u32),
    ) -> WasiResult {
        self.fd_seek(memory, (fd, 0, WHENCE_CUR, result_address))
    }

    pub fn fd_advise(
        &mut self,
        _: &mut GuestMemory<'_>,
        (fd, offset, length, advice): (u32, u64, u64, u32),
    ) -> WasiResult {
        let host_fd = self.descriptors.get(fd, rights::FD_ADVISE)?.host_fd()?;
        let advice = *ADVICE_VALUES.get(advice as usize).ok_or(Errno::INVAL)?;
        Ok(rustix::fs::fadvise(host_fd, offset, NonZeroU64::new(length), advice)?)
    }

    pub fn fd_allocate(
        &mut self,
        _: &mut GuestMemory<'_>,
        (fd, offset, length): (u32, u64, u64),
    ) -> WasiResult {
        let host_fd = self.descriptors.get(fd, rights::FD_ALLOCATE)?.host_fd()?;
        Ok(retry_on_intr(|| {
            rustix::fs::fallocate(host_fd, FallocateFlags::empty(), offset, length)
        })?)
    }

    pub fn fd_sync(&mut self, _: &mut GuestMemory<'_>, fd: u32) -> WasiResult {
        let descriptor = self.descriptors.get(fd, rights::FD_SYNC)?;
        Ok(rustix::fs::fsync(descriptor.host_fd().or(Err(Errno::INVAL))?)?)
    }

    pub fn fd_datasync(&mut self, _: &mut GuestMemory<'_>, fd: u32) -> WasiResult {
        let descriptor = self.descriptors.get(fd, rights::FD_DATASYNC)?;
        Ok(rustix::fs::fdatasync(descriptor.host_fd().or(Err(Errno::INVAL))?)?)
    }

    pub fn fd_close(&mut self, _: &mut GuestMemory<'_>, fd: u32) -> WasiResult {
        self.descriptors.remove(fd).map(drop)
    }

    pub fn fd_renumber(
        &mut self,
        _: &mut GuestMemory<'_>,
        (source_fd, target_fd): (u32, u32),
    ) -> WasiResult {
        self.descriptors.renumber(source_fd, target_fd)
    }

    pub fn fd_fdstat_get(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, result_address): (u32, u32),
    ) -> WasiResult {
        let descriptor = self.descriptors.get(fd, 0)?;
        let file_type = encode_file_type(descriptor.query_file_type()?);
        let type_and_flags = u64::from(file_type) | u64::from(descriptor.flags) << 16;
        // libc's `isatty` tests for a character device without these rights.
        let is_terminal = descriptor.host_fd().is_ok_and(|host_fd| host_fd.is_terminal());
        let hidden_rights = if is_terminal { rights::FD_SEEK | rights::FD_TELL } else { 0 };
        let fields =
            [type_and_flags, descriptor.rights & !hidden_rights, descriptor.inheritable_rights];
        memory.write_u64s(result_address, fields)
    }

    pub fn fd_fdstat_set_flags(
        &mut self,
        _: &mut GuestMemory<'_>,
        (fd, flags): (u32, u32),
    ) -> WasiResult {
        let descriptor = self.descriptors.get_mut(fd, rights::FD_FDSTAT_SET_FLAGS)?;
        let host_flags = convert_fd_flags(flags)?;
        let changed_flags = flags ^ descriptor.flags;
        match &descriptor.resource {
            Resource::File(file) if changed_flags & !(FDFLAGS_APPEND | FDFLAGS_NONBLOCK) == 0 => {
                rustix::fs::fcntl_setfl(file, host_flags)?;
            }
            // `HostStream` emulates this flag, without changing the host's descriptor.
            _ if changed_flags & !FDFLAGS_NONBLOCK == 0 => {}
            _ => return Err(WasiError::Refused(Errno::NOTSUP, "the flag cannot be changed")),
        }
        descriptor.flags = flags;
        Ok(())
    }

    pub fn fd_fdstat_set_rights(
        &mut self,
        _: &mut GuestMemory<'_>,
        (fd, rights, inheritable_rights): (u32, Rights, Rights),
    ) -> WasiResult {
        let descriptor = self.descriptors.get_mut(fd, 0)?;
        if rights & !descriptor.rights != 0
            || inheritable_rights & !descriptor.inheritable_rights != 0
        {
            return Err(WasiError::NotCapable);
        }
        descriptor.rights = rights;
        descriptor.inheritable_rights = inheritable_rights;
        Ok(())
    }

    pub fn fd_filestat_get(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, result_address): (u32, u32),
    ) -> WasiResult {
        let metadata = match &self.descriptors.get(fd, rights::FD_FILESTAT_GET)?.resource {
            Resource::File(file) => Metadata::from_file(file)?,
            Resource::Directory(directory) => Metadata::from_file(&directory.file)?,
            Resource::Inherited(fd) => Metadata::from_file(&File::from(fd.try_clone_to_owned()?))?,
            Resource::Reader(_) | Resource::Writer(_) => {
                return memory.write_u64s(result_address, [0; 8]);
            }
        };
        memory.write_u64s(result_address, encode_filestat(&metadata))
    }

    pub fn fd_filestat_set_size(
        &mut self,
        _: &mut GuestMemory<'_>,
        (fd, size): (u32, u64),
    ) -> WasiResult {
        let host_fd = self.descriptors.get(fd, rights::FD_FILESTAT_SET_SIZE)?.host_fd()?;
        Ok(retry_on_intr(|| rustix::fs::ftruncate(host_fd, size))?)
    }

    pub fn fd_filestat_set_times(
        &mut self,
        _: &mut GuestMemory<'_>,
        (fd, access_ns, modification_ns, flags): (u32, u64, u64, u32),
    ) -> WasiResult {
        let updates = TimeUpdate::decode_pair(access_ns, modification_ns, flags)?;
        let host_fd = self.descriptors.get(fd, rights::FD_FILESTAT_SET_TIMES)?.host_fd()?;
        let [last_access, last_modification] = updates.map(TimeUpdate::to_timespec);
        Ok(rustix::fs::futimens(host_fd, &Timestamps { last_access, last_modification })?)
    }

    pub fn fd_readdir(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, buffer_address, buffer_length, cookie, result_address): (u32, u32, u32, u64, u32),
    ) -> WasiResult {
        let descriptor = self.descriptors.get_mut(fd, rights::FD_READDIR)?;
        let Resource::Directory(directory) = &mut descriptor.resource else {
            return Err(Errno::NOTDIR.into());
        };
        let buffer = memory.slice_mut(buffer_address, buffer_length as usize)?;
        let byte_count = directory.encode_entries(cookie, buffer)?;
        memory.write_u32(result_address, byte_count as u32)
    }

    pub fn fd_prestat_get(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, result_address): (u32, u32),
    ) -> WasiResult {
        // The low half is the tag, which is 0 for a directory.
        memory.write_u64s(result_address, [(self.find_preopen_path(fd)?.len() as u64) << 32])
    }

    pub fn fd_prestat_dir_name(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, buffer_address, buffer_length): (u32, u32, u32),
    ) -> WasiResult {
        let path = self.find_preopen_path(fd)?;
        if path.len() > buffer_length as usize {
            return Err(Errno::NAMETOOLONG.into());
        }
        memory.write_bytes(buffer_address, path.as_bytes())
    }

    /// libc enumerates the preopened directories until it gets `BADF`.
    fn find_preopen_path(&self, fd: u32) -> WasiResult<&str> {
        match &self.descriptors.get(fd, 0)?.resource {
            Resource::Directory(directory) => {
                Ok(directory.preopen_path.as_deref().ok_or(Errno::BADF)?)
            }
            _ => Err(Errno::BADF.into()),
        }
    }
}
