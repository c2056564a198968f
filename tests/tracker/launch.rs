//! Starts a program of this build, which may be for another architecture than the machine's.

use std::env;
use std::ffi::{OsStr, OsString};

/// Returns the argument vector that starts `program`, under cargo's runner if there is one.
pub fn build_launch_argv(program: impl AsRef<OsStr>) -> Vec<OsString> {
    let arch = env::consts::ARCH.to_uppercase();
    let runner = env::var(format!("CARGO_TARGET_{arch}_UNKNOWN_LINUX_GNU_RUNNER"));
    let runner_args =
        runner.iter().flat_map(|runner| runner.split_whitespace().map(OsString::from));
    runner_args.chain([program.as_ref().to_owned()]).collect()
}
