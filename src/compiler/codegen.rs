//! Runs Cranelift on one method, and extracts its machine code, trap table and source origins.
//!
//! Each thread reuses Cranelift's buffers across methods.

use std::cell::Cell;

use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::ir::TrapCode;
use cranelift_codegen::isa::TargetIsa;
use cranelift_codegen::{CompiledCode, Context, MachSrcLoc};
use cranelift_frontend::FunctionBuilderContext;

use super::lower::{LoweringMode, lower_function};
use super::{CompilationUnit, Counter, Listing, Listings, Phase, Tracker};
use crate::ir::FuncId;
use crate::runtime::{MachineCode, Program, Trap};
use crate::stats;

/// The buffers are freed after a larger method, so that a thread does not retain its peak memory.
const MAX_SIZE_FOR_BUFFER_REUSE: usize = 20_000;

thread_local! {
    /// Empty during a compile, so that a failure or panic discards the buffers.
    static BUFFERS: Cell<Option<Box<(Context, FunctionBuilderContext)>>> = const { Cell::new(None) };
}

pub(super) fn generate_code(
    tracker: &Tracker,
    isa: &dyn TargetIsa,
    program: &Program,
    unit: CompilationUnit<'_>,
    mode: LoweringMode,
    listings: &mut Listings,
) -> Result<MachineCode, String> {
    let ssa_phase = tracker.phase(Phase::BuildSsa);
    stats::cranelift::install();
    let cached_buffers = BUFFERS.try_with(Cell::take).ok().flatten();
    let mut buffers =
        cached_buffers.unwrap_or_else(|| Box::new((Context::new(), FunctionBuilderContext::new())));
    let (context, builder_context) = &mut *buffers;
    lower_function(isa, program, &unit, mode, &mut context.func, builder_context);
    let reuse_buffers = unit.func.size() <= MAX_SIZE_FOR_BUFFER_REUSE;
    if !reuse_buffers {
        *builder_context = FunctionBuilderContext::new();
    }
    drop(unit);
    tracker.count(Counter::ClifInstructions, context.func.dfg.num_insts() as u64);
    listings.append(Listing::Clif, || context.func.display().to_string());
    drop(ssa_phase);

    let _codegen_phase = tracker.phase(Phase::Codegen);
    context.set_disasm(listings.is_requested(Listing::Asm));
    let compiled = context
        .compile(isa, &mut ControlPlane::default())
        .map_err(|error| format!("{:?}", error.inner))?;
    listings.append(Listing::Asm, || compiled.vcode.clone().unwrap_or_default());
    let code = extract_machine_code(compiled);
    context.clear();
    let _ = BUFFERS.try_with(|cache| cache.set(reuse_buffers.then_some(buffers)));
    code
}

fn extract_machine_code(compiled: &CompiledCode) -> Result<MachineCode, String> {
    if let Some(relocation) = compiled.buffer.relocs().first() {
        let routine = relocation.target.display(None);
        return Err(format!("this processor requires the library routine {routine}"));
    }
    let traps = compiled.buffer.traps().iter();
    let traps = traps.filter_map(|trap| Some((trap.offset, decode_trap_code(trap.code)?)));
    let decode_origin = |range: &MachSrcLoc| {
        let location = range.loc.as_abs();
        (!location.is_default()).then(|| (range.start, FuncId(location.bits())))
    };
    let mut origins: Vec<_> =
        compiled.buffer.get_srclocs_sorted().iter().filter_map(decode_origin).collect();
    origins.dedup_by_key(|&mut (_, func)| func);
    Ok(MachineCode { bytes: compiled.code_buffer().to_vec(), traps: traps.collect(), origins })
}

fn decode_trap_code(code: TrapCode) -> Option<Trap> {
    match code {
        TrapCode::HEAP_OUT_OF_BOUNDS => Some(Trap::MemoryOutOfBounds),
        TrapCode::INTEGER_OVERFLOW => Some(Trap::IntegerOverflow),
        TrapCode::INTEGER_DIVISION_BY_ZERO => Some(Trap::DivisionByZero),
        TrapCode::BAD_CONVERSION_TO_INTEGER => Some(Trap::InvalidConversion),
        _ => Trap::from_repr(code.as_raw().get()),
    }
}
