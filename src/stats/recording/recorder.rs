//! Serializes every change to a run under one lock, so the two sums hold in every snapshot.
//! The lock is never held during I/O: the ledger is written after it is released.

use std::mem;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use indexmap::IndexSet;

use super::memory;
use super::phase_key::{PhaseId, PhaseKey};
use super::sink::{EventEncoder, Sink, SinkOutput};
use crate::stats::model::attempt::{AttemptRecord, AttemptStart};
use crate::stats::model::event::{Event, MethodEvent};
use crate::stats::model::phase_tree::{PhaseNode, ROOT};
use crate::stats::model::profile::Profile;
use crate::stats::model::schema::OutcomeDecl;
use crate::stats::model::totals::{FoldedTotals, GlobalTotals};
use crate::stats::sync::{AtomicU64, Mutex, lock};
use crate::stats::text::Time;
use crate::stats::{Class, Idle, Method, MethodId, Methods, Snapshot};

pub(super) struct RunRecorder {
    /// The run's own outcome table, for reading without the lock.
    outcome_counts: Arc<[AtomicU64]>,
    state: Mutex<RecorderState>,
    pub output: OnceLock<Arc<dyn SinkOutput>>,
}

pub(super) struct RecorderState {
    run: Snapshot,
    encoder: Option<Box<dyn EventEncoder>>,
    registered_phases: IndexSet<String>,
    next_attempt_id: u64,
    /// The sums of the segments that were cleared, which keep scraped counters monotonic.
    cleared_records: FoldedTotals,
    cleared_totals: GlobalTotals,
    /// Once set, every event is ignored.
    is_closed: bool,
}

impl RunRecorder {
    pub fn new(run: Snapshot) -> Self {
        let outcome_counts = run.outcome_table.declared.clone();
        let state = RecorderState {
            run,
            encoder: None,
            registered_phases: IndexSet::new(),
            next_attempt_id: 0,
            cleared_records: FoldedTotals::default(),
            cleared_totals: GlobalTotals::default(),
            is_closed: false,
        };
        Self { outcome_counts, state: Mutex::new(state), output: OnceLock::new() }
    }

    pub fn read_outcome_count(&self, index: usize) -> u64 {
        self.outcome_counts[index].load(Relaxed)
    }

    /// Calls `action` under the lock.
    pub fn read<T>(&self, action: impl FnOnce(&Snapshot) -> T) -> T {
        action(&lock(&self.state).run)
    }

    /// Calls `action` under the lock, and then writes the events that it emitted to the ledger.
    pub fn update<T>(&self, action: impl FnOnce(&mut RecorderState) -> T) -> T {
        memory::exclude_allocations(|| {
            let result = action(&mut lock(&self.state));
            if let Some(output) = self.output.get() {
                output.flush();
            }
            result
        })
    }

    pub fn attach_sink(&self, Sink { mut encoder, output }: Sink) {
        assert!(self.output.set(output.clone()).is_ok(), "the tracker already has a ledger");
        let is_closed = self.update(|state| {
            encoder.start(&state.run);
            state.encoder = (!state.is_closed).then_some(encoder);
            state.is_closed
        });
        if is_closed {
            output.close();
        }
    }
}

impl RecorderState {
    pub fn run(&self) -> &Snapshot {
        &self.run
    }

    pub fn has_encoder(&self) -> bool {
        self.encoder.is_some()
    }

    pub fn needs_checkpoint(&self) -> bool {
        self.encoder.as_ref().is_some_and(|encoder| encoder.needs_checkpoint())
    }

    pub fn emit_event(&mut self, event: Event) {
        if self.is_closed {
            return;
        }
        if let Some(encoder) = &mut self.encoder {
            encoder.handle_event(&self.run, &event);
        }
        self.run.apply(event);
    }

    /// Emits `event`, unless `method` was folded or belongs to another tracker.
    pub fn emit_method_event(&mut self, method: MethodId, event: MethodEvent) {
        if self.run.methods.get(method).is_some() {
            self.emit_event(Event::Method(method, event));
        }
    }

    pub fn declare_methods(&mut self, methods: Vec<Method>) -> Methods {
        let declared = Methods { first: self.run.methods.next_id, len: methods.len() };
        self.emit_event(Event::DeclareMethods { first_id: declared.first, methods });
        declared
    }

    /// Returns the index and class of the outcome named `declaration.name`, declaring it if needed.
    pub fn resolve_reason(&mut self, declaration: OutcomeDecl) -> (usize, Class) {
        let outcomes = &self.run.schema.outcomes;
        if let Some(index) = outcomes.iter().position(|outcome| outcome.name == declaration.name) {
            return (index, outcomes[index].class);
        }
        let resolved = (outcomes.len(), declaration.class);
        self.emit_event(Event::DeclareReason(declaration));
        resolved
    }

    fn get_first_registered_phase_index(&self) -> usize {
        PhaseKey::FIRST_VARIANT_INDEX + self.run.schema.phases.len()
    }

