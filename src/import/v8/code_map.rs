//! Maps addresses to the code objects of one isolate, as they are created, moved and overwritten.

use std::collections::BTreeMap;

use super::history::{CodeKey, EventIndex, FunctionIndex};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CodeObject {
    Function(FunctionCode),
    Interpreter,
    Builtin,
    WebAssembly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct FunctionCode {
    pub function: FunctionIndex,
    pub key: CodeKey,
    /// `None` for bytecode, and for code that only the recording caused.
    pub compile: Option<EventIndex>,
}

/// Disjoint address ranges, as `start -> (size, object)`.
#[derive(Debug, Default)]
pub(super) struct CodeMap(BTreeMap<u64, (u32, CodeObject)>);

impl CodeMap {
    /// Adds `object`, and returns those that it overlaps. V8 does not log that it frees code, so an
    /// overlap is the only evidence of that.
    pub fn insert(&mut self, start: u64, size: u32, object: CodeObject) -> Vec<CodeObject> {
        let first = self.find_entry(start).map_or(start, |(address, _)| address);
        let last = start.saturating_add(u64::from(size.saturating_sub(1)));
        let overlapped = self.0.extract_if(first..=last, |_, _| true);
        let overlapped = overlapped.map(|(_, (_, object))| object).collect();
        self.0.insert(start, (size, object));
        overlapped
    }

    /// Moves the object that starts at `from`, and returns those that it then overlaps.
    pub fn relocate(&mut self, from: u64, to: u64) -> Vec<CodeObject> {
        self.0.remove(&from).map_or_default(|(size, object)| self.insert(to, size, object))
    }

    pub fn find(&self, address: u64) -> Option<CodeObject> {
        self.find_entry(address).map(|(_, object)| object)
    }

    pub fn find_function(&self, address: u64) -> Option<FunctionCode> {
        match self.find(address)? {
            CodeObject::Function(code) => Some(code),
            _ => None,
        }
    }

    fn find_entry(&self, address: u64) -> Option<(u64, CodeObject)> {
        let (&start, &(size, object)) = self.0.range(..=address).next_back()?;
        (address - start < size.into()).then_some((start, object))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_code_evicts_exactly_the_objects_that_it_overlaps() {
        let mut map = CodeMap::default();
        map.insert(100, 10, CodeObject::Builtin);
        map.insert(110, 10, CodeObject::Interpreter);
        assert_eq!(map.insert(105, 5, CodeObject::WebAssembly), [CodeObject::Builtin]);
        assert_eq!(map.find(100), None);
        assert_eq!(map.find(110), Some(CodeObject::Interpreter));
        assert_eq!(map.relocate(105, 119), [CodeObject::Interpreter]);
        assert_eq!(map.find(123), Some(CodeObject::WebAssembly));
        assert_eq!(map.find(124), None);
    }
}
