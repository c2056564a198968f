//! A guest through which a test calls WASI functions, and the constants of their ABI.

use jitledger::{Config, Imports, Value, Wasi};

use crate::support::Guest;

pub const ERRNO_AGAIN: i32 = 6;
pub const ERRNO_BADF: i32 = 8;
pub const ERRNO_EXIST: i32 = 20;
pub const ERRNO_FAULT: i32 = 21;
pub const ERRNO_INVAL: i32 = 28;
pub const ERRNO_ISDIR: i32 = 31;
pub const ERRNO_LOOP: i32 = 32;
pub const ERRNO_NAMETOOLONG: i32 = 37;
pub const ERRNO_NOENT: i32 = 44;
pub const ERRNO_NOTDIR: i32 = 54;
pub const ERRNO_NOTEMPTY: i32 = 55;
pub const ERRNO_NOTSOCK: i32 = 57;
pub const ERRNO_PERM: i32 = 63;
pub const ERRNO_SPIPE: i32 = 70;
pub const ERRNO_NOTCAPABLE: i32 = 76;
pub const MEMORY_SIZE: i32 = 65_536;

pub const RIGHTS_READ: i32 = 1 << 1;
pub const RIGHTS_WRITE: i32 = 1 << 6;
pub const OFLAGS_CREAT: i32 = 1;
pub const OFLAGS_DIRECTORY: i32 = 2;
pub const OFLAGS_EXCL: i32 = 4;
pub const OFLAGS_TRUNC: i32 = 8;
pub const SYMLINK_FOLLOW: i32 = 1;
/// The descriptor of the first directory that the host grants.
pub const PREOPEN_FD: i32 = 3;

/// Scratch addresses in the guest's memory.
pub const RESULT_ADDRESS: i32 = 512;
pub const BUFFER_ADDRESS: i32 = 1024;
const PATHS_ADDRESS: i32 = 8192;

/// A placeholder in the arguments of [`WasiGuest::call_with_paths`].
pub const PATH: i32 = i32::MIN;

/// Each WASI function's name and parameter types.
const FUNCTIONS: [(&str, &str); 38] = [
    ("args_get", "i32 i32"),
    ("args_sizes_get", "i32 i32"),
    ("environ_get", "i32 i32"),
    ("environ_sizes_get", "i32 i32"),
    ("clock_res_get", "i32 i32"),
    ("clock_time_get", "i32 i64 i32"),
    ("random_get", "i32 i32"),
    ("fd_read", "i32 i32 i32 i32"),
    ("fd_write", "i32 i32 i32 i32"),
    ("fd_fdstat_get", "i32 i32"),
    ("fd_close", "i32"),
    ("fd_prestat_get", "i32 i32"),
    ("path_open", "i32 i32 i32 i32 i32 i64 i64 i32 i32"),
    ("fd_seek", "i32 i64 i32 i32"),
    ("fd_tell", "i32 i32"),
    ("fd_pread", "i32 i32 i32 i64 i32"),
    ("fd_pwrite", "i32 i32 i32 i64 i32"),
    ("fd_allocate", "i32 i64 i64"),
    ("fd_renumber", "i32 i32"),
    ("fd_readdir", "i32 i32 i32 i64 i32"),
    ("fd_prestat_dir_name", "i32 i32 i32"),
    ("fd_fdstat_set_flags", "i32 i32"),
    ("fd_fdstat_set_rights", "i32 i64 i64"),
    ("fd_filestat_get", "i32 i32"),
    ("fd_filestat_set_size", "i32 i64"),
    ("fd_filestat_set_times", "i32 i64 i64 i32"),
    ("path_create_directory", "i32 i32 i32"),
    ("path_remove_directory", "i32 i32 i32"),
    ("path_unlink_file", "i32 i32 i32"),
    ("path_filestat_get", "i32 i32 i32 i32 i32"),
    ("path_filestat_set_times", "i32 i32 i32 i32 i64 i64 i32"),
    ("path_link", "i32 i32 i32 i32 i32 i32 i32"),
    ("path_rename", "i32 i32 i32 i32 i32 i32"),
    ("path_symlink", "i32 i32 i32 i32 i32"),
    ("path_readlink", "i32 i32 i32 i32 i32 i32"),
    ("sched_yield", ""),
    ("sock_accept", "i32 i32 i32"),
    ("poll_oneoff", "i32 i32 i32 i32"),
];

/// A guest that re-exports its WASI imports, so that a test can call them.
pub struct WasiGuest(Guest);

