"""Cups, medals and the other small pictures of a match. Each is drawn in a square of 100."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetrics,
    QIcon,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.art import avatar_pixmap
from blackjack_ui.desktop.match.sizing import text_scale
from blackjack_ui.play.table import Player
from blackjack_ui.text.numbers import format_number

METALS = {1: theme.GOLD, 2: "#c9d2d8", 3: "#d99a62"}
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
Drawing = Callable[[QPainter], None]


class Emblem(QWidget):
    """It always stands beside words that say the same."""

    def __init__(self, drawing: Drawing, size: int) -> None:
        super().__init__()
        self._drawing, self._size = drawing, size
        self.setFixedSize(size, size)

    def show_drawing(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self.update()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            size = round(self._size * text_scale(self))
            self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw(painter, self._drawing, QRectF(self.rect()))


@contextmanager
def smooth_painter(surface: QWidget | QPixmap) -> Iterator[QPainter]:
    with QPainter(surface) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


def draw(painter: QPainter, drawing: Drawing, box: QRectF) -> None:
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / 100, box.height() / 100)
    painter.setPen(Qt.PenStyle.NoPen)
    drawing(painter)
    painter.restore()


def icon_of(drawing: Drawing) -> QIcon:
    """Wider than it is high, to leave a gap before a button's text."""
    pixmap = QPixmap(80, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with smooth_painter(pixmap) as painter:
        draw(painter, drawing, QRectF(0, 0, 64, 64))
    return QIcon(pixmap)


def font_of(pixels: float, *, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    return font


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    colour: str = theme.TEXT,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """One line. Short of room it shrinks a little, and only then is cut short."""
    font, least = QFont(font), max(12, font.pixelSize() * 2 // 3)
    while (
        font.pixelSize() > least and QFontMetrics(font).horizontalAdvance(text) >= box.width() - 1
    ):
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, int(align | Qt.TextFlag.TextDontClip), fitted)
    painter.setPen(Qt.PenStyle.NoPen)


def face(painter: QPainter, player: Player | None, box: QRectF) -> None:
    """With no player, par's flag."""
    if player is None:
        draw(painter, flag, box)
        return
    size = round(painter.worldTransform().mapRect(box).width())
    pixmap = avatar_pixmap(player.avatar, player.colour, size, painter.device().devicePixelRatioF())
    painter.drawPixmap(box, pixmap, QRectF(pixmap.rect()))


def portrait(player: Player | None) -> Drawing:
    return lambda painter: face(painter, player, QRectF(0, 0, 100, 100))


def colour_of(player: Player | None) -> str:
    return theme.PLAYER_COLOURS[player.colour] if player else theme.MUTED


def shine(colour: str, top: float = 0, bottom: float = 100) -> QBrush:
    gradient = QLinearGradient(0, top, 0, bottom)
    gradient.setColorAt(0, QColor(colour).lighter(122))
    gradient.setColorAt(1, QColor(colour).darker(128))
    return QBrush(gradient)


def medal(place: int, *, plain: bool = False) -> Drawing:
    """A place's number on its metal or, after third or if `plain`, on a dark disc."""

    def drawing(painter: QPainter) -> None:
        metal = None if plain else METALS.get(place)
        painter.setBrush(shine(metal) if metal else QColor(theme.BORDER))
        painter.drawEllipse(QRectF(2, 2, 96, 96))
        ink = theme.ON_GOLD if metal else theme.TEXT
        write(painter, QRectF(0, 0, 100, 98), format_number(place), font_of(58, bold=True), ink)

    return drawing


def cup(painter: QPainter, colour: str = theme.GOLD) -> None:
    painter.setPen(_pen(QColor(colour).darker(125), 6))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawArc(QRectF(10, 14, 36, 34), 70 * 16, 220 * 16)
    painter.drawArc(QRectF(54, 14, 36, 34), 110 * 16, -220 * 16)
    painter.setPen(Qt.PenStyle.NoPen)
    bowl = QPainterPath(QPointF(25, 8))
    bowl.lineTo(75, 8)
    bowl.cubicTo(77, 42, 68, 56, 55, 61)
    bowl.cubicTo(54, 72, 58, 78, 66, 82)
    bowl.lineTo(34, 82)
    bowl.cubicTo(42, 78, 46, 72, 45, 61)
    bowl.cubicTo(32, 56, 23, 42, 25, 8)
    painter.fillPath(bowl, shine(colour))
    painter.setBrush(QColor("#7a4a26") if colour in METALS.values() else QColor(colour))
    painter.drawRoundedRect(QRectF(27, 82, 46, 16), 3, 3)
    painter.setBrush(QColor(colour).darker(150))
    painter.drawPolygon(_star(QPointF(50, 31), 14))


def crown(painter: QPainter) -> None:
    points = ((14, 86), (6, 36), (31, 58), (50, 22), (69, 58), (94, 36), (86, 86))
    painter.setBrush(shine(theme.GOLD))
    painter.drawPolygon(_polygon(*points))
    for x, y in points[1::2]:
        painter.drawEllipse(QPointF(x, y), 6, 6)
    painter.setBrush(QColor("#c8323c"))
    painter.drawEllipse(QPointF(50, 68), 7, 7)


def flame(painter: QPainter) -> None:
    outer = QPainterPath(QPointF(52, 2))
    outer.cubicTo(58, 26, 86, 38, 84, 66)
    outer.cubicTo(82, 104, 18, 108, 16, 66)
    outer.cubicTo(16, 52, 22, 42, 30, 34)
    outer.cubicTo(31, 42, 34, 46, 38, 48)
    outer.cubicTo(35, 30, 40, 14, 52, 2)
    painter.fillPath(outer, shine("#ff7a3c"))
    inner = QPainterPath(QPointF(52, 50))
    inner.cubicTo(84, 84, 56, 94, 50, 92)
    inner.cubicTo(40, 92, 22, 80, 52, 50)
    painter.fillPath(inner, QColor(theme.GOLD_BRIGHT))


def unlit(painter: QPainter) -> None:
    """Where a flame would be."""
    painter.setPen(_pen(QColor(theme.BORDER), 8))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QRectF(24, 28, 52, 52))


def flag(painter: QPainter) -> None:
    painter.setBrush(QColor(theme.SELECTED))
    painter.drawEllipse(QRectF(0, 0, 100, 100))
    painter.setBrush(QColor(theme.LOSS))
    painter.drawPolygon(_polygon((40, 20), (78, 36), (40, 52)))
    painter.setBrush(QColor(theme.TEXT))
    painter.drawRoundedRect(QRectF(35, 18, 7, 62), 3, 3)


def target(painter: QPainter) -> None:
    for radius, colour in ((46, theme.LOSS), (34, theme.TEXT), (22, theme.LOSS), (10, theme.TEXT)):
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QPointF(50, 50), radius, radius)


