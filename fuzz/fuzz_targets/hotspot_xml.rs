//! Fuzzes the importer of HotSpot's LogCompilation XML.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| jitledger_fuzz::check_import(&[bytes]));
