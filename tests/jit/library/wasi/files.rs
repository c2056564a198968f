//! Files and directories below a directory that the host has granted.

use std::fs;
use std::os::unix::fs::MetadataExt;

use jitledger::Wasi;

use super::guest::*;
use crate::process::TestDirectory;

const FDFLAGS_APPEND: i32 = 1;

/// Grants a directory that contains `file`, whose content is `0123456789`.
fn create_guest() -> (TestDirectory, WasiGuest) {
    let directory = TestDirectory::with_file("file", "0123456789");
    let guest = WasiGuest::new(Wasi::default().dir(directory.path(""), "/data").unwrap());
    (directory, guest)
}

#[test]
fn preopen_has_guest_path() {
    let (_directory, mut guest) = create_guest();
    assert_eq!(guest.call_function("fd_prestat_get", &[PREOPEN_FD, 0]), 0);
    assert_eq!(guest.read_words(0), [0, 5]);
    assert_eq!(
        guest.call_function("fd_prestat_dir_name", &[PREOPEN_FD, BUFFER_ADDRESS, 4]),
        ERRNO_NAMETOOLONG
    );
    assert_eq!(guest.call_function("fd_prestat_dir_name", &[PREOPEN_FD, BUFFER_ADDRESS, 5]), 0);
    assert_eq!(guest.decode_buffer(5), "/data");
    let reopened_fd = guest.open_path(PREOPEN_FD, ".", OFLAGS_DIRECTORY, 0).unwrap();
    assert_eq!(guest.call_function("fd_prestat_get", &[reopened_fd, 0]), ERRNO_BADF);
}

#[test]
fn open_flags_and_access_mode_follow_posix() {
    let (directory, mut guest) = create_guest();
    for (path, open_flags, rights, errno) in [
        ("missing", 0, RIGHTS_READ, ERRNO_NOENT),
        ("file", OFLAGS_CREAT | OFLAGS_EXCL, RIGHTS_WRITE, ERRNO_EXIST),
        ("file", OFLAGS_DIRECTORY, RIGHTS_READ, ERRNO_NOTDIR),
        ("file/", 0, RIGHTS_READ, ERRNO_NOTDIR),
        ("file\0", 0, RIGHTS_READ, ERRNO_INVAL),
        (".", 0, RIGHTS_WRITE, ERRNO_ISDIR),
        (&"x".repeat(5000), 0, RIGHTS_READ, ERRNO_NAMETOOLONG),
    ] {
        assert_eq!(guest.open_path(PREOPEN_FD, path, open_flags, rights), Err(errno), "{path:.20}");
    }
    let reader_fd = guest.open_path(PREOPEN_FD, "file", 0, RIGHTS_READ).unwrap();
    assert_eq!(guest.write_text(reader_fd, "x"), Err(ERRNO_BADF));
    assert_eq!(guest.read_text(reader_fd).unwrap(), "0123456789");
    assert_eq!(guest.read_text(PREOPEN_FD), Err(ERRNO_ISDIR));
    for (path, open_flags) in [("file", OFLAGS_TRUNC), ("größe", OFLAGS_CREAT)] {
        let writer_fd = guest.open_path(PREOPEN_FD, path, open_flags, RIGHTS_WRITE).unwrap();
        assert_eq!(guest.read_text(writer_fd), Err(ERRNO_BADF));
        assert_eq!(guest.write_text(writer_fd, "new"), Ok(3));
        assert_eq!(directory.read(path), "new");
    }
}

