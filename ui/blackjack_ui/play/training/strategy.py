"""The strategy drill: one decision after another, each judged and stored."""

import random
from collections import deque
from dataclasses import dataclass, replace

from blackjack import IllegalMove, Move, Position, Rules, format_money
from blackjack.analysis import Level, grade, recommend
from blackjack.analysis.indexes import floored_true_count
from blackjack.money import CENTS
from blackjack.moves import nearest_bet
from blackjack_ui.play.coach.advice import Hint, hint
from blackjack_ui.play.training.drill_history import Logbook, Score
from blackjack_ui.play.training.positions import from_a_full_shoe, position_for
from blackjack_ui.play.training.topics import (
    ChartTopic,
    Hands,
    IndexTopic,
    Topic,
    topic_of,
    topics,
)
from blackjack_ui.records.game.answers import Drill
from blackjack_ui.text.numbers import format_count

_HANDS_BETWEEN = 3
_THREE_CARD_SHARE = 0.2


@dataclass(frozen=True)
class Question:
    position: Position
    level: Level
    topic: Topic | None
    from_table: bool = False
    """The player once got this very hand wrong in real play."""
    reviewed: bool = False
    """It has the shoe that it had then, and is judged as the review judged it."""

    @property
    def true_count(self) -> int | None:
        """Rounded down, where the answer depends on it."""
        return None if self.level is Level.CHART else floored_true_count(self.position.unseen)

    def with_ace(self, move: Move) -> "Question":
        """The same question after one of `ACE_MOVES`, which is no answer to it."""
        hand = replace(self.position.hand, ace_low=move is Move.ACE_LOW)
        return replace(self, position=replace(self.position, hand=hand))


@dataclass(frozen=True)
class Judgement:
    played: Move
    correct: bool
    hint: Hint
    reason: str
    cost: str
    """Empty for a right answer."""


class StrategyDrill:
    """Making one, and asking it for a question, take a moment; `answer` then does not."""

    def __init__(
        self,
        logbook: Logbook,
        rules: Rules,
        hands: Hands,
        true_count: int | None = None,
        *,
        seed: int | None = None,
    ) -> None:
        """`true_count` is for index plays; with none, each comes at a count near its index."""
        self._logbook, self._rules, self._true_count = logbook, rules, true_count
        self._chance = random.Random(seed)
        self._just_asked: deque[Topic] = deque(maxlen=_HANDS_BETWEEN)
        self.topics = topics(rules, hands, true_count)
        self.mastery = logbook.mastery()
        self.score = Score()

    def next_question(self) -> Question:
        topic = self.mastery.choose(self.topics, self._just_asked, self._chance)
        self._just_asked.append(topic)
        again = self._missed_at_table(topic)
        position = again or position_for(
            topic, self._rules, self._size(topic), self._true_count, self._chance
        )
        rules = self._rules
        bet = nearest_bet(rules, self._logbook.player.last_bet, rules.max_bet * CENTS)
        level = Level.INDEX if isinstance(topic, IndexTopic) else Level.CHART
        question = Question(replace(position, bet_cents=bet * CENTS), level, topic, bool(again))
        hint(question.position, level)  # The odds are kept, ready for the answer.
        return question

    def question_from(self, position: Position) -> Question:
        """A position from the review, with its own rules and unseen cards."""
        level = self._logbook.player.level
        topic = topic_of(position, hint(position, level).move)
        return Question(position, level, topic, from_table=True, reviewed=True)

    def answer(self, question: Question, move: Move, seconds: float) -> Judgement:
        """Judge a move and store it. A refusal changes nothing."""
        judgement = _judge(question, move)
        if topic := question.topic:
            drill = Drill.INDEX if isinstance(topic, IndexTopic) else Drill.STRATEGY
            self._logbook.note(drill, judgement.correct, seconds, topic.key)
            self.mastery.note_answer(topic.key, judgement.correct)
        self.score = self.score.after(judgement.correct)
        return judgement

    def _missed_at_table(self, topic: Topic) -> Position | None:
        standing = self.mastery[topic]
        if standing.streak or not standing.missed_at_table or isinstance(topic, IndexTopic):
            return None
        position = from_a_full_shoe(standing.missed_at_table, self._rules)
        if position and topic_of(position, recommend(position, Level.CHART)) == topic:
            return position
        return None

    def _size(self, topic: Topic) -> int:
        """To master "double, else hit" takes both halves: the second needs a third card."""
        standing = self.mastery[topic]
        if isinstance(topic, ChartTopic) and len(topic.code) > 1 and not standing.mastered:
            return 3 if standing.streak == 1 else 2
        return 3 if self._chance.random() < _THREE_CARD_SHARE else 2


def _judge(question: Question, move: Move) -> Judgement:
    position, level = question.position, question.level
    if reason := position.why_not(move):
        raise IllegalMove(reason)
    advice, graded = hint(position, level), grade(position, move, level)
    # A drill teaches the chart to the letter; the review forgives a near tie.
    correct = not graded.mistake if question.reviewed else move is advice.move
    reason = _index_rule(question) or advice.reason
    if correct:
        return Judgement(move, True, advice, reason, "")
    lost = graded.cost - grade(position, advice.move, level).cost
    return Judgement(move, False, advice, reason, _cost(move, lost, position.bet_cents))


def _index_rule(question: Question) -> str:
    topic, count = question.topic, question.true_count
    if not isinstance(topic, IndexTopic) or count is None:
        return ""
    play = topic.play
    return (
        f"{play.at_or_above.label} at {format_count(play.index)} or more; below that, "
        f"{play.below.label.lower()}. The true count is {format_count(count)}."
    )


def _cost(move: Move, bets: float, bet_cents: int) -> str:
    cents = round(bets * bet_cents)
    if cents <= 0:
        return f"With these very cards, “{move.label}” gives up less than a cent."
    return (
        f"“{move.label}” gives up {format_money(cents)} on average: "
        f"{bets:.1%} of your {format_money(bet_cents)} bet."
    )
