"""What standing, hitting and doubling return, for all the hands that can follow from one.

A *return* is the number of stakes that come back: 2 for a win, 1 for a push, 0 for a loss, and so
0 for a bust and against a dealer natural. Each is multiplied by the chance that its cards come, in
one given order. The return of a hit is then a plain sum over the next card, and a hand that the
shoe cannot deal is simply 0.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.analysis.dealer import CERTAIN, NATURAL, STANDING_TOTALS, DealerHands, dealer_hands
from blackjack.analysis.draws import Draws, draws_to
from blackjack.analysis.totals import VALUES, Counts, Floats, Ints, Total
from blackjack.hand import BLACKJACK
from blackjack.moves import Move
from blackjack.rules import Rules

# OpenBLAS shares a larger product among threads, which at these sizes costs more than it saves.
_ONE_THREAD_PRODUCT = 2**18


@dataclass(frozen=True)
class Returns:
    """By row of `Draws`, as far as two cards, and by up card, which is taken as given."""

    chance: Floats
    """Of the row's cards."""
    natural: Floats
    """The chance of the row's cards and a dealer natural."""
    stand: Floats
    hit: Floats
    """With the best play afterwards."""
    double: Floats
    """For each of the two stakes."""
    dealer_busts: Floats
    """By up card alone."""

    def gains(self, rules: Rules) -> dict[Move, Floats]:
        """Returns less stakes. A natural that takes only the first bet is left out of them."""
        in_play = self.chance - self.natural
        staked = self.chance if rules.peek == "never" else in_play
        return {
            Move.STAND: self.stand - staked,
            Move.HIT: self.hit - staked,
            Move.DOUBLE: 2 * (self.double - staked),
            Move.SURRENDER: in_play / 2 - staked,
        }


def hand_returns(
    shoe: Counts,
    ups: tuple[int, ...],
    hit_soft_17: bool,
    start: Total,
    most_cards: int = BLACKJACK,
) -> Returns:
    """`shoe` holds the up card too, and must be too large to run out."""
    draws = draws_to(start, most_cards)
    answers = _standing(shoe, draws, _steps(start, most_cards), dealer_hands(hit_soft_17, ups))
    answers *= [sum(shoe) / max(shoe[up - 1], 1) for up in ups]
    rows = len(draws.totals)
    stand = np.zeros((rows + 1, len(ups)))  # The last row is a bust.
    stand[:rows] = answers[np.arange(rows), np.maximum(draws.totals - STANDING_TOTALS[0], 0)]
    best, hit = stand.copy(), np.zeros_like(stand)
    for layer in draws.layers[-2::-1]:
        np.add.reduce(best.take(draws.children[layer].T, axis=0), out=hit[layer])
        np.maximum(best[layer], hit[layer], out=best[layer])
    few = slice(draws.layers[:3][-1].stop)
    return Returns(
        chance=answers[few, CERTAIN],
        natural=answers[few, NATURAL],
        stand=stand[few],
        hit=hit[few],
        double=np.add.reduce(stand.take(draws.children[few].T, axis=0)),
        dealer_busts=answers[0, 0] / 2,
    )


@dataclass(frozen=True)
class _Steps:
    """The different ways in which a row of `Draws` follows from its parent."""

    card: Ints
    same_before: Ints
    """How many of that card the parent has."""
    all_before: Ints
    of_row: Ints


@lru_cache(maxsize=64)
def _steps(start: Total, most_cards: int) -> _Steps:
    draws = draws_to(start, most_cards)
    before = draws.counts[draws.parents]
    ways = (draws.lowest, before[np.arange(len(before)), draws.lowest], before.sum(axis=1))
    shape = (BLACKJACK + 1,) * len(ways)
    distinct, of_row = np.unique(np.ravel_multi_index(ways, shape), return_inverse=True)
    card, same_before, all_before = np.unravel_index(distinct, shape)
    return _Steps(card, same_before, all_before, of_row)


def _standing(shoe: Counts, draws: Draws, steps: _Steps, dealer: DealerHands) -> Floats:
    """The return of standing, by row of `draws`, `STANDING_TOTALS` and up card."""
    counts, taken = np.array(shoe, float), np.arange(2 * BLACKJACK)
    one_in = 1 / np.maximum(sum(shoe) - taken, 1)
    # Each dealer hand's chance, as if it were dealt first. Then the player's cards, one by one.
    ways = np.ones((len(VALUES), len(taken)))
    np.cumprod(counts[:, None] - taken[:-1], axis=1, out=ways[:, 1:])
    chances = np.take_along_axis(ways, dealer.counts, axis=1).prod(axis=0, keepdims=True)
    chances *= one_in.cumprod()[dealer.sizes - 1]
    next_card = (counts[steps.card] - steps.same_before)[:, None] - dealer.counts[steps.card]
    next_card *= one_in[np.arange(len(draws.layers))[:, None] + dealer.sizes][steps.all_before]

    weights = dealer.weights.reshape(len(dealer.sizes), -1)
    at_once = max(1, _ONE_THREAD_PRODUCT // weights.size)
    result = np.empty((len(draws.totals), weights.shape[1]))
    first = 0
    for layer in draws.layers:
        if layer.start:
            chances = chances.take(draws.parents[layer] - first, axis=0)
            chances *= next_card.take(steps.of_row[layer], axis=0)
            first = layer.start
        out = result[layer]
        for row in range(0, len(out), at_once):
            np.dot(chances[row : row + at_once], weights, out=out[row : row + at_once])
    return result.reshape(-1, *dealer.weights.shape[1:])
