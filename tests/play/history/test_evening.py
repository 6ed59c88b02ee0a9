import time

import pytest

from blackjack import Move, Rules
from blackjack.side_bets import SideBet
from blackjack_ui.play.history.evening import luck_and_choices
from blackjack_ui.play.sitting import Sitting
from tests.support.sittings import seated_sitting

A_WINS, BOTH_WIN = "TS 9S 9H TD 7D TC ", "TS TH 9H TD TD TC "


def play(sitting):
    sitting.table.deal()
    while sitting.table.to_act:
        sitting.table.act(Move.STAND)


def standings(sitting):
    return [(r.rank, r.player.name, r.profit_cents) for r in sitting.evenings.latest().results]


def test_standings_add_up_over_restarts_and_keep_those_who_left(database):
    sitting = seated_sitting(database, "AB", cards=BOTH_WIN + A_WINS)
    assert sitting.evenings.latest() is None
    play(sitting)
    assert standings(sitting) == [(1, "A", 1000), (1, "B", 1000)]
    assert sitting.evenings.latest().headline == "It's a tie at the top!"
    sitting = Sitting(database)
    play(sitting)
    sitting.roster.leave(2)
    assert standings(sitting) == [(1, "A", 2000), (2, "B", 0)]
    assert sitting.evenings.latest().headline == "A is in the lead!"


@pytest.mark.parametrize(("hours", "profit"), [(4, 2000), (6, 1000)])
def test_a_long_break_ends_the_evening(database, monkeypatch, hours, profit):
    sitting, later = seated_sitting(database, "AB", cards=A_WINS * 2), time.time() + hours * 3600
    play(sitting)
    monkeypatch.setattr(time, "time", lambda: later)
    assert (sitting.evenings.latest().headline == "A came first!") == (hours == 6)
    play(sitting)
    assert standings(sitting)[0] == (1, "A", profit)


def test_starting_again_clears_the_standings_but_not_the_balances(database):
    sitting = seated_sitting(database, "AB", cards=A_WINS * 2)
    play(sitting)
    sitting.evenings.start_again()
    assert Sitting(database).evenings.latest() is None
    play(sitting)
    assert standings(sitting)[0] == (1, "A", 1000)
    assert sitting.roster.player(1).balance_cents == 102_000


def test_luck_and_choices_are_told_without_money(database):
    sitting = seated_sitting(database, "AB", cards="TS 9S 9H TD 6D TC")
    play(sitting)
    assert list(map(luck_and_choices, sitting.history.review(range(1, 2)))) == [
        "A had lucky cards.\nEvery choice was right!",
        "B had unlucky cards.\nRight choices: 0 out of 1.",
    ]


def test_a_won_side_bet_is_lucky_cards(database):
    sitting = seated_sitting(database, cards="8S TH 8S TD", rules=Rules(perfect_pairs="25-12-6"))
    sitting.bets.set(0, 10, {SideBet.PERFECT_PAIRS: 5})
    play(sitting)
    (review,) = sitting.history.review(range(1, 2))
    assert review.breakdown.luck < 0
    assert luck_and_choices(review).startswith("Maya had lucky cards.")
