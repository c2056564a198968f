//! Encodes a run's events as ledger lines. It keeps its own totals and profile for the current
//! file, so the file is unaffected by `Tracker::clear` and can be read on its own after rotation.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::mem;
use std::sync::Arc;

use serde::Serialize;

use super::record::{
    AttemptLine, CallSiteEntry, FORMAT_NAME, FORMAT_VERSION, FormatId, Header, MethodLine,
    ProfileEntry, Record,
};
use super::write_queue::{Batch, WriteQueue};
use crate::stats::model::attempt::{AttemptRecord, AttemptStart};
use crate::stats::model::event::{Event, MethodEvent};
use crate::stats::model::phase_tree::PhaseNode;
use crate::stats::model::profile::Profile;
use crate::stats::model::snapshot::{Completion, Segment};
use crate::stats::model::totals::GlobalTotals;
use crate::stats::recording::sink::EventEncoder;
use crate::stats::{Idle, Method, MethodId, Snapshot};

/// Lists are split at this many methods, which keeps lines within the limits of other tools.
const METHODS_PER_LINE: usize = 1024;

/// What the encoder knows about the current file.
#[derive(Default)]
struct FileState {
    segment: Segment,
    /// The bytes of records, excluding the declarations that start the file.
    record_bytes: u64,
    next_method_id: usize,
    next_attempt_id: u64,
    /// Maps the run's id of each attempt in progress to its id in this file.
    open_attempt_ids: HashMap<u64, u64>,
    /// The run time in this file of each loaded method that has any.
    profiles: HashMap<MethodId, Profile>,
    /// The methods whose profile has changed since it was written, each with its idle reason.
    changed_profiles: BTreeMap<MethodId, Option<Idle>>,
    /// The fingerprints that have not been written.
    fingerprints: Vec<(usize, u64)>,
    totals: GlobalTotals,
    have_totals_changed: bool,
    written_wall_ns: Option<u64>,
}

pub(super) struct LedgerEncoder {
    queue: Arc<WriteQueue>,
    batch: Batch,
    rotation_bytes: Option<u64>,
    file: FileState,
}

impl EventEncoder for LedgerEncoder {
    fn start(&mut self, run: &Snapshot) {
        self.start_file(run, run.segment);
        run.replay_records(|event| self.encode_event(run, &event));
        self.encode_checkpoint();
        if let Some(exit) = &run.exit {
            self.encode_line(Record::Exit(Cow::Borrowed(exit)));
        }
        if run.completion == Completion::Finished {
            self.encode_line(Record::Finish {});
        }
        self.queue.push(&mut self.batch);
    }

    fn handle_event(&mut self, run: &Snapshot, event: &Event) {
        if self.queue.is_open() {
            self.encode_event(run, event);
            if !self.batch.bytes.is_empty() {
                self.queue.push(&mut self.batch);
            }
        }
    }

    fn needs_checkpoint(&self) -> bool {
        self.rotation_bytes.is_some_and(|limit| self.file.record_bytes > limit)
    }
}

impl LedgerEncoder {
    pub fn new(queue: Arc<WriteQueue>, rotation_bytes: Option<u64>) -> Self {
        Self { queue, batch: Batch::default(), rotation_bytes, file: FileState::default() }
    }

    fn encode_line(&mut self, record: impl Serialize) {
        let bytes = &mut self.batch.bytes;
        let start = bytes.len();
        serde_json::to_writer(&mut *bytes, &record).expect("every record has a JSON encoding");
        bytes.push(b'\n');
        self.file.record_bytes += (bytes.len() - start) as u64;
    }

    /// Encodes the header, every declaration, and the attempts in progress.
    fn start_file(&mut self, run: &Snapshot, segment: Segment) {
        self.file = FileState { segment, ..FileState::default() };
        let format_id =
            FormatId { format: FORMAT_NAME.into(), format_version: FORMAT_VERSION.into() };
        self.encode_line(Header { format_id, schema: Cow::Borrowed(&run.schema), segment });
        for description in run.reasons.values() {
            self.encode_line(Record::Description(Cow::Borrowed(description)));
        }
        for text in &run.notes {
            self.encode_line(Record::Note { text: text.into() });
        }
        if run.sample_tiers_inferred {
            self.encode_line(Record::SampleTiersInferred {});
        }
        for (id, node) in run.phase_tree.nodes.iter().enumerate().skip(1) {
            self.encode_phase(id, node);
        }
        for entries in run.methods.entries.chunk_by(|entry, next| entry.id.0 + 1 == next.id.0) {
            self.encode_methods(entries[0].id.0, entries.iter().map(|entry| &entry.declaration));
        }
        for (&id, start) in &run.open_attempts {
            let file_id = self.encode_begin(run, start);
            self.file.open_attempt_ids.insert(id, file_id);
        }
    }

