//! A speculative VM for arithmetic expressions, with three compiled tiers, a background compiler
//! and deoptimization. It uses only the tracker, so it needs none of the crate's features.
//!
//! `cargo run --example speculative_vm -- vm.ledger` prints its findings, and writes a ledger that
//! `jitledger report`, `explain` and `diff` can read.

use std::error::Error;
use std::mem::{self, Discriminant};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use jitledger::ledger::Writer;
use jitledger::report::Report;
use jitledger::stats::{
    self, Builder, Cause, Class, Deoptimization, DetachedAttempt, ExitKind, Method, MethodId,
    OutcomeInfo, ReasonDescription, RunExit, Samples, Tier, TierId, Topic, Why,
};
use strum::{IntoStaticStr, VariantArray};

// The statistics.

#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
pub(crate) enum Outcome {
    Attempted,
    Optimized,
    Generic,
    NoTypeFeedback,
    DegreeTooHigh,
    Abandoned,
}

#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
pub(crate) enum Counter {
    Calls,
}

#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
pub(crate) enum Phase {
    Expand,
    Emit,
}

impl stats::Outcome for Outcome {
    fn info(self) -> OutcomeInfo {
        let (class, explanation, advice) = match self {
            Self::Attempted => (Class::Attempt, "A compile began.", ""),
            Self::Optimized => (Class::Compiled(Tier::Optimized), "Code for one type.", ""),
            Self::Generic => (Class::Compiled(Tier::Baseline), "Code for any type.", ""),
            Self::NoTypeFeedback => {
                (Class::NotOptimized(Cause::Transient), "Too few calls to speculate on.", "")
            }
            Self::DegreeTooHigh => (
                Class::NotCompiled(Cause::Limit),
                "The polynomial has too many coefficients.",
                "Split the expression.",
            ),
            Self::Abandoned => (Class::Abandoned, "The compile did not end.", ""),
        };
        OutcomeInfo::new(class, explanation, advice)
    }
}

impl stats::Counter for Counter {}

pub(crate) type Tracker = stats::Tracker<Outcome, Counter, Phase>;

/// Each tier's name and class, and the calls since the last deoptimization that request it.
const TIERS: [(&str, Tier, u32); 4] = [
    ("interpreter", Tier::Interpreter, 0),
    ("closures", Tier::Baseline, 10),
    ("typed", Tier::Optimized, 100),
    ("polynomial", Tier::Optimized, 500),
];

const WRONG_TYPE: &str = "wrong argument type";
const MAX_DEGREE: usize = 4;

/// One call in this many is timed, and represents all of them.
const SAMPLE_INTERVAL: u32 = 16;

pub(crate) fn configure_tracker() -> Builder<Outcome, Counter, Phase> {
    Tracker::builder().tiers(TIERS.map(|(name, class, _)| (name, class)))
}

// The language: functions of one argument, on wrapping integers or on floats.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Int(i64),
    Float(f64),
}

#[derive(Clone)]
pub(crate) enum Expression {
    Argument,
    Constant(i32),
    Add(Box<[Expression; 2]>),
    Multiply(Box<[Expression; 2]>),
}

trait Number: Copy + Send + 'static {
    fn from_constant(constant: i32) -> Self;
    fn add(self, other: Self) -> Self;
    fn multiply(self, other: Self) -> Self;
}

impl Number for i64 {
    fn from_constant(constant: i32) -> Self {
        constant.into()
    }
    fn add(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
    fn multiply(self, other: Self) -> Self {
        self.wrapping_mul(other)
    }
}

impl Number for f64 {
    fn from_constant(constant: i32) -> Self {
        constant.into()
    }
    fn add(self, other: Self) -> Self {
        self + other
    }
    fn multiply(self, other: Self) -> Self {
        self * other
    }
}

impl Value {
    fn to_float(self) -> f64 {
        match self {
            Self::Int(value) => value as f64,
            Self::Float(value) => value,
        }
    }
}

/// Dynamically typed arithmetic, which checks the types of its operands in each operation.
impl Number for Value {
    fn from_constant(constant: i32) -> Self {
        Self::Int(constant.into())
    }
    fn add(self, other: Self) -> Self {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => Self::Int(a.add(b)),
            _ => Self::Float(self.to_float() + other.to_float()),
        }
    }
    fn multiply(self, other: Self) -> Self {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => Self::Int(a.multiply(b)),
            _ => Self::Float(self.to_float() * other.to_float()),
        }
    }
}

