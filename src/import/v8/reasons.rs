//! V8's reasons for bailouts and deoptimizations, each with an explanation and advice.
//! The names are V8's messages, from `bailout-reason.h` and `deoptimize-reason.h`.

use super::limits::list_inlining_flags;
use crate::import::outcome::{Outcome, Tracker};
use crate::stats::{Cause, Class, Reason, ReasonDescription, Topic};

pub(super) const BASELINE_TIER: &str = "BaselineTier";
pub(super) const FUNCTION_TOO_BIG: &str = "Function is too big to be optimized";
pub(super) const CALLEE_TOO_BIG: &str = "callee is too big to be inlined";
/// V8 gives this kind of deoptimization the reason `(unknown)`.
pub(super) const LAZY_DEOPTIMIZATION: &str = "deopt-lazy";
const OSR_ENTRY: &str = "prepare for on stack replacement (OSR)";
const OSR_EXIT: &str = "exit from OSR'd inner loop";

/// Reasons that share an explanation. A name that ends in `*` is a prefix.
struct Row<Kind> {
    names: &'static [&'static str],
    kind: Kind,
    explanation: &'static str,
    advice: &'static str,
}

const COMPILE_REASONS: &[Row<Class>] = &[
    Row {
        names: &[BASELINE_TIER],
        kind: Class::NotOptimized(Cause::Transient),
        explanation: "Sparkplug compiles a function once it is warm, before any optimizer does.",
        advice: "",
    },
    Row {
        names: &[FUNCTION_TOO_BIG],
        kind: Class::NotCompiled(Cause::Policy),
        explanation: "TurboFan skips a function whose bytecode exceeds a size limit, and Maglev \
                      compiles it late.",
        advice: "Split the function, or raise --max-optimized-bytecode-size on Node's command line.",
    },
    Row {
        names: &["Function contains a call with too many arguments"],
        kind: Class::NotCompiled(Cause::Limit),
        explanation: "A call has more arguments than the optimizer supports.",
        advice: "Pass the values in an array.",
    },
    Row {
        names: &["Optimization is always disabled", "Native function literal"],
        kind: Class::NotCompiled(Cause::Policy),
        explanation: "The function is excluded from optimization, as by %NeverOptimizeFunction.",
        advice: "Remove the exclusion from production code.",
    },
    Row {
        names: &[
            "Maglev optimized graph construction failed",
            "Maglev code generation failed",
            "Turbofan optimized graph construction failed",
            "Turbofan code generation failed",
            "Optimized graph construction failed",
            "Code generation failed",
        ],
        kind: Class::NotCompiled(Cause::Limit),
        explanation: "The compiler failed on this function and will not retry; V8 does not say why.",
        advice: "Split the function, so that the rest of it can be optimized.",
    },
    Row {
        names: &[
            "Bailed out due to dependency change",
            "Maps became deprecated during optimization",
        ],
        kind: Class::NotCompiled(Cause::Transient),
        explanation: "An object shape or constant that the compile relied on changed while it ran.",
        advice: "V8 retries; if it recurs, initialize objects fully in their constructors.",
    },
    Row {
        names: &["Function is being debugged", "LiveEdit"],
        kind: Class::NotCompiled(Cause::Transient),
        explanation: "A debugger is using the function.",
        advice: "Record without a debugger or coverage tool.",
    },
    Row {
        names: &["Job got cancelled", "The native context is detached", "no reason"],
        kind: Class::NotCompiled(Cause::Transient),
        explanation: "V8 dropped the compile before it finished.",
        advice: "",
    },
];

