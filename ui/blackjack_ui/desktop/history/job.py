"""Long work that shows its progress and can be stopped."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from blackjack_ui.records.errors import RecordsError
from blackjack_ui.records.history.progress import Progress

Work = Callable[[Progress, threading.Event], object]
_LOOK_EVERY_MS = 50


@dataclass
class _Run:
    """All that the thread holds: no Qt object, so a screen can go while it runs."""

    stop: threading.Event = field(default_factory=threading.Event)
    progress: tuple[int, int] = (0, 0)
    result: object = None
    error: Exception | None = None

    def do(self, work: Work) -> None:
        try:
            self.result = work(self._note, self.stop)
        except Exception as error:
            self.error = error

    def _note(self, done: int, total: int) -> None:
        self.progress = (done, total)


_Runs = list[tuple[_Run, threading.Thread]]


class Job(QObject):
    """One piece of work at a time, in a thread of its own: it may last minutes, and so must not
    take one of the few that hints and queries share. Its timer runs only meanwhile."""

    progressed = Signal(int, int)
    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._runs: _Runs = []
        self._told = (0, 0)
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)
        self.destroyed.connect(partial(_stop_all, self._runs))

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, work: Work) -> None:
        self.cancel()
        run, self._told = _Run(), (0, 0)
        thread = threading.Thread(target=run.do, args=(work,), daemon=True)
        self._runs[:] = [*(each for each in self._runs if each[1].is_alive()), (run, thread)]
        thread.start()
        self._timer.start()

    def cancel(self) -> None:
        """Ask the work to stop. No more is heard of it."""
        self._timer.stop()
        _stop_all(self._runs)

    def shut_down(self) -> None:
        """Cancel, and wait until the work has let go of the account."""
        self.cancel()
        for _, thread in self._runs:
            thread.join()

    def _look(self) -> None:
        run, thread = self._runs[-1]
        if thread.is_alive():
            if run.progress != self._told:
                self._told = run.progress
                self.progressed.emit(*self._told)
            return
        self._timer.stop()
        if run.error is None:
            self.finished.emit(run.result)
            return
        self.failed.emit(str(run.error))
        if not isinstance(run.error, RecordsError):
            raise run.error


def _stop_all(runs: _Runs, *_destroyed: object) -> None:
    for run, _ in runs:
        run.stop.set()
