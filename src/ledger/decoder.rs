//! Rebuilds a run from a ledger's records, validating each against those before it.
//! Every index in the result is valid, so no later code checks one.

use std::borrow::Cow;
use std::collections::HashMap;
use std::mem;

use super::record::{AttemptLine, Header, MethodLine, ProfileEntry, Record};
use crate::stats::arithmetic::saturating_sum;
use crate::stats::model::attempt::{AttemptRecord, AttemptStart};
use crate::stats::model::event::{Event, MethodEvent};
use crate::stats::model::method_state::MethodState;
use crate::stats::model::phase_tree::{MAX_PHASE_DEPTH, PhaseNode, PhaseSample};
use crate::stats::model::profile::Profile;
use crate::stats::model::schema::OutcomeDecl;
use crate::stats::model::snapshot::{Completion, Retention};
use crate::stats::model::totals::{FoldedTotals, GlobalTotals};
use crate::stats::{Class, InliningDecision, MethodId, Snapshot, Tier, TierId};

/// The greatest count in a `folded` record. It is far below the point at which sums saturate.
const MAX_FOLDED_COUNT: u64 = 1 << 48;

type DecodeResult<T = ()> = Result<T, String>;

pub(super) struct LedgerDecoder {
    run: Snapshot,
    outcome_indices: HashMap<String, usize>,
    next_attempt_id: u64,
    /// The latest `totals` record. It is added to the run at a `clear` record and at the end.
    totals: GlobalTotals,
    /// Each method's profile at the latest `clear` record, to which later entries are relative.
    cleared_profiles: HashMap<MethodId, Profile>,
}

impl LedgerDecoder {
    pub fn new(header: Header, retention: Retention) -> DecodeResult<Self> {
        let mut run = Snapshot::new(header.schema.into_owned(), retention)?;
        run.segment = header.segment;
        let names = run.schema.outcomes.iter().map(|outcome| outcome.name.clone());
        Ok(Self {
            outcome_indices: names.zip(0..).collect(),
            run,
            next_attempt_id: 0,
            totals: GlobalTotals::default(),
            cleared_profiles: HashMap::new(),
        })
    }

    pub fn has_ended(&self) -> bool {
        self.run.completion != Completion::Incomplete
    }

    pub fn into_snapshot(mut self) -> Snapshot {
        self.run.apply(Event::AddTotals(self.totals));
        self.run
    }

    pub fn decode_record(&mut self, record: Record) -> DecodeResult {
        let event = match record {
            Record::Methods { first, skipped, list } => {
                let expected = self.run.methods.next_id.saturating_add(skipped);
                check_sequence("method", first as u64, expected as u64)?;
                first.checked_add(list.len()).ok_or("the method ids overflow")?;
                let methods = list.into_iter().map(Cow::into_owned).collect();
                Event::DeclareMethods { first_id: first, methods }
            }
            Record::Phase { id, parent, name } => {
                check_sequence("phase", id.into(), self.run.phase_tree.nodes.len() as u64)?;
                self.check_phase(parent)?;
                if self.run.phase_tree.ancestors(parent).count() >= MAX_PHASE_DEPTH {
                    return Err(format!("phases nest more than {MAX_PHASE_DEPTH} deep"));
                }
                Event::DeclarePhase(PhaseNode { parent, name: name.into_owned() })
            }
            Record::Fingerprints(fingerprints) => {
                for &(method, fingerprint) in fingerprints.iter() {
                    let method = self.resolve_method(method)?;
                    self.run.apply(Event::Method(method, MethodEvent::Fingerprint(fingerprint)));
                }
                return Ok(());
            }
            Record::Reason(reason) => self.decode_reason(reason.into_owned())?,
            Record::Description(description) => Event::DescribeReason(description.into_owned()),
            Record::Begin { id, method, thread, start_ns, .. } => {
                check_sequence("attempt", id, self.next_attempt_id)?;
                self.next_attempt_id += 1;
                let method = self.resolve_method(method)?;
                Event::BeginAttempt { id, start: AttemptStart { method, thread, start_ns } }
            }
            Record::Attempt(line) => self.decode_attempt(line)?,
            Record::Deoptimization(mut line) => {
                let tier = line.record.tier_name.as_ref().map(|name| self.resolve_tier(name));
                line.record.to_mut().tier = tier.transpose()?;
                self.decode_method_line(line, MethodEvent::Deoptimization)?
            }
            Record::Discard(line) => self.decode_method_line(line, MethodEvent::DiscardCode)?,
            Record::Refusal(line) => self.decode_method_line(line, MethodEvent::Refusal)?,
            Record::Megamorphic(line) => {
                self.decode_method_line(line, MethodEvent::MegamorphicSite)?
            }
            Record::State(line) => {
                self.check_state(&line.record)?;
                self.decode_method_line(line, MethodEvent::State)?
            }
            Record::Hot { method } => Event::Method(self.resolve_method(method)?, MethodEvent::Hot),
            Record::Event(event) => Event::Vm(event.into_owned()),
            Record::Profile(entries) => {
                return entries.into_iter().try_for_each(|entry| self.decode_profile(entry));
            }
            Record::SampleTiersInferred {} => Event::SampleTiersInferred,
            Record::Totals(totals) => return self.decode_totals(totals.into_owned()),
            Record::Wall { wall_ns } => {
                self.totals.wall_ns = Some(wall_ns);
                return Ok(());
            }
            Record::Folded(folded) => {
                self.check_folded(&folded)?;
                Event::AddFolded(folded)
            }
            Record::Note { text } => Event::Note(text.into_owned()),
            Record::Exit(exit) => Event::Exit(exit.into_owned()),
            Record::Clear {} => {
                let entries = self.run.methods.entries.iter().filter(|e| e.history.is_some());
                self.cleared_profiles = entries.map(|e| (e.id, e.clone_profile())).collect();
                Event::AddTotals(mem::take(&mut self.totals))
            }
            Record::Rotate {} => {
                self.run.end_rotated_segment();
                return Ok(());
            }
            Record::Finish {} => match self.run.open_attempts.keys().next() {
                Some(id) => return Err(format!("the run ends, but attempt {id} never did")),
                None => Event::Finish { is_complete: true },
            },
        };
        self.run.apply(event);
        Ok(())
    }

