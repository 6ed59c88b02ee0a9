import re

import pytest

from blackjack import Move
from tests.support.sittings import seated_sitting


def advice(sitting):
    return sitting.coach.reveal(sitting.coach.request(sitting.roster.seated[0]))


@pytest.mark.parametrize(
    ("cards", "move", "words"),
    [
        ("5S 9H 3D TC", Move.HIT, "cannot go over 21"),
        ("AS 9H 4D TC", Move.HIT, "your ace can count as 1"),
        ("TS 9H 3D TC", Move.HIT, "13 is too low"),
        ("TS 6H 3D TC", Move.STAND, "the dealer has a weak card"),
        ("TS 9H 9D TC", Move.STAND, "spoil 19"),
        ("6S 6H 5D TC", Move.DOUBLE, "Double your bet"),
        ("8S 6H 8D TC", Move.SPLIT, "two hands"),
        ("TS TH 6D 9C", Move.SURRENDER, "keep half your bet"),
        ("TS AH 6D 9C", Move.DECLINE, "Say no to insurance"),
    ],
)
def test_a_beginners_hint_is_one_plain_sentence(database, cards, move, words):
    sitting = seated_sitting(database, cards=cards)
    sitting.roster.update(1, beginner=True)
    sitting.table.deal()
    hint = advice(sitting)
    assert (hint.move, hint.note, hint.beginner) == (move, "", True)
    assert words in hint.reason
    assert re.fullmatch(r"[^.%]+\.", hint.reason)


def test_only_a_beginners_bet_advice_leaves_out_the_count(database):
    sitting = seated_sitting(database)
    assert "true count" in advice(sitting).reason
    sitting.roster.update(1, beginner=True)
    hint = advice(sitting)
    assert (hint.bet, hint.reason) == (5, "Bet $5: small bets make your chips last longer.")
