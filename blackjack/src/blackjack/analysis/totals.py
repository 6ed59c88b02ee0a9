"""Cards as the analysis sees them: values from 1 to 10, and hands as totals."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.cards import DECK
from blackjack.counting import Unseen
from blackjack.errors import BadRules
from blackjack.hand import ACE_BONUS, BLACKJACK, Hand
from blackjack.moves import Position
from blackjack.rules import Rules, settings_beyond
from blackjack.setting_definition import Affects
from blackjack.settings import FIRST_SETTINGS, SETTINGS
from blackjack.settlement import dealer_hits
from blackjack.side_bets import SideBet
from blackjack.translation import gettext

KNOWN_SETTINGS = {
    *FIRST_SETTINGS, "early_surrender", "hole_card", "charlie", "penetration", *SideBet,
}  # fmt: skip
"""Those that the analysis allows for. Any other must be at its default."""

ACE, TEN = 1, 10
VALUES = tuple(range(ACE, TEN + 1))
NATURAL_PARTNER = {ACE: TEN, TEN: ACE}
"""The card that makes a natural with an ace, and with a ten."""

Counts = tuple[int, ...]
"""How many cards there are of each of `VALUES`."""
Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

_ONE_DECK = Unseen.of(DECK)


class Total(NamedTuple):
    """All that matters about a hand once its first decision is past."""

    hard: int = 0
    has_ace: bool = False
    to_charlie: int | None = None
    """How many more cards make a Charlie, if the rules have one."""

    @classmethod
    def of(cls, hand: Hand, rules: Rules) -> "Total":
        to_charlie = max(rules.charlie - len(hand.cards), 0) if rules.charlie else None
        return cls(hand.hard_total, hand.ace_can_be_high, to_charlie)

    def plus(self, value: int) -> "Total":
        to_charlie = self.to_charlie and self.to_charlie - 1
        return Total(self.hard + value, self.has_ace or value == ACE, to_charlie)

    @property
    def is_soft(self) -> bool:
        return self.has_ace and self.hard + ACE_BONUS <= BLACKJACK

    @property
    def best(self) -> int:
        return self.hard + ACE_BONUS * self.is_soft

    def dealer_hits(self, rules: Rules) -> bool:
        return dealer_hits(self.best, self.is_soft, rules)


def changed(counts: Counts, value: int, by: int) -> Counts:
    """`counts` with so many more cards of one value."""
    return (*counts[: value - 1], counts[value - 1] + by, *counts[value:])


def natural_chance(unseen: Counts, up: int) -> float:
    """The chance that the hole card, which is one of `unseen`, makes a natural."""
    if up not in NATURAL_PARTNER or not any(unseen):
        return 0.0
    return unseen[NATURAL_PARTNER[up] - 1] / sum(unseen)


def positions_of(
    rules: Rules, values: Iterable[int], ups: Iterable[int], splits: int = 0
) -> list[Position]:
    """A hand of these values against each up card, to ask which moves the rules allow it."""
    hand = Hand(tuple(DECK[value - 1] for value in values), from_split=splits > 0)
    return [Position(rules, hand, DECK[up - 1], _ONE_DECK, splits) for up in ups]


def early_surrender_offer(position: Position) -> Position | None:
    """The question that comes before the dealer's check, if the table asks it of this hand."""
    rules, hand, up = position.rules, position.hand, position.up.value
    asked = rules.allows_early_surrender(up) and rules.peeks_under(up)
    if not asked or len(hand.cards) != 2 or hand.from_split or hand.is_natural:
        return None
    return replace(position, insuring=False, surrendering=True)


def full_shoe(decks: int) -> Counts:
    return tuple(decks * count for count in _ONE_DECK.counts)


def check_known(rules: Rules) -> None:
    if unknown := settings_beyond(rules, KNOWN_SETTINGS):
        message = gettext("The odds cannot be worked out with the setting {key}.")
        raise BadRules(message.format(key=unknown[0]), unknown[0])


@lru_cache(maxsize=256)
def playing_rules(rules: Rules) -> Rules:
    """Just the settings that bear on how a hand is best played; the rest are the defaults."""
    check_known(rules)
    kept = {key: getattr(rules, key) for key, s in SETTINGS.items() if s.affects is Affects.PLAY}
    # Whenever a natural takes only the first bet, it makes no odds when it is found.
    return Rules().changed(kept, peek="never" if rules.peek == "never" else "ace_and_ten")
