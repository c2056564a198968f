//! Streams a JFR file, which is a sequence of self-contained chunks. An event can precede the
//! constants that it refers to, so each chunk is read twice: for its schema, then for its events.

use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::ops::{ControlFlow, Range};
use std::path::Path;

use super::cursor::{Cursor, MAX_INTEGER_BYTES};
use super::metadata::{TypeId, parse_types};
use super::value::{Schema, Value};
use crate::import::error::ErrorKind;

pub const MAGIC: &[u8] = b"FLR\0";
const HEADER_BYTES: usize = 68;
const METADATA_TYPE_ID: TypeId = 0;
const CHECKPOINT_TYPE_ID: TypeId = 1;

pub struct Chunk {
    pub start_unix_ns: u64,
    pub duration_ns: u64,
    /// False if JFR was still writing the chunk, as in the repository of a VM that was killed.
    pub is_finished: bool,
    pub schema: Schema,
    start_ticks: u64,
    ticks_per_second: u64,
    /// The file offsets of the events.
    event_range: Range<u64>,
}

impl Chunk {
    pub fn convert_duration(&self, ticks: u64) -> u64 {
        let ns = u128::from(ticks) * 1_000_000_000 / u128::from(self.ticks_per_second.max(1));
        ns.try_into().unwrap_or(u64::MAX)
    }

    /// Returns Unix time in nanoseconds. An event can start before its chunk does.
    pub fn convert_timestamp(&self, ticks: u64) -> u64 {
        let offset_ns = self.convert_duration(ticks.abs_diff(self.start_ticks));
        if ticks < self.start_ticks {
            self.start_unix_ns.saturating_sub(offset_ns)
        } else {
            self.start_unix_ns.saturating_add(offset_ns)
        }
    }
}

pub struct ChunkReader {
    file: BufReader<File>,
    file_size: u64,
    next_chunk_offset: u64,
    /// Whether the file ended inside a chunk.
    pub is_truncated: bool,
}

impl ChunkReader {
    pub fn open(path: &Path) -> Result<Self, ErrorKind> {
        let file = File::open(path)?;
        let file_size = file.metadata()?.len();
        let file = BufReader::with_capacity(1 << 16, file);
        Ok(Self { file, file_size, next_chunk_offset: 0, is_truncated: false })
    }

    /// Returns `None` at the end of the file, or if the file ends before the chunk's metadata.
    pub fn read_next_chunk(&mut self) -> Result<Option<Chunk>, ErrorKind> {
        let offset = self.next_chunk_offset;
        let remaining_bytes = self.file_size.saturating_sub(offset);
        if remaining_bytes < HEADER_BYTES as u64 {
            self.is_truncated |= remaining_bytes > 0;
            return Ok(None);
        }
        let mut header = [0; HEADER_BYTES];
        self.file.seek(SeekFrom::Start(offset))?;
        self.file.read_exact(&mut header)?;
        check_header(&header, offset)?;
        // The header is big-endian: magic and version, seven 64-bit fields, then state and flags.
        let get_field = |index: usize| u64::from_be_bytes(header.as_chunks().0[index]);
        let size = get_field(1).max(HEADER_BYTES as u64);
        let is_finished = header[64] == 0;
        self.is_truncated |= size > remaining_bytes;
        // Past the size of an unfinished chunk are events whose constants were not yet written.
        self.next_chunk_offset =
            if is_finished { offset + size.min(remaining_bytes) } else { self.file_size };
        let event_range = offset + HEADER_BYTES as u64..offset + size.min(remaining_bytes);

        let Some(schema) = self.read_schema(event_range.clone())? else {
            if is_finished && !self.is_truncated {
                return Err(create_error(offset, "the chunk has no metadata event"));
            }
            self.is_truncated = true;
            return Ok(None);
        };
        Ok(Some(Chunk {
            start_unix_ns: get_field(4),
            duration_ns: get_field(5),
            start_ticks: get_field(6),
            ticks_per_second: get_field(7),
            is_finished,
            schema,
            event_range,
        }))
    }

