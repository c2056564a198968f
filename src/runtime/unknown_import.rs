//! The host function that replaces an unresolved function import, and traps when it is called.
#![allow(unsafe_code)]

use super::instance::{FuncRef, HostFunction};
use super::trap::Trap;
use super::unwind::{CallResult, UnwindReason};
use crate::ir::{Import, Signature};

pub(super) struct UnknownImport {
    pub import: Import,
    pub signature: Signature,
}

impl HostFunction for UnknownImport {
    fn signature(&self) -> &Signature {
        &self.signature
    }

    unsafe fn call(&self, _: &FuncRef, _: *mut u64) -> CallResult {
        let method = format!("{}.{}", self.import.module, self.import.name);
        Err(Box::new(UnwindReason::Trap { trap: Trap::UnknownImport, method }))
    }
}
