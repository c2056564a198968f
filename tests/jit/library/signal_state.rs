//! Traps and sampling work whatever signal mask, signal dispositions and file size limit the
//! process has inherited, and the runtime preserves those settings.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::{mem, ptr};

use jitledger::{Config, Imports, MethodCompilationStat as Stat, TierMode, Trap};

use crate::inputs::{HASH_LOOP, expected_loop_result, make_function};
use crate::process::{run_in_subprocess, wait_until};
use crate::support::{Guest, expect_trap, find_method, list_tier_configs, make_tier_config};

const RUNTIME_SIGNALS: [c_int; 5] =
    [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGPROF];

/// `operation` is `SIG_BLOCK` or `SIG_UNBLOCK`.
fn change_signal_mask(operation: c_int) {
    // SAFETY: a zeroed `sigset_t` is empty, and every pointer is null or refers to a live local.
    unsafe {
        let mut mask = mem::zeroed();
        for signal in RUNTIME_SIGNALS {
            libc::sigaddset(&mut mask, signal);
        }
        assert_eq!(libc::pthread_sigmask(operation, &mask, ptr::null_mut()), 0);
    }
}

/// Returns whether each of [`RUNTIME_SIGNALS`] is in the set that `read_set` fills.
fn query_signal_set(read_set: impl FnOnce(&mut libc::sigset_t) -> c_int) -> [bool; 5] {
    // SAFETY: a zeroed `sigset_t` is valid.
    let mut set = unsafe { mem::zeroed() };
    assert_eq!(read_set(&mut set), 0);
    // SAFETY: `set` is initialized.
    RUNTIME_SIGNALS.map(|signal| unsafe { libc::sigismember(&set, signal) } == 1)
}

fn raise_runtime_signals() {
    for signal in RUNTIME_SIGNALS {
        // SAFETY: sending a signal has no memory-safety precondition.
        assert_eq!(unsafe { libc::raise(signal) }, 0);
    }
}

/// On x86-64, these traps are delivered as SIGSEGV, SIGILL and SIGFPE.
fn assert_traps_are_reported(config: Config) {
    let text = "memory 1\n".to_owned()
        + &make_function("load", "x = i32.load [x]")
        + &make_function("divide", "x = i32.div_u 8, x")
        + &make_function("abort", "br_if x, done\n unreachable\n done:");
    let mut guest = Guest::new(config, &text);
    for (name, arg, expected) in [
        ("load", 1 << 20, Trap::MemoryOutOfBounds),
        ("divide", 0, Trap::DivisionByZero),
        ("abort", 0, Trap::Unreachable),
    ] {
        assert_eq!(expect_trap(guest.call::<_, i32>(name, arg)), (expected, name.to_owned()));
    }
}

fn assert_run_time_is_sampled() {
    let config = make_tier_config(TierMode::Optimized);
    let mut guest = Guest::new(config, &make_function("f", HASH_LOOP));
    wait_until(|| {
        guest.call_i32("f", 5_000_000);
        find_method(&guest.report(), "f").run_share.is_some_and(|share| share > 0.0)
    });
}

#[test]
fn blocked_signals_prevent_neither_traps_nor_samples_and_remain_blocked() {
    run_in_subprocess(|| {
        // This caches the unblocked mask for the thread.
        assert_traps_are_reported(make_tier_config(TierMode::Optimized));
        change_signal_mask(libc::SIG_BLOCK);
        list_tier_configs().into_iter().for_each(assert_traps_are_reported);
        assert_run_time_is_sampled();
        // SAFETY: a null new mask only reads the current one.
        let read_mask = |set: &mut _| unsafe { libc::pthread_sigmask(0, ptr::null(), set) };
        assert_eq!(query_signal_set(read_mask), [true; 5]);
    });
}

#[test]
fn blocked_signal_that_is_sent_during_a_call_remains_pending() {
    static DELIVERED_SIGNALS: AtomicU32 = AtomicU32::new(0);
    extern "C" fn record_signal(signal: c_int) {
        DELIVERED_SIGNALS.fetch_or(1 << signal, SeqCst);
    }
    run_in_subprocess(|| {
        for signal in RUNTIME_SIGNALS {
            // SAFETY: the handler is async-signal-safe.
            unsafe { libc::signal(signal, record_signal as *const () as usize) };
        }
        change_signal_mask(libc::SIG_BLOCK);
        let mut imports = Imports::new();
        imports.func("env", "raise", |_, (): ()| {
            raise_runtime_signals();
            Ok(())
        });
        let text = "func raise() from \"env\" \"raise\"\n".to_owned()
            + &make_function("f", "call raise()");
        let mut guest = Guest::with_imports(Config::default(), &text, &imports);
        // The second call starts with the signals already pending.
        for _ in 0..2 {
            assert_eq!(guest.call_i32("f", 3), 3);
            assert_eq!(DELIVERED_SIGNALS.load(SeqCst), 0);
        }
        // A pending SIGPROF can merge with one from the sampling timer, which is not forwarded. The
        // other signals are checked by delivery, because QEMU's `sigpending` omits two of them.
        // SAFETY: `set` is a valid reference.
        let [.., is_sigprof_pending] = query_signal_set(|set| unsafe { libc::sigpending(set) });
        assert!(is_sigprof_pending);
        change_signal_mask(libc::SIG_UNBLOCK);
        for signal in &RUNTIME_SIGNALS[..4] {
            assert_ne!(DELIVERED_SIGNALS.load(SeqCst) & 1 << signal, 0, "signal {signal}");
        }
    });
}

#[test]
fn ignored_signals_remain_ignored() {
    run_in_subprocess(|| {
        for signal in RUNTIME_SIGNALS {
            // SAFETY: SIG_IGN is a valid disposition.
            unsafe { libc::signal(signal, libc::SIG_IGN) };
        }
        for _ in 0..2 {
            assert_traps_are_reported(make_tier_config(TierMode::Optimized));
            assert_run_time_is_sampled();
            raise_runtime_signals();
        }
    });
}

#[test]
fn file_size_limit_does_not_prevent_running() {
    run_in_subprocess(|| {
        let limit = libc::rlimit { rlim_cur: 100 * 512, rlim_max: 100 * 512 };
        // SAFETY: the pointer refers to a live local.
        assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_FSIZE, &limit) }, 0);
        let config = make_tier_config(TierMode::Optimized);
        let mut guest = Guest::new(config, &make_function("f", HASH_LOOP));
        assert_eq!(guest.call_i32("f", 100), expected_loop_result(100));
        // The aarch64 tests run under QEMU, where code memory is a file and `f` is interpreted.
        if cfg!(target_arch = "x86_64") {
            assert_eq!(guest.engine.outcome(Stat::CompiledOptimized), 1);
        }
    });
}
