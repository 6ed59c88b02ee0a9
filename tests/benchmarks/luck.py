"""Luck averages zero, whoever plays: `python -m tests.benchmarks.luck [--rounds N] [--rules NAME]`.

A careless player and a perfect one each play at a real, seeded table with $10 bets, and every
round is graded by the code that grades stored ones. If the table's and the decisions' parts are
right, what is left has a mean of zero. So should the blackjacks and dealer busts beyond those
expected. Each is given with its standard error; the target is to lie within three of them.
"""

import argparse
import math
import multiprocessing
import statistics
from concurrent.futures import ProcessPoolExecutor

from blackjack import Rules, Seat, Table
from blackjack.analysis import odds
from blackjack.levels import Level
from blackjack.money import CENTS
from blackjack_ui.play.history.grade_result import grade_result
from blackjack_ui.play.table.computer import careless_move
from blackjack_ui.records.game.rounds import dealer_played
from blackjack_ui.records.history.grades import Decision, UngradedResult

BET = 10
PLAYERS = {"careless": careless_move, "perfect": lambda position: odds(position).best}


def play(player, rules, rounds, seed):
    """For each figure, its value in every round; money is in bets."""
    table = Table(rules, [Seat(player, 10**12)], seed=seed)
    names = ("result", "table", "decisions", "luck", "spare blackjacks", "spare dealer busts")
    found = {name: [] for name in names}
    for number in range(rounds):
        view = table.deal(BET)[-1].view
        while view.position:
            view = table.act(PLAYERS[player](view.position))[-1].view
        seat, dealer = view.seats[0], view.dealer.hand if dealer_played(view) else None
        decisions = tuple(
            Decision(order, choice.position, choice.move, Level.EXACT, helped=False)
            for order, choice in enumerate(table.choices)
        )
        graded = grade_result(
            UngradedResult(1, number, 0, table.record, BET * CENTS, dealer, decisions)
        )
        cost = sum(grade.cost_cents for grade in graded.decisions)
        cents = (
            seat.net_cents,
            graded.table_cents,
            -cost,
            seat.net_cents - graded.table_cents + cost,
        )
        values = (
            *(each / (BET * CENTS) for each in cents),
            seat.hands[0].hand.is_natural - graded.blackjack_chance,
            bool(dealer and dealer.is_busted) - graded.dealer_bust_chance,
        )
        for name, value in zip(names, values, strict=True):
            found[name].append(value)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=30_000)
    parser.add_argument("--rules", type=Rules.named, default="house")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs, multiprocessing.get_context("spawn")) as processes:
        runs = {
            player: processes.submit(play, player, options.rules, options.rounds, seed)
            for seed, player in enumerate(PLAYERS, options.seed)
        }
        for player, run in runs.items():
            print(
                f"The {player} player, in % of a round, over {options.rounds:,} rounds", flush=True
            )
            for name, values in run.result().items():
                mean = statistics.fmean(values)
                error = statistics.stdev(values) / math.sqrt(len(values))
                judged = name == "luck" or name.startswith("spare")
                target = f"  {mean / error:+.1f} errors from 0 (target: within 3)" if judged else ""
                print(f"  {name:<20}{100 * mean:+8.2f} +/- {100 * error:.2f}{target}", flush=True)


if __name__ == "__main__":
    main()
