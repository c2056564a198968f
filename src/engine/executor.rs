//! The executor: runs each method in its current tier, and applies the tiering policy.
//!
//! Interpreted and baseline code raise an interrupt when their budget is exhausted. The interrupt
//! updates the hotness counter, requests compiles and installs finished code. Only the guest's
//! thread therefore modifies its function records.
#![allow(unsafe_code)]

use std::mem::discriminant;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::time::Instant;

use super::code_table::HotnessCounter;
use super::compilation_state::{CodeKind, CompilationState};
use super::config::TierMode;
use super::module_inner::ModuleInner;
use super::queue::{CompileQueue, Job};
use super::tiering_policy::{
    InterruptCounters, MethodCost, TieringRequest, compute_budget, compute_priority,
    is_held_back_while_hot, select_next_compilation,
};
use crate::interpreter::{DispatchCounter, PreparedFunction, interpret_function};
use crate::ir::FuncId;
use crate::runtime::{self, CallResult, Executor, FuncRef, UnwindReason};

pub(super) struct TieringJob {
    module: Weak<ModuleInner>,
    func: FuncId,
    kind: CodeKind,
    hotness: Arc<HotnessCounter>,
    enqueued_at: Instant,
}

impl Job for TieringJob {
    fn compute_priority(&self) -> u64 {
        let HotnessCounter { executed_instruction_count, cost } = &*self.hotness;
        compute_priority(self.kind, *cost, executed_instruction_count.load(Relaxed))
    }

    fn run(self) {
        if let Some(module) = self.module.upgrade() {
            module.compile_for_tiering(self.func, self.kind, Some(self.enqueued_at.elapsed()));
        }
    }
}

/// The executor of one instance of `module`.
pub(super) struct TieredExecutor {
    pub module: Arc<ModuleInner>,
    pub queue: Arc<CompileQueue<TieringJob>>,
    pub dispatch_counter: Option<Rc<DispatchCounter>>,
}

impl TieredExecutor {
    fn prepare_for_interpreter(
        &self,
        func: &FuncRef,
    ) -> Result<&PreparedFunction, Box<UnwindReason>> {
        let (body, code) =
            self.module.data.get_or_prepare_interpreted(func.id()).map_err(|cause| {
                Box::new(UnwindReason::NotExecutable { method: func.name().to_owned(), cause })
            })?;
        self.module.code_table.get_or_create_entry(func.id()).hotness.get_or_init(|| {
            let cost = MethodCost::new(body);
            Arc::new(HotnessCounter { executed_instruction_count: AtomicU64::new(0), cost })
        });
        Ok(code)
    }

    /// Compiles on this thread or enqueues a job. `is_new` is false if `request` is already pending.
    fn submit_request(
        &self,
        func: FuncId,
        hotness: &Arc<HotnessCounter>,
        TieringRequest { kind, is_urgent }: TieringRequest,
        is_new: bool,
    ) {
        let config = &self.module.data.context.config;
        if is_new && (config.deterministic || is_urgent) {
            self.module.compile_for_tiering(func, kind, None);
        } else if is_new {
            let module = Arc::downgrade(&self.module);
            let hotness = hotness.clone();
            let job = TieringJob { module, func, kind, hotness, enqueued_at: Instant::now() };
            // The guest occupies one core. On a single core, one compiler thread shares it.
            self.queue.push_job(job, || config.thread_count().max(2) - 1);
        } else if is_urgent
            && let Some(job) = self.queue.remove_pending_job(|job| {
                Arc::ptr_eq(&job.hotness, hotness) && discriminant(&job.kind) == discriminant(&kind)
            })
        {
            self.module.compile_for_tiering(func, kind, Some(job.enqueued_at.elapsed()));
        }
    }
}

impl Executor for TieredExecutor {
    unsafe fn call_function(&self, func: &FuncRef, slots: *mut u64) -> CallResult {
        let dispatch_counter = self.dispatch_counter.as_deref();
        // SAFETY: guaranteed by the caller. The code belongs to `func`, and `self.module` owns it.
        unsafe {
            if let Some(code) = PreparedFunction::from_func(func) {
                return interpret_function(code, func, slots, dispatch_counter);
            }
            let entry = self.module.code_table.get_or_create_entry(func.id());
            let generated_code = entry.lock_states().find_entry_code();
            if let Some(code) = generated_code {
                func.set_generated_code(code);
                return runtime::call_generated_code(func, code, slots);
            }
            let code = func.runtime().run_unsampled(|| self.prepare_for_interpreter(func))?;
            interpret_function(code, func, slots, dispatch_counter)
        }
    }

    unsafe fn handle_budget_interrupt(
        &self,
        func: &FuncRef,
        loop_start: Option<u32>,
        is_interpreted: bool,
    ) -> Option<*const u8> {
        let config = &self.module.data.context.config;
        let entry = self.module.code_table.get_or_create_entry(func.id());
        let budget = func.budget();
        let Some(hotness) = entry.hotness.get().filter(|_| config.tier == TierMode::Auto) else {
            budget.remaining.set(i32::MAX);
            return None;
        };
        let next_budget = compute_budget(config.thresholds, hotness.cost, is_interpreted);
        let consumed = u64::from(budget.initial.replace(next_budget))
            + u64::from(budget.remaining.replace(next_budget as i32).unsigned_abs());
        let previous_count = hotness.executed_instruction_count.fetch_add(consumed, Relaxed);
        let in_current_call = &budget.instructions_in_current_call;
        in_current_call.set(in_current_call.get().saturating_add(consumed as u32));
        let counters = InterruptCounters {
            executed_instruction_count: previous_count + consumed,
            instructions_in_current_call: in_current_call.get().into(),
            loop_start,
        };

        let mut states = entry.lock_states();
        if is_held_back_while_hot(config.thresholds, hotness.cost, &states, counters)
            && func.mark_held_back()
        {
            let data = &self.module.data;
            func.runtime()
                .run_unsampled(|| data.context.tracker().mark_hot(data.method_id(func.id())));
        }
        if let Some(request) =
            select_next_compilation(config.thresholds, hotness.cost, &states, counters)
        {
            let state = states.state_mut(request.kind);
            let is_new = *state == CompilationState::NotRequested;
            if is_new {
                *state = CompilationState::Pending;
            }
            drop(states);
            func.runtime()
                .run_unsampled(|| self.submit_request(func.id(), hotness, request, is_new));
            states = entry.lock_states();
        }
        let entry_code = states.find_entry_code();
        if let Some(code) = entry_code {
            // SAFETY: `code` was compiled for calls of `func`, and `self.module` owns it.
            unsafe { func.set_generated_code(code) };
        }
        let Some(loop_start) = loop_start else { return entry_code };
        runtime::flush_instruction_pipeline();
        states.find_loop_code(loop_start).or(states.baseline.code().filter(|_| is_interpreted))
    }
}
