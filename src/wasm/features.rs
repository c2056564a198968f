//! The WebAssembly feature sets against which a module is validated.
//!
//! For a module that is valid only with a feature that cannot be executed, it finds that feature.

use wasmparser::{Validator, WasmFeatures};

/// The features that the engine can execute.
pub(crate) const EXECUTABLE_FEATURES: WasmFeatures = WasmFeatures::WASM2
    .union(WasmFeatures::EXCEPTIONS)
    .union(WasmFeatures::LEGACY_EXCEPTIONS)
    .union(WasmFeatures::EXTENDED_CONST)
    .union(WasmFeatures::RELAXED_SIMD)
    .union(WasmFeatures::TAIL_CALL)
    .union(WasmFeatures::THREADS);

/// The features that are accepted when a module is compiled but not executed. A function that
/// uses an unsupported one gets the outcome `NotCompiledUnhandledInstruction`.
pub(crate) const COMPILE_ONLY_FEATURES: WasmFeatures = WasmFeatures::all();

/// Each entry is added to the previous ones, because some proposals depend on others.
const UNSUPPORTED_FEATURES: [(WasmFeatures, &str); 8] = [
    (WasmFeatures::MULTI_MEMORY, "multiple memories"),
    (WasmFeatures::MEMORY64, "64-bit memories or tables (memory64)"),
    (WasmFeatures::FUNCTION_REFERENCES, "typed function references"),
    (WasmFeatures::GC, "garbage collection (GC)"),
    (WasmFeatures::WIDE_ARITHMETIC, "wide arithmetic"),
    (WasmFeatures::CUSTOM_PAGE_SIZES, "custom page sizes"),
    (WasmFeatures::STACK_SWITCHING, "stack switching"),
    (WasmFeatures::SHARED_EVERYTHING_THREADS, "shared-everything threads"),
];

/// Names the feature without which validation of `bytes` fails at `error_offset`.
pub(crate) fn find_unsupported_feature(bytes: &[u8], error_offset: u64) -> &'static str {
    let mut features = EXECUTABLE_FEATURES;
    let feature = UNSUPPORTED_FEATURES.into_iter().find(|&(feature, _)| {
        features |= feature;
        let error = Validator::new_with_features(features).validate_all(bytes).err();
        error.is_none_or(|error| error.offset() != error_offset)
    });
    feature.map_or("an experimental WebAssembly proposal", |(_, name)| name)
}
