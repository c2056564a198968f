//! [`Module`], the public handle to a loaded module.
//!
//! Creating one parses and validates the input, and compiles nothing.

use std::fmt;
use std::sync::Arc;

use super::error::Error;
use super::handle::Engine;
use super::input::Input;
use super::load::{WasmBodies, load_input};
use super::module_data::ModuleData;
use super::module_inner::ModuleInner;
use crate::{ir, wasm};

/// A validated module, and the code generated for it. Clones, instances and threads share it.
#[derive(Clone)]
pub struct Module {
    pub(super) inner: Arc<ModuleInner>,
    /// Keeps the run open while the module can still record attempts.
    _engine: Engine,
}

impl Module {
    /// Parses and validates `input`. Nothing is compiled yet.
    ///
    /// # Errors
    ///
    /// If `input` is malformed or invalid. A module that uses an unsupported feature is rejected
    /// only by [`crate::Store::instantiate`], so that it can still be compiled.
    pub fn new(engine: &Engine, input: Input) -> Result<Self, Error> {
        engine.context().check_not_inherited()?;
        let name = input.name.clone();
        let (module, wasm) = load_input(engine.context(), input)?;
        Self::from_validated(engine, name, module, wasm)
    }

    /// Verifies and loads a module that was built in Rust. `name` identifies it in errors.
    ///
    /// # Errors
    ///
    /// If verification fails.
    pub fn from_ir(engine: &Engine, name: &str, ir: ir::Module) -> Result<Self, Error> {
        engine.context().check_not_inherited()?;
        ir.verify()?;
        Self::from_validated(engine, name.to_owned(), ir, None)
    }

    fn from_validated(
        engine: &Engine,
        name: String,
        module: ir::Module,
        wasm: Option<WasmBodies>,
    ) -> Result<Self, Error> {
        let signature_ids = engine.inner.intern_signatures(&module.types);
        let data = ModuleData::new(engine.context().clone(), name, module, wasm, signature_ids)?;
        Ok(Self { inner: Arc::new(ModuleInner::new(data)), _engine: engine.clone() })
    }

    /// The names of the methods that the module defines, in order.
    pub fn methods(&self) -> impl Iterator<Item = &str> {
        let program = &self.inner.data.program;
        program.ir.defined_funcs().map(|func| program.func_name(func))
    }

    /// Checks that the module uses no feature that only [`Module::compile`] accepts.
    ///
    /// # Errors
    ///
    /// [`Error::Unsupported`], which names the feature.
    pub fn check_runnable(&self) -> Result<(), Error> {
        let data = &self.inner.data;
        let Some(WasmBodies { bytes, unsupported_feature_offset: Some(offset), .. }) = &data.wasm
        else {
            return Ok(());
        };
        let location = data.program.ir.source.location(*offset as u32);
        Err(Error::Unsupported(format!(
            "{}: this module cannot run, because jitledger does not support {}",
            location.as_ref().unwrap_or(&data.name),
            wasm::find_unsupported_feature(bytes, *offset),
        )))
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module").field("name", &self.inner.data.name).finish_non_exhaustive()
    }
}
