//! The tracker's methods for what a VM observes outside attempts: run time, deoptimizations,
//! refusals, VM events and the exit. A method that has been folded is ignored by all of them.

use super::tracker::Tracker;
use crate::stats::arithmetic::{get_or_extend, increment, to_nanoseconds};
use crate::stats::model::event::{Event, MethodEvent};
use crate::stats::model::method_state::{CodeKey, Obstacle};
use crate::stats::model::profile::ActivityTime;
use crate::stats::model::totals::GlobalTotals;
use crate::stats::{
    Activity, Counter, Deoptimization, Idle, Key, MegamorphicSite, MethodId, MethodProfile,
    Outcome, Reason, ReasonDescription, RunExit, Samples, TierId, VmEvent, Why,
};

impl<O: Outcome, C: Counter, P: Key> Tracker<O, C, P> {
    fn emit_event(&self, event: Event) {
        self.inner.recorder.update(|state| state.emit_event(event));
    }

    fn emit_method_event(&self, method: MethodId, event: MethodEvent) {
        self.inner.recorder.update(|state| state.emit_method_event(method, event));
    }

    /// Sets these methods' run time since the last [`clear`](Self::clear), replacing earlier values.
    /// With [`add_samples`](Self::add_samples) instead, a diff can also judge how certain a share is.
    pub fn set_profile(&self, profile: impl IntoIterator<Item = MethodProfile>) {
        let entries: Vec<_> = profile.into_iter().collect();
        self.inner.recorder.update(|state| {
            for entry in &entries {
                state.update_profile(entry.method, |profile, idle| {
                    profile.run_ns = entry.run_ns;
                    *idle = entry.idle;
                });
            }
            self.inner.write_checkpoint(state);
        });
    }

    /// Adds samples of `method` running in `tier`, without its callees.
    ///
    /// # Panics
    ///
    /// May panic if `tier` belongs to another tracker.
    pub fn add_samples(&self, method: MethodId, tier: TierId, samples: Samples) {
        let class = self.inner.tiers[tier.index()].class;
        self.inner.recorder.update(|state| {
            state.update_profile(method, |profile, _| {
                increment(&mut profile.run_ns[class as usize], to_nanoseconds(samples.time));
                increment(get_or_extend(&mut profile.sample_counts, tier.index()), samples.count);
            });
        });
    }

    /// Adds samples that belong to no method.
    pub fn add_activity_samples(&self, activity: Activity, samples: Samples) {
        let time =
            ActivityTime { sample_count: samples.count, run_ns: to_nanoseconds(samples.time) };
        let activities = [(activity, time)].into();
        self.emit_event(Event::AddTotals(GlobalTotals { activities, ..GlobalTotals::default() }));
    }

    /// Marks the tier of each sample as deduced, because the VM's profiler does not report it.
    pub fn mark_sample_tiers_inferred(&self) {
        self.emit_event(Event::SampleTiersInferred);
    }

    /// Sets why these methods have not been attempted. It is ignored for those that have been.
    pub fn set_idle(&self, reasons: impl IntoIterator<Item = (MethodId, Idle)>) {
        let reasons: Vec<_> = reasons.into_iter().collect();
        self.inner.recorder.update(|state| {
            for &(method, reason) in &reasons {
                let history = state.run().methods.get(method).and_then(|e| e.history.as_ref());
                if history.is_none_or(|history| history.totals.attempt_count == 0) {
                    state.update_profile(method, |_, idle| *idle = Some(reason));
                }
            }
        });
    }

    /// Sets the [fingerprint](crate::stats::Method::fingerprint) of a declared method, for a
    /// compiler that computes it only for the methods that run.
    pub fn set_fingerprint(&self, method: MethodId, fingerprint: u64) {
        self.emit_method_event(method, MethodEvent::Fingerprint(fingerprint));
    }

