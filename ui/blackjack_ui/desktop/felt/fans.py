"""Lays cards out in the room that there is, as large as may be, with every index in sight."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from blackjack_ui.desktop.common.art import CARD_ASPECT, CARD_INDEX

# In card widths: how far a card lies from the one before it, and a row from the row above.
_TIGHTEST = CARD_INDEX[0] + 0.02
_ROW_STEP = CARD_INDEX[1] + 0.04
_GAP = 6
_SMALL = 56
"""Among four hands or more, cards narrower than this have the hand in play step out."""


@dataclass(frozen=True)
class Fan:
    """A hand's cards, and the place for its total below them."""

    cards: tuple[QRectF, ...]
    badge: QRectF

    @property
    def box(self) -> QRectF:
        """What the cards cover."""
        box = QRectF()
        for card in self.cards:
            box = box.united(card)
        return box


def fan(count: int, room: QRectF, widest: float, badge: float, loosest: float = 0.44) -> Fan:
    """Cards centred at the bottom of `room`, over a badge of the given height."""
    floor = room.bottom() - (badge + 3 if badge else 0)
    width, rows = max(
        (
            (_card_width(count, rows, room.width(), floor - room.top(), widest), rows)
            for rows in range(1, min(3, max(1, count // 3)) + 1)
        ),
        key=lambda choice: choice[0] * 0.9 ** choice[1],  # One row reads best.
    )
    per_row = max(1, math.ceil(count / rows))
    step = min(loosest * width, (room.width() - width) / max(1, per_row - 1))
    left = room.center().x() - (width + step * (per_row - 1)) / 2
    top = floor - width * (CARD_ASPECT + _ROW_STEP * (rows - 1))
    cards = tuple(
        QRectF(left + step * place, top + _ROW_STEP * width * row, width, width * CARD_ASPECT)
        for row, place in (divmod(index, per_row) for index in range(count))
    )
    return Fan(cards, QRectF(room.left(), room.bottom() - badge, room.width(), badge))


def seat_fans(
    counts: Sequence[int], room: QRectF, widest: float, in_play: int | None, settled: bool
) -> list[Fan]:
    """A fan for each of a seat's hands, which have `counts` cards."""
    if len(counts) <= 1:
        return [fan(count, room, widest, 24) for count in counts]
    fans = _grid(counts, room, widest, settled)
    if in_play is None or len(counts) < 4 or fans[in_play].cards[0].width() >= _SMALL:
        return fans
    others = [count for index, count in enumerate(counts) if index != in_play]
    below = room.adjusted(0, room.height() * 0.48, 0, 0)
    fans = _grid(others, below, _SMALL - 10, settled)
    above = QRectF(room)
    above.setBottom(min(each.box.top() for each in fans) - _GAP)
    fans.insert(in_play, fan(counts[in_play], above, widest, 22))
    return fans


def _card_width(count: int, rows: int, across: float, down: float, widest: float) -> float:
    per_row = math.ceil(max(count, 2) / rows)
    width = min(
        widest,
        across / (1 + _TIGHTEST * (per_row - 1)),
        down / (CARD_ASPECT + _ROW_STEP * (rows - 1)),
    )
    # Few sizes mean few pixmaps to draw.
    return max(2, round(width, 3) // 2 * 2)


def _grid(counts: Sequence[int], room: QRectF, widest: float, settled: bool) -> list[Fan]:
    """The rows that give the largest cards. All the hands' cards are of one size."""

    def even(columns: int) -> list[Fan]:
        smallest = min(f.cards[0].width() for f in _rows(counts, columns, room, widest, settled))
        return _rows(counts, columns, room, smallest, settled)

    grids = [even(columns) for columns in range(len(counts), 0, -1)]
    # A result needs a badge wide enough to be read.
    readable = [grid for grid in grids if grid[0].badge.width() >= (56 if settled else 38)]
    return max(readable or grids[-1:], key=lambda fans: fans[0].cards[0].width())


def _rows(
    counts: Sequence[int], columns: int, room: QRectF, widest: float, settled: bool
) -> list[Fan]:
    rows = [counts[start : start + columns] for start in range(0, len(counts), columns)]
    gap = _GAP if room.width() / columns < 120 else 3 * _GAP
    across = min((room.width() + gap) / columns, max(widest * 2.3, 136)) - gap
    down = (room.height() + _GAP / 2) / len(rows) - _GAP / 2
    badge = (24 if len(rows) == 1 else 18) if across >= 116 else 28 if settled else 17
    fans: list[Fan] = []
    bottom = room.bottom()
    for row in reversed(rows):
        left = room.center().x() - (len(row) * (across + gap) - gap) / 2
        cells = (
            QRectF(left + i * (across + gap), bottom - down, across, down) for i in range(columns)
        )
        fans[:0] = [fan(n, cell, widest, badge) for n, cell in zip(row, cells, strict=False)]
        bottom = min(each.box.top() for each in fans) - _GAP / 2
    return fans
