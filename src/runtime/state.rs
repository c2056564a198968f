//! The execution state of one store: its stacks, its exceptions, and what signal handlers need.
//!
//! The guest has its own stack, so the maximum call depth is independent of the calling thread.
//!
//! ```text
//! | guard | reserve for Rust | native stack (grows down) | buffer | value stack (grows up) |
//! ```
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::exceptions::{ExceptionHeap, ExceptionObject, HostReference};
use super::program::Program;
use super::sys::{self, ForkGeneration, Mapping, Sampler, SignalTarget};
use super::table::{MAX_TABLE_ELEMENTS, Table};
use super::trap::Trap;
use super::unwind::UnwindReason;
use crate::abi::{
    ArgumentRegisters, ContextHeader, FuncRecord, MAX_CALL_SLOTS, SLOT_BYTES, StackRecord,
};

const STACK_GUARD_BYTES: usize = 128 << 10;
/// The minimum stack space for a host function, or for a compile on the guest's thread.
const HOST_RESERVE_BYTES: usize = 2 << 20;
const VALUE_STACK_BYTES: usize = 128 << 20;

/// The parts of a store's instances that the runtime scans. Entries are only added, and only by
/// instantiation, during which no guest code of the store runs.
#[derive(Default)]
pub(super) struct Registry {
    /// Deduplicated, so that the cost of a sample is independent of the instance count.
    pub programs: Vec<Arc<Program>>,
    pub headers: Vec<*const ContextHeader>,
    pub exnref_globals: Vec<*const u64>,
    pub exnref_tables: Vec<Rc<Table>>,
}

#[repr(C)]
pub(crate) struct Runtime {
    /// The first field, so that [`ContextHeader::stack`] also points to the runtime.
    pub(super) stack: StackRecord,
    /// The first free slot of the value stack, which holds arguments and interpreter frames.
    pub(super) value_stack_top: Cell<*mut u64>,
    /// While Rust code runs on behalf of a method, an address that identifies it; otherwise zero.
    sample_site: AtomicUsize,
    /// The program counter and data address of the last fault in generated code.
    last_fault: Cell<(usize, usize)>,
    /// The reason for which a trampoline is unwinding.
    pub(super) pending_unwind: Cell<Option<Box<UnwindReason>>>,
    pub(super) store_id: u64,
    pub(super) fork_generation: ForkGeneration,
    stack_mapping: Mapping,
    /// Holds the arguments and results that are not in registers. It follows the native stack.
    pub(super) transfer_buffer: *mut u64,
    pub(super) registry: RefCell<Registry>,
    pub(super) exceptions: RefCell<ExceptionHeap>,
    pub(super) next_tag_id: Cell<u64>,
    pub(super) remaining_table_elements: Cell<u32>,
    sampler: Option<RefCell<Sampler>>,
}

impl Runtime {
    pub(super) fn new(is_sampling: bool, native_stack_bytes: usize) -> io::Result<Self> {
        static NEXT_STORE_ID: AtomicU64 = AtomicU64::new(0);
        let native_stack_end = STACK_GUARD_BYTES + HOST_RESERVE_BYTES + native_stack_bytes;
        let stack_mapping = Mapping::reserve((native_stack_end + VALUE_STACK_BYTES) as u64)?;
        stack_mapping.make_accessible(STACK_GUARD_BYTES..native_stack_end + VALUE_STACK_BYTES)?;
        sys::invalidate_signal_mask_cache();
        Ok(Self {
            stack: StackRecord {
                limit: stack_mapping.start().addr() + STACK_GUARD_BYTES + HOST_RESERVE_BYTES,
                unwind_frame: Cell::new(0),
            },
            value_stack_top: Cell::new(std::ptr::null_mut()),
            sample_site: AtomicUsize::new(0),
            last_fault: Cell::default(),
            pending_unwind: Cell::new(None),
            store_id: NEXT_STORE_ID.fetch_add(1, Relaxed),
            fork_generation: ForkGeneration::current(),
            transfer_buffer: stack_mapping.start().wrapping_add(native_stack_end).cast(),
            stack_mapping,
            registry: RefCell::default(),
            exceptions: RefCell::default(),
            next_tag_id: Cell::new(0),
            remaining_table_elements: Cell::new(MAX_TABLE_ELEMENTS),
            sampler: is_sampling.then(RefCell::default),
        })
    }

