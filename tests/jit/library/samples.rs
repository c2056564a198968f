//! `examples/samples.jir` matches its `expect` and `outcome` annotations, in every tier.

use jitledger::ir::Type;
use jitledger::{Config, TierMode, Value};

use crate::inputs::SAMPLES;
use crate::support::{
    Guest, compile_all_methods, list_decisions, list_tier_configs, make_tier_config,
};

#[path = "../../../examples/samples.rs"]
mod example;

/// Returns the `expect` annotations, each of the form `name(arguments) = result`.
fn list_expectations() -> Vec<&'static str> {
    SAMPLES.lines().filter_map(|line| line.strip_prefix("; expect ")).collect()
}

fn evaluate_call(guest: &mut Guest, call: &str) -> String {
    let (name, args) = call.trim_end_matches(')').split_once('(').unwrap();
    let func = guest.store.func(guest.instance, name).unwrap();
    let parse_value = |(text, ty): (&str, &Type)| match ty {
        Type::I32 => Value::I32(text.parse().unwrap()),
        _ => Value::I64(text.parse().unwrap()),
    };
    let params = &guest.store.signature(func).unwrap().params;
    let args: Vec<_> = args.split(", ").zip(params).map(parse_value).collect();
    guest.call_dynamic(name, &args).unwrap()[0].to_string()
}

#[test]
fn each_sample_gives_the_expected_results_in_every_tier() {
    assert!(list_expectations().len() > 10);
    for config in list_tier_configs()
        .into_iter()
        .chain([make_tier_config(TierMode::Optimized), Config::default()])
    {
        let mut guest = Guest::new(config, SAMPLES);
        for line in list_expectations() {
            let (call, result) = line.split_once(" = ").unwrap();
            assert_eq!(evaluate_call(&mut guest, call), result, "{call} in {:?}", guest.engine);
        }
        guest.report();
    }
}

#[test]
fn each_sample_has_the_stated_outcome() {
    let report = compile_all_methods(Config::default(), SAMPLES);
    let annotations: Vec<_> = SAMPLES.split("\n; outcome ").skip(1).collect();
    assert_eq!(annotations.len(), report.methods.len());
    for text in annotations {
        let (outcome, rest) = text.split_once("\nfunc ").unwrap();
        assert_eq!(list_decisions(&report, rest.split_once('(').unwrap().0), [outcome]);
    }
}

#[test]
fn the_example_prints_expected_results() {
    let lines = example::call_samples().unwrap();
    assert!(!lines.is_empty());
    for line in lines {
        assert!(list_expectations().contains(&line.as_str()), "{line}");
    }
}