    fn rotate_file(&mut self, run: &Snapshot) {
        self.encode_line(Record::Rotate {});
        self.batch.rotation_offsets.push(self.batch.bytes.len());
        let start_ns = self.file.totals.wall_ns.unwrap_or(0);
        self.start_file(run, Segment { index: self.file.segment.index + 1, start_ns });
        run.replay_states(|event| self.encode_event(run, &event));
        self.file.record_bytes = 0;
    }

    fn encode_event(&mut self, run: &Snapshot, event: &Event) {
        match event {
            Event::DeclareMethods { first_id, methods } => {
                self.encode_methods(*first_id, methods.iter());
            }
            Event::UnloadMethods(methods) => {
                self.encode_changed_profiles();
                methods.ids().for_each(|method| _ = self.file.profiles.remove(&method));
            }
            Event::DeclareReason(reason) => self.encode_line(Record::Reason(Cow::Borrowed(reason))),
            Event::DescribeReason(description) => {
                self.encode_line(Record::Description(Cow::Borrowed(description)));
            }
            Event::DeclarePhase(node) => self.encode_phase(run.phase_tree.nodes.len(), node),
            Event::BeginAttempt { id, start } => {
                let file_id = self.encode_begin(run, start);
                self.file.open_attempt_ids.insert(*id, file_id);
            }
            Event::EndAttempt { id, method, attempt } => {
                self.encode_attempt(run, *id, *method, attempt);
            }
            Event::Method(method, event) => self.encode_method_event(run, *method, event),
            Event::Vm(event) => self.encode_line(Record::Event(Cow::Borrowed(event))),
            Event::AddTotals(totals) => {
                self.file.have_totals_changed |= !totals.is_zero();
                self.file.totals.merge(totals);
            }
            Event::AddFolded(folded) => self.encode_line(Record::Folded(folded.clone())),
            Event::Note(text) => self.encode_line(Record::Note { text: text.into() }),
            Event::SampleTiersInferred => self.encode_line(Record::SampleTiersInferred {}),
            Event::Exit(exit) => self.encode_line(Record::Exit(Cow::Borrowed(exit))),
            Event::Checkpoint => {
                self.encode_checkpoint();
                if self.needs_checkpoint() {
                    self.rotate_file(run);
                }
            }
            Event::Finish { is_complete } => {
                self.file.have_totals_changed = true;
                self.encode_checkpoint();
                if *is_complete {
                    self.encode_line(Record::Finish {});
                }
            }
        }
    }

