//! The policies that restrict compilation, their settings, and the checks that enforce them.

use std::fmt;
use std::time::Duration;

use super::bailout::format_inst_location;
use super::{Bailout, FlowAnalysis, MethodCompilationStat as Stat};
use crate::ir::{Cfg, Function, Loops, Module};

/// The conditions under which the compiler declines to compile or optimize a method that it
/// supports.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Policies {
    /// A method with more IR instructions is not compiled. Each entry of a switch counts as one.
    pub max_instructions: usize,
    /// A method with more registers is not compiled.
    pub max_registers: usize,
    /// Whether a method with a try/catch region may be optimized.
    pub optimize_try_catch: bool,
    /// Whether a method with an irreducible loop (one with several entries) may be optimized.
    pub optimize_irreducible_loops: bool,
    /// A method is not optimized if register allocation is predicted to take longer.
    pub regalloc_budget: Duration,
}

impl Default for Policies {
    fn default() -> Self {
        Self {
            max_instructions: 500_000,
            max_registers: 16_383,
            optimize_try_catch: false,
            optimize_irreducible_loops: false,
            regalloc_budget: Duration::from_secs(5),
        }
    }
}

impl Policies {
    /// Disables every policy. Compile time and memory are then unbounded.
    pub fn lifted() -> Self {
        Self {
            max_instructions: usize::MAX,
            max_registers: usize::MAX,
            optimize_try_catch: true,
            optimize_irreducible_loops: true,
            regalloc_budget: Duration::MAX,
        }
    }

    pub(crate) fn check_size(
        &self,
        instruction_count: usize,
        register_count: usize,
        position: u32,
    ) -> Result<(), Bailout> {
        let limits = [
            ("instructions", instruction_count, self.max_instructions),
            ("registers", register_count, self.max_registers),
        ];
        let exceeded: Vec<_> = limits.iter().filter(|(_, count, limit)| count > limit).collect();
        if exceeded.is_empty() {
            return Ok(());
        }
        let details: Vec<_> = (exceeded.iter())
            .map(|(unit, count, limit)| format!("{count} {unit}, over the limit of {limit}"))
            .collect();
        let remedy = exceeded
            .iter()
            .flat_map(|(unit, count, _)| [format!("--max-{unit}"), count.to_string()]);
        let bailout = Bailout::new(Stat::NotCompiledPathological, details.join("; "), position);
        Err(bailout.with_remedy(remedy))
    }

    pub(super) fn check_try_catch(&self, func: &Function, position: u32) -> Result<(), Bailout> {
        let region_count = func.handlers.len();
        if self.optimize_try_catch || region_count == 0 {
            return Ok(());
        }
        let detail =
            format!("{region_count} try region{}", if region_count == 1 { "" } else { "s" });
        let first_covered_inst = func.insts.iter().find(|inst| inst.try_region.is_some());
        let position = first_covered_inst.map_or(position, |inst| inst.position);
        let bailout = Bailout::new(Stat::NotOptimizedTryCatch, detail, position);
        Err(bailout.with_remedy(["--optimize-try-catch"]))
    }

    pub(super) fn check_regalloc_budget(
        &self,
        func: &Function,
        FlowAnalysis { cfg, liveness }: &FlowAnalysis,
    ) -> Result<(), Bailout> {
        let largest_join = cfg.blocks().max_by_key(|&block| cfg.predecessors(block).len());
        let largest_join = largest_join.expect("a function has at least one block");
        let inputs = CostModelInputs {
            instruction_count: func.size(),
            variable_count: liveness.variables().len(),
            block_count: cfg.len(),
            max_predecessor_count: cfg.predecessors(largest_join).len(),
        };
        let predicted_ms = inputs.predict_compile_ms();
        if Duration::from_millis(predicted_ms) <= self.regalloc_budget {
            return Ok(());
        }
        let budget_ms = self.regalloc_budget.as_millis();
        let detail =
            format!("{predicted_ms} ms predicted, over the budget of {budget_ms} ms: {inputs}");
        let position = func.insts[cfg.insts(largest_join).start].position;
        let bailout = Bailout::new(Stat::NotOptimizedRegisterAllocator, detail, position);
        Err(bailout.with_remedy(["--regalloc-budget-ms".to_owned(), predicted_ms.to_string()]))
    }

    /// No pass requires natural loops. The default follows ART, which rejects irreducible ones.
    pub(super) fn check_reducibility(
        &self,
        module: &Module,
        func: &Function,
        cfg: &Cfg,
    ) -> Result<(), Bailout> {
        if self.optimize_irreducible_loops {
            return Ok(());
        }
        let Err(irreducible) = Loops::new(cfg) else { return Ok(()) };
        let header_index = cfg.insts(irreducible.header).start;
        let back_edge_index = cfg.insts(irreducible.latch).end - 1;
        let [start, end] =
            [header_index, back_edge_index].map(|index| format_inst_location(module, func, index));
        let detail = format!("the loop from {start} to {end} has more than one entry");
        let position = func.insts[header_index].position;
        let bailout = Bailout::new(Stat::NotCompiledCannotBuildSsa, detail, position);
        Err(bailout.with_remedy(["--optimize-irreducible-loops"]))
    }
}

/// The properties of a function from which its optimizing compile time is predicted.
struct CostModelInputs {
    instruction_count: usize,
    variable_count: usize,
    block_count: usize,
    max_predecessor_count: usize,
}

impl CostModelInputs {
    /// `docs/limits.md` describes how the coefficients were fitted.
    fn predict_compile_ms(&self) -> u64 {
        let microseconds = 5.0 * self.instruction_count as f64
            + 0.25 * self.variable_count as f64 * self.block_count as f64
            + 0.0045 * (self.max_predecessor_count as f64).powi(2);
        (microseconds / 1000.0).ceil() as u64
    }
}

impl fmt::Display for CostModelInputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} instructions, {} variables in {} blocks, up to {} predecessors on one",
            self.instruction_count,
            self.variable_count,
            self.block_count,
            self.max_predecessor_count,
        )
    }
}
