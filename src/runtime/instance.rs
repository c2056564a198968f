//! An instance and its functions: safe accessors for the records in its context.
//!
//! Generated code trusts those records, so every method that can invalidate one is `unsafe`.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use cranelift_bitset::CompoundBitSet;
use rustc_hash::FxHashMap;

use super::memory::Memory;
use super::program::Program;
use super::state::Runtime;
use super::sys;
use super::table::Table;
use super::unwind::CallResult;
use crate::abi::{Budget, ContextHeader, FuncRecord};
use crate::ir::{FuncId, Init, InitializerSite, Signature, evaluate_expression};

/// The engine's callbacks, which select the tier in which each function of an instance runs.
pub(crate) trait Executor {
    /// Runs `func`, whose record has no generated code.
    ///
    /// # Safety
    ///
    /// As for `call_function`, and `func` belongs to this executor's instance.
    unsafe fn call_function(&self, func: &FuncRef, slots: *mut u64) -> CallResult;

    /// Handles an exhausted budget, at the entry of `func` or at the loop whose first instruction
    /// is `loop_start`. Returns higher-tier code that can continue from there, if any exists.
    ///
    /// # Safety
    ///
    /// `func` belongs to this executor's instance.
    unsafe fn handle_budget_interrupt(
        &self,
        func: &FuncRef,
        loop_start: Option<u32>,
        is_interpreted: bool,
    ) -> Option<*const u8>;
}

/// The implementation of a function that is imported from the host.
pub(super) trait HostFunction: Send + Sync {
    fn signature(&self) -> &Signature;

    /// # Safety
    ///
    /// As for `call_function`, and `func` has this function's signature.
    unsafe fn call(&self, func: &FuncRef, slots: *mut u64) -> CallResult;
}

pub(crate) struct InstanceState {
    pub(super) program: Arc<Program>,
    pub(super) executor: Box<dyn Executor>,
    pub(super) context: *mut u8,
    pub(super) memory: Option<Rc<Memory>>,
    pub(super) tables: Vec<Rc<Table>>,
    /// The store-wide identity of each tag.
    pub(super) tag_ids: Vec<u64>,
    pub(super) host_functions: FxHashMap<FuncId, Arc<dyn HostFunction>>,
    pub(super) dropped_elems: RefCell<CompoundBitSet>,
    pub(super) dropped_datas: RefCell<CompoundBitSet>,
    /// Holds the context if the instance defines no memory.
    pub(super) _context_storage: Vec<u64>,
}

impl InstanceState {
    #[inline]
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The linear memory, which is empty if the instance has none.
    #[inline]
    pub fn memory_bytes(&self) -> *mut [u8] {
        self.memory.as_ref().map_or(&mut [], |memory| memory.bytes())
    }

    /// `context` itself may lie outside the allocation, so the arithmetic is wrapping.
    #[inline(always)]
    pub(super) fn record_address<T>(&self, offset: i32) -> *mut T {
        self.context.wrapping_offset(offset as isize).cast()
    }

    /// # Panics
    ///
    /// If `func` is out of bounds.
    #[inline]
    pub fn func(&self, func: FuncId) -> &FuncRef {
        assert!(func.index() < self.program.ir.funcs.len());
        let record = self.record_address::<FuncRecord>(self.program.layout.func_offset(func));
        // SAFETY: instantiation initialized every record, with a definition in this store.
        unsafe { &*(*record).definition.cast() }
    }

    /// Returns the address of a global's value.
    ///
    /// # Safety
    ///
    /// `offset` is that global's offset in the context, and `is_imported` matches its declaration.
    #[inline(always)]
    pub unsafe fn resolve_global_offset(&self, offset: i32, is_imported: bool) -> *mut u64 {
        let slot = self.record_address::<u64>(offset);
        // SAFETY: the slot of an imported global holds the address of its value.
        if is_imported { unsafe { *slot.cast() } } else { slot }
    }

    pub fn global_address(&self, global_index: u32) -> *mut u64 {
        let offset = self.program.layout.global_offset(global_index);
        let is_imported = self.program.ir.globals[global_index as usize].import.is_some();
        // SAFETY: both arguments were derived from this instance's program.
        unsafe { self.resolve_global_offset(offset, is_imported) }
    }

    #[inline]
    fn read_global(&self, global_index: u32) -> u64 {
        // SAFETY: the address is that of an initialized slot in this store.
        unsafe { *self.global_address(global_index) }
    }

    /// Returns `None` if `element_index` is out of bounds.
    #[inline]
    pub fn read_table_element(&self, table_index: u32, element_index: u32) -> Option<u64> {
        self.tables[table_index as usize].elements_mut().get(element_index as usize).copied()
    }

