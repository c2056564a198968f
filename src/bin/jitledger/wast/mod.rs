//! `jitledger wast`: parses WebAssembly specification scripts, runs them and counts the results.
//! An unsupported directive counts as a failure.

mod runner;
mod values;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use jitledger::{Engine, Input, Module};
use wast::lexer::Lexer;
use wast::parser::{self, ParseBuffer};
use wast::token::Span;
use wast::{Wast, WastDirective};

use crate::args::{CompilerArgs, TieringArgs};
use crate::console::{print_error, write_stdout};
use crate::exit_code::{EXIT_CHECK_FAILED, EXIT_SUCCESS, ExitCode};
use runner::ScriptRunner;

/// The `spectest` module, which scripts may import.
const SPECTEST_WAT: &str = r#"(module
    (func (export "print"))
    (func (export "print_i32") (param i32))
    (func (export "print_i64") (param i64))
    (func (export "print_f32") (param f32))
    (func (export "print_f64") (param f64))
    (func (export "print_i32_f32") (param i32 f32))
    (func (export "print_f64_f64") (param f64 f64))
    (global (export "global_i32") i32 (i32.const 666))
    (global (export "global_i64") i64 (i64.const 666))
    (global (export "global_f32") f32 (f32.const 666.6))
    (global (export "global_f64") f64 (f64.const 666.6))
    (table (export "table") 10 20 funcref)
    (memory (export "memory") 1 2))"#;

pub fn run_scripts(
    files: &[PathBuf],
    tiering: &TieringArgs,
    compiler: &CompilerArgs,
) -> Result<ExitCode> {
    let mut config = compiler.to_config();
    tiering.apply_to_config(&mut config);
    let engine = Engine::new(config)?;
    let spectest = Module::new(&engine, Input::new("spectest.wat", SPECTEST_WAT)?)?;
    let mut passed_count = 0;
    let mut failed_count = 0;
    for file in files {
        let text = std::fs::read_to_string(file).with_context(|| file.display().to_string())?;
        let text = text.trim_prefix('\u{feff}');
        let convert_syntax_error = |error: wast::Error| {
            anyhow!("{}: {}", format_location(file, text, error.span()), error.message())
        };
        let mut lexer = Lexer::new(text);
        lexer.allow_confusing_unicode(true);
        let buffer = ParseBuffer::new_with_lexer(lexer).map_err(convert_syntax_error)?;
        let mut runner = ScriptRunner::new(&engine, &spectest)?;
        for directive in
            parser::parse::<Wast<'_>>(&buffer).map_err(convert_syntax_error)?.directives
        {
            let span = directive.span();
            let is_assertion = !matches!(
                directive,
                WastDirective::Module(_)
                    | WastDirective::Register { .. }
                    | WastDirective::Invoke(_)
            );
            match runner.run_directive(directive) {
                Ok(()) => passed_count += u64::from(is_assertion),
                Err(error) => {
                    print_error(format_args!("{}: {error:#}", format_location(file, text, span)));
                    failed_count += 1;
                }
            }
        }
    }
    engine.finish();
    write_stdout(|out| writeln!(out, "{passed_count} passed, {failed_count} failed"))?;
    Ok(if failed_count == 0 { EXIT_SUCCESS } else { EXIT_CHECK_FAILED })
}

fn format_location(file: &Path, text: &str, span: Span) -> String {
    let (line, column) = span.linecol_in(text);
    format!("{}:{}:{}", file.display(), line + 1, column + 1)
}
