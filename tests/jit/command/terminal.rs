//! The command in a shell: help, completions, colour, progress and pipes.

use std::fs::File;
use std::io::Read;

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::inputs::{SAMPLES, make_wasi_program};
use crate::process::TestDirectory;

/// Arguments that make the command log warnings, which are coloured on a terminal.
const WARNING_ARGUMENTS: &str = "compile samples.jir --slow-compile-ms 0";

/// The subcommands that `--help` lists.
pub fn list_subcommands() -> Vec<String> {
    let help = TestDirectory::new().run("--help");
    let lines =
        help.assert_success().stdout.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = lines.map_while(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|&name| name != "help").map(str::to_owned).collect();
    assert!(names.contains(&"compile".to_owned()), "{}", help.stdout);
    names
}

/// Runs the command with standard error on a pseudoterminal, and returns what it wrote there.
fn run_on_terminal(arguments: &str, variables: &[(&str, &str)]) -> String {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let pty_master = openpt(flags).unwrap();
    unlockpt(&pty_master).unwrap();
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    let mut command = directory.build_command(arguments);
    command.env("TERM", "xterm").envs(variables.iter().copied());
    let child = command.stderr(ioctl_tiocgptpeer(&pty_master, flags).unwrap()).spawn().unwrap();
    drop(command);
    let mut bytes = Vec::new();
    // Reading the master fails with `EIO` once the slave is closed.
    File::from(pty_master).read_to_end(&mut bytes).unwrap_err();
    directory.wait_for_output(child).assert_success();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn help_of_each_subcommand_has_example() {
    let directory = TestDirectory::new();
    for command in list_subcommands() {
        let help = directory.run(&format!("{command} --help"));
        let example = help
            .assert_success()
            .stdout
            .lines()
            .find(|line| line.starts_with("Example: "))
            .unwrap();
        assert!(example.contains(&format!("jitledger {command} ")), "{example}");
    }
    directory.run("--version").assert_success().assert_stdout_contains(env!("CARGO_PKG_VERSION"));
    directory.run("").assert_exit_code(2).assert_stderr_contains("Usage: ");
}

#[test]
fn completions_include_options() {
    let directory = TestDirectory::new();
    for shell in ["zsh", "fish", "powershell", "elvish"] {
        directory
            .run(&format!("completions {shell}"))
            .assert_success()
            .assert_stdout_contains("require-optimized");
    }
    let script = "source <(jitledger completions bash); COMP_WORDS=(jitledger run --determ)
        COMP_CWORD=2; _jitledger jitledger --determ run; echo ${COMPREPLY[@]}";
    assert_eq!(directory.run_shell(script).assert_success().stdout, "--deterministic\n");
}

#[test]
fn non_terminal_output_has_no_colour_or_progress() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    for (arguments, status) in
        [(WARNING_ARGUMENTS, 0), ("--help", 0), ("compile --fast", 2), ("run missing", 2)]
    {
        let output = directory.run(arguments);
        let output = [&*output.assert_exit_code(status).stdout, &output.stderr].concat();
        assert!(!output.is_empty() && !output.contains(['\x1b', '\r']), "{output:?}");
    }
}

#[test]
fn terminal_output_has_progress_and_colour_unless_no_color_is_set() {
    let coloured = run_on_terminal(WARNING_ARGUMENTS, &[]);
    assert!(coloured.contains("mwarning\x1b[0m") && coloured.contains("/12"), "{coloured:?}");
    let uncoloured = run_on_terminal(WARNING_ARGUMENTS, &[("NO_COLOR", "1")]);
    assert!(uncoloured.contains("warning: ") && !uncoloured.contains("\x1b[0m"), "{uncoloured:?}");
}

#[test]
fn broken_pipe_is_not_an_error() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    directory.write("m.wat", make_wasi_program("(drop (call $write))"));
    directory.write("m.wast", "(module)");
    for arguments in [
        "compile samples.jir --ledger a.ledger",
        "compile samples.jir --emit asm",
        "run samples.jir --invoke fib 3",
        "run m.wat",
        "run m.wat --report -",
        "report a.ledger --format html",
        "explain a.ledger",
        "diff a.ledger a.ledger",
        "wast m.wast",
        "completions bash",
    ] {
        let (_, broken_pipe) = std::io::pipe().unwrap();
        let mut command = directory.build_command(arguments);
        command.stdout(broken_pipe.try_clone().unwrap()).stderr(broken_pipe);
        directory.wait_for_output(command.spawn().unwrap()).assert_success();
    }
}

#[test]
fn other_stdout_write_failure_is_an_error() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    directory
        .run_shell("jitledger compile samples.jir >/dev/full")
        .assert_input_error("standard output");
}

#[test]
fn method_name_cannot_inject_escape_sequences() {
    let text = r#"(module (func (export "\1b[2Jx") (export "main") (try_table unreachable)))"#;
    let directory = TestDirectory::with_file("m.wat", text);
    for command in
        ["compile m.wat --require-optimized none", "compile m.wat --emit asm", "run m.wat"]
    {
        let output = directory.run_shell(&format!("RUST_LOG=debug jitledger {command}"));
        let output = [output.stdout, output.stderr].concat();
        assert!(output.contains("[2Jx") && !output.contains('\x1b'), "{output:?}");
    }
}
