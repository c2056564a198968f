"""The javac workload, which compiles part of the JDK's own src.zip."""

import zipfile
from pathlib import Path

# The source directories of each workload. They have about 140 and 360 files.
PACKAGES = {
    "small": ("java/util/concurrent/", "java/util/stream/", "java/util/regex/"),
    "large": ("java/util/",),
}


def prepare_javac_command(java_home: Path, size: str, directory: Path) -> list[str]:
    """Extracts the sources into `directory`, and returns the command that compiles them."""
    prefixes = tuple(f"java.base/{package}" for package in PACKAGES[size])
    with zipfile.ZipFile(java_home / "lib/src.zip") as archive:
        sources = [
            archive.extract(name, directory)
            for name in archive.namelist()
            if name.startswith(prefixes) and name.endswith(".java")
        ]
    if len(sources) < 100:
        raise RuntimeError(f"expected at least 100 sources, found {len(sources)}")
    return [
        str(java_home / "bin/javac"),
        "-nowarn",
        "--patch-module",
        f"java.base={directory / 'java.base'}",
        "-d",
        str(directory / "classes"),
        *sources,
    ]
