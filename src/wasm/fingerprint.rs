//! Hashes a function's signature and body, to match unnamed functions between two builds of a module.
//!
//! Operands that a linker relocates are replaced by properties that relocation preserves:
//!
//! | operand | hashed as |
//! |---|---|
//! | function index | the callee's signature, and its name if it is imported |
//! | type or tag index | the signature |
//! | global index | the global's type and mutability |
//! | table, segment or GC type index | nothing |
//! | integer constant or memory offset that may be a data address | a placeholder |
//!
//! A function pointer is a small integer constant, indistinguishable from any other. A function
//! that contains one changes its fingerprint when the table is renumbered.

use wasmparser::{BlockType, Catch, MemArg, Operator, OperatorsReader, TryTable, ValType};
use xxhash_rust::xxh3::xxh3_64;

use super::Bodies;
use super::types::convert_value_type;
use crate::ir::{self, FuncId, Signature};

/// The address of the first data segment in `wasm-ld`'s default layout. Smaller constants are
/// hashed by value, unless the module has data there.
const DEFAULT_DATA_START: u64 = 1024;
/// Constants from 256 MiB up are hashed by value. The bound is fixed, because one derived from the
/// data segments would move when data is added.
const DATA_ADDRESS_LIMIT: u64 = 1 << 28;
/// Bounds the work per call instruction.
const MAX_IMPORT_NAME_BYTES: usize = 64;
/// An opcode byte from this value up is a prefix, which a LEB128 subopcode follows.
const FIRST_PREFIX_OPCODE: u8 = 0xfb;

impl Bodies {
    /// Returns the fingerprint of the defined function `func`, whose body must have been validated.
    /// `bytes` is the module's binary. Ledgers store the result, so it must not change between
    /// releases.
    pub fn compute_fingerprint(&self, module: &ir::Module, bytes: &[u8], func: FuncId) -> u64 {
        const VALIDATED: &str = "the body was validated";
        let has_low_data =
            self.min_data_address.is_some_and(|address| address < DEFAULT_DATA_START);
        let mut encoder = Encoder {
            module,
            min_address: if has_low_data { 0 } else { DEFAULT_DATA_START },
            buffer: Vec::with_capacity(2 * self.byte_len(func)),
        };
        encoder.encode_signature(module.signature(func));
        let mut locals = self.get_body(bytes, func).get_locals_reader().expect(VALIDATED);
        for _ in 0..locals.get_count() {
            let (count, ty) = locals.read().expect(VALIDATED);
            encoder.buffer.extend(count.to_le_bytes());
            encoder.encode_value_type(ty);
        }
        let mut operators = OperatorsReader::new(locals.get_binary_reader());
        while !operators.eof() {
            let start = operators.original_position() as usize;
            let operator = operators.read().expect(VALIDATED);
            encoder
                .encode_operator(&operator, &bytes[start..operators.original_position() as usize]);
        }
        xxh3_64(&encoder.buffer)
    }
}

/// Serializes a function without its relocatable operands.
struct Encoder<'a> {
    module: &'a ir::Module,
    /// The smallest constant that is treated as a data address.
    min_address: u64,
    buffer: Vec<u8>,
}

