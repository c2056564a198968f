//! HotSpot's common reasons, each with one sentence of explanation and one of advice.
//! A reason that is in no table is shown as HotSpot spelled it.

use crate::stats::Cause::{self, Limit, Policy, Transient};

pub struct ReasonRow {
    pub name: &'static str,
    /// `None` if the reason depends both on the method and on the timing of the run.
    pub cause: Option<Cause>,
    pub explanation: &'static str,
    pub advice: &'static str,
}

const fn declare_reason(
    name: &'static str,
    cause: Option<Cause>,
    explanation: &'static str,
    advice: &'static str,
) -> ReasonRow {
    ReasonRow { name, cause, explanation, advice }
}

// Why a method was compiled by C1.

pub const PROFILING: ReasonRow = declare_reason(
    "Profiling",
    Some(Transient),
    "C1 compiled the method with counters, from which HotSpot decides whether C2 compiles it.",
    "No change is needed unless the program spends much of its time in this code.",
);
pub const TRIVIAL_METHOD: ReasonRow = declare_reason(
    "TrivialMethod",
    Some(Transient),
    "C1 compiled the method without counters, as it does when C2 would not improve the code.",
    "No change is needed.",
);
pub const NOT_COMPILABLE_BY_C2: ReasonRow = declare_reason(
    "NotCompilableByC2",
    Some(Limit),
    "HotSpot marked the method as not compilable by C2, so C1's code is final.",
    "Remove the cause of C2's earlier failure or refusal.",
);
pub const TIERED_STOP_AT_LEVEL: ReasonRow = declare_reason(
    "TieredStopAtLevel",
    Some(Policy),
    "-XX:TieredStopAtLevel disables C2.",
    "Remove that flag if peak speed matters more than start-up time.",
);

// Why a method was refused without a compile.

pub const HUGE_METHOD: ReasonRow = declare_reason(
    "HugeMethod",
    Some(Policy),
    "HotSpot never compiles a method with more than 8000 bytes of bytecode, and logs nothing.",
    "Split the method, or run with -XX:-DontCompileHugeMethods.",
);
pub const NEVER_QUEUED: ReasonRow = declare_reason(
    "NeverQueued",
    Some(Limit),
    "The method ran long in the interpreter and was never queued for a compile; the cause is unknown.",
    "Check with `javap -c` whether it has more than 8000 bytes of bytecode.",
);

// Why a compile failed, or a method was marked as not compilable.

pub const OUT_OF_NODES: &str = "OutOfNodes";

pub const UNKNOWN_FAILURE: ReasonRow = declare_reason(
    "UnknownFailure",
    Some(Transient),
    "The log has no reason for the failure, so the cause is unknown.",
    "Record with -XX:+LogCompilation or JFR's jdk.CompilationFailure.",
);

/// Each reason with the lowercase substrings of HotSpot's messages that select it.
static FAILURES: [(&[&str], ReasonRow); 11] = [
    (
        &["out of nodes", "too many nodes"],
        declare_reason(
            OUT_OF_NODES,
            Some(Limit),
            "C2's graph for the method and its inlined callees exceeded -XX:MaxNodeLimit.",
            "Split the method, or raise the limit.",
        ),
    ),
    (
        &["codecache is full", "code cache is full"],
        declare_reason(
            "NoCodeCacheSpace",
            Some(Transient),
            "The code cache had no space for the compiled code.",
            "Raise -XX:ReservedCodeCacheSize.",
        ),
    ),
    (
        &["concurrent class loading", "dependenc", "jvmti state change", "method is old"],
        declare_reason(
            "ConcurrentClassChange",
            Some(Transient),
            "A class was loaded or redefined during the compile, which invalidated its assumptions.",
            "No change is needed, since HotSpot compiles the method again.",
        ),
    ),
    (
        &["excluded by compile"],
        declare_reason(
            "ExcludedByCompileCommand",
            Some(Policy),
            "A compile command or directive excludes the method.",
            "Remove the `exclude` or `compileonly` command.",
        ),
    ),
    (
        &["unbalanced monitors", "monitors do not match"],
        declare_reason(
            "UnbalancedMonitors",
            Some(Limit),
            "The compiler cannot prove that each `monitorenter` has a matching `monitorexit`.",
            "Move the synchronized block to a method of its own.",
        ),
    ),
    (
        &["osr starts with non-empty stack", "stack not empty at osr"],
        declare_reason(
            "OsrWithNonEmptyStack",
            Some(Limit),
            "On-stack replacement cannot enter a loop while the operand stack holds values.",
            "Move the loop out of the enclosing expression, into a method of its own.",
        ),
    ),
    (
        &["unsupported calling sequence", "unsupported incoming calling sequence"],
        declare_reason(
            "TooManyArguments",
            Some(Limit),
            "The method or one of its calls has more stack arguments than C2 can represent.",
            "Pass the arguments in an object.",
        ),
    ),
    (
        &[
            "too large",
            "too many local",
            "too many stack slots",
            "too many basic blocks",
            "out of virtual registers",
        ],
        declare_reason(
            "MethodTooComplex",
            Some(Limit),
            "The method exceeds a fixed limit of the compiler on blocks, registers or frame size.",
            "Split the method.",
        ),
    ),
    (
        &["memlimit"],
        declare_reason(
            "CompilerMemoryLimit",
            Some(Limit),
            "The compile exceeded the memory limit of the `MemLimit` compile command.",
            "Split the method, or raise the limit.",
        ),
    ),
    (
        &["recompilationcutoff", "give up compiling"],
        declare_reason(
            "TooManyRecompiles",
            Some(Limit),
            "The method was deoptimized so often that HotSpot stopped compiling it with C2.",
            "Remove the cause of its deoptimizations.",
        ),
    ),
    (
        &["compilation is disabled", "compiler has been disabled"],
        declare_reason(
            "CompilationDisabled",
            Some(Transient),
            "Compilation was disabled when the task left the queue, as it is when the code cache is full.",
            "Raise -XX:ReservedCodeCacheSize.",
        ),
    ),
];

