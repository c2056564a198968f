//! The `path_*` functions. Each takes its WASI parameters as a tuple, and is named as in WASI.
//! A path reaches the host only through `cap-primitives`, which confines it to its directory.

use std::os::unix::ffi::OsStrExt;

use cap_fs_ext::OpenOptionsFollowExt;
use cap_primitives::fs::{self, DirOptions, FollowSymlinks, OpenOptions, OpenOptionsExt};
use rustix::fs::OFlags;

use super::context::WasiContext;
use super::descriptor::{Descriptor, Resource, convert_fd_flags};
use super::directory::Directory;
use super::errno::{Errno, WasiError, WasiResult};
use super::filestat::{TimeUpdate, encode_filestat};
use super::guest_memory::GuestMemory;
use super::rights::{self, Rights};

const LOOKUPFLAGS_SYMLINK_FOLLOW: u32 = 1 << 0;

const OFLAGS_CREAT: u32 = 1 << 0;
const OFLAGS_DIRECTORY: u32 = 1 << 1;
const OFLAGS_EXCL: u32 = 1 << 2;
const OFLAGS_TRUNC: u32 = 1 << 3;

type PathOpenParams = (u32, u32, u32, u32, u32, Rights, Rights, u32, u32);
type PathSetTimesParams = (u32, u32, u32, u32, u64, u64, u32);
type PathLinkParams = (u32, u32, u32, u32, u32, u32, u32);

impl WasiContext {
    /// Of the requested rights, only `FD_READ` and `FD_WRITE` matter: they select the access mode.
    /// Toolchains disagree on the others, so the descriptor gets all that it can inherit.
    pub fn path_open(
        &mut self,
        memory: &mut GuestMemory<'_>,
        params: PathOpenParams,
    ) -> WasiResult {
        let (
            fd,
            lookup_flags,
            path_address,
            path_length,
            open_flags,
            requested_rights,
            _,
            fd_flags,
            result_address,
        ) = params;
        let mut required_rights = rights::PATH_OPEN;
        if open_flags & OFLAGS_CREAT != 0 {
            required_rights |= rights::PATH_CREATE_FILE;
        }
        if open_flags & OFLAGS_TRUNC != 0 {
            required_rights |= rights::PATH_FILESTAT_SET_SIZE;
        }
        let directory = self.descriptors.get_directory(fd, required_rights)?;
        let inheritable_rights = self.descriptors.get(fd, 0)?.inheritable_rights;
        let access_rights = requested_rights & (rights::FD_READ | rights::FD_WRITE);
        if access_rights & !inheritable_rights != 0 {
            return Err(WasiError::NotCapable);
        }
        let mut options = build_open_options(open_flags, access_rights, fd_flags)?;
        options.follow(decode_lookup_flags(lookup_flags));
        memory.check_range(result_address, size_of::<u32>())?;
        let path = memory.read_path(path_address, path_length)?;
        let file = fs::open(directory, path, &options).map_err(WasiError::from_path_error)?;

        let mut descriptor = if file.metadata()?.is_dir() {
            let resource = Resource::Directory(Directory::new(file, None));
            Descriptor::new(resource, rights::DIRECTORY & inheritable_rights, inheritable_rights)
        } else {
            let mut file_rights = rights::FILE & !rights::FD_READ | access_rights;
            if access_rights & rights::FD_WRITE == 0 {
                file_rights &= !rights::WRITING;
            }
            Descriptor::new(Resource::File(file), file_rights & inheritable_rights, 0)
        };
        descriptor.flags = fd_flags;
        memory.write_u32(result_address, self.descriptors.insert(descriptor))
    }