impl Encoder<'_> {
    #[inline]
    fn encode_operator(&mut self, operator: &Operator<'_>, encoding: &[u8]) {
        if !self.encode_relocatable_operands(operator) {
            return self.buffer.extend_from_slice(encoding);
        }
        let opcode_len = match encoding {
            [FIRST_PREFIX_OPCODE..=u8::MAX, subopcode @ ..] => {
                2 + subopcode.iter().take_while(|&&byte| byte & 0x80 != 0).count()
            }
            _ => 1,
        };
        self.buffer.extend_from_slice(&encoding[..opcode_len]);
    }

    /// Returns whether `operator` has a relocatable operand. If not, nothing is encoded.
    #[inline]
    fn encode_relocatable_operands(&mut self, operator: &Operator<'_>) -> bool {
        // Dispatches on the name that `wasmparser` gives the operand.
        macro_rules! encode_operand {
            (function_index $value:ident) => { encode_operand!(@call encode_callee *$value) };
            (type_index $value:ident) => { encode_operand!(@call encode_type_index *$value) };
            (tag_index $value:ident) => { encode_operand!(@call encode_tag *$value) };
            (global_index $value:ident) => { encode_operand!(@call encode_global *$value) };
            (blockty $value:ident) => { encode_operand!(@call encode_block_type *$value) };
            (try_table $value:ident) => { encode_operand!(@call encode_try_table $value) };
            (memarg $value:ident) => { encode_operand!(@call encode_memarg $value) };
            (@call $method:ident $argument:expr) => {{
                self.$method($argument);
                true
            }};
            ($name:ident $value:ident) => {{
                let _ = $value;
                const { is_omitted_operand(stringify!($name)) }
            }};
        }
        macro_rules! encode_operands {
            ($(@$proposal:ident $op:ident $({ $($name:ident: $ty:ty),* })? => $visit:ident ($($arity:tt)*))*) => {
                match operator {
                    $(Operator::$op $({ $($name),* })? => false $($(| encode_operand!($name $name))*)?,)*
                    _ => false,
                }
            };
        }
        match *operator {
            Operator::I32Const { value } => self.encode_integer(value.cast_unsigned().into()),
            Operator::I64Const { value } => self.encode_integer(value.cast_unsigned()),
            _ => return wasmparser::for_each_operator!(encode_operands),
        }
        true
    }

    #[inline]
    fn encode_integer(&mut self, value: u64) {
        let may_be_address = (self.min_address..DATA_ADDRESS_LIMIT).contains(&value);
        self.buffer.extend(if may_be_address { DEFAULT_DATA_START } else { value }.to_le_bytes());
    }

    fn encode_memarg(&mut self, memarg: &MemArg) {
        self.encode_integer(memarg.offset);
    }

    fn encode_value_type(&mut self, ty: ValType) {
        self.buffer.push(convert_value_type(ty).map_or(u8::MAX, |ty| ty as u8));
    }

    /// Appends a hash, so that the buffer grows by a constant amount per call instruction.
    fn encode_signature(&mut self, Signature { params, results }: &Signature) {
        let start = self.buffer.len();
        self.buffer.extend((params.len() as u32).to_le_bytes());
        self.buffer.extend(params.iter().chain(results).map(|&ty| ty as u8));
        let hash = xxh3_64(&self.buffer[start..]);
        self.buffer.truncate(start);
        self.buffer.extend(hash.to_le_bytes());
    }

    fn encode_type_index(&mut self, type_index: u32) {
        self.encode_signature(&self.module.types[type_index as usize]);
    }

    fn encode_callee(&mut self, function_index: u32) {
        let callee = &self.module.funcs[function_index as usize];
        self.encode_type_index(callee.ty.0);
        if let Some(import) = &callee.import {
            self.buffer.extend(import.name.bytes().take(MAX_IMPORT_NAME_BYTES));
        }
    }

    fn encode_tag(&mut self, tag_index: u32) {
        self.encode_type_index(self.module.tags[tag_index as usize].ty.0);
    }

    fn encode_global(&mut self, global_index: u32) {
        let global = &self.module.globals[global_index as usize];
        self.buffer.extend([global.ty as u8, global.mutable.into()]);
    }

    fn encode_block_type(&mut self, block_type: BlockType) {
        match block_type {
            BlockType::Empty => {}
            BlockType::Type(ty) => self.encode_value_type(ty),
            BlockType::FuncType(type_index) => self.encode_type_index(type_index),
        }
    }

    fn encode_try_table(&mut self, try_table: &TryTable) {
        self.encode_block_type(try_table.ty);
        for catch in &try_table.catches {
            let (Catch::One { label, .. }
            | Catch::OneRef { label, .. }
            | Catch::All { label }
            | Catch::AllRef { label }) = *catch;
            self.buffer.extend(label.to_le_bytes());
            if let Catch::One { tag, .. } | Catch::OneRef { tag, .. } = *catch {
                self.encode_tag(tag);
            }
        }
    }
}

