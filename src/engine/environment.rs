//! The compiler's environment: its access to a module's function bodies, profiles and code memory.
//!
//! It only borrows the module, and is created for each attempt.

use std::borrow::Cow;
use std::io;
use std::sync::atomic::Ordering::Relaxed;

use super::code_table::CodeTable;
use super::module_data::ModuleData;
use super::perf_map::append_perf_map_entry;
use crate::compiler::{Bailout, CompilationEnvironment, MethodCompilationStat as Stat};
use crate::ir::{FuncId, Function, InstProfile};
use crate::runtime::{MachineCode, Program};
use crate::stats::MethodId;
use crate::wasm::TranslationError;

pub(super) struct ModuleEnvironment<'a> {
    pub data: &'a ModuleData,
    pub code_table: &'a CodeTable,
}

impl CompilationEnvironment for ModuleEnvironment<'_> {
    fn program(&self) -> &Program {
        &self.data.program
    }

    fn method_id(&self, func: FuncId) -> MethodId {
        self.data.method_id(func)
    }

    fn load_body(&self, func: FuncId) -> Result<Cow<'_, Function>, Bailout> {
        let error = match self.data.get_or_translate_body(func) {
            Ok(body) => return Ok(body),
            Err(error) => error,
        };
        // The size limits take precedence. Without IR, they apply to the WebAssembly body.
        let func_position = self.data.program.ir.funcs[func.index()].position;
        if let Some(summary) = self.data.wasm.as_ref().and_then(|wasm| wasm.summaries[func]) {
            let policies = &self.data.context.compiler.policies;
            policies.check_size(summary.operator_count, summary.local_count, func_position)?;
        }
        let (detail, position) = match error {
            TranslationError::Unhandled { feature, position } => (feature, position),
            TranslationError::TooLarge => (error.to_string(), func_position),
        };
        Err(Bailout::new(Stat::NotCompiledUnhandledInstruction, detail, position))
    }

    fn interpreted_body(&self, func: FuncId) -> Option<&Function> {
        self.data.find_interpreted(func).map(|(body, _)| body)
    }

    fn collect_profile(&self, func: FuncId) -> Vec<InstProfile> {
        self.data
            .find_interpreted(func)
            .map_or(Vec::new(), |(body, code)| code.collect_profile(body))
    }

    fn mark_inlined(&self, func: FuncId) {
        self.code_table.get_or_create_entry(func).is_inlined.store(true, Relaxed);
    }

    fn install_code(
        &self,
        func: FuncId,
        is_optimized: bool,
        code: MachineCode,
    ) -> io::Result<usize> {
        let program = &self.data.program;
        let len = code.bytes.len();
        let address = program.code.install_code(func, is_optimized, code)?;
        if self.data.context.config.perf_map {
            append_perf_map_entry(address, len, program.func_name(func), is_optimized);
        }
        Ok(address)
    }
}
