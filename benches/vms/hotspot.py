#!/usr/bin/env python3
"""Measures `jitledger record` and `jitledger import` on HotSpot, with javac as the workload."""

import argparse
import re
import statistics
import struct
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cached_property, partial
from pathlib import Path

from harness import Command, count_passing_pairs, measure_overhead, print_row, run_timed
from javac_workload import PACKAGES, prepare_javac_command

LARGE_LOG_BYTES = 500_000_000
JFR_HEADER_BYTES = 68
# How many integers precede `compileId` in an event, with its type id.
COMPILE_ID_INDICES = {
    "Compilation": 4,
    "CompilerInlining": 3,
    "CompilerPhase": 5,
    "Deoptimization": 4,
}
JFR_EVENTS = [
    "Compilation",
    "CompilationFailure",
    "CompilerInlining",
    "CompilerPhase",
    "Deoptimization",
    "ExecutionSample",
    "JVMInformation",
]


def write_large_xml(source: Path, destination: Path) -> None:
    """Repeats the compiles of `source` with new compile ids, and with new names for javac's classes."""
    header, tty, tasks = re.split(r"(?m)^</?tty>\n", source.read_text())
    tasks = tasks[: tasks.index("<hotspot_log_done")]
    copy_count = LARGE_LOG_BYTES // (len(tty) + len(tasks)) + 1
    with destination.open("w") as output:
        for prefix, section in [(header + "<tty>\n", tty), ("</tty>\n", tasks)]:
            output.write(prefix)
            for index in range(1, copy_count + 1):
                copy = re.sub(r"(compile_id='\d+)'", rf"\g<1>{index:03}'", section)
                output.write(copy.replace("tools.javac.", f"tools.javac{index}."))
        output.write("<hotspot_log_done/>\n</hotspot_log>\n")


def read_varint(data: bytes, offset: int) -> tuple[int, int]:
    """Returns JFR's integer at `offset`, and the offset after it."""
    value = 0
    for index in range(8):
        value |= (data[offset + index] & 0x7F) << (7 * index)
        if data[offset + index] < 0x80:
            return value, offset + index + 1
    return value | data[offset + 8] << 56, offset + 9


def encode_varint(value: int) -> bytes:
    """Encodes `value` in four bytes, the last of which has bits 21 to 27."""
    return bytes([*(value >> shift & 0x7F | 0x80 for shift in (0, 7, 14)), value >> 21])


def split_jfr_events(chunk: bytes) -> Iterator[tuple[int, bytes]]:
    """Yields each event's type id, and its bytes after its size."""
    offset = JFR_HEADER_BYTES
    while offset < len(chunk):
        size, start = read_varint(chunk, offset)
        offset += size
        yield read_varint(chunk, start)[0], chunk[start:offset]


