//! Parses one line of V8's log, as `src/logging/log.cc` writes it.
//! The format is not CSV: nothing is quoted, and a function's name may contain commas.

use std::borrow::Cow;
use std::str::FromStr;

use super::history::{CodeKey, Tier};

/// The values of `v8::StateTag` that are told apart.
pub(super) mod vm_state {
    pub const JAVASCRIPT: u8 = 0;
    pub const GARBAGE_COLLECTION: u8 = 1;
    pub const EXTERNAL: u8 = 6;
    pub const ATOMICS_WAIT: u8 = 7;
    pub const IDLE: u8 = 8;
    pub const IDLE_EXTERNAL: u8 = 10;
}

#[derive(Debug, PartialEq)]
pub(super) enum Record<'a> {
    Version {
        major: u32,
        text: String,
    },
    Platform(&'a str),
    ProfilerBegin {
        interval_us: u32,
    },
    ProfilerEnd,
    CodeCreation {
        time_us: u64,
        address: u64,
        size: u32,
        code: Code<'a>,
    },
    CodeMove {
        from: u64,
        to: u64,
    },
    /// The `SharedFunctionInfo`, which identifies a function, was moved by the garbage collector.
    FunctionMove {
        from: u64,
        to: u64,
    },
    SourceInfo(SourceInfo<'a>),
    Deoptimization {
        time_us: u64,
        address: u64,
        kind: &'a str,
        position: &'a str,
        reason: &'a str,
    },
    OptimizationDisabled {
        name: &'a str,
        reason: &'a str,
    },
    Tick(Tick),
    InlineCache(InlineCache<'a>),
    Other,
}

#[derive(Debug, PartialEq)]
pub(super) enum Code<'a> {
    Function {
        name: &'a str,
        position: Position<'a>,
        function_address: u64,
        key: CodeKey,
    },
    /// A bytecode handler, or a builtin that enters the interpreter.
    Interpreter,
    /// Any other builtin, or a regular expression.
    Builtin,
    WebAssembly,
}

#[derive(Debug, PartialEq)]
pub(super) struct Position<'a> {
    /// Still escaped: see [`unescape`].
    pub script: &'a str,
    pub line: u32,
    pub column: u32,
}

#[derive(Debug, PartialEq)]
pub(super) struct SourceInfo<'a> {
    pub address: u64,
    /// The function's character offsets in its script.
    pub start: u32,
    pub end: u32,
    inlined_calls: &'a str,
    inlined_functions: &'a str,
}

#[derive(Debug, PartialEq)]
pub(super) struct Tick {
    /// Zero if V8 could not walk the stack.
    pub pc: u64,
    pub time_us: u64,
    pub vm_state: u8,
    /// The innermost two stack frames. That of an interpreted function points into its bytecode.
    pub frames: [Option<u64>; 2],
}

#[derive(Debug, PartialEq)]
pub(super) struct InlineCache<'a> {
    pub kind: &'a str,
    pub pc: u64,
    /// V8 writes -1 for an unknown line and column.
    pub line: i64,
    pub column: i64,
    pub becomes_megamorphic: bool,
    pub key: &'a str,
}

/// The unparsed fields of a line. Each method's `name` is the field's name in an error.
struct Fields<'a>(Option<&'a str>);

impl<'a> Fields<'a> {
    fn next_optional(&mut self) -> Option<&'a str> {
        let rest = self.0?;
        let (field, remainder) = rest.split_once(',').unzip();
        self.0 = remainder;
        Some(field.unwrap_or(rest))
    }

    fn next_text(&mut self, name: &str) -> Result<&'a str, String> {
        self.next_optional().ok_or_else(|| format!("missing field `{name}`"))
    }

    fn next_number<T: FromStr>(&mut self, name: &str) -> Result<T, String> {
        self.next_text(name)?.parse().map_err(|_| format!("field `{name}` is not a valid integer"))
    }

    fn next_address(&mut self, name: &str) -> Result<u64, String> {
        parse_address(self.next_text(name)?)
            .ok_or_else(|| format!("field `{name}` is not a hexadecimal address"))
    }

    fn remainder(&self) -> &'a str {
        self.0.unwrap_or_default()
    }
}

pub(super) fn parse_record(line: &str) -> Result<Record<'_>, String> {
    let mut fields = Fields(Some(line));
    let kind = fields.next_optional().unwrap_or_default();
    parse_fields(kind, fields).map_err(|cause| format!("invalid `{kind}` record: {cause}"))
}

