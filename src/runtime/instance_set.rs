//! The instances of one store, and the runtime that they share.
//!
//! Adding an instance requires `&mut self`, so it cannot overlap a call or a borrowed instance.

use std::io;
use std::rc::Rc;
use std::sync::Arc;

use super::instance::InstanceState;
use super::state::Runtime;
use super::value::Instance;
use crate::ir::Type;

/// Contexts point to the runtime and the instances. They are in an `Rc`, because moving a `Box`
/// would invalidate those pointers.
pub(crate) struct InstanceSet {
    runtime: Rc<Runtime>,
    instances: Vec<Rc<InstanceState>>,
}

impl InstanceSet {
    pub fn new(is_sampling: bool, native_stack_bytes: usize) -> io::Result<Self> {
        Ok(Self {
            runtime: Rc::new(Runtime::new(is_sampling, native_stack_bytes)?),
            instances: Vec::new(),
        })
    }

    #[inline]
    pub fn runtime(&self) -> &Runtime {
        &self.runtime
    }

    /// Returns `None` if `handle` belongs to another store.
    pub fn get(&self, handle: Instance) -> Option<&InstanceState> {
        (handle.store_id == self.runtime.store_id).then(|| &*self.instances[handle.index])
    }

    /// Adds `instance`, whose context is initialized, and registers it with the runtime.
    pub(super) fn insert(&mut self, instance: Rc<InstanceState>) -> Instance {
        let mut registry = self.runtime.registry.borrow_mut();
        let program = &instance.program;
        if !registry.programs.iter().any(|registered| Arc::ptr_eq(registered, program)) {
            registry.programs.push(program.clone());
        }
        registry.headers.push(instance.record_address(program.layout.header_offset()));
        for (global_index, global) in (0..).zip(&program.ir.globals) {
            if global.ty == Type::ExnRef && global.import.is_none() {
                registry.exnref_globals.push(instance.global_address(global_index));
            }
        }
        for (table, declaration) in instance.tables.iter().zip(&program.ir.tables) {
            if declaration.element == Type::ExnRef && declaration.import.is_none() {
                registry.exnref_tables.push(table.clone());
            }
        }
        self.instances.push(instance);
        Instance { store_id: self.runtime.store_id, index: self.instances.len() - 1 }
    }

    /// Returns the name of the method that first threw `exception`.
    #[allow(unsafe_code)]
    pub fn find_thrower_name(&self, exception: u64) -> String {
        let heap = self.runtime.exceptions.borrow();
        let Ok(object) = heap.get(exception) else { return String::new() };
        // SAFETY: the thrower is a function of this store, and `FuncRef` is transparent.
        let func = unsafe { &*object.thrower.cast::<super::instance::FuncRef>() };
        let program = func.instance().program();
        let origin = program.code.resolve_address(object.throw_site);
        program.func_name(origin.map_or(func.id(), |(origin, _)| origin)).to_owned()
    }
}
