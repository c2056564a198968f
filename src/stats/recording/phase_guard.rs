//! The phase guard, and the lookup of the calling thread's phase stack for a tracker.
//! Stacks are thread-local, so no thread can affect another's timers.

use std::cell::RefCell;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use super::inner::TrackerInner;
use super::phase_key::PhaseKey;
use super::phase_stack::PhaseStack;
use super::{RECORDING_ENABLED, memory};

thread_local! {
    /// A stack for each tracker that this thread has timed a phase for. The most recent is first.
    static PHASE_STACKS: RefCell<Vec<PhaseStack>> = const { RefCell::new(Vec::new()) };
}

/// Returns `None` while the thread's storage is being destroyed.
#[inline(always)]
pub(crate) fn with_phase_stacks<T>(action: impl FnOnce(&mut Vec<PhaseStack>) -> T) -> Option<T> {
    PHASE_STACKS.try_with(|stacks| action(&mut stacks.borrow_mut())).ok()
}

#[inline(always)]
pub(super) fn with_phase_stack<T>(
    tracker: &Arc<TrackerInner>,
    action: impl FnOnce(&mut PhaseStack) -> T,
) -> Option<T> {
    with_phase_stacks(|stacks| {
        if !stacks.first().is_some_and(|stack| is_stack_of(stack, tracker)) {
            move_stack_to_front(stacks, tracker);
        }
        action(&mut stacks[0])
    })
}

#[inline(always)]
fn is_stack_of(stack: &PhaseStack, tracker: &Arc<TrackerInner>) -> bool {
    std::ptr::eq(stack.tracker.as_ptr(), Arc::as_ptr(tracker))
}

#[cold]
fn move_stack_to_front(stacks: &mut Vec<PhaseStack>, tracker: &Arc<TrackerInner>) {
    let index = stacks.iter().position(|stack| is_stack_of(stack, tracker));
    let index = index.unwrap_or_else(|| {
        memory::exclude_allocations(|| {
            // A tracker that was dropped on another thread could not free its stack on this one.
            stacks.retain(|stack| stack.tracker.strong_count() > 0);
            stacks.push(PhaseStack::new(tracker));
        });
        stacks.len() - 1
    });
    stacks.swap(0, index);
}

/// Frees the calling thread's stack for a tracker that is being dropped.
pub(super) fn release_phase_stack(tracker: &Arc<TrackerInner>) {
    with_phase_stacks(|stacks| stacks.retain(|stack| !is_stack_of(stack, tracker)));
}

/// Times a phase until it is dropped. Created by [`Tracker::phase`](crate::stats::Tracker::phase).
///
/// Dropping it also ends any phase still open inside it. It cannot leave its thread:
///
/// ```compile_fail,E0277
/// fn send_guard(guard: jitledger::stats::PhaseGuard) {
///     std::thread::scope(|scope| drop(scope.spawn(|| drop(guard))));
/// }
/// ```
#[must_use = "the phase ends when the guard is dropped"]
pub struct PhaseGuard<'t> {
    /// The tracker and the frame's serial. `None` if recording is off.
    frame: Option<(&'t Arc<TrackerInner>, u64)>,
    not_send: PhantomData<*const ()>,
}

impl<'t> PhaseGuard<'t> {
    #[inline(always)]
    pub(super) fn new(tracker: &'t Arc<TrackerInner>, key: PhaseKey) -> Self {
        let frame =
            (tracker.is_recording()).then(|| (tracker, enter_phase(tracker, key.index, key.name)));
        Self { frame, not_send: PhantomData }
    }
}

impl Drop for PhaseGuard<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if RECORDING_ENABLED && let Some((tracker, serial)) = self.frame {
            exit_phase(tracker, serial);
        }
    }
}

// Out of line, so that a timed phase adds only two calls to the embedder's code. The key's fields
// are separate parameters, so that they are passed in registers.
#[inline(never)]
fn enter_phase(tracker: &Arc<TrackerInner>, index: usize, name: Option<&'static str>) -> u64 {
    with_phase_stack(tracker, |stack| stack.enter_phase(PhaseKey { index, name })).unwrap_or(0)
}

#[inline(never)]
fn exit_phase(tracker: &Arc<TrackerInner>, serial: u64) {
    with_phase_stack(tracker, |stack| stack.exit_phase(serial));
}

impl fmt::Debug for PhaseGuard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("PhaseGuard").finish_non_exhaustive()
    }
}