    pub fn path_create_directory(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, path_address, path_length): (u32, u32, u32),
    ) -> WasiResult {
        let directory = self.descriptors.get_directory(fd, rights::PATH_CREATE_DIRECTORY)?;
        fs::create_dir(directory, memory.read_path(path_address, path_length)?, &DirOptions::new())
            .map_err(WasiError::from_path_error)
    }

    pub fn path_remove_directory(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, path_address, path_length): (u32, u32, u32),
    ) -> WasiResult {
        let directory = self.descriptors.get_directory(fd, rights::PATH_REMOVE_DIRECTORY)?;
        fs::remove_dir(directory, memory.read_path(path_address, path_length)?)
            .map_err(WasiError::from_path_error)
    }

    pub fn path_unlink_file(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, path_address, path_length): (u32, u32, u32),
    ) -> WasiResult {
        let directory = self.descriptors.get_directory(fd, rights::PATH_UNLINK_FILE)?;
        fs::remove_file(directory, memory.read_path(path_address, path_length)?)
            .map_err(WasiError::from_path_error)
    }

    pub fn path_filestat_get(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (fd, lookup_flags, path_address, path_length, result_address): (u32, u32, u32, u32, u32),
    ) -> WasiResult {
        let directory = self.descriptors.get_directory(fd, rights::PATH_FILESTAT_GET)?;
        let path = memory.read_path(path_address, path_length)?;
        let metadata = fs::stat(directory, path, decode_lookup_flags(lookup_flags))
            .map_err(WasiError::from_path_error)?;
        memory.write_u64s(result_address, encode_filestat(&metadata))
    }

    pub fn path_filestat_set_times(
        &mut self,
        memory: &mut GuestMemory<'_>,
        params: PathSetTimesParams,
    ) -> WasiResult {
        let (fd, lookup_flags, path_address, path_length, access_ns, modification_ns, flags) =
            params;
        let updates = TimeUpdate::decode_pair(access_ns, modification_ns, flags)?;
        let [access_time, modification_time] = updates.map(TimeUpdate::to_system_time_spec);
        let directory = self.descriptors.get_directory(fd, rights::PATH_FILESTAT_SET_TIMES)?;
        let set_times = match decode_lookup_flags(lookup_flags) {
            FollowSymlinks::Yes => fs::set_times,
            FollowSymlinks::No => fs::set_times_nofollow,
        };
        let path = memory.read_path(path_address, path_length)?;
        set_times(directory, path, access_time, modification_time)
            .map_err(WasiError::from_path_error)
    }

    pub fn path_link(
        &mut self,
        memory: &mut GuestMemory<'_>,
        params: PathLinkParams,
    ) -> WasiResult {
        let (old_fd, lookup_flags, old_address, old_length, new_fd, new_address, new_length) =
            params;
        let old_directory = self.descriptors.get_directory(old_fd, rights::PATH_LINK_SOURCE)?;
        let new_directory = self.descriptors.get_directory(new_fd, rights::PATH_LINK_TARGET)?;
        let old_path = memory.read_path(old_address, old_length)?;
        let new_path = memory.read_path(new_address, new_length)?;
        let old_path = match decode_lookup_flags(lookup_flags) {
            FollowSymlinks::Yes => {
                fs::canonicalize(old_directory, old_path).map_err(WasiError::from_path_error)?
            }
            FollowSymlinks::No => old_path.to_owned(),
        };
        fs::hard_link(old_directory, &old_path, new_directory, new_path)
            .map_err(WasiError::from_path_error)
    }

    pub fn path_rename(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (old_fd, old_address, old_length, new_fd, new_address, new_length): (
            u32,
            u32,
            u32,
            u32,
            u32,
            u32,
        ),
    ) -> WasiResult {
        let old_directory = self.descriptors.get_directory(old_fd, rights::PATH_RENAME_SOURCE)?;
        let new_directory = self.descriptors.get_directory(new_fd, rights::PATH_RENAME_TARGET)?;
        let old_path = memory.read_path(old_address, old_length)?;
        let new_path = memory.read_path(new_address, new_length)?;
        fs::rename(old_directory, old_path, new_directory, new_path)
            .map_err(WasiError::from_path_error)
    }

    pub fn path_symlink(
        &mut self,
        memory: &mut GuestMemory<'_>,
        (target_address, target_length, fd, path_address, path_length): (u32, u32, u32, u32, u32),
    ) -> WasiResult {
        let directory = self.descriptors.get_directory(fd, rights::PATH_SYMLINK)?;
        let target = memory.read_path(target_address, target_length)?;
        let path = memory.read_path(path_address, path_length)?;
        fs::symlink(target, directory, path).map_err(WasiError::from_path_error)
    }

    /// As with `readlink`, a target that exceeds the buffer is truncated.
    pub fn path_readlink(
        &mut self,
        memory: &mut GuestMemory<'_>,
        params: (u32, u32, u32, u32, u32, u32),
    ) -> WasiResult {
        let (fd, path_address, path_length, buffer_address, buffer_length, result_address) = params;
        let directory = self.descriptors.get_directory(fd, rights::PATH_READLINK)?;
        let path = memory.read_path(path_address, path_length)?;
        let target = fs::read_link(directory, path).map_err(WasiError::from_path_error)?;
        let bytes = target.as_os_str().as_bytes();
        let byte_count = bytes.len().min(buffer_length as usize);
        memory.write_bytes(buffer_address, &bytes[..byte_count])?;
        memory.write_u32(result_address, byte_count as u32)
    }
}

fn decode_lookup_flags(lookup_flags: u32) -> FollowSymlinks {
    FollowSymlinks::follow(lookup_flags & LOOKUPFLAGS_SYMLINK_FOLLOW != 0)
}

fn build_open_options(
    open_flags: u32,
    access_rights: Rights,
    fd_flags: u32,
) -> WasiResult<OpenOptions> {
    let has_flag = |flag| open_flags & flag != 0;
    let changes_file = has_flag(OFLAGS_CREAT | OFLAGS_TRUNC);
    if open_flags >= OFLAGS_TRUNC << 1 || has_flag(OFLAGS_DIRECTORY) && changes_file {
        return Err(Errno::INVAL.into());
    }
    let mut host_flags = convert_fd_flags(fd_flags)? | OFlags::NOCTTY;
    host_flags.set(OFlags::DIRECTORY, has_flag(OFLAGS_DIRECTORY));
    // `OpenOptions` creates and truncates only with write access, and needs one of the two modes.
    let is_writable = access_rights & rights::FD_WRITE != 0 || changes_file;
    let mut options = OpenOptions::new();
    options
        .read(access_rights & rights::FD_READ != 0 || !is_writable)
        .write(is_writable)
        .create(has_flag(OFLAGS_CREAT))
        .create_new(has_flag(OFLAGS_CREAT) && has_flag(OFLAGS_EXCL))
        .truncate(has_flag(OFLAGS_TRUNC))
        .custom_flags(host_flags.bits().cast_signed());
    Ok(options)
}
