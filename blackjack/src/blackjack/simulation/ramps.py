"""A bet for each count, from the edges that were measured."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import NamedTuple

import numpy as np

from blackjack.money import format_dollars
from blackjack.number_style import format_number
from blackjack.rules import Rules
from blackjack.simulation.outlook import SAFE_RISK, Floats
from blackjack.simulation.setups import BadSetup, Setup, checked
from blackjack.translation import gettext

KELLY_FRACTION = 0.5
LEAST_RISK, MOST_RISK = 1e-6, 0.99
_OFF_THE_LINE = 0.002
"""About how far the true edge at a count strays from a straight line."""
_STAKES, _SMALLEST_BETS = 1200, 48
"""How many of each are tried."""


class Measured(NamedTuple):
    """Each has a value for each count that came up. Edges and deviations are in bets."""

    counts: Floats
    shares: Floats
    edges: Floats
    std_devs: Floats
    std_errors: Floats


@dataclass(frozen=True, kw_only=True)
class RampTarget:
    """What a ramp must keep to."""

    risk: float = SAFE_RISK
    """The highest risk of ruin, as a share of 1."""
    spread: int | None = None
    """How many times the smallest bet the largest may be; `None` leaves it to the limits."""
    chip: int | None = None
    """Dollars that every bet is a multiple of; by default the minimum bet, if there is room."""
    sit_out: bool = False
    """Whether poor counts may go without a bet."""

    def __post_init__(self) -> None:
        if not isinstance(self.risk, Real) or not LEAST_RISK <= self.risk <= MOST_RISK:
            message = gettext("The risk of ruin must be from {least}% to {most}%.")
            least, most = format_number(100 * LEAST_RISK, 4), format_number(100 * MOST_RISK)
            raise BadSetup(message.format(least=least, most=most), "risk")
        for key in ("spread", "chip"):
            if (value := getattr(self, key)) is not None:
                object.__setattr__(self, key, checked(key, value))

    def chip_at(self, rules: Rules) -> int:
        """The chip to bet in at a table. One that makes no legal bet there is refused."""
        chip = self.chip or usual_chip(rules)
        if rules.max_bet // chip * chip < rules.min_bet:
            message = gettext("No bet from {low} to {high} can be made with chips of {chip}.")
            low, high = format_dollars(rules.min_bet), format_dollars(rules.max_bet)
            raise BadSetup(message.format(low=low, high=high, chip=format_dollars(chip)), "chip")
        return chip


def usual_chip(rules: Rules) -> int:
    return rules.min_bet if rules.max_bet >= 4 * rules.min_bet else 1


def ramps_by_merit(
    rules: Rules, bankroll: int, target: RampTarget, measured: Measured
) -> Iterator[dict[int, int]]:
    """Those that meet the target, the most profitable first; then the safest of all that win."""
    bets = _efficient_bets(rules, target, measured)
    counts, shares, edges, std_devs, _ = measured
    means = bets @ (shares * edges)
    bets, means = bets[means > 0], means[means > 0]
    if not means.size:
        return
    variances = bets**2 @ (shares * (std_devs**2 + edges**2)) - means**2
    safety = means / np.maximum(variances, 1e-12)
    safe = np.flatnonzero(2 * bankroll * safety >= -math.log(target.risk))
    for number in (*safe[np.argsort(-means[safe], kind="stable")], safety.argmax()):
        yield _as_ramp(counts, bets[number])


def _efficient_bets(rules: Rules, target: RampTarget, measured: Measured) -> Floats:
    """Rows of bets, each of which wins the most that any can for its variance.

    That is so of bets in proportion to the edge, each brought to the nearest that is allowed. So
    only the proportion and the smallest bet, which the spread counts from, are left to try.
    """
    chip, edges = target.chip_at(rules), _steadied(measured)
    least, most = math.ceil(rules.min_bet / chip), rules.max_bet // chip
    if edges.max() <= 0:
        return np.full((1, len(edges)), float(least * chip))
    stakes = np.geomspace(least / 2 / edges.max(), most / edges[edges > 0].min(), _STAKES)
    wanted = np.outer(stakes, edges)
    spread, found = target.spread or most, []
    smallest = np.geomspace(least, max(least, math.ceil(most / spread)), _SMALLEST_BETS)
    for low in np.unique(smallest.round()):
        chips = np.clip(wanted.round(), low, min(low * spread, most))
        found.append(chips)
        if target.sit_out:
            found.append(np.where(wanted < low / 2, 0, chips))
    bets = np.concatenate(found) * chip
    return bets[np.diff(bets, axis=0, prepend=-1).any(axis=1)]


def _steadied(measured: Measured) -> Floats:
    """Rising edges, each drawn toward a straight line as far as its error leaves it in doubt."""
    counts, shares, edges, _, errors = measured
    line = _straight_line(counts, shares, edges, counts[1:-1].tolist())
    trust = _OFF_THE_LINE**2 / (_OFF_THE_LINE**2 + np.where(errors, errors, 1) ** 2)
    return np.maximum.accumulate(line + trust * (edges - line))


def half_kelly_ramp(setup: Setup, bankroll: int, measured: Measured) -> dict[int, int]:
    """See `Result.suggested_ramp`."""
    rules, decided, chip = setup.rules, setup.ramp_counts, usual_chip(setup.rules)
    counts, shares, edges, std_devs, _ = measured
    edges = _straight_line(counts, shares, edges, decided)
    staked_on = np.interp(np.clip(counts, decided[0], decided[-1]), counts, edges)
    variance = float(shares @ std_devs**2)
    sits_out = np.array([setup.bet(int(count)) == 0 for count in counts]) & (edges <= 0)

    def bets_for(stake: float) -> Floats:
        kelly = np.round(stake * staked_on / variance / chip) * chip
        return np.where(sits_out, 0.0, np.clip(kelly, rules.min_bet, rules.max_bet))

    def safety(bets: Floats) -> float:
        """The mean over the variance: the higher, the lower any bankroll's risk of ruin."""
        return float(shares @ (bets * edges) / (shares @ bets**2)) if bets.any() else 0.0

    # Small bets cannot pay for the minimum bets made while waiting, so larger ones can be safer.
    least = bankroll * KELLY_FRACTION
    stakes = np.geomspace(least, max(least, 1000 * rules.max_bet), 200)
    bets = max(map(bets_for, stakes), key=safety)
    return _as_ramp(counts, bets) if safety(bets) > 0 else {0: rules.min_bet}


def _straight_line(
    counts: Floats, shares: Floats, edges: Floats, through: Sequence[float]
) -> Floats:
    """A rising line through the edges, so that chance does not put a dip in the ramp."""
    fitted = np.isin(counts, through)
    if fitted.sum() > 1:
        slope, at_zero = np.polyfit(counts[fitted], edges[fitted], 1, w=np.sqrt(shares[fitted]))
        if slope > 0:
            return counts * float(slope) + float(at_zero)
    return np.full_like(edges, shares @ edges)


def _as_ramp(counts: Floats, bets: Floats) -> dict[int, int]:
    """Without the counts at either end that only repeat their neighbour's bet."""
    rises = np.flatnonzero(np.diff(bets))
    if not rises.size:
        return {0: int(bets[0])}
    return {int(counts[i]): int(bets[i]) for i in range(rises[0], rises[-1] + 2)}
