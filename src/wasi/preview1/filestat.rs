//! WASI's encodings of file types, file metadata and timestamp updates.

use std::time::{Duration, SystemTime};

use cap_primitives::fs::{Metadata, MetadataExt, SystemTimeSpec};
use rustix::fs::{FileType, Timespec, UTIME_NOW, UTIME_OMIT};

use super::errno::{Errno, WasiResult};

const NANOS_PER_SECOND: u64 = 1_000_000_000;

pub(super) fn encode_file_type(file_type: FileType) -> u8 {
    match file_type {
        FileType::Fifo | FileType::Unknown => 0,
        FileType::BlockDevice => 1,
        FileType::CharacterDevice => 2,
        FileType::Directory => 3,
        FileType::RegularFile => 4,
        FileType::Socket => 6,
        FileType::Symlink => 7,
    }
}

/// The fields of a `filestat`.
pub(super) fn encode_filestat(metadata: &Metadata) -> [u64; 8] {
    [
        metadata.dev(),
        metadata.ino(),
        encode_file_type(FileType::from_raw_mode(metadata.mode())).into(),
        metadata.nlink(),
        metadata.size(),
        encode_timestamp(metadata.atime(), metadata.atime_nsec()),
        encode_timestamp(metadata.mtime(), metadata.mtime_nsec()),
        encode_timestamp(metadata.ctime(), metadata.ctime_nsec()),
    ]
}

/// Nanoseconds since the clock's epoch, saturated to the range of a `u64`.
pub(super) fn encode_timestamp(seconds: i64, nanoseconds: i64) -> u64 {
    let total = i128::from(seconds) * i128::from(NANOS_PER_SECOND) + i128::from(nanoseconds);
    total.clamp(0, u64::MAX.into()) as u64
}

/// The new value of a file's access or modification time.
#[derive(Clone, Copy)]
pub(super) enum TimeUpdate {
    Unchanged,
    Now,
    Timestamp(u64),
}

impl TimeUpdate {
    /// Decodes the access and the modification time. `flags` has two bits for each, in that order.
    pub fn decode_pair(access_ns: u64, modification_ns: u64, flags: u32) -> WasiResult<[Self; 2]> {
        let decode = |timestamp_ns, bits| match bits {
            0 => Ok(Self::Unchanged),
            1 => Ok(Self::Timestamp(timestamp_ns)),
            2 => Ok(Self::Now),
            _ => Err(Errno::INVAL),
        };
        Ok([decode(access_ns, flags & 3)?, decode(modification_ns, flags >> 2)?])
    }

    pub fn to_timespec(self) -> Timespec {
        match self {
            Self::Unchanged => Timespec { tv_sec: 0, tv_nsec: UTIME_OMIT },
            Self::Now => Timespec { tv_sec: 0, tv_nsec: UTIME_NOW },
            Self::Timestamp(timestamp_ns) => Timespec {
                tv_sec: (timestamp_ns / NANOS_PER_SECOND) as _,
                tv_nsec: (timestamp_ns % NANOS_PER_SECOND) as _,
            },
        }
    }

    pub fn to_system_time_spec(self) -> Option<SystemTimeSpec> {
        match self {
            Self::Unchanged => None,
            Self::Now => Some(SystemTimeSpec::SymbolicNow),
            Self::Timestamp(timestamp_ns) => {
                let time = SystemTime::UNIX_EPOCH + Duration::from_nanos(timestamp_ns);
                Some(SystemTimeSpec::Absolute(cap_primitives::time::SystemTime::from_std(time)))
            }
        }
    }
}
