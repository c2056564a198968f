//! The interpreter's representation of a function: steps, call sites and the initial frame.
//!
//! Threads share it. Its counters are updated without synchronization, so they may lose increments.

use std::ops::Range;
use std::sync::atomic::{AtomicU16, AtomicU32, Ordering::Relaxed};

use strum::EnumCount;

use crate::ir::{FuncId, Opcode};

/// Added to the opcode of a comparison that is fused with the conditional branch after it.
pub(super) const FUSED_BRANCH_OFFSET: u16 = Opcode::COUNT as u16;
/// The handler of every instruction with a `v128` operand, except calls, returns and libcalls.
pub(super) const VECTOR_HANDLER_ID: u16 = 2 * FUSED_BRANCH_OFFSET;
const _: () = assert!(2 * Opcode::COUNT <= u16::MAX as usize);

/// One instruction. `result`, `a` and `b` are slot indices, and `c` is the first immediate, except:
///
/// | instruction | `a` | `b` | `c` |
/// |---|---|---|---|
/// | select | | | the condition's slot |
/// | jump, branch | | the condition value that branches | the displacement in bytes |
/// | switch | | the index of its first case | the position of its default case |
/// | global access | | whether it is imported | its offset in the context |
/// | vector | the index of its [`VectorStep`] | | |
/// | call, return, libcall | the index of its [`CallSite`] | | |
pub(super) struct Step {
    pub handler_id: u16,
    /// How often a branch or a call transferred control here. It saturates.
    pub execution_count: AtomicU16,
    pub result: u32,
    pub a: u32,
    pub b: u32,
    pub c: u32,
}

impl Step {
    #[inline(always)]
    pub fn increment_execution_count(&self) {
        self.execution_count.store(self.execution_count.load(Relaxed).saturating_add(1), Relaxed);
    }
}

/// The operands of an instruction with a `v128` operand, which do not fit in a [`Step`].
pub(super) struct VectorStep {
    pub op: Opcode,
    /// Zero for unused arguments.
    pub arg_slots: [u32; 3],
    pub result_slot: u32,
    pub result_slot_count: u8,
    /// The position of the lane index among the operands, and its value.
    pub lane: Option<(u8, u8)>,
    pub first_immediate: u32,
}

#[derive(Clone, Copy)]
pub(super) struct ExceptionHandler {
    pub exception_slot: u32,
    pub step_index: u32,
}

/// The operands of a call, return or libcall, which do not fit in a [`Step`].
pub(super) struct CallSite {
    pub op: Opcode,
    pub immediates: [u32; 2],
    /// A range of [`PreparedFunction::call_site_slots`].
    pub results: Range<u32>,
    /// A range of [`PreparedFunction::call_site_slots`].
    pub args: Range<u32>,
    pub exception_handler: Option<ExceptionHandler>,
    pub call_targets: CallTargetProfile,
}

/// A Boyer-Moore majority vote over the targets of an indirect call.
pub(super) struct CallTargetProfile {
    majority_target: AtomicU32,
    majority_margin: AtomicU32,
}

impl CallTargetProfile {
    /// Represents every function of another instance.
    const EXTERNAL_TARGET: u32 = u32::MAX;
    const MIN_MARGIN: u32 = 8;

    pub fn new() -> Self {
        Self { majority_target: Self::EXTERNAL_TARGET.into(), majority_margin: 0.into() }
    }

    /// `target` is `None` for a function of another instance.
    #[inline]
    pub fn record_call_target(&self, target: Option<FuncId>) {
        let target = target.map_or(Self::EXTERNAL_TARGET, |func| func.0);
        match self.majority_margin.load(Relaxed) {
            margin if self.majority_target.load(Relaxed) == target => {
                self.majority_margin.store(margin.saturating_add(1), Relaxed);
            }
            0 => self.majority_target.store(target, Relaxed),
            margin => self.majority_margin.store(margin - 1, Relaxed),
        }
    }

    /// Returns the function that received at least 87.5% of `call_count` calls, which follows from
    /// a margin of at least `0.75 * call_count`.
    pub fn find_dominant_target(&self, call_count: u32) -> Option<FuncId> {
        let required_margin = (call_count - call_count / 4).max(Self::MIN_MARGIN);
        let target = self.majority_target.load(Relaxed);
        (self.majority_margin.load(Relaxed) >= required_margin && target != Self::EXTERNAL_TARGET)
            .then_some(FuncId(target))
    }
}

pub(crate) struct PreparedFunction {
    pub(super) steps: Box<[Step]>,
    pub(super) call_sites: Box<[CallSite]>,
    pub(super) vector_steps: Box<[VectorStep]>,
    /// The slots of the operands of call sites. A vector has two entries.
    pub(super) call_site_slots: Box<[u32]>,
    /// The displacement in bytes of each switch case.
    pub(super) switch_displacements: Box<[u32]>,
    pub(super) param_slot_count: usize,
    /// The initial contents of the frame after the parameters: zeroed registers, then constants.
    pub(super) initial_slots: Box<[u64]>,
    /// The address to which the sampler attributes this method's interpreted time.
    pub(super) sample_site: usize,
}

impl PreparedFunction {
    /// The first slot after the frame that starts at `frame`.
    #[inline(always)]
    pub(super) fn frame_end(&self, frame: *mut u64) -> *mut u64 {
        frame.wrapping_add(self.param_slot_count + self.initial_slots.len())
    }

    #[inline(always)]
    pub(super) fn slot_indices(&self, operands: &Range<u32>) -> &[u32] {
        &self.call_site_slots[operands.start as usize..operands.end as usize]
    }
}
