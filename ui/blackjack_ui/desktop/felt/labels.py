"""What is written at the seats: names, totals, results, the ace switch and the turn marker."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from blackjack.hand import Hand
from blackjack.money import format_money
from blackjack.round import Phase
from blackjack.seat import Outcome, PlayedHand, Seat
from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common.art import avatar_pixmap
from blackjack_ui.desktop.common.theme import FELTS, PLAYER_COLOURS
from blackjack_ui.desktop.felt.paint import (
    BRASS,
    GOLD,
    INK,
    IVORY,
    MUTED,
    PLATE,
    centred,
    downward,
    faded,
    fitting_size,
    glow,
    grown,
    shadow,
    slab,
    text_width,
    write,
)


class Tone(Enum):
    """The colours of a label: its ground, its text and its edge."""

    PLAIN = (PLATE, IVORY, "#4d6b5b")
    LIT = (GOLD, INK, "#fff0bf")
    WON = ("#b9f5c8", "#06290f", "#effff3")
    LOST = ("#8c1a26", "#ffffff", "#d9666f")
    EVEN = ("#3b4f63", "#ffffff", "#92a7bc")


@dataclass(frozen=True)
class Badge:
    """A pill as wide as its words. A high and narrow one gives the last of them its own line."""

    total: str = ""
    word: str = ""
    amount: str = ""
    tone: Tone = Tone.PLAIN

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ground, ink, edge = self.tone.value
        narrow = box.width() < 100
        parts = [(self.total, self.word), (self.amount, "")]
        if narrow and self.total and not self.amount:
            parts = [(self.total, ""), (self.word, "")]
        two_lines = any(parts[1]) and box.height() > 26
        joint = " " if narrow else " · "
        lines = [joint.join(filter(None, part)) for part in parts]
        if not two_lines:
            lines = [(" " if self.word else joint).join(filter(None, lines))]
        pitch = box.height() / len(lines)
        longest = max(lines, key=lambda line: text_width(line, 12))
        size = fitting_size(longest, 12 if two_lines else int(pitch * 0.4 + 6), box.width() - 6)
        width = min(box.width(), max(text_width(longest, size) + pitch * 0.8, pitch * 1.5))
        pill = centred(box.center().x(), 0, width, box.height())
        radius = 6 if two_lines else min(pitch / 2, 4 + width - text_width(longest, size))
        shadow(painter, pill, radius, 2)
        slab(painter, pill, radius, ground, edge)
        for index, line in enumerate(lines):
            row = QRectF(2, index * (pitch - 1) + (len(lines) - 1) / 2, box.width() - 4, pitch)
            write(painter, row, line, size, ink, smallest=6)


@dataclass(frozen=True)
class DealerTotal:
    title: str
    total: str
    word: str
    tone: Tone

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ground, ink, edge = self.tone.value
        lines = [(self.title, 12), (self.total, 24), (self.word, 14)]
        lines = [(text, size) for text, size in lines if text]
        height = sum(size + 4 for _, size in lines) + 10
        plate = QRectF(0, (box.height() - height) / 2, box.width(), height)
        shadow(painter, plate, 9, 3)
        slab(painter, plate, 9, ground, edge)
        top = plate.top() + 5
        for text, size in lines:
            write(painter, QRectF(4, top, box.width() - 8, size + 4), text, size, ink)
            top += size + 4


class Face(NamedTuple):
    avatar: str
    colour: str


@dataclass(frozen=True)
class NamePlate:
    name: str
    balance_cents: int | None
    balance: str
    in_turn: bool
    selected: bool
    face: Face | None

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = QColor(_colour_of(self.face))
        radius = box.height() / 2 if self.face else 10
        shadow(painter, box, radius, 5)
        if lit := self.in_turn or self.selected:
            glow(painter, box, radius, colour.name())
            slab(painter, box, radius, downward(box, colour.lighter(125), colour), IVORY, 1.5)
        else:
            ground = downward(box, "#20262a", "#0a0e10")
            slab(painter, box, radius, ground, colour.darker(125), 1.4)
        words = box.adjusted(7, 0, -7, 0)
        if self.face:
            # Where the name can spare the room, the face stands out over the plate's edge.
            disc = QRectF(0, 0, box.height(), box.height())
            disc = grown(disc, 5).translated(2, -2) if box.width() >= 160 else grown(disc, -3)
            pixels = round(painter.transform().mapRect(disc).width())
            shadow(painter, disc, disc.height() / 2, 3)
            slab(painter, grown(disc, 1.4), disc.height(), IVORY if lit else PLATE)
            avatar = avatar_pixmap(*self.face, pixels)
            painter.drawPixmap(disc, avatar, QRectF(avatar.rect()))
            words.setLeft(disc.right() + 3)
        name, money = (INK, INK) if lit else (IVORY, GOLD)
        if not self.balance:
            write(painter, words, self.name, 17, name, smallest=13)
            return
        write(painter, words.adjusted(0, 3, 0, -21), self.name, 16, name, smallest=12)
        write(painter, words.adjusted(0, 22, 0, -4), self.balance, 14, money)


@dataclass(frozen=True)
class Mat:
    """Holds a seat's split hands together, apart from the neighbours'."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        slab(painter, box, 10, faded("black", 0.22), faded(GOLD, 0.3))


