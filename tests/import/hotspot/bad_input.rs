//! Logs that are truncated, corrupt, of another version, or saved with other line endings.

use std::fs;

use jitledger::report::Report;

use super::support::*;

fn format_import_error(content: impl AsRef<[u8]>) -> String {
    let message = import_content(content).map(drop).unwrap_err().to_string();
    assert!(message.contains("input.log"), "{message}");
    message
}

fn serialize_methods(report: &Report) -> String {
    serde_json::to_string(&report.methods).unwrap()
}

#[test]
fn line_endings_and_byte_order_mark_do_not_change_the_result() {
    let xml = read_log_text("25/demoted.xml");
    let expected = import_content(&xml).unwrap();
    let actual = import_content(format!("\u{feff}{}", xml.replace('\n', "\r\n\r\n\t"))).unwrap();
    assert_eq!(serialize_methods(&actual), serialize_methods(&expected));
    assert_eq!(actual.runs[0].info, expected.runs[0].info);
    assert_eq!(join_notes(&actual), join_notes(&expected));
}

#[test]
fn truncated_xml_keeps_every_complete_record() {
    let xml = read_log_text("17/demoted.xml");
    let start = xml.find("<tty>").unwrap();
    for length in (start..xml.find("<hotspot_log_done").unwrap()).step_by(997) {
        let report = import_content(&xml[..length]).unwrap();
        assert!(!report.complete);
        let is_compile = |line: &&str| {
            line.starts_with("<nmethod") && line.ends_with("/>") && !line.contains("'c2n'")
        };
        let code_count = report.attempts().filter(|(_, a)| a.code_bytes.is_some()).count();
        assert_eq!(code_count, xml[..length].lines().filter(is_compile).count());
        assert!(!join_notes(&report).contains("Malformed"), "at length {length}");
    }
}

#[test]
fn malformed_line_is_skipped_and_reported() {
    let xml = read_log_text("25/demoted.xml");
    let line_number = xml.lines().position(|line| line == "<tty>").unwrap() + 2;
    let report = import_content(xml.replace("<tty>\n", "<tty>\n<writer thread='\n")).unwrap();
    assert!(join_notes(&report).contains(&format!("skipped: 1, from line {line_number}.")));
    assert_eq!(serialize_methods(&report), serialize_methods(&import_content(xml).unwrap()));
}

#[test]
fn truncated_jfr_keeps_its_earlier_samples() {
    let jfr = fs::read(get_log_path("25/new.jfr")).unwrap();
    let report = import_content(&jfr[..jfr.len() * 9 / 10]).unwrap();
    assert!(!report.complete);
    let sample_count = report.sample_count.unwrap();
    assert!(0 < sample_count && Some(sample_count) < import_content(&jfr).unwrap().sample_count);
    assert!(format_import_error(&jfr[..1000]).contains("truncated before the end of its header"));
}

#[test]
fn repeated_jfr_chunk_is_counted_once() {
    let jfr = fs::read(get_log_path("25/old.jfr")).unwrap();
    let sample_count = import_content(&jfr).unwrap().sample_count;
    assert_eq!(import_content(jfr.repeat(2)).unwrap().sample_count, sample_count);
}

#[test]
fn corrupt_jfr_is_an_error_with_an_offset() {
    let mut jfr = fs::read(get_log_path("25/old.jfr")).unwrap();
    // The size of the first event.
    jfr[68..77].fill(0xff);
    assert!(format_import_error(jfr).contains("at byte offset 68"));
}

#[test]
fn unsupported_version_is_an_error() {
    let xml = read_log_text("25/demoted.xml").replace("version='160 1'", "version='170 1'");
    assert!(format_import_error(xml).contains("input.log:2: unsupported version 170 1"));
    let mut jfr = fs::read(get_log_path("25/old.jfr")).unwrap();
    jfr[5] = 3;
    assert!(format_import_error(jfr).contains("unsupported version 3.1"));
}

#[test]
fn log_without_compiles_is_an_error() {
    let xml = "<hotspot_log version='160 1' process='1' time_ms='1'>\n<tty>\n</tty>\n";
    assert!(format_import_error(xml).contains("-XX:+LogCompilation"));
}

#[test]
fn overlong_line_is_refused() {
    let xml =
        format!("<hotspot_log version='160 1' process='1' time_ms='1'>\n{}", "x".repeat(17 << 20));
    assert!(format_import_error(xml).contains("input.log:2: the line exceeds the limit"));
}