pub fn find_failure_reason(message: &str) -> Option<&'static ReasonRow> {
    let message = message.to_lowercase();
    let matches = |patterns: &[&str]| patterns.iter().any(|pattern| message.contains(pattern));
    FAILURES.iter().find(|(patterns, _)| matches(patterns)).map(|(_, row)| row)
}

pub const HOT_METHOD_TOO_BIG: &str = "hot method too big";
pub const COLD_METHOD_TOO_BIG: &str = "too big";

/// Only a reason that is the same in every run has a limit or a policy as its cause. The others
/// depend on the order in which methods were compiled, or on the profile at that moment.
pub const INLINING_REASONS: [ReasonRow; 15] = [
    declare_reason(
        HOT_METHOD_TOO_BIG,
        Some(Limit),
        "The call is frequent, but the callee has more bytecode than -XX:FreqInlineSize.",
        "Move the callee's rare paths to another method, or raise the limit.",
    ),
    declare_reason(
        COLD_METHOD_TOO_BIG,
        None,
        "The call was not frequent in the profile, and the callee has more bytecode than -XX:MaxInlineSize.",
        "No change is needed unless the call becomes frequent later in the run.",
    ),
    declare_reason(
        "already compiled into a big method",
        None,
        "C2 had already compiled the callee, to more machine code than -XX:InlineSmallCode.",
        "Split the callee, or raise the limit.",
    ),
    declare_reason(
        "already compiled into a medium method",
        None,
        "The call was not frequent, and the callee's machine code exceeds a quarter of -XX:InlineSmallCode.",
        "No change is needed unless the call becomes frequent later in the run.",
    ),
    declare_reason(
        "inlining too deep",
        None,
        "The chain of inlined calls reached -XX:MaxInlineLevel.",
        "Remove a layer of calls, or raise the limit.",
    ),
    declare_reason(
        "recursive inlining is too deep",
        None,
        "The recursive call was already inlined -XX:MaxRecursiveInlineLevel times.",
        "Replace the recursion with a loop.",
    ),
    declare_reason(
        "size > DesiredMethodLimit",
        None,
        "The compile had already inlined 8000 bytes of bytecode.",
        "Move the hot loop to a smaller method.",
    ),
    declare_reason(
        "NodeCountInliningCutoff",
        None,
        "C2's graph was already too large for further inlining.",
        "Move the hot loop to a smaller method.",
    ),
    declare_reason(
        "virtual call",
        None,
        "The call has no dominant receiver type, so its target is found at run time.",
        "Give each receiver type its own call site, or reduce the types to two.",
    ),
    declare_reason(
        "disallowed by CompileCommand",
        Some(Policy),
        "A `dontinline` or `exclude` compile command names the callee.",
        "Remove the command.",
    ),
    declare_reason(
        "don't inline by annotation",
        None,
        "The JDK marks the callee with @DontInline.",
        "No change is possible outside the JDK.",
    ),
    declare_reason(
        "native method",
        None,
        "The callee is native, and has no intrinsic.",
        "Do more work in each call.",
    ),
    declare_reason(
        "never executed",
        Some(Transient),
        "The callee had not run when the caller was compiled.",
        "No change is needed.",
    ),
    declare_reason(
        "low call site frequency",
        Some(Transient),
        "The call was rare in the profile.",
        "No change is needed.",
    ),
    declare_reason(
        "unloaded signature classes",
        Some(Transient),
        "A class in the callee's signature was not yet loaded.",
        "Load the class before the caller becomes hot.",
    ),
];

