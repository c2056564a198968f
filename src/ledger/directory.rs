//! Lists the ledgers in a directory.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::error::Error;
use super::file::{FileContent, identify_content};

/// The ledgers directly inside `directory`, sorted by name.
///
/// A file is listed if it starts with a ledger header, or if its extension is `ledger`, so that
/// reading reports an empty or corrupt one. Backups, whose extension is `old`, are not listed.
///
/// # Errors
///
/// If the directory or one of its files cannot be read.
pub fn list_directory(directory: impl AsRef<Path>) -> Result<Vec<PathBuf>, Error> {
    let directory = directory.as_ref();
    let mut paths = Vec::new();
    for entry in fs::read_dir(directory).map_err(|error| Error::new(directory, error))? {
        let path = entry.map_err(|error| Error::new(directory, error))?.path();
        if path.is_file() && is_current_ledger(&path)? {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

fn is_current_ledger(path: &Path) -> Result<bool, Error> {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("ledger") => Ok(true),
        Some("old") => Ok(false),
        _ => {
            let file = File::open(path).map_err(|error| Error::new(path, error))?;
            Ok(identify_content(path, &file)? == FileContent::Ledger)
        }
    }
}
