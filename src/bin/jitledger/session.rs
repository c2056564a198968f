//! The life cycle that `compile` and `run` share: load one module, start recording once the input
//! and arguments are validated, and finish the outputs on every exit path.

use std::mem;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use jitledger::ledger::Writer;
use jitledger::report::Format;
use jitledger::stats::{ExitKind, RunExit};
use jitledger::{Config, Engine, Input, Module};

use crate::args::InputArgs;
use crate::console::print_error;
use crate::exit_code::{EXIT_ERROR, EXIT_SUCCESS, ExitCode};
use crate::outputs::{OutputPaths, write_output};

pub struct Session {
    pub engine: Engine,
    pub module: Module,
    pub outputs: OutputPaths,
    report_format: Format,
    /// Whether the outputs are finished. Locked while the main or the signal thread writes them.
    is_finished: Mutex<bool>,
}

impl Session {
    /// Validates the output paths and loads the module. No output is touched.
    pub fn load_module(
        args: &InputArgs,
        cfg_dump_path: Option<&Path>,
        mut config: Config,
    ) -> Result<Arc<Self>> {
        let input = Input::read(&args.file)?;
        let outputs = OutputPaths::new(args, cfg_dump_path)?;
        config.describe_input(&input);
        config.stats = !args.no_stats;
        // One module bounds the history, and the report must list every attempt, as the ledger does.
        config.history_limit = usize::MAX;
        let engine = Engine::new(config)?;
        // Dropping the engine would log a summary, even of a run that never started.
        mem::forget(engine.clone());
        let module = Module::new(&engine, input)?;
        // Process exit frees the module faster than its destructor does.
        mem::forget(module.clone());
        let is_finished = Mutex::new(false);
        Ok(Arc::new(Self { engine, module, outputs, report_format: args.format, is_finished }))
    }

    /// Creates the ledger. From here on, a termination signal finishes the outputs.
    pub fn start_recording(self: &Arc<Self>) -> Result<()> {
        // Opening a FIFO blocks, so signals keep their default action until it is open.
        let writer = self.outputs.ledger.as_ref().map(Writer::create_at).transpose();
        let writer = writer.context("cannot write the ledger")?;
        let _guard = self.lock_finished_flag();
        #[cfg(unix)]
        self.clone().finish_on_signal().context("cannot install the signal handlers")?;
        if let Some(writer) = writer {
            self.engine.attach_ledger(writer);
        }
        Ok(())
    }

    /// Records `exit`, completes the ledger, logs the summary and writes `--report`.
    ///
    /// Returns `exit_code`, or [`EXIT_ERROR`] in place of success if an output was not written.
    pub fn finish(&self, exit: RunExit, exit_code: ExitCode) -> ExitCode {
        let is_written = self.finish_outputs(&mut self.lock_finished_flag(), exit);
        if exit_code == EXIT_SUCCESS && !is_written { EXIT_ERROR } else { exit_code }
    }

    #[cfg(unix)]
    fn finish_on_signal(self: Arc<Self>) -> std::io::Result<()> {
        crate::signals::spawn_termination_handler(move |signal| {
            // The lock is never released, so the main thread cannot exit with another status.
            let mut is_finished = self.lock_finished_flag();
            let exit = RunExit::new(ExitKind::Signal, Some(signal.exit_code()), signal.name());
            self.finish_outputs(&mut is_finished, exit);
            signal.terminate_process()
        })
    }

    fn lock_finished_flag(&self) -> MutexGuard<'_, bool> {
        self.is_finished.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Prints the error of each output that was not written, and returns whether there was none.
    fn finish_outputs(&self, is_finished: &mut bool, exit: RunExit) -> bool {
        if mem::replace(is_finished, true) {
            return true;
        }
        self.engine.set_exit(exit);
        self.engine.finish();
        let ledger_result =
            self.engine.ledger_error().map_or(Ok(()), Err).context("cannot write the ledger");
        let report_result = self.outputs.report.as_ref().map_or(Ok(()), |output| {
            let report = self.engine.report();
            write_output(output, "the report", |out| report.write(self.report_format, out))
        });
        let results = [ledger_result, report_result];
        results.iter().filter_map(|result| result.as_ref().err()).for_each(print_error);
        results.iter().all(Result::is_ok)
    }
}

/// The exit of a run whose entry point returned.
pub fn make_return_exit() -> RunExit {
    RunExit::new(ExitKind::Return, Some(EXIT_SUCCESS), "")
}
