//! The command's own output: results on standard output, and errors and logs on standard error.
//! Writes wait for a full pipe, even a non-blocking one.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use jitledger::ledger::BlockingStream;
use log::{Level, LevelFilter};

const STDOUT_BUFFER_BYTES: usize = 1 << 16;

pub fn init_logging() {
    let mut logger = env_logger::Builder::new();
    // These crates log at high volume. Naming one in `RUST_LOG` enables it again.
    for module in ["cranelift_codegen", "cranelift_frontend", "regalloc2"] {
        logger.filter_module(module, LevelFilter::Off);
    }
    logger.parse_env(env_logger::Env::new().default_filter_or("info"));
    // The formatter supplies only the style: `env_logger` would drop a line on `EAGAIN`.
    logger.format(|formatter, record| {
        let style = formatter.default_level_style(record.level());
        let message = record.args();
        write_stderr(&match record.level() {
            Level::Error => format!("{style}error{style:#}: {message}\n"),
            Level::Warn => format!("{style}warning{style:#}: {message}\n"),
            _ => format!("{message}\n"),
        })
    });
    logger.init();
}

/// Writes to standard output. A broken pipe, as after `| head`, is not an error.
pub fn write_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(STDOUT_BUFFER_BYTES, BlockingStream(io::stdout()));
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Prints an error and its causes, regardless of `RUST_LOG`. Control characters are replaced, so
/// that a name from the input cannot inject terminal escape sequences.
pub fn print_error(error: impl Display) {
    let text = format!("error: {error:#}\n");
    let _ = write_stderr(&text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}"));
}

fn write_stderr(text: &str) -> io::Result<()> {
    BlockingStream(io::stderr().lock()).write_all(text.as_bytes())
}
