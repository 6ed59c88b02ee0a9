"""How much to bet on the next round."""

from collections.abc import Mapping
from dataclasses import dataclass

from blackjack.analysis.estimate import estimated_edge
from blackjack.analysis.indexes import floored_true_count
from blackjack.counting import Unseen
from blackjack.moves import nearest_bet
from blackjack.rules import Rules

_MINIMUM_BETS = {1: 1, 2: 2, 3: 4, 4: 6, 5: 8}


@dataclass(frozen=True, slots=True)
class BetAdvice:
    bet: int
    """In dollars, within the limits and the balance; 0 is to sit out."""
    edge: float
    """Of the next round, as `estimated_edge` has it."""
    true_count: float


def default_ramp(rules: Rules) -> dict[int, int]:
    """Dollars for each true count: the minimum up to +1, rising to eight times that at +5."""
    return {count: min(n * rules.min_bet, rules.max_bet) for count, n in _MINIMUM_BETS.items()}


def advise_bet(
    rules: Rules, unseen: Unseen, balance_cents: int, ramp: Mapping[int, int] | None = None
) -> BetAdvice:
    """`ramp` maps a true count, rounded down, to dollars; 0 sits out.

    A count that it lacks takes the next lower one, or else its lowest.
    """
    bet = advised_bet(rules, unseen, balance_cents, ramp)
    return BetAdvice(bet, estimated_edge(rules, unseen), unseen.true_count)


def advised_bet(
    rules: Rules, unseen: Unseen, balance_cents: int, ramp: Mapping[int, int] | None = None
) -> int:
    """Just the bet of `advise_bet`, which never has to wait for an edge."""
    wanted = ramp_bet(ramp or default_ramp(rules), floored_true_count(unseen))
    return nearest_bet(rules, wanted, balance_cents) if wanted > 0 else 0


def ramp_bet(ramp: Mapping[int, int], true_count: int) -> int:
    """What a ramp bets at a true count that is already rounded down."""
    return ramp[max((step for step in ramp if step <= true_count), default=min(ramp))]
