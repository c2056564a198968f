//! Published applications, and benchmarks of two features that they need: file I/O and SIMD.

use anyhow::Result;

use crate::application::{Application, load_applications};
use crate::context::Context;
use crate::corpus::{Case, Named};
use crate::grid::{DEFAULT_ROUNDS, Grid};
use crate::job::{Expectation, Job, PEAK_MEMORY, WALL_TIME};
use crate::markdown::Table;
use crate::tools::Engine;

const AUTO: (&str, Engine) = ("auto", Engine::Jitledger(&[]));
const WASMTIME: (&str, Engine) = ("Wasmtime", Engine::Wasmtime("cranelift"));
const NODE: (&str, Engine) = ("Node", Engine::Node);
const COLUMNS: [(&str, Engine); 3] = [AUTO, WASMTIME, NODE];

/// The size of the file that `drivers/file-io.c` writes and reads.
const FILE_KIB: u32 = 1 << 20;

/// The name and the expected checksum of each kernel of `drivers/simd.c`.
const SIMD_KERNELS: [(&str, &str); 4] = [
    ("scale and clamp", "e2570d8bc64bb3f6"),
    ("blend pixels", "c82c5e6cc75541c1"),
    ("filter samples", "905f5b22f6f2d4b4"),
    ("classify bytes", "a513a7ecbb7a393d"),
];

impl Named for Application {
    fn name(&self) -> &str {
        &self.name
    }
}

pub fn benchmark_applications(context: &Context) -> Result<()> {
    let directory = std::path::absolute(context.options.corpus.join("applications"))?;
    let make_job = |engine, application: &Application| -> Result<Job> {
        let Application { module, directories, arguments, stdin, output, sha256, .. } = application;
        let mut job =
            context.tools.make_wasi_job(engine, module.as_ref(), directories, arguments)?;
        job.stdin_path = stdin.as_ref().map(|path| directory.join(path));
        let path = output.as_ref().map(|path| directory.join(path));
        let expectation = Expectation::OutputSha256 { path, sha256: sha256.clone() };
        Ok(job.set_current_dir(&directory).add_expectation(expectation))
    };
    // Wasmtime rejects pandoc's legacy exception handling.
    let (rejected, accepted) =
        load_applications().into_iter().partition(|job| job.name == "pandoc");
    let grids = [
        Grid::measure(context, DEFAULT_ROUNDS, accepted, &COLUMNS, make_job)?,
        Grid::measure(context, DEFAULT_ROUNDS, rejected, &[AUTO, NODE], make_job)?,
    ];
    print_results("Running applications", &grids);
    Ok(())
}

pub fn benchmark_file_io(context: &Context) -> Result<()> {
    let module = context.options.corpus.join("applications/programs/file-io.wasm");
    let make_case = |block_kib: u32| Case {
        name: format!("{block_kib} KiB blocks"),
        file: module.clone(),
        argument: Some(block_kib.to_string()),
        expected_output: format!("{} blocks\n", FILE_KIB / block_kib),
    };
    let mapping = format!("{}::/", context.tools.scratch_directory().display());
    let make_job = |engine, case: &Case| {
        let directories = std::slice::from_ref(&mapping);
        let job = context.tools.make_wasi_job(
            engine,
            &case.file,
            directories,
            case.argument.as_slice(),
        )?;
        Ok(job.add_expectation(Expectation::StdoutEquals(case.expected_output.clone())))
    };
    let grid =
        Grid::measure(context, DEFAULT_ROUNDS, [4, 64].map(make_case).into(), &COLUMNS, make_job)?;
    print_results("Writing and reading a 1 GiB file", &[grid]);
    Ok(())
}

pub fn benchmark_simd_kernels(context: &Context) -> Result<()> {
    const OPTIMIZED: (&str, Engine) = ("optimized", Engine::Jitledger(&["--tier", "optimized"]));
    let module = context.options.corpus.join("simd-tail-call/programs/simd.wasm");
    let make_case = |(kernel_number, (name, checksum)): (u32, (&str, &str))| Case {
        name: name.to_owned(),
        file: module.clone(),
        argument: Some(kernel_number.to_string()),
        expected_output: format!("simd {checksum}\n"),
    };
    let cases = (1..).zip(SIMD_KERNELS).map(make_case).collect();
    let make_job = |engine, case: &Case| context.tools.make_run_job(engine, case);
    let grid =
        Grid::measure(context, DEFAULT_ROUNDS, cases, &[OPTIMIZED, WASMTIME, NODE], make_job)?;
    print_results("Running SIMD kernels", &[grid]);
    Ok(())
}

fn print_results<R: Named>(title: &str, grids: &[Grid<R>]) {
    println!("\n## {title}\n\nRounds: {}.", grids[0].rounds);
    let columns = &grids[0].columns;
    for (heading, metric) in [("Time, ms", WALL_TIME), ("Peak memory, MiB", PEAK_MEMORY)] {
        let mut table = Table::new(heading, columns);
        for row in grids.iter().flat_map(|grid| &grid.rows) {
            let medians = columns.iter().map(|column| row.compute_median(column, metric));
            table.add_values(row.input.name(), medians);
        }
        table.print();
    }
}
