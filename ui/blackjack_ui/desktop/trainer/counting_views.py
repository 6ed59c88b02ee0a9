"""What the counting drills show: cards, or a discard tray."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from blackjack import Card
from blackjack.cards import DECK
from blackjack.translation import gettext, ngettext, pgettext
from blackjack_ui.desktop.common.art import CARD_ASPECT, CARD_CORNER, card_pixmap
from blackjack_ui.desktop.common.widgets import announce
from blackjack_ui.desktop.felt import paint
from blackjack_ui.desktop.felt.paint import centred, downward, faded, shadow, slab, write
from blackjack_ui.play.training.counting import CardRun
from blackjack_ui.text.numbers import (
    format_count,
    format_percent,
)

_HEADING = 44
_TALLEST_NARROW_DECK = 110
_NOTE = 0.42
"""The height of what is written under a card in a review, in card widths."""
_TAG_COLOURS = {1: "#a9f0c6", 0: paint.MUTED, -1: "#ffd0ca"}
"""By the sign of the tag."""


class CountingView(QWidget):
    clicked = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.heading = ""
        self.setAccessibleName(name)
        self.setMinimumSize(340, 170)

    def set_heading(self, heading: str) -> None:
        self.heading = heading
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        cloth = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.62)
        cloth.setColorAt(0, QColor("#17683f"))
        cloth.setColorAt(1, QColor("#0a3823"))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(box, cloth)
            write(
                painter, QRectF(16, 8, box.width() - 32, _HEADING - 8), self.heading, 18, paint.GOLD
            )
            self.paint_contents(painter, self.room(box))

    def room(self, box: QRectF) -> QRectF:
        return box.adjusted(20, _HEADING + 4, -20, -16)

    def paint_contents(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError


class CardsView(CountingView):
    def __init__(self) -> None:
        super().__init__(gettext("Cards to count"))
        self.four_colour = False
        self.cards: tuple[Card | None, ...] = ()
        self._reviewed: CardRun | None = None
        self._turn = 0

    def show_cards(self, cards: Sequence[Card | None]) -> None:
        """`None` is a card's back."""
        self.cards, self._reviewed = tuple(cards), None
        self._turn += 1
        said = ", ".join(card.name for card in cards if card)
        self.setAccessibleDescription(said)
        announce(self, said)
        self.update()

    def show_review(self, run: CardRun) -> None:
        """Every card, with what it adds and the count after it."""
        self.cards, self._reviewed = run.cards, run
        counted = zip(run.cards, run.counts, strict=True)
        self.setAccessibleDescription(
            ", ".join(f"{card.name} {format_count(n)}" for card, n in counted)
        )
        self.update()

    def paint_contents(self, painter: QPainter, room: QRectF) -> None:
        if self._reviewed:
            self._paint_review(painter, room, self._reviewed)
            return
        width = min(room.height() * 0.82 / CARD_ASPECT, room.width() / 3, 320)
        # Each lands a little aside from the last, or two alike would look like one.
        aside = width * (0.04 if self._turn % 2 else -0.04) * any(self.cards)
        for index, card in enumerate(self.cards):
            x = room.center().x() + aside + (index - (len(self.cards) - 1) / 2) * width * 1.08
            top = room.center().y() - width * CARD_ASPECT / 2 - 8
            self._paint_card(painter, card, centred(x, top, width, width * CARD_ASPECT))

    def _paint_review(self, painter: QPainter, room: QRectF, run: CardRun) -> None:
        cards, counts = (*run.cards, *run.held_back), run.counts
        columns, width = _best_grid(len(cards), room)
        step, line = width * 1.14, width * (CARD_ASPECT + _NOTE)
        rows = math.ceil(len(cards) / columns)
        corner = room.center() - QPointF((columns - 1) * step / 2, rows * line / 2)
        size = round(min(20, max(11, width * 0.25)))
        held: dict[float, QRectF] = {}  # In each line, one word is under all that were held back.
        for index, card in enumerate(cards):
            x, top = corner.x() + index % columns * step, corner.y() + index // columns * line
            box = centred(x, top, width, width * CARD_ASPECT)
            self._paint_card(painter, card, box)
            note = centred(x, box.bottom(), step, width * _NOTE * 0.9)
            if index < len(counts):
                tag = run.system.tag(card)
                colour = _TAG_COLOURS[(tag > 0) - (tag < 0)]
                write(painter, note, format_count(counts[index]), size, colour)
            else:
                slab(painter, box, width * CARD_CORNER, None, paint.GOLD, 3)
                held[top] = held.get(top, note).united(note)
        for note in held.values():
            write(painter, note, pgettext("a card that was held back", "held"), size, paint.GOLD)

    def _paint_card(self, painter: QPainter, card: Card | None, box: QRectF) -> None:
        shadow(painter, box, box.width() * CARD_CORNER, box.width() / 30)
        face = card_pixmap(card, round(box.width()), self.devicePixelRatioF(), self.four_colour)
        painter.drawPixmap(box.topLeft().toPoint(), face)


