"""A process that grades, so that a long backlog takes nothing from the game's own.

It opens no file: work comes down a pipe, and when the game ends, however it ends, the pipe
closes and the worker ends too.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from blackjack_ui.records.errors import RecordsError
from blackjack_ui.records.history.gradable import Graded, Ungraded

_POLL_SECONDS = 0.02


class GradingFailed(RecordsError):
    """The worker could not start, or died. What it had graded is kept."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"Could not grade the rounds: {cause}.")


class Worker:
    def __init__(self) -> None:
        # Forking would copy the game's threads, locks and open database.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        try:
            with theirs:
                self._process.start()
        except OSError as error:
            raise GradingFailed(f"no process could be started ({error.strerror})") from error

    def mark(self, work: Sequence[Ungraded], stop: threading.Event) -> list[Graded] | None:
        """The grades, or `None` as soon as `stop` is set."""
        try:
            self._pipe.send(work)
            while not self._pipe.poll(_POLL_SECONDS):
                if stop.is_set():
                    return None
            grades: list[Graded] = self._pipe.recv()
        except (EOFError, OSError) as error:
            raise GradingFailed("the grading process stopped unexpectedly") from error
        return grades

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self._pipe.close()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to answer.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with suppress(EOFError, OSError):
        work = pipe.recv()  # Before the slow import, or the sender would wait for it.
        from blackjack_ui.play.history.grade_result import mark_result

        while True:
            pipe.send([mark_result(result) for result in work])
            work = pipe.recv()
