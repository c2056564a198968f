//! Runs one compilation attempt and records its outcome.
//!
//! The checks are made in the declaration order of [`MethodCompilationStat`].

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use MethodCompilationStat as Stat;

use super::bailout::format_inst_location;
use super::target::Backends;
use super::{
    Bailout, CompilationEnvironment, CompilationMode, CompilationRequest, CompilationResult,
    CompilationUnit, Counter, FlowAnalysis, Listing, Listings, MethodCompilationStat, Phase,
    Policies, Target, TierRequest, Tracker, cfg_dump, codegen, lower, passes,
};
use crate::ir::{self, Function};
use crate::stats::Attempt;

pub(crate) struct Compiler {
    pub tracker: Tracker,
    pub policies: Policies,
    backends: Backends,
    /// Whether to verify the IR after each pass, and run Cranelift's checkers.
    checked: bool,
}

/// The result of an attempt that produced code.
struct GeneratedCode {
    /// Zero if the code was not installed.
    address: usize,
    byte_count: u64,
    /// `None` for optimized code.
    baseline_reason: Option<Bailout>,
}

impl Compiler {
    pub fn new(
        tracker: Tracker,
        policies: Policies,
        target: Option<Target>,
        checked: bool,
    ) -> Self {
        passes::describe_inlining_reasons(&tracker);
        Self { tracker, policies, backends: Backends::new(target, checked), checked }
    }

    /// Compiles `request.func`. A panic at any stage, from translation to installation, does not
    /// propagate: it is recorded as that method's `NotCompiledNoCodegen`.
    pub fn attempt_compilation(
        &self,
        environment: &dyn CompilationEnvironment,
        request: &CompilationRequest,
        listings: &mut Listings,
    ) -> CompilationResult {
        let module = &environment.program().ir;
        let mut attempt = self.tracker.attempt(environment.method_id(request.func));
        if let Some(queue_time) = request.queue_time {
            attempt.queued_for(queue_time);
        }
        if request.tier == TierRequest::Cold {
            attempt.mark_cold();
        }
        // Unwinding drops the unit and Cranelift's context, so no later attempt sees their state.
        let result = catch_unwind(AssertUnwindSafe(|| {
            self.compile_method(environment, request, &mut attempt, listings)
        }));
        let result = result.unwrap_or_else(|payload| {
            let detail = format!("the compiler panicked: {}", get_panic_message(&*payload));
            let position = module.funcs[request.func.index()].position;
            Err(Bailout::new(Stat::NotCompiledNoCodegen, detail, position))
        });
        match result {
            Ok(GeneratedCode { address, byte_count, baseline_reason: None }) => {
                attempt.optimized(byte_count);
                CompilationResult::Optimized(address)
            }
            Ok(GeneratedCode { address, byte_count, baseline_reason: Some(bailout) }) => {
                let reason = bailout.reason;
                attempt.baseline(reason, bailout.into_why(module), byte_count);
                CompilationResult::Baseline(address, reason)
            }
            Err(bailout) => {
                let reason = bailout.reason;
                attempt.not_compiled(reason, bailout.into_why(module));
                CompilationResult::NotCompiled(reason)
            }
        }
    }

