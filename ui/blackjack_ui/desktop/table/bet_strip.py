"""Between rounds: each seat's bet, the chips, and Deal."""

from contextlib import suppress
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QIcon
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from blackjack import BadAmount
from blackjack.money import format_dollars, parse_dollars
from blackjack.seat import MAX_SEATS
from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common.art import CHIP_DOLLARS, chip_pixmap
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.keys import TableEdit
from blackjack_ui.desktop.common.move_bar import KeyButton
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    ErrorLabel,
    button,
    column,
    plain_tip,
    row,
    set_look,
)
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.sitting import Sitting

_CHIP = 40
_MOST_CHIPS = 4
_TABLE_KEYS = (
    Qt.Key.Key_Space,
    Qt.Key.Key_Question,
    Qt.Key.Key_C,
    Qt.Key.Key_Left,
    Qt.Key.Key_Right,
)


class BetBox(QWidget):
    """A name with a tick for "playing", over the bet or, for a broke player, a way to buy in."""

    def __init__(self) -> None:
        super().__init__()
        self.playing = QCheckBox()
        self.playing.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.name = ElidedLabel()
        self.edit = TableEdit(*_TABLE_KEYS)
        self.edit.setMaxLength(24)
        self.edit.setMinimumWidth(44)
        self.buy_in = button(gettext("Buy in"), role="primary")
        self.setLayout(
            column(row(self.playing, (self.name, 1), spacing=0), self.edit, self.buy_in, spacing=3)
        )
        self.setMaximumWidth(150)
        self._bet: int | None = None

    @property
    def takes_bet(self) -> bool:
        """A person who is playing types here."""
        return self.edit.isEnabled() and not self.edit.isHidden()

    def show_seat(self, sitting: Sitting, seat: int, keep_typing: bool) -> None:
        player, bet = sitting.roster.seated[seat], sitting.bets.next(seat)
        broke = sitting.bets.must_buy_in(seat)
        name = player.name
        self.name.setText(name)
        self.name.setToolTip(plain_tip(name))
        self.playing.setChecked(bet > 0)
        self.playing.setVisible(not player.computer)
        self.playing.setEnabled(not broke)
        self.playing.setAccessibleName(gettext("{name} plays the next round").format(name=name))
        self.playing.setToolTip(
            plain_tip(gettext("Untick, and {name} sits the round out.").format(name=name))
        )
        self.edit.setVisible(not broke)
        self.edit.setEnabled(bet > 0 and not player.computer)
        if bet != self._bet or not keep_typing:
            self._bet = bet
            self.edit.setText(format_dollars(bet) if bet else gettext("Sits out"))
        self.edit.setAccessibleName(gettext("{name}'s bet").format(name=name))
        self.buy_in.setVisible(broke)
        self.buy_in.setAccessibleName(gettext("Buy in again for {name}").format(name=name))
        bank = format_dollars(sitting.rules.starting_bank)
        self.buy_in.setToolTip(
            gettext("Start again with {bank}. It does not count as profit.").format(bank=bank)
        )

    def mark_selected(self, selected: bool) -> None:
        set_look(self.name, "role", "accent" if selected else "")


