"""How fast the analysis is: `python -m tests.benchmarks.odds`.

All figures are CPU time of the whole process, so threads would count, for the six-deck house rules.
Hints are the decisions of seeded play by the chart at a three-seat table, each asked once. Cold
figures come from fresh processes, after the imports, and include the tables built on first use;
each is the median of five runs.

With `--accuracy` it instead compares `estimated_edge` with `player_edge` before seeded real rounds,
which takes a minute or two.
"""

import multiprocessing
import statistics
import sys
import time
from functools import partial

from blackjack import Hand, Position, Rules, Table, Unseen, parse_card
from blackjack.analysis import Level, estimated_edge, grade, odds, player_edge, strategy_chart

RULES = Rules()
COLD_RUNS = 5


def milliseconds(work, *args):
    started = time.process_time()
    work(*args)
    return 1000 * (time.process_time() - started)


def real_decisions(seed, rounds=1500):
    chart, table, found = strategy_chart(RULES), Table(RULES, seed=seed), []
    for _ in range(rounds):
        table.seat_players(["A", "B", "C"])
        table.deal(10, 10, 10)
        while position := table.view.position:
            found.append((position, chart.move(position)))
            table.act(found[-1][1])
    return found


def opening(cards, up):
    hand, card = Hand.parse(cards), parse_card(up)
    return Position(RULES, hand, card, Unseen.after(RULES.decks, (*hand.cards, card)))


def chart_and_edge():
    strategy_chart(RULES)
    player_edge(RULES)


def cold(work):
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        # The pause lets BLAS's threads, which spin for a while after the import, go to sleep.
        return statistics.median(pool.apply(after_a_pause, [work]) for _ in range(COLD_RUNS))


def after_a_pause(work):
    time.sleep(0.3)
    return milliseconds(work)


def report(what, figure, target=None):
    verdict = f"target {target} ms: {'met' if figure <= target else 'MISSED'}" if target else ""
    print(f"{what:<44}{figure:>9.3f} ms   {verdict}")


def speed():
    hints = [milliseconds(odds, position) for position, _ in real_decisions(seed=1)]
    report(f"hint, median of {len(hints):,}", statistics.median(hints), 5)
    report("hint, slowest of those", max(hints), 50)
    for cards, up in (("2 2", "2"), ("2 2", "A"), ("A A", "2")):
        report(f"hint, {cards} against {up}, cold", cold(partial(odds, opening(cards, up))), 50)
    report("whole chart and edge, cold", cold(chart_and_edge), 200)

    played = real_decisions(seed=2)
    grading = milliseconds(lambda: [grade(*each, Level.INDEX) for each in played])
    report("grade, mean", grading / len(played))
    report("estimated edge, cold", cold(partial(estimated_edge, RULES, Unseen.after(RULES.decks))))
    estimated_edge(RULES, played[0][0].unseen)
    estimating = milliseconds(lambda: [estimated_edge(RULES, each.unseen) for each, _ in played])
    report("estimated edge, mean afterwards", estimating / len(played))


def real_shoes(rules, count):
    """The unseen cards before every seventh round of play by the chart."""
    chart, table = strategy_chart(rules), Table(rules, seed=3)
    for _ in range(count):
        for _ in range(7):
            table.seat_players(["A", "B"])
            table.deal(rules.min_bet, rules.min_bet)
            while position := table.view.position:
                table.act(chart.move(position))
        yield table.view.unseen


def accuracy():
    print("estimated edge less exact edge, in % of the bet")
    for name, decks, count in (("house", 6, 400), ("european", 6, 150), ("vegas", 1, 150)):
        rules = Rules.named(name).changed(decks=decks, insurance=False)
        shoes = real_shoes(rules, count)
        errors = [100 * (estimated_edge(rules, shoe) - player_edge(rules, shoe)) for shoe in shoes]
        bias, spread = statistics.mean(errors), statistics.stdev(errors)
        print(
            f"{name}, decks={decks}, {count} shoes: mean {bias:+.3f} "
            f"(standard error {spread / count**0.5:.3f}), standard deviation {spread:.3f}"
        )


if __name__ == "__main__":
    accuracy() if "--accuracy" in sys.argv else speed()