type Closure<T> = Box<dyn Fn(T) -> T + Send>;

impl Expression {
    /// Returns `(x + 1) * (x + 2) * ... * (x + degree)`.
    pub(crate) fn build_product(degree: i32) -> Self {
        let factors = (1..=degree).map(|k| Self::Add([Self::Argument, Self::Constant(k)].into()));
        factors.fold(Self::Constant(1), |product, factor| Self::Multiply([product, factor].into()))
    }

    pub(crate) fn interpret(&self, argument: Value) -> Value {
        match self {
            Self::Argument => argument,
            Self::Constant(constant) => Value::from_constant(*constant),
            Self::Add(pair) => pair[0].interpret(argument).add(pair[1].interpret(argument)),
            Self::Multiply(pair) => {
                pair[0].interpret(argument).multiply(pair[1].interpret(argument))
            }
        }
    }

    /// Emits one closure for each node, and adds their sizes to `code_bytes`.
    fn emit_closures<T: Number>(&self, code_bytes: &mut usize) -> Closure<T> {
        let mut emit_operand = |operand: &Self| operand.emit_closures::<T>(code_bytes);
        let closure: Closure<T> = match self {
            Self::Argument => Box::new(|argument| argument),
            &Self::Constant(constant) => Box::new(move |_| T::from_constant(constant)),
            Self::Add(pair) => {
                let [a, b] = pair.each_ref().map(&mut emit_operand);
                Box::new(move |argument| a(argument).add(b(argument)))
            }
            Self::Multiply(pair) => {
                let [a, b] = pair.each_ref().map(&mut emit_operand);
                Box::new(move |argument| a(argument).multiply(b(argument)))
            }
        };
        *code_bytes += size_of_val(&*closure);
        closure
    }

    /// Returns the coefficients of the expression as a polynomial, in ascending order of power.
    fn expand<T: Number>(&self) -> Vec<T> {
        let terms: Vec<(usize, T)> = match self {
            Self::Argument => vec![(1, T::from_constant(1))],
            Self::Constant(constant) => vec![(0, T::from_constant(*constant))],
            Self::Add(pair) => {
                pair.iter().flat_map(|e| e.expand().into_iter().enumerate()).collect()
            }
            Self::Multiply(pair) => {
                let [left, right] = pair.each_ref().map(Self::expand::<T>);
                let products = left.iter().enumerate().flat_map(|(i, &a)| {
                    right.iter().enumerate().map(move |(j, &b)| (i + j, a.multiply(b)))
                });
                products.collect()
            }
        };
        let mut coefficients = Vec::new();
        for (power, coefficient) in terms {
            coefficients.resize(coefficients.len().max(power + 1), T::from_constant(0));
            coefficients[power] = coefficients[power].add(coefficient);
        }
        coefficients
    }
}

// The compiler, which runs on a thread of its own.

/// Compiled code. The typed variants are valid only for an argument of their type.
enum Code {
    Generic(Closure<Value>),
    Int(Closure<i64>),
    Float(Closure<f64>),
}

struct Request {
    function_index: usize,
    tier_index: usize,
    body: Expression,
    /// The type to speculate on is that of this argument.
    last_argument: Value,
    /// Begun on the VM's thread, so that the time in the queue is recorded.
    attempt: DetachedAttempt<Outcome>,
}

struct Response {
    function_index: usize,
    tier_index: usize,
    /// `None` after a bailout.
    code: Option<Code>,
}

fn compile_request(tracker: &Tracker, request: Request) -> Response {
    let Request { function_index, tier_index, body, last_argument, mut attempt } = request;
    let is_top_tier = tier_index + 1 == TIERS.len();
    let is_baseline = TIERS[tier_index].1 == Tier::Baseline;
    let mut code_bytes = 0;
    let scope = attempt.enter();
    let result = match last_argument {
        _ if is_baseline => compile_body(tracker, &body, false, &mut code_bytes).map(Code::Generic),
        Value::Int(_) => compile_body(tracker, &body, is_top_tier, &mut code_bytes).map(Code::Int),
        Value::Float(_) => {
            compile_body(tracker, &body, is_top_tier, &mut code_bytes).map(Code::Float)
        }
    };
    drop(scope);
    match &result {
        Ok(_) if is_baseline => {
            attempt.baseline(Outcome::NoTypeFeedback, Why::default(), code_bytes as u64);
        }
        Ok(_) => attempt.optimized(code_bytes as u64),
        Err(degree) => {
            let detail = format!("degree {degree}; the limit is {MAX_DEGREE}");
            attempt.not_compiled(Outcome::DegreeTooHigh, Why { detail, ..Why::default() });
        }
    }
    Response { function_index, tier_index, code: result.ok() }
}

