//! Inlines frequently executed calls of small functions, and records the decision at each call site.

use super::PassContext;
use super::rewrite::{Rewriter, rewrite_unit};
use crate::compiler::{CompilationUnit, Counter, FlowAnalysis, InstMetadata, Phase, Tracker};
use crate::ir::{
    Block, Constant, FuncId, Function, Immediate, Inst, InstProfile, Opcode, Operand, OperandKind,
    Reg,
};
use crate::stats::{Cause, InliningDecision, Key, ReasonDescription, Topic};

/// A callee of at most this many instructions is inlined at any call site that has executed.
const ALWAYS_INLINE_SIZE: usize = 30;
/// The size limit at a call site that executes at least half as often as the method is called.
const MAX_CALLEE_SIZE: usize = 150;
/// A method may grow by this many instructions, or by half its size if that is more.
const MIN_GROWTH_BUDGET: usize = 300;
const MAX_INLINE_DEPTH: usize = 4;

/// Why a call is not inlined. Reports show the strum name.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
enum InliningRefusal {
    #[strum(serialize = "recursive")]
    Recursive,
    #[strum(serialize = "cold")]
    Cold,
    #[strum(serialize = "try/catch")]
    TryCatch,
    #[strum(serialize = "too large")]
    TooLarge,
    #[strum(serialize = "budget spent")]
    BudgetExhausted,
}

pub(crate) fn describe_inlining_reasons(tracker: &Tracker) {
    use InliningRefusal::*;
    for &refusal in InliningRefusal::ALL {
        // The growth budget and the inline stack depend on which other calls the profile selected.
        let (cause, explanation, advice) = match refusal {
            Recursive => (Cause::Transient, "The callee is already being inlined.", ""),
            Cold => (
                Cause::Transient,
                "The interpreter's profile has too few executions of the call for the callee's size.",
                "",
            ),
            TryCatch => (
                Cause::Limit,
                "The callee has a try/catch region.",
                "Move the try/catch out of the callee.",
            ),
            TooLarge => (
                Cause::Policy,
                "The callee is over the inliner's size limit.",
                "Move its rarely executed code to another function.",
            ),
            BudgetExhausted => (
                Cause::Transient,
                "Earlier calls used the caller's growth or depth budget.",
                "Split the caller.",
            ),
        };
        let mut description =
            ReasonDescription::new(Topic::Inlining, refusal.name(), explanation, advice);
        description.cause = Some(cause);
        tracker.describe_reason(description);
    }
}

pub(super) fn inline_calls(
    context: &mut PassContext<'_, '_>,
    unit: &mut CompilationUnit<'_>,
) -> bool {
    let Some(&(entry_profile, _)) = unit.inst_metadata.first() else { return false };
    if unit.func.insts.iter().all(|inst| inst.op != Opcode::Call) {
        return false;
    }
    let mut inliner = Inliner {
        context,
        inline_stack: vec![unit.id],
        remaining_budget: MIN_GROWTH_BUDGET.max(unit.func.size() / 2),
        method_call_count: entry_profile.execution_count,
    };
    rewrite_unit(unit, |rewriter, inst, metadata| inliner.visit_inst(rewriter, inst, metadata));
    true
}

fn measure_callee(body: &Function) -> usize {
    body.size().max(body.regs.len())
}

struct Inliner<'c, 'a, 't> {
    context: &'c mut PassContext<'a, 't>,
    /// The method being compiled, then the callees whose bodies are being copied.
    inline_stack: Vec<FuncId>,
    /// The number of instructions by which the method may still grow.
    remaining_budget: usize,
    method_call_count: u32,
}

impl<'a> Inliner<'_, 'a, '_> {
    fn visit_inst(&mut self, rewriter: &mut Rewriter, inst: Inst, metadata: InstMetadata) {
        let environment = self.context.environment;
        let module = &environment.program().ir;
        let callee = FuncId(inst.imm[0]);
        if inst.op != Opcode::Call || module.funcs[callee.index()].import.is_some() {
            return rewriter.push_inst(inst, metadata);
        }
        let decision = self.get_inlinable_body(callee, metadata.0.execution_count);
        let location = module.source.location(inst.position).unwrap_or_default();
        let mut record = InliningDecision::new(environment.method_id(callee), location);
        record.refused = decision.as_ref().err().map(|refusal| refusal.name().into());
        if let (Err(InliningRefusal::TooLarge), Some(body)) =
            (decision, environment.interpreted_body(callee))
        {
            record.detail =
                format!("size {}; the limit is {MAX_CALLEE_SIZE}", measure_callee(body));
        }
        record.call_count = Some(metadata.0.execution_count.into());
        self.context.attempt.call_site(record);
        let Ok(body) = decision else { return rewriter.push_inst(inst, metadata) };
        self.remaining_budget -= body.size();
        self.inline_stack.push(callee);
        self.substitute_body(rewriter, &inst, metadata, body);
        self.inline_stack.pop();
        environment.mark_inlined(callee);
        self.context.tracker.count(Counter::CallsInlined, 1);
    }

