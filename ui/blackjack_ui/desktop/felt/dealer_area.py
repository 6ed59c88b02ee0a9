"""The dealer's side of the table: the shoe and its stop card, the discard tray, the bank."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from blackjack.shoe import STOP_CARD_PLACED
from blackjack_ui.desktop.common.art import CARD_ASPECT, card_pixmap
from blackjack_ui.desktop.felt import paint
from blackjack_ui.desktop.felt.cards_and_chips import CardFace, paint_stack
from blackjack_ui.desktop.felt.paint import centred, downward, faded, grown, shadow, slab, write

_CAPTION = 20
_PAPER, _PAPER_SHADE = "#fbf7ea", "#c4bca4"
_RACK = (1, 5, 25, 100, 500)


def _body(box: QRectF) -> QRectF:
    return box.adjusted(0, 0, 0, -_CAPTION)


def _caption(box: QRectF) -> QRectF:
    return QRectF(box.left(), box.bottom() - _CAPTION + 3, box.width(), _CAPTION - 3)


def _case(painter: QPainter, box: QRectF) -> None:
    shadow(painter, box, 9, 6)
    slab(painter, box, 9, downward(box, "#4a2a16", "#22120a"), paint.BRASS, 1.2)


def shoe_mouth(shoe: QRectF) -> QRectF:
    """The card that comes next."""
    return QRectF(shoe.left() + 8, shoe.top() + 7, 44, 44 * CARD_ASPECT)


def shoe_well(shoe: QRectF) -> QRectF:
    """Where the cards stand on edge. A full shoe fills it."""
    return _body(shoe).adjusted(58, 11, -10, -11)


def bank_sign(bank: QRectF) -> QRectF:
    return _body(bank).adjusted(6, 38, -6, -6)


def tray_top(tray: QRectF) -> QRectF:
    """Where a card goes to be discarded."""
    return centred(tray.center().x(), tray.top() + 8, 40, 40 * CARD_ASPECT)


@dataclass(frozen=True)
class DealingShoe:
    fullness: float
    caption: str
    lit: bool
    """The caption is news."""
    inviting: bool
    """The stop card is being dragged, so show where it may go."""
    back: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        _case(painter, _body(box))
        well = shoe_well(box)
        slab(painter, grown(well, 3), 4, "#0e0805")
        cards = QRectF(well.left(), well.top(), well.width() * self.fullness, well.height())
        if self.fullness:
            slab(painter, cards, 1, downward(cards, _PAPER, _PAPER_SHADE))
            painter.setPen(QPen(faded("#5b4a35", 0.45), 0.6))
            for x in range(2, int(cards.width()), 2):
                painter.drawLine(
                    QLineF(cards.left() + x, cards.top(), cards.left() + x, cards.bottom())
                )
            CardFace(None, back=self.back).paint(painter, shoe_mouth(box))
        wedge = QRectF(cards.right(), well.top() - 1, 6, well.height() + 2)
        slab(painter, wedge, 2, downward(wedge, "#d8b560", "#7a5c20"))
        if self.inviting:
            nearest, furthest = STOP_CARD_PLACED
            allowed = well.adjusted(well.width() * nearest, 0, -well.width() * (1 - furthest), 0)
            slab(painter, allowed, 2, faded(paint.GOLD, 0.45), paint.GOLD, 1.5)
        if self.lit:
            slab(painter, _caption(box), 8.5, paint.GOLD)
        colour = paint.INK if self.lit else paint.MUTED
        write(painter, _caption(box).adjusted(5, 0, -5, 0), self.caption, 12, colour, bold=self.lit)


@dataclass(frozen=True)
class StopCard:
    """Seen on edge. While it can be moved it has a grip."""

    movable: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        x = box.center().x()
        slab(
            painter, centred(x, box.top() + 6, 4, box.height() - 12), 1.5, "#e5263b", "#5c0b14", 0.7
        )
        if self.movable:
            grip = centred(x, box.center().y() - 10, 26, 20)
            shadow(painter, grip, 7, 3)
            slab(painter, grip, 7, "#c8162b", paint.IVORY, 1.2)
            painter.setPen(QPen(QColor(paint.IVORY), 1.6))
            for side in (-1, 1):
                tip = grip.center() + QPointF(8 * side, 0)
                painter.drawPolyline([tip - QPointF(4 * side, 4), tip, tip - QPointF(4 * side, -4)])


@dataclass(frozen=True)
class DiscardTray:
    fullness: float
    caption: str
    back: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        body = _body(box)
        _case(painter, body)
        well = body.adjusted(10, 19, -10, -8)
        slab(painter, grown(body, -6), 5, "#0e0805")
        if self.fullness:
            pile = well.adjusted(0, well.height() * (1 - self.fullness) - 1, 0, 0)
            slab(painter, pile, 1, downward(well, _PAPER, _PAPER_SHADE))
            painter.setPen(QPen(faded("#5b4a35", 0.45), 0.6))
            for y in range(2, int(pile.height()), 2):
                painter.drawLine(
                    QLineF(pile.left(), pile.bottom() - y, pile.right(), pile.bottom() - y)
                )
            top = QRectF(pile.left(), pile.top() - 9, pile.width(), 9)
            back = card_pixmap(None, 60, back=self.back)
            painter.drawPixmap(top, back, QRectF(back.rect()))
        glass = grown(body, -6)
        slab(painter, glass, 5, downward(glass, faded("white", 0.14), faded("white", 0.02)))
        write(painter, _caption(box), self.caption, 12, paint.MUTED, bold=False)


@dataclass(frozen=True)
class Bank:
    """The dealer's chips, over the place for the house's result."""

    caption: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        body = _body(box)
        _case(painter, body)
        for index, dollars in enumerate(_RACK):
            foot = body.topLeft() + QPointF(8 + index * 24.2, 32)
            paint_stack(painter, foot, 23, [dollars] * 5)
        slab(painter, bank_sign(box), 5, "#0e0805")
        write(painter, _caption(box), self.caption, 12, paint.MUTED, bold=False)


@dataclass(frozen=True)
class BankResult:
    """What the house has won or lost at this table. In green, it would look like good news."""

    net_cents: int
    amount: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        write(painter, box.adjusted(4, 0, -4, 0), self.amount, 18, paint.IVORY)
