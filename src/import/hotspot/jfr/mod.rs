//! Reads Java Flight Recorder files, and the chunks that a killed VM leaves in JFR's repository.
//! The format is decoded here because `jfrs`, the one crate for it, loads a whole chunk, cannot
//! read a truncated one, and allocates and recurses without bound on corrupt input.

mod chunk;
mod cursor;
mod events;
mod metadata;
mod samples;
mod value;

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::Path;

use self::chunk::{Chunk, ChunkReader};
use self::events::{EVENT_TYPES, EventReader, JVM_INFORMATION};
use self::samples::{EXECUTION_SAMPLE, IntervalHistogram, SampleReader};
use super::history::History;
use crate::import::error::{Error, ErrorKind};

/// What the first chunk says about its process.
pub struct Header {
    /// `None` if the recording has no `jdk.JVMInformation`.
    pub pid: Option<u32>,
    /// The start of the VM if `pid` is known, or else of the chunk.
    pub started_unix_ms: u64,
}

pub fn is_flight_recording(prefix: &[u8]) -> bool {
    prefix.starts_with(chunk::MAGIC)
}

/// Returns `None` if the file ends before its first metadata event does.
pub fn read_header(path: &Path) -> Result<Option<Header>, Error> {
    let read_first_chunk = || {
        let mut reader = ChunkReader::open(path)?;
        let Some(chunk) = reader.read_next_chunk()? else { return Ok(None) };
        let mut header = Header { pid: None, started_unix_ms: chunk.start_unix_ns / 1_000_000 };
        reader.read_events(&chunk, &[JVM_INFORMATION], |event| {
            if let Some(started_unix_ms) = event.get_number("jvmStartTime") {
                header = Header { pid: event.get_number("pid"), started_unix_ms };
            }
            ControlFlow::Break(())
        })?;
        Ok(Some(header))
    };
    read_first_chunk().map_err(|kind: ErrorKind| Error::new(path, kind))
}

/// Reads the recordings of one process, after its XML log.
pub struct RecordingReader {
    vm_start_unix_ns: u64,
    /// Two dumps of one process can contain the same chunk.
    chunk_starts: HashSet<u64>,
    intervals: IntervalHistogram,
}

impl RecordingReader {
    pub fn new(vm_start_unix_ms: u64) -> Self {
        Self {
            vm_start_unix_ns: vm_start_unix_ms.saturating_mul(1_000_000),
            chunk_starts: HashSet::new(),
            intervals: IntervalHistogram::default(),
        }
    }

    pub fn read_file(&mut self, path: &Path, history: &mut History) -> Result<(), ErrorKind> {
        let mut reader = ChunkReader::open(path)?;
        while let Some(chunk) = reader.read_next_chunk()? {
            if self.chunk_starts.insert(chunk.start_unix_ns) {
                self.read_chunk(&mut reader, &chunk, history)?;
            }
        }
        history.sources.is_jfr_truncated |= reader.is_truncated;
        history.sample_period_ns = self.intervals.find_median_ns();
        Ok(())
    }

    fn read_chunk(
        &mut self,
        reader: &mut ChunkReader,
        chunk: &Chunk,
        history: &mut History,
    ) -> Result<(), ErrorKind> {
        let start_ns = chunk.start_unix_ns.saturating_sub(self.vm_start_unix_ns);
        history.end_ns = history.end_ns.max(start_ns.saturating_add(chunk.duration_ns));
        let sources = &mut history.sources;
        sources.jfr_start_ns = Some(sources.jfr_start_ns.map_or(start_ns, |ns| ns.min(start_ns)));
        sources.is_jfr_unfinished |= !chunk.is_finished;
        for thread in chunk.schema.iter_constants("java.lang.Thread") {
            if thread.get_text("javaName").is_some_and(|name| name.starts_with("JFR ")) {
                history.recorder_threads.extend(thread.get_number::<u64>("osThreadId"));
            }
        }
        let mut event_reader = EventReader::new(chunk, self.vm_start_unix_ns, history);
        reader.read_events(chunk, &EVENT_TYPES, |event| {
            event_reader.read_event(event);
            ControlFlow::Continue(())
        })?;
        let mut sample_reader = SampleReader::new(event_reader, &mut self.intervals);
        reader.read_events(chunk, &[EXECUTION_SAMPLE], |event| {
            sample_reader.read_sample(event);
            ControlFlow::Continue(())
        })
    }
}
