//! Interpreted, baseline and optimized methods call one another, and values, traps and exceptions
//! propagate between them in every order.

use jitledger::stats::Tier;
use jitledger::{Error, TierMode, Trap};

use crate::inputs::{IRREDUCIBLE_LOOP, make_nops};
use crate::support::{
    Guest, expect_trap, find_method, lift_policies, make_tier_config, modify_config,
};

const SIZE_LIMIT: usize = 100;
const TIERS: [Option<Tier>; 3] = [None, Some(Tier::Baseline), Some(Tier::Optimized)];

/// Returns instructions that prevent a method from being compiled above `tier`.
fn make_tier_constraint(tier: Option<Tier>) -> String {
    match tier {
        None => make_nops(SIZE_LIMIT),
        Some(Tier::Baseline) => IRREDUCIBLE_LOOP.to_owned(),
        Some(_) => String::new(),
    }
}

/// `inner` takes more arguments than fit in registers, and returns three results. With `x` = 1 it
/// traps, with 2 it throws an exception that `outer` handles, and with 3 one that `outer` rethrows.
fn make_program(tiers: [Option<Tier>; 3]) -> String {
    let [outer, middle, inner] = tiers.map(make_tier_constraint);
    let repeat_per_parameter =
        |format_item: fn(usize) -> String| (1..=10).map(format_item).collect::<String>();
    let params = repeat_per_parameter(|n| format!(", i{n}: i64, f{n}: f64"));
    let args = repeat_per_parameter(|n| format!(", {n}, {n}.5"));
    let reduction = repeat_per_parameter(|n| {
        format!("i = i64.mul i, 11\ni = i64.add i, i{n}\nf = f64.sub f{n}, f\n")
    });
    format!(
        "tag Known(i32, f64)
        tag Unknown()
        func outer(x: i32) -> (f64, i64, i32) {{
            {outer}
            f = -1.0
            try error -> caught {{
                f, i, x = call middle(x)
            }}
            return f, i, x
        caught:
            known = exn.is Known, error
            br_if known, handle
            throw_ref error
        handle:
            x, payload = exn.payload Known, error
            f = f64.add f, payload
            return f, 0, x
        }}
        func middle(x: i32) -> (f64, i64, i32) {{
            {middle}
            i, f, x = call inner(x{args})
            return f, i, x
        }}
        func inner(x: i32{params}) -> (i64, f64, i32) {{
            {inner}
            switch x, [success, trap, known], unknown
        success:
            i: i64, f: f64
            {reduction}
            return i, f, 7
        trap:
            unreachable
        known:
            throw Known(42, f10)
        unknown:
            throw Unknown()
        }}"
    )
}

#[test]
fn values_traps_and_exceptions_cross_every_mix_of_three_tiers() {
    let config = modify_config(lift_policies(make_tier_config(TierMode::Optimized)), |config| {
        config.policies.max_instructions = SIZE_LIMIT;
        config.policies.optimize_irreducible_loops = false;
        config.checked = true;
    });
    let expected_sum = (1..=10).fold(0, |sum, n| sum * 11 + n);
    for combination in 0..27 {
        let tiers =
            [combination / 9, combination / 3 % 3, combination % 3].map(|index| TIERS[index]);
        let mut guest = Guest::new(config.clone(), &make_program(tiers));
        let report = guest.report();
        assert_eq!(["outer", "middle", "inner"].map(|name| find_method(&report, name).tier), tiers);

        let mut outer = |x: i32| guest.call::<_, (f64, i64, i32)>("outer", x);
        assert_eq!(expect_trap(outer(1)), (Trap::Unreachable, "inner".into()), "{tiers:?}");
        assert_eq!(outer(2).unwrap(), (9.5, 0, 42), "{tiers:?}");
        std::assert_matches!(outer(3), Err(Error::Exception { method }) if method == "inner");
        assert_eq!(outer(0).unwrap(), (5.0, expected_sum, 7), "{tiers:?}");
    }
}
