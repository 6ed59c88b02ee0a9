"""Every question about an account's stored rounds. Any thread may ask."""

import threading
from collections.abc import Callable, Collection
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy.orm import Session

from blackjack import RoundRecord
from blackjack_ui.play.history import reports
from blackjack_ui.play.history.grading import grade_backlog
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.records.game.rounds import load_record
from blackjack_ui.records.history import Progress, figures, listing, mistakes, rankings, unreported
from blackjack_ui.records.history.balance_series import balance_series
from blackjack_ui.records.history.counting import counting_record, has_counted
from blackjack_ui.records.history.export import Export, Format
from blackjack_ui.records.history.grades import Backlog
from blackjack_ui.records.history.selection import EVERYTHING, RuleSet, Selection, rule_sets
from blackjack_ui.records.names import name_key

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
    rule_sets = _reading(rule_sets)
    latest_rounds = _reading(listing.latest_rounds)
    round_numbers = _reading(listing.round_numbers)
    result_keys = _reading(listing.result_keys)
    round_results = _reading(listing.round_results)
    totals = _reading(figures.totals)
    totals_by_player = _reading(figures.totals_by_player)
    extremes = _reading(figures.extremes)
    move_stats = _reading(figures.move_stats)
    fairness = _reading(figures.fairness)
    balance_series = _reading(balance_series)
    latest_mistakes = _reading(mistakes.latest_mistakes)
    costliest_mistakes = _reading(mistakes.costliest_mistakes)
    weak_spots = _reading(mistakes.weak_spots)
    counting_record = _reading(counting_record)
    has_counted = _reading(has_counted)
    by_profit = _reading(rankings.by_profit)
    by_skill = _reading(rankings.by_skill)
    count_ungraded = _reading(Backlog().count)
    review_so_far = _reading(reports.review_so_far)
    report = _reading(reports.report)
    listed = _reading(reports.listed)

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self.begin_visit()
        store.subscribers.append(self._follow_undo)

    @property
    def rounds_settled(self) -> int:
        """The number of the last stored round. A first play that was taken back has its own."""
        return self._store.state.rounds_settled

    def is_garbled(self, number: int) -> bool:
        """Whether a query has had to pass over this round."""
        return number in self._store.database.health.garbled_rounds

    def begin_visit(self) -> None:
        self._visit_start = self.rounds_settled + 1

    @property
    def visit(self) -> range:
        """The numbers of the rounds that were settled since `begin_visit`."""
        return range(self._visit_start, self.rounds_settled + 1)

    @property
    def rounds_in_visit(self) -> int:
        """A round that was played again counts once."""
        return len(self.round_numbers(None, Selection(numbers=self.visit, kept=True)))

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
    ) -> list[reports.PlayerReview]:
        """Grade the people's part in some rounds, which takes a while, and review each person."""
        people = [each.id for each in self._store.state.players.values() if not each.computer]
        self.grade(progress, stop, numbers=numbers, player_ids=people)
        return self.review_so_far(numbers)

    def export(
        self, format: Format, player_id: int | None = None, selection: Selection = EVERYTHING
    ) -> Export:
        """Ready to `write` or `save`."""
        return Export(self._store.database, format, player_id, selection)

    def find_rule_set(self, name: str) -> RuleSet | None:
        played = self.rule_sets().values()
        return next((each for each in played if name_key(each.name) == name_key(name)), None)

    def _follow_undo(self, _change: Change) -> None:
        self._visit_start = min(self._visit_start, self.rounds_settled + 1)
