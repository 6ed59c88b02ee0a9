"""Slow work off the GUI thread."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from shiboken6 import isValid

from blackjack_ui.desktop.common.errors import report

T = TypeVar("T")

# Enough that work which lasts minutes never keeps a hint waiting.
_threads = ThreadPoolExecutor(max_workers=16, thread_name_prefix="task")


class _Dispatcher(QObject):
    """Carries results to the GUI thread. It outlives every screen, so a thread never signals
    an object that is being deleted."""

    _arrived = Signal()

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self._deliveries: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def send(self, delivery: Callable[[], None]) -> None:
        self._deliveries.put(delivery)
        self._arrived.emit()

    def _deliver(self) -> None:
        self._deliveries.get()()


def _dispatcher() -> _Dispatcher:
    app = QCoreApplication.instance()
    return (app and app.findChild(_Dispatcher)) or _Dispatcher()


class Task(QObject):
    """Runs one piece of work at a time for its parent. New work, `cancel` or the parent's end
    makes the earlier work stale: it is asked to stop, and no more is heard of it."""

    progressed = Signal(int, int)
    """How many are done, and how many there are."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._current: Future[Any] | None = None
        self._unfinished: dict[Future[Any], threading.Event] = {}
        self.destroyed.connect(partial(_stop_all, self._unfinished))

    @property
    def busy(self) -> bool:
        return self._current is not None

    def run(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Call `work` in a thread, then `done` with its result or `failed` with its exception on
        the GUI thread. With no `failed`, the exception goes to `report`. `work` touches no widget.
        """
        self.run_with_progress(lambda _progress, _stop: work(), done, failed)

    def run_with_progress(
        self,
        work: Callable[[Callable[[int, int], object], threading.Event], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """As `run`, for long work: it is given a function to tell its progress to, and an event
        that is set when it should stop."""
        self.cancel()
        dispatcher, stop = _dispatcher(), threading.Event()

        def tell(count: int, total: int) -> None:
            if isValid(self) and future is self._current:
                self.progressed.emit(count, total)

        def finish() -> None:
            listeners.clear()
            del self._unfinished[future]
            if not isValid(self) or future is not self._current:
                return
            self._current = None
            error = future.exception()
            if failed and isinstance(error, Exception):
                failed(error)
            elif error:
                report(self, error)
            elif done:
                done(future.result())

        # The thread must not hold the last reference to a widget, or it would free it. So it
        # reaches them only through this, which the GUI thread empties.
        listeners: dict[str, Callable[..., None]] = {"tell": tell, "finish": finish}

        def send(name: str, *values: int) -> None:
            dispatcher.send(lambda: listeners[name](*values))

        future = self._current = _threads.submit(work, partial(send, "tell"), stop)
        self._unfinished[future] = stop
        future.add_done_callback(lambda _: send("finish"))

    def cancel(self) -> None:
        self._current = None
        _stop_all(self._unfinished)

    def shut_down(self) -> None:
        """Cancel, and wait until the work has let go of the account."""
        self.cancel()
        wait([future for future in self._unfinished if not future.cancelled()])


def shut_down_tasks(owner: QObject) -> None:
    """End all the work that `owner` and its children began, before their file is closed."""
    tasks = owner.findChildren(Task)
    for task in tasks:
        task.cancel()
    for task in tasks:
        task.shut_down()


def _stop_all(unfinished: dict[Future[Any], threading.Event], *_destroyed: object) -> None:
    for future, stop in unfinished.items():
        stop.set()
        future.cancel()
