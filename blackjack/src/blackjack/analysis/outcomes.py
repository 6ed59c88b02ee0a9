"""How the dealer ends, for every set of cards that the player may have drawn first.

This is where the time goes. The chance of a player's draw together with a dealer's hand does not
depend on who was dealt first. So each dealer hand gets its chance from the whole shoe, and each
card of the player's then multiplies that by the share of such cards that is left.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from blackjack.analysis.dealer import ANY, MOST_CARDS, OUTCOMES, DealerHands, dealer_hands
from blackjack.analysis.draws import Draws
from blackjack.analysis.totals import VALUES, Counts, Floats, Ints
from blackjack.hand import BLACKJACK

# OpenBLAS shares a larger product among threads, which at these sizes costs more than it saves.
_ONE_THREAD_PRODUCT = 2**18
_FITS_THE_CACHE = 2**17
_TAKEN = np.arange(BLACKJACK + MOST_CARDS + 1, dtype=float)


def dealer_outcomes(
    shoe: Counts, ups: tuple[int, ...], hit_soft_17: bool, draws: Draws, exact_cards: int
) -> Floats:
    """By row of `draws`, outcome and up card: the chance of the row, in one order, and outcome.

    The up card, which `shoe` still holds, is taken as given. Beyond `exact_cards` drawn, each
    card is taken to shift the dealer's chances just as it did one card earlier.
    """
    plan, cards = _plan(draws, exact_cards), sum(shoe)
    groups = dealer_hands(hit_soft_17, ups, False) if len(ups) == 1 else ()
    if not groups or len(groups[0].sizes) * plan.rows > _FITS_THE_CACHE:
        groups = dealer_hands(hit_soft_17, ups, True)
    counts = np.array(shoe, float)
    ways = np.ones((len(VALUES), MOST_CARDS))
    np.multiply.accumulate(counts[:, None] - _TAKEN[: MOST_CARDS - 1], axis=1, out=ways[:, 1:])
    one_in = 1 / np.maximum(cards - _TAKEN, 1)
    left = (counts.take(plan.card) - plan.same_before)[:, None]

    flat = np.empty((len(draws.totals), OUTCOMES * len(ups)))
    for group in groups:
        flat[: plan.rows, group.columns] = _with_group(group, plan, ways, one_in, left)
    outcomes = flat.reshape(-1, OUTCOMES, len(ups))
    outcomes[: plan.rows] *= [cards / max(shoe[up - 1], 1) for up in ups]
    if plan.rows < len(outcomes):
        _extend(outcomes, counts[:, None] - np.equal.outer(VALUES, ups), draws, exact_cards)
    return outcomes


@dataclass(frozen=True)
class _Plan:
    """The few different steps by which rows follow from their parents, and each layer's steps."""

    card: Ints
    same_before: Floats
    """How many of that card the parent has."""
    all_before: Ints
    layers: tuple[tuple[int, Ints, Ints], ...]
    """From one card on: the first row, each row's parent within its own layer, and its step."""
    rows: int


@lru_cache(maxsize=256)
def _plan(draws: Draws, exact_cards: int) -> _Plan:
    layers = draws.layers[: exact_cards + 1]
    parents, lowest = draws.parents[: layers[-1].stop], draws.lowest[: layers[-1].stop]
    ways = (lowest, draws.counts[parents, lowest], draws.sizes[parents])
    shape = (BLACKJACK + 1,) * len(ways)
    distinct, steps = np.unique(np.ravel_multi_index(ways, shape), return_inverse=True)
    card, same_before, all_before = np.unravel_index(distinct, shape)
    by_layer = tuple(
        (layer.start, parents[layer] - before.start, steps[layer])
        for before, layer in pairwise(layers)
    )
    return _Plan(card, same_before.astype(float), all_before, by_layer, len(parents))


def _with_group(
    group: DealerHands, plan: _Plan, ways: Floats, one_in: Floats, left: Floats
) -> Floats:
    chances = np.multiply.reduce(ways.take(group.places), keepdims=True)
    chances *= np.multiply.accumulate(one_in).take(group.sizes - 1)
    shares = left - group.counts.take(plan.card, axis=0)
    by_size = one_in.take(plan.all_before[:, None] + np.arange(MOST_CARDS))
    shares *= by_size.take(group.sizes, axis=1)

    orders = group.orders
    at_once = _ONE_THREAD_PRODUCT // orders.size
    result = np.empty((plan.rows, orders.shape[1]))
    chances.dot(orders, out=result[:1])
    for first, parents, steps in plan.layers:
        chances = chances.take(parents, axis=0)
        chances *= shares.take(steps, axis=0)
        for row in range(0, len(parents), at_once):
            some = chances[row : row + at_once]
            some.dot(orders, out=result[first + row : first + row + len(some)])
    return result


def _extend(outcomes: Floats, unseen: Floats, draws: Draws, exact_cards: int) -> None:
    """Fill in the long draws. `unseen` is by value and up card."""
    known = draws.layers[exact_cards].stop
    chance = outcomes[:, ANY].copy()
    outcomes[:known] /= np.where(chance[:known] > 0, chance[:known], 1)[:, None]
    parents, lowest = draws.parents, draws.lowest
    earlier = parents[parents]
    siblings = draws.children[earlier, lowest]
    shares = unseen[lowest] - draws.counts[parents, lowest, None]
    shares /= (unseen[:, 0].sum() - draws.sizes[parents])[:, None]
    for layer in draws.layers[exact_cards + 1 :]:
        np.multiply(chance.take(parents[layer], axis=0), shares[layer], out=chance[layer])
        shift = outcomes.take(siblings[layer], axis=0) - outcomes.take(earlier[layer], axis=0)
        np.add(outcomes.take(parents[layer], axis=0), shift, out=outcomes[layer])
    outcomes *= chance[:, None]
