//! The committed version 1 ledger: unchanged, reformatted, truncated and corrupted.

use jitledger::report::{Diff, DiffOptions, Format, Report};
use jitledger::stats::{Idle, Tier};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use crate::support::*;

fn get_parse_error(text: impl AsRef<[u8]>) -> String {
    parse_ledger(text).unwrap_err().to_string()
}

fn find_line_number(substring: &str) -> usize {
    1 + VERSION_1.lines().position(|l| l.contains(substring)).unwrap()
}

#[test]
fn version_1_stays_readable() {
    let report = parse_ledger(VERSION_1).unwrap();
    assert_sums_hold(&report);
    assert!(report.complete);
    assert_eq!(report.runs[0].info.settings["tier"], "auto");
    assert_eq!(report.counters["Tokens"], Some(320));
    assert_eq!(report.rates["ParseSpeed"].value, Some(2000.0));
    assert_eq!(report.phases.time_ns, Some(1_000_000));
    assert_eq!(report.phases.abs_max_bytes, Some(10_240));
    assert_eq!(report.dispatches.unwrap().pairs["i32.add"]["jump"], 2);
    let [parse, area, untrusted, helper, _] = &report.methods[..] else {
        panic!("five methods were declared");
    };
    assert_eq!((parse.tier, parse.run_share), (Some(Tier::Baseline), Some(0.8)));
    assert_eq!(parse.held_back().unwrap().remedy, ["--optimize-try-catch"]);
    let optimized = area.code().unwrap();
    assert_eq!(optimized.at_loop.as_deref(), Some("app.toy:9:1"));
    assert_eq!(optimized.queued_ns, Some(40_000));
    assert_eq!(optimized.inlining[1].refused.as_deref(), Some("try/catch"));
    assert_eq!(untrusted.name, UNTRUSTED_TEXT);
    assert_eq!(helper.idle, Some(Idle::OnlyInlined));
}

