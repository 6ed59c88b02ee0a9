"""The bar under the felt: what is asked, the controls that answer it, and undo."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QPushButton, QStackedWidget, QWidget

from blackjack_ui.desktop.common.keys import DOUBLE_PRESS_MS
from blackjack_ui.desktop.common.move_bar import KeyButton, MoveBar
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    button,
    column,
    holder,
    label,
    literal,
    plain_tip,
    row,
    set_look,
)
from blackjack_ui.desktop.table.bet_strip import BetStrip
from blackjack_ui.desktop.table.questions import CountQuiz, InsuranceStrip, WarningStrip
from blackjack_ui.play.sitting import Sitting

_NARROWEST = 700
_TOP_ROW = 30
_UNDO_WIDTH = 224


class Controls(QFrame):
    play_on_requested = Signal()

    def __init__(self, sitting: Sitting, overlay: QWidget) -> None:
        super().__init__()
        self._sitting = sitting
        self.setProperty("role", "bar")
        self.prompt = ElidedLabel(role="prompt", keep_end=True)
        # Fixed heights: a suit or another script brings a taller font, which would jog the felt.
        self.prompt.setFixedHeight(_TOP_ROW)
        self.notice = label(role="muted", wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.notice.setMinimumHeight(22)
        self.hint_button = _small_button("Hint  ?")
        self.undo_button = _small_button("Undo")
        self.undo_button.setFixedWidth(_UNDO_WIDTH)  # So that it stays under the pointer.
        self.back_button = _small_button("Back to my decision")
        self.back_button.setAccessibleName("Back to my last decision")
        self.back_button.setToolTip("Back to my last decision: undo all that followed it")
        self.redo_button = _small_button("Redo")
        self.bets = BetStrip(sitting, overlay)
        self.moves = MoveBar()
        self.insurance = InsuranceStrip()
        self.warning = WarningStrip()
        self.quiz = CountQuiz()
        self.play_on_button = KeyButton("Play on", "Space", self.play_on_requested.emit, "primary")
        self.paused = holder(row(STRETCH, self.play_on_button, STRETCH))
        self._strips = QStackedWidget()
        self._strips.setFixedHeight(58)
        self._strips.setMinimumWidth(_NARROWEST)
        for strip in (self.bets, self.moves, self.insurance, self.warning, self.quiz, self.paused):
            self._strips.addWidget(strip)
        self._settling = QTimer(self, singleShot=True, interval=DOUBLE_PRESS_MS)
        self._settling.timeout.connect(self._accept_clicks)
        undoing = (self.undo_button, self.back_button, self.redo_button)
        top = row((self.prompt, 1), *undoing, self.hint_button, spacing=6)
        layout = column(top, self._strips, self.notice, spacing=5)
        layout.setContentsMargins(14, 8, 14, 6)
        self.setLayout(layout)

    @property
    def strip(self) -> QWidget:
        return self._strips.currentWidget() or self.bets

    def show_strip(self, strip: QWidget) -> None:
        """For a moment it ignores the mouse, or a double click would land on other controls."""
        if strip is not self.strip:
            self._strips.setCurrentWidget(strip)
            if self.isVisible():
                self._strips.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
                self._settling.start()

    def say(self, text: str, role: str = "muted") -> None:
        """Fill the line at the bottom. All but the muted tips are read out."""
        self.notice.setText(text)
        set_look(self.notice, "role", role)
        if role != "muted":
            announce(self.notice, text)

    def show_undo(self) -> None:
        sitting = self._sitting
        undo, redo = sitting.table.undo_label, sitting.table.redo_label
        text = f"Undo {undo}" if undo else "Undo"
        fitted = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, _UNDO_WIDTH - 24)
        self.undo_button.setText(literal(fitted))
        keys = QKeySequence.StandardKey
        _offer(self.undo_button, "Undo", undo, QKeySequence(keys.Undo))
        _offer(self.redo_button, "Redo", redo, QKeySequence(keys.Redo))
        self.back_button.setEnabled(undo is not None)
        for control in (self.undo_button, self.back_button, self.redo_button):
            control.setVisible(sitting.table.allow_undo)

    def hold_undo(self) -> None:
        """While cards are in the air, the button must not name one that has yet to land."""
        self.undo_button.setText("Undo")
        self.undo_button.setAccessibleName("Undo")
        self.undo_button.setToolTip("")

    def _accept_clicks(self) -> None:
        self._strips.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)


def _small_button(text: str) -> QPushButton:
    made = button(text, role="small")
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setFixedHeight(_TOP_ROW)
    return made


def _offer(control: QPushButton, verb: str, what: str | None, keys: QKeySequence) -> None:
    shortcut = keys.toString(QKeySequence.SequenceFormat.NativeText)
    tip = f"{verb} {what}: {shortcut}" if what else f"There is nothing to {verb.lower()}."
    control.setEnabled(what is not None)
    control.setToolTip(plain_tip(tip))
    control.setAccessibleName(f"{verb} {what}" if what else verb)
