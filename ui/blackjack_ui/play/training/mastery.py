"""How well a player knows each topic, and which one to ask next."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from blackjack import Position
from blackjack.translation import gettext, ngettext
from blackjack_ui.play.training.topics import Topic
from blackjack_ui.text.numbers import (
    format_number,
)

IN_A_ROW = 3
"""Right answers that master a topic."""
_WEAK_SHARE = 0.5
"""Of the hands, while there is a weak topic that has not just been asked."""
_BORDERLINE_WEIGHT = 4
_MASTERED_WEIGHT = 0.1


@dataclass(frozen=True)
class TopicStats:
    asked: int = 0
    missed: int = 0
    streak: int = 0
    """Right answers since the last miss, in the drill or at the table."""
    missed_at_table: Position | None = None
    """The last mistake in real play."""

    @property
    def mastered(self) -> bool:
        return self.streak >= IN_A_ROW

    @property
    def weak(self) -> bool:
        return not self.mastered and bool(self.missed or self.missed_at_table)

    @property
    def words(self) -> str:
        facts = [gettext("mastered")] if self.mastered else []
        if self.missed_at_table and not self.mastered:
            facts.append(gettext("missed at the table"))
        if self.asked:
            right = self.asked - self.missed
            text = ngettext("{right} right of {asked}", "{right} right of {asked}", right)
            facts.append(text.format(right=format_number(right), asked=format_number(self.asked)))
        if facts and not self.mastered:
            to_go = IN_A_ROW - self.streak
            text = ngettext(
                "{count} more in a row to master", "{count} more in a row to master", to_go
            )
            facts.append(text.format(count=to_go))
        return ", ".join(facts) or gettext("not asked yet")


class Mastery:
    """Told of answers and mistakes in the order that they happened."""

    def __init__(self) -> None:
        self._stats: dict[str, TopicStats] = {}

    def __getitem__(self, topic: Topic) -> TopicStats:
        return self._stats.get(topic.key, _UNASKED)

    def note_answer(self, key: str, correct: bool) -> None:
        was = self._stats.get(key, _UNASKED)
        streak = was.streak + 1 if correct else 0
        self._stats[key] = TopicStats(
            was.asked + 1, was.missed + (not correct), streak, was.missed_at_table
        )

    def note_real_mistake(self, key: str, position: Position) -> None:
        was = self._stats.get(key, _UNASKED)
        self._stats[key] = replace(was, streak=0, missed_at_table=position)

    def mastered(self, topics: Sequence[Topic]) -> list[Topic]:
        return [topic for topic in topics if self[topic].mastered]

    def weak(self, topics: Sequence[Topic]) -> list[Topic]:
        """The most often missed first."""
        found = (topic for topic in topics if self[topic].weak)
        return sorted(found, key=lambda topic: (-self[topic].missed, self[topic].streak))

    def choose(
        self, topics: Sequence[Topic], just_asked: Collection[Topic], rng: random.Random
    ) -> Topic:
        """A few other hands come between two of a kind, or the answer would merely be echoed."""
        fresh = [topic for topic in topics if topic not in just_asked] or topics
        weak = self.weak(fresh)
        if weak and rng.random() < _WEAK_SHARE:
            return rng.choice(weak)
        weights = [
            (_BORDERLINE_WEIGHT if topic.borderline else 1)
            * (_MASTERED_WEIGHT if self[topic].mastered else 1)
            for topic in fresh
        ]
        return rng.choices(fresh, weights)[0]


_UNASKED = TopicStats()
