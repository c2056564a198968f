//! The settings and the compiler that all modules of an engine share.
//!
//! A compiler thread may retain them briefly after the engine has been dropped.

use super::config::Config;
use super::error::Error;
use crate::compiler::{Compiler, Tracker};
use crate::runtime::ForkGeneration;

pub(super) struct EngineContext {
    pub config: Config,
    pub compiler: Compiler,
    fork_generation: ForkGeneration,
}

impl EngineContext {
    pub fn new(config: Config, tracker: Tracker) -> Self {
        let compiler =
            Compiler::new(tracker, config.policies.clone(), config.target.clone(), config.checked);
        Self { config, compiler, fork_generation: ForkGeneration::current() }
    }

    #[inline]
    pub fn tracker(&self) -> &Tracker {
        &self.compiler.tracker
    }

    /// Whether this process inherited the engine through `fork`. It then shares the parent's code
    /// pages, has no compiler threads, and may have inherited locks that are never released.
    #[inline]
    pub fn is_inherited(&self) -> bool {
        !self.fork_generation.is_current()
    }

    #[inline]
    pub fn check_not_inherited(&self) -> Result<(), Error> {
        if self.is_inherited() { Err(Error::from_fork()) } else { Ok(()) }
    }
}
