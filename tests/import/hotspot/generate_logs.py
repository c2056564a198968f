#!/usr/bin/env python3
"""Usage: generate_logs.py PROGRAMS JDK_17_HOME JDK_25_HOME

Rewrites logs/, beside this script. PROGRAMS has old/Pathologies.java, new/Pathologies.java and Demoted.java.
An XML log loses the system properties, which name this machine's directories. One that was written beside JFR also
loses most of the thousand compiles that starting JFR causes, and the bulky elements that the importer skips.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

XML_FLAGS = [
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:+LogCompilation",
    "-XX:LogFile=log.xml",
]
JFR_EVENTS = [
    "Compilation",
    "CompilationFailure",
    "CompilerInlining",
    "CompilerPhase",
    "Deoptimization",
    "ExecutionSample",
    "JVMInformation",
]
JFR_FLAGS = [
    "-XX:+DebugNonSafepoints",
    "-XX:FlightRecorderOptions=repository=repository",
    "-XX:StartFlightRecording=filename=log.jfr,settings=none,+jdk.ExecutionSample#period=5ms,"
    + ",".join(f"+jdk.{event}#enabled=true" for event in JFR_EVENTS),
]
DEMOTED_ARGUMENTS = [
    "-XX:MaxNodeLimit=2500",
    "-XX:NodeLimitFudgeFactor=100",
    "-XX:+PrintCompilation",
    "Demoted",
    "x",
]
FULL_CACHE_FLAGS = [
    "-Xcomp",
    "-XX:ReservedCodeCacheSize=2500k",
    "-XX:-UseCodeCacheFlushing",
]
KEPT_COMPILE_INTERVAL = 100


def trim_log(text: str, keeps_all_compiles: bool) -> str:
    text = re.sub(r"(?s)<properties>.*?</properties>\n", "", text)
    if keeps_all_compiles:
        return text
    text = re.sub(
        r"(?m)^</?(?:loop|loop_tree|branch|dependency|parse_done)\b.*\n", "", text
    )
    text = re.sub(r"(?m)^<uncommon_trap bci=.*\n", "", text)
    program_ids = set(re.findall(r"compile_id='(\d+)'[^>]* method='Pathologies", text))

    def filter_element(match: re.Match[str]) -> str:
        compile_id = match["id"]
        return (
            match[0]
            if compile_id in program_ids or int(compile_id) % KEPT_COMPILE_INTERVAL == 0
            else ""
        )

    attributes = r" (?:[^>]* )?compile_id='(?P<id>\d+)'[^>]*"
    text = re.sub(
        rf"(?ms)^<(task|uncommon_trap|deoptimized){attributes}(?<!/)>\n.*?^</\1>\n",
        filter_element,
        text,
    )
    text = re.sub(
        rf"(?m)^<(?:task_queued|nmethod|make_not_entrant){attributes}/>\n",
        filter_element,
        text,
    )
    return re.sub(r"(?m)^(?:<writer [^>]*>\n)+(?=<writer )", "", text)


def generate_logs(
    programs: Path, java_home: Path, output_directory: Path, work_directory: Path
) -> None:
    java = str(java_home / "bin/java")

    def run_java(*arguments: str) -> str:
        command = [java, *XML_FLAGS, *arguments]
        return subprocess.run(
            command, cwd=work_directory, check=True, capture_output=True, text=True
        ).stdout

    def save_xml(
        name: str,
        keeps_all_compiles: bool = False,
        source: Path = work_directory / "log.xml",
    ) -> None:
        (output_directory / name).write_text(
            trim_log(source.read_text(), keeps_all_compiles)
        )

    output_directory.mkdir(parents=True)
    for directory, source in [
        ("old", "old/Pathologies"),
        ("new", "new/Pathologies"),
        (".", "Demoted"),
    ]:
        javac_command: list[str | Path] = [
            java_home / "bin/javac",
            "-d",
            work_directory / directory,
            programs / f"{source}.java",
        ]
        subprocess.run(javac_command, check=True)

    (output_directory / "demoted.txt").write_text(run_java(*DEMOTED_ARGUMENTS))
    save_xml("demoted.xml", keeps_all_compiles=True)
    is_latest_jdk = output_directory.name == "25"
    for version in ["old", "new"] if is_latest_jdk else ["new"]:
        run_java(*JFR_FLAGS, "-cp", version, "Pathologies")
        save_xml(f"{version}.xml")
        shutil.move(work_directory / "log.jfr", output_directory / f"{version}.jfr")
    if not is_latest_jdk:
        return

    run_java(*FULL_CACHE_FLAGS, "-cp", "old", "Pathologies", "1")
    save_xml("full-cache.xml")
    command = [java, *XML_FLAGS, *JFR_FLAGS, "-cp", "new", "Pathologies", "1000000"]
    with subprocess.Popen(
        command, cwd=work_directory, stdout=subprocess.DEVNULL
    ) as process:
        time.sleep(3)
        process.kill()
    save_xml("killed.xml")
    shutil.move(
        next(work_directory.glob("repository/*/*.jfr")), output_directory / "killed.jfr"
    )
    thread_logs = re.findall(
        r"<thread_logfile [^>]*filename='([^']+)'",
        (work_directory / "log.xml").read_text(),
    )
    for index, thread_log in enumerate(map(Path, thread_logs)):
        save_xml(f"killed-thread-{index}.log", source=thread_log)
        thread_log.unlink()


if __name__ == "__main__":
    programs_directory, *java_homes = (
        Path(argument).resolve() for argument in sys.argv[1:]
    )
    logs_directory = Path(__file__).parent / "logs"
    shutil.rmtree(logs_directory, ignore_errors=True)
    for release, home in zip(["17", "25"], java_homes, strict=True):
        with tempfile.TemporaryDirectory() as temporary_directory:
            generate_logs(
                programs_directory,
                home,
                logs_directory / release,
                Path(temporary_directory),
            )
