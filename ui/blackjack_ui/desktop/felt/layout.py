"""Where things stand on a table of a given size.

Lengths are in units: pixels on a felt of 930 by 520, the least that a 1280 by 720 window leaves.
A larger felt scales them up, and has more of them in the direction in which it has room to spare.
"""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from blackjack_ui.desktop.common.art import CARD_ASPECT
from blackjack_ui.desktop.felt.paint import centred

_LEAST_WIDTH, _LEAST_HEIGHT = 930, 520
_SQUARENESS = 2.5  # Of the rail's curve: 2 would be an ellipse.
_SEAT_GAP = 8


@dataclass(frozen=True)
class SeatLayout:
    column: QRectF
    """All the room that the seat has. The columns of two seats never meet."""
    plate: QRectF
    spot: QRectF


@dataclass(frozen=True)
class TableLayout:
    width: float
    height: float
    seats: int
    """Empty places count too."""

    @staticmethod
    def unit(pixels_wide: int, pixels_high: int) -> float:
        return max(0.1, min(pixels_wide / _LEAST_WIDTH, pixels_high / _LEAST_HEIGHT))

    @property
    def box(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @property
    def card_width(self) -> float:
        """The width of a card that has all the room it wants."""
        usual = 104 if self.seats <= 3 else 96 if self._seat_width > 170 else 86
        return min(usual + self._spare_height * 0.16, self._seat_width / 1.5, 150)

    def rail_y(self, x: float) -> float:
        """The middle of the rail, below a point of the table."""
        across = min(1, abs(2 * x - self.width) / self.width)
        drop: float = (1 - across**_SQUARENESS) ** (1 / _SQUARENESS)
        return self.height - 30 - 230 * (1 - drop)

    @cached_property
    def dealer(self) -> QRectF:
        top = 12 + self._spare_height * 0.06
        width = self._half_spread * 2 - 608
        return centred(
            self.width / 2,
            top,
            width,
            min(self.card_width, 98 + self._spare_height * 0.2, width / 2.06) * CARD_ASPECT,
        )

    @property
    def rules(self) -> QRectF:
        """The print on the cloth, half way between the dealer's cards and the players'."""
        players = self.height - 146 - self.card_width * CARD_ASPECT
        middle = (self.dealer.bottom() + players) / 2 - 3
        return centred(self.width / 2, middle - 68, 640, 100)

    @cached_property
    def tray(self) -> QRectF:
        return QRectF(self.width / 2 - self._half_spread, self.dealer.top() + 4, 80, 96)

    @property
    def bank(self) -> QRectF:
        return QRectF(self.tray.right() + 16, self.tray.top(), 136, 96)

    @cached_property
    def shoe(self) -> QRectF:
        return QRectF(self.width / 2 + self._half_spread - 216, self.tray.top(), 216, 96)

    def seat(self, index: int) -> SeatLayout:
        x = self.width / 2 + (index - (self.seats - 1) / 2) * self._seat_width
        width = self._seat_width - _SEAT_GAP
        plate = centred(x, self.rail_y(x) - 28, min(width - 4, 190), 44)
        under_dealer = abs(x - self.width / 2) < (width + self.dealer.width()) / 2
        beside = max(self.shoe.bottom(), self.dealer.center().y() + 34)  # The dealer's total.
        top = (self.dealer.bottom() if under_dealer else beside) + 10
        column = QRectF(QPointF(x - width / 2, top), QPointF(x + width / 2, plate.bottom()))
        return SeatLayout(column, plate, centred(x, plate.top() - 62, min(width, 132), 58))

    @property
    def _spare_height(self) -> float:
        return max(0, self.height - _LEAST_HEIGHT)

    @property
    def _half_spread(self) -> float:
        """From the middle to the far side of the shoe or the tray."""
        return min(max(self.width, _LEAST_WIDTH) / 2 - 36, 440 + (self.width - _LEAST_WIDTH) / 3)

    @property
    def _seat_width(self) -> float:
        share = {0: 0.74, 1: 0.74, 2: 0.78, 3: 0.82, 4: 0.87}.get(self.seats, 0.92)
        return min(self.width, 1600) * share / max(1, self.seats)
