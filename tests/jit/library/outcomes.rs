//! Triggers each outcome with a real input or setting, and checks its detail, location and remedy.
//! Each limit is tested at and above its value, and so is the order of the checks.

use std::num::NonZeroUsize;
use std::time::Duration;

use jitledger::report::Attempt;
use jitledger::{Config, Engine, MethodCompilationStat as Stat, TierMode};
use strum::EnumCount;

use crate::inputs::{
    GC_MODULE, IRREDUCIBLE_LOOP, TRY_CATCH, make_function, make_nops, make_wide_join,
};
use crate::process::run_in_subprocess;
use crate::support::{
    Guest, compile_all_methods, find_method, get_checked_report, list_decisions, load_module,
    make_tier_config, make_tiering_config, modify_config,
};

#[path = "../../../examples/outcomes.rs"]
mod example;

/// Compiles `text` with the default configuration changed by `configure`, and returns the only
/// attempt for the method `f`.
#[track_caller]
fn compile_single_attempt(text: &str, configure: impl FnOnce(&mut Config)) -> Attempt {
    let report = compile_all_methods(modify_config(Config::default(), configure), text);
    let [attempt] = &find_method(&report, "f").attempts[..] else { panic!("expected one attempt") };
    attempt.clone()
}

fn set_target(name: &str) -> impl Fn(&mut Config) {
    move |config| config.target = Some(name.parse().unwrap())
}

#[test]
fn example_triggers_every_outcome() {
    run_in_subprocess(|| {
        assert_eq!(example::trigger_all_outcomes().unwrap().len(), Stat::COUNT - 1)
    });
}

#[test]
fn outcome_depends_on_the_targets_back_end() {
    for (names, decision) in [
        (&["mips", "i686", "arm"][..], "NotCompiledUnsupportedIsa"),
        (&["riscv64", "s390x"], "NotCompiledNoCodegen"),
        (&["x86_64", "aarch64", "aarch64-unknown-linux-gnu"], "CompiledOptimized"),
    ] {
        for name in names {
            let attempt = compile_single_attempt(&make_function("f", ""), set_target(name));
            assert_eq!(attempt.decided_by(), decision, "{name}");
            assert!(attempt.code_bytes.is_some() != attempt.detail.contains(name), "{attempt:?}");
        }
    }
}

/// Every architecture name that `target-lexicon` 0.13 parses with its default features.
const ARCHITECTURES: &str = "aarch64 aarch64_be amdgcn arm arm64 arm64_32 armeb armebv7r armv4 \
    armv4t armv5t armv5te armv5tej armv6 armv6j armv6k armv6kz armv6m armv6t2 armv6z armv7 armv7a \
    armv7k armv7m armv7r armv7s armv7ve armv8 armv8.1a armv8.2a armv8.3a armv8.4a armv8.5a armv8a \
    armv8m.base armv8m.main armv8r asmjs avr bpfeb bpfel clever clever1.0 hexagon i386 i586 i686 \
    loongarch64 m68k mips mips64 mips64el mipsel mipsisa32r6 mipsisa32r6el mipsisa64r6 \
    mipsisa64r6el msp430 nvptx64 powerpc powerpc64 powerpc64le pulley32 pulley32be pulley64 \
    pulley64be riscv32 riscv32gc riscv32i riscv32im riscv32ima riscv32imac riscv32imafc riscv32imc \
    riscv64 riscv64a23 riscv64gc riscv64imac s390x sparc sparc64 sparcv9 thumbeb thumbv4t \
    thumbv5te thumbv6m thumbv7a thumbv7em thumbv7m thumbv7neon thumbv8m.base thumbv8m.main wasm32 \
    wasm64 x86_64 x86_64h xtensa";

