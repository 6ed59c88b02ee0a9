"""Working through the rounds that have no grade yet."""

import threading
from collections.abc import Sequence
from contextlib import closing, nullcontext

from blackjack_ui.play.history.worker import Worker
from blackjack_ui.records.history.gradable import Graded, Ungraded
from blackjack_ui.records.history.grades import Backlog, store_grades
from blackjack_ui.records.history.progress import Progress, unreported
from blackjack_ui.records.storage.database import Database

BATCH = 40
"""Results to a transaction: few, since a move would have to wait for it."""
WORTH_A_PROCESS = 200
"""Fewer results than this are graded before a new process would have its tables ready."""
ALL_UNGRADED = Backlog()


def grade_backlog(
    database: Database,
    backlog: Backlog = ALL_UNGRADED,
    progress: Progress = unreported,
    stop: threading.Event | None = None,
) -> int:
    """Grade and keep, newest first, until nothing is left or `stop` is set, and return how many
    results that was. Play may go on meanwhile in another thread."""
    stop = stop or threading.Event()
    with database.read() as session:
        total = backlog.count(session)
    if not total:
        return 0
    done = 0
    progress(done, total)
    with closing(Worker()) if total >= WORTH_A_PROCESS else nullcontext() as worker:
        while not stop.is_set():
            with database.read() as session:
                work = backlog.newest(session, BATCH)
            grades = (worker.grade if worker else _mark_here)(work, stop) if work else None
            if grades is None:
                break
            with database.write() as session:
                store_grades(session, work, grades)
            done += len(work)
            progress(done, max(done, total))
    return done


def _mark_here(work: Sequence[Ungraded], stop: threading.Event) -> list[Graded] | None:
    from blackjack_ui.play.history.grade_result import mark_result  # It needs NumPy.

    grades = [mark_result(result) for result in work if not stop.is_set()]
    return None if stop.is_set() else grades
