"""Between rounds: the selected seat's bet, the chips that build it, and Deal."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from blackjack import IllegalBet, SideBet
from blackjack.money import format_dollars
from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.keys import TableEdit, character_of
from blackjack_ui.desktop.common.motion import motion
from blackjack_ui.desktop.common.move_bar import KeyButton
from blackjack_ui.desktop.common.sound import Sound, speaker
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    column,
    holder,
    row,
    set_look,
)
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.felt.timeline import PACES
from blackjack_ui.desktop.table.bubble import Bubble
from blackjack_ui.desktop.table.chip_tray import ChipTray
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table.chips import ChipPiles
from blackjack_ui.play.table.wording import whose_hand

_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_CIRCLE_KEYS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}
_ERASERS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_FIELD_WIDTH, _CHIP = 124, 58


class BetStrip(QWidget):
    deal_requested = Signal()
    changed = Signal()
    """The selection, or an amount on the felt."""
    circle_chosen = Signal()

    def __init__(self, sitting: Sitting, felt: Felt, overlay: QWidget) -> None:
        """Messages and loose chips float over `overlay`, which has the keyboard."""
        super().__init__()
        self._sitting, self._felt, self._overlay = sitting, felt, overlay
        self.selected: int | None = None
        self._selected_hand: tuple[int, int] | None = None
        """Whose it is: a seat's number changes when someone to its left comes or goes."""
        self.side_bet: SideBet | None = None
        """Which of the seat's circles takes the chips, if not the main one."""
        self.name = ElidedLabel(role="accent")
        self.edit = TableEdit(Qt.Key.Key_Space, *_ARROWS, *_CIRCLE_KEYS, *"?CLXM")
        self.edit.setObjectName("bet")
        self.edit.setMaxLength(24)
        self.edit.setPlaceholderText(gettext("No bet"))
        for part in (self.name, self.edit):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._field = holder(column(self.name, (self.edit, 1), spacing=1))
        self.bubble = Bubble(overlay)
        self.tray = ChipTray(overlay)
        self._make_buttons()
        # In one place, so that Deal stays where it is.
        self._chips_or_buy_in = QStackedWidget()
        self._chips_or_buy_in.addWidget(self.tray)
        self._buying_in = holder(row(self.buy_in_button))
        self._chips_or_buy_in.addWidget(self._buying_in)
        chips = (self._field, self._chips_or_buy_in)
        self.setLayout(row(STRETCH, *chips, *self._helpers, 10, self.deal_button, STRETCH))
        self.edit.textEdited.connect(self._show_typed)
        self.edit.editingFinished.connect(self._store_typed)
        self.tray.clicked.connect(self._toss_chip)
        self.tray.right_clicked.connect(lambda chip: self._change(ChipPiles.take, chip))
        self.tray.dragged.connect(self._point_at)
        self.tray.dropped.connect(self._drop_chip)

    def _make_buttons(self) -> None:
        chips = ChipPiles

        def helper(
            text: str, key: str, change: Callable[[ChipPiles, int], str], name: str
        ) -> KeyButton:
            made = KeyButton(text, key, partial(self._change, change), narrow=True)
            made.setAccessibleName(name)
            made.setToolTip(name)
            return made

        self._helpers = (
            helper(pgettext("a bet", "Repeat"), "L", chips.repeat, gettext("Repeat the last bet")),
            helper(pgettext("a bet", "Double"), "X", chips.double, gettext("Double the bet")),
            helper(pgettext("a bet", "Max"), "M", chips.maximum, gettext("Bet the maximum")),
            helper(
                pgettext("a bet", "Clear"),
                pgettext("key", "Del"),
                chips.clear,
                gettext("Clear the bet"),
            ),
        )
        self.repeat_button, self.double_button, self.max_button, self.clear_button = self._helpers
        self.buy_in_button = KeyButton(
            gettext("Buy in"), "B", lambda: self.buy_in(self.selected), "primary"
        )
        self.deal_button = KeyButton(
            pgettext("verb", "Deal"), gettext("Space"), self.deal_requested.emit, "primary"
        )
        self._by_letter = dict(zip("BLXM", (self.buy_in_button, *self._helpers), strict=False))

    @property
    def _piles(self) -> ChipPiles:
        chips = self._sitting.chips
        return chips.side[self.side_bet] if self.side_bet else chips

    # Showing

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._keep_room_for_chips()
        return super().event(event)

    def _keep_room_for_chips(self) -> None:
        """They shrink only once the buttons have given up their key caps."""
        chips = self._chips_or_buy_in
        least = chips.minimumSizeHint().width()
        others = self.minimumSizeHint().width() - (chips.minimumWidth() or least)
        chips.setMinimumWidth(max(least, min(self.tray.sizeHint().width(), self.width() - others)))

    def set_scale(self, scale: float) -> None:
        self._field.setFixedWidth(round(_FIELD_WIDTH * scale))
        self.tray.set_chip_size(round(_CHIP * scale))
        self.bubble.set_text_size(round(15 * scale))

    def refresh(self, *, keep_typing: bool = False) -> None:
        seats = self._open_seats()
        hands = {self._hand_at(seat): seat for seat in seats}
        if self.selected is not None and self._selected_hand in hands:
            self.selected = hands[self._selected_hand]
        else:
            self.selected, keep_typing = next(iter(seats), None), False
            self._selected_hand = next(iter(hands), None)
        if self.side_bet not in self._side_bets_at(self.selected):
            self.side_bet = None
        if not keep_typing:
            self._drop_typed()
        self.tray.offer(self._sitting.rules, side_bet=self.side_bet is not None)
        passes_on = self._sitting.bets.others_to_bet
        self.deal_button.setText(pgettext("verb", "Bet") if passes_on else pgettext("verb", "Deal"))
        self._show_seat()

    def amounts(self) -> dict[int, int]:
        """What lies in each circle, in dollars. A bet shows as it is typed."""
        sitting = self._sitting
        amounts = {seat: sitting.chips.amount(seat) for seat in range(len(sitting.roster.seated))}
        return amounts if self.side_bet else amounts | self._typed()

    def side_amounts(self) -> dict[int, dict[str, int]]:
        """The same for the small circles, at each seat that has them."""
        piles = self._sitting.chips.side
        amounts: dict[int, dict[str, int]] = {
            seat: {bet: piles[bet].amount(seat) for bet in self._side_bets_at(seat)}
            for seat in self._open_seats()
        }
        if self.side_bet:
            for seat, dollars in self._typed().items():
                amounts[seat][self.side_bet] = dollars
        return amounts

    def _typed(self) -> dict[int, int]:
        if self.selected is not None and self.edit.isModified():
            with suppress(*REFUSALS):
                return {self.selected: self._piles.read(self.selected, self.edit.text())}
        return {}

    def _side_bets_at(self, seat: int | None) -> tuple[SideBet, ...]:
        bets = self._sitting.bets
        return () if seat is None or bets.is_broke(seat) else bets.side_bets_offered

    def show_error(self, message: str) -> None:
        self._mark_field(message)
        self.bubble.say(message, self._field, QRectF(self._field.rect()), refusal=True)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # Minimising the window loses nothing.
            self.selected = self.side_bet = None
            self._drop_typed()
            self.tray.loose_chip.hide()

    def _show_seat(self) -> None:
        sitting, seat = self._sitting, self.selected
        broke = seat is not None and sitting.bets.must_buy_in(seat)
        for part in (self._field, self._chips_or_buy_in, *self._helpers):
            part.setVisible(seat is not None)
        for part in (self.edit, *self._helpers):
            part.setEnabled(not broke)
        self._chips_or_buy_in.setCurrentWidget(self._buying_in if broke else self.tray)
        if seat is not None:
            name, amount = sitting.roster.seated[seat].name, self._piles.amount(seat)
            self._name_field(name, sitting.roster.hand_number(seat))
            if not self.edit.isModified():
                self.edit.setText(format_dollars(amount) if amount else "")
            again = gettext("Buy in again for {name}").format(name=name)
            self.buy_in_button.setAccessibleName(again)
            tip = gettext("Start again with {bank}. It does not count as profit.")
            self.buy_in_button.setToolTip(
                tip.format(bank=format_dollars(sitting.rules.starting_bank))
            )
        self.changed.emit()

    def _name_field(self, name: str, hand: int | None) -> None:
        whose, bet = whose_hand(name, hand), self.side_bet.label if self.side_bet else ""
        self.name.setText(bet or (name if hand is None else f"{name} · {hand + 1}"))
        if bet:
            text = gettext("{name}: bet on {bet}")
        else:
            text = gettext("{name}'s bet") if hand is None else gettext("{name}: bet")
        self.edit.setAccessibleName(text.format(name=whose, bet=bet))

    def announce_seat(self) -> None:
        amount = self.edit.text() or self.edit.placeholderText()
        if self.selected is not None:
            announce(self, f"{self.edit.accessibleName()}: {amount}")

    def _mark_field(self, refusal: str) -> None:
        set_look(self.edit, "invalid", bool(refusal))
        self.edit.setAccessibleDescription(refusal)
        self.bubble.dismiss()

    # Choosing the seat

    def select(self, seat: int, side_bet: SideBet | None = None) -> None:
        """Say whose bet the chips go to. A typed bet that is not allowed is left behind."""
        if (seat, side_bet) != (self.selected, self.side_bet) and seat in self._open_seats():
            self._store_typed()
            self.selected, self.side_bet = seat, side_bet
            self._selected_hand = self._hand_at(seat)
            self.refresh()
            self.circle_chosen.emit()
            self.announce_seat()

    def _step(self, by: int) -> None:
        """A typed bet that is not allowed is pointed out once before it is left behind."""
        seats = self._open_seats()
        if self.selected in seats and (self.bubble.text() or self._store_typed()):
            self._overlay.setFocus()
            self.select(seats[(seats.index(self.selected) + by) % len(seats)])

    def _step_circle(self, by: int) -> None:
        circles = (None, *self._side_bets_at(self.selected))
        if self.selected is not None and (self.bubble.text() or self._store_typed()):
            self._overlay.setFocus()
            self.select(self.selected, circles[(circles.index(self.side_bet) + by) % len(circles)])

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab after a typed bet goes on to the next person's."""
        if next and self.edit.isModified() and self.selected not in self._open_seats()[-1:]:
            self._step(1)
            return True
        return super().focusNextPrevChild(next)

    def _hand_at(self, seat: int) -> tuple[int, int]:
        roster = self._sitting.roster
        return roster.seated[seat].id, roster.hand_number(seat) or 0

    def _open_seats(self) -> list[int]:
        return list(filter(self._sitting.bets.can_change, range(len(self._sitting.roster.seated))))

    # The keyboard

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key if it is one for betting."""
        key, character = Qt.Key(event.key()), character_of(event)
        if key in _ARROWS:
            self._step(_ARROWS[key])
        elif key in _CIRCLE_KEYS and self._side_bets_at(self.selected):
            self._step_circle(_CIRCLE_KEYS[key])
        elif key == Qt.Key.Key_Escape and (self.edit.isModified() or self.bubble.text()):
            self._overlay.setFocus()
            self.refresh()
        elif character.isdecimal() or character == "$":
            self._start_typing(character)
        elif button := self.clear_button if key in _ERASERS else self._by_letter.get(character):
            if button.isVisible():
                button.click()
        else:
            return False
        return True

    def _start_typing(self, character: str) -> None:
        if self.edit.isVisible() and self.edit.isEnabled():
            self.edit.setFocus()
            self.edit.selectAll()
            self.edit.insert(character)

    def _show_typed(self) -> None:
        self._mark_field("")
        self.changed.emit()

    def _store_typed(self) -> bool:
        seat, typed = self.selected, self.edit.text()
        if seat is None or not self.edit.isModified():
            return True
        if stored := attempt(self, partial(self._piles.place, seat, typed)):
            self.refresh()
        return stored

    def _drop_typed(self) -> None:
        self.edit.setModified(False)
        self._mark_field("")

    # Changing a bet

    def commit(self) -> bool:
        """Store a typed bet, or point to the bet that stands in the way of dealing."""
        if not self._store_typed():
            self.edit.setFocus()
            self.edit.selectAll()
            return False
        try:
            self._sitting.chips.check()
        except IllegalBet as refusal:
            self.select(refusal.seat or 0)
            self.show_error(str(refusal))
            return False
        return True

    def place(self, seat: int, dollars: int) -> None:
        self.select(seat)
        self._change(ChipPiles.place, dollars)

    def buy_in(self, seat: int | None) -> None:
        if seat is not None:
            self._overlay.setFocus()  # The button is about to go, and Space must still deal.
            self.select(seat)
            attempt(self, partial(self._sitting.bets.buy_in, seat))

    def _change(self, change: Callable[..., str], *dollars: int) -> None:
        def apply() -> None:
            held_at_limit = change(self._piles, self.selected, *dollars)
            speaker.play(Sound.CHIP if dollars else Sound.CHIPS)
            self.refresh()
            self.announce_seat()
            if held_at_limit and self.selected is not None:
                spot = self._felt.bet_spot(self.selected, self.side_bet)
                self.bubble.say(held_at_limit, self._felt, spot)

        if self.selected is not None:
            self._felt.skip()
            self._store_typed()
            if self.edit.hasFocus():
                self._overlay.setFocus()  # The next digit begins a new bet.
            attempt(self, apply)

    def _toss_chip(self, dollars: int) -> None:
        self._change(ChipPiles.add, dollars)
        milliseconds = PACES[self._sitting.preferences.pace].slide
        if self.selected is not None and milliseconds and not motion.reduced:
            spot = self._felt.bet_spot(self.selected, self.side_bet).center().toPoint()
            self.tray.toss(dollars, self._felt.mapToGlobal(spot), milliseconds)

    def _point_at(self, point: QPoint) -> bool:
        """Select the seat under a dragged chip. False if there is none that takes chips."""
        at, seats = self._felt.mapFromGlobal(point), self._open_seats()
        seat = self._felt.seat_at(QPointF(at))
        if seat is None and len(seats) == 1 and self._felt.rect().contains(at):
            return True
        # Selecting a broke seat would hide the tray in the middle of the drag.
        if seat is None or seat not in seats or self._sitting.bets.is_broke(seat):
            return False
        self.select(seat, self._felt.side_bet_at(QPointF(at)))
        return True

    def _drop_chip(self, dollars: int, point: QPoint) -> None:
        if self.isVisible() and self._point_at(point):
            self._change(ChipPiles.add, dollars)
