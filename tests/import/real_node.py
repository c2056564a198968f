"""Tests of `jitledger record` on the installed Node. `.ci/vms` sets the environment and runs them."""

import json
import os
import pty
import re
import shutil
import signal
import subprocess
import tempfile
import unittest
from collections import Counter
from pathlib import Path
from typing import Any

JITLEDGER = os.environ["JITLEDGER"]
PROGRAMS = Path(os.environ["JITLEDGER_VM_PROGRAMS"])
TYPESCRIPT = Path(os.environ["JITLEDGER_TYPESCRIPT"])

Json = dict[str, Any]


def format_hot_function(name: str) -> str:
    """JavaScript that runs a function long enough for V8 to optimize it."""
    return (
        f"function {name}(n) {{ let s = 0; for (let i = 0; i < n; i++) s = (s + i) | 0; return s; }}"
        f"for (let i = 0; i < 100000; i++) {name}(1000);"
    )


def list_optimizing_compiles(methods: list[Json]) -> list[Json]:
    attempts = (attempt for method in methods for attempt in method["attempts"])
    return [
        attempt for attempt in attempts if attempt["outcome"] == "CompiledOptimized"
    ]


class RecordTest(unittest.TestCase):
    def setUp(self) -> None:
        self.directory = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_command(self, *command: str | Path, expected_code: int = 0) -> str:
        result = subprocess.run(
            command, cwd=self.directory, capture_output=True, text=True, check=False
        )
        self.assertEqual(
            result.returncode,
            expected_code,
            result.stdout[-2000:] + result.stderr[-2000:],
        )
        return result.stdout

    def record(self, ledger: str, *command: str | Path, expected_code: int = 0) -> str:
        return self.run_command(
            JITLEDGER,
            "record",
            "--ledger",
            ledger,
            *command,
            expected_code=expected_code,
        )

    def read_report(self, ledger: str) -> Json:
        return json.loads(
            self.run_command(JITLEDGER, "report", ledger, "--format", "json")
        )

    def assert_timed_compile(self, report: Json, name: str) -> None:
        compiles = list_optimizing_compiles(
            [method for method in report["methods"] if method["name"] == name]
        )
        self.assertTrue(compiles, name)
        self.assertNotIn(None, [attempt["time_ns"] for attempt in compiles], name)

    def test_node_is_version_26(self) -> None:
        self.assertRegex(self.run_command("node", "--version"), r"^v26\.")

    def test_planted_regressions_are_found_and_the_remedy_clears_the_first(
        self,
    ) -> None:
        for version in ["old", "new"]:
            self.record(
                version,
                "--megamorphic",
                "--",
                "node",
                PROGRAMS / version / "pathologies.js",
            )
        findings = self.read_report("new")["findings"]
        self.assertEqual(
            (findings[0]["kind"], findings[0]["method"]), ("held_back", "computeHuge")
        )
        old_kinds = [finding["kind"] for finding in self.read_report("old")["findings"]]
        for kind, name in [
            ("held_back", "computeHuge"),
            ("deoptimization_loop", "selectBranch"),
            ("megamorphic_call", "sumAreas"),
            ("not_inlined", "computeBigCallee"),
        ]:
            self.assertIn(
                name,
                " ".join(
                    found["message"] for found in findings if found["kind"] == kind
                ),
            )
            self.assertNotIn(kind, old_kinds)
        self.assertIn(
            "computeHuge",
            self.run_command(
                JITLEDGER, "diff", "old", "new", "--check", expected_code=1
            ),
        )

        self.record(
            "remedied",
            "--",
            "node",
            *findings[0]["remedy"],
            PROGRAMS / "new/pathologies.js",
        )
        self.assertNotIn(
            "held_back",
            [finding["kind"] for finding in self.read_report("remedied")["findings"]],
        )

    def test_counts_on_tsc_equal_those_that_v8_prints(self) -> None:
        # With these flags V8 prints to the program's stdout, and the ledger comes from the log alone.
        tsc = TYPESCRIPT / "node_modules/typescript/lib/tsc.js"
        output = self.record(
            "tsc",
            "--",
            "node",
            "--trace-opt",
            "--trace-deopt",
            tsc,
            "--project",
            TYPESCRIPT,
        )
        methods = self.read_report("tsc")["methods"]
        actual = Counter(
            attempt["tier_name"] for attempt in list_optimizing_compiles(methods)
        )
        actual["deoptimizations"] = sum(
            len(method["deoptimizations"]) for method in methods
        )
        expected = {
            "Maglev": len(
                re.findall(r"\[completed compiling .*\(target MAGLEV\)", output)
            ),
            "TurboFan": len(
                re.findall(r"\[completed compiling .*\(target TURBOFAN_JS\)", output)
            ),
            "deoptimizations": output.count("[bailout (kind: ")
            + output.count("(opt id "),
        }
        print(f"tsc: V8 printed {expected}, and the ledger has {dict(actual)}")
        self.assertGreater(min(expected.values()), 50)
        self.assertEqual(actual, expected)

    def test_workers_and_child_processes_are_recorded(self) -> None:
        children = {
            "inWorker": "new Worker(file, { execArgv: process.execArgv })",
            "inFork": "cp.fork(file, { execArgv: [] })",
            "inSpawn": "cp.spawn(process.execPath, [file])",
            "inSpawnSync": "cp.spawnSync(process.execPath, [file])",
            "inShell": "cp.execSync(`node ${file}`)",
        }
        main = "const cp = require('node:child_process'), { Worker } = require('node:worker_threads');"
        main += format_hot_function("inMain")
        for name, statement in children.items():
            (self.directory / f"{name}.js").write_text(
                format_hot_function(name) + "process.exit(0);"
            )
            main += f"{{ const file = './{name}.js'; {statement}; }}"
        (self.directory / "main.js").write_text(main)
        (self.directory / "ledgers").mkdir()
        self.record("ledgers/run", "--", "node", "main.js")
        self.assert_timed_compile(self.read_report("ledgers/run"), "inWorker")
        report = self.read_report("ledgers")
        self.assertEqual((len(report["runs"]), report["complete"]), (5, True))
        for name in ["inMain", *children]:
            self.assert_timed_compile(report, name)

    def test_npm_test_records_the_test_runner_and_its_files(self) -> None:
        (self.directory / "package.json").write_text(
            '{"scripts": {"test": "node --test"}}'
        )
        (self.directory / "a.test.js").write_text(format_hot_function("inTest"))
        (self.directory / "ledgers").mkdir()
        self.record("ledgers/%p.ledger", "--", "npm", "test")
        report = self.read_report("ledgers")
        self.assertEqual(len(report["runs"]), 2)
        self.assert_timed_compile(report, "inTest")

    def test_the_program_sees_the_same_process_and_no_new_file(self) -> None:
        script = "console.log(process.argv0, process.argv, process.execArgv, process.execPath, process.env['a-b'])"
        for node in ["node", str(shutil.which("node"))]:
            command = ["env", "a-b=c", node] if node == "node" else [node]
            command += ["--no-warnings", "-e", script, "argument"]
            self.assertEqual(
                self.record("/dev/null", "--", *command), self.run_command(*command)
            )
        self.assertEqual(list(self.directory.iterdir()), [])

    def test_an_empty_program_has_no_optimizing_compile_and_no_preload_function(
        self,
    ) -> None:
        self.record("empty", "--", "node", "-e", "")
        self.assertEqual(
            list_optimizing_compiles(self.read_report("empty")["methods"]), []
        )
        self.assertNotIn("preload.cjs", (self.directory / "empty").read_text())

    def test_the_permission_model_still_applies(self) -> None:
        script = "console.log(process.permission.has('fs.read', '/etc'))"
        output = self.record("a", "--", "node", "--permission", "-e", script)
        self.assertEqual(output, "false\n")

    def test_watch_mode_runs_the_program(self) -> None:
        script = format_hot_function("inWatch") + "process.kill(process.ppid);"
        (self.directory / "a.js").write_text(script)
        (self.directory / "ledgers").mkdir()
        self.record("ledgers/a", "--", "timeout", "120", "node", "--watch", "a.js")
        self.assert_timed_compile(self.read_report("ledgers"), "inWatch")

    def test_sigkill_leaves_what_was_logged(self) -> None:
        script = (
            format_hot_function("beforeKill") + "process.kill(process.pid, 'SIGKILL')"
        )
        self.record("killed", "--", "node", "-e", script, expected_code=-signal.SIGKILL)
        report = self.read_report("killed")
        self.assertFalse(report["complete"])
        self.assert_timed_compile(report, "beforeKill")

    def test_ctrl_c_on_a_terminal_arrives_once(self) -> None:
        script = """let count = 0;
            process.on('SIGINT', () => { count++; setTimeout(() => process.exit(10 + count), 500); });
            console.log('ready'); setInterval(() => {}, 1000);"""
        pid, terminal = pty.fork()
        if pid == 0:
            os.chdir(self.directory)
            os.execve(
                JITLEDGER,
                [JITLEDGER, "record", "--", "node", "-e", script],
                {**os.environ, "RUST_LOG": "off"},
            )
        self.addCleanup(os.close, terminal)
        self.assertIn(b"ready", os.read(terminal, 1024))
        os.write(terminal, b"\x03")
        self.assertEqual(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), 11)
        self.assertTrue(self.read_report("jitledger.ledger")["complete"])


if __name__ == "__main__":
    unittest.main(verbosity=2)