    fn compile_method(
        &self,
        environment: &dyn CompilationEnvironment,
        request: &CompilationRequest,
        attempt: &mut Attempt<'_, Stat>,
        listings: &mut Listings,
    ) -> Result<GeneratedCode, Bailout> {
        let program = environment.program();
        let id = request.func;
        let position = program.ir.funcs[id.index()].position;
        // An unsupported ISA is the first check. Any other backend error follows the size check.
        let backend_result = match self.backends.get_isa(false, false, position) {
            Err(bailout) if bailout.reason == Stat::NotCompiledUnsupportedIsa => {
                return Err(bailout);
            }
            result => result,
        };
        let func = environment.load_body(id)?;
        if let Some(header_index) = request.osr_entry {
            attempt.at_loop(format_inst_location(&program.ir, &func, header_index as usize));
        }
        listings.append(Listing::Ir, || ir::print_function(&program.ir, id, &func));
        self.policies.check_size(func.size(), func.regs.len(), position)?;
        backend_result?;
        self.tracker.count(Counter::IrInstructions, func.insts.len() as u64);

        let graph_phase = self.tracker.phase(Phase::BuildGraph);
        let analysis = FlowAnalysis::new(&func);
        let baseline_reason =
            self.find_baseline_reason(request.tier, &program.ir, &func, &analysis, position)?;
        drop(graph_phase);

        let optimized = baseline_reason.is_none();
        let osr_entry = request.osr_entry.filter(|_| optimized);
        let mut unit = CompilationUnit {
            id,
            func,
            analysis,
            inst_metadata: Vec::new(),
            is_cold: Vec::new(),
            osr_entry,
        };
        listings.append(Listing::Cfg, || {
            cfg_dump::format_header(&program.ir, id)
                + &cfg_dump::format_graph(&program.ir, &unit, "builder")
        });
        if optimized {
            let context = passes::PassContext { environment, tracker: &self.tracker, attempt };
            passes::run_passes(context, &mut unit, listings, self.checked);
        }
        let mode = match &baseline_reason {
            None => lower::LoweringMode::Optimized,
            Some(bailout) => lower::LoweringMode::Baseline {
                has_osr_entries: request.mode == CompilationMode::Tiering,
                budget_checks: match bailout.reason {
                    Stat::NotOptimizedCold => Some(lower::BudgetChecks::Always),
                    _ => (request.tier == TierRequest::Cold)
                        .then_some(lower::BudgetChecks::UntilHeldBack),
                },
            },
        };
        let to_bailout =
            |detail: String| Bailout::new(Stat::NotCompiledNoCodegen, detail, position);
        let isa = self.backends.get_isa(optimized, unit.func.has_tail_calls(), position)?;
        let code = codegen::generate_code(&self.tracker, isa, program, unit, mode, listings)
            .map_err(to_bailout)?;

        let _finalize_phase = self.tracker.phase(Phase::Finalize);
        let byte_count = code.bytes.len() as u64;
        let metadata_byte_count = code.metadata_bytes() as u64;
        let address = match request.mode {
            CompilationMode::CompileOnly => 0,
            _ => environment
                .install_code(id, optimized, code)
                .map_err(|error| to_bailout(format!("cannot allocate code memory: {error}")))?,
        };
        self.tracker.count(Counter::CodeBytes, byte_count);
        self.tracker.count(Counter::MetadataBytes, metadata_byte_count);
        Ok(GeneratedCode { address, byte_count, baseline_reason })
    }

    /// Returns `Ok(None)` if `func` is to be optimized, `Ok(Some(_))` if it is to get baseline
    /// code, and an error if it is to get no code.
    fn find_baseline_reason(
        &self,
        requested_tier: TierRequest,
        module: &ir::Module,
        func: &Function,
        analysis: &FlowAnalysis,
        position: u32,
    ) -> Result<Option<Bailout>, Bailout> {
        let create_tier_bailout = |reason, detail| {
            Bailout::new(reason, detail, position).with_remedy(["--tier", "optimized"])
        };
        if requested_tier == TierRequest::Disabled {
            let bailout = create_tier_bailout(Stat::NotOptimizedDisabled, "the tier is baseline");
            return Ok(Some(bailout));
        }
        let policy_result = (self.policies.check_try_catch(func, position))
            .and_then(|()| self.policies.check_regalloc_budget(func, analysis));
        if let Err(bailout) = policy_result {
            return Ok(Some(bailout));
        }
        Ok(match requested_tier {
            TierRequest::AfterBailout => {
                Some(Bailout::new(Stat::NotOptimizedAfterBailout, "optimizing failed", position))
            }
            TierRequest::Cold => {
                Some(create_tier_bailout(Stat::NotOptimizedCold, "not yet hot enough to optimize"))
            }
            _ => {
                self.policies.check_reducibility(module, func, &analysis.cfg)?;
                None
            }
        })
    }
}

pub(crate) fn get_panic_message(payload: &(dyn Any + Send)) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
