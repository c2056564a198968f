//! An invalid file or argument gives exit code 2 and a message with the cause, and touches no output.

use crate::inputs::{GC_MODULE, SAMPLES};
use crate::process::TestDirectory;

fn encode_utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn invalid_module_error_names_file_and_cause() {
    let directory = TestDirectory::new();
    let files: [(&str, &[u8], &str); 15] = [
        ("empty.wasm", b"", "empty.wasm: the file is empty"),
        ("blank.jir", b" \r\n", "blank.jir: the file is empty"),
        ("truncated.wasm", b"\0asm\x01\0\0\0\x01\x04\x01", "truncated.wasm:0xa: unexpected end"),
        ("text.wasm", b"(module)", "not binary WebAssembly"),
        ("notes.txt", b"func f() {}", "does not end in .wat or .jir"),
        ("typo.wat", b"(module\n (func (i32.frob)))", "typo.wat:2:9: unknown operator"),
        ("types.wat", b"(module (func\n i32.add))", "types.wat:2:2: type mismatch"),
        ("typo.jir", b"func f() {\n  x = i32.frob 1\n}", "typo.jir:2:7: expected an instruction"),
        ("typo.jir", b"func f() {\n  x = i32.frob 1\n}", " 2 |   x = i32.frob 1\n"),
        ("latin1.jir", b"\n; caf\xe9\n", "latin1.jir:2: the text is not UTF-8"),
        ("mac.jir", b"; note\rfunc main() {\rreturn\r}\r", "its lines end in CR alone"),
        ("little.jir", &encode_utf16(SAMPLES, u16::to_le_bytes), "UTF-16"),
        ("big.wat", &encode_utf16("(module)", u16::to_be_bytes), "UTF-16"),
        ("component.wasm", b"\0asm\x0d\0\x01\0", "a WebAssembly component"),
        ("compressed.wasm", b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x03\0\0\0\0\0\0\0\0\0", "gzip"),
    ];
    for (name, content, cause) in files {
        directory.write(name, content);
        for command in ["compile", "run"] {
            directory
                .run(&format!("{command} {name}"))
                .assert_input_error(cause)
                .assert_stderr_contains(name);
        }
    }
}

#[test]
fn every_command_names_unreadable_path() {
    let directory = TestDirectory::new();
    for command in ["compile", "run", "report", "explain", "diff missing", "wast"] {
        directory.run(&format!("{command} missing")).assert_input_error("missing: No such file");
    }
    directory.run("run .").assert_input_error("Is a directory");
}

#[test]
fn ledger_is_rejected_as_module_and_module_as_ledger() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    directory.run("compile samples.jir --ledger a.ledger").assert_success();
    directory.run("run a.ledger").assert_input_error("`jitledger report` reads a ledger");
    directory
        .run("report samples.jir")
        .assert_input_error("samples.jir")
        .assert_stderr_contains("not a ledger");
}

#[test]
fn invalid_option_value_is_quoted() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    for (command, option, value) in [
        ("compile samples.jir", "--target", "pdp11"),
        ("compile samples.jir", "--tier", "auto"),
        ("compile samples.jir", "--format", "xml"),
        ("compile samples.jir", "--emit", "llvm"),
        ("compile samples.jir", "--jobs", "0"),
        ("compile samples.jir", "--require-optimized", "[a"),
        ("compile samples.jir", "--max-instructions", "many"),
        ("run samples.jir", "--tier", "fastest"),
        ("run samples.jir", "--env", "HOME"),
        ("run samples.jir", "--dir", "::guest"),
        ("diff a b", "--format", "html"),
        ("diff a b", "--max-code-growth", "NaN"),
    ] {
        let output = directory.run(&format!("{command} {option} '{value}'"));
        output.assert_input_error(&format!("invalid value '{value}' for '{option}"));
    }
    directory.run("compile samples.jir --fast").assert_input_error("--fast");
}

