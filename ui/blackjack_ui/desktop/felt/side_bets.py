"""The small circles beside a seat's bet: one for each side bet, with its chips and its result."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from blackjack.money import CENTS, format_money
from blackjack.side_bets import PlacedSideBet, SideBet, SideStakes
from blackjack.translation import gettext, pgettext, translatable
from blackjack_ui.desktop.felt.cards_and_chips import ChipStack
from blackjack_ui.desktop.felt.labels import Badge, Tone
from blackjack_ui.desktop.felt.layout import SeatLayout
from blackjack_ui.desktop.felt.paint import (
    GOLD,
    INK,
    IVORY,
    PLATE,
    centred,
    faded,
    grown,
    write,
)
from blackjack_ui.desktop.felt.scene import Key, Kind, Piece, Scene

_BETS = tuple(SideBet)
_SHORT_TITLES = {
    # Translators: two letters, for Perfect Pairs.
    SideBet.PERFECT_PAIRS: translatable("PP"),
    SideBet.TWENTY_ONE_PLUS_THREE: translatable("+3"),
}
_LEAST_FOR_WORDS = 35
"""A circle's width on the screen."""
_LARGEST, _FURTHEST, _MAIN_RING = 40, 63, 39
REACH = _FURTHEST + _LARGEST / 2
"""From the middle of a wide seat to the far side of a circle."""


@dataclass(frozen=True)
class SideBetSpot:
    title: str
    short_title: str
    lit: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        # Dark enough to be read where it overlaps the rail.
        painter.setBrush(QColor(GOLD) if self.lit else faded(PLATE, 0.6))
        painter.setPen(QPen(QColor(GOLD), 2.5) if self.lit else QPen(faded(GOLD, 0.6), 1.2))
        painter.drawEllipse(grown(box, -1))
        small = box.width() * painter.worldTransform().m11() < _LEAST_FOR_WORDS
        write(
            painter,
            grown(box, -2),
            self.short_title if small else self.title,
            round(box.width() * (0.52 if small else 0.3)),
            INK if self.lit else IVORY,
            smallest=7,
        )


def spot_key(seat: int, bet: SideBet, kind: Kind = Kind.SIDE_SPOT) -> Key:
    return Key(kind, seat * len(_BETS) + _BETS.index(bet))


def spot_of(key: Key) -> tuple[int, SideBet]:
    seat, slot = divmod(key.number, len(_BETS))
    return seat, _BETS[slot]


def unplaced(dollars: SideStakes) -> list[PlacedSideBet]:
    """Those for the next round. A stake of nothing is an empty circle."""
    return [PlacedSideBet(SideBet(bet), stake * CENTS) for bet, stake in dollars.items()]


def side_bet_pieces(
    seat: int,
    bets: Iterable[PlacedSideBet],
    place: SeatLayout,
    bank: QRectF,
    selected: SideBet | None,
) -> Scene:
    """A bet that has been settled stays for the round, to show what it made."""
    half = place.column.width() / 2 + 2
    size = min(_LARGEST, half - _MAIN_RING)
    scene: Scene = {}
    for placed in bets:
        bet, net = placed.bet, placed.net_cents
        x = place.spot.center().x() + min(_FURTHEST, half - size / 2) * (2 * _BETS.index(bet) - 1)
        circle = centred(x, place.spot.top() + 16 - size / 2, size, size)
        look = SideBetSpot(_title(bet), gettext(_SHORT_TITLES[bet]), lit=bet is selected or net > 0)
        scene[spot_key(seat, bet)] = Piece(look, circle, seat)
        if not placed.stake_cents:
            continue
        stack = centred(x, circle.top() + size * 0.04, size * 0.86, size * 0.78)
        at_bank = centred(bank.center().x(), bank.top(), stack.width(), stack.height())
        stake = ChipStack(placed.stake_cents)
        scene[spot_key(seat, bet, Kind.SIDE_STAKE)] = (
            Piece(stake, at_bank, opacity=0) if net < 0 else Piece(stake, stack, seat)
        )
        if net > 0:
            won = Piece(ChipStack(net), stack.translated(0, -size * 0.1), source=at_bank)
            scene[spot_key(seat, bet, Kind.SIDE_WINNINGS)] = won
        width = min(70, 2 * (half - abs(x - place.spot.center().x())) + 6)
        label = centred(x, place.spot.bottom() - 25, width, 16)
        scene[spot_key(seat, bet, Kind.SIDE_AMOUNT)] = Piece(_amount(placed, selected), label, seat)
    return scene


def _amount(placed: PlacedSideBet, selected: SideBet | None) -> Badge:
    if placed.settled:
        tone = Tone.WON if placed.net_cents > 0 else Tone.LOST
        return Badge(amount=format_money(placed.net_cents, signed=True), tone=tone)
    tone = Tone.LIT if placed.bet is selected else Tone.PLAIN
    return Badge(amount=format_money(placed.stake_cents), tone=tone)


def _title(bet: SideBet) -> str:
    # Translators: printed in a very small circle, for Perfect Pairs.
    return pgettext("a side bet", "Pairs") if bet is SideBet.PERFECT_PAIRS else bet.label
