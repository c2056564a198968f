//! Turns the logs of HotSpot and V8 into ledgers, through the public API of [`stats`](crate::stats)
//! and [`ledger`](crate::ledger). Each VM has a submodule with its flags, parser and reasons.
//!
//! ```no_run
//! use jitledger::import::{self, ImportOptions};
//! use jitledger::ledger::OutputPath;
//!
//! for process in import::find_processes(&["v8.log".into()])? {
//!     let mut options = ImportOptions::default();
//!     options.ledger = Some(OutputPath::for_process("app-%p.ledger", process.pid.unwrap_or(0)));
//!     import::import_process(&process, options)?;
//! }
//! # Ok::<(), import::Error>(())
//! ```

mod error;
#[cfg(unix)]
mod helper;
mod hotspot;
mod outcome;
#[cfg(unix)]
mod recording;
mod registry;
mod session;
mod v8;
mod vm;

pub use error::{Error, ErrorKind};
pub use outcome::{Counter, Outcome, Phase, Tracker};
#[cfg(unix)]
pub use recording::{Recording, run_helper_if_requested};
pub use registry::{find_processes, import_process};
pub use session::ImportOptions;
pub use vm::{Process, RecordOptions};