#[test]
fn invalid_invocation_error_names_cause() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    directory.run("run samples.jir --invoke fob").assert_input_error("no function \"fob\"");
    directory.run("run samples.jir --invoke fib 1 2").assert_input_error("got 2 arguments");
    directory
        .run("run samples.jir --invoke fib 1.5")
        .assert_input_error("\"1.5\" is not a value of type i64");
    directory.write("library.wat", "(module (func (export \"f\")))");
    directory.run("run library.wat").assert_input_error("choose a function with --invoke");
    directory.write("imports.wat", "(module (import \"env\" \"draw\" (func)))");
    directory.run("run imports.wat").assert_input_error("draw");
}

#[test]
fn unsupported_feature_is_rejected_by_run_and_accepted_by_compile() {
    let memory64 = "(module (memory i64 1) (func (export \"main\") (drop (memory.size))))";
    for (text, feature) in [(GC_MODULE, "garbage collection"), (memory64, "64-bit memories")] {
        let directory = TestDirectory::with_file("m.wat", text);
        directory.run("run m.wat").assert_input_error(feature);
        directory
            .run("compile m.wat")
            .assert_success()
            .assert_stderr_contains("NotCompiledUnhandledInstruction: 1");
    }
}

#[test]
fn output_never_replaces_input_or_ledger() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    for option in ["--report", "--dump-cfg"] {
        let compile =
            |arguments: &str| directory.run(&format!("compile samples.jir {option} {arguments}"));
        compile("./samples.jir").assert_input_error("is the input");
        compile("out --ledger out").assert_input_error("is the ledger");
        compile("out.old --ledger out").assert_input_error("is the ledger's backup");
        compile("no/such/directory").assert_input_error("no/such/directory: No such file");
    }
    directory
        .run("compile samples.jir --report out --dump-cfg out")
        .assert_input_error("is the report");
    assert_eq!(directory.read("samples.jir"), SAMPLES);
}

#[test]
fn run_that_never_starts_touches_no_output() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    directory.write("invalid.wat", "(module (func i32.add))");
    directory.write("imports.wat", r#"(module (import "env" "f" (func)) (func (export "main")))"#);
    directory.write("gc.wat", GC_MODULE);
    directory.write("start.wat", "(module (func $start unreachable) (start $start))");
    directory.write("params.wat", r#"(module (func (export "_start") (param i32)))"#);
    for _ in 0..2 {
        directory.run("compile samples.jir --ledger y --report out").assert_success();
    }
    let snapshot_directory = || directory.run_shell("ls -A; cat y y.old out").stdout;
    let expected = snapshot_directory();
    for (command, options) in [
        ("run samples.jir", "--invoke rnu"),
        ("run samples.jir", "--invoke fib"),
        ("run samples.jir", "--invoke fib x --tier optimized"),
        ("run samples.jir", "--report no/such/directory"),
        ("run samples.jir", "--ledger no/such/directory"),
        ("run samples.jir", "--report /dev/fd/999"),
        ("run samples.jir", "--dir missing"),
        ("run invalid.wat", ""),
        ("run imports.wat", ""),
        ("run gc.wat", ""),
        ("run start.wat", "--invoke missing"),
        ("run params.wat", ""),
        ("compile invalid.wat", "--dump-cfg graph"),
        ("compile samples.jir", "--dump-cfg graph --method missing"),
        ("compile samples.jir", "--dump-cfg no/such/directory"),
        ("compile samples.jir", "--require-optimized '[a'"),
    ] {
        for outputs in ["--ledger y --report out", "--ledger new-ledger --report new-report"] {
            let output = directory.run(&format!("{command} {outputs} {options}"));
            output.assert_input_error("");
            assert!(!output.stderr.contains("Did not compile"), "{}", output.stderr);
        }
        assert!(snapshot_directory() == expected, "{command} {options} changed an output");
    }
}

#[test]
fn dir_option_rejects_missing_path_and_regular_file() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    directory.run("run samples.jir --dir missing::/").assert_input_error("--dir missing: No such");
    directory.run("run samples.jir --dir samples.jir").assert_input_error("Not a directory");
}

#[test]
fn unknown_option_after_file_suggests_double_dash() {
    let directory = TestDirectory::with_file("samples.jir", SAMPLES);
    for option in ["--minify", "-q", "--tiers", "input --version"] {
        directory.run(&format!("run samples.jir {option}")).assert_input_error("put `--` first");
    }
}
