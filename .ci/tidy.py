#!/usr/bin/env python3
"""Runs clang-tidy on each source of a finished Ninja build. Usage: tidy.py CLANG_TIDY BUILD CACHE

A source is skipped if it has passed before with the same flags, headers, checks and clang-tidy.
"""

import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def output(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def inputs_by_source(build: Path) -> dict[Path, list[Path]]:
    """For each object, Ninja lists its source and every other file that the compiler read."""
    entries = output("ninja", "-C", str(build), "-t", "deps").strip().split("\n\n")
    lists = [[(build / line.strip()).resolve() for line in entry.splitlines()[1:]] for entry in entries]
    return {file: files for files in lists for file in files if file.suffix == ".cpp"}


def main(tidy: str, build: Path, cache: Path) -> bool:
    root = Path.cwd()
    inputs = inputs_by_source(build)
    commands = {Path(entry["file"]).resolve(): entry["command"]
                for entry in json.loads((build / "compile_commands.json").read_text())}
    settings = [output(tidy, "--version"), digest(root / ".clang-tidy")]
    cache.mkdir(parents=True, exist_ok=True)

    def passes(source: Path) -> bool:
        command = [tidy, "-p", str(build), "--quiet", "--extra-arg=-fno-caret-diagnostics", str(source)]
        if source not in inputs:  # this build leaves it out
            return subprocess.call(command) == 0
        key = [*settings, commands[source].replace(str(root), ""), *map(digest, inputs[source])]
        stamp = cache / hashlib.sha256("\n".join(key).encode()).hexdigest()
        if not stamp.exists() and subprocess.call(command) == 0:
            stamp.touch()
        return stamp.exists()

    sources = output("git", "ls-files", "--cached", "--others", "--exclude-standard", "*.cpp").splitlines()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(passes, (root / source for source in sources))))


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1], Path(sys.argv[2]).resolve(), Path(sys.argv[3])) else 1)
