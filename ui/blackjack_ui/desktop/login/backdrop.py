"""The picture behind the login forms: felt, a fan of cards, chips and the game's name."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QRadialGradient

from blackjack.cards import Card
from blackjack.translation import gettext
from blackjack_ui.desktop.common import art, theme

_FAN = (Card("T", "D"), Card("J", "C"), Card("Q", "H"), Card("K", "S"), Card("A", "S"))
_FAN_STEP_DEGREES = 13
_FELT = ((0.0, "#1b7350"), (0.45, "#0f4c35"), (1.0, "#07201a"))
# Dollars, how many, and where: across and down from the middle of the fan, in card widths.
_STACKS = ((100, 6, -0.75, 1.26), (25, 4, -0.25, 1.2), (5, 3, 0.25, 1.2), (500, 5, 0.75, 1.26))


def paint_backdrop(painter: QPainter, whole: QRectF, stage: QRectF, ratio: float) -> None:
    """Felt over `whole`, and the picture within `stage`."""
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    light = QRadialGradient(stage.center(), max(whole.width(), whole.height()) * 0.72)
    light.setStops([(at, QColor(colour)) for at, colour in _FELT])
    painter.fillRect(whole, light)
    card = int(min(stage.width() / 4.6, stage.height() / 4.3))
    if card < 40:
        return
    painter.translate(stage.center() - QPointF(0, 0.52 * card))
    _paint_rings(painter, card)
    _paint_fan(painter, card, ratio)
    for dollars, count, across, down in _STACKS:
        _paint_stack(painter, dollars, count, QPointF(across, down) * card, card, ratio)
    _paint_name(painter, card)


def _paint_rings(painter: QPainter, card: int) -> None:
    gold = QColor(theme.GOLD)
    gold.setAlpha(90)
    for radius, width in ((2.02, 0.016), (2.08, 0.006)):
        reach = radius * card
        painter.setPen(QPen(gold, width * card, c=Qt.PenCapStyle.RoundCap))
        ring = QRectF(-reach, 0.78 * card - reach, 2 * reach, 2 * reach)
        painter.drawArc(ring, -14 * 16, 208 * 16)


def _paint_fan(painter: QPainter, card: int, ratio: float) -> None:
    pivot = 2.3 * card
    face = QRectF(-card / 2, -pivot - 0.72 * card, card, card * art.CARD_ASPECT)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 20))
    for place, each in enumerate(_FAN):
        painter.save()
        painter.translate(0, pivot)
        painter.rotate((place - len(_FAN) // 2) * _FAN_STEP_DEGREES)
        for blur in (0.01 * card, 0.025 * card, 0.04 * card):
            corner = art.CARD_CORNER * card + blur
            painter.drawRoundedRect(face.adjusted(-blur, 0, blur, 2 * blur), corner, corner)
        # Drawn at twice the size, since turning a picture softens it.
        picture = art.card_pixmap(each, card, ratio * 2)
        painter.drawPixmap(face, picture, QRectF(picture.rect()))
        painter.restore()


def _paint_stack(
    painter: QPainter, dollars: int, count: int, foot: QPointF, card: int, ratio: float
) -> None:
    width = round(0.46 * card)
    picture = art.chip_pixmap(dollars, width, ratio)
    painter.setBrush(QColor(0, 0, 0, 110))
    for level in range(count):
        centre = foot - QPointF(0, level * 0.075 * width)
        painter.drawEllipse(centre + QPointF(0, 0.035 * width), width / 2, width / 2)
        painter.drawPixmap(centre - QPointF(width, width) / 2, picture)


def _paint_name(painter: QPainter, card: int) -> None:
    centred = Qt.AlignmentFlag.AlignCenter
    plain = painter.font()
    title = QFont(plain)
    title.setFamilies(["Georgia", "Noto Serif", "DejaVu Serif", *plain.families()])
    title.setBold(True)
    title.setPixelSize(round(0.4 * card))
    title.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 110)
    line = QRectF(-2.1 * card, 1.56 * card, 4.2 * card, 0.6 * card)
    painter.setFont(title)
    for colour, drop in ((QColor(0, 0, 0, 120), 0.018 * card), (QColor(theme.GOLD_BRIGHT), 0)):
        painter.setPen(colour)
        painter.drawText(line.translated(0, drop), centred, "BLACKJACK")
    plain.setPixelSize(max(12, round(0.105 * card)))
    painter.setFont(plain)
    painter.setPen(QColor(theme.TEXT))
    tagline = gettext("Six seats, exact odds, every round remembered.")
    wrapped = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
    painter.drawText(line.translated(0, 0.62 * card), wrapped, tagline)
