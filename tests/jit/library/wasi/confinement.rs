//! A guest reaches nothing outside its directory. Each test grants `root` in a temporary directory,
//! and checks that its sibling `outside` is neither read nor changed.

use std::fs;
use std::os::unix::fs::symlink;

use jitledger::Wasi;

use super::guest::*;
use crate::process::TestDirectory;

struct Sandbox {
    directory: TestDirectory,
    guest: WasiGuest,
}

impl Sandbox {
    fn new() -> Self {
        let directory = TestDirectory::new();
        for path in ["root/sub", "outside/empty"] {
            fs::create_dir_all(directory.path(path)).unwrap();
        }
        directory.write("root/file", "inside");
        directory.write("outside/file", "outside");
        symlink("file", directory.path("outside/symlink")).unwrap();
        let guest = WasiGuest::new(Wasi::default().dir(directory.path("root"), "/").unwrap());
        Self { directory, guest }
    }

    /// The name, size, link count and change time of everything in `outside`.
    fn describe_outside(&self) -> String {
        let output = self.directory.run_shell("find outside -printf '%p %s %n %C@\\n' | sort");
        output.assert_success().stdout.clone()
    }

    /// Asserts that every path function fails on `prefix`, which is a path to `outside`.
    #[track_caller]
    fn assert_unreachable(&mut self, fd: i32, prefix: &str) {
        let expected = self.describe_outside();
        let paths = ["file", "new", "empty", "symlink"].map(|name| format!("{prefix}/{name}"));
        let [file, new, empty, link] = paths.each_ref().map(String::as_str);
        let root_fd = PREOPEN_FD;
        let follow = SYMLINK_FOLLOW;
        let calls: [(&str, &[i32], &[&str]); 18] = [
            ("path_open", &[fd, follow, PATH, 0, RIGHTS_READ, 0, 0, 0], &[file]),
            ("path_open", &[fd, 0, PATH, OFLAGS_TRUNC, RIGHTS_WRITE, 0, 0, 0], &[file]),
            ("path_open", &[fd, 0, PATH, OFLAGS_CREAT, RIGHTS_WRITE, 0, 0, 0], &[new]),
            ("path_open", &[fd, follow, PATH, OFLAGS_DIRECTORY, 0, 0, 0, 0], &[prefix]),
            ("path_filestat_get", &[fd, follow, PATH, 0], &[file]),
            ("path_filestat_get", &[fd, 0, PATH, 0], &[file]),
            ("path_filestat_set_times", &[fd, follow, PATH, 1, 1, 5], &[file]),
            ("path_filestat_set_times", &[fd, 0, PATH, 1, 1, 5], &[file]),
            ("path_readlink", &[fd, PATH, BUFFER_ADDRESS, 100, 0], &[link]),
            ("path_create_directory", &[fd, PATH], &[new]),
            ("path_remove_directory", &[fd, PATH], &[empty]),
            ("path_unlink_file", &[fd, PATH], &[file]),
            ("path_symlink", &[PATH, fd, PATH], &["file", new]),
            ("path_link", &[fd, 0, PATH, root_fd, PATH], &[file, "new"]),
            ("path_link", &[fd, follow, PATH, root_fd, PATH], &[file, "new"]),
            ("path_link", &[root_fd, 0, PATH, fd, PATH], &["file", new]),
            ("path_rename", &[fd, PATH, root_fd, PATH], &[file, "new"]),
            ("path_rename", &[root_fd, PATH, fd, PATH], &["file", new]),
        ];
        for (name, args, paths) in calls {
            assert_eq!(
                self.guest.call_with_paths(name, args, paths),
                ERRNO_PERM,
                "{name} {paths:?}"
            );
        }
        assert_eq!(self.describe_outside(), expected);
        assert!(!self.directory.path("root/new").exists());
    }

    fn create_symlink(&mut self, target: &str, path: &str) -> i32 {
        self.guest.call_with_paths("path_symlink", &[PATH, PREOPEN_FD, PATH], &[target, path])
    }

    fn rename_path(&mut self, old_path: &str, new_path: &str) {
        let args = [PREOPEN_FD, PATH, PREOPEN_FD, PATH];
        assert_eq!(self.guest.call_with_paths("path_rename", &args, &[old_path, new_path]), 0);
    }
}

