"""What moves about the table: cards and chips."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from blackjack.cards import Card
from blackjack.money import CENTS
from blackjack_ui.desktop.common.art import CARD_CORNER, CHIP_DOLLARS, card_pixmap, chip_pixmap
from blackjack_ui.desktop.felt.paint import GOLD, IVORY, faded, grown, shadow

_CHIPS_HIGH, _STACKS = 5, 3
_TILT = 0.7
"""A chip's height over its width, seen from a chair."""


@dataclass(frozen=True)
class CardFace:
    card: Card | None
    four_colour: bool = False
    back: str = "wine"

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shadow(painter, box, box.width() * CARD_CORNER, min(4, box.width() / 20))
        pixels = painter.transform().mapRect(box)
        face = card_pixmap(self.card, round(pixels.width()), 1, self.four_colour, self.back)
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(pixels.topLeft().toPoint(), face)
        painter.restore()


class HandOutline(NamedTuple):
    """Where a hand's cards lie, from the corner of the box around them."""

    corners: tuple[tuple[float, float], ...]
    size: tuple[float, float]

    @classmethod
    def of(cls, cards: Sequence[QRectF]) -> "HandOutline":
        first = cards[0]
        offsets = (card.topLeft() - first.topLeft() for card in cards)
        corners = tuple((round(at.x(), 1), round(at.y(), 1)) for at in offsets)
        return cls(corners, (first.width(), first.height()))

    def path(self) -> QPainterPath:
        path, radius = QPainterPath(), self.size[0] * CARD_CORNER
        path.setFillRule(Qt.FillRule.WindingFill)
        for corner in self.corners:
            path.addRoundedRect(QRectF(*corner, *self.size), radius, radius)
        return path


@dataclass(frozen=True)
class Shade:
    """Over a hand that has lost, which can still be read through it."""

    outline: HandOutline

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.fillPath(self.outline.path(), faded("#0a1a18", 0.28))


@dataclass(frozen=True)
class WinnerGlow:
    """Under a hand that has won."""

    outline: HandOutline

    def paint(self, painter: QPainter, box: QRectF) -> None:
        path = self.outline.path()
        for width, alpha in ((22, 0.1), (16, 0.16), (11, 0.3), (6, 1)):
            painter.strokePath(path, QPen(faded(GOLD, alpha), width))


def chips_for(cents: int) -> list[float]:
    """The fewest chips that make an amount, largest first, as far as three stacks hold them."""
    chips: list[float] = []
    for dollars in (*reversed(CHIP_DOLLARS), 0.5):
        count, cents = divmod(cents, round(dollars * CENTS))
        chips += [dollars] * min(count, _CHIPS_HIGH * _STACKS)
    return chips[: _CHIPS_HIGH * _STACKS]


@dataclass(frozen=True)
class ChipStack:
    cents: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        chips = chips_for(self.cents)
        stacks = [chips[i : i + _CHIPS_HIGH] for i in range(0, len(chips), _CHIPS_HIGH)]
        width = min(box.height() * 0.92, box.width() / max(1, len(stacks)))
        for index, stack in enumerate(stacks):
            x = box.center().x() + (index - len(stacks) / 2) * width
            # The largest chip lies on top, where its value shows.
            paint_stack(painter, QPointF(x, box.bottom()), width, stack[::-1])


def paint_stack(painter: QPainter, foot: QPointF, width: float, chips: list[float]) -> None:
    """Chips piled up from `foot`, the bottom left corner."""
    face = QRectF(foot.x(), foot.y() - width * _TILT, width, width * _TILT)
    thickness = width * 0.085
    pixels = (painter.transform().mapRect(face).size() * 1.5).toSize()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded("black", 0.3))
    painter.drawEllipse(grown(face, 1).translated(0.5, 1.5))
    smooth = Qt.TransformationMode.SmoothTransformation
    tilted = {d: chip_pixmap(d, pixels.width()).scaled(pixels, mode=smooth) for d in set(chips)}
    for chip in (tilted[dollars] for dollars in chips):
        for lift in (0, 0.5):
            painter.drawPixmap(face.translated(0, -thickness * lift), chip, QRectF(chip.rect()))
        painter.drawEllipse(face)
        face.translate(0, -thickness)
        painter.drawPixmap(face, chip, QRectF(chip.rect()))


@dataclass(frozen=True)
class BetSpot:
    """The ring printed on the cloth. The selected one is lit and doubled."""

    selected: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ring = QRectF(0, 0, box.height() * 1.36, box.height() - 6)
        ring.moveCenter(box.center())
        painter.setBrush(faded(GOLD, 0.24) if self.selected else faded("black", 0.14))
        painter.setPen(QPen(QColor(GOLD), 3) if self.selected else QPen(faded(IVORY, 0.55), 1.5))
        painter.drawEllipse(ring)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(faded(GOLD, 0.45), 1))
        painter.drawEllipse(grown(ring, 4.5 if self.selected else -4))
