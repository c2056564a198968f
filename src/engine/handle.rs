//! [`Engine`], the public handle to the settings, the statistics and the compile queue.
//!
//! The run finishes when the last handle is dropped, regardless of the compiler threads.

use std::fmt;
use std::sync::{Arc, Mutex};

use cranelift_entity::PrimaryMap;
use rustc_hash::FxHashMap;

use super::config::Config;
use super::context::EngineContext;
use super::error::Error;
use super::executor::TieringJob;
use super::profile::{IdleScope, ProfileRegistry};
use super::queue::CompileQueue;
use crate::compiler::{MethodCompilationStat, Tracker};
use crate::ir::{Signature, TypeId};
use crate::ledger;
use crate::report::Report;
use crate::stats::RunExit;
use crate::stats::sync::lock;

pub(super) struct EngineInner {
    pub context: Arc<EngineContext>,
    pub queue: Arc<CompileQueue<TieringJob>>,
    pub profiles: Arc<ProfileRegistry>,
    signature_ids: Mutex<FxHashMap<Signature, u32>>,
}

impl EngineInner {
    /// Returns an ID for each of `signatures`. Equal signatures get equal IDs in all modules.
    pub fn intern_signatures(&self, signatures: &[Signature]) -> PrimaryMap<TypeId, u32> {
        let mut ids = lock(&self.signature_ids);
        let intern_signature = |signature: &Signature| {
            let next_id = ids.len() as u32;
            *ids.entry(signature.clone()).or_insert(next_id)
        };
        signatures.iter().map(intern_signature).collect()
    }

    fn finish_run(&self) {
        if self.context.is_inherited() {
            return;
        }
        self.queue.close();
        self.profiles.publish_profiles(IdleScope::AllMethods);
        self.context.tracker().finish();
    }
}

impl Drop for EngineInner {
    fn drop(&mut self) {
        self.finish_run();
        if self.context.is_inherited() {
            // Dropping the tracker would finish the parent's run.
            std::mem::forget(self.context.clone());
        }
    }
}

/// A JIT with its own settings and statistics. Clones share them.
///
/// The summary is logged when the engine and all its modules and stores have been dropped, or at
/// [`Engine::finish`].
///
/// An engine belongs to the process that created it. In a child of `fork`, loading, instantiating
/// and calling through it return [`Error::Usage`], and dropping it records nothing. The child can
/// create its own engine.
#[derive(Clone)]
pub struct Engine {
    pub(super) inner: Arc<EngineInner>,
}

impl Engine {
    /// Creates an engine with the settings in `config`.
    ///
    /// # Errors
    ///
    /// If the ledger cannot be created.
    pub fn new(config: Config) -> Result<Self, Error> {
        let mut tracker = Tracker::builder()
            .recording(config.stats)
            .slow_compile(config.slow_compile)
            .history_limit(config.history_limit)
            .run_info(config.to_run_info());
        if let Some(path) = &config.ledger {
            tracker = tracker.ledger(ledger::Writer::create(path)?);
        }
        let inner = EngineInner {
            context: Arc::new(EngineContext::new(config, tracker.build())),
            queue: Arc::default(),
            profiles: Arc::default(),
            signature_ids: Mutex::default(),
        };
        let profiles = Arc::downgrade(&inner.profiles);
        inner.context.tracker().on_flush(move || {
            if let Some(profiles) = profiles.upgrade() {
                profiles.publish_profiles(IdleScope::CalledMethods);
            }
        });
        Ok(Self { inner: Arc::new(inner) })
    }

    #[inline]
    pub(super) fn context(&self) -> &Arc<EngineContext> {
        &self.inner.context
    }

    /// The number of times that `outcome` has been recorded.
    pub fn outcome(&self, outcome: MethodCompilationStat) -> u64 {
        self.context().tracker().outcome(outcome)
    }

    /// A report of everything that has been recorded so far.
    pub fn report(&self) -> Report {
        self.inner.profiles.publish_profiles(IdleScope::AllMethods);
        Report::of(self.context().tracker())
    }

    /// A report of the totals, as [`Report::scrape`] gives. Run time is up to half a second old.
    pub fn scrape(&self) -> Report {
        Report::scrape(self.context().tracker())
    }

    /// Writes what has been recorded so far to a ledger, and then the rest of the run. Unlike
    /// [`Config::ledger`], this can follow the loading of the input, and can use rotation.
    ///
    /// # Panics
    ///
    /// If the engine already has a ledger.
    pub fn attach_ledger(&self, writer: ledger::Writer) {
        self.context().tracker().attach_ledger(writer);
    }

    /// The error that stopped the ledger, if one did.
    pub fn ledger_error(&self) -> Option<ledger::Error> {
        self.context().tracker().ledger_error()
    }

    /// Records how the program ended. Call it before [`Engine::finish`].
    pub fn set_exit(&self, exit: RunExit) {
        if !self.context().is_inherited() {
            self.context().tracker().set_exit(exit);
        }
    }

    /// Ends the run: abandons the compiles in progress, completes the ledger and logs the summary.
    /// Call it before an exit that runs no destructors. Any thread may call it at any time. Guests
    /// continue to run, without background compilation.
    pub fn finish(&self) {
        self.inner.finish_run();
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("config", &self.context().config).finish_non_exhaustive()
    }
}
