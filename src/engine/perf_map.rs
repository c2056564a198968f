//! The symbol map from which Linux `perf` reads the names of generated code.
//!
//! All engines of a process share one file, which is named after the process ID.

use std::fs::{self, File};
use std::io::Write;
use std::sync::Mutex;

use crate::stats::sync::lock;
use crate::stats::text::Escaped;

/// The process that opened the map, and the file unless that failed. A child of `fork` opens its own.
static PERF_MAP: Mutex<Option<(u32, Option<File>)>> = Mutex::new(None);

fn create_perf_map(process_id: u32) -> Option<File> {
    let path = format!("/tmp/perf-{process_id}.map");
    // Remove a stale file of an earlier process. `create_new` never follows a symbolic link.
    let _ = fs::remove_file(&path);
    let file = File::options().append(true).create_new(true).open(&path);
    file.inspect_err(|error| log::warn!("Cannot write {path}: {error}")).ok()
}

pub(super) fn append_perf_map_entry(address: usize, len: usize, name: &str, is_optimized: bool) {
    let tier = if is_optimized { "optimized" } else { "baseline" };
    let line = format!("{address:x} {len:x} {} [{tier}]\n", Escaped(name));
    let process_id = std::process::id();
    let mut perf_map = lock(&PERF_MAP);
    perf_map.take_if(|(owner_id, _)| *owner_id != process_id);
    let (_, file) = perf_map.get_or_insert_with(|| (process_id, create_perf_map(process_id)));
    if let Some(Err(error)) = file.as_mut().map(|file| file.write_all(line.as_bytes())) {
        log::warn!("Cannot add to the perf map: {error}");
    }
}
