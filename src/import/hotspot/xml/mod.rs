//! Reads the XML log of `-XX:+LogCompilation`. Each compiler thread writes its tasks to a temporary
//! file, which the VM appends to the log when it exits; after SIGKILL they are read where they are.

mod elements;
mod task;
mod tty;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use self::elements::{Element, Node, read_nodes};
use self::task::TaskReader;
use self::tty::TtyReader;
use super::flags::VmFlags;
use super::history::History;
use crate::import::error::{Error, ErrorKind};

const SUPPORTED_VERSION: &str = "160 1";

/// What the first element of a log says.
pub enum Header {
    Main { pid: u32, started_unix_ms: u64 },
    CompilerThread { pid: u32 },
}

pub fn is_compilation_log(prefix: &[u8]) -> bool {
    let prefix = String::from_utf8_lossy(prefix);
    prefix.starts_with("<start_compile_thread")
        || (prefix.starts_with('<') && prefix.contains("<hotspot_log"))
}

/// Returns `None` if the file ends before its first element does.
pub fn read_header(path: &Path) -> Result<Option<Header>, Error> {
    let mut header = None;
    read_nodes(path, |node, line_number| {
        let Node::Start(element) = node else { return ControlFlow::Continue(()) };
        header = Some(parse_header(&element).map_err(|e| Error::new(path, e).at_line(line_number)));
        ControlFlow::Break(())
    })?;
    header.transpose()
}

fn parse_header(element: &Element) -> Result<Header, ErrorKind> {
    let create_error = |attribute: &str| {
        let name = element.name();
        ErrorKind::Malformed(format!("`<{name}>` has no valid attribute `{attribute}`"))
    };
    let pid = element.get_number("process").ok_or_else(|| create_error("process"));
    match element.name() {
        "start_compile_thread" => Ok(Header::CompilerThread { pid: pid? }),
        "hotspot_log" => {
            let found = element.get_text("version").ok_or_else(|| create_error("version"))?;
            if found != SUPPORTED_VERSION {
                let found = found.into();
                return Err(ErrorKind::UnsupportedVersion { found, supported: SUPPORTED_VERSION });
            }
            let time_ms = element.get_number("time_ms").ok_or_else(|| create_error("time_ms"))?;
            Ok(Header::Main { pid: pid?, started_unix_ms: time_ms })
        }
        _ => Err(ErrorKind::UnknownFormat),
    }
}

/// Reads the main log or a compiler thread's log into `history`.
/// Returns the paths of the compiler threads' logs that it names.
pub fn read_log(path: &Path, history: &mut History) -> Result<Vec<PathBuf>, Error> {
    let mut reader = LogReader::default();
    read_nodes(path, |node, line_number| {
        if reader.read_node(node, history).is_none() {
            history.sources.malformed_lines.get_or_insert((0, line_number)).0 += 1;
        }
        ControlFlow::Continue(())
    })?;
    history.sources.has_xml = true;
    Ok(reader.thread_logs)
}

#[derive(Default)]
struct LogReader {
    pid: u32,
    /// The content so far of the header element that is open.
    header_text: Option<String>,
    tty: Option<TtyReader>,
    compiler_thread: u64,
    task: Option<TaskReader>,
    thread_logs: Vec<PathBuf>,
}

impl LogReader {
    /// Returns `None` if `node` is malformed.
    fn read_node(&mut self, node: Node, history: &mut History) -> Option<()> {
        match node {
            Node::Start(element) => self.read_element(&element, history)?,
            Node::End("tty") => self.tty = None,
            Node::End("task" | "compilation_log") => self.task = None,
            Node::End(name) => match (self.header_text.take(), &mut self.task) {
                (Some(text), _) if name == "release" => history.vm_version = text.trim().into(),
                (Some(text), _) if name == "args" => history.flags = VmFlags::parse(&text),
                (Some(text), _) if name == "command" => history.set_program(&text),
                (_, Some(task)) => task.read_end_tag(name),
                _ => {}
            },
            Node::Text(text) => self.header_text.iter_mut().for_each(|content| *content += text),
            Node::Malformed => return None,
        }
        Some(())
    }

    fn read_element(&mut self, element: &Element, history: &mut History) -> Option<()> {
        self.header_text = None;
        match element.name() {
            "hotspot_log" => self.pid = element.get_number("process")?,
            "release" | "args" | "command" => self.header_text = Some(String::new()),
            "tty" => self.tty = Some(TtyReader::default()),
            "thread_logfile" => {
                let path = PathBuf::from(&*element.get_text("filename")?);
                let thread: u64 = element.get_number("thread")?;
                // The log must not be able to name any other file for reading or removal.
                if path.ends_with(format!("hs_c{thread}_pid{}.log", self.pid)) {
                    self.thread_logs.push(path);
                }
            }
            "start_compile_thread" => self.compiler_thread = element.get_number("thread")?,
            "task" => {
                self.task = TaskReader::new(element, self.compiler_thread, history);
                self.task.as_ref()?;
            }
            "hotspot_log_done" => history.sources.is_xml_complete = true,
            _ if let Some(task) = &mut self.task => task.read_element(element, history)?,
            _ if let Some(tty) = &mut self.tty => tty.read_element(element, history)?,
            _ => {}
        }
        Some(())
    }
}
