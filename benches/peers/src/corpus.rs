//! The programs and modules that `corpus.sh` builds.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

/// Resolves `path` relative to the root of this repository.
pub fn resolve_repository_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A benchmark input, whose name labels its table row.
pub trait Named {
    fn name(&self) -> &str;
}

/// A program, its argument and its expected output.
pub struct Case {
    /// The program and the size, as in `lua short`.
    pub name: String,
    pub file: PathBuf,
    pub argument: Option<String>,
    pub expected_output: String,
}

impl Case {
    /// The case for `benches/corpus/{name}.wat`, which takes no argument and prints nothing.
    pub fn from_wat(name: &str) -> Self {
        let file = resolve_repository_path(&format!("benches/corpus/{name}.wat"));
        Self { name: name.into(), file, argument: None, expected_output: String::new() }
    }
}

impl Named for Case {
    fn name(&self) -> &str {
        &self.name
    }
}

/// Reads the cases of `programs/cases.tsv` in `corpus_directory` whose size is in `sizes`.
pub fn load_cases(corpus_directory: &Path, sizes: &[&str]) -> Result<Vec<Case>> {
    let path = corpus_directory.join("programs/cases.tsv");
    let text = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    let mut cases = Vec::new();
    for line in text.lines() {
        let [program, size, argument, expected_output] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            bail!("{}: `{line}` does not have four fields", path.display());
        };
        if sizes.contains(&size) {
            cases.push(Case {
                name: format!("{program} {size}"),
                file: corpus_directory.join(format!("programs/{program}.wasm")),
                argument: Some(argument.into()),
                expected_output: format!("{expected_output}\n"),
            });
        }
    }
    Ok(cases)
}

/// A module to compile.
pub struct Module {
    name: String,
    pub file: PathBuf,
}

impl Named for Module {
    fn name(&self) -> &str {
        &self.name
    }
}

/// Lists the modules in `corpus_directory`, smallest first.
pub fn load_modules(corpus_directory: &Path) -> Result<Vec<Module>> {
    let directory = corpus_directory.join("modules");
    let mut modules_with_sizes = Vec::new();
    for entry in fs::read_dir(&directory).with_context(|| directory.display().to_string())? {
        let file = entry?.path();
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        modules_with_sizes.push((file.metadata()?.len(), Module { name, file }));
    }
    modules_with_sizes.sort_by_key(|(bytes, _)| *bytes);
    Ok(modules_with_sizes.into_iter().map(|(_, module)| module).collect())
}
