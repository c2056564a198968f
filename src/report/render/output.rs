//! The buffered writer that every format writes to.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

const BUFFER_BYTES: usize = 1 << 16;

/// A concrete type, so that each format is compiled once for all writers.
pub(super) type Output<'a> = BufWriter<&'a mut dyn Write>;

pub(super) fn write_buffered(
    mut writer: &mut (impl Write + ?Sized),
    write: impl FnOnce(&mut Output) -> io::Result<()>,
) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, &mut writer as &mut dyn Write);
    write(&mut output)?;
    output.flush()
}

pub(super) fn write_json_line(output: &mut Output, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    writeln!(output)
}
