//! Fuzzes `.jir` text: a module that parses must round-trip through the printer, and must compile.
#![no_main]

use jitledger::ir::parse;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(module) = parse("input.jir", &String::from_utf8_lossy(bytes)) {
        let printed = module.to_string();
        let reparsed = parse("printed.jir", &printed).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(reparsed.to_string(), printed);
    }
    jitledger_fuzz::compile_input("input.jir", bytes);
});
