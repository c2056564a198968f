//! The table of passes, and the loop that times, verifies and dumps each of them.

use super::{PassContext, cold, devirtualize, inline};
use crate::compiler::{CompilationUnit, FlowAnalysis, Listing, Listings, Phase, cfg_dump};
use crate::ir;
use crate::stats::Key;

/// A pass returns whether it changed the unit's instructions.
type Pass = fn(&mut PassContext<'_, '_>, &mut CompilationUnit<'_>) -> bool;

const PASSES: [(Phase, Pass); 3] = [
    (Phase::Devirtualize, devirtualize::devirtualize_calls),
    (Phase::Inline, inline::inline_calls),
    (Phase::MarkCold, cold::mark_cold_blocks),
];

/// Runs every pass on `unit`. With `verify`, panics if a pass leaves invalid IR.
pub(in crate::compiler) fn run_passes(
    mut context: PassContext<'_, '_>,
    unit: &mut CompilationUnit<'_>,
    listings: &mut Listings,
    verify: bool,
) {
    let PassContext { environment, tracker, .. } = context;
    let module = &environment.program().ir;
    let _optimize_phase = tracker.phase(Phase::Optimize);
    let profile = environment.collect_profile(unit.id);
    unit.inst_metadata = profile.into_iter().map(|inst_profile| (inst_profile, unit.id)).collect();
    for (phase, pass) in PASSES {
        let _pass_phase = tracker.phase(phase);
        if pass(&mut context, unit) {
            unit.analysis = FlowAnalysis::new(&unit.func);
        }
        if verify {
            ir::verify_function(module, unit.id, &unit.func)
                .unwrap_or_else(|error| panic!("invalid IR after {phase:?}: {error}"));
        }
        listings.append(Listing::Cfg, || cfg_dump::format_graph(module, unit, phase.name()));
    }
}
