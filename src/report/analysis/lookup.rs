//! Finds methods by a name that a user typed, and suggests similar names if none matches.

use std::fmt::{self, Display, Formatter};

use indexmap::IndexSet;

use crate::report::model::{Method, Report};
use crate::stats::text::{Escaped, MethodName, demangle};

const MAX_SUGGESTIONS: usize = 5;

/// The similarity, from 0 to 1, that a name needs to be suggested.
const MIN_SIMILARITY: f64 = 0.55;

/// The characters that end a package, class or namespace in a qualified name.
const SCOPE_SEPARATORS: [char; 4] = ['.', ':', '$', '/'];

/// No method has the requested name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct UnknownMethod {
    /// The requested name.
    pub name: String,
    /// Similar names, in descending order of similarity.
    pub suggestions: Vec<String>,
}

impl Display for UnknownMethod {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "no method is named `{}`", Escaped(&self.name))?;
        for (index, name) in self.suggestions.iter().enumerate() {
            let prefix = if index == 0 { "; did you mean" } else { " or" };
            write!(f, "{prefix} `{}`", Escaped(name))?;
        }
        f.write_str(if self.suggestions.is_empty() { "" } else { "?" })
    }
}

impl Report {
    /// Returns the methods whose full name is `query`, mangled or not. If there are none, returns
    /// those for which it is a short name, hottest first.
    pub(in crate::report) fn find_methods(
        &self,
        query: &str,
    ) -> Result<Vec<&Method>, UnknownMethod> {
        let has_full_name = |method: &&Method| {
            method.name == query || MethodName(&method.name).to_string() == query
        };
        let mut methods: Vec<_> = self.methods.iter().filter(has_full_name).collect();
        if !methods.is_empty() {
            return Ok(methods);
        }
        let ranked_methods = self.rank_methods().into_iter().map(|index| &self.methods[index]);
        let candidates: Vec<_> = ranked_methods.map(|m| (m, demangle(&m.name))).collect();
        let matches = candidates.iter().filter(|(_, name)| is_short_name(query, name));
        methods.extend(matches.map(|&(method, _)| method));
        if !methods.is_empty() {
            return Ok(methods);
        }
        let suggestions = find_similar_names(query, candidates.iter().map(|(_, name)| &**name));
        Err(UnknownMethod { name: query.into(), suggestions })
    }
}

/// Whether `query` is `name` without some leading scopes, without its parameters, or both.
fn is_short_name(query: &str, name: &str) -> bool {
    [name, strip_parameters(name)].into_iter().any(|name| {
        let scope = name.strip_suffix(query).filter(|_| !query.is_empty());
        scope.is_some_and(|scope| scope.is_empty() || scope.ends_with(SCOPE_SEPARATORS))
    })
}

/// Removes the last parenthesized list from `name`, and any qualifier after it.
fn strip_parameters(name: &str) -> &str {
    let mut depth = 0usize;
    for (index, character) in name.char_indices().rev() {
        match character {
            ')' => depth += 1,
            '(' if depth == 1 => return &name[..index],
            '(' => depth = depth.saturating_sub(1),
            _ if depth == 0 && SCOPE_SEPARATORS.contains(&character) => break,
            _ => {}
        }
    }
    name
}

/// Names with equal similarity keep their order in `names`.
fn find_similar_names<'a>(query: &str, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let query = demangle(query).to_lowercase();
    let scored = names.map(|name| (compute_similarity(&query, &name.to_lowercase()), name));
    let mut similar: Vec<_> = scored.filter(|&(score, _)| score >= MIN_SIMILARITY).collect();
    similar.sort_by(|a, b| b.0.total_cmp(&a.0));
    let distinct: IndexSet<_> = similar.into_iter().map(|(_, name)| name).collect();
    distinct.into_iter().take(MAX_SUGGESTIONS).map(String::from).collect()
}

/// Returns more than 1 if `name` contains `query`, and otherwise the normalized edit similarity.
fn compute_similarity(query: &str, name: &str) -> f64 {
    if name.contains(query) {
        return 1.0 + query.len() as f64 / name.len().max(1) as f64;
    }
    let path = strip_parameters(name);
    let identifier = path.rsplit(SCOPE_SEPARATORS).next().unwrap_or(path);
    // Edit distance takes quadratic time, and a name over twice as long scores below 0.5.
    let candidates = [name, path, identifier].into_iter().filter(|c| c.len() <= 2 * query.len());
    candidates.map(|c| strsim::normalized_damerau_levenshtein(query, c)).fold(0.0, f64::max)
}
