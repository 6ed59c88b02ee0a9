"""The pieces at one seat: its hands, its chips and its name."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from blackjack.money import CENTS, format_money
from blackjack.moves import ACE_MOVES
from blackjack.round import Phase
from blackjack.seat import PlayedHand
from blackjack.translation import gettext
from blackjack.view import TableView
from blackjack_ui.desktop.felt import side_bets
from blackjack_ui.desktop.felt.cards_and_chips import (
    BetSpot,
    CardFace,
    ChipStack,
    HandOutline,
    Shade,
    WinnerGlow,
)
from blackjack_ui.desktop.felt.cloth import CardPlace
from blackjack_ui.desktop.felt.dealer_area import shoe_mouth
from blackjack_ui.desktop.felt.fans import Fan, seat_fans
from blackjack_ui.desktop.felt.labels import (
    AceSwitch,
    Badge,
    Banner,
    HandFrame,
    Mat,
    NamePlate,
    PoolOfLight,
    Spotlight,
    Tone,
    hand_badge,
    insurance_badge,
)
from blackjack_ui.desktop.felt.layout import TableLayout
from blackjack_ui.desktop.felt.paint import Appearance, centred, grown
from blackjack_ui.desktop.felt.scene import FeltOptions, Key, Kind, PayoutPhase, Piece, Scene

_GAP = 4
_TOTAL, _SWITCH = 72, 110
_WIDE_SEAT = 338
"""A seat this wide has room for its notes beside the chips."""


class _Note(NamedTuple):
    kind: Kind
    look: Appearance
    width: float
    height: float


class SeatBuilder:
    def __init__(
        self,
        view: TableView,
        index: int,
        layout: TableLayout,
        options: FeltOptions,
        payout: PayoutPhase,
    ) -> None:
        self.view, self.seat, self.index = view, view.seats[index], index
        self.layout, self.options, self.payout = layout, options, payout
        self.place = layout.seat(options.places.index(index) if options.places else index)
        self.hand_in_turn = view.turn.hand if view.turn and view.turn.seat == index else None
        self.x = self.place.plate.center().x()
        self.in_turn = self.hand_in_turn is not None
        self.ace_choice = self.in_turn and any(view.why_not(move) is None for move in ACE_MOVES)
        self.selected = view.between_rounds and options.selected_seat == index
        self.takes_chips = self.selected and options.selected_side_bet is None
        self.settled = view.phase is Phase.SETTLED
        self.wide = self.place.column.width() >= _WIDE_SEAT
        # Many hands in a narrow seat need the room more than the chips do.
        hands = len(self.seat.hands)
        self.crowded = hands > 1 and self.place.column.width() / hands < 90
        self.spot = self.place.spot.adjusted(0, 28 if self.crowded else 0, 0, 0)
        self.scene: Scene = {}

    def compose(self) -> Scene:
        self._name()
        self._chips()
        self._side_bets()
        self._hands()
        if self.in_turn:
            self._spotlight()
        elif len(self.seat.hands) > 1 and not self.wide:
            self._add(Kind.MAT, Mat(), self._extent(margin=5).adjusted(3, 0, -3, -24))
        return self.scene

    def _add(self, kind: Kind, look: Appearance, box: QRectF, source: QRectF | None = None) -> None:
        self.scene[Key(kind, self.index)] = Piece(look, box, self.index, source=source)

    def _name(self) -> None:
        plate, seat = self.place.plate, self.seat
        balance = None if self.options.money_hidden else seat.balance_cents
        amount = "" if balance is None else format_money(balance)
        face = self.options.faces.get(self.index)
        look = NamePlate(seat.name, balance, amount, self.in_turn, self.selected, face)
        self._add(Kind.PLATE, look, plate)
        if tag := self.options.tags.get(self.index):
            box = centred(self.x, plate.bottom() - 3, plate.width(), 15)
            self._add(Kind.TAG, Badge(word=tag, tone=Tone.EVEN), box)

    def _chips(self) -> None:
        spot, payout = self.spot, self.payout
        if self.crowded:
            ring = QRectF(spot.left(), spot.top(), spot.width() * 0.42, spot.height())
            stack = centred(ring.center().x(), spot.top() + 1, ring.width(), 23)
            label = QRectF(ring.right(), spot.top() + 7, spot.width() - ring.width(), 17)
        else:
            ring, stack = spot, centred(self.x, spot.top() - 2, 90, 44)
            label = centred(self.x, spot.bottom() - 15, spot.width(), 17)
        self._add(Kind.SPOT, BetSpot(self.takes_chips), ring)
        if self.view.between_rounds and payout is PayoutPhase.DONE:
            kind, cents = Kind.PENDING_BET, self.options.pending_bets.get(self.index, 0) * CENTS
        elif self.settled and payout is not PayoutPhase.WAITING:
            self._payout(stack, payout)
            return
        else:
            kind, cents = Kind.STAKE, sum(played.stake_cents for played in self.seat.hands)
        if cents:
            self._add(kind, ChipStack(cents), stack)
            tone = Tone.LIT if self.takes_chips else Tone.PLAIN
            self._add(Kind.BET_AMOUNT, Badge(amount=format_money(cents), tone=tone), label)
        elif kind is Kind.PENDING_BET and self.index in self.options.broke_seats:
            box = centred(self.x, spot.center().y() - 14, min(104, spot.width()), 26)
            self._add(Kind.BUY_IN, Badge(word=gettext("Buy in"), tone=Tone.LIT), box)

    def _side_bets(self) -> None:
        options, bets = self.options, list(self.seat.side_bets)
        if (
            self.view.between_rounds
            and self.payout is PayoutPhase.DONE
            and options.pending_side_bets
        ):
            bets = side_bets.unplaced(options.pending_side_bets.get(self.index, {}))
        elif self.crowded:
            return
        selected = options.selected_side_bet if self.selected else None
        bank = self.layout.bank
        self.scene |= side_bets.side_bet_pieces(self.index, bets, self.place, bank, selected)

    def _payout(self, stack: QRectF, payout: PayoutPhase) -> None:
        """Lost chips go to the bank and won ones come from it; then the player takes them in."""
        staked, net = self.seat.staked_cents, self.seat.net_cents - self.seat.side_net_cents
        bank, home = QRectF(stack), QRectF(stack)
        bank.moveCenter(QPointF(self.layout.bank.center().x(), self.layout.bank.top() + 10))
        home.moveCenter(self.place.plate.center())
        paying = payout is PayoutPhase.PAID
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
        aside = side_bets.REACH + 65 if self.seat.side_bets else 108
        if self.place.column.width() >= _WIDE_SEAT + 2 * (aside - 108):
            self._beside_the_chips(notes, aside)
            notes = []
        # Beside the total, the ace's switch stays off the rules that are printed on the cloth.
        roomy = len(self.seat.hands) == 1 and self.place.column.width() >= _TOTAL + _SWITCH
        switch = notes.pop(0) if notes and roomy and self.ace_choice else None
        inset = 18 if self.wide else 4
        room = self.place.column.adjusted(inset, 0, -inset, 0)
        room.setTop(room.top() + sum(note.height + _GAP for note in notes))
        room.setBottom(self.spot.top() - 3)
        if self.view.phase is Phase.BETTING:
            outline = seat_fans([1], room, self.layout.card_width, None, settled=False)[0].box
            self._add(Kind.CARD_PLACE, CardPlace(), outline.translated(0, 16))
        in_play = self.hand_in_turn if self.view.phase is Phase.PLAYING else None
        counts = [len(played.hand.cards) for played in self.seat.hands]
        fans = seat_fans(counts, room, self.layout.card_width, in_play, self.settled)
        for number, (played, fan) in enumerate(zip(self.seat.hands, fans, strict=True)):
            if switch:
                line = centred(self.x, fan.badge.top(), _TOTAL + _SWITCH, fan.badge.height())
                self._add(switch.kind, switch.look, line.adjusted(_TOTAL, 0, 0, 0))
                fan = Fan(fan.cards, line.adjusted(0, 0, -_SWITCH - 2, 0))
            if fan.cards:
                self._hand(number, played, fan, number == in_play)
        top = min((fan.box.top() for fan in fans if fan.cards), default=room.bottom())
        for kind, look, width, height in notes:
            top -= height + _GAP
            self._add(kind, look, centred(self.x, top, min(width, room.width()), height))

    def _beside_the_chips(self, notes: list[_Note], aside: float) -> None:
        """In a wide seat the notes leave the cards all their height."""
        warned = any(note.kind is Kind.ACE_WARNING for note in notes)
        places = {
            Kind.INSURANCE: (-1, 20),
            Kind.ACE_SWITCH: (1, -2 if warned else 16),
            Kind.ACE_WARNING: (1, 26),
        }
        for kind, look, _, height in notes:
            side, down = places[kind]
            box = centred(self.x + side * aside, self.spot.top() + down, 122, min(height, 34))
            self._add(kind, look, box)

    def _hand(self, number: int, played: PlayedHand, fan: Fan, in_play: bool) -> None:
        mouth = shoe_mouth(self.layout.shoe)
        cards = zip(played.hand.cards, played.serials, fan.cards, strict=True)
        for order, (card, serial, box) in enumerate(cards):
            face = CardFace(card, self.options.four_colour, self.options.card_back)
            piece = Piece(face, box, self.index, number, order, source=mouth)
            self.scene[Key(Kind.CARD, serial)] = piece
        badge = hand_badge(
            played,
            in_play=in_play,
            roomy=fan.badge.width() >= 88,
            hidden=self.options.totals_hidden,
        )
        if badge.total or badge.word or badge.amount:
            piece = Piece(badge, fan.badge, self.index, number)
            self.scene[Key(Kind.TOTAL, played.serials[0])] = piece
        if number == self.hand_in_turn and (self.wide or len(self.seat.hands) > 1):
            self._add(Kind.HAND_FRAME, HandFrame(), grown(fan.box, 3))
        self._mark_result(number, played, fan)

    def _mark_result(self, number: int, played: PlayedHand, fan: Fan) -> None:
        """So that who won can be seen from across the room."""
        net = played.net_cents if played.outcome else 0
        look: Appearance
        if net > 0:
            kind, look = Kind.WINNER_GLOW, WinnerGlow(HandOutline.of(fan.cards))
        elif net < 0 or played.hand.is_busted or played.surrendered:
            kind, look = Kind.SHADE, Shade(HandOutline.of(fan.cards))
        else:
            return
        self.scene[Key(kind, played.serials[0])] = Piece(look, fan.box, self.index, number)

    def _notes(self) -> list[_Note]:
        """What stands above the cards, from the bottom up."""
        notes = []
        if self.ace_choice and self.hand_in_turn is not None:
            hand = self.seat.hands[self.hand_in_turn].hand
            notes.append(_Note(Kind.ACE_SWITCH, AceSwitch(gettext("Ace:"), hand.ace_low), 122, 26))
            if self.options.ace_warning:
                hidden = self.options.totals_hidden
                question = (
                    gettext("Stand on a low ace?") if hidden else gettext("Stand on {total}?")
                )
                warning = Banner(question.format(total=hand.total), gettext("Press S again"))
                notes.append(_Note(Kind.ACE_WARNING, warning, 150, 40))
        if insurance := insurance_badge(self.seat, self.view.phase):
            notes.append(_Note(Kind.INSURANCE, insurance, 190, 18))
        return notes

    def _spotlight(self) -> None:
        if frame := self.wide and self.scene.get(Key(Kind.HAND_FRAME, self.index)):
            pool = frame.box.adjusted(-170, -90, 170, 90)
            alone = len(self.seat.hands) == 1
            self._add(Kind.SPOTLIGHT, PoolOfLight(frame.box.width() if alone else 0), pool)
            return
        light = Spotlight(self.options.cloth, self.options.faces.get(self.index))
        self._add(Kind.SPOTLIGHT, light, self._extent(margin=6))

    def _extent(self, margin: float) -> QRectF:
        """Around all that lies at the seat, which chips on their way to the bank do not."""
        at_seat = ((key, piece) for key, piece in self.scene.items() if piece.seat is not None)
        lying = (piece for key, piece in at_seat if key.kind is not Kind.WINNINGS)
        top = min(piece.box.top() for piece in lying) - margin
        height = self.place.plate.bottom() + margin - top
        return centred(self.x, top, self.place.column.width() + 4, height)