/// The reason that JDK 25 logs when a dependency fails. For JDK 17 it is inferred.
pub const DEPENDENCY_FAILED: &str = "marked for deoptimization";
pub const UNKNOWN_INVALIDATION: &str = "unknown";

/// Each row applies to the reasons in its first column as well as to its own name.
pub const DEOPTIMIZATION_REASONS: [(&[&str], ReasonRow); 14] = [
    (
        &["unstable_fused_if", "unreached"],
        declare_reason(
            "unstable_if",
            None,
            "Execution took a branch that the profile had never seen, for which C2 emitted no code.",
            "Exercise every branch during warm-up, or move the varying branch out of the hot method.",
        ),
    ),
    (
        &["speculate_class_check", "bimorphic", "bimorphic_or_optimized_type_check"],
        declare_reason(
            "class_check",
            None,
            "A call or cast saw a type that was not in the profile.",
            "Keep the types at this site stable, or let it see all of them during warm-up.",
        ),
    ),
    (
        &["speculate_null_check"],
        declare_reason(
            "null_check",
            None,
            "A reference was null where the profile had never seen null.",
            "Avoid null on the hot path, and do not use NullPointerException for control flow.",
        ),
    ),
    (
        &["speculate_null_assert", "null_assert_or_unreached0"],
        declare_reason(
            "null_assert",
            None,
            "A reference was not null where it had always been null, or its class was not yet loaded.",
            "Let the site see an object during warm-up.",
        ),
    ),
    (
        &[],
        declare_reason(
            "range_check",
            None,
            "An array index failed a bounds check that C2 assumed would pass.",
            "Check the index explicitly, and do not use the exception for control flow.",
        ),
    ),
    (
        &[],
        declare_reason(
            "array_check",
            None,
            "An array store saw an array type that C2 did not expect.",
            "Keep the array's runtime type equal to its declared type.",
        ),
    ),
    (
        &[],
        declare_reason(
            "div0_check",
            None,
            "An integer was divided by zero.",
            "Check the divisor, and do not use ArithmeticException for control flow.",
        ),
    ),
    (
        &[
            "profile_predicate",
            "loop_limit_check",
            "auto_vectorization_check",
            "C1 predicate failed trap",
        ],
        declare_reason(
            "predicate",
            None,
            "A check that the compiler had hoisted out of a loop failed.",
            "No change is needed unless it repeats, since the loop is compiled again with the check inside.",
        ),
    ),
    (
        &["intrinsic_or_type_checked_inlining"],
        declare_reason(
            "intrinsic",
            None,
            "An intrinsic received operands that its fast path does not handle, such as an overflow.",
            "Keep exceptional operands off the hot path.",
        ),
    ),
    (
        &["uninitialized", "initialized"],
        declare_reason(
            "unloaded",
            Some(Transient),
            "The code reached a class that was not loaded or initialized when it was compiled.",
            "Load the class before the method becomes hot.",
        ),
    ),
    (
        &[],
        declare_reason(
            "unhandled",
            None,
            "An exception reached a path for which C2 emitted no code.",
            "Keep exceptions off the hot path.",
        ),
    ),
    (
        &["C1 code patch"],
        declare_reason(
            "C1 deoptimize for patching",
            Some(Transient),
            "C1 code reached a field or class that was not resolved when it was compiled.",
            "No change is needed.",
        ),
    ),
    (
        &[],
        declare_reason(
            DEPENDENCY_FAILED,
            Some(Transient),
            "A class was loaded or redefined, or a call site was retargeted, against an assumption of the code.",
            "Load all implementations before the method becomes hot.",
        ),
    ),
    (
        &[],
        declare_reason(
            UNKNOWN_INVALIDATION,
            Some(Transient),
            "The code was made not entrant, and the cause is unknown because this JDK logs none.",
            "Record with JDK 25 or later, which logs the reason.",
        ),
    ),
];

pub const CODE_CACHE_FULL: ReasonRow = declare_reason(
    "CodeCacheFull",
    Some(Limit),
    "The code cache was full, so HotSpot stopped compiling until it could free space.",
    "Raise -XX:ReservedCodeCacheSize.",
);
