"""Grading the bets, plays and answers of a full-shoe test, and pricing its errors."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from blackjack import Move, Position, Rules, TableView, Unseen
from blackjack.analysis import Level, estimated_edge, grade
from blackjack.analysis.indexes import index_decision
from blackjack.money import CENTS
from blackjack.systems import CountingSystem
from blackjack_ui.play.training.estimates import CountReading, deck_unit, nearest_mark
from blackjack_ui.play.training.ramps import bet_at
from blackjack_ui.play.training.scorecard import Skill, Slip
from blackjack_ui.play.training.topics import IndexTopic, topic_of


@dataclass
class _Error:
    slip: Slip
    reading: CountReading
    is_right_by: Callable[[CountReading], bool] = lambda _: False
    """Would it have been no error at another count?"""
    price: Callable[[float], float] = lambda _: 0.0
    """Given the system's shortfall. Put off until the end, since exact odds take a moment."""


class Prices(NamedTuple):
    slips: tuple[Slip, ...]
    flawless_dollars: float


class ShoeGrader:
    def __init__(self, rules: Rules, system: CountingSystem, ramp: Mapping[int, int]) -> None:
        self._rules, self._system, self._ramp = rules, system, ramp
        self.shoes_done = 0
        self._shoe, self._round = 1, 0
        """Of the last bet."""
        self.checks = Counter[Skill]()
        self._errors: list[_Error] = []
        self._unexplained: list[_Error] = []
        """Since the player was last sure of the count."""
        self._ramp_bets: list[tuple[int, Unseen]] = []
        self._right_plays: list[tuple[int, Position, Move]] = []
        """Each decision, with the ramp's bet and the system's move."""

    @property
    def rounds(self) -> int:
        return len(self._ramp_bets)

    def note_shuffle(self) -> None:
        """A round ends one shoe at most, though a shoe that runs dry in it is shuffled twice."""
        self.shoes_done = self._shoe
        self._unexplained = []

    def bet(self, view: TableView, dollars: int) -> Slip | None:
        rules, reading = self._rules, CountReading.of(view, self._system)
        wanted = bet_at(rules, self._ramp, self._system.rounded(reading.exact))
        self._round = self._round + 1 if self._shoe > self.shoes_done else 1
        self._shoe = self.shoes_done + 1
        self._ramp_bets.append((wanted, view.unseen))

        def is_right_by(read: CountReading) -> bool:
            return any(dollars == bet_at(rules, self._ramp, each) for each in read.whole_counts)

        def price(shortfall: float) -> float:
            return (wanted - dollars) * (estimated_edge(rules, view.unseen) - shortfall)

        error = _Error(self._slip(Skill.BET, dollars, wanted, reading), reading, is_right_by, price)
        return self._check(error, is_right_by(reading))

    def play(self, view: TableView, position: Position, move: Move) -> Slip | None:
        reading = CountReading.of(view, self._system)
        decision = index_decision(position, self._system, reading.exact)
        wanted, play = decision.move, decision.play
        ramp_bet, _ = self._ramp_bets[-1]
        self._right_plays.append((ramp_bet, position, wanted))
        if play and (position.insuring or decision.is_tested_by(move)):
            skill, key = Skill.INDEX, IndexTopic(play, wanted is play.at_or_above).key
        else:
            topic = topic_of(position, decision.by_chart)
            skill, key = Skill.CHART, topic.key if topic else ""

        def is_right_by(read: CountReading) -> bool:
            return move in read.moves(position)

        def price(_shortfall: float) -> float:
            return (_cost(position, move) - _cost(position, wanted)) * position.bet_cents / CENTS

        slip = self._slip(Skill.INSURANCE if position.insuring else skill, move, wanted, reading)
        slip = replace(slip, cards=tuple(map(str, (*position.hand.cards, position.up))), topic=key)
        return self._check(_Error(slip, reading, is_right_by, price), is_right_by(reading))

    def answers(self, view: TableView, given: Mapping[Skill, Fraction]) -> list[Slip]:
        """To one set of questions. A true count that follows from the player's own running count
        and decks is no second error."""
        system, reading = self._system, CountReading.of(view, self._system)
        running, left = float(given[Skill.RUNNING_COUNT]), reading.estimates[0]
        graded = [(Skill.RUNNING_COUNT, reading.running, running == reading.running)]
        drift = running - reading.running
        misreadings: dict[Skill, Callable[[CountReading], CountReading]] = {
            Skill.RUNNING_COUNT: lambda read: replace(read, running=read.running + drift)
        }
        if system.by_true_count:
            decks, count = given[Skill.DECKS], system.rounded(float(given[Skill.TRUE_COUNT]))
            own = CountReading(system, running, (decks,))
            fair = count in reading.whole_counts | own.whole_counts
            graded += [
                (
                    Skill.DECKS,
                    float(nearest_mark(left, deck_unit(self._rules.decks))),
                    reading.allows_decks(decks),
                ),
                (Skill.TRUE_COUNT, system.rounded(reading.exact), fair),
            ]
            off = count - system.rounded(own.exact)
            misreadings |= {
                Skill.DECKS: lambda read: replace(
                    read, estimates=(read.estimates[0] * decks / left,)
                ),
                Skill.TRUE_COUNT: lambda read: replace(
                    read, running=read.running + drift + off * float(read.estimates[0])
                ),
            }
        earlier, slips = self._unexplained[:], []
        for skill, wanted, right in graded:
            slip = self._slip(skill, float(given[skill]), wanted, reading)
            if self._check(_Error(slip, reading), right):
                slips.append(slip)
                for error in earlier:
                    misread = misreadings[skill](error.reading)
                    if not error.slip.cause and error.is_right_by(misread):
                        error.slip = replace(error.slip, cause=skill)
        self._unexplained = []
        return slips

    def prices(self) -> Prices:
        rules, shortfall = self._rules, self._shortfall()
        return Prices(
            tuple(replace(error.slip, dollars=error.price(shortfall)) for error in self._errors),
            sum(bet * (estimated_edge(rules, left) - shortfall) for bet, left in self._ramp_bets),
        )

    def _shortfall(self) -> float:
        """What the system's own moves gave up, for each dollar of the ramp's bets. The estimated
        edge is that of the best play for the exact cards, which no counter makes."""
        given_up = sum(bet * _cost(position, move) for bet, position, move in self._right_plays)
        return given_up / max(1, sum(bet for bet, _ in self._ramp_bets))

    def _slip(
        self, skill: Skill, given: Move | float, wanted: Move | float, reading: CountReading
    ) -> Slip:
        return Slip(skill, self._shoe, self._round, given, wanted, reading.exact)

    def _check(self, error: _Error, right: bool) -> Slip | None:
        self.checks[error.slip.skill] += 1
        if right:
            return None
        self._errors.append(error)
        self._unexplained.append(error)
        return error.slip


def _cost(position: Position, move: Move) -> float:
    """Against the best move for the exact cards, for each dollar bet."""
    return grade(position, move, Level.CHART).cost
