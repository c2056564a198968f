//! The test binary's counting allocator. Its counts are process-wide, so a test that reads them
//! must use [`run_in_subprocess`](crate::process::run_in_subprocess).

use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

pub fn get_live_bytes() -> usize {
    ALLOCATOR.current_usage()
}

/// Returns the peak of live bytes during `operation`, minus the live bytes before it.
pub fn measure_peak_growth<T>(operation: impl FnOnce() -> T) -> usize {
    let initial_bytes = get_live_bytes();
    ALLOCATOR.reset_peak_usage();
    operation();
    ALLOCATOR.peak_usage().saturating_sub(initial_bytes)
}