#[test]
fn parent_components_stay_inside() {
    let mut sandbox = Sandbox::new();
    sandbox.assert_unreachable(PREOPEN_FD, "../outside");
    sandbox.assert_unreachable(PREOPEN_FD, "sub/.././/../outside");
    let sub_fd = sandbox.guest.open_path(PREOPEN_FD, "sub", OFLAGS_DIRECTORY, 0).unwrap();
    sandbox.assert_unreachable(sub_fd, "../../outside");
    assert_eq!(sandbox.guest.open_path(PREOPEN_FD, "..", 0, 0), Err(ERRNO_PERM));
    let fd = sandbox.guest.open_path(PREOPEN_FD, "sub/../file", 0, RIGHTS_READ).unwrap();
    assert_eq!(sandbox.guest.read_text(fd).unwrap(), "inside");
}

#[test]
fn absolute_path_is_rejected() {
    let mut sandbox = Sandbox::new();
    let outside = sandbox.directory.path("outside");
    sandbox.assert_unreachable(PREOPEN_FD, outside.to_str().unwrap());
    assert_eq!(sandbox.create_symlink(outside.to_str().unwrap(), "absolute"), ERRNO_PERM);
}

#[test]
fn symlink_to_outside_directory_is_not_followed() {
    let mut sandbox = Sandbox::new();
    symlink(sandbox.directory.path("outside"), sandbox.directory.path("root/absolute")).unwrap();
    assert_eq!(sandbox.create_symlink("../outside", "relative"), 0);
    assert_eq!(sandbox.create_symlink("../relative", "sub/chained"), 0);
    for prefix in ["absolute", "relative", "sub/chained"] {
        sandbox.assert_unreachable(PREOPEN_FD, prefix);
    }
}

#[test]
fn final_symlink_to_outside_file_is_not_followed() {
    let mut sandbox = Sandbox::new();
    let expected = sandbox.describe_outside();
    assert_eq!(sandbox.create_symlink("../outside/file", "existing"), 0);
    assert_eq!(sandbox.create_symlink("../outside/new", "dangling"), 0);
    let fd = PREOPEN_FD;
    let guest = &mut sandbox.guest;
    // A hard link of the symbolic link is another symbolic link.
    assert_eq!(
        guest.call_with_paths("path_link", &[fd, 0, PATH, fd, PATH], &["existing", "copy"]),
        0
    );
    for path in ["existing", "dangling", "copy"] {
        assert_eq!(guest.open_path(fd, path, OFLAGS_CREAT, RIGHTS_WRITE), Err(ERRNO_PERM));
        let calls: [(&str, &[i32]); 3] = [
            ("path_filestat_get", &[fd, SYMLINK_FOLLOW, PATH, 0]),
            ("path_filestat_set_times", &[fd, SYMLINK_FOLLOW, PATH, 1, 1, 5]),
            ("path_link", &[fd, SYMLINK_FOLLOW, PATH, fd, PATH]),
        ];
        for (name, args) in calls {
            assert_eq!(
                guest.call_with_paths(name, args, &[path, "new"]),
                ERRNO_PERM,
                "{name} {path}"
            );
        }
    }
    assert_eq!(sandbox.describe_outside(), expected);
}

#[test]
fn rename_does_not_make_symlink_or_open_directory_lead_outside() {
    let mut sandbox = Sandbox::new();
    // In `sub`, the target is `root/outside`. One level up, it is the real `outside`.
    assert_eq!(sandbox.create_symlink("../outside", "sub/symlink"), 0);
    sandbox.rename_path("sub/symlink", "symlink");
    sandbox.assert_unreachable(PREOPEN_FD, "symlink");

    fs::create_dir(sandbox.directory.path("root/sub/nested")).unwrap();
    let nested_fd = sandbox.guest.open_path(PREOPEN_FD, "sub/nested", OFLAGS_DIRECTORY, 0).unwrap();
    sandbox.rename_path("sub/nested", "nested");
    sandbox.assert_unreachable(nested_fd, "../../outside");
}
