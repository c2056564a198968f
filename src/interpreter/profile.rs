//! Derives the optimizer's per-instruction profile from the interpreter's counters.
//!
//! Only control transfers are counted, so straight-line instructions inherit their counts.

use std::sync::atomic::Ordering::Relaxed;

use super::code::{PreparedFunction, Step};
use crate::ir::{Effect, Function, Inst, InstProfile, Opcode};

impl PreparedFunction {
    /// Returns the profile of each instruction of `func`, from which `self` was prepared.
    pub fn collect_profile(&self, func: &Function) -> Vec<InstProfile> {
        let mut fall_through_count = 0;
        let profile_inst = |(step, inst): (&Step, &Inst)| {
            let count = fall_through_count + u32::from(step.execution_count.load(Relaxed));
            let is_straight_line =
                inst.op.falls_through() && inst.op.info().effect != Effect::Branches;
            fall_through_count = if is_straight_line { count.min(u32::MAX / 2) } else { 0 };
            let site = (inst.op == Opcode::CallIndirect).then(|| &self.call_sites[step.a as usize]);
            InstProfile {
                execution_count: count,
                target: site.and_then(|site| site.call_targets.find_dominant_target(count)),
            }
        };
        self.steps.iter().zip(&func.insts).map(profile_inst).collect()
    }
}
