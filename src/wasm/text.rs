//! Assembles WebAssembly text to a binary, with a map from each instruction to its text offset.

use wasmparser::{Parser, Payload};
use wast::Wat;
use wast::core::{FuncKind, ModuleField, ModuleKind};
use wast::parser::ParseBuffer;

/// Pairs of a binary offset and the corresponding text offset, in ascending order.
type OffsetMap = Vec<(u32, u32)>;

pub(crate) fn assemble(text: &str) -> Result<(Vec<u8>, OffsetMap), wast::Error> {
    let mut buffer = ParseBuffer::new(text)?;
    let mut wat: Wat<'_> = wast::parser::parse(buffer.track_instr_spans(true))?;
    let bytes = wat.encode()?;
    let Wat::Module(wast::core::Module { kind: ModuleKind::Text(fields), .. }) = &wat else {
        return Ok((bytes, Vec::new()));
    };
    let function_spans = fields.iter().filter_map(|field| match field {
        ModuleField::Func(
            func @ wast::core::Func { kind: FuncKind::Inline { expression, .. }, .. },
        ) => Some((func.span, expression.instr_spans.as_deref()?)),
        _ => None,
    });
    let bodies = Parser::new(0).parse_all(&bytes).filter_map(|payload| match payload {
        Ok(Payload::CodeSectionEntry(body)) => Some(body),
        _ => None,
    });
    let mut offset_map = Vec::new();
    for (body, (header_span, instruction_spans)) in bodies.zip(function_spans) {
        offset_map.push((body.range().start as u32, header_span.offset() as u32));
        let Ok(operators) = body.get_operators_reader() else { continue };
        let offsets = operators.into_iter_with_offsets().map_while(Result::ok);
        // The final `end` is implicit in the text, so it maps to the function's header.
        let spans = instruction_spans.iter().chain([&header_span]);
        offset_map.extend(
            offsets.zip(spans).map(|((_, offset), span)| (offset as u32, span.offset() as u32)),
        );
    }
    Ok((bytes, offset_map))
}
