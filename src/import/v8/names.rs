//! Gives functions names and source locations that are the same in each run.
//! An anonymous function is numbered within the function that encloses it: `main.<anonymous 2>`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::history::{FunctionIndex, History, SourcePosition, StringIndex};
use crate::stats::Method;

/// The most anonymous functions that one name lists. Deeper ones are numbered in an outer scope.
const MAX_ANONYMOUS_DEPTH: usize = 8;

/// Formats scripts as paths, relative to the working directory if they are inside it.
pub(super) struct Locations<'a> {
    history: &'a History,
    working_directory: Option<PathBuf>,
}

impl<'a> Locations<'a> {
    pub fn new(history: &'a History) -> Self {
        let working_directory = std::env::current_dir().ok().filter(|path| path != "/");
        Self { history, working_directory }
    }

    pub fn format_script(&self, script: StringIndex) -> String {
        let script = &*self.history.strings[script];
        let path = match script.strip_prefix("file://") {
            Some(url_path) => percent_decode_str(url_path).decode_utf8_lossy(),
            None if script.is_empty() => "eval".into(),
            None => script.into(),
        };
        let directory = self.working_directory.as_ref();
        let relative =
            directory.and_then(|base| Path::new(&*path).strip_prefix(base).ok()?.to_str());
        relative.unwrap_or(&path).into()
    }

    pub fn format_position(&self, position: SourcePosition) -> String {
        format!("{}:{}:{}", self.format_script(position.script), position.line, position.column)
    }

    /// The name of a script's top-level code, such as `<app.js>`.
    fn format_top_level_name(&self, script: StringIndex) -> String {
        let path = self.format_script(script);
        let is_builtin_module = path.starts_with("node:");
        let file_name = path.rsplit(['/', '\\']).next().filter(|_| !is_builtin_module);
        format!("<{}>", file_name.unwrap_or(&path))
    }
}

/// A function that encloses the one being named.
struct Scope {
    name: String,
    end: u32,
    anonymous_depth: usize,
}

/// Builds the declaration of each function but the recording's own, in source order.
pub(super) fn build_methods(
    history: &History,
    locations: &Locations,
) -> Vec<(FunctionIndex, Method)> {
    let mut functions: Vec<_> = history.functions.iter().enumerate().collect();
    functions.retain(|(_, (_, function))| !function.is_instrumentation);
    functions.sort_by_key(|(_, (key, function))| {
        let SourcePosition { script, line, column } = key.position;
        (&history.strings[script], line, column, Reverse(function.span.map(|span| span.1)))
    });
    let mut identity_counts = HashMap::<String, u64>::new();
    let mut methods = Vec::with_capacity(functions.len());
    for script_functions in
        functions.chunk_by(|a, b| a.1.0.position.script == b.1.0.position.script)
    {
        let script = script_functions[0].1.0.position.script;
        let top_level_name = locations.format_top_level_name(script);
        let mut scopes: Vec<Scope> = Vec::new();
        // By the name of the scope, so that two scopes of one name give distinct names too.
        let mut anonymous_counts = HashMap::<String, u32>::new();
        for &(index, (key, function)) in script_functions {
            let (start, end) = function.span.unwrap_or_default();
            while scopes.pop_if(|scope| scope.end <= start).is_some() {}
            let declared_name = &*history.strings[key.name];
            let is_top_level = (key.position.line, key.position.column) == (1, 1);
            let (name, anonymous_depth) = if !declared_name.is_empty() {
                (declared_name.to_owned(), 0)
            } else if is_top_level {
                (top_level_name.clone(), 0)
            } else {
                let parent_name = scopes.last().map_or(&top_level_name, |scope| &scope.name);
                let count = anonymous_counts.entry(parent_name.clone()).or_default();
                *count += 1;
                let parent_depth = scopes.last().map_or(0, |scope| scope.anonymous_depth);
                (format!("{parent_name}.<anonymous {count}>"), parent_depth + 1)
            };
            let mut method = Method::new(&name).location(locations.format_position(key.position));
            if anonymous_depth > 0 {
                // The number shifts if an earlier sibling is added, or runs in only one run.
                let scope_name = name.split(".<anonymous").next().unwrap_or_default();
                let source_length = end.saturating_sub(start);
                let identity = format!("{scope_name} {source_length} {}", function.bytecode_size);
                // Small callbacks often have equal sizes, and are then matched in source order.
                let occurrence = identity_counts.entry(identity.clone()).or_default();
                *occurrence += 1;
                method = method
                    .unnamed()
                    .fingerprint(xxh3_64_with_seed(identity.as_bytes(), *occurrence));
            }
            methods.push((index, method));
            if anonymous_depth < MAX_ANONYMOUS_DEPTH {
                scopes.push(Scope { name, end, anonymous_depth });
            }
        }
    }
    methods
}
