//! The errors of WASI functions, and their error numbers.

use std::io;

pub(super) use rustix::io::Errno;

/// The host's error numbers in WASI's order: WASI's number is the index plus 1.
#[rustfmt::skip]
const ERRNOS: [Errno; 75] = [
    Errno::TOOBIG, Errno::ACCESS, Errno::ADDRINUSE, Errno::ADDRNOTAVAIL, Errno::AFNOSUPPORT,
    Errno::AGAIN, Errno::ALREADY, Errno::BADF, Errno::BADMSG, Errno::BUSY, Errno::CANCELED,
    Errno::CHILD, Errno::CONNABORTED, Errno::CONNREFUSED, Errno::CONNRESET, Errno::DEADLK,
    Errno::DESTADDRREQ, Errno::DOM, Errno::DQUOT, Errno::EXIST, Errno::FAULT, Errno::FBIG,
    Errno::HOSTUNREACH, Errno::IDRM, Errno::ILSEQ, Errno::INPROGRESS, Errno::INTR, Errno::INVAL,
    Errno::IO, Errno::ISCONN, Errno::ISDIR, Errno::LOOP, Errno::MFILE, Errno::MLINK, Errno::MSGSIZE,
    Errno::MULTIHOP, Errno::NAMETOOLONG, Errno::NETDOWN, Errno::NETRESET, Errno::NETUNREACH,
    Errno::NFILE, Errno::NOBUFS, Errno::NODEV, Errno::NOENT, Errno::NOEXEC, Errno::NOLCK,
    Errno::NOLINK, Errno::NOMEM, Errno::NOMSG, Errno::NOPROTOOPT, Errno::NOSPC, Errno::NOSYS,
    Errno::NOTCONN, Errno::NOTDIR, Errno::NOTEMPTY, Errno::NOTRECOVERABLE, Errno::NOTSOCK,
    Errno::NOTSUP, Errno::NOTTY, Errno::NXIO, Errno::OVERFLOW, Errno::OWNERDEAD, Errno::PERM,
    Errno::PIPE, Errno::PROTO, Errno::PROTONOSUPPORT, Errno::PROTOTYPE, Errno::RANGE, Errno::ROFS,
    Errno::SPIPE, Errno::SRCH, Errno::STALE, Errno::TIMEDOUT, Errno::TXTBSY, Errno::XDEV,
];

/// The one WASI error number that the host lacks.
const ERRNO_NOTCAPABLE: u16 = 76;

#[derive(Clone, Copy)]
pub(super) enum WasiError {
    /// A failure that the same call would have on the host.
    Failed(Errno),
    /// A call that this implementation rejects, and the reason to log.
    Refused(Errno, &'static str),
    /// The descriptor lacks a right that the call needs.
    NotCapable,
}

pub(super) type WasiResult<T = ()> = Result<T, WasiError>;

impl WasiError {
    pub fn to_wasi_errno(self) -> u16 {
        let (Self::Failed(errno) | Self::Refused(errno, _)) = self else { return ERRNO_NOTCAPABLE };
        match ERRNOS.iter().position(|&candidate| candidate == errno) {
            Some(index) => index as u16 + 1,
            None => Self::Failed(Errno::IO).to_wasi_errno(),
        }
    }

    pub fn refusal_reason(self) -> Option<&'static str> {
        match self {
            Self::Failed(_) => None,
            Self::Refused(_, reason) => Some(reason),
            Self::NotCapable => Some("the file descriptor lacks the right"),
        }
    }

    /// Converts an error of `cap-primitives`, which reports a path that escapes its directory as
    /// `PermissionDenied` with no OS error number.
    pub fn from_path_error(error: io::Error) -> Self {
        if error.raw_os_error().is_none() && error.kind() == io::ErrorKind::PermissionDenied {
            return Self::Refused(Errno::PERM, "the path leads outside the guest's directories");
        }
        error.into()
    }
}

impl From<Errno> for WasiError {
    fn from(errno: Errno) -> Self {
        Self::Failed(errno)
    }
}

impl From<io::Error> for WasiError {
    fn from(error: io::Error) -> Self {
        Self::Failed(Errno::from_io_error(&error).unwrap_or(match error.kind() {
            io::ErrorKind::BrokenPipe => Errno::PIPE,
            io::ErrorKind::FileTooLarge => Errno::FBIG,
            io::ErrorKind::Interrupted => Errno::INTR,
            io::ErrorKind::InvalidInput => Errno::INVAL,
            io::ErrorKind::StorageFull => Errno::NOSPC,
            io::ErrorKind::WouldBlock => Errno::AGAIN,
            _ => Errno::IO,
        }))
    }
}
