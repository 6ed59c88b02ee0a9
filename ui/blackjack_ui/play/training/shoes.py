"""Part-dealt shoes with a wanted count, and otherwise as ordinary as can be."""

import random
from collections.abc import Sequence

from blackjack import Card, Rules, Unseen, hi_lo
from blackjack.cards import DECK
from blackjack.counting import cards_left

_NEUTRAL_SHARE = 3 / 13


def behind_stop_card(rules: Rules) -> int:
    """How many cards are never dealt, where the rules fix that; otherwise 0."""
    return round(rules.decks * len(DECK) * (1 - rules.stop_fraction)) if rules.stop_fraction else 0


def shoe_at(
    decks: int, true_count: int, rng: random.Random, out: Sequence[Card] = (), least: int = 0
) -> Unseen:
    """At `least` so many unseen cards, none of `out`, whose true count rounds down to this."""
    total = decks * len(DECK)
    sizes = list(range(max(total // 4, least), total * 3 // 4))
    rng.shuffle(sizes)
    for size in sizes:
        for running_count in running_counts(true_count, size):
            if found := shoe_of(decks, size, running_count, out):
                return found
    raise ValueError(f"No shoe of {decks} decks has a true count of {true_count}.")


def running_counts(true_count: int, size: int) -> list[int]:
    """Those that make a true count with so many cards unseen, the most typical first."""
    middle = (true_count + 0.5) * size / len(DECK)
    near = range(round(middle) - 8, round(middle) + 9)
    fitting = (count for count in near if count * len(DECK) // size == true_count)
    return sorted(fitting, key=lambda count: abs(count - middle))


def shoe_of(decks: int, size: int, running_count: int, out: Sequence[Card] = ()) -> Unseen | None:
    """So many unseen cards with that running count, if the decks hold enough of each kind."""
    neutral = round(size * _NEUTRAL_SHARE)
    neutral += (size - neutral + running_count) % 2
    high = (size - neutral + running_count) // 2
    left, cards = cards_left(decks, out), []
    for tag, wanted in ((-1, high), (0, neutral), (1, high - running_count)):
        kind = _rank_by_rank([card for card in left if hi_lo([card]) == tag])
        if not 0 <= wanted <= len(kind):
            return None
        cards += kind[:wanted]
    return Unseen.of(cards)


def _rank_by_rank(cards: list[Card]) -> list[Card]:
    """In such an order that any first few hold about as many of each rank."""
    met: dict[str, int] = {}

    def turn(card: Card) -> int:
        met[card.rank] = met.get(card.rank, 0) + 1
        return met[card.rank]

    return sorted(cards, key=turn)