    fn encode_method_event(&mut self, run: &Snapshot, method: MethodId, event: &MethodEvent) {
        fn create_line<'a, T: Clone>(
            run: &'a Snapshot,
            method: MethodId,
            record: &'a T,
        ) -> MethodLine<'a, T> {
            let name = run.methods.name(method).into();
            MethodLine { method: method.0, name, record: Cow::Borrowed(record) }
        }
        let record = match event {
            MethodEvent::Deoptimization(record) => {
                Record::Deoptimization(create_line(run, method, record))
            }
            MethodEvent::DiscardCode(key) => Record::Discard(create_line(run, method, key)),
            MethodEvent::Refusal(refusal) => Record::Refusal(create_line(run, method, refusal)),
            MethodEvent::MegamorphicSite(site) => {
                Record::Megamorphic(create_line(run, method, site))
            }
            MethodEvent::State(state) => Record::State(create_line(run, method, state)),
            MethodEvent::Fingerprint(fingerprint) => {
                return self.file.fingerprints.push((method.0, *fingerprint));
            }
            MethodEvent::Hot => Record::Hot { method: method.0 },
            MethodEvent::Profile { previous, current, idle } => {
                if current != previous {
                    self.file.profiles.entry(method).or_default().replace_term(previous, current);
                }
                self.file.changed_profiles.insert(method, *idle);
                return;
            }
        };
        self.encode_line(record);
    }

    fn encode_methods<'a>(&mut self, first_id: usize, methods: impl Iterator<Item = &'a Method>) {
        let mut methods = methods.map(Cow::Borrowed).peekable();
        let mut first = first_id;
        while methods.peek().is_some() {
            let list: Vec<_> = methods.by_ref().take(METHODS_PER_LINE).collect();
            let skipped = first - self.file.next_method_id;
            self.file.next_method_id = first + list.len();
            self.encode_line(Record::Methods { first, skipped, list });
            first = self.file.next_method_id;
        }
    }

    fn encode_phase(&mut self, id: usize, node: &PhaseNode) {
        let name = Cow::from(&node.name);
        self.encode_line(Record::Phase { id: id as u32, parent: node.parent, name });
    }

    /// Returns the attempt's id in this file.
    fn encode_begin(&mut self, run: &Snapshot, start: &AttemptStart) -> u64 {
        let AttemptStart { method, thread, start_ns } = *start;
        let id = self.file.next_attempt_id;
        self.file.next_attempt_id += 1;
        let name = run.methods.name(method).into();
        self.encode_line(Record::Begin { id, method: method.0, name, thread, start_ns });
        id
    }

    fn encode_attempt(
        &mut self,
        run: &Snapshot,
        id: Option<u64>,
        method: MethodId,
        attempt: &AttemptRecord,
    ) {
        let open = id.and_then(|id| {
            Some((self.file.open_attempt_ids.remove(&id)?, *run.open_attempts.get(&id)?))
        });
        let (file_id, start) = open.unwrap_or_else(|| {
            let start = AttemptStart { method, thread: attempt.thread, start_ns: attempt.start_ns };
            (self.encode_begin(run, &start), start)
        });
        let get_name = |index: usize| Cow::from(&run.schema.outcomes[index].name);
        let (outcome, reason) = run.split_outcome(attempt.outcome_index);
        let inlining = attempt.inlining.iter().filter_map(|site| {
            Some(CallSiteEntry {
                // In a replayed attempt, the callee may have been folded since.
                callee: site.callee_index.filter(|&id| run.methods.get(MethodId(id)).is_some())?,
                location: Cow::from(&site.location),
                refused: site.refused.as_ref().map(Cow::from),
                detail: Cow::from(&site.detail),
                call_count: site.call_count,
                inferred: site.inferred,
            })
        });
        self.encode_line(Record::Attempt(AttemptLine {
            id: file_id,
            name: run.methods.name(method).into(),
            outcome: get_name(outcome),
            reason: reason.map(get_name),
            tier: attempt.tier.map(|tier| Cow::from(&run.schema.tier(tier).name)),
            detail: Cow::from(&attempt.detail),
            location: attempt.location.as_ref().map(Cow::from),
            remedy: Cow::from(&attempt.remedy),
            inferred: attempt.inferred,
            cold: attempt.is_cold,
            at_loop: attempt.at_loop.as_ref().map(Cow::from),
            code_bytes: attempt.code_bytes,
            thread: Some(attempt.thread).filter(|&thread| thread != start.thread),
            start_ns: attempt.start_ns.filter(|_| attempt.start_ns != start.start_ns),
            queued_ns: attempt.queued_ns,
            time_ns: attempt.time_ns,
            cpu_ns: attempt.cpu_ns,
            inlining: inlining.collect(),
            phases: Cow::from(&attempt.samples.rows),
        }));
    }

    fn encode_changed_profiles(&mut self) {
        let changed: Vec<_> = mem::take(&mut self.file.changed_profiles).into_iter().collect();
        for methods in changed.chunks(METHODS_PER_LINE) {
            let entries = methods.iter().map(|&(method, idle)| {
                let profile = self.file.profiles.get(&method).cloned().unwrap_or_default();
                let Profile { run_ns, sample_counts } = profile;
                ProfileEntry { method: method.0, run_ns, sample_counts: sample_counts.into(), idle }
            });
            let record = Record::Profile(entries.collect());
            self.encode_line(record);
        }
    }

    /// Encodes what has changed. If only the time has, that is one short line.
    fn encode_checkpoint(&mut self) {
        for fingerprints in mem::take(&mut self.file.fingerprints).chunks(METHODS_PER_LINE) {
            self.encode_line(Record::Fingerprints(fingerprints.into()));
        }
        self.encode_changed_profiles();
        let totals = mem::take(&mut self.file.totals);
        let written_wall_ns = mem::replace(&mut self.file.written_wall_ns, totals.wall_ns);
        let is_first_reading = written_wall_ns.is_none() && totals.wall_ns.is_some();
        if mem::take(&mut self.file.have_totals_changed) || is_first_reading {
            self.encode_line(Record::Totals(Cow::Borrowed(&totals)));
        } else if let Some(wall_ns) = totals.wall_ns.filter(|_| totals.wall_ns != written_wall_ns) {
            self.encode_line(Record::Wall { wall_ns });
        }
        self.file.totals = totals;
    }
}