#[test]
fn seek_positional_io_and_append_use_correct_offsets() {
    let (directory, mut guest) = create_guest();
    let fd = guest.open_path(PREOPEN_FD, "file", 0, RIGHTS_READ | RIGHTS_WRITE).unwrap();
    for (offset, whence, expected) in [(-3, 2, Ok(7)), (-5, 1, Ok(2)), (-1, 0, Err(ERRNO_INVAL))] {
        let errno = guest.call_function("fd_seek", &[fd, offset, whence, RESULT_ADDRESS]);
        assert_eq!(guest.read_result(errno), expected);
    }
    guest.write_words(0, &[BUFFER_ADDRESS, 2]);
    assert_eq!(guest.call_function("fd_pread", &[fd, 0, 1, 8, RESULT_ADDRESS]), 0);
    assert_eq!(guest.call_function("fd_pwrite", &[fd, 0, 1, 0, RESULT_ADDRESS]), 0);
    let errno = guest.call_function("fd_tell", &[fd, RESULT_ADDRESS]);
    assert_eq!(guest.read_result(errno), Ok(2));
    assert_eq!(guest.call_function("fd_fdstat_set_flags", &[fd, FDFLAGS_APPEND]), 0);
    guest.write_text(fd, "end").unwrap();
    assert_eq!(directory.read("file"), "8923456789end");

    let mut guest = WasiGuest::new(Wasi::default().stdin(std::io::empty()));
    assert_eq!(guest.call_function("fd_seek", &[0, 1, 0, RESULT_ADDRESS]), ERRNO_SPIPE);
}

#[test]
fn read_fills_iovecs_in_order_and_only_first_if_they_overlap() {
    let (_directory, mut guest) = create_guest();
    for (second_offset, expected_count, expected_text) in
        [(0, 5, "23401"), (2, 2, "\x00\x00\x0001")]
    {
        guest.memory().fill(0);
        guest.write_words(0, &[BUFFER_ADDRESS + 3, 2, 0, 0, BUFFER_ADDRESS + second_offset, 3]);
        let fd = guest.open_path(PREOPEN_FD, "file", 0, RIGHTS_READ).unwrap();
        let errno = guest.call_function("fd_read", &[fd, 0, 3, RESULT_ADDRESS]);
        assert_eq!(guest.read_result(errno), Ok(expected_count));
        assert_eq!(guest.decode_buffer(5), expected_text);
    }
}

#[test]
fn filestat_reflects_size_and_time_changes() {
    let (directory, mut guest) = create_guest();
    let fd = guest.open_path(PREOPEN_FD, "file", 0, RIGHTS_WRITE).unwrap();
    assert_eq!(guest.call_function("fd_filestat_set_size", &[fd, 4]), 0);
    assert_eq!(guest.call_function("fd_allocate", &[fd, 2, 4]), 0);
    assert_eq!(guest.call_function("fd_filestat_set_times", &[fd, 0, 0, 3]), ERRNO_INVAL);
    assert_eq!(guest.call_function("fd_filestat_set_times", &[fd, 1_000_000_000, 0, 1]), 0);
    let args = [PREOPEN_FD, 0, PATH, 0, 2_000_000_000, 4];
    assert_eq!(guest.call_with_paths("path_filestat_set_times", &args, &["file"]), 0);
    let metadata = fs::metadata(directory.path("file")).unwrap();
    let expected = [metadata.dev(), metadata.ino(), 4, 1, 6, 1_000_000_000, 2_000_000_000];
    assert_eq!(guest.call_function("fd_filestat_get", &[fd, 0]), 0);
    assert_eq!(guest.read_u64s(0), expected);
    assert_eq!(
        guest.call_with_paths("path_filestat_get", &[PREOPEN_FD, 0, PATH, 64], &["file"]),
        0
    );
    assert_eq!(guest.read_u64s(64), expected);
}