/// A transient deoptimization is no fault of the function.
const DEOPTIMIZATION_REASONS: &[Row<Option<Cause>>] = &[
    Row {
        names: &[OSR_ENTRY, OSR_EXIT],
        kind: Some(Cause::Transient),
        explanation: "Execution entered or left code for one loop, and the code stays valid.",
        advice: "",
    },
    Row {
        names: &[LAZY_DEOPTIMIZATION],
        kind: Some(Cause::Transient),
        explanation: "A call returned to code that had been invalidated in the meantime.",
        advice: "See the function's previous deoptimization for the cause.",
    },
    Row {
        names: &["embedded weak objects cleared", "dependent allocation site tenuring changed"],
        kind: Some(Cause::Transient),
        explanation: "The garbage collector invalidated an assumption of the code.",
        advice: "",
    },
    Row {
        names: &["Insufficient type feedback*", "First use of catch block"],
        kind: None,
        explanation: "Execution reached a path that had never run before the code was optimized.",
        advice: "Exercise the path during warm-up, or move rare paths into functions of their own.",
    },
    Row {
        names: &[
            "wrong map",
            "wrong instance type",
            "deprecated map",
            "instance migration failed",
            "map changed during operation",
        ],
        kind: None,
        explanation: "An object had a shape that the code had not seen.",
        advice: "Create objects with the same properties in the same order, and delete none.",
    },
    Row {
        names: &["wrong call target*", "wrong feedback cell"],
        kind: None,
        explanation: "A call reached another function than the one that the code expected.",
        advice: "Call one function from each hot call site, and create closures outside hot code.",
    },
    Row {
        names: &["wrong name", "unexpected name in keyed access", "wrong enum indices"],
        kind: None,
        explanation: "A computed property access used another key than before.",
        advice: "Use a Map for keys that vary.",
    },
    Row {
        names: &["overflow", "lost precision*", "minus zero", "NaN", "division by zero"],
        kind: None,
        explanation: "Arithmetic that was compiled for small integers gave another kind of number.",
        advice: "Truncate with `| 0` or Math.imul, or use fractional values from the start.",
    },
    Row {
        names: &["out of bounds", "hole*", "no initial element", "not an array index"],
        kind: None,
        explanation: "An access was outside an array or string, or at a missing element.",
        advice: "Check the index first, and fill arrays without gaps.",
    },
    Row {
        names: &["not a*", "not int32", "not unsigned int32", "not AdditiveSafeInteger", "Smi"],
        kind: None,
        explanation: "A value had another type than in all earlier executions.",
        advice: "Keep each variable, parameter and property to one type.",
    },
    Row {
        names: &["dependent prototype chain changed", "dependent initial map changed"],
        kind: None,
        explanation: "A prototype or an object shape that the code relied on was changed.",
        advice: "Finish setting up prototypes, and add all properties, before the hot code runs.",
    },
    Row {
        names: &["dependent field*", "dependent map was deprecated", "Storing to a constant field"],
        kind: None,
        explanation: "A property that the code assumed constant, or of one type, was reassigned.",
        advice: "Initialize the property with a value of its final type.",
    },
    Row {
        names: &["dependent property cell changed", "dependent context cell*", "const tracking*"],
        kind: None,
        explanation: "A global or captured variable that the code assumed constant was reassigned.",
        advice: "Declare it with `const`, or assign it before the hot code runs.",
    },
    Row {
        names: &["dependent allocation site transition changed"],
        kind: None,
        explanation: "Arrays from one literal began to hold another kind of element.",
        advice: "Keep each array to integers, to numbers or to objects.",
    },
    Row {
        names: &["(unknown)", "code dependencies"],
        kind: None,
        explanation: "The cause is unknown: V8 does not log it.",
        advice: "",
    },
];

const REPEAT: Row<Option<Cause>> = Row {
    names: &[],
    kind: Some(Cause::Transient),
    explanation: "Each thread optimizes the function separately, and another one deoptimized too.",
    advice: "",
};

fn find_row<Kind>(rows: &'static [Row<Kind>], name: &str) -> Option<&'static Row<Kind>> {
    let matches = |pattern: &&str| match pattern.strip_suffix('*') {
        Some(prefix) => name.starts_with(prefix),
        None => name == *pattern,
    };
    rows.iter().find(|row| row.names.iter().any(matches))
}

/// Whether the code stays valid after a deoptimization for `reason`.
pub(super) fn preserves_code(reason: &str) -> bool {
    [OSR_ENTRY, OSR_EXIT].contains(&reason)
}

pub(super) fn register_baseline_reason(tracker: &Tracker) -> Reason<Outcome> {
    let row = &COMPILE_REASONS[0];
    tracker.register_reason(BASELINE_TIER, row.kind, row.explanation, row.advice)
}

/// Registers the reason for which a compile gave no code. One that is not in the table is a limit
/// if `is_permanent`, and otherwise transient.
pub(super) fn register_bailout(
    tracker: &Tracker,
    name: &str,
    is_permanent: bool,
) -> Reason<Outcome> {
    let row = find_row(&COMPILE_REASONS[1..], name);
    if let Some(row) = row {
        return tracker.register_reason(name, row.kind, row.explanation, row.advice);
    }
    let cause = if is_permanent { Cause::Limit } else { Cause::Transient };
    // The prefix keeps the name distinct from the outcomes that have other classes.
    let name = format!("V8: {name}");
    tracker.register_reason(&name, Class::NotCompiled(cause), "V8 reported this bailout.", "")
}

pub(super) fn is_transient_deoptimization(reason: &str) -> bool {
    find_row(DEOPTIMIZATION_REASONS, reason).is_some_and(|row| row.kind == Some(Cause::Transient))
}

/// Describes V8's `reason`, if it is in the table, and returns the name to record.
///
/// Each worker warms up on its own, so one deoptimization in each of many is no loop. A repeat
/// therefore gets a name of its own, which is transient.
pub(super) fn describe_deoptimization(tracker: &Tracker, reason: &str, is_repeat: bool) -> String {
    let name = if is_repeat { format!("{reason} (in another thread)") } else { reason.into() };
    let row = if is_repeat { Some(&REPEAT) } else { find_row(DEOPTIMIZATION_REASONS, reason) };
    if let Some(row) = row {
        let mut description =
            ReasonDescription::new(Topic::Deoptimization, &name, row.explanation, row.advice);
        description.cause = row.kind;
        tracker.describe_reason(description);
    }
    name
}

pub(super) fn describe_inlining_limit(tracker: &Tracker) {
    let mut description = ReasonDescription::new(
        Topic::Inlining,
        CALLEE_TOO_BIG,
        "TurboFan does not inline a callee whose bytecode exceeds a size limit.",
        "Move the callee's rare paths into another function, or raise the limit.",
    );
    description.cause = Some(Cause::Policy);
    description.remedy = list_inlining_flags();
    tracker.describe_reason(description);
}
