"""The box for a typed answer, with buttons that step through the numbers for the mouse."""

from collections.abc import Callable
from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from blackjack import BadAmount
from blackjack.translation import gettext
from blackjack_ui.desktop.common.keys import TableEdit
from blackjack_ui.desktop.common.move_bar import KeyButton
from blackjack_ui.desktop.common.text_size import fix_height, fix_width, follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import STRETCH, button, row, set_look
from blackjack_ui.text.numbers import format_short, parse_fraction


class AnswerBox(QWidget):
    def __init__(self, check: Callable[[], object]) -> None:
        super().__init__()
        self._step, self._first = 1.0, 0.0
        self.edit = TableEdit()
        self.edit.setAlignment(Qt.AlignmentFlag.AlignCenter)
        follow_text_size(self.edit, lambda: self.edit.setStyleSheet(f"font-size: {scaled(20)}px"))
        self.edit.textEdited.connect(lambda: set_look(self.edit, "invalid", False))
        self.less = self._stepper("−", gettext("Lower"), -1)
        self.more = self._stepper("+", gettext("Higher"), 1)
        for part, width in ((self.less, 46), (self.edit, 130), (self.more, 46)):
            fix_width(part, width)
            fix_height(part, 46)
        self.check_button = KeyButton(gettext("Check"), gettext("Enter"), check, "primary")
        self.setLayout(row(STRETCH, self.less, self.edit, self.more, 8, self.check_button, STRETCH))

    def open(self, prompt: str, step: float, first: float, signed: bool) -> None:
        """The first click on either button gives `first`."""
        self._step, self._first, self.edit.signed = step, first, signed
        self.edit.clear()
        self.edit.setAccessibleName(prompt)
        set_look(self.edit, "invalid", False)

    def refuse(self) -> None:
        set_look(self.edit, "invalid", True)
        self.edit.setFocus()
        self.edit.selectAll()

    def _stepper(self, sign: str, name: str, by: int) -> QPushButton:
        made = button(sign, lambda: self._move(by))
        made.setAccessibleName(name)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        made.setAutoRepeat(True)
        return made

    def _move(self, by: int) -> None:
        try:
            number = parse_fraction(self.edit.text()) + by * Fraction(self._step)
        except BadAmount:
            number = Fraction(self._first)
        self.edit.setText(format_short(float(number)))
        set_look(self.edit, "invalid", False)
