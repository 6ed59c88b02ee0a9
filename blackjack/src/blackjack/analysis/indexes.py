"""Hi-Lo index plays: where the true count changes the chart's move.

The indexes are Don Schlesinger's Illustrious 18 and Fab 4, as commonly quoted for four to eight
decks.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from blackjack.analysis.chart import rank_of, strategy_chart
from blackjack.analysis.totals import NATURAL_PARTNER, TEN, check_known, positions_of
from blackjack.cards import DECK, Card
from blackjack.counting import Unseen
from blackjack.moves import Move, Position
from blackjack.rules import Rules
from blackjack.settlement import Payout, pays
from blackjack.translation import gettext

_ANY, _TENS = "any", "TT"
_FAR_FROM_CHARLIE = 3
"""With fewer cards than this to go, a hit is worth more than the indexes allow for."""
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
    (Move.SPLIT, _TENS, "5", 5, 5),
    (Move.SPLIT, _TENS, "6", 4, 4),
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


@dataclass(frozen=True, slots=True)
class IndexPlay:
    hand: str
    """A hard total such as "16", "TT" for a pair of tens, or "any" for insurance."""
    up: str
    """As in the chart: "2" to "9", "T" or "A"."""
    index: int
    """To compare with the true count, rounded down."""
    at_or_above: Move
    below: Move


@lru_cache(maxsize=64)
def index_plays(rules: Rules) -> tuple[IndexPlay, ...]:
    """The plays that these rules allow. None holds under `peek = never`."""
    check_known(rules)
    if rules.peek == "never":
        return ()
    insurance = IndexPlay(_ANY, "A", _insurance_index(rules), Move.INSURE, Move.DECLINE)
    plays = (
        IndexPlay(hand, up, indexes[rules.hit_soft_17], move, _below(move))
        for move, hand, up, *indexes in _INDEXES
    )
    return tuple(play for play in (insurance, *plays) if _is_allowed(play, rules))


def index_move(position: Position) -> Move:
    """The chart's move, with the index plays applied. Surrender is decided first."""
    hand, count = position.hand, floored_true_count(position.unseen)
    by_chart = strategy_chart(position.rules).move(position)
    if position.surrendering or not indexes_hold_with(len(hand.cards), position.rules):
        return by_chart
    if position.insuring:
        name = _ANY
    elif hand.ace_can_be_high or by_chart is Move.SPLIT:
        return by_chart
    else:
        name = _TENS if hand.is_pair and hand.cards[0].value == TEN else str(hand.total)
    up = rank_of(position.up.value)
    plays = [play for play in index_plays(position.rules) if play.hand == name and play.up == up]
    if by_chart is Move.SURRENDER and all(p.at_or_above is not Move.SURRENDER for p in plays):
        return by_chart
    for play in sorted(plays, key=lambda play: play.at_or_above is not Move.SURRENDER):
        if count >= play.index and position.why_not(play.at_or_above) is None:
            return play.at_or_above
    # A hand that may not surrender has nothing to learn from an index for surrender.
    binding = [p for p in plays if position.why_not(p.at_or_above) is None]
    return binding[0].below if binding else by_chart


def indexes_hold_with(cards: int, rules: Rules) -> bool:
    """Do the index plays apply to a hand of so many cards? Near a Charlie the chart is better."""
    return not rules.charlie or rules.charlie - cards >= _FAR_FROM_CHARLIE


def index_caveat(rules: Rules) -> str | None:
    """What a player should know before trusting the index plays under these rules."""
    if rules.peek == "never":
        return gettext("The index plays do not hold when the dealer never checks for blackjack.")
    caveats = [_few_decks_caveat(rules)]
    if rules.early_surrender != "no":
        caveats.append(gettext("Early surrender has no index: it goes by the chart."))
    if rules.charlie:
        caveats.append(
            gettext(
                "The index plays are approximate with a Charlie, "
                "and a hand of {cards} or more cards goes by the chart."
            ).format(cards=rules.charlie - _FAR_FROM_CHARLIE + 1)
        )
    return " ".join(filter(None, caveats)) or None


def _few_decks_caveat(rules: Rules) -> str | None:
    return {
        1: gettext(
            "The index plays are made for four to eight decks, and are approximate for one deck."
        ),
        2: gettext(
            "The index plays are made for four to eight decks, and are approximate for two decks."
        ),
        3: gettext(
            "The index plays are made for four to eight decks, and are approximate for three decks."
        ),
    }.get(rules.decks)


def floored_true_count(unseen: Unseen) -> int:
    """The true count rounded down, with no float to fall just short of a whole number."""
    return unseen.running_count * len(DECK) // unseen.total if unseen.total else 0


def _below(move: Move) -> Move:
    return Move.STAND if move is Move.SPLIT else Move.HIT


def _is_allowed(play: IndexPlay, rules: Rules) -> bool:
    if play.at_or_above is Move.INSURE:
        return rules.insurance
    up = Card(play.up).value
    saves_from_natural = up in NATURAL_PARTNER and rules.allows_early_surrender(up)
    if play.at_or_above is Move.SURRENDER and saves_from_natural:
        return False  # These indexes are for late surrender, which gives up far fewer hands.
    total = 2 * TEN if play.hand == _TENS else int(play.hand)
    first = min(total - 2, TEN)
    (position,) = positions_of(rules, (first, total - first), [up])
    return position.why_not(play.at_or_above) is None


def _insurance_index(rules: Rules) -> int:
    """The count at which tens are thick enough. For the usual 2:1 it is the usual +3."""
    # A point of true count is half a high card more in each deck, and four in five of them tens.
    tens_for_a_point = Fraction(1, 2) * Fraction(4, 5) / len(DECK)
    break_even = 1 / (1 + pays(Payout.INSURANCE, rules))
    return math.floor((break_even - Fraction(4, 13)) / tens_for_a_point)
