//! Tests of `import` and `record`. They need no VM: they use stored logs and mock commands.

mod hotspot;
#[cfg(unix)]
mod record;
mod support;
mod v8;
mod v8_records;
