"""Between rounds: each seat's bet, the chips, and Deal."""

from contextlib import suppress
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QIcon
from PySide6.QtWidgets import QPushButton, QWidget

from blackjack import BadAmount
from blackjack.money import format_dollars, parse_dollars
from blackjack.seat import MAX_SEATS
from blackjack_ui.desktop.common.art import CHIP_DOLLARS, chip_pixmap
from blackjack_ui.desktop.common.move_bar import KeyButton
from blackjack_ui.desktop.common.widgets import STRETCH, ErrorLabel, button, row, set_look
from blackjack_ui.desktop.table.bet_box import BetBox
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.sitting import Sitting

_CHIP = 40
_MOST_CHIPS = 4


class BetStrip(QWidget):
    deal_requested = Signal()
    buy_in_requested = Signal(int)
    changed = Signal()
    """A bet, or which seat is selected."""

    def __init__(self, sitting: Sitting, overlay: QWidget) -> None:
        """Messages float over `overlay`, just above the field that they are about."""
        super().__init__()
        self._sitting = sitting
        self.selected: int | None = None
        self.boxes = [self._make_box(seat) for seat in range(MAX_SEATS)]
        self.chips = {dollars: self._make_chip(dollars) for dollars in CHIP_DOLLARS}
        self.clear_button = button("Clear", self._clear, "link")
        self.clear_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clear_button.setAccessibleName("Clear the selected bet")
        self.deal_button = KeyButton("Deal", "Space", self.deal_requested.emit, "primary")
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
        for seat, box in enumerate(self.boxes):
            box.setVisible(seat < len(sitting.roster.seated))
            if seat < len(sitting.roster.seated):
                box.show_seat(sitting, seat)
        useful = [dollars for dollars in CHIP_DOLLARS if dollars <= sitting.rules.max_bet]
        while len(useful) > _MOST_CHIPS:  # Drop small change first, then the largest.
            useful.pop(0 if useful[1] <= sitting.rules.min_bet else -1)
        for dollars, chip in self.chips.items():
            chip.setVisible(dollars in useful)
            if dollars in useful:
                chip.setIcon(QIcon(chip_pixmap(dollars, _CHIP, self.devicePixelRatioF())))
        self._say(None)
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
        self.changed.emit()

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
            if not self._place(seat, edit.text()):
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

    def _place(self, seat: int, bet: int | str) -> bool:
        try:
            differs = self._sitting.bets.check(seat, bet) != self._sitting.bets.next(seat)
            if differs:
                self._sitting.bets.set(seat, bet)
        except REFUSALS as refusal:
            self._say(seat, str(refusal))
            return False
        self.boxes[seat].edit.setText(format_dollars(self._sitting.bets.next(seat)))
        if self.boxes[seat].edit.property("invalid"):
            self._say(None)
        if differs:
            self.changed.emit()
        return True

    def _finish_typing(self, seat: int) -> None:
        if self.isVisible() and self._sitting.view.between_rounds and seat in self._betting_seats():
            self._place(seat, self.boxes[seat].edit.text())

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
            self._place(self.selected, total)

    def _clear(self) -> None:
        if self.selected is not None:
            self.boxes[self.selected].edit.clear()
            self._say(None)

    def _set_playing(self, seat: int, playing: bool) -> None:
        problem = ""
        try:
            self._sitting.roster.update(
                self._sitting.roster.seated[seat].id, sitting_out=not playing
            )
        except REFUSALS as refusal:
            problem = str(refusal)
        self.selected = seat
        self.refresh()
        self._say(seat, problem)

    def _say(self, seat: int | None, message: str = "") -> None:
        for index, box in enumerate(self.boxes):
            wrong = message if index == seat else ""
            set_look(box.edit, "invalid", bool(wrong))
            box.edit.setAccessibleDescription(wrong)
        self.error.say(message)
        overlay = self.error.parentWidget()
        if message and seat is not None and overlay:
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
        box.buy_in.clicked.connect(lambda: self.buy_in_requested.emit(seat))
        return box

    def _make_chip(self, dollars: int) -> QPushButton:
        chip = button("", partial(self._add_chip, dollars), "chip")
        chip.setIconSize(QSize(_CHIP, _CHIP))
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chip.setAccessibleName(f"Add {format_dollars(dollars)} to the bet")
        chip.setToolTip(f"Add {format_dollars(dollars)}. A right click takes it off.")
        chip.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        chip.customContextMenuRequested.connect(lambda: self._add_chip(-dollars))
        return chip
