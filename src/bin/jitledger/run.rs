//! `jitledger run`: links a module against WASI, calls its entry point, and records how it exited.

use std::ffi::OsString;

use anyhow::{Context, Result, bail, ensure};
use jitledger::ir::{Signature, Type};
use jitledger::stats::{ExitKind, RunExit};
use jitledger::{Error, Func, Imports, Instance, Store, Value, Wasi};

use crate::args::RunArgs;
use crate::console::{print_error, write_stdout};
use crate::exit_code::{EXIT_ERROR, EXIT_SUCCESS, EXIT_TRAP, ExitCode, convert_guest_exit_code};
use crate::session::{Session, make_return_exit};

pub fn run_module(args: &RunArgs) -> Result<ExitCode> {
    let mut config = args.compiler.to_config();
    args.tiering.apply_to_config(&mut config);
    config.count_dispatches = args.count_dispatches;
    config.perf_map = args.perf_map;
    let imports = build_imports(args)?;
    let session = Session::load_module(&args.input, None, config)?;
    // Process exit unmaps the guest's memory faster than the store's destructor does.
    let store = Box::leak(Box::new(Store::new(&session.engine)?));
    let entry_point = match store.link(&session.module, &imports) {
        Ok(instance) => Ok(EntryPoint::resolve(args, store, instance)?),
        // An out-of-bounds active segment is a trap of the guest, not an input error.
        Err(trap @ Error::Trap { .. }) => Err(trap),
        Err(Error::Link { file, cause })
            if cause.starts_with("unknown import") && !args.unknown_imports_trap =>
        {
            bail!("{file}: {cause}; --unknown-imports-trap links unknown functions as traps")
        }
        Err(error) => return Err(error.into()),
    };

    session.start_recording()?;
    let (exit, exit_code) = match entry_point.and_then(|entry_point| entry_point.call(store)) {
        Ok(results) => (make_return_exit(), print_results(&results)),
        Err(error) => report_guest_error(&error),
    };
    Ok(session.finish(exit, exit_code))
}

fn build_imports(args: &RunArgs) -> Result<Imports> {
    let program_name = args.input.file.file_name().unwrap_or_default().to_owned();
    let argv = std::iter::once(&program_name).chain(&args.args).map(|arg| arg.as_encoded_bytes());
    let mut wasi = Wasi::default().args(argv);
    for (name, value) in &args.env {
        wasi = wasi.env(name, value);
    }
    for (host_path, guest_path) in &args.dir {
        wasi = wasi.dir(host_path, guest_path).with_context(|| format!("--dir {host_path}"))?;
    }
    let mut imports = Imports::new();
    imports.wasi(wasi);
    if args.unknown_imports_trap {
        imports.trap_unknown_funcs();
    }
    Ok(imports)
}

fn print_results(results: &[Value]) -> ExitCode {
    match write_stdout(|out| results.iter().try_for_each(|value| writeln!(out, "{value}"))) {
        Ok(()) => EXIT_SUCCESS,
        Err(error) => {
            print_error(error);
            EXIT_ERROR
        }
    }
}

/// Prints `error` unless it is `proc_exit`, and returns the run's exit and the process's exit code.
fn report_guest_error(error: &Error) -> (RunExit, ExitCode) {
    let (kind, exit_code, detail) = match error {
        &Error::Exit(code) => {
            return (RunExit::new(ExitKind::Exit, Some(code), ""), convert_guest_exit_code(code));
        }
        Error::Trap { trap, .. } => (ExitKind::Trap, EXIT_TRAP, trap.to_string()),
        Error::Exception { .. } => (ExitKind::Exception, EXIT_TRAP, error.to_string()),
        _ => (ExitKind::Error, EXIT_ERROR, error.to_string()),
    };
    print_error(error);
    (RunExit::new(kind, Some(exit_code), detail), exit_code)
}

/// The function to call and its arguments, resolved before any guest code runs.
struct EntryPoint {
    instance: Instance,
    /// A WASI reactor's `_initialize`, which must precede any other call.
    initializer: Option<Func>,
    func: Func,
    arguments: Vec<Value>,
}

impl EntryPoint {
    fn resolve(args: &RunArgs, store: &Store, instance: Instance) -> Result<Self> {
        if args.invoke.is_none()
            && let Ok(func) = store.func(instance, "_start")
        {
            // The command-line arguments reach `_start` through WASI.
            let arguments = parse_arguments("_start", store.signature(func)?, &[])?;
            return Ok(Self { instance, initializer: None, func, arguments });
        }
        let name = args.invoke.as_deref().unwrap_or("main");
        let path = args.input.file.display();
        let func = store.func(instance, name).with_context(|| match args.invoke {
            Some(_) => path.to_string(),
            None => format!("{path} has no `_start` either; choose a function with --invoke"),
        })?;
        let arguments = parse_arguments(name, store.signature(func)?, &args.args)?;
        let initializer =
            store.func(instance, "_initialize").ok().filter(|_| name != "_initialize");
        if let Some(initializer) = initializer {
            parse_arguments("_initialize", store.signature(initializer)?, &[])?;
        }
        Ok(Self { instance, initializer, func, arguments })
    }

    fn call(&self, store: &mut Store) -> Result<Vec<Value>, Error> {
        store.start(self.instance)?;
        if let Some(initializer) = self.initializer {
            store.call(initializer, &[])?;
        }
        store.call(self.func, &self.arguments)
    }
}

fn parse_arguments(name: &str, signature: &Signature, texts: &[OsString]) -> Result<Vec<Value>> {
    ensure!(
        texts.len() == signature.params.len(),
        "function {name:?} has the signature {signature}, but got {} arguments",
        texts.len()
    );
    let parse_argument = |(text, &ty): (&OsString, &Type)| {
        text.to_str()
            .and_then(|text| parse_value(text, ty))
            .with_context(|| format!("the argument {text:?} is not a value of type {ty}"))
    };
    texts.iter().zip(&signature.params).map(parse_argument).collect()
}

/// An integer may be signed or unsigned, and a vector is hexadecimal. The only reference literal is `null`.
fn parse_value(text: &str, ty: Type) -> Option<Value> {
    match (ty, text) {
        (Type::I32, _) => text.parse().or(text.parse().map(u32::cast_signed)).ok().map(Value::I32),
        (Type::I64, _) => text.parse().or(text.parse().map(u64::cast_signed)).ok().map(Value::I64),
        (Type::F32, _) => text.parse().ok().map(Value::F32),
        (Type::F64, _) => text.parse().ok().map(Value::F64),
        (Type::V128, _) => u128::from_str_radix(text.strip_prefix("0x")?, 16).ok().map(Value::V128),
        (Type::FuncRef, "null") => Some(Value::FuncRef(None)),
        (Type::ExternRef, "null") => Some(Value::ExternRef(None)),
        (Type::ExnRef, "null") => Some(Value::ExnRef(None)),
        _ => None,
    }
}
