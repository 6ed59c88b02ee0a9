"""What a system's count says about the unseen cards, on average."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.analysis.totals import Floats, Ints
from blackjack.cards import DECK
from blackjack.counting import Unseen
from blackjack.systems import HILO, IN_A_DECK, SEVEN, CountingSystem

SHARES = np.array(IN_A_DECK) / sum(IN_A_DECK)
STANDARD_BETS = {1: 1, 2: 2, 3: 4, 4: 6, 5: 8}
"""The standard ramp: minimum bets, from each Hi-Lo true count on."""
_FIRST_DECISION, _DEALT, _DEPTHS, _STD_DEVS = 3, 0.75, 37, 7


def centred_tags(system: CountingSystem) -> Floats:
    """The tags less their mean, which balances any system."""
    tags = np.array(system.mean_tags, float)
    return np.asarray(tags - SHARES @ tags)


def colour_variance(system: CountingSystem) -> float:
    """What telling sevens by colour adds to a tag's variance. It says nothing of the odds."""
    return float(SHARES[SEVEN] * (system.mean_tags[SEVEN] - system.tags[SEVEN]) ** 2)


@lru_cache(maxsize=32)
def tag_variance(system: CountingSystem) -> float:
    return float(SHARES @ centred_tags(system) ** 2) + colour_variance(system)


def points_for_hi_lo_point(system: CountingSystem) -> float:
    """How much wider than Hi-Lo's the system's true count swings."""
    return math.sqrt(tag_variance(system) / tag_variance(HILO))


def rises_with_the_edge(system: CountingSystem) -> bool:
    """Tags whose signs are the wrong way round do not."""
    return bool(SHARES @ (centred_tags(system) * centred_tags(HILO)) > 0)


def count_matching(hi_lo_count: float, system: CountingSystem, decks: int) -> float:
    """The system's count that matches a Hi-Lo true count: a running count, at half the shoe."""
    true_count = hi_lo_count * points_for_hi_lo_point(system)
    if system.by_true_count:
        return float(true_count)
    return float(system.starting_count(decks) + (system.imbalance + true_count) * decks / 2)


@dataclass(frozen=True)
class CountSpread:
    """The whole counts that a system comes to in shoes dealt to three quarters, lowest first."""

    counts: Ints
    chances: Floats
    true_counts: Floats
    """At each, the mean of the count for each unseen deck, by `centred_tags`."""
    first_count: int
    """That of a shoe just shuffled."""


def count_spread(system: CountingSystem, decks: int) -> CountSpread:
    """At each depth, the running count is taken to follow the normal curve."""
    cards, variance = decks * len(DECK), tag_variance(system)
    tags = (*system.tags, system.red_seven or 0)
    step = math.gcd(*(round(2 * tag) for tag in tags)) / 2
    start, found = system.starting_count(decks), []
    for seen in np.linspace(_FIRST_DECISION, cards * _DEALT, _DEPTHS).round():
        left, drift = cards - seen, system.imbalance * seen / len(DECK)
        std_dev = math.sqrt(variance * seen * left / (cards - 1))
        reach = math.ceil(_STD_DEVS * std_dev / step)
        running = step * (round(drift / step) + np.arange(-reach, reach + 1))
        chances = np.exp(-(((running - drift) / std_dev) ** 2) / 2)
        true_counts = (running - drift) * len(DECK) / left
        exact = (start + running) * len(DECK) / left if system.by_true_count else start + running
        found.append(([system.rounded(c) for c in exact], chances / chances.sum(), true_counts))
    rounded, chances, true_counts = map(np.concatenate, zip(*found, strict=True))
    counts, places = np.unique(rounded, return_inverse=True)
    totals = np.bincount(places, chances)
    return CountSpread(
        counts,
        totals / _DEPTHS,
        np.bincount(places, chances * true_counts) / totals,
        system.count(Unseen.after(decks), decks),
    )