    /// Returns `None` if `event_range` has no metadata event.
    fn read_schema(&mut self, event_range: Range<u64>) -> Result<Option<Schema>, ErrorKind> {
        let offset = event_range.start;
        let mut metadata = None;
        let mut checkpoints = Vec::new();
        let mut checkpoint_ends = Vec::new();
        let type_ids = [METADATA_TYPE_ID, CHECKPOINT_TYPE_ID];
        self.read_raw_events(event_range, &type_ids, |type_id, content| {
            if type_id == METADATA_TYPE_ID {
                // Each metadata event includes the types of the previous one.
                metadata = Some(content.to_vec());
            } else {
                checkpoints.extend_from_slice(content);
                checkpoint_ends.push(checkpoints.len());
            }
            ControlFlow::Continue(())
        })?;
        let Some(metadata) = metadata else { return Ok(None) };
        let types = parse_types(Cursor(&metadata))
            .ok_or_else(|| create_error(offset, "the chunk's metadata event is corrupt"))?;
        let schema = Schema::new(types, checkpoints, &checkpoint_ends)
            .ok_or_else(|| create_error(offset, "the chunk's constant pool is corrupt"))?;
        Ok(Some(schema))
    }

    /// Calls `visit` with each event of `chunk` whose type is in `type_names`, until it breaks.
    pub fn read_events(
        &mut self,
        chunk: &Chunk,
        type_names: &[&str],
        mut visit: impl FnMut(Value) -> ControlFlow<()>,
    ) -> Result<(), ErrorKind> {
        let schema = &chunk.schema;
        let type_ids: Vec<_> = type_names.iter().filter_map(|n| schema.find_type_id(n)).collect();
        self.read_raw_events(chunk.event_range.clone(), &type_ids, |type_id, content| {
            schema.create_value(type_id, content).map_or(ControlFlow::Continue(()), &mut visit)
        })
    }

    fn read_raw_events(
        &mut self,
        range: Range<u64>,
        type_ids: &[TypeId],
        mut visit: impl FnMut(TypeId, &[u8]) -> ControlFlow<()>,
    ) -> Result<(), ErrorKind> {
        let mut offset = self.file.seek(SeekFrom::Start(range.start))?;
        let mut content = Vec::new();
        while offset < range.end {
            // An event starts with its total size and its type id.
            let remaining_bytes = range.end - offset;
            let mut prefix = [0; 2 * MAX_INTEGER_BYTES];
            let prefix = &mut prefix[..remaining_bytes.min(2 * MAX_INTEGER_BYTES as u64) as usize];
            self.file.read_exact(prefix)?;
            let mut cursor = Cursor(prefix);
            let size_and_type = cursor.read_integer().zip(cursor.read_integer());
            let header_size = (prefix.len() - cursor.0.len()) as u64;
            let Some((size, type_id)) =
                size_and_type.filter(|(size, _)| (header_size..=remaining_bytes).contains(size))
            else {
                if self.is_truncated {
                    break;
                }
                return Err(create_error(offset, "the event's size does not fit in its chunk"));
            };
            if type_ids.contains(&type_id) {
                self.file.seek_relative(-(cursor.0.len() as i64))?;
                content.resize((size - header_size) as usize, 0);
                self.file.read_exact(&mut content)?;
                if visit(type_id, &content).is_break() {
                    break;
                }
            } else {
                self.file.seek_relative(size as i64 - prefix.len() as i64)?;
            }
            offset += size;
        }
        Ok(())
    }
}

fn check_header(header: &[u8; HEADER_BYTES], offset: u64) -> Result<(), ErrorKind> {
    if !header.starts_with(MAGIC) {
        return Err(create_error(offset, "expected the start of a chunk"));
    }
    let [major, minor] = [2, 3].map(|index| u16::from_be_bytes(header.as_chunks().0[index]));
    let has_compressed_integers = header[HEADER_BYTES - 1] & 1 != 0;
    if major == 2 && has_compressed_integers {
        return Ok(());
    }
    let suffix = if major == 2 { " with uncompressed integers" } else { "" };
    let found = format!("{major}.{minor}{suffix}");
    Err(ErrorKind::UnsupportedVersion { found, supported: "JFR format 2, as HotSpot writes it" })
}

fn create_error(offset: u64, message: &str) -> ErrorKind {
    ErrorKind::Malformed(format!("at byte offset {offset}: {message}"))
}
