//! Locates each function body in a module's binary, and validates it.

use std::ops::Range;

use rustc_hash::FxHashMap;
use wasmparser::{
    BinaryReader, FuncToValidate, FuncValidatorAllocations, FunctionBody, ValidatorResources,
};

use super::ValidationError;
use crate::ir::{FuncId, Immediate};

/// The maximum operand stack height. A two-byte call can push 1,000 values, so the size of the
/// body does not bound it.
const MAX_STACK_HEIGHT: u32 = 1 << 20;

const TRY_OPCODE: u8 = 0x06;
const THROW_REF_OPCODE: u8 = 0x0a;
const TRY_TABLE_OPCODE: u8 = 0x1f;

/// The properties of a function body that validation computes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FunctionSummary {
    pub operator_count: usize,
    /// The number of locals, including parameters.
    pub local_count: usize,
    /// Whether the body contains `try`, `try_table` or `throw_ref`, which are valid without any tag.
    pub uses_exceptions: bool,
}

/// The byte range of each function body, and the module properties that translating one requires.
#[derive(Debug, Default)]
pub(crate) struct Bodies {
    /// Imported functions have the lowest indices, and no entry in `entries`.
    pub(super) imported_count: usize,
    pub(super) entries: Vec<(Range<usize>, FuncToValidate<ValidatorResources>)>,
    /// The declarations that the IR cannot express, each with a description of the unsupported
    /// feature. The IR module has a placeholder for each.
    pub(super) unsupported_declarations: FxHashMap<(Immediate, u32), String>,
    /// Whether memory 0 has 64-bit addresses or a custom page size.
    pub(super) has_unsupported_memory: bool,
    /// The lowest constant offset of an active data segment.
    pub(super) min_data_address: Option<u64>,
    /// By function index: whether the function has neither an entry in the name section nor an export.
    pub is_unnamed: Vec<bool>,
}

impl Bodies {
    pub fn byte_len(&self, func: FuncId) -> usize {
        self.entries[func.index() - self.imported_count].0.len()
    }

    pub(super) fn get_body<'a>(&self, bytes: &'a [u8], func: FuncId) -> FunctionBody<'a> {
        let (range, unvalidated) = &self.entries[func.index() - self.imported_count];
        FunctionBody::new(BinaryReader::new_features(
            &bytes[range.clone()],
            range.start as u64,
            unvalidated.features,
        ))
    }

    pub fn validate(
        &self,
        bytes: &[u8],
        func: FuncId,
        allocations: &mut FuncValidatorAllocations,
    ) -> Result<FunctionSummary, ValidationError> {
        let FuncToValidate { ref resources, index, ty, features } =
            self.entries[func.index() - self.imported_count].1;
        let mut validator = FuncToValidate { resources, index, ty, features }
            .into_validator(std::mem::take(allocations));
        let mut reader = self.get_body(bytes, func).get_binary_reader();
        validator.read_locals(&mut reader)?;
        let mut summary = FunctionSummary {
            operator_count: 0,
            local_count: validator.len_locals() as usize,
            uses_exceptions: false,
        };
        while !reader.eof() {
            let offset = reader.original_position();
            reader.visit_operator(&mut validator.visitor(offset))??;
            summary.operator_count += 1;
            summary.uses_exceptions |=
                matches!(bytes[offset as usize], TRY_OPCODE | TRY_TABLE_OPCODE | THROW_REF_OPCODE);
            if validator.operand_stack_height() > MAX_STACK_HEIGHT {
                let message = format!(
                    "the operand stack height exceeds the limit of {MAX_STACK_HEIGHT} values"
                );
                return Err(ValidationError { message, offset });
            }
        }
        reader.finish_expression(&validator.visitor(reader.original_position()))?;
        *allocations = validator.into_allocations();
        Ok(summary)
    }
}
