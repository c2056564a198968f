//! Stubs for a host that cannot run generated code.
//!
//! Creating a mapping always fails, so the functions that require one are unreachable.
#![allow(unsafe_code, clippy::extra_unused_type_parameters)]

use std::io;
use std::ops::Range;

use super::interface::{SignalTarget, TrampolineHandler};
use crate::abi::ArgumentRegisters;

pub(crate) fn check_host() -> io::Result<()> {
    let message = "running code requires Linux on x86-64 or aarch64";
    Err(io::Error::new(io::ErrorKind::Unsupported, message))
}

pub(crate) enum Mapping {}

impl Mapping {
    pub fn reserve(_: u64) -> io::Result<Self> {
        check_host().map(|()| unreachable!())
    }

    pub fn start(&self) -> *mut u8 {
        match *self {}
    }

    pub fn make_accessible(&self, _: Range<usize>) -> io::Result<()> {
        match *self {}
    }
}

pub(crate) struct CodePages(Mapping);

impl CodePages {
    pub fn allocate(_: usize) -> io::Result<(Self, CodeWriter)> {
        check_host().map(|()| unreachable!())
    }

    pub fn start(&self) -> usize {
        match self.0 {}
    }
}

pub(crate) struct CodeWriter(Mapping);

impl CodeWriter {
    pub fn capacity(&self) -> usize {
        match self.0 {}
    }

    pub fn remaining_capacity(&self) -> usize {
        match self.0 {}
    }

    pub fn append_code(&mut self, _: &[u8], _: usize) -> io::Result<usize> {
        match self.0 {}
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ForkGeneration;

impl ForkGeneration {
    pub fn current() -> Self {
        Self
    }

    pub fn is_current(self) -> bool {
        true
    }
}

#[derive(Default)]
pub(crate) struct Sampler;

impl Sampler {
    pub fn attach_to_current_thread(&mut self) {}
}

pub(crate) unsafe fn run_on_stack<T>(
    _: &dyn SignalTarget,
    _: bool,
    stack: &Mapping,
    _: usize,
    _: impl FnOnce() -> T,
) -> io::Result<T> {
    match *stack {}
}

pub(crate) unsafe fn enter_code(_: &mut ArgumentRegisters, _: *const u8, _: *mut usize) -> usize {
    unreachable!()
}

pub(crate) extern "C" fn trampoline<H: TrampolineHandler>() {}

pub(crate) fn read_stack_pointer() -> usize {
    0
}

pub(crate) fn invalidate_signal_mask_cache() {}

pub(crate) fn flush_instruction_pipeline() {}