    fn decode_reason(&mut self, reason: OutcomeDecl) -> DecodeResult<Event> {
        let OutcomeDecl { name, class, .. } = &reason;
        if !self.run.implicit_outcomes.accepts_reason(*class) {
            return Err(format!("the reason {name:?} cannot have class {class:?}"));
        }
        match self.outcome_indices.insert(name.clone(), self.run.schema.outcomes.len()) {
            Some(_) => Err(format!("the outcome {name:?} is declared twice")),
            None => Ok(Event::DeclareReason(reason)),
        }
    }

    fn decode_method_line<T: Clone>(
        &self,
        line: MethodLine<T>,
        create_event: fn(T) -> MethodEvent,
    ) -> DecodeResult<Event> {
        Ok(Event::Method(self.resolve_method(line.method)?, create_event(line.record.into_owned())))
    }

    fn decode_attempt(&self, line: AttemptLine) -> DecodeResult<Event> {
        let id = line.id;
        let start = self.run.open_attempts.get(&id);
        let start = *start.ok_or_else(|| format!("attempt {id} is not in progress"))?;
        let outcome = self.resolve_outcome(&line.outcome)?;
        let reason = line.reason.as_ref().map(|name| self.resolve_outcome(name)).transpose()?;
        let outcome_index = reason.unwrap_or(outcome);
        let class = self.run.schema.outcomes[outcome_index].class;
        if matches!(class, Class::Attempt | Class::Compiled(Tier::Baseline))
            || self.run.split_outcome(outcome_index) != (outcome, reason)
        {
            let reason = line.reason.unwrap_or("none".into());
            return Err(format!("an attempt cannot end in {} with reason {reason}", line.outcome));
        }
        let mut attempt = AttemptRecord::new(start, outcome_index, class);
        attempt.tier = line.tier.map(|name| self.resolve_tier(&name)).transpose()?;
        if let Some((tier, code_class)) = attempt.tier.zip(class.tier())
            && self.run.schema.tier(tier).class != code_class
        {
            return Err(format!("the attempt's tier cannot give {code_class} code"));
        }
        self.check_samples(&line.phases)?;
        attempt.set_samples(line.phases.into_owned());
        if attempt.time_ns != line.time_ns {
            return Err("the attempt's phases do not add up to its time".into());
        }
        attempt.inlining.reserve_exact(line.inlining.len());
        for site in line.inlining {
            let mut decision =
                InliningDecision::new(self.resolve_method(site.callee)?, site.location);
            decision.refused = site.refused.map(Cow::into_owned);
            decision.detail = site.detail.into_owned();
            decision.call_count = site.call_count;
            decision.inferred = site.inferred;
            attempt.inlining.push(decision.into());
        }
        attempt.detail = line.detail.into_owned();
        attempt.location = line.location.map(Cow::into_owned);
        attempt.remedy = line.remedy.into_owned();
        attempt.inferred = line.inferred;
        attempt.is_cold = line.cold;
        attempt.at_loop = line.at_loop.map(Cow::into_owned);
        attempt.code_bytes = line.code_bytes;
        attempt.thread = line.thread.unwrap_or(start.thread);
        attempt.start_ns = line.start_ns.or(start.start_ns);
        attempt.queued_ns = line.queued_ns;
        attempt.cpu_ns = line.cpu_ns;
        Ok(Event::EndAttempt { id: Some(id), method: start.method, attempt })
    }