    pub fn register_phase(&mut self, name: String) -> PhaseId {
        let (offset, _) = self.registered_phases.insert_full(name);
        PhaseId(self.get_first_registered_phase_index() + offset)
    }

    pub fn resolve_phase_key(&mut self, parent: u32, key: PhaseKey) -> u32 {
        let name = key.name.map(String::from).or_else(|| {
            let offset = key.index.checked_sub(self.get_first_registered_phase_index())?;
            self.registered_phases.get_index(offset).cloned()
        });
        self.resolve_phase(parent, &name.expect("the phase was registered with another tracker"))
    }

    /// Returns the node for the phase `name` entered under `parent`, declaring it if needed.
    pub fn resolve_phase(&mut self, parent: u32, name: &str) -> u32 {
        if self.is_closed {
            return ROOT;
        }
        self.run.phase_tree.find_node(parent, name).unwrap_or_else(|| {
            self.emit_event(Event::DeclarePhase(PhaseNode { parent, name: name.into() }));
            self.run.phase_tree.nodes.len() as u32 - 1
        })
    }

    pub fn assert_declared(&self, method: MethodId) {
        assert!(
            self.is_closed || self.run.methods.get(method).is_some(),
            "the method was declared to another tracker, or has been unloaded"
        );
    }

    pub fn begin_attempt(&mut self, start: AttemptStart) -> u64 {
        self.assert_declared(start.method);
        let id = self.next_attempt_id;
        self.next_attempt_id += 1;
        self.emit_event(Event::BeginAttempt { id, start });
        id
    }

    /// Whether `end_attempt` would record an attempt at `method`.
    pub fn accepts_attempt(&self, method: MethodId) -> bool {
        !self.is_closed && self.run.methods.get(method).is_some()
    }

    /// `id` is `None` for an attempt that is recorded whole.
    pub fn end_attempt(&mut self, id: Option<u64>, method: MethodId, mut attempt: AttemptRecord) {
        if self.accepts_attempt(method) {
            let is_declared = |index| self.run.methods.get(MethodId(index)).is_some();
            attempt.inlining.retain(|site| site.callee_index.is_some_and(is_declared));
            self.emit_event(Event::EndAttempt { id, method, attempt });
        }
    }

    /// Calls `update` on the profile and idle reason of a loaded method, and emits any change.
    pub fn update_profile(
        &mut self,
        method: MethodId,
        update: impl FnOnce(&mut Profile, &mut Option<Idle>),
    ) {
        let entry = self.run.methods.get(method);
        let Some(entry) = entry.filter(|entry| entry.unload_sequence.is_none()) else { return };
        let previous = entry.clone_profile();
        let mut current = previous.clone();
        let mut idle = entry.idle;
        update(&mut current, &mut idle);
        if current != previous || idle != entry.idle {
            self.emit_event(Event::Method(
                method,
                MethodEvent::Profile { previous, current, idle },
            ));
        }
    }

    /// Starts the next segment. The ledger is not affected.
    pub fn clear(&mut self) {
        if self.is_closed {
            return;
        }
        let mut outcome_counts = self.run.outcome_table.to_vec();
        outcome_counts[self.run.implicit_outcomes.attempt] -= self.run.open_attempts.len() as u64;
        let records = self.run.record_totals.clone();
        self.cleared_records.merge(&FoldedTotals { outcome_counts, records, ..Default::default() });
        self.cleared_totals.merge(&self.run.global_totals);
        self.run.start_next_segment();
    }

    /// Returns the totals since the start of the run, including those that were cleared.
    pub fn clone_cumulative_totals(&self) -> Snapshot {
        let mut run = self.run.clone_totals();
        run.segment = Default::default();
        let current_records = mem::take(&mut run.record_totals);
        run.apply(Event::AddFolded(Box::new(self.cleared_records.clone())));
        run.record_totals.merge(&current_records);
        run.global_totals = self.cleared_totals.clone();
        run.global_totals.merge(&self.run.global_totals);
        run
    }

    /// Ends each attempt in progress as abandoned.
    pub fn abandon_open_attempts(&mut self) {
        let now_ns = self.run.global_totals.wall_ns;
        for (id, start) in self.run.open_attempts.clone() {
            let abandoned = self.run.implicit_outcomes.abandoned;
            let mut attempt = AttemptRecord::new(start, abandoned, Class::Abandoned);
            // Its phase stack belongs to its own thread, so only its age is available here.
            attempt.detail = match now_ns.zip(start.start_ns) {
                Some((now_ns, start_ns)) => {
                    let age = Time(now_ns.saturating_sub(start_ns));
                    format!("the run finished {age} into the attempt")
                }
                None => "the run finished first".into(),
            };
            self.end_attempt(Some(id), start.method, attempt);
        }
    }

    pub fn close(&mut self) {
        self.is_closed = true;
        self.encoder = None;
    }
}
