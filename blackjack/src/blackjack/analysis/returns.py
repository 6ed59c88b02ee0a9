"""What standing, hitting and doubling return, for all the hands that can follow from one.

A *return* is the number of stakes that come back: 2 for a win, 1 for a push, 0 for a loss, and so
0 for a bust and against a dealer natural. Each is multiplied by the chance that its cards come, in
one given order. The return of a hit is then a plain sum over the next card, and a hand that the
shoe cannot deal is simply 0.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.analysis.dealer import ANY, NATURAL
from blackjack.analysis.draws import Draws, draws_to
from blackjack.analysis.outcomes import dealer_outcomes
from blackjack.analysis.totals import Counts, Floats, Ints, Total
from blackjack.hand import BLACKJACK
from blackjack.moves import Move
from blackjack.rules import Rules
from blackjack.settlement import DEALER_STANDS_ON, Payout, pays

STANDING_TOTALS = range(DEALER_STANDS_ON - 1, BLACKJACK + 1)
"""The player's totals that differ in result. All lower ones fare like the first."""
ALL_CARDS = BLACKJACK

# By standing total and outcome: `ANY` counts as a win, and the others take back what is not one.
_RETURNED = np.array(
    [
        [*(np.sign(total - dealer) - 1 for dealer in STANDING_TOTALS[1:]), -2, 2]
        for total in STANDING_TOTALS
    ],
    float,
)
_RETURNED_BY_A_CHARLIE = np.array([*(0 for _ in STANDING_TOTALS[1:]), -2, 2], float)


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

    def gains(self, rules: Rules, early: bool | list[bool] = False) -> dict[Move, Floats]:
        """Returns less stakes. A natural that takes only the first bet is left out of them.

        So a surrender that is `early`, by up card, gains the half of that bet which it saves.
        """
        in_play = self.chance - self.natural
        staked = self.chance if rules.peek == "never" else in_play
        surrendered = np.where(early, self.chance, in_play)
        return {
            Move.STAND: self.stand - staked,
            Move.HIT: self.hit - staked,
            Move.DOUBLE: 2 * (self.double - staked),
            Move.SURRENDER: surrendered * float(1 + pays(Payout.SURRENDER, rules)) - staked,
        }


def hand_returns(
    shoe: Counts,
    ups: tuple[int, ...],
    hit_soft_17: bool,
    start: Total,
    most_cards: int = ALL_CARDS,
    exact_cards: int = ALL_CARDS,
) -> Returns:
    """`shoe` holds the up card too, and must be too large to run out.

    The hand draws up to `most_cards`. For `exact_cards`, see `dealer_outcomes`.
    """
    draws = draws_to(start, most_cards)
    outcomes = dealer_outcomes(shoe, ups, hit_soft_17, draws, exact_cards)
    stand, hit = stand_and_hit(outcomes, draws)
    few = slice(draws.layers[:3][-1].stop)
    return Returns(
        chance=outcomes[few, ANY],
        natural=outcomes[few, NATURAL],
        stand=stand[few],
        hit=hit[few],
        double=np.add.reduce(stand.take(draws.children[few].T, axis=0)),
        dealer_busts=_RETURNED[0].dot(outcomes[0]) / 2,
    )


def stand_and_hit(outcomes: Floats, draws: Draws) -> tuple[Floats, Floats]:
    """The two returns, by up card, for every row of `draws` and a last one that is a bust."""
    returned, layers = _plan(draws)
    stand, hit = np.zeros((2, len(outcomes) + 1, outcomes.shape[-1]))
    np.einsum("ro,rou->ru", returned, outcomes, out=stand[:-1])
    best = stand.copy()
    for layer, children in layers:
        now = best[layer]
        np.maximum(now, np.add.reduce(best.take(children, axis=0), out=hit[layer]), out=now)
    return stand, hit


@lru_cache(maxsize=256)
def _plan(draws: Draws) -> tuple[Floats, list[tuple[slice, Ints]]]:
    """Each row's `_RETURNED`, and the layers that can draw, longest first, with their children."""
    returned = _RETURNED[np.maximum(draws.totals - STANDING_TOTALS[0], 0)]
    returned[draws.charlies] = _RETURNED_BY_A_CHARLIE
    # Drawing to 21 ends a hand, even where one more card would make a Charlie.
    ended = (draws.totals == BLACKJACK) & (draws.sizes > 0)
    children = np.where(ended[:, None], len(returned), draws.children)
    return returned, [(layer, children[layer].T.copy()) for layer in draws.layers[-2::-1]]