#[test]
fn white_space_and_unknown_fields_are_ignored() {
    let clean = parse_ledger(VERSION_1).unwrap();
    for variant in [
        VERSION_1.replace('\n', "\r\n"),
        format!("\u{feff}{VERSION_1}"),
        format!("\n \n{}", VERSION_1.replace('\n', "  \n\n\t")),
        VERSION_1.replace(",\"", ",\t\""),
        VERSION_1.trim_end().into(),
        VERSION_1.replace(r#""id":"#, r#""later":[{}],"id":"#),
        VERSION_1.replace(r#""pid":"#, r#""later":1,"pid":"#),
    ] {
        assert_eq!(parse_ledger(variant).unwrap(), clean);
    }
}

#[test]
fn every_prefix_reads_as_incomplete() {
    let ledger = VERSION_1.trim_end();
    for length in 0..ledger.len() {
        let prefix = &ledger.as_bytes()[..length];
        let report = parse_ledger(prefix).unwrap();
        assert!(!report.complete);
        assert_sums_hold(&report);
        let is_in_prefix =
            |line: &&str| line.as_ptr().addr() + line.len() <= prefix.as_ptr_range().end.addr();
        let ended_lines = ledger.lines().filter(is_in_prefix);
        let ended_lines = ended_lines.filter(|line| line.starts_with(r#"{"attempt""#));
        assert_eq!(report.attempts().count(), ended_lines.count());
    }
}

#[test]
fn corruption_is_an_error_with_its_line_number() {
    for (from, to, cause) in [
        (r#""format_version":1"#, r#""format_version":3"#, "format version 3"),
        (r#""class":"abandoned""#, r#""class":"attempt""#, "exactly one outcome"),
        (r#"{"begin":{"id":1"#, r#"{"begin":{"id":2"#, "expected attempt 1"),
        (r#"{"attempt":{"id":1"#, r#"{"attempt":{"id":0"#, "not in progress"),
        (r#""id":3,"method":2"#, r#""id":3,"method":9"#, "method 9 is not declared"),
        (r#""callee":3"#, r#""callee":77"#, "method 77 is not declared"),
        (r#""id":4,"parent":3"#, r#""id":4,"parent":4"#, "phase 4 is not declared"),
        (r#""reason":"NotOptimizedCold""#, r#""reason":"Warm""#, "Warm is not declared"),
        (r#""reason":"NotOptimizedCold","#, "", "cannot end in CompiledBaseline"),
        (r#""time_ns":200000"#, r#""time_ns":7"#, "do not add up"),
        (r#""code_bytes":212"#, r#""code_bytes":-1"#, "expected u64 at column"),
        (r#"{"profile""#, r#"{"unknown""#, "unknown variant"),
        (r#""name":"Parse"}}"#, r#""name":"Par"#, "cut short"),
        (r#"{"finish":{}}"#, "\x1b[2J", "expected value"),
    ] {
        let error = get_parse_error(VERSION_1.replacen(from, to, 1));
        let location = format!("test.ledger:{}: ", find_line_number(from));
        assert!(error.starts_with(&location) && error.contains(cause), "{error}");
    }
    let line = VERSION_1.lines().count() + 1;
    let expected = format!("test.ledger:{line}: damaged ledger: a line follows the end");
    assert!(get_parse_error(VERSION_1.repeat(2)).starts_with(&expected));
}

#[test]
fn other_file_types_are_identified() {
    let utf16 = "\u{feff}{}".encode_utf16().flat_map(u16::to_le_bytes);
    let report = render_report(&parse_ledger(VERSION_1).unwrap(), Format::Json);
    for (content, cause) in [
        (utf16.collect::<Vec<_>>(), "UTF-16"),
        (b"\x1f\x8b\x08".into(), "gzip"),
        (b"\0asm\x01\0\0\0".into(), "WebAssembly module"),
        (report.into(), "JSON report"),
        (b"(module)\n".into(), "does not start with"),
    ] {
        let error = get_parse_error(content);
        assert!(error.starts_with("test.ledger: not a ledger: "), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn phases_over_the_depth_limit_are_rejected() {
    let mut ledger = VERSION_1.lines().next().unwrap().to_owned();
    for id in 1..=1000 {
        let parent = id - 1;
        ledger += &format!("\n{{\"phase\":{{\"id\":{id},\"parent\":{parent},\"name\":\"p\"}}}}");
    }
    let expected = "test.ledger:102: damaged ledger: phases nest more than 100 deep";
    assert_eq!(get_parse_error(ledger), expected);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 2000, ..Default::default() })]

    #[test]
    fn lines_moved_and_bytes_changed_give_an_error_or_a_report_that_adds_up(
        moves in prop::collection::vec(any::<(Index, Option<Index>)>(), 0..3),
        edits in prop::collection::vec(any::<(Index, u8)>(), 0..2),
    ) {
        let mut lines: Vec<_> = VERSION_1.lines().skip(1).collect();
        for (from, to) in moves {
            let line = lines.remove(from.index(lines.len()));
            if let Some(to) = to {
                lines.insert(to.index(lines.len()), line);
            }
        }
        let mut body = lines.join("\n").into_bytes();
        for (index, byte) in edits {
            *index.get_mut(&mut body) = byte;
        }
        let header = VERSION_1.split_inclusive('\n').next().unwrap();
        match parse_ledger([header.as_bytes(), &body].concat()) {
            Ok(report) => assert_sums_hold(&report),
            Err(error) => prop_assert!(error.line > Some(1), "{error}"),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, ..Default::default() })]

    #[test]
    fn any_numbers_give_an_error_or_a_report_in_every_format(
        edits in prop::collection::vec((any::<Index>(), select(&[0, 1, 4, 1 << 32, u64::MAX][..])), 1..4),
    ) {
        let mut text = VERSION_1.to_owned();
        for (index, number) in edits {
            let digits: Vec<_> = text.match_indices(|c: char| c.is_ascii_digit()).collect();
            let offset = index.get(&digits).0;
            let start = text[..offset].trim_end_matches(|c: char| c.is_ascii_digit()).len();
            let end = offset + text[offset..].find(|c: char| !c.is_ascii_digit()).unwrap();
            text.replace_range(start..end, &number.to_string());
        }
        match parse_ledger(&text) {
            Err(error) => prop_assert!(error.line.is_some(), "{error}"),
            Ok(once) => {
                let twice: Report = [once.clone(), once.clone()].into_iter().sum();
                for &format in Format::VARIANTS {
                    prop_assert!(render_report(&twice, format).ends_with('\n'));
                }
                for name in [None, Some("parse")] {
                    prop_assert!(twice.explain(name).unwrap().to_string().contains("parse"));
                }
                let diff = Diff::new(&once, &twice, DiffOptions::default());
                prop_assert!(diff.to_string().starts_with("The check passes."));
            }
        }
    }
}

#[test]
fn an_empty_or_torn_header_is_an_incomplete_run_with_a_warning() {
    let complete = parse_ledger(VERSION_1).unwrap();
    for content in ["", "\n", &VERSION_1[..5], &VERSION_1[..200]] {
        let mut report = complete.clone();
        let warnings =
            capture_log(log::Level::Warn, || report.merge(parse_ledger(content).unwrap()));
        assert!(warnings[0].starts_with("test.ledger: the ledger ends before"), "{warnings:?}");
        assert_eq!((report.complete, report.runs.len()), (false, 2));
        assert_eq!((&report.outcomes, &report.methods), (&complete.outcomes, &complete.methods));
        for &format in Format::VARIANTS {
            assert!(render_report(&parse_ledger(content).unwrap(), format).ends_with('\n'));
        }
    }
}

#[test]
fn an_error_in_a_large_ledger_has_its_line_number() {
    let header = VERSION_1.lines().next().unwrap();
    let create_line =
        |first| format!(r#"{{"methods":{{"first":{first},"list":[{{"name":"{first:0400}"}}]}}}}"#);
    let lines: Vec<_> =
        std::iter::once(header.into()).chain((0..12_000).map(create_line)).collect();
    assert_eq!(parse_ledger(lines.join("\n")).unwrap().methods.len(), 12_000);
    for index in [100, 300, 11_999] {
        let mut lines = lines.clone();
        lines[index].truncate(30);
        let expected = format!("test.ledger:{}: damaged ledger: the line is cut short", index + 1);
        assert_eq!(get_parse_error(lines.join("\n")), expected);
    }
}
