//! A child of `fork` gets an error from an inherited engine, can create its own engine, and does
//! not affect the parent's code or ledger.
#![allow(unsafe_code)]

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

use jitledger::{Config, Error, Imports, Input, Module, Store, TierMode};

use crate::inputs::{HASH_LOOP, expected_loop_result, make_function};
use crate::process::{TestDirectory, run_in_subprocess, wait_until};
use crate::support::{
    Guest, find_method, list_decisions, load_module, make_tier_config, make_tiering_config,
};

fn fork_process() -> libc::pid_t {
    // SAFETY: the tests run in a subprocess, whose other thread only waits for the test.
    let process_id = unsafe { libc::fork() };
    assert!(process_id >= 0);
    process_id
}

/// In the child, runs `child_body` and exits. In the parent, asserts that the child succeeded.
fn run_in_child(process_id: libc::pid_t, child_body: impl FnOnce()) {
    if process_id == 0 {
        let has_panicked = catch_unwind(AssertUnwindSafe(child_body)).is_err();
        // SAFETY: `_exit` has no precondition.
        unsafe { libc::_exit(has_panicked.into()) };
    }
    let mut status = -1;
    // SAFETY: the pointer refers to a live local.
    assert_eq!(unsafe { libc::waitpid(process_id, &mut status, 0) }, process_id);
    assert_eq!(status, 0, "the child failed");
}

#[track_caller]
fn assert_fork_error<T: std::fmt::Debug>(result: Result<T, Error>) {
    std::assert_matches!(result, Err(Error::Usage(message)) if message.contains("`fork`"));
}

#[test]
fn inherited_engine_returns_errors_and_does_not_affect_the_parent() {
    run_in_subprocess(|| {
        let directory = TestDirectory::new();
        let mut config = make_tiering_config(5, 100);
        config.ledger = Some(directory.path("run.ledger"));
        let text = make_function("f", HASH_LOOP) + &make_function("g", HASH_LOOP);
        let mut guest = Guest::new(config, &text);
        let module = load_module(&guest.engine, "(module)");
        guest.call_i32("f", 100_000);
        let mut inherited = Some((guest, module));

        run_in_child(fork_process(), || {
            let (mut guest, module) = inherited.take().unwrap();
            assert_fork_error(guest.call::<_, i32>("g", 100_000));
            assert_fork_error(guest.store.instantiate(&module, &Imports::new()));
            assert_fork_error(Store::new(&guest.engine));
            assert_fork_error(Module::new(&guest.engine, Input::new("m.wat", "(module)").unwrap()));

            // The inherited store still references the parent's timer.
            let mut own_config = make_tier_config(TierMode::Optimized);
            // QEMU aborts if the child of a multithreaded process starts a thread.
            own_config.threads = NonZeroUsize::new(1);
            let mut own_guest = Guest::new(own_config, &text);
            assert_eq!(own_guest.call_i32("f", 100), expected_loop_result(100));
            guest.engine.finish();
            drop((guest, module));
            wait_until(|| {
                own_guest.call_i32("g", 5_000_000);
                find_method(&own_guest.report(), "g").run_share.is_some_and(|share| share > 0.0)
            });
        });

        let (mut guest, module) = inherited.take().unwrap();
        for name in ["g", "f"] {
            assert_eq!(guest.call_i32(name, 100_000), expected_loop_result(100_000));
        }
        drop((guest, module));
        let report = directory.read_ledger("run.ledger");
        assert!(report.complete);
        assert_eq!(list_decisions(&report, "g"), ["NotOptimizedCold", "CompiledOptimized"]);
    });
}

#[test]
fn guest_does_not_resume_in_the_child_of_a_host_function() {
    run_in_subprocess(|| {
        let process_id = Arc::new(AtomicI32::new(-1));
        let mut imports = Imports::new();
        let fork_result = process_id.clone();
        imports.func("env", "fork", move |_, (): ()| {
            fork_result.store(fork_process(), SeqCst);
            Ok(())
        });
        let text =
            "func fork() from \"env\" \"fork\"\n".to_owned() + &make_function("f", "call fork()");
        let result = Guest::with_imports(Config::default(), &text, &imports).call::<_, i32>("f", 7);
        let parent_value = result.as_ref().ok().copied();
        run_in_child(process_id.load(SeqCst), || assert_fork_error(result));
        assert_eq!(parent_value, Some(7));
    });
}
