"""The drills of the running count: cards that are flashed, and a timed run through a deck."""

import random
from dataclasses import dataclass
from itertools import accumulate

from blackjack import Card, hi_lo
from blackjack.cards import DECK
from blackjack_ui.text.numbers import format_count, parse_count

_FLASHED_DECKS = 6
"""Enough that a long run does not drift back to zero."""


@dataclass(frozen=True)
class Marked:
    """An answer, judged."""

    correct: bool
    explanation: str


@dataclass(frozen=True)
class CardRun:
    """Cards to be counted, shown `at_once` together."""

    cards: tuple[Card, ...]
    at_once: int
    held_back: tuple[Card, ...] = ()

    @property
    def groups(self) -> tuple[tuple[Card, ...], ...]:
        starts = range(0, len(self.cards), self.at_once)
        return tuple(self.cards[start : start + self.at_once] for start in starts)

    @property
    def counts(self) -> tuple[int, ...]:
        """The running count after each card."""
        return tuple(accumulate(hi_lo([card]) for card in self.cards))

    def deck_seconds(self, seconds: float) -> float:
        """The time for 52 cards, at the pace of this run in `seconds`."""
        return seconds * len(DECK) / len(self.cards)

    def mark(self, typed: str) -> Marked:
        given, count = parse_count(typed), hi_lo(self.cards)
        said = f"The running count is {format_count(count)}"
        said += "." if given == count else f", not {format_count(given)}."
        if self.held_back:
            said += f" What was held back counts {format_count(-count)}: a whole deck makes 0."
        return Marked(given == count, said)


def flashed_cards(how_many: int, at_once: int, chance: random.Random) -> CardRun:
    return CardRun(tuple(chance.sample(DECK * _FLASHED_DECKS, how_many)), at_once)


def deck_run(held_back: int, at_once: int, chance: random.Random) -> CardRun:
    """One deck. Some cards are held back, or the answer would always be zero."""
    deck = tuple(chance.sample(DECK, len(DECK)))
    return CardRun(deck[held_back:], at_once, deck[:held_back])
