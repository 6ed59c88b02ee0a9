"""Every set of cards that a hand can draw without busting. Order never changes their chance."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.totals import ACE, TEN, VALUES, Ints, Total
from blackjack.hand import ACE_BONUS, BLACKJACK


@dataclass(frozen=True, eq=False)
class Draws:
    """A row for each set of cards, in order of size. Row 0 is no card at all."""

    counts: Ints
    """How many of each value the row has."""
    sizes: Ints
    totals: Ints
    """The hand's best total with the row's cards."""
    charlies: NDArray[np.bool_]
    """The row's cards make the hand a Charlie."""
    parents: Ints
    """The row that this one is, without its lowest card."""
    lowest: Ints
    """That card's place in `VALUES`."""
    children: Ints
    """For each value, the row with one more of it; the number of rows if that is a bust."""
    layers: tuple[slice, ...]
    """The rows of no cards, of one card, of two..."""


@lru_cache(maxsize=256)
def draws_to(start: Total, most_cards: int = BLACKJACK) -> Draws:
    counts, parents, lowest, children = _all_sets()
    sizes, hard = counts.sum(axis=1), start.hard + counts @ VALUES
    if start.to_charlie is not None:
        most_cards = min(most_cards, start.to_charlie)
    kept = np.flatnonzero((hard <= BLACKJACK) & (sizes <= most_cards))
    renumbered = np.full(len(counts) + 1, len(kept))
    renumbered[kept] = np.arange(len(kept))
    counts, hard = counts[kept], hard[kept]
    soft = (start.has_ace | (counts[:, ACE - 1] > 0)) & (hard + ACE_BONUS <= BLACKJACK)
    ends = np.bincount(sizes[kept]).cumsum().tolist()
    return Draws(
        counts=counts,
        sizes=sizes[kept],
        totals=hard + ACE_BONUS * soft,
        charlies=sizes[kept] == start.to_charlie,
        parents=renumbered[parents[kept]],
        lowest=lowest[kept],
        children=renumbered[children[kept]],
        layers=tuple(slice(*bounds) for bounds in pairwise([0, *ends])),
    )


@cache
def _all_sets() -> tuple[Ints, Ints, Ints, Ints]:
    """The counts, parents, lowest cards and children of all sets that add up to 21 or less."""
    sets = [(0, TEN, 0)]  # Parent, lowest card, sum. The list grows as it is read.
    for row, (_, lowest, total) in enumerate(sets):
        fitting = VALUES[: min(lowest, BLACKJACK - total)]
        sets.extend((row, value, total + value) for value in fitting)
    # A set's key has its counts as the digits of a number.
    digits = (BLACKJACK + 2) ** np.arange(len(VALUES))
    places, key_list = digits.tolist(), [0]
    for parent, lowest, _ in sets[1:]:
        key_list.append(key_list[parent] + places[lowest - 1])
    keys = np.array(key_list)
    parents, lowests, totals = np.array(sets).T
    order = keys.argsort()
    found = order.take(keys.searchsorted(keys[:, None] + digits, sorter=order), mode="clip")
    children = np.where(totals[:, None] + VALUES <= BLACKJACK, found, len(sets))
    return keys[:, None] // digits % (BLACKJACK + 2), parents, lowests - 1, children
