"""Times whole processes, for the scripts beside this one."""

import random
import string
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Run:
    seconds: float
    output: str  # the start of it


def run(command: list[str], text: str = "", folder: Path | None = None, status: int = 0) -> Run:
    """Runs the command on the text, and fails unless it exits with the status."""
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as printed:
        given.write(text)
        given.seek(0)
        start = time.perf_counter()
        ended = subprocess.call(command, stdin=given, stdout=printed, stderr=subprocess.DEVNULL, cwd=folder)
        seconds = time.perf_counter() - start
        if ended != status:
            raise subprocess.CalledProcessError(ended, command)
        printed.seek(0)
        return Run(seconds, printed.read(1 << 20))


def codes(count: int, length: int, symbols: int, seed: int = 1) -> list[str]:
    """Seeded codes over the first symbols of 0-9a-z."""
    draws = random.Random(seed)
    alphabet = (string.digits + string.ascii_lowercase)[:symbols]
    return ["".join(draws.choices(alphabet, k=length)) for _ in range(count)]