/// Fails with the degree of `body` if it is to be expanded and that exceeds `MAX_DEGREE`.
fn compile_body<T: Number>(
    tracker: &Tracker,
    body: &Expression,
    expand: bool,
    code_bytes: &mut usize,
) -> Result<Closure<T>, usize> {
    if !expand {
        let _phase = tracker.phase(Phase::Emit);
        return Ok(body.emit_closures(code_bytes));
    }
    let _phase = tracker.phase(Phase::Expand);
    let coefficients = body.expand::<T>();
    let degree = coefficients.len() - 1;
    if degree > MAX_DEGREE {
        return Err(degree);
    }
    *code_bytes = size_of_val(&coefficients[..]);
    Ok(Box::new(move |argument| {
        coefficients.iter().rfold(T::from_constant(0), |sum, &c| sum.multiply(argument).add(c))
    }))
}

// The VM.

pub(crate) struct Function {
    pub name: &'static str,
    pub body: Expression,
    /// Whether its caller switches between integer and float arguments after each batch.
    pub alternates_types: bool,
}

struct FunctionState {
    id: MethodId,
    body: Expression,
    /// The installed code and the index of its tier. `None` while it is interpreted.
    code: Option<(usize, Code)>,
    /// The number of calls since the last deoptimization or change of the argument's type.
    call_count: u32,
    argument_type: Option<Discriminant<Value>>,
    is_queued: bool,
    /// Tiers from this index on are not requested, because a compile bailed out.
    tier_limit: usize,
}

struct Vm<'t> {
    tracker: &'t Tracker,
    tier_ids: [TierId; TIERS.len()],
    functions: Vec<FunctionState>,
    requests: Sender<Request>,
    responses: Receiver<Response>,
}

impl Vm<'_> {
    fn call_function(&mut self, function_index: usize, argument: Value) -> Value {
        while let Ok(response) = self.responses.try_recv() {
            self.install_code(response);
        }
        self.tracker.count(Counter::Calls, 1);
        let function = &mut self.functions[function_index];
        let argument_type = Some(mem::discriminant(&argument));
        if mem::replace(&mut function.argument_type, argument_type) != argument_type {
            function.call_count = 0;
        }
        function.call_count += 1;

        let start = function.call_count.is_multiple_of(SAMPLE_INTERVAL).then(Instant::now);
        let result = match (&function.code, argument) {
            (Some((_, Code::Generic(code))), _) => code(argument),
            (Some((_, Code::Int(code))), Value::Int(value)) => Value::Int(code(value)),
            (Some((_, Code::Float(code))), Value::Float(value)) => Value::Float(code(value)),
            (Some((tier_index, _)), _) => {
                let mut deoptimization = Deoptimization::new(WRONG_TYPE);
                deoptimization.tier = Some(self.tier_ids[*tier_index]);
                self.tracker.record_deoptimization(function.id, deoptimization);
                function.code = None;
                function.body.interpret(argument)
            }
            (None, _) => function.body.interpret(argument),
        };
        let tier_index = function.code.as_ref().map_or(0, |&(tier_index, _)| tier_index);
        if let Some(start) = start {
            let samples = Samples::new(1, start.elapsed() * SAMPLE_INTERVAL);
            self.tracker.add_samples(function.id, self.tier_ids[tier_index], samples);
        }
        self.request_tier(function_index, tier_index + 1, argument);
        result
    }

    /// Queues a compile for the tier at `tier_index`, if the function has reached its threshold.
    fn request_tier(&mut self, function_index: usize, tier_index: usize, last_argument: Value) {
        let function = &mut self.functions[function_index];
        if function.is_queued
            || tier_index >= function.tier_limit
            || function.call_count < TIERS[tier_index].2
        {
            return;
        }
        function.is_queued = true;
        let mut attempt = self.tracker.detached_attempt(function.id);
        attempt.in_tier(self.tier_ids[tier_index]);
        let body = function.body.clone();
        let request = Request { function_index, tier_index, body, last_argument, attempt };
        self.requests.send(request).expect("the compiler thread outlives the VM");
    }

    fn install_code(&mut self, Response { function_index, tier_index, code }: Response) {
        let function = &mut self.functions[function_index];
        function.is_queued = false;
        let Some(code) = code else {
            function.tier_limit = tier_index;
            return;
        };
        let replaced_code = function.code.replace((tier_index, code));
        if let Some((replaced_tier_index, _)) = replaced_code {
            self.tracker.discard_code(function.id, self.tier_ids[replaced_tier_index], false);
        }
    }

    fn wait_for_compiler(&mut self) {
        while self.functions.iter().any(|function| function.is_queued) {
            let response = self.responses.recv().expect("the compiler thread outlives the VM");
            self.install_code(response);
        }
    }
}