    fn decode_profile(&mut self, entry: ProfileEntry) -> DecodeResult {
        let method = self.resolve_method(entry.method)?;
        self.check_tier_counts(&entry.sample_counts)?;
        let previous = self.run.methods.get(method).map_or_default(|entry| entry.clone_profile());
        let mut current =
            Profile { run_ns: entry.run_ns, sample_counts: entry.sample_counts.into() };
        if let Some(cleared) = self.cleared_profiles.get(&method) {
            current.merge(cleared);
        }
        let event = MethodEvent::Profile { previous, current, idle: entry.idle };
        self.run.apply(Event::Method(method, event));
        Ok(())
    }

    fn decode_totals(&mut self, totals: GlobalTotals) -> DecodeResult {
        self.check_samples(&totals.phases)?;
        let declared_count = self.run.schema.counters.len();
        if ![0, declared_count].contains(&totals.counters.len()) {
            let count = totals.counters.len();
            return Err(format!("{count} counters, but {declared_count} are declared"));
        }
        self.totals = totals;
        Ok(())
    }

    fn resolve_outcome(&self, name: &str) -> DecodeResult<usize> {
        let index = self.outcome_indices.get(name).copied();
        index.ok_or_else(|| format!("outcome {name} is not declared"))
    }

    fn resolve_tier(&self, name: &str) -> DecodeResult<TierId> {
        self.run.schema.find_tier(name).ok_or_else(|| format!("tier {name} is not declared"))
    }

    fn resolve_method(&self, id: usize) -> DecodeResult<MethodId> {
        let method = self.run.methods.find_index(MethodId(id)).map(|_| MethodId(id));
        method.ok_or_else(|| format!("method {id} is not declared"))
    }

    fn check_phase(&self, node: u32) -> DecodeResult {
        let declared = self.run.phase_tree.nodes.get(node as usize).map(drop);
        declared.ok_or_else(|| format!("phase {node} is not declared"))
    }

    fn check_samples(&self, samples: &[PhaseSample]) -> DecodeResult {
        samples.iter().try_for_each(|sample| self.check_phase(sample.node))
    }

    fn check_tier_counts(&self, counts: &[u64]) -> DecodeResult {
        let tier_count = self.run.schema.tiers.len();
        if counts.len() > tier_count {
            return Err(format!(
                "counts for {} tiers, but {tier_count} are declared",
                counts.len()
            ));
        }
        Ok(())
    }

    fn check_state(&self, state: &MethodState) -> DecodeResult {
        let schema = &self.run.schema;
        for code in &state.code {
            let tier_class = schema.tiers.get(code.key.tier.index()).map(|tier| tier.class);
            let code_class = schema.outcomes.get(code.outcome).and_then(|o| o.class.tier());
            if tier_class.is_none() || tier_class != code_class {
                let (outcome, tier) = (code.outcome, code.key.tier.index());
                return Err(format!("outcome {outcome} cannot give code of tier {tier}"));
            }
        }
        Ok(())
    }

    fn check_folded(&self, folded: &FoldedTotals) -> DecodeResult {
        folded.records.phases.iter().try_for_each(|total| self.check_phase(total.sample.node))?;
        self.check_tier_counts(&folded.records.profile.sample_counts)?;
        self.check_tier_counts(&folded.methods.by_tier)?;
        let outcomes = &self.run.schema.outcomes;
        let counts = &folded.outcome_counts;
        let sum_counts = |is_included: fn(Class) -> bool| -> u64 {
            let counts = outcomes.iter().zip(counts);
            counts.filter(|(outcome, _)| is_included(outcome.class)).map(|(_, count)| count).sum()
        };
        let is_valid = counts.len() <= outcomes.len()
            && saturating_sum(counts.iter().copied()) <= MAX_FOLDED_COUNT
            && sum_counts(|class| class == Class::Attempt)
                == sum_counts(|class| !matches!(class, Class::Attempt | Class::NotOptimized(_)))
            && sum_counts(|class| class == Class::Compiled(Tier::Baseline))
                == sum_counts(|class| matches!(class, Class::NotOptimized(_)));
        is_valid.ok_or("the folded outcome counts do not satisfy the two sums".into())
    }
}

fn check_sequence(kind: &str, actual: u64, expected: u64) -> DecodeResult {
    if actual == expected {
        return Ok(());
    }
    Err(format!("expected {kind} {expected} but found {actual}; a line is missing or repeated"))
}
