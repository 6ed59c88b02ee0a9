"""Answer time."""

import time

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

_AWAY = (QEvent.Type.Hide, QEvent.Type.WindowDeactivate)
_BACK = (QEvent.Type.Show, QEvent.Type.WindowActivate)


class Stopwatch(QObject):
    """It stands still while its page is hidden, or the window is minimised or behind another."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page, self._before = page, 0.0
        self._since: float | None = None
        page.installEventFilter(self)

    @property
    def seconds(self) -> float:
        return self._before + (0 if self._since is None else time.monotonic() - self._since)

    def restart(self) -> None:
        self._before = 0.0
        self._since = None if self._since is None else time.monotonic()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _AWAY:
            self._before, self._since = self.seconds, None
        elif event.type() in _BACK and self._since is None and self._page.isVisible():
            self._since = time.monotonic()
        return False
