"""The pieces at one seat: its hands, its chips and its name."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from blackjack.money import CENTS, format_money
from blackjack.moves import ACE_MOVES
from blackjack.round import Phase
from blackjack.seat import Outcome, PlayedHand, Seat
from blackjack.view import TableView
from blackjack_ui.desktop.felt.cloth import CardPlace
from blackjack_ui.desktop.felt.fans import Fan, seat_fans
from blackjack_ui.desktop.felt.furniture import shoe_mouth
from blackjack_ui.desktop.felt.labels import (
    AceSwitch,
    Badge,
    HandFrame,
    NamePlate,
    Notice,
    PoolOfLight,
    Spotlight,
    Tone,
)
from blackjack_ui.desktop.felt.paint import Look, centred, grown
from blackjack_ui.desktop.felt.pieces import Key, Kind, Options, Payout, Picture, Piece
from blackjack_ui.desktop.felt.plan import Plan
from blackjack_ui.desktop.felt.tokens import BetSpot, CardFace, ChipStack

_GAP = 4
_INSET = 4
"""Between a seat's cards and the edge of its spotlight."""
_WIDE_SEAT = 338


class _Note(NamedTuple):
    kind: Kind
    look: Look
    width: float
    height: float


def seat_pieces(
    view: TableView, index: int, plan: Plan, options: Options, payout: Payout
) -> Picture:
    return _SeatPicture(view, index, plan, options).compose(payout)


