//! A module's data and code table, and the operations that compile its methods.
//!
//! Instances and compiler threads share it. It does not keep the engine's run open.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, Once};
use std::time::Duration;

use super::code_table::CodeTable;
use super::compilation_state::CodeKind;
use super::config::TierMode;
use super::environment::ModuleEnvironment;
use super::module_data::ModuleData;
use super::parallel::map_largest_first;
use crate::compiler::{
    CompilationMode, CompilationRequest, CompilationResult, Listings, MethodCompilationStat,
    TierRequest,
};
use crate::ir::FuncId;

pub(super) struct ModuleInner {
    pub data: ModuleData,
    pub code_table: CodeTable,
    /// Guards the registration of the module's profile.
    pub profile_registration: Once,
    /// Held from draining samples until they are recorded, so that a run cannot finish in between.
    pub profile_lock: Mutex<()>,
    ahead_of_time_compilation: Once,
}

impl ModuleInner {
    pub fn new(data: ModuleData) -> Self {
        Self {
            code_table: CodeTable::new(data.program.ir.funcs.len()),
            data,
            profile_registration: Once::new(),
            profile_lock: Mutex::new(()),
            ahead_of_time_compilation: Once::new(),
        }
    }

    /// Records the fingerprint of an unnamed method, once. Only a ledger is compared with another
    /// build, so without one the cost of parsing the body again is avoided.
    pub fn publish_fingerprint(&self, func: FuncId) {
        let tracker = self.data.context.tracker();
        if let Some(wasm) = &self.data.wasm
            && wasm.bodies.is_unnamed[func.index()]
            && tracker.has_ledger()
            && !self
                .code_table
                .get_or_create_entry(func)
                .is_fingerprint_published
                .swap(true, Relaxed)
        {
            let fingerprint =
                wasm.bodies.compute_fingerprint(&self.data.program.ir, &wasm.bytes, func);
            tracker.set_fingerprint(self.data.method_id(func), fingerprint);
        }
    }

    /// Makes one attempt, and never unwinds. The compiler converts its own panics to outcomes; this
    /// also stops one from recording the attempt, such as a panic in the program's logger.
    pub fn attempt_compilation(
        &self,
        request: &CompilationRequest,
        listings: &mut Listings,
    ) -> CompilationResult {
        self.publish_fingerprint(request.func);
        let environment = ModuleEnvironment { data: &self.data, code_table: &self.code_table };
        let compiler = &self.data.context.compiler;
        catch_unwind(AssertUnwindSafe(|| {
            compiler.attempt_compilation(&environment, request, listings)
        }))
        .unwrap_or(CompilationResult::NotCompiled(MethodCompilationStat::NotCompiledAbandoned))
    }

    /// Makes an attempt, with a baseline fallback, and records the result in the code table.
    fn compile_method(&self, request: CompilationRequest) {
        let result = self.attempt_compilation(&request, &mut Listings::default());
        let entry = self.code_table.get_or_create_entry(request.func);
        let needs_fallback =
            entry.lock_states().record_result(request.tier, request.osr_entry, result);
        if needs_fallback {
            self.compile_method(CompilationRequest {
                tier: TierRequest::AfterBailout,
                queue_time: None,
                ..request
            });
        }
    }

    pub fn compile_for_tiering(&self, func: FuncId, kind: CodeKind, queue_time: Option<Duration>) {
        let (tier, osr_entry) = match kind {
            CodeKind::Baseline { loop_start } => (TierRequest::Cold, loop_start),
            CodeKind::Optimized => (TierRequest::Optimized, None),
            CodeKind::OptimizedLoop { loop_start } => (TierRequest::Optimized, Some(loop_start)),
        };
        self.compile_method(CompilationRequest {
            func,
            tier,
            osr_entry,
            mode: CompilationMode::Tiering,
            queue_time,
        });
    }

    /// Under a fixed compiled tier, compiles every method once. Concurrent callers wait.
    pub fn compile_ahead_of_time(&self) {
        if matches!(self.data.context.config.tier, TierMode::Baseline | TierMode::Optimized) {
            self.ahead_of_time_compilation.call_once(|| {
                self.map_requests(CompilationMode::AheadOfTime, |request| {
                    self.compile_method(request)
                });
            });
        }
    }

    /// Calls `handle_request` in parallel with a request for each method, in the configured tier.
    /// The results are in no particular order.
    pub fn map_requests<R: Send>(
        &self,
        mode: CompilationMode,
        handle_request: impl Fn(CompilationRequest) -> R + Sync,
    ) -> Vec<R> {
        let config = &self.data.context.config;
        let tier = if config.tier == TierMode::Baseline {
            TierRequest::Disabled
        } else {
            TierRequest::Optimized
        };
        let funcs = self.data.program.ir.defined_funcs();
        let funcs: Vec<_> = funcs.map(|func| (self.data.estimate_size(func), func)).collect();
        let thread_count = if funcs.len() > 1 { config.thread_count() } else { 1 };
        map_largest_first(funcs, thread_count, |func| {
            handle_request(CompilationRequest {
                func,
                tier,
                osr_entry: None,
                mode,
                queue_time: None,
            })
        })
    }
}
