//! Publishes each method's samples, idle reason and fingerprint to the tracker.
//!
//! Any thread may publish while guests run. The cost is linear in the method count and code size.

use std::sync::{Arc, Mutex, Weak};

use super::module_inner::ModuleInner;
use crate::runtime::SAMPLE_PERIOD;
use crate::stats::sync::lock;
use crate::stats::{Idle, Samples, Tier};

/// Which methods get an idle reason.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IdleScope {
    /// While guests run, a method that has not been called may still be, so it gets no reason.
    CalledMethods,
    AllMethods,
}

/// The modules of an engine that have been instantiated, and therefore have a profile.
#[derive(Default)]
pub(super) struct ProfileRegistry {
    modules: Mutex<Vec<Weak<ModuleInner>>>,
}

impl ProfileRegistry {
    pub fn register_module(&self, module: &Arc<ModuleInner>) {
        let mut modules = lock(&self.modules);
        // Pruning only before a reallocation keeps the amortized cost constant.
        if modules.len() == modules.capacity() {
            modules.retain(|module| module.strong_count() > 0);
        }
        modules.push(Arc::downgrade(module));
    }

    pub fn publish_profiles(&self, scope: IdleScope) {
        let modules: Vec<_> = lock(&self.modules).iter().filter_map(Weak::upgrade).collect();
        modules.iter().for_each(|module| publish_profile(module, scope));
    }
}

pub(super) fn publish_profile(module: &ModuleInner, scope: IdleScope) {
    let data = &module.data;
    if data.context.is_inherited() {
        return;
    }
    let tracker = data.context.tracker();
    let _profile_guard = lock(&module.profile_lock);
    let tier_ids = [Tier::Interpreter, Tier::Baseline, Tier::Optimized]
        .map(|class| tracker.tier(&class.to_string()).expect("the engine has the default tiers"));
    for drained in data.program.code.drain_samples() {
        let time = SAMPLE_PERIOD * drained.period_count;
        let samples = Samples { count: drained.signal_count.into(), time };
        tracker.add_samples(data.method_id(drained.func), tier_ids[drained.tier_index], samples);
    }
    tracker.set_idle(data.program.ir.defined_funcs().filter_map(|func| {
        let reason = module.code_table.get_idle_reason(func);
        if reason != Idle::NeverCalled {
            module.publish_fingerprint(func);
        }
        (reason != Idle::NeverCalled || scope == IdleScope::AllMethods)
            .then(|| (data.method_id(func), reason))
    }));
}