#[test]
fn every_architecture_has_an_outcome_without_a_panic() {
    let text = make_function(
        "f",
        "wide = f64.convert_i32_s x\nwide = f64.ceil wide\nx = i32.trunc_f64_s wide\nx = call f(x)",
    );
    let has_disabled_back_end =
        |name: &str| ["riscv64", "s390x", "pulley"].iter().any(|family| name.starts_with(family));
    for architecture in ARCHITECTURES.split_whitespace() {
        for (suffix, is_unsupported_abi) in [
            ("", false),
            ("-unknown-linux-gnu", false),
            ("-apple-watchos", false),
            ("-pc-windows-msvc", false),
            ("-ibm-zos", true),
            ("-unknown-linux-gnux32", true),
            ("-unknown-linux-gnu_ilp32", true),
        ] {
            let expected = match architecture {
                "aarch64" | "arm64" | "x86_64" if !is_unsupported_abi => "CompiledOptimized",
                _ if has_disabled_back_end(architecture) => "NotCompiledNoCodegen",
                _ => "NotCompiledUnsupportedIsa",
            };
            let triple = format!("{architecture}{suffix}");
            let attempt = compile_single_attempt(&text, set_target(&triple));
            assert_eq!(attempt.decided_by(), expected, "{triple}: {}", attempt.detail);
            assert!(!attempt.detail.contains("panicked"), "{triple}: {}", attempt.detail);
        }
    }
}

#[test]
fn instruction_limit_is_inclusive() {
    let text = make_function("f", &make_nops(9));
    let compile_with_limit =
        |limit| compile_single_attempt(&text, |config| config.policies.max_instructions = limit);
    assert_eq!(compile_with_limit(10).decided_by(), "CompiledOptimized");
    let exceeded = compile_with_limit(9);
    assert_eq!(exceeded.decided_by(), "NotCompiledPathological");
    assert_eq!(exceeded.detail, "10 instructions, over the limit of 9");
    assert_eq!(exceeded.location.unwrap(), "test.jir:1:6");
    assert_eq!(exceeded.remedy, ["--max-instructions", "10"]);
}

#[test]
fn register_limit_is_inclusive() {
    let text = make_function("f", "a = x\nb = a\nx = b");
    let compile_with_limit =
        |limit| compile_single_attempt(&text, |config| config.policies.max_registers = limit);
    assert_eq!(compile_with_limit(3).decided_by(), "CompiledOptimized");
    let exceeded = compile_with_limit(2);
    assert_eq!(exceeded.decided_by(), "NotCompiledPathological");
    assert_eq!(exceeded.detail, "3 registers, over the limit of 2");
    assert_eq!(exceeded.remedy, ["--max-registers", "3"]);
}

#[test]
fn switch_entries_count_toward_the_instruction_limit() {
    let text = make_function("f", &format!("switch x, [{}], out\nout:", ["out"; 50].join(", ")));
    let exceeded = compile_single_attempt(&text, |config| config.policies.max_instructions = 50);
    assert_eq!(exceeded.decided_by(), "NotCompiledPathological");
}

#[test]
fn regalloc_budget_is_inclusive() {
    let text = make_function("f", &make_wide_join(300));
    let compile_with_limit = |ms| {
        compile_single_attempt(&text, |config| {
            config.policies.regalloc_budget = Duration::from_millis(ms)
        })
    };
    let predicted_ms: u64 = compile_with_limit(0).remedy[1].parse().unwrap();
    assert_eq!(compile_with_limit(predicted_ms).decided_by(), "CompiledOptimized");
    let exceeded = compile_with_limit(predicted_ms - 1);
    assert_eq!(exceeded.decided_by(), "NotOptimizedRegisterAllocator");
    let expected_detail =
        format!("{predicted_ms} ms predicted, over the budget of {} ms", predicted_ms - 1);
    assert!(exceeded.detail.contains(&expected_detail), "{}", exceeded.detail);
}

#[test]
fn block_with_40000_predecessors_gets_correct_baseline_code() {
    let mut guest = Guest::new(
        make_tier_config(TierMode::Optimized),
        &make_function("f", &make_wide_join(40_000)),
    );
    assert_eq!([guest.call_i32("f", 0), guest.call_i32("f", -400)], [3 * 39_999 + 1, -100]);
    let report = guest.report();
    assert_eq!(list_decisions(&report, "f"), ["NotOptimizedRegisterAllocator"]);
    assert!(find_method(&report, "f").attempts[0].detail.contains("40000 predecessors"));
}