class _SeatPicture:
    def __init__(self, view: TableView, index: int, plan: Plan, options: Options) -> None:
        self.view, self.index, self.plan, self.options = view, index, plan, options
        self.seat = view.seats[index]
        self.place = plan.seat(index)
        self.x = self.place.plate.center().x()
        self.turn = view.turn if view.turn and view.turn.seat == index else None
        self.settled = view.phase is Phase.SETTLED
        self.selected = view.between_rounds and options.selected_seat == index
        # Many hands in a narrow seat need the room more than the chips do.
        self.crowded = self.place.column.width() / max(1, len(self.seat.hands)) < 62
        self.spot = self.place.spot.adjusted(0, 28 if self.crowded else 0, 0, 0)
        self.wide = self.place.column.width() >= _WIDE_SEAT
        self.picture: Picture = {}

    def compose(self, payout: Payout) -> Picture:
        self._name()
        self._chips(payout)
        self._hands()
        if self.turn:
            self._spotlight()
        return self.picture

    def _add(self, kind: Kind, look: Look, box: QRectF, source: QRectF | None = None) -> None:
        self.picture[Key(kind, self.index)] = Piece(look, box, self.index, source=source)

    def _name(self) -> None:
        plate, seat = self.place.plate, self.seat
        look = NamePlate(seat.name, seat.balance_cents, self.turn is not None, self.selected)
        self._add(Kind.PLATE, look, plate)
        if tag := self.options.tags.get(self.index):
            box = centred(self.x, plate.bottom() - 3, plate.width(), 15)
            self._add(Kind.TAG, Badge(word=tag, tone=Tone.EVEN), box)

    def _chips(self, payout: Payout) -> None:
        spot = self.spot
        if self.crowded:
            ring = QRectF(spot.left(), spot.top(), spot.width() * 0.42, spot.height())
            stack = centred(ring.center().x(), spot.top() + 1, ring.width(), 23)
            label = QRectF(ring.right(), spot.top() + 7, spot.width() - ring.width(), 17)
        else:
            ring, stack = spot, centred(self.x, spot.top() - 2, spot.width(), 44)
            label = centred(self.x, spot.bottom() - 15, spot.width(), 17)
        self._add(Kind.SPOT, BetSpot(self.selected), ring)
        if self.view.between_rounds and payout is Payout.DONE:
            kind, cents = Kind.PENDING_BET, self.options.pending_bets.get(self.index, 0) * CENTS
        elif self.settled and payout is not Payout.WAITING:
            self._payout(stack, payout)
            return
        else:
            kind, cents = Kind.STAKE, sum(played.stake_cents for played in self.seat.hands)
        if cents:
            self._add(kind, ChipStack(cents), stack)
            self._add(Kind.BET_AMOUNT, Badge(amount=format_money(cents)), label)

    def _payout(self, stack: QRectF, payout: Payout) -> None:
        """Lost chips go to the bank and won ones come from it; then the player takes them in."""
        staked, net = self.seat.staked_cents, self.seat.net_cents
        bank, home = QRectF(stack), QRectF(stack)
        bank.moveCenter(self.plan.bank.center())
        home.moveCenter(self.place.plate.center())
        paying = payout is Payout.PAID
        if kept := staked + min(net, 0):
            shift = -stack.height() / 2 if net > 0 else 0
            self._add(Kind.STAKE, ChipStack(kept), stack.translated(shift, 0) if paying else home)
        if net > 0:
            beside = stack.translated(stack.height() / 2, 0)
            self._add(Kind.WINNINGS, ChipStack(net), beside if paying else home, bank)
        elif net < 0 and paying:
            self._add(Kind.WINNINGS, ChipStack(-net), bank, stack)

    def _hands(self) -> None:
        notes = self._notes()
        if self.wide:
            self._beside_the_chips(notes)
            notes = []
        room = self.place.column.adjusted(_INSET, 0, -_INSET, 0)
        room.setTop(room.top() + sum(note.height + _GAP for note in notes))
        room.setBottom(self.spot.top() - 3)
        if not self.view.dealer.cards:
            outline = seat_fans([1], room, self.plan.card_width, None, settled=False)[0].box
            self._add(Kind.CARD_PLACE, CardPlace(), outline.translated(0, 16))
        in_play = self.turn.hand if self.turn and self.view.phase is Phase.PLAYING else None
        counts = [len(played.hand.cards) for played in self.seat.hands]
        fans = seat_fans(counts, room, self.plan.card_width, in_play, self.settled)
        for number, (played, fan) in enumerate(zip(self.seat.hands, fans, strict=True)):
            if fan.cards:
                self._hand(number, played, fan, number == in_play)
        top = min((fan.box.top() for fan in fans if fan.cards), default=room.bottom())
        for kind, look, width, height in notes:
            top -= height + _GAP
            self._add(kind, look, centred(self.x, top, min(width, room.width()), height))

    def _beside_the_chips(self, notes: list[_Note]) -> None:
        """In a wide seat the notes leave the cards all their height."""
        warned = any(note.kind is Kind.ACE_WARNING for note in notes)
        places = {
            Kind.INSURANCE: (-1, 20),
            Kind.ACE_SWITCH: (1, -2 if warned else 16),
            Kind.ACE_WARNING: (1, 26),
        }
        for kind, look, _, height in notes:
            side, down = places[kind]
            box = centred(self.x + side * 108, self.spot.top() + down, 122, min(height, 34))
            self._add(kind, look, box)

    def _hand(self, number: int, played: PlayedHand, fan: Fan, in_play: bool) -> None:
        mouth = shoe_mouth(self.plan.shoe)
        cards = zip(played.hand.cards, played.serials, fan.cards, strict=True)
        for order, (card, serial, box) in enumerate(cards):
            face = CardFace(card, self.options.four_colour)
            piece = Piece(face, box, self.index, number, order, source=mouth)
            self.picture[Key(Kind.CARD, serial)] = piece
        badge = self._badge(played, in_play, roomy=fan.badge.width() >= 88)
        if badge.total or badge.word or badge.amount:
            piece = Piece(badge, fan.badge, self.index, number)
            self.picture[Key(Kind.TOTAL, played.serials[0])] = piece
        if (self.turn and self.turn.hand == number) and (self.wide or len(self.seat.hands) > 1):
            self._add(Kind.HAND_FRAME, HandFrame(), grown(fan.box, 3))

    def _badge(self, played: PlayedHand, in_play: bool, roomy: bool) -> Badge:
        hand = played.hand
        natural = played.outcome is Outcome.BLACKJACK
        total = str(hand.total) if self.settled else hand.label
        if self.options.totals_hidden or natural:
            total = ""
        if played.outcome:
            amount = format_money(played.net_cents, signed=True)
            tone = Tone.LIT if natural else _tone(played.net_cents)
            return Badge(total, played.outcome.capitalize(), amount, tone)
        if hand.is_natural:
            return Badge(word="Blackjack", tone=Tone.LIT)
        if hand.is_busted or played.surrendered:
            return Badge(total, "Bust" if hand.is_busted else "Surrender", tone=Tone.LOST)
        word = ("Doubled" if roomy else "×2") if played.doubled else ""
        return Badge(total, word, tone=Tone.LIT if in_play else Tone.PLAIN)

    def _notes(self) -> list[_Note]:
        """What stands above the cards, from the bottom up."""
        notes = []
        position = self.view.position
        if self.turn and position and set(ACE_MOVES) & set(position.legal_moves):
            notes.append(_Note(Kind.ACE_SWITCH, AceSwitch(position.hand.ace_low), 122, 26))
            if self.options.ace_warning:
                total = "a low ace" if self.options.totals_hidden else position.hand.total
                warning = Notice(f"Stand on {total}?", "Press S again")
                notes.append(_Note(Kind.ACE_WARNING, warning, 150, 40))
        if insurance := self._insurance(self.seat):
            notes.append(_Note(Kind.INSURANCE, insurance, 190, 18))
        return notes

    def _insurance(self, seat: Seat) -> Badge | None:
        if not seat.insurance_cents:
            declined = seat.insurance_answered and self.view.phase is Phase.INSURANCE
            return Badge(word="No insurance") if declined else None
        if self.settled:
            net = seat.insurance_net_cents
            return Badge("", "Insurance", format_money(net, signed=True), _tone(net))
        return Badge("", "Insurance", format_money(seat.insurance_cents), Tone.EVEN)

    def _spotlight(self) -> None:
        if frame := self.wide and self.picture.get(Key(Kind.HAND_FRAME, self.index)):
            pool = frame.box.adjusted(-170, -90, 170, 90)
            alone = len(self.seat.hands) == 1
            self._add(Kind.SPOTLIGHT, PoolOfLight(frame.box.width() if alone else 0), pool)
            return
        top = min(piece.box.top() for piece in self.picture.values()) - 8
        height = self.place.plate.bottom() + 5 - top
        width = self.place.column.width() + 4
        self._add(Kind.SPOTLIGHT, Spotlight(), centred(self.x, top, width, height))


def _tone(net_cents: int) -> Tone:
    return Tone.WON if net_cents > 0 else Tone.LOST if net_cents else Tone.EVEN
