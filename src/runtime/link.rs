//! Instantiation: resolves a module's imports, initializes its context and applies its segments.
//!
//! The engine calls the start function afterwards.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::call::{get_budget_interrupt_trampoline, get_call_trampoline, get_libcall_trampoline};
use super::host::{ImportProvider, Imports};
use super::instance::{Executor, HostFunction, InstanceState};
use super::instance_set::InstanceSet;
use super::libcalls::apply_active_segments;
use super::memory::Memory;
use super::program::Program;
use super::state::Runtime;
use super::table::{MAX_TABLE_ELEMENTS, Table};
use super::trap::Trap;
use super::unknown_import::UnknownImport;
use super::value::Instance;
use crate::abi::{
    Budget, ContextHeader, FuncRecord, HOST_CONTEXT_GUARD_BYTES, SLOT_BYTES, TableRecord,
};
use crate::ir::{self, FuncId, Import, Init, InitializerSite, Item, Limits, Signature, Type};

/// The cause of a failed instantiation.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("unknown import {:?} {:?}", .0.module, .0.name)]
    UnknownImport(Import),
    #[error("incompatible import type for {:?} {:?}: expected {}", .0.module, .0.name, .1)]
    IncompatibleImport(Import, String),
    #[error("import {:?} {:?} belongs to another store", .0.module, .0.name)]
    StoreMismatch(Import),
    #[error("the tables exceed the limit of {MAX_TABLE_ELEMENTS} elements per store")]
    TableLimit,
    #[error(
        "cannot reserve 4 GiB of address space for the memory and its guard pages (see `ulimit -v`): {0}"
    )]
    MemoryReservation(#[from] io::Error),
    #[error("{0}")]
    SegmentTrap(Trap),
}

/// Adds an instance of `program` to `instances`. It does not call the start function.
///
/// # Safety
///
/// `program` was verified or validated, and `executor` runs its functions.
pub(crate) unsafe fn instantiate_program(
    instances: &mut InstanceSet,
    program: &Arc<Program>,
    executor: Box<dyn Executor>,
    imports: &Imports,
) -> Result<Instance, LinkError> {
    let module = &program.ir;
    let layout = &program.layout;
    assert_eq!(layout.header_offset(), ContextHeader::HOST_OFFSET, "the layout is not the host's");
    let runtime = instances.runtime();
    let linker = Linker { instances, imports, module };

    let mut host_functions = FxHashMap::default();
    let mut imported_funcs = FxHashMap::default();
    for (id, func) in (0..).map(FuncId).zip(&module.funcs) {
        let Some(import) = &func.import else { continue };
        match linker.resolve_func(import, module.signature(id))? {
            ResolvedFunc::Guest(record) => drop(imported_funcs.insert(id, record)),
            ResolvedFunc::Host(host_function) => drop(host_functions.insert(id, host_function)),
        }
    }
    let imported_globals = module.globals.iter().map(|global| linker.resolve_global(global));
    let imported_globals = imported_globals.collect::<Result<Vec<_>, _>>()?;
    let tag_ids = module.tags.iter().map(|tag| linker.resolve_tag(tag));
    let tag_ids = tag_ids.collect::<Result<_, _>>()?;
    // A failed instantiation must not consume the store's table capacity.
    let remaining_capacity = runtime.remaining_table_elements.clone();
    let tables = module.tables.iter().map(|table| linker.resolve_table(table, &remaining_capacity));
    let tables = tables.collect::<Result<_, _>>()?;
    let memory = module.memory.as_ref();
    let memory = memory.map(|memory| linker.resolve_memory(memory, layout.record_bytes()));
    let memory = memory.transpose()?;
    runtime.remaining_table_elements.set(remaining_capacity.get());

    let mut context_storage = Vec::<u64>::new();
    let context = match memory.as_ref().filter(|_| module.owns_memory()) {
        Some(memory) => memory.bytes().cast::<u8>(),
        None => {
            context_storage.resize(layout.record_bytes() / SLOT_BYTES, 0);
            let start = context_storage.as_mut_ptr().cast::<u8>();
            start.wrapping_add(layout.record_bytes() + HOST_CONTEXT_GUARD_BYTES)
        }
    };
    let instance = Rc::new(InstanceState {
        program: program.clone(),
        executor,
        context,
        memory,
        tables,
        tag_ids,
        host_functions,
        dropped_elems: RefCell::default(),
        dropped_datas: RefCell::default(),
        _context_storage: context_storage,
    });
    // SAFETY: the context was allocated above, and nothing refers to it yet.
    unsafe { initialize_context(runtime, &instance, &imported_funcs, &imported_globals) };
    // The instance is retained even if a segment traps, because an earlier segment may have stored
    // its functions in an imported table.
    let handle = instances.insert(instance.clone());
    // SAFETY: `instances` is borrowed exclusively, so no reference into a memory is live.
    unsafe { apply_active_segments(&instance) }.map_err(LinkError::SegmentTrap)?;
    Ok(handle)
}

