"""How fast, how small and how right the simulator is: `python -m tests.benchmarks.simulator`.

Name any of the parts to run only those: `speed`, `jobs`, `memory`, `edge`. All take two minutes.

speed   Rounds a second of CPU time in one process, and the same for the npm package
        @blackjacktrainer/blackjack-simulator with CORES=1. Both play six decks, one seat, Hi-Lo
        with index plays and a bet ramp, under the house rules as far as the peer has them. They
        take turns, and each has the best of three. The peer's start-up is measured and taken off;
        our tables are compiled beforehand. `--peer FOLDER` names a folder in which
        `npm install @blackjacktrainer/blackjack-simulator` was run; without it, it is installed
        into a temporary one.
jobs    Wall-clock time with two jobs against one, starting the workers included: the best of
        three turns each. Needs two idle cores.
memory  The peak resident size of a whole process with the largest shoes. Not on Windows.
edge    200 million rounds with a shuffle before each, against the computed value of the chart.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from blackjack import RULE_SETS, Rules
from blackjack.simulation import Setup, simulate

PEER = "@blackjacktrainer/blackjack-simulator"
PEER_FLAGS = (
    "--deck-count 6 --allow-late-surrender true --max-hands-allowed 5 --penetration 0.725 "
    "--player-strategy basic-strategy-i18-fab4 --raw true"
)
COUNTER = Setup(strategy="hilo")
CHART_VALUE = -0.00530
PEAK_MEMORY = """
import resource, sys
from blackjack import Rules
from blackjack.simulation import Setup, simulate
simulate(Setup(Rules(decks=8, reshuffle="after_round"), strategy="hilo"), {rounds}, jobs=1)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / 1e6 if sys.platform == "darwin" else peak / 1e3)
"""


def report(what, figure, target=None, met=None):
    verdict = f"target {target}: {'met' if met else 'MISSED'}" if target else ""
    print(f"{what:<44}{figure:>24}  {verdict}".rstrip(), flush=True)


def our_speed(setup, rounds):
    simulate(setup, 1)
    started = time.process_time()
    simulate(setup, rounds, jobs=1)
    return rounds / (time.process_time() - started)


def peer_run(folder, rounds):
    """The rounds that it played, and the CPU seconds that it took (wall clock on Windows)."""

    def clock():
        times = os.times()
        return times.children_user + times.children_system if os.name == "posix" else time.time()

    script = Path(folder, "node_modules", PEER, "bin", "cli.js")
    command = ["node", script, "simulate", "--hands", str(rounds), *PEER_FLAGS.split()]
    started = clock()
    output = subprocess.check_output(command, env={**os.environ, "CORES": "1"}, encoding="utf-8")
    return int(re.search(r"Hands Played:\s+(\d+)", output)[1]), clock() - started


def peer_speed(folder):
    _, start_up = peer_run(folder, 1)
    rounds, seconds = peer_run(folder, 3_000_000)
    return rounds / (seconds - start_up)


def speed(options):
    with tempfile.TemporaryDirectory() as scratch:
        if not options.peer:
            npm = shutil.which("npm") or sys.exit("The speed part needs Node.js and npm.")
            install = [npm, "install", "--silent", "--ignore-scripts", "--prefix", scratch, PEER]
            subprocess.run(install, check=True)
        turns = [(peer_speed(options.peer or scratch), our_speed(COUNTER, 3e7)) for _ in range(3)]
    peer, ours = map(max, zip(*turns, strict=True))
    report("Peer, rounds a second", f"{peer:,.0f}")
    report("Hi-Lo, rounds a second", f"{ours:,.0f}")
    report("Times the peer", f"{ours / peer:.1f}", "5, toward 10", ours >= 5 * peer)
    others = {
        "Basic strategy": (Setup(), 3e7),
        "Hi-Lo, vegas rules": (Setup(RULE_SETS["vegas"], strategy="hilo"), 1e7),
        "Basic, shuffled every round": (Setup(Rules(reshuffle="every_round")), 1e7),
        "Hi-Lo, six seats": (Setup(strategy="hilo", seats=6), 4e6),
    }
    for name, run in others.items():
        report(f"{name}, rounds a second", f"{our_speed(*run):,.0f}")


def jobs(options):
    simulate(COUNTER, 1)
    runs, results = {1: [], 2: []}, set()
    for count in (1, 2) * 3:
        started, used = time.perf_counter(), sum(os.times()[:4])
        results.add(tuple(simulate(COUNTER, 1.6e8, jobs=count, seed=1).by_count()))
        runs[count].append((time.perf_counter() - started, sum(os.times()[:4]) - used))
    (alone, _), (together, cpu) = min(runs[1]), min(runs[2])
    gain, same = alone / together, len(results) == 1
    report("Two jobs against one", f"{gain:.2f}", "1.7", gain >= 1.7)
    report("Cores kept busy by two jobs", f"{cpu / together:.2f}")
    report("The same result from both", "yes" if same else "no", "yes", same)


def memory(options):
    if sys.platform == "win32":
        return
    for rounds in (5_000_000, 50_000_000):
        code = PEAK_MEMORY.format(rounds=rounds)
        peak = float(subprocess.check_output([sys.executable, "-c", code]))
        report(f"Peak memory, {rounds:,} rounds", f"{peak:.0f} MB", "300 MB", peak < 300)


def edge(options):
    result = simulate(Setup(Rules(reshuffle="every_round")), 2e8, seed=options.seed)
    errors = abs(result.ev - CHART_VALUE) / result.std_error
    report(f"Edge, seed {result.seed}", f"{result.ev:+.4%} ± {result.std_error:.4%}")
    report(f"Standard errors from {CHART_VALUE:.3%}", f"{errors:.2f}", "3", errors <= 3)


def main():
    parts = {part.__name__: part for part in (speed, jobs, memory, edge)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    parser.add_argument("--peer", metavar="FOLDER")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()!r}")
    for name in options.parts or parts:
        parts[name](options)


if __name__ == "__main__":
    main()
