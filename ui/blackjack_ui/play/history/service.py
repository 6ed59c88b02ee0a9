"""Every question about an account's stored rounds. Any thread may ask."""

import threading
from collections.abc import Callable, Collection
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy.orm import Session

from blackjack import RoundRecord
from blackjack_ui.play.history.grading import grade_backlog
from blackjack_ui.play.history.summary import PlayerReview, review_rounds, reviews_so_far
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.records.game.rounds import load_record
from blackjack_ui.records.history import figures, mistakes, overview
from blackjack_ui.records.history.grades import Backlog
from blackjack_ui.records.history.progress import Progress, unreported

P = ParamSpec("P")
T = TypeVar("T")


def _reading(query: Callable[Concatenate[Session, P], T]) -> Callable[Concatenate["History", P], T]:
    """A query of `records` as a method, which gives it its session."""

    def method(self: "History", /, *args: P.args, **kwargs: P.kwargs) -> T:
        with self._store.database.read() as session:
            return query(session, *args, **kwargs)

    return method


class History:
    record = _reading(load_record)
    latest_rounds = _reading(overview.latest_rounds)
    totals_by_player = _reading(figures.totals_by_player)
    latest_mistakes = _reading(mistakes.latest_mistakes)

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self.begin_visit()
        store.subscribers.append(self._follow_undo)

    @property
    def rounds_settled(self) -> int:
        """Also the number of the last stored round."""
        return self._store.state.rounds_settled

    def begin_visit(self) -> None:
        self._visit_start = self.rounds_settled + 1

    @property
    def visit(self) -> range:
        """The numbers of the rounds that were settled since `begin_visit`."""
        return range(self._visit_start, self.rounds_settled + 1)

    def last_record(self) -> RoundRecord | None:
        return self.record(self.rounds_settled)

    def grade(
        self,
        progress: Progress = unreported,
        stop: threading.Event | None = None,
        *,
        numbers: range | None = None,
        player_ids: Collection[int] | None = None,
    ) -> int:
        """Grade some rounds of some players, by default all, and return how many results."""
        return grade_backlog(self._store.database, Backlog(numbers, player_ids), progress, stop)

    def review(
        self, numbers: range, progress: Progress = unreported, stop: threading.Event | None = None
    ) -> list[PlayerReview]:
        return review_rounds(self._store.database, numbers, progress, stop)

    def review_so_far(self, numbers: range) -> list[PlayerReview]:
        return reviews_so_far(self._store.database, numbers)

    def _follow_undo(self, _change: Change) -> None:
        self._visit_start = min(self._visit_start, self.rounds_settled + 1)
