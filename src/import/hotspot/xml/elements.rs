//! Streams the elements of a LogCompilation file. HotSpot writes one element per line and does not
//! always balance or escape them, so each line is parsed separately and damage cannot spread.

use std::borrow::Cow;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::str::FromStr;

use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use crate::import::error::{Error, ErrorKind};

/// The longest line in a real log is the class path.
const MAX_LINE_BYTES: u64 = 16 << 20;

pub struct Element<'a>(BytesStart<'a>);

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.0.name().0
    }

    /// Returns the value of `attribute`, as written if it has an invalid escape.
    pub fn get_text(&self, attribute: &str) -> Option<Cow<'_, str>> {
        let Cow::Borrowed(value) = self.0.try_get_attribute(attribute).ok()??.value else {
            return None;
        };
        Some(unescape(value).unwrap_or(value.into()))
    }

    pub fn get_number<T: FromStr>(&self, attribute: &str) -> Option<T> {
        self.0.try_get_attribute(attribute).ok()??.value.parse().ok()
    }

    /// Returns the `stamp` attribute, which has seconds with three decimals, in nanoseconds.
    pub fn get_time_ns(&self) -> Option<u64> {
        // The decimal separator follows the process's locale.
        let seconds: f64 = self.get_text("stamp")?.replace(',', ".").parse().ok()?;
        Some(((seconds * 1e3).round() as u64).saturating_mul(1_000_000))
    }
}

pub enum Node<'a> {
    /// A start tag or an empty element.
    Start(Element<'a>),
    End(&'a str),
    Text(&'a str),
    /// A complete line that is not well-formed.
    Malformed,
}

/// Calls `visit` with each node of the file at `path` and its line number, until it breaks.
pub fn read_nodes(
    path: &Path,
    mut visit: impl FnMut(Node, u64) -> ControlFlow<()>,
) -> Result<(), Error> {
    let file = File::open(path).map_err(|error| Error::new(path, error))?;
    let mut reader = BufReader::with_capacity(1 << 16, file);
    let mut line = Vec::new();
    for line_number in 1.. {
        line.clear();
        let length = (reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line))
            .map_err(|error| Error::new(path, error).at_line(line_number))?;
        if length as u64 == MAX_LINE_BYTES {
            let message = format!("the line exceeds the limit of {MAX_LINE_BYTES} bytes");
            return Err(Error::new(path, ErrorKind::Malformed(message)).at_line(line_number));
        }
        let text = str::from_utf8(&line).map_or_else(|_| String::from_utf8_lossy(&line), Cow::from);
        if length == 0 || parse_line(&text, |node| visit(node, line_number)).is_break() {
            break;
        }
    }
    Ok(())
}

fn parse_line(line: &str, mut visit: impl FnMut(Node) -> ControlFlow<()>) -> ControlFlow<()> {
    // At exit, HotSpot wraps each task in progress in a CDATA section, which can end in mid-line.
    // Its complete lines are parsed like any others.
    let content = line.trim();
    if content.starts_with("<![CDATA[") || content.ends_with("]]>") {
        return ControlFlow::Continue(());
    }
    let mut reader = quick_xml::Reader::from_str(line);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    reader.config_mut().allow_dangling_amp = true;
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => visit(Node::Start(Element(tag)))?,
            Ok(Event::End(tag)) => visit(Node::End(tag.name().0))?,
            Ok(Event::Text(text)) => visit(Node::Text(&text))?,
            Ok(Event::GeneralRef(name)) => {
                visit(Node::Text(resolve_xml_entity(&name).unwrap_or_default()))?;
            }
            Err(_) if line.ends_with('\n') => return visit(Node::Malformed),
            Ok(Event::Eof) | Err(_) => return ControlFlow::Continue(()),
            Ok(_) => {}
        }
    }
}
