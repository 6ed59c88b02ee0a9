"""The three figures by which counting systems are compared."""

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from blackjack.analysis.computed_indexes import questions
from blackjack.analysis.count_scale import SHARES, centred_tags
from blackjack.analysis.edge import bonus_edge
from blackjack.analysis.removal import MOVES, removal
from blackjack.analysis.totals import ACE, TEN, VALUES, Floats, playing_rules
from blackjack.cards import DECK, RANKS, Card
from blackjack.counting import Unseen
from blackjack.moves import Move
from blackjack.rules import Rules
from blackjack.systems import HILO, CountingSystem

_STANDARD_EFFECTS = np.array([-0.61, 0.38, 0.44, 0.55, 0.69, 0.46, 0.28, 0.0, -0.18, -0.51])
"""On one deck's edge, in percent, from Peter Griffin's The Theory of Blackjack. Published
correlations are with these, so only these make a figure that can be set beside them."""
_IS_TEN = np.equal(VALUES, TEN).astype(float)
_CARDS_LEFT = 20
_SPREAD = math.sqrt((len(DECK) - _CARDS_LEFT) / (_CARDS_LEFT * (len(DECK) - 1)))
"""How far the mean of a figure strays over the cards left, for each unit of its own deviation."""
_MEASURED_PLAYS = {
    *((str(total), Move.DOUBLE) for total in (10, 11)),
    *((str(total), Move.STAND) for total in range(12, 17)),
}


@dataclass(frozen=True, slots=True)
class SystemQuality:
    betting_correlation: float
    """Of the tags with what removing each card does to the edge in the standard game."""
    betting_correlation_here: float
    """The same under the rules that were asked about."""
    insurance_correlation: float
    """Of the tags with what removing each card does to insurance."""
    playing_efficiency: float
    """After Peter Griffin: the share that the count gets of all that knowing the cards would gain
    on hard 10 to 16 and insurance, with 20 cards of a deck left."""


def system_quality(rules: Rules, system: CountingSystem = HILO) -> SystemQuality:
    """A tag that depends on colour is taken at its mean."""
    tags = centred_tags(system)
    return SystemQuality(
        _correlation(tags, _STANDARD_EFFECTS),
        _correlation(tags, _effects_on_edge(rules)),
        _correlation(tags, -_IS_TEN),
        _playing_efficiency(playing_rules(rules), tags),
    )


def _effects_on_edge(rules: Rules) -> Floats:
    shoe = Unseen.after(rules.decks)
    bonuses = [bonus_edge(rules, shoe.without(Card(rank))) for rank in RANKS]
    by_value = [*bonuses[: TEN - 1], np.mean(bonuses[TEN - 1 :])]
    return np.asarray(removal(playing_rules(rules)).edges + np.array(by_value))


def _playing_efficiency(rules: Rules, tags: Floats) -> float:
    lines = removal(rules)
    decisions = [(SHARES[ACE - 1], (3 * SHARES[TEN - 1] - 1) / 2, 3 * _IS_TEN / 2)]
    for question in questions(rules):
        hand, _, move = question.key
        if (hand, move) in _MEASURED_PLAYS:
            chances, row = lines.full.chances[question.deals], MOVES.index(move)
            values = lines.full.values[:, question.deals] @ chances / chances.sum()
            slopes = chances @ lines.slopes[:, question.deals] / chances.sum()
            chance = question.first_chance + question.later_chance
            decisions.append((chance, values[row] - values[-1], slopes[row] - slopes[-1]))
    perfect = counted = 0.0
    for chance, lead, slopes in decisions:
        std_dev = _SPREAD * _std_dev(slopes)
        perfect += chance * _gain_of_knowing(lead, std_dev)
        counted += chance * _gain_of_knowing(lead, std_dev * abs(_correlation(tags, slopes)))
    return float(counted / perfect)


def _gain_of_knowing(lead: float, std_dev: float) -> float:
    """Of changing the move whenever a lead, which varies along the normal curve, changes sign."""
    if not std_dev:
        return 0.0
    z, normal = abs(lead) / std_dev, NormalDist()
    return std_dev * (normal.pdf(z) - z * normal.cdf(-z))


def _std_dev(by_value: Floats) -> float:
    return math.sqrt(SHARES @ (by_value - SHARES @ by_value) ** 2)


def _correlation(tags: Floats, effects: Floats) -> float:
    """Over the cards of a deck. `tags` are centred."""
    return float(SHARES @ (tags * effects) / (_std_dev(tags) * _std_dev(effects)))
