"""Many shuffled shoes side by side: a column for each table, a row for each card to come.

Nothing is swapped. Each row is drawn from the number of each kind that a column has left, which
is the same as shuffling, and lets NumPy run along whole rows instead of jumping about in memory.
"""

from typing import NamedTuple

import numpy as np

from blackjack.cards import DECK
from blackjack.shoe import STOP_CARD_FALLS
from blackjack.simulation.counts import ACE, KINDS_IN_A_DECK, CountCodes, Ints
from blackjack.simulation.setups import Setup

_THRESHOLDS = np.arange(ACE, dtype=np.uint8)[:, None]
PAIR = 16
_MOST_IN_A_BYTE = 255
_ABOVE_IN_A_DECK = len(DECK) - KINDS_IN_A_DECK.cumsum()[:-1]


class OnTable(NamedTuple):
    """For each table, the cards of a round that its last shoe could not finish."""

    tables: Ints
    sizes: Ints
    cards: Ints
    codes: Ints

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
        self.kept, self._codes = (
            on_table.sizes,
            CountCodes(setup.counting_system, setup.rules.decks),
        )
        nearest, furthest = (setup.stop_fraction,) * 2 if setup.stop_fraction else STOP_CARD_FALLS
        self.stop_fractions = rng.uniform(nearest, furthest, self.width)
        self.stops, self.ends = self._stops_and_ends(setup)
        self._pairs = np.empty((int(self.ends.max()), self.width), np.uint8)
        """Each place's card and its follower, as `PAIR * follower + card`: one fetch gets both."""
        self._sums = np.empty((len(self._pairs) + 1, self.width), self._codes.sum_type)
        """What the cards before each row add to the count."""
        self._fill(setup.rules.decks, on_table, rng)
        self._first_code = self.size * self._codes.card - self._codes.lowest
        self._top_codes = on_table.codes.astype(np.int32)
        """Of the first rows, where cards that were on the table keep their counts."""
        for row, codes in enumerate(self._top_codes):
            fresh = np.int32(self._first_code - row * self._codes.card) + self._sums[row]
            np.copyto(codes, fresh, where=self.kept < max(row, 1))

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
        above: Ints = np.repeat(
            (_ABOVE_IN_A_DECK * decks).astype(np.int16)[:, None], self.width, axis=1
        )
        later = np.empty(above.shape, np.bool_)
        ones = later.view(np.uint8)
        tags = self._codes.tags
        rises = [(ones[kind].view(np.int8), int(by)) for kind, by in enumerate(np.diff(tags)) if by]
        self._sums[0] = 0
        for row, cards in enumerate(self._pairs):
            if self.size - row <= _MOST_IN_A_BYTE:
                above = above.astype(np.uint8, copy=False)  # NumPy does twice as many at a stroke.
            drawn = random_below(self.size - row, self.width, rng)
            np.less(drawn.astype(above.dtype, copy=False), above, out=later)
            if row < len(on_table.cards):
                kept = np.flatnonzero(self.kept > row)
                later[:, kept] = on_table.cards[row].take(kept) > _THRESHOLDS
            np.add.reduce(ones, axis=0, dtype=np.uint8, out=cards)
            above -= ones
            if row:
                self._pairs[row - 1] += cards * PAIR
            # A card's tag is the first kind's, plus each rise on the way to its own.
            tag = np.full(self.width, tags[0], np.int8)
            for passed, by in rises:
                tag += passed if by == 1 else passed * by
            np.add(self._sums[row], tag, out=self._sums[row + 1])

    @property
    def cards(self) -> Ints:
        return first_of(self._pairs)

    def pairs(self, places: Ints, rows_on: int = 0) -> Ints:
        pairs: Ints = self._pairs[rows_on:].take(places, mode="clip")
        return pairs

    def codes(self, places: Ints) -> Ints:
        """The `CountCodes` of the cards that are still in the shoe before each place is dealt."""
        codes = places // self.width
        codes *= -self._codes.card
        codes += self._first_code
        codes += self._sums.take(places, mode="clip")
        if (top := (places < self._top_codes.size).nonzero()[0]).size:
            codes[top] = self._top_codes.take(places.take(top))
        return codes

    def on_table(self, places: Ints, sizes: Ints) -> OnTable:
        """So many cards from each column's place on."""
        shape = (sizes.max() + 1, self.width)
        cards, codes = np.zeros(shape, np.uint8), np.zeros(shape, np.int32)
        which = np.flatnonzero(sizes)
        for row in range(len(cards)):
            place = places.take(which) + row * self.width
            cards[row][which] = first_of(self.pairs(place))
            codes[row][which] = self.codes(place)
            which = which[sizes.take(which) > row]
        return OnTable(self.tables, sizes, cards[:-1], codes)


def first_of(pairs: Ints) -> Ints:
    return pairs & (PAIR - 1)


def second_of(pairs: Ints) -> Ints:
    return pairs // PAIR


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
