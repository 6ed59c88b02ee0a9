"""The felt's colours, and the few strokes that everything on it is painted with."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
)

from blackjack_ui.desktop.common import theme

GOLD = theme.GOLD_BRIGHT
BRASS = "#a8873f"
IVORY = "#fbf6e6"
MUTED = "#dbe7de"
INK = theme.ON_GOLD
PLATE = "#0b1c15"

BLEED = 12
"""How far a shadow or a glow may reach beyond the box of what casts it."""
_SMALLEST_TEXT = 8

Fill = str | QColor | QLinearGradient | QBrush


class Appearance(Hashable, Protocol):
    """Equal appearances paint the same, and are painted once. So text is one of their fields."""

    def paint(self, painter: QPainter, box: QRectF) -> None: ...


def render(look: Appearance, width: float, height: float, scale: float) -> QPixmap:
    """A look at `scale` pixels to the unit, with `BLEED` on every side."""
    margin = round(BLEED * scale)
    image = QImage(
        round(width * scale) + 2 * margin,
        round(height * scale) + 2 * margin,
        QImage.Format.Format_ARGB32_Premultiplied,
    )
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        hints = QPainter.RenderHint
        painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
        painter.translate(margin, margin)
        painter.scale(scale, scale)
        look.paint(painter, QRectF(0, 0, width, height))
    return QPixmap.fromImage(image)


def faded(colour: str, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


def downward(box: QRectF, top: str | QColor, bottom: str | QColor) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(bottom))
    return gradient


def grown(box: QRectF, by: float) -> QRectF:
    return box.adjusted(-by, -by, by, by)


def centred(x: float, top: float, width: float, height: float) -> QRectF:
    return QRectF(x - width / 2, top, width, height)


def brush(fill: Fill) -> QBrush:
    return QBrush(QColor(fill) if isinstance(fill, str) else fill)


def slab(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: Fill | None,
    edge: Fill | None = None,
    edge_width: float = 1,
) -> None:
    """A rounded rectangle."""
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(brush(edge), edge_width))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else brush(fill))
    painter.drawRoundedRect(box, radius, radius)


def shadow(painter: QPainter, box: QRectF, radius: float, depth: float = 4) -> None:
    for layer in (1, 0.66, 0.33):
        spread = depth * layer * 0.7
        cast = grown(box, spread).translated(0, depth / 2)
        slab(painter, cast, radius + spread, faded("black", 0.11))


def glow(painter: QPainter, box: QRectF, radius: float, colour: str = GOLD) -> None:
    for spread in (1, 3, 5, 7):
        light = faded(colour, 0.36 - spread / 22)
        slab(painter, grown(box, spread), radius + spread, None, light, 2)


def font(size: int, *, bold: bool = True, serif: bool = False) -> QFont:
    result = QFont()
    if serif:
        result.setFamilies(["Palatino Linotype", "Palatino", "Noto Serif", "DejaVu Serif"])
        result.setStyleHint(QFont.StyleHint.Serif)
    result.setPixelSize(size)
    result.setBold(bold)
    # Hinted widths hold for one size only, and the painter is scaled.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


@lru_cache(maxsize=2048)
def text_width(text: str, size: int, *, bold: bool = True) -> float:
    return QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text)


def fitting_size(text: str, size: int, width: float, smallest: int = _SMALLEST_TEXT) -> int:
    while size > smallest and text_width(text, size) > width:
        size -= 1
    return size


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int,
    colour: str,
    *,
    bold: bool = True,
    smallest: int = _SMALLEST_TEXT,
) -> None:
    """One line of plain text, centred. It shrinks to fit, down to `smallest`, then is elided."""
    face = font(fitting_size(text, size, box.width(), smallest), bold=bold)
    shown = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.setFont(face)
    painter.setPen(QColor(colour))
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip
    painter.drawText(box, flags, shown)