    /// Evaluates the extended constant expression at `site`, or else the scalar `initializer`.
    pub(super) fn evaluate_initializer_at(&self, site: InitializerSite, initializer: Init) -> u64 {
        match self.program.ir.expressions.get(&site) {
            Some(terms) => evaluate_expression(terms, |index| self.read_global(index)),
            None => self.evaluate_initializer(initializer),
        }
    }

    /// Returns the first slot of the value.
    pub(super) fn evaluate_initializer(&self, initializer: Init) -> u64 {
        match initializer {
            Init::Constant(constant) => constant.bits,
            Init::Func(func) => self.func(func).to_slot(),
            Init::Global(global_index) => self.read_global(global_index),
        }
    }
}

/// A function record in an initialized context.
#[repr(transparent)]
pub(crate) struct FuncRef(FuncRecord);

impl FuncRef {
    /// # Safety
    ///
    /// `slot` is null, or a `funcref` of a store that outlives `'a`.
    #[inline]
    pub unsafe fn from_slot<'a>(slot: u64) -> Option<&'a Self> {
        // SAFETY: guaranteed by the caller.
        unsafe { std::ptr::with_exposed_provenance::<Self>(slot as usize).as_ref() }
    }

    #[inline]
    pub fn to_slot(&self) -> u64 {
        self.as_ptr().expose_provenance() as u64
    }

    #[inline]
    pub(super) fn as_ptr(&self) -> *const FuncRecord {
        &self.0
    }

    #[inline]
    fn header(&self) -> &ContextHeader {
        // SAFETY: instantiation initialized the header of the context that contains `self`.
        unsafe { &*self.0.context.wrapping_offset(ContextHeader::HOST_OFFSET as isize).cast() }
    }

    #[inline]
    pub fn instance(&self) -> &InstanceState {
        // SAFETY: the instance owns the context.
        unsafe { &*self.header().instance.cast() }
    }

    #[inline]
    pub fn runtime(&self) -> &Runtime {
        // SAFETY: the pointer was derived from the store's runtime, which outlives the instance.
        unsafe { &*self.header().stack.cast() }
    }

    #[inline]
    pub fn id(&self) -> FuncId {
        self.0.id
    }

    pub fn name(&self) -> &str {
        self.instance().program.func_name(self.id())
    }

    #[inline]
    pub fn signature(&self) -> &Signature {
        self.instance().program.ir.signature(self.id())
    }

    #[inline]
    pub fn signature_id(&self) -> u32 {
        self.0.signature_id
    }

    #[inline]
    pub fn budget(&self) -> &Budget {
        &self.0.budget
    }

    /// Sets [`FuncRecord::is_held_back`], and returns whether it was clear.
    pub fn mark_held_back(&self) -> bool {
        !self.0.is_held_back.replace(true)
    }

    #[inline]
    pub fn has_same_instance(&self, other: &Self) -> bool {
        self.0.context == other.0.context
    }

    /// The generated code to which calls are dispatched, if any.
    #[inline]
    pub(super) fn generated_code(&self) -> Option<*const u8> {
        let convention = usize::from(self.instance().program.returns_exceptions);
        self.0.has_code.get().then(|| self.0.entries[convention].get())
    }

    /// Dispatches subsequent calls to `code`.
    ///
    /// # Safety
    ///
    /// `code` was compiled for calls of this function, and lives as long as the instance.
    pub unsafe fn set_generated_code(&self, code: *const u8) {
        sys::flush_instruction_pipeline();
        self.0.entries[usize::from(self.instance().program.returns_exceptions)].set(code);
        self.0.has_code.set(true);
        self.0.interpreter_code.set(std::ptr::null());
    }

    /// The interpreter's code while this function is interpreted, otherwise null.
    #[inline]
    pub fn interpreter_code(&self) -> *const () {
        self.0.interpreter_code.get()
    }

    /// # Safety
    ///
    /// `code` is the interpreter's code for this function, and lives as long as the instance.
    #[inline]
    pub unsafe fn set_interpreter_code(&self, code: *const ()) {
        self.0.interpreter_code.set(code);
    }

    /// Makes the next call into this instance's generated code resume `frame` at `inst_index`.
    ///
    /// # Safety
    ///
    /// `frame` is a live frame of this function, and that call is to its code for that loop.
    pub unsafe fn set_osr_frame(&self, frame: *const u64, inst_index: u32) {
        self.header().osr_frame.set(frame);
        self.header().osr_inst_index.set(inst_index);
    }

    /// Calls [`Executor::handle_budget_interrupt`] for this function.
    #[inline]
    pub fn raise_budget_interrupt(
        &self,
        loop_start: Option<u32>,
        is_interpreted: bool,
    ) -> Option<*const u8> {
        let executor = &self.instance().executor;
        // SAFETY: the executor is that of this function's instance.
        unsafe { executor.handle_budget_interrupt(self, loop_start, is_interpreted) }
    }
}
