"""Cards and a system's count as small whole numbers, fit to index tables with."""

import math
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.count_scale import count_matching, tag_variance
from blackjack.cards import DECK, Card
from blackjack.counting import Unseen
from blackjack.systems import CountingSystem, Rounding

Ints = NDArray[np.integer[Any]]

_RED_SEVEN, _BLACK_SEVEN = Card("7", "H"), Card("7", "S")
KINDS = (*map(Card, "23456"), _RED_SEVEN, _BLACK_SEVEN, *map(Card, "89TKA"))
"""The cards that the rules and the systems tell apart. A king is any face."""
ACE = len(KINDS) - 1

MAX_COUNT = 20
"""Hi-Lo true counts further from zero are taken for this one."""
_DEVIATIONS = 4
"""How far a running count is followed from its average course through the shoe."""
_NEVER = 7
"""In standard deviations."""


def kind_of(card: Card) -> int:
    if card.rank == "7":
        return KINDS.index(_RED_SEVEN if card.is_red else _BLACK_SEVEN)
    return KINDS.index(Card("K" if card.is_face else card.rank))


KINDS_IN_A_DECK = np.bincount([kind_of(card) for card in DECK])


@lru_cache(maxsize=64)
def counts_told_apart(system: CountingSystem, decks: int) -> range:
    """All but the rarest of a system's counts, and any that its own ramp has a step at."""
    if system.by_true_count:
        reach = max(MAX_COUNT, count_matching(MAX_COUNT, system, decks))
        ends = [-reach, reach]
    else:
        depth = np.linspace(0, 1, 21)
        course = system.starting_count(decks) + system.imbalance * decks * depth
        strays = np.sqrt(tag_variance(system) * decks * len(DECK) * depth * (1 - depth))
        ends = [min(course - _DEVIATIONS * strays), max(course + _DEVIATIONS * strays)]
    ends += [0, *dict(system.ramp)]  # A flat bet is written as a step at 0.
    return range(round(min(ends)), round(max(ends)) + 1)


class CountCodes:
    """A code holds both the number of unseen cards and what those that were seen add up to."""

    def __init__(self, system: CountingSystem, decks: int) -> None:
        self._system, self._decks = system, decks
        halves = np.array([round(2 * system.tag(card)) for card in KINDS])
        self._halves_to_a_step = math.gcd(*halves)
        self.tags = halves // self._halves_to_a_step
        """For each of the `KINDS`, in whole steps."""
        whole_shoe = KINDS_IN_A_DECK * decks
        # Sums are fetched faster from bytes. One that wrapped round would misjudge a count, but
        # fewer than one shoe in ten billion strays so far.
        stray = _NEVER * math.sqrt(whole_shoe @ self.tags**2) / 2
        self.sum_type = np.int8 if abs(whole_shoe @ self.tags) + stray < 128 else np.int16
        limits = np.iinfo(self.sum_type)
        self.lowest = max(limits.min, int(whole_shoe @ self.tags.clip(max=0)))
        highest = min(limits.max, int(whole_shoe @ self.tags.clip(0)))
        self.card = highest - self.lowest + 1
        """What each unseen card adds to a code."""
        self.face_down = self.card - self.tags
        """What to add to a code for a card that was dealt and is not seen."""

    def counts(self) -> Ints:
        """For each code, what `CountingSystem.count` gives."""
        system = self._system
        unseen = np.arange(self._decks * len(DECK) + 1)[:, None]
        sums = (np.arange(self.card) + self.lowest) * self._halves_to_a_step / 2
        counts = np.tile(system.starting_count(self._decks) + sums, unseen.shape)
        if system.by_true_count:
            counts = counts * len(DECK) / unseen.clip(1)
        if system.rounding is not Rounding.TRUNCATE:
            counts = np.floor(counts + 0.5 * (system.rounding is Rounding.NEAREST))
        return counts.ravel().astype(np.int32)


@cache
def unseen_at(true_count: int) -> Unseen:
    """A deck's worth of cards with a Hi-Lo true count, as nearly as one can have it."""
    tilt = [Card("T" if true_count > 0 else "2")] * min(abs(true_count), len(DECK))
    return Unseen.of(tilt + [Card("8")] * (len(DECK) - len(tilt)))
