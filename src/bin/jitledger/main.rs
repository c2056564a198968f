//! The `jitledger` command: parses the arguments and dispatches to a subcommand.
//! It uses only the library's public API.

mod args;
mod compile;
mod console;
mod exit_code;
mod import;
mod ledgers;
mod outputs;
#[cfg(unix)]
mod record;
mod run;
mod session;
#[cfg(unix)]
mod signals;
mod wast;

use anyhow::Result;
use clap::CommandFactory;
use mimalloc::MiMalloc;

use args::Command;
use exit_code::{EXIT_ERROR, EXIT_SUCCESS, ExitCode};

#[cfg(not(feature = "recording-off"))]
#[global_allocator]
static ALLOCATOR: jitledger::stats::CountingAllocator<MiMalloc> =
    jitledger::stats::CountingAllocator::new(MiMalloc);

#[cfg(feature = "recording-off")]
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

fn main() {
    #[cfg(unix)]
    if let Some(result) = jitledger::import::run_helper_if_requested() {
        std::process::exit(
            result.map_err(console::print_error).map_or(EXIT_ERROR, |()| EXIT_SUCCESS),
        );
    }
    let command = Command::parse_or_exit();
    console::init_logging();
    std::process::exit(execute_command(command).unwrap_or_else(|error| {
        console::print_error(error);
        EXIT_ERROR
    }))
}

fn execute_command(command: Command) -> Result<ExitCode> {
    #[cfg(unix)]
    signals::catch_file_size_signal()?;
    match command {
        Command::Compile(args) => compile::compile_module(&args),
        Command::Run(args) => run::run_module(&args),
        #[cfg(unix)]
        Command::Record(args) => record::record_command(&args),
        Command::Import(args) => import::import_logs(&args),
        Command::Report { ledgers, format } => ledgers::print_report(&ledgers, format),
        Command::Explain { ledger, method } => {
            ledgers::print_explanation(&ledger, method.as_deref())
        }
        Command::Diff(args) => ledgers::print_diff(&args),
        Command::Wast { files, tiering, compiler } => {
            wast::run_scripts(&files, &tiering, &compiler)
        }
        Command::Completions { shell } => print_completions(shell),
    }
}

fn print_completions(shell: clap_complete::Shell) -> Result<ExitCode> {
    // `generate` panics on a write error, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "jitledger", &mut script);
    console::write_stdout(|out| out.write_all(&script))?;
    Ok(EXIT_SUCCESS)
}
