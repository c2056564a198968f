//! The tiering policy: pure functions from a method's counters and states to a compile request.
//!
//! Compile time is roughly proportional to a method's size, so thresholds are multiples of it.

use super::compilation_state::{CodeKind, CompilationState, MethodStates};
use super::config::Thresholds;
use crate::ir::{Function, Opcode};

/// The size-independent part of a compile's cost, in instructions.
const FIXED_COMPILE_COST: u64 = 30;
/// The maximum number of instructions between interrupts, which bounds the delay before finished
/// code is used.
const MAX_BUDGET: u64 = 20_000;
/// A loop-free leaf method up to this size costs little more to optimize than to baseline-compile.
const MAX_TRIVIAL_LEAF_SIZE: usize = 40;
/// Baseline code has a far larger speedup per unit of compile time than optimized code.
const BASELINE_PRIORITY_WEIGHT: u64 = 30;
/// At this multiple of the baseline threshold, the guest's thread compiles synchronously.
const SYNC_COMPILE_FACTOR: u64 = 3;
/// Each compiled loop doubles the threshold for the method's next one, up to this many times.
const MAX_LOOP_BACKOFF_EXPONENT: usize = 8;

/// The static properties of a method on which the policy depends.
#[derive(Clone, Copy, Debug)]
pub(super) struct MethodCost {
    /// In instructions.
    compile_cost: u64,
    is_trivial_leaf: bool,
    has_tail_calls: bool,
}

impl MethodCost {
    pub fn new(body: &Function) -> Self {
        let has_tail_calls = body.has_tail_calls();
        let is_trivial_leaf = !has_tail_calls
            && body.size() <= MAX_TRIVIAL_LEAF_SIZE
            && body.compute_loop_weights().is_empty()
            && body
                .insts
                .iter()
                .all(|inst| !matches!(inst.op, Opcode::Call | Opcode::CallIndirect));
        Self {
            compile_cost: body.size() as u64 + FIXED_COMPILE_COST,
            is_trivial_leaf,
            has_tail_calls,
        }
    }
}

