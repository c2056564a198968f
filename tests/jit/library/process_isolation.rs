//! The JIT is isolated from the rest of its process: it forwards unrelated faults, maps no code as
//! writable, leaks no resources, and shares no statistics between engines.
#![allow(unsafe_code)]

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use jitledger::{Config, Engine, Imports, MethodCompilationStat as Stat, Store, TierMode, Trap};

use crate::heap;
use crate::inputs::{HASH_LOOP, SAMPLES, expected_loop_result, make_function};
use crate::process::{run_in_subprocess, wait_until};
use crate::support::{
    Guest, expect_trap, load_module, make_tier_config, make_tiering_config, modify_config,
};

static FAULT_COUNT: AtomicUsize = AtomicUsize::new(0);

/// Makes the faulting page readable, as a garbage collector's barrier would.
extern "C" fn unprotect_page(_: libc::c_int, info: *mut libc::siginfo_t, _: *mut libc::c_void) {
    FAULT_COUNT.fetch_add(1, SeqCst);
    // SAFETY: `info` is valid, and its address is the start of the page that the test mapped.
    unsafe { libc::mprotect((*info).si_addr(), 1, libc::PROT_READ) };
}

fn read_protected_page() -> i32 {
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
    // SAFETY: the page is new, and `unprotect_page` makes it readable before the read completes.
    unsafe {
        libc::mmap(std::ptr::null_mut(), 1, libc::PROT_NONE, flags, -1, 0)
            .cast::<i32>()
            .read_volatile()
    }
}

#[test]
fn fault_outside_generated_code_is_forwarded_to_the_previous_handler() {
    run_in_subprocess(|| {
        // SAFETY: a zeroed `sigaction` is valid, and the handler has the signature for SA_SIGINFO.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = unprotect_page as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO;
            assert_eq!(libc::sigaction(libc::SIGSEGV, &action, std::ptr::null_mut()), 0);
        }
        let text = "memory 1\nfunc host() -> i32 from \"env\" \"host\"\n".to_owned()
            + &make_function("load", "x = i32.load [x]")
            + &make_function("call_host", "x = call host()");
        let mut imports = Imports::new();
        imports.func("env", "host", |_, (): ()| Ok(read_protected_page()));
        let mut guest = Guest::with_imports(make_tier_config(TierMode::Optimized), &text, &imports);
        for iteration in 0..2 {
            assert_eq!(
                expect_trap(guest.call::<_, i32>("load", 1 << 20)).0,
                Trap::MemoryOutOfBounds
            );
            assert_eq!(FAULT_COUNT.load(SeqCst), 2 * iteration);
            assert_eq!([guest.call_i32("call_host", 1), read_protected_page()], [0, 0]);
            assert_eq!(FAULT_COUNT.load(SeqCst), 2 * iteration + 2);
        }
    });
}

/// Returns the size and permissions of each mapping. Adjacent mappings with equal attributes are
/// merged, as Linux does; QEMU lists each increment of a heap separately.
fn read_mappings() -> Vec<(u64, String)> {
    let maps = fs::read_to_string("/proc/self/maps").unwrap();
    let parse_line = |line| {
        let (range, attributes) = str::split_once(line, ' ').unwrap();
        let (start, end) = range.split_once('-').unwrap();
        let parse_address = |text| u64::from_str_radix(text, 16).unwrap();
        (parse_address(start), parse_address(end), attributes)
    };
    let lines: Vec<_> = maps.lines().map(parse_line).collect();
    let runs = lines.chunk_by(|(_, end, kind), (start, _, next)| end == start && kind == next);
    runs.map(|run| (run[run.len() - 1].1 - run[0].0, run[0].2[..4].to_owned())).collect()
}

#[test]
fn no_address_is_both_writable_and_executable() {
    run_in_subprocess(|| {
        let count_mappings = |flags: &str| {
            let mappings = read_mappings().into_iter();
            mappings
                .filter(|(_, permissions)| flags.chars().all(|flag| permissions.contains(flag)))
                .count()
        };
        let initial_count = count_mappings("x");
        let _guests =
            [make_tier_config(TierMode::Optimized), make_tiering_config(1, 4)].map(|config| {
                let mut guest = Guest::new(config, SAMPLES);
                guest.call::<i32, i64>("run", 1).unwrap();
                guest
            });
        assert!(
            count_mappings("x") > initial_count,
            "the generated code is not among the mappings"
        );
        assert_eq!(count_mappings("wx"), 0);
    });
}

