"""What the trainer's pages have in common."""

import time
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLayout, QWidget

from blackjack_ui.desktop.common.keys import is_plain_press
from blackjack_ui.desktop.common.widgets import (
    ElidedLabel,
    Part,
    announce,
    column,
    combo,
    label,
    panel,
    row,
    set_look,
)
from blackjack_ui.desktop.table.controls import DOUBLE_PRESS_MS
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.drill_history import Logbook, Score

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
GO_ON = (Qt.Key.Key_Space, *ENTER)
_SIDE_WIDTH = 330


class Page(QWidget):
    """It works between `begin` and `stop`, and stops by itself when it is hidden."""

    def __init__(self, sitting: Sitting, logbook: Logbook) -> None:
        super().__init__()
        self.sitting, self.logbook = sitting, logbook
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def begin(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # A window that is minimised comes back with no `begin`.
            self.stop()


class DrillPage(Page):
    """A stage, a bar under it that asks and tells, and a side panel."""

    def __init__(self, sitting: Sitting, logbook: Logbook) -> None:
        super().__init__(sitting, logbook)
        self.prompt = ElidedLabel(role="prompt")
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice = label(role="muted", wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.scores = ScoreBoard()
        self._answered_at = 0.0

    @property
    def just_answered(self) -> bool:
        """A press now would be the second half of a double press."""
        return time.monotonic() - self._answered_at < DOUBLE_PRESS_MS / 1000

    def note_press(self) -> None:
        self._answered_at = time.monotonic()

    def lay_out(self, stage: QWidget, controls: QWidget, *side: Part) -> None:
        controls.setFixedHeight(52)
        bar = panel(column(self.prompt, self.notice, controls, spacing=5, margin=10), "bar")
        beside = panel(column(*side, spacing=10, margin=16), "side")
        beside.setFixedWidth(_SIDE_WIDTH)
        self.setLayout(row((column((stage, 1), bar, spacing=0), 1), beside, spacing=0))

    def ask(self, prompt: str) -> None:
        self.prompt.setText(prompt)
        announce(self, prompt)

    def say(self, notice: str, role: str = "muted") -> None:
        self.notice.setText(notice)
        set_look(self.notice, "role", role)
        announce(self, notice)

    def take_keys(self) -> None:
        """Unless someone is going through a list with the arrow keys."""
        if self.isVisible() and not isinstance(QApplication.focusWidget(), QComboBox):
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_plain_press(event):
            self.key_pressed(event)
        if event.key() == Qt.Key.Key_Escape:
            self.setFocus()

    def key_pressed(self, event: QKeyEvent) -> None:
        raise NotImplementedError


class ScoreBoard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.right, self.streak = label(role="figure"), label(role="figure")
        self.setLayout(
            row((captioned("Right", self.right), 3), (captioned("In a row", self.streak), 2))
        )
        self.show_score(Score())

    def show_score(self, score: Score) -> None:
        self.right.setText(f"{score.right:,} of {score.asked:,}" if score.asked else "–")
        self.streak.setText(f"{score.streak:,}")


def setting(name: str, choices: Iterable[tuple[str, object]], chosen: object = None) -> QComboBox:
    """A list that a click does not take the keyboard to, where H would choose "Hard"."""
    made = combo(name, choices)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCurrentIndex(max(0, made.findData(chosen)))
    return made


def captioned(caption: str, widget: QWidget) -> QLayout:
    return column(label(caption, "caption"), widget, spacing=2)
