"""What the table asks in place, where another program would open a dialog."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from blackjack import BadAmount, Move, Phase, Seat, TableView, format_money
from blackjack.seat import MAX_SEATS, seat_order
from blackjack.translation import gettext
from blackjack_ui.desktop.common.keys import TableEdit
from blackjack_ui.desktop.common.move_bar import KeyButton, MoveBar
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    ErrorLabel,
    column,
    holder,
    label,
    row,
    set_look,
)
from blackjack_ui.desktop.table.fitted_label import FittedLabel
from blackjack_ui.text.numbers import parse_half_count

_SMALLEST_TEXT = 10


class InsuranceStrip(QWidget):
    """Every seat's answer so far, with yes and no for the seat in turn, and no for all.

    Early surrender is asked here too.
    """

    nobody = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.moves = MoveBar()
        self.nobody_button = KeyButton(
            gettext("Nobody"), gettext("Space"), self.nobody.emit, "primary"
        )
        self._labels = [(ElidedLabel(), FittedLabel(role="caption")) for _ in range(MAX_SEATS)]
        self._seats = [holder(column(STRETCH, *pair, STRETCH, spacing=1)) for pair in self._labels]
        seats = ((seat, 20) for seat in self._seats)
        self.setLayout(row(STRETCH, *seats, self.moves, self.nobody_button, STRETCH))

    def set_scale(self, scale: float) -> None:
        for seat in self._seats:
            seat.setMaximumWidth(round(130 * scale))

    def show_view(self, view: TableView) -> None:
        self.moves.show_position(view.position)
        playing = [(index, seat) for index, seat in enumerate(view.seats) if seat.hands]
        several = len(playing) > 1
        for place, widget in enumerate(self._seats):
            widget.setVisible(several and place < len(playing))
        turn = view.turn.seat if view.turn else 0
        early = view.phase is Phase.EARLY_SURRENDER
        order = list(seat_order(len(view.seats), view.first_seat))
        for (name, answer), (index, seat) in zip(self._labels, playing, strict=False):
            name.setText(seat.name)
            set_look(name, "role", "accent" if index == turn else "")
            if index == turn:
                answer.setText(gettext("Surrender?") if early else gettext("Yes or no?"))
            elif early:
                answer.setText(_surrender_answer(seat))
            else:
                answer.setText(_answer(seat, passed=order.index(index) < order.index(turn)))
        self.nobody_button.setVisible(several)
        someone = any(
            (Move.SURRENDER if early else Move.INSURE) in seat.moves for seat in view.seats
        )
        self.nobody_button.setText(gettext("No more") if someone else gettext("Nobody"))


def _surrender_answer(seat: Seat) -> str:
    if seat.hands[0].hand.is_natural:
        return gettext("Blackjack")
    if seat.hands[0].surrendered:
        return gettext("Surrendered")
    return gettext("Plays on") if seat.moves else gettext("Waiting")


def _answer(seat: Seat, passed: bool) -> str:
    if seat.hands[0].surrendered:
        return gettext("Surrendered")
    if seat.insurance_cents:
        return gettext("Yes, {amount}").format(amount=format_money(seat.insurance_cents))
    if seat.insurance_answered:
        return gettext("No")
    return gettext("Cannot afford") if passed else gettext("Waiting")


class WarningStrip(QWidget):
    """The coach's warning before a mistake."""

    play_anyway = Signal()
    think_again = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.text = label(wrap=True)
        self.think_button = KeyButton(gettext("Think again"), gettext("Esc"), self.think_again.emit)
        self.play_button = KeyButton(
            gettext("Play anyway"), gettext("Enter"), self.play_anyway.emit
        )
        self.setLayout(row((self.text, 1), self.think_button, self.play_button))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
            self._share_width()
        return super().event(event)

    def _share_width(self) -> None:
        """Short of room, the buttons give up their key caps, and then the words shrink."""
        self.text.setStyleSheet("")
        buttons = (self.think_button, self.play_button)
        room = self.width() - sum(each.sizeHint().width() + 8 for each in buttons)
        crowded = self.text.heightForWidth(room) > self.height()
        for each in buttons:
            each.setMaximumWidth((each.minimumSizeHint() if crowded else each.sizeHint()).width())
        room = self.width() - sum(each.maximumWidth() + 8 for each in buttons)
        pixels = self.text.font().pixelSize()
        while pixels > _SMALLEST_TEXT and self.text.heightForWidth(room) > self.height():
            pixels -= 1
            self.text.setStyleSheet(f"font-size: {pixels}px")


class CountStrip(QWidget):
    """Asks for the running count."""

    answered = Signal(object)
    """With the count, or `None` to skip."""

    def __init__(self) -> None:
        super().__init__()
        self.edit = TableEdit(signed=True)
        self.edit.setAccessibleName(gettext("The running count"))
        self.edit.setPlaceholderText("+3, 0, -2")
        self.edit.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.edit.setFixedWidth(110)
        self.error = ErrorLabel(self.edit)
        check = KeyButton(gettext("Check"), gettext("Enter"), self.check, "primary")
        skip = KeyButton(gettext("Skip"), gettext("Esc"), lambda: self.answered.emit(None))
        self.setFocusProxy(self.edit)
        self.setLayout(row(STRETCH, self.error, self.edit, check, skip, STRETCH))

    def check(self) -> None:
        try:
            count = parse_half_count(self.edit.text())
        except BadAmount as error:
            self.error.say(str(error))
            return
        self.answered.emit(count)

    def hideEvent(self, event: QHideEvent) -> None:
        self.error.say()
        self.edit.clear()
