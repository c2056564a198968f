//! The outcomes of a compilation attempt, each with its class, explanation and advice.
//!
//! Logs, reports and the table in `docs/outcomes.md` are generated from this declaration.

use strum::{Display, EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::stats::Cause::{Limit, Policy, Transient};
use crate::stats::Class::{Abandoned, Attempt, Compiled, NotCompiled, NotOptimized};
use crate::stats::Tier::{Baseline, Optimized};
use crate::stats::{Outcome, OutcomeInfo};

macro_rules! outcomes {
    ($($variant:ident: $class:expr, $explanation:literal, $advice:literal;)*) => {
        /// The outcome of an attempt to compile a method. An attempt checks the reasons in
        /// declaration order, and records the first that applies.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(Display, EnumCount, EnumString, IntoStaticStr, VariantArray)]
        #[non_exhaustive]
        pub enum MethodCompilationStat {
            $(#[doc = $explanation] $variant,)*
        }

        impl Outcome for MethodCompilationStat {
            fn info(self) -> OutcomeInfo {
                match self {
                    $(Self::$variant => OutcomeInfo::new($class, $explanation, $advice),)*
                }
            }
        }
    };
}

outcomes! {
    AttemptCompilation: Attempt,
        "A compilation attempt started.",
        "";
    NotCompiledUnsupportedIsa: NotCompiled(Limit),
        "Cranelift has no back end for the target.",
        "Compile for x86_64 or aarch64.";
    NotCompiledPathological: NotCompiled(Policy),
        "The method has more instructions or registers than the limits allow.",
        "Split the method, or raise the limit and accept a long compile.";
    NotCompiledUnhandledInstruction: NotCompiled(Limit),
        "The method needs an instruction or type that the IR lacks.",
        "Build the module without that feature.";
    NotCompiledNoCodegen: NotCompiled(Limit),
        "This build lacks Cranelift's back end for the target, code generation failed, or the compiler panicked.",
        "Compile for x86_64 or aarch64. On those targets, the detail gives the error.";
    NotOptimizedDisabled: NotOptimized(Policy),
        "Optimization is disabled.",
        "Choose another tier.";
    NotOptimizedTryCatch: NotOptimized(Policy),
        "The method has a try/catch region.",
        "Move the hot code out of the method that catches, or lift the policy.";
    NotOptimizedRegisterAllocator: NotOptimized(Policy),
        "Full register allocation is predicted to take longer than its budget.",
        "Split the method or its largest switch, or raise the budget.";
    NotOptimizedAfterBailout: NotOptimized(Limit),
        "The optimizing attempt failed, and the method had no code yet.",
        "See the reason of the attempt before this one.";
    NotOptimizedCold: NotOptimized(Transient),
        "Tiering requested baseline code first.",
        "Nothing: it is optimized if it stays hot.";
    NotCompiledCannotBuildSsa: NotCompiled(Policy),
        "The method has an irreducible loop: one with more than one entry.",
        "Give the loop a single entry, or lift the policy.";
    NotCompiledAbandoned: Abandoned,
        "The attempt ended with no decision: the program finished first, or the compiler unwound.",
        "Nothing, unless the program is short and this method is large.";
    CompiledBaseline: Compiled(Baseline),
        "The method has code from Cranelift's fastest settings.",
        "";
    CompiledOptimized: Compiled(Optimized),
        "The method has code from our passes and Cranelift's optimizer.",
        "";
}
