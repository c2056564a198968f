//! Parses or decodes an input, and verifies or validates it.
//!
//! WebAssembly bodies are validated in parallel, and are translated only when they are needed.

use cranelift_entity::SecondaryMap;
use wasmparser::WasmFeatures;

use super::context::EngineContext;
use super::error::Error;
use super::input::{Input, InputFormat};
use super::parallel::map_in_order;
use crate::compiler::{Counter, Phase};
use crate::ir::{self, FuncId, Source};
use crate::wasm::{self, Bodies, FunctionSummary, ValidationError};

/// Validating fewer bytes than this takes less time than starting a thread.
const MIN_BYTES_PER_THREAD: usize = 50_000;

/// The validated and untranslated function bodies of a WebAssembly module.
pub(super) struct WasmBodies {
    pub bytes: Vec<u8>,
    pub bodies: Bodies,
    pub summaries: FunctionSummaries,
    /// The offset of the first use of a feature that can be compiled but not executed.
    pub unsupported_feature_offset: Option<u64>,
}

/// `None` for imports.
type FunctionSummaries = SecondaryMap<FuncId, Option<FunctionSummary>>;

pub(super) fn load_input(
    context: &EngineContext,
    input: Input,
) -> Result<(ir::Module, Option<WasmBodies>), Error> {
    let tracker = context.tracker();
    tracker.count(Counter::SourceBytes, input.bytes.len() as u64);
    let (bytes, source) = match input.format {
        InputFormat::Wasm => (input.bytes, Source::Binary { file: input.name.clone() }),
        InputFormat::Wat => {
            let _parse_phase = tracker.phase(Phase::Parse);
            assemble_text(&input.name, input.decode_text()?)?
        }
        InputFormat::Jir => {
            let _parse_phase = tracker.phase(Phase::Parse);
            let module = ir::parse(&input.name, input.decode_text()?)?;
            let bodies = module.funcs.iter().filter_map(|func| func.body.as_ref());
            tracker.count(Counter::FunctionsParsed, bodies.clone().count() as u64);
            tracker.count(Counter::Operators, bodies.map(|body| body.insts.len() as u64).sum());
            return Ok((module, None));
        }
    };
    let format_location = |error: &ValidationError| {
        source.location(error.offset as u32).unwrap_or_else(|| input.name.clone())
    };
    let mut unsupported_feature_offset = None;
    let (mut module, bodies, summaries) =
        validate_module(context, &bytes, wasm::EXECUTABLE_FEATURES)
            .or_else(|error| {
                unsupported_feature_offset = Some(error.offset);
                validate_module(context, &bytes, wasm::COMPILE_ONLY_FEATURES)
            })
            .map_err(|error| Error::Invalid {
                place: format_location(&error),
                cause: error.message,
            })?;
    let operator_counts = summaries.values().flatten().map(|summary| summary.operator_count as u64);
    tracker.count(Counter::Operators, operator_counts.sum());
    module.source = source;
    Ok((module, Some(WasmBodies { bytes, bodies, summaries, unsupported_feature_offset })))
}

fn assemble_text(file: &str, text: &str) -> Result<(Vec<u8>, Source), Error> {
    let source = Source::from_text(file, text);
    match wasm::assemble(text) {
        Ok((bytes, offset_map)) => {
            Ok((bytes, Source::Assembled { text: Box::new(source), offset_map }))
        }
        Err(error) => {
            let location = source.location(error.span().offset() as u32);
            let location = location.unwrap_or_else(|| file.to_owned());
            Err(Error::Invalid { place: location, cause: error.message() })
        }
    }
}

fn validate_module(
    context: &EngineContext,
    bytes: &[u8],
    features: WasmFeatures,
) -> Result<(ir::Module, Bodies, FunctionSummaries), ValidationError> {
    let tracker = context.tracker();
    let decode_phase = tracker.phase(Phase::Decode);
    let (module, bodies) = wasm::decode(bytes, features)?;
    drop(decode_phase);
    let funcs: Vec<FuncId> = module.defined_funcs().collect();
    let thread_count = match bytes.len() / MIN_BYTES_PER_THREAD {
        0 | 1 => 1,
        useful_thread_count => useful_thread_count.min(context.config.thread_count()),
    };
    let thread_results = map_in_order(&funcs, thread_count, |funcs| {
        let _validate_phase = tracker.phase(Phase::Validate);
        let mut allocations = Default::default();
        funcs
            .map(|&func| Ok((func, bodies.validate(bytes, func, &mut allocations)?)))
            .collect::<Result<Vec<_>, ValidationError>>()
    });
    // Functions are distributed in order, so some thread has found the module's first error.
    let (successes, failures): (Vec<_>, Vec<_>) =
        thread_results.into_iter().partition(Result::is_ok);
    let errors = failures.into_iter().filter_map(Result::err);
    if let Some(first_error) = errors.min_by_key(|error| error.offset) {
        return Err(first_error);
    }
    let mut summaries = SecondaryMap::with_capacity(module.funcs.len());
    for (func, summary) in successes.into_iter().flatten().flatten() {
        summaries[func] = Some(summary);
    }
    Ok((module, bodies, summaries))
}
