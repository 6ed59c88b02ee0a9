"""Computed indexes: `python -m tests.benchmarks.indexes [--shoes N]`.

For each game, `blackjack indexes --json` is run in a new process; the target is 3 seconds. Then
each of the best plays is set beside the count at which it breaks even by the exact odds, on shoes
dealt at random. The target is to lie within 1 of it.
"""

import argparse
import os
import random
import time

from blackjack import SYSTEMS, Rules
from blackjack.analysis import computed_plays
from tests.support.commands import blackjack
from tests.support.dealt_counts import break_even

GAMES = ("decks=6", "decks=2", "decks=1", "early_surrender=any", "peek=never", "charlie=5")
PLAYS = 12


def cold_seconds(setting):
    """By the clock, and by the processor where the system tells that."""
    start, used = time.perf_counter(), sum(os.times()[2:4])
    assert blackjack("indexes", "--set", setting, "--json").returncode == 0
    return time.perf_counter() - start, sum(os.times()[2:4]) - used


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shoes", type=int, default=400, help="for each play")
    shoes, rng, system = parser.parse_args().shoes, random.Random(1), SYSTEMS["hilo"]
    for setting in GAMES:
        rules = Rules().changed(dict([setting.split("=")]))
        plays = [each.play for each in computed_plays(rules, system)[:PLAYS]]
        apart = [play.index - break_even(play, rules, system, shoes, rng) for play in plays]
        clock, processor = cold_seconds(setting)
        print(
            f"{setting:<20} {clock:.1f} s from cold ({processor:.1f} s of processor time); "
            f"{sum(abs(each) <= 1 for each in apart)} of {PLAYS} within 1, "
            f"the furthest {max(apart, key=abs):+.1f}"
        )


if __name__ == "__main__":
    main()
