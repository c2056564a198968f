//! Fuzzes the importer of JFR recordings. An input of odd length is imported beside an XML log,
//! since the importer reads other fields then.
#![no_main]

const XML_LOG: &[u8] = include_bytes!("../../tests/import/hotspot/logs/25/old.xml");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    jitledger_fuzz::check_import(&[bytes, XML_LOG][..1 + bytes.len() % 2]);
});