/// A method's counters at a budget interrupt.
#[derive(Clone, Copy, Debug)]
pub(super) struct InterruptCounters {
    /// The instructions that all calls of the method have executed.
    pub executed_instruction_count: u64,
    /// The part of `executed_instruction_count` that the interrupted call has executed.
    pub instructions_in_current_call: u64,
    /// The first instruction of the interrupted loop, or `None` at the method's entry.
    pub loop_start: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TieringRequest {
    pub kind: CodeKind,
    /// The guest's thread should compile it, unless a compiler thread has already started.
    pub is_urgent: bool,
}

/// Returns the code that the method needs next. It may already be pending.
pub(super) fn select_next_compilation(
    thresholds: Thresholds,
    cost: MethodCost,
    states: &MethodStates,
    counters: InterruptCounters,
) -> Option<TieringRequest> {
    use CompilationState::{NotRequested, Pending, Unavailable};
    let InterruptCounters { executed_instruction_count, instructions_in_current_call, loop_start } =
        counters;
    if loop_start.and_then(|start| states.find_loop_code(start)).is_some() {
        return None;
    }
    if matches!(states.baseline, NotRequested | Pending) && states.optimized.code().is_none() {
        let threshold = u64::from(thresholds.baseline) * cost.compile_cost;
        let skips_baseline = cost.is_trivial_leaf && states.optimized != Unavailable;
        return (executed_instruction_count >= threshold).then_some(TieringRequest {
            kind: if skips_baseline {
                CodeKind::Optimized
            } else {
                CodeKind::Baseline { loop_start }
            },
            is_urgent: executed_instruction_count >= threshold * SYNC_COMPILE_FACTOR,
        });
    }
    // At most one optimizing attempt is pending, because its failure excludes all others.
    let loop_states = states.loops.iter().map(|&(_, state)| state);
    if loop_states.chain([states.optimized]).any(|state| matches!(state, Pending | Unavailable)) {
        return None;
    }
    let threshold = u64::from(thresholds.optimized) * cost.compile_cost;
    // Code for calls does not benefit a method that spends most of its time in the current call.
    // A method with tail calls needs it first: on-stack replacement retains the baseline frame, so
    // a chain of tail calls through baseline code and loop code would grow the stack.
    if states.optimized == NotRequested
        && executed_instruction_count >= threshold
        && (cost.has_tail_calls || instructions_in_current_call < executed_instruction_count / 2)
    {
        return Some(TieringRequest { kind: CodeKind::Optimized, is_urgent: false });
    }
    let backoff = 1 << states.loops.len().min(MAX_LOOP_BACKOFF_EXPONENT);
    let loop_start =
        loop_start.filter(|_| instructions_in_current_call >= threshold.saturating_mul(backoff))?;
    Some(TieringRequest { kind: CodeKind::OptimizedLoop { loop_start }, is_urgent: false })
}

/// Whether the method has reached the optimization threshold, but a limit or a policy excludes
/// optimized code.
pub(super) fn is_held_back_while_hot(
    thresholds: Thresholds,
    cost: MethodCost,
    states: &MethodStates,
    counters: InterruptCounters,
) -> bool {
    states.optimized == CompilationState::Unavailable
        && counters.executed_instruction_count
            >= u64::from(thresholds.optimized) * cost.compile_cost
}

/// Returns the number of instructions until the next interrupt: a fraction of the next threshold.
pub(super) fn compute_budget(
    thresholds: Thresholds,
    cost: MethodCost,
    is_interpreted: bool,
) -> u32 {
    let (threshold, max_budget) = match is_interpreted {
        true => (thresholds.baseline, MAX_BUDGET / 4),
        false => (thresholds.optimized, MAX_BUDGET),
    };
    (u64::from(threshold) * cost.compile_cost / 4).clamp(1, max_budget) as u32
}

/// Compiler threads take the job with the highest priority first.
pub(super) fn compute_priority(
    kind: CodeKind,
    cost: MethodCost,
    executed_instruction_count: u64,
) -> u64 {
    let is_baseline = matches!(kind, CodeKind::Baseline { .. });
    let weight = if is_baseline { BASELINE_PRIORITY_WEIGHT } else { 1 };
    executed_instruction_count.saturating_mul(weight) / cost.compile_cost
}

#[cfg(test)]
mod tests {
    use CompilationState::{NotRequested, Pending, Ready, Unavailable};

    use super::*;

    /// With [`COST`], the thresholds are 1,000 and 10,000 instructions.
    const THRESHOLDS: Thresholds = Thresholds { baseline: 10, optimized: 100 };
    const COST: MethodCost =
        MethodCost { compile_cost: 100, is_trivial_leaf: false, has_tail_calls: false };
    const BASELINE: CodeKind = CodeKind::Baseline { loop_start: None };

    fn make_states(baseline: CompilationState, optimized: CompilationState) -> MethodStates {
        MethodStates { baseline, optimized, loops: Vec::new() }
    }

    fn select_at_entry(
        cost: MethodCost,
        states: &MethodStates,
        count: u64,
    ) -> Option<(CodeKind, bool)> {
        let counters = InterruptCounters {
            executed_instruction_count: count,
            instructions_in_current_call: 0,
            loop_start: None,
        };
        let request = select_next_compilation(THRESHOLDS, cost, states, counters)?;
        Some((request.kind, request.is_urgent))
    }

    /// All `count` instructions were executed by one call, which is in the loop at `loop_start`.
    fn select_at_loop(states: &MethodStates, loop_start: u32, count: u64) -> Option<CodeKind> {
        let counters = InterruptCounters {
            executed_instruction_count: count,
            instructions_in_current_call: count,
            loop_start: Some(loop_start),
        };
        select_next_compilation(THRESHOLDS, COST, states, counters).map(|request| request.kind)
    }

