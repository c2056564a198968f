//! `jitledger compile`: compiles every method of a module, and prints the report or a listing.

use anyhow::{Result, ensure};
use globset::Glob;
use indicatif::ProgressBar;
use jitledger::report::Report;
use jitledger::stats::Tier;
use jitledger::{Listing, Module};

use crate::args::CompileArgs;
use crate::console::{print_error, write_stdout};
use crate::exit_code::{EXIT_CHECK_FAILED, EXIT_SUCCESS, ExitCode};
use crate::outputs::write_output;
use crate::session::{Session, make_return_exit};

pub fn compile_module(args: &CompileArgs) -> Result<ExitCode> {
    let mut config = args.compiler.to_config();
    config.tier = args.tier;
    config.target = args.target.clone();
    let session = Session::load_module(&args.input, args.dump_cfg.as_deref(), config)?;
    let matcher = args.method.as_ref().map(Glob::compile_matcher);
    let is_selected = |name: &str| matcher.as_ref().is_none_or(|matcher| matcher.is_match(name));
    if let Some(glob) = &args.method {
        let has_match = session.module.methods().any(is_selected);
        ensure!(has_match, "no method matches --method {:?}", glob.glob());
    }

    session.start_recording()?;
    let cfg_dump = session.outputs.cfg_dump.as_ref();
    let listing_kinds = args.emit.into_iter().chain(cfg_dump.map(|_| Listing::Cfg));
    let mut listings = compile_methods(&session.module, listing_kinds, &is_selected);
    let exit_code = session.finish(make_return_exit(), EXIT_SUCCESS);

    if let Some(output) = cfg_dump
        && let Some(text) = listings.pop()
    {
        write_output(output, "the CFG dump", |out| out.write_all(text.as_bytes()))?;
    }
    let report = session.engine.report();
    if let Some(text) = listings.first() {
        write_stdout(|out| out.write_all(text.as_bytes()))?;
    } else if session.outputs.report.is_none() && !session.outputs.is_ledger_on_stdout() {
        write_stdout(|out| report.write(args.input.format, out))?;
    }
    let failures: Vec<_> =
        args.require_optimized.iter().flat_map(|glob| check_optimized(&report, glob)).collect();
    failures.iter().for_each(print_error);
    Ok(if failures.is_empty() { exit_code } else { EXIT_CHECK_FAILED })
}

/// Compiles all methods, and returns one listing of the selected methods for each kind.
fn compile_methods(
    module: &Module,
    listing_kinds: impl Iterator<Item = Listing>,
    is_selected: &(dyn Fn(&str) -> bool + Sync),
) -> Vec<String> {
    // The bar is hidden unless standard error is a terminal.
    let progress_bar = ProgressBar::new(module.methods().count() as u64);
    let increment_progress = || progress_bar.inc(1);
    let mut compilation = module.compile().listing_only(is_selected);
    if !progress_bar.is_hidden() {
        compilation = compilation.progress(&increment_progress);
    }
    for kind in listing_kinds {
        compilation = compilation.listing(kind);
    }
    let listings = compilation.run();
    progress_bar.finish_and_clear();
    listings
}

/// Returns an error message for each violation of `--require-optimized glob`.
fn check_optimized(report: &Report, glob: &Glob) -> Vec<String> {
    let matcher = glob.compile_matcher();
    let mut methods =
        report.methods.iter().filter(|method| matcher.is_match(&method.name)).peekable();
    if methods.peek().is_none() {
        return vec![format!("no method matches --require-optimized {:?}", glob.glob())];
    }
    methods
        .filter(|method| method.tier != Some(Tier::Optimized))
        .filter_map(|method| {
            let outcome = method.attempts.last()?.in_brief();
            Some(format!("{:?} was not optimized: {outcome}", method.name))
        })
        .collect()
}
