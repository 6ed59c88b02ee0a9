"""Cards and the Hi-Lo count as small whole numbers, fit to index tables with."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack.cards import DECK, Card
from blackjack.counting import HI_LO, Unseen

Ints = NDArray[np.integer[Any]]

KINDS = tuple(Card(rank) for rank in "23456789TKA")
"""The cards that the rules tell apart, in order of their Hi-Lo tags. A king is any face."""
ACE = len(KINDS) - 1
LAST_LOW = HI_LO.count(1) - 1
LAST_NEUTRAL = LAST_LOW + HI_LO.count(0)

POSSIBLE_COUNTS = range(-len(DECK), len(DECK) + 1)
MAX_COUNT = 20
"""True counts further from zero are tallied with this one."""
TRUE_COUNTS = range(-MAX_COUNT, MAX_COUNT + 1)

# A sum over the unseen cards of these weights holds both their number and the running count:
# each weighs `CARD_WEIGHT`, a neutral card one more and a high card two more.
CARD_WEIGHT = 512
WEIGHTS = np.array([CARD_WEIGHT + 1 - HI_LO[card.value - 1] for card in KINDS], np.int32)


def kind_of(card: Card) -> int:
    return KINDS.index(Card("K" if card.is_face else card.rank))


@cache
def true_counts(decks: int) -> Ints:
    """The true count, rounded down, for each weight that the unseen cards can have."""
    unseen, extra = np.divmod(np.arange((decks * len(DECK) + 1) * CARD_WEIGHT), CARD_WEIGHT)
    floored = (extra - unseen) * len(DECK) // np.maximum(unseen, 1)
    return np.array(np.clip(floored, -len(DECK), len(DECK)), np.int8)


def unseen_at(true_count: int) -> Unseen:
    """A deck's worth of cards with one of the `POSSIBLE_COUNTS`."""
    tilt = [Card("T" if true_count > 0 else "2")] * abs(true_count)
    return Unseen.of(tilt + [Card("8")] * (len(DECK) - len(tilt)))