class BetStrip(QWidget):
    deal_requested = Signal()
    selection_changed = Signal()

    def __init__(self, sitting: Sitting, overlay: QWidget) -> None:
        """Messages float over `overlay`, just above the field that they are about."""
        super().__init__()
        self._sitting, self._overlay = sitting, overlay
        self.selected: int | None = None
        self.boxes = [self._make_box(seat) for seat in range(MAX_SEATS)]
        self.chips = {dollars: self._make_chip(dollars) for dollars in CHIP_DOLLARS}
        self.clear_button = button(pgettext("a bet", "Clear"), self._clear, "link")
        self.clear_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clear_button.setAccessibleName(gettext("Clear the selected bet"))
        self.deal_button = KeyButton(
            pgettext("verb", "Deal"), gettext("Space"), self.deal_requested.emit, "primary"
        )
        self.error = ErrorLabel()
        self.error.setParent(overlay)
        self.error.setWordWrap(False)
        set_look(self.error, "role", "bubble")
        chips = row(*self.chips.values(), self.clear_button, spacing=0)
        boxes = ((box, 20) for box in self.boxes)
        self.setLayout(row(STRETCH, *boxes, 2, chips, self.deal_button, STRETCH))
        # Tab goes from one bet straight to the next; the ticks come after them.
        fields = [field for box in self.boxes for field in (box.edit, box.buy_in)]
        for earlier, later in pairwise([*fields, *(box.playing for box in self.boxes)]):
            self.setTabOrder(earlier, later)

    def refresh(self) -> None:
        sitting = self._sitting
        useful = [dollars for dollars in CHIP_DOLLARS if dollars <= sitting.rules.max_bet]
        while len(useful) > _MOST_CHIPS:  # Drop small change first, then the largest.
            useful.pop(0 if useful[1] <= sitting.rules.min_bet else -1)
        for dollars, chip in self.chips.items():
            chip.setVisible(dollars in useful)
            if dollars in useful:
                chip.setIcon(QIcon(chip_pixmap(dollars, _CHIP, self.devicePixelRatioF())))
        self._say(None)
        self.show_players(keep_typing=False)

    def show_players(self, keep_typing: bool = True) -> None:
        seats = range(len(self._sitting.roster.seated))
        for seat, box in enumerate(self.boxes):
            box.setVisible(seat in seats)
            if seat in seats:
                box.show_seat(self._sitting, seat, keep_typing)
        betting = self._betting_seats()
        self.select(self.selected if self.selected in betting else next(iter(betting), None))

    def select(self, seat: int | None) -> None:
        """Say whose bet the chips add to."""
        if seat is not None and seat not in self._betting_seats():
            return
        self.selected = seat
        for index, box in enumerate(self.boxes):
            box.mark_selected(index == seat)
        for control in (*self.chips.values(), self.clear_button):
            control.setEnabled(seat is not None)
        self.selection_changed.emit()

    def select_next(self, step: int) -> None:
        seats = self._betting_seats()
        if self.selected in seats:
            self.select(seats[(seats.index(self.selected) + step) % len(seats)])

    def start_typing(self, text: str) -> None:
        """A digit pressed anywhere at the table begins the selected seat's bet."""
        if self.selected is not None:
            edit = self.boxes[self.selected].edit
            edit.setFocus()
            edit.selectAll()
            edit.insert(text)

    def commit(self) -> bool:
        """Store every typed bet, or point to the first that is wrong."""
        for seat in self._betting_seats():
            edit = self.boxes[seat].edit
            if not self.place(seat, edit.text()):
                message = self.error.text()
                edit.setFocus()  # The field that this leaves has its own say.
                edit.selectAll()
                self._say(seat, message)
                return False
        return True

    def hideEvent(self, event: QHideEvent) -> None:
        self._say(None)

    def _betting_seats(self) -> list[int]:
        return [
            seat for seat in range(len(self._sitting.roster.seated)) if self.boxes[seat].takes_bet
        ]

    def place(self, seat: int, bet: int | str) -> bool:
        try:
            if self._sitting.bets.check(seat, bet) != self._sitting.bets.next(seat):
                self._sitting.bets.set(seat, bet)
        except REFUSALS as refusal:
            self._say(seat, str(refusal))
            return False
        self.boxes[seat].edit.setText(format_dollars(self._sitting.bets.next(seat)))
        if self.boxes[seat].edit.property("invalid"):
            self._say(None)
        return True

    def _finish_typing(self, seat: int) -> None:
        if self.isVisible() and self._sitting.view.between_rounds and seat in self._betting_seats():
            self.place(seat, self.boxes[seat].edit.text())

    def _add_chip(self, dollars: int) -> None:
        if self.selected is None:
            return
        edit, total = self.boxes[self.selected].edit, dollars
        with suppress(BadAmount):
            total += parse_dollars(edit.text())
        if 0 < total < self._sitting.rules.min_bet:  # On the way up to a bet.
            edit.setText(format_dollars(total))
            self._say(None)
        else:
            self.place(self.selected, total)

    def _clear(self) -> None:
        if self.selected is not None:
            self.boxes[self.selected].edit.clear()
            self._say(None)

    def _set_playing(self, seat: int, playing: bool) -> None:
        roster, self.selected = self._sitting.roster, seat
        attempt(self, partial(roster.update, roster.seated[seat].id, sitting_out=not playing))
        self.refresh()  # If that was refused, the tick goes back.

    def _buy_in(self, seat: int) -> None:
        self._overlay.setFocus()  # The button is about to go, and Space must still deal.
        attempt(self, partial(self._sitting.bets.buy_in, seat))

    def _say(self, seat: int | None, message: str = "") -> None:
        for index, box in enumerate(self.boxes):
            wrong = message if index == seat else ""
            set_look(box.edit, "invalid", bool(wrong))
            box.edit.setAccessibleDescription(wrong)
        self.error.say(message)
        if message and seat is not None:
            overlay = self._overlay
            self.error.adjustSize()
            at = self.boxes[seat].mapTo(overlay, QPoint(-6, -self.error.height() - 4))
            self.error.move(max(0, min(at.x(), overlay.width() - self.error.width() - 8)), at.y())
            self.error.raise_()

    def _make_box(self, seat: int) -> BetBox:
        box = BetBox()
        box.edit.entered.connect(partial(self.select, seat))
        box.edit.textEdited.connect(lambda: self._say(None))
        box.edit.editingFinished.connect(partial(self._finish_typing, seat))
        box.playing.clicked.connect(lambda: self._set_playing(seat, box.playing.isChecked()))
        box.buy_in.clicked.connect(lambda: self._buy_in(seat))
        return box

    def _make_chip(self, dollars: int) -> QPushButton:
        chip = button("", partial(self._add_chip, dollars), "chip")
        chip.setIconSize(QSize(_CHIP, _CHIP))
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        amount = format_dollars(dollars)
        chip.setAccessibleName(gettext("Add {amount} to the bet").format(amount=amount))
        chip.setToolTip(gettext("Add {amount}. A right click takes it off.").format(amount=amount))
        chip.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        chip.customContextMenuRequested.connect(lambda: self._add_chip(-dollars))
        return chip