    /// The slots for the arguments and results of a call from the host.
    pub fn value_stack_base(&self) -> *mut u64 {
        self.transfer_buffer.wrapping_add(MAX_CALL_SLOTS)
    }

    /// # Safety
    ///
    /// `top` is the end of the innermost frame, and [`Self::has_stack_space`] accepted it.
    #[inline(always)]
    pub unsafe fn set_value_stack_top(&self, top: *mut u64) {
        self.value_stack_top.set(top);
    }

    /// Whether both stacks have space for a frame that ends at `frame_end`, and for a call from it.
    #[inline(always)]
    pub fn has_stack_space(&self, frame_end: *mut u64) -> bool {
        let max_frame_end =
            self.transfer_buffer.wrapping_add(VALUE_STACK_BYTES / SLOT_BYTES - MAX_CALL_SLOTS);
        frame_end <= max_frame_end && sys::read_stack_pointer() > self.stack.limit
    }

    /// Attributes samples outside generated code to the method that contains `site`.
    #[inline(always)]
    pub fn set_sample_site(&self, site: usize) {
        self.sample_site.store(site, Relaxed);
    }

    /// Runs `operation` without attributing its samples to any method.
    pub fn run_unsampled<T>(&self, operation: impl FnOnce() -> T) -> T {
        let site = self.sample_site.swap(0, Relaxed);
        let result = operation();
        self.set_sample_site(site);
        result
    }

    /// Runs `operation` on the guest's stack, with this runtime as the thread's signal target.
    ///
    /// # Safety
    ///
    /// No call into this runtime is in progress.
    #[inline]
    pub(super) unsafe fn run_on_guest_stack<T>(
        &self,
        operation: impl FnOnce() -> T,
    ) -> io::Result<T> {
        if let Some(sampler) = &self.sampler {
            sampler.borrow_mut().attach_to_current_thread();
        }
        // Stale words of an earlier call could retain its exceptions in every stack scan.
        if self.exceptions.borrow().is_over_limit() {
            self.exceptions.borrow_mut().collect_garbage(self.read_persistent_roots().into_iter());
        }
        self.set_sample_site(0);
        let is_sampling = self.sampler.is_some();
        let native_stack_end = self.transfer_buffer.addr() - self.stack_mapping.start().addr();
        // SAFETY: no call is in progress, so the native stack is unused. It has a guard region.
        unsafe {
            sys::run_on_stack(self, is_sampling, &self.stack_mapping, native_stack_end, operation)
        }
    }

    /// Returns the source method of the instruction at `pc`, and its trap if it has one.
    pub(super) fn resolve_code_address(&self, pc: usize) -> (String, Option<Trap>) {
        let resolved = self.registry.borrow().programs.iter().find_map(|program| {
            let (func, trap) = program.code.resolve_address(pc)?;
            Some((program.func_name(func).to_owned(), trap))
        });
        resolved.expect("`pc` is in generated code")
    }

    /// Converts the last fault in generated code to a trap.
    pub(super) fn resolve_last_fault(&self) -> Box<UnwindReason> {
        // The stack may have overflowed before the target of an on-stack replacement cleared this.
        for &header in &self.registry.borrow().headers {
            // SAFETY: the instances of a store live as long as its runtime.
            unsafe { (*header).osr_frame.set(std::ptr::null()) };
        }
        let (pc, address) = self.last_fault.get();
        let (method, trap) = self.resolve_code_address(pc);
        let is_stack_overflow =
            address.wrapping_sub(self.stack_mapping.start().addr()) < STACK_GUARD_BYTES;
        // A fault that is not in the trap table is a code generation bug, and is not recoverable.
        let trap = if is_stack_overflow { Some(Trap::StackOverflow) } else { trap };
        let trap = trap.unwrap_or_else(|| panic!("unexpected fault at {pc:#x} in {method:?}"));
        Box::new(UnwindReason::Trap { trap, method })
    }

