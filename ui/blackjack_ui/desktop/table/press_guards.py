"""One press is one move, for the person who meant it."""

import time

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from blackjack_ui.desktop.common.keys import DOUBLE_PRESS_MS

QUIET_MS = 800
"""A pause this long ends a run of presses."""
_SLOWEST_RUN_MS = 1200
_MISSED_BEAT = 1.5


class TurnGuard(QTimer):
    """Refuses the moves that were meant for the person before. It times out when it is done."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, singleShot=True)
        self.awaits_quiet = False
        self._pressed_at = 0.0
        self._quiet_ms = QUIET_MS
        self.timeout.connect(self.release)

    def pass_turn(self, *, by_itself: bool = False) -> None:
        """Someone who ends their own turn may press twice. Someone whose hand ends `by_itself`
        may go on pressing for any length of time."""
        self.awaits_quiet = by_itself
        if not by_itself:
            self.start(DOUBLE_PRESS_MS)

    def cards_landed(self) -> None:
        """Only now can they see that the hand is over."""
        if self.awaits_quiet:
            self.start(self._quiet_ms)

    def admits_press(self) -> bool:
        now = time.monotonic()
        beat_ms, self._pressed_at = (now - self._pressed_at) * 1000, now
        in_a_run = beat_ms < _SLOWEST_RUN_MS
        self._quiet_ms = max(QUIET_MS, round(beat_ms * _MISSED_BEAT) if in_a_run else 0)
        if self.awaits_quiet:
            self.start(self._quiet_ms)
        return not self.isActive()

    def release(self) -> None:
        self.stop()
        self.awaits_quiet = False


class ClickShield(QWidget):
    """Lies where a button was, so that a run of clicks on it misses what takes its place."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._bar = parent
        self._run = QTimer(parent, singleShot=True)
        self._run.timeout.connect(self.hide)
        self.hide()

    def note_click(self, button: QWidget) -> None:
        self.hide()
        self.setGeometry(QRect(button.mapTo(self._bar, QPoint()), button.size()))
        self._run.start(QUIET_MS)

    def cover(self) -> None:
        """The buttons have just been replaced."""
        self.setVisible(self._run.isActive())
        self.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._run.start(QUIET_MS)