impl WasiGuest {
    pub fn new(wasi: Wasi) -> Self {
        let format_import = |(name, params)| {
            format!(
                r#"(func (export "{name}") (import "wasi_snapshot_preview1" "{name}")
                (param {params}) (result i32))"#
            )
        };
        let text = format!("(module {} (memory 1))", FUNCTIONS.map(format_import).concat());
        Self(Guest::with_imports(Config::default(), &text, Imports::new().wasi(wasi)))
    }

    /// Returns the errno.
    pub fn call_function(&mut self, name: &str, args: &[i32]) -> i32 {
        let (_, params) = FUNCTIONS.iter().find(|(candidate, _)| *candidate == name).unwrap();
        let convert_argument = |(&arg, ty): (&i32, _)| match ty {
            "i64" => Value::I64(arg.into()),
            _ => Value::I32(arg),
        };
        let args: Vec<_> = args.iter().zip(params.split(' ')).map(convert_argument).collect();
        let [Value::I32(errno)] = self.0.call_dynamic(name, &args).unwrap()[..] else { panic!() };
        errno
    }

    /// Calls `name` with each `PATH` in `args` replaced by the address and length of the next of
    /// `paths`.
    pub fn call_with_paths(&mut self, name: &str, args: &[i32], paths: &[&str]) -> i32 {
        let mut paths = paths.iter();
        let mut address = PATHS_ADDRESS;
        let mut expanded_args = Vec::new();
        for &arg in args {
            if arg != PATH {
                expanded_args.push(arg);
                continue;
            }
            let path = paths.next().unwrap().as_bytes();
            self.memory()[address as usize..][..path.len()].copy_from_slice(path);
            expanded_args.extend([address, path.len() as i32]);
            address += path.len() as i32;
        }
        self.call_function(name, &expanded_args)
    }

    /// Opens `path`, following symbolic links. Returns the descriptor or the errno.
    pub fn open_path(
        &mut self,
        directory_fd: i32,
        path: &str,
        open_flags: i32,
        rights: i32,
    ) -> Result<i32, i32> {
        let args = [directory_fd, SYMLINK_FOLLOW, PATH, open_flags, rights, 0, 0, RESULT_ADDRESS];
        let errno = self.call_with_paths("path_open", &args, &[path]);
        self.read_result(errno)
    }

    /// Returns the number of bytes written, or the errno.
    pub fn write_text(&mut self, fd: i32, text: &str) -> Result<i32, i32> {
        self.memory()[BUFFER_ADDRESS as usize..][..text.len()].copy_from_slice(text.as_bytes());
        self.write_words(0, &[BUFFER_ADDRESS, text.len() as i32]);
        let errno = self.call_function("fd_write", &[fd, 0, 1, RESULT_ADDRESS]);
        self.read_result(errno)
    }

    /// Reads up to 100 bytes, or returns the errno.
    pub fn read_text(&mut self, fd: i32) -> Result<String, i32> {
        self.write_words(0, &[BUFFER_ADDRESS, 100]);
        let errno = self.call_function("fd_read", &[fd, 0, 1, RESULT_ADDRESS]);
        self.read_result(errno).map(|length| self.decode_buffer(length))
    }

    /// Returns the word at `RESULT_ADDRESS` if `errno` is 0.
    pub fn read_result(&mut self, errno: i32) -> Result<i32, i32> {
        let [result] = self.read_words(RESULT_ADDRESS as usize);
        if errno == 0 { Ok(result) } else { Err(errno) }
    }

    /// Returns the first `length` bytes at `BUFFER_ADDRESS`.
    pub fn decode_buffer(&mut self, length: i32) -> String {
        String::from_utf8(self.memory()[BUFFER_ADDRESS as usize..][..length as usize].to_vec())
            .unwrap()
    }

    pub fn read_u64s<const N: usize>(&mut self, address: i32) -> [u64; N] {
        let fields = self.memory()[address as usize..].as_chunks().0;
        std::array::from_fn(|index| u64::from_le_bytes(fields[index]))
    }

    pub fn memory(&mut self) -> &mut [u8] {
        self.0.store.memory(self.0.instance).unwrap()
    }

    pub fn read_words<const N: usize>(&mut self, address: usize) -> [i32; N] {
        std::array::from_fn(|index| {
            i32::from_le_bytes(self.memory()[address..].as_chunks().0[index])
        })
    }

    pub fn write_words(&mut self, address: usize, words: &[i32]) {
        let bytes: Vec<_> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        self.memory()[address..][..bytes.len()].copy_from_slice(&bytes);
    }
}
