"""The table top: the shaded cloth, the rail, and the rules printed along the arc."""

import math
import random
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from blackjack.rules import Rules
from blackjack.settings import SETTINGS
from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common.art import CARD_CORNER
from blackjack_ui.desktop.common.theme import BACKGROUND, FELTS
from blackjack_ui.desktop.felt.layout import TableLayout
from blackjack_ui.desktop.felt.paint import BLEED, GOLD, IVORY, downward, faded, font, grown, slab

_PRINT = "#ffe9a8"
_ARC_RADIUS = 1150
_MOTIF = 34
# Bands along the rail, each narrower than the last: its shadow, the wood, the padded leather.
_RAIL: tuple[tuple[str | QColor, int], ...] = (
    *((faded("black", 0.07), width) for width in (86, 76, 68, 61, 55)),
    ("#2a160b", 50),
    ("#c9a24e", 48),
    ("#6a3a1a", 45),
    ("#82491f", 42),
    ("#542c13", 38),
    ("#0d0806", 35),
    *((QColor(24 + 4 * i, 16 + 3 * i, 13 + 2 * i), 32 - 3 * i) for i in range(10)),
)


@dataclass(frozen=True)
class Cloth:
    colour: str
    """One of `FELTS`."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(grown(box, 2 * BLEED), QColor(BACKGROUND))
        points = _rail(TableLayout(box.width(), box.height(), 0))
        rail = QPainterPath()
        rail.addPolygon(points)
        light = QRadialGradient(QPointF(0.5, 0.45), 0.68)
        light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        light.setStops(list(zip((0, 0.55, 1), map(QColor, FELTS[self.colour]), strict=True)))
        painter.fillPath(rail, light)
        weave = QBrush(_weave(round(painter.transform().m11() * _MOTIF)))
        weave.setTransform(painter.transform().inverted()[0])
        painter.fillPath(rail, weave)
        _paint_rail(painter, points)
        stitches = QPen(faded("#c9a24e", 0.3), 0.8, Qt.PenStyle.DashLine)
        painter.strokePath(rail, stitches)
        top = QRectF(0, 0, box.width(), 26)
        painter.fillRect(top, downward(top, faded("black", 0.4), faded("black", 0)))


def _rail(layout: TableLayout) -> list[QPointF]:
    across = (layout.width * (1 - math.cos(math.pi * step / 120)) / 2 for step in range(121))
    return [
        QPointF(0, -60),
        *(QPointF(x, layout.rail_y(x)) for x in across),
        QPointF(layout.width, -60),
    ]


def _paint_rail(painter: QPainter, points: list[QPointF]) -> None:
    """Filled bands: stroking with a wide pen is slower, and resizing waits for this."""
    neighbours = zip([points[0], *points[:-1]], [*points[1:], points[-1]], strict=True)
    normals = (QLineF(before, after).normalVector().unitVector() for before, after in neighbours)
    edge = [(at, (n.p2() - n.p1()) / 2) for at, n in zip(points, normals, strict=True)]
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, width in _RAIL:
        painter.setBrush(QColor(colour))
        inner = [at + side * width for at, side in edge]
        painter.drawPolygon(inner + [at - side * width for at, side in reversed(edge)])


def _star(x: float, y: float, across: float, down: float) -> QPainterPath:
    path = QPainterPath(QPointF(x, y - down))
    for dx, dy in ((across, 0), (0, down), (-across, 0), (0, -down)):
        path.quadTo(x, y, x + dx, y + dy)
    return path


def _weave(motif: int) -> QImage:
    """A tile of the cloth's nap and its woven stars. The noise also hides the gradient's bands."""
    side = 4 * max(1, motif)
    noise = random.Random(21).randbytes(side * side)
    nap = QImage(noise, side, side, side, QImage.Format.Format_Indexed8)
    nap.setColorTable([QColor(0, 0, 0, shade // 11).rgba() for shade in range(256)])
    tile = nap.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(motif / 2, motif / 2)
        for row in range(9):
            for column in range(row % 2, 9, 2):
                painter.fillPath(_star(column, row, 0.62, 0.8), faded("black", 0.055))
    return tile


@dataclass(frozen=True)
class CardPlace:
    """The outline printed where cards will lie."""

    title: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius, middle = box.height() * CARD_CORNER, box.center()
        slab(painter, grown(box, -1), radius, faded("black", 0.1), faded(GOLD, 0.4), 1.3)
        slab(painter, grown(box, -6), radius - 4, None, faded(GOLD, 0.18))
        for offset in (-30, 30) if self.title else (0,):
            size = 9 if self.title else 17
            painter.fillPath(
                _star(middle.x(), middle.y() + offset, size * 0.75, size), faded(GOLD, 0.4)
            )
        face = _capitals(min(17, 150 // max(1, len(self.title))))
        face.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 3)
        painter.setFont(face)
        painter.setPen(QColor(_PRINT))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.title)


@dataclass(frozen=True)
class RulesPrint:
    headline: str
    band: str

    @classmethod
    def of(cls, rules: Rules) -> "RulesPrint":
        headline = gettext("Blackjack pays {ratio}")
        if rules.bonus_needs_face:
            headline = gettext("Blackjack pays {ratio} with J, Q or K")
        dealer = (
            gettext("Dealer hits soft 17")
            if rules.hit_soft_17
            else gettext("Dealer stands on soft 17")
        )
        insurance = (
            gettext("Insurance pays {ratio}")
            if rules.insurance
            else pgettext("a rule of the table", "No insurance")
        )
        in_words = SETTINGS["blackjack_pays"].describe
        band = [dealer, insurance.format(ratio=in_words(rules.insurance_pays))]
        if rules.charlie:
            band.append(gettext("{count} cards win").format(count=rules.charlie))
        elif not rules.hole_card:
            band.append(gettext("No hole card"))
        elif rules.early_surrender != "no":
            band.append(gettext("Early surrender"))
        between = "   •   " if len(band) == 2 else " • "
        return cls(headline.format(ratio=in_words(rules.blackjack_pays)), between.join(band))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.translate(box.center().x(), box.bottom() - _ARC_RADIUS)
        # Long ratios, and long languages, must stay within the print.
        large, small = min(23, 720 // len(self.headline)), min(13, 730 // len(self.band))
        _along_arc(painter, self.headline, _capitals(large), _ARC_RADIUS - 35, _PRINT)
        span = _along_arc(painter, self.band, _capitals(small), _ARC_RADIUS - 8, IVORY)
        half = min(span / 2 + 1.2, math.degrees((box.width() / 2 - 16) / _ARC_RADIUS))
        outer, inner = (QRectF(-r, -r, 2 * r, 2 * r) for r in (_ARC_RADIUS - 1, _ARC_RADIUS - 25))
        band = QPainterPath()
        band.arcMoveTo(outer, 270 - half)
        band.arcTo(outer, 270 - half, 2 * half)
        tip = math.radians(half + 0.6)
        point = QPointF(math.sin(tip), math.cos(tip)) * (_ARC_RADIUS - 13)
        band.lineTo(point)
        band.arcTo(inner, 270 + half, -2 * half)
        band.lineTo(-point.x(), point.y())
        band.closeSubpath()
        painter.strokePath(band, QPen(faded(GOLD, 0.8), 1.3))


def _capitals(size: int) -> QFont:
    face = font(size, serif=True)
    face.setCapitalization(QFont.Capitalization.AllUppercase)
    return face


def _along_arc(painter: QPainter, text: str, face: QFont, radius: float, colour: str) -> float:
    """Write centred on the bottom of a circle about the origin. Returns the degrees taken."""
    metrics = QFontMetricsF(face)
    advances = [metrics.horizontalAdvance(letter) + face.pixelSize() * 0.11 for letter in text]
    done = -sum(advances) / 2
    for letter, advance in zip(text, advances, strict=True):
        outline = QPainterPath()
        outline.addText(-advance / 2, radius, face, letter)
        painter.save()
        painter.rotate(-math.degrees((done + advance / 2) / radius))
        painter.fillPath(outline, QColor(colour))
        painter.restore()
        done += advance
    return math.degrees(sum(advances) / radius)
