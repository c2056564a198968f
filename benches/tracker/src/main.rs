//! Measures the tracker. `resident-memory` and `write-ledger ATTEMPT_COUNT` are long runs; any other
//! arguments go to divan, which runs the microbenchmarks with `--bench`.

mod compiler;
mod counts;
mod long_runs;
mod overheads;
mod phases;
mod reports;

use std::alloc::System;

use jitledger::stats::CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator<System> = CountingAllocator::new(System);

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["resident-memory"] => long_runs::measure_resident_memory(),
        ["write-ledger", attempt_count] => {
            long_runs::write_ledger(attempt_count.parse().expect("ATTEMPT_COUNT is a number"));
        }
        _ => divan::main(),
    }
}
