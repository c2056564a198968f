//! Line endings, byte-order marks, whitespace and file names do not change a result.

use crate::process::TestDirectory;

const JIR: &str = "\
; Größe
func größe(x: i32) -> i32 {
    x = i32.mul x, 6
    return x
}
";

const WAT: &str = r#";; Größe
(module
    (func (export "größe") (param i32) (result i32)
        (i32.mul (local.get 0) (i32.const 6))))
"#;

/// Returns equivalent variants of `text`, as (file name, content).
fn build_variants(text: &str, extension: &str) -> Vec<(String, String)> {
    let contents = [
        text.to_owned(),
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}"),
        text.replace("    ", "\t").replace('\n', "\t\n"),
        text.replace('\n', "  \n"),
        format!("\n{}", text.replace('\n', "\n\n")),
        text.trim_end().to_owned(),
    ];
    let names =
        [format!("M.{}", extension.to_uppercase()), format!("my première copy.{extension}")];
    let content_variants = contents.map(|content| (format!("m.{extension}"), content));
    content_variants.into_iter().chain(names.map(|name| (name, text.to_owned()))).collect()
}

#[test]
fn module_variants_run_and_compile_identically() {
    for (text, extension) in [(JIR, "jir"), (WAT, "wat")] {
        let directory = TestDirectory::new();
        let mut first_listing = None;
        for (name, content) in build_variants(text, extension) {
            directory.write(&name, &content);
            let output = directory.run(&format!("run '{name}' --invoke größe 7"));
            assert_eq!(output.assert_success().stdout, "42\n", "{content:?}");
            let compile_output = directory.run(&format!("compile '{name}' --emit asm"));
            let code = &compile_output.assert_success().assert_stdout_contains("; größe\n").stdout;
            assert_eq!(code, first_listing.get_or_insert_with(|| code.clone()), "{content:?}");
        }
    }
}

#[test]
fn ledger_variants_give_identical_reports() {
    let directory = TestDirectory::with_file("m.jir", JIR);
    let live_output = directory.run("compile m.jir --format json --ledger original");
    for (name, content) in build_variants(&directory.read("original"), "jsonl") {
        directory.write(&name, &content);
        let report_output = directory.run(&format!("report '{name}' --format json"));
        assert_eq!(
            report_output.assert_success().assert_stdout_contains("größe").stdout,
            live_output.assert_success().stdout,
            "{name}: {content:.80?}"
        );
    }
}

#[test]
fn script_variants_pass() {
    let script = format!("{WAT}(assert_return (invoke \"größe\" (i32.const 7)) (i32.const 42))\n");
    let directory = TestDirectory::new();
    for (name, content) in build_variants(&script, "wast") {
        directory.write(&name, &content);
        assert_eq!(
            directory.run(&format!("wast '{name}'")).assert_success().stdout,
            "1 passed, 0 failed\n"
        );
    }
}

#[test]
fn binary_module_is_read_from_pipe_without_extension() {
    let buffer = wast::parser::ParseBuffer::new(WAT).unwrap();
    let bytes = wast::parser::parse::<wast::Wat<'_>>(&buffer).unwrap().encode().unwrap();
    let directory = TestDirectory::with_file("program", bytes);
    let script = "cat program | jitledger run /dev/stdin --invoke größe 7";
    assert_eq!(directory.run_shell(script).assert_success().stdout, "42\n");
}