@dataclass(frozen=True)
class Spotlight:
    """The light that picks out the seat whose turn it is from its close neighbours."""

    cloth: str
    face: Face | None

    def paint(self, painter: QPainter, box: QRectF) -> None:
        # Solid at the top, where it may lie over the printed rules.
        lit, colour = QColor(FELTS[self.cloth][0]), _colour_of(self.face)
        beam = downward(box, lit.lighter(110), faded(colour, 0.45))
        beam.setColorAt(0.3, lit.lighter(122))
        glow(painter, box, 14, colour)
        slab(painter, box, 14, beam, colour, 2.6)


@dataclass(frozen=True)
class PoolOfLight:
    """The light that falls on the hand in play at a wide seat, with a pointer on either side."""

    hand_width: float
    """0 for no pointers."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        light = QRadialGradient(QPointF(0.5, 0.5), 0.5)
        light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        light.setStops([(at, faded("#fff0a8", a)) for at, a in ((0, 0.5), (0.55, 0.17), (1, 0))])
        painter.fillRect(box, light)
        painter.setPen(QPen(QColor(BRASS), 1))
        painter.setBrush(QColor(GOLD))
        for side in (-1, 1) if self.hand_width else ():
            tip = box.center() + QPointF(side * (self.hand_width / 2 + 16), 0)
            corners = ((0, 0), (22, -15), (16, 0), (22, 15))
            painter.drawPolygon([tip + QPointF(side * x, y) for x, y in corners])


@dataclass(frozen=True)
class HandFrame:
    """Marks the hand in play."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        glow(painter, box, box.height() / 14)
        slab(painter, box, box.height() / 14, GOLD)


@dataclass(frozen=True)
class AceSwitch:
    title: str
    low: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = box.height() / 2
        shadow(painter, box, radius, 3)
        slab(painter, box, radius, PLATE, GOLD, 1.2)
        write(painter, QRectF(8, 0, 38, box.height()), self.title, 13, IVORY)
        half = (box.width() - 50) / 2
        painter.setPen(QPen(QColor(BRASS), 1))
        painter.drawLine(QPointF(48 + half, 6), QPointF(48 + half, box.height() - 6))
        for index, (value, chosen) in enumerate((("1", self.low), ("11", not self.low))):
            side = grown(QRectF(48 + index * half, 0, half, box.height()), -3)
            if chosen:
                slab(painter, side, radius - 3, GOLD)
            write(painter, side, value, 14, INK if chosen else MUTED, bold=chosen)


