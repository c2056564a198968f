"""Timing and checks that the benchmarks of both VMs share."""

import os
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Timing:
    wall_s: float
    cpu_s: float
    peak_mib: float


def run_timed(
    command: Command, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> Timing:
    """Runs `command`, which must succeed, and discards its output. `env` adds to the environment."""
    environment = {**os.environ, "RUST_LOG": "off", **(env or {})}
    start = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=cwd, env=environment, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    wall_s = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Timing(wall_s, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def print_row(name: str, value: str) -> None:
    print(f"| {name} | {value} |", flush=True)


def measure_overhead(
    jitledger: Path,
    command: Command,
    ledger_directory: Path,
    run_count: int,
    options: Sequence[str] = (),
) -> list[Path]:
    """Prints what `record` adds to `command`, import included, and returns the ledgers.

    Each round runs both, in alternating order. An overhead is the median of the rounds' ratios.
    """
    ledgers = [ledger_directory / f"run-{index}.ledger" for index in range(run_count)]
    rounds: list[tuple[Timing, Timing]] = []
    for index, ledger in enumerate(ledgers):
        recorded_command: Command = [
            jitledger,
            "record",
            *options,
            "--ledger",
            ledger,
            "--",
            *command,
        ]
        if index % 2 == 0:
            plain = run_timed(command)
            recorded = run_timed(recorded_command)
        else:
            recorded = run_timed(recorded_command)
            plain = run_timed(command)
        rounds.append((plain, recorded))
    label = " ".join(["record", *options])
    wall_ratios = [recorded.wall_s / plain.wall_s for plain, recorded in rounds]
    cpu_ratio = statistics.median(
        recorded.cpu_s / plain.cpu_s for plain, recorded in rounds
    )
    lower, median, upper = statistics.quantiles(wall_ratios)
    print_row(
        "wall time, not recorded",
        f"{statistics.median(plain.wall_s for plain, _ in rounds):.2f} s",
    )
    print_row(
        f"wall time added by `{label}`",
        f"{median - 1:.1%} (quartiles {lower - 1:.1%} and {upper - 1:.1%})",
    )
    print_row(f"CPU time added by `{label}`", f"{cpu_ratio - 1:.1%}")
    return ledgers


def count_passing_pairs(jitledger: Path, ledgers: Sequence[Path]) -> int:
    """Counts the consecutive pairs of `ledgers` that pass `diff --check`."""
    checks = (
        [str(jitledger), "diff", str(old), str(new), "--check"]
        for old, new in pairwise(ledgers)
    )
    return sum(
        subprocess.run(check, stdout=subprocess.DEVNULL, check=False).returncode == 0
        for check in checks
    )