/// # Safety
///
/// The records of `instance.context` are writable, and no reference to them exists.
unsafe fn initialize_context(
    runtime: &Runtime,
    instance: &InstanceState,
    imported_funcs: &FxHashMap<FuncId, *const FuncRecord>,
    imported_globals: &[Option<*mut u64>],
) {
    let Program { ir: module, layout, signature_ids, .. } = instance.program();
    // SAFETY: guaranteed by the caller. The layout's records are aligned and do not overlap, and
    // each global's initializer has that global's type.
    unsafe {
        instance.record_address::<ContextHeader>(layout.header_offset()).write(ContextHeader {
            stack: std::ptr::from_ref(runtime).cast(),
            instance: std::ptr::from_ref(instance).cast(),
            memory_base: instance.memory_bytes().cast(),
            libcall_trampoline: get_libcall_trampoline(),
            budget_interrupt_trampoline: get_budget_interrupt_trampoline(),
            transfer_buffer: runtime.transfer_buffer,
            osr_frame: Cell::new(std::ptr::null()),
            osr_inst_index: Cell::new(0),
        });
        for (id, func) in (0..).map(FuncId).zip(&module.funcs) {
            let record = instance.record_address::<FuncRecord>(layout.func_offset(id));
            record.write(FuncRecord {
                entries: [false, true].map(get_call_trampoline).map(Cell::new),
                context: instance.context,
                definition: imported_funcs.get(&id).copied().unwrap_or(record),
                interpreter_code: Cell::new(std::ptr::null()),
                signature_id: signature_ids[func.ty],
                id,
                budget: Budget::default(),
                has_code: Cell::new(false),
                is_held_back: Cell::new(false),
            });
        }
        for (index, table) in (0..).zip(&instance.tables) {
            let record = instance.record_address::<TableRecord>(layout.table_offset(index));
            record.write(table.to_record());
        }
        for (index, address) in (0..).zip(imported_globals) {
            let slot = instance.record_address::<*mut u64>(layout.global_offset(index));
            slot.write(address.unwrap_or_default());
        }
        for (index, global) in (0..).zip(&module.globals) {
            if global.import.is_none() {
                let value = instance.global_address(index);
                *value = instance
                    .evaluate_initializer_at(InitializerSite::Global(index as usize), global.init);
                if global.ty == Type::V128 {
                    *value.add(1) = match global.init {
                        Init::Global(source) => *instance.global_address(source).add(1),
                        Init::Constant(constant) => constant.high_bits,
                        Init::Func(_) => unreachable!("the initializer was verified"),
                    };
                }
            }
        }
    }
}

fn satisfies_limits(actual: Limits, expected: Limits) -> bool {
    actual.min >= expected.min
        && expected.max.is_none_or(|expected| actual.max.is_some_and(|actual| actual <= expected))
}

fn format_limits(Limits { min, max }: Limits, unit: &str) -> String {
    max.map_or_else(|| format!("at least {min} {unit}"), |max| format!("{min} to {max} {unit}"))
}

enum ResolvedFunc {
    Guest(*const FuncRecord),
    Host(Arc<dyn HostFunction>),
}

/// Resolves each declaration of `module` to an import, or to a new definition.
struct Linker<'a> {
    instances: &'a InstanceSet,
    imports: &'a Imports,
    module: &'a ir::Module,
}