    /// Returns the key of a new exception. It must be called on the guest's stack.
    pub(super) fn allocate_exception(
        &self,
        tag: u64,
        payload: Box<[u64]>,
        thrower: *const FuncRecord,
    ) -> Result<u64, Trap> {
        let mut heap = self.exceptions.borrow_mut();
        let throw_site = self.sample_site.load(Relaxed);
        let key = heap.insert(ExceptionObject {
            tag,
            payload,
            thrower,
            throw_site,
            host_reference: HostReference::None,
        });
        if heap.needs_collection() {
            run_with_spilled_registers(&mut || {
                let roots = self.read_stack_roots().chain(self.read_persistent_roots());
                heap.collect_garbage(roots.chain([key]));
            });
        }
        if heap.is_over_limit() { Err(Trap::TooManyExceptions) } else { Ok(key) }
    }

    /// Returns every word in use on both stacks, which are adjacent.
    fn read_stack_roots(&self) -> impl Iterator<Item = u64> {
        let addresses = sys::read_stack_pointer()..self.value_stack_top.get().addr();
        addresses.step_by(SLOT_BYTES).map(|address| {
            // SAFETY: the range is mapped, and a volatile read of stale bytes yields some integer.
            unsafe { self.stack_mapping.start().with_addr(address).cast::<u64>().read_volatile() }
        })
    }

    /// Returns the references that outlive a call from the host: those in globals and tables.
    fn read_persistent_roots(&self) -> Vec<u64> {
        let registry = self.registry.borrow();
        // SAFETY: the instances of a store live as long as its runtime.
        let mut roots: Vec<_> =
            registry.exnref_globals.iter().map(|&global| unsafe { *global }).collect();
        for table in &registry.exnref_tables {
            roots.extend_from_slice(&table.elements_mut());
        }
        roots
    }

    /// Returns the programs without writing the borrow flag, which the interrupted code may use.
    fn borrow_programs_unguarded(&self) -> &[Arc<Program>] {
        // SAFETY: the handler runs on the store's thread, so no borrow starts before it returns.
        unsafe { self.registry.try_borrow_unguarded() }.map_or(&[], |registry| &registry.programs)
    }
}

impl SignalTarget for Runtime {
    fn record_samples(&self, pc: usize, count: u32) {
        for address in [pc, self.sample_site.load(Relaxed)] {
            let mut programs = self.borrow_programs_unguarded().iter();
            if programs.any(|program| program.code.record_samples(address, count)) {
                return;
            }
        }
    }

    fn record_fault(&self, pc: usize, address: usize) -> Option<usize> {
        let mut programs = self.borrow_programs_unguarded().iter();
        programs.any(|program| program.code.contains_address(pc)).then(|| {
            self.last_fault.set((pc, address));
            self.stack.unwind_frame.get()
        })
    }
}

/// Runs `operation` with every callee-saved register spilled to the stack.
fn run_with_spilled_registers(mut operation: &mut dyn FnMut()) {
    extern "C" fn call_closure(operation: &mut &mut dyn FnMut()) {
        operation();
    }
    let mut registers = ArgumentRegisters::default();
    registers.ints[0] = (&raw mut operation).expose_provenance() as u64;
    let entry = call_closure as *const u8;
    // SAFETY: `call_closure` takes exactly the argument in `registers.ints[0]`.
    unsafe { sys::enter_code(&mut registers, entry, &mut 0) };
}