def _best_grid(count: int, room: QRectF) -> tuple[int, float]:
    """The number of columns that lets the cards be largest, and their width."""

    def width(columns: int) -> float:
        rows = math.ceil(count / columns)
        return min(room.width() / columns / 1.14, room.height() / rows / (CARD_ASPECT + _NOTE))

    columns = max(range(1, count + 1), key=width)
    return columns, width(columns)


class TrayView(CountingView):
    """A discard tray from the side, true to scale, with one deck beside it to judge by."""

    def __init__(self, *, narrow: bool = False) -> None:
        """A `narrow` one has no heading, and fits beside the felt."""
        super().__init__(gettext("Discard tray"))
        self.discards, self._decks, self._measured = 0, 1, False
        self._narrow, self.reference_shown = narrow, True
        if narrow:
            self.setMinimumSize(140, 120)

    def room(self, box: QRectF) -> QRectF:
        return box.adjusted(6, 4, -22, 0) if self._narrow else super().room(box)

    def set_reference_shown(self, shown: bool) -> None:
        self.reference_shown = shown
        self.update()

    def show_tray(self, discards: int, decks: int, *, measured: bool) -> None:
        """`measured` marks each deck on the tray's side."""
        is_news = discards != self.discards and not measured
        self.discards, self._decks, self._measured = discards, decks, measured
        fullness = format_percent(discards / (decks * len(DECK)))
        text = ngettext(
            "The tray holds {share} of a {decks}-deck shoe.",
            "The tray holds {share} of a {decks}-deck shoe.",
            decks,
        )
        self.setAccessibleDescription(text.format(share=fullness, decks=decks))
        announce(self, self.accessibleDescription() if is_news else "")
        self.update()

    def paint_contents(self, painter: QPainter, room: QRectF) -> None:
        # The tray is taller than its shoe, as in a casino, so its rim gives nothing away.
        deck = (room.height() - 64) / (self._decks + 0.6)
        deck = min(deck, _TALLEST_NARROW_DECK) if self._narrow else deck
        width = min(room.width() * 0.36, room.height() * 0.62)
        floor, apart = room.bottom() - 36, width * 0.2
        middle = room.center().x() + self.reference_shown * (width + apart) / 2
        tray = centred(middle, floor - deck * (self._decks + 0.6) - 18, width + 24, 0)
        tray.setBottom(floor + 10)
        shadow(painter, tray, 8, 10)
        slab(painter, tray, 8, downward(tray, "#1a100a", "#0e0805"), paint.BRASS, 2)
        _paint_pile(painter, QPointF(tray.center().x(), floor), width, self.discards, deck)
        slab(painter, tray, 8, downward(tray, faded("white", 0.13), faded("white", 0.02)))
        captions = {middle: gettext("Discards")}
        if self.reference_shown:
            foot = QPointF(tray.left() - width / 2 - apart, floor)
            _paint_pile(painter, foot, width, len(DECK), deck)
            captions[foot.x()] = gettext("One deck")
        for x, caption in captions.items():
            place = centred(x, floor + 14, width + 20, 20)
            write(painter, place, caption, 12 if self._narrow else 14, paint.IVORY, bold=False)
        for halves in range(1, 2 * self._decks + 1) if self._measured else ():
            y, whole = floor - deck * halves / 2, halves % 2 == 0
            painter.setPen(QPen(QColor(paint.GOLD), 2))
            painter.drawLine(QLineF(tray.right() - 12, y, tray.right() + (6 if whole else 2), y))
            if whole:
                place = QRectF(tray.right() + 6, y - 10, 14, 20)
                write(painter, place, str(halves // 2), 15, paint.GOLD)


def _paint_pile(painter: QPainter, foot: QPointF, width: float, cards: int, deck: float) -> None:
    """Cards seen on edge, where 52 are `deck` high."""
    if not cards:
        return
    height = deck * cards / len(DECK)
    pile = centred(foot.x(), foot.y() - height, width, height)
    slab(painter, pile, 1, downward(pile, "#fbf7ea", "#d5cdb6"))
    edges = max(1, min(cards, round(height / 2.5)))
    for edge in range(1, edges):
        y = pile.bottom() - height * edge / edges
        painter.setPen(QPen(faded("#5b4a35", 0.22 + 0.09 * (edge * edge % 7 % 4)), 0.8))
        painter.drawLine(QLineF(pile.left(), y, pile.right(), y))
    left, right = pile.topLeft(), pile.topRight()
    painter.setPen(QPen(QColor("#fbf7ea"), 1))
    painter.setBrush(QColor("#9c1c31"))
    painter.drawPolygon([left, left + QPointF(12, -12), right + QPointF(-12, -12), right])
