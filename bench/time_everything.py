#!/usr/bin/env python3
"""Times each command, strategy and rule on small and large inputs, then the library's benchmarks."""

import argparse
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from timing import codes, run

STRATEGIES = ["monitors", "random", "knuth", "parts", "expected", "entropy", "best"]
RULES = ["", "--distinct", "--no-leading-zero", "--distinct --free-guesses", "--bulls-only"]


@dataclass
class Job:
    arguments: str
    text: str = ""
    status: int = 0


def lines(rows: list[str]) -> str:
    return "\n".join(rows) + "\n"


def clues(count: int, length: int, symbols: int, slip: bool = False) -> str:
    """True clues about one secret; with a slip, the first has a bull too many."""
    secret, *guesses = codes(count + 1, length, symbols, seed=2)
    rows: list[str] = []
    for guess in guesses:
        bulls = sum(ours == theirs for ours, theirs in zip(secret, guess))
        cows = (Counter(secret) & Counter(guess)).total() - bulls
        rows.append(f"{guess} {bulls + (slip and not rows)} {cows}")
    return lines(rows)


def jobs() -> Iterator[Job]:
    yield Job("score 9113 1313")
    for strategy in STRATEGIES:
        for rule in RULES:
            yield Job(f"solve 705 -s {strategy} {rule}")
            yield Job(f"solve 70582 -s {strategy} {rule}")
            yield Job(f"bench -n 4 --symbols 9 --all -s {strategy} {rule}")
        yield Job(f"guess --plain -s {strategy}", "1 0\n0 1\nundo\nlist\nquit\n", status=1)
    for count in (100_000, 1_000_000):
        for options in ("", "--format json", "--format csv", "-s entropy", "-s best", "-s random"):
            yield Job(f"solve - {options}", lines(codes(count, 4, 10)))
        yield Job("solve -", lines(codes(count, 7, 10)))
    for length, symbols in ((11, 11), (18, 7), (27, 19)):
        yield Job(f"solve {codes(1, length, symbols)[0]} --symbols {symbols}")
    yield Job("play --secret 9113", "1234\nhint\n5678\nhint\n1313\n9113\n")
    for length, symbols in ((4, 10), (9, 13), (24, 20)):
        for count in (4, 100, 1000):
            yield Job(f"analyze --symbols {symbols} --file -", clues(count, length, symbols))
        yield Job(f"analyze --symbols {symbols} --file -", clues(1000, length, symbols, slip=True), status=1)
    for rule in RULES:
        yield Job(f"optimize -n 3 --symbols 6 {rule}")
    yield Job("optimize --game moo --objective worst 0123:0,1")
    for game in ("mastermind", "super-mastermind"):
        yield Job(f"bench --game {game} -s entropy --output {game}.json")
        for options in ("", "--format dot"):
            yield Job(f"verify {game}.json {options}")
        yield Job(f"bench --strategy-file {game}.json --all")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder with the program and the benchmarks")
    parser.add_argument("--commands-only", action="store_true")
    options = parser.parse_args()
    build = options.build.resolve()
    with tempfile.TemporaryDirectory() as folder:
        for job in jobs():
            measure = ["time", "--quiet", "--format=%M", "--output=kilobytes"]  # GNU time
            timed = run([*measure, str(build / "bullcow"), *job.arguments.split()], job.text, Path(folder),
                        job.status)
            megabytes = int(Path(folder, "kilobytes").read_text()) / 1024
            given = f"  < {len(job.text.splitlines())} lines" if job.text else ""
            print(f"{timed.seconds:8.3f} s {megabytes:6.0f} MB  {job.arguments}{given}", flush=True)
    if not options.commands_only:
        subprocess.run([build / "bullcow_bench", "--benchmark_min_time=0.2"], check=True)


if __name__ == "__main__":
    main()
