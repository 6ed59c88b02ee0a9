"""Working through the rounds that have no grade yet."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, nullcontext

from blackjack.children import Child, reports
from blackjack.translation import gettext
from blackjack_ui.play.history.grade_result import grade_result
from blackjack_ui.records.errors import RecordsError, is_garbled
from blackjack_ui.records.history import Progress, unreported
from blackjack_ui.records.history.grades import Backlog, ResultGrade, UngradedResult, store_grades
from blackjack_ui.records.storage.database import Database

BATCH = 40
"""Results to a transaction: few, since a move would have to wait for it."""
WORTH_A_PROCESS = 200
"""Fewer results than this are graded before a new process would have its tables ready."""
ALL_UNGRADED = Backlog()
_POLL_SECONDS = 0.02
_Grades = list[ResultGrade | None]


def grade_backlog(
    database: Database,
    backlog: Backlog = ALL_UNGRADED,
    progress: Progress = unreported,
    stop: threading.Event | None = None,
) -> int:
    """Grade and keep, newest first, until nothing is left or `stop` is set, and return how many
    results that was. Play may go on meanwhile in another thread. A file that takes no writes
    keeps the grades that it has."""
    stop = stop or threading.Event()
    with database.read() as session:
        total = backlog.count(session)
    if not total or not database.writable:
        return 0
    done = 0
    progress(done, total)
    with closing(GradingProcess()) if total >= WORTH_A_PROCESS else nullcontext() as process:
        while not stop.is_set():
            with database.read() as session:
                work = backlog.newest(session, BATCH)
            grades = (process.grade if process else _grade_here)(work, stop) if work else None
            if grades is None:
                break
            with database.write() as session:
                store_grades(session, work, grades)
            done += len(work)
            progress(done, max(done, total))
    return done


def _grade_unless_garbled(result: UngradedResult) -> ResultGrade | None:
    """Each card of a round may be a card, and yet they cannot all have been dealt."""
    try:
        return grade_result(result)
    except Exception as error:
        if is_garbled(error):
            return None
        raise


def _grade_here(work: Sequence[UngradedResult], stop: threading.Event) -> _Grades | None:
    grades = [_grade_unless_garbled(result) for result in work if not stop.is_set()]
    return None if stop.is_set() else grades


class GradingFailed(RecordsError):
    """The process could not start, or died. What it had graded is kept."""


class GradingProcess:
    """It keeps a long backlog from slowing the game. It opens no file: work comes down a pipe,
    and when the game ends, however it ends, the pipe closes and the process ends too."""

    def __init__(self) -> None:
        try:
            self._child = Child()
        except OSError as error:
            message = gettext("Could not grade the rounds: no process could be started ({cause}).")
            raise GradingFailed(message.format(cause=error.strerror)) from error

    def grade(self, work: Sequence[UngradedResult], stop: threading.Event) -> _Grades | None:
        """The grades, or `None` as soon as `stop` is set."""
        grades: _Grades | None = None
        try:
            while grades is None and not stop.is_set():
                for _, grades in reports([self._child], _POLL_SECONDS):
                    if grades is None:
                        self._child.run(_graded, work)
        except OSError as error:
            message = gettext(
                "Could not grade the rounds: the grading process stopped unexpectedly."
            )
            raise GradingFailed(message) from error
        return grades

    def close(self) -> None:
        self._child.close()


def _graded(work: Sequence[UngradedResult]) -> Iterator[_Grades]:
    yield [_grade_unless_garbled(result) for result in work]
