//! Finds the compiles that happened only because JFR was running. JFR is largely written in
//! Java, and starting it makes about a thousand methods of the JDK hot.

use super::history::{Compilation, History, MethodIndex};

/// JFR's start-up continues on the main thread for less than this after its first chunk starts.
const MAX_STARTUP_TAIL_NS: u64 = 1_000_000_000;

/// Selects the methods and compiles of the program.
pub struct OverheadFilter<'a> {
    history: &'a History,
    startup_end_ns: Option<u64>,
    /// Indexed by [`MethodIndex`].
    is_used: Vec<bool>,
}

impl<'a> OverheadFilter<'a> {
    pub fn new(history: &'a History) -> Self {
        let is_used =
            history.methods.iter().map(|(key, method)| !key.is_in_jdk() || method.has_samples());
        let startup_end_ns = find_startup_end_ns(history);
        let mut filter = Self { history, startup_end_ns, is_used: is_used.collect() };
        for compilation in history.compilations.values() {
            if let Some(method) = compilation.method
                && !filter.is_caused_by_recorder(method, compilation)
            {
                let callees = compilation.call_sites.iter().map(|site| site.callee);
                callees.chain([method]).for_each(|index| filter.is_used[index.0 as usize] = true);
            }
        }
        filter
    }

    pub fn keeps_method(&self, method: MethodIndex) -> bool {
        self.is_used[method.0 as usize]
    }

    /// Code that JFR caused also serves the program's calls. It is kept if samples may be in it, or
    /// if it determines the final tier of a method that the program used.
    pub fn keeps_compile(&self, method: MethodIndex, compilation: &Compilation) -> bool {
        let is_final_code = compilation.installed_ns.is_some() && compilation.removed_ns.is_none();
        !self.is_caused_by_recorder(method, compilation)
            || self.history.method(method).has_samples()
            || (self.keeps_method(method) && is_final_code)
    }

    fn is_caused_by_recorder(&self, method: MethodIndex, compilation: &Compilation) -> bool {
        let key = self.history.key(method);
        let is_in_startup = compilation.queued_ns.is_some_and(|ns| Some(ns) <= self.startup_end_ns);
        key.is_in_flight_recorder()
            || (key.is_in_jdk()
                && (is_in_startup || is_requested_by_recorder_thread(compilation, self.history)))
    }
}

fn is_requested_by_recorder_thread(compilation: &Compilation, history: &History) -> bool {
    compilation.requesting_thread.is_some_and(|thread| history.recorder_threads.contains(&thread))
}

/// Returns the last time at which the main thread is known to have been starting JFR, if JFR
/// started before the program did.
fn find_startup_end_ns(history: &History) -> Option<u64> {
    let chunk_start_ns =
        history.sources.jfr_start_ns.filter(|_| history.flags.starts_flight_recording)?;
    let mut end_ns = Some(chunk_start_ns);
    let mut last_recorder_request_ns = None;
    for compilation in history.compilations.values() {
        let Some((method, queued_ns)) = compilation.method.zip(compilation.queued_ns) else {
            continue;
        };
        let key = history.key(method);
        if !key.is_in_jdk() {
            // The program runs before the first chunk if the recording has a `delay`.
            end_ns = end_ns.filter(|&ns| ns < queued_ns);
            break;
        }
        if key.is_in_flight_recorder()
            && !is_requested_by_recorder_thread(compilation, history)
            && queued_ns < chunk_start_ns.saturating_add(MAX_STARTUP_TAIL_NS)
        {
            last_recorder_request_ns = Some(queued_ns);
        }
    }
    end_ns.max(last_recorder_request_ns)
}
