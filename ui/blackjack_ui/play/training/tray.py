"""The drill of the discard tray: the decks that are left, then the true count, then the bet."""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import pairwise

from blackjack import BadAmount, Rules, Unseen
from blackjack.analysis import default_ramp
from blackjack.analysis.betting import ramp_bet
from blackjack.cards import DECK
from blackjack.money import CENTS, format_dollars
from blackjack.moves import nearest_bet
from blackjack.translation import gettext, ngettext
from blackjack_ui.play.training.counting import AnswerGrade
from blackjack_ui.play.training.shoes import behind_stop_card, running_counts, shoe_of
from blackjack_ui.text.numbers import (
    format_count,
    format_decks,
    format_true_count,
    parse_fraction,
    parse_typed_dollars,
)

_TRUE_COUNTS = (-3, -2, -1, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6)


class TrayStep(StrEnum):
    DECKS = "decks"
    TRUE_COUNT = "true_count"
    BET = "bet"

    @property
    def following(self) -> "TrayStep | None":
        return dict(pairwise(TrayStep)).get(self)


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
            bet = format_dollars(dollars) if dollars else gettext("sit out (0)")
            if not lines or bet != lines[-1][1]:
                text = gettext("From {count}") if lines else gettext("Low counts")
                lines.append((text.format(count=format_count(count)), bet))
        return lines

    def prompt(self, step: TrayStep) -> str:
        match step:
            case TrayStep.DECKS if self.rules.decks > 2:
                return gettext("How many decks are still to be dealt, to the nearest half?")
            case TrayStep.DECKS:
                return gettext("How many decks are still to be dealt, to the nearest quarter?")
            case TrayStep.TRUE_COUNT:
                text = gettext(
                    "The running count is {count}. What is the true count, rounded down?"
                )
                return text.format(count=format_count(self.unseen.running_count))
            case TrayStep.BET:
                text = gettext("What do you bet at a true count of {count}?")
                return text.format(count=format_count(self.true_count))

    def grade(self, step: TrayStep, typed: str) -> AnswerGrade:
        match step:
            case TrayStep.DECKS:
                return self._grade_decks(parse_fraction(typed))
            case TrayStep.TRUE_COUNT:
                return self._grade_true_count(parse_fraction(typed))
            case TrayStep.BET:
                return self._grade_bet(parse_typed_dollars(typed))

    def _grade_decks(self, given: Fraction) -> AnswerGrade:
        decks, left = self.rules.decks, self.decks_left
        if not 0 < given <= decks:
            text = gettext("The shoe began with {decks}, and some is left.")
            raise BadAmount(text.format(decks=format_decks(Fraction(decks))))
        said = ngettext(
            "The tray holds {decks} ({cards} card), which leaves {left}.",
            "The tray holds {decks} ({cards} cards), which leaves {left}.",
            self.discards,
        ).format(decks=format_decks(decks - left), cards=self.discards, left=format_decks(left))
        return AnswerGrade(abs(given - left) <= _unit(decks) / 2, said)

    def _grade_true_count(self, given: Fraction) -> AnswerGrade:
        running = self.unseen.running_count
        exact = running / self.decks_left
        said = (
            gettext("{running} ÷ {decks} is {count}.")
            if exact == self.true_count
            else gettext("{running} ÷ {decks} is {exact}, which rounds down to {count}.")
        ).format(
            running=format_count(running),
            decks=format_decks(self.decks_left),
            exact=format_true_count(float(exact)),
            count=format_count(self.true_count),
        )
        return AnswerGrade(math.floor(given) == self.true_count, said)

    def _grade_bet(self, given: int) -> AnswerGrade:
        said = (
            gettext("At {count} your ramp bets {bet}.")
            if self.bet
            else gettext("At {count} your ramp sits out.")
        ).format(count=format_count(self.true_count), bet=format_dollars(self.bet))
        return AnswerGrade(given == self.bet, said)


def bet_at(rules: Rules, ramp: Mapping[int, int], true_count: int) -> int:
    """The ramp's bet within the table's limits, for someone whose balance is no bar."""
    wanted = ramp_bet(ramp, true_count)
    return wanted and nearest_bet(rules, wanted, rules.max_bet * CENTS)


def tray_question(rules: Rules, ramp: Mapping[int, int] | None, rng: random.Random) -> TrayQuestion:
    """A shoe whose true count is the same by the exact cards and by the decks as they are said."""
    unit = _unit(rules.decks)
    step = int(unit * len(DECK))
    while True:
        steps = rng.randrange(1 + (rules.decks > 2), int(rules.decks / unit))
        size = steps * step + rng.randint(-step // 8, step // 8)
        if size < behind_stop_card(rules):
            continue
        wanted = rng.choice(_TRUE_COUNTS)
        counts = running_counts(wanted, size)
        if counts and (unseen := shoe_of(rules.decks, size, rng.choice(counts))):
            question = TrayQuestion(rules, unseen, ramp or default_ramp(rules))
            if question.true_count == wanted:
                return question


def _unit(decks: int) -> Fraction:
    """How finely a counter judges the tray."""
    return Fraction(1, 2 if decks > 2 else 4)