    /// Records that `method` has reached the top tier's threshold. See
    /// [`Attempt::mark_cold`](crate::stats::Attempt::mark_cold).
    pub fn mark_hot(&self, method: MethodId) {
        self.inner.recorder.update(|state| {
            if !state.run().methods.get_state(method).is_some_and(|state| state.hot) {
                state.emit_method_event(method, MethodEvent::Hot);
            }
        });
    }

    /// Records a deoptimization. If it invalidates the code, the method's tier becomes that of its
    /// fastest remaining code.
    ///
    /// # Panics
    ///
    /// May panic if `deoptimization.tier` belongs to another tracker.
    pub fn record_deoptimization(&self, method: MethodId, mut deoptimization: Deoptimization) {
        self.inner.recorder.update(|state| {
            if deoptimization.tier.is_none()
                && let Some(method_state) = state.run().methods.get_state(method)
                && let Some(code) = method_state.find_best_code()
            {
                deoptimization.tier = Some(code.key.tier);
                deoptimization.at_loop = code.key.at_loop;
            }
            let tier = deoptimization.tier.map(|tier| &self.inner.tiers[tier.index()]);
            deoptimization.tier_name = tier.map(|tier| tier.name.clone());
            state.emit_method_event(method, MethodEvent::Deoptimization(deoptimization));
        });
    }

    /// Records that `method` lost its code of `tier` with no deoptimization, because faster code
    /// replaced it or the VM flushed it. `at_loop` selects the code for on-stack replacement.
    pub fn discard_code(&self, method: MethodId, tier: TierId, at_loop: bool) {
        let key = CodeKey { tier, at_loop };
        self.inner.recorder.update(|state| {
            let method_state = state.run().methods.get_state(method);
            if method_state.is_some_and(|state| state.code.iter().any(|code| code.key == key)) {
                state.emit_method_event(method, MethodEvent::DiscardCode(key));
            }
        });
    }

    /// Records that the VM skips `method` without attempting it. It does not enter the two sums.
    /// `inferred` marks a refusal that was deduced, and not reported by the VM.
    ///
    /// # Panics
    ///
    /// If `reason` has no [`cause`](crate::stats::Class::cause).
    pub fn record_refusal(
        &self,
        method: MethodId,
        reason: impl Into<Reason<O>>,
        why: Why,
        inferred: bool,
    ) {
        let Reason { index, class, .. } = reason.into();
        let cause = class.cause().unwrap_or_else(|| panic!("class {class:?} is not a reason"));
        self.inner.recorder.update(|state| {
            let Some(declaration) = state.run().schema.outcomes.get(index) else { return };
            let Why { detail, location, remedy } = why;
            let reason = declaration.name.clone();
            let refusal =
                Obstacle { reason, cause, detail, location, remedy, inferred, attempted: false };
            state.emit_method_event(method, MethodEvent::Refusal(refusal));
        });
    }

    /// Records a megamorphic site in `method`, replacing an earlier record of the same location.
    pub fn record_megamorphic_site(&self, method: MethodId, site: MegamorphicSite) {
        self.emit_method_event(method, MethodEvent::MegamorphicSite(site));
    }

    /// Records an event of the whole VM.
    pub fn record_event(&self, event: VmEvent) {
        self.emit_event(Event::Vm(event));
    }

    /// Describes a reason for not inlining, a reason for deoptimizing, or a VM event.
    pub fn describe_reason(&self, description: ReasonDescription) {
        self.inner.recorder.update(|state| {
            let key = (description.topic, description.name.clone());
            if state.run().reasons.get(&key) != Some(&description) {
                state.emit_event(Event::DescribeReason(description));
            }
        });
    }

    /// Adds a sentence that reports show with the run, such as which facts its source lacks.
    pub fn add_note(&self, text: impl Into<String>) {
        self.emit_event(Event::Note(text.into()));
    }

    /// Records how the run ended. Call it before [`finish`](Self::finish).
    pub fn set_exit(&self, exit: RunExit) {
        self.emit_event(Event::Exit(exit));
    }
}
