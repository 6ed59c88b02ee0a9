"""How much to bet on the next round."""

from collections.abc import Mapping
from dataclasses import dataclass

from blackjack.analysis.count_scale import STANDARD_BETS, count_matching, rises_with_the_edge
from blackjack.analysis.estimate import estimated_edge
from blackjack.counting import Unseen
from blackjack.moves import nearest_bet
from blackjack.rules import Rules
from blackjack.systems import HILO, CountingSystem


@dataclass(frozen=True, slots=True)
class BetAdvice:
    bet: int
    """In dollars, within the limits and the balance; 0 is to sit out."""
    edge: float
    """Of the next round, as `estimated_edge` has it."""
    true_count: float
    """Or the running count, for a system that goes by that."""


def default_ramp(rules: Rules, system: CountingSystem = HILO) -> dict[int, int]:
    """Dollars for each count: the system's own ramp within the limits, or else the standard one.

    For Hi-Lo that is the minimum up to +1, rising to eight times that at +5. Other systems raise
    the bet where their count means as much.
    """
    if system.ramp:
        return {n: bet and min(max(bet, rules.min_bet), rules.max_bet) for n, bet in system.ramp}
    if not rises_with_the_edge(system):
        return {0: rules.min_bet}
    ramp: dict[int, int] = {}
    for hi_lo_count, bets in STANDARD_BETS.items():
        count = round(count_matching(hi_lo_count, system, rules.decks))
        if len(ramp) == 1 and count in ramp:  # The minimum keeps a step of its own.
            ramp = {count - 1: rules.min_bet}
        ramp[count] = min(bets * rules.min_bet, rules.max_bet)
    return ramp


def advise_bet(
    rules: Rules,
    unseen: Unseen,
    balance_cents: int,
    ramp: Mapping[int, int] | None = None,
    system: CountingSystem = HILO,
) -> BetAdvice:
    """`ramp` maps the system's count, rounded, to dollars; 0 sits out.

    A count that it lacks takes the next lower one, or else its lowest.
    """
    bet = advised_bet(rules, unseen, balance_cents, ramp, system)
    return BetAdvice(bet, estimated_edge(rules, unseen), system.exact_count(unseen, rules.decks))


def advised_bet(
    rules: Rules,
    unseen: Unseen,
    balance_cents: int,
    ramp: Mapping[int, int] | None = None,
    system: CountingSystem = HILO,
) -> int:
    """Just the bet of `advise_bet`, which never has to wait for an edge."""
    wanted = ramp_bet(ramp or default_ramp(rules, system), system.count(unseen, rules.decks))
    return nearest_bet(rules, wanted, balance_cents) if wanted > 0 else 0


def ramp_bet(ramp: Mapping[int, int], true_count: int) -> int:
    """What a ramp bets at a true count that is already rounded down."""
    return ramp[max((step for step in ramp if step <= true_count), default=min(ramp))]
