//! Published WASI applications give their expected output.
//!
//! `JITLEDGER_CORPUS` names a directory that `benches/corpus/applications.sh` has filled.
//! `.ci/applications` runs the default settings. The fixed tiers take minutes: pass `--ignored`.
#![cfg(target_os = "linux")]

#[path = "../../benches/peers/src/application.rs"]
mod application;
#[path = "../jit/checker.rs"]
mod checker;
#[path = "../jit/process.rs"]
#[allow(dead_code, reason = "the other test binaries use the rest")]
mod process;

use std::path::{self, Path};
use std::{env, fs};

use application::{Application, load_applications};
use process::TestDirectory;

fn quote_argument(argument: &str) -> String {
    shlex::try_quote(argument).unwrap().into_owned()
}

/// Runs the jobs in `names`, in order, on a copy of their inputs.
fn check_applications(names: &[&str], options: &str) {
    let corpus = env::var_os("JITLEDGER_CORPUS").expect("set JITLEDGER_CORPUS");
    let source_directory = path::absolute(Path::new(&corpus).join("applications")).unwrap();
    let directory = TestDirectory::new();
    std::os::unix::fs::symlink(&source_directory, directory.path("source")).unwrap();
    let applications = load_applications();
    for name in names {
        let application = applications.iter().find(|job| job.name == *name).unwrap();
        check_application(&directory, application, options);
    }
}

fn check_application(directory: &TestDirectory, application: &Application, options: &str) {
    let Application { name, module, directories, arguments, stdin, output, sha256 } = application;
    let mut command = format!("jitledger run source/{module} {options}");
    for mapping in directories {
        let (host_path, _) = mapping.split_once("::").unwrap();
        if !directory.path(host_path).exists() {
            directory.run_shell(&format!("cp -r source/{host_path} .")).assert_success();
        }
        command += &format!(" --dir {mapping}");
    }
    let arguments: Vec<_> = arguments.iter().map(|argument| quote_argument(argument)).collect();
    let stdin = stdin.as_deref().unwrap_or("/dev/null");
    let output_path = output.as_deref().unwrap_or("stdout");
    // A benchmark run may have left the output in the source directory.
    let _ = fs::remove_file(directory.path(output_path));
    // The CPU time limit turns a non-terminating guest into a failure.
    let script = format!("ulimit -t 1800; {command} -- {} <{stdin} >stdout", arguments.join(" "));
    let run = directory.run_shell(&script);
    let report = run.assert_success().report();
    assert!(report.complete && report.outcomes["NotCompiledNoCodegen"] == 0, "{}", run.stderr);
    let digest = directory.run_shell(&format!("sha256sum <{output_path}")).stdout;
    assert_eq!(digest, format!("{sha256}  -\n"), "{name} {options}");
}

fn check_in_each_fixed_tier(names: &[&str]) {
    for tier in ["interpreter", "baseline", "optimized"] {
        check_applications(names, &format!("--tier {tier}"));
    }
}

#[test]
fn esbuild_minifies_library() {
    check_applications(&["esbuild"], "");
}

#[test]
fn python_runs_script() {
    check_applications(&["python"], "");
}

#[test]
fn resvg_renders_image() {
    check_applications(&["resvg"], "");
}

#[test]
fn yosys_synthesizes_design() {
    check_applications(&["yosys"], "");
}

#[test]
fn nextpnr_routes_output_of_yosys() {
    check_applications(&["yosys", "nextpnr"], "");
}

#[test]
fn pandoc_converts_markdown() {
    check_applications(&["pandoc"], "");
}

/// pandoc is omitted: a fixed tier would compile all of its 500,000 functions first.
#[test]
#[ignore = "takes several minutes"]
fn applications_give_same_output_in_each_fixed_tier() {
    check_in_each_fixed_tier(&["esbuild", "python", "resvg", "yosys", "nextpnr"]);
}
