#!/usr/bin/env python3
"""Prints how time and memory grow with each dimension of a module, as a Markdown table.

Usage: scaling.py JITLEDGER [OPTION...]. The options are added to each command.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

RUN_COUNT = 3
TIERS = ["interpreter", "baseline", "optimized"]
STATEMENT = (
    "(local.set 0 (i32.add (i32.rotl (local.get 0) (i32.const 3)) (i32.const {})))"
)


def make_function(body: str, name: str = "main") -> str:
    return (
        f'(func ${name} (export "{name}") (param i32) (result i32) {body} local.get 0)'
    )


def repeat_template(count: int, text: str) -> str:
    return " ".join(text.replace("{}", str(index + 1)) for index in range(count))


def make_branches(count: int) -> str:
    return repeat_template(
        count, f"(if (i32.and (local.get 0) (i32.const {{}})) (then {STATEMENT}))"
    )


def make_live_locals_function(count: int, body: str) -> str:
    """Returns a function in which `count` locals are live across `body`."""
    loads = repeat_template(count, "(local.set {} (i32.load offset={} (local.get 0)))")
    sums = repeat_template(
        count, "(local.set 0 (i32.add (local.get 0) (local.get {})))"
    )
    return make_function(f"(local{' i32' * count}) {loads} {body} {sums}")


def make_switch(count: int) -> str:
    table = f"local.get 0 br_table 0 {repeat_template(count - 1, '{}')}"
    arms = repeat_template(count, f"end {STATEMENT} br $done")
    return make_function(f"block $done {'block ' * count} {table} {arms} end")


BACK_EDGE = "(br_if 0 (i32.load offset={} (i32.const 0)))"

# For each dimension: the smaller of its two sizes, and a generator of module fields.
GENERATORS: dict[str, tuple[int, Callable[[int], str]]] = {
    "functions": (
        5000,
        lambda n: (
            repeat_template(n, make_function(STATEMENT, "f{}")) + make_function("")
        ),
    ),
    "statements in one block": (
        20000,
        lambda n: make_function(repeat_template(n, STATEMENT)),
    ),
    "branches in a row": (5000, lambda n: make_function(make_branches(n))),
    "nested branches": (
        5000,
        lambda n: make_function(
            repeat_template(n, f"local.get 0 if {STATEMENT}") + " end" * n
        ),
    ),
    "loops in a row": (
        2000,
        lambda n: make_function(repeat_template(n, f"(loop {STATEMENT} {BACK_EDGE})")),
    ),
    "nested loops": (
        500,
        lambda n: make_function(
            repeat_template(n, f"loop {STATEMENT}")
            + repeat_template(n, f" {BACK_EDGE} end")
        ),
    ),
    "arms of a switch": (2500, make_switch),
    "live registers": (1500, lambda n: make_live_locals_function(n, make_branches(1))),
    "live registers, and as many branches": (
        1000,
        lambda n: make_live_locals_function(n, make_branches(n)),
    ),
}


def measure_run(file: Path, tier: str) -> str:
    """Formats the fastest run's time and peak memory, and any bailout of `main`."""
    report, usage = file.with_suffix(".json"), file.with_suffix(".usage")
    command = ["time", "--format=%e %M", f"--output={usage}", sys.argv[1], "run"]
    command += [str(file), "1", f"--tier={tier}", f"--report={report}", "--format=json"]
    runs = []
    for _ in range(RUN_COUNT):
        subprocess.run(command + sys.argv[2:], check=True, capture_output=True)
        runs.append([float(field) for field in usage.read_text().split()])
    seconds, kib = min(runs)
    attempts = json.loads(report.read_text())["methods"][-1].get("attempts", [])
    reasons = {attempt["reason"] or attempt["outcome"] for attempt in attempts}
    reasons -= {"CompiledOptimized", "NotOptimizedDisabled"}
    return ", ".join([f"{seconds:.2f} s", f"{kib / 1024:.0f} MiB", *sorted(reasons)])


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print("| Shape | Number |", " | ".join(TIERS), "|")
    print("|---|--:|" + "--:|" * len(TIERS))
    with tempfile.TemporaryDirectory() as directory:
        file = Path(directory, "module.wat")
        for name, (size, generate_fields) in GENERATORS.items():
            for count in (size, size * 10):
                file.write_text(f"(module (memory 1) {generate_fields(count)})")
                cells = " | ".join(measure_run(file, tier) for tier in TIERS)
                print(f"| {name} | {count:,} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
