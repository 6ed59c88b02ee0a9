"""The counts that a counter may fairly come to, who judges the decks left by eye."""

import math
from dataclasses import dataclass
from fractions import Fraction

from blackjack import BadAmount, Move, Position, TableView
from blackjack.analysis import index_move
from blackjack.cards import DECK
from blackjack.systems import CountingSystem
from blackjack.translation import gettext
from blackjack_ui.text.numbers import format_decks, parse_fraction

_HALF = Fraction(1, 2)


def deck_unit(decks: int) -> Fraction:
    """How finely a counter judges the tray."""
    return _HALF if decks > 2 else _HALF / 2


def nearest_mark(decks: Fraction, unit: Fraction) -> Fraction:
    """Never nothing: there is always some of a shoe left."""
    return max(unit, round(decks / unit) * unit)


def parse_decks_left(typed: str, decks: int) -> Fraction:
    given = parse_fraction(typed)
    if not 0 < given <= decks:
        text = gettext("The shoe began with {decks}, and some is left.")
        raise BadAmount(text.format(decks=format_decks(Fraction(decks))))
    return given


@dataclass(frozen=True)
class CountReading:
    """The count at one moment. With another `running` or other `estimates`, it is the count of
    a player who has slipped."""

    system: CountingSystem
    running: float
    estimates: tuple[Fraction, ...]
    """Of the decks left. The first is exact."""

    @classmethod
    def of(cls, view: TableView, system: CountingSystem) -> "CountReading":
        """Fair estimates are the marks within half a deck of the truth (a quarter, with one or two
        decks), the nearest half, and what the tray shows, which lacks the cards on the felt."""
        decks, unit = view.rules.decks, deck_unit(view.rules.decks)
        left = Fraction(max(1, view.unseen.total), len(DECK))
        marks = (unit * number for number in range(1, int(decks / unit) + 1))
        by_tray = nearest_mark(decks - Fraction(view.shoe.discards, len(DECK)), unit)
        near = (mark for mark in marks if abs(mark - left) <= unit)
        estimates = (left, *near, nearest_mark(left, _HALF), by_tray)
        return cls(system, system.running_count(view.unseen, decks), estimates)

    @property
    def exact(self) -> float:
        """The true or the running count, whichever the system goes by."""
        return self._count_with(self.estimates[0])

    @property
    def counts(self) -> list[float]:
        """Those of the estimates, and every whole count between them."""
        ends = [self._count_with(decks) for decks in self.estimates]
        return [*ends, *range(math.ceil(min(ends)), math.floor(max(ends)) + 1)]

    @property
    def whole_counts(self) -> set[int]:
        return set(map(self.system.rounded, self.counts))

    def allows_decks(self, given: Fraction) -> bool:
        return min(self.estimates) <= given <= max(self.estimates)

    def moves(self, position: Position) -> set[Move]:
        return {index_move(position, self.system, count) for count in self.counts}

    def _count_with(self, decks: Fraction) -> float:
        return float(Fraction(self.running) / decks) if self.system.by_true_count else self.running
