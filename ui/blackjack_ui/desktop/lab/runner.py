"""Running the Lab's experiments off the GUI thread."""

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from blackjack.simulation import WorkerFailed
from blackjack.simulation.outlook import Floats
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.lab.form import Request
from blackjack_ui.play.lab.experiment import Findings

POLL_MILLISECONDS = 100


@dataclass(frozen=True)
class Answer:
    request: Request
    findings: Findings
    hours: Floats
    paths: Floats


@dataclass
class _Run:
    """All that the two threads share. Each run has its own, so a cancelled one disturbs nothing."""

    requests: Sequence[Request] = ()
    done: int = 0
    stop: threading.Event = field(default_factory=threading.Event)
    started: float = field(default_factory=time.monotonic)

    def work(self) -> list[Answer]:
        answers = []
        for request in self.requests:
            findings = request.experiment.run(partial(self._note, self.done), self.stop.is_set)
            answers.append(Answer(request, findings, *findings.outlook.paths()))
        return answers

    def _note(self, before: int, done: int) -> None:
        self.done = before + done


class Runner(QObject):
    progressed = Signal(float, float)
    """The fraction that is done, and the seconds that it took."""
    answered = Signal(list)
    failed = Signal(str)
    ended = Signal()
    """Comes first, however a run ends."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job, self._run = Task(self), _Run()
        self._poll = QTimer(self, interval=POLL_MILLISECONDS)
        self._poll.timeout.connect(self._report)

    @property
    def busy(self) -> bool:
        return self._job.busy

    def start(self, requests: Sequence[Request]) -> None:
        self._run = _Run(requests)
        self.destroyed.connect(self._run.stop.set)
        self._job.run(self._run.work, self._finish, self._fail)
        self._poll.start()
        self._report()

    def cancel(self) -> None:
        if self.busy:
            self._run.stop.set()
            self._job.cancel()
            self._end()

    def _report(self) -> None:
        run = self._run
        total = sum(request.experiment.rounds for request in run.requests)
        self.progressed.emit(run.done / total, time.monotonic() - run.started)

    def _end(self) -> None:
        self._poll.stop()
        self.ended.emit()

    def _finish(self, answers: list[Answer]) -> None:
        self._end()
        self.answered.emit(answers)

    def _fail(self, error: Exception) -> None:
        self._end()
        if not isinstance(error, WorkerFailed):
            raise error
        self.failed.emit(str(error))
