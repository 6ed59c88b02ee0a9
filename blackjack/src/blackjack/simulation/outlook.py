"""From the results of single rounds to what becomes of a bankroll."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack.money import CENTS
from blackjack.simulation.setups import checked

Floats = NDArray[np.floating[Any]]

SAFE_RISK = 0.05
MOST_STEPS = 10_000
MOST_POINTS = 200
POOL_SIZE = 2**16


class Spread:
    """The mean and scatter of many rounds' results, from exact sums."""

    def __init__(self, rounds_by_cents: Mapping[int, int]) -> None:
        self.rounds_by_cents = dict(sorted(rounds_by_cents.items()))
        self.rounds = rounds = sum(rounds_by_cents.values())
        self.total = sum(cents * times for cents, times in rounds_by_cents.items())
        squares = sum(cents * cents * times for cents, times in rounds_by_cents.items())
        self.mean = self.total / rounds
        self.std_dev = math.sqrt((rounds * squares - self.total**2) / (rounds * max(rounds - 1, 1)))
        self.std_error = self.std_dev / math.sqrt(rounds)


class Outlook:
    """A result in dollars, for a bankroll and a pace of play. Made by `Result.outlook`.

    The chances treat the bankroll as a Brownian motion that ends at nothing, with the mean and
    deviation that were measured. That is close once it holds some tens of the largest bet.
    """

    def __init__(
        self, spread: Spread, seed: int, bankroll: int, rounds_per_hour: int, hours: int
    ) -> None:
        self._spread, self._seed = spread, seed
        self.bankroll, self.rounds_per_hour, self.hours = bankroll, rounds_per_hour, hours
        self.per_round = spread.mean / CENTS
        self.per_round_error = spread.std_error / CENTS
        self.per_round_std_dev = spread.std_dev / CENTS
        self.per_hour = self.per_round * rounds_per_hour
        self.per_hour_error = self.per_round_error * rounds_per_hour
        self.per_hour_std_dev = self.per_round_std_dev * math.sqrt(rounds_per_hour)

    @property
    def risk_of_ruin(self) -> float:
        """The chance of ever losing the whole bankroll, playing on without end."""
        if self.per_hour < 0 or not self.per_hour_std_dev:
            return float(self.per_hour < 0)
        return math.exp(-2 * self.per_hour * self.bankroll / self.per_hour_std_dev**2)

    @property
    def safe_bankroll(self) -> int | None:
        """The dollars that bring the risk of ruin down to 5%; `None` for a game that loses."""
        return self.bankroll_for(SAFE_RISK)

    def bankroll_for(self, risk: float) -> int | None:
        """The dollars that bring the risk of ruin down to a share of 1."""
        if self.per_hour <= 0:
            return None
        return math.ceil(-math.log(risk) * self.per_hour_std_dev**2 / (2 * self.per_hour))

    @property
    def risk_within_hours(self) -> float:
        """The chance of losing the whole bankroll within `hours`."""
        return 1 - self._chance_to_last_and_hold(0)

    @property
    def chance_ahead(self) -> float:
        """The chance of lasting the `hours` and ending with more than the bankroll."""
        return self._chance_to_last_and_hold(self.bankroll)

    def _chance_to_last_and_hold(self, dollars: int) -> float:
        gain, scatter = self.per_hour * self.hours, self.per_hour_std_dev * math.sqrt(self.hours)
        if not scatter:
            return float(self.bankroll + gain > dollars)
        # By reflection: all that end so high, less those that touched nothing on the way.
        ends_so_high = _log_chance_below((self.bankroll + gain - dollars) / scatter)
        mirrored = _log_chance_below((gain - self.bankroll - dollars) / scatter)
        touched = mirrored - 2 * gain * self.bankroll / scatter**2
        return max(0.0, math.exp(ends_so_high) - math.exp(min(touched, 0)))

    def paths(self, paths: int = 1000) -> tuple[Floats, Floats]:
        """Bankrolls over the `hours`: some points in time, and a row of dollars for each path.

        Each path draws its rounds from those that were simulated, and stays at 0 once it is there.
        Beyond 10,000 rounds one draw stands for several, scaled to their mean and deviation.
        """
        rounds = self.hours * self.rounds_per_hour
        steps = min(rounds, MOST_STEPS)
        pool = self._typical_rounds()
        pool = (pool - pool.mean()) * math.sqrt(rounds / steps) + self.per_round * rounds / steps
        marks = np.linspace(0, steps, min(steps, MOST_POINTS) + 1).round().astype(np.intp)
        dollars = np.empty((checked("paths", paths), len(marks)))
        rng = np.random.default_rng(self._seed)
        for path in dollars:
            changes = pool.take(rng.integers(POOL_SIZE, size=steps + 1, dtype=np.uint16))
            changes[0] = self.bankroll
            walk = changes.cumsum()
            if (broke := walk <= 0).any():
                walk[broke.argmax() :] = 0
            path[:] = walk.take(marks)
        return marks * (self.hours / steps), dollars

    def _typical_rounds(self) -> Floats:
        """Results in dollars, each about as often as it came up."""
        results = self._spread.rounds_by_cents
        evenly = (np.arange(POOL_SIZE) + 0.5) * (self._spread.rounds / POOL_SIZE)
        dollars = np.array(list(results), np.float64) / CENTS
        return dollars.take(np.searchsorted(np.cumsum(list(results.values())), evenly))


def _log_chance_below(deviations: float) -> float:
    """The logarithm of the normal distribution function, which holds far out in its tail."""
    if deviations < -30:
        return -(deviations**2) / 2 - math.log(-deviations * math.sqrt(2 * math.pi))
    return math.log(math.erfc(-deviations / math.sqrt(2)) / 2)