    /// Returns the body of `callee`, or the reason that reports give for not inlining it at a call
    /// site that executed `call_count` times.
    fn get_inlinable_body(
        &self,
        callee: FuncId,
        call_count: u32,
    ) -> Result<&'a Function, InliningRefusal> {
        if self.inline_stack.contains(&callee) {
            return Err(InliningRefusal::Recursive);
        }
        let body = self.context.environment.interpreted_body(callee);
        let body = body.filter(|_| call_count > 0).ok_or(InliningRefusal::Cold)?;
        let size = measure_callee(body);
        if !body.handlers.is_empty() {
            Err(InliningRefusal::TryCatch)
        } else if size > MAX_CALLEE_SIZE {
            Err(InliningRefusal::TooLarge)
        } else if size > ALWAYS_INLINE_SIZE && call_count < self.method_call_count / 2 {
            Err(InliningRefusal::Cold)
        } else if size > self.remaining_budget || self.inline_stack.len() > MAX_INLINE_DEPTH {
            Err(InliningRefusal::BudgetExhausted)
        } else {
            Ok(body)
        }
    }

    fn substitute_body(
        &mut self,
        rewriter: &mut Rewriter,
        call: &Inst,
        call_metadata: InstMetadata,
        body: &Function,
    ) {
        let PassContext { environment, tracker, .. } = *self.context;
        let callee = FuncId(call.imm[0]);
        let build_phase = tracker.phase(Phase::InlineBuild);
        let analysis = FlowAnalysis::new(body);
        let profile = environment.collect_profile(callee);
        drop(build_phase);
        let _substitute_phase = tracker.phase(Phase::InlineSubstitute);

        // The callee's registers, constants, labels and operands are appended to the caller's.
        let func = &mut rewriter.builder.func;
        let args = func.args(call).to_vec();
        let results: Vec<_> = func.results(call).collect();
        let reg_base = func.regs.len() as u32;
        let constant_base = func.constants.len();
        let label_base = func.labels.len() as u32;
        let switch_base = func.switch_labels.len() as u32;
        let operand_base = func.operands.len() as u32;
        let remap_operand = |operand: &Operand| match operand.kind() {
            OperandKind::Reg(reg) => Reg(reg_base + reg.0).into(),
            OperandKind::Constant(index) => Operand::constant(constant_base + index),
        };
        func.regs.extend(&body.regs);
        func.constants.extend(&body.constants);
        func.switch_labels.extend(body.switch_labels.iter().map(|label| label_base + label));
        func.operands.extend(body.operands.iter().map(remap_operand));
        let labels: Vec<_> = body.labels.keys().map(|_| rewriter.builder.label()).collect();

        let continuation_label = rewriter.builder.label();
        rewriter.emit_replacement(call, call_metadata, |builder| {
            for reg in analysis.liveness.live_in(Block::ENTRY) {
                let arg = args.get(reg.index()).copied();
                let initial_value =
                    arg.unwrap_or_else(|| builder.constant(Constant::zero(body.regs[reg.index()])));
                builder.op(Opcode::Copy, Reg(reg_base + reg.0), &[initial_value]);
            }
        });
        // Maps an instruction index in `body` to the index of its copy.
        let mut index_map = Vec::with_capacity(body.insts.len());
        for (inst, inst_profile) in body.insts.iter().zip(&profile) {
            index_map.push(rewriter.builder.next_inst_index());
            let scaled_count = (u64::from(inst_profile.execution_count)
                * u64::from(call_metadata.0.execution_count))
            .div_ceil(profile[0].execution_count.max(1).into());
            let count = scaled_count.try_into().unwrap_or(u32::MAX);
            let metadata = (InstProfile { execution_count: count, target: None }, callee);
            if inst.op == Opcode::Return {
                rewriter.emit_replacement(call, metadata, |builder| {
                    for (&result, value) in results.iter().zip(body.args(inst)) {
                        builder.op(Opcode::Copy, result, &[remap_operand(value)]);
                    }
                    builder.jump(continuation_label);
                });
                continue;
            }
            // The call site's frame replaces the discarded one, so the stack depth is unchanged.
            if inst.op.is_tail_call() {
                let op =
                    if inst.op == Opcode::ReturnCall { Opcode::Call } else { Opcode::CallIndirect };
                let args: Vec<_> = body.args(inst).iter().map(remap_operand).collect();
                rewriter.emit_replacement(call, metadata, |builder| {
                    builder.inst(op, inst.imm, &results, &args);
                    builder.jump(continuation_label);
                });
                continue;
            }
            let operand_start = operand_base + inst.operand_start;
            let mut inst = Inst { operand_start, try_region: call.try_region, ..*inst };
            match inst.op.info().immediates {
                [Immediate::Label] => inst.imm[0] += label_base,
                [Immediate::Labels] => inst.imm[0] += switch_base,
                _ => {}
            }
            self.visit_inst(rewriter, inst, metadata);
        }
        for (label, target) in labels.into_iter().zip(body.labels.values()) {
            let new_target = target.expand().and_then(|old| index_map.get(old.0 as usize).copied());
            rewriter.builder.func.labels[label] = new_target.into();
        }
        rewriter.builder.bind(continuation_label);
    }
}
