//! The import of one process: its tracker and its ledger.
//! The ledger is created only once the importer has accepted the log's header.

use std::time::Duration;

use super::error::Error;
use super::outcome::Tracker;
use crate::ledger::{OutputPath, Writer};
use crate::stats::{ManualClock, RunExit, RunInfo, Tier};

/// How many records a tracker keeps in memory, unless [`ImportOptions::keep_history`] is set.
const HISTORY_LIMIT: usize = 10_000;

/// Settings of the import of one process.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ImportOptions {
    /// Where to write the ledger, which has every record.
    pub ledger: Option<OutputPath>,
    /// How the process ended, if the caller observed it. It overrides what the logs say.
    pub exit: Option<RunExit>,
    /// Whether the tracker keeps every record in memory too, as a full report of it needs.
    pub keep_history: bool,
}

/// What a tracker must know before its first record.
pub(super) struct RunHeader {
    pub run_info: RunInfo,
    /// The VM's tiers, slowest first.
    pub tiers: &'static [(&'static str, Tier)],
    pub pid: Option<u32>,
    pub started_unix_ms: Option<u64>,
}

/// How much of the run the logs cover.
pub(super) struct Coverage {
    /// The time from the VM's start to its last record.
    pub wall_time: Duration,
    /// False if a log is truncated, as after SIGKILL.
    pub is_complete: bool,
    /// How the process ended, if the logs say so.
    pub exit: Option<RunExit>,
}

/// The destination of one process's records.
pub(super) struct Session {
    options: ImportOptions,
    clock: ManualClock,
    tracker: Option<Tracker>,
}

impl Session {
    pub fn new(options: ImportOptions) -> Self {
        Self { options, clock: ManualClock::new(), tracker: None }
    }

    /// Creates the tracker and its ledger. An importer calls it once.
    pub fn start(&mut self, header: RunHeader) -> Result<&Tracker, Error> {
        debug_assert!(self.tracker.is_none(), "the session has already started");
        let mut builder = Tracker::builder()
            .run_info(header.run_info)
            .tiers(header.tiers.iter().copied())
            .external_process(header.pid.unwrap_or(0), header.started_unix_ms.unwrap_or(0))
            .clock(self.clock.clone())
            .history_limit(if self.options.keep_history { usize::MAX } else { HISTORY_LIMIT })
            .slow_compile(Duration::MAX);
        if let Some(output) = &self.options.ledger {
            builder = builder.ledger(Writer::create_at(output)?);
        }
        Ok(self.tracker.insert(builder.build()))
    }

    /// Finishes the tracker with the importer's `result`.
    /// After an error, a ledger that was already created stays incomplete.
    pub fn finish(self, result: Result<Coverage, Error>) -> Result<Tracker, Error> {
        let coverage = result.inspect_err(|_| {
            self.tracker.iter().for_each(Tracker::finish_incomplete);
        })?;
        let tracker = self.tracker.expect("an importer that succeeds has started its session");
        self.clock.set(coverage.wall_time);
        if let Some(exit) = self.options.exit.or(coverage.exit) {
            tracker.set_exit(exit);
        }
        if coverage.is_complete {
            tracker.finish();
        } else {
            tracker.finish_incomplete();
        }
        match tracker.ledger_error() {
            Some(error) => Err(error.into()),
            None => Ok(tracker),
        }
    }
}
