"""Every hand that the dealer can stand on, and what each does to a player's stake."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.analysis.draws import draws_to
from blackjack.analysis.totals import VALUES, Floats, Ints, Total
from blackjack.hand import BLACKJACK
from blackjack.rules import Rules
from blackjack.settlement import DEALER_STANDS_ON, dealer_hits

STANDING_TOTALS = range(DEALER_STANDS_ON - 1, BLACKJACK + 1)
"""The player's totals that differ in result. All lower ones fare like the first."""
CERTAIN, NATURAL = len(STANDING_TOTALS), len(STANDING_TOTALS) + 1


@dataclass(frozen=True)
class DealerHands:
    """Sets of cards, the up card among them, whose chances add up to the return of standing.

    Busted hands are far more, and are left out. Instead the up card alone counts as a win, and
    each hand that the dealer stands on takes back what it does not lose.
    """

    counts: Ints
    """By value, then hand."""
    sizes: Ints
    weights: Floats
    """By hand, question and up card: the answer, times the orders in which the hand can come.

    The questions are the stakes returned for each of `STANDING_TOTALS`, then `CERTAIN`, whose
    answer is always 1, and `NATURAL`, whose answer is 1 for a natural.
    """


@lru_cache(maxsize=32)
def dealer_hands(hit_soft_17: bool, ups: tuple[int, ...]) -> DealerHands:
    draws, places = draws_to(Total()), np.array(ups) - 1
    orders = _final_orders(hit_soft_17)[:, places]
    alone = np.zeros_like(orders)
    alone[draws.children[0, places], np.arange(len(ups))] = 1
    kept = (orders + alone).any(axis=1)
    counts, totals, orders, alone = (
        draws.counts[kept],
        draws.totals[kept],
        orders[kept],
        alone[kept],
    )
    sizes = counts.sum(axis=1)
    natural = (sizes == 2) & (totals == BLACKJACK)
    margins = (np.sign(total - totals - natural)[:, None] for total in STANDING_TOTALS)
    standing = (2 * alone + (margin - 1) * orders for margin in margins)
    weights = np.stack([*standing, alone, natural[:, None] * orders], axis=1)
    return DealerHands(np.ascontiguousarray(counts.T), sizes, weights)


@lru_cache(maxsize=2)
def _final_orders(hit_soft_17: bool) -> Floats:
    """By set of cards and up card, in how many orders the dealer draws just those and stands."""
    draws, rules = draws_to(Total()), Rules(hit_soft_17=hit_soft_17)
    soft = draws.totals > draws.counts @ VALUES
    hands = zip(draws.totals.tolist(), soft.tolist(), strict=True)
    hits = np.array([dealer_hits(total, is_soft, rules) for total, is_soft in hands])
    orders = np.zeros((len(hits) + 1, len(VALUES)))  # The last row takes the busts.
    orders[draws.children[0]] = np.identity(len(VALUES))
    for layer in draws.layers[1:]:
        drawing = layer.start + np.flatnonzero(hits[layer])
        for children in draws.children[drawing].T:
            orders[children] += orders[drawing]
    return np.where(hits[:, None], 0, orders[:-1])
