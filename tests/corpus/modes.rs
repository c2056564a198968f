//! The execution modes: each fixed tier, and the variants of tiering.

/// Thresholds so low that every transition between tiers happens.
const EAGER_THRESHOLDS: &str = "--baseline-after 0 --optimize-after 1";

#[derive(Clone, Copy, Debug)]
pub enum ExecutionMode {
    Interpreter,
    Baseline,
    Optimized,
    Auto,
    AutoDeterministic,
    Eager,
    EagerDeterministic,
}

impl ExecutionMode {
    pub fn format_options(self) -> String {
        match self {
            Self::Interpreter => "--tier interpreter".into(),
            Self::Baseline => "--tier baseline".into(),
            Self::Optimized => "--tier optimized".into(),
            Self::Auto => "--tier auto".into(),
            Self::AutoDeterministic => "--tier auto --deterministic".into(),
            Self::Eager => EAGER_THRESHOLDS.into(),
            Self::EagerDeterministic => format!("{EAGER_THRESHOLDS} --deterministic"),
        }
    }

    /// Asserts that the `baseline` and `optimized` compile counts are consistent with this mode.
    #[track_caller]
    pub fn assert_compile_counts(self, baseline: u64, optimized: u64) {
        let is_consistent = match self {
            Self::Interpreter => baseline + optimized == 0,
            Self::Baseline => baseline > 0 && optimized == 0,
            Self::Optimized => optimized > baseline,
            Self::EagerDeterministic => baseline > 0 && optimized > 0,
            Self::Auto | Self::AutoDeterministic | Self::Eager => baseline + optimized > 0,
        };
        assert!(
            is_consistent,
            "{self:?} made {baseline} baseline and {optimized} optimized compiles"
        );
    }
}

/// Defines one test for each mode, which calls the function `$check` with that mode.
macro_rules! test_each_mode {
    ($check:ident) => {
        test_each_mode!($check:
            in_the_interpreter Interpreter,
            in_baseline_code Baseline,
            in_optimized_code Optimized,
            with_tiering Auto,
            with_deterministic_tiering AutoDeterministic,
            with_eager_tiering Eager,
            with_eager_deterministic_tiering EagerDeterministic
        );
    };
    ($check:ident: $($test:ident $mode:ident),*) => {
        mod $check {
            $(#[test]
            fn $test() {
                super::$check(crate::modes::ExecutionMode::$mode);
            })*
        }
    };
}