pub(crate) const BATCH_COUNT: usize = 12;
const ROUNDS_PER_BATCH: usize = 4;
const CALLS_PER_ROUND: i32 = 250;

/// Calls each function of `program` in batches, finishes the run, and passes the index of the
/// function, the argument and the result of each call to `on_result`.
pub(crate) fn run_program(
    tracker: &Tracker,
    program: &[Function],
    mut on_result: impl FnMut(usize, Value, Value),
) {
    tracker.describe_reason(ReasonDescription::new(
        Topic::Deoptimization,
        WRONG_TYPE,
        "The code was specialized for another type of argument.",
        "Pass only integers or only floats.",
    ));
    let methods = tracker.declare_methods((1..).zip(program).map(|(line, function)| {
        Method::new(function.name).location(format!("program.expr:{line}"))
    }));
    let functions = methods.ids().zip(program).map(|(id, function)| FunctionState {
        id,
        body: function.body.clone(),
        code: None,
        call_count: 0,
        argument_type: None,
        is_queued: false,
        tier_limit: TIERS.len(),
    });
    let tier_ids = TIERS.map(|(name, ..)| tracker.tier(name).expect("every tier is declared"));
    let (requests, request_queue) = mpsc::channel();
    let (response_queue, responses) = mpsc::channel();

    thread::scope(|scope| {
        scope.spawn(move || {
            let mut responses =
                request_queue.iter().map(|request| compile_request(tracker, request));
            responses.try_for_each(|response| response_queue.send(response)).is_ok()
        });
        let mut vm = Vm { tracker, tier_ids, functions: functions.collect(), requests, responses };
        for round in 0..BATCH_COUNT * ROUNDS_PER_BATCH {
            let is_odd_batch = !(round / ROUNDS_PER_BATCH).is_multiple_of(2);
            for (index, function) in program.iter().enumerate() {
                for number in 0..CALLS_PER_ROUND {
                    let argument = match function.alternates_types && is_odd_batch {
                        true => Value::Float(number.into()),
                        false => Value::Int(number.into()),
                    };
                    on_result(index, argument, vm.call_function(index, argument));
                }
            }
            // Each round can then raise a function by one tier, however slow the compiler thread is.
            vm.wait_for_compiler();
        }
    });
    tracker.set_exit(RunExit::new(ExitKind::Return, Some(0), ""));
    tracker.finish();
}

/// Returns a function that reaches the top tier, one that exceeds its limit, and one that
/// deoptimizes in each batch.
pub(crate) fn build_program() -> [Function; 3] {
    [("quadratic", 2, false), ("sextic", 6, false), ("mixed", 3, true)].map(
        |(name, degree, alternates_types)| Function {
            name,
            body: Expression::build_product(degree),
            alternates_types,
        },
    )
}

#[cfg_attr(test, allow(dead_code))]
fn main() -> Result<(), Box<dyn Error>> {
    let tracker = match std::env::args_os().nth(1) {
        Some(path) => configure_tracker().ledger(Writer::create(path)?).build(),
        None => configure_tracker().build(),
    };
    let mut checksum = 0.0;
    run_program(&tracker, &build_program(), |_, _, result| checksum += result.to_float());
    println!("checksum {checksum:e}\n");
    print!("{}", Report::of(&tracker).explain(None)?);
    Ok(())
}
