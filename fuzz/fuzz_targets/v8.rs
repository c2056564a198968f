//! Fuzzes the V8 importer. The input is a log, optionally followed by a zero byte and a trace.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    jitledger_fuzz::check_import(&bytes.splitn(2, |&byte| byte == 0).collect::<Vec<_>>());
});
