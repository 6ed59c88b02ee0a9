"""Between rounds: the selected seat's bet, the chips that build it, and Deal."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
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
from blackjack_ui.desktop.common.widgets import STRETCH, announce, holder, row
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.felt.timeline import PACES
from blackjack_ui.desktop.table.bet_field import BetField
from blackjack_ui.desktop.table.bet_selection import BetSelection
from blackjack_ui.desktop.table.bubble import Bubble
from blackjack_ui.desktop.table.chip_tray import ChipTray
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table.chips import ChipPiles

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
        self.selection = BetSelection(sitting)
        self.edit = TableEdit(Qt.Key.Key_Space, *_ARROWS, *_CIRCLE_KEYS, *"?CLXM")
        self.bubble = Bubble(overlay)
        self._field = BetField(self.edit, self.bubble)
        self.tray = ChipTray(overlay)
        self._make_buttons()
        # In one place, so that Deal stays where it is.
        self._chips_or_buy_in = QStackedWidget()
        self._chips_or_buy_in.addWidget(self.tray)
        self._buying_in = holder(row(self.buy_in_button))
        self._chips_or_buy_in.addWidget(self._buying_in)
        chips = (self._field, self._chips_or_buy_in)
        self.setLayout(row(STRETCH, *chips, *self._helpers, 10, self.deal_button, STRETCH))
        self.edit.textEdited.connect(self.changed)
        self.edit.editingFinished.connect(self._store_typed)
        self.tray.clicked.connect(self._toss_chip)
        self.tray.right_clicked.connect(lambda chip: self._change(ChipPiles.take, chip))
        self.tray.dragged.connect(self._point_at)
        self.tray.dropped.connect(self._drop_chip)

    @property
    def selected(self) -> int | None:
        return self.selection.seat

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
        same_hand = self.selection.follow_hand()
        if not (same_hand and keep_typing):
            self._field.drop_typed()
        self.tray.offer(self._sitting.rules, side_bet=self.selection.side_bet is not None)
        passes_on = self._sitting.bets.others_to_bet
        self.deal_button.setText(pgettext("verb", "Bet") if passes_on else pgettext("verb", "Deal"))
        self._show_seat()

    def amounts(self) -> dict[int, int]:
        """What lies in each circle, in dollars. A bet shows as it is typed."""
        return self.selection.amounts(self._typed)

    def side_amounts(self) -> dict[int, dict[str, int]]:
        return self.selection.side_amounts(self._typed)

    @property
    def _typed(self) -> str | None:
        return self.edit.text() if self.edit.isModified() else None

    def show_error(self, message: str) -> None:
        self._field.refuse(message)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # Minimising the window loses nothing.
            self.selection.clear()
            self._field.drop_typed()
            self.tray.loose_chip.hide()

    def _show_seat(self) -> None:
        sitting, seat = self._sitting, self.selected
        broke = seat is not None and sitting.bets.must_buy_in(seat)
        for part in (self._field, self._chips_or_buy_in, *self._helpers):
            part.setVisible(seat is not None)
        for control in (self.edit, *self._helpers):
            control.setEnabled(not broke)
        self._chips_or_buy_in.setCurrentWidget(self._buying_in if broke else self.tray)
        if seat is not None:
            name, amount = sitting.roster.seated[seat].name, self.selection.piles.amount(seat)
            hand = sitting.roster.hand_number(seat)
            self._field.show_bet(name, hand, self.selection.side_bet, amount)
            again = gettext("Buy in again for {name}").format(name=name)
            self.buy_in_button.setAccessibleName(again)
            tip = gettext("Start again with {bank}. It does not count as profit.")
            self.buy_in_button.setToolTip(
                tip.format(bank=format_dollars(sitting.rules.starting_bank))
            )
        self.changed.emit()

    def announce_seat(self) -> None:
        amount = self.edit.text() or self.edit.placeholderText()
        if self.selected is not None:
            announce(self, f"{self.edit.accessibleName()}: {amount}")

    # Choosing the seat

    def select(self, seat: int, side_bet: SideBet | None = None) -> None:
        """Say whose bet the chips go to. A typed bet that is not allowed is left behind."""
        is_new = (seat, side_bet) != (self.selected, self.selection.side_bet)
        if is_new and seat in self.selection.open_seats():
            self._store_typed()
            self.selection.choose(seat, side_bet)
            self.refresh()
            self.circle_chosen.emit()
            self.announce_seat()

    def _step(self, by: int) -> None:
        """A typed bet that is not allowed is pointed out once before it is left behind."""
        seats = self.selection.open_seats()
        if self.selected in seats and (self.bubble.text() or self._store_typed()):
            self._overlay.setFocus()
            self.select(seats[(seats.index(self.selected) + by) % len(seats)])

    def _step_circle(self, by: int) -> None:
        circles = (None, *self.selection.side_bets_at(self.selected))
        if self.selected is not None and (self.bubble.text() or self._store_typed()):
            self._overlay.setFocus()
            place = circles.index(self.selection.side_bet) + by
            self.select(self.selected, circles[place % len(circles)])

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab after a typed bet goes on to the next person's."""
        is_last = self.selected in self.selection.open_seats()[-1:]
        if next and self.edit.isModified() and not is_last:
            self._step(1)
            return True
        return super().focusNextPrevChild(next)

    # The keyboard

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key if it is one for betting."""
        key, character = Qt.Key(event.key()), character_of(event)
        if key in _ARROWS:
            self._step(_ARROWS[key])
        elif key in _CIRCLE_KEYS and self.selection.side_bets_at(self.selected):
            self._step_circle(_CIRCLE_KEYS[key])
        elif key == Qt.Key.Key_Escape and (self.edit.isModified() or self.bubble.text()):
            self._overlay.setFocus()
            self.refresh()
        elif character.isdecimal() or character == "$":
            self._field.start_typing(character)
        elif button := self.clear_button if key in _ERASERS else self._by_letter.get(character):
            if button.isVisible():
                button.click()
        else:
            return False
        return True

    def _store_typed(self) -> bool:
        seat, typed = self.selected, self._typed
        if seat is None or typed is None:
            return True
        if stored := attempt(self, partial(self.selection.piles.place, seat, typed)):
            self.refresh()
        return stored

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
            held_at_limit = change(self.selection.piles, self.selected, *dollars)
            speaker.play(Sound.CHIP if dollars else Sound.CHIPS)
            self.refresh()
            self.announce_seat()
            if held_at_limit and self.selected is not None:
                spot = self._felt.bet_spot(self.selected, self.selection.side_bet)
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
            spot = self._felt.bet_spot(self.selected, self.selection.side_bet).center().toPoint()
            self.tray.toss(dollars, self._felt.mapToGlobal(spot), milliseconds)

    def _point_at(self, point: QPoint) -> bool:
        """Select the seat under a dragged chip. False if there is none that takes chips."""
        at, seats = self._felt.mapFromGlobal(point), self.selection.open_seats()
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
