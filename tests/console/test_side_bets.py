"""Side bets and several hands in the text game."""

import pytest

from blackjack import Rules, SideBet
from blackjack_ui.console.game.commands import NotUnderstood, read_bets
from tests.support.sittings import assert_books_balance, seated_sitting

PAIRS, POKER = SideBet
BOTH = Rules(perfect_pairs="25-12-6", twenty_one_plus_three="100-40-30-10-5", starting_bank=50)


@pytest.mark.parametrize(
    ("typed", "main", "side_bets"),
    [
        ("25", "25", {}),
        ("21", "21", {}),
        ("$25, Perfect Pairs $5, 21 + 3 off", "$25", {PAIRS: "$5", POKER: "0"}),
        ("21+3=2 pp:1", "", {POKER: "2", PAIRS: "1"}),
    ],
)
def test_bets_as_they_are_typed(typed, main, side_bets):
    assert read_bets(typed) == (main, side_bets)


@pytest.mark.parametrize("typed", ["21+3", "10 pairs", "pairs 1 pairs 2"])
def test_a_side_bet_needs_one_amount(typed):
    with pytest.raises(NotUnderstood, match="one amount"):
        read_bets(typed)


def test_two_hands_with_a_side_bet(database, play):
    sitting = seated_sitting(database, rules=BOTH, cards="9S TH 7C 9C 6H TD")
    typed = ("hands 2", "30 pairs 25", "30 pairs 5", "20", "side 5", "10", "s", "s")
    out = " ".join(play(sitting, *typed).split())
    assert "With side bets that is $55, more than the balance of $50." in out
    assert "Maya has $15. Second hand." in out
    assert out.count("other hands leave only $15") == 2
    assert "Coloured pair: Maya (first hand) wins $60 on Perfect Pairs." in out
    assert "Maya (second hand) loses $10. Maya wins $80 in all." in out
    assert_books_balance(sitting)