fn parse_fields<'a>(kind: &'a str, mut fields: Fields<'a>) -> Result<Record<'a>, String> {
    Ok(match kind {
        "tick" => Record::Tick(parse_tick(fields)?),
        "code-creation" => parse_code_creation(fields)?,
        "code-source-info" => parse_source_info(fields)?,
        "code-deopt" => parse_deoptimization(fields)?,
        "code-move" => {
            Record::CodeMove { from: fields.next_address("from")?, to: fields.next_address("to")? }
        }
        "sfi-move" => Record::FunctionMove {
            from: fields.next_address("from")?,
            to: fields.next_address("to")?,
        },
        "code-disable-optimization" => match fields.remainder().rsplit_once(',') {
            Some((name, reason)) => Record::OptimizationDisabled { name, reason },
            None => Record::Other,
        },
        "LoadIC" | "StoreIC" | "KeyedLoadIC" | "KeyedStoreIC" => {
            Record::InlineCache(parse_inline_cache(kind, fields)?)
        }
        "profiler" => match fields.next_text("action")? {
            "begin" => Record::ProfilerBegin { interval_us: fields.next_number("interval")? },
            "end" => Record::ProfilerEnd,
            _ => Record::Other,
        },
        "v8-version" => {
            let major = fields.next_number("major")?;
            let minor: u32 = fields.next_number("minor")?;
            let build: u32 = fields.next_number("build")?;
            let patch: u32 = fields.next_number("patch")?;
            Record::Version { major, text: format!("{major}.{minor}.{build}.{patch}") }
        }
        "v8-platform" => Record::Platform(fields.next_text("os")?),
        _ => Record::Other,
    })
}

fn parse_tick(mut fields: Fields) -> Result<Tick, String> {
    let pc = fields.next_address("pc")?;
    let time_us = fields.next_number("time")?;
    fields.next_text("is_external_callback")?;
    fields.next_text("top_of_stack")?;
    let vm_state = fields.next_number("vm_state")?;
    let mut frames = std::iter::from_fn(|| fields.next_optional()).filter_map(parse_address);
    Ok(Tick { pc, time_us, vm_state, frames: [frames.next(), frames.next()] })
}

fn parse_code_creation(mut fields: Fields<'_>) -> Result<Record<'_>, String> {
    let tag = fields.next_text("tag")?;
    // The numbers of the code kinds change between versions. The tier markers do not.
    fields.next_text("kind")?;
    let time_us = fields.next_number("time")?;
    let address = fields.next_address("address")?;
    let size = fields.next_number("size")?;
    let description = fields.remainder();
    let code = match tag {
        "JS" | "Eval" | "Script" | "Function" | "LazyCompile" => {
            parse_function_code(description).unwrap_or(Code::Builtin)
        }
        "BytecodeHandler" => Code::Interpreter,
        "Builtin" if description.starts_with("Interpreter") => Code::Interpreter,
        _ => Code::Builtin,
    };
    Ok(Record::CodeCreation { time_us, address, size, code })
}

/// Parses `NAME SCRIPT:LINE:COLUMN,FUNCTION_ADDRESS,MARKER`.
fn parse_function_code(description: &str) -> Option<Code<'_>> {
    let (rest, marker) = description.rsplit_once(',')?;
    let (label, function_address) = rest.rsplit_once(',')?;
    let function_address = parse_address(function_address)?;
    let Some(mut position) = parse_position(label) else { return Some(Code::WebAssembly) };
    let (name, script) = split_label(position.script)?;
    position.script = script;
    // `o` marks on-stack replacement, and `'` code that is specialized to one closure.
    let tier = match marker.trim_prefix('o').trim_suffix('\'') {
        "~" | "" => Tier::Ignition,
        "^" => Tier::Sparkplug,
        "+" => Tier::Maglev,
        "*" => Tier::TurboFan,
        _ => return None,
    };
    let key = CodeKey { tier, at_loop: marker.starts_with('o') };
    Some(Code::Function { name, position, function_address, key })
}

/// Splits `NAME SCRIPT`. Both may contain spaces, so it looks for the start of a path or URL.
fn split_label(label: &str) -> Option<(&str, &str)> {
    let mut spaces = label.match_indices(' ').map(|(index, _)| index);
    let starts_script = |&index: &usize| {
        let prefixes = ["/", "file:", "node:", "data:", "["];
        let rest = &label[index + 1..];
        index == 0
            || prefixes.iter().any(|prefix| rest.starts_with(prefix))
            || rest.get(1..3) == Some(":\\")
    };
    let index = spaces.clone().find(starts_script).or_else(|| spaces.next_back())?;
    Some((&label[..index], &label[index + 1..]))
}

/// Parses `SCRIPT:LINE:COLUMN`.
pub(super) fn parse_position(text: &str) -> Option<Position<'_>> {
    let (rest, column) = text.rsplit_once(':')?;
    let (script, line) = rest.rsplit_once(':')?;
    Some(Position { script, line: line.parse().ok()?, column: column.parse().ok()? })
}

fn parse_source_info(mut fields: Fields<'_>) -> Result<Record<'_>, String> {
    let address = fields.next_address("address")?;
    fields.next_text("script_id")?;
    let start: i64 = fields.next_number("start")?;
    let end: i64 = fields.next_number("end")?;
    // The offsets are negative for a function that has no source.
    let (Ok(start), Ok(end)) = (start.try_into(), end.try_into()) else { return Ok(Record::Other) };
    let _position_table = fields.next_optional();
    let inlined_calls = fields.next_optional().unwrap_or_default();
    let inlined_functions = fields.remainder();
    Ok(Record::SourceInfo(SourceInfo { address, start, end, inlined_calls, inlined_functions }))
}

impl SourceInfo<'_> {
    /// Lists each inlined call as the callee's function address and the call's character offset.
    pub fn list_inlined_calls(&self) -> impl Iterator<Item = (u64, u32)> {
        let callees: Vec<_> =
            self.inlined_functions.split('S').skip(1).map(parse_address).collect();
        // A call is `F<callee index>O<offset>`, and then `I<parent call>` if it is nested.
        self.inlined_calls.split('F').filter_map(move |call| {
            let (index, offset) = call.split('I').next()?.split_once('O')?;
            Some(((*callees.get(index.parse::<usize>().ok()?)?)?, offset.parse().ok()?))
        })
    }
}

