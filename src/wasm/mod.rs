//! The WebAssembly front end: version 2.0, plus the proposals in `features`.
//!
//! Declarations are decoded eagerly. Each body is validated, and later translated, independently.

mod atomics;
mod bodies;
mod control;
mod decode;
mod error;
mod features;
mod fingerprint;
mod legacy_exceptions;
mod operator_name;
mod stack;
mod text;
mod translate;
mod translator;
mod types;

pub(crate) use bodies::{Bodies, FunctionSummary};
pub(crate) use decode::decode;
pub(crate) use error::{TranslationError, ValidationError};
pub(crate) use features::{COMPILE_ONLY_FEATURES, EXECUTABLE_FEATURES, find_unsupported_feature};
pub(crate) use text::assemble;
pub(crate) use translate::translate;
