"""Many shuffled shoes side by side: a column for each table, a row for each card to come.

Nothing is swapped. Each row is drawn from the number of each kind that a column has left, which
is the same as shuffling, and lets NumPy run along whole rows instead of jumping about in memory.
"""

from typing import NamedTuple

import numpy as np

from blackjack.cards import DECK
from blackjack.shoe import STOP_CARD_FALLS
from blackjack.simulation.counts import (
    ACE,
    CARD_WEIGHT,
    LAST_LOW,
    LAST_NEUTRAL,
    Ints,
    kind_of,
)
from blackjack.simulation.setups import Setup

_THRESHOLDS = np.arange(ACE, dtype=np.uint8)[:, None]
_ABOVE_IN_A_DECK = (np.array([kind_of(card) for card in DECK]) > _THRESHOLDS).sum(axis=1)


class OnTable(NamedTuple):
    """For each table, the cards of a round that its last shoe could not finish."""

    tables: Ints
    sizes: Ints
    cards: Ints
    unseen: Ints

    @classmethod
    def nothing(cls, tables: int) -> "OnTable":
        no_rows = np.zeros((0, tables), np.uint8)
        numbers = np.arange(tables, dtype=np.min_scalar_type(tables))
        return cls(numbers, np.zeros(tables, np.intp), no_rows, no_rows)

    def at(self, columns: Ints | slice) -> "OnTable":
        return OnTable(*(array[..., columns] for array in self))


class Shoes:
    """A new shoe for each table, with the cards that are on that table laid on top.

    So a round that met a shuffle is simply dealt again from the top. It takes the same course as
    far as the shuffle, for the count that goes with each of its cards is carried over as well.

    A place is an index into the flattened rows: a card's follower lies `width` places further on.
    """

    def __init__(self, setup: Setup, on_table: OnTable, rng: np.random.Generator) -> None:
        self.tables, self.width = on_table.tables, len(on_table.tables)
        self.size = setup.rules.decks * len(DECK)
        self.kept = on_table.sizes
        nearest, furthest = (setup.stop_fraction,) * 2 if setup.stop_fraction else STOP_CARD_FALLS
        self.stop_fractions = rng.uniform(nearest, furthest, self.width)
        self.stops, self.ends = self._stops_and_ends(setup)
        self.cards = np.empty((int(self.ends.max()), self.width), np.uint8)
        self.unseen = np.empty((len(self.cards) + 1, self.width), np.int32)
        """The weight of the cards that are still in the shoe before each row is dealt."""
        self._fill(setup.rules.decks, on_table, rng)

    def _stops_and_ends(self, setup: Setup) -> tuple[Ints, Ints]:
        """The row at which no more rounds begin, and the row that no round may go beyond."""
        in_front = np.ceil(np.round((self.size - self.kept) * self.stop_fractions, 6))
        stop_card = self.kept + in_front.astype(np.intp)
        one_round = np.ones_like(stop_card)
        match setup.rules.reshuffle:
            case "at_stop_card":
                return stop_card, stop_card
            case "after_round":
                return np.where(self.kept, one_round, stop_card), np.full(self.width, self.size)
        # Draw enough for nearly every round. A longer one goes on as it would after a shuffle.
        return one_round, np.minimum(self.kept + 6 + 4 * setup.seats, self.size)

    def _fill(self, decks: int, on_table: OnTable, rng: np.random.Generator) -> None:
        # For each kind, how many cards of a later kind are left.
        above = np.repeat((_ABOVE_IN_A_DECK * decks).astype(np.int16)[:, None], self.width, axis=1)
        later = np.empty(above.shape, np.bool_)
        self.unseen[0] = _weight(above, self.size)
        for row, cards in enumerate(self.cards):
            np.less(random_below(self.size - row, self.width, rng), above, out=later)
            if row < len(on_table.cards):
                kept = np.flatnonzero(self.kept > row)
                later[:, kept] = on_table.cards[row].take(kept) > _THRESHOLDS
            np.add.reduce(later.view(np.uint8), axis=0, dtype=np.uint8, out=cards)
            above -= later.view(np.int8)
            self.unseen[row + 1] = _weight(above, self.size - row - 1)
        for row, unseen in enumerate(on_table.unseen):
            np.copyto(self.unseen[row], unseen, where=self.kept >= max(row, 1))

    def on_table(self, places: Ints, sizes: Ints) -> OnTable:
        """So many cards from each column's place on."""
        rows = places + np.arange(sizes.max() + 1)[:, None] * self.width
        cards, unseen = self.cards.take(rows[:-1], mode="clip"), self.unseen.take(rows, mode="clip")
        return OnTable(self.tables, sizes, cards, unseen)


def _weight(above: Ints, left: int) -> Ints:
    extra: Ints = above[LAST_LOW] + above[LAST_NEUTRAL]
    return extra + np.int32(left * CARD_WEIGHT)


def random_below(limit: int, size: int, rng: np.random.Generator) -> Ints:
    """Evenly spread whole numbers from 0 up to `limit`, quicker than `Generator.integers`."""
    if limit == 1:
        return np.zeros(size, np.int16)
    numbers = rng.bit_generator.random_raw((size + 3) // 4).view(np.uint16)[:size]
    numbers //= 2**16 // limit
    uneven = np.flatnonzero(numbers >= limit)  # The remainder of that division: draw again.
    if uneven.size:
        numbers[uneven] = rng.integers(limit, size=uneven.size)
    return numbers.view(np.int16)
