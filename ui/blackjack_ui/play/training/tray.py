"""The drill of the discard tray: the decks that are left, then the true count, then the bet."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from blackjack import Rules, Unseen
from blackjack.analysis import default_ramp
from blackjack.cards import DECK
from blackjack.money import format_dollars
from blackjack.systems import HILO, CountingSystem, Rounding
from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.play.training.counting import AnswerGrade
from blackjack_ui.play.training.estimates import deck_unit, nearest_mark, parse_decks_left
from blackjack_ui.play.training.ramps import bet_at
from blackjack_ui.play.training.shoes import behind_stop_card, running_counts, shoe_of
from blackjack_ui.text.numbers import (
    format_count,
    format_decks,
    format_true_count,
    parse_fraction,
    parse_typed_dollars,
)

_BELOW_THE_RAMP = 4
_TRIES = 50
TRUE_COUNT_QUESTIONS = {
    Rounding.FLOOR: translatable("What is the true count, rounded down?"),
    Rounding.TRUNCATE: translatable("What is the true count, with the fraction dropped?"),
    Rounding.NEAREST: translatable("What is the true count, rounded off?"),
}


class TrayStep(StrEnum):
    DECKS = "decks"
    TRUE_COUNT = "true_count"
    BET = "bet"


class TrayFocus(StrEnum):
    """Which steps a tray asks for."""

    ALL = "all"
    DECKS = "decks"
    BET = "bet"

    def steps(self, system: CountingSystem) -> list[TrayStep]:
        if self is not TrayFocus.ALL:
            return [TrayStep(self.value)]
        return [s for s in TrayStep if system.by_true_count or s is not TrayStep.TRUE_COUNT]


def decks_question(decks: int) -> str:
    if decks > 2:
        return gettext("How many decks are still to be dealt, to the nearest half?")
    return gettext("How many decks are still to be dealt, to the nearest quarter?")


@dataclass(frozen=True)
class TrayQuestion:
    rules: Rules
    unseen: Unseen
    ramp: Mapping[int, int]
    system: CountingSystem = HILO

    @property
    def discards(self) -> int:
        return self.rules.decks * len(DECK) - self.unseen.total

    @property
    def decks_left(self) -> Fraction:
        """As a counter would say it."""
        return nearest_mark(Fraction(self.unseen.total, len(DECK)), deck_unit(self.rules.decks))

    @property
    def running_count(self) -> float:
        return self.system.running_count(self.unseen, self.rules.decks)

    @property
    def count(self) -> int:
        """What the ramp goes by: the true count by `decks_left`, or else the running count."""
        divisor = self.decks_left if self.system.by_true_count else 1
        return self.system.rounded(float(Fraction(self.running_count) / divisor))

    @property
    def bet(self) -> int:
        return bet_at(self.rules, self.ramp, self.count)

    def prompt(self, step: TrayStep, focus: TrayFocus = TrayFocus.ALL) -> str:
        running = gettext("The running count is {count}.").format(
            count=format_count(self.running_count)
        )
        match step:
            case TrayStep.DECKS:
                return decks_question(self.rules.decks)
            case TrayStep.TRUE_COUNT:
                return " ".join((running, gettext(TRUE_COUNT_QUESTIONS[self.system.rounding])))
            case TrayStep.BET if TrayStep.TRUE_COUNT in focus.steps(self.system):
                text = gettext("What do you bet at a true count of {count}?")
                return text.format(count=format_count(self.count))
            case _:
                return " ".join((running, gettext("What do you bet?")))

    def grade(self, step: TrayStep, typed: str, focus: TrayFocus = TrayFocus.ALL) -> AnswerGrade:
        match step:
            case TrayStep.DECKS:
                return self._grade_decks(parse_decks_left(typed, self.rules.decks))
            case TrayStep.TRUE_COUNT:
                given = self.system.rounded(float(parse_fraction(typed)))
                return AnswerGrade(given == self.count, self._division)
            case TrayStep.BET:
                divided = focus is TrayFocus.BET and self.system.by_true_count
                return self._grade_bet(
                    parse_typed_dollars(typed), [self._division] if divided else []
                )

    def _grade_decks(self, given: Fraction) -> AnswerGrade:
        decks, left = self.rules.decks, self.decks_left
        said = ngettext(
            "The tray holds {decks} ({cards} card), which leaves {left}.",
            "The tray holds {decks} ({cards} cards), which leaves {left}.",
            self.discards,
        ).format(decks=format_decks(decks - left), cards=self.discards, left=format_decks(left))
        return AnswerGrade(abs(given - left) <= deck_unit(decks) / 2, said)

    @property
    def _division(self) -> str:
        exact = Fraction(self.running_count) / self.decks_left
        if exact == self.count:
            text = gettext("{running} ÷ {decks} is {count}.")
        elif self.system.rounding is Rounding.FLOOR:
            text = gettext("{running} ÷ {decks} is {exact}, which rounds down to {count}.")
        else:
            text = gettext("{running} ÷ {decks} is {exact}, which counts as {count}.")
        return text.format(
            running=format_count(self.running_count),
            decks=format_decks(self.decks_left),
            exact=format_true_count(float(exact)),
            count=format_count(self.count),
        )

    def _grade_bet(self, given: int, working: list[str]) -> AnswerGrade:
        said = (
            gettext("At {count} your ramp bets {bet}.")
            if self.bet
            else gettext("At {count} your ramp sits out.")
        ).format(count=format_count(self.count), bet=format_dollars(self.bet))
        return AnswerGrade(given == self.bet, " ".join((*working, said)))


def tray_question(
    rules: Rules, ramp: Mapping[int, int] | None, rng: random.Random, system: CountingSystem = HILO
) -> TrayQuestion:
    """A shoe whose count is the same by the exact cards and by the decks as they are said. Most
    are at counts where the ramp rises. If the tags cannot reach those, any shoe will do."""
    ramp, decks, unit = ramp or default_ramp(rules, system), rules.decks, deck_unit(rules.decks)
    rising = range(min(ramp), max(ramp) + 1)
    counts = [*range(rising.start - _BELOW_THE_RAMP, rising.stop + 1), *rising]
    step = int(unit * len(DECK))
    sizes = [
        size
        for steps in range(1 + (decks > 2), int(decks / unit))
        for size in range(steps * step - step // 8, steps * step + step // 8 + 1)
        if size >= behind_stop_card(rules)
    ]
    for _ in range(_TRIES):
        size, wanted = rng.choice(sizes), rng.choice(counts)
        running = running_counts(wanted, size, decks, system)
        if running and (unseen := shoe_of(decks, size, rng.choice(running), (), system)):
            question = TrayQuestion(rules, unseen, ramp, system)
            if question.count == wanted:
                return question
    return TrayQuestion(rules, Unseen.of(rng.sample(DECK * decks, size)), ramp, system)
