//! The state of each kind of code for one method, and its transitions after an attempt.
//!
//! This is plain data. The code table synchronizes it, and the tiering policy reads it.

use crate::compiler::{CompilationResult, MethodCompilationStat as Stat, TierRequest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CodeKind {
    /// `loop_start` is the loop at which the method became hot, if any. It is only reported.
    Baseline { loop_start: Option<u32> },
    /// Optimized code for calls.
    Optimized,
    /// Optimized code for on-stack replacement at the loop whose first instruction is `loop_start`.
    OptimizedLoop { loop_start: u32 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum CompilationState {
    #[default]
    NotRequested,
    Pending,
    /// The code is installed at this address.
    Ready(usize),
    /// An attempt failed, or a permanent reason excludes this kind of code.
    Unavailable,
}

impl CompilationState {
    pub fn code(self) -> Option<*const u8> {
        let Self::Ready(address) = self else { return None };
        Some(std::ptr::with_exposed_provenance(address))
    }
}

#[derive(Debug, Default)]
pub(super) struct MethodStates {
    pub baseline: CompilationState,
    pub optimized: CompilationState,
    /// Keyed by the loop's first instruction. A method has few entries.
    pub loops: Vec<(u32, CompilationState)>,
}

impl MethodStates {
    pub fn state_mut(&mut self, kind: CodeKind) -> &mut CompilationState {
        match kind {
            CodeKind::Baseline { .. } => &mut self.baseline,
            CodeKind::Optimized => &mut self.optimized,
            CodeKind::OptimizedLoop { loop_start } => {
                let index = self.loops.iter().position(|&(start, _)| start == loop_start);
                let index = index.unwrap_or_else(|| {
                    self.loops.push((loop_start, CompilationState::NotRequested));
                    self.loops.len() - 1
                });
                &mut self.loops[index].1
            }
        }
    }

    /// Returns the highest-tier code that calls can enter.
    pub fn find_entry_code(&self) -> Option<*const u8> {
        self.optimized.code().or(self.baseline.code())
    }

    pub fn find_loop_code(&self, loop_start: u32) -> Option<*const u8> {
        self.loops.iter().find(|&&(start, _)| start == loop_start)?.1.code()
    }

    /// Applies the `result` of an attempt. Returns true if the caller must now compile baseline
    /// code, because optimization failed and the method has none.
    #[must_use]
    pub fn record_result(
        &mut self,
        tier: TierRequest,
        loop_start: Option<u32>,
        result: CompilationResult,
    ) -> bool {
        use CompilationState::{NotRequested, Pending, Ready, Unavailable};
        let optimized_kind = loop_start
            .map_or(CodeKind::Optimized, |loop_start| CodeKind::OptimizedLoop { loop_start });
        match result {
            CompilationResult::Optimized(address) => {
                *self.state_mut(optimized_kind) = Ready(address)
            }
            CompilationResult::Baseline(address, reason) => {
                self.baseline = Ready(address);
                if reason != Stat::NotOptimizedCold {
                    self.optimized = Unavailable;
                }
            }
            CompilationResult::NotCompiled(reason) => {
                if tier == TierRequest::Optimized && loop_start.is_some() {
                    *self.state_mut(optimized_kind) = Unavailable;
                }
                if self.optimized.code().is_none() {
                    self.optimized = Unavailable;
                }
                let is_optimizer_failure = tier == TierRequest::Optimized
                    && matches!(
                        reason,
                        Stat::NotCompiledCannotBuildSsa | Stat::NotCompiledNoCodegen
                    );
                if is_optimizer_failure && self.baseline == NotRequested {
                    self.baseline = Pending;
                    return true;
                }
                if !is_optimizer_failure && self.baseline.code().is_none() {
                    self.baseline = Unavailable;
                }
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::CompilationState::{Pending, Ready, Unavailable};
    use super::*;

    #[test]
    fn optimizer_failure_requests_baseline_code_once() {
        let mut states = MethodStates::default();
        let failure = CompilationResult::NotCompiled(Stat::NotCompiledNoCodegen);
        assert!(states.record_result(TierRequest::Optimized, None, failure));
        assert_eq!([states.baseline, states.optimized], [Pending, Unavailable]);
        assert!(!states.record_result(TierRequest::AfterBailout, None, failure));
        assert_eq!([states.baseline, states.optimized], [Unavailable, Unavailable]);
    }

    #[test]
    fn failed_loop_compile_retains_installed_code() {
        let mut states = MethodStates { baseline: Ready(64), optimized: Ready(128), loops: vec![] };
        let failure = CompilationResult::NotCompiled(Stat::NotCompiledNoCodegen);
        assert!(!states.record_result(TierRequest::Optimized, Some(3), failure));
        assert_eq!([states.baseline, states.optimized], [Ready(64), Ready(128)]);
        assert_eq!(states.loops, [(3, Unavailable)]);
    }
}
