"""A process that grades, so that a long backlog takes nothing from the game's own.

It opens no file: work comes down a pipe, and when the game ends, however it ends, the pipe
closes and the worker ends too.
"""

import threading
from collections.abc import Iterator, Sequence

from blackjack.children import Child, reports
from blackjack.translation import gettext
from blackjack_ui.play.history.grade_result import mark_result
from blackjack_ui.records.errors import RecordsError
from blackjack_ui.records.history.gradable import Graded, Ungraded

_POLL_SECONDS = 0.02


class GradingFailed(RecordsError):
    """The worker could not start, or died. What it had graded is kept."""


class Worker:
    def __init__(self) -> None:
        try:
            self._child = Child()
        except OSError as error:
            message = gettext("Could not grade the rounds: no process could be started ({cause}).")
            raise GradingFailed(message.format(cause=error.strerror)) from error

    def grade(self, work: Sequence[Ungraded], stop: threading.Event) -> list[Graded] | None:
        """The grades, or `None` as soon as `stop` is set."""
        grades: list[Graded] | None = None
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


def _graded(work: Sequence[Ungraded]) -> Iterator[list[Graded]]:
    yield [mark_result(result) for result in work]
