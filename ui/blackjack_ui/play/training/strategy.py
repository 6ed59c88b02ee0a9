"""The strategy drill: one decision after another, each graded and stored."""

import random
from collections import deque
from dataclasses import dataclass, replace

from blackjack import IllegalMove, Move, Position, Rules, format_money
from blackjack.analysis import Level, grade, recommend, strategy_chart
from blackjack.money import CENTS
from blackjack.moves import nearest_bet
from blackjack.systems import HILO, CountingSystem
from blackjack.translation import gettext
from blackjack_ui.play.coach import Hint, hint
from blackjack_ui.play.training.drill_history import Drill, DrillHistory, DrillScore
from blackjack_ui.play.training.positions import from_a_full_shoe, position_for
from blackjack_ui.play.training.topics import (
    ChartTopic,
    Hands,
    IndexTopic,
    Topic,
    drilled_counts,
    topic_of,
    topics,
)
from blackjack_ui.text.numbers import (
    format_count,
    format_percent,
)

_HANDS_BETWEEN = 3
_MORE_CARDS_SHARE = 0.2


@dataclass(frozen=True)
class StrategyQuestion:
    position: Position
    level: Level
    topic: Topic | None
    from_table: bool = False
    """The player once got this very hand wrong in real play."""
    reviewed: bool = False
    """It has the shoe that it had then, and is graded as the review graded it."""
    system: CountingSystem = HILO

    @property
    def count(self) -> int | None:
        """The whole count that the system goes by, where the answer depends on it."""
        if self.level is Level.CHART:
            return None
        return self.system.count(self.position.unseen, self.position.rules.decks)

    def with_ace(self, move: Move) -> "StrategyQuestion":
        """The same question after one of `ACE_MOVES`, which is no answer to it."""
        hand = replace(self.position.hand, ace_low=move is Move.ACE_LOW)
        return replace(self, position=replace(self.position, hand=hand))


@dataclass(frozen=True)
class StrategyGrade:
    correct: bool
    hint: Hint
    reason: str
    cost: str
    """Empty for a right answer."""


class StrategyDrill:
    """Making one, and asking it for a question, take a moment; `answer` then does not."""

    def __init__(
        self,
        drill_history: DrillHistory,
        rules: Rules,
        hands: Hands,
        count: int | None = None,
        *,
        seed: int | None = None,
    ) -> None:
        """`count` is for index plays. With none, or one that is not among `counts`, each comes at
        a count near its index."""
        self._drill_history, self._rules = drill_history, rules
        self.system = drill_history.player.system
        self.counts = drilled_counts(rules, self.system) if hands is Hands.INDEX else ()
        self._count = count if count in self.counts else None
        self._rng = random.Random(seed)
        self._just_asked: deque[Topic] = deque(maxlen=_HANDS_BETWEEN)
        self.topics = topics(rules, hands, self._count, self.system)
        self.mastery = drill_history.mastery()
        self.score = DrillScore()

    def next_question(self) -> StrategyQuestion:
        topic = self.mastery.choose(self.topics, self._just_asked, self._rng)
        self._just_asked.append(topic)
        again = self._missed_at_table(topic)
        position = again or position_for(
            topic, self._rules, self._size(topic), self._count, self._rng, self.system
        )
        rules = self._rules
        bet = nearest_bet(rules, self._drill_history.player.last_bet, rules.max_bet * CENTS)
        level = Level.INDEX if isinstance(topic, IndexTopic) else Level.CHART
        question = StrategyQuestion(
            replace(position, bet_cents=bet * CENTS), level, topic, bool(again), system=self.system
        )
        hint(question.position, level, self.system)  # The odds are kept, ready for the answer.
        return question

    def question_from(self, position: Position) -> StrategyQuestion:
        """A position from the review, with its own rules and unseen cards."""
        level = self._drill_history.player.level
        topic = topic_of(position, hint(position, level, self.system).move, self.system)
        return StrategyQuestion(
            position, level, topic, from_table=True, reviewed=True, system=self.system
        )

    def answer(self, question: StrategyQuestion, move: Move, seconds: float) -> StrategyGrade:
        """Grade a move and store it. A refusal changes nothing."""
        graded = _grade(question, move)
        if topic := question.topic:
            drill = Drill.INDEX if isinstance(topic, IndexTopic) else Drill.STRATEGY
            self._drill_history.record(drill, graded.correct, seconds, topic.key)
            self.mastery.note_answer(topic.key, graded.correct)
        self.score = self.score.after(graded.correct)
        return graded

    def comes_back(self, question: StrategyQuestion) -> bool:
        return question.topic in self.mastery.weak(self.topics)

    def _missed_at_table(self, topic: Topic) -> Position | None:
        stats = self.mastery[topic]
        if stats.streak or not stats.missed_at_table or isinstance(topic, IndexTopic):
            return None
        position = from_a_full_shoe(stats.missed_at_table, self._rules)
        if position and topic_of(position, recommend(position, Level.CHART)) == topic:
            return position
        return None

    def _size(self, topic: Topic) -> int:
        """To master "double, else hit" takes both halves: the second needs more cards."""
        stats, more = self.mastery[topic], 3
        if isinstance(topic, ChartTopic) and topic.cell:
            more = strategy_chart(self._rules).hit_from_cards.get(topic.cell, more)
            if len(topic.code) > 1 and not stats.mastered:
                return more if stats.streak == 1 else 2
        return more if self._rng.random() < _MORE_CARDS_SHARE else 2


def _grade(question: StrategyQuestion, move: Move) -> StrategyGrade:
    position, level, system = question.position, question.level, question.system
    if reason := position.why_not(move):
        raise IllegalMove(reason)
    advice, graded = hint(position, level, system), grade(position, move, level, system)
    # A drill teaches the chart to the letter; the review forgives a near tie.
    correct = not graded.mistake if question.reviewed else move is advice.move
    reason = _index_rule(question, advice.move) or advice.reason
    if correct:
        return StrategyGrade(True, advice, reason, "")
    lost = graded.cost - grade(position, advice.move, level, system).cost
    return StrategyGrade(False, advice, reason, _cost(move, lost, position.bet_cents))


def _index_rule(question: StrategyQuestion, right: Move) -> str:
    topic, count = question.topic, question.count
    if not isinstance(topic, IndexTopic) or count is None or not topic.is_answered_by(right):
        return ""
    play = topic.play
    return (
        gettext("“{move}” at {index} or more; below that, “{other}”. The true count is {count}.")
        if question.system.by_true_count
        else gettext(
            "“{move}” at {index} or more; below that, “{other}”. The running count is {count}."
        )
    ).format(
        move=play.at_or_above.label,
        index=format_count(play.index),
        other=play.below.label,
        count=format_count(count),
    )


def _cost(move: Move, bets: float, bet_cents: int) -> str:
    cents = round(bets * bet_cents)
    text = (
        gettext("“{move}” gives up {amount} on average: {share} of your {bet} bet.")
        if cents > 0
        else gettext("With these very cards, “{move}” gives up next to nothing.")
    )
    amount, bet = format_money(cents), format_money(bet_cents)
    return text.format(move=move.label, amount=amount, share=format_percent(bets, 1), bet=bet)
