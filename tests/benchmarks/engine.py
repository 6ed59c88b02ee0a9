"""Rounds a second in a plain loop over `Table.deal` and `act`.

    python tests/benchmarks/engine.py [OTHER_CHECKOUT]

With another checkout, the two play the same seeded rounds in turns, and are timed by CPU time.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from blackjack import Rules, Seat, Table

TURNS, ROUNDS = 31, 150


def play(seats):
    """Hits below 17. Returns the CPU seconds that it took, and what the house won."""
    table = Table(Rules(), [Seat(f"P{n}", 10**9) for n in range(seats)], seed=1)
    start = time.process_time()
    for _ in range(ROUNDS):
        table.deal(*[10] * seats)
        while position := table.view.position:
            low = position.hand.total < 17
            table.act("decline" if position.insuring else "hit" if low else "stand")
    return time.process_time() - start, table.view.house_net_cents


def start_player(checkout):
    environment = os.environ | {"PYTHONPATH": str(checkout / "blackjack" / "src")}
    command, pipe = [sys.executable, __file__, "--serve"], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)


def take_turn(player, seats):
    print(seats, file=player.stdin, flush=True)
    seconds, won = player.stdout.readline().split()
    return ROUNDS / float(seconds), int(won)


def compare(checkouts):
    players = [start_player(checkout) for checkout in checkouts]
    for seats in (1, 6):
        turns = [[take_turn(player, seats) for player in players] for _ in range(TURNS)]
        assert len({won for turn in turns for _, won in turn}) == 1, "The games differ."
        for index, checkout in enumerate(checkouts):
            speed = statistics.median(turn[index][0] for turn in turns)
            print(f"{seats} seat(s), {checkout}: {speed:,.0f} rounds a second")
        if len(players) == 2:
            ratio = statistics.median(ours[0] / theirs[0] for ours, theirs in turns)
            print(f"{seats} seat(s): {ratio:.2f} times as fast")
    for player in players:
        player.communicate()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="another checkout to compare with")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        for line in sys.stdin:
            print(*play(int(line)), flush=True)
    elif options.other and not (options.other / "blackjack" / "src").is_dir():
        parser.error(f"{options.other} is not a checkout of this project.")
    else:
        compare([Path(__file__).parents[2], *filter(None, [options.other])])


if __name__ == "__main__":
    main()
