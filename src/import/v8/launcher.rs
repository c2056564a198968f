//! Starts Node with the logging flags, which `NODE_OPTIONS` does not accept.
//!
//! The launcher is a helper that replaces itself with Node. `bin/node`, first in `PATH`, starts the
//! next `node` in `PATH`. `jitledger-node` starts the executable that its first argument names.
//! It is no shell script, since `sh` drops variables whose names are not identifiers.

use std::convert::Infallible;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use rustix::fs::Access;
use rustix::io::FdFlags;

use super::files::{LOG_NAME, PRELOAD_NAME, TRACE_NAME};
use crate::import::helper;
use crate::import::vm::{Launch, RecordOptions};

/// `preload.cjs` has these two names too.
const LAUNCHER_NAME: &str = "jitledger-node";
const SHIM_DIRECTORY: &str = "bin";

/// The file through which a recording passes V8's logging flags to the launcher, one per line.
const FLAGS_NAME: &str = "flags";
const LOG_FLAGS: [&str; 4] =
    ["--prof", "--prof-sampling-interval=2000", "--log-deopt", "--no-log-source-code"];

/// These only start the program of interest, so they write no log.
const PACKAGE_MANAGERS: [&str; 7] = ["npm", "npx", "yarn", "yarnpkg", "pnpm", "pnpx", "corepack"];

/// With one of these, the program's own output uses V8's code tracer, which must not be redirected.
/// With the first, `--trace-opt` prints to standard output even when it is redirected.
const CODE_TRACER_FLAGS: [&str; 10] = [
    "--allow-natives-syntax",
    "--trace-opt",
    "--trace-deopt",
    "--trace-osr",
    "--trace-baseline",
    "--trace-turbo",
    "--trace-maglev",
    "--print-opt",
    "--print-code",
    "--redirect-code-traces",
];

/// The common options of Node whose value may be the next argument.
const OPTIONS_WITH_VALUES: [&str; 10] = [
    "-e",
    "--eval",
    "-p",
    "--print",
    "-r",
    "--require",
    "--import",
    "--env-file",
    "--allow-fs-read",
    "--allow-fs-write",
];

pub(super) fn prepare_recording(
    launch: &mut Launch,
    directory: &Path,
    options: &RecordOptions,
) -> io::Result<()> {
    let mut flags = LOG_FLAGS.to_vec();
    flags.extend(options.megamorphic_sites.then_some("--log-ic"));
    fs::write(directory.join(FLAGS_NAME), flags.join("\n"))?;
    fs::write(directory.join(PRELOAD_NAME), include_str!("preload.cjs"))?;
    #[cfg(target_os = "linux")]
    launch.open_files.push(create_trace(&directory.join(TRACE_NAME))?);

    let launcher = directory.join(LAUNCHER_NAME);
    helper::create_link(&launcher)?;
    let program = Path::new(&launch.arguments[0]);
    let is_node = program.ends_with("node") || program.ends_with("nodejs");
    if is_node && program != "node" {
        launch.arguments.insert(0, launcher.into());
    }
    // Without this test, a script would detect a Node that is not installed.
    if find_node().is_some() {
        let shim_directory = directory.join(SHIM_DIRECTORY);
        fs::create_dir(&shim_directory)?;
        helper::create_link(&shim_directory.join("node"))?;
        let search_path = env::join_paths([shim_directory].into_iter().chain(list_search_path()));
        launch.environment.push(("PATH".into(), search_path.map_err(io::Error::other)?));
    }
    Ok(())
}

/// Creates the file to which all Node processes append `--trace-opt`, and links `path` to it.
/// Each new worker truncates the trace file, so this one is sealed against shrinking.
#[cfg(target_os = "linux")]
fn create_trace(path: &Path) -> io::Result<File> {
    use rustix::fs::{MemfdFlags, SealFlags};
    let file = rustix::fs::memfd_create("trace", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?;
    rustix::fs::fcntl_add_seals(&file, SealFlags::SHRINK)?;
    let target = format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd());
    std::os::unix::fs::symlink(target, path)?;
    Ok(file.into())
}

