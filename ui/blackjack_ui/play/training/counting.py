"""The drills of the running count: cards that are flashed, and a timed run through a deck."""

import random
from dataclasses import dataclass
from itertools import accumulate

from blackjack import Card
from blackjack.cards import DECK
from blackjack.systems import HILO, CountingSystem
from blackjack.translation import gettext
from blackjack_ui.text.numbers import (
    format_count,
    parse_half_count,
)

_FLASHED_DECKS = 6
"""Enough that a long run does not drift back to zero."""


@dataclass(frozen=True)
class AnswerGrade:
    """An answer, graded."""

    correct: bool
    explanation: str


@dataclass(frozen=True)
class CardRun:
    """Cards to be counted, shown `at_once` together."""

    cards: tuple[Card, ...]
    at_once: int
    held_back: tuple[Card, ...] = ()
    system: CountingSystem = HILO
    start: float = 0
    """The count before the first card."""

    @property
    def groups(self) -> tuple[tuple[Card, ...], ...]:
        starts = range(0, len(self.cards), self.at_once)
        return tuple(self.cards[start : start + self.at_once] for start in starts)

    @property
    def counts(self) -> tuple[float, ...]:
        """The running count after each card."""
        return tuple(self.start + count for count in accumulate(map(self.system.tag, self.cards)))

    def deck_seconds(self, seconds: float) -> float:
        """The time for 52 cards, at the pace of this run in `seconds`."""
        return seconds * len(DECK) / len(self.cards)

    def grade(self, typed: str) -> AnswerGrade:
        given, count = parse_half_count(typed), self.counts[-1]
        text = (
            gettext("The running count is {count}.")
            if given == count
            else gettext("The running count is {count}, not {given}.")
        )
        said = [text.format(count=format_count(count), given=format_count(given))]
        if self.held_back:
            text = gettext("What was held back counts {count}: a whole deck ends at {end}.")
            held = self.system.count_of(self.held_back)
            said.append(text.format(count=format_count(held), end=format_count(count + held)))
        return AnswerGrade(given == count, " ".join(said))


def flashed_cards(
    how_many: int, at_once: int, rng: random.Random, system: CountingSystem = HILO, decks: int = 1
) -> CardRun:
    """The count starts as it does in a shoe of so many decks."""
    cards = tuple(rng.sample(DECK * _FLASHED_DECKS, how_many))
    return CardRun(cards, at_once, (), system, system.starting_count(decks))


def deck_run(
    held_back: int, at_once: int, rng: random.Random, system: CountingSystem = HILO
) -> CardRun:
    """One deck. Some cards are held back, or the answer would always be the same."""
    deck = tuple(rng.sample(DECK, len(DECK)))
    return CardRun(deck[held_back:], at_once, deck[:held_back], system, system.starting_count(1))
