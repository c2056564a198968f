//! Runs of millions of attempts: the memory of a live process, and a large ledger to read.

use jitledger::ledger::Writer;

use crate::compiler::{Tracker, compile_all, compile_method, create_methods};

const METHODS_PER_MODULE: usize = 100;

/// Writes a ledger with one attempt for each method to standard output.
pub fn write_ledger(attempt_count: usize) {
    let tracker = Tracker::builder().ledger(Writer::create("-").unwrap()).build();
    compile_all(&tracker, tracker.declare_methods(create_methods(attempt_count)));
}

/// Prints the peak resident memory of a process with default settings. Half of its attempts are at
/// methods that stay loaded, and half at those of modules that it loads and unloads.
pub fn measure_resident_memory() {
    let tracker = Tracker::new();
    let resident_methods = tracker.declare_methods(create_methods(METHODS_PER_MODULE));
    let mut attempt_count = 0;
    println!("| Attempts | Peak resident memory |\n|--:|--:|");
    for target_count in [1_000_000, 2_000_000, 5_000_000, 10_000_000] {
        while attempt_count < target_count {
            let module_methods = tracker.declare_methods(create_methods(METHODS_PER_MODULE));
            for method in module_methods.ids().chain(resident_methods.ids()) {
                compile_method(&tracker, method, attempt_count, 0);
                attempt_count += 1;
            }
            tracker.unload_methods(module_methods);
        }
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        println!("| {attempt_count} | {} |", peak.trim());
    }
}
