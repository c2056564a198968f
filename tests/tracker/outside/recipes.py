"""Runs the recipes in docs/formats.md verbatim. Run by .ci/formats."""

import json
import os
import re
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import duckdb
from prometheus_client import parser as prometheus_parser
from prometheus_client.openmetrics import parser as openmetrics_parser

MANUAL = Path("docs/formats.md").read_text(encoding="utf-8")
LEDGER = Path("tests/tracker/version-1.jsonl").read_text(encoding="utf-8")
PHASE_WITH_SPECIAL_CHARACTERS = 'a "b" \\ {c}\n\x1b'
TRY_CATCH_SAMPLE = 'jitledger_outcomes_total{outcome="NotOptimizedTryCatch"} 2\n'
EXPORTER_TIMEOUT_SECONDS = 30


def find_recipe(heading: str, language: str) -> str:
    """Returns the first code block in `language` under `heading`."""
    match = re.search(rf"# {heading}\n.*?```{language}\n(.*?)```", MANUAL, re.DOTALL)
    assert match, f"no {language} block under {heading}"
    return match[1]


def write_ledgers() -> None:
    """Writes a complete ledger, and one that is truncated in its third attempt."""
    Path("ledgers").mkdir()
    complete = LEDGER.replace('"Decode"', json.dumps(PHASE_WITH_SPECIAL_CHARACTERS))
    Path("ledgers/1.ledger").write_text(complete, encoding="utf-8")
    truncated = LEDGER[: LEDGER.index('"at_loop"')]
    Path("ledgers/2.ledger").write_text(truncated, encoding="utf-8")


def check_duckdb() -> None:
    rows = duckdb.execute(find_recipe("DuckDB", "sql")).fetchall()
    # `geo::area` has a cold attempt in both runs, but is optimized in the first.
    assert rows[0] == ("parse", "NotOptimizedTryCatch", 2, 0.4), rows
    assert [row[1:] for row in rows[1:]] == [
        ("NotCompiledPathological", 1, 0.1),
        ("NotOptimizedCold", 1, 0.1),
    ], rows


def scrape_node_exporter(textfile_directory: Path) -> str:
    """Starts a node exporter on the loopback interface, and returns its metrics."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"127.0.0.1:{listener.getsockname()[1]}"
    command = [
        "prometheus-node-exporter",
        f"--web.listen-address={address}",
        "--collector.disable-defaults",
        "--collector.textfile",
        f"--collector.textfile.directory={textfile_directory}",
        "--log.level=error",
    ]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + EXPORTER_TIMEOUT_SECONDS
    with subprocess.Popen(command) as exporter:
        try:
            while time.monotonic() < deadline:
                try:
                    with opener.open(
                        f"http://{address}/metrics", timeout=10
                    ) as response:
                        return str(response.read().decode())
                except OSError:
                    time.sleep(0.1)
            raise TimeoutError(f"the node exporter did not listen on {address}")
        finally:
            exporter.terminate()


def parse_metric_types(text: str) -> dict[str, str]:
    """Returns the type of each jitledger sample in Prometheus's text format."""
    return {
        sample.name: family.type
        for family in prometheus_parser.text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name.startswith("jitledger_")
    }


def check_prometheus() -> None:
    textfile_directory = Path("textfiles").absolute()
    textfile_directory.mkdir()
    environment = os.environ | {"TEXTFILES": str(textfile_directory)}
    recipe = find_recipe("Prometheus", "sh")
    subprocess.run(["sh", "-ec", recipe], env=environment, check=True)
    text = (textfile_directory / "jitledger.prom").read_text(encoding="utf-8")
    subprocess.run(["promtool", "check", "metrics"], input=text, text=True, check=True)

    served = scrape_node_exporter(textfile_directory)
    assert "node_textfile_scrape_error 0\n" in served, served
    assert TRY_CATCH_SAMPLE in served, served
    expected_types = {
        name: "counter" if name.endswith("_total") else "gauge"
        for name in parse_metric_types(text)
    }
    assert parse_metric_types(served) == expected_types, served


def check_openmetrics() -> None:
    command = ["jitledger", "report", "ledgers/1.ledger", "--format", "openmetrics"]
    text = subprocess.check_output(command, text=True)
    families = {
        family.name: family
        for family in openmetrics_parser.text_string_to_metric_families(text)
    }
    assert families["jitledger_outcomes"].type == "counter"
    phases = [
        sample.labels["phase"] for sample in families["jitledger_phase_runs"].samples
    ]
    assert 'a "b" \\ {c}\\n\\u{1b}' in phases, phases

    # Only backfilling runs Prometheus's OpenMetrics parser, and it needs timestamps.
    timestamped = re.sub(r"(?m)^(jitledger_.*)$", r"\1 1700000000", text)
    Path("timestamped").write_text(timestamped, encoding="utf-8")
    backfill = ["promtool", "tsdb", "create-blocks-from", "openmetrics"]
    subprocess.run(
        [*backfill, "timestamped", "blocks"], check=True, stdout=subprocess.DEVNULL
    )


def check_example_phase_label() -> None:
    """Checks that the JIT has the phase label that the manual gives as its example."""
    match = re.search(r'phase="[^"]+"', MANUAL)
    assert match, "the manual has no example of a phase label"
    Path("f.jir").write_text("func f() {\n    return\n}\n", encoding="utf-8")
    command = ["jitledger", "compile", "f.jir", "--format", "prometheus"]
    text = subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL)
    assert match[0] in text, text


if __name__ == "__main__":
    os.chdir(sys.argv[1])
    write_ledgers()
    check_duckdb()
    check_prometheus()
    check_openmetrics()
    check_example_phase_label()
    print("recipes: ok")
