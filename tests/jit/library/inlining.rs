//! Each call site that the inliner considers is recorded, as inlined or with the reason for rejection.

use std::collections::BTreeSet;

use crate::inputs::{TRY_CATCH, make_function, make_nops};
use crate::support::{Guest, lift_policies, make_tiering_config};

/// Returns the distinct inlining decisions for the calls of `callee`, after `caller` is optimized.
fn collect_inlining_decisions(caller: &str, callee: &str) -> Vec<String> {
    let mut guest = Guest::new(
        lift_policies(make_tiering_config(10, 20)),
        &(make_function("caller", caller) + &make_function("callee", callee)),
    );
    let interpreted_result = guest.call_i32("caller", 1);
    let sites = guest.call_until_optimized("caller", 1).inlining;
    assert_eq!(guest.call_i32("caller", 1), interpreted_result);
    assert!(
        sites.iter().all(|site| site.callee == "callee" && site.location.starts_with("test.jir:"))
    );
    let decisions = sites.into_iter().map(|site| site.refused.unwrap_or("inlined".into()));
    decisions.collect::<BTreeSet<_>>().into_iter().collect()
}

const CALL: &str = "x = call callee(x)\n";

#[test]
fn each_inlining_reason_is_recorded() {
    let small_body = "x = i32.mul x, 3\n x = i32.add x, 1";
    assert_eq!(collect_inlining_decisions(CALL, small_body), ["inlined"]);
    assert_eq!(collect_inlining_decisions(CALL, &make_nops(5000)), ["too large"]);
    assert_eq!(collect_inlining_decisions(CALL, TRY_CATCH), ["try/catch"]);
    assert_eq!(
        collect_inlining_decisions(&format!("br_if x, out\n{CALL}out:"), small_body),
        ["cold"]
    );
    assert_eq!(
        collect_inlining_decisions(&CALL.repeat(2000), small_body),
        ["budget spent", "inlined"]
    );
    let recursive = format!("br_unless x, out\n x = i32.sub x, 1\n{CALL}out:");
    assert_eq!(collect_inlining_decisions(CALL, &recursive), ["inlined", "recursive"]);
}

#[test]
fn devirtualized_call_observes_table_updates() {
    let text = "
        type Unary = (i32) -> i32
        table entries: funcref 2
        elem both: funcref = [frequent, rare] at entries, 0
        func swap() {
            other = ref.func rare
            table.set entries, 0, other
            return
        }\n"
    .to_owned()
        + &make_function("frequent", "x = i32.add x, 1")
        + &make_function("rare", "x = i32.add x, 2")
        + &make_function("caller", "x = call_indirect Unary, entries(10), x");
    let mut guest = Guest::new(make_tiering_config(50, 100), &text);
    let sites = guest.call_until_optimized("caller", 0).inlining;
    std::assert_matches!(&sites[..], [site] if site.callee == "frequent" && site.refused.is_none());
    assert_eq!([guest.call_i32("caller", 0), guest.call_i32("caller", 1)], [11, 12]);
    guest.call::<(), ()>("swap", ()).unwrap();
    assert_eq!(guest.call_i32("caller", 0), 12);
}
