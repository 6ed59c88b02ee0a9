"""Fields for a tag, an index or a count, and for a ramp's bet."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QAbstractSpinBox, QDoubleSpinBox, QSpinBox

from blackjack import BadAmount
from blackjack.systems import LARGEST_BET
from blackjack.translation import gettext
from blackjack_ui.desktop.common.errors import report
from blackjack_ui.text.numbers import (
    format_count,
    format_number,
    parse_half_count,
    parse_typed_dollars,
)


class CountBox(QDoubleSpinBox):
    """It shows its sign. What it cannot take is refused aloud, and its value stays."""

    def __init__(self, name: str, most: int, *, halves: bool = False) -> None:
        super().__init__()
        self._halves = halves
        self.setAccessibleName(name)
        self.setDecimals(1)
        self.setRange(-most, most)
        self.setSingleStep(0.5 if halves else 1)
        self.setKeyboardTracking(False)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_count(self, count: float) -> None:
        """Without a signal."""
        with QSignalBlocker(self):
            self.setValue(count)

    def textFromValue(self, value: float) -> str:
        return format_count(value)

    def valueFromText(self, text: str) -> float:
        count = self._read(text)
        return self.value() if count is None else count

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state = QValidator.State
        return state.Intermediate if self._read(text) is None else state.Acceptable, text, position

    def fixup(self, text: str) -> str:
        message = (
            gettext("{field}: type a whole or half number from {least} to {most}.")
            if self._halves
            else gettext("{field}: type a whole number from {least} to {most}.")
        )
        least, most = format_count(self.minimum()), format_count(self.maximum())
        _refuse(self, message.format(field=self.accessibleName(), least=least, most=most))
        return text

    def _read(self, text: str) -> float | None:
        try:
            count = parse_half_count(text)
        except BadAmount:
            return None
        fits = abs(count) <= self.maximum() and not count % self.singleStep()
        return count if fits else None


class BetBox(QSpinBox):
    """Qt's own would drop the mark from "2,5" as it is typed, and take 25."""

    def __init__(self, name: str, step: int) -> None:
        super().__init__(maximum=LARGEST_BET, singleStep=step)
        self.setAccessibleName(name)
        self.setKeyboardTracking(False)
        self.setSpecialValueText(gettext("Sit out"))

    def textFromValue(self, value: int) -> str:
        return format_number(value)

    def valueFromText(self, text: str) -> int:
        bet = self._read(text)
        return self.value() if bet is None else bet

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state = QValidator.State
        return state.Intermediate if self._read(text) is None else state.Acceptable, text, position

    def fixup(self, text: str) -> str:
        message = gettext("{field}: type a whole number from {least} to {most}.")
        most = format_number(self.maximum())
        _refuse(self, message.format(field=self.accessibleName(), least=0, most=most))
        return text

    def _read(self, text: str) -> int | None:
        try:
            bet = 0 if text == self.specialValueText() else parse_typed_dollars(text)
        except BadAmount:
            return None
        return bet if 0 <= bet <= self.maximum() else None


def _refuse(box: QAbstractSpinBox, message: str) -> None:
    """Taking the cursor back lets go of a button being clicked, which would use the old value."""

    def offer_again() -> None:
        if box.isVisible():
            box.setFocus()
            box.selectAll()  # Or a 2 typed after the old +1 would make +12.

    report(box, BadAmount(message))
    QTimer.singleShot(0, box, offer_again)
