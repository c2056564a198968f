//! The binary interface between the tiers and the runtime: the frame layout, the instance context
//! layout and the calling convention. No other module computes an offset into these structures.

#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux has trampolines"))]
mod context;
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux has trampolines"))]
mod convention;
mod frame;

pub(crate) use context::{
    Budget, ContextHeader, ContextLayout, FuncRecord, HOST_CONTEXT_GUARD_BYTES, MEMORY_GUARD_BYTES,
    StackRecord, TableHeader, TableRecord, get_context_guard_bytes,
};
pub(crate) use convention::{
    ArgumentLocation, ArgumentRegisters, BudgetInterruptArguments, LibcallArguments,
    assign_argument_locations, build_function_signature, build_runtime_call_signature,
    split_results, to_clif_type,
};
pub(crate) use frame::{
    FrameLayout, MAX_CALL_SLOTS, MAX_VALUE_BYTES, SLOT_BYTES, SLOT_BYTES_LOG2,
    assign_value_offsets, count_slots, get_slot_count,
};