@dataclass(frozen=True)
class Banner:
    """A headline over a smaller line, on a plate that stands out."""

    headline: str
    detail: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        height = box.height()
        shadow(painter, box, 9, 6)
        slab(painter, box, 9, downward(box, "#fffaf0", "#f6e3ae"), GOLD, 1.5)
        first = QRectF(6, height * 0.07, box.width() - 12, height * 0.48)
        write(painter, first, self.headline, min(22, int(height * 0.4)), "#7a1020")
        second = first.translated(0, height * 0.4)
        write(painter, second, self.detail, min(13, int(height * 0.36)), INK, bold=False)


def hand_badge(played: PlayedHand, *, in_play: bool, roomy: bool, hidden: bool) -> Badge:
    """`hidden` leaves the total out, for a player in training."""
    hand = played.hand
    natural = played.outcome is Outcome.BLACKJACK
    total = str(hand.total) if played.outcome else hand.label
    if hidden or natural:
        total = ""
    if played.charlie and played.outcome in (None, Outcome.WIN):
        won = format_money(played.net_cents, signed=True) if played.outcome else ""
        return Badge(total, gettext("Charlie"), won, Tone.LIT)
    if played.outcome:
        amount = format_money(played.net_cents, signed=True)
        if not played.net_cents:
            amount = ""
        elif not natural:  # The word is the sign.
            amount = format_money(abs(played.net_cents))
        tone = Tone.LIT if natural else _tone(played.net_cents)
        return Badge(total, _outcome_word(played.outcome), amount, tone)
    if hand.is_natural:
        return Badge(word=gettext("Blackjack"), tone=Tone.LIT)
    if hand.is_busted or played.surrendered:
        word = _outcome_word(Outcome.BUST if hand.is_busted else Outcome.SURRENDER)
        return Badge(total, word, tone=Tone.LOST)
    word = (gettext("Doubled") if roomy else "×2") if played.doubled else ""
    return Badge(total, word, tone=Tone.LIT if in_play else Tone.PLAIN)


def _outcome_word(outcome: Outcome) -> str:
    return {
        Outcome.BLACKJACK: gettext("Blackjack"),
        # Translators: these are on a small badge under a hand, and say how it ended.
        Outcome.WIN: gettext("Win"),
        Outcome.PUSH: gettext("Push"),
        Outcome.LOSE: gettext("Lose"),
        Outcome.BUST: gettext("Bust"),
        Outcome.SURRENDER: pgettext("how a hand ended", "Surrender"),
        Outcome.RETURNED: gettext("Returned"),
    }[outcome]


def insurance_badge(seat: Seat, phase: Phase) -> Badge | None:
    if not seat.insurance_cents:
        declined = seat.insurance_answered and phase is Phase.INSURANCE
        return Badge(word=gettext("No insurance")) if declined else None
    if phase is Phase.SETTLED:
        net = seat.insurance_net_cents
        return Badge("", gettext("Insurance"), format_money(net, signed=True), _tone(net))
    return Badge("", gettext("Insurance"), format_money(seat.insurance_cents), Tone.EVEN)


def dealer_total(hand: Hand, *, hidden: bool) -> DealerTotal:
    """Green is good for the players."""
    if hand.is_natural:
        return DealerTotal(gettext("Dealer"), "", gettext("Blackjack"), Tone.LOST)
    total = gettext("Ace") if len(hand.cards) == 1 and hand.is_soft else hand.label
    word, tone = (gettext("Bust"), Tone.WON) if hand.is_busted else ("", Tone.PLAIN)
    return DealerTotal(gettext("Dealer"), "" if hidden else total, word, tone)


def _colour_of(face: Face | None) -> str:
    return PLAYER_COLOURS[face.colour] if face else GOLD


def _tone(net_cents: int) -> Tone:
    return Tone.WON if net_cents > 0 else Tone.LOST if net_cents else Tone.EVEN