def clover(painter: QPainter) -> None:
    leaf = QPainterPath(QPointF(0, -2))
    leaf.cubicTo(-44, -30, -12, -62, 0, -38)
    leaf.cubicTo(12, -62, 44, -30, 0, -2)
    painter.translate(50, 50)
    painter.rotate(45)
    for _ in range(4):
        painter.fillPath(leaf, QColor(theme.WIN))
        painter.rotate(90)


def climb(painter: QPainter) -> None:
    painter.setPen(_pen(QColor(theme.INFO), 11))
    painter.drawPolyline(_polygon((8, 48), (34, 82), (86, 20)))
    painter.drawPolyline(_polygon((58, 18), (88, 17), (90, 47)))


def star(painter: QPainter) -> None:
    painter.setBrush(shine(theme.GOLD))
    painter.drawPolygon(_star(QPointF(50, 54), 50))


def spade(painter: QPainter) -> None:
    shape = QPainterPath(QPointF(50, 4))
    shape.cubicTo(66, 30, 94, 42, 90, 64)
    shape.cubicTo(86, 82, 62, 82, 54, 68)
    shape.cubicTo(55, 82, 58, 90, 66, 96)
    shape.lineTo(34, 96)
    shape.cubicTo(42, 90, 45, 82, 46, 68)
    shape.cubicTo(38, 82, 14, 82, 10, 64)
    shape.cubicTo(6, 42, 34, 30, 50, 4)
    painter.fillPath(shape, QColor(theme.TEXT))


def rain(painter: QPainter) -> None:
    painter.setBrush(shine(METALS[2], 10, 70))
    for puff in (QRectF(4, 30, 34, 34), QRectF(24, 8, 50, 56), QRectF(58, 26, 38, 38)):
        painter.drawEllipse(puff)
    painter.drawRect(QRectF(21, 44, 56, 20))
    painter.setPen(_pen(QColor("#7db8f5"), 8))
    for x in (30, 54, 78):
        painter.drawLine(QPointF(x, 76), QPointF(x - 7, 92))


def tick(painter: QPainter) -> None:
    painter.setPen(_pen(QColor(theme.WIN), 15))
    painter.drawPolyline(_polygon((14, 54), (40, 80), (86, 24)))


def cross(painter: QPainter) -> None:
    painter.setPen(_pen(QColor(theme.LOSS), 15))
    painter.drawLine(22, 22, 78, 78)
    painter.drawLine(78, 22, 22, 78)


def _pen(colour: QColor, width: float) -> QPen:
    style = (Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    return QPen(colour, width, *style)


def _polygon(*points: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def _star(middle: QPointF, radius: float) -> QPolygonF:
    reaches = ((point * math.pi / 5, radius * (0.45 if point % 2 else 1)) for point in range(10))
    return QPolygonF([middle + QPointF(math.sin(a), -math.cos(a)) * far for a, far in reaches])
