"""Returns for a shoe so nearly empty that the hand may use it up.

The table then shuffles the discards and deals on. Up to there this recursion is exact. From there
it draws each card in proportion to the discards, as if they never ran short.
"""

from collections.abc import Iterator
from functools import cache
from operator import mul

import numpy as np

from blackjack.analysis.returns import STANDING_TOTALS, Returns
from blackjack.analysis.totals import (
    NATURAL_PARTNER,
    TEN,
    VALUES,
    Counts,
    Total,
    changed,
)
from blackjack.hand import BLACKJACK
from blackjack.rules import Rules
from blackjack.settlement import DEALER_STANDS_ON

ByTotal = tuple[float, ...]
"""The return of standing on each of `STANDING_TOTALS`."""


def may_run_out(unseen: Counts, up: int, start: Total) -> bool:
    """Could the player and the dealer between them want more cards than there are?"""
    dealer_holds = max(DEALER_STANDS_ON - 1 - up, TEN)  # While still drawing, or in the hole.
    return sum(map(mul, unseen, VALUES)) <= BLACKJACK - start.hard + dealer_holds


def last_returns(unseen: Counts, discards: Counts, up: int, start: Total, rules: Rules) -> Returns:
    """As `hand_returns` for a given up card, in the rows of no card and of one."""
    game = _LastCards(discards, up, rules)
    rows = np.zeros((5, 1 + len(VALUES), 1))
    for value, chance, left in [(0, 1.0, unseen), *game.player_draws(unseen)]:
        row = (1, game.natural_chance(left), *game.moves(left, start.plus(value)))
        rows[:, value, 0] = chance * np.array(row)
    chances, natural, stand, hit, double = rows
    return Returns(chances, natural, stand, hit, double, np.array([game.standing(unseen)[0] / 2]))


class _LastCards:
    def __init__(self, discards: Counts, up: int, rules: Rules) -> None:
        self._up, self._rules = up, rules
        self._refill = [(value, chance) for value, chance, _ in _draws(discards)]
        self.moves = cache(self._moves)
        self.standing = cache(self._standing)
        self._dealer = cache(self._dealer_plays)

    def player_draws(self, unseen: Counts) -> Iterator[tuple[int, float, Counts]]:
        return self._next_cards(unseen, held_back=self._rules.hole_card)  # It is not in the shoe.

    def natural_chance(self, unseen: Counts) -> float:
        partner = NATURAL_PARTNER.get(self._up)
        return sum(chance for value, chance, _ in self._next_cards(unseen, 0) if value == partner)

    def _next_cards(self, unseen: Counts, held_back: int) -> Iterator[tuple[int, float, Counts]]:
        if sum(unseen) > held_back:
            return _draws(unseen)
        return ((value, chance, unseen) for value, chance in self._refill)

    def _moves(self, unseen: Counts, hand: Total) -> tuple[float, float, float]:
        """The returns of standing, hitting and doubling."""
        if hand.hard > BLACKJACK:
            return 0.0, 0.0, 0.0
        if hand.to_charlie == 0:
            return 2 * (1 - self.natural_chance(unseen)), 0.0, 0.0
        hit = double = 0.0
        for value, chance, left in self.player_draws(unseen):
            then = hand.plus(value)
            then_stand, then_hit, _ = self.moves(left, then)
            hit += chance * (then_stand if then.best == BLACKJACK else max(then_stand, then_hit))
            double += chance * then_stand
        return self.standing(unseen)[max(hand.best - STANDING_TOTALS[0], 0)], hit, double

    def _standing(self, unseen: Counts) -> ByTotal:
        natural = NATURAL_PARTNER.get(self._up)
        holes = (draw for draw in self._next_cards(unseen, 0) if draw[0] != natural)
        return self._after(holes, Total().plus(self._up))

    def _dealer_plays(self, unseen: Counts, dealer: Total) -> ByTotal:
        if dealer.dealer_hits(self._rules):
            return self._after(self._next_cards(unseen, 0), dealer)
        beats = 0 if dealer.hard > BLACKJACK else dealer.best
        return tuple(float((total > beats) + (total >= beats)) for total in STANDING_TOTALS)

    def _after(self, draws: Iterator[tuple[int, float, Counts]], dealer: Total) -> ByTotal:
        result = [0.0] * len(STANDING_TOTALS)
        for value, chance, left in draws:
            then = self._dealer(left, dealer.plus(value))
            result = [so_far + chance * more for so_far, more in zip(result, then, strict=True)]
        return tuple(result)


def _draws(cards: Counts) -> Iterator[tuple[int, float, Counts]]:
    """Each value that can come next, its chance, and the cards that it leaves."""
    total = sum(cards)
    for value, count in zip(VALUES, cards, strict=True):
        if count:
            yield value, count / total, changed(cards, value, -1)
