"""Slow work off the GUI thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from shiboken6 import isValid

T = TypeVar("T")

_threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="background")
_unfinished: set[Future[Any]] = set()


class _Courier(QObject):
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


def _courier() -> _Courier:
    app = QCoreApplication.instance()
    return (app and app.findChild(_Courier)) or _Courier()


class Background(QObject):
    """Runs one job at a time for its parent. A new job, `drop` or the parent's end makes the
    earlier result stale, and a stale result is never delivered."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Future[Any] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Call `work` in a thread, then `done` with its result or `failed` with its exception on
        the GUI thread. With no `failed`, the exception is raised there. `work` touches no widget.
        """
        self.drop()
        courier = _courier()
        job = self._job = _threads.submit(work)
        _unfinished.add(job)

        def deliver() -> None:
            _unfinished.discard(job)
            if not isValid(self) or job is not self._job:
                return
            self._job = None
            error = job.exception()
            if failed and isinstance(error, Exception):
                failed(error)
            elif error:
                raise error
            elif done:
                done(job.result())

        # The thread must not hold the last reference to a widget, or it would free it.
        deliveries = [deliver]
        job.add_done_callback(lambda _: courier.send(deliveries.pop()))

    def drop(self) -> None:
        job, self._job = self._job, None
        if job:
            job.cancel()


def wait_for_background(owner: QObject) -> None:
    """Drop the jobs of all that `owner` holds, and let them end before their file is closed."""
    for background in owner.findChildren(Background):
        background.drop()
    wait([job for job in _unfinished if not job.cancelled()])
