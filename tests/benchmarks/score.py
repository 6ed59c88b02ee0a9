"""How long `blackjack score a t` takes, from starting the process to its end.

The installed script is run 21 times, each beside a bare interpreter so that the machine's load
shows. The figures are the medians of the time on the clock and, except on Windows, of CPU time.
"""

import os
import statistics
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

RUNS = 21
TARGET_MS = 250


def children_cpu():
    times = os.times()
    return times.children_user + times.children_system


def milliseconds(args, expected):
    start, used = time.perf_counter(), children_cpu()
    printed = subprocess.run(args, capture_output=True, text=True, check=True).stdout
    elapsed = time.perf_counter() - start
    assert printed == expected, printed
    return elapsed * 1000, (children_cpu() - used) * 1000


def main():
    score = [Path(sysconfig.get_path("scripts"), "blackjack"), "score", "a", "t"]
    bare = [sys.executable, "-c", "pass"]
    runs = [(*milliseconds(score, "21\n"), *milliseconds(bare, "")) for _ in range(RUNS)]
    scoring, scoring_cpu, python, python_cpu = map(statistics.median, zip(*runs, strict=True))
    print(f"blackjack score a t: {scoring:.0f} ms (target {TARGET_MS}), CPU {scoring_cpu:.0f} ms")
    print(f"Python alone:        {python:.0f} ms, CPU {python_cpu:.0f} ms")


if __name__ == "__main__":
    main()
