"""A quick estimate of the edge, for when many shoes need one.

With the play fixed, the edge is nearly linear in each value's share of the shoe, with slopes that
follow from the effect of removing one card. But the best play changes with the shoe, and deep in
one that is worth more than the house's whole edge. So the lead of every first move over the usual
one is a straight line too, and what is gained where it turns positive is added. A term for
the depth stands for the later decisions.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.analysis.edge import bonus_edge, even_money_edge, shoe_to_deal
from blackjack.analysis.removal import MOVES, removal
from blackjack.analysis.totals import (
    ACE,
    TEN,
    VALUES,
    Floats,
    full_shoe,
    playing_rules,
)
from blackjack.counting import Unseen
from blackjack.moves import Move
from blackjack.rules import Rules
from blackjack.settlement import Payout, pays

# Least squares against `player_edge` on 630 random shoes: four rule sets, 1 to 8 decks, all depths.
_FIRST_MOVES, _DEPTH, _DEPTH_SQUARED = 0.70, 0.36, 3.8
_DEEPEST = 0.1


def estimated_edge(rules: Rules, unseen: Unseen) -> float:
    """Close to `player_edge`, plus what insurance gains where it is worth taking.

    The first call for some rules takes about half a second, and later ones microseconds.
    """
    unseen = shoe_to_deal(rules, unseen)
    lines, shares = _lines(playing_rules(rules)), np.array(unseen.counts) / unseen.total
    first_moves = lines.leads.dot(shares).reshape(len(MOVES), -1).max(axis=0).sum()
    depth = min(1 / unseen.total - 1 / lines.cards, _DEEPEST)  # The shares vary in step with this.
    playing = float(lines.edge.dot(shares) + _FIRST_MOVES * first_moves)
    playing += _DEPTH * depth + _DEPTH_SQUARED * depth**2
    return playing + bonus_edge(rules, unseen) + _insurance_edge(rules, unseen)


@dataclass(frozen=True)
class _Lines:
    """Each line is a figure for each value, to be averaged over the unseen cards."""

    cards: int
    edge: Floats
    leads: Floats
    """For each move and deal: its lead over the full shoe's best, times the deal's chance."""


@lru_cache(maxsize=32)
def _lines(rules: Rules) -> _Lines:
    shoe = full_shoe(rules.decks)
    cards, found = sum(shoe), removal(rules)

    def line(now: Floats | float, without: Floats) -> Floats:
        effects = without - np.average(without, axis=-1, weights=shoe, keepdims=True)
        return np.asarray(np.expand_dims(now, -1) - (cards - 1) * effects)

    chances, values = found.full.chances, _illegal_as_stand(found.full.values)
    moves = line(values, _illegal_as_stand(found.shorter))
    leads = (moves - moves[values.argmax(axis=0), np.arange(len(chances))]) * chances[:, None]
    edge = line(even_money_edge(rules, shoe), found.edges)
    return _Lines(cards, edge, leads.reshape(-1, len(VALUES)))


def _illegal_as_stand(values: Floats) -> Floats:
    return np.where(np.isnan(values), values[MOVES.index(Move.STAND)], values)


def _insurance_edge(rules: Rules, unseen: Unseen) -> float:
    """The gain of insuring just when it pays, knowing one's own two cards."""
    if not rules.insurance:
        return 0.0
    cards, tens = unseen.total - 1, unseen.counts[TEN - 1]
    returned = float(pays(Payout.INSURANCE, rules)) + 1
    others = cards - tens
    ways = (others * (others - 1), 2 * others * tens, tens * (tens - 1))
    gain = sum(
        count * max((tens - held) / (cards - 2) * returned - 1, 0) / 2
        for held, count in enumerate(ways)
    )
    return unseen.counts[ACE - 1] / unseen.total * gain / (cards * (cards - 1))
