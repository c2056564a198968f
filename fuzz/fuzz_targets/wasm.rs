//! Fuzzes WebAssembly: a generated module must behave identically in every tier. A module that uses
//! any proposal, or has corrupted bytes, must be rejected or compiled.
#![no_main]

use arbitrary::{Result, Unstructured};
use jitledger_fuzz::{Case, assert_tiers_agree, compile_input, interpret_case};

fn generate_and_check(input: &mut Unstructured) -> Result<()> {
    let mutations = (0..input.int_in_range(0..=3)?).map(|_| input.arbitrary::<(u16, u8)>());
    let mutations = mutations.collect::<Result<Vec<_>>>()?;
    let mut bytes = if input.ratio(1, 4)? {
        wasm_smith::Module::new(input.arbitrary()?, input)?.to_bytes()
    } else {
        let case = Case::generate(input)?;
        if mutations.is_empty() {
            assert_tiers_agree(&case, &interpret_case(&case));
        }
        case.bytes
    };
    for (offset, byte) in mutations {
        let offset = usize::from(offset) % bytes.len();
        bytes[offset] = byte;
    }
    compile_input("input.wasm", &bytes);
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An error only means that no module can be generated from `bytes`.
    let _ = generate_and_check(&mut Unstructured::new(bytes));
});
