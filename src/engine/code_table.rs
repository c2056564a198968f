//! The code table: the hotness counter and compilation states of each method of a module.
//!
//! All instances and compiler threads share it. An entry is allocated at a method's first use.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use cranelift_entity::PrimaryMap;

use super::compilation_state::{CompilationState, MethodStates};
use super::tiering_policy::MethodCost;
use crate::ir::FuncId;
use crate::stats::Idle;
use crate::stats::sync::lock;

pub(super) struct HotnessCounter {
    pub executed_instruction_count: AtomicU64,
    pub cost: MethodCost,
}

#[derive(Default)]
pub(super) struct MethodEntry {
    /// Set before the method is first interpreted. Queued jobs read it to compute their priority.
    pub hotness: OnceLock<Arc<HotnessCounter>>,
    pub is_inlined: AtomicBool,
    pub is_fingerprint_published: AtomicBool,
    states: Mutex<MethodStates>,
}

impl MethodEntry {
    pub fn lock_states(&self) -> MutexGuard<'_, MethodStates> {
        lock(&self.states)
    }
}

pub(super) struct CodeTable {
    entries: PrimaryMap<FuncId, OnceLock<Box<MethodEntry>>>,
}

impl CodeTable {
    pub fn new(func_count: usize) -> Self {
        Self { entries: (0..func_count).map(|_| OnceLock::new()).collect() }
    }

    pub fn get_or_create_entry(&self, func: FuncId) -> &MethodEntry {
        self.entries[func].get_or_init(Box::default)
    }

    /// Returns the reason to report if `func` has no attempt.
    pub fn get_idle_reason(&self, func: FuncId) -> Idle {
        let Some(entry) = self.entries[func].get() else { return Idle::NeverCalled };
        let states = entry.lock_states();
        if entry.is_inlined.load(Relaxed) {
            Idle::OnlyInlined
        } else if [states.baseline, states.optimized].contains(&CompilationState::Pending) {
            Idle::StillQueued
        } else {
            Idle::NotHotEnough
        }
    }
}
