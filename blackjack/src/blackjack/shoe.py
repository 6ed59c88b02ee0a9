"""The shoe, and the shufflers that fill it."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from numbers import Real
from typing import Protocol

from blackjack.cards import DECK, Card
from blackjack.copying import replace
from blackjack.counting import Unseen, cards_left
from blackjack.rules import Rules
from blackjack.translation import gettext

STOP_CARD_PLACED = (0.5, 0.9)
"""How far into the shoe a player may put the stop card."""
STOP_CARD_FALLS = (0.6, 0.85)
"""How far in it falls by itself, unless the rules give a penetration."""


def why_not_stop_card(fraction: object) -> str | None:
    """The reason that the stop card cannot go so far into the shoe, or `None` if it can."""
    nearest, furthest = STOP_CARD_PLACED
    if isinstance(fraction, Real) and nearest <= float(fraction) <= furthest:
        return None
    message = gettext("The stop card goes {nearest} to {furthest} of the way in.")
    low, high = (gettext("{number}%").format(number=round(100 * end)) for end in STOP_CARD_PLACED)
    return message.format(nearest=low, furthest=high)


@dataclass(frozen=True)
class Shoe:
    """Cards in dealing order. Like a hand, a shoe never changes: `draw` gives the next one."""

    cards: tuple[Card, ...] = field(repr=False)
    number: int
    """How many shoes came before it."""
    dealt: int
    undealt: Unseen

    @classmethod
    def of(cls, cards: Sequence[Card], number: int, dealt: int = 0) -> "Shoe":
        return cls(tuple(cards), number, dealt, Unseen.of(cards[dealt:]))

    @property
    def left(self) -> int:
        return len(self.cards) - self.dealt

    @property
    def place(self) -> tuple[int, int]:
        """Where the next card lies among all that the table will deal."""
        return self.number, self.dealt

    def draw(self) -> tuple[Card, "Shoe"]:
        card = self.cards[self.dealt]
        return card, replace(self, dealt=self.dealt + 1, undealt=self.undealt.without(card))


class Shuffler(Protocol):
    """Says in what order the cards come, and when they are shuffled."""

    def shuffle(self, number: int, on_table: Sequence[Card]) -> Shoe:
        """Shoe `number`, of all the cards but those on the table."""

    def stop_card(self, shoe: Shoe) -> int | None:
        """How many of the shoe's cards lie in front of the stop card, if it has one."""

    def is_due(self, shoe: Shoe, on_table: int) -> bool:
        """Is there a shuffle before the next card of a round?"""

    def after_round(self, shoe: Shoe, on_table: Sequence[Card]) -> Shoe:
        """The shoe for the next round: this one, or a new one."""


@dataclass(frozen=True, slots=True)
class Shuffle:
    """An order for every card of the decks, and a stop card."""

    order: tuple[int, ...] = field(repr=False)
    stop_fraction: float


@dataclass
class RandomShuffler:
    """Shuffles from the operating system's randomness, or from a seed.

    Each shuffle is remembered, so that undoing past one and playing on deals the same cards.
    """

    rules: Rules
    seed: int | None = None
    shuffles: dict[int, Shuffle] = field(default_factory=dict)

    def shuffle(self, number: int, on_table: Sequence[Card]) -> Shoe:
        # Leave out fixed copies of each card. Leaving out the first found would skew the order.
        out = {
            copy * len(DECK) + DECK.index(card)
            for card, copies in Counter(on_table).items()
            for copy in range(copies)
        }
        decks = DECK * self.rules.decks
        return Shoe.of([decks[i] for i in self._shuffle_for(number).order if i not in out], number)

    def stop_card(self, shoe: Shoe) -> int | None:
        if self.rules.reshuffle == "every_round":
            return None
        shuffle = self.shuffles.get(shoe.number) or self._shuffle_for(shoe.number)
        return _cards_in_front(len(shoe.cards), shuffle.stop_fraction)

    def is_due(self, shoe: Shoe, on_table: int) -> bool:
        return self.rules.reshuffle == "at_stop_card" and self._is_spent(shoe)

    def after_round(self, shoe: Shoe, on_table: Sequence[Card]) -> Shoe:
        # A shoe that ran dry in the round had its stop card come out, too.
        refilled = self.rules.reshuffle == "after_round" and shoe.dealt < len(on_table)
        return self.shuffle(shoe.number + 1, ()) if refilled or self._is_spent(shoe) else shoe

    def place_stop_card(self, number: int, fraction: float) -> None:
        self.shuffles[number] = Shuffle(self._shuffle_for(number).order, fraction)

    def forget_before(self, number: int) -> None:
        self.shuffles = {n: shuffle for n, shuffle in self.shuffles.items() if n >= number}

    def _is_spent(self, shoe: Shoe) -> bool:
        stop = self.stop_card(shoe)
        return stop is None or shoe.dealt >= stop

    def _shuffle_for(self, number: int) -> Shuffle:
        if number not in self.shuffles:
            seed = self.seed
            rng = random.SystemRandom() if seed is None else random.Random(f"{seed}:{number}")
            order = list(range(self.rules.decks * len(DECK)))
            rng.shuffle(order)
            stop = self.rules.stop_fraction or rng.uniform(*STOP_CARD_FALLS)
            self.shuffles[number] = Shuffle(tuple(order), stop)
        return self.shuffles[number]


@lru_cache(maxsize=16)
def _cards_in_front(cards: int, stop_fraction: float) -> int:
    return math.ceil(round(cards * stop_fraction, 6))


@dataclass(frozen=True)
class StackedShuffler:
    """Deals given cards in order, then random ones from those that are left. No stop card."""

    decks: int
    cards: tuple[Card, ...]
    seen: tuple[Card, ...]
    shuffle_after: tuple[int, ...]
    """The shoe is shuffled when this many cards of the first round have been dealt."""
    seed: int

    def shuffle(self, number: int, on_table: Sequence[Card]) -> Shoe:
        out = tuple(on_table) if number else self.seen
        start = len(on_table)
        end = min((n for n in self.shuffle_after if n > start), default=len(self.cards))
        if number == 0 and 0 in self.shuffle_after:
            end = 0
        stacked = self.cards[start:end][: max(0, self.decks * len(DECK) - len(out))]
        rest = cards_left(self.decks, out + stacked)
        random.Random(f"{self.seed}:{number}").shuffle(rest)
        return Shoe.of((*stacked, *rest), number)

    def stop_card(self, shoe: Shoe) -> int | None:
        return None

    def is_due(self, shoe: Shoe, on_table: int) -> bool:
        return on_table in self.shuffle_after

    def after_round(self, shoe: Shoe, on_table: Sequence[Card]) -> Shoe:
        due = self.is_due(shoe, len(on_table))
        return self.shuffle(shoe.number + 1, on_table) if due else shoe
