"""Effects of removal: what taking one card from the shoe does to each move of each deal.

Eleven solves give them all: the full shoe, and one for each value removed. A move's value in any
shoe is then close to a straight line in the shares of the unseen cards.
"""

import random
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement, product

import numpy as np

from blackjack.analysis.edge import even_money_edge
from blackjack.analysis.last_cards import may_run_out
from blackjack.analysis.openings import ROUGH_CARDS, openings, with_one_split
from blackjack.analysis.returns import ALL_CARDS
from blackjack.analysis.totals import ACE, TEN, VALUES, Counts, Floats, Total, changed, full_shoe
from blackjack.moves import Move
from blackjack.rules import Rules

MOVES = (Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAND, Move.HIT)
"""In the order in which a player considers them."""
HANDS: list[tuple[int, ...]] = [
    two for two in combinations_with_replacement(VALUES, 2) if two != (ACE, TEN)
]
DEALS = list(product(HANDS, VALUES))
"""Two cards and an up card. The arrays here have a row for each."""
DEALT_SHOES = {1: 36, 2: 24}
"""By decks, how many are solved to correct the straight lines. More decks need none."""
_DEALT_DEPTHS = (0.15, 0.6)
_FEWEST_CARDS = 28

_CARDS_OF_DEALS = np.array([np.bincount([*two, up], minlength=TEN + 1)[1:] for two, up in DEALS])


@dataclass(frozen=True)
class Solved:
    """One shoe, before the deal."""

    chances: Floats
    values: Floats
    """By move and deal, in bets. NaN where the move is not allowed, or the deal cannot come."""
    unseen: Floats
    """By deal and value: how many are left once it is dealt."""

    @property
    def shares(self) -> Floats:
        return np.asarray(self.unseen / self.unseen.sum(axis=1, keepdims=True))


@dataclass(frozen=True)
class Removal:
    full: Solved
    shorter: Floats
    """By move, deal and value: the rough value once one card of that value is removed."""
    slopes: Floats
    """By move, deal and value. With the shares of the unseen cards, they give a value's change."""
    rough_values: Floats
    """The full shoe's, as worked out in the quick way that `slopes` and `DealtShoes` are."""
    edges: Floats
    """With a card of each value removed, if a natural paid even money."""


@dataclass(frozen=True)
class DealtShoes:
    """Shoes that are partly dealt, each solved on its own. The arrays are by shoe first."""

    chances: Floats
    shares: Floats
    errors: Floats
    """By move and deal: the solved value, less what the straight line gives; or else 0."""


@lru_cache(maxsize=8)
def removal(rules: Rules) -> Removal:
    """`rules` are `playing_rules`."""
    shoe = full_shoe(rules.decks)
    full = _solve(rules, shoe, ALL_CARDS)
    shoes = [changed(shoe, value, -1) for value in VALUES]
    shorter = np.stack([_solve_roughly(rules, each).values for each in shoes], -1)
    edges = [even_money_edge(with_one_split(rules), each, ROUGH_CARDS) for each in shoes]
    mean = (shorter * full.shares).sum(axis=-1)
    others = full.unseen[0].sum() - 1
    return Removal(full, shorter, -others * (shorter - mean[..., None]), mean, np.array(edges))


@lru_cache(maxsize=4)
def dealt_shoes(rules: Rules) -> DealtShoes:
    """Always the same ones, so that an index never changes from one day to the next."""
    lines, count, rng = removal(rules), DEALT_SHOES[rules.decks], random.Random(0)
    solved = [_solve_roughly(rules, _deal(rules.decks, n / count, rng)) for n in range(count)]
    by_line = [lines.rough_values + (lines.slopes * each.shares).sum(axis=-1) for each in solved]
    return DealtShoes(
        np.array([each.chances for each in solved]),
        np.array([each.shares for each in solved]),
        np.nan_to_num(np.array([each.values for each in solved]) - by_line),
    )


def _deal(decks: int, how_deep: float, rng: random.Random) -> Counts:
    cards = [value for value, n in zip(VALUES, full_shoe(decks), strict=True) for _ in range(n)]
    least, most = (max(len(cards) * (1 - depth), _FEWEST_CARDS) for depth in _DEALT_DEPTHS[::-1])
    while True:
        # Only `random()` is promised to give the same numbers in every version of Python.
        left = sorted(cards, key=lambda _: rng.random())[: round(most - how_deep * (most - least))]
        shoe = tuple(left.count(value) for value in VALUES)
        if all(shoe) and shoe[-1] >= 4 and not may_run_out(changed(shoe, TEN, -4), TEN, Total(TEN)):
            return shoe


def _solve_roughly(rules: Rules, shoe: Counts) -> Solved:
    return _solve(with_one_split(rules), shoe, ROUGH_CARDS)


def _solve(rules: Rules, shoe: Counts, exact_cards: int) -> Solved:
    chances = np.zeros((len(HANDS), len(VALUES)))
    gains = np.full((len(MOVES), *chances.shape), np.nan)
    for opening in openings(rules, shoe, exact_cards):
        for move, gain in opening.gains.items():
            row = HANDS.index(tuple(sorted(card.value for card in opening.hand.cards)))
            chances[row], gains[MOVES.index(move), row] = opening.chance, gain
    unseen = np.array(shoe, float) - _CARDS_OF_DEALS
    chances = np.where(unseen.min(axis=1) >= 0, chances.ravel(), 0)
    values = gains.reshape(len(MOVES), -1) / np.where(chances > 0, chances, np.nan)
    return Solved(chances, np.where(np.isfinite(values), values, np.nan), unseen)
