"""A bet for each true count, from the edges that were measured."""

import numpy as np

from blackjack.simulation.outlook import Floats
from blackjack.simulation.setups import Setup

KELLY_FRACTION = 0.5
RAMP_COUNTS = range(-2, 8)
"""Where bets are decided, and where the edge is nearly a straight line."""


def suggest_ramp(
    setup: Setup, bankroll: int, counts: Floats, shares: Floats, edges: Floats, std_devs: Floats
) -> dict[int, int]:
    """See `Result.suggested_ramp`. Each array has a value for each count that came up."""
    rules = setup.rules
    edges = _smoothed(counts, shares, edges)
    staked_on = np.interp(np.clip(counts, RAMP_COUNTS[0], RAMP_COUNTS[-1]), counts, edges)
    variance = float(shares @ std_devs**2)
    sits_out = np.array([setup.bet(int(count)) == 0 for count in counts]) & (edges <= 0)
    chip = rules.min_bet if rules.max_bet >= 4 * rules.min_bet else 1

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
    if safety(bets) <= 0:
        return {0: rules.min_bet}
    rises = np.flatnonzero(np.diff(bets))
    if not rises.size:
        return {0: int(bets[0])}
    return {int(counts[i]): int(bets[i]) for i in range(rises[0], rises[-1] + 2)}


def _smoothed(counts: Floats, shares: Floats, edges: Floats) -> Floats:
    """A rising line through the edges, so that chance does not put a dip in the ramp."""
    fitted = np.isin(counts, RAMP_COUNTS)
    if fitted.sum() > 1:
        slope, at_zero = np.polyfit(counts[fitted], edges[fitted], 1, w=np.sqrt(shares[fitted]))
        if slope > 0:
            return counts * float(slope) + float(at_zero)
    return np.full_like(edges, shares @ edges)
