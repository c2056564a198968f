//! The commands shown in the documentation work, and the reference lists every option.

use std::fs;
use std::path::Path;

use super::terminal::list_subcommands;
use crate::process::TestDirectory;

fn get_repository_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Runs, in order and in one directory, each line of a page's `sh` blocks that uses the command.
/// It must succeed, unless it ends in `# exits with N`.
fn run_page_commands(page: &str) {
    let text = fs::read_to_string(get_repository_root().join(page)).unwrap();
    let text = text.replace("\\\n", "").replace("cargo run --release --", "jitledger");
    let blocks = text.split("```sh\n").skip(1).map(|block| block.split_once("```").unwrap().0);
    let uses_command = |line: &&str| {
        let code = line.split(" #").next().unwrap();
        !code.starts_with(['#']) && !code.starts_with("cargo ") && code.contains("jitledger ")
    };
    let lines: Vec<_> = blocks.flat_map(str::lines).filter(uses_command).collect();
    assert!(!lines.is_empty(), "{page} shows no command");

    let directory = TestDirectory::new();
    fs::create_dir(directory.path("examples")).unwrap();
    for entry in fs::read_dir(get_repository_root().join("examples")).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), directory.path("examples").join(entry.file_name())).unwrap();
    }
    for line in lines {
        let status = line.split_once("# exits with ").map_or(0, |(_, code)| code.parse().unwrap());
        let output = directory.run_shell(line);
        assert_eq!(output.status, status, "{page}: {line}\n{}", output.stderr);
    }
}

#[test]
fn reference_commands_succeed() {
    run_page_commands("docs/command.md");
}

#[test]
fn guide_and_readme_commands_succeed() {
    run_page_commands("docs/guide.md");
    run_page_commands("README.md");
}

#[test]
fn reference_lists_every_subcommand_and_option() {
    let page = fs::read_to_string(get_repository_root().join("docs/command.md")).unwrap();
    for command in list_subcommands() {
        assert!(page.contains(&format!("\n## {command}\n")), "{command}");
        let help = TestDirectory::new().run(&format!("{command} --help"));
        let tokens =
            help.assert_success().stdout.split(|c: char| !c.is_ascii_lowercase() && c != '-');
        for option in tokens.filter(|token| token.starts_with("--")) {
            let is_documented =
                [' ', '`'].iter().any(|end| page.contains(&format!("`{option}{end}")));
            assert!(is_documented || option == "--", "{command} {option}");
        }
    }
}
