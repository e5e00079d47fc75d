#!/usr/bin/env python3
"""Times bullcow beside other solvers in one run, whole process, and prints the ratios."""

import argparse
import itertools
import json
import os
import statistics
import sys
from pathlib import Path

from timing import codes, run

# Places, symbols, distinct. In smaller games, such as 3 x 15 and 8 x 3, a peer takes under half a second.
ONE_STEP = [(4, 12, False), (4, 13, False), (4, 15, False), (5, 7, False), (5, 8, False), (6, 5, False),
            (7, 4, False), (8, 4, False), (5, 9, True), (5, 10, True), (6, 8, True)]
OPTIMAL = [(3, 10, False), (4, 7, False), (5, 7, True), (4, 10, True)]
# The search was tuned on the first four, and not on the others.
PROOFS = ["-n 4", "-n 5 --symbols 6", "-n 5 --symbols 8 --distinct", "-n 5 --symbols 9 --distinct 01234:1,2",
          "-n 4 --symbols 11 --distinct", "-n 6 --symbols 4", "-n 3 --symbols 14 --distinct",
          "-n 4 --symbols 8 --no-leading-zero", "-n 6 --symbols 5 001122:2,1",
          "-n 4 --symbols 9 --consistent"]
# Places, symbols, games for the peer. Ours are cheap, so it plays these and many more.
RANDOM = [(8, 12, 30), (10, 10, 20), (12, 12, 10), (16, 10, 3)]
MMSTRAT_NAMES = {"knuth": "minmax", "parts": "parts", "expected": "minavg", "entropy": "entropy"}


def rules(length: int, symbols: int, distinct: bool) -> list[str]:
    return ["-n", str(length), "--symbols", str(symbols)] + ["--distinct"] * distinct


def mmstrat(path: Path, strategy: str, length: int, symbols: int, distinct: bool) -> list[str]:
    game = f"p{length}c{symbols}{'n' if distinct else 'r'}"
    return [str(path), "-r", game, "-s", strategy, "-S", "-q"]


def report(bullcow: Path, arguments: list[str], peers: dict[str, list[str]]) -> None:
    """One line: the median times of the peers, and ours on one thread and two.

    A machine's speed drifts, so the programs take turns: for five rounds, or until the peers have had
    five seconds. Each round runs each peer once, in its own folder, and ours three times.
    """
    if not peers:
        return
    theirs: dict[str, list[float]] = {name: [] for name in peers}
    ours: dict[str, list[float]] = {"1": [], "2": []}
    for _ in range(5):
        for name, command in peers.items():
            theirs[name].append(run(command, folder=Path(command[0]).parent).seconds)
        for threads in list(ours) * 3:
            ours[threads].append(run([str(bullcow), *arguments, "--threads", threads]).seconds)
        if sum(sum(times) for times in theirs.values()) > 5:
            break
    line = [" ".join(arguments)]
    line += [f"{name} {statistics.median(times):.2f} s" for name, times in theirs.items()]
    fastest = min(statistics.median(times) for times in theirs.values())
    for threads, times in ours.items():
        seconds = statistics.median(times)
        line.append(f"threads {threads}: {seconds:.4f} s, {fastest / seconds:.0f} times")
    print(" | ".join(line), flush=True)


def compare_one_step(options: argparse.Namespace) -> None:
    for (length, symbols, distinct), strategy in itertools.product(ONE_STEP, MMSTRAT_NAMES):
        peers = {}
        if options.mmstrat and length <= 6 and symbols <= 10:  # its own limits
            peers["mmstrat"] = mmstrat(options.mmstrat, MMSTRAT_NAMES[strategy], length, symbols, distinct)
        binary = options.mikemag and options.mikemag / f"mikemag-{length}x{symbols}-{strategy}"
        if binary and not distinct and binary.exists():
            peers["mikemag"] = [str(binary)]
        report(options.bullcow, ["bench", "--all", "-s", strategy, *rules(length, symbols, distinct)], peers)


def compare_optimal(options: argparse.Namespace) -> None:
    for game in OPTIMAL if options.mmstrat else []:
        peers = {"mmstrat": mmstrat(options.mmstrat, "optimal", *game)}
        report(options.bullcow, ["optimize", *rules(*game)], peers)


def compare_release(options: argparse.Namespace) -> None:
    """Proofs on one thread, once each."""
    ratios = []
    for game in PROOFS if options.release else []:
        arguments = ["optimize", *game.split(), "--threads", "1", "--format", "json", "-o", os.devnull]
        before, now = (run([str(program), *arguments]) for program in (options.release, options.bullcow))
        totals = {json.loads(one.output)["total"] for one in (before, now)}
        if len(totals) > 1:
            sys.exit(f"{game}: the totals differ: {totals}")
        ratios.append(before.seconds / now.seconds)
        print(f"{game} | {before.seconds:.2f} s | {now.seconds:.2f} s | {ratios[-1]:.1f} times", flush=True)
    if ratios:
        print(f"geometric mean: {statistics.geometric_mean(ratios):.1f} times")


def compare_random(options: argparse.Namespace) -> None:
    for length, symbols, games in RANDOM if options.sat else []:
        secrets = [code + "\n" for code in codes(2000, length, symbols)]
        peer = run([str(options.sat), str(length), str(symbols)], "".join(secrets[:games]))
        ours = run([str(options.bullcow), "solve", "-", "-s", "random", "--symbols", str(symbols),
                    "--threads", "1", "--format", "json"], "".join(secrets))
        ours_guesses = [len(json.loads(line)["turns"]) for line in ours.output.splitlines()[:games]]
        peer_time, our_time = peer.seconds / games, ours.seconds / len(secrets)
        print(f"random {length} x {symbols} | SAT {peer_time * 1e3:.0f} ms a game, "
              f"{statistics.mean(map(int, peer.output.split())):.1f} guesses in {games} games | "
              f"threads 1: {our_time * 1e3:.2f} ms, {statistics.mean(ours_guesses):.1f} guesses in those, "
              f"{peer_time / our_time:.0f} times", flush=True)


def main() -> None:
    def path(text: str) -> Path:
        return Path(text).resolve(strict=True)

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bullcow", type=path)
    parser.add_argument("--mmstrat", type=path, help="the binary of widmaN/mastermind-strategy")
    parser.add_argument("--mikemag", type=path,
                        help="a folder to run mikemag/Mastermind in, with a binary for each game, "
                             "named like mikemag-5x8-knuth; a game that has none is left out")
    parser.add_argument("--sat", type=path,
                        help="a program on bohlender/mastermind-solver that takes places and symbols, "
                             "reads secrets, and prints the guesses that each took")
    parser.add_argument("--release", type=path, help="an earlier release of bullcow")
    parts = {"one-step": compare_one_step, "random": compare_random, "optimal": compare_optimal,
             "release": compare_release}
    parser.add_argument("--only", choices=parts, help="run just this comparison")
    options = parser.parse_args()
    if not (options.mmstrat or options.mikemag or options.sat or options.release):
        sys.exit("name at least one peer")
    for name in [options.only] if options.only else parts:
        parts[name](options)


if __name__ == "__main__":
    main()
