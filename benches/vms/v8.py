#!/usr/bin/env python3
"""Measures `record` and `import` on Node, with the TypeScript compiler as the workload."""

import argparse
import statistics
import subprocess
import tempfile
from pathlib import Path

from harness import Command, count_passing_pairs, measure_overhead, print_row, run_timed

SECTIONS = ["record", "megamorphic", "import", "memory"]
IMPORT_RUN_COUNT = 5
LARGE_LOG_BYTES = 500_000_000


def write_log(tsc: Command, directory: Path) -> Path:
    """Writes the log that a user gets from `node --prof --log-deopt`."""
    log = directory / "v8.log"
    if not log.exists():
        flags = [
            "--prof",
            "--log-deopt",
            "--no-logfile-per-isolate",
            f"--logfile={log}",
        ]
        run_timed(["node", *flags, *tsc[1:]], env={"NODE_DISABLE_COMPILE_CACHE": "1"})
    return log


def measure_import_speed(jitledger: Path, log: Path) -> None:
    ours: Command = [jitledger, "import", log, "--ledger", log.with_suffix(".ledger")]
    peer: Command = ["node", "--no-warnings", "--prof-process", log]
    rounds = [(run_timed(ours), run_timed(peer)) for _ in range(IMPORT_RUN_COUNT)]
    our_time = statistics.median(timing.wall_s for timing, _ in rounds)
    peer_time = statistics.median(timing.wall_s for _, timing in rounds)
    print_row(
        f"`import` of a {log.stat().st_size / 1e6:.0f} MB log", f"{our_time:.3f} s"
    )
    print_row(
        "`node --prof-process`",
        f"{peer_time:.2f} s ({peer_time / our_time:.1f} times as long)",
    )


def measure_import_memory(jitledger: Path, log: Path) -> None:
    """Repeats the whole log, so that the number of compiles grows with the size."""
    content = log.read_bytes()
    large_log = log.with_name("large.log")
    with large_log.open("wb") as file:
        while file.tell() < LARGE_LOG_BYTES:
            file.write(content)
    timing = run_timed(
        [jitledger, "import", large_log, "--ledger", log.with_name("large.ledger")]
    )
    size_mb = large_log.stat().st_size / 1e6
    print_row(
        f"`import` of a {size_mb:.0f} MB log",
        f"{timing.wall_s:.1f} s, {timing.peak_mib:.0f} MiB",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--jitledger", type=Path, default=Path("target/release/jitledger")
    )
    parser.add_argument("--workload", type=Path, default=Path("target/typescript"))
    parser.add_argument("--runs", type=int, default=21, help="rounds of each overhead")
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, default=SECTIONS)
    args = parser.parse_args()

    subprocess.run(
        [Path(__file__).with_name("install-typescript.sh"), args.workload], check=True
    )
    tsc: Command = [
        "node",
        args.workload / "node_modules/typescript/lib/tsc.js",
        "--project",
        args.workload,
    ]
    # This fills Node's compile cache, which only the runs that are not recorded use.
    run_timed(tsc)
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        if "record" in args.sections:
            ledgers = measure_overhead(args.jitledger, tsc, directory, args.runs)
            passing_count = count_passing_pairs(args.jitledger, ledgers)
            print_row(
                "unchanged pairs that pass `diff --check`",
                f"{passing_count} of {len(ledgers) - 1}",
            )
        if "megamorphic" in args.sections:
            measure_overhead(
                args.jitledger, tsc, directory, args.runs, ["--megamorphic"]
            )
        if "import" in args.sections:
            measure_import_speed(args.jitledger, write_log(tsc, directory))
        if "memory" in args.sections:
            measure_import_memory(args.jitledger, write_log(tsc, directory))


if __name__ == "__main__":
    main()