/// Whether the operand that `wasmparser` calls `name` is an index that contributes nothing.
const fn is_omitted_operand(name: &str) -> bool {
    matches!(
        name.as_bytes(),
        b"table"
            | b"table_index"
            | b"dst_table"
            | b"src_table"
            | b"data_index"
            | b"elem_index"
            | b"struct_type_index"
            | b"array_type_index"
            | b"array_type_index_dst"
            | b"cont_type_index"
            | b"argument_index"
            | b"hty"
            | b"from_ref_type"
    )
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::wasm::{COMPILE_ONLY_FEATURES, assemble, decode};

    /// One declaration of each kind that a body can refer to by index.
    const DECLARATIONS: &str = r#"
        (type $pair (func (param i32) (result i32 i32)))
        (table $table 1 funcref) (global $counter (mut i32) (i32.const 0)) (tag $error (param i32))
        (global $limit i32 (i32.const 0)) (data $bytes "a") (elem $references func $callee)
        (func $callee (param i32)) (func $producer (result i32) i32.const 0)"#;

    /// Returns the fingerprint of `function`, in a module that starts with `extra_fields`.
    fn fingerprint_function(extra_fields: &str, function: &str) -> u64 {
        let text = format!(
            r#"(module (import "env" "open" (func $open)) (import "env" "close" (func $close))
            {extra_fields} (memory 1) {DECLARATIONS} (func {function}))"#
        );
        let (bytes, _) = assemble(&text).unwrap();
        let (module, bodies) = decode(&bytes, COMPILE_ONLY_FEATURES).unwrap();
        let func = FuncId(module.funcs.len() as u32 - 1);
        bodies.validate(&bytes, func, &mut Default::default()).unwrap();
        bodies.compute_fingerprint(&module, &bytes, func)
    }

    fn make_relocatable_function(address: u32) -> String {
        format!(
            "(param i32) (local i64)
            (call $callee (i32.load offset={address} (global.get $counter)))
            (call_indirect $table (type $pair) (i32.const {address}) (local.get 0)) drop
            (block (type $pair) (i32.const 1)) drop drop
            (drop (v128.load offset={address} (i32.wrap_i64 (i64.const {address}))))
            (drop (table.size $table)) (data.drop $bytes) (elem.drop $references)
            (drop (ref.func $callee)) (call $open)
            (drop (block (result i32) (try_table (catch $error 0) (throw $error (i32.const 7))) unreachable))"
        )
    }

    #[test]
    fn fingerprint_is_independent_of_indices_and_data_addresses() {
        // 200 entities of each kind also lengthen the LEB128 encoding of every index.
        let extra_fields = r#"(type (func (param f64))) (func) (table 1 externref) (tag)
            (global f32 (f32.const 0)) (data (i32.const 1024) "x") (elem func)"#;
        assert_eq!(
            fingerprint_function("", &make_relocatable_function(1024)),
            fingerprint_function(&extra_fields.repeat(200), &make_relocatable_function(70_000)),
        );
    }

    #[test]
    fn small_constants_are_addresses_in_a_module_with_data_at_low_addresses() {
        let data = r#"(data (i32.const 16) "x")"#;
        let [first, second] =
            [16, 48].map(|address| fingerprint_function(data, &make_relocatable_function(address)));
        assert_eq!(first, second);
    }

    #[test]
    fn different_functions_have_different_fingerprints() {
        let mut functions_by_fingerprint = HashMap::new();
        for function in [
            "",
            "(param i32)",
            "(param i64)",
            "(local i32)",
            "(local i32 i32)",
            "unreachable",
            "(result i32) unreachable",
            "(drop (i32.const 1))",
            "(drop (i32.const 2))",
            "(drop (i32.const -1))",
            "(drop (i32.const 4096))",
            "(drop (i32.const 0x9e3779b9))",
            "(drop (i64.const 1))",
            "(drop (f32.const 1))",
            "(drop (f32.const 2))",
            "(drop (i32.load (i32.const 0)))",
            "(drop (i32.load offset=4 (i32.const 0)))",
            "(drop (i32.load8_u (i32.const 0)))",
            "(drop (global.get $counter))",
            "(drop (global.get $limit))",
            "(param i32 i32) (drop (local.get 0))",
            "(param i32 i32) (drop (local.get 1))",
            "(call $open)",
            "(call $close)",
            "unreachable (call $callee) unreachable",
            "unreachable (call $producer) unreachable",
            "(data.drop $bytes)",
            "(elem.drop $references)",
            "(block (br 0))",
            "(block (br 1))",
            "(loop (br 0))",
        ] {
            let previous =
                functions_by_fingerprint.insert(fingerprint_function("", function), function);
            assert_eq!(previous, None, "collides with `{function}`");
        }
    }

    /// Ledgers store fingerprints, so a different value would break `diff` against older ledgers.
    #[test]
    fn fingerprint_is_stable_between_releases() {
        assert_eq!(
            fingerprint_function("", &make_relocatable_function(1024)),
            1_772_103_606_325_332_416
        );
    }
}