fn count_threads() -> usize {
    fs::read_dir("/proc/self/task").unwrap().count()
}

/// Asserts that `iteration_count` calls of `run_iteration` after a warm-up leak no thread or mapping,
/// and at most `bytes_per_iteration` of heap each.
fn assert_no_leaks(
    iteration_count: usize,
    bytes_per_iteration: usize,
    run_iteration: impl Fn(usize),
) {
    let initial_thread_count = count_threads();
    let measure_after = |count| {
        (0..count).for_each(&run_iteration);
        wait_until(|| count_threads() <= initial_thread_count);
        (heap::get_live_bytes(), read_mappings())
    };
    let (heap_before, before) = measure_after(100);
    let (heap_after, after) = measure_after(iteration_count);
    // The C library caches a few stacks and arenas of terminated threads.
    assert!(after.len() < before.len() + 100, "{} mappings, then {}", before.len(), after.len());
    let sum_sizes = |mappings: &[(u64, String)]| mappings.iter().map(|(size, _)| size).sum::<u64>();
    assert!(sum_sizes(&after) < sum_sizes(&before) + (4 << 30));
    let max_heap_bytes = heap_before + 64_000 + iteration_count * bytes_per_iteration;
    assert!(heap_after <= max_heap_bytes, "{heap_before} bytes, then {heap_after}");
}

#[test]
fn ten_thousand_engines_leak_no_memory_mappings_or_threads() {
    run_in_subprocess(|| {
        let text = "memory 1\n".to_owned() + &make_function("f", HASH_LOOP);
        assert_no_leaks(10_000, 0, |iteration| {
            let (config, loop_count) = match iteration % 10 {
                0 => (make_tier_config(TierMode::Baseline), 1),
                // Long enough to start a compiler thread.
                1 => (
                    modify_config(make_tiering_config(100, 200), |config| {
                        config.deterministic = false
                    }),
                    1500,
                ),
                _ => (Config::default(), 1),
            };
            assert_eq!(
                Guest::new(config, &text).call_i32("f", loop_count),
                expected_loop_result(loop_count)
            );
        });
    });
}

#[test]
fn ten_thousand_modules_of_one_engine_retain_only_their_statistics() {
    run_in_subprocess(|| {
        let engine = Engine::new(make_tiering_config(100, 200)).unwrap();
        let text = "memory 1\n".to_owned() + &make_function("f", HASH_LOOP);
        assert_no_leaks(10_000, 400, |iteration| {
            let mut store = Store::new(&engine).unwrap();
            let instance =
                store.instantiate(&load_module(&engine, &text), &Imports::new()).unwrap();
            let loop_count = if iteration % 20 == 0 { 2000 } else { 1 };
            Guest { engine: engine.clone(), store, instance }.call_i32("f", loop_count);
        });
        assert!(engine.outcome(Stat::CompiledBaseline) >= 500);
    });
}

#[test]
fn concurrent_engines_have_separate_statistics() {
    let barrier = std::sync::Barrier::new(4);
    let run_engine = |method_count: usize| {
        let text: String = (0..method_count)
            .map(|n| make_function(&format!("f{n}"), "x = i32.div_u 8, x"))
            .collect();
        barrier.wait();
        let mut guest = Guest::new(make_tier_config(TierMode::Optimized), &text);
        barrier.wait();
        for _ in 0..200 {
            assert_eq!(expect_trap(guest.call::<_, i32>("f0", 0)).0, Trap::DivisionByZero);
            assert_eq!(guest.call_i32("f0", 2), 4);
        }
        assert_eq!(guest.report().outcomes["AttemptCompilation"], method_count as u64);
    };
    std::thread::scope(|scope| (1..=4).for_each(|n| drop(scope.spawn(move || run_engine(5 * n)))));
}

#[test]
#[cfg(target_arch = "x86_64")]
fn guard_region_precedes_linear_memory() {
    run_in_subprocess(|| {
        let text = "memory 1\n".to_owned() + &make_function("f", "");
        let mut guest = Guest::new(Config::default(), &text);
        let memory_base = guest.store.memory(guest.instance).unwrap().as_ptr().addr();
        let maps = fs::read_to_string("/proc/self/maps").unwrap();
        let expected = format!("{:x}-{memory_base:x} ---p", memory_base - (64 << 10));
        assert!(maps.contains(&expected), "{expected} is not in\n{maps}");
    });
}
