//! The data of a loaded module: its declarations, and the IR and interpreter code of its functions.
//!
//! A WebAssembly body is translated on demand, and retained only if it is interpreted.

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use cranelift_entity::{PrimaryMap, SecondaryMap};

use super::context::EngineContext;
use super::error::Error;
use super::load::WasmBodies;
use crate::abi::{ContextLayout, get_context_guard_bytes};
use crate::compiler::{Counter, Phase, get_panic_message};
use crate::interpreter::PreparedFunction;
use crate::ir::{self, FuncId, Function, TypeId};
use crate::runtime::Program;
use crate::stats::{self, MethodId};
use crate::wasm::{self, TranslationError};

struct InterpretedMethod {
    /// `None` if the body is part of an IR module.
    translated_body: Option<Function>,
    code: PreparedFunction,
}

pub(super) struct ModuleData {
    pub name: String,
    pub context: Arc<EngineContext>,
    pub program: Arc<Program>,
    pub wasm: Option<WasmBodies>,
    methods: stats::Methods,
    /// `None` for imports.
    method_ids: SecondaryMap<FuncId, Option<MethodId>>,
    interpreted_methods: PrimaryMap<FuncId, OnceLock<Box<InterpretedMethod>>>,
}

impl ModuleData {
    /// Declares the methods of `module` to the tracker. `module` is verified or validated.
    pub fn new(
        context: Arc<EngineContext>,
        name: String,
        module: ir::Module,
        wasm: Option<WasmBodies>,
        signature_ids: PrimaryMap<TypeId, u32>,
    ) -> Result<Self, Error> {
        let guard_bytes = get_context_guard_bytes(&context.config.architecture_name());
        let Some(layout) = ContextLayout::new(&module, guard_bytes) else {
            let cause = "the functions, tables and globals require over 2 GiB".to_owned();
            return Err(Error::Input { file: name, cause });
        };
        let methods = context.tracker().declare_methods(module.defined_funcs().map(|func| {
            let declaration = &module.funcs[func.index()];
            let mut method = stats::Method::new(&declaration.name);
            if let Some(location) = module.source.find_text_location(declaration.position) {
                method = method.location(location);
            }
            let is_unnamed = wasm.as_ref().is_some_and(|wasm| wasm.bodies.is_unnamed[func.index()]);
            if is_unnamed { method.unnamed() } else { method }
        }));
        let mut method_ids = SecondaryMap::with_capacity(module.funcs.len());
        for (func, method_id) in module.defined_funcs().zip(methods.ids()) {
            method_ids[func] = Some(method_id);
        }
        let mut summaries = wasm.iter().flat_map(|wasm| wasm.summaries.values().flatten());
        let wasm_uses_exceptions = summaries.any(|summary| summary.uses_exceptions);
        drop(summaries);
        let interpreted_methods = module.funcs.iter().map(|_| OnceLock::new()).collect();
        let program = Arc::new(Program::new(module, layout, signature_ids, wasm_uses_exceptions));
        Ok(Self { name, context, program, wasm, methods, method_ids, interpreted_methods })
    }

    pub fn method_id(&self, func: FuncId) -> MethodId {
        self.method_ids[func].expect("the function is not an import")
    }

    /// Estimates the size of `func` without translating it.
    pub fn estimate_size(&self, func: FuncId) -> usize {
        match &self.program.ir.funcs[func.index()].body {
            Some(body) => body.size(),
            None => self.wasm.as_ref().map_or(0, |wasm| wasm.bodies.byte_len(func)),
        }
    }

    /// Returns the IR and interpreter code of `func`, if it has been interpreted.
    pub fn find_interpreted(&self, func: FuncId) -> Option<(&Function, &PreparedFunction)> {
        let method = self.interpreted_methods[func].get()?;
        let declared_body = self.program.ir.funcs[func.index()].body.as_ref();
        Some((declared_body.or(method.translated_body.as_ref())?, &method.code))
    }

