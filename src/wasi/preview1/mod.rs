//! The functions of `wasi_snapshot_preview1`, as typed host functions over a descriptor table.
//! `cap-primitives` resolves every path, and keeps it below the directory that it starts from.

mod clock;
mod context;
mod descriptor;
mod directory;
mod errno;
mod fd;
mod filestat;
mod guest_memory;
mod imports;
mod path;
mod poll;
mod rights;
mod stream;

pub(super) use imports::define_imports;