def write_large_jfr(source: Path, destination: Path, java_home: Path) -> None:
    """Repeats the first chunk of `source`, with new compile ids and start times.

    The header's offsets of the metadata and constants become stale; jitledger reads neither.
    """
    data = source.read_bytes()
    size, _, _, start_ns, duration_ns = struct.unpack_from(">5Q", data, 8)
    destination.write_bytes(data[:size])
    events = list(split_jfr_events(data[:size]))
    # `jfr` prints no type ids, so each type is identified by its event count.
    summary = subprocess.check_output(
        [java_home / "bin/jfr", "summary", destination], text=True
    )
    counts = dict(re.findall(r"jdk\.(\w+) +(\d+)", summary))
    type_ids = {
        count: type_id for type_id, count in Counter(t for t, _ in events).items()
    }
    id_indices = {
        type_ids[int(counts[name])]: index for name, index in COMPILE_ID_INDICES.items()
    }

    chunk = bytearray(data[:JFR_HEADER_BYTES])
    high_byte_offsets = []
    for type_id, event in events:
        if type_id in id_indices:
            start = 0
            for _ in range(id_indices[type_id]):
                start = read_varint(event, start)[1]
            compile_id, end = read_varint(event, start)
            event = event[:start] + encode_varint(compile_id) + event[end:]
            high_byte_offsets.append(len(chunk) + 4 + start + 3)
        chunk += encode_varint(len(event) + 4) + event
    struct.pack_into(">Q", chunk, 8, len(chunk))
    with destination.open("wb") as output:
        for index in range(LARGE_LOG_BYTES // len(chunk) + 1):
            struct.pack_into(">Q", chunk, 32, start_ns + index * duration_ns)
            for offset in high_byte_offsets:
                chunk[offset] = index
            output.write(chunk)


class Benchmark:
    def __init__(self, arguments: argparse.Namespace, directory: Path) -> None:
        self.jitledger: Path = arguments.jitledger
        self.java_home: Path = arguments.java_home
        self.run_count: int = arguments.runs
        self.directory = directory
        self.javac = prepare_javac_command(self.java_home, arguments.size, directory)

    def build_import_command(self, log: Path) -> Command:
        ledger = self.directory / "import.ledger"
        return [self.jitledger, "import", log, "--ledger", ledger]

    @cached_property
    def logs(self) -> tuple[Path, Path]:
        """An XML log and a JFR recording with all compiler events, of one run."""
        xml, jfr = self.directory / "javac.xml", self.directory / "javac.jfr"
        settings = ",".join(f"+jdk.{event}#enabled=true" for event in JFR_EVENTS)
        flags = [
            "-J-XX:+UnlockDiagnosticVMOptions",
            "-J-XX:+LogCompilation",
            f"-J-XX:LogFile={xml}",
            f"-J-XX:StartFlightRecording=filename={jfr},settings=none,{settings}",
        ]
        run_timed([*self.javac, *flags, "-J-Xlog:jfr+startup=off"])
        return xml, jfr

    def measure_record(self) -> None:
        ledgers = measure_overhead(
            self.jitledger, self.javac, self.directory, self.run_count
        )
        pass_count = count_passing_pairs(self.jitledger, ledgers)
        print_row("unchanged pairs that pass", f"{pass_count} of {len(ledgers) - 1}")

    def measure_import(self) -> None:
        xml, jfr = self.logs
        commands: dict[str, Command] = {
            f"`jfr print --json`, {format_size(jfr)}": [
                self.java_home / "bin/jfr",
                "print",
                "--json",
                jfr,
            ],
            f"`import` of JFR, {format_size(jfr)}": self.build_import_command(jfr),
            f"`import` of XML, {format_size(xml)}": self.build_import_command(xml),
        }
        for label, command in commands.items():
            wall_s = statistics.median(run_timed(command).wall_s for _ in range(3))
            print_row(label, f"{wall_s:.2f} s")

    def measure_memory(self) -> None:
        writers: list[Callable[[Path, Path], None]] = [
            write_large_xml,
            partial(write_large_jfr, java_home=self.java_home),
        ]
        for source, write_large_log in zip(self.logs, writers, strict=True):
            log = source.with_stem("large")
            # A child's peak resident memory includes what its parent had at the time of the fork.
            with ProcessPoolExecutor(1) as executor:
                executor.submit(write_large_log, source, log).result()
            timing = run_timed(self.build_import_command(log))
            label = f"`import` of {log.suffix[1:].upper()}, {format_size(log)}"
            print_row(label, f"{timing.wall_s:.1f} s, {timing.peak_mib:.0f} MiB")
            log.unlink()


def format_size(path: Path) -> str:
    return f"{path.stat().st_size / 1e6:.0f} MB"


SECTIONS = {
    "record": Benchmark.measure_record,
    "import": Benchmark.measure_import,
    "memory": Benchmark.measure_memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jitledger", type=lambda path: Path(path).resolve())
    parser.add_argument("java_home", type=Path, help="a JDK with lib/src.zip")
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--size", choices=PACKAGES, default="large")
    parser.add_argument("--runs", type=int, default=21)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        benchmark = Benchmark(arguments, Path(directory))
        for section in arguments.sections:
            SECTIONS[section](benchmark)


if __name__ == "__main__":
    main()
