//! A table of references. Rust code accesses its elements through a vector, and generated code
//! through a header that mirrors the vector's address and length.

use std::cell::{Cell, RefCell, RefMut};

use crate::abi::{TableHeader, TableRecord};
use crate::ir::{Limits, Type};

/// The maximum number of elements in all tables of one store.
pub(super) const MAX_TABLE_ELEMENTS: u32 = 1 << 24;

pub(super) struct Table {
    header: TableHeader,
    elements: RefCell<Vec<u64>>,
    pub element_type: Type,
    max_len: Option<u32>,
}

impl Table {
    /// Deducts the initial length from the store's `remaining_capacity`, or returns `None`.
    pub fn new(element_type: Type, limits: Limits, remaining_capacity: &Cell<u32>) -> Option<Self> {
        let header = TableHeader { elements: Cell::new(std::ptr::null()), len: Cell::new(0) };
        let table =
            Self { header, elements: RefCell::default(), element_type, max_len: limits.max };
        table.grow_by(limits.min, 0, remaining_capacity).map(|_| table)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.header.len.get() as usize
    }

    pub fn limits(&self) -> Limits {
        Limits { min: self.header.len.get(), max: self.max_len }
    }

    #[inline]
    pub fn elements_mut(&self) -> RefMut<'_, [u64]> {
        RefMut::map(self.elements.borrow_mut(), Vec::as_mut_slice)
    }

    /// The record points into `self`, which must not move afterwards.
    pub fn to_record(&self) -> TableRecord {
        TableRecord { fixed_elements: self.header.elements.get(), header: &self.header }
    }

    /// Appends `count` copies of `value`. Returns the previous length, or `None` if the table's
    /// maximum or the store's `remaining_capacity` would be exceeded.
    pub fn grow_by(&self, count: u32, value: u64, remaining_capacity: &Cell<u32>) -> Option<u32> {
        let new_len = self.header.len.get().checked_add(count)?;
        if self.max_len.is_some_and(|max_len| new_len > max_len) {
            return None;
        }
        remaining_capacity.set(remaining_capacity.get().checked_sub(count)?);
        let mut elements = self.elements.borrow_mut();
        elements.resize(new_len as usize, value);
        self.header.elements.set(elements.as_ptr());
        Some(self.header.len.replace(new_len))
    }
}