    pub fn get_or_translate_body(
        &self,
        func: FuncId,
    ) -> Result<Cow<'_, Function>, TranslationError> {
        let declared_body = self.program.ir.funcs[func.index()].body.as_ref();
        if let Some(body) = declared_body.or_else(|| Some(self.find_interpreted(func)?.0)) {
            return Ok(Cow::Borrowed(body));
        }
        let wasm = self.wasm.as_ref().expect("only a WebAssembly module has untranslated bodies");
        let tracker = self.context.tracker();
        let _translate_phase = tracker.phase(Phase::Translate);
        tracker.count(Counter::FunctionsParsed, 1);
        wasm::translate(&self.program.ir, &wasm.bodies, &wasm.bytes, func).map(Cow::Owned)
    }

    /// As [`Self::find_interpreted`], but prepares `func` if necessary. A panic is returned as an
    /// error, because it cannot unwind through the generated code that may be the caller.
    pub fn get_or_prepare_interpreted(
        &self,
        func: FuncId,
    ) -> Result<(&Function, &PreparedFunction), String> {
        if let Some(interpreted) = self.find_interpreted(func) {
            return Ok(interpreted);
        }
        let result = catch_unwind(AssertUnwindSafe(|| self.prepare_method(func)));
        let method = result.map_err(|payload| {
            format!("translation for the interpreter panicked: {}", get_panic_message(&*payload))
        })??;
        self.interpreted_methods[func].get_or_init(|| Box::new(method));
        Ok(self.find_interpreted(func).expect("the method was just stored"))
    }

    fn prepare_method(&self, func: FuncId) -> Result<InterpretedMethod, String> {
        let body = self.get_or_translate_body(func).map_err(|error| error.to_string())?;
        let _prepare_phase = self.context.tracker().phase(Phase::PrepareInterpreter);
        // The interpreter performs no checks, so a translator bug would be undefined behaviour.
        if self.wasm.is_some() && (self.context.config.checked || cfg!(debug_assertions)) {
            ir::verify_function(&self.program.ir, func, &body)
                .map_err(|error| format!("translation produced invalid IR: {error}"))?;
        }
        let code = PreparedFunction::new(&self.program, func, &body);
        let translated_body = if let Cow::Owned(body) = body { Some(body) } else { None };
        Ok(InterpretedMethod { translated_body, code })
    }
}

impl Drop for ModuleData {
    fn drop(&mut self) {
        if !self.context.is_inherited() {
            self.context.tracker().unload_methods(self.methods);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compiler::Tracker;
    use crate::engine::config::Config;
    use crate::engine::input::Input;
    use crate::engine::load::load_input;

    /// Loads a module with one function, and applies `corrupt_bytes` to it after validation.
    fn load_corrupted_module(corrupt_bytes: impl FnOnce(&mut Vec<u8>)) -> ModuleData {
        let mut config = Config::default();
        config.checked = true;
        let context = Arc::new(EngineContext::new(config, Tracker::builder().build()));
        let text = "(module (func (param i32) (result i32) (i32.add (local.get 0) (local.get 0))))";
        let (module, mut wasm) = load_input(&context, Input::new("t.wat", text).unwrap()).unwrap();
        corrupt_bytes(&mut wasm.as_mut().unwrap().bytes);
        ModuleData::new(context, "t.wat".to_owned(), module, wasm, PrimaryMap::new()).unwrap()
    }

    #[test]
    fn panic_during_translation_is_an_error() {
        let data = load_corrupted_module(Vec::clear);
        let cause = data.get_or_prepare_interpreted(FuncId(0)).err().unwrap();
        assert!(cause.contains("panicked"), "{cause}");
        assert!(data.find_interpreted(FuncId(0)).is_none());
    }

    #[test]
    fn ill_typed_translation_is_rejected_before_it_is_interpreted() {
        const I32_ADD: u8 = 0x6a;
        const I64_ADD: u8 = 0x7c;
        assert!(load_corrupted_module(|_| {}).get_or_prepare_interpreted(FuncId(0)).is_ok());
        let data = load_corrupted_module(|bytes| {
            *bytes.iter_mut().rfind(|byte| **byte == I32_ADD).unwrap() = I64_ADD;
        });
        let cause = data.get_or_prepare_interpreted(FuncId(0)).err().unwrap();
        assert!(cause.contains("invalid IR"), "{cause}");
    }
}
