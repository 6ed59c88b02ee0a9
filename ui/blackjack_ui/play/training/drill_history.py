"""Who trains, their stored answers, and what those add up to."""

import heapq
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from blackjack_ui.play.badges.service import Badges
from blackjack_ui.play.history import Mistake
from blackjack_ui.play.history.service import History
from blackjack_ui.play.table import Player
from blackjack_ui.play.table.roster import Roster
from blackjack_ui.play.training.mastery import Mastery
from blackjack_ui.play.training.scorecard import Scorecard, readable_scorecards, scorecard_to_stored
from blackjack_ui.play.training.topics import topic_of
from blackjack_ui.records.game.answers import Answer, Drill, answers, store_answer
from blackjack_ui.records.game.trainer import (
    drill_options,
    store_drill_option,
    store_scorecard,
    stored_scorecards,
)
from blackjack_ui.records.storage.database import Database

__all__ = ["Drill", "DrillHistory", "DrillProgress", "DrillScore", "Training"]

_REAL_MISTAKES = 300
_ROUNDS_TO_GRADE = 100
_MOST_POINTS = 150
_WINDOWS = {Drill.STRATEGY: 50, Drill.INDEX: 30, Drill.FLASH: 10, Drill.DECK_RUN: 5, Drill.TRAY: 15}


@dataclass(frozen=True)
class DrillScore:
    """Of one go at a drill."""

    asked: int = 0
    right: int = 0
    streak: int = 0

    def after(self, correct: bool) -> "DrillScore":
        return DrillScore(self.asked + 1, self.right + correct, self.streak + 1 if correct else 0)


@dataclass(frozen=True)
class ProgressPoint:
    """How the latest answers stood after so many in all."""

    answers: int
    accuracy: float
    seconds: float


@dataclass(frozen=True)
class DrillProgress:
    window: int
    """How many of the latest answers make a point."""
    points: tuple[ProgressPoint, ...]
    right: int
    best_seconds: float | None
    """Of a right answer."""

    @property
    def asked(self) -> int:
        return self.points[-1].answers if self.points else 0


class DrillHistory:
    """One player's."""

    def __init__(
        self, database: Database, history: History, badges: Badges, player: Player
    ) -> None:
        self._database, self._history, self._badges = database, history, badges
        self.player = player

    def record(self, drill: Drill, correct: bool, seconds: float, topic: str = "") -> None:
        answer = Answer(topic, correct, seconds, int(time.time()))
        with self._database.write() as session:
            store_answer(session, self.player.id, drill, answer)
            earned = self._badges.after_answer(session, self.player, drill)
        self._badges.announce(earned)

    def options(self) -> dict[str, object]:
        """What the player last chose in each drill, by the names that `set_option` was given."""
        with self._database.read() as session:
            return drill_options(session, self.player.id)

    def set_option(self, name: str, value: object) -> None:
        if self._database.writable:
            with self._database.write() as session:
                store_drill_option(session, self.player.id, name, value)

    def scorecards(self) -> list[Scorecard]:
        """Of their full-shoe tests, oldest first."""
        with self._database.read() as session:
            return readable_scorecards(stored_scorecards(session, self.player.id))

    def keep_scorecard(self, scorecard: Scorecard) -> None:
        with self._database.write() as session:
            store_scorecard(session, self.player.id, scorecard_to_stored(scorecard))

    def mastery(self) -> Mastery:
        """From the drills, tests and real play. It grades the latest rounds first, if need be."""
        mastery, player_id = Mastery(), self.player.id
        mistakes = self._real_mistakes()
        missed_in_tests = [
            Answer(slip.topic, False, 0, card.at)
            for card in self.scorecards()
            for slip in card.slips
            if slip.topic
        ]
        with self._database.read() as session:
            sources: list[Iterable[Answer | Mistake]] = [
                reversed(mistakes),
                missed_in_tests,
                *(answers(session, player_id, drill) for drill in (Drill.STRATEGY, Drill.INDEX)),
            ]
            for event in heapq.merge(*sources, key=_time_of):
                if isinstance(event, Answer):
                    mastery.note_answer(event.topic, event.correct)
                elif topic := topic_of(event.position, event.recommended, self.player.system):
                    mastery.note_real_mistake(topic.key, event.position)
        return mastery

    def progress(self, drill: Drill) -> DrillProgress:
        with self._database.read() as session:
            given = list(answers(session, self.player.id, drill))
        window, every = _WINDOWS[drill], len(given) // _MOST_POINTS + 1
        # The first few answers swing from 0 to 100%, and are left out once there are enough.
        first = window if len(given) >= 2 * window else 1
        ends = reversed(range(len(given), first - 1, -every))
        points = tuple(_point(end, given[max(0, end - max(window, every)) : end]) for end in ends)
        times = [answer.seconds for answer in given if answer.correct]
        return DrillProgress(max(window, every), points, len(times), min(times, default=None))

    def _real_mistakes(self) -> list[Mistake]:
        last = self._history.rounds_settled
        latest = range(max(1, last - _ROUNDS_TO_GRADE), last + 1)
        self._history.grade(numbers=latest, player_ids=[self.player.id])
        return self._history.latest_mistakes(self.player.id, _REAL_MISTAKES)


class Training:
    def __init__(
        self, database: Database, roster: Roster, history: History, badges: Badges
    ) -> None:
        self._database, self._roster, self._history = database, roster, history
        self._badges = badges

    def trainees(self, also: int | None = None) -> list[Player]:
        """`also` lets in a retired player. A computer's hand is practised by a person."""
        roster = self._roster
        return [
            p for p in roster.players if p in roster.people or (p.id == also and not p.computer)
        ]

    @property
    def first_seated(self) -> int | None:
        """The id of the person who trains until another is chosen."""
        return next((player.id for player in self._roster.people_at_table), None)

    def drill_history(self, player_id: int) -> DrillHistory:
        return DrillHistory(
            self._database, self._history, self._badges, self._roster.player(player_id)
        )


def _time_of(event: Answer | Mistake) -> float:
    return event.at if isinstance(event, Answer) else event.at.timestamp()


def _point(end: int, latest: Sequence[Answer]) -> ProgressPoint:
    accuracy = fmean(answer.correct for answer in latest)
    return ProgressPoint(end, accuracy, median(answer.seconds for answer in latest))