#[test]
fn deeply_nested_loops_are_within_the_default_budget() {
    let depth = 5000;
    let headers: String = (0..depth).map(|n| format!("header{n}:\nx = i32.add x, 1\n")).collect();
    let make_latch = |n| format!("is_zero = i32.eq x, 0\nbr_if is_zero, header{n}\n");
    let text =
        make_function("f", &(headers + &(0..depth).rev().map(make_latch).collect::<String>()));
    let config =
        modify_config(make_tier_config(TierMode::Optimized), |config| config.checked = false);
    let mut guest = Guest::new(config, &text);
    assert_eq!([guest.call_i32("f", 1), guest.call_i32("f", -5000)], [5001, 1]);
    assert_eq!(list_decisions(&guest.report(), "f"), ["CompiledOptimized"]);
}

#[test]
fn unhandled_instruction_is_reported_and_other_methods_compile() {
    let second_memory =
        "(module (memory 1) (memory 1) (func $f (drop (i32.atomic.load 1 (i32.const 0)))))";
    let typed_call =
        "(module (type $t (func)) (func $f (call_ref $t (ref.func $f))) (elem declare func $f))";
    for (text, mnemonic) in
        [(GC_MODULE, "ref.i31"), (second_memory, "i32.atomic.load"), (typed_call, "call_ref")]
    {
        let attempt = compile_single_attempt(text, |_| {});
        assert_eq!(attempt.decided_by(), "NotCompiledUnhandledInstruction");
        assert!(attempt.detail.contains(mnemonic), "{}", attempt.detail);
        let (line, column) = (text.lines().enumerate())
            .find_map(|(index, line)| Some((index + 1, line.find(mnemonic)? + 1)))
            .unwrap();
        assert_eq!(attempt.location.unwrap(), format!("test.wat:{line}:{column}"));
    }
    assert_eq!(
        list_decisions(&compile_all_methods(Config::default(), GC_MODULE), "scalar"),
        ["CompiledOptimized"]
    );
}

#[test]
fn try_catch_gives_baseline_code_unless_the_policy_is_lifted() {
    let text = make_function("f", "try error -> caught {\n x = call f(x)\n}\ncaught:");
    let restricted = compile_single_attempt(&text, |_| {});
    assert_eq!(
        (&*restricted.outcome, restricted.decided_by()),
        ("CompiledBaseline", "NotOptimizedTryCatch")
    );
    assert_eq!(
        (&*restricted.detail, &*restricted.location.unwrap()),
        ("1 try region", "test.jir:3:2")
    );
    let allowed = compile_single_attempt(&text, |config| config.policies.optimize_try_catch = true);
    assert_eq!(allowed.decided_by(), "CompiledOptimized");
}

#[test]
fn irreducible_loop_is_rejected_with_its_location_and_remedy() {
    let text = make_function("f", IRREDUCIBLE_LOOP);
    let rejected = compile_single_attempt(&text, |_| {});
    assert_eq!(rejected.decided_by(), "NotCompiledCannotBuildSsa");
    assert!(rejected.detail.starts_with("the loop from test.jir:"), "{}", rejected.detail);
    assert_eq!(rejected.remedy, ["--optimize-irreducible-loops"]);

    let mut guest = Guest::new(make_tier_config(TierMode::Optimized), &text);
    assert_eq!(guest.call_i32("f", 7), 7);
    let expected = ["NotCompiledCannotBuildSsa", "NotOptimizedAfterBailout"];
    assert_eq!(list_decisions(&guest.report(), "f"), expected);
}

#[test]
fn lifted_policy_optimizes_an_irreducible_loop_for_calls_and_for_loop_entry() {
    let body = "
        remaining = x
        is_odd = i32.and x, 1
        br_if is_odd, second_entry
    first_entry:
        x = i32.mul x, 31
    second_entry:
        x = i32.xor x, remaining
        remaining = i32.sub remaining, 1
        br_if remaining, first_entry";
    let compute_expected = |count: i32| {
        let initial = if count % 2 == 1 { count } else { count.wrapping_mul(31) } ^ count;
        (1..count).rev().fold(initial, |hash, remaining| hash.wrapping_mul(31) ^ remaining)
    };
    for (config, expects_loop_entry) in
        [(make_tier_config(TierMode::Optimized), false), (make_tiering_config(5, 100), true)]
    {
        for count in [100_000, 100_001] {
            let config = modify_config(config.clone(), |config| {
                config.policies.optimize_irreducible_loops = true;
            });
            let mut guest = Guest::new(config, &make_function("f", body));
            assert_eq!(guest.call_i32("f", count), compute_expected(count));
            let report = guest.report();
            let attempts = &find_method(&report, "f").attempts;
            let optimized = attempts.iter().find(|attempt| attempt.outcome == "CompiledOptimized");
            assert_eq!(optimized.unwrap().at_loop.is_some(), expects_loop_entry);
        }
    }
}