    #[test]
    fn baseline_request_starts_at_its_threshold_and_becomes_urgent() {
        for state in [NotRequested, Pending] {
            let states = make_states(state, NotRequested);
            let actual = [999, 1000, 2999, 3000].map(|count| select_at_entry(COST, &states, count));
            let [queued, urgent] = [false, true].map(|is_urgent| Some((BASELINE, is_urgent)));
            assert_eq!(actual, [None, queued, queued, urgent]);
        }
    }

    #[test]
    fn trivial_leaf_skips_baseline_unless_optimization_is_unavailable() {
        let cost = MethodCost { is_trivial_leaf: true, ..COST };
        for (optimized, expected) in [(NotRequested, CodeKind::Optimized), (Unavailable, BASELINE)]
        {
            let states = make_states(NotRequested, optimized);
            assert_eq!(select_at_entry(cost, &states, 1000), Some((expected, false)));
        }
    }

    #[test]
    fn optimized_request_depends_on_whether_one_call_dominates() {
        let states = make_states(Ready(64), NotRequested);
        assert_eq!(select_at_entry(COST, &states, 9999), None);
        assert_eq!(select_at_entry(COST, &states, 10_000), Some((CodeKind::Optimized, false)));
        assert_eq!(select_at_loop(&states, 7, 9999), None);
        assert_eq!(
            select_at_loop(&states, 7, 10_000),
            Some(CodeKind::OptimizedLoop { loop_start: 7 })
        );
    }

    #[test]
    fn method_with_tail_calls_gets_optimized_entry_code_before_loop_code() {
        let cost = MethodCost { has_tail_calls: true, ..COST };
        let counters = InterruptCounters {
            executed_instruction_count: 10_000,
            instructions_in_current_call: 10_000,
            loop_start: Some(7),
        };
        let loop_code = CodeKind::OptimizedLoop { loop_start: 7 };
        for (optimized, expected) in [(NotRequested, CodeKind::Optimized), (Ready(128), loop_code)]
        {
            let request = select_next_compilation(
                THRESHOLDS,
                cost,
                &make_states(Ready(64), optimized),
                counters,
            );
            assert_eq!(request.unwrap().kind, expected);
        }
    }

    #[test]
    fn compiled_loop_is_not_requested_again_and_doubles_the_next_threshold() {
        let states =
            MethodStates { loops: vec![(7, Ready(128))], ..make_states(Ready(64), NotRequested) };
        assert_eq!(select_at_loop(&states, 7, u64::MAX), None);
        assert_eq!(select_at_loop(&states, 9, 19_999), None);
        assert_eq!(
            select_at_loop(&states, 9, 20_000),
            Some(CodeKind::OptimizedLoop { loop_start: 9 })
        );
    }

    #[test]
    fn pending_or_failed_optimization_excludes_further_requests() {
        for state in [Pending, Unavailable] {
            let loop_states =
                MethodStates { loops: vec![(7, state)], ..make_states(Ready(64), NotRequested) };
            for states in [make_states(Ready(64), state), loop_states] {
                assert_eq!(select_at_entry(COST, &states, u64::MAX), None);
                assert_eq!(select_at_loop(&states, 9, u64::MAX), None);
            }
        }
    }

    #[test]
    fn budget_is_a_bounded_fraction_of_the_next_threshold() {
        for (thresholds, expected) in [
            (THRESHOLDS, [250, 2500]),
            (Thresholds { baseline: 0, optimized: 0 }, [1, 1]),
            (Thresholds { baseline: u32::MAX, optimized: u32::MAX }, [5000, 20_000]),
        ] {
            let actual = [true, false]
                .map(|is_interpreted| compute_budget(thresholds, COST, is_interpreted));
            assert_eq!(actual, expected);
        }
    }

    #[test]
    fn baseline_job_has_priority_over_a_hotter_optimizing_job() {
        assert!(
            compute_priority(BASELINE, COST, 1000)
                > compute_priority(CodeKind::Optimized, COST, 10_000)
        );
    }
}