/// If `invoked_path` is a launcher, replaces this process with Node, and returns only an error.
pub(in crate::import) fn launch_node_if_requested(invoked_path: &Path) -> Option<io::Error> {
    let mut arguments = env::args_os();
    let (directory, node, argv0) = if invoked_path.ends_with(LAUNCHER_NAME) {
        let argv0 = arguments.next()?;
        let node = arguments.next()?;
        let argv0 = if argv0 == invoked_path { node.clone() } else { argv0 };
        (invoked_path.parent()?, Some(node.into()), argv0)
    } else if invoked_path.ends_with(Path::new(SHIM_DIRECTORY).join("node")) {
        (invoked_path.parent()?.parent()?, find_node(), arguments.next()?)
    } else {
        return None;
    };
    let Some(node) = node else {
        return Some(io::Error::new(io::ErrorKind::NotFound, "`node` is not in PATH"));
    };
    let Err(error) = execute_node(directory, &node, &argv0, &arguments.collect::<Vec<_>>());
    Some(io::Error::new(error.kind(), format!("cannot run {}: {error}", node.display())))
}

fn execute_node(
    directory: &Path,
    node: &Path,
    argv0: &OsStr,
    arguments: &[OsString],
) -> io::Result<Infallible> {
    let mut command = Command::new(node);
    // Node holds this lock until it exits, since each new worker opens files in the directory.
    let directory_lock = open_inheritable(&directory.join(".."))?;
    directory_lock.lock_shared()?;

    let script = arguments.first().map(Path::new).and_then(Path::file_name);
    let is_logged = !script.is_some_and(|name| PACKAGE_MANAGERS.iter().any(|known| name == *known));
    if is_logged {
        command.args(fs::read_to_string(directory.join(FLAGS_NAME))?.lines());
        let log_pattern = directory.join(LOG_NAME).to_string_lossy().replace('%', "%%");
        command.arg(format!("--logfile={log_pattern}"));
        // The cache is keyed by V8's flags, so each recording would fill a new one and never hit it.
        command.env("NODE_DISABLE_COMPILE_CACHE", "1");
    }
    let options = list_node_options(arguments);
    let uses_code_tracer =
        options.iter().any(|option| CODE_TRACER_FLAGS.iter().any(|flag| option.starts_with(flag)));
    // V8 reopens the trace for each line and aborts if it cannot, so it gets Node's own descriptor.
    let trace = (is_logged && !uses_code_tracer)
        .then(|| open_inheritable(&directory.join(TRACE_NAME)).ok())
        .flatten();
    if let Some(trace) = &trace {
        command.args(["--trace-opt", "--redirect-code-traces"]);
        // Not `/proc/self`: `node --watch` passes the flag to a child that lacks the descriptor.
        let path = fs::canonicalize("/proc/self/fd")?.join(trace.as_raw_fd().to_string());
        command.arg(format!("--redirect-code-traces-to={}", path.display()));
    }
    if options.iter().any(|option| option == "--permission") {
        command.arg(format!("--allow-fs-read={}", directory.display()));
    }
    command.arg(format!("--require={}", directory.join(PRELOAD_NAME).display()));
    Err(command.args(arguments).arg0(argv0).exec())
}

/// Lists Node's own options: those of `NODE_OPTIONS`, and the `arguments` before the script.
fn list_node_options(arguments: &[OsString]) -> Vec<String> {
    let inherited = env::var("NODE_OPTIONS").unwrap_or_default();
    let mut options: Vec<String> = inherited.split_whitespace().map(Into::into).collect();
    let mut arguments = arguments.iter().map(|argument| argument.to_string_lossy());
    while let Some(option) = arguments.next().filter(|text| text.starts_with('-') && text != "--") {
        if OPTIONS_WITH_VALUES.contains(&&*option) {
            arguments.next();
        }
        options.push(option.replace('_', "-"));
    }
    options
}

/// Node sets `FD_CLOEXEC` again when it starts, so its children do not inherit the file.
fn open_inheritable(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    rustix::io::fcntl_setfd(&file, FdFlags::empty())?;
    Ok(file)
}

/// Finds the first `node` in `PATH` that is not the launcher of a recording.
fn find_node() -> Option<PathBuf> {
    let is_shim = |directory: &PathBuf| directory.with_file_name(LAUNCHER_NAME).is_symlink();
    let directories = list_search_path().into_iter().filter(|directory| !is_shim(directory));
    // An empty entry is the working directory, and a path with no slash would be searched again.
    let mut candidates = directories.map(|directory| Path::new(".").join(directory).join("node"));
    candidates.find(|path| path.is_file() && rustix::fs::access(path, Access::EXEC_OK).is_ok())
}

fn list_search_path() -> Vec<PathBuf> {
    env::var_os("PATH").map_or_default(|path| env::split_paths(&path).collect())
}
