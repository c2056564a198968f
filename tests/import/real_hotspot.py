"""Tests `jitledger record` on the JDK in JAVA_HOME. `.ci/vms-hotspot` runs it."""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any

from javac_workload import prepare_javac_command

JITLEDGER = str(Path(os.environ["JITLEDGER"]).resolve())
PROGRAMS = Path(os.environ["JITLEDGER_VM_PROGRAMS"]).resolve()
JAVA_HOME = Path(os.environ["JAVA_HOME"]).resolve()
JAVA = str(JAVA_HOME / "bin/java")
HUGE_METHOD = "Pathologies.computeHuge(int)"
JAVAC_PACKAGE = "com.sun.tools.javac."
TIMEOUT_SECONDS = 300

Json = dict[str, Any]

PARENT_SOURCE = """
public class Parent {
    public static void main(String[] arguments) throws Exception {
        System.in.transferTo(System.out);
        System.out.println(System.getProperty("greeting"));
        System.exit(7 + new ProcessBuilder(arguments).inheritIO().start().waitFor());
    }
}
"""


def find_method(report: Json, name: str) -> Json:
    methods: list[Json] = report["methods"]
    return next(method for method in methods if method["name"] == name)


class RecordTest(unittest.TestCase):
    classes: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.classes = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        parent_source = cls.classes / "Parent.java"
        parent_source.write_text(PARENT_SOURCE)
        for name, sources in [
            ("old", [PROGRAMS / "old/Pathologies.java", parent_source]),
            ("new", [PROGRAMS / "new/Pathologies.java", PROGRAMS / "Demoted.java"]),
        ]:
            command = [JAVA_HOME / "bin/javac", "-d", cls.classes / name, *sources]
            subprocess.run([str(argument) for argument in command], check=True)

    def setUp(self) -> None:
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.directory = root / "working directory"
        self.temporary_directory = root / "logs, with spaces"
        self.directory.mkdir()
        self.temporary_directory.mkdir()
        self.environment = os.environ | {"TMPDIR": str(self.temporary_directory)}

    def tearDown(self) -> None:
        self.assertEqual(list(self.temporary_directory.iterdir()), [])

    def run_jitledger(
        self, *arguments: str, status: int = 0, stdin: str = ""
    ) -> subprocess.CompletedProcess[str]:
        result = subprocess.run(
            [JITLEDGER, *arguments],
            cwd=self.directory,
            env=self.environment,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def read_report(self, ledger: str) -> Json:
        output = self.run_jitledger("report", ledger, "--format", "json").stdout
        report: Json = json.loads(output)
        return report

    def build_java_command(self, version: str, *arguments: str) -> list[str]:
        return [JAVA, "-cp", str(self.classes / version), *arguments]

    def record_java(self, ledger: str, version: str, *arguments: str) -> Json:
        command = self.build_java_command(version, *arguments)
        self.run_jitledger("record", "--ledger", ledger, "--", *command)
        return self.read_report(ledger)

    def test_planted_faults_are_findings_and_fail_the_check(self) -> None:
        self.record_java("old.ledger", "old", "Pathologies")
        findings = self.record_java("new.ledger", "new", "Pathologies")["findings"]
        self.assertEqual(findings[0]["kind"], "held_back")
        self.assertEqual(findings[0]["method"], HUGE_METHOD)
        self.assertEqual(findings[0]["remedy"], ["-XX:-DontCompileHugeMethods"])
        self.assertTrue(findings[0]["inferred"])
        for kind, name in [
            ("not_inlined", "computeBigCallee"),
            ("megamorphic_call", "sumAreas"),
            ("deoptimization_loop", "selectBranch"),
        ]:
            texts = [json.dumps(f) for f in findings if f["kind"] == kind]
            self.assertIn(name, "".join(texts), findings)
        diff = self.run_jitledger(
            "diff", "old.ledger", "new.ledger", "--check", status=1
        )
        self.assertIn(HUGE_METHOD, diff.stdout)

        remedy = findings[0]["remedy"]
        report = self.record_java("remedy.ledger", "new", *remedy, "Pathologies")
        self.assertNotIn("held_back", [f["kind"] for f in report["findings"]])
        self.assertEqual(find_method(report, HUGE_METHOD)["tier_name"], "C2")

    def test_demoted_method_ends_in_c1_code_with_the_reason(self) -> None:
        name = "Demoted.computeHash(boolean, int)"
        flags = ["-XX:MaxNodeLimit=2500", "-XX:NodeLimitFudgeFactor=100"]
        report = self.record_java("demoted.ledger", "new", *flags, "Demoted", "x")
        self.assertEqual(find_method(report, name)["tier_name"], "C1")
        finding = report["findings"][0]
        self.assertEqual((finding["kind"], finding["method"]), ("held_back", name))
        self.assertIn("out of nodes", " ".join(finding["notes"]))
        flags += finding["remedy"]
        report = self.record_java("remedy.ledger", "new", *flags, "Demoted", "x")
        self.assertNotIn("held_back", [f["kind"] for f in report["findings"]])

    def test_counts_on_javac_equal_those_of_the_vm(self) -> None:
        command = prepare_javac_command(JAVA_HOME, "small", self.directory)
        settings = "settings=none,+jdk.Deoptimization#enabled=true"
        command += [
            "-J-XX:+PrintCompilation",
            f"-J-XX:StartFlightRecording=filename=traps.jfr,{settings}",
        ]
        # JDK 17 has no log of traps, and prints no reason for making code not entrant.
        is_jdk_17 = 'JAVA_VERSION="17' in (JAVA_HOME / "release").read_text()
        if not is_jdk_17:
            command.append("-J-Xlog:deoptimization=debug:traps.txt")
        printed = self.run_jitledger("record", "--", *command).stdout
        report = self.read_report("jitledger.ledger")
        methods = report["methods"]
        (note,) = report["runs"][0]["notes"]
        omitted_compiles, omitted_traps, omitted_invalidations = map(
            int, re.findall(r"\d+", note)
        )
        self.assertEqual(
            [m["name"] for m in methods if re.search(r"0x|^jdk\.jfr\.", m["name"])], []
        )

        # Level 0 is the wrapper of a native method, which is no compile.
        compile_ids = set(re.findall(r"(?m)^ *\d+ +(\d+) [ %s!b]+ [1-4] ", printed))
        compile_count = sum(len(method["attempts"]) for method in methods)
        self.assert_count(
            "compiles", compile_count + omitted_compiles, len(compile_ids)
        )

        # JFR misses the traps before it starts, none of which is in javac's own code.
        deoptimizations = [
            (m["name"], d) for m in methods for d in m["deoptimizations"]
        ]
        trapping_methods = [
            record["location"].partition(" in ")[2] or name
            for name, record in deoptimizations
            if record["location"]
        ]
        jfr_command = [
            str(JAVA_HOME / "bin/jfr"),
            "print",
            "--events",
            "Deoptimization",
            "traps.jfr",
        ]
        events = subprocess.check_output(jfr_command, cwd=self.directory, text=True)
        self.assert_count(
            "traps in javac",
            sum(name.startswith(JAVAC_PACKAGE) for name in trapping_methods),
            events.count(f"method = {JAVAC_PACKAGE}"),
        )
        if is_jdk_17:
            return
        logged_traps = (self.directory / "traps.txt").read_text().splitlines()
        self.assert_count(
            "traps", len(trapping_methods) + omitted_traps, len(logged_traps)
        )
        self.assert_count(
            "other invalidations",
            len(deoptimizations) - len(trapping_methods) + omitted_invalidations,
            len(
                re.findall(
                    "made not entrant: (?!not used|OSR inval|uncommon trap)", printed
                )
            ),
        )

    def assert_count(self, name: str, count: int, vm_count: int) -> None:
        print(f"{name}: {count} in the ledger, {vm_count} by the VM")
        self.assertGreater(vm_count, 0, name)
        self.assertEqual(count, vm_count, name)

    def test_streams_status_options_and_child_vms_are_preserved(self) -> None:
        self.environment["JAVA_TOOL_OPTIONS"] = "-Dgreeting=hello"
        child = self.build_java_command("old", "Pathologies", "1")
        user_flag = "-XX:StartFlightRecording=filename=user.jfr"
        command = self.build_java_command("old", user_flag, "Parent", *child)
        result = self.run_jitledger("record", "--", *command, status=7, stdin="input\n")
        self.assertRegex(result.stdout, r"\Ainput\nhello\nresult -?\d+\n\Z")
        parent_ledger, child_ledger, recording = sorted(os.listdir(self.directory))
        self.assertEqual(recording, "user.jfr")
        self.assertEqual(self.read_report(parent_ledger)["runs"][0]["input"], "Parent")
        child_run = self.read_report(child_ledger)["runs"][0]
        self.assertEqual(child_run["input"], "Pathologies")

    def test_killed_vm_leaves_an_incomplete_ledger_and_no_files(self) -> None:
        command = self.build_java_command("new", "Pathologies", "100000000")
        with subprocess.Popen(
            [JITLEDGER, "record", "--", *command],
            cwd=self.directory,
            env=self.environment,
            stderr=subprocess.DEVNULL,
        ) as process:
            try:
                pid = self.wait_for_samples()
            except BaseException:
                process.terminate()
                raise
            os.kill(pid, signal.SIGKILL)
        self.assertIn(process.returncode, [-signal.SIGKILL, 128 + signal.SIGKILL])
        report = self.read_report("jitledger.ledger")
        self.assertFalse(report["complete"])
        self.assertIn("truncated", " ".join(report["runs"][0]["notes"]))
        self.assertGreater(find_method(report, HUGE_METHOD)["sample_count"], 0)
        attempts = find_method(report, "Pathologies.callHuge(int)")["attempts"]
        self.assertIsNotNone(attempts[0]["time_ns"])
        self.assertEqual(list(Path("/tmp").glob(f"hs_c*_pid{pid}.log")), [])

    def wait_for_samples(self) -> int:
        """Returns the VM's pid once JFR has flushed a sample of the huge method."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            for chunk in self.temporary_directory.glob("*/*/*_*/*.jfr"):
                content = chunk.read_bytes()
                flushed_size = int.from_bytes(content[8:16])
                if all(
                    name in content[:flushed_size]
                    for name in [b"computeHuge", b"sumAreas"]
                ):
                    return int(chunk.parent.name.rpartition("_")[2])
            time.sleep(0.2)
        raise TimeoutError("JFR flushed no sample of computeHuge")


if __name__ == "__main__":
    unittest.main()
