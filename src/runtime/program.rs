//! The part of a loaded module that its instances share: declarations, layout and generated code.
//!
//! The compiler reads it too, so it refers to no instance or store.

use std::sync::OnceLock;

use cranelift_entity::PrimaryMap;
use rustc_hash::FxHashMap;

use super::code::CodeSpace;
use crate::abi::ContextLayout;
use crate::ir::{self, Item, Opcode, TypeId};

pub(crate) struct Program {
    pub ir: ir::Module,
    pub layout: ContextLayout,
    /// Equal for equal signatures, across the modules of an engine.
    pub signature_ids: PrimaryMap<TypeId, u32>,
    /// Selects the calling convention. If true, each function returns its exception, or zero,
    /// before its result. If false, an exception unwinds the module's frames as a trap does.
    pub returns_exceptions: bool,
    pub code: CodeSpace,
    items_by_name: OnceLock<FxHashMap<String, Item>>,
}

impl Program {
    /// `wasm_uses_exceptions` describes the function bodies that are not yet translated into `ir`.
    pub fn new(
        ir: ir::Module,
        layout: ContextLayout,
        signature_ids: PrimaryMap<TypeId, u32>,
        wasm_uses_exceptions: bool,
    ) -> Self {
        let mut bodies = ir.funcs.iter().filter_map(|func| func.body.as_ref());
        let returns_exceptions = wasm_uses_exceptions
            || !ir.tags.is_empty()
            || bodies.any(|body| {
                !body.handlers.is_empty()
                    || body.insts.iter().any(|inst| inst.op == Opcode::ThrowRef)
            });
        let code = CodeSpace::new(ir.funcs.len());
        Self { ir, layout, signature_ids, returns_exceptions, code, items_by_name: OnceLock::new() }
    }

    #[inline]
    pub fn func_name(&self, func: ir::FuncId) -> &str {
        &self.ir.funcs[func.index()].name
    }

    /// Returns the export called `name`, or else the function of that name in an IR module.
    pub fn find_export(&self, name: &str) -> Option<Item> {
        let items = self.items_by_name.get_or_init(|| {
            let ir_funcs =
                self.ir.defined_funcs().filter(|func| self.ir.funcs[func.index()].body.is_some());
            let ir_funcs = ir_funcs.map(|func| (self.func_name(func).to_owned(), Item::Func(func)));
            ir_funcs.chain(self.ir.exports.iter().cloned()).collect()
        });
        items.get(name).copied()
    }
}
