"""How long `blackjack score a t` takes, from starting the process to its end.

The installed script is run 21 times, each beside a bare interpreter so that the machine's load
shows. The figures are the medians of the time on the clock.
"""

import statistics
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

RUNS = 21
TARGET_MS = 150


def milliseconds(args, expected):
    start = time.perf_counter()
    printed = subprocess.run(args, capture_output=True, text=True, check=True).stdout
    elapsed = time.perf_counter() - start
    assert printed == expected, printed
    return elapsed * 1000


def main():
    score = [Path(sysconfig.get_path("scripts"), "blackjack"), "score", "a", "t"]
    bare = [sys.executable, "-c", "pass"]
    runs = [(milliseconds(score, "21\n"), milliseconds(bare, "")) for _ in range(RUNS)]
    scoring, python = map(statistics.median, zip(*runs, strict=True))
    print(f"blackjack score a t: {scoring:.0f} ms (target: at most {TARGET_MS} ms)")
    print(f"Python alone:        {python:.0f} ms")


if __name__ == "__main__":
    main()
