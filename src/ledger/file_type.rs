//! Identifies the files that users pass by mistake, in place of a ledger or a module.

/// Describes the file that starts with `prefix` and says what to do, if its type is recognized.
pub(crate) fn describe_file_type(prefix: &[u8]) -> Option<&'static str> {
    let text = prefix.trim_prefix("\u{feff}".as_bytes()).trim_ascii_start();
    Some(match prefix {
        [0xff, 0xfe, ..]
        | [0xfe, 0xff, ..]
        | [1..=0xff, 0, 1..=0xff, 0, ..]
        | [0, 1..=0xff, 0, 1..=0xff, ..] => "the file is UTF-16 text; save it as UTF-8",
        [0x1f, 0x8b, ..] => "the file is gzip data; decompress it first",
        [0, b'a', b's', b'm', ..] => "the file is a WebAssembly module",
        _ if text.starts_with(br#"{"format_version""#) => {
            "the file is a JSON report, which is made from a ledger"
        }
        _ => return None,
    })
}