#[test]
fn first_applicable_reason_is_recorded() {
    type Configure = fn(&mut Config);
    // Every reason applies initially. Each step's function removes the reason that it expects.
    let steps: [(&str, Configure); 8] = [
        ("NotCompiledUnsupportedIsa", |config| set_target("riscv64")(config)),
        ("NotCompiledPathological", |config| config.policies.max_instructions = 1000),
        ("NotCompiledNoCodegen", |config| config.target = None),
        ("NotOptimizedDisabled", |config| config.tier = TierMode::Optimized),
        ("NotOptimizedTryCatch", |config| config.policies.optimize_try_catch = true),
        ("NotOptimizedRegisterAllocator", |config| config.policies.regalloc_budget = Duration::MAX),
        ("NotCompiledCannotBuildSsa", |config| config.policies.optimize_irreducible_loops = true),
        ("CompiledOptimized", |_| {}),
    ];
    let text = make_function("f", &[TRY_CATCH, IRREDUCIBLE_LOOP].concat());
    let mut config = modify_config(make_tier_config(TierMode::Baseline), set_target("mips"));
    config.policies.max_instructions = 1;
    config.policies.regalloc_budget = Duration::ZERO;
    for (expected, remove_reason) in steps {
        assert_eq!(list_decisions(&compile_all_methods(config.clone(), &text), "f"), [expected]);
        remove_reason(&mut config);
    }
}

#[test]
fn unhandled_instruction_is_checked_after_size_and_before_a_missing_back_end() {
    let too_large =
        compile_single_attempt(GC_MODULE, |config| config.policies.max_instructions = 1);
    assert_eq!(too_large.decided_by(), "NotCompiledPathological");
    assert_eq!(
        compile_single_attempt(GC_MODULE, set_target("mips")).decided_by(),
        "NotCompiledUnsupportedIsa"
    );
    assert_eq!(
        compile_single_attempt(GC_MODULE, set_target("s390x")).decided_by(),
        "NotCompiledUnhandledInstruction"
    );
}

#[test]
fn policy_takes_precedence_over_cold() {
    let text =
        make_function("f", &(make_nops(500) + TRY_CATCH)) + &make_function("g", &make_nops(500));
    let mut guest = Guest::new(make_tiering_config(1, u32::MAX), &text);
    for name in ["f", "g"].repeat(50) {
        guest.call_i32(name, 1);
    }
    assert_eq!(list_decisions(&guest.report(), "f"), ["NotOptimizedTryCatch"]);
    assert_eq!(list_decisions(&guest.report(), "g"), ["NotOptimizedCold"]);
}

#[test]
fn outcome_sums_hold_throughout_a_parallel_compile() {
    let bodies = ["", TRY_CATCH, IRREDUCIBLE_LOOP, &make_nops(30)];
    let text: String = (0..120).map(|n| make_function(&format!("f{n}"), bodies[n % 4])).collect();
    let config = modify_config(Config::default(), |config| {
        config.threads = NonZeroUsize::new(4);
        config.policies.max_instructions = 20;
    });
    let engine = Engine::new(config).unwrap();
    load_module(&engine, &text).compile().progress(&|| drop(get_checked_report(&engine))).run();
    for outcome in [
        Stat::CompiledOptimized,
        Stat::NotOptimizedTryCatch,
        Stat::NotCompiledCannotBuildSsa,
        Stat::NotCompiledPathological,
    ] {
        assert_eq!(engine.outcome(outcome), 30, "{outcome}");
    }
}

#[test]
fn wasm_method_name_is_from_name_section_then_export_then_index() {
    let text = r#"(module (import "a" "b" (func))
        (func $named (export "also")) (func (export "exported")) (func))"#;
    let report = compile_all_methods(Config::default(), text);
    let names: Vec<_> =
        report.methods.iter().map(|method| (method.name.as_str(), method.unnamed)).collect();
    assert_eq!(names[..2], [("named", false), ("exported", false)]);
    std::assert_matches!(names[2..], [(name, true)] if name.contains('3'));
}
