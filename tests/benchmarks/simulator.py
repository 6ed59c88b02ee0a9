"""How fast, how small and how right the simulator is: `python -m tests.benchmarks.simulator`.

Name any of the parts to run only those: `speed`, `release`, `jobs`, `memory`, `edge`.

speed   Rounds a second of CPU time in one process, and the same for the npm package
        @blackjacktrainer/blackjack-simulator with CORES=1. Both play six decks, one seat, Hi-Lo
        with index plays and a bet ramp, under the house rules as far as the peer has them. They
        take turns, and each has the best of three. The peer's start-up is measured and taken off;
        our tables are compiled beforehand. `--peer FOLDER` names a folder in which
        `npm install @blackjacktrainer/blackjack-simulator` was run; without it, it is installed
        into a temporary one.
release Hi-Lo against the first release, and every other system and a strategy function against
        Hi-Lo. Each plays `--rounds` under the house rules, in one process, by CPU time.
        They take five turns, and a ratio is the median of the turns'. Compiling the tables is
        timed apart. The release comes from Git, or from the checkout that `--release` names.
jobs    Wall-clock time with two jobs against one, starting the workers included: the best of
        three turns each. Needs two idle cores.
memory  The peak resident size of a whole process with the largest shoes. Not on Windows.
edge    200 million rounds with a shuffle before each, against the computed value of the chart.
"""

import argparse
import io
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from blackjack import RULE_SETS, Rules
from blackjack.simulation import Setup, simulate
from blackjack.systems import SYSTEMS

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
TURNS = 5
RELEASE, LIBRARY = "9d1c9b7", "blackjack/src"
TIMED_RUNS = """
import sys, time
from blackjack import Move, Rules
from blackjack.analysis import strategy_chart
from blackjack.simulation import Setup, running, simulate

chart = strategy_chart(Rules())

def own(position, count):
    if position.insuring and count >= 3:
        return Move.INSURE
    move = chart.move(position)
    stiff = 12 <= position.hand.total <= 16 and not position.hand.is_soft
    return Move.STAND if move is Move.HIT and stiff and count >= 2 else move

def seconds(setup, rounds):
    started = time.process_time()
    simulate(setup, rounds, seed=1, jobs=1)
    return time.process_time() - started

# A function's tables are not kept from run to run, so keep them here.
compiled, compile_tables = {}, running.playbook_for
def kept(*given):
    return compiled.get(line) or compiled.setdefault(line, compile_tables(*given))
running.playbook_for = kept
for line in sys.stdin:
    rounds, setup = eval(line)
    print(seconds(setup, 1), seconds(setup, rounds), flush=True)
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


def timed_runs(library):
    """A process that is told a set-up, and answers how long it took to compile and to play."""
    env, pipe = {**os.environ, "PYTHONPATH": str(library)}, subprocess.PIPE
    command = [sys.executable, "-c", TIMED_RUNS]
    return subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, encoding="utf-8")


def release(options):
    root = Path(__file__).parents[2]
    setups = {"Hi-Lo": "strategy='hilo'", "A function": "strategy=own"}
    setups |= {one.name: f"system={key!r}" for key, one in SYSTEMS.items() if key != "hilo"}

    def run(process, arguments):
        print(f"{options.rounds}, Setup({arguments})", file=process.stdin, flush=True)
        return tuple(map(float, process.stdout.readline().split()))

    with tempfile.TemporaryDirectory() as scratch:
        if not options.release:
            archive = ["git", "-C", root, "archive", "--format=zip", RELEASE, LIBRARY]
            zipfile.ZipFile(io.BytesIO(subprocess.check_output(archive))).extractall(scratch)
        released = Path(options.release or scratch, LIBRARY)
        with timed_runs(released) as old, timed_runs(root / LIBRARY) as new:
            runs = {"Release": (old, setups["Hi-Lo"])} | {k: (new, v) for k, v in setups.items()}
            turns = [{name: run(*each) for name, each in runs.items()} for _ in range(TURNS)]
    for name in runs:
        speed = options.rounds / statistics.median(turn[name][1] for turn in turns)
        report(f"{name}, rounds a second", f"{speed:,.0f}")
        report("  seconds to compile", f"{turns[0][name][0]:.2f}")
        if name != "Release":
            against, target = ("Release", 1.3) if name == "Hi-Lo" else ("Hi-Lo", 0.75)
            ratio = statistics.median(turn[against][1] / turn[name][1] for turn in turns)
            report(f"  against {against}", f"{ratio:.2f}", target, ratio >= target)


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
    parts = {part.__name__: part for part in (speed, release, jobs, memory, edge)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    parser.add_argument("--peer", metavar="FOLDER")
    parser.add_argument("--release", metavar="FOLDER")
    parser.add_argument("--rounds", type=int, default=30_000_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()!r}")
    for name in options.parts or parts:
        parts[name](options)


if __name__ == "__main__":
    main()
