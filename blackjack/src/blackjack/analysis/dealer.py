"""Every hand that the dealer can stand on, as a set of cards and the orders it can come in."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.analysis.draws import draws_to
from blackjack.analysis.totals import VALUES, Floats, Ints, Total
from blackjack.hand import BLACKJACK
from blackjack.rules import Rules
from blackjack.settlement import DEALER_STANDS_ON, dealer_hits

OUTCOMES = 7
"""Five totals from 17 to 21, then `NATURAL` and `ANY`. A bust is what the others leave of `ANY`."""
NATURAL, ANY = 5, 6
MOST_CARDS = DEALER_STANDS_ON


@dataclass(frozen=True)
class DealerHands:
    """Sets of cards with the up card among them. The up card alone stands for `ANY`."""

    counts: Floats
    """By value, then hand."""
    places: Ints
    """The same, as places in a table by value and count that is `MOST_CARDS` wide."""
    sizes: Ints
    orders: Floats
    """By hand, then by outcome and up card together."""
    columns: slice
    """Which of all outcomes and up cards those are."""


@lru_cache(maxsize=64)
def dealer_hands(hit_soft_17: bool, ups: tuple[int, ...], divided: bool) -> tuple[DealerHands, ...]:
    """All in one group, or `divided` by outcome into groups that fit the processor's cache."""
    draws = draws_to(Total())
    orders = _final_orders(hit_soft_17)[:, np.array(ups) - 1]
    outcomes = draws.totals - DEALER_STANDS_ON
    outcomes[(draws.sizes == 2) & (draws.totals == BLACKJACK)] = NATURAL
    outcomes[draws.sizes == 1] = ANY
    kept = orders.any(axis=1)

    def group(first: int, end: int) -> DealerHands:
        rows = np.flatnonzero(kept & (first <= outcomes) & (outcomes < end))
        spread = np.zeros((len(rows), end - first, len(ups)))
        spread[np.arange(len(rows)), outcomes[rows] - first] = orders[rows]
        counts = np.ascontiguousarray(draws.counts[rows].T)
        return DealerHands(
            counts=counts.astype(float),
            places=counts + MOST_CARDS * np.arange(len(VALUES))[:, None],
            sizes=draws.sizes[rows],
            orders=spread.reshape(len(rows), -1),
            columns=slice(first * len(ups), end * len(ups)),
        )

    if not divided:
        return (group(0, OUTCOMES),)
    return (*(group(total, total + 1) for total in range(NATURAL)), group(NATURAL, OUTCOMES))


@lru_cache(maxsize=2)
def _final_orders(hit_soft_17: bool) -> Floats:
    """By set of cards and up card, in how many orders the dealer draws just those and stands."""
    draws, rules = draws_to(Total()), Rules(hit_soft_17=hit_soft_17)
    rule = [[dealer_hits(n, soft, rules) for n in range(BLACKJACK + 1)] for soft in (False, True)]
    soft = draws.totals > draws.counts @ VALUES
    hits = np.array(rule)[soft.astype(int), draws.totals]
    orders = np.zeros((len(hits) + 1, len(VALUES)))  # The last row takes the busts.
    orders[draws.children[0]] = np.identity(len(VALUES))
    for layer in draws.layers[1:]:
        drawing = layer.start + np.flatnonzero(hits[layer])
        so_far = orders[drawing]
        for children in draws.children[drawing].T:
            orders[children] += so_far
    orders[:-1][hits & (draws.sizes > 1)] = 0
    return orders[:-1]
