"""Don Schlesinger's Illustrious 18 and Fab 4 for Hi-Lo, as quoted for four to eight decks."""

import math
from fractions import Fraction

from blackjack.analysis.totals import NATURAL_PARTNER
from blackjack.cards import DECK, Card
from blackjack.index_plays import ANY_HAND, IndexPlay
from blackjack.moves import Move
from blackjack.rules import Rules
from blackjack.settlement import Payout, pays

# The move, hand and up card; then the index where the dealer stands on soft 17, and where not.
_INDEXES = (
    (Move.STAND, "16", "T", 0, 0),
    (Move.STAND, "15", "T", 4, 4),
    (Move.STAND, "16", "9", 5, 5),
    (Move.STAND, "13", "2", -1, -1),
    (Move.STAND, "13", "3", -2, -2),
    (Move.STAND, "12", "2", 3, 3),
    (Move.STAND, "12", "3", 2, 2),
    (Move.STAND, "12", "4", 0, 0),
    (Move.STAND, "12", "5", -2, -2),
    (Move.STAND, "12", "6", -1, -3),
    (Move.SPLIT, "TT", "5", 5, 5),
    (Move.SPLIT, "TT", "6", 4, 4),
    (Move.DOUBLE, "9", "2", 1, 1),
    (Move.DOUBLE, "9", "7", 3, 3),
    (Move.DOUBLE, "10", "T", 4, 4),
    (Move.DOUBLE, "10", "A", 4, 3),
    (Move.DOUBLE, "11", "A", 1, -1),
    (Move.SURRENDER, "14", "T", 3, 3),
    (Move.SURRENDER, "15", "T", 0, 0),
    (Move.SURRENDER, "15", "9", 2, 2),
    (Move.SURRENDER, "15", "A", 1, -1),
)


def published_plays(rules: Rules) -> list[IndexPlay]:
    """Those whose reasoning holds under these rules, which may still not allow the move."""
    plays = (
        IndexPlay.of(hand, up, move, indexes[rules.hit_soft_17])
        for move, hand, up, *indexes in _INDEXES
    )
    insurance = IndexPlay.of(ANY_HAND, "A", Move.INSURE, _insurance_index(rules))
    return [insurance, *(play for play in plays if _holds(play, rules))]


def _holds(play: IndexPlay, rules: Rules) -> bool:
    up = Card(play.up).value
    if up not in NATURAL_PARTNER:
        return True
    if play.question is Move.SURRENDER:
        return not rules.allows_early_surrender(up)  # That gives up far more hands.
    # A natural that is found late takes a doubled bet whole, but a stand and a hit alike.
    return play.question is not Move.DOUBLE or rules.peek != "never"


def _insurance_index(rules: Rules) -> int:
    """The count at which tens are thick enough. For the usual 2:1 it is the usual +3."""
    # A point of true count is half a high card more in each deck, and four in five of them tens.
    tens_for_a_point = Fraction(1, 2) * Fraction(4, 5) / len(DECK)
    break_even = 1 / (1 + pays(Payout.INSURANCE, rules))
    return math.floor((break_even - Fraction(4, 13)) / tens_for_a_point)
