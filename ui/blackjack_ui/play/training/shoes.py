"""Part-dealt shoes with a wanted count, and otherwise as ordinary as can be."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations

from blackjack import Card, Rules, Unseen
from blackjack.analysis.count_scale import tag_variance
from blackjack.cards import DECK
from blackjack.counting import cards_left
from blackjack.systems import HILO, CountingSystem


def behind_stop_card(rules: Rules) -> int:
    """How many cards are never dealt, where the rules fix that; otherwise 0."""
    return round(rules.decks * len(DECK) * (1 - rules.stop_fraction)) if rules.stop_fraction else 0


def count_step(system: CountingSystem) -> float:
    """The least by which the running count can change."""
    return math.gcd(*(round(2 * system.tag(card)) for card in DECK)) / 2


def shoe_at(
    decks: int,
    count: int,
    rng: random.Random,
    out: Sequence[Card] = (),
    least: int = 0,
    system: CountingSystem = HILO,
) -> Unseen | None:
    """At `least` so many unseen cards, none of `out`, at this whole count of the system."""
    total = decks * len(DECK)

    def unlikeliness(size: int) -> float:
        """A running count goes with a depth: KO at its starting count is seldom deep."""
        chance = math.log(rng.expovariate(1))
        if system.by_true_count:
            return chance
        seen = total - size
        mean = system.starting_count(decks) + system.imbalance * seen / len(DECK)
        return chance + (count - mean) ** 2 / (2 * tag_variance(system) * seen * size / total)

    for size in sorted(range(max(total // 4, least), total * 3 // 4), key=unlikeliness):
        for running_count in running_counts(count, size, decks, system):
            if found := shoe_of(decks, size, running_count, out, system):
                return found
    return None


def running_counts(count: int, size: int, decks: int, system: CountingSystem) -> list[float]:
    """Those that make a whole count with so many cards unseen, the most typical first."""
    divisor = size if system.by_true_count else len(DECK)
    step, start = count_step(system), system.starting_count(decks)
    lowest, highest = (((count + by) * divisor / len(DECK) - start) / step for by in (-1, 1))
    near = (start + steps * step for steps in range(math.floor(lowest), math.ceil(highest) + 1))
    fitting = [each for each in near if system.rounded(each * len(DECK) / divisor) == count]
    return sorted(fitting, key=lambda each: abs(2 * each - fitting[0] - fitting[-1]))


def shoe_of(
    decks: int,
    size: int,
    running_count: float,
    out: Sequence[Card] = (),
    system: CountingSystem = HILO,
) -> Unseen | None:
    """So many unseen cards with that running count, if the decks hold enough of each kind.

    It starts with as many of each rank, and swaps one card at a time for one of another tag.
    """
    piles = defaultdict[tuple[str, float], list[Card]](list)
    for card in cards_left(decks, out):
        piles[card.rank, system.tag(card)].append(card)
    places = sorted(
        ((place + 0.5) / len(pile), kind)
        for kind, pile in piles.items()
        for place in range(len(pile))
    )
    held = dict.fromkeys(piles, 0)
    for _, kind in places[:size]:
        held[kind] += 1
    share = size / len(places)

    def strain(kind: tuple[str, float], by: int) -> float:
        return (2 * by * (held[kind] - share * len(piles[kind])) + 1) / len(piles[kind])

    wanted = system.starting_count(decks) + system.imbalance * decks - running_count
    while gap := wanted - sum(tag * count for (_, tag), count in held.items()):
        swaps = [
            ((strain(old, -1) + strain(new, 1)) / abs(new[1] - old[1]), old, new)
            for old, new in permutations(piles, 2)
            if 0 < (new[1] - old[1]) / gap < 2 and held[old] and held[new] < len(piles[new])
        ]
        if not swaps:
            return None
        _, old, new = min(swaps)
        held[old] -= 1
        held[new] += 1
    return Unseen.of(card for kind, pile in piles.items() for card in pile[: held[kind]])
