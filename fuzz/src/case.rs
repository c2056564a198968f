//! Generates a WebAssembly module that terminates quickly and is deterministic across engines.

use arbitrary::{Result, Unstructured};
use wasmparser::{ExternalKind, Parser, Payload};

/// The number of calls and loop iterations after which an instance traps.
const FUEL: u32 = 500;
const BOUNDARY_VALUES: [u64; 8] =
    [0, 1, u64::MAX, 1 << 31, 1 << 63, 0xffff, 0x7f80_0000, 0x7ff8_0000_0000_0000];

/// A module that imports nothing and exports everything, with arguments for its functions.
pub struct Case {
    pub bytes: Vec<u8>,
    pub(crate) exports: Vec<(ExternalKind, String)>,
    pub(crate) arguments: Vec<u64>,
}

impl Case {
    pub fn generate(input: &mut Unstructured) -> Result<Self> {
        let generate_argument = |_| match input.arbitrary()? {
            true => input.choose(&BOUNDARY_VALUES).copied(),
            false => input.arbitrary(),
        };
        let arguments = (0..7).map(generate_argument).collect::<Result<_>>()?;
        let mut module = wasm_smith::Module::new(make_smith_config(input.ratio(1, 3)?), input)?;
        module.ensure_termination(FUEL).expect("the bodies are valid");
        let bytes = module.to_bytes();
        let mut exports = Vec::new();
        for payload in Parser::new(0).parse_all(&bytes).flatten() {
            if let Payload::ExportSection(section) = payload {
                exports.extend(
                    section
                        .into_iter()
                        .flatten()
                        .map(|export| (export.kind, export.name.to_owned())),
                );
            }
        }
        Ok(Self { bytes, exports, arguments })
    }
}

/// Configures the features that the engine executes, except relaxed SIMD, whose results differ
/// between engines, and threads, with which a guest can block. `disallow_traps` lets a run reach more code.
fn make_smith_config(disallow_traps: bool) -> wasm_smith::Config {
    wasm_smith::Config {
        disallow_traps,
        canonicalize_nans: true,
        export_everything: true,
        max_imports: 0,
        min_types: 1,
        max_types: 8,
        min_funcs: 1,
        max_funcs: 8,
        max_instructions: 400,
        max_globals: 8,
        max_tags: 3,
        max_data_segments: 3,
        max_element_segments: 3,
        max_elements: 8,
        min_memories: 1,
        max_memory32_bytes: 3 << 16,
        memory_max_size_required: true,
        max_tables: 2,
        max_table_elements: 100,
        table_max_size_required: true,
        compact_imports_enabled: false,
        gc_enabled: false,
        memory64_enabled: false,
        relaxed_simd_enabled: false,
        threads_enabled: false,
        wide_arithmetic_enabled: false,
        ..Default::default()
    }
}

/// Expands the bits of an argument to a vector whose halves differ.
pub fn make_vector(bits: u64) -> u128 {
    u128::from(!bits.rotate_left(32)) << 64 | u128::from(bits)
}
