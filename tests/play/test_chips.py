import random

import pytest

from blackjack import IllegalBet, Move, Rules
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Computer
from blackjack_ui.play.table.last_decision import last_to_decide
from tests.support.sittings import seated_sitting


def lose_a_round(sitting):
    sitting.table.deal()
    sitting.table.act(Move.STAND)


def test_the_first_chip_of_each_round_replaces_the_kept_bet(database):
    sitting = seated_sitting(database, cards="TS TH 8D TC")
    chips = sitting.chips
    assert (chips.add(0, 25), chips.add(0, 5), Sitting(database).bets.next(0)) == ("", "", 30)
    lose_a_round(sitting)
    assert chips.amount(0) == 30
    chips.add(0, 5)
    assert chips.amount(0) == 5


@pytest.mark.parametrize(
    ("bank", "most", "told"),
    [(1000, 50, "The maximum bet is $50."), (42, 42, "$42 is all that Maya can bet.")],
)
def test_one_too_many_is_held_at_the_limit(database, bank, most, told):
    chips = seated_sitting(database, rules=Rules(starting_bank=bank)).chips
    chips.add(0, 25)
    chips.add(0, 5)
    assert (chips.add(0, 25), chips.amount(0)) == (told, most)
    assert (chips.double(0), chips.amount(0)) == (told, most)
    chips.clear(0)
    assert (chips.maximum(0), chips.amount(0)) == ("", most)


def test_repeat_double_and_clear(database):
    sitting = seated_sitting(database)
    chips, seen = sitting.chips, []
    for change in (chips.double, chips.double, chips.repeat, chips.clear, chips.double):
        change(0)
        seen.append(sitting.bets.next(0))
    assert seen == [20, 40, 10, 0, 20]


def test_a_pile_short_of_the_minimum_is_not_dealt_as_some_other_bet(database):
    chips = seated_sitting(database, ("Maya", "Tom")).chips
    chips.add(1, 1)
    with pytest.raises(IllegalBet, match="minimum bet is") as refusal:
        chips.check()
    assert (refusal.value.seat, chips.amount(1)) == (1, 1)
    chips.add(1, 5)
    chips.check()
    chips.take(1, 25)
    assert chips.amount(1) == 0


def test_a_bet_that_can_no_longer_be_afforded_falls_back_to_the_minimum(database):
    sitting = seated_sitting(database, cards="TS TH 8D TC", rules=Rules(starting_bank=70), bet=50)
    lose_a_round(sitting)
    assert sitting.bets.next(0) == 5
    sitting.chips.repeat(0)
    assert sitting.bets.next(0) == 5


def test_buying_in_does_not_bring_the_large_bet_back(database):
    sitting = seated_sitting(database, cards="TS TH 8D TC", rules=Rules(starting_bank=50), bet=50)
    lose_a_round(sitting)
    sitting.bets.buy_in(0)
    assert Sitting(database).bets.next(0) == 5


def test_the_last_to_decide_is_whom_undo_goes_back_to(database):
    sitting = seated_sitting(database, ("Maya", "Tom"), cards="2S 3S 4S AH 5S 6S 7S 9C")
    sitting.roster.join_computer(Computer.CHART)
    table, rng = sitting.table, random.Random(1)
    for _ in range(40):
        table.act(rng.choice(sitting.view.legal_moves)) if table.to_act else table.deal()
        if rng.random() < 0.4:
            named = last_to_decide(sitting.view, sitting.roster.seated)
            table.undo_to_decision()
            assert (named and named.id) == (table.to_act and table.to_act.id)