fn parse_deoptimization(mut fields: Fields<'_>) -> Result<Record<'_>, String> {
    let time_us = fields.next_number("time")?;
    fields.next_text("size")?;
    let address = fields.next_address("address")?;
    fields.next_text("inlining_id")?;
    fields.next_text("script_offset")?;
    let kind = fields.next_text("kind")?;
    // The innermost position is first: `<a.js:7:12> inlined at <a.js:28:105>`.
    let chain = fields.next_text("position")?.trim_prefix('<').trim_suffix('>');
    let position = chain.split_once("> inlined at ").map_or(chain, |(innermost, _)| innermost);
    Ok(Record::Deoptimization { time_us, address, kind, position, reason: fields.remainder() })
}

fn parse_inline_cache<'a>(
    kind: &'a str,
    mut fields: Fields<'a>,
) -> Result<InlineCache<'a>, String> {
    let pc = fields.next_address("pc")?;
    fields.next_text("time")?;
    let line = fields.next_number("line")?;
    let column = fields.next_number("column")?;
    let was_megamorphic = fields.next_text("old_state")? == "N";
    let becomes_megamorphic = fields.next_text("new_state")? == "N" && !was_megamorphic;
    fields.next_text("map")?;
    Ok(InlineCache { kind, pc, line, column, becomes_megamorphic, key: fields.next_text("key")? })
}

pub(super) fn parse_address(text: &str) -> Option<u64> {
    u64::from_str_radix(text.strip_prefix("0x")?, 16).ok()
}

/// Decodes `\\`, `\n`, `\xHH` and `\uHHHH`. The last two are UTF-16 code units in a JavaScript
/// string, but `\xHH` is a UTF-8 byte in a C string, so UTF-8 is tried first.
pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let mut units = Vec::new();
    let mut rest = text;
    while let Some((literal, escape)) = rest.split_once('\\') {
        units.extend(literal.encode_utf16());
        let parse_unit = |end| Some((u16::from_str_radix(escape.get(1..end)?, 16).ok()?, end));
        let decoded = match escape.bytes().next() {
            Some(b'x') => parse_unit(3),
            Some(b'u') => parse_unit(5),
            Some(b'n') => Some((b'\n'.into(), 1)),
            Some(b'\\') => Some((b'\\'.into(), 1)),
            _ => None,
        };
        let (unit, length) = decoded.unwrap_or((b'\\'.into(), 0));
        units.push(unit);
        rest = &escape[length..];
    }
    units.extend(rest.encode_utf16());
    let bytes: Option<Vec<u8>> = units.iter().map(|&unit| unit.try_into().ok()).collect();
    let utf8 = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
    utf8.unwrap_or_else(|| String::from_utf16_lossy(&units)).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_scripts_may_contain_spaces_and_commas() {
        for (label, expected_name, expected_script) in [
            ("get size /my app/a.js", "get size", "/my app/a.js"),
            ("a b,c file:///a.mjs", "a b,c", "file:///a.mjs"),
            (" [worker eval]", "", "[worker eval]"),
            ("run C:\\\\my app\\\\a.js", "run", "C:\\\\my app\\\\a.js"),
            ("set x bundle.js", "set x", "bundle.js"),
            ("inEval ", "inEval", ""),
        ] {
            let description = format!("{label}:3:14,0x10,o*");
            let expected = Code::Function {
                name: expected_name,
                position: Position { script: expected_script, line: 3, column: 14 },
                function_address: 0x10,
                key: CodeKey { tier: Tier::TurboFan, at_loop: true },
            };
            assert_eq!(parse_function_code(&description), Some(expected));
        }
    }

    #[test]
    fn escapes_decode_as_utf16_or_utf8() {
        assert_eq!(unescape(r"a\x2Cb\\c\nd"), "a,b\\c\nd");
        assert_eq!(unescape(r"h\xe9"), "hé");
        assert_eq!(unescape(r"h\xc3\xa9"), "hé");
        assert_eq!(unescape(r"\u65e5\ud83d\ude00"), "日😀");
        assert_eq!(unescape(r"\xZ\é\"), r"\xZ\é\");
    }

    #[test]
    fn inlined_calls_pair_callees_with_offsets() {
        let line = "code-source-info,0x1,9,10,20,C0O10,F1O12F0O55I0FO7,S0xa0S0xb0";
        let Ok(Record::SourceInfo(info)) = parse_record(line) else { panic!("not source info") };
        assert_eq!(info.list_inlined_calls().collect::<Vec<_>>(), [(0xb0, 12), (0xa0, 55)]);
    }
}