impl Linker<'_> {
    fn resolve_func(
        &self,
        import: &Import,
        signature: &Signature,
    ) -> Result<ResolvedFunc, LinkError> {
        if let Some(ImportProvider::Host(host_function)) = self.imports.find_provider(import)
            && host_function.signature() == signature
        {
            return Ok(ResolvedFunc::Host(host_function.clone()));
        }
        let format_expected = || format!("a function {signature}");
        let resolved = self.resolve_export(import, format_expected, |exporter, item| {
            let Item::Func(id) = item else { return None };
            let func = exporter.func(id);
            (func.signature() == signature).then(|| ResolvedFunc::Guest(func.as_ptr()))
        });
        match resolved {
            Err(LinkError::UnknownImport(import)) if self.imports.traps_unknown_funcs => {
                let signature = signature.clone();
                Ok(ResolvedFunc::Host(Arc::new(UnknownImport { import, signature })))
            }
            resolved => resolved,
        }
    }

    /// Returns the address of the value if `global` is imported.
    fn resolve_global(&self, global: &ir::Global) -> Result<Option<*mut u64>, LinkError> {
        let Some(import) = &global.import else { return Ok(None) };
        let mutability = if global.mutable { "mutable " } else { "" };
        let format_expected = || format!("a {mutability}global of type {}", global.ty);
        let address = self.resolve_export(import, format_expected, |exporter, item| {
            let Item::Global(index) = item else { return None };
            let actual = &exporter.program.ir.globals[index as usize];
            (actual.ty == global.ty && actual.mutable == global.mutable)
                .then(|| exporter.global_address(index))
        });
        address.map(Some)
    }

    /// Returns the store-wide identity of `tag`.
    fn resolve_tag(&self, tag: &ir::Tag) -> Result<u64, LinkError> {
        let Some(import) = &tag.import else {
            let next_tag_id = &self.instances.runtime().next_tag_id;
            return Ok(next_tag_id.replace(next_tag_id.get() + 1));
        };
        let signature = &self.module.types[tag.ty.index()];
        let format_expected = || format!("a tag {signature}");
        self.resolve_export(import, format_expected, |exporter, item| {
            let Item::Tag(index) = item else { return None };
            (exporter.program.ir.tag_payload_types(index) == signature.params)
                .then(|| exporter.tag_ids[index as usize])
        })
    }

    fn resolve_table(
        &self,
        table: &ir::Table,
        remaining_capacity: &Cell<u32>,
    ) -> Result<Rc<Table>, LinkError> {
        let Some(import) = &table.import else {
            let table = Table::new(table.element, table.limits, remaining_capacity);
            return table.map(Rc::new).ok_or(LinkError::TableLimit);
        };
        let format_expected = || {
            format!("a table of {} with {}", table.element, format_limits(table.limits, "elements"))
        };
        self.resolve_export(import, format_expected, |exporter, item| {
            let Item::Table(index) = item else { return None };
            let actual = &exporter.tables[index as usize];
            (actual.element_type == table.element
                && satisfies_limits(actual.limits(), table.limits))
            .then(|| actual.clone())
        })
    }

    fn resolve_memory(
        &self,
        memory: &ir::Memory,
        context_bytes: usize,
    ) -> Result<Rc<Memory>, LinkError> {
        let is_shared = self.module.has_shared_memory;
        let Some(import) = &memory.import else {
            return Ok(Rc::new(Memory::new(memory.limits, is_shared, context_bytes)?));
        };
        let kind = if is_shared { "shared memory" } else { "memory" };
        let format_expected = || format!("a {kind} with {}", format_limits(memory.limits, "pages"));
        self.resolve_export(import, format_expected, |exporter, item| {
            let actual = exporter.memory.clone().filter(|_| item == Item::Memory);
            actual.filter(|actual| {
                actual.is_shared == is_shared && satisfies_limits(actual.limits(), memory.limits)
            })
        })
    }

    /// Finds the export that `import` names. `match_export` returns `None` for a type mismatch.
    fn resolve_export<T>(
        &self,
        import: &Import,
        format_expected: impl FnOnce() -> String,
        match_export: impl FnOnce(&InstanceState, Item) -> Option<T>,
    ) -> Result<T, LinkError> {
        let make_unknown_error = || LinkError::UnknownImport(import.clone());
        let resolved = match self.imports.find_provider(import).ok_or_else(make_unknown_error)? {
            ImportProvider::Host(_) => None,
            ImportProvider::Instance(handle) => {
                let exporter = self.instances.get(handle);
                let exporter = exporter.ok_or_else(|| LinkError::StoreMismatch(import.clone()))?;
                let item = exporter.program.find_export(&import.name);
                match_export(exporter, item.ok_or_else(make_unknown_error)?)
            }
        };
        resolved.ok_or_else(|| LinkError::IncompatibleImport(import.clone(), format_expected()))
    }
}
