//! A stopwatch for a driver whose phases follow one another, built on the phase guards.
//! Its borrows make misuse a compile error.

use super::phase_guard::PhaseGuard;
use super::phase_key::PhaseKey;
use super::tracker::Tracker;
use crate::stats::{Counter, Key, Outcome, Snapshot};

/// Times a driver's phases, each of which lasts until the next is entered.
///
/// The time before the first is the phase `implicitInitialization`. Created by [`Tracker::stopwatch`].
/// A subdivide ends only by dropping its guard, and the phase cannot change while one is open:
///
/// ```compile_fail,E0502
/// # use jitledger::stats::*;
/// fn drive<O: Outcome, C: Counter, P: Key>(mut stopwatch: Stopwatch<O, C, P>, phase: P) {
///     let _subdivide = stopwatch.subdivide(phase);
///     stopwatch.enter(phase);
/// }
/// ```
#[derive(Debug)]
#[must_use = "the stopwatch stops when it is dropped"]
pub struct Stopwatch<'t, O, C, P> {
    tracker: &'t Tracker<O, C, P>,
    current: Option<PhaseGuard<'t>>,
}

impl<O: Outcome, C: Counter, P: Key> Tracker<O, C, P> {
    /// Starts a stopwatch on this thread.
    pub fn stopwatch(&self) -> Stopwatch<'_, O, C, P> {
        Stopwatch {
            tracker: self,
            current: Some(PhaseGuard::new(&self.inner, PhaseKey::IMPLICIT_INITIALIZATION)),
        }
    }
}

impl<O: Outcome, C: Counter, P: Key> Stopwatch<'_, O, C, P> {
    /// Ends the current phase and begins `phase`.
    pub fn enter(&mut self, phase: P) {
        self.current = None;
        self.current = Some(self.tracker.phase(phase));
    }

    /// Begins a part of the current phase. Parts nest, and each one's time excludes those inside it.
    pub fn subdivide(&self, part: P) -> PhaseGuard<'_> {
        self.tracker.phase(part)
    }

    /// Restarts, as for a driver's next build. This [clears](Tracker::clear) the whole tracker,
    /// and returns what it held.
    pub fn reset(&mut self) -> Snapshot {
        self.current = None;
        let snapshot = self.tracker.clear();
        *self = self.tracker.stopwatch();
        snapshot
    }

    /// Ends the current phase, as dropping the stopwatch does.
    pub fn stop(self) {}
}
