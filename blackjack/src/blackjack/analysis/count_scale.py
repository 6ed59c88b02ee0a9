"""What a system's count says about the unseen cards, on average."""

import numpy as np

from blackjack.analysis.totals import Floats
from blackjack.systems import HILO, IN_A_DECK, SEVEN, CountingSystem

SHARES = np.array(IN_A_DECK) / sum(IN_A_DECK)


def centred_tags(system: CountingSystem) -> Floats:
    """The tags less their mean, which balances any system."""
    tags = np.array(system.mean_tags, float)
    return np.asarray(tags - SHARES @ tags)


def tag_variance(system: CountingSystem) -> float:
    """Of one card's tag. Telling sevens by colour adds to it, and says nothing of the odds."""
    by_colour = SHARES[SEVEN] * (system.mean_tags[SEVEN] - system.tags[SEVEN]) ** 2
    return float(SHARES @ centred_tags(system) ** 2 + by_colour)


def count_matching(hi_lo_count: float, system: CountingSystem, decks: int) -> float:
    """The system's count that matches a Hi-Lo true count: a running count, at half the shoe."""
    true_count = hi_lo_count * (tag_variance(system) / tag_variance(HILO)) ** 0.5
    if system.by_true_count:
        return float(true_count)
    return float(system.starting_count(decks) + (system.imbalance + true_count) * decks / 2)
