"""Cards small enough for a row of a table: just the rank and the suit, on white."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap, QPixmapCache

from blackjack import Card, Hand
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.text_size import FONT_PIXELS, text_size

_WIDTH, _HEIGHT, _GAP, _TOTAL_WIDTH = 29, 22, 2, 27
_SMALLEST = 0.72
_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_PAPER = "#fbf9f2"
_INKS = {"H": "#c1121f", "D": "#c1121f"}
_FOUR_INKS = {**_INKS, "D": "#0b57c9", "C": "#0c7a35"}


def paint_hands(painter: QPainter, area: QRect, hands: Sequence[Hand], four_colour: bool) -> None:
    """Each hand with its total. They shrink to fit, and past a point end in an ellipsis."""
    needed = sum(len(hand.cards) * (_WIDTH + _GAP) + _TOTAL_WIDTH for hand in hands)
    scale = min(text_size.factor, max(_SMALLEST * text_size.factor, area.width() / needed))
    room = area.width() / scale + 1
    ratio = painter.device().devicePixelRatio() * scale
    painter.save()
    painter.translate(area.left(), round(area.center().y() + 1 - _HEIGHT * scale / 2))
    painter.scale(scale, scale)
    font = painter.font()
    font.setPixelSize(FONT_PIXELS)  # The painter scales it.
    painter.setFont(font)
    painter.setPen(QColor(theme.MUTED))
    left = 0
    pieces: list[Card | str] = []
    for hand in hands:
        pieces += [*hand.cards, str(hand.total)]
    for piece in pieces:
        if needed > room and left + _WIDTH + _TOTAL_WIDTH > room:
            painter.drawText(left, 0, _TOTAL_WIDTH, _HEIGHT, _MIDDLE, " …")
            break
        if isinstance(piece, Card):
            painter.drawPixmap(left, 0, _picture(piece, ratio, four_colour))
            left += _WIDTH + _GAP
        else:
            painter.drawText(left + 3, 0, _TOTAL_WIDTH, _HEIGHT, _MIDDLE, piece)
            left += _TOTAL_WIDTH
    painter.restore()


def _picture(card: Card, ratio: float, four_colour: bool) -> QPixmap:
    key, picture = f"small card {card} {ratio:.2f} {four_colour}", QPixmap()
    if QPixmapCache.find(key, picture):
        return picture
    picture = QPixmap(round(_WIDTH * ratio), round(_HEIGHT * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    font = QFont()
    font.setPixelSize(13)
    font.setBold(True)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, -0.7 if card.rank == "T" else 0.5)
    with QPainter(picture) as painter:
        face = QRectF(0, 0, _WIDTH, _HEIGHT)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_PAPER))
        painter.drawRoundedRect(face, 3.5, 3.5)
        painter.setFont(font)
        inks = _FOUR_INKS if four_colour else _INKS
        painter.setPen(QColor(inks.get(card.suit or "", theme.ON_GOLD)))
        # The selector asks for the suit as a letter, where a system would draw an emoji.
        painter.drawText(face, Qt.AlignmentFlag.AlignCenter, card.label + "\ufe0e")
    QPixmapCache.insert(key, picture)
    return picture