#[test]
fn path_functions_create_link_rename_and_remove() {
    let (directory, mut guest) = create_guest();
    let fd = PREOPEN_FD;
    let calls: [(&str, &[i32], &[&str], i32); 9] = [
        ("path_create_directory", &[fd, PATH], &["sub"], 0),
        ("path_symlink", &[PATH, fd, PATH], &["../file", "sub/symlink"], 0),
        ("path_link", &[fd, SYMLINK_FOLLOW, PATH, fd, PATH], &["sub/symlink", "sub/link"], 0),
        ("path_open", &[fd, 0, PATH, 0, 0, 0, 0, 0], &["sub/symlink"], ERRNO_LOOP),
        ("path_rename", &[fd, PATH, fd, PATH], &["sub/link", "renamed"], 0),
        ("path_readlink", &[fd, PATH, BUFFER_ADDRESS, 4, RESULT_ADDRESS], &["sub/symlink"], 0),
        ("path_remove_directory", &[fd, PATH], &["sub"], ERRNO_NOTEMPTY),
        ("path_unlink_file", &[fd, PATH], &["sub/symlink"], 0),
        ("path_remove_directory", &[fd, PATH], &["sub"], 0),
    ];
    for (name, args, paths, errno) in calls {
        assert_eq!(guest.call_with_paths(name, args, paths), errno, "{name} {paths:?}");
    }
    assert_eq!((guest.read_result(0), guest.decode_buffer(5)), (Ok(4), "../f\0".into()));
    assert_eq!(fs::symlink_metadata(directory.path("renamed")).unwrap().nlink(), 2);
    assert_eq!(directory.read("renamed"), "0123456789");
    assert!(!directory.path("sub").exists());
}

#[test]
fn readdir_lists_each_entry_once_while_entries_are_removed() {
    const HEADER_BYTES: i32 = 24;
    // One entry and part of the next fit.
    const BUFFER_BYTES: i32 = HEADER_BYTES + 10;
    let (directory, mut guest) = create_guest();
    for name in ["c", "a", "b"] {
        directory.write(name, "");
    }
    let mut names = Vec::new();
    let mut cookie = 0;
    loop {
        let args =
            [PREOPEN_FD, BUFFER_ADDRESS - HEADER_BYTES, BUFFER_BYTES, cookie, RESULT_ADDRESS];
        let errno = guest.call_function("fd_readdir", &args);
        let byte_count = guest.read_result(errno).unwrap();
        let [next_cookie, _, _, _, name_length] =
            guest.read_words((BUFFER_ADDRESS - HEADER_BYTES) as usize);
        let name = guest.decode_buffer(name_length);
        if !name.starts_with('.') {
            fs::remove_file(directory.path(&name)).unwrap();
        }
        names.push(name);
        cookie = next_cookie;
        if byte_count < BUFFER_BYTES {
            break;
        }
    }
    assert_eq!(names, [".", "..", "a", "b", "c", "file"]);
}

#[test]
fn renumber_replaces_open_descriptor_and_closed_number_is_reused() {
    let (directory, mut guest) = create_guest();
    let fd = guest.open_path(PREOPEN_FD, "out", OFLAGS_CREAT, RIGHTS_WRITE).unwrap();
    assert_eq!(guest.call_function("fd_renumber", &[fd, 99]), ERRNO_BADF);
    assert_eq!(guest.call_function("fd_renumber", &[fd, 1]), 0);
    assert_eq!(guest.write_text(fd, "lost"), Err(ERRNO_BADF));
    guest.write_text(1, "redirected").unwrap();
    assert_eq!(directory.read("out"), "redirected");
    assert_eq!(guest.open_path(PREOPEN_FD, "file", 0, 0), Ok(fd));
}

#[test]
fn dropped_rights_are_enforced_and_cannot_be_regained() {
    const RIGHTS_PATH_OPEN: i32 = 1 << 13;
    let (_directory, mut guest) = create_guest();
    let mut set_rights = |inheritable_rights| {
        guest.call_function(
            "fd_fdstat_set_rights",
            &[PREOPEN_FD, RIGHTS_PATH_OPEN, inheritable_rights],
        )
    };
    assert_eq!(set_rights(RIGHTS_READ), 0);
    assert_eq!(set_rights(RIGHTS_READ | RIGHTS_WRITE), ERRNO_NOTCAPABLE);
    guest.open_path(PREOPEN_FD, "file", 0, RIGHTS_READ).unwrap();
    for (open_flags, rights) in [(0, RIGHTS_WRITE), (OFLAGS_TRUNC, 0), (OFLAGS_CREAT, 0)] {
        assert_eq!(guest.open_path(PREOPEN_FD, "file", open_flags, rights), Err(ERRNO_NOTCAPABLE));
    }
}
