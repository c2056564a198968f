//! Properties that depend on thread scheduling, checked over many runs.

use std::collections::HashSet;
use std::fs::{self, File};
use std::time::Instant;

use jitledger::report::Report;

use crate::inputs::{Case, get_module_path, quote_path};
use crate::modes::ExecutionMode;
use crate::process::{TestDirectory, wait_until};

const RUN_COUNT: usize = 200;
const KILL_COUNT: usize = 100;
const PAIR_COUNT: usize = 20;

#[test]
fn tiering_in_the_background_never_changes_the_output() {
    let cases = Case::load_all("short");
    let round = [ExecutionMode::Auto, ExecutionMode::Eager]
        .map(|mode| cases.iter().map(move |case| (case, mode)));
    for (case, mode) in round.into_iter().flatten().cycle().take(RUN_COUNT) {
        case.run_and_check(&TestDirectory::new(), mode).assert_success();
    }
}

#[test]
fn two_runs_of_an_unchanged_program_pass_diff_check() {
    for case in Case::load_all("short").iter().cycle().take(PAIR_COUNT) {
        let directory = TestDirectory::new();
        for name in ["old", "new"] {
            case.run_and_check(&directory, ExecutionMode::Auto).assert_success();
            fs::rename(directory.path(TestDirectory::DEFAULT_LEDGER), directory.path(name))
                .unwrap();
        }
        directory.run("diff old new --check").assert_success();
    }
}

#[test]
fn the_ledger_of_a_killed_compile_has_every_logged_attempt() {
    let arguments = format!("compile {} --report /dev/null", quote_path(&get_module_path("sqljs")));
    let directory = TestDirectory::new();
    let start = Instant::now();
    directory.run(&arguments).assert_success();
    let duration = start.elapsed();
    let mut rng = fastrand::Rng::with_seed(1);

    let mut kill_count = 0;
    let mut logged_count = 0;
    let mut in_progress_count = 0;
    // A run that exits before the signal does not count as a kill, so extra iterations are allowed.
    for _ in 0..KILL_COUNT * 10 {
        let log = File::create(directory.path("log")).unwrap();
        let mut child = directory
            .build_command(&arguments)
            .env("RUST_LOG", "debug")
            .stderr(log)
            .spawn()
            .unwrap();
        wait_until(|| Report::read(directory.path(TestDirectory::DEFAULT_LEDGER)).is_ok());
        std::thread::sleep(duration.mul_f64(rng.f64()));
        child.kill().unwrap();
        let output = directory.wait_for_output(child);
        let report = output.report();
        let log = directory.read("log");
        if directory.read(TestDirectory::DEFAULT_LEDGER).contains("{\"finish\":{}}") {
            continue;
        }
        assert!(!output.assert_exit_code(-9).report().complete);
        let recorded: HashSet<_> = report.attempts().map(|(method, _)| &*method.name).collect();
        for (name, _) in log.lines().filter_map(|line| line.split_once(": Compiled")) {
            assert!(recorded.contains(name), "{name} was logged, and is not in the ledger");
            logged_count += 1;
        }
        kill_count += 1;
        in_progress_count += report.in_progress.len();
        if kill_count == KILL_COUNT {
            break;
        }
    }
    assert!(
        kill_count == KILL_COUNT && logged_count > 0 && in_progress_count > 0,
        "{kill_count} kills, {logged_count} logged attempts, {in_progress_count} in progress"
    );
}
