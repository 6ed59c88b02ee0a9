"""The drill of the discard tray: the decks that are left, then the true count, then the bet."""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from blackjack import BadAmount, Rules, Unseen
from blackjack.analysis import default_ramp
from blackjack.analysis.betting import ramp_bet
from blackjack.cards import DECK
from blackjack.money import CENTS, format_dollars, parse_dollars
from blackjack.moves import nearest_bet
from blackjack_ui.play.training.counting import Marked
from blackjack_ui.play.training.shoes import running_counts, shoe_of
from blackjack_ui.text.numbers import format_count, format_decks, parse_number

_TRUE_COUNTS = (-3, -2, -1, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6)


class Stage(StrEnum):
    DECKS = "decks"
    TRUE_COUNT = "true_count"
    BET = "bet"


@dataclass(frozen=True)
class TrayQuestion:
    rules: Rules
    unseen: Unseen
    ramp: Mapping[int, int]

    @property
    def discards(self) -> int:
        return self.rules.decks * len(DECK) - self.unseen.total

    @property
    def decks_left(self) -> Fraction:
        """As a counter would say it."""
        unit = _unit(self.rules.decks)
        return round(Fraction(self.unseen.total, len(DECK)) / unit) * unit

    @property
    def true_count(self) -> int:
        return math.floor(self.unseen.running_count / self.decks_left)

    @property
    def bet(self) -> int:
        return bet_at(self.rules, self.ramp, self.true_count)

    @property
    def ramp_lines(self) -> list[tuple[str, str]]:
        """Each true count at which the bet changes, with that bet."""
        lines: list[tuple[str, str]] = []
        for count in sorted(self.ramp):
            dollars = bet_at(self.rules, self.ramp, count)
            bet = format_dollars(dollars) if dollars else "sit out (0)"
            if not lines or bet != lines[-1][1]:
                lines.append((f"From {format_count(count)}" if lines else "Low counts", bet))
        return lines

    def prompt(self, stage: Stage) -> str:
        match stage:
            case Stage.DECKS:
                unit = "half" if self.rules.decks > 2 else "quarter"
                return f"How many decks are still to be dealt, to the nearest {unit}?"
            case Stage.TRUE_COUNT:
                running = format_count(self.unseen.running_count)
                return f"The running count is {running}. What is the true count, rounded down?"
            case Stage.BET:
                return f"What do you bet at a true count of {format_count(self.true_count)}?"

    def mark(self, stage: Stage, typed: str) -> Marked:
        match stage:
            case Stage.DECKS:
                return self._mark_decks(parse_number(typed))
            case Stage.TRUE_COUNT:
                return self._mark_true_count(parse_number(typed))
            case Stage.BET:
                return self._mark_bet(parse_dollars(typed))

    def _mark_decks(self, given: Fraction) -> Marked:
        decks = self.rules.decks
        if not 0 < given <= decks:
            raise BadAmount(
                f"The shoe began with {format_decks(Fraction(decks))}, and some is left."
            )
        return Marked(
            abs(given - self.decks_left) <= _unit(decks) / 2,
            f"The tray holds {format_decks(decks - self.decks_left)} ({self.discards} cards), "
            f"which leaves {format_decks(self.decks_left)}.",
        )

    def _mark_true_count(self, given: Fraction) -> Marked:
        running = self.unseen.running_count
        exact = running / self.decks_left
        sum_done = f"{format_count(running)} ÷ {format_decks(self.decks_left)} is "
        if exact != self.true_count:
            sum_done += f"{float(exact):+.2f}, which rounds down to ".replace("-", "−")
        return Marked(
            math.floor(given) == self.true_count, f"{sum_done}{format_count(self.true_count)}."
        )

    def _mark_bet(self, given: int) -> Marked:
        advice = f"bets {format_dollars(self.bet)}" if self.bet else "sits out"
        return Marked(given == self.bet, f"At {format_count(self.true_count)} your ramp {advice}.")


def bet_at(rules: Rules, ramp: Mapping[int, int], true_count: int) -> int:
    """The ramp's bet within the table's limits, for someone whose balance is no bar."""
    wanted = ramp_bet(ramp, true_count)
    return wanted and nearest_bet(rules, wanted, rules.max_bet * CENTS)


def tray_question(
    rules: Rules, ramp: Mapping[int, int] | None, chance: random.Random
) -> TrayQuestion:
    """A shoe whose true count is the same by the exact cards and by the decks as they are said."""
    unit = _unit(rules.decks)
    step = int(unit * len(DECK))
    while True:
        steps = chance.randrange(1 + (rules.decks > 2), int(rules.decks / unit))
        size = steps * step + chance.randint(-step // 8, step // 8)
        wanted = chance.choice(_TRUE_COUNTS)
        counts = running_counts(wanted, size)
        if counts and (unseen := shoe_of(rules.decks, size, chance.choice(counts))):
            question = TrayQuestion(rules, unseen, ramp or default_ramp(rules))
            if question.true_count == wanted:
                return question


def _unit(decks: int) -> Fraction:
    """How finely a counter judges the tray."""
    return Fraction(1, 2 if decks > 2 else 4)
