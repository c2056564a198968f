//! A small compiler, from formulas to a stack machine, with statistics of its own.
//!
//! `cargo run --example embed -- calc.ledger` prints its report, and writes a ledger that
//! `jitledger report`, `explain` and `diff` can read.

use std::error::Error;

use jitledger::ledger::Writer;
use jitledger::report::Report;
use jitledger::stats::{self, Cause, Class, Method, MethodId, OutcomeInfo, Tier, Why};
use strum::{IntoStaticStr, VariantArray};

// The statistics: three enums, and what each outcome means.

#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
pub(crate) enum Outcome {
    Attempted,
    Folded,
    Unfolded,
    TooLongToFold,
    InvalidFormula,
    Abandoned,
}

#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
pub(crate) enum Counter {
    Tokens,
    Instructions,
}

#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
pub(crate) enum Phase {
    Parse,
    Fold,
}

impl stats::Outcome for Outcome {
    fn info(self) -> OutcomeInfo {
        let (class, explanation, advice) = match self {
            Self::Attempted => (Class::Attempt, "A compile began.", ""),
            Self::Folded => (Class::Compiled(Tier::Optimized), "Constants folded.", ""),
            Self::Unfolded => (Class::Compiled(Tier::Baseline), "Kept as written.", ""),
            Self::TooLongToFold => (
                Class::NotOptimized(Cause::Policy),
                "Long formulas are not folded.",
                "Split it up.",
            ),
            Self::InvalidFormula => (Class::NotCompiled(Cause::Limit), "It does not parse.", ""),
            Self::Abandoned => (Class::Abandoned, "The compile never ended.", ""),
        };
        OutcomeInfo::new(class, explanation, advice)
    }
}

impl stats::Counter for Counter {}

pub(crate) type Tracker = stats::Tracker<Outcome, Counter, Phase>;

// Without this, the report has no memory metrics. The crate's tests install their own.
#[cfg(not(test))]
#[global_allocator]
static ALLOCATOR: stats::CountingAllocator<std::alloc::System> =
    stats::CountingAllocator::new(std::alloc::System);

// The compiler.

const FOLD_LIMIT: usize = 8;

pub(crate) const PROGRAM: [(&str, &str); 3] =
    [("seconds", "x 24 60 * 60 * *"), ("cubic", "x 2 * 3 + x * 5 + x * 7 +"), ("root", "x sqrt")];

#[derive(Clone, Copy)]
enum Instruction {
    Push(i64),
    Argument,
    Apply(fn(i64, i64) -> i64),
}

pub(crate) fn compile_all(tracker: &Tracker, program: &[(&str, &str)]) {
    let methods = tracker.declare_methods(program.iter().map(|&(name, _)| Method::new(name)));
    for (method, (_, formula)) in methods.ids().zip(program) {
        compile_formula(tracker, method, formula);
    }
}

fn compile_formula(tracker: &Tracker, method: MethodId, formula: &str) -> Option<Vec<Instruction>> {
    let attempt = tracker.attempt(method);
    let create_why = |detail| Why { detail, ..Why::default() };
    let code = match parse_formula(tracker, formula) {
        Ok(code) => code,
        Err(error) => {
            attempt.not_compiled(Outcome::InvalidFormula, create_why(error));
            return None;
        }
    };
    if code.len() > FOLD_LIMIT {
        let detail = format!("{} instructions; the limit is {FOLD_LIMIT}", code.len());
        attempt.baseline(Outcome::TooLongToFold, create_why(detail), emit_code(tracker, &code));
        return Some(code);
    }
    let code = fold_constants(tracker, code);
    attempt.optimized(emit_code(tracker, &code));
    Some(code)
}

fn parse_formula(tracker: &Tracker, formula: &str) -> Result<Vec<Instruction>, String> {
    let _phase = tracker.phase(Phase::Parse);
    let parse_token = |token: &str| {
        tracker.count(Counter::Tokens, 1);
        match token {
            "x" => Ok(Instruction::Argument),
            "+" => Ok(Instruction::Apply(i64::wrapping_add)),
            "*" => Ok(Instruction::Apply(i64::wrapping_mul)),
            _ => (token.parse().map(Instruction::Push))
                .map_err(|_| format!("unknown token `{token}`")),
        }
    };
    formula.split_whitespace().map(parse_token).collect()
}

fn fold_constants(tracker: &Tracker, code: Vec<Instruction>) -> Vec<Instruction> {
    use Instruction::{Apply, Push};
    let _phase = tracker.phase(Phase::Fold);
    let mut folded = Vec::new();
    for instruction in code {
        folded.push(instruction);
        if let [.., Push(a), Push(b), Apply(operator)] = folded[..] {
            folded.splice(folded.len() - 3.., [Push(operator(a, b))]);
        }
    }
    folded
}

/// Returns the size of the code.
fn emit_code(tracker: &Tracker, code: &[Instruction]) -> u64 {
    tracker.count(Counter::Instructions, code.len() as u64);
    size_of_val(code) as u64
}

#[cfg_attr(test, allow(dead_code))]
fn main() -> Result<(), Box<dyn Error>> {
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("info"));
    let tracker = match std::env::args_os().nth(1) {
        Some(path) => Tracker::builder().ledger(Writer::create(path)?).build(),
        None => Tracker::new(),
    };
    compile_all(&tracker, &PROGRAM);
    tracker.finish();
    print!("{}", Report::of(&tracker));
    Ok(())
}
